"""`pickgate backport`: one backport on GitHub, with a token and no server."""

import json
import re
import secrets
from typing import Annotated

import typer

from bot.cli.standalone import patiently, token_context
from bot.commands import SourceRef
from bot.flows import backport as flow
from bot.flows import sources
from bot.flows.context import Context
from bot.flows.replies import reply_once
from bot.flows.values import Kind, Outcome, Request, Source
from bot.flows.wording import replies
from bot.model import PickgateError, Status
from bot.names import REPOSITORY

_PULL = re.compile(rf"(?:https?://[^/]+/)?({REPOSITORY})(?:#|/pull/)([1-9]\d{{0,8}})/?")


def backport(
    pull: Annotated[str, typer.Argument(metavar="OWNER/REPO#N", help="A PR that has landed.")],
    onto: Annotated[list[str], typer.Option(metavar="TARGET...", help="The target branches.")],
    into: Annotated[
        str | None,
        typer.Option(metavar="OWNER/REPO", help="The fork that gets it, for an upstream PR."),
    ] = None,
    with_prerequisites: Annotated[
        bool, typer.Option("--with-prerequisites", help="Bring along the commits that it needs.")
    ] = False,
    dry_run: Annotated[bool, typer.Option("--dry-run", help="Write nothing.")] = False,
    as_json: Annotated[bool, typer.Option("--json", help="A line for each target.")] = False,
) -> None:
    """Backport a PR on GitHub, with the token in PICKGATE_TOKEN, GITHUB_TOKEN or GH_TOKEN."""
    named = _PULL.fullmatch(pull)
    if not named:
        raise PickgateError(f"{pull!r} is not a PR in the form OWNER/REPO#N.")
    reference, key = SourceRef(named[1].lower(), int(named[2])), secrets.token_hex(16)
    targets = tuple(dict.fromkeys(onto))

    def carry_out(ctx: Context) -> tuple[Source, list[Outcome]]:
        branches = ctx.fetch_branches()
        source = sources.of_references(ctx, [reference])
        request = Request(
            key, source, targets, dry_run=dry_run, with_prerequisites=with_prerequisites
        )
        outcomes = flow.carry_out(ctx, request, branches)
        if any(outcome.kind is Kind.CREATED for outcome in outcomes):
            for number in source.own_numbers:
                reply_once(ctx, number, key, replies.outcomes(source, outcomes))
        return source, outcomes

    with token_context(into or named[1]) as ctx:
        try:
            source, outcomes = patiently(lambda: carry_out(ctx))
        except sources.SourceError as error:
            typer.echo(replies.refused(str(error)), err=True)
            raise typer.Exit(1) from None
    if as_json:
        for outcome in outcomes:
            print(json.dumps(_line(source, outcome)))
    else:
        print(replies.outcomes(source, outcomes))
    statuses = {_status(outcome) for outcome in outcomes}
    raise typer.Exit(
        2 if Status.ERROR in statuses else int(bool(statuses & {Status.CONFLICT, Status.REFUSED}))
    )


def _status(outcome: Outcome) -> Status:
    if outcome.pick:
        return outcome.pick.status
    others = {Kind.EXISTING: Status.PRESENT, Kind.NOT_ALLOWED: Status.REFUSED}
    return others.get(outcome.kind, Status.ERROR)


def _line(source: Source, outcome: Outcome) -> dict[str, object]:
    pick = outcome.pick
    return {
        "source": source.commits,
        "target": outcome.target,
        "status": _status(outcome),
        "branch": outcome.branch or None,
        "commit": pick and pick.commit,
        "conflicts": [conflict.path for conflict in pick.conflicts] if pick else [],
        "prerequisites": [needed.commit for needed in pick.prerequisites] if pick else [],
        "reason": pick.reason if pick else replies.outcomes(None, [outcome]),
        "pull": outcome.number,
    }
