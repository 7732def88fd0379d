"""The list of work to do, from a webhook's arrival until its job has finished."""

import hashlib
import json
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import timedelta
from functools import cache
from typing import Any, NamedTuple

import sqlalchemy as sa
from sqlalchemy.orm import Session

from bot.store.database import Database, insert_for
from bot.store.tables import Delivery, JobRow, JobState, now


class Lane(NamedTuple):
    """One kind of work in one repository, whose jobs run one at a time."""

    repo: str
    """The repository's key, in lower case."""
    name: str


@dataclass(frozen=True)
class NewJob:
    """A job as it is handed to the store, to run after `delay` seconds."""

    repo: str
    lane: str
    payload: dict[str, Any]
    delay: float = 0

    @property
    def digest(self) -> str:
        return hashlib.sha256(json.dumps(self.payload, sort_keys=True).encode()).hexdigest()


@dataclass(frozen=True)
class ReceivedWebhook:
    """A webhook, reduced to the jobs that it calls for."""

    id: str
    event: str
    repo: str
    jobs: Sequence[NewJob]


# The busiest statements are built once, which costs more than running them.
_IS_DUE = sa.or_(
    JobRow.state == JobState.RUNNING,
    sa.and_(JobRow.state == JobState.WAITING, JobRow.run_at <= sa.bindparam("now")),
)
_REPO = sa.func.lower(JobRow.repo)
_DUE_LANES = (
    sa.select(_REPO, JobRow.lane)
    .where(_IS_DUE)
    .group_by(_REPO, JobRow.lane)
    .order_by(sa.func.min(JobRow.id))
)
_WAS_CUT_OFF = JobRow.state == JobState.RUNNING
_NEXT_IN_LANE = (
    sa.select(JobRow.id)
    .where(_IS_DUE, JobRow.lane == sa.bindparam("name"), sa.bindparam("lower") == _REPO)
    .order_by(_WAS_CUT_OFF.desc(), JobRow.id)
    .limit(1)
    .correlate(None)
)
_BEGIN = (
    sa.update(JobRow)
    .where(JobRow.id == _NEXT_IN_LANE.scalar_subquery())
    .values(
        state=JobState.RUNNING,
        twin_key=None,
        starts=JobRow.starts + 1,
        failures=JobRow.failures + sa.case((_WAS_CUT_OFF, 1), else_=0),
    )
    .returning(*JobRow.__table__.columns)
)
_FAILED_ALIKE = (JobRow.digest == sa.bindparam("digest")) & (JobRow.state == JobState.FAILED)
_FINISH = sa.delete(JobRow).where((JobRow.id == sa.bindparam("id")) | _FAILED_ALIKE)
_UNFINISHED = sa.select(sa.func.count()).where(
    JobRow.state != JobState.FAILED, (JobRow.run_at <= sa.bindparam("now")) | (JobRow.starts > 0)
)


@cache
def _acknowledging(is_sqlite: bool) -> sa.Executable:
    return insert_for(Delivery, is_sqlite).on_conflict_do_nothing().returning(Delivery.id)


@cache
def _folding(is_sqlite: bool) -> sa.Executable:
    insert = insert_for(JobRow, is_sqlite)
    is_sooner = insert.excluded.run_at < JobRow.run_at
    return insert.on_conflict_do_update(
        index_elements=[JobRow.twin_key],
        set_={"run_at": sa.case((is_sooner, insert.excluded.run_at), else_=JobRow.run_at)},
    )


def accept(db: Database, webhooks: Iterable[ReceivedWebhook]) -> None:
    """Store webhooks with their jobs. One that was stored before adds nothing."""
    by_id = {webhook.id: webhook for webhook in webhooks}
    rows = [{"id": each.id, "event": each.event, "repo": each.repo} for each in by_id.values()]
    with db.write() as session:
        new = set(session.connection().scalars(_acknowledging(db.is_sqlite), rows))
        jobs = [
            _row(job, each.id) for each in by_id.values() if each.id in new for job in each.jobs
        ]
        _insert(db, session, jobs)


def add(db: Database, jobs: Sequence[NewJob]) -> None:
    """Store jobs. One that equals a job which has not started folds into that one."""
    if jobs:
        with db.write() as session:
            _add(db, session, jobs, "")


def without_those_retried(db: Database, jobs: Sequence[NewJob]) -> list[NewJob]:
    """Leave out each job whose like has failed, and waits for its next try."""
    query = sa.select(JobRow.digest).where(JobRow.state == JobState.WAITING, JobRow.starts > 0)
    with db.read() as session:
        retried = set(session.scalars(query))
    return [job for job in jobs if job.digest not in retried]


def _add(db: Database, session: Session, jobs: Sequence[NewJob], delivery: str) -> None:
    _insert(db, session, [_row(job, delivery) for job in jobs])


def _insert(db: Database, session: Session, rows: Sequence[dict[str, Any]]) -> None:
    # PostgreSQL refuses a statement that folds two of its own rows.
    soonest: dict[str, dict[str, Any]] = {}
    for row in rows:
        first = soonest.setdefault(row["digest"], row)
        first["run_at"] = min(first["run_at"], row["run_at"])
    if soonest:
        session.connection().execute(_folding(db.is_sqlite), list(soonest.values()))


def _row(job: NewJob, delivery: str) -> dict[str, Any]:
    digest = job.digest
    return {
        "repo": job.repo,
        "lane": job.lane,
        "payload": job.payload,
        "digest": digest,
        "twin_key": digest,
        "run_at": now() + timedelta(seconds=job.delay),
        "delivery": delivery,
    }


def due_lanes(db: Database) -> list[Lane]:
    """List the lanes with a job that is due, running or cut off, the longest waiting first."""
    with db.engine.connect() as connection:
        return [Lane(*row) for row in connection.execute(_DUE_LANES, {"now": now()})]


def begin_next(db: Database, lane: Lane) -> JobRow | None:
    """Mark a lane's next job as running, and return it.

    Only the lane's one holder may call this, so a job that is marked as running already was cut
    off, and goes first.
    """
    with db.write() as session:
        wanted = {"now": now(), "lower": lane.repo, "name": lane.name}
        row = session.connection().execute(_BEGIN, wanted).mappings().first()
    return JobRow(**row) if row else None


def _unchanged(row: JobRow) -> sa.Update:
    """Begin an update that does nothing if another worker has taken the job over."""
    return sa.update(JobRow).where(JobRow.id == row.id, JobRow.starts == row.starts)


def finish(db: Database, row: JobRow, following: Sequence[NewJob]) -> None:
    """Remove a job that is done, and any equal one that had failed, and store what follows."""
    with db.write() as session:
        session.connection().execute(_FINISH, {"id": row.id, "digest": row.digest})
        _add(db, session, following, row.delivery)


def postpone(db: Database, row: JobRow, delay: float) -> None:
    """Store the row's counts and cause, and let its lane go on meanwhile."""
    with db.write() as session:
        session.execute(
            _unchanged(row).values(
                state=JobState.WAITING,
                run_at=now() + timedelta(seconds=delay),
                failures=row.failures,
                errors=row.errors,
                cause=row.cause,
            )
        )


def fail(db: Database, row: JobRow, following: Sequence[NewJob]) -> None:
    """Mark a job as failed for good, and store the jobs that tell people so."""
    failing = _unchanged(row).values(
        state=JobState.FAILED, run_at=now(), failures=row.failures, cause=row.cause
    )
    with db.write() as session:
        if session.scalar(failing.returning(JobRow.id)):
            older = sa.delete(JobRow).where(_FAILED_ALIKE, JobRow.id != row.id)
            session.connection().execute(older, {"digest": row.digest})
            _add(db, session, following, row.delivery)


def retry(db: Database, ids: Sequence[int] | None) -> Sequence[int]:
    """Put failed jobs back, all of them for None, and return their ids."""
    update = sa.update(JobRow).where(JobRow.state == JobState.FAILED)
    if ids is not None:
        update = update.where(JobRow.id.in_(ids))
    with db.write() as session:
        return session.scalars(
            update.values(state=JobState.WAITING, failures=0, errors=0).returning(JobRow.id)
        ).all()


def retry_failed_for(db: Database, repo: str, *, cause: str) -> None:
    """Put back a repository's failed jobs whose cause begins with these words."""
    query = sa.select(JobRow.id).filter_by(repo=repo).where(JobRow.cause.startswith(cause))
    with db.read() as session:
        ids = session.scalars(query).all()
    retry(db, ids)


def count_unfinished(db: Database) -> int:
    """Count the jobs that are due, running or to be tried again, but not those set for later."""
    with db.engine.connect() as connection:
        return connection.execute(_UNFINISHED, {"now": now()}).scalar_one()


def known_deliveries(db: Database, ids: Sequence[str]) -> set[str]:
    """Pick out the deliveries that have been stored before."""
    known: set[str] = set()
    with db.read() as session:
        # A statement takes only so many parameters.
        for start in range(0, len(ids), 1000):
            some = ids[start : start + 1000]
            known.update(session.scalars(sa.select(Delivery.id).where(Delivery.id.in_(some))))
    return known
