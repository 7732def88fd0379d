"""Puts the service together, starts it and stops it."""

import logging
import shutil
from contextlib import ExitStack, suppress
from functools import partial
from typing import Self

import sqlalchemy as sa

from bot.flows.context import Bot
from bot.github import App
from bot.limits import GIB, MIB
from bot.service.attempts import attempt
from bot.service.background import BackgroundWork
from bot.service.listening import listen, serving
from bot.service.metrics import Metrics
from bot.service.queues import Queues
from bot.service.settings import Settings
from bot.service.slots import WorkerSlot
from bot.service.webhook import create_app
from bot.store import jobs as stored
from bot.store import runs, workers
from bot.store.database import Database

log = logging.getLogger(__name__)

# Within the 10 s that container runtimes allow. A job that is cut off runs again at the next start.
_PATIENCE_AT_STOP = 6.0
_LEAST_FREE_BYTES = MIB


class Service:
    """Runs a worker, and with `http` the web side, within a `with` block. Make one at a time."""

    def __init__(self, settings: Settings, *, http: bool = True) -> None:
        settings.check_can_serve()
        self.settings = settings
        self.url = ""
        self.drained = True
        """Whether every job had finished when the service stopped."""
        self._http = http

    def __enter__(self) -> Self:
        with ExitStack() as stack:
            self._start(stack)
            self._stack = stack.pop_all()
        return self

    def __exit__(self, *_: object) -> None:
        self._stack.close()

    def problems(self) -> list[str]:
        """List why the service is not healthy. Anyone may read this, so it gives no details."""
        found = [
            f"the {loop.name} is stuck"
            for loop in self._vital_loops
            if loop.stuck_for() > self.settings.takeover_seconds
        ]
        with suppress(OSError):
            if shutil.disk_usage(self.settings.data_dir).free < _LEAST_FREE_BYTES:
                found.append("the disk is full")
        try:
            with self.db.read() as session:
                session.execute(sa.text("SELECT 1 FROM jobs LIMIT 1"))
        except sa.exc.SQLAlchemyError:
            found.append("the database does not answer")
        return found

    def is_busy(self, *, with_runs: bool) -> bool:
        """Say whether any work is under way."""
        # In the order in which work passes on: from a run, by way of a loop, to a job.
        return bool(
            (with_runs and runs.active(self.db))
            or any(loop.stuck_for() for loop in self._vital_loops)
            or stored.count_unfinished(self.db)
        )

    def _start(self, stack: ExitStack) -> None:
        settings = self.settings
        listener = stack.enter_context(listen(settings)) if self._http else None
        slot = WorkerSlot(settings.data_dir)
        stack.callback(slot.release)
        self.db = Database(settings.database)
        stack.callback(self.db.close)
        self.db.migrate()
        key = settings.secret("private_key")
        github = App(settings.api_url, settings.app_id or 0, key, settings.write_interval)
        stack.enter_context(github)
        bot = Bot(
            self.db,
            github,
            settings.data_dir,
            settings.policy_dir,
            slot.node,
            settings.serves,
            dashboard_url=settings.dashboard_address,
            cache_bytes=int(settings.cache_gib * GIB),
            signing_key=settings.signer,
        )
        metrics = Metrics(self.db)
        queues = Queues(self.db, slot.worker, settings, partial(attempt, bot, metrics=metrics))
        stack.callback(queues.close)
        background = BackgroundWork(bot, settings, slot.worker, queues)
        with self.db.explaining():
            background.start_a_look()
            # A worker that held a job before its first beat would be taken for dead.
            workers.beat(self.db, slot.worker, slot.node)
            queues.start(background.schedules)
        self._vital_loops = (queues.dispatcher, *background.vital_loops)
        for loop in background.loops:
            loop.start()
            stack.callback(loop.stop, 0.2)
        stack.callback(self._drain, queues)
        if listener:
            app = create_app(settings, self.db, metrics, self.problems, queues.dispatcher.wake)
            self.url = stack.enter_context(serving(app, listener))
        log.info("worker %s started%s", slot.worker, f" at {self.url}" if self.url else "")

    def _drain(self, queues: Queues) -> None:
        self.drained = queues.drain(_PATIENCE_AT_STOP)
