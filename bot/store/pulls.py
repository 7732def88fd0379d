"""The gate's last look at each PR, and each branch's queue."""

from collections.abc import Sequence
from datetime import datetime

import sqlalchemy as sa

from bot.store.database import Database
from bot.store.tables import PullRow, now


def get(db: Database, repo: str, number: int) -> PullRow | None:
    with db.read() as session:
        return session.get(PullRow, (repo, number))


def save(db: Database, row: PullRow) -> None:
    row.looked_at = now()
    with db.write() as session:
        session.merge(row)


def open_ones(db: Database, repo: str, **equal: str) -> Sequence[PullRow]:
    query = sa.select(PullRow).filter_by(open=True, repo=repo, **equal)
    with db.read() as session:
        return session.scalars(query.order_by(PullRow.number)).all()


def queue(db: Database, repo: str, base: str) -> list[PullRow]:
    query = sa.select(PullRow).filter_by(open=True, repo=repo, base=base)
    with db.read() as session:
        return sorted(session.scalars(query.where(PullRow.queued_at.is_not(None))), key=rank)


def rank(row: PullRow) -> tuple[bool, datetime, int]:
    """Commands go ahead of sweeps, and within each, whoever was ready first."""
    return row.from_sweep, row.queued_at or now(), row.number
