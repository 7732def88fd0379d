"""One run of a sweep: plan it, have its PRs opened, and report."""

from abc import abstractmethod
from collections import Counter
from typing import Literal

from bot.flows.backporting.sources import SourceError
from bot.flows.context import Context
from bot.flows.jobs import Job, LaneName, Next, store_now
from bot.flows.landing.pulls import checks_after
from bot.flows.ledger import updating
from bot.flows.sweeps import opening, planning, reverts, standing, tracking
from bot.flows.sweeps.reverts import WatchReverts
from bot.flows.values.sweeps import Plan, SweptFix
from bot.flows.wording import sweep as wording
from bot.model import PickgateError
from bot.policy import PolicyError, Sweep
from bot.redact import redact
from bot.store import sweeps
from bot.store.tables import now


class _SweepJob(Job):
    """A step of a sweep. Nobody waits for its reply, so the dashboard says why it failed."""

    name: str

    def run(self, ctx: Context) -> list[Next]:
        try:
            sweep = next((each for each in ctx.policy.sweeps if each.name == self.name), None)
            return self.step(ctx, sweep) if sweep else []
        except PickgateError as error:
            sweeps.save(ctx.db, ctx.repo, self.name, problem=redact(str(error)))
            if not isinstance(error, SourceError | PolicyError):
                raise
            return []

    @abstractmethod
    def step(self, ctx: Context, sweep: Sweep) -> list[Next]:
        """Do this job's part of a sweep that the policy still has."""


class PlanSweep(_SweepJob):
    """Search a sweep's source for the fixes that its targets lack."""

    lane = LaneName.SWEEPS
    kind: Literal["plan_sweep"] = "plan_sweep"

    def step(self, ctx: Context, sweep: Sweep) -> list[Next]:
        _start(ctx, sweep)
        return []


class OpenSweptFixes(_SweepJob):
    """Open a PR for the first of a sweep's fixes, and leave the rest to the next job."""

    lane = LaneName.COMMANDS
    kind: Literal["open_swept"] = "open_swept"
    fixes: tuple[SweptFix, ...]

    def step(self, ctx: Context, sweep: Sweep) -> list[Next]:
        outcome = opening.open_one(ctx, sweep, self.fixes[0])
        if outcome is None:
            return [ReportSweep(repo=self.repo, name=self.name)]
        return [*checks_after(ctx, [outcome]), self._next()]

    def give_up(self, cause: str) -> list[Next]:
        return [self._next()]

    def _next(self) -> Job:
        if rest := self.fixes[1:]:
            return self.model_copy(update={"fixes": rest})
        return ReportSweep(repo=self.repo, name=self.name)


class ReportSweep(_SweepJob):
    """Bring a sweep's tracking issue up to date."""

    lane = LaneName.SWEEPS
    kind: Literal["report_sweep"] = "report_sweep"

    def step(self, ctx: Context, sweep: Sweep) -> list[Next]:
        if plan := _stored(ctx, sweep):
            report(ctx, sweep, plan)
        return [updating.after_a_fetch(ctx)]


def report(ctx: Context, sweep: Sweep, plan: Plan) -> Plan:
    """Bring the tracking issue up to date with the PRs, and return what it says."""
    started = now()
    plan = standing.with_pulls(ctx, plan)
    counts = {
        target.name: Counter(entry.state.value for entry in target.entries)
        for target in plan.targets
    }
    if ctx.api.info().has_issues:
        row = sweeps.of_repo(ctx.db, ctx.repo).get(sweep.name)
        issue = tracking.keep(ctx, sweep, plan, row.issue if row else None)
        sweeps.save(ctx.db, ctx.repo, sweep.name, issue=issue.number, url=issue.url)
    else:
        plan = plan.model_copy(update={"problems": (*plan.problems, wording.NO_ISSUES)})
    problem = redact(" ".join(plan.problems))
    told = {"counts": counts, "problem": problem, "report": plan.model_dump(mode="json")}
    sweeps.save(ctx.db, ctx.repo, sweep.name, reported_at=started, **told)
    return plan


def _start(ctx: Context, sweep: Sweep) -> None:
    plan, earlier = planning.plan(ctx, sweep), _stored(ctx, sweep)
    # The search takes minutes, and has a say only in which conflicts get a PR. Other PRs open
    # meanwhile, and the report, being in this lane, waits for it.
    if not sweep.open_conflicts:
        _act_on(ctx, sweep, plan)
    plan = planning.with_prerequisites(ctx, plan, earlier)
    sweeps.save(ctx.db, ctx.repo, sweep.name, plan=plan.model_dump(mode="json"), ran_at=now())
    if sweep.open_conflicts:
        _act_on(ctx, sweep, plan)


def _act_on(ctx: Context, sweep: Sweep, plan: Plan) -> None:
    plan = standing.with_pulls(ctx, plan)
    fixes = opening.wanted(sweep, plan)
    following: list[Next] = [
        WatchReverts(repo=ctx.repo),
        *reverts.from_plan(ctx, sweep, plan),
        OpenSweptFixes(repo=ctx.repo, name=sweep.name, fixes=fixes)
        if fixes
        else ReportSweep(repo=ctx.repo, name=sweep.name),
    ]
    store_now(ctx.db, following)


def _stored(ctx: Context, sweep: Sweep) -> Plan | None:
    stored = sweeps.plan(ctx.db, ctx.repo, sweep.name)
    return Plan.model_validate(stored) if stored else None
