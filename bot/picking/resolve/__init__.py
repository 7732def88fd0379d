"""Resolves conflicts by small rules, each of which may decline. docs/conflicts.md lists them."""

from contextlib import suppress
from dataclasses import dataclass

from bot.git import Commit, Entry, GitError, Merge, Repository
from bot.model import CommitId, Resolution, TreeId


@dataclass(frozen=True)
class Settled:
    """What the rules made of one commit's conflicts."""

    tree: TreeId
    """The merged tree with the resolutions in it. Conflicts that are left keep their markers."""
    resolutions: tuple[Resolution, ...]
    remaining: frozenset[str]
    """The conflicted paths that are still open."""


def resolve(
    repo: Repository, commit: Commit, tree: TreeId, merge: Merge, onto: CommitId
) -> Settled:
    """Resolve what can be resolved in `merge`: `commit` applied to `tree`, on the way to `onto`."""
    # The parsers take longer to load than a clean pick takes.
    from bot.picking.resolve.paths import Resolver

    resolver = Resolver(repo, commit, tree, merge, onto)
    edits: dict[str, Entry | None] = {}
    resolutions: list[Resolution] = []
    remaining = set(merge.paths)
    # Out of time, or of objects that a partial clone lacks: the rest stays conflicted.
    with suppress(GitError):
        for conflict in merge.conflicts:
            outcome = resolver.settle(conflict)
            # Two files may have come from one. Each outcome knows only of its own changes to it.
            if outcome and edits.keys().isdisjoint(outcome.entries):
                edits |= outcome.entries
                resolutions += outcome.resolutions
                if outcome.complete:
                    remaining.remove(conflict.path)
    return Settled(repo.edit_tree(merge.tree, edits), tuple(resolutions), frozenset(remaining))
