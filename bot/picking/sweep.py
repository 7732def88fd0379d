"""Plans a sweep: says of each selected commit where it stands on a target, and why."""

import os
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass, replace
from enum import StrEnum

from bot.git import Commit, Merge, Repository, printable
from bot.model import Change, Conflict, PickgateError, Prerequisite
from bot.picking.conflicts import conflict_reason, describe
from bot.picking.identity import identity
from bot.picking.prerequisites import describe_prerequisite, find_prerequisites
from bot.picking.presence import Target
from bot.picking.reverts import Reverts, later_landing
from bot.picking.selection import Candidates, Selected, Selection

_MOST_WORKERS = 4
_LONGEST_CHAIN = 10


class State(StrEnum):
    PRESENT = "present"
    READY = "ready"
    NEEDS = "needs another fix first"
    CONFLICTS = "conflicts"
    REVERTED = "reverted"


@dataclass(frozen=True)
class Finding:
    commit: Commit
    change: Change
    identity: str
    matched: str
    """The selector that chose it."""
    state: State = State.READY
    evidence: str = ""
    tree: str | None = None
    """What the target would be with it, when it is ready."""
    conflicts: tuple[Conflict, ...] = ()
    prerequisites: tuple[Prerequisite, ...] = ()
    revert: str | None = None


def plan_sweep(
    repo: Repository,
    source: str,
    onto: str,
    selection: Selection,
    *,
    target_name: str = "",
    repository: str | None = None,
    upstream: str | None = None,
    search: bool = False,
    progress: Callable[[int, int], None] | None = None,
) -> Iterator[Finding]:
    """One finding for each selected commit of `source` since `onto` branched off, oldest first.

    `repository` is the one whose PR numbers `source` uses, and `upstream` goes into each Change.
    `search` also looks for prerequisites among the commits that are not selected.
    `progress` is told how many are done, and of how many.
    """
    source, onto = repo.commit(source).sha, repo.commit(onto).sha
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
    for done, finding in enumerate(planner.findings(), start=1):
        report(done, len(selected))
        yield finding


def _is_whole_history(candidates: Candidates) -> bool:
    commits = candidates.commits
    return all(parent in commits for commit in commits.values() for parent in commit.parents)


class _Planner:
    def __init__(
        self,
        target: Target,
        source: str,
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
        # Each earlier fix that can be applied: its paths, and the chain of fixes that ends in it.
        self._chains: dict[str, tuple[frozenset[str], tuple[str, ...]]] = {}
        self._trees: dict[tuple[str, ...], str | None] = {(): target.tip.tree}

    def findings(self) -> Iterator[Finding]:
        # The merges are nearly all of the work, and don't depend on each other.
        workers = min(os.cpu_count() or 1, _MOST_WORKERS)
        pool = ThreadPoolExecutor(workers)
        ahead: deque[tuple[Selected, Future[Merge]]] = deque()
        try:
            for one in self._selected:
                ahead.append(
                    (one, pool.submit(self._repo.apply, one.commit, self._target.tip.tree))
                )
                if len(ahead) > 4 * workers:
                    yield self._finding(*ahead.popleft())
            while ahead:
                yield self._finding(*ahead.popleft())
        finally:
            pool.shutdown(cancel_futures=True)

    def _finding(self, selected: Selected, merging: Future[Merge]) -> Finding:
        commit = selected.commit
        change = Change((commit.sha,), selected.number, self._upstream)
        finding = Finding(commit, change, identity(self._repo, commit.sha), selected.matched)
        fate = self._reverts.fate(commit)
        if fate.revert:
            return self._reverted(finding, fate.revert)
        if fate.landing == commit.sha:
            return self._judge(finding, commit, merging.result())
        again = f"Reverted, and landed again as {fate.landing[:12]}."
        if any(one.commit.sha == fate.landing for one in self._selected):
            return replace(finding, state=State.REVERTED, evidence=again)
        # No selector found the last landing, so this row stands for it.
        last = self._repo.commit(fate.landing)
        finding = replace(finding, change=replace(change, commits=(last.sha,), note=again))
        finding = self._judge(finding, last, self._repo.apply(last, self._target.tip.tree))
        return replace(finding, evidence=f"{again} {finding.evidence}")

    def _reverted(self, finding: Finding, revert: Commit) -> Finding:
        evidence = f"Reverted by {revert.sha[:12]}."
        if again := later_landing(self._repo, self._reverts, finding.commit, revert, self._source):
            evidence += f" It landed again as {again.sha[:12]}."
        return replace(finding, state=State.REVERTED, evidence=evidence, revert=revert.sha)

    def _judge(self, finding: Finding, commit: Commit, merge: Merge) -> Finding:
        target = self._target
        if not merge.conflicts and merge.tree == target.tip.tree:
            return replace(finding, state=State.PRESENT, evidence=target.why_empty(commit))
        if why := target.evidence(commit, merge):
            return replace(finding, state=State.PRESENT, evidence=why)
        if not merge.conflicts:
            self._remember(commit, (), merge.tree)
            return replace(
                finding, evidence=f"It applies cleanly to {target.name}.", tree=merge.tree
            )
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
            return replace(finding, state=State.CONFLICTS, evidence=evidence, conflicts=conflicts)
        evidence = f"It applies cleanly after {', '.join(one.commit[:12] for one in needed)}."
        return replace(
            finding, state=State.NEEDS, evidence=evidence, conflicts=conflicts, prerequisites=needed
        )

    def _earlier(self, commit: Commit, merge: Merge) -> tuple[str, ...]:
        """The sweep's own earlier fixes after which this one applies cleanly, oldest first."""
        touching = [
            [chain for paths, chain in self._chains.values() if path in paths]
            for path in merge.paths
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

    def _tree_after(self, chain: tuple[str, ...]) -> str | None:
        if chain not in self._trees:
            before = self._tree_after(chain[:-1])
            merge = self._repo.apply(self._repo.commit(chain[-1]), before) if before else None
            self._trees[chain] = merge.tree if merge and not merge.conflicts else None
        return self._trees[chain]

    def _remember(self, commit: Commit, needs: tuple[str, ...], tree: str) -> None:
        chain = (*needs, commit.sha)
        before = self._trees[needs] or tree
        self._trees[chain] = tree
        self._chains[commit.sha] = frozenset(self._repo.changed_paths(before, tree)), chain
