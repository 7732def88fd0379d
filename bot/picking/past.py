"""Finds the backports that maintainers have made, by their `cherry picked from` trailers."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from bot.git import Commit, Merge, Repository
from bot.model import TreeId
from bot.picking.markers import left_markers
from bot.picking.messages import picked_from


@dataclass(frozen=True)
class PastBackport:
    """A source, the commit that a person made of it, and what git makes of it in that place."""

    source: Commit
    backport: Commit
    merge: Merge

    def is_matched_by(self, repo: Repository, tree: TreeId) -> bool:
        """Whether the conflicted files of `tree` equal the maintainers', white space aside."""

        def squeezed(rev: TreeId, path: str) -> bytes:
            return b"".join((repo.read_file(rev, path) or b"").split())

        theirs = self.backport.tree
        return all(squeezed(tree, path) == squeezed(theirs, path) for path in self.merge.paths)


def past_conflicts(repo: Repository, tips: Sequence[str]) -> Iterator[PastBackport]:
    """Yield the backports in the history of `tips` on which git conflicts, newest first.

    A source counts once, so that a fix which went to five branches does not weigh five times.
    """
    seen = set()
    for backport in repo.log(*tips, containing=["cherry picked from"], merges=False):
        named = picked_from(backport.message)
        # With several trailers, it is a squash or the backport of a backport.
        sha = repo.resolve(named[0]) if len(named) == 1 and backport.parents else None
        if sha is None or sha in seen:
            continue
        seen.add(sha)
        source = repo.commit(sha)
        if source.parents and all(map(repo.resolve, (source.parents[0], backport.parents[0]))):
            merge = repo.apply(source, repo.parent_tree(backport))
            # Some bots commit a conflict as it is, and the answer is in a later commit.
            if merge.conflicts and not left_markers(repo, backport.parents[0], backport.tree):
                yield PastBackport(source, backport, merge)
