"""The two ways in which a world runs its jobs: in turn in the test's thread, or on the service.

All that the tests' worlds know of the inside of `bot.service` and `bot.flows` is in this file.
"""

import time
from contextlib import ExitStack

import sqlalchemy as sa

from bot.cli import rehearsal
from bot.flows import jobs
from bot.flows.context import Bot
from bot.flows.landing import runs
from bot.flows.reconciling.app import FindRepositories
from bot.github import App
from bot.model import PickgateError
from bot.service.attempts import attempt
from bot.service.listening import listen, serving
from bot.service.metrics import Metrics
from bot.service.running import Service
from bot.service.slots import WorkerSlot
from bot.service.webhook import create_app
from bot.store import jobs as stored
from bot.store import runs as stored_runs
from bot.store.tables import JobRow, JobState, Run, RunState, now
from tests.support.reuse import open_database

PATIENCE_SECONDS = 120
SOON_SECONDS = 10
"""How far `settle` moves the clock for jobs that are scheduled for later."""
_MOST_JOBS = 5000
_STATES_OF_STARTED_RUNS = sa.select(Run.state).where(
    Run.state.in_([RunState.RUNNING, RunState.CANCELLING]), Run.handle.is_not(None)
)


class Engine:
    """It runs for the length of a `with` block, and has a `db` and a `url`."""

    def __init__(self, sandbox, settings, clock):
        self.sandbox, self.settings, self.clock = sandbox, settings, clock

    def __enter__(self):
        with ExitStack() as stack:
            self._start(stack)
            self.sandbox.set_webhook_url(f"{self.url}/webhook")
            self._stack = stack.pop_all()
        return self

    def __exit__(self, *_):
        self._stack.close()

    def jobs(self):
        with self.db.read() as session:
            return session.scalars(sa.select(JobRow).order_by(JobRow.id)).all()

    def failed_jobs(self):
        return [(job.payload, job.cause) for job in self.jobs() if job.state == JobState.FAILED]

    def add(self, *following):
        stored.add(self.db, [jobs.storable(job) for job in following])

    def add_periodic_look(self):
        self.add(FindRepositories())

    def _stuck(self):
        return AssertionError([(job.payload, job.cause) for job in self.jobs()])


class Live(Engine):
    """The real service, with its threads and DBOS."""

    def _start(self, stack):
        self._service = stack.enter_context(Service(self.settings))
        self.db, self.url = self._service.db, self._service.url
        self.problems = self._service.problems

    def settle(self, *, with_runs):
        try:
            rehearsal.settle(self.sandbox, self._service, PATIENCE_SECONDS, with_runs=with_runs)
        except PickgateError as error:
            raise self._stuck() from error

    def go_on(self):
        time.sleep(0.05)


class InTurn(Engine):
    """The service's HTTP side, store and attempts. A job runs only when the test asks for it."""

    def _start(self, stack):
        settings = self.settings
        slot = WorkerSlot(settings.data_dir)
        stack.callback(slot.release)
        self.db = open_database(settings.database)
        stack.callback(self.db.close)
        key = settings.secret("private_key")
        github = App(settings.api_url, settings.app_id, key, settings.write_interval)
        stack.enter_context(github)
        self.bot = Bot(
            self.db,
            github,
            settings.data_dir,
            settings.policy_dir,
            slot.node,
            settings.serves,
            signing_key=settings.signer,
        )
        self._metrics = Metrics(self.db)
        app = create_app(settings, self.db, self._metrics, list, lambda: None)
        self.url = stack.enter_context(serving(app, stack.enter_context(listen(settings))))
        self.add_periodic_look()

    def step(self, lane=None):
        """Run the due job that has waited longest, in any lane or in this one, and return it."""
        assert self.sandbox.deliveries_idle(PATIENCE_SECONDS)
        for due in stored.due_lanes(self.db):
            if lane in (None, due.name) and (row := stored.begin_next(self.db, due)):
                failures = row.failures
                attempt(self.bot, row, self._metrics)
                if row.cause and row.failures == failures:
                    # A rate limit is timed by the monotonic clock, which cannot be moved.
                    self._wait_out_rate_limit(row)
                return row
        return None

    def follow_runs(self):
        """Take note of the local validations that have ended. Return whether there were any."""
        following = runs.follow_local(self.bot)
        self.add(*following)
        return bool(following)

    def due_lanes(self):
        assert self.sandbox.deliveries_idle(PATIENCE_SECONDS)
        return [lane.name for lane in stored.due_lanes(self.db)]

    def runs_under_way(self):
        """How many validations have started and not ended. None while one is being cancelled."""
        with self.db.engine.connect() as connection:
            states = connection.scalars(_STATES_OF_STARTED_RUNS).all()
        return None if RunState.CANCELLING in states else len(states)

    def has_runs(self):
        return bool(stored_runs.active(self.db))

    def skip_ahead(self, latest):
        """Move the clock to the next job that is to be tried again, or is due by `latest`."""
        wanted = (JobRow.starts > 0) | (JobRow.run_at <= latest)
        query = sa.select(JobRow.run_at).where(JobRow.state == JobState.WAITING, wanted)
        with self.db.read() as session:
            due = session.scalars(query.order_by(JobRow.run_at)).first()
        if due:
            self.clock.advance((due - now()).total_seconds())
        return bool(due)

    def settle(self, *, with_runs):
        deadline, latest = time.monotonic() + PATIENCE_SECONDS, self.clock.after(SOON_SECONDS)
        count = 0
        while time.monotonic() < deadline and count < _MOST_JOBS:
            if self.step() or self.follow_runs() or self.skip_ahead(latest):
                count += 1
            elif with_runs and self.has_runs():
                time.sleep(0.02)
            else:
                return
        raise self._stuck()

    def go_on(self):
        """Do the next thing that the service would do."""
        if not (self.step() or self.follow_runs() or self.skip_ahead(self.clock.after(30))):
            time.sleep(0.02)

    def _wait_out_rate_limit(self, row):
        for job in self.jobs():
            if job.id == row.id:
                time.sleep(min(max((job.run_at - now()).total_seconds(), 0), 2))
