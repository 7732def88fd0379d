"""Commands, and what they granted."""

from collections.abc import Collection, Sequence
from datetime import datetime
from typing import Any

import sqlalchemy as sa

from bot.store.database import Database
from bot.store.tables import CommandRow, CommandState, Grant, Timer, now


def remember(db: Database, key: str, **fields: Any) -> CommandRow:
    """Store a command, or return it as it was stored before."""
    with db.write() as session:
        session.execute(db.insert(CommandRow).values(key=key, **fields).on_conflict_do_nothing())
        return session.get_one(CommandRow, key)


def get(db: Database, key: str) -> CommandRow | None:
    with db.read() as session:
        return session.get(CommandRow, key)


def update(db: Database, command: CommandRow, **values: Any) -> None:
    """Set some columns of a stored command."""
    with db.write() as session:
        session.execute(sa.update(CommandRow).where(CommandRow.key == command.key).values(values))


def of_issue(db: Database, repo: str, number: int) -> Sequence[CommandRow]:
    """List the commands on an issue or a PR, in the order in which they were written."""
    query = sa.select(CommandRow).filter_by(repo=repo, number=number)
    with db.read() as session:
        return sorted(session.scalars(query), key=order)


def order(command: CommandRow) -> tuple[float, int]:
    """Give a command's place in GitHub's order: by the second, then by the comment's id."""
    return command.at.timestamp(), command.comment_id or 0


def numbers_with(db: Database, repo: str, state: CommandState) -> Sequence[int]:
    """List the issues and PRs that have a command in this state."""
    query = sa.select(CommandRow.number).filter_by(repo=repo, state=state)
    with db.read() as session:
        return session.scalars(query.distinct()).all()


def grant(db: Database, **fields: Any) -> None:
    """Store what a command asked of the gate, unless it is stored already."""
    with db.write() as session:
        session.execute(db.insert(Grant).values(fields).on_conflict_do_nothing())


def withdraw(db: Database, command: CommandRow) -> None:
    """Take back a command and what it granted. It runs anew if it is written again."""
    with db.write() as session:
        session.execute(sa.delete(Grant).filter_by(key=command.key))
        session.execute(
            sa.update(CommandRow).filter_by(key=command.key).values(state=CommandState.WITHDRAWN)
        )


def grants(db: Database, repo: str, numbers: Collection[int]) -> Sequence[Grant]:
    """List what people have asked of these PRs' gates, oldest first."""
    query = sa.select(Grant).where(Grant.repo == repo, Grant.number.in_(numbers))
    with db.read() as session:
        return session.scalars(query.order_by(Grant.at, Grant.id)).all()


def listening_since(db: Database, repo: str, default: datetime | None = None) -> datetime:
    """Return when pickgate began to read a repository's comments. The first call settles that."""
    name = f"listening {repo}"
    with db.read() as session:
        if timer := session.get(Timer, name):
            return timer.at
    # GitHub's times are whole seconds.
    first = db.insert(Timer).values(name=name, at=(default or now()).replace(microsecond=0))
    with db.write() as session:
        session.execute(first.on_conflict_do_nothing())
        return session.get_one(Timer, name).at
