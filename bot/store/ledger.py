"""The ledger's cache: what git last said about each fix on each branch."""

from collections.abc import Collection, Mapping, Sequence
from datetime import datetime
from typing import Any, NamedTuple

import sqlalchemy as sa

from bot.redact import redact
from bot.store.database import Database
from bot.store.tables import Backport, Fix, LedgerBranch, LedgerCell, now


class Tracked(NamedTuple):
    id: int
    identity: str
    change: dict[str, Any]


def branches(db: Database, repo: str) -> dict[str, LedgerBranch]:
    with db.read() as session:
        rows = session.scalars(sa.select(LedgerBranch).filter_by(repo=repo))
        return {row.name: row for row in rows}


def keep_branches(db: Database, repo: str, names: Collection[str], history: str, url: str) -> None:
    """Make these the ledger's branches. What was known of any other would go stale."""
    rows = branches(db, repo)
    known = rows.keys()
    if any((row.history, row.url) != (history, url) for row in rows.values()):
        with db.write() as session:
            session.execute(
                sa.update(LedgerBranch).filter_by(repo=repo).values(history=history, url=url)
            )
    if gone := known - set(names):
        with db.write() as session:
            for table, column in (
                (LedgerCell, LedgerCell.target),
                (LedgerBranch, LedgerBranch.name),
            ):
                session.execute(sa.delete(table).where(table.repo == repo, column.in_(gone)))
    if new := set(names) - known:
        with db.write() as session:
            session.add_all(
                LedgerBranch(repo=repo, name=name, history=history, url=url) for name in new
            )


def note_read(db: Database, repo: str, name: str, **values: Any) -> None:
    with db.write() as session:
        query = sa.update(LedgerBranch).filter_by(repo=repo, name=name)
        session.execute(query.values(read_at=now(), **values))


def targets_asked_for(db: Database, repo: str) -> list[str]:
    """List the branches that backports went to, the most recently used first."""
    query = sa.select(Backport.target).filter_by(repo=repo).group_by(Backport.target)
    with db.read() as session:
        return list(session.scalars(query.order_by(sa.func.max(Backport.id).desc())))


def untracked(db: Database, repo: str) -> Sequence[Backport]:
    """List the backports whose fixes the ledger has not taken in yet."""
    query = sa.select(Backport).join(Fix).where(Fix.repo == repo, Fix.change.is_(None))
    with db.read() as session:
        return session.scalars(query.order_by(Backport.id)).all()


def track(db: Database, changes: Mapping[int, dict[str, Any]]) -> None:
    if changes:
        with db.write() as session:
            rows = [{"id": fix, "change": change} for fix, change in changes.items()]
            session.execute(sa.update(Fix), rows)


def tracked(db: Database, repo: str) -> list[Tracked]:
    """List the fixes that the ledger asks git about, the most recently changed first."""
    query = sa.select(Fix.id, Fix.identity, Fix.change).filter_by(repo=repo)
    with db.read() as session:
        rows = session.execute(query.where(Fix.change.is_not(None)).order_by(Fix.updated_at.desc()))
        return [Tracked(fix, name, change) for fix, name, change in rows if change]


def unchecked(db: Database, repo: str) -> set[tuple[int, str]]:
    """List the fixes and branches that have no answer yet."""
    has_one = sa.exists().where(LedgerCell.fix_id == Fix.id, LedgerCell.target == LedgerBranch.name)
    query = sa.select(Fix.id, LedgerBranch.name).join(LedgerBranch, LedgerBranch.repo == Fix.repo)
    is_tracked = sa.cast(Fix.change, sa.Text) != "{}"
    with db.read() as session:
        return {
            (fix, name)
            for fix, name in session.execute(query.where(Fix.repo == repo, is_tracked, ~has_one))
        }


def add_fix(
    db: Database, repo: str, identity: str, change: dict[str, Any], at: datetime, **about: str
) -> int:
    """Store a fix that nobody has asked for. `at` is its place among the recently changed."""
    values = {name: redact(text) for name, text in about.items()}
    insert = db.insert(Fix).values(
        repo=repo, identity=identity, change=change, updated_at=at, **values
    )
    upsert = insert.on_conflict_do_update(
        index_elements=[Fix.repo, Fix.identity], set_={"change": change}
    )
    with db.write() as session:
        return session.scalars(upsert.returning(Fix.id)).one()


def cells(db: Database, *conditions: sa.ColumnElement[bool]) -> Sequence[LedgerCell]:
    with db.read() as session:
        return session.scalars(sa.select(LedgerCell).where(*conditions)).all()


def save(db: Database, new: Sequence[LedgerCell], *, is_news: bool) -> None:
    """Store answers. With `is_news`, their fixes move to the top of the matrix."""
    with db.write() as session:
        keys = [(cell.fix_id, cell.target) for cell in new]
        outdated = sa.delete(LedgerCell).where(LedgerCell.fix_id.in_({fix for fix, _ in keys}))
        session.execute(outdated.where(sa.tuple_(LedgerCell.fix_id, LedgerCell.target).in_(keys)))
        session.add_all(new)
        if is_news:
            changed = Fix.id.in_({cell.fix_id for cell in new})
            session.execute(sa.update(Fix).where(changed).values(updated_at=now()))


def forget(db: Database, fix: int, targets: Collection[str]) -> None:
    """Drop answers that can't be renewed, so that they read as not checked."""
    with db.write() as session:
        stale = LedgerCell.fix_id == fix, LedgerCell.target.in_(targets)
        session.execute(sa.delete(LedgerCell).where(*stale))
