"""Folds a person's resolution into a backport's commits, so that none of them keeps markers."""

from collections.abc import Sequence

from bot.git import Commit, Entry, Repository
from bot.model import CommitId, Person, TreeId
from bot.picking.markers import left_markers


def fold(repo: Repository, commits: Sequence[Commit], tree: TreeId, committer: Person) -> CommitId:
    """Rewrite `commits`, oldest first, so that the last has `tree`. Messages and authors stay."""
    start = repo.parent_tree(commits[0])
    marked = [set(left_markers(repo, start, commit.tree, commits)) for commit in commits]
    edits: list[dict[str, Entry | None]] = [{} for _ in commits]
    for path in set(repo.changed_paths(commits[-1].tree, tree)).union(*marked):
        before = [repo.entry(commit.tree, path) for commit in commits]
        fixed = repo.entry(tree, path)
        for at in reversed(range(len(commits) - 1)):
            if path in marked[at]:
                fixed = _undo(repo, fixed, later=before[at + 1], earlier=before[at])
            elif before[at] != before[at + 1] or before[at] == repo.entry(start, path):
                fixed = before[at]
            edits[at][path] = fixed

    tip = commits[0].parents[0]
    trees = [repo.edit_tree(c.tree, edit) for c, edit in zip(commits[:-1], edits, strict=False)]
    for commit, new in zip(commits, [*trees, tree], strict=True):
        parents = (tip, *commit.parents[1:])
        # The last is signed by the person even if it stays as it was: they have looked at it.
        signed = commit is not commits[-1] or commit.committer.person == committer
        stored = repo.commit(commit.sha)
        if (parents, new, commit.message) == (
            stored.parents,
            stored.tree,
            stored.message,
        ) and signed:
            tip = commit.sha
        else:
            tip = repo.commit_tree(new, parents, commit.message, commit.author, committer)
    return tip


def _undo(
    repo: Repository, fixed: Entry | None, *, later: Entry | None, earlier: Entry | None
) -> Entry | None:
    """The resolved file without a later commit's change; with it, where the two are entangled."""
    if later == earlier:
        return fixed
    base, ours, theirs = (
        repo.edit_tree(repo.empty_tree, {"file": entry}) for entry in (later, fixed, earlier)
    )
    merge = repo.merge_trees(base, ours, theirs)
    if merge.conflicts or left_markers(repo, ours, merge.tree):
        return fixed
    return repo.entry(merge.tree, "file")
