"""One run: set up, give the commands, wait for quiet, audit."""

import sys
import time
from collections import Counter
from contextlib import ExitStack, closing, suppress
from dataclasses import dataclass, field

import psutil

from benchmarks.soak import plan
from benchmarks.soak.audit import audit
from benchmarks.soak.mishaps import RATES, Mishaps
from benchmarks.soak.users import Users
from bot.limits import MIB
from bot.sandbox import Sandbox
from bot.store import jobs, runs
from bot.store.database import Database
from tests.support.disk import CannotMount, small_disk
from tests.support.people import People
from tests.support.postgres import Cluster
from tests.support.processes import Process

_DISK_MEBIBYTES = 1024
_REPORTS = 10


@dataclass
class Result:
    problems: list[str] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    counts: Counter = field(default_factory=Counter)
    faults: Counter = field(default_factory=Counter)
    footprints: list[dict] = field(default_factory=list)
    """The first process when idle, after each tenth of the commands, and when idle again."""
    seconds: float = 0


class Soak:
    """Without a seed, nothing is broken on purpose."""

    def __init__(self, folder, commands, *, postgres=False, seed=None, short=False):
        self.result = Result()
        self.commands = commands
        self.ledger = folder / "passed-trees"
        self._folder, self._postgres, self._seed, self._short = folder, postgres, seed, short

    def __enter__(self):
        with ExitStack() as stack:
            self._set_up_github(stack)
            self._set_up_service(stack)
            self._stack = stack.pop_all()
        return self

    def __exit__(self, *_):
        self._stack.close()

    def run(self, seconds):
        result, users = self.result, Users(self.sandbox, self.people, self.commands)
        self._deadline = time.monotonic() + seconds
        self._wait_for_quiet(users.answered)
        started = time.monotonic()
        if self._seed is None:
            self._give_commands(users, lambda: False)
        else:
            self._give_commands_amid_faults(users)
        self._wait_for_quiet(users.answered)
        result.seconds = time.monotonic() - started
        if time.monotonic() > self._deadline:
            result.problems.append(f"the run was cut off after {seconds:.0f} s")
        self._check_service()
        found = self.audit()
        result.problems += found.problems
        result.counts = found.counts
        return result

    def audit(self):
        return audit(self.sandbox, self.people, self.commands, self._starts, self.ledger)

    def _set_up_github(self, stack):
        self.ledger.touch()
        self.sandbox = stack.enter_context(Sandbox(self._folder / "github"))
        self.people, self._starts = {}, {}
        fixes = {command.fix.name: command.fix for command in self.commands}.values()
        for repo in sorted({fix.repo for fix in fixes}):
            self.sandbox.add_repo(repo)
            people = stack.enter_context(People(self.sandbox, repo, self._folder))
            self.people[repo] = people
            own = [fix for fix in fixes if fix.repo == repo]
            self._starts[repo] = plan.land_fixes(people, self.sandbox.clone_url(repo), own)

    def _set_up_service(self, stack):
        home, self._disk = self._folder / "disk", None
        try:
            if self._seed is not None:
                self._disk = stack.enter_context(small_disk(home, _DISK_MEBIBYTES))
        except CannotMount as error:
            self.result.notes.append(f"The disk is never filled: {error}.")
        policies = self._folder / "policies"
        (policies / "acme").mkdir(parents=True)
        for repo in self.people:
            (policies / f"{repo}.toml").write_text(plan.policy(repo, self.ledger))
        settings = {"policy_dir": policies, "look_interval": 3 if self._short else 30}
        self._cluster = stack.enter_context(Cluster(self._disk)) if self._postgres else None
        if self._cluster:
            settings["database_url"] = self._cluster.new_database()
        self._processes = []
        # A footprint is that of one process which does all the work.
        is_shared = self._cluster and self._seed is not None
        for command in ("serve", "worker") if is_shared else ("serve",):
            log = self._folder / f"{command}.log"
            options = {"log": log, "fresh": not self._short}
            process = Process(self.sandbox, home / command, command, **options, **settings)
            self._processes.append(stack.enter_context(process))
        self._db = stack.enter_context(closing(Database(self._processes[0].settings.database)))

    def _give_commands_amid_faults(self, users):
        self.sandbox.faults.randomize(self._seed, seconds=2, **RATES)
        machines = self._processes, self._cluster, self._disk
        total, outage = len(self.commands), 1 if self._short else 5
        mishaps = Mishaps(self.sandbox, *machines, lambda: users.given, total, self._seed, outage)
        mishaps.start()
        try:
            self._give_commands(users, mishaps.is_alive)
        finally:
            mishaps.cancelled.set()
            mishaps.join()
        self.sandbox.faults.clear()
        self.result.problems += mishaps.problems
        self.result.faults = self.sandbox.faults.fired + mishaps.counts

    def _give_commands(self, users, more_to_come):
        step = max(1, len(self.commands) // _REPORTS)
        due = step
        while (not users.are_done or more_to_come()) and time.monotonic() < self._deadline:
            users.act()
            if users.answered >= due:
                due += step
                print(f"{time.strftime('%X')} {users.answered} answered", file=sys.stderr)
                self._note_footprint(users.answered)

    def _wait_for_quiet(self, answered):
        quiet = 0
        while quiet < 3 and time.monotonic() < self._deadline:
            time.sleep(0.2)
            busy = runs.active(self._db) or jobs.count_unfinished(self._db)
            quiet = 0 if busy or not self.sandbox.deliveries_idle() else quiet + 1
        self._note_footprint(answered)

    def _note_footprint(self, answered):
        with suppress(psutil.NoSuchProcess):
            process = psutil.Process(self._processes[0].popen.pid)
            self.result.footprints.append(
                {
                    "commands": answered,
                    "MiB": process.memory_info().rss // MIB,
                    "processes": 1 + len(process.children(recursive=True)),
                    "threads": process.num_threads(),
                    "files": process.num_fds(),
                }
            )

    def _check_service(self):
        problems = self.result.problems
        if not (health := self._processes[0].get("/healthz")).is_success:
            problems.append(f"the service is unhealthy: {health.text}")
        for process in self._processes:
            if status := process.terminate():
                problems.append(f"{process.command} ended with status {status}")
            lines = process.records()
            problems += [f"a job gave up: {r}" for r in lines if r["message"] == "job failed"]
            self.result.notes.append(
                f"{process.command} ran {sum(r['message'] == 'job done' for r in lines)} jobs, "
                f"and put off {sum(r['message'] == 'job postponed' for r in lines)}."
            )
