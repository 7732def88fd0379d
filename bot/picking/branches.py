"""Backport branches: recognising our own work, and never overwriting anyone else's."""

from dataclasses import replace

from bot.git import Repository
from bot.model import CommitId, Person, Pick, Status
from bot.picking.messages import picked_from


def same_trees(repo: Repository, left: CommitId, right: CommitId) -> bool:
    """Whether two commits have the same files, as two picks of one fix have."""
    return repo.tree_of(left) == repo.tree_of(right)


def is_untouched(repo: Repository, head: CommitId, onto: CommitId, committer: Person) -> bool:
    """Whether every commit of `onto..head` is a pick by `committer`. An amended one is not."""
    return all(
        (commit.committer.name, commit.committer.email) == (committer.name, committer.email)
        and len(commit.parents) == 1
        and picked_from(commit.message)
        for commit in repo.log(head, exclude=[onto])
    )


def save_branch(repo: Repository, branch: str, onto: CommitId, result: Pick) -> Pick:
    """Point a local branch at the pick, or refuse if that would take someone's work away."""
    if result.commit is None:
        return result
    ref = f"refs/heads/{branch}"
    current = repo.resolve(ref)
    if current and same_trees(repo, current, result.commit) and repo.is_ancestor(onto, current):
        return replace(result, commit=current)
    if branch in repo.checked_out_branches():
        return Pick(Status.REFUSED, f"{branch} is checked out, so it was left as it is.")
    if current and not repo.was_set_by_us(ref):
        reason = f"{branch} has work that pickgate did not make. Rename or delete it to pick again."
        return Pick(Status.REFUSED, reason)
    repo.update_ref(ref, result.commit, expected=current or "")
    return result
