"""Looks up what is known of the stacks that a plan asks about, and which runs they need."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from bot.flows.context import Context
from bot.flows.landing import evidence, stacked
from bot.flows.landing.stacking import Stacker
from bot.flows.values.landing import Batch, Candidate, Member
from bot.gate import blaming, narrowing
from bot.gate.comparison import Evidence, Judgement, Purpose, Result, judge
from bot.gate.decision import Blame, Trial
from bot.gate.queue.suspects import suspects
from bot.gate.queue.values import (
    Clash,
    Culprit,
    Failed,
    NoBaseline,
    Numbers,
    Passed,
    Running,
    Stack,
    StackResult,
    Untried,
)
from bot.git import Commit
from bot.model import CommitId
from bot.policy import Validation
from bot.store import runs
from bot.store.tables import QueueEntry, Run

_NO_OBSTACLE = (Result.PASSED, Result.WAIVED, Result.PENDING)


@dataclass(frozen=True)
class _Known:
    """One stack as a candidate, with its trials and what each of them comes to."""

    candidate: Candidate
    trials: tuple[Trial, ...]
    judgements: tuple[Judgement, ...]

    @property
    def failing(self) -> list[tuple[Trial, Judgement]]:
        pairs = zip(self.trials, self.judgements, strict=True)
        return [(trial, judged) for trial, judged in pairs if judged.result not in _NO_OBSTACLE]


class Stacks:
    """The evidence for a branch's queue, at one commit of the branch. It stores nothing."""

    def __init__(
        self, ctx: Context, branch: str, tip: CommitId, entries: Sequence[QueueEntry]
    ) -> None:
        self._ctx, self._branch, self._tip = ctx, branch, tip
        self._entries = {entry.number: entry for entry in entries}
        self._footings = stacked.footings(ctx, list(self._entries))
        # Only a stacked backport is moved onto the PR below once that has been squashed.
        apart = {entry.head for entry in entries if entry.number not in self._footings}
        self._stacker = Stacker(ctx.mirror, tip, apart)
        self._known: dict[Stack, _Known] = {}
        self._paths: dict[int, list[str]] = {}

    def result(self, stack: Stack) -> StackResult:
        """Say what a stack has come to so far. This is the evidence that `plan` takes."""
        numbers = (*stack.ahead, *stack.members)
        for place, number in enumerate(numbers):
            on = self._footings.get(number)
            if on and not on.has_landed and on.number not in numbers[:place]:
                return Clash(number)
        if (fitting := len(self._commits(numbers)) - 1) < len(numbers):
            return Clash(numbers[fitting])
        known = self._look_up(stack)
        waived = self._waived(stack)
        trials = [trial for trial in known.trials if not trial.validation.is_among(waived)]
        if any(t.validation.compares and t.before.fault and not t.before.timeouts for t in trials):
            return NoBaseline()
        if known.failing:
            return self._failure(stack, known)
        if all(judged.result is not Result.PENDING for judged in known.judgements):
            return Passed()
        has_begun = any(trial.after.running or trial.after.settled for trial in trials)
        return Running() if has_begun else Untried()

    def needed_runs(self, stack: Stack) -> Iterator[tuple[Run, Evidence, str]]:
        """Yield the runs that a stack's result rests on, as `evidence.needed_runs` does."""
        known, entries = self._look_up(stack), self._entries
        wanted = [t for t in known.trials if not t.validation.is_among(self._waived(stack))]
        for run, found, side in evidence.needed_runs(self._ctx, known.candidate, wanted):
            if stack.narrow and side != Purpose.SEARCH:
                continue
            numbers = (*stack.ahead, *(stack.members if run.head else ()))
            run.branch, run.stack = self._branch, [self._tip, *(entries[n].head for n in numbers)]
            run.trusted = all(entries[number].trusted for number in numbers)
            yield run, found, side

    def batch(self, numbers: Numbers) -> Batch:
        """Describe the PRs at the front, for their merge."""
        commits, known = self._commits(numbers), self._look_up(Stack(numbers))
        members = (
            Member(number, self._entries[number].head, before.tree, after.tree)
            for number, before, after in zip(numbers, commits, commits[1:], strict=False)
        )
        return Batch(self._branch, self._tip, tuple(members), known.candidate.tests, known.trials)

    def blame(self, culprit: Culprit) -> Blame:
        """Describe the run that showed a PR to be the culprit."""
        known = self._look_up(culprit.shown_by)
        without_baseline = [
            (
                trial,
                Judgement(trial.validation.name, Result.RUNNER_FAILED, reason=trial.before.fault),
            )
            for trial in known.trials
            if trial.before.fault
        ]
        others = (number for number in culprit.shown_by.members if number != culprit.number)
        on_top_of = tuple((number, self._entries[number].head) for number in others)
        return replace(blaming.summary(known.failing or without_baseline), on_top_of=on_top_of)

    def _failure(self, stack: Stack, known: _Known) -> Failed | Clash:
        is_reordered = stack.members != stack.failures_of[: len(stack.members)]
        if stack.narrow and is_reordered and not self._fails_as_its_batch(stack, known):
            # The suspects may need a PR that they were taken ahead of.
            return Clash(stack.members[0])
        failures = [pair for _, judged in known.failing for pair in blaming.failures(judged)]
        tests = [narrowing.failed_tests(trial, judged) for trial, judged in known.failing]
        labels = (
            f"{trial.validation.name}:{test}"
            for (trial, _), names in zip(known.failing, tests, strict=True)
            for test in names
        )
        return Failed(
            suspects({number: self._changed_by(number) for number in stack.members}, failures),
            frozenset(labels if all(tests) else ()),
            repeated=all(self._count_runs(known, trial) > 1 for trial, _ in known.failing),
            intermittent=stack.narrow
            and all(narrowing.is_intermittent(j) for _, j in known.failing),
        )

    def _fails_as_its_batch(self, stack: Stack, known: _Known) -> bool:
        in_batch = {j.name: j for _, j in self._look_up(Stack(stack.failures_of)).failing}
        return any(narrowing.is_the_batchs_failure(j, in_batch[j.name]) for _, j in known.failing)

    def _look_up(self, stack: Stack) -> _Known:
        if stack not in self._known:
            self._known[stack] = self._narrowed(stack) if stack.narrow else self._in_full(stack)
        return self._known[stack]

    def _in_full(self, stack: Stack) -> _Known:
        candidate, validations = self._candidate(stack), self._validations(stack)
        is_single = len(stack.members) == 1
        # A batch's search runs the failed tests again anyway, so its first failure needs no reruns.
        quick = [v.model_copy(update={"reruns": 0}) if v.compares else v for v in validations]
        known = self._gather(stack, candidate, validations if is_single else quick)
        whole = self._look_up(Stack(stack.failures_of)) if stack.failures_of else known
        if stack.again:
            renewed = [trial.validation for trial, _ in known.failing]
            return self._gather(stack, candidate, renewed, asked=True)
        if is_single:
            return known
        needs_reruns = any(self._count_runs(whole, trial) > 1 for trial in whole.trials) or any(
            trial.before.newly_failing for trial in known.trials
        )
        if not (known.failing or needs_reruns):
            return known
        thorough = self._gather(stack, candidate, validations)
        reruns = (f for trial in thorough.trials for f in trial.followups if f.purpose.is_rerun)
        have_begun = any(each.evidence.running or each.evidence.settled for each in reruns)
        return thorough if stack.thorough or have_begun or needs_reruns else known

    def _narrowed(self, stack: Stack) -> _Known:
        candidate = self._candidate(stack)
        trials, judgements = [], []
        for failed, judged in self._look_up(Stack(stack.failures_of)).failing:
            tests = narrowing.failed_tests(failed, judged)
            validation = narrowing.validation_for(failed, tests)
            probe = evidence.probe(self._ctx, validation, candidate)
            trials.append(probe)
            judgements.append(narrowing.judge_probe(probe, failed, tests))
        return _Known(candidate, tuple(trials), tuple(judgements))

    def _gather(
        self,
        stack: Stack,
        candidate: Candidate,
        validations: Sequence[Validation],
        *,
        asked: bool = False,
    ) -> _Known:
        waived, with_proof = self._waived(stack), len(stack.members) == 1
        trials = evidence.gather(
            self._ctx, validations, candidate, asked=asked, waived=waived, with_proof=with_proof
        )
        judged = (
            judge(t.validation, t.after, t.before, waived, t.tests, t.followups) for t in trials
        )
        return _Known(candidate, trials, tuple(judged))

    def _validations(self, stack: Stack) -> Sequence[Validation]:
        """Return those that apply to any member, or in a search those that failed."""
        paths = [path for number in stack.members for path in self._changed_by(number)]
        validations = self._ctx.policy.gate.validations_for(self._branch, paths)
        if not stack.failures_of:
            return validations
        failed = {judged.name for _, judged in self._look_up(Stack(stack.failures_of)).failing}
        return [validation for validation in validations if validation.name in failed]

    def _candidate(self, stack: Stack) -> Candidate:
        commits = self._commits((*stack.ahead, *stack.members))
        below, top = commits[len(stack.ahead)], commits[-1]
        members = [self._entries[number] for number in stack.members]
        tests = next((member.added_tests for member in members if member.added_tests), [])
        head = members[0].head if len(members) == 1 else top.sha
        return Candidate(below.sha, below.tree, head, top.tree, tuple(tests))

    def _commits(self, numbers: Sequence[int]) -> list[Commit]:
        return self._stacker.stack([self._entries[number].head for number in numbers])

    def _changed_by(self, number: int) -> list[str]:
        if number not in self._paths:
            top = self._commits([number])[-1]
            self._paths[number] = self._ctx.mirror.changed_paths(self._tip, top.tree)
        return self._paths[number]

    def _waived(self, stack: Stack) -> Sequence[str]:
        """Return the waivers that hold: one PR's never excuse what it is tested together with."""
        return self._entries[stack.members[0]].waived if len(stack.members) == 1 else ()

    def _count_runs(self, known: _Known, trial: Trial) -> int:
        run, _, _ = next(evidence.needed_runs(self._ctx, known.candidate, [trial]))
        stored = runs.on_contents(self._ctx.db, self._ctx.repo, [run.content])
        return sum(each.key == run.key and each.attempt == 0 for each in stored)
