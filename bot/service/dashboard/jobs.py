"""The jobs that have failed, and those that are being tried again."""

from dataclasses import dataclass
from datetime import datetime

import sqlalchemy as sa
from sqlalchemy.orm import Session

from bot.redact import redact
from bot.service.dashboard.common import in_repo
from bot.store.tables import JobRow, JobState

_JOBS_SHOWN = 500
_HAS_FAILED = JobRow.state == JobState.FAILED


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


def jobs(session: Session, repo: str) -> Jobs:
    """List the newest jobs that have failed, and those that wait for another try."""

    def newest(condition: sa.ColumnElement[bool]) -> list[Job]:
        query = sa.select(JobRow).where(condition, in_repo(JobRow.repo, repo))
        query = query.order_by(JobRow.run_at.desc(), JobRow.id.desc()).limit(_JOBS_SHOWN)
        return [_job(row) for row in session.scalars(query)]

    retrying = ~_HAS_FAILED & (JobRow.cause != "")
    return Jobs(count_failed(session, repo), newest(_HAS_FAILED), newest(retrying))


def count_failed(session: Session, repo: str) -> int:
    query = sa.select(sa.func.count()).where(_HAS_FAILED, in_repo(JobRow.repo, repo))
    return session.scalars(query).one()


def _job(row: JobRow) -> Job:
    kind, number = row.payload.get("kind", ""), row.payload.get("number")
    return Job(row.id, row.repo, kind, number, row.delivery, redact(row.cause), row.run_at)
