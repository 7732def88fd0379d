"""Finds the fewest missing commits after which plain git picks a change cleanly."""

import time
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress

from bot.git import GitTimeoutError, Merge, Repository, Unmerged
from bot.git.lines import Patch, missing_commits, patches, size
from bot.model import Prerequisite
from bot.picking.messages import pull_number
from bot.picking.resolve.text import Hunk
from bot.picking.resolve.versions import read_versions

MOST = 3
SECONDS = 10.0
TRIES = 150
_SUSPECTS = 6
_FILES = 6

Plan = frozenset[str]


class _LimitError(Exception):
    """The search has used up its time or its tries."""


class _Search:
    def __init__(
        self, repo: Repository, commits: Sequence[str], onto: str, seconds: float, tries: int
    ) -> None:
        self._repo = repo
        self._commits = commits
        self._tree = repo.tree_of(onto)
        self._deadline = time.monotonic() + seconds
        self._tries = tries
        self._merges: dict[tuple[str, str], Merge] = {}
        self._patches: dict[tuple[str, ...], list[Patch]] = {}
        self._history = missing_commits(repo, commits, onto, seconds=seconds)
        self._age = {commit: age for age, commit in enumerate(self._history)}

    def solutions(self) -> Iterator[list[str]]:
        """Every plan of the smallest size that works, as far as the limits allow."""
        plans: dict[Plan, float] = {frozenset(): 1.0}
        while plans:
            stuck = []
            for plan in sorted(plans, key=plans.__getitem__, reverse=True):
                ordered = sorted(plan, key=self._age.__getitem__, reverse=True)
                match self._try(ordered):
                    case None:
                        yield ordered
                        plans[plan] = -1
                    case commit, merge if len(plan) < MOST:
                        stuck.append((plan, commit, merge))
            if -1 in plans.values():
                return
            longer: dict[Plan, float] = {}
            for plan, commit, merge in stuck:
                for suspect, odds in self._suspects(plan, commit, merge).items():
                    longer.setdefault(plan | {suspect}, plans[plan] * odds)
            plans = longer

    def _seconds_left(self) -> float:
        left = self._deadline - time.monotonic()
        if left <= 0:
            raise _LimitError
        return left

    def _try(self, prerequisites: Sequence[str]) -> tuple[str, Merge] | bool | None:
        tree = self._tree
        for commit in (*prerequisites, *self._commits):
            if (commit, tree) not in self._merges:
                self._tries -= 1
                if self._tries < 0:
                    raise _LimitError
                self._merges[commit, tree] = self._repo.apply(
                    self._repo.commit(commit), tree, seconds=self._seconds_left()
                )
            merge = self._merges[commit, tree]
            if merge.conflicts:
                return commit, merge
            if merge.tree == tree and commit in prerequisites:
                return False
            tree = merge.tree
        return None

    def _suspects(self, plan: Plan, commit: str, merge: Merge) -> dict[str, float]:
        """The commits that may remove one of the conflicts: the one that the fewest explain."""
        age = self._age.get(commit, -1)
        groups = []
        for conflict in merge.conflicts[:_FILES]:
            earlier = [
                patch
                for patch in self._patches_of(commit, conflict)
                if self._age[patch.commit] > age
                and patch.commit not in plan
                and patch.commit not in self._commits
            ]
            for group in self._explain(conflict, earlier):
                if not group:
                    return {}
                groups.append(group)
        groups.sort(key=len)
        needed, seen = 0, set[str]()
        for group in groups:
            needed += seen.isdisjoint(group)
            seen.update(group)
        if len(plan) + needed > MOST:
            return {}
        votes = Counter({c: sum(g.get(c, 0) / max(g.values()) for g in groups) for c in groups[0]})
        best = votes.most_common(_SUSPECTS)
        return {suspect: vote / best[0][1] for suspect, vote in best}

    def _patches_of(self, commit: str, conflict: Unmerged) -> list[Patch]:
        found = self._repo.commit(commit)
        names = {conflict.path} | {
            change.path
            for change in self._repo.changes(self._repo.parent_tree(found), found.tree)
            if change.before and change.before == conflict.base
        }
        paths = tuple(sorted(names))
        if paths not in self._patches:
            self._patches[paths] = [
                patch
                for patch in patches(self._repo, self._history, paths, seconds=self._seconds_left())
                if self._stands_alone(patch.commit)
            ]
        return self._patches[paths]

    def _stands_alone(self, commit: str) -> bool:
        found = self._repo.commit(commit)
        return len(found.parents) < 2 or pull_number(found.message) is not None

    def _explain(self, conflict: Unmerged, earlier: list[Patch]) -> list[dict[str, float]]:
        entries = (conflict.base, conflict.ours, conflict.theirs)
        file = read_versions(self._repo, conflict.path, entries, by_indentation=False)
        hunks = [hunk for hunk in file.hunks() if hunk.conflicts] if file else []
        if hunks and conflict.ours:
            return [_authors(hunk, earlier) for hunk in hunks]
        if conflict.base and not conflict.ours:
            # The file came into being with a commit that added it, or renamed another.
            return [
                {p.commit: 1.0 for p in earlier if self._creates(p.commit, conflict.path)}
                or {p.commit: 1.0 for p in earlier}
            ]
        return [{patch.commit: 1.0 for patch in earlier}]

    def _creates(self, commit: str, path: str) -> bool:
        found = self._repo.commit(commit)
        return not self._repo.entry(self._repo.parent_tree(found), path)


def _authors(hunk: Hunk, earlier: list[Patch]) -> dict[str, float]:
    file = hunk.file
    scores: dict[str, float] = {}

    def credit(commits: list[str], weight: float) -> None:
        for rank, commit in enumerate(commits):
            scores[commit] = scores.get(commit, 0) + weight / len(commits)

    for span in hunk.target_spans:
        for at in range(span.start, span.end):
            line = file.base[at].removesuffix("\n")
            near = any(other.start - 1 <= at <= other.end for other in hunk.source_spans)
            credit([p.commit for p in earlier if line in p.added], 5 if near else 1)
        for line in file.target[span.new_start : span.new_end]:
            line = line.removesuffix("\n")
            credit([p.commit for p in earlier if line in p.removed], 1)
    return scores


def describe_prerequisite(repo: Repository, commit: str) -> Prerequisite:
    found = repo.commit(commit)
    return Prerequisite(commit, found.subject, pull_number(found.message), *size(repo, commit))


def find_prerequisites(
    repo: Repository,
    commits: Sequence[str],
    onto: str,
    *,
    seconds: float = SECONDS,
    tries: int = TRIES,
) -> tuple[Prerequisite, ...]:
    """Up to three commits, oldest first, that plain git picks cleanly, and `commits` after them.

    The fewest commits win, then the fewest lines. At a limit the best so far is returned.
    """
    found = []
    with suppress(_LimitError, GitTimeoutError):
        for plan in _Search(repo, commits, onto, seconds, tries).solutions():
            found.append(tuple(describe_prerequisite(repo, commit) for commit in plan))
    return min(found, key=lambda plan: sum(commit.lines for commit in plan), default=())
