"""Finds the evidence for a candidate, and says which runs would complete it."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, partial

from bot.digests import digest
from bot.flows.context import Context
from bot.flows.jobs import Next
from bot.flows.landing import pulls as pull_jobs
from bot.flows.landing import runs as run_jobs
from bot.flows.values.evidence import evidence_of, first_answer
from bot.flows.values.landing import Candidate
from bot.gate import changed_tests, selecting
from bot.gate.comparison import Evidence, Purpose, judge_with
from bot.gate.decision import Trial
from bot.gate.evidence import definition_digest
from bot.gate.pull_tests import PullTests, Wanted
from bot.model import TreeId
from bot.policy import Validation
from bot.store import runs
from bot.store.tables import Interest, PullRow, Run


def gather(
    ctx: Context,
    validations: Sequence[Validation],
    candidate: Candidate,
    row: PullRow,
    *,
    terms: str,
    asked: bool,
    waived: Collection[str] = (),
) -> tuple[Trial, ...]:
    """Return a trial for each validation. `terms` is a digest of the policy and the waivers."""
    known = _Known(ctx, candidate)
    tests = PullTests()
    if any(validation.compares for validation in validations):
        tests = changed_tests.read(ctx.mirror, candidate.base_tree, candidate.tree)
    tests = replace(tests, named=tuple(map(Wanted, candidate.tests)))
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
        stale = definition_digest(validation, candidate.tests) in row.validated
        untried = not (asked or after.settled or after.running)
        failed = untried and failure_key(validation, candidate, terms) in row.failed
        trials.append(replace(trial, stale=stale, failed=failed, followups=judged.followups))
    return tuple(trials)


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

    @cached_property
    def _runs(self) -> Sequence[Run]:
        trees = {self.candidate.tree, self.candidate.base_tree}
        return runs.on_trees(self.ctx.db, self.ctx.repo, trees)

    def trial(self, validation: Validation, tests: PullTests) -> Trial:
        trial = Trial(validation, tests=tests)
        after, before = (self._evidence(trial, side) for side in ("after", "before"))
        return replace(trial, after=after, before=before)

    def _evidence(self, trial: Trial, side: str) -> Evidence:
        return evidence_of(*self._answering(trial, side), dashboard=self.ctx.bot.dashboard_url)

    def _answering(self, trial: Trial, side: str) -> tuple[list[Run], str, list[Run]]:
        """The runs that answer for one side, its key, and all of the validation on that tree."""
        run = _run(self.ctx, self.candidate, trial, side, trial.validation)
        alike = [r for r in self._runs if (r.tree, r.definition) == (run.tree, run.definition)]
        # Added tests have a process of their own, so a run with some also answers for none.
        return (
            [r for r in alike if r.key == run.key or (r.report and not run.tests)],
            run.key,
            alike,
        )

    def followup(self, trial: Trial, purpose: Purpose, validation: Validation) -> Evidence:
        """Only runs since the candidate's own count, so that `!validate` renews them too."""
        run = _run(self.ctx, self.candidate, trial, purpose, validation)
        known = self._runs
        if purpose == Purpose.WITHOUT_FIX:
            known = runs.on_trees(self.ctx.db, self.ctx.repo, {run.tree})
        since = self._answering(trial, "after")[0][-1].id
        answers = first_answer([r for r in known if r.key == run.key and r.id > since])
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
    return Run(
        repo=ctx.repo,
        key=digest(ctx.repo, tree, definition_digest(validation, tests), *purpose),
        name=validation.name,
        runner=validation.runner,
        definition=digest(definition_digest(validation), *purpose)
        if purpose
        else definition_digest(validation),
        validation=validation.model_dump(mode="json", exclude_defaults=True),
        tests=list(tests),
        tree=tree,
        base_commit=candidate.base_commit,
        head=None if on_target else candidate.head,
    )


def failure_key(validation: Validation, candidate: Candidate, terms: str) -> str:
    return digest(definition_digest(validation, candidate.tests), terms)


def schedule(
    ctx: Context,
    number: int,
    candidate: Candidate,
    trials: Sequence[Trial],
    wanted: Sequence[str],
    asking: Sequence[int],
) -> list[Next]:
    """`asking` are the grants that this fulfils, if anything is to run."""
    interests, new, awaited = [], [], []
    for run, evidence, side in needed_runs(ctx, candidate, trials):
        is_wanted = run.name in wanted
        if is_wanted or evidence.settled:
            current = is_wanted and not evidence.settled
            interests.append(
                Interest(repo=ctx.repo, number=number, key=run.key, side=side, current=current)
            )
        if is_wanted and evidence.running:
            awaited.append(run.key)
        elif is_wanted and not evidence.settled:
            run.number = number
            new.append(run)
    changed = runs.claim(ctx.db, ctx.repo, number, interests, new, asking if wanted else ())
    following: list[Next] = [run_jobs.UpdateRuns(repo=ctx.repo)] if changed else []
    # A run that ended just before this claim was stored has told nobody.
    going = {run.key for run in runs.active(ctx.db, Run.key.in_(awaited))} if awaited else set()
    return (
        following
        if going == set(awaited)
        else [*following, pull_jobs.CheckPull(repo=ctx.repo, number=number)]
    )
