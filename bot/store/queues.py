"""Each branch's queue, and the batch that is being merged from it."""

from collections.abc import Iterable, Sequence

import sqlalchemy as sa

from bot.store.database import Database
from bot.store.tables import MergingBatch, QueueEntry

ORDER = (QueueEntry.priority, QueueEntry.joined_at, QueueEntry.number)


def entries(db: Database, repo: str, branch: str) -> Sequence[QueueEntry]:
    """Return a branch's queue: the urgent first, the swept last, and else as they joined."""
    query = sa.select(QueueEntry).filter_by(repo=repo, branch=branch).order_by(*ORDER)
    with db.read() as session:
        return session.scalars(query).all()


def entry(db: Database, repo: str, number: int) -> QueueEntry | None:
    with db.read() as session:
        return session.get(QueueEntry, (repo, number))


def save(db: Database, rows: Iterable[QueueEntry | MergingBatch]) -> None:
    with db.write() as session:
        for row in rows:
            session.merge(row)


def merging(db: Database, repo: str, branch: str) -> MergingBatch | None:
    with db.read() as session:
        return session.get(MergingBatch, (repo, branch))


def end_merging(db: Database, repo: str, branch: str) -> None:
    with db.write() as session:
        session.execute(sa.delete(MergingBatch).filter_by(repo=repo, branch=branch))


def busy_branches(db: Database, repo: str) -> set[str]:
    """Return the branches that have a queue, or a batch half merged."""
    queries = (sa.select(table.branch).filter_by(repo=repo) for table in (QueueEntry, MergingBatch))
    with db.read() as session:
        return set(session.scalars(sa.union(*queries)))
