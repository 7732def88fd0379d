"""A thread that does one thing again and again, and outlives its failures."""

import logging
import threading
import time
from collections.abc import Callable

log = logging.getLogger(__name__)
_PAUSE_AFTER_FAILURE = 1.0


class Loop:
    def __init__(self, name: str, step: Callable[[], object], every: float) -> None:
        self.name = name
        self.failing_since: float | None = None
        self._step = step
        self._every = every
        self._woken = threading.Event()
        self._stopped = threading.Event()
        self._thread = threading.Thread(target=self._run, name=name, daemon=True)

    def start(self) -> None:
        self._thread.start()

    def wake(self) -> None:
        self._woken.set()

    def stop(self, wait: float = 5) -> None:
        self._stopped.set()
        self._woken.set()
        if self._thread.is_alive():
            self._thread.join(wait)

    def _run(self) -> None:
        while not self._stopped.is_set():
            self._woken.clear()
            try:
                self._step()
                self.failing_since = None
            except Exception:
                if self.failing_since is None:
                    self.failing_since = time.monotonic()
                    log.exception("%s failed, and keeps trying", self.name)
                self._stopped.wait(_PAUSE_AFTER_FAILURE)
                continue
            if not self._stopped.is_set():
                self._woken.wait(self._every)
