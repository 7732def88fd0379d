"""Plans a sweep: says of each selected commit where it stands on a target, and why."""

from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, replace
from enum import StrEnum

from bot.git import Commit, GitError, Merge, Repository
from bot.model import (
    Change,
    CommitId,
    Conflict,
    PickgateError,
    Prerequisite,
    TransientError,
    TreeId,
)
from bot.picking.conflicts import conflict_reason, describe
from bot.picking.content import Attempt
from bot.picking.identity import identity
from bot.picking.prerequisites import describe_prerequisite, find_prerequisites
from bot.picking.presence import Target
from bot.picking.reverts import Reverts, claims, later_landing
from bot.picking.selection import Candidates, Selected, Selection
from bot.redact import printable

_BATCH = 32
_LONGEST_CHAIN = 10


class State(StrEnum):
    """Where a selected commit stands on the target."""

    PRESENT = "present"
    READY = "ready"
    NEEDS = "needs another fix first"
    CONFLICTS = "conflicts"
    REVERTED = "reverted"
    FAILED = "could not be tried"


@dataclass(frozen=True)
class PlannedFix:
    """One selected commit, and where it stands on the target."""

    commit: Commit
    change: Change
    identity: CommitId
    matched: str
    """The selector that chose it."""
    state: State = State.READY
    evidence: str = ""
    tree: TreeId | None = None
    """What the target would be with it, when it is ready."""
    conflicts: tuple[Conflict, ...] = ()
    prerequisites: tuple[Prerequisite, ...] = ()
    revert: CommitId | None = None
    still_on_target: bool = False
    """It was reverted, and the target has a backport of it that stands."""


def plan_sweep(
    repo: Repository,
    source: str,
    onto: CommitId,
    selection: Selection,
    *,
    target_name: str = "",
    repository: str | None = None,
    upstream: str | None = None,
    search: bool = False,
    progress: Callable[[int, int], None] | None = None,
) -> Iterator[PlannedFix]:
    """Judge each selected commit of `source` since `onto` branched off, oldest first.

    `repository` is the one whose PR numbers `source` uses, and `upstream` goes into each Change.
    `search` also looks for prerequisites among the commits that are not selected.
    `progress` is told how many are done, and of how many.
    """
    source = repo.commit(source).sha
    candidates = Candidates(repo, source, onto, repository)
    if candidates.commits and _is_whole_history(candidates) and not repo.merge_base(source, onto):
        raise PickgateError(
            f"{target_name or onto[:12]} shares no history with the branch to sweep. "
            "In a shallow clone, run `git fetch --unshallow`."
        )
    selected = candidates.select(selection)
    target = Target(repo, onto, printable(target_name), source, candidates.commits)
    planner = _Planner(target, source, selected, repository, upstream, search)
    report = progress or (lambda done, total: None)
    report(0, len(selected))
    for done, fix in enumerate(planner.planned_fixes(), start=1):
        report(done, len(selected))
        yield fix


def _is_whole_history(candidates: Candidates) -> bool:
    commits = candidates.commits
    return all(parent in commits for commit in commits.values() for parent in commit.parents)


class _Planner:
    def __init__(
        self,
        target: Target,
        source: CommitId,
        selected: Sequence[Selected],
        repository: str | None,
        upstream: str | None,
        search: bool,
    ) -> None:
        self._target = target
        self._repo = target.repo
        self._source = source
        self._selected = selected
        self._upstream = upstream
        self._search = search
        self._reverts = Reverts(self._repo, source, [repository] if repository else ())
        # For each earlier fix that can be applied, the chain of fixes that ends in it.
        self._chains: dict[CommitId, tuple[CommitId, ...]] = {}
        self._trees: dict[tuple[CommitId, ...], TreeId | None] = {(): target.tip.tree}

    def planned_fixes(self) -> Iterator[PlannedFix]:
        batches = [
            self._selected[start : start + _BATCH]
            for start in range(0, len(self._selected), _BATCH)
        ]
        # git merges the next batch while this one is judged.
        with ThreadPoolExecutor(1) as pool:
            merging = (pool.submit(self._try_all, batch) for batch in batches)
            current = next(merging, None)
            self._target.expect([one.commit.sha for one in self._selected])
            for batch in batches:
                merges, current = current.result() if current else {}, next(merging, None)
                for one in batch:
                    yield self._plan(one, merges.get(one.commit.sha))

    def _try_all(self, batch: Sequence[Selected]) -> dict[CommitId, Merge]:
        commits = [one.commit for one in batch]
        try:
            merges = self._repo.apply_each(commits, self._target.tip.tree)
        except GitError:
            return {}  # Each is then tried alone, which shows the one at fault.
        return {commit.sha: merge for commit, merge in zip(commits, merges, strict=True)}

    def _plan(self, selected: Selected, merge: Merge | None) -> PlannedFix:
        commit = selected.commit
        change = Change((commit.sha,), selected.number, self._upstream)
        fix = PlannedFix(commit, change, identity(self._repo, commit.sha), selected.matched)
        try:
            return self._follow(fix, merge or self._repo.apply(commit, self._target.tip.tree))
        except GitError as error:
            if isinstance(error, TransientError):
                raise
            return replace(fix, state=State.FAILED, evidence=str(error))

    def _follow(self, fix: PlannedFix, merge: Merge) -> PlannedFix:
        commit, change = fix.commit, fix.change
        fate = self._reverts.fate(commit)
        if fate.revert:
            return self._reverted(fix, fate.revert, merge)
        if fate.landing == commit.sha:
            return self._judge(fix, commit, merge)
        again = f"Reverted, and landed again as {fate.landing[:12]}."
        if any(one.commit.sha == fate.landing for one in self._selected):
            return replace(fix, state=State.REVERTED, evidence=again)
        # No selector found the last landing, so this row stands for it.
        last = self._repo.commit(fate.landing)
        fix = replace(fix, change=replace(change, commits=(last.sha,), note=again))
        fix = self._judge(fix, last, self._repo.apply(last, self._target.tip.tree))
        return replace(fix, evidence=f"{again} {fix.evidence}")

    def _reverted(self, fix: PlannedFix, revert: Commit, merge: Merge) -> PlannedFix:
        attempt = Attempt(self._repo, fix.commit, self._target.tip.tree, merge)
        evidence = f"Reverted by {revert.sha[:12]}."
        if again := later_landing(self._repo, self._reverts, fix.commit, revert, self._source):
            evidence += f" It landed again as {again.sha[:12]}."
        # An empty pick shows nothing here: the commit may undo what the target never had.
        elif why := self._target.carrier(attempt):
            evidence += f" Yet {why}"
            fix = replace(fix, still_on_target=True)
        return replace(fix, state=State.REVERTED, evidence=evidence, revert=revert.sha)

    def _judge(self, fix: PlannedFix, commit: Commit, merge: Merge) -> PlannedFix:
        target = self._target
        attempt = Attempt(self._repo, commit, target.tip.tree, merge)
        if why := target.evidence(attempt):
            return replace(fix, state=State.PRESENT, evidence=why)
        if again := self._undone_by_a_reland(commit):
            evidence = f"It reverts a fix that has landed again, as {again.sha[:12]}."
            return replace(fix, state=State.REVERTED, evidence=evidence)
        fix = self._missing(fix, commit, merge)
        if other := target.namesake(attempt):
            hint = f"{other.sha[:12]} on {target.name} names it, but makes other changes."
            return replace(fix, evidence=f"{fix.evidence} {hint}")
        return fix

    def _undone_by_a_reland(self, revert: Commit) -> Commit | None:
        """A PR that lands a second time does not say that it undoes the revert of the first."""
        named = (self._repo.resolve(name) for name in claims(revert) if ":" not in name)
        for reverted in map(self._repo.commit, filter(None, named)):
            if again := later_landing(self._repo, self._reverts, reverted, revert, self._source):
                return again
        return None

    def _missing(self, fix: PlannedFix, commit: Commit, merge: Merge) -> PlannedFix:
        target = self._target
        if not merge.conflicts:
            self._remember(commit, (), merge.tree)
            return replace(fix, evidence=f"It applies cleanly to {target.name}.", tree=merge.tree)
        onto = target.tip.sha if self._search else None
        conflicts = tuple(
            describe(self._repo, merge.tree, merge, unmerged, commit, target.name, onto)
            for unmerged in merge.conflicts
        )
        needed = tuple(
            describe_prerequisite(self._repo, sha) for sha in self._earlier(commit, merge)
        )
        if self._search and not needed:
            needed = find_prerequisites(self._repo, [commit.sha], target.tip.sha)
        if not needed:
            evidence = conflict_reason(conflicts)
            return replace(fix, state=State.CONFLICTS, evidence=evidence, conflicts=conflicts)
        evidence = f"It applies cleanly after {', '.join(one.commit[:12] for one in needed)}."
        return replace(
            fix, state=State.NEEDS, evidence=evidence, conflicts=conflicts, prerequisites=needed
        )

    def _earlier(self, commit: Commit, merge: Merge) -> tuple[CommitId, ...]:
        """The sweep's own earlier fixes after which this one applies cleanly, oldest first."""
        own = self._paths(commit.sha)
        # A file that the target has under another name could be any of the commit's.
        conflicted = [{path} if path in own else own for path in merge.paths]
        touching = [
            [chain for sha, chain in self._chains.items() if paths & self._paths(sha)]
            for paths in conflicted
        ]
        if not all(touching):
            return ()
        latest = {sha for chains in touching for sha in chains[-1]}
        every = {sha for chains in touching for chain in chains for sha in chain}
        for attempt in [latest] if latest == every else [latest, every]:
            chain = tuple(sha for sha in self._chains if sha in attempt)
            if len(chain) <= _LONGEST_CHAIN and (tree := self._tree_after((*chain, commit.sha))):
                self._remember(commit, chain, tree)
                return chain
        return ()

    def _tree_after(self, chain: tuple[CommitId, ...]) -> TreeId | None:
        if chain not in self._trees:
            before = self._tree_after(chain[:-1])
            merge = self._repo.apply(self._repo.commit(chain[-1]), before) if before else None
            self._trees[chain] = merge.tree if merge and not merge.conflicts else None
        return self._trees[chain]

    def _remember(self, commit: Commit, needs: tuple[CommitId, ...], tree: TreeId) -> None:
        chain = (*needs, commit.sha)
        self._trees[chain] = tree
        self._chains[commit.sha] = chain

    def _paths(self, sha: CommitId) -> set[str]:
        return self._target.paths.get(sha, set())
