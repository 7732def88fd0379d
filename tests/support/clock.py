"""The time of day in the test's process, which a test can move forward instead of waiting."""

import time
from datetime import UTC, datetime, timedelta

import time_machine


class Clock:
    """It goes on ticking. Other processes, and `time.monotonic`, keep the real time."""

    def __init__(self):
        self._travel = self._traveller = None

    def __enter__(self):
        return self

    def __exit__(self, *_):
        if self._travel:
            self._travel.stop()

    def freeze(self):
        """From now on, only `advance` moves it. It stands at a whole second, to be repeatable."""
        self._travel = time_machine.travel(int(time.time()) + 1, tick=False)
        self._traveller = self._travel.start()

    def after(self, seconds):
        return datetime.now(UTC) + timedelta(seconds=seconds)

    def advance(self, seconds):
        if seconds <= 0:
            return
        if not self._travel:
            self._travel = time_machine.travel(time.time(), tick=True)
            self._traveller = self._travel.start()
        self._traveller.shift(seconds)
