"""Holds a sweep's plan against what was decided, and against what has arrived since."""

from collections.abc import Mapping

from bot.flows.context import Context
from bot.flows.values.sweeps import Entry, Standing, TargetPlan
from bot.model import CommitId
from bot.names import DECISIONS_BRANCH
from bot.picking.ledger.answers import Arrival, Presence, as_decided
from bot.picking.ledger.decisions import Decisions
from bot.picking.presence import Target
from bot.store import ledger
from bot.store.tables import LedgerCell

_STANDINGS = {Presence.PRESENT: Standing.PRESENT, Presence.SKIPPED: Standing.SKIPPED}
_SETTLED = (Standing.PRESENT, Standing.REVERTED)


def with_the_ledger(ctx: Context, plan: TargetPlan, branches: Mapping[str, CommitId]) -> TargetPlan:
    """Decisions are read from git, so they hold where there is no database too."""
    decisions = Decisions.read(ctx.mirror, branches.get(DECISIONS_BRANCH))
    tip = branches.get(plan.name)
    if tip is None:
        return plan
    target = Target(ctx.mirror, tip, plan.name)
    since = _known_since(ctx, plan, tip)

    def held(entry: Entry) -> Entry:
        cell = since.get(entry.names[-1])
        if cell and entry.state is not Standing.REVERTED:
            state = _STANDINGS.get(Presence(cell.state), Standing.DECLINED)
            if state is not entry.state and entry.state is not Standing.HAS_PULL:
                entry = entry.model_copy(update={"state": state, "evidence": cell.reason})
        if entry.state in _SETTLED:
            return entry
        is_here = ctx.mirror.resolve(entry.commit)
        decided = (
            decisions.about(ctx.mirror, entry.change) if is_here else decisions.named(entry.names)
        )
        state, evidence = entry.state, entry.evidence
        if (here := decided.pop(plan.name, None)) and (answer := as_decided(target, here)):
            # An open PR can still merge, which is the more pressing thing to know.
            if state is Standing.HAS_PULL:
                evidence = f"{evidence} {answer.reason}"
            else:
                state, evidence = _STANDINGS.get(answer.state, Standing.DECLINED), answer.reason
        evidence = " ".join([evidence, *(decision.sentence for decision in decided.values())])
        return entry.model_copy(update={"state": state, "evidence": evidence})

    return plan.model_copy(update={"entries": tuple(map(held, plan.entries))})


def _known_since(ctx: Context, plan: TargetPlan, tip: CommitId) -> dict[str, LedgerCell]:
    """Find, by identity, the fixes that came or went by a commit that the plan has not seen."""
    if tip == plan.tip or not ctx.mirror.resolve(plan.tip):
        return {}
    new = {commit.sha for commit in ctx.mirror.log(tip, exclude=[plan.tip])}
    states = LedgerCell.state.in_([Presence.PRESENT, Presence.REVERTED])
    cells = ledger.cells(
        ctx.db, LedgerCell.repo == ctx.repo, LedgerCell.target == plan.name, states
    )
    recent = {
        cell.fix_id: cell for cell in cells if cell.commit in new and cell.how != Arrival.DECIDED
    }
    return {name: recent[fix] for fix, name, _ in ledger.tracked(ctx.db, ctx.repo) if fix in recent}
