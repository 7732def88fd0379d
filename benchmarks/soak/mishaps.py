"""What befalls the service's machines, at seeded points in the list of commands."""

import random
import sqlite3
import subprocess
import threading
import time
from collections import Counter
from contextlib import closing, suppress

from tests.support.disk import filled

# For each request of the App, and for each webhook.
RATES = {
    **dict.fromkeys(("error", "error_after"), 0.004),
    **dict.fromkeys(("expire", "stall"), 0.002),
    **dict.fromkeys(("rate_limit", "secondary_limit"), 0.001),
    **dict.fromkeys(("drop", "double", "delay"), 0.03),
}
_COMMANDS_PER_KILL = 50
_COMMANDS_PER_OUTAGE = 330


class Mishaps(threading.Thread):
    def __init__(self, sandbox, processes, cluster, disk, given, total, seed, outage_seconds):
        """`given` returns how many of the `total` commands have been given."""
        super().__init__(daemon=True)
        self.counts = Counter()
        self.problems = []
        self.cancelled = threading.Event()
        self._sandbox, self._processes = sandbox, processes
        self._cluster, self._disk = cluster, disk
        self._given, self._seconds = given, outage_seconds
        self._dice = random.Random(seed)
        outages = [self._restart_database if cluster else self._lock_database]
        outages += [self._shuffle_webhooks, self._lose_answers, *[self._fill_disk] * bool(disk)]
        steps = outages * max(1, total // _COMMANDS_PER_OUTAGE)
        steps += [self._kill] * max(2, total // _COMMANDS_PER_KILL)
        self._dice.shuffle(steps)
        self._steps = [(1 + n * total // len(steps), step) for n, step in enumerate(steps)]

    def run(self):
        for due, step in self._steps:
            while self._given() < due and not self.cancelled.wait(0.1):
                pass
            if self.cancelled.wait(self._dice.uniform(0, 1)):
                return
            try:
                step()
            except Exception as error:
                self.problems.append(f"{step.__name__} failed: {error!r}")
            self.counts[step.__name__.strip("_")] += 1
            for process in self._processes:
                if not process.is_running:
                    self.problems.append(f"{process.command} ended by itself in {step.__name__}")
                    process.start()

    def _kill(self):
        process = self._dice.choice(self._processes)
        process.kill()
        process.start()

    def _shuffle_webhooks(self):
        self._sandbox.webhooks.hold()
        time.sleep(self._seconds)
        self._sandbox.webhooks.release(seed=self._dice.randrange(2**32))

    def _lose_answers(self):
        """The rates alone would seldom hit the writes that must not be repeated."""
        faults = self._sandbox.faults
        faults.fail("POST", "/repos/*/pulls", after=True, times=2)
        faults.fail("PUT", "/repos/*/merge", after=True)

    def _restart_database(self):
        self._cluster.stop()
        time.sleep(self._seconds)
        self._cluster.start()

    def _lock_database(self):
        """SQLite has no server to restart. This is how it becomes unavailable."""
        path = self._processes[0].folder / "pickgate.sqlite"
        with closing(sqlite3.connect(path, timeout=60)) as connection:
            connection.execute("BEGIN EXCLUSIVE")
            time.sleep(self._seconds)

    def _fill_disk(self):
        with filled(self._disk) as top_up:
            end = time.monotonic() + 2 * self._seconds
            while time.monotonic() < end:
                time.sleep(0.1)
                top_up()
        if self._cluster:
            # PostgreSQL shuts down if it can't write its log, and someone has to start it.
            with suppress(subprocess.CalledProcessError):
                self._cluster.stop()
            self._cluster.start()
