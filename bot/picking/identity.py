"""A fix has one identity, however many branches it has been picked to."""

from collections.abc import Iterable, Mapping
from typing import TypeVar

from bot import limits
from bot.git import Commit, Repository
from bot.model import Change, CommitId
from bot.picking.messages import picked_from, squashed_items, trailer_chains

Key = TypeVar("Key")
_MOST_HOPS = 20
_MOST_AT_ONCE = 10_000


def origins(repo: Repository, message: str) -> list[list[CommitId]]:
    """For each pick that makes up a commit, the commits it passed through, the original first.

    Empty if the commit also holds work of its own, as a squash of picks and other commits does.
    """
    chains, items = trailer_chains(message), squashed_items(message)
    if not chains:
        return []
    # The pick of a squash and a squash that ends in a pick look alike, but for their sources.
    *earlier, last = (sha for chain in chains for sha in chain)
    source = repo.commit(last).message if repo.resolve(last) else None
    if source is not None:
        inherited = [sha for chain in trailer_chains(source) for sha in chain]
        if inherited == earlier and len(squashed_items(source)) == len(items):
            return [[last]]
    picks = [trailer_chains(item) for item in items]
    if all(picks):
        return [chain for item in picks for chain in item] or chains
    if any(picks[:-1]):
        return []
    # The gate's squash gathers all trailers at the end.
    if len(earlier) + 1 >= len(items):
        return [[sha] for sha in (*earlier, last)]
    return chains if source is None else []


def lineage(repo: Repository, commit: CommitId) -> list[CommitId]:
    """A commit and those it was picked from, the original last. Some may not be in `repo`."""
    found = [repo.commit(commit).sha]
    while len(found) < _MOST_HOPS and repo.resolve(found[-1]):
        chains = origins(repo, repo.commit(found[-1]).message)
        if len(chains) != 1:
            break
        named = [repo.resolve(sha) or sha for sha in reversed(chains[0])]
        if not (new := [sha for sha in named if sha not in found]):
            break
        found += new
    return found


def identity(repo: Repository, commit: CommitId) -> CommitId:
    """The original commit. One that combines several picks is its own original."""
    return lineage(repo, commit)[-1]


def picks_in(repo: Repository, commit: Commit) -> dict[CommitId, list[CommitId]]:
    """Group the known commits that a commit's trailers name by their original."""
    found: dict[CommitId, list[CommitId]] = {}
    for name in filter(repo.resolve, picked_from(commit.message)):
        found.setdefault(identity(repo, name), []).append(name)
    return found


def other_picks(repo: Repository, carrier: Commit, fix: Commit) -> list[CommitId]:
    """If a commit combines the picks of several fixes, list its trailers for all but this one."""
    if len(picked_from(carrier.message)) < 2:
        return []
    picks, own = picks_in(repo, carrier), identity(repo, fix.sha)
    # The pick of a squash inherits trailers, which name the parts of that one fix.
    if picks.pop(own, None) is None:
        return []
    inherited = picked_from(fix.message)
    return [name for names in picks.values() for name in names if name not in inherited]


def carriers(
    repo: Repository, change: Change, onto: CommitId, heads: Mapping[Key, CommitId]
) -> list[Key]:
    """The keys of the heads whose own commits, beyond `onto`, carry every commit of the change."""
    wanted = [lineage(repo, sha) for sha in change.commits]

    def has_all(carried: set[CommitId]) -> bool:
        return all(any(same_commit(a, b) for a in names for b in carried) for names in wanted)

    known = {key: head for key, head in heads.items() if repo.resolve(head)}
    if len(known) > 1:
        # Mostly none has it, which one walk over them all can show.
        commits = list(repo.log(*known.values(), exclude=[onto], limit=_MOST_AT_ONCE))
        if len(commits) < _MOST_AT_ONCE and not has_all(_carried(repo, commits)):
            return []
    return [key for key, head in known.items() if has_all(carried_by(repo, onto, head))]


def carried_by(repo: Repository, onto: CommitId, head: CommitId) -> set[CommitId]:
    """The commits of `onto..head`, and all that they were picked from."""
    return _carried(repo, repo.log(head, exclude=[onto], limit=limits.COMMITS_PER_BACKPORT))


def _carried(repo: Repository, commits: Iterable[Commit]) -> set[CommitId]:
    carried = set()
    for commit in commits:
        carried.add(commit.sha)
        for name in picked_from(commit.message):
            carried.update(lineage(repo, name) if repo.resolve(name) else [name])
    return carried


def same_commit(left: str, right: str) -> bool:
    """Whether two ids name one commit. Those in trailers that people write may be abbreviated."""
    return left.startswith(right) or right.startswith(left)
