"""Runs one stored job, and decides what becomes of it when it fails."""

import logging
import time

from sqlalchemy.exc import DBAPIError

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
_FIRST_PAUSE = 0.25
_LONGEST_PAUSE = 300
_CAUSE_CHARS = 2000


def attempt(bot: Bot, row: JobRow, metrics: Metrics) -> None:
    kind = row.payload["kind"]
    started = time.monotonic()
    with logs.about(
        job=row.id, kind=kind, repo=row.repo, pull=row.payload.get("number"), delivery=row.delivery
    ):
        job = jobs.load(row.payload)
        try:
            following = routing.run(bot, job)
        except Exception as error:
            outcome = _after_failure(bot, row, job, error)
        else:
            stored.finish(bot.db, row, [jobs.storable(item) for item in following])
            outcome = "done"
        seconds = time.monotonic() - started
        log.info("job %s", outcome, extra={"seconds": round(seconds, 3)})
    metrics.job_seconds.labels(kind, outcome).observe(seconds)


def _after_failure(bot: Bot, row: JobRow, job: jobs.Job, error: Exception) -> str:
    expected = isinstance(error, PickgateError)
    cause = redact(str(error) if expected else f"{type(error).__name__}: {error}")[:_CAUSE_CHARS]
    log.warning("%s", cause, exc_info=not expected)
    # A rate limit is no fault of the job's, however long it lasts.
    failures = row.failures + (not isinstance(error, RateLimited))
    passing = _may_pass(error)
    if failures >= (_TRIES_IF_PASSING if passing else _TRIES_OTHERWISE):
        following = routing.give_up(job, cause)
        stored.fail(bot.db, row, cause, [jobs.storable(item) for item in following])
        return "failed"
    damage_suspected = isinstance(error, GitError) and not isinstance(error, RemoteRefusedError)
    if damage_suspected and not passing and failures == _TRIES_OTHERWISE - 1:
        with Mirror(bot.mirror_path(job.repo)) as mirror:
            if mirror.repair():
                log.warning("the mirror was damaged, and will be fetched anew")
    pause = min(_FIRST_PAUSE * 2**row.failures, _LONGEST_PAUSE)
    if isinstance(error, TransientError) and error.retry_after is not None:
        pause = error.retry_after
    stored.postpone(bot.db, row, pause, cause, failures=failures)
    return "postponed"


def _may_pass(error: Exception) -> bool:
    disk_is_full = "No space left on device" in str(error)
    return disk_is_full or isinstance(error, TransientError | OSError | DBAPIError)
