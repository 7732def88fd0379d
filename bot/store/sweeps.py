"""Each sweep's schedule, last plan and tracking issue."""

from collections.abc import Collection
from datetime import datetime
from typing import Any

import sqlalchemy as sa

from bot.store.database import Database
from bot.store.tables import Fix, SweepRow


def of_repo(db: Database, repo: str) -> dict[str, SweepRow]:
    with db.read() as session:
        return {row.name: row for row in session.scalars(sa.select(SweepRow).filter_by(repo=repo))}


def plan(db: Database, repo: str, name: str) -> dict[str, Any] | None:
    with db.read() as session:
        row = session.get(SweepRow, (repo, name))
        return row.plan if row else None


def save(db: Database, repo: str, name: str, **values: Any) -> None:
    """Sets only these columns, since the schedule and the plan are kept in different lanes."""
    insert = db.insert(SweepRow).values(repo=repo, name=name, **values)
    with db.write() as session:
        session.execute(insert.on_conflict_do_update(index_elements=["repo", "name"], set_=values))


def drop(db: Database, repo: str, names: Collection[str]) -> None:
    with db.write() as session:
        session.execute(sa.delete(SweepRow).where(SweepRow.repo == repo, SweepRow.name.in_(names)))


def last_backport_change(db: Database, repo: str) -> datetime | None:
    latest = sa.select(Fix.updated_at).filter_by(repo=repo).order_by(Fix.updated_at.desc())
    with db.read() as session:
        return session.scalar(latest.limit(1))
