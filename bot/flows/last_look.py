"""Just before a merge: whatever a late or lost webhook would have told, and the decision again."""

from collections.abc import Iterable

from bot.commands import Cancel, parse
from bot.flows import grants, observing, survey
from bot.flows.context import Context
from bot.flows.jobs import Land, Later, Next, WatchReverts
from bot.flows.observing import Observation
from bot.flows.sweeps import reverts
from bot.flows.values import source_of
from bot.gate.decision import decide
from bot.github import Pull
from bot.policy import PolicyError
from bot.store import commands
from bot.store.tables import Backport, CommandState

_PAUSE_SECONDS = 2


def instead_of_merging(ctx: Context, seen: Observation) -> list[Next]:
    """Nothing if the merge may go ahead."""
    pull, backport = seen.pull, seen.backport
    again = Land(repo=ctx.repo, number=pull.number)
    if backport and reverts.is_reverted(ctx, backport):
        return [WatchReverts(repo=ctx.repo)]
    if backport and (unheeded := _unheeded_cancels(ctx, pull, backport)) is not None:
        return [*unheeded, Later(again, _PAUSE_SECONDS)]
    grants.drop_retracted(ctx, pull.number, seen.grants)
    if not _still_holds(ctx, seen):
        return [again]
    # GitHub's own merge checks the head, and a push does not.
    is_pushed = seen.snapshot.gate.merge == "fast-forward"
    return [Later(again, _PAUSE_SECONDS)] if is_pushed and observing.lags(ctx, pull) else []


def _unheeded_cancels(ctx: Context, pull: Pull, backport: Backport) -> list[Next] | None:
    """None if no `--cancel` waits to be carried out, or else the jobs that are still missing."""
    word, asked = ctx.policy.backport.command, commands.get(ctx.db, backport.request)
    numbers = {pull.number, *source_of(backport).own_numbers, *([asked.number] if asked else [])}
    missing: list[Next] = []
    is_under_way = False
    for number in sorted(numbers):
        recent = (each for each in ctx.api.comments(number) if each.created_at >= pull.created_at)
        missing += [job for job in survey.unread(ctx, recent) if _has_cancel(job.lines, word)]
        for row in commands.of_issue(ctx.db, ctx.repo, number):
            is_under_way |= row.state == CommandState.NEW and _has_cancel([row.text], row.word)
    return missing if missing or is_under_way else None


def _has_cancel(lines: Iterable[str], word: str) -> bool:
    return any(isinstance(command, Cancel) for command in parse(lines, word))


def _still_holds(ctx: Context, seen: Observation) -> bool:
    """Read the head, the base, the approvals and the policy once more."""
    ctx.forget()
    pull = ctx.api.pull(seen.pull.number)
    try:
        last = observing.observe(ctx, pull) if pull and pull.state == "open" else None
    except PolicyError:
        return False
    return bool(
        last
        and (last.candidate, last.snapshot.base) == (seen.candidate, seen.snapshot.base)
        and last.snapshot.gate == seen.snapshot.gate
        and decide(last.snapshot).merge
        and ctx.api.branch_head(last.snapshot.base) == last.candidate.base_commit
    )
