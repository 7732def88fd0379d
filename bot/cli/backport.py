"""`pickgate backport`: one backport on GitHub, with a token and no server."""

import secrets
from collections.abc import Sequence
from dataclasses import replace
from datetime import UTC, datetime
from typing import Annotated

import typer

from bot import limits
from bot.cli import deciding
from bot.cli.local import as_json, exit_status
from bot.cli.standalone import patiently, token_context
from bot.commands import SourceRef
from bot.commands.sources import parse_source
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
from bot.picking.ledger.decisions import Decision, Ruling


def backport(
    named: Annotated[
        list[str],
        typer.Argument(
            metavar="SOURCE...",
            help="OWNER/REPO#N, OWNER/REPO@COMMIT or OWNER/REPO@A..B. Later ones need no name.",
        ),
    ],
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
    """Backport on GitHub, with the token in PICKGATE_TOKEN, GITHUB_TOKEN or GH_TOKEN."""
    references = _read(named, into)
    home = into or references[0].repo or ""
    key, targets = secrets.token_hex(16), tuple(dict.fromkeys(onto))

    if ruling := deciding.ruling(skip, present_as, take_back):
        with token_context(home) as ctx:
            lines = patiently(lambda: _decide(ctx, ruling, references, targets, dry_run))
        deciding.show(lines, as_json=json)
        return

    def carry_out(ctx: Context) -> tuple[Source, list[Outcome]]:
        branches = ctx.fetch_branches()
        source = sources.of_references(ctx, references, ctx.me.login)
        request = Request(
            key, source, targets, dry_run=dry_run, with_prerequisites=with_prerequisites
        )
        outcomes = flow.carry_out(ctx, request, branches)
        if any(isinstance(outcome, Opened) for outcome in outcomes):
            for number in source.own_numbers:
                reply_once(ctx, number, key, replies.outcomes(source, outcomes))
        return source, outcomes

    source, refusal = None, ""
    with token_context(home, in_a_hurry=True) as ctx:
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


def _read(named: Sequence[str], into: str | None) -> list[SourceRef]:
    """Read the sources. One without a repository is in the first one's."""
    if len(named) > limits.SOURCES_PER_COMMAND:
        raise PickgateError(f"A backport takes at most {limits.SOURCES_PER_COMMAND} sources.")
    references: list[SourceRef] = []
    for word in named:
        found = parse_source(word.removesuffix("/"))
        found = found or parse_source(word.removesuffix("/").replace("/pull/", "#"))
        repo = (found and found.repo) or (references[0].repo if references else None)
        if not (found and (repo or into)):
            forms = "OWNER/REPO#N, OWNER/REPO@COMMIT or OWNER/REPO@A..B"
            raise PickgateError(f"{word!r} is not a source in the form {forms}.")
        references.append(replace(found, repo=repo))
    return list(dict.fromkeys(references))


def _decide(
    ctx: Context, ruling: Ruling, named: Sequence[SourceRef], targets: Sequence[str], dry_run: bool
) -> list[Decision]:
    needed, branches, at = ctx.policy.gate.permission, ctx.fetch_branches(), datetime.now(UTC)
    if not ctx.may(ctx.me.login, needed):
        raise PickgateError(replies.not_permitted(ctx.me.login, needed))
    for target in targets:
        if refusal := flow.check_target(ctx, target, branches):
            raise PickgateError(replies.outcomes(None, [refusal]))
    tips, changes = {name: branches[name] for name in targets}, sources.as_landed(ctx, named)
    lines = ruling.lines(ctx.mirror, changes, tips, ctx.me.login, at, at.microsecond)
    if not dry_run:
        record(ctx, lines, branches)
    return lines


def _result(outcome: Outcome) -> Pick:
    if isinstance(outcome, Picked):
        return outcome.pick
    others = {AlreadyOpen: Status.PRESENT, NotAllowed: Status.REFUSED}
    return Pick(others.get(type(outcome), Status.ERROR), replies.outcomes(None, [outcome]))
