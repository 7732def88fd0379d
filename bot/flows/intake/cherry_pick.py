"""The `!cherry-pick` command: now, after the merge, as a dry run, or cancelled."""

from collections.abc import Iterator, Sequence

from bot.commands import Cancel, CherryPick, Command, parse
from bot.flows.backporting import requests, sources
from bot.flows.comments import command_word
from bot.flows.context import Context
from bot.flows.intake import standing
from bot.flows.intake.answers import Answer
from bot.flows.landing.pulls import checks_after
from bot.flows.ledger import deciding, updating
from bot.flows.values.backports import Request, Source, source_of
from bot.flows.values.outcomes import (
    Cancelled,
    DryRun,
    Failed,
    NotAllowed,
    NotOpened,
    Opened,
    Outcome,
    Rebuilt,
    UnknownBranch,
)
from bot.flows.wording import history, replies
from bot.flows.wording.text import paragraphs
from bot.github import IssueEvent, Pull
from bot.model import Status
from bot.policy import PolicyError
from bot.store import backports, commands
from bot.store.tables import UNFINISHED, Backport, CommandRow, CommandState

STANDING = (CommandState.WAITING, CommandState.PARKED)
CANCELLED = "cancelled"
"""The stage of the reply to a `--cancel` that was accepted."""


def request(ctx: Context, row: CommandRow, command: CherryPick) -> Answer:
    """Make the backports that a command asks for, or queue it until its PR has merged."""
    rows = commands.of_issue(ctx.db, ctx.repo, row.number)
    targets = standing_targets(row, rows)
    cancelled = [Cancelled(t) for t in command.targets if t not in targets]
    if not targets:
        return Answer(replies.outcomes(None, cancelled))
    pull = None if command.sources else ctx.api.pull(row.number)
    if not pull and not command.sources:
        return Answer(replies.NO_SOURCE)
    branches = ctx.fetch_branches()
    try:
        if pull is None:
            source = sources.of_references(ctx, command.sources, row.actor)
        elif pull.state != "open":
            source = Source((sources.of_pull(ctx, sources.own_place(ctx), pull),))
        elif command.dry_run:
            source = sources.of_open_pull(ctx, pull, branches)
        else:
            checked = (requests.check_target(ctx, target, branches) for target in targets)
            text = replies.queued(targets, [found for found in checked if found], row.word)
            # That job shows the forecast, and notices a merge that came in the meantime.
            again = (standing.ResumeRequests(repo=ctx.repo, number=row.number),)
            return Answer(
                text, again, stage=f"queued:{row.at.timestamp():.0f}", state=CommandState.WAITING
            )
    except sources.SourceError as error:
        if row.state in STANDING and pull and not pull.merged:
            return Answer(replies.parked(str(error)), stage="closed", state=CommandState.PARKED)
        return Answer(replies.refused(str(error)), needs_requester=row.state in STANDING)
    wanted = Request(
        row.key,
        source,
        targets,
        requester=row.actor,
        dry_run=command.dry_run,
        with_prerequisites=command.with_prerequisites,
    )
    outcomes = requests.carry_out(ctx, wanted, branches)
    text = replies.outcomes(source, [*outcomes, *cancelled])
    text = paragraphs(text, *deciding.reminders(ctx, source, outcomes, branches))
    recorded = [] if command.dry_run else [updating.after_a_fetch(ctx)]
    is_stuck = any(_needs_requester(each, has_waited=row.state in STANDING) for each in outcomes)
    return Answer(text, [*checks_after(ctx, outcomes), *recorded], needs_requester=is_stuck)


def cancel(ctx: Context, row: CommandRow, command: Cancel) -> Answer:
    """Withdraw earlier requests, and close the PRs that they opened."""
    # Stored, because the request that it cancels may be delivered after it.
    commands.update(ctx.db, row, cancels=list(command.targets))
    rows = commands.of_issue(ctx.db, ctx.repo, row.number)
    earlier = [other for other in rows if _precedes(other, row) and as_request(other)]

    def is_meant(target: str) -> bool:
        return not command.targets or target in command.targets

    targets = [target for target in _remove_labels(ctx, row, command) if is_meant(target)]
    for other in (other for other in earlier if other.state in STANDING):
        asked = as_request(other)
        targets += filter(is_meant, asked.targets if asked else ())
        if not standing_targets(other, rows):
            commands.update(ctx.db, other, state=CommandState.DONE)
    closed = []
    for made in backports.where(ctx.db, Backport.repo == ctx.repo, Backport.state.in_(UNFINISHED)):
        asked_here = any(made.request == other.key for other in earlier)
        concerned = asked_here or row.number in (made.number, *source_of(made).own_numbers)
        if not (concerned and is_meant(made.target)):
            continue
        pull = _pull_of(ctx, made)
        if not pull or pull.merged or _asked_again(made.target, row, rows):
            continue
        if asked_here or pull.created_at <= row.at:
            ctx.api.edit_pull(pull.number, state="closed")
            backports.note(ctx.db, ctx.repo, pull.number, history.CANCELLED, row.actor)
            targets.append(made.target)
            closed.append(pull.number)
    if (own := _other_pull_of_ours(ctx, row.number)) and is_meant(own.base_ref):
        # A carry and a revert are no backports, but would merge just the same.
        ctx.api.edit_pull(own.number, state="closed")
        targets.append(own.base_ref)
        closed.append(own.number)
    text = replies.cancelled(sorted(set(targets)), closed) if targets else replies.NOTHING_TO_CANCEL
    return Answer(text, (standing.ResumeRequests(repo=ctx.repo, number=row.number),), CANCELLED)


def as_request(row: CommandRow) -> CherryPick | None:
    parsed = parse(row.text.split("\n"), row.word)
    return parsed[0] if parsed and isinstance(parsed[0], CherryPick) else None


def standing_targets(row: CommandRow, rows: Sequence[CommandRow]) -> tuple[str, ...]:
    """A request's targets that no later command has cancelled."""
    asked = as_request(row)
    later = [r.cancels for r in rows if r.cancels is not None and _precedes(row, r)]
    return tuple(
        target
        for target in (asked.targets if asked else ())
        if not any(not cancels or target in cancels for cancels in later)
    )


def label_target(ctx: Context, label: str) -> str | None:
    """Name the branch that a label asks for, if it is a backport label."""
    first, _, rest = label.partition(" ")
    if rest.strip() and first.lower() == command_word(ctx):
        return rest.strip()
    try:
        return ctx.policy.backport.label_target(label)
    except PolicyError:
        return None


def label_commands(ctx: Context, pull: Pull) -> Iterator[tuple[IssueEvent, Command]]:
    """Yield the command that each backport label of a PR stands for, with the label's event."""
    targets = {name: target for name in pull.labels if (target := label_target(ctx, name))}
    if not targets:
        return
    word = command_word(ctx)
    added = {e.label: e for e in ctx.api.issue_events(pull.number) if e.kind == "labeled"}
    for name, target in targets.items():
        if (event := added.get(name)) and not ctx.is_me(event.actor):
            yield from ((event, each) for each in parse([f"!{word} --onto {target}"], word))


def _needs_requester(outcome: Outcome, *, has_waited: bool) -> bool:
    """Whoever has just written a command sees a plain refusal without a mention."""
    match outcome:
        case Failed():
            return True
        case Opened(kept=True) | DryRun():
            return False
        case Opened(pick=pick) | Rebuilt(pick=pick) | NotOpened(pick=pick):
            return bool(pick.conflicts) or (has_waited and pick.status is Status.REFUSED)
    return has_waited and isinstance(outcome, UnknownBranch | NotAllowed)


def _other_pull_of_ours(ctx: Context, number: int) -> Pull | None:
    pull = ctx.api.pull(number)
    if not (pull and pull.state == "open" and ctx.is_me(pull.author)):
        return None
    return None if backports.of_pull(ctx.db, ctx.repo, number, pull.head_ref) else pull


def _pull_of(ctx: Context, made: Backport) -> Pull | None:
    """A request that was cut off may have opened its PR, and not yet stored the number."""
    if made.number:
        return ctx.api.pull(made.number)
    return next(iter(ctx.api.pulls(head=made.branch)), None)


def _precedes(row: CommandRow, other: CommandRow) -> bool:
    return commands.order(row) < commands.order(other)


def _asked_again(target: str, cancel: CommandRow, rows: Sequence[CommandRow]) -> bool:
    return any(_precedes(cancel, row) and target in standing_targets(row, rows) for row in rows)


def _remove_labels(ctx: Context, row: CommandRow, command: Cancel) -> list[str]:
    issue = ctx.api.issue(row.number)
    labels = {name: label_target(ctx, name) for name in (issue.labels if issue else ())}
    meant = {name: t for name, t in labels.items() if t and t in (command.targets or (t,))}
    if not meant:
        return []
    for event in ctx.api.issue_events(row.number):
        if event.kind == "labeled" and event.time > row.at:
            meant.pop(event.label or "", None)
    for name in meant:
        ctx.api.remove_label(row.number, name)
    return list(meant.values())
