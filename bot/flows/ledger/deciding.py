"""Records people's decisions on the repository's branch of decisions."""

from collections.abc import Sequence

import sqlalchemy as sa

from bot.flows.backporting import pushing
from bot.flows.context import Context
from bot.flows.values.backports import Source, source_of
from bot.flows.values.ledger import identity_of
from bot.flows.values.outcomes import DryRun, Opened, Outcome
from bot.flows.wording import ledger as wording
from bot.model import CommitId, Status
from bot.names import DECISIONS_BRANCH
from bot.picking.identity import identity
from bot.picking.ledger import decisions
from bot.picking.ledger.answers import Presence
from bot.picking.ledger.decisions import Decision, Decisions, RulingError
from bot.store import backports, ledger
from bot.store.tables import Backport, BackportState, Fix, LedgerCell


def record(ctx: Context, lines: Sequence[Decision], branches: dict[str, CommitId]) -> None:
    """Push new lines, and move the branch in `branches`. If it has moved, the job tries again."""
    tips = [branches[DECISIONS_BRANCH]] if DECISIONS_BRANCH in branches else []
    if tip := decisions.write(ctx.mirror, tips, lines, ctx.me.committer):
        pushed = pushing.push(ctx, {DECISIONS_BRANCH: tip}, branches)
        if pushed.fault:
            raise pushed.fault
        if pushed.refusals:
            raise RulingError(wording.push_refused(pushed.refusals[DECISIONS_BRANCH]))
        branches[DECISIONS_BRANCH] = tip


def still_open(ctx: Context, lines: Sequence[Decision]) -> list[int]:
    """List the open backports of the fixes that these lines are about."""
    decided, mirror = {(line.target, line.fix) for line in lines}, ctx.mirror
    rows = backports.where(ctx.db, Backport.repo == ctx.repo, Backport.state == BackportState.OPEN)
    return [
        row.number
        for row in reversed(rows)
        for commits in [filter(mirror.resolve, source_of(row).commits)]
        if row.number and any((row.target, identity(mirror, sha)) in decided for sha in commits)
    ]


def reminders(
    ctx: Context, source: Source, outcomes: Sequence[Outcome], branches: dict[str, CommitId]
) -> list[str]:
    """Tell whoever asks for a fix that its target has skipped it, or has reverted it before."""
    picked = [one for one in outcomes if isinstance(one, Opened | DryRun)]
    targets = [one.target for one in picked if one.pick.status is not Status.PRESENT]
    if not targets:
        return []
    decided = Decisions.read(ctx.mirror, branches.get(DECISIONS_BRANCH))
    said = [
        decision.sentence
        for origin in source.origins
        for target, decision in decided.about(ctx.mirror, origin.change).items()
        if target in targets and decision.kind == decisions.SKIP
    ]
    name = identity_of(ctx.mirror, source.commits)
    fix = sa.select(Fix.id).where(Fix.repo == ctx.repo, Fix.identity == name)
    undone = LedgerCell.target.in_(targets), LedgerCell.state == Presence.REVERTED
    reverts = [cell.reason for cell in ledger.cells(ctx.db, LedgerCell.fix_id.in_(fix), *undone)]
    # The evidence for a reverted fix ends with what was decided about it.
    said = [one for one in said if not any(one in reason for reason in reverts)] + reverts
    return [wording.asked_despite(sentence) for sentence in dict.fromkeys(said)]
