"""The work that nobody asked for just now: sweeps, and jobs that went wrong."""

from dataclasses import dataclass
from datetime import datetime

import sqlalchemy as sa
from sqlalchemy.orm import Session

from bot.redact import redact
from bot.service.dashboard.common import in_repo, in_version_order
from bot.store.tables import JobRow, JobState, SweepRow

_JOBS_SHOWN = 500
_HAS_FAILED = JobRow.state == JobState.FAILED


@dataclass(frozen=True)
class Sweep:
    repo: str
    name: str
    schedule: str
    ran_at: datetime | None
    next_at: datetime | None
    issue: int | None
    url: str
    counts: dict[str, dict[str, int]]
    problem: str


@dataclass(frozen=True)
class Sweeps:
    sweeps: list[Sweep]


@dataclass(frozen=True)
class Job:
    id: int
    repo: str
    kind: str
    number: int | None
    delivery: str
    cause: str
    at: datetime
    """When it was given up, or when it is tried next."""


@dataclass(frozen=True)
class Jobs:
    failed_count: int
    failed: list[Job]
    retrying: list[Job]


def sweeps(session: Session, repo: str) -> Sweeps:
    query = sa.select(SweepRow).where(in_repo(SweepRow.repo, repo))
    return Sweeps([_sweep(row) for row in session.scalars(query.order_by("repo", "name"))])


def jobs(session: Session, repo: str) -> Jobs:
    def newest(condition: sa.ColumnElement[bool]) -> list[Job]:
        query = sa.select(JobRow).where(condition, in_repo(JobRow.repo, repo))
        query = query.order_by(JobRow.run_at.desc(), JobRow.id.desc()).limit(_JOBS_SHOWN)
        return [_job(row) for row in session.scalars(query)]

    retrying = ~_HAS_FAILED & (JobRow.cause != "")
    return Jobs(count_failed(session, repo), newest(_HAS_FAILED), newest(retrying))


def count_failed(session: Session, repo: str) -> int:
    query = sa.select(sa.func.count()).where(_HAS_FAILED, in_repo(JobRow.repo, repo))
    return session.scalars(query).one()


def _sweep(row: SweepRow) -> Sweep:
    counts = {target: row.counts[target] for target in in_version_order(row.counts)}
    times = row.schedule, row.ran_at, row.next_at
    return Sweep(row.repo, row.name, *times, row.issue, row.url, counts, redact(row.problem))


def _job(row: JobRow) -> Job:
    kind, number = row.payload.get("kind", ""), row.payload.get("number")
    return Job(row.id, row.repo, kind, number, row.delivery, redact(row.cause), row.run_at)
