"""The periodic look, which finds whatever a lost webhook would have told."""

from collections.abc import Iterator
from datetime import datetime, timedelta
from itertools import takewhile
from typing import Literal

from bot.flows.backporting import carries, unmerged
from bot.flows.backporting.adopting import adopt
from bot.flows.context import Context
from bot.flows.intake import asides, missed
from bot.flows.intake.cherry_pick import label_target
from bot.flows.intake.standing import ResumeRequests
from bot.flows.jobs import Job, LaneName, Next, store_now
from bot.flows.landing import signals
from bot.flows.landing.carrying import UpdateCarries
from bot.flows.landing.pulls import CheckPull
from bot.flows.landing.queue import AdvanceQueue
from bot.flows.landing.runs import UpdateRuns
from bot.flows.ledger.updating import UpdateLedger
from bot.flows.sweeps import reverts, schedules
from bot.gate.decision import Need
from bot.policy import PolicyError
from bot.store import backports, commands, pulls, queues, runs, workers
from bot.store.tables import UNFINISHED, Backport, CommandState, PullState, now

# GitHub's clock is not ours, and its lists lag.
OVERLAP = timedelta(minutes=2)
# A tool that lands a PR itself may close it before its commit is on the branch.
_LATE_LANDING = timedelta(hours=1)
# What can come about without any change to the PR itself.
_UNANNOUNCED = {Need.CHECK, Need.PASSING_CHECK, Need.GITHUB, Need.COMMAND, Need.KEPT_COMMITS}


class ReconcileRepository(Job):
    """Find what missed webhooks would have told, and keep the mirror warm."""

    lane = LaneName.BACKGROUND
    kind: Literal["survey"] = "survey"

    def run(self, ctx: Context) -> list[Next]:
        return _reconcile(ctx)


def _reconcile(ctx: Context) -> list[Next]:
    timer, started = workers.look_timer(ctx.repo), now()
    # What was said before pickgate came is not addressed to it.
    last = workers.last_time(ctx.db, timer)
    since = last - OVERLAP if last else started
    commands.listening_since(ctx.db, ctx.repo, since)
    branches = ctx.fetch_branches()
    following = [
        *missed.jobs_for(ctx, ctx.api.recent_comments(since)),
        *asides.jobs_for(ctx, since),
        *_pulls(ctx, since),
        *signals.outdated(ctx, branches),
        *(AdvanceQueue(repo=ctx.repo, branch=b) for b in queues.busy_branches(ctx.db, ctx.repo)),
        *(ResumeRequests(repo=ctx.repo, number=number) for number in _awaiting_a_landing(ctx)),
        UpdateRuns(repo=ctx.repo),
        *schedules.start_due(ctx),
        *reverts.due(ctx),
        *unmerged.due(ctx),
        *([UpdateCarries(repo=ctx.repo)] if carries.under_way(branches) else []),
        UpdateLedger(repo=ctx.repo),
    ]
    # Stored before the time moves on, or a crash in between would skip these for good.
    store_now(ctx.db, following)
    workers.set_time(ctx.db, timer, started)
    return []


def _awaiting_a_landing(ctx: Context) -> Iterator[int]:
    yield from commands.numbers_with(ctx.db, ctx.repo, CommandState.WAITING)
    if parked := set(commands.numbers_with(ctx.db, ctx.repo, CommandState.PARKED)):
        since = now() - _LATE_LANDING
        recent = takewhile(lambda pull: pull.updated_at >= since, ctx.api.pulls(state="all"))
        yield from (pull.number for pull in recent if pull.number in parked)


def _pulls(ctx: Context, since: datetime) -> Iterator[Next]:
    rows = {row.number: row for row in pulls.open_ones(ctx.db, ctx.repo)}
    unfinished = Backport.state.in_(UNFINISHED)
    made = {row.number for row in backports.where(ctx.db, Backport.repo == ctx.repo, unfinished)}
    still_open = {pull.number: pull for pull in ctx.api.pulls()}
    numbers = {number for number in {*rows, *made} if number and number not in still_open}
    numbers |= runs.claimants(ctx.db, ctx.repo)
    numbers |= {number for number, row in rows.items() if row.state == PullState.MERGING}
    numbers |= {n for n, row in rows.items() if _UNANNOUNCED & set(row.waits_for)}
    for number, pull in still_open.items():
        row = rows.get(number)
        if number not in made and adopt(ctx, pull):
            numbers.add(number)
        is_new = row.head != pull.head_sha if row else _is_gated(ctx, pull.base_ref)
        if is_new or pull.updated_at >= since:
            numbers.add(number)
    yield from (CheckPull(repo=ctx.repo, number=number) for number in sorted(numbers))
    for pull in takewhile(lambda pull: pull.updated_at >= since, ctx.api.pulls(state="all")):
        if any(label_target(ctx, label) for label in pull.labels):
            yield ResumeRequests(repo=ctx.repo, number=pull.number)


def _is_gated(ctx: Context, branch: str) -> bool:
    try:
        return ctx.policy.gate.covers(branch)
    except PolicyError:
        return False
