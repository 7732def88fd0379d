"""The list of work to do, from a webhook's arrival until its job has finished."""

import hashlib
import json
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import timedelta
from typing import Any

import sqlalchemy as sa
from sqlalchemy.orm import Session

from bot.store.database import Database
from bot.store.tables import Delivery, JobRow, JobState, now


@dataclass(frozen=True)
class NewJob:
    repo: str
    lane: str
    payload: dict[str, Any]
    delay: float = 0

    @property
    def digest(self) -> str:
        return hashlib.sha256(json.dumps(self.payload, sort_keys=True).encode()).hexdigest()


@dataclass(frozen=True)
class Arrival:
    """A webhook, reduced to the jobs that it calls for."""

    id: str
    event: str
    repo: str
    jobs: Sequence[NewJob]


def accept(db: Database, arrivals: Iterable[Arrival]) -> None:
    """Store webhooks with their jobs. One that was stored before adds nothing."""
    insert = db.insert(Delivery).on_conflict_do_nothing().returning(Delivery.id)
    with db.write() as session:
        for arrival in arrivals:
            row = {"id": arrival.id, "event": arrival.event, "repo": arrival.repo}
            if session.connection().scalar(insert, row):
                _add(db, session, arrival.jobs, arrival.id)


def add(db: Database, jobs: Sequence[NewJob]) -> None:
    if jobs:
        with db.write() as session:
            _add(db, session, jobs, "")


def _add(db: Database, session: Session, jobs: Sequence[NewJob], delivery: str) -> None:
    insert = db.insert(JobRow)
    folding = insert.on_conflict_do_update(
        index_elements=[JobRow.twin_key],
        set_={
            "run_at": sa.case(
                (insert.excluded.run_at < JobRow.run_at, insert.excluded.run_at),
                else_=JobRow.run_at,
            )
        },
    )
    for job in jobs:
        session.connection().execute(
            folding,
            {
                "repo": job.repo,
                "lane": job.lane,
                "payload": job.payload,
                "digest": job.digest,
                "twin_key": job.digest,
                "run_at": now() + timedelta(seconds=job.delay),
                "delivery": delivery,
            },
        )


def due(db: Database, limit: int) -> Sequence[JobRow]:
    query = sa.select(JobRow).where(JobRow.state == JobState.WAITING, JobRow.run_at <= now())
    with db.read() as session:
        return session.scalars(query.order_by(JobRow.id).limit(limit)).all()


def queued(db: Database) -> Sequence[JobRow]:
    with db.read() as session:
        return session.scalars(sa.select(JobRow).where(JobRow.state == JobState.QUEUED)).all()


def _unchanged(row: JobRow) -> sa.Update:
    """Updates the row unless another worker has already sent it round again."""
    return sa.update(JobRow).where(JobRow.id == row.id, JobRow.handovers == row.handovers)


def mark_queued(db: Database, rows: Sequence[JobRow]) -> None:
    with db.write() as session:
        for row in rows:
            session.execute(_unchanged(row).values(state=JobState.QUEUED))


def begin(db: Database, job_id: int, handovers: int) -> JobRow | None:
    with db.write() as session:
        return session.scalar(
            sa.update(JobRow)
            .where(JobRow.id == job_id, JobRow.handovers == handovers)
            .values(twin_key=None)
            .returning(JobRow)
        )


def _failed_like(row: JobRow) -> sa.ColumnElement[bool]:
    return (JobRow.digest == row.digest) & (JobRow.state == JobState.FAILED)


def finish(db: Database, row: JobRow, following: Sequence[NewJob]) -> None:
    with db.write() as session:
        session.execute(sa.delete(JobRow).where((JobRow.id == row.id) | _failed_like(row)))
        _add(db, session, following, row.delivery)


def postpone(db: Database, row: JobRow, delay: float, cause: str, *, failures: int) -> None:
    with db.write() as session:
        session.execute(
            _unchanged(row).values(
                state=JobState.WAITING,
                handovers=row.handovers + 1,
                failures=failures,
                run_at=now() + timedelta(seconds=delay),
                cause=cause,
            )
        )


def fail(db: Database, row: JobRow, cause: str, following: Sequence[NewJob]) -> None:
    with db.write() as session:
        session.execute(sa.delete(JobRow).where(_failed_like(row), JobRow.id != row.id))
        session.execute(
            _unchanged(row).values(
                state=JobState.FAILED, handovers=row.handovers + 1, run_at=now(), cause=cause
            )
        )
        _add(db, session, following, row.delivery)


def retry(db: Database, ids: Sequence[int] | None) -> Sequence[int]:
    """Put failed jobs back, all of them for None, and return their ids."""
    update = sa.update(JobRow).where(JobRow.state == JobState.FAILED)
    if ids is not None:
        update = update.where(JobRow.id.in_(ids))
    with db.write() as session:
        return session.scalars(
            update.values(state=JobState.WAITING, failures=0).returning(JobRow.id)
        ).all()


def count_unfinished(db: Database) -> int:
    """Jobs that are due, running or about to be tried again; not those scheduled for later."""
    pressing = sa.or_(JobRow.run_at <= now(), JobRow.handovers > 0)
    query = sa.select(sa.func.count()).where(JobRow.state != JobState.FAILED, pressing)
    with db.read() as session:
        return session.scalars(query).one()


def known_deliveries(db: Database, ids: Sequence[str]) -> set[str]:
    with db.read() as session:
        return set(session.scalars(sa.select(Delivery.id).where(Delivery.id.in_(ids))))
