"""Keeps GitHub's answers, so that asking again is a conditional request, which is free."""

import threading
import zlib
from contextlib import suppress
from dataclasses import dataclass

from cachetools import LRUCache

from bot.github.transport import Reply
from bot.limits import MIB

_MOST_BYTES = 6 * MIB
_BYTES_PER_ENTRY = 1024


@dataclass(frozen=True, slots=True)
class KeptReply:
    """An answer to give again when GitHub says 304. It is never used without asking."""

    etag: str
    link: str
    compressed: bytes
    """GitHub's JSON is mostly repetition."""

    @property
    def reply(self) -> Reply:
        return Reply(200, {"link": self.link}, zlib.decompress(self.compressed).decode())


class KeptReplies:
    """The last answer for each URL. Threads may share it."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._by_url: LRUCache[str, KeptReply] = LRUCache(
            _MOST_BYTES, getsizeof=lambda kept: len(kept.compressed) + _BYTES_PER_ENTRY
        )

    def get(self, url: str) -> KeptReply | None:
        with self._lock:
            return self._by_url.get(url)

    def keep(self, url: str, reply: Reply) -> None:
        compressed = zlib.compress(reply.text.encode(), level=1)
        kept = KeptReply(reply.headers["etag"], reply.headers.get("link", ""), compressed)
        with self._lock, suppress(ValueError):  # It is larger than the whole cache.
            self._by_url[url] = kept

    def forget(self, url: str) -> None:
        with self._lock:
            self._by_url.pop(url, None)
