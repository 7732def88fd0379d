"""What waits for whom: open PRs by what they need, the merge queues, the runs, and alarms."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime

import sqlalchemy as sa
from sqlalchemy.orm import Session

from bot.gate.decision import Need
from bot.redact import redact
from bot.service.dashboard.common import PULL_OF_BACKPORT, in_repo, in_version_order
from bot.service.dashboard.states import APPROVALS, BLOCKS, CONFLICTS, FAILURES
from bot.store import pulls, runs
from bot.store.tables import Backport, BackportState, Fix, PullRow, Run, RunState

_RUNS = (Need.VALIDATION, Need.RUNNER)
_UNGATED = "The gate has not looked at it, or does not cover its branch"


@dataclass(frozen=True)
class OpenPull:
    repo: str
    number: int
    title: str
    url: str
    branch: str
    person: str | None
    """Who asked for the backport, or wrote the PR."""
    sweep: str | None
    headline: str
    waits_for: list[str]
    approvers: list[str]
    asked_at: datetime | None


@dataclass(frozen=True)
class Queue:
    repo: str
    branch: str
    pulls: list[OpenPull]


@dataclass(frozen=True)
class ActiveRun:
    id: int
    repo: str
    number: int
    name: str
    runner: str
    side: str
    state: str
    attempt: int
    created_at: datetime


@dataclass(frozen=True)
class Alarm:
    repo: str
    number: int
    branch: str
    text: str
    at: datetime


@dataclass(frozen=True)
class Waiting:
    alarms: list[Alarm]
    conflict: list[OpenPull]
    approval: list[OpenPull]
    gpu: list[OpenPull]
    other: list[OpenPull]
    queues: list[Queue]
    runs: list[ActiveRun]


def waiting(session: Session, repo: str) -> Waiting:
    groups: dict[str, list[OpenPull]] = {"conflict": [], "approval": [], "gpu": [], "other": []}
    queued: dict[tuple[str, str], list[tuple[PullRow, OpenPull]]] = defaultdict(list)
    for row, pull in sorted(_open_pulls(session, repo), key=lambda p: (p[1].repo, p[1].number)):
        is_queued = bool(row and row.queued_at)
        for group in _groups(pull.waits_for, is_queued):
            groups[group].append(pull)
        if row and is_queued:
            queued[row.repo, row.base].append((row, pull))
    branches = in_version_order({branch for _, branch in queued})
    queues = [
        Queue(*key, [pull for _, pull in sorted(queued[key], key=lambda p: pulls.rank(p[0]))])
        for key in sorted(queued, key=lambda key: (key[0], branches.index(key[1])))
    ]
    return Waiting(alarms(session, repo), **groups, queues=queues, runs=_active_runs(session, repo))


def alarms(session: Session, repo: str) -> list[Alarm]:
    rows = session.scalars(sa.select(PullRow).where(PullRow.alarm > ""))
    # With the repository in the query, SQLite passes over the alarms' index and reads every PR.
    found = (
        Alarm(r.repo, r.number, r.base, r.alarm, r.looked_at) for r in rows if repo in ("", r.repo)
    )
    return sorted(found, key=lambda alarm: alarm.at, reverse=True)


def _groups(waits_for: Sequence[str], is_queued: bool) -> list[str]:
    """Nobody is asked to review a PR that has to change first."""
    needs = set(waits_for)
    if needs.intersection(CONFLICTS):
        return ["conflict"]
    if needs.intersection([*FAILURES, *BLOCKS]) - {Need.RUNNER}:
        return ["other"]
    holds = {
        "approval": needs.intersection(APPROVALS),
        "gpu": needs.intersection(_RUNS) and Need.TRUST not in needs,
        "other": Need.CHECK in needs or not (needs or is_queued),
    }
    return [group for group, held in holds.items() if held]


def _open_pulls(session: Session, repo: str) -> Iterator[tuple[PullRow | None, OpenPull]]:
    asked = Backport.requester, Backport.sweep, Backport.created_at
    gated = sa.select(PullRow, *asked).outerjoin(Backport, PULL_OF_BACKPORT)
    for row, requester, sweep, asked_at in session.execute(
        gated.where(PullRow.open == sa.true(), in_repo(PullRow.repo, repo))
    ):
        yield (
            row,
            OpenPull(
                *(row.repo, row.number, redact(row.title), row.url, row.base),
                *(requester if asked_at else row.author, sweep, redact(row.headline)),
                *(row.waits_for, row.approvers, asked_at),
            ),
        )
    ungated = (
        sa.select(Backport.repo, Backport.number, Fix.title, Backport.url, Backport.target)
        .add_columns(*asked, Backport.readied)
        .join(Fix)
        .outerjoin(PullRow, PULL_OF_BACKPORT)
        .where(Backport.state == BackportState.OPEN, PullRow.open.is_not(True))
    )
    for r in session.execute(ungated.where(in_repo(Backport.repo, repo))):
        needs: list[str] = [] if r.readied else [Need.RESOLUTION]
        named = r.repo, r.number, r.title, r.url, r.target
        yield None, OpenPull(*named, r.requester, r.sweep, _UNGATED, needs, [], r.created_at)


def _active_runs(session: Session, repo: str) -> list[ActiveRun]:
    query = sa.select(Run).where(Run.state.in_(runs.ACTIVE), in_repo(Run.repo, repo))
    query = query.order_by(Run.state == RunState.QUEUED, Run.id)
    return [
        ActiveRun(
            *(run.id, run.repo, run.number, run.name, run.runner),
            *("after" if run.head else "before", run.state, run.attempt + 1, run.created_at),
        )
        for run in session.scalars(query)
    ]
