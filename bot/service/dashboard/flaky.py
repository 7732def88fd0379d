"""Each branch's flaky tests: those that both passed and failed on the branch's own code."""

from dataclasses import dataclass, replace
from datetime import datetime, timedelta

import sqlalchemy as sa
from sqlalchemy.orm import Session

from bot.gate.causes import summary
from bot.service.dashboard.common import in_repo
from bot.store.tables import Run, now

_DAYS, _RUNS, _SHOWN = 30, 200, 500
_MESSAGE_CHARS = 300


@dataclass(frozen=True)
class FlakyTest:
    repo: str
    branch: str
    validation: str
    name: str
    failed: int
    tries: int
    """Summed over the runs in which it did both."""
    message: str
    run: int
    at: datetime | None
    """The newest of those runs, and when it ended."""


@dataclass(frozen=True)
class Flaky:
    days: int
    tests: list[FlakyTest]


def flaky_tests(session: Session, repo: str) -> Flaky:
    """List them by branch, with the most failures first."""
    query = sa.select(Run.id).where(
        in_repo(Run.repo, repo),
        Run.finished_at > now() - timedelta(days=_DAYS),
        Run.head.is_(None),
        # Most reports have no test that was tried twice, and need not be loaded.
        sa.cast(Run.report, sa.Text).like('%"attempts"%'),
    )
    found: dict[tuple[str, str, str, str], FlakyTest] = {}
    for run_id in session.scalars(query.order_by(Run.id.desc()).limit(_RUNS)).all():
        for test in _in_run(session.get_one(Run, run_id)):
            key = (test.repo, test.branch, test.validation, test.name)
            seen = found.get(key) or replace(test, failed=0, tries=0)
            failed, tries = seen.failed + test.failed, seen.tries + test.tries
            found[key] = replace(seen, failed=failed, tries=tries)
    worst = sorted(found.values(), key=lambda test: -test.failed)[:_SHOWN]
    return Flaky(_DAYS, sorted(worst, key=lambda test: (test.repo, test.branch)))


def _in_run(run: Run) -> list[FlakyTest]:
    # Under a PR in a queue there may be other PRs, which are not the branch's own code yet.
    if run.stack and run.base_commit != run.stack[0]:
        return []
    tests = []
    for check in (run.report or {}).get("checks", ()):
        statuses = [attempt["status"] for attempt in check.get("attempts", ())]
        if "passed" in statuses and "failed" in statuses and check.get("kind") != "parts":
            message = summary(check.get("reason", ""))[:_MESSAGE_CHARS]
            about = run.repo, run.branch, run.name, check["name"]
            counts = statuses.count("failed"), len(statuses)
            tests.append(FlakyTest(*about, *counts, message, run.id, run.finished_at))
    return tests
