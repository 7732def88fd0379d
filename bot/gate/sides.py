"""Lines up the checks of the target and of the candidate, so that each test is compared once."""

import re
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import replace

from bot.gate import pull_tests
from bot.gate.causes import new_reasons
from bot.gate.evidence import COMMAND_CHECK, Check, merge_tries
from bot.gate.pull_tests import ADDED, LISTED, PullTests, Wanted
from bot.gate.unlisted import spelt_out
from bot.gate.verdicts import Comparison, Duty, Verdict, verdict
from bot.gpu.results import SUBTEST
from bot.policy import Validation

_INSIDE = re.compile(rf"::|\[|{SUBTEST}")


class Sides:
    """The checks of one validation on both sides, to which further runs can add."""

    def __init__(
        self,
        validation: Validation,
        old: Mapping[str, Check],
        new: Mapping[str, Check],
        tests: PullTests,
    ) -> None:
        self.validation, self.tests = validation, tests
        self.has_baseline = bool(old)
        self.old, self.new = dict(old), dict(new)
        if validation.suite:
            self.old, self.new = spelt_out(_with_kinds(old), _with_kinds(new))
        # An exit status that no test explains is never an excuse.
        self.old.pop(COMMAND_CHECK, None)

    def unreported(self, tests: Sequence[Wanted]) -> list[Wanted]:
        """Those of the tests about which the candidate's checks say nothing."""
        return [test for test, names in pull_tests.find(tests, self.new).items() if not names]

    def partly_reported(self, tests: Sequence[Wanted]) -> list[Wanted]:
        """Those of the tests that a command has run, though perhaps not all of them."""
        found = pull_tests.find(tests if self.validation.junit else (), self.new).items()
        return [test for test, names in found if names and pull_tests.may_have_more(test, names)]

    def passing(self, tests: Sequence[Wanted]) -> dict[Wanted, list[str]]:
        """Those of the tests that pass on the candidate, with their checks."""
        passed = (name for name, check in self.new.items() if check.status == "passed")
        return {test: names for test, names in pull_tests.find(tests, passed).items() if names}

    def add_tries(self, names: Collection[str], old: Sequence[Check], new: Sequence[Check]) -> None:
        """Add what another run on each side found for these checks."""
        for side, checks in ((self.old, old), (self.new, new)):
            again = {self.key(check.name): check for check in checks}
            for name in names:
                if check := again.get(self.key(name)) or _subtest_passed(name, again):
                    (side[name],) = merge_tries([side[name], replace(check, name=name)])

    def key(self, name: str) -> str:
        """The name under which any run of this validation knows a check."""
        is_test = self.validation.suite and name.startswith((LISTED, ADDED))
        return name.partition("/")[2] if is_test else name

    def compare(self, waived: Collection[str]) -> list[Comparison]:
        """Every test's verdict, in the order of the candidate's report."""
        duties, gone = self._duties(), {*self._dropped_parameters(), *self._reverted_tests()}
        rows = []
        for name in dict.fromkeys([*self.new, *self.old, *self.validation.required]):
            before, after = self.old.get(name), self.new.get(name)
            duty = duties.get(name) or self._usual_duty(name)
            if after and after.kind == "parts" and duty in (Duty.NONE, Duty.RUN):
                continue
            if name in gone and duty != Duty.REQUIRED:
                continue
            change = verdict(before, after, duty)
            is_waived = change.blocks and self.is_waived(name, waived)
            rows.append(comparison(name, before, after, change, waived=is_waived))
        return rows

    def is_waived(self, name: str, waived: Collection[str]) -> bool:
        """A waiver covers all that is inside what it names, on every machine or on one."""
        scopes = [name, *wholes_of([name])]
        return name != COMMAND_CHECK and any(
            scope in waived or f"{self.validation.name}:{scope}" in waived for scope in scopes
        )

    def _reverted_tests(self) -> list[str]:
        """The checks of a reverted fix's own tests, as far as the candidate no longer has them."""
        found = pull_tests.find(self.tests.leaving, self.old).values()
        return [name for names in found for name in names if name not in self.new]

    def _usual_duty(self, name: str) -> Duty:
        is_asked_for = self.validation.suite and name.startswith((LISTED, ADDED))
        return Duty.RUN if is_asked_for or not self.has_baseline else Duty.NONE

    def _duties(self) -> dict[str, Duty]:
        duties = {}
        for names in pull_tests.find(self.tests.own, self.new).values():
            for name in names:
                # What looks like a test in a diff need not be one, so it may well be absent.
                is_absent = self.new[name].status == "not_run" and name.startswith(ADDED)
                is_absent &= self.new[name].kind in ("", "absent")
                duties[name] = Duty.NONE if is_absent else Duty.PASS
        for test, names in pull_tests.find(self.tests.named, self.new).items():
            for name in names:
                if test.is_single or duties.get(name) != Duty.PASS:
                    duties[name] = Duty.PASS if test.is_single else Duty.RUN
        # Where its parts have that duty, a whole need not be blamed too.
        wholes = {name for name in duties if self.new[name].kind == "parts"}
        for name in wholes.intersection(wholes_of(duties.keys() - wholes)):
            duties[name] = Duty.RUN
        return duties | dict.fromkeys(self.validation.required, Duty.REQUIRED)

    def _dropped_parameters(self) -> set[str]:
        """The target's checks for parameters that a changed test no longer has."""
        missing = [name for name in self.old if name not in self.new]
        changed = pull_tests.find(list(self.passing(self.tests.own)) if missing else [], missing)
        return {name for names in changed.values() for name in names}


def comparison(
    name: str, before: Check | None, after: Check | None, change: Verdict, *, waived: bool = False
) -> Comparison:
    """One row, which keeps the tries only where they tell something."""
    statuses = (before.status if before else None, after.status if after else None)
    if change == Verdict.PASSES and statuses[0] in ("passed", None):
        return Comparison(name, *statuses, change, "")
    tries = (before.tries if before else (), after.tries if after else ())
    reason = after.reason if after else ""
    if change == Verdict.DIFFERENT and after and after.further:
        # The test's first failure may be the old one.
        reason = next(new_reasons(tries[1][0], tries[0][0]), reason)
    return Comparison(name, *statuses, change, reason, waived, *tries)


def _with_kinds(checks: Mapping[str, Check]) -> dict[str, Check]:
    """Fill in the two kinds that a verdict needs, and that the first release's reports lack."""
    failed = (name.partition(SUBTEST)[0] for name, c in checks.items() if c.status == "failed")
    wholes, filled = set(wholes_of(list(failed))), dict(checks)
    for name, check in checks.items():
        if check.status == "failed" and not check.kind and name in wholes:
            filled[name] = replace(check, kind="parts")
        elif not check.kind and check.reason.startswith(("skipped", "failed as expected")):
            filled[name] = replace(check, kind="skipped")
    return filled


def _subtest_passed(name: str, again: Mapping[str, Check]) -> Check | None:
    """A subtest is listed only when it fails, so its test speaks for it."""
    test = again.get(pull_tests.test_id(name)) if SUBTEST in name else None
    has_passed = test and (test.status == "passed" or test.kind == "parts")
    return Check(name=name, status="passed") if has_passed else None


def wholes_of(names: Collection[str]) -> Iterator[str]:
    """The files, classes and tests that these checks are parts of."""
    return (name[: found.start()] for name in names for found in _INSIDE.finditer(name))
