"""The gate's last look at each PR."""

from collections.abc import Sequence

import sqlalchemy as sa

from bot.store.database import Database
from bot.store.tables import PullRow, QueueEntry, now


def get(db: Database, repo: str, number: int) -> PullRow | None:
    with db.read() as session:
        return session.get(PullRow, (repo, number))


def save(db: Database, row: PullRow, entry: QueueEntry | None) -> None:
    """Store a PR together with its entry in a queue. Without one, it leaves any queue."""
    row.looked_at = now()
    with db.write() as session:
        session.merge(row)
        if entry:
            session.merge(entry)
        else:
            session.execute(sa.delete(QueueEntry).filter_by(repo=row.repo, number=row.number))


def update(db: Database, repo: str, number: int, **values: object) -> None:
    with db.write() as session:
        session.execute(sa.update(PullRow).filter_by(repo=repo, number=number).values(values))


def open_ones(db: Database, repo: str, **equal: str) -> Sequence[PullRow]:
    query = sa.select(PullRow).filter_by(repo=repo, **equal).where(PullRow.open)
    with db.read() as session:
        return session.scalars(query.order_by(PullRow.number)).all()
