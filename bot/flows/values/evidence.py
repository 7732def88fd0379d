"""Reads stored runs as evidence."""

from collections.abc import Sequence
from dataclasses import replace

from pydantic import TypeAdapter

from bot.gate.comparison import TIMED_OUT, Evidence
from bot.gate.evidence import Check, Report
from bot.gate.pull_tests import ADDED, PullTests
from bot.policy import Validation
from bot.store import runs
from bot.store.tables import Run, RunState

_PULL_TESTS = TypeAdapter(PullTests)


def evidence_of(
    answering: Sequence[Run], key: str, alike: Sequence[Run] = (), *, dashboard: str = ""
) -> Evidence:
    """What the last of the runs that answer for a key has found.

    `alike` are all runs of the validation on that tree, whose hangs and failures are remembered.
    """
    if not answering:
        return Evidence()
    last = answering[-1]
    known = Evidence(
        url=last.url or (f"{dashboard}/runs/{last.id}" if dashboard else ""),
        timeouts=sum(run.fault.startswith(TIMED_OUT) for run in alike),
    )
    if last.report is None:
        retries = Validation.model_validate(last.validation).retries
        is_final = last.state == RunState.FAULTED and last.attempt >= retries
        fault = last.fault if is_final else ""
        return replace(known, fault=fault, running=last.state in runs.ACTIVE)
    report = Report.model_validate(last.report)
    if last.key != key:
        own = tuple(check for check in report.checks if not check.name.startswith(ADDED))
        report = report.model_copy(update={"checks": own})
    earlier = (check for run in alike if run is not last for check in _failures(run))
    return replace(known, report=report, earlier=tuple(earlier))


def first_answer(attempts: Sequence[Run]) -> Sequence[Run]:
    """The attempts up to the first report. Another PR's later run must not change a verdict."""
    reported = (place for place, run in enumerate(attempts, 1) if run.report)
    return attempts[: next(reported, len(attempts))]


def pull_tests_of(run: Run) -> PullTests:
    """The tests that mattered to the PR for which a run was queued."""
    # The first release noted only those that people had named.
    stored = run.pull_tests or {"named": [{"id": test} for test in run.tests]}
    return _PULL_TESTS.validate_python(stored)


def _failures(run: Run) -> tuple[Check, ...]:
    checks = (run.report or {}).get("checks", ())
    return Report.model_validate({"checks": [c for c in checks if c["status"] == "failed"]}).checks
