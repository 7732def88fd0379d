"""Runs of validations, and which PRs wait for them."""

import secrets
import statistics
from collections.abc import Collection, Sequence
from typing import Any

import sqlalchemy as sa

from bot.store.database import Database
from bot.store.tables import Claim, Grant, Priority, QueueEntry, Run, RunState, now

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
    "pull_tests",
    "tree",
    "content",
    "branch",
    "stack",
    "trusted",
    "base_commit",
    "head",
    "number",
)


def on_contents(db: Database, repo: str, contents: Collection[str]) -> Sequence[Run]:
    """Oldest first, without those that were cancelled."""
    query = sa.select(Run).where(
        Run.repo == repo, Run.content.in_(contents), Run.state.not_in(_DROPPED)
    )
    with db.read() as session:
        return session.scalars(query.order_by(Run.id)).all()


def claimed_by(db: Database, repo: str, number: int) -> Sequence[Run]:
    """All that a PR has ever had a claim on."""
    keys = sa.select(Claim.key).filter_by(repo=repo, number=number)
    with db.read() as session:
        return session.scalars(sa.select(Run).where(Run.key.in_(keys))).all()


def active(db: Database, *conditions: sa.ColumnElement[bool]) -> Sequence[Run]:
    """Return the runs that have not ended. Those that a queue waits for come first."""
    of_entry = (QueueEntry.repo == Claim.repo) & (QueueEntry.number == Claim.number)
    priority = (
        sa.select(sa.func.coalesce(sa.func.min(QueueEntry.priority), len(Priority)))
        .join(Claim, of_entry)
        .where(Claim.key == Run.key, Claim.current)
        .scalar_subquery()
    )
    query = sa.select(Run).where(Run.state.in_(ACTIVE), *conditions)
    with db.read() as session:
        return session.scalars(query.order_by(priority, Run.id)).all()


def log_of(db: Database, run: Run) -> str:
    with db.read() as session:
        return session.scalar(sa.select(Run.log).where(Run.id == run.id)) or ""


def reports_before(db: Database, run: Run, count: int) -> Sequence[dict[str, Any] | None]:
    """Return the last reports of a run's validation on its branch, from before that run."""
    query = sa.select(Run.report).filter_by(repo=run.repo, definition=run.definition)
    query = query.where(Run.branch == run.branch, Run.state == RunState.FINISHED, Run.id < run.id)
    with db.read() as session:
        return session.scalars(query.order_by(Run.id.desc()).limit(count)).all()


def usual_seconds(db: Database, repo: str, definition: str) -> float | None:
    """Return the median length of a validation's latest runs, or None before its first."""
    query = sa.select(Run.seconds).filter_by(repo=repo, definition=definition)
    query = query.where(Run.state == RunState.FINISHED).order_by(Run.id.desc()).limit(20)
    with db.read() as session:
        lengths = session.scalars(query).all()
    return statistics.median(lengths) if lengths else None


def claim(
    db: Database,
    repo: str,
    dropping: Collection[int],
    claims: Sequence[Claim] = (),
    new: Sequence[Run] = (),
    spent: Collection[int] = (),
) -> bool:
    """Drop some PRs' claims, make others, queue new runs and spend grants, all at once.

    Return whether any run now has to be started or cancelled.
    """
    theirs = sa.update(Claim).where(Claim.repo == repo, Claim.number.in_(dropping), Claim.current)
    with db.write() as session:
        before = set(session.scalars(theirs.values(current=False).returning(Claim.key)))
        for made in claims:
            session.merge(made)
        for run in new:
            run.token = _token()
            session.add(run)
        if spent:
            session.execute(sa.update(Grant).where(Grant.id.in_(spent)).values(spent=True))
    return bool(new or before - {made.key for made in claims if made.current})


def cancel_unclaimed(db: Database, repo: str) -> None:
    unclaimed = ~sa.exists().where(Claim.key == Run.key, Claim.current)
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
    values["seconds"] = round((now() - (run.started_at or now())).total_seconds())
    with db.write() as session:
        ended = session.scalar(_unchanged(run).values(state=state, finished_at=now(), **values))
        if ended and retry:
            fields = {name: getattr(run, name) for name in _CARRIED_TO_A_RETRY}
            session.add(Run(token=_token(), attempt=run.attempt + 1, **fields))


def claimants(db: Database, repo: str, key: str | None = None) -> set[int]:
    query = sa.select(Claim.number).filter_by(repo=repo, current=True)
    with db.read() as session:
        return set(session.scalars(query.filter_by(key=key) if key else query))


def _unchanged(run: Run) -> sa.sql.dml.ReturningUpdate[int]:
    return sa.update(Run).where(Run.id == run.id, Run.state == run.state).returning(Run.id)


def _token() -> str:
    return secrets.token_hex(12)
