"""`pickgate backport`: one backport on GitHub, with a token and no server."""

import re
import secrets
from collections.abc import Sequence
from datetime import UTC, datetime
from typing import Annotated

import typer

from bot.cli import deciding
from bot.cli.local import as_json, exit_status
from bot.cli.standalone import patiently, token_context
from bot.commands import SourceRef
from bot.flows.backporting import requests as flow
from bot.flows.backporting import sources
from bot.flows.comments import reply_once
from bot.flows.context import Context
from bot.flows.ledger.deciding import record
from bot.flows.values.backports import Request, Source
from bot.flows.values.outcomes import (
    AlreadyOpen,
    NotAllowed,
    NotOpened,
    Opened,
    Outcome,
    Picked,
    WithPull,
)
from bot.flows.wording import replies
from bot.model import Pick, PickgateError, Status
from bot.names import REPOSITORY
from bot.picking.ledger.decisions import Decision, Ruling

_PULL = re.compile(
    rf"(?:https?://(?P<host>[^/]+)/)?(?P<repo>{REPOSITORY})(?:#|/pull/)(?P<n>[1-9]\d{{0,8}})/?"
)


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
    json: Annotated[bool, typer.Option("--json", help="A line for each target.")] = False,
    skip: deciding.SkipOption = None,
    present_as: deciding.PresentAsOption = None,
    take_back: deciding.TakeBackOption = False,
) -> None:
    """Backport a PR on GitHub, with the token in PICKGATE_TOKEN, GITHUB_TOKEN or GH_TOKEN."""
    named = _PULL.fullmatch(pull)
    if not named:
        raise PickgateError(f"{pull!r} is not a PR in the form OWNER/REPO#N.")
    host = named["host"] and named["host"].lower()
    reference = SourceRef(named["repo"].lower(), int(named["n"]), host=host)
    key, targets = secrets.token_hex(16), tuple(dict.fromkeys(onto))

    if ruling := deciding.ruling(skip, present_as, take_back):
        with token_context(into or named["repo"]) as ctx:
            lines = patiently(lambda: _decide(ctx, ruling, reference, targets, dry_run))
        deciding.show(lines, as_json=json)
        return

    def carry_out(ctx: Context) -> tuple[Source, list[Outcome]]:
        branches = ctx.fetch_branches()
        source = sources.of_references(ctx, [reference])
        request = Request(
            key, source, targets, dry_run=dry_run, with_prerequisites=with_prerequisites
        )
        outcomes = flow.carry_out(ctx, request, branches)
        if any(isinstance(outcome, Opened) for outcome in outcomes):
            for number in source.own_numbers:
                reply_once(ctx, number, key, replies.outcomes(source, outcomes))
        return source, outcomes

    source, refusal = None, ""
    with token_context(into or named["repo"], in_a_hurry=True) as ctx:
        try:
            source, outcomes = patiently(lambda: carry_out(ctx))
        except sources.SourceError as error:
            status = Status.ERROR if isinstance(error, sources.NoSuchSource) else Status.REFUSED
            outcomes = [NotOpened(t, Pick(status, str(error))) for t in targets]
            refusal = replies.refused(str(error))
    if json:
        commits = source.commits if source else ()
        for one in outcomes:
            made = one if isinstance(one, WithPull) else None
            where = {"branch": made and made.branch, "pull": made and made.number}
            print(as_json(commits, one.target, None, _result(one), **where))
    elif refusal:
        typer.echo(refusal, err=True)
    else:
        print(replies.outcomes(source, outcomes))
    raise typer.Exit(exit_status({_result(outcome).status for outcome in outcomes}))


def _decide(
    ctx: Context, ruling: Ruling, source: SourceRef, targets: Sequence[str], dry_run: bool
) -> list[Decision]:
    needed, branches, at = ctx.policy.gate.permission, ctx.fetch_branches(), datetime.now(UTC)
    if not ctx.may(ctx.me.login, needed):
        raise PickgateError(replies.not_permitted(ctx.me.login, needed))
    for target in targets:
        if refusal := flow.check_target(ctx, target, branches):
            raise PickgateError(replies.outcomes(None, [refusal]))
    tips, changes = {name: branches[name] for name in targets}, sources.as_landed(ctx, [source])
    lines = ruling.lines(ctx.mirror, changes, tips, ctx.me.login, at, at.microsecond)
    if not dry_run:
        record(ctx, lines, branches)
    return lines


def _result(outcome: Outcome) -> Pick:
    if isinstance(outcome, Picked):
        return outcome.pick
    others = {AlreadyOpen: Status.PRESENT, NotAllowed: Status.REFUSED}
    return Pick(others.get(type(outcome), Status.ERROR), replies.outcomes(None, [outcome]))
