"""Starts each sweep when its time has come. Its lane keeps this to one worker."""

from datetime import datetime
from typing import Literal

from croniter import croniter

from bot.flows.context import Context
from bot.flows.jobs import Job, LaneName, Later, Next, store_now
from bot.flows.sweeps.running import PlanSweep, ReportSweep
from bot.policy import PolicyError, Sweep
from bot.store import sweeps
from bot.store.tables import SweepRow, now


class StartDueSweeps(Job):
    """Start the sweeps whose time has come."""

    lane = LaneName.BACKGROUND
    kind: Literal["keep_schedules"] = "keep_schedules"

    def run(self, ctx: Context) -> list[Next]:
        return start_due(ctx)


def start_due(ctx: Context) -> list[Next]:
    """Start the sweeps that are due, and return the job that wakes for the next one."""
    try:
        wanted = ctx.policy.sweeps
    except PolicyError:
        # Whatever falls due meanwhile runs once the policy is mended.
        return []
    rows = sweeps.of_repo(ctx.db, ctx.repo)
    if gone := rows.keys() - {sweep.name for sweep in wanted}:
        sweeps.drop(ctx.db, ctx.repo, gone)
    times = [time for sweep in wanted if (time := _next_time(ctx, sweep, rows.get(sweep.name)))]
    changed = sweeps.last_backport_change(ctx.db, ctx.repo) if rows else None
    following: list[Next] = [
        ReportSweep(repo=ctx.repo, name=name)
        for name, row in rows.items()
        if name not in gone and changed and row.reported_at and row.reported_at < changed
    ]
    if times:
        wait = (min(times) - now()).total_seconds()
        following.append(Later(StartDueSweeps(repo=ctx.repo), max(wait, 0)))
    return following


def _next_time(ctx: Context, sweep: Sweep, row: SweepRow | None) -> datetime | None:
    schedule = sweep.schedule or ""
    if row and row.schedule == schedule:
        if row.next_at is None or row.next_at > now():
            return row.next_at
        # Stored before the time moves on, or a crash in between would lose the run.
        store_now(ctx.db, [PlanSweep(repo=ctx.repo, name=sweep.name)])
    # Counted from now, so all the turns that a downtime missed come to one run.
    time: datetime | None = croniter(schedule, now()).get_next(datetime) if schedule else None
    sweeps.save(ctx.db, ctx.repo, sweep.name, schedule=schedule, next_at=time)
    return time
