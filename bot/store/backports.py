"""Fixes, their backports, and each PR's history."""

from collections.abc import Sequence
from typing import Any

import sqlalchemy as sa

from bot.redact import redact
from bot.store.database import Database
from bot.store.tables import Backport, BackportState, Event, Fix, now


def remember_fix(db: Database, repo: str, identity: str, label: str, title: str, url: str) -> int:
    """Store a fix unless its identity is known already, and return its id."""
    insert = db.insert(Fix).values(
        repo=repo, identity=identity, label=label, title=redact(title), url=url
    )
    # The ledger names a fix by its commit message, and a request knows its PR.
    is_asked_for = sa.exists().where(Backport.fix_id == sa.literal_column("fixes.id"))
    is_named = is_asked_for if "#" in label else sa.true()
    known = {
        name: sa.case((is_named, getattr(Fix, name)), else_=insert.excluded[name])
        for name in ("label", "title", "url")
    }
    upsert = insert.on_conflict_do_update(
        index_elements=[Fix.repo, Fix.identity], set_={"updated_at": now(), **known}
    )
    with db.write() as session:
        return session.scalars(upsert.returning(Fix.id)).one()


def fix_of(db: Database, backport: Backport) -> Fix:
    with db.read() as session:
        return session.get_one(Fix, backport.fix_id)


def where(db: Database, *conditions: sa.ColumnElement[bool]) -> Sequence[Backport]:
    """List the backports that meet these conditions, newest first."""
    with db.read() as session:
        query = sa.select(Backport).where(*conditions).order_by(Backport.id.desc())
        return session.scalars(query).all()


def source_has(text: str) -> sa.ColumnElement[bool]:
    """Make a rough filter on a source's JSON, as the two databases share no operator for that."""
    return sa.cast(Backport.source, sa.Text).contains(text, autoescape=True)


def any_in(db: Database, repo: str, states: Sequence[BackportState]) -> bool:
    """Say whether a repository has a backport in one of these states."""
    query = sa.select(Backport.id).where(Backport.repo == repo, Backport.state.in_(states))
    with db.read() as session:
        return session.scalar(query.limit(1)) is not None


def of_pull(db: Database, repo: str, number: int, branch: str | None) -> Backport | None:
    """Find the backport that a PR carries.

    A PR's webhook may come before its number is stored, and `branch` finds it then.
    """
    rows = where(db, Backport.repo == repo, Backport.number == number)
    if not rows and branch:
        unnumbered = Backport.number.is_(None), Backport.state == BackportState.OPENING
        rows = where(db, Backport.repo == repo, Backport.branch == branch, *unnumbered)
    return rows[0] if rows else None


def record(db: Database, backport: Backport) -> Backport:
    """Store an attempt, in place of an earlier one that led to no PR."""
    with db.write() as session:
        session.execute(
            sa.delete(Backport).where(
                Backport.fix_id == backport.fix_id,
                Backport.target == backport.target,
                Backport.number.is_(None),
            )
        )
        session.add(backport)
    return backport


def record_once(db: Database, backport: Backport) -> Backport:
    """Store a backport that has a PR, unless another lane has just stored that PR's."""
    known = sa.select(Backport).filter_by(repo=backport.repo, number=backport.number)
    with db.write() as session:
        # Writing to the fix makes the other lane wait here.
        session.execute(sa.update(Fix).where(Fix.id == backport.fix_id).values(updated_at=now()))
        if session.scalar(known) is None:
            session.add(backport)
        return session.scalars(known).one()


def update(
    db: Database, backport: Backport, *only_if: sa.ColumnElement[bool], **values: Any
) -> None:
    """Change a backport if it meets the conditions, and mark its fix as changed."""
    with db.write() as session:
        session.execute(
            sa.update(Backport).where(Backport.id == backport.id, *only_if).values(values)
        )
        session.execute(sa.update(Fix).where(Fix.id == backport.fix_id).values(updated_at=now()))


def note(db: Database, repo: str, number: int, text: str, actor: str | None = None) -> None:
    """Add a line to a PR's history, unless it is there already."""
    line = {"repo": repo, "number": number, "text": redact(text), "actor": actor}
    with db.write() as session:
        if not session.scalar(sa.select(Event.id).filter_by(**line).limit(1)):
            session.add(Event(**line))
