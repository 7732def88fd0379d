"""Runs of validations, and which PRs wait for them."""

import secrets
from collections.abc import Collection, Sequence
from typing import Any

import sqlalchemy as sa

from bot.store.database import Database
from bot.store.tables import Grant, Interest, PullRow, Run, RunState, now

ACTIVE = (RunState.QUEUED, RunState.RUNNING, RunState.CANCELLING)
_DROPPED = (RunState.CANCELLING, RunState.CANCELLED)
_CARRIED_TO_A_RETRY = (
    "repo",
    "key",
    "name",
    "runner",
    "definition",
    "validation",
    "tests",
    "tree",
    "base_commit",
    "head",
    "number",
)


def on_trees(db: Database, repo: str, trees: Collection[str]) -> Sequence[Run]:
    """Oldest first, without those that were cancelled."""
    query = sa.select(Run).where(Run.repo == repo, Run.tree.in_(trees), Run.state.not_in(_DROPPED))
    with db.read() as session:
        return session.scalars(query.order_by(Run.id)).all()


def claimed_by(db: Database, repo: str, number: int) -> Sequence[Run]:
    """All that a PR has ever had a claim on."""
    keys = sa.select(Interest.key).filter_by(repo=repo, number=number)
    with db.read() as session:
        return session.scalars(sa.select(Run).where(Run.key.in_(keys))).all()


def active(db: Database, *conditions: sa.ColumnElement[bool]) -> Sequence[Run]:
    """Those that a merge queue waits for come first."""
    in_a_queue = sa.exists().where(
        Interest.key == Run.key,
        Interest.current,
        PullRow.repo == Interest.repo,
        PullRow.number == Interest.number,
        PullRow.queued_at.is_not(None),
    )
    query = sa.select(Run).where(Run.state.in_(ACTIVE), *conditions)
    with db.read() as session:
        return session.scalars(query.order_by(in_a_queue.desc(), Run.id)).all()


def claim(
    db: Database,
    repo: str,
    number: int,
    interests: Sequence[Interest] = (),
    new: Sequence[Run] = (),
    spent: Collection[int] = (),
) -> bool:
    """Replace a PR's claims and queue its new runs. Return whether runs need tending."""
    with db.write() as session:
        mine = sa.update(Interest).filter_by(repo=repo, number=number, current=True)
        before = set(session.scalars(mine.values(current=False).returning(Interest.key)))
        for interest in interests:
            session.merge(interest)
        for run in new:
            run.token = _token()
            session.add(run)
        if spent:
            session.execute(sa.update(Grant).where(Grant.id.in_(spent)).values(spent=True))
    return bool(new or before - {interest.key for interest in interests if interest.current})


def cancel_unclaimed(db: Database, repo: str) -> None:
    unclaimed = ~sa.exists().where(Interest.key == Run.key, Interest.current)
    with db.write() as session:
        session.execute(
            sa.update(Run)
            .where(Run.repo == repo, Run.state.in_([RunState.QUEUED, RunState.RUNNING]), unclaimed)
            .values(state=RunState.CANCELLING)
        )


def advance(db: Database, run: Run, **values: Any) -> bool:
    """Change a run, unless another worker has changed its state since it was read."""
    with db.write() as session:
        return session.scalar(_unchanged(run).values(values)) is not None


def end(db: Database, run: Run, state: RunState, *, retry: bool = False, **values: Any) -> None:
    with db.write() as session:
        ended = session.scalar(_unchanged(run).values(state=state, finished_at=now(), **values))
        if ended and retry:
            fields = {name: getattr(run, name) for name in _CARRIED_TO_A_RETRY}
            session.add(Run(token=_token(), attempt=run.attempt + 1, **fields))


def claimants(db: Database, repo: str, key: str | None = None) -> set[int]:
    query = sa.select(Interest.number).filter_by(repo=repo, current=True)
    with db.read() as session:
        return set(session.scalars(query.filter_by(key=key) if key else query))


def _unchanged(run: Run) -> sa.sql.dml.ReturningUpdate[int]:
    return sa.update(Run).where(Run.id == run.id, Run.state == run.state).returning(Run.id)


def _token() -> str:
    return secrets.token_hex(12)
