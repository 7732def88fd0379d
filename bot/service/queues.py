"""Shares stored jobs among the workers through DBOS.

A workflow is a turn at one lane of one repository: it runs the jobs that are due there, in order.
DBOS admits one turn for each lane at a time, on whichever worker has a thread free.
"""

import logging
import time
from collections.abc import Callable, Collection, Sequence
from contextlib import AbstractContextManager, nullcontext, suppress
from datetime import datetime
from pathlib import Path
from typing import Any

from dbos import DBOS, DBOSClient, DBOSConfig, SetEnqueueOptions, WorkflowStatus
from dbos import error as dbos_errors
from filelock import FileLock

from bot.flows.jobs import LaneName
from bot.service import queue_file
from bot.service.loop import Loop
from bot.service.schedules import Schedule
from bot.service.settings import Settings
from bot.store import jobs as stored
from bot.store.database import Database, sqlite_engine
from bot.store.jobs import Lane
from bot.store.tables import JobRow

log = logging.getLogger(__name__)

_APPLICATION = "pickgate"
# DBOS strands the work of any other version. A workflow is only a lane's name, so one serves all.
_VERSION = "1"
_TURN = "turn"
# Each has threads of its own, of which a repository takes one at most, however slow it is.
_QUEUES = sorted(lane.value for lane in LaneName)
_POLL_SECONDS = 0.5
# A worker wakes its own queues. It polls them for what the others have no room for.
_QUEUE_POLL_SECONDS = 2.0
# How long DBOS may take to start a turn, or to record its end.
_MOMENT = 0.3
_PAUSE_AFTER_FAILURE = 1.0


class Queues:
    """Runs this worker's share of the jobs, each through `attempt`."""

    def __init__(
        self, db: Database, worker: str, settings: Settings, attempt: Callable[[JobRow], None]
    ) -> None:
        self._db = db
        self._worker = worker
        self._threads = settings.workers
        # After this a turn starts no job. Lanes thus share the threads, and a worker that stood
        # still until it was taken for dead does not carry on beside its successor.
        self._turn_seconds = settings.takeover_seconds / 10
        self._attempt = attempt
        self._running: dict[str, Lane] = {}
        self._handed_at: dict[Lane, float] = {}
        self._stuck: set[str] = set()
        self._last_end = float("-inf")
        self._stopping = False
        self.dispatcher = Loop("dispatcher", self._dispatch, _POLL_SECONDS)

    def start(self, schedules: Sequence[Schedule]) -> None:
        """Launch DBOS, and begin to hand it the lanes that have jobs due."""
        config: DBOSConfig = {
            "name": _APPLICATION,
            "application_version": _VERSION,
            "executor_id": self._worker,
            "log_level": "WARNING",
            "use_listen_notify": False,
            "run_migrations": False,
        }
        one_at_a_time: AbstractContextManager[object] = nullcontext()
        if self._db.is_sqlite:
            path = Path(f"{self._db.url.database}.queue")
            queue_file.remove_if_damaged(path)
            url, engine = f"sqlite:///{path}", sqlite_engine(path)
            one_at_a_time = FileLock(f"{path}.lock")
        else:
            url, engine = self._db.url.render_as_string(hide_password=False), self._db.engine
        config["system_database_url"], config["system_database_engine"] = url, engine
        DBOS(config=config)
        self._workflow = DBOS.workflow(name=_TURN, max_recovery_attempts=None)(self._new_turn())
        registered = [schedule.register() for schedule in schedules]
        # Queues that are registered after the launch lie idle for up to a second.
        with one_at_a_time:
            DBOS.migrate(url)
        client = DBOSClient(system_database_engine=engine, application_name=_APPLICATION)
        try:
            for name in _QUEUES:
                client.register_queue(
                    name, worker_concurrency=self._threads, polling_interval_sec=_QUEUE_POLL_SECONDS
                )
        finally:
            client.destroy()
        DBOS.launch()
        DBOS.apply_schedules(registered)
        self._queues = {queue.name: queue for queue in DBOS.list_queues()}
        self.dispatcher.start()

    def drain(self, patience: float) -> bool:
        """Start no more jobs, and return whether the running ones finished in time."""
        self._stopping = True
        deadline = time.monotonic() + patience
        self.dispatcher.stop(0.5)
        while self._running and time.monotonic() < deadline:
            time.sleep(0.02)
        return not self._running

    def close(self) -> None:
        DBOS.destroy(destroy_registry=True)

    def take_over(self, alive: Callable[[], Collection[str]]) -> None:
        """Put the unfinished turns of dead workers back in their queues."""
        # `alive` is asked last, so that a worker which starts meanwhile is among its answers.
        holders = {str(workflow.executor_id) for workflow in _workflows(status="PENDING")}
        if dead := sorted(holders - {self._worker, *alive()}):
            log.warning("taking over the jobs of %s", ", ".join(dead))
            DBOS.recover_workflows(dead)
            self.dispatcher.wake()

    def free_stuck_lanes(self) -> None:
        """Cancel turns whose start or end was never recorded, which would hold a lane for good."""
        mine = _workflows(name=_TURN, status="PENDING", executor_id=self._worker)
        idle = {workflow.workflow_id for workflow in mine} - set(self._running)
        # Only what is idle twice in a row is stuck, and not just about to start or to be recorded.
        for workflow_id in idle & self._stuck:
            DBOS.cancel_workflow(workflow_id)
        self._stuck = idle

    def prune(self, before: datetime) -> None:
        """Delete the workflows that ended before this time, which DBOS would keep for ever."""
        ended = ["SUCCESS", "ERROR", "CANCELLED"]
        while finished := _workflows(status=ended, end_time=before.isoformat(), limit=500):
            DBOS.delete_workflows([workflow.workflow_id for workflow in finished])

    def _dispatch(self) -> None:
        """Enqueue a turn for each lane that has a job due, and has no turn yet."""
        running = set(self._running.copy().values())
        for lane, at in self._handed_at.copy().items():
            if time.monotonic() - at < _MOMENT:
                running.add(lane)
            else:
                self._handed_at.pop(lane, None)
        lanes = [lane for lane in stored.due_lanes(self._db) if lane not in running]
        if not lanes:
            return
        unfinished = _workflows(name=_TURN, status=["ENQUEUED", "PENDING"])
        turns = {(turn.deduplication_id, turn.queue_name): turn.status for turn in unfinished}
        waiting = set()
        for lane in lanes:
            queue = self._queues.get(lane.name)
            if queue is None:
                # It is a later release's, whose workers see to it.
                continue
            status = turns.get(lane)
            if status is None:
                self._handed_at[lane] = time.monotonic()
                with (
                    suppress(dbos_errors.DBOSQueueDeduplicatedError),
                    SetEnqueueOptions(deduplication_id=lane.repo),
                ):
                    queue.enqueue(self._workflow, lane.repo, lane.name)
                DBOS.wake_queue(lane.name)
            elif status == "ENQUEUED":
                waiting.add(lane.name)
            elif time.monotonic() - self._last_end < _MOMENT:
                # A lane comes free a moment after its turn has ended.
                self.dispatcher.hurry(0.02)
        for name in waiting:
            DBOS.wake_queue(name)

    def _new_turn(self) -> Callable[[str, str], None]:
        def turn(repo: str, name: str) -> None:
            lane, workflow_id = Lane(repo, name), str(DBOS.workflow_id)
            deadline = time.monotonic() + self._turn_seconds
            self._running[workflow_id] = lane
            self._handed_at.pop(lane, None)
            try:
                while not self._stopping and (row := stored.begin_next(self._db, lane)):
                    self._attempt(row)
                    self.dispatcher.wake()
                    if time.monotonic() > deadline:
                        break
            except Exception:
                # Raised, it would be stored in the queue as it is, secrets and all.
                log.exception("a job of %s could not be recorded, and will run again", repo)
                time.sleep(_PAUSE_AFTER_FAILURE)
            finally:
                self._last_end = time.monotonic()
                self._running.pop(workflow_id, None)
                self.dispatcher.wake()

        return turn


def _workflows(**conditions: Any) -> list[WorkflowStatus]:
    return DBOS.list_workflows(load_input=False, load_output=False, **conditions)
