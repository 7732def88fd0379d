"""One run of a sweep: plan it, have its PRs opened, and report."""

from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager

from bot.flows.context import Context
from bot.flows.jobs import Next, OpenSwept, PlanSweep, ReportSweep, WatchReverts, storable
from bot.flows.sources import SourceError
from bot.flows.sweeps import opening, planning, reverts, standing, tracking
from bot.flows.sweeps.values import Plan
from bot.flows.wording import sweep as wording
from bot.model import PickgateError
from bot.policy import PolicyError, Sweep
from bot.redact import redact
from bot.store import jobs, sweeps
from bot.store.tables import now


def run(ctx: Context, job: PlanSweep | OpenSwept | ReportSweep) -> list[Next]:
    with _noting_problems(ctx, job.name):
        sweep = next((sweep for sweep in ctx.policy.sweeps if sweep.name == job.name), None)
        if sweep is None:
            return []
        match job:
            case PlanSweep():
                _start(ctx, sweep)
            case OpenSwept():
                return opening.open_first(ctx, sweep, job)
            case ReportSweep():
                if plan := _stored(ctx, sweep):
                    report(ctx, sweep, plan)
    return []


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
    sweeps.save(ctx.db, ctx.repo, sweep.name, counts=counts, problem=problem, reported_at=started)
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
        OpenSwept(repo=ctx.repo, name=sweep.name, fixes=fixes)
        if fixes
        else ReportSweep(repo=ctx.repo, name=sweep.name),
    ]
    jobs.add(ctx.db, [storable(job) for job in following])


def _stored(ctx: Context, sweep: Sweep) -> Plan | None:
    stored = sweeps.plan(ctx.db, ctx.repo, sweep.name)
    return Plan.model_validate(stored) if stored else None


@contextmanager
def _noting_problems(ctx: Context, name: str) -> Iterator[None]:
    """Nobody waits for a sweep's reply, so the dashboard says why one failed."""
    try:
        yield
    except PickgateError as error:
        sweeps.save(ctx.db, ctx.repo, name, problem=redact(str(error)))
        if not isinstance(error, SourceError | PolicyError):
            raise
