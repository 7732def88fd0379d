"""A small thread-safe cache, bounded in size and optionally in age."""

import threading
import time
from collections import OrderedDict
from collections.abc import Hashable
from typing import Generic, TypeVar

V = TypeVar("V")


class Cache(Generic[V]):
    def __init__(self, capacity: int, *, seconds: float = float("inf")) -> None:
        self._capacity = capacity
        self._seconds = seconds
        self._entries: OrderedDict[Hashable, tuple[V, int, float]] = OrderedDict()
        self._used = 0
        self._lock = threading.RLock()

    def get(self, key: Hashable) -> V | None:
        with self._lock:
            if key not in self._entries:
                return None
            value, _, expires = self._entries[key]
            if time.monotonic() >= expires:
                self.drop(key)
                return None
            self._entries.move_to_end(key)
            return value

    def put(self, key: Hashable, value: V, size: int = 1) -> V:
        with self._lock:
            self.drop(key)
            if size <= self._capacity:
                self._entries[key] = (value, size, time.monotonic() + self._seconds)
                self._used += size
            while self._used > self._capacity:
                self.drop(next(iter(self._entries)))
        return value

    def drop(self, key: Hashable) -> None:
        with self._lock:
            if entry := self._entries.pop(key, None):
                self._used -= entry[1]
