"""Judges one validation, and says which further runs that judgement needs. It is pure.

The first runs are the whole validation on the candidate and on the target. What they find may call
for follow-ups, in this order: tests that they left out, reruns of new failures, the whole target
again if those reruns mislead, and the PR's own tests without its fix.
"""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field, replace
from enum import StrEnum

from bot.gate import proof, pull_tests, selecting
from bot.gate.causes import is_same_failure
from bot.gate.evidence import COMMAND_CHECK, Attempt, Check, Report, merge_tries
from bot.gate.proof import Proof
from bot.gate.pull_tests import ADDED, PullTests, Wanted
from bot.gate.sides import Sides, comparison
from bot.gate.verdicts import Comparison, Verdict
from bot.policy import Validation

WHOLE_RUN = "whole-run"
"""The check that stands for runs which reached their time limit."""
TIMED_OUT = "the run timed out after"
"""How the fault of such a run begins."""

_JUNIT_RERUNS, _MOST_RERUN_TESTS = 3, 50
# One hang may be the machine's, or a cold cache's.
_HANGS_THAT_BLAME = 2
_NEW_FAILURES = (Verdict.REGRESSED, Verdict.DIFFERENT, Verdict.UNSTABLE)
_NO_TESTS = PullTests()


@dataclass(frozen=True)
class Evidence:
    """What is known of one validation on one tree. With no field set, it never ran there."""

    report: Report | None = None
    fault: str = ""
    """The runner's own failure, once it is no longer retried."""
    running: bool = False
    url: str = ""
    """Where the run's log is."""
    earlier: tuple[Check, ...] = ()
    """The failures of earlier runs on this same tree."""
    timeouts: int = 0
    """How many runs on this tree reached their time limit."""
    newly_failing: frozenset[str] = frozenset()
    """For the target: failures of tests that passed there not long ago, and so may be flakes."""

    @property
    def settled(self) -> bool:
        return bool(self.report or self.fault)

    @property
    def checks(self) -> dict[str, Check]:
        return {check.name: check for check in self.report.checks} if self.report else {}

    @property
    def trouble(self) -> str:
        """Why a run that has ended has no checks."""
        problem = self.report.problem if self.report else None
        return self.fault or (problem.reason if problem else "")


class Purpose(StrEnum):
    """Why a follow-up runs. These values are stored."""

    CHOSEN = "chosen"
    CHOSEN_ON_TARGET = "chosen_on_target"
    RERUN = "rerun"
    RERUN_ON_TARGET = "rerun_on_target"
    WHOLE_ON_TARGET = "whole_on_target"
    """It runs all tests, for one that fails on the target only when it runs alone."""
    WITHOUT_FIX = "without_fix"
    """It runs on the target's code with the PR's tests."""
    SEARCH = "search"
    """It runs what failed in a batch on a part of that batch."""

    @property
    def is_on_target(self) -> bool:
        return self.endswith("on_target")

    @property
    def is_rerun(self) -> bool:
        return self in (Purpose.RERUN, Purpose.RERUN_ON_TARGET, Purpose.WHOLE_ON_TARGET)


@dataclass(frozen=True)
class Followup:
    """A further run, mostly of only some tests."""

    purpose: Purpose
    validation: Validation
    evidence: Evidence = field(default_factory=Evidence)


class Result(StrEnum):
    """What one validation comes to."""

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
    comparisons: tuple[Comparison, ...] = ()
    reason: str = ""
    followups: tuple[Followup, ...] = ()
    """Those that it rests on, or waits for."""
    proof: Proof | None = None


def judge(
    validation: Validation,
    after: Evidence,
    before: Evidence,
    waived: Collection[str],
    tests: PullTests = _NO_TESTS,
    followups: Sequence[Followup] = (),
) -> Judgement:
    """Judge a candidate by the runs so far. `tests` are those that this validation answers for."""

    def given(purpose: Purpose, derived: Validation) -> Evidence:
        fitting = (f for f in followups if (f.purpose, f.validation) == (purpose, derived))
        return next((followup.evidence for followup in fitting), Evidence())

    return judge_with(given, validation, after, before, waived, tests)


def judge_with(
    get: Callable[[Purpose, Validation], Evidence],
    validation: Validation,
    after: Evidence,
    before: Evidence,
    waived: Collection[str],
    tests: PullTests = _NO_TESTS,
) -> Judgement:
    """Like `judge`, and `get` looks up, or runs, each follow-up as the need for it arises."""
    judge = _Judge(get, validation, after, before, waived, tests)
    try:
        judgement = judge.judgement()
    except _Waiting:
        judgement = Judgement(validation.name, Result.PENDING)
    if validation.is_among(waived) and judgement.result != Result.PASSED:
        judgement = replace(judgement, result=Result.WAIVED)
    return replace(judgement, followups=tuple(judge.followups))


class _Waiting(Exception):
    """A follow-up has not ended."""


@dataclass
class _Judge:
    get: Callable[[Purpose, Validation], Evidence]
    validation: Validation
    after: Evidence
    before: Evidence
    waived: Collection[str]
    tests: PullTests
    followups: list[Followup] = field(default_factory=list)

    def judgement(self) -> Judgement:
        name, after, before = self.validation.name, self.after, self.before
        compares = self.validation.compares
        if after.fault:
            if before.report and (hung := self._hung_runs()):
                return Judgement(name, Result.FAILED, tuple(hung))
            return Judgement(name, Result.RUNNER_FAILED, reason=after.fault)
        if after.report is None:
            return Judgement(name, Result.PENDING)
        if after.report.problem:
            return Judgement(name, Result.NOT_BUILT, reason=after.trouble)
        if compares and not before.settled:
            return Judgement(name, Result.PENDING)
        # Without the target's results, a check that has stopped running would go unnoticed. But a
        # target that hangs will never have any, and the PR may be what mends it.
        if compares and before.fault and not before.fault.startswith(TIMED_OUT):
            return Judgement(name, Result.RUNNER_FAILED, reason=before.fault)
        sides = Sides(self.validation, before.checks if compares else {}, after.checks, self.tests)
        if fault := self._run_left_out_tests(sides):
            return Judgement(name, Result.RUNNER_FAILED, reason=fault)
        self._remember_hangs(sides)
        rows = [*self._hung_runs(), *self._compare_with_reruns(sides)]
        if any(row.blocks for row in rows):
            return Judgement(name, Result.FAILED, tuple(rows))
        if not any(check.status == "passed" for check in sides.new.values()):
            return Judgement(name, Result.NOTHING_PASSED, tuple(rows))
        result = Result.WAIVED if any(row.waived for row in rows) else Result.PASSED
        shown, rows = self._prove(sides, rows)
        return Judgement(name, result, tuple(rows), proof=shown)

    def _follow_up(self, validation: Validation, *purposes: Purpose) -> list[Evidence]:
        found = [self.get(purpose, validation) for purpose in purposes]
        self.followups += map(Followup, purposes, [validation] * len(found), found)
        if not all(evidence.settled for evidence in found):
            raise _Waiting
        return found

    def _hung_runs(self) -> list[Comparison]:
        if self.after.timeouts < _HANGS_THAT_BLAME or self.before.timeouts:
            return []
        reason = f"{TIMED_OUT} {self.validation.timeout_minutes:g} min"
        tries = [Attempt(status="failed", kind="hang", reason=reason)] * self.after.timeouts
        tries += [Attempt(status="passed")] * bool(self.after.report)
        hung = Check(name=WHOLE_RUN, status="failed", reason=reason, attempts=tuple(tries[-20:]))
        ended = Check(name=WHOLE_RUN, status="passed") if self.before.report else None
        change = Verdict.UNSTABLE if self.after.report else Verdict.REGRESSED
        return [comparison(WHOLE_RUN, ended, hung, change, waived=WHOLE_RUN in self.waived)]

    def _remember_hangs(self, sides: Sides) -> None:
        """Asking for run after run must not get a test through that keeps hanging."""
        for hung in merge_tries(check for check in self.after.earlier if check.kind == "hang"):
            if len(hung.tries) >= _HANGS_THAT_BLAME and hung.name in sides.new:
                (sides.new[hung.name],) = merge_tries([hung, sides.new[hung.name]])

    def _run_left_out_tests(self, sides: Sides) -> str:
        """Have a command run the named and own tests that it left out. Return a runner's fault."""
        validation = self.validation
        named, partly = sides.unreported(self.tests.named), sides.partly_reported(self.tests.named)
        runs_own = validation.prove and selecting.selector(validation) == "pytest"
        own = sides.unreported(self.tests.own)[: selecting.MOST_OWN_TESTS] if runs_own else []
        chosen = [test for test in (*named, *partly, *own) if selecting.can_run(validation, test)]
        why = "this validation did not run it, and can't be told to: see `select` in the policy"
        cut_short: list[Wanted] = []
        if chosen and validation.command:
            derived = selecting.with_tests(validation, chosen)
            (after,) = self._follow_up(derived, Purpose.CHOSEN)
            if after.fault:
                return after.fault
            self._add_chosen(sides, derived, after, chosen)
            why = "the command found no test of this name, or its own options deselect it"
            # pytest's status 5 says that it found none of them. Any other lack may be a crash.
            if after.trouble and "with status 5," not in after.trouble:
                named, cut_short, why = named + own, partly, after.trouble
        for test in (*sides.unreported(named), *cut_short):
            name = ADDED + test.id
            sides.new[name] = Check(name=name, status="not_run", kind="unreached", reason=why)
        return ""

    def _add_chosen(
        self, sides: Sides, derived: Validation, after: Evidence, chosen: Sequence[Wanted]
    ) -> None:
        """Add what only this run found. A test that ran among all the others keeps that result."""
        found = _about(chosen, after, self.validation)
        more = {name: check for name, check in found.items() if name not in sides.new}
        sides.new |= more
        if not self.validation.junit:
            return
        # An exit status that no test explains blocks. The target's own is no excuse for it.
        if COMMAND_CHECK in after.checks:
            sides.new[COMMAND_CHECK] = after.checks[COMMAND_CHECK]
        groups = [test for test in chosen if test in self.tests.named and not test.is_single]
        failed = (name for name, check in more.items() if check.status == "failed")
        if any(pull_tests.find(groups, failed).values()):
            (before,) = self._follow_up(derived, Purpose.CHOSEN_ON_TARGET)
            sides.old = _about(groups, before, self.validation) | sides.old

    def _compare_with_reruns(self, sides: Sides) -> list[Comparison]:
        rows, validation = sides.compare(self.waived), self.validation
        times = _JUNIT_RERUNS * bool(validation.junit)
        times = times if validation.reruns is None else validation.reruns
        # One flake on the target must not excuse a PR that breaks the same test for good.
        excused = (row for row in rows if row.change == Verdict.ALREADY_FAILING)
        new = [row for row in rows if row.change in _NEW_FAILURES]
        new += (row for row in excused if row.check in self.before.newly_failing)
        if not times or len(new) > _MOST_RERUN_TESTS or all(row.waived for row in new):
            return rows
        names = [row.check for row in new]
        added = selecting.added_for(
            names, validation, self.tests, self.after.checks, on_target=True
        )
        derived = selecting.only(validation, names, repeat=times, added=added)
        after, before = self._follow_up(derived, Purpose.RERUN, Purpose.RERUN_ON_TARGET)
        first = {name: (sides.old[name], sides.new[name]) for name in names}
        sides.add_tries(names, [*before.checks.values()], [*after.checks.values()])
        rows = sides.compare(self.waived)
        if not selecting.is_narrowed(derived, validation):
            return rows
        return self._doubt_reruns(sides, rows, first)

    def _doubt_reruns(
        self, sides: Sides, rows: list[Comparison], first: Mapping[str, tuple[Check, Check]]
    ) -> list[Comparison]:
        """A test that needs an earlier one fails alone on both sides, which is no excuse."""
        doubtful = [
            row.check
            for row in rows
            if row.check in first
            and not row.waived
            and _fails_anew(first[row.check][0], row.tries_before)
        ]
        if not doubtful:
            return rows
        for name in doubtful:
            sides.old[name], sides.new[name] = first[name]
        if not any(row.blocks for row in rows):
            (whole,) = self._follow_up(self.validation, Purpose.WHOLE_ON_TARGET)
            sides.add_tries(doubtful, [*whole.checks.values()], [])
        return sides.compare(self.waived)

    def _prove(self, sides: Sides, rows: list[Comparison]) -> tuple[Proof | None, list[Comparison]]:
        passing = sides.passing(self.tests.own)
        if not (passing and self.validation.prove and self.tests.has_fix):
            return None, rows
        names = [name for checks in passing.values() for name in checks]
        derived = selecting.own_tests_alone(self.validation, list(passing), names)
        (found,) = self._follow_up(derived, Purpose.WITHOUT_FIX)
        return proof.read(sides, rows, names, found.checks, found.trouble)


def _fails_anew(first: Check, tries: Sequence[Attempt]) -> bool:
    """Whether every later try of a test failed, and in a way that its first run did not."""
    old, later = [one for one in first.tries if one.status == "failed"], tries[len(first.tries) :]
    is_known = any(is_same_failure(new, one, numbers_vary=True) for new in later for one in old)
    return bool(later) and all(one.status == "failed" for one in later) and not is_known


def _about(tests: Sequence[Wanted], run: Evidence, validation: Validation) -> dict[str, Check]:
    """What a run that was given these tests says of them."""
    checks = run.checks
    if not validation.junit:
        # A plain command has one exit status for them all.
        names = [ADDED + test.id for test in tests if COMMAND_CHECK in checks]
        return {name: replace(checks[COMMAND_CHECK], name=name) for name in names}
    names = [name for found in pull_tests.find(tests, checks).values() for name in found]
    return {name: checks[name] for name in names}
