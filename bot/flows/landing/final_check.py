"""Just before a merge: whatever a late or lost webhook would have told, and the decision again."""

from bot.flows import comments
from bot.flows.context import Context
from bot.flows.jobs import CommandsUnread, Later, Next
from bot.flows.landing import added_tests, observing, retractions
from bot.flows.landing import pulls as pull_jobs
from bot.flows.ledger import reverts
from bot.flows.values.landing import Observation
from bot.gate.decision import decide
from bot.github import Pull
from bot.policy import PolicyError
from bot.store import commands
from bot.store.tables import Backport

_PAUSE_SECONDS = 2


def instead_of_merging(ctx: Context, seen: Observation) -> list[Next]:
    """Nothing if the merge may go ahead."""
    pull, backport = seen.pull, seen.backport
    again = pull_jobs.CheckPull(repo=ctx.repo, number=pull.number)
    if backport and reverts.block_if_reverted(ctx, backport):
        return [again]
    if numbers := _with_unread_commands(ctx, pull, backport):
        unread = (CommandsUnread(repo=ctx.repo, number=number) for number in numbers)
        return [*unread, Later(again, _PAUSE_SECONDS)]
    retractions.drop_retracted(ctx, pull.number, seen.grants)
    if not _still_holds(ctx, seen):
        return [again]
    # GitHub's own merge checks the head, and a push does not.
    is_pushed = seen.snapshot.gate.merge == "fast-forward"
    return [Later(again, _PAUSE_SECONDS)] if is_pushed and observing.lags(ctx, pull) else []


def _with_unread_commands(ctx: Context, pull: Pull, backport: Backport | None) -> list[int]:
    """List where an unread command may concern this PR: on it, or on what it was made from."""
    numbers = added_tests.of_pull(ctx, pull.number).numbers
    if backport and (asked := commands.get(ctx.db, backport.request)):
        numbers = {*numbers, asked.number}
    word = ctx.policy.backport.command
    return [
        number
        for number in sorted(numbers)
        if any(
            number == pull.number or comments.holds_back(each.command)
            for each in comments.unread(ctx, ctx.api.comments(number), word)
        )
        or (number == pull.number and any(comments.unread_asides(ctx, number)))
    ]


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
