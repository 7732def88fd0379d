"""Stores webhooks. Those that arrive while a transaction is under way share the next one."""

import asyncio

from bot.store import jobs as stored
from bot.store.database import Database
from bot.store.jobs import ReceivedWebhook

_BATCH = 500


class WebhookWriter:
    """Commits webhooks in batches, so that a burst costs few transactions."""

    def __init__(self, db: Database) -> None:
        self._db = db
        self._waiting: list[tuple[ReceivedWebhook, asyncio.Future[None]]] = []
        self._writer: asyncio.Task[None] | None = None

    async def store(self, webhook: ReceivedWebhook) -> None:
        """Store a webhook with its jobs, and return once they are committed."""
        done = asyncio.get_running_loop().create_future()
        self._waiting.append((webhook, done))
        if self._writer is None or self._writer.done():
            self._writer = asyncio.create_task(self._write())
        await asyncio.shield(done)

    async def _write(self) -> None:
        while self._waiting:
            batch, self._waiting = self._waiting[:_BATCH], self._waiting[_BATCH:]
            try:
                await asyncio.to_thread(stored.accept, self._db, [webhook for webhook, _ in batch])
            except Exception as error:
                for _, done in batch:
                    done.set_exception(error)
            else:
                for _, done in batch:
                    done.set_result(None)
