"""The periodic look, which finds whatever a lost webhook would have told."""

import logging
from collections.abc import Iterable, Iterator
from datetime import datetime, timedelta
from itertools import takewhile

from bot.flows import signals
from bot.flows.context import Bot, Context
from bot.flows.events import storable_lines
from bot.flows.jobs import Intake, Land, Next, Revisit, Survey, TendRuns, storable
from bot.flows.sweeps import reverts, schedules
from bot.gate.decision import Need
from bot.github import App, Comment, GitHubError
from bot.policy import PolicyError
from bot.store import backports, commands, jobs, pulls, runs, workers
from bot.store.tables import UNFINISHED, Backport, CommandState, now

log = logging.getLogger(__name__)

# GitHub's clock is not ours, and its lists lag.
_OVERLAP = timedelta(minutes=2)
# A tool that lands a PR itself may close it before its commit is on the branch.
_LATE_LANDING = timedelta(hours=1)
_DELIVERIES = "deliveries"
# The service's own refusals of a body, which it would refuse again.
_HOPELESS = (400, 413)
# What can come about without any change to the PR itself.
_UNANNOUNCED = {Need.CHECK, Need.PASSING_CHECK, Need.GITHUB}


def discover(bot: Bot) -> list[Next]:
    app = bot.github
    if not isinstance(app, App):
        return []
    for installation in app.installations():
        if bot.serves(f"{installation.account}/") and not installation.suspended_at:
            try:
                repos = [repo for repo in app.repositories(installation.id) if not repo.archived]
            except GitHubError as error:
                log.warning("the repositories of %s are closed: %s", installation.account, error)
                continue
            # Stored at once, so that no later failure keeps them from being looked at.
            jobs.add(bot.db, [storable(Survey(repo=repo.full_name)) for repo in repos])
    started, last = now(), workers.last_time(bot.db, _DELIVERIES)
    if last:
        _redeliver(bot, app, last - _OVERLAP)
    workers.set_time(bot.db, _DELIVERIES, started)
    return []


def _redeliver(bot: Bot, app: App, since: datetime) -> None:
    recent = list(takewhile(lambda each: each.delivered_at >= since, app.deliveries()))
    # While nothing gets through, asking for each event over and over would grow without end.
    reachable = any(each.succeeded for each in recent)
    failed = {
        each.guid: each
        for each in reversed(recent)
        if not each.succeeded
        and each.status_code not in _HOPELESS
        and (reachable or not each.redelivery)
    }
    # A redelivery can be long in coming, and to ask twice would only lengthen GitHub's queue.
    requests = {guid: f"redelivery of {each.id}" for guid, each in failed.items()}
    known = jobs.known_deliveries(bot.db, [*requests, *requests.values()])
    for guid, request in requests.items():
        if guid in known or request in known:
            continue
        log.info("asking for delivery %s again", guid)
        try:
            app.redeliver(failed[guid].id)
        except GitHubError as error:
            log.warning("delivery %s can't be had again: %s", guid, error)
        jobs.accept(bot.db, [jobs.Arrival(request, failed[guid].event, "", ())])


def survey(ctx: Context) -> list[Next]:
    timer, started = workers.survey_timer(ctx.repo), now()
    # What was said before pickgate came is not addressed to it.
    last = workers.last_time(ctx.db, timer)
    since = last - _OVERLAP if last else started
    branches = ctx.fetch_branches()
    following = [
        *unread(ctx, ctx.api.recent_comments(since)),
        *_pulls(ctx, since),
        *signals.outdated(ctx, branches),
        *(Revisit(repo=ctx.repo, number=number) for number in _awaiting_a_landing(ctx)),
        TendRuns(repo=ctx.repo),
        *schedules.keep(ctx),
        *reverts.due(ctx),
    ]
    # Stored before the time moves on, or a crash in between would skip these for good.
    jobs.add(ctx.db, [storable(item) for item in following])
    workers.set_time(ctx.db, timer, started)
    return []


def unread(ctx: Context, comments: Iterable[Comment]) -> Iterator[Intake]:
    for comment in sorted(comments, key=lambda comment: comment.id):
        # Only a webhook says who edited a comment, so an edited one waits for its redelivery.
        lines = storable_lines(comment.body) if comment.created_at == comment.updated_at else ()
        if not lines or comment.author == ctx.me.login:
            continue
        if not commands.knows_comment(ctx.db, ctx.repo, comment.issue, comment.id):
            yield Intake(
                repo=ctx.repo,
                number=comment.issue,
                comment_id=comment.id,
                actor=comment.author,
                at=comment.created_at,
                lines=lines,
            )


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
    numbers |= {n for n, row in rows.items() if _UNANNOUNCED & set(row.waits_for)}
    numbers |= {n for n, row in rows.items() if row.queued_at and not row.waits_for}
    for base in {row.base for row in rows.values() if row.queued_at}:
        numbers |= {row.number for row in pulls.queue(ctx.db, ctx.repo, base)[:1]}
    for number, pull in still_open.items():
        row = rows.get(number)
        is_new = row.head != pull.head_sha if row else _is_gated(ctx, pull.base_ref)
        if is_new or pull.updated_at >= since:
            numbers.add(number)
    yield from (Land(repo=ctx.repo, number=number) for number in sorted(numbers))
    for pull in takewhile(lambda pull: pull.updated_at >= since, ctx.api.pulls(state="all")):
        if any(" " in label for label in pull.labels):
            yield Revisit(repo=ctx.repo, number=pull.number)


def _is_gated(ctx: Context, branch: str) -> bool:
    try:
        return ctx.policy.gate.covers(branch)
    except PolicyError:
        return False
