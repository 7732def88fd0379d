"""Opens a sweep's PRs, one in each job, so that a command never waits for more than one."""

from bot.digests import digest
from bot.flows.backporting import requests, sources
from bot.flows.context import Context
from bot.flows.sweeps.standing import is_backport
from bot.flows.values.backports import Request, Source
from bot.flows.values.outcomes import NotOpened, Outcome
from bot.flows.values.sweeps import Entry, Plan, Standing, SweptFix, key_prefix
from bot.flows.wording.pulls import read_marker
from bot.model import CommitId, Pick, Status
from bot.names import DECISIONS_BRANCH
from bot.picking.ledger.decisions import Decisions
from bot.policy import Sweep


def wanted(sweep: Sweep, plan: Plan) -> tuple[SweptFix, ...]:
    """The fixes that should get a PR, oldest first."""
    ranked = []
    for target in plan.targets if sweep.limit else ():
        selected = {entry.commit for entry in target.entries}
        # Every target's list ends at the source's tip, so they line up when counted from there.
        for age, entry in enumerate(reversed(target.entries)):
            if entry.state is Standing.READY or (
                sweep.open_conflicts and _is_stuck(entry, selected)
            ):
                ranked.append((age, SweptFix(target=target.name, change=entry.change)))
    return tuple(fix for _, fix in sorted(ranked, key=lambda pair: -pair[0]))


def open_one(ctx: Context, sweep: Sweep, fix: SweptFix) -> Outcome | None:
    """Backport one fix. Return None once the sweep has as many open PRs as it may."""
    own = key_prefix(sweep.name)
    key = own + digest(fix.target, fix.change.commits)
    keys = [read_marker(pull.body)[0] for pull in ctx.api.pulls() if is_backport(ctx, pull)]
    if key not in keys and sum(other.startswith(own) for other in keys) >= sweep.limit:
        return None
    branches = ctx.fetch_branches()
    source = Source((sources.of_change(ctx, fix.change),))
    # Someone may have decided against it since the sweep was planned.
    decisions = Decisions.read(ctx.mirror, branches.get(DECISIONS_BRANCH))
    if decision := decisions.about(ctx.mirror, fix.change).get(fix.target):
        return NotOpened(fix.target, Pick(Status.REFUSED, decision.sentence))
    request = Request(
        key, source, (fix.target,), sweep=sweep.name, open_conflicts=sweep.open_conflicts
    )
    return requests.carry_out(ctx, request, branches)[0]


def _is_stuck(entry: Entry, selected: set[CommitId]) -> bool:
    """It conflicts, and no fix of this sweep will mend that by merging."""
    conflicts = entry.state in (Standing.CONFLICTS, Standing.NEEDS)
    return conflicts and not selected.intersection(entry.prerequisites)
