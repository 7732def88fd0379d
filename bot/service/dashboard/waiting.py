"""What waits for whom: open PRs by what they need, the merge queues, the runs, and alarms."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import asdict, dataclass
from datetime import datetime
from typing import Any

import sqlalchemy as sa
from sqlalchemy.orm import Session

from bot.gate.decision import Need
from bot.redact import redact
from bot.service.dashboard.common import (
    CELL_OF_BACKPORT,
    PULL_OF_BACKPORT,
    in_repo,
    in_version_order,
)
from bot.service.dashboard.states import (
    APPROVALS,
    AT_THE_GATE,
    BLOCKS,
    CONFLICTS,
    FAILURES,
    IS_SHOWN,
    RESULTS,
    STATE,
    State,
)
from bot.store import queues, runs
from bot.store.tables import (
    Backport,
    BackportState,
    Claim,
    Fix,
    LedgerCell,
    PullRow,
    QueueEntry,
    Run,
    RunState,
)

_RUNS = (Need.VALIDATION, Need.RUNNER)
_NO_PULL = "It conflicts, so no PR was opened. Its page has the recipe"
_UNGATED = "The gate has not looked at it, or does not cover its branch"


@dataclass(frozen=True)
class OpenPull:
    repo: str
    number: int | None
    """None for a conflict that the policy opens no PR for."""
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
    state: str
    backport: int | None


@dataclass(frozen=True)
class QueuedPull(OpenPull):
    place: int
    stage: str
    batch: list[int]
    """The PRs that it is tested together with, itself among them."""
    expected_at: datetime | None


@dataclass(frozen=True)
class Queue:
    repo: str
    branch: str
    pulls: list[QueuedPull]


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

    def pulls(self) -> list[OpenPull]:
        """List each PR once, whatever it waits for."""
        listed = [*self.conflict, *self.approval, *self.gpu, *self.other]
        listed += (pull for queue in self.queues for pull in queue.pulls)
        return list({(pull.repo, pull.number, pull.backport): pull for pull in listed}.values())


def waiting(session: Session, repo: str) -> Waiting:
    """Sort the open PRs by what they wait for, and list the queues, the runs and the alarms."""
    groups: dict[str, list[OpenPull]] = {"conflict": [], "approval": [], "gpu": [], "other": []}
    found = {(pull.repo, pull.number or 0): pull for pull in _open_pulls(session, repo)}
    claimed = sa.select(Claim.repo, Claim.number).join(Run, Run.key == Claim.key)
    active = session.execute(claimed.where(Claim.current, Run.state.in_(runs.ACTIVE)))
    being_run = {(row.repo, row.number) for row in active}
    query = sa.select(QueueEntry).where(in_repo(QueueEntry.repo, repo)).order_by(*queues.ORDER)
    entries = [entry for entry in session.scalars(query) if (entry.repo, entry.number) in found]
    in_a_queue = {(entry.repo, entry.number) for entry in entries}
    for key, pull in sorted(found.items()):
        for group in _groups(pull.waits_for, key in in_a_queue, key in being_run):
            groups[group].append(pull)
    groups["conflict"] += _conflicts_without_a_pull(session, repo)
    queued: dict[tuple[str, str], list[QueuedPull]] = defaultdict(list)
    for entry in entries:
        queue = queued[entry.repo, entry.branch]
        planned: dict[str, Any] = {
            "stage": entry.stage,
            "batch": entry.batch,
            "expected_at": entry.expected_at,
        }
        queue.append(
            QueuedPull(**asdict(found[entry.repo, entry.number]) | planned, place=len(queue) + 1)
        )
    branches = in_version_order({branch for _, branch in queued})
    ordered = sorted(queued, key=lambda key: (key[0], branches.index(key[1])))
    listed = [Queue(*key, queued[key]) for key in ordered]
    return Waiting(alarms(session, repo), **groups, queues=listed, runs=_active_runs(session, repo))


def alarms(session: Session, repo: str) -> list[Alarm]:
    rows = session.scalars(sa.select(PullRow).where(PullRow.alarm > ""))
    # With the repository in the query, SQLite passes over the alarms' index and reads every PR.
    found = (
        Alarm(r.repo, r.number, r.base, r.alarm, r.looked_at) for r in rows if repo in ("", r.repo)
    )
    return sorted(found, key=lambda alarm: alarm.at, reverse=True)


def _groups(waits_for: Sequence[str], is_queued: bool, has_a_run: bool) -> list[str]:
    """Nobody is asked to review a PR that has to change first."""
    needs = set(waits_for)
    if needs.intersection(CONFLICTS):
        return ["conflict"]
    if needs.intersection([*FAILURES, *BLOCKS]) - {Need.RUNNER}:
        return ["other"]
    unapproved = needs.intersection(APPROVALS)
    # Once its target has moved, a PR's next run waits for its approval, and not for a runner.
    is_up_to_a_runner = has_a_run or Need.RUNNER in needs or not unapproved
    holds = {
        "approval": unapproved,
        "gpu": needs.intersection(_RUNS) and Need.TRUST not in needs and is_up_to_a_runner,
        "other": needs & {*RESULTS} - {Need.VALIDATION} or not (needs or is_queued),
    }
    return [group for group, held in holds.items() if held]


def _open_pulls(session: Session, repo: str) -> Iterator[OpenPull]:
    asked = Backport.requester, Backport.sweep, Backport.created_at
    gated = sa.select(PullRow, *asked, AT_THE_GATE, Backport.id).outerjoin(
        Backport, PULL_OF_BACKPORT
    )
    for row, requester, sweep, asked_at, state, backport in session.execute(
        gated.where(PullRow.open, in_repo(PullRow.repo, repo))
    ):
        yield OpenPull(
            *(row.repo, row.number, redact(row.title), row.url, row.base),
            *(requester if asked_at else row.author, sweep, redact(row.headline)),
            *(row.waits_for, row.approvers, asked_at),
            state=state,
            backport=backport,
        )
    ungated = (
        sa.select(Backport.repo, Backport.number, Fix.title, Backport.url, Backport.target)
        .add_columns(*asked, Backport.readied, Backport.id)
        .join(Fix)
        .outerjoin(PullRow, PULL_OF_BACKPORT)
        .where(Backport.state == BackportState.OPEN, PullRow.open.is_not(True))
    )
    for r in session.execute(ungated.where(in_repo(Backport.repo, repo))):
        needs: list[str] = [] if r.readied else [Need.RESOLUTION]
        named = r.repo, r.number, r.title, r.url, r.target
        state = State.OPEN if r.readied else State.CONFLICT
        yield OpenPull(*named, r.requester, r.sweep, _UNGATED, needs, [], r.created_at, state, r.id)


def _conflicts_without_a_pull(session: Session, repo: str) -> Iterator[OpenPull]:
    """They wait until the branch has the fix, or someone skips it."""
    query = sa.select(Backport).outerjoin(PullRow, PULL_OF_BACKPORT)
    query = query.outerjoin(LedgerCell, CELL_OF_BACKPORT).where(in_repo(Backport.repo, repo))
    is_stuck = Backport.state == BackportState.REFUSED, STATE.in_([State.CONFLICT]), IS_SHOWN
    for row in session.scalars(query.where(*is_stuck).order_by(Backport.id)):
        named = row.repo, None, row.fix.title, row.fix.url, row.target, row.requester, row.sweep
        yield OpenPull(
            *named, _NO_PULL, [Need.RESOLUTION], [], row.created_at, State.CONFLICT, row.id
        )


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
