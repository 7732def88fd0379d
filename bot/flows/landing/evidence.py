"""Finds the evidence for a candidate, and says which runs would complete it."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import asdict, dataclass, field, replace
from functools import partial

from bot.digests import digest
from bot.flows.context import Context
from bot.flows.landing import leaving_tests
from bot.flows.values.evidence import evidence_of, first_answer
from bot.flows.values.landing import Candidate
from bot.gate import changed_tests, selecting
from bot.gate.comparison import Evidence, Followup, Purpose, judge_with
from bot.gate.content import content_of
from bot.gate.decision import Trial
from bot.gate.evidence import definition_digest
from bot.gate.pull_tests import PullTests, Wanted
from bot.model import TreeId
from bot.policy import Validation
from bot.store import runs
from bot.store.tables import Run

_RECENT_RUNS = 3


def gather(
    ctx: Context,
    validations: Sequence[Validation],
    candidate: Candidate,
    *,
    asked: bool = False,
    waived: Collection[str] = (),
    with_proof: bool = True,
) -> tuple[Trial, ...]:
    """Return a trial for each validation. If a run is `asked` for, old results are left out."""
    known = _Known(ctx, candidate)
    tests = PullTests()
    if any(validation.compares for validation in validations):
        tests = changed_tests.read(ctx.mirror, candidate.base_tree, candidate.tree)
        tests = replace(tests, leaving=leaving_tests.of_candidate(ctx, candidate))
    tests = replace(
        tests, named=tuple(map(Wanted, candidate.tests)), has_fix=tests.has_fix and with_proof
    )
    shares = selecting.share_out(tests, validations)
    found = [known.trial(*pair) for pair in zip(validations, shares, strict=True)]
    # After a runner's failure, a request for another run is for the missing results alone.
    is_retry = any(t.after.fault or (t.validation.compares and t.before.fault) for t in found)
    trials = []
    for trial in found:
        trial = _asked_again(trial, is_retry=is_retry) if asked else trial
        validation, after = trial.validation, trial.after
        look_up = partial(known.followup, trial)
        judged = judge_with(look_up, validation, after, trial.before, waived, trial.tests)
        trials.append(replace(trial, followups=judged.followups))
    return tuple(trials)


def probe(ctx: Context, validation: Validation, candidate: Candidate) -> Trial:
    """Return a trial of some tests on the candidate alone, for the search of a batch."""
    trial = Trial(validation)
    run = _run(ctx, candidate, trial, Purpose.SEARCH, validation)
    stored = runs.on_contents(ctx.db, ctx.repo, [run.content])
    answers = [each for each in stored if each.key == run.key]
    found = evidence_of(answers, run.key, dashboard=ctx.bot.dashboard_url)
    return replace(trial, after=found, followups=(Followup(Purpose.SEARCH, validation, found),))


def _asked_again(trial: Trial, *, is_retry: bool) -> Trial:
    """Forget the results that a request for another run replaces."""
    after, before, now = trial.after, trial.before, trial.after.checks
    # A failure on the target may have been a passing one, so it is renewed where it matters.
    matters = any(
        check.status != "passed" and check.kind != "skipped" and check.status == now[name].status
        for name, check in before.checks.items()
        if name in now and (check.status == "failed" or check.kind)
    )
    if (before.settled and not before.checks) or (matters and not is_retry):
        before = Evidence()
    if after.fault or (after.report and not is_retry):
        after = Evidence()
    return replace(trial, after=after, before=before, asked=True)


@dataclass
class _Known:
    """The stored runs that may answer for one candidate."""

    ctx: Context
    candidate: Candidate
    _runs: dict[str, Sequence[Run]] = field(default_factory=dict)

    def _like(self, run: Run) -> Sequence[Run]:
        """Return the stored runs on the same content, of any validation."""
        if run.content not in self._runs:
            self._runs[run.content] = runs.on_contents(self.ctx.db, self.ctx.repo, [run.content])
        return self._runs[run.content]

    def trial(self, validation: Validation, tests: PullTests) -> Trial:
        trial = Trial(validation, tests=tests)
        after, before = (self._evidence(trial, side) for side in ("after", "before"))
        before = replace(before, newly_failing=self._newly_failing(trial, after, before))
        return replace(trial, after=after, before=before)

    def _newly_failing(self, trial: Trial, after: Evidence, before: Evidence) -> frozenset[str]:
        """Find the tests that fail on both sides, and passed just before the target's run."""
        old, new = (
            {name for name, check in side.checks.items() if check.status == "failed"}
            for side in (before, after)
        )
        if not old & new:
            return frozenset()
        baseline = self._answering(trial, "before")[0][-1]
        reports = filter(None, runs.reports_before(self.ctx.db, baseline, _RECENT_RUNS))
        checks = (check for report in reports for check in report.get("checks", ()))
        return frozenset(old & new & {c["name"] for c in checks if c["status"] == "passed"})

    def _evidence(self, trial: Trial, side: str) -> Evidence:
        return evidence_of(*self._answering(trial, side), dashboard=self.ctx.bot.dashboard_url)

    def _answering(self, trial: Trial, side: str) -> tuple[list[Run], str, list[Run]]:
        """The runs that answer for one side, its key, and all of the validation on that tree."""
        run = _run(self.ctx, self.candidate, trial, side, trial.validation)
        alike = [r for r in self._like(run) if r.definition == run.definition]
        # Added tests have a process of their own, so a run with some also answers for none.
        return (
            [r for r in alike if r.key == run.key or (r.report and not run.tests)],
            run.key,
            alike,
        )

    def followup(self, trial: Trial, purpose: Purpose, validation: Validation) -> Evidence:
        """Only runs since the candidate's own count, so that `!validate` renews them too."""
        run = _run(self.ctx, self.candidate, trial, purpose, validation)
        since = self._answering(trial, "after")[0][-1].id
        answers = first_answer([r for r in self._like(run) if r.key == run.key and r.id > since])
        return evidence_of(answers, run.key, dashboard=self.ctx.bot.dashboard_url)


def needed_runs(
    ctx: Context, candidate: Candidate, trials: Sequence[Trial]
) -> Iterator[tuple[Run, Evidence, str]]:
    """Yield each run that the trials rest on, unsaved, with what is known of it, and its side.

    The side is `after`, `before`, or a follow-up's purpose.
    """
    for trial in trials:
        sides = [("after", trial.validation, trial.after)]
        sides += [("before", trial.validation, trial.before)] * trial.validation.compares
        sides += [(f.purpose.value, f.validation, f.evidence) for f in trial.followups]
        for side, validation, evidence in sides:
            yield _run(ctx, candidate, trial, side, validation), evidence, side


def _run(
    ctx: Context, candidate: Candidate, trial: Trial, side: str, validation: Validation
) -> Run:
    is_first = side in ("after", "before")
    on_target = side == "before" or (not is_first and Purpose(side).is_on_target)
    tree: TreeId = candidate.base_tree if on_target else candidate.tree
    if side == Purpose.WITHOUT_FIX:
        tree = changed_tests.tree_without_fix(ctx.mirror, candidate.base_tree, candidate.tree)
    tests = selecting.added_to_suite(validation, trial.tests, on_target=on_target) * is_first
    # A command that can't choose tests runs whole, and must not pass for a first run.
    purpose = [] if is_first else ["follow-up"]
    content = content_of(ctx.mirror, tree, validation.ignore_paths)
    return Run(
        repo=ctx.repo,
        key=digest(ctx.repo, content, definition_digest(validation, tests), *purpose),
        name=validation.name,
        runner=validation.runner,
        definition=digest(definition_digest(validation), *purpose)
        if purpose
        else definition_digest(validation),
        validation=validation.model_dump(mode="json", exclude_defaults=True),
        tests=list(tests),
        pull_tests=asdict(trial.tests) if side == "after" else {},
        tree=tree,
        content=content,
        base_commit=candidate.base_commit,
        head=None if on_target else candidate.head,
    )
