"""Takes commits out of a branch again, and finds the later ones that depend on them."""

import re
from collections.abc import Sequence
from dataclasses import replace
from pathlib import PurePosixPath

from bot import limits
from bot.git import Commit, Repository
from bot.git.lines import words_in
from bot.git.patches import Line
from bot.model import Change, CommitId, Person, Pick, Status
from bot.picking.pick import pick
from bot.picking.texts import Texts, new_lines
from bot.redact import printable

_MOST_LATER_COMMITS = 500
_MOST_NAMES = 300
# A name in code has an underscore or a capital inside it, or is called. A plain word may be prose.
_NAME = re.compile(rb"\b[A-Za-z]\w*(?:_|[a-z][A-Z])\w+|\b[A-Za-z_]\w{3,}(?=\()")


def revert(
    repo: Repository,
    commits: Sequence[CommitId],
    onto: CommitId,
    *,
    reason: str,
    committer: Person,
    target_name: str,
) -> Pick:
    """Undo commits, given oldest first, in one commit on `onto`. A conflict keeps its markers."""
    undone = [repo.commit(sha) for sha in reversed(commits)]
    inverses = [
        repo.commit_tree(repo.parent_tree(one), [one.sha], "Revert\n", committer, committer)
        for one in undone
    ]
    result = pick(
        *(repo, [Change((sha,)) for sha in inverses], onto),
        committer=committer,
        conflicts="markers",
        target_name=target_name,
    )
    if result.status is Status.PRESENT:
        return Pick(Status.REFUSED, f"{target_name} has none of these changes any more.")
    if result.commit is None:
        return result
    said = "\n".join(map(_claim, undone))
    message = f'Revert "{undone[-1].subject}"\n\nReason: {reason}\n\n{said}\n'
    tip = repo.commit_tree(repo.tree_of(result.commit), [onto], message, committer, committer)
    originals = dict(zip(inverses, (one.sha for one in undone), strict=True))
    conflicts = tuple(
        replace(one, commit=originals.get(one.commit, one.commit), detail="")
        for one in result.conflicts
    )
    reason = "Later commits have changed the same lines." if conflicts else ""
    return Pick(result.status, reason, tip, conflicts)


def dependents(
    repo: Repository, commits: Sequence[CommitId], onto: CommitId, carriers: Sequence[CommitId] = ()
) -> dict[CommitId, str]:
    """Say of each later commit of `onto` that builds on these how it does, oldest first.

    `carriers` are the commits by which `onto` got them, if it does not have them themselves.
    """
    texts = Texts(repo)
    undone = [repo.commit(sha) for sha in commits]
    lines = {line for one in undone for line in texts.lines_of(one)}
    walk = repo.log(onto, exclude=carriers or commits, merges=False, limit=_MOST_LATER_COMMITS)
    later = list(walk)[::-1]
    used = {one.sha: _names(new_lines(texts.lines_of(one))) & _names(lines) for one in later}
    brought = _first_seen(repo, undone[0], lines, set().union(*used.values()))
    found = {}
    for commit in later:
        its = texts.lines_of(commit)
        shared = {line.path for line in its} & {line.path for line in lines}
        if names := sorted(used[commit.sha] & brought):
            found[commit.sha] = f"uses `{names[0]}`, which the fix brought"
        elif shared and (paths := shared & _in_the_way(repo, undone, commit)):
            found[commit.sha] = f"changes the fix's lines in `{min(paths)}`"
    return found


def beyond_the_fix(
    repo: Repository, commits: Sequence[CommitId], fix: Sequence[CommitId]
) -> tuple[str, ...]:
    """List the files that a fix's backport changes though the fix has none of that name."""
    theirs, ours = (
        {
            path
            for one in map(repo.commit, side)
            for path in repo.changed_paths(repo.parent_tree(one), one.tree)
        }
        for side in (commits, fix)
    )
    names = {PurePosixPath(path).name for path in ours}
    return tuple(
        sorted(printable(path) for path in theirs if PurePosixPath(path).name not in names)
    )


def _claim(commit: Commit) -> str:
    """git's own words, which pickgate and other tools read."""
    if len(commit.parents) > 1:
        return f"This reverts commit {commit.sha}, reversing\nchanges made to {commit.parents[0]}."
    return f"This reverts commit {commit.sha}."


def _names(lines: set[Line]) -> set[str]:
    return {name.decode() for line in lines if line.added for name in _NAME.findall(line.text)}


def _first_seen(repo: Repository, first: Commit, lines: set[Line], names: set[str]) -> set[str]:
    """Those of the names that no file of their kind had before the commit."""
    asked = sorted(names)[:_MOST_NAMES]
    suffixes = {PurePosixPath(line.path).suffix for line in lines}
    return set(asked) - words_in(repo, repo.parent_tree(first), asked, suffixes, limits.GIT_SECONDS)


def _in_the_way(repo: Repository, undone: Sequence[Commit], later: Commit) -> set[str]:
    """The paths in which the later commit's change can't be made without the undone ones."""
    tree = repo.parent_tree(later)
    for commit in reversed(undone):
        tree = repo.merge_trees(commit.tree, tree, repo.parent_tree(commit)).tree
    return set(repo.apply(later, tree).paths)
