"""Hands stored jobs to DBOS, which runs each lane's jobs in order on whichever worker is free."""

import logging
import time
from collections.abc import Callable, Collection
from datetime import datetime
from pathlib import Path

from dbos import DBOS, DBOSConfig, SetEnqueueOptions, SetWorkflowID

from bot.flows import jobs
from bot.service.loop import Loop
from bot.store import jobs as stored
from bot.store.database import Database, sqlite_engine
from bot.store.tables import JobRow

log = logging.getLogger(__name__)

# DBOS strands the work of any other version. A workflow is only a job's id, so one serves for good.
_VERSION = "1"
# Commands have threads of their own, so that no other work holds up a pick.
_BACKGROUND = "background"
_POLL_SECONDS = 0.5
_BATCH = 200
_UNFINISHED = ["ENQUEUED", "PENDING"]


class Queues:
    def __init__(
        self, db: Database, worker: str, threads: int, attempt: Callable[[JobRow], None]
    ) -> None:
        self._db = db
        self._worker = worker
        self._threads = threads
        self._attempt = attempt
        self._running: set[str] = set()
        self._stuck: set[str] = set()
        self._stopping = False
        self.dispatcher = Loop("dispatcher", self._dispatch, _POLL_SECONDS)
        self._nudger = Loop("nudger", self._nudge, 3600)

    def start(self) -> None:
        config: DBOSConfig = {
            "name": "pickgate",
            "application_version": _VERSION,
            "executor_id": self._worker,
            "log_level": "WARNING",
        }
        if self._db.is_sqlite:
            path = Path(f"{self._db.url.database}.queue")
            config["system_database_url"] = f"sqlite:///{path}"
            config["system_database_engine"] = sqlite_engine(path)
        else:
            config["system_database_url"] = self._db.url.render_as_string(hide_password=False)
            config["sys_db_pool_size"] = 5
            config["use_listen_notify"] = False
        DBOS(config=config)

        @DBOS.workflow(name="job", max_recovery_attempts=None)
        def workflow(job_id: int, handovers: int) -> None:
            self._work(job_id, handovers)

        self._workflow = workflow
        DBOS.launch()
        self._queues = {
            name: DBOS.register_queue(
                name,
                partition_concurrency=1,
                worker_concurrency=self._threads,
                polling_interval_sec=_POLL_SECONDS,
            )
            for name in (jobs.COMMANDS, _BACKGROUND)
        }
        self.dispatcher.start()
        self._nudger.start()

    def stop(self, patience: float) -> bool:
        """Start no more jobs, and return whether the running ones finished in time."""
        self._stopping = True
        self.dispatcher.stop()
        self._nudger.stop()
        deadline = time.monotonic() + patience
        while self._running and time.monotonic() < deadline:
            time.sleep(0.02)
        DBOS.destroy(destroy_registry=True)
        return not self._running

    def take_over(self, alive: Collection[str]) -> None:
        pending = DBOS.list_workflows(status="PENDING", load_input=False, load_output=False)
        if dead := {str(workflow.executor_id) for workflow in pending} - set(alive):
            log.warning("taking over the jobs of %s", ", ".join(sorted(dead)))
            DBOS.recover_workflows(sorted(dead))

    def reconcile(self) -> None:
        """Mend what a failing database leaves: a job without a workflow, or a lane held by none."""
        rows = stored.queued(self._db)
        workflows = DBOS.list_workflows(status=_UNFINISHED, load_input=False, load_output=False)
        idle = {
            workflow.workflow_id
            for workflow in workflows
            if workflow.status == "PENDING" and workflow.executor_id == self._worker
        } - self._running
        # Only what is idle twice in a row is stuck, and not just about to start or to be recorded.
        for workflow_id in idle & self._stuck:
            DBOS.cancel_workflow(workflow_id)
        self._stuck = idle
        known = {workflow.workflow_id for workflow in workflows}
        for row in rows:
            if _workflow_id(row.id, row.handovers) not in known:
                stored.postpone(self._db, row, 0, row.cause, failures=row.failures)

    def prune(self, before: datetime) -> None:
        while finished := DBOS.list_workflows(
            status=["SUCCESS", "ERROR", "CANCELLED"],
            end_time=before.isoformat(),
            limit=500,
            load_input=False,
            load_output=False,
        ):
            DBOS.delete_workflows([workflow.workflow_id for workflow in finished])

    def _dispatch(self) -> None:
        rows = stored.due(self._db, _BATCH)
        for row in rows:
            queue = self._queues.get(row.lane, self._queues[_BACKGROUND])
            # The id makes a second handover harmless, and sorts by age.
            with (
                SetWorkflowID(_workflow_id(row.id, row.handovers)),
                SetEnqueueOptions(queue_partition_key=f"{row.repo.lower()} {row.lane}"),
            ):
                queue.enqueue(self._workflow, row.id, row.handovers)
            DBOS.wake_queue(queue.name)
        if rows:
            stored.mark_queued(self._db, rows)
        if len(rows) == _BATCH:
            self.dispatcher.wake()

    def _nudge(self) -> None:
        """A lane comes free a moment after its job ends, and DBOS would wait for its next poll."""
        for pause in (0.005, 0.015, 0.04):
            time.sleep(pause)
            for name in self._queues:
                DBOS.wake_queue(name)

    def _work(self, job_id: int, handovers: int) -> None:
        name = _workflow_id(job_id, handovers)
        self._running.add(name)
        try:
            if row := stored.begin(self._db, job_id, handovers):
                if self._stopping:
                    stored.postpone(self._db, row, 0, row.cause, failures=row.failures)
                else:
                    self._attempt(row)
        except Exception:
            # Raised, it would be stored in the queue as it is. reconcile() sends the job round.
            log.exception("job %s could not be recorded", job_id)
        finally:
            self._running.discard(name)
            self._nudger.wake()
            self.dispatcher.wake()


def _workflow_id(job_id: int, handovers: int) -> str:
    return f"{job_id:015}-{handovers}"
