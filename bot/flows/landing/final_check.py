"""Just before a merge: whatever a late or lost webhook would have told, and the decision again."""

from bot.flows.context import Context
from bot.flows.landing import observing, retractions, stacked
from bot.flows.ledger import reverts
from bot.flows.values.landing import Batch, Member, Observation
from bot.gate.decision import decide
from bot.policy import PolicyError


def look(ctx: Context, batch: Batch, member: Member) -> Observation | None:
    """Read a PR, its approvals and the policy anew. Return None unless it is still this PR."""
    ctx.forget()
    found = ctx.api.pull(member.number)
    pull = stacked.as_gated(ctx, found) if found else None
    if not pull or (pull.state, pull.head_sha, pull.base_ref) != (
        "open",
        member.head,
        batch.branch,
    ):
        return None
    try:
        return observing.observe(ctx, pull, batch)
    except PolicyError:
        return None


def still_holds(ctx: Context, seen: Observation, batch: Batch, member: Member) -> bool:
    """Tell whether a PR that the gate has let through may really merge now."""
    if seen.backport and reverts.block_if_reverted(ctx, seen.backport):
        return False
    retractions.drop_retracted(ctx, member.number, seen.grants)
    last = look(ctx, batch, member)
    return bool(
        last
        and (last.candidate, last.snapshot.gate) == (seen.candidate, seen.snapshot.gate)
        and decide(last.snapshot).merge
        and ctx.api.branch_head(batch.branch) == last.candidate.base_commit
    )
