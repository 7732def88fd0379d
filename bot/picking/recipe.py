"""The pick as a person would do it with git."""

from collections.abc import Sequence

from bot.git import Repository
from bot.model import CommitId


def cherry_pick_arguments(repo: Repository, commits: Sequence[CommitId]) -> list[str]:
    """What follows `git cherry-pick`. git accepts `-m 1` for the commits that are no merges."""
    has_merge = any(len(repo.commit(sha).parents) > 1 for sha in commits)
    return ["-x", *(["-m", "1"] if has_merge else []), *commits]


def for_any_commits(commits: Sequence[CommitId]) -> list[str]:
    """The same, for where there is no repository to ask which of the commits are merges."""
    return ["-x", "-m", "1", *commits]
