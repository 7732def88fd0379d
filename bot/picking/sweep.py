"""Plans a sweep: says of each selected commit where it stands on a target, and why."""

from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, replace

from bot.git import Commit, GitError, Merge, Repository
from bot.model import (
    Change,
    CommitId,
    PickgateError,
    TransientError,
    TreeId,
)
from bot.picking.conflicts import conflict_reason, describe
from bot.picking.content import Attempt
from bot.picking.identity import identity
from bot.picking.ledger.answers import Presence, as_decided, own_revert
from bot.picking.ledger.decisions import Decisions
from bot.picking.prerequisites import describe_prerequisite, find_prerequisites
from bot.picking.presence import Target
from bot.picking.reverts import Reverts, claims, later_landing
from bot.picking.selection import Candidates, Selected, Selection
from bot.picking.standing import (
    Conflicting,
    Present,
    Ready,
    Reverted,
    Skipped,
    Standing,
    State,
    Superseded,
    TakenOut,
    Untried,
)
from bot.redact import printable

_BATCH = 32
_LONGEST_CHAIN = 10
_DECIDED: dict[Presence, Standing] = {Presence.PRESENT: Present(), Presence.SKIPPED: Skipped()}
_Judged = tuple[Standing, str]


@dataclass(frozen=True)
class PlannedFix:
    """One selected commit, and where it stands on the target."""

    commit: Commit
    change: Change
    identity: CommitId
    matched: str
    """The selector that chose it."""
    standing: Standing
    evidence: str
    """Why it stands so, in words."""

    @property
    def state(self) -> State:
        return self.standing.state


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
    decisions: Decisions | None = None,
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
        yield _as_decided(fix, target, decisions) if decisions else fix


def _as_decided(fix: PlannedFix, target: Target, decisions: Decisions) -> PlannedFix:
    if fix.state in (State.PRESENT, State.REVERTED):
        return fix
    decided = decisions.about(target.repo, fix.change)
    here = decided.pop(target.name, None)
    if here and (answer := as_decided(target, here)):
        standing = _DECIDED.get(answer.state, TakenOut())
        fix = replace(fix, standing=standing, evidence=answer.reason)
    return replace(fix, evidence=" ".join([fix.evidence, *(d.sentence for d in decided.values())]))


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
        original = identity(self._repo, commit.sha)
        try:
            change, (standing, evidence) = self._follow(commit, change, merge)
        except GitError as error:
            if isinstance(error, TransientError):
                raise
            standing, evidence = Untried(), str(error)
        return PlannedFix(commit, change, original, selected.matched, standing, evidence)

    def _follow(
        self, commit: Commit, change: Change, merge: Merge | None
    ) -> tuple[Change, _Judged]:
        """Judge a commit, or the later landing that is to be picked in its place."""
        merge = merge or self._repo.apply(commit, self._target.tip.tree)
        fate = self._reverts.fate(commit)
        if fate.revert:
            return change, self._reverted(commit, fate.revert, merge)
        if fate.landing == commit.sha:
            return change, self._judge(commit, merge, change.number)
        again = f"Reverted, and landed again as {fate.landing[:12]}."
        if any(one.commit.sha == fate.landing for one in self._selected):
            return change, (Superseded(), again)
        # No selector found the last landing, so this row stands for it.
        last = self._repo.commit(fate.landing)
        standing, evidence = self._judge(last, self._repo.apply(last, self._target.tip.tree))
        return replace(change, commits=(last.sha,), note=again), (standing, f"{again} {evidence}")

    def _reverted(self, commit: Commit, revert: Commit, merge: Merge) -> _Judged:
        evidence, why = f"Reverted by {revert.sha[:12]}.", None
        if again := later_landing(self._repo, self._reverts, commit, revert, self._source):
            evidence += f" It landed again as {again.sha[:12]}."
        # An empty pick shows nothing here: the commit may undo what the target never had.
        elif why := self._target.carrier(Attempt(self._repo, commit, self._target.tip.tree, merge)):
            evidence += f" Yet {why}"
        return Reverted(revert.sha, still_on_target=bool(why)), evidence

    def _judge(self, commit: Commit, merge: Merge, number: int | None = None) -> _Judged:
        target = self._target
        attempt = Attempt(self._repo, commit, target.tip.tree, merge, number=number)
        if why := target.evidence(attempt):
            return Present(), why
        if again := self._undone_by_a_reland(commit):
            return Superseded(), f"It reverts a fix that has landed again, as {again.sha[:12]}."
        if undoer := own_revert(target, attempt):
            return TakenOut(), f"{target.name} had it, and reverted it in {undoer.sha[:12]}."
        standing, evidence = self._missing(commit, merge)
        if other := target.namesake(attempt):
            evidence += f" {other.sha[:12]} on {target.name} names it, but makes other changes."
        return standing, evidence

    def _undone_by_a_reland(self, revert: Commit) -> Commit | None:
        """The second landing of a PR that this reverts, which does not say that it undoes it."""
        named = (self._repo.resolve(name) for name in claims(revert) if ":" not in name)
        for reverted in map(self._repo.commit, filter(None, named)):
            if again := later_landing(self._repo, self._reverts, reverted, revert, self._source):
                return again
        return None

    def _missing(self, commit: Commit, merge: Merge) -> _Judged:
        target = self._target
        if not merge.conflicts:
            self._remember(commit, (), merge.tree)
            return Ready(merge.tree), f"It applies cleanly to {target.name}."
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
        after = f"It applies cleanly after {', '.join(one.commit[:12] for one in needed)}."
        return Conflicting(conflicts, needed), after if needed else conflict_reason(conflicts)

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

    def _paths(self, sha: CommitId) -> frozenset[str]:
        return self._target.catalog.paths.get(sha, frozenset())
