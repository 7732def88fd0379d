"""Each sweep's schedule, last plan and tracking issue."""

from collections.abc import Collection
from datetime import datetime
from typing import Any

import sqlalchemy as sa

from bot.store.database import Database
from bot.store.tables import Fix, SweepRow


def of_repo(db: Database, repo: str) -> dict[str, SweepRow]:
    """Give a repository's sweeps by name."""
    with db.read() as session:
        return {row.name: row for row in session.scalars(sa.select(SweepRow).filter_by(repo=repo))}


def plan(db: Database, repo: str, name: str) -> dict[str, Any] | None:
    """Give a sweep's last plan, as it was stored."""
    with db.read() as session:
        row = session.get(SweepRow, (repo, name))
        return row.plan if row else None


def save(db: Database, repo: str, name: str, **values: Any) -> None:
    """Set some of a sweep's columns, and leave the others, which another lane may be writing."""
    insert = db.insert(SweepRow).values(repo=repo, name=name, **values)
    with db.write() as session:
        session.execute(insert.on_conflict_do_update(index_elements=["repo", "name"], set_=values))


def drop(db: Database, repo: str, names: Collection[str]) -> None:
    with db.write() as session:
        session.execute(sa.delete(SweepRow).where(SweepRow.repo == repo, SweepRow.name.in_(names)))


def last_backport_change(db: Database, repo: str) -> datetime | None:
    """Say when any backport of the repository last changed."""
    latest = sa.select(Fix.updated_at).filter_by(repo=repo).order_by(Fix.updated_at.desc())
    with db.read() as session:
        return session.scalar(latest.limit(1))
