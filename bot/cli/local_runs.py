"""Makes the runs that the gate would ask for, one after another, on this machine."""

import time
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from uuid import uuid4

from bot.cli.local import Clone
from bot.digests import digest
from bot.gate import changed_tests, selecting
from bot.gate.comparison import TIMED_OUT, Evidence, Judgement, Purpose, judge_with
from bot.gate.decision import Trial
from bot.gate.pull_tests import PullTests
from bot.gate.runners import Outcome, Reported, RunRequest
from bot.gate.runners.local import LocalRunner
from bot.git import Remote
from bot.limits import GIB
from bot.model import CommitId, TreeId
from bot.policy import Validation
from bot.service.settings import Settings

_OUTSIDE = "only the outside CI can run it, for a PR; --only leaves it out"


@dataclass(frozen=True)
class LocalRuns:
    """The runs for one candidate. Their caches and last logs are kept in the data folder."""

    clone: Clone
    settings: Settings
    branch: str
    parents: tuple[CommitId, CommitId]
    """The target's commit, and the head."""
    tree: TreeId
    tell: Callable[[str], None]

    def judge(self, validations: Sequence[Validation]) -> Iterator[tuple[Trial, Judgement]]:
        """Run each validation, with whatever follow-ups its results call for."""
        tests = changed_tests.read(self.clone.repo, self._base_tree, self.tree)
        shares = selecting.share_out(tests, validations)
        for validation, share in zip(validations, shares, strict=True):
            after, before = self._first_runs(validation, share)
            judgement = judge_with(self._follow_up, validation, after, before, (), share)
            trial = Trial(validation, after, before, tests=share, followups=judgement.followups)
            yield trial, judgement

    @property
    def _base_tree(self) -> TreeId:
        return self.clone.repo.tree_of(self.parents[0])

    def _first_runs(self, validation: Validation, tests: PullTests) -> tuple[Evidence, Evidence]:
        if validation.runner == "status":
            return Evidence(fault=_OUTSIDE), Evidence()
        added = partial(selecting.added_to_suite, validation, tests)
        after = self._evidence(validation, "after", self.tree, added(on_target=False))
        # A candidate that was not built fails whatever the target does.
        if not validation.compares or (after.report and after.report.problem):
            return after, Evidence()
        return after, self._evidence(validation, "before", self._base_tree, added(on_target=True))

    def _follow_up(self, purpose: Purpose, validation: Validation) -> Evidence:
        tree = self._base_tree if purpose.is_on_target else self.tree
        if purpose == Purpose.WITHOUT_FIX:
            tree = changed_tests.tree_without_fix(self.clone.repo, self._base_tree, self.tree)
        return self._evidence(validation, purpose.value, tree)

    def _evidence(
        self, validation: Validation, side: str, tree: TreeId, tests: tuple[str, ...] = ()
    ) -> Evidence:
        repo, me = self.clone.repo, self.clone.committer
        commit = self.parents[0]
        if tree != self._base_tree:
            commit = repo.commit_tree(tree, self.parents, "Candidate\n", me, me)
        key = f"local/{digest(str(repo.common_dir))[:16]}"
        request = RunRequest("unnamed", key, commit, tree, validation, tests, branch=self.branch)
        request = replace(request, trusted=True, cache_bytes=int(self.settings.cache_gib * GIB))
        log = self.settings.data_dir / "validate/logs" / key / validation.name / f"{side}.txt"
        self.settings.data_dir.mkdir(mode=0o700, parents=True, exist_ok=True)
        log.parent.mkdir(parents=True, exist_ok=True)
        evidence = Evidence(url=log.absolute().as_uri())
        for _ in range(validation.retries + 1):
            self.tell(f"Running {validation.name}: {side.replace('_', ' ')}")
            outcome = self._run(replace(request, id=uuid4().hex))
            log.write_text(outcome.log, encoding="utf-8")
            if isinstance(outcome, Reported):
                return replace(evidence, report=outcome.report, fault="")
            timeouts = evidence.timeouts + outcome.fault.startswith(TIMED_OUT)
            evidence = replace(evidence, fault=outcome.fault, timeouts=timeouts)
        return evidence

    def _run(self, request: RunRequest) -> Outcome:
        """Run it from here, also if the policy gives it to Actions."""
        origin = Remote(self.clone.repo.remote_urls().get("origin", ""))
        runner = LocalRunner(self.settings.data_dir / "validate", self.clone.repo, lambda: origin)
        try:
            handle = runner.start(request)
            while not (outcome := runner.poll(request, handle)):
                time.sleep(0.05)
            return outcome
        finally:
            runner.discard(request)
