"""Judges one validation: the candidate's checks against the target's, one by one."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, replace
from enum import StrEnum

from bot.gate.evidence import Check, Report
from bot.gate.unlisted import spelt_out
from bot.policy import Validation

ADDED = "added/"
"""How the suite names the tests that `!validate` adds."""


@dataclass(frozen=True)
class Evidence:
    """What is known of one validation on one tree. With no field set, it never ran there."""

    report: Report | None = None
    fault: str = ""
    """The runner's own failure, once it is no longer retried."""
    running: bool = False
    url: str = ""
    failed_earlier: tuple[str, ...] = ()
    """Checks that failed on this same tree before someone asked for another run."""

    @property
    def settled(self) -> bool:
        return bool(self.report or self.fault)

    @property
    def checks(self) -> dict[str, Check]:
        return {check.name: check for check in self.report.checks} if self.report else {}


class Change(StrEnum):
    PASSES = "passes"
    FIXED = "fixed"
    ALREADY_FAILING = "already_failing"
    NOT_RUN = "not_run"
    REGRESSED = "regressed"
    STOPPED = "stopped"
    FAILS = "fails"
    """With no failure on the target to excuse it."""
    REQUIRED = "required"
    UNEXCUSED = "unexcused"
    """Not run, though it was asked for by name, or nothing says that it can't run here."""


_BLOCKING = {Change.REGRESSED, Change.STOPPED, Change.FAILS, Change.REQUIRED, Change.UNEXCUSED}


@dataclass(frozen=True)
class Finding:
    check: str
    before: str | None
    after: str | None
    change: Change
    reason: str
    waived: bool = False

    @property
    def blocks(self) -> bool:
        return self.change in _BLOCKING and not self.waived


class Result(StrEnum):
    PASSED = "passed"
    WAIVED = "waived"
    PENDING = "pending"
    FAILED = "failed"
    FAILED_EARLIER = "failed_earlier"
    NOTHING_PASSED = "nothing_passed"
    NOT_BUILT = "not_built"
    RUNNER_FAILED = "runner_failed"


@dataclass(frozen=True)
class Judgement:
    name: str
    result: Result
    findings: tuple[Finding, ...] = ()
    reason: str = ""


def judge(
    validation: Validation, after: Evidence, before: Evidence, waived: Collection[str]
) -> Judgement:
    judgement = _judge(validation, after, before, waived)
    if validation.name in waived and judgement.result is not Result.PASSED:
        return replace(judgement, result=Result.WAIVED)
    return judgement


def _judge(
    validation: Validation, after: Evidence, before: Evidence, waived: Collection[str]
) -> Judgement:
    name = validation.name
    if after.fault:
        return Judgement(name, Result.RUNNER_FAILED, reason=after.fault)
    if after.report is None:
        return Judgement(name, Result.PENDING)
    if after.report.problem:
        return Judgement(name, Result.NOT_BUILT, reason=after.report.problem.reason)
    if validation.suite and not before.settled:
        return Judgement(name, Result.PENDING)
    # Without the target's results, a check that has stopped running would go unnoticed.
    if validation.suite and before.fault:
        return Judgement(name, Result.RUNNER_FAILED, reason=before.fault)
    # A plain command must exit 0, whatever it does on the target.
    old, new = before.checks if validation.suite else {}, after.checks
    any_passed = any(check.status == "passed" for check in new.values())
    old, new = spelt_out(old, new)
    findings = tuple(
        _compare(check, old, new, validation.required, waived)
        for check in dict.fromkeys([*new, *old, *validation.required])
    )
    if any(finding.blocks for finding in findings):
        return Judgement(name, Result.FAILED, findings)
    if not any_passed:
        return Judgement(name, Result.NOTHING_PASSED, findings)
    excused = any(finding.waived for finding in findings)
    return Judgement(name, Result.WAIVED if excused else Result.PASSED, findings)


def _compare(
    name: str,
    old: Mapping[str, Check],
    new: Mapping[str, Check],
    required: Collection[str],
    waived: Collection[str],
) -> Finding:
    before, after = (side[name].status if name in side else None for side in (old, new))
    if after == "passed":
        change = Change.FIXED if before == "failed" else Change.PASSES
    elif after == "failed" and before == "passed":
        change = Change.REGRESSED
    elif name in required:
        change = Change.REQUIRED
    elif after == "failed":
        change = Change.ALREADY_FAILING if before == "failed" else Change.FAILS
    elif before in ("passed", "failed"):
        change = Change.STOPPED
    else:
        change = Change.UNEXCUSED if name.startswith(ADDED) or not old else Change.NOT_RUN
    reason = new[name].reason if name in new else ""
    return Finding(name, before, after, change, reason, name in waived and change in _BLOCKING)
