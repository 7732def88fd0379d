"""Heartbeats, and timers that fire on one worker only."""

from collections.abc import Sequence
from datetime import datetime, timedelta

import sqlalchemy as sa

from bot.store.database import Database
from bot.store.runs import ACTIVE
from bot.store.tables import Run, Timer, Worker, now

_A_RUN_OF_NODE = (
    sa.select(Run.id).where(Run.state.in_(ACTIVE), Run.node == sa.bindparam("node")).limit(1)
)


def beat(db: Database, worker: str, node: str) -> None:
    with db.write() as session:
        session.merge(Worker(id=worker, node=node, seen_at=now()))


def alive(db: Database, within: float | None) -> Sequence[Worker]:
    """Those seen within so many seconds, or ever."""
    query = sa.select(Worker)
    if within is not None:
        query = query.where(Worker.seen_at >= now() - timedelta(seconds=within))
    with db.read() as session:
        return session.scalars(query).all()


def has_runs(db: Database, node: str) -> bool:
    """Cheap enough to be asked several times a second."""
    with db.engine.connect() as connection:
        return connection.scalar(_A_RUN_OF_NODE, {"node": node}) is not None


def last_time(db: Database, name: str) -> datetime | None:
    with db.read() as session:
        return session.scalar(sa.select(Timer.at).where(Timer.name == name))


def set_time(db: Database, name: str, at: datetime) -> None:
    with db.write() as session:
        session.merge(Timer(name=name, at=at))


def claim_turn(db: Database, name: str, every: float) -> bool:
    """True for one caller in each period."""
    claim = (
        db.insert(Timer)
        .values(name=name, at=now())
        .on_conflict_do_update(
            index_elements=[Timer.name],
            set_={"at": now()},
            where=Timer.at <= now() - timedelta(seconds=every),
        )
    )
    with db.write() as session:
        return session.scalar(claim.returning(Timer.name)) is not None


def survey_timer(repo: str) -> str:
    return f"survey {repo}"


def surveyed_repos(db: Database) -> list[str]:
    """The repositories that were looked at within a day, and so still have the App."""
    prefix = survey_timer("")
    query = sa.select(Timer.name).where(
        Timer.name.startswith(prefix), Timer.at > now() - timedelta(days=1)
    )
    with db.read() as session:
        return [name.removeprefix(prefix) for name in session.scalars(query)]
