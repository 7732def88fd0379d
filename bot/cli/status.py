"""`pickgate status`: the dashboard's data, straight from the database."""

import json
import re
from contextlib import closing
from typing import Annotated

import typer
from rich.console import Console

from bot.cli import status_tables as tables
from bot.model import PickgateError
from bot.names import REPOSITORY, quoted
from bot.service.dashboard import history, matrix, rendering
from bot.service.dashboard.naming import key_of, with_current_names
from bot.service.dashboard.overview import Overview, overview
from bot.service.settings import load_settings
from bot.store.database import Database

_SUBJECT = re.compile(rf"(?:(?P<repo>{REPOSITORY})(?:#(?P<number>[0-9]{{1,18}}))?)?")


def status(
    subject: Annotated[
        str,
        typer.Argument(metavar="[OWNER/REPO[#N]]", help="One repository, or one PR's history."),
    ] = "",
    branch: Annotated[str, typer.Option(help="Only what concerns this branch.")] = "",
    state: Annotated[str, typer.Option(help="Only the fixes and PRs in this state.")] = "",
    search: Annotated[str, typer.Option(help="Only fixes with this title, PR or commit.")] = "",
    page: Annotated[
        str, typer.Option(help="Another page of fixes, as the last one names it.")
    ] = "",
    as_json: Annotated[bool, typer.Option("--json", help="Print one JSON object.")] = False,
) -> None:
    """Show the fixes by branch, what waits for whom, the sweeps and the failed jobs."""
    named = _SUBJECT.fullmatch(subject)
    if named is None:
        raise PickgateError(f"Expected OWNER/REPO or OWNER/REPO#N, not {quoted(subject)}.")
    if named["number"] and (branch or state or search or page):
        raise PickgateError("--branch, --state, --search and --page don't apply to one PR.")
    settings = load_settings()
    with closing(Database(settings.database)) as db:
        if not db.is_current():
            raise PickgateError(f"{db.url} is empty or out of date. Run `pickgate serve` first.")
        with db.read() as session:
            repo = key_of(session, named["repo"] or "")
            wanted = matrix.Filter(repo, branch, state, search, page)
            data: history.History | Overview
            if named["number"]:
                data = history.of_pull(session, repo, int(named["number"]))
            else:
                data = overview(session, wanted, settings.data_dir)
            data = with_current_names(session, data)
    if as_json:
        print(json.dumps(rendering.as_json(data)))
        return
    console = Console()
    for part in tables.story(data) if isinstance(data, history.History) else tables.overview(data):
        console.print(part)
        console.print()
