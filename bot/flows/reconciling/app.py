"""The periodic look at the App as a whole: its repositories, and its failed deliveries."""

import logging
from datetime import datetime
from itertools import takewhile
from typing import Literal

from bot.flows.context import Bot, Context
from bot.flows.jobs import Job, LaneName, Next, storable
from bot.flows.reconciling.repositories import OVERLAP, ReconcileRepository
from bot.github import App, GitHubError
from bot.store import jobs, workers
from bot.store.tables import now

log = logging.getLogger(__name__)

_DELIVERIES = "deliveries"
# The service's own refusals of a body, which it would refuse again.
_HOPELESS = (400, 413)


class FindRepositories(Job):
    """Have each of the App's repositories looked at, and ask for failed deliveries again."""

    lane = LaneName.BACKGROUND
    kind: Literal["discover"] = "discover"
    repo: str = ""

    def run(self, ctx: Context) -> list[Next]:
        return _find(ctx.bot)


def _find(bot: Bot) -> list[Next]:
    app = bot.github
    if not isinstance(app, App):
        return []
    keys = [key for key, info in bot.directory.refresh() if not info.archived]
    # Stored at once, so that no later failure keeps them from being looked at.
    # While GitHub fails, each period would otherwise add one more look to try again.
    looks = [storable(ReconcileRepository(repo=key)) for key in keys]
    jobs.add(bot.db, jobs.without_those_retried(bot.db, looks))
    started, last = now(), workers.last_time(bot.db, _DELIVERIES)
    if last:
        _redeliver(bot, app, last - OVERLAP)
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
        jobs.accept(bot.db, [jobs.ReceivedWebhook(request, failed[guid].event, "", ())])
