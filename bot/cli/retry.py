"""`pickgate retry`: put failed jobs back in the queue."""

from contextlib import closing
from typing import Annotated

import typer

from bot.model import PickgateError
from bot.service.settings import load_settings
from bot.store import jobs
from bot.store.database import Database


def retry(
    ids: Annotated[
        list[int] | None,
        typer.Argument(metavar="[JOB]...", help="As `pickgate status` lists them."),
    ] = None,
    every: Annotated[bool, typer.Option("--all", help="Every failed job.")] = False,
) -> None:
    """Run failed jobs again."""
    if bool(ids) == every:
        raise PickgateError("Name the failed jobs, or pass --all.")
    with closing(Database(load_settings().database)) as db:
        if not db.is_current():
            raise PickgateError("The database is empty or out of date. Run `pickgate serve` first.")
        retried = jobs.retry(db, ids or None)
    print(f"Jobs that will run again: {len(retried)}")
    if unknown := sorted(set(ids or ()) - set(retried)):
        raise PickgateError(f"Not a failed job: {', '.join(map(str, unknown))}.")
