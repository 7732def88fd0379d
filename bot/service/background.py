"""What every worker does besides jobs: heartbeats, takeovers, following runs, and tidying up."""

import logging
import time
from collections.abc import Sequence
from datetime import timedelta

from bot.flows import jobs
from bot.flows.context import Bot, Context
from bot.flows.landing import runs
from bot.flows.reconciling.app import FindRepositories
from bot.model import PickgateError
from bot.service import memory
from bot.service.loop import Loop
from bot.service.queues import Queues
from bot.service.schedules import Schedule, cron_for
from bot.service.settings import Settings
from bot.store import jobs as stored
from bot.store import pruning, repositories, workers
from bot.store.tables import Worker, now

log = logging.getLogger(__name__)

_HOURLY = "0 17 * * * *"
_BETWEEN_PACKINGS = timedelta(hours=6)
_WATCH_SECONDS = 0.2
_BEATS_BEFORE_TAKEOVER = 6


class BackgroundWork:
    """The loops that each worker runs for itself, and the schedules that the workers share."""

    def __init__(self, bot: Bot, settings: Settings, worker: str, queues: Queues) -> None:
        self._bot = bot
        self._settings = settings
        self._worker = worker
        self._queues = queues
        self._beating_since = self._last_beat = time.monotonic()
        beat = settings.takeover_seconds / _BEATS_BEFORE_TAKEOVER
        self.vital_loops = (
            Loop("heartbeat", self._beat, beat),
            Loop("lookout", self._take_over_from_the_dead, beat),
            Loop("watcher", self._watch_runs, _WATCH_SECONDS),
        )
        self.loops = (
            *self.vital_loops,
            Loop("mirror keeper", self._keep_mirrors, max(settings.look_interval, 30)),
        )
        self.schedules = (
            Schedule("look", cron_for(settings.look_interval, now()), self.start_a_look),
            Schedule("prune", _HOURLY, self._prune),
        )

    def start_a_look(self) -> None:
        """Have one worker look for whatever lost webhooks would have told."""
        self._add([FindRepositories()])

    def _beat(self) -> None:
        workers.beat(self._bot.db, self._worker, self._bot.node)
        if time.monotonic() - self._last_beat > self._settings.takeover_seconds / 2:
            self._beating_since = time.monotonic()
        self._last_beat = time.monotonic()

    def _take_over_from_the_dead(self) -> None:
        """Take over the lanes and the local runs of workers that have stopped beating."""
        db, patience = self._bot.db, self._settings.takeover_seconds
        memory.give_back()
        self._queues.free_stuck_lanes()

        def alive() -> Sequence[Worker]:
            # After an outage of the database, all workers look dead until they have beaten again.
            steady = self._last_beat - self._beating_since >= patience / 2
            recent = time.monotonic() - self._last_beat < patience / 2
            return workers.alive(db, patience if steady and recent else None)

        self._queues.take_over(lambda: [worker.id for worker in alive()])
        self._add(runs.abandon(self._bot, {self._bot.node, *(worker.node for worker in alive())}))

    def _watch_runs(self) -> None:
        if workers.has_runs(self._bot.db, self._bot.node):
            self._add(runs.follow_local(self._bot))

    def _prune(self) -> None:
        before = now() - timedelta(days=self._settings.keep_days)
        pruning.prune(self._bot.db, before)
        # A finished workflow holds nothing of use, and there are many.
        self._queues.prune(max(before, now() - timedelta(hours=1)))

    def _keep_mirrors(self) -> None:
        """Fetch and pack this host's mirrors, since a job warms only its own host's."""
        bot = self._bot
        served = {row.key for row in repositories.everything(bot.db) if bot.serves(row.name)}
        for repo in served.intersection(workers.recently_looked_at(bot.db)):
            try:
                with Context(bot, repo) as ctx:
                    ctx.fetch_branches()
                    timer = f"maintain {bot.node} {repo}"
                    packed = workers.last_time(bot.db, timer)
                    if packed is None or now() - packed > _BETWEEN_PACKINGS:
                        workers.set_time(bot.db, timer, now())
                        ctx.mirror.maintain()
            except (PickgateError, OSError) as error:
                log.warning("the mirror of %s was not kept up: %s", repo, error)

    def _add(self, following: list[jobs.Next]) -> None:
        if following:
            stored.add(self._bot.db, [jobs.storable(item) for item in following])
            self._queues.dispatcher.wake()
