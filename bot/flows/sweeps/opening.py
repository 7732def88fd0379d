"""Opens a sweep's PRs, one in each job, so that a command never waits for more than one."""

from collections.abc import Sequence

from bot import limits
from bot.digests import digest
from bot.flows.backporting import requests, sources
from bot.flows.context import Context
from bot.flows.sweeps.standing import is_backport
from bot.flows.values.backports import Origin, Request, Source
from bot.flows.values.outcomes import AlreadyOpen, NotOpened, Outcome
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
        ready = [entry.change for entry in target.entries if entry.state is Standing.READY]
        # Every target's list ends at the source's tip, so they line up when counted from there.
        for age, entry in enumerate(reversed(target.entries)):
            if sweep.combine and entry.state is Standing.READY:
                if entry.change == ready[0]:
                    more = tuple(ready[1 : limits.SOURCES_PER_COMMAND])
                    ranked.append(
                        (age, SweptFix(target.name, entry.change, more, is_combined=True))
                    )
            elif entry.state is Standing.READY or (
                sweep.open_conflicts and _is_stuck(entry, selected)
            ):
                ranked.append((age, SweptFix(target=target.name, change=entry.change)))
    return tuple(fix for _, fix in sorted(ranked, key=lambda pair: -pair[0]))


def open_one(ctx: Context, sweep: Sweep, fix: SweptFix) -> Outcome | None:
    """Open one PR. Return None once the sweep has as many open PRs as it may."""
    own = key_prefix(sweep.name)
    key = own + digest(fix.target, fix.change.commits)
    pulls = {read_marker(p.body)[0]: p for p in ctx.api.pulls() if is_backport(ctx, p)}
    others = [pull for other, pull in pulls.items() if other.startswith(own) and other != key]
    if key not in pulls and len(others) >= sweep.limit:
        return None
    # Later fixes wait for the next PR, so that this one keeps its approvals and its results.
    for pull in others if fix.is_combined else ():
        if pull.base_ref == fix.target and not read_marker(pull.body)[1]:
            return AlreadyOpen(fix.target, pull.head_ref, pull.number)
    branches = ctx.fetch_branches()
    origins = [sources.of_change(ctx, change) for change in (fix.change, *fix.more)]
    # Someone may have decided against a fix since the sweep was planned.
    decisions = Decisions.read(ctx.mirror, branches.get(DECISIONS_BRANCH))
    decided = [decisions.about(ctx.mirror, one.change).get(fix.target) for one in origins]
    if decided[0] and all(decided):
        return NotOpened(fix.target, Pick(Status.REFUSED, decided[0].sentence))
    origins = [one for one, decision in zip(origins, decided, strict=True) if not decision]
    if len(origins) > 1 and fix.target in branches:
        origins = _fitting_together(ctx, origins, branches[fix.target]) or origins[:1]
    request = Request(
        key,
        Source(tuple(origins)),
        (fix.target,),
        sweep=sweep.name,
        open_conflicts=sweep.open_conflicts,
    )
    return requests.carry_out(ctx, request, branches)[0]


def _fitting_together(ctx: Context, origins: Sequence[Origin], onto: CommitId) -> list[Origin]:
    """Leave out the fixes that apply alone, but not on top of those before them."""
    fitting, tree = [], ctx.mirror.tree_of(onto)
    for origin in origins:
        merge = ctx.mirror.apply(ctx.mirror.commit(origin.change.commits[-1]), tree)
        if not merge.conflicts:
            fitting.append(origin)
            tree = merge.tree
    return fitting


def _is_stuck(entry: Entry, selected: set[CommitId]) -> bool:
    """It conflicts, and no fix of this sweep will mend that by merging."""
    conflicts = entry.state in (Standing.CONFLICTS, Standing.NEEDS)
    return conflicts and not selected.intersection(entry.prerequisites)
