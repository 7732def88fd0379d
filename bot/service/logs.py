"""Logs as one JSON object a line, without secrets."""

import json
import logging
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from datetime import UTC, datetime
from typing import TextIO

from bot.redact import redact

_context: ContextVar[dict[str, object] | None] = ContextVar("log_context", default=None)
_EXTRAS = ("backport", "pull", "run", "seconds")


@contextmanager
def about(**fields: object) -> Iterator[None]:
    """Add fields to every line that this thread logs meanwhile."""
    token = _context.set({name: value for name, value in fields.items() if value})
    try:
        yield
    finally:
        _context.reset(token)


class JsonFormatter(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        fields = {
            "time": datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds"),
            "level": record.levelname.lower(),
            "logger": record.name,
            "message": record.getMessage(),
            **(_context.get() or {}),
            **{name: getattr(record, name) for name in _EXTRAS if hasattr(record, name)},
        }
        if record.exc_info:
            fields["traceback"] = self.formatException(record.exc_info)
        return json.dumps(
            {name: redact(v) if isinstance(v, str) else v for name, v in fields.items()}
        )


def _log_uncaught(failure: threading.ExceptHookArgs) -> None:
    logging.getLogger(__name__).error("a thread has ended", exc_info=failure.exc_value)


def log_to(stream: TextIO, *, quiet: bool = False) -> None:
    """Send all of the process's logs to a stream, as JSON lines."""
    handler = logging.StreamHandler(stream)
    handler.setFormatter(JsonFormatter())
    logging.basicConfig(level=logging.WARNING, handlers=[handler], force=True)
    logging.getLogger("bot").setLevel(logging.WARNING if quiet else logging.INFO)
    logging.captureWarnings(True)
    # Each of these would print a failure as it is, in many lines.
    logging.raiseExceptions = False
    threading.excepthook = _log_uncaught
    # Unless it finds a handler, DBOS adds one of its own, which would print secrets as they are.
    logging.getLogger("dbos").handlers = [handler]
    logging.getLogger("dbos").propagate = False
