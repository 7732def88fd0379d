"""Puts PRs on top of each other in the mirror, as commits that any worker can make again."""

from collections.abc import Container, Sequence
from dataclasses import replace

from bot.flows.backporting.sources import TRIAL_MERGER
from bot.git import Commit, Repository
from bot.model import CommitId, TreeId


def trial_commit(mirror: Repository, tree: TreeId, below: CommitId, head: CommitId) -> CommitId:
    """Commit a tree as a merge of two commits. The same three ids always give the same commit."""
    merger = replace(TRIAL_MERGER, time=max(mirror.commit(p).committer.time for p in (below, head)))
    return mirror.commit_tree(tree, (below, head), f"Candidate of {head}\n", merger, merger)


class Stacker:
    """Stacks heads on one commit of a branch, and remembers what it has stacked.

    The heads in `apart` may have no commits of a head before them.
    """

    def __init__(self, mirror: Repository, tip: CommitId, apart: Container[CommitId] = ()) -> None:
        self._mirror, self._tip, self._apart = mirror, tip, apart
        self._made: dict[tuple[CommitId, CommitId], CommitId | None] = {}

    def stack(self, heads: Sequence[CommitId]) -> list[Commit]:
        """Return the tip, and then a merge of each head, up to the first that can't be stacked."""
        commits = [self._tip]
        for head in heads:
            pair = commits[-1], head
            if pair not in self._made:
                self._made[pair] = self._merge(*pair)
            if (merged := self._made[pair]) is None:
                break
            commits.append(merged)
        return [self._mirror.commit(commit) for commit in commits]

    def _merge(self, below: CommitId, head: CommitId) -> CommitId | None:
        mirror, tip = self._mirror, self._tip
        # A head that has commits of a PR ahead would merge differently once that is squashed.
        is_checked = head in self._apart and below != tip
        if is_checked and mirror.merge_base(below, head) != mirror.merge_base(tip, head):
            return None
        merge = mirror.merge(below, head)
        if merge.conflicts or merge.tree == mirror.tree_of(below):
            return None
        return trial_commit(mirror, merge.tree, below, head)
