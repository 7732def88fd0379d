"""Compares one test's results on the target and on the candidate."""

from dataclasses import dataclass
from enum import StrEnum
from itertools import combinations

from bot.gate.causes import is_same_failure
from bot.gate.evidence import Attempt, Check


class Verdict(StrEnum):
    """What a test says of a PR, in the order in which a reader wants them. Scripts read these."""

    REGRESSED = "regressed"
    DIFFERENT = "fails_differently"
    UNSTABLE = "unstable"
    """It fails now and then, and only with the PR."""
    FAILS = "fails"
    """No failure on the target excuses it."""
    MUST_PASS = "must_pass"
    """It fails, and a person named it or the PR adds or changes it."""
    REQUIRED = "required"
    STOPPED = "stopped"
    NO_VERDICT = "unexcused"
    """It was asked for, and did not run."""
    PROVEN = "proven"
    """One of the PR's own tests, which fails without the fix and passes with it."""
    FIXED = "fixed"
    FLAKY = "flaky"
    """It fails now and then on the target too."""
    ALREADY_FAILING = "already_failing"
    NOT_RUN = "not_run"
    PASSES = "passes"

    @property
    def blocks(self) -> bool:
        return self in _BLOCKING


_BLOCKING = frozenset(list(Verdict)[: list(Verdict).index(Verdict.PROVEN)])


class Duty(StrEnum):
    """What is asked of a test."""

    NONE = "none"
    """It may fail as it did, or not run at all."""
    RUN = "run"
    """The policy or a person asked for it, so it has to run or to skip itself."""
    PASS = "pass"
    """It has to pass, or to skip itself."""
    REQUIRED = "required"
    """It has to pass."""


@dataclass(frozen=True, slots=True)
class Comparison:
    """One test, before and after. Scripts read these fields from the dashboard."""

    check: str
    before: str | None
    after: str | None
    change: Verdict
    reason: str
    waived: bool = False
    tries_before: tuple[Attempt, ...] = ()
    tries_after: tuple[Attempt, ...] = ()
    """Both are empty for a test that only ever passed."""

    @property
    def blocks(self) -> bool:
        return self.change.blocks and not self.waived


def verdict(before: Check | None, after: Check | None, duty: Duty) -> Verdict:
    """Judge a test by all of its tries on each side."""
    if after and after.status == "passed":
        if before and before.status == "failed":
            return Verdict.FLAKY if _has_passed(before) else Verdict.FIXED
        return Verdict.PASSES
    if after and after.status == "failed":
        return _of_a_failure(before, after, duty)
    if duty == Duty.REQUIRED:
        return Verdict.REQUIRED
    if before and before.status != "not_run" and before.kind != "import":
        return Verdict.STOPPED
    if after and after.kind == "skipped":
        return Verdict.NOT_RUN
    is_unexplained = duty != Duty.NONE or (after and after.kind in ("import", "unreached"))
    return Verdict.NO_VERDICT if is_unexplained else Verdict.NOT_RUN


def _of_a_failure(before: Check | None, after: Check, duty: Duty) -> Verdict:
    tries = before.tries if before else ()
    old = [one for one in tries if one.status == "failed"]
    if after.kind == "import" and not (before and _has_passed(before)):
        return Verdict.NO_VERDICT
    if before and before.status == "passed":
        return Verdict.UNSTABLE if _has_passed(after) else Verdict.REGRESSED
    if duty == Duty.REQUIRED:
        return Verdict.REQUIRED
    if duty == Duty.PASS:
        return Verdict.MUST_PASS
    if not old:
        return Verdict.FAILS
    # If the target passes at times, or fails with other values, the values are chance.
    varies = len(old) < len(tries) or any(_differ_in_values(*pair) for pair in combinations(old, 2))
    new = (one for one in after.tries if one.status == "failed")
    if not all(any(is_same_failure(one, o, numbers_vary=varies) for o in old) for one in new):
        return Verdict.DIFFERENT
    if _has_passed(after):
        return Verdict.FLAKY
    # The target's first try may be days old. If it has failed ever since, the PR is not the cause.
    still_passes = any(one.status == "passed" for one in tries[1:])
    return Verdict.REGRESSED if still_passes else Verdict.ALREADY_FAILING


def _differ_in_values(one: Attempt, other: Attempt) -> bool:
    return is_same_failure(one, other, numbers_vary=True) and not is_same_failure(one, other)


def _has_passed(check: Check) -> bool:
    return any(one.status == "passed" for one in check.tries)
