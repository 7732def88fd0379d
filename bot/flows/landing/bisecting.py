"""Finds the patch that makes a carry fail, with the search that the queue uses on a batch."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from bot.flows.context import Context
from bot.flows.landing import evidence
from bot.flows.values.landing import Candidate, Observation
from bot.flows.wording import carries as wording
from bot.gate import narrowing
from bot.gate.comparison import Evidence, Judgement, Purpose, Result, judge
from bot.gate.decision import Decision, Trial
from bot.gate.queue.searching import search
from bot.gate.queue.values import Clash, Failed, Passed, Running, Stack, StackResult
from bot.store.tables import Run

_FAILURES = (Result.FAILED, Result.NOT_BUILT, Result.NOTHING_PASSED)
_MOST_UNBUILT = 5


@dataclass(frozen=True)
class SearchState:
    """How far the search has got."""

    text: str
    has_culprit: bool = False
    runs: list[tuple[Run, Evidence, str]] = field(default_factory=list)
    """Those that it needs next."""


def look_for_the_culprit(ctx: Context, seen: Observation, decision: Decision) -> SearchState | None:
    """Go on with the search, if this is a carry of several commits that has failed."""
    pairs = zip(seen.snapshot.trials, decision.judgements, strict=True)
    failing = [(trial, judged) for trial, judged in pairs if judged.result in _FAILURES]
    # Whatever rules out a run of the whole, such as a want of trust, rules out these too.
    failing = [pair for pair in failing if pair[1].name in decision.run]
    if not (seen.snapshot.carry and failing):
        return None
    return _Search(ctx, seen, *failing[0]).go_on()


class _Search:
    """Tests the first so many commits of a carry. In its stacks, a member is a commit's place."""

    def __init__(self, ctx: Context, seen: Observation, trial: Trial, judged: Judgement) -> None:
        self._ctx, self._seen, self._trial, self._judged = ctx, seen, trial, judged
        self._commits = ctx.mirror.commits_between(seen.candidate.base_commit, seen.candidate.head)
        self._tests = narrowing.failed_tests(trial, judged)
        self._unbuilt: set[int] = set()
        self._tried: dict[int, tuple[Candidate, Trial]] = {}

    def go_on(self) -> SearchState | None:
        if len(self._commits) < 2:
            return None
        # Whole runs need no second look at the last commit, whose failure is known.
        failure = Failed(tests=frozenset(self._tests), repeated=not self._tests)
        while True:
            places = tuple(at for at in range(len(self._commits)) if at not in self._unbuilt)
            found = search(Stack(places), failure, self._result)
            if self._unbuilt.isdisjoint(places) or len(self._unbuilt) > _MOST_UNBUILT:
                break
        if isinstance(found, list):
            last = found[0].number
            first = max((at for at in places if at < last), default=-1) + 1
            names = self._tests or [self._trial.validation.name]
            text = wording.culprit(self._commits[first : last + 1], names, self._seen.snapshot.base)
            return SearchState(text, has_culprit=True)
        if found.again:
            return SearchState(wording.NO_CULPRIT)
        most = len(self._commits).bit_length()
        return SearchState(wording.searching(most), runs=list(self._needed_runs(found.members[-1])))

    def _result(self, stack: Stack) -> StackResult:
        place, whole = stack.members[-1], len(self._commits) - 1
        expected = tuple(at for at in range(place + 1) if at not in self._unbuilt)
        # A patch may need any before it, so only a start of the carry can be tested.
        if stack.members != expected:
            return Clash(place)
        result = Result.FAILED if place == whole and not self._tests else self._try(place)
        if result is Result.NOT_BUILT and self._judged.result is not Result.NOT_BUILT:
            if self._tests and not self._trial.before.checks.keys() & self._tests:
                # The tests are the carry's own, and a runner may refuse to run what isn't there.
                return Passed()
            self._unbuilt |= {place} - {whole}
            return Clash(place)
        if result in _FAILURES:
            return Failed(tests=frozenset(self._tests))
        if result is Result.PENDING:
            return Running()
        return Passed() if result in (Result.PASSED, Result.WAIVED) else Clash(place)

    def _try(self, place: int) -> Result:
        ctx, whole, head = self._ctx, self._seen.candidate, self._commits[place].sha
        merge, waived = ctx.mirror.merge(whole.base_commit, head), self._seen.snapshot.waived
        if merge.conflicts:
            return Result.RUNNER_FAILED
        candidate = Candidate(whole.base_commit, whole.base_tree, head, merge.tree, ())
        if self._tests:
            narrow = narrowing.validation_for(self._trial, self._tests)
            trial = evidence.probe(ctx, narrow, candidate)
            judged = narrowing.judge_probe(trial, self._trial, self._tests)
        else:
            validations = [self._trial.validation]
            (trial,) = evidence.gather(ctx, validations, candidate, waived=waived, with_proof=False)
            judged = judge(
                trial.validation, trial.after, trial.before, waived, trial.tests, trial.followups
            )
        self._tried[place] = candidate, trial
        return judged.result

    def _needed_runs(self, place: int) -> Iterator[tuple[Run, Evidence, str]]:
        candidate, trial = self._tried[place]
        for run, known, side in evidence.needed_runs(self._ctx, candidate, [trial]):
            if side == Purpose.SEARCH or not self._tests:
                yield run, known, Purpose.SEARCH if run.head else side
