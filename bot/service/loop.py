"""A thread that does one thing again and again, and outlives its failures."""

import logging
import threading
import time
from collections.abc import Callable

log = logging.getLogger(__name__)
_PAUSE_AFTER_FAILURE = 1.0


class Loop:
    """Calls `step` in a thread of its own, every so many seconds or when it is woken."""

    def __init__(self, name: str, step: Callable[[], object], every: float) -> None:
        self.name = name
        self._step = step
        self._every = self._pause = every
        self._trying_since: float | None = None
        self._woken = threading.Event()
        self._stopped = threading.Event()
        self._thread = threading.Thread(target=self._run, name=name, daemon=True)

    def start(self) -> None:
        self._thread.start()

    def wake(self) -> None:
        self._woken.set()

    def hurry(self, seconds: float) -> None:
        """Shorten the pause that follows the current step. Call it from within a step."""
        self._pause = seconds

    def stop(self, wait: float) -> None:
        self._stopped.set()
        self._woken.set()
        if self._thread.is_alive():
            self._thread.join(wait)

    def stuck_for(self) -> float:
        """Say for how many seconds the step has been hanging or failing."""
        since = self._trying_since
        return time.monotonic() - since if since else 0

    def _run(self) -> None:
        while not self._stopped.is_set():
            self._woken.clear()
            failed_before = self._trying_since is not None
            self._trying_since = self._trying_since or time.monotonic()
            self._pause = self._every
            try:
                self._step()
            except Exception:
                if not failed_before and not self._stopped.is_set():
                    log.exception("the %s failed, and keeps trying", self.name)
                self._stopped.wait(max(_PAUSE_AFTER_FAILURE, min(self.stuck_for(), self._every)))
                continue
            self._trying_since = None
            if not self._stopped.is_set():
                self._woken.wait(self._pause)
