"""The workers' heartbeats, and when each recurring piece of work last ran."""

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
    """Record that a worker is alive now."""
    with db.write() as session:
        session.merge(Worker(id=worker, node=node, seen_at=now()))


def alive(db: Database, within: float | None) -> Sequence[Worker]:
    """List the workers that were seen within so many seconds, or for None all of them."""
    query = sa.select(Worker)
    if within is not None:
        query = query.where(Worker.seen_at >= now() - timedelta(seconds=within))
    with db.read() as session:
        return session.scalars(query).all()


def has_runs(db: Database, node: str) -> bool:
    """Say whether a host has runs under way, cheaply enough to ask several times a second."""
    with db.engine.connect() as connection:
        return connection.scalar(_A_RUN_OF_NODE, {"node": node}) is not None


def last_time(db: Database, name: str) -> datetime | None:
    with db.read() as session:
        return session.scalar(sa.select(Timer.at).where(Timer.name == name))


def set_time(db: Database, name: str, at: datetime) -> None:
    with db.write() as session:
        session.merge(Timer(name=name, at=at))


def look_timer(repo: str) -> str:
    """Name the timer that holds when a repository's last periodic look began."""
    return f"survey {repo}"


def recently_looked_at(db: Database) -> list[str]:
    """List the repositories that were looked at within a day, and so still have the App."""
    prefix = look_timer("")
    query = sa.select(Timer.name).where(
        Timer.name.startswith(prefix), Timer.at > now() - timedelta(days=1)
    )
    with db.read() as session:
        return [name.removeprefix(prefix) for name in session.scalars(query)]
