"""Finds the fewest missing commits after which plain git picks a change cleanly.

A plan is a set of commits. It is tried by really picking them. Where a pick conflicts, the plan
grows by one of the commits that wrote the lines in which the two branches differ there.
"""

import logging
import time
from collections import defaultdict
from collections.abc import Iterator, Sequence

from bot.git import Commit, GitError, Merge, Repository, Unmerged
from bot.git.lines import Patch, missing_commits, patches, size
from bot.git.process import GitTimeoutError
from bot.model import CommitId, Pick, Prerequisite, Status, TreeId
from bot.picking.messages import pull_number
from bot.picking.resolve.text import Hunk
from bot.picking.resolve.versions import read_versions

log = logging.getLogger(__name__)

MOST = 3
SECONDS = 15.0
TRIES = 100
_SUSPECTS = 6
_FILES = 6
_NEAR_WEIGHT = 5
_SMALL_FILES = 10
_SMALL_LINES = 200

_Odds = dict[CommitId, float]
"""How likely each commit is to remove a conflict."""


class _LimitError(Exception):
    """The search has used up its time or its tries."""


def find_prerequisites(
    repo: Repository,
    commits: Sequence[CommitId],
    onto: CommitId,
    *,
    seconds: float = SECONDS,
    tries: int = TRIES,
) -> tuple[Prerequisite, ...]:
    """Up to three commits, oldest first, that plain git picks cleanly, and `commits` after them.

    The fewest commits win, then the fewest lines. At a limit, the best so far is returned.
    """
    found = []
    try:
        for plan in _Search(repo, commits, onto, seconds, tries).solutions():
            found.append(tuple(describe_prerequisite(repo, commit) for commit in plan))
    except (_LimitError, GitTimeoutError):
        pass
    except GitError as error:
        # A shallow or partial clone may lack what the search reads. The pick stands without it.
        log.warning("the prerequisites of %s were not searched for: %s", commits[-1], error)
    return min(found, key=lambda plan: sum(commit.lines for commit in plan), default=())


def worth_naming(pick: Pick) -> tuple[Prerequisite, ...]:
    """A pick's prerequisites, unless it is resolved and they are more than one would want."""
    files = sum(one.files for one in pick.prerequisites)
    lines = sum(one.lines for one in pick.prerequisites)
    is_small = files <= _SMALL_FILES and lines <= _SMALL_LINES
    return pick.prerequisites if is_small or pick.status is not Status.RESOLVED else ()


def describe_prerequisite(repo: Repository, commit: CommitId) -> Prerequisite:
    found = repo.commit(commit)
    return Prerequisite(commit, found.subject, pull_number(found.message), *size(repo, commit))


class _Search:
    def __init__(
        self,
        repo: Repository,
        commits: Sequence[CommitId],
        onto: CommitId,
        seconds: float,
        tries: int,
    ) -> None:
        self._repo = repo
        self._commits = commits
        self._tree = repo.tree_of(onto)
        self._deadline = time.monotonic() + seconds
        # Each plan may pick every commit of the change again.
        self._tries = tries * len(commits)
        self._merges: dict[tuple[CommitId, TreeId], Merge] = {}
        self._patches: dict[tuple[str, ...], list[Patch]] = {}
        self._history = missing_commits(repo, commits, onto, seconds=self._seconds_left())
        self._age = {commit: age for age, commit in enumerate(self._history)}

    def solutions(self) -> Iterator[list[CommitId]]:
        """The plans of the smallest size that works, the likeliest first."""
        plans: dict[frozenset[CommitId], float] = {frozenset(): 1.0}
        solved = False
        while plans:
            stuck = []
            for plan in sorted(plans, key=plans.__getitem__, reverse=True):
                ordered = sorted(plan, key=self._age.__getitem__, reverse=True)
                if not (obstacle := self._obstacle(ordered)):
                    solved = True
                    yield ordered
                elif len(plan) < MOST:
                    stuck.append((plan, *obstacle))
            if solved:
                return
            longer: dict[frozenset[CommitId], float] = {}
            for plan, commit, merge in stuck:
                for suspect, odds in self._suspects(plan, commit, merge).items():
                    longer.setdefault(plan | {suspect}, plans[plan] * odds)
            plans = longer

    def _seconds_left(self) -> float:
        left = self._deadline - time.monotonic()
        if left <= 0:
            raise _LimitError
        return left

    def _obstacle(self, plan: Sequence[CommitId]) -> tuple[Commit, Merge] | None:
        """The first pick that conflicts, or the first prerequisite that changes nothing."""
        tree = self._tree
        for commit in map(self._repo.commit, (*plan, *self._commits)):
            if (commit.sha, tree) not in self._merges:
                if not self._tries:
                    raise _LimitError
                self._tries -= 1
                merge = self._repo.apply(commit, tree, seconds=self._seconds_left())
                self._merges[commit.sha, tree] = merge
            merge = self._merges[commit.sha, tree]
            if merge.conflicts or (merge.tree == tree and commit.sha in plan):
                return commit, merge
            tree = merge.tree
        return None

    def _suspects(self, plan: frozenset[CommitId], commit: Commit, merge: Merge) -> _Odds:
        """The commits that may remove one of the conflicts. Each needs one, so one is enough."""
        age = self._age.get(commit.sha, -1)
        taken = plan.union(self._commits)
        groups: list[_Odds] = []
        for conflict in merge.conflicts[:_FILES]:
            touching = self._touching(commit, conflict)
            earlier = [p for p in touching if self._age[p.commit] > age and p.commit not in taken]
            groups += self._explain(conflict, earlier)
            if not all(groups):
                return {}
        groups.sort(key=len)
        needed, seen = len(plan), set[str]()
        for group in groups:
            needed += seen.isdisjoint(group)
            seen.update(group)
        if not groups or needed > MOST:
            return {}
        votes = {
            suspect: sum(group.get(suspect, 0) / max(group.values()) for group in groups)
            for suspect in groups[0]
        }
        best = sorted(votes, key=votes.__getitem__, reverse=True)[:_SUSPECTS]
        return {suspect: votes[suspect] / votes[best[0]] for suspect in best}

    def _touching(self, commit: Commit, conflict: Unmerged) -> list[Patch]:
        """The missing commits that changed this file, under either branch's name for it."""
        repo = self._repo
        changes = repo.changes(repo.parent_tree(commit), commit.tree)
        names = {one.path for one in changes if one.before and one.before == conflict.base}
        paths = tuple(sorted({conflict.path, *names}))
        if paths not in self._patches:
            found = patches(repo, self._history, paths, seconds=self._seconds_left())
            self._patches[paths] = [one for one in found if _can_be_named(repo.commit(one.commit))]
        return self._patches[paths]

    def _explain(self, conflict: Unmerged, earlier: Sequence[Patch]) -> list[_Odds]:
        """The suspects for each conflict in a file."""
        self._seconds_left()
        anyone = dict.fromkeys((patch.commit for patch in earlier), 1.0)
        if conflict.base and not conflict.ours:
            makers = [commit for commit in anyone if self._creates(commit, conflict.path)]
            return [dict.fromkeys(makers, 1.0) or anyone]
        entries = (conflict.base, conflict.ours, conflict.theirs)
        file = read_versions(self._repo, conflict.path, entries, by_indentation=False)
        hunks = file.hunks() if file else []
        return [_authors(hunk, earlier) for hunk in hunks if hunk.conflicts] or [anyone]

    def _creates(self, commit: CommitId, path: str) -> bool:
        return self._repo.entry(self._repo.parent_tree(self._repo.commit(commit)), path) is None


def _can_be_named(commit: Commit) -> bool:
    """Whether a commit is one change. A merge is only if it landed a PR."""
    return len(commit.parents) < 2 or pull_number(commit.message) is not None


def _authors(hunk: Hunk, earlier: Sequence[Patch]) -> _Odds:
    """Who added the lines that only the base has, or removed those that only the target has."""
    odds: _Odds = defaultdict(float)

    def credit(commits: list[CommitId], weight: float) -> None:
        # A line that many commits wrote, such as a closing brace, says little.
        for commit in commits:
            odds[commit] += weight / len(commits)

    for span in hunk.target_spans:
        for at in range(span.start, span.end):
            line = hunk.file.base[at].removesuffix("\n")
            near = any(fix.start - 1 <= at <= fix.end for fix in hunk.source_spans)
            credit(
                [one.commit for one in earlier if line in one.added], _NEAR_WEIGHT if near else 1
            )
        for line in hunk.file.target[span.new_start : span.new_end]:
            credit([one.commit for one in earlier if line.removesuffix("\n") in one.removed], 1)
    return dict(odds)
