"""Signed webhook deliveries, made on a thread of their own."""

import hashlib
import heapq
import hmac
import http.client
import itertools
import json
import random
import threading
import time
import uuid
import zlib
from collections.abc import Callable
from contextlib import closing
from dataclasses import dataclass, replace
from urllib.parse import urlsplit

from bot.sandbox.faults import Faults
from bot.sandbox.records import App, Json

_ANSWER_SECONDS = 10
_LARGEST_PAYLOAD = 25 * 1024 * 1024


@dataclass(frozen=True)
class Delivery:
    app: App
    guid: str
    event: str
    action: str | None
    installation_id: int | None
    repository_id: int | None
    packed: bytes
    """Compressed, since a long run keeps tens of thousands."""
    redelivery: bool = False
    dropped: bool = False
    id: int = 0
    status_code: int = 0
    time: int = 0
    seconds: float = 0

    @property
    def body(self) -> bytes:
        return zlib.decompress(self.packed)

    @property
    def payload(self) -> Json:
        return dict(json.loads(self.body))

    def headers(self) -> dict[str, str]:
        digest = hmac.new(self.app.webhook_secret.encode(), self.body, hashlib.sha256)
        return {
            "Content-Type": "application/json",
            "User-Agent": "GitHub-Hookshot/sandbox",
            "X-GitHub-Delivery": self.guid,
            "X-GitHub-Event": self.event,
            "X-GitHub-Hook-Installation-Target-ID": str(self.app.id),
            "X-GitHub-Hook-Installation-Target-Type": "integration",
            "X-Hub-Signature-256": f"sha256={digest.hexdigest()}",
        }


class Webhooks:
    def __init__(self, faults: Faults, now: Callable[[], int]) -> None:
        self.deliveries: list[Delivery] = []
        """Every attempt, oldest first. An attempt's id is its position, counted from 1."""
        self.observers: list[Callable[[str, Json], None]] = []
        self._faults = faults
        self._now = now
        self._due: list[tuple[float, int, Delivery]] = []
        self._held: list[Delivery] | None = None
        self._order = itertools.count()
        self._unfinished = 0
        self._stopped = False
        self._changed = threading.Condition()
        self._thread = threading.Thread(target=self._work, name="sandbox-webhooks", daemon=True)

    def start(self) -> None:
        self._thread.start()

    def stop(self) -> None:
        with self._changed:
            self._stopped = True
            self._changed.notify_all()
        self._thread.join()

    def hold(self) -> None:
        """Keep new events back until `release`."""
        with self._changed:
            self._held = self._held or []

    def release(self, *, reverse: bool = False, seed: int | None = None) -> None:
        """Deliver what was held: in order, last first, or shuffled by a seed."""
        with self._changed:
            held, self._held = self._held or [], None
            if seed is not None:
                random.Random(seed).shuffle(held)
            for delivery in reversed(held) if reverse else held:
                self._enqueue(delivery)

    def take_held(self) -> list[Delivery]:
        """Hand over what has been held so far. It is lost, unless it is given to `deliver`."""
        with self._changed:
            held = self._held or []
            self._held = None if self._held is None else []
            return held

    def deliver(self, delivery: Delivery, *, dropped: bool = False) -> None:
        """Send one event although others are held. A dropped one is only listed as failed."""
        self._schedule(replace(delivery, dropped=dropped), 0)

    def idle(self, timeout: float = 0) -> bool:
        """Whether all but the held events have been delivered, waiting up to `timeout` for it."""
        with self._changed:
            return self._changed.wait_for(lambda: not self._unfinished, timeout)

    def send(self, app: App, event: str, payload: Json) -> None:
        body = json.dumps(payload).encode()
        for observer in self.observers:
            observer(event, payload)
        if len(body) > _LARGEST_PAYLOAD:
            return
        action = payload.get("action")
        ids = [payload.get(key, {}).get("id") for key in ("installation", "repository")]
        packed = zlib.compress(body, 1)
        delivery = Delivery(app, str(uuid.uuid4()), event, action, ids[0], ids[1], packed)
        fault = self._faults.for_webhook(event, action)
        kind = fault.kind if fault else None
        for _ in range(2 if kind == "double" else 1):
            delay = fault.seconds if fault and kind == "delay" else 0
            self._enqueue(replace(delivery, dropped=kind == "drop"), delay)

    def redeliver(self, delivery: Delivery) -> None:
        self._enqueue(replace(delivery, redelivery=True, dropped=False))

    def _enqueue(self, delivery: Delivery, delay: float = 0) -> None:
        with self._changed:
            if self._held is None:
                self._schedule(delivery, delay)
            else:
                self._held.append(delivery)

    def _schedule(self, delivery: Delivery, delay: float) -> None:
        with self._changed:
            heapq.heappush(self._due, (time.monotonic() + delay, next(self._order), delivery))
            self._unfinished += 1
            self._changed.notify_all()

    def _next(self) -> Delivery | None:
        with self._changed:
            while not self._stopped:
                wait = self._due[0][0] - time.monotonic() if self._due else None
                if wait is not None and wait <= 0:
                    return heapq.heappop(self._due)[2]
                self._changed.wait(wait)
            return None

    def _work(self) -> None:
        while delivery := self._next():
            started = time.monotonic()
            status = 0 if delivery.dropped else _post(delivery)
            attempt = replace(
                delivery,
                id=len(self.deliveries) + 1,
                status_code=status,
                time=self._now(),
                seconds=time.monotonic() - started,
            )
            with self._changed:
                self.deliveries.append(attempt)
                self._unfinished -= 1
                self._changed.notify_all()


def _post(delivery: Delivery) -> int:
    """The receiver's status, or 0 without an answer. Nothing is sent off this machine."""
    try:
        url = urlsplit(delivery.app.webhook_url)
        if url.scheme != "http" or url.hostname not in ("127.0.0.1", "localhost", "::1"):
            return 0
        connection = http.client.HTTPConnection(url.hostname, url.port, timeout=_ANSWER_SECONDS)
        with closing(connection):
            target = (url.path or "/") + (f"?{url.query}" if url.query else "")
            connection.request("POST", target, delivery.body, delivery.headers())
            response = connection.getresponse()
            response.read()
            return response.status
    except (OSError, ValueError, http.client.HTTPException):
        return 0
