"""Runs one stored job, and decides what becomes of it when it fails."""

import logging
import re
import time

from pydantic import ValidationError
from sqlalchemy import exc

from bot.flows import jobs, routing
from bot.flows.context import Bot
from bot.git import GitError, Mirror, RemoteRefusedError
from bot.github import RateLimited
from bot.model import PickgateError, TransientError
from bot.redact import redact
from bot.service import logs
from bot.service.metrics import Metrics
from bot.store import jobs as stored
from bot.store.tables import JobRow

log = logging.getLogger(__name__)

# With the pauses below, a passing fault is waited out for about an hour.
_TRIES_IF_PASSING = 22
_TRIES_OTHERWISE = 3
# An apology outlasts the outage that it is for, by a day or so.
_TRIES_OF_AN_APOLOGY = 300
_FIRST_PAUSE = 0.25
_LONGEST_PAUSE = 300
_CAUSE_CHARS = 2000
_NO_ROOM = re.compile(r"No space left on device|Out of diskspace|Disk quota exceeded")


def attempt(bot: Bot, row: JobRow, metrics: Metrics) -> None:
    """Run one job, and store whether it is done, is to be tried again, or has failed."""
    kind = row.payload["kind"]
    started = time.monotonic()
    with logs.about(
        job=row.id, kind=kind, repo=row.repo, pull=row.payload.get("number"), delivery=row.delivery
    ):
        try:
            # A job that takes its worker down with it must not do so for ever.
            if row.failures >= _most_tries(row):
                raise TransientError("The job was cut off again and again. Is memory short?")
            following = routing.run(bot, routing.load(row.payload))
        except Exception as error:
            outcome = _after_failure(bot, row, error)
        else:
            stored.finish(bot.db, row, [jobs.storable(item) for item in following])
            outcome = "done"
        seconds = time.monotonic() - started
        log.info("job %s", outcome, extra={"seconds": round(seconds, 3)})
    metrics.job_seconds.labels(kind, outcome).observe(seconds)


def _after_failure(bot: Bot, row: JobRow, error: Exception) -> str:
    """Postpone a job that raised an error, or give it up, and say which it was."""
    expected = isinstance(error, PickgateError)
    cause = str(error) if expected else f"{type(error).__name__}: {error}"
    row.cause = redact(cause)[:_CAUSE_CHARS]
    log.warning("%s", row.cause, exc_info=not expected)
    pause = min(_FIRST_PAUSE * 2**row.failures, _LONGEST_PAUSE)
    if isinstance(error, TransientError) and error.retry_after is not None:
        pause = error.retry_after
    passing = _may_pass(error)
    # A rate limit is no fault of the job's, however long it lasts.
    row.failures += not isinstance(error, RateLimited)
    row.errors += not passing
    if row.failures >= _most_tries(row) or row.errors >= _TRIES_OTHERWISE:
        stored.fail(bot.db, row, [jobs.storable(item) for item in _last_words(row)])
        return "failed"
    damage_suspected = isinstance(error, GitError) and not isinstance(error, RemoteRefusedError)
    if damage_suspected and not passing and row.errors == _TRIES_OTHERWISE - 1:
        _repair_mirror(bot, row.repo)
    stored.postpone(bot.db, row, pause)
    return "postponed"


def _most_tries(row: JobRow) -> int:
    return _TRIES_OF_AN_APOLOGY if row.payload["kind"] == "apologise" else _TRIES_IF_PASSING


def _last_words(row: JobRow) -> list[jobs.Next]:
    try:
        return routing.load(row.payload).give_up(row.cause)
    except ValidationError:
        # A later release stored it, and `pickgate retry` runs it after the upgrade.
        return []


def _repair_mirror(bot: Bot, repo: str) -> None:
    try:
        with Mirror(bot.mirror_path(repo)) as mirror:
            if mirror.repair():
                log.warning("the mirror was damaged, and will be fetched anew")
    except (PickgateError, OSError) as error:
        log.warning("the mirror could not be checked: %s", error)


def _may_pass(error: Exception) -> bool:
    """Say whether waiting is likely to mend an error."""
    of_the_machine = OSError | MemoryError | exc.DBAPIError | exc.TimeoutError
    return isinstance(error, TransientError | of_the_machine) or bool(_NO_ROOM.search(str(error)))
