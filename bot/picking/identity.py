"""A fix has one identity, however many branches it has been picked to."""

from collections.abc import Mapping
from typing import TypeVar

from bot import limits
from bot.git import Repository
from bot.model import Change
from bot.picking.messages import origins, picked_from

Key = TypeVar("Key")
_MOST_HOPS = 20


def lineage(repo: Repository, commit: str) -> list[str]:
    """A commit and those it was picked from, the original last. Some may not be in `repo`."""
    found = [repo.commit(commit).sha]
    while len(found) < _MOST_HOPS and repo.resolve(found[-1]):
        chains = origins(repo.commit(found[-1]).message)
        if len(chains) != 1:
            break
        named = [repo.resolve(sha) or sha for sha in reversed(chains[0])]
        if not (new := [sha for sha in named if sha not in found]):
            break
        found += new
    return found


def identity(repo: Repository, commit: str) -> str:
    """The original commit. One that combines several picks is its own original."""
    return lineage(repo, commit)[-1]


def carriers(repo: Repository, change: Change, onto: str, heads: Mapping[Key, str]) -> list[Key]:
    """The keys of the heads whose own commits, beyond `onto`, carry every commit of the change."""
    wanted = [lineage(repo, sha) for sha in change.commits]
    found = []
    for key, head in heads.items():
        if repo.resolve(head) is None:
            continue
        carried = carried_by(repo, onto, head)
        if all(any(same_commit(a, b) for a in names for b in carried) for names in wanted):
            found.append(key)
    return found


def carried_by(repo: Repository, onto: str, head: str) -> set[str]:
    """The commits of `onto..head`, and all that they were picked from."""
    carried = set()
    for commit in repo.log(head, exclude=[onto], limit=limits.COMMITS_PER_BACKPORT):
        carried.add(commit.sha)
        for name in picked_from(commit.message):
            carried.update(lineage(repo, name) if repo.resolve(name) else [name])
    return carried


def same_commit(left: str, right: str) -> bool:
    """Trailers that people write may abbreviate."""
    return left.startswith(right) or right.startswith(left)
