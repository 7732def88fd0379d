"""Runs only the tests that failed in a batch, to see whether a part of the batch fails them too."""

from collections.abc import Sequence

from bot.gate import selecting
from bot.gate.causes import is_same_failure
from bot.gate.comparison import WHOLE_RUN, Judgement, Result
from bot.gate.decision import Trial
from bot.gate.evidence import COMMAND_CHECK
from bot.gate.pull_tests import ADDED, test_id
from bot.gate.sides import comparison
from bot.gate.verdicts import Verdict
from bot.policy import Validation

_MOST_TESTS = 50
# Several tries show whether a test fails only now and then.
_JUNIT_TRIES = 3


def failed_tests(trial: Trial, judged: Judgement) -> list[str]:
    """List the tests that block, or none if running them alone would not tell the same."""
    blocking = [row for row in judged.comparisons if row.blocks]
    is_plain = all(
        row.after == "failed"
        and row.check not in (COMMAND_CHECK, WHOLE_RUN)
        # One that may fail on the target too would fail with any part of the batch.
        and (row.before == "passed" or (row.before is None and not row.check.startswith(ADDED)))
        for row in blocking
    )
    is_possible = trial.validation.compares and is_plain and len(blocking) <= _MOST_TESTS
    return [row.check for row in blocking] if is_possible else []


def validation_for(trial: Trial, tests: Sequence[str]) -> Validation:
    """Derive the validation that runs just these tests of a trial."""
    validation = trial.validation
    added = selecting.added_for(tests, validation, trial.tests, trial.after.checks, on_target=False)
    tries = _JUNIT_TRIES if validation.junit else 1
    return selecting.only(validation, tests, repeat=tries, added=added)


def judge_probe(probe: Trial, failed: Trial, tests: Sequence[str]) -> Judgement:
    """Judge such a run. It fails if one of the tests failed in any try."""
    name, after = probe.validation.name, probe.after
    if not after.settled:
        return Judgement(name, Result.PENDING)
    if after.trouble:
        result = Result.RUNNER_FAILED if after.fault else Result.NOT_BUILT
        return Judgement(name, result, reason=after.trouble)
    # The suite names a test by how it was asked for, which differs between the two runs.
    found = {_plain(failed, check.name): check for check in after.checks.values()}
    rows = tuple(
        comparison(test, failed.before.checks.get(test), check, Verdict.REGRESSED)
        for test in tests
        if (check := found.get(_plain(failed, test))) and check.status == "failed"
    )
    return Judgement(name, Result.FAILED if rows else Result.PASSED, rows)


def is_intermittent(judged: Judgement) -> bool:
    """Tell whether each test that failed in such a run also passed in it."""
    rows = judged.comparisons
    return bool(rows) and all(any(one.status == "passed" for one in r.tries_after) for r in rows)


def is_the_batchs_failure(judged: Judgement, in_batch: Judgement) -> bool:
    """Tell whether such a run failed as the batch did, and not for some other cause."""
    earlier = {row.check: row.tries_after for row in in_batch.comparisons}
    return any(
        is_same_failure(new, old, numbers_vary=True)
        for row in judged.comparisons
        for new in row.tries_after
        for old in earlier[row.check]
        if new.status == old.status == "failed"
    )


def _plain(trial: Trial, name: str) -> str:
    return test_id(name) if trial.validation.suite else name
