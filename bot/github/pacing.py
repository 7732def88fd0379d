"""Keeps one installation under GitHub's limits without making a job sleep for long."""

import threading
import time
from collections import deque
from collections.abc import Callable

from bot.github.errors import RateLimited

BURST = 20
LONGEST_SLEEP = 3.0
# GitHub allows 80 a minute and 500 an hour, and its clock is not ours.
WRITES_PER_MINUTE = 78
CONTENT_WRITES_PER_HOUR = 490
_FIRST_BACKOFF = 60.0
_LONGEST_BACKOFF = 3600.0


class Pacer:
    def __init__(self, interval: float, clock: Callable[[], float] = time.monotonic) -> None:
        self._interval = interval
        self._clock = clock
        self._lock = threading.Lock()
        self._bucket_full_at = self._held_until = clock()
        self._writes: deque[float] = deque(maxlen=WRITES_PER_MINUTE)
        self._content_writes: deque[float] = deque(maxlen=CONTENT_WRITES_PER_HOUR)
        self._backoff = _FIRST_BACKOFF

    def reserve_write(self, *, content: bool) -> float:
        """Book a write, and return the seconds to wait before sending it."""
        if self._interval <= 0:
            return 0.0
        with self._lock:
            now = self._clock()
            start = max(
                now,
                self._bucket_full_at - (BURST - 1) * self._interval,
                _next_slot(self._writes, 60),
                _next_slot(self._content_writes, 3600) if content else now,
            )
            if start - now > LONGEST_SLEEP:
                # Come back to a full bucket, so that the job's other writes pass too.
                wait = max(start, self._bucket_full_at) - now
                raise RateLimited("writes are paced to stay in GitHub's limits", retry_after=wait)
            self._bucket_full_at = max(self._bucket_full_at, start) + self._interval
            self._writes.append(start)
            if content:
                self._content_writes.append(start)
            return start - now

    def hold(self, seconds: float | None) -> float:
        """Stop all requests after a rate limit; without GitHub's figure, for longer each time."""
        with self._lock:
            now = self._clock()
            if seconds is None:
                if now < self._held_until:
                    return self._held_until - now
                if now - self._held_until > self._backoff:
                    self._backoff = _FIRST_BACKOFF
                seconds = self._backoff
                self._backoff = min(2 * self._backoff, _LONGEST_BACKOFF)
            self._held_until = max(self._held_until, now + seconds)
            return seconds

    def check_hold(self) -> None:
        # GitHub may ban an integration that keeps asking while it is limited.
        if (wait := self._held_until - self._clock()) > 0:
            raise RateLimited("waiting for GitHub's rate limit to pass", retry_after=wait)


def _next_slot(times: deque[float], window: float) -> float:
    return times[0] + window if len(times) == times.maxlen else float("-inf")
