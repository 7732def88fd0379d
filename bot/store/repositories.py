"""Ties each repository's unchanging key to GitHub's id for it, and to the name that it has now."""

from collections.abc import Sequence

import sqlalchemy as sa
from sqlalchemy.orm import Session

from bot.model import Digest
from bot.store.database import Database
from bot.store.tables import PolicySource, Repository


def get(db: Database, key: str) -> Repository | None:
    with db.read() as session:
        return session.get(Repository, key)


def with_id(db: Database, github_id: int) -> Repository | None:
    with db.read() as session:
        return session.scalar(sa.select(Repository).filter_by(github_id=github_id))


def everything(db: Database) -> Sequence[Repository]:
    with db.read() as session:
        return session.scalars(sa.select(Repository)).all()


def named(session: Session, name: str) -> Repository | None:
    """Find the repository that has this name in any letter case, or else one that had it."""
    wanted = name.lower()
    query = sa.select(Repository).where(sa.func.lower(Repository.name) == wanted)
    if found := session.scalar(query.order_by(Repository.github_id.is_(None))):
        return found
    earlier = (row for row in renamed(session) if wanted in map(str.lower, row.former_names))
    return next(earlier, None)


def renamed(session: Session) -> Sequence[Repository]:
    """List the repositories whose key or stored links may show another name than today's."""
    has_moved = sa.cast(Repository.former_names, sa.Text) != "[]"
    query = sa.select(Repository).where(has_moved | (Repository.name != Repository.key))
    return session.scalars(query).all()


def free_former_names(db: Database, row: Repository) -> list[str]:
    """List the earlier names, newest first, that no other repository has taken since."""
    if not row.former_names:
        return []
    with db.read() as session:
        taken = set(session.scalars(sa.select(sa.func.lower(Repository.name))))
    return [name for name in reversed(row.former_names) if name.lower() not in taken]


def give_id(db: Database, key: str, github_id: int) -> None:
    """Say which repository a row of the first release is about, unless another row has that id."""
    is_taken = sa.select(Repository.key).filter_by(github_id=github_id).correlate(None).exists()
    update = sa.update(Repository).filter_by(key=key, github_id=None).where(~is_taken)
    with db.write() as session:
        session.execute(update.values(github_id=github_id))


def note_name(db: Database, github_id: int, name: str) -> Repository:
    """Store the name that GitHub gives for an id. A repository that is new gets a key."""
    with db.write() as session:
        is_key = sa.select(Repository.key).where(sa.func.lower(Repository.key) == name.lower())
        key = _qualified(name, github_id) if session.scalar(is_key) else name
        new = db.insert(Repository).values(key=key, github_id=github_id, name=name)
        session.execute(new.on_conflict_do_nothing())
        row = session.scalars(sa.select(Repository).filter_by(github_id=github_id)).one()
        namesakes = sa.select(Repository).where(sa.func.lower(Repository.name) == name.lower())
        for other in session.scalars(namesakes.where(Repository.key != row.key)).all():
            _rename(other, _qualified(other.name, other.github_id))
        _rename(row, name)
    return row


def has_lost_its_name(row: Repository) -> bool:
    """Say whether another repository has taken its name, and its own new one is not known."""
    return "~" in row.name


def note_policy(db: Database, key: str, source: PolicySource, digest: Digest, word: str) -> None:
    update = sa.update(Repository).filter_by(key=key)
    with db.write() as session:
        session.execute(update.values(policy_source=source, policy_digest=digest, word=word))


def _qualified(name: str, github_id: int | None) -> str:
    """Make a text that no repository on GitHub can have as its name."""
    return f"{name}~{github_id or 'earlier'}"


def _rename(row: Repository, name: str) -> None:
    last = [] if has_lost_its_name(row) else [row.name]
    row.former_names = [old for old in (*row.former_names, *last) if old != name]
    row.name = name
