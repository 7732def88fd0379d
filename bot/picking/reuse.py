"""Takes a backport from a nearby branch, where someone has already resolved its conflicts."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from bot import limits
from bot.git import Commit, Repository
from bot.model import CommitId, Resolution, TreeId
from bot.picking.identity import lineage, same_commit
from bot.picking.markers import left_markers
from bot.picking.messages import picked_from
from bot.picking.reverts import reverted_since
from bot.redact import printable

_SHORTEST_ID = 7
_MOST_FOLLOW_UPS = 10


@dataclass(frozen=True)
class Reusable:
    """A backport on another branch that applies cleanly to the target."""

    branch: str
    commits: tuple[CommitId, ...]
    """The backport's commits on that branch, oldest first."""
    steps: tuple[tuple[tuple[CommitId, ...], TreeId], ...]
    """For each commit to make: the sources that it carries, and its tree."""
    resolutions: tuple[Resolution, ...]

    @property
    def reason(self) -> str:
        commits = ", ".join(commit[:12] for commit in self.commits)
        return (
            f"Reused the backport on {printable(self.branch)} ({commits}), which applies cleanly."
        )


@dataclass(frozen=True)
class _Landing:
    """Commits that follow each other on the nearby branch, and make one sound change together."""

    sources: tuple[CommitId, ...]
    commits: tuple[Commit, ...]


def find_reusable(
    repo: Repository, commits: Sequence[CommitId], onto: CommitId, nearby: Sequence[str]
) -> Reusable | None:
    """The first of the `nearby` branches whose backport of all `commits` applies to `onto`."""
    names = {commit: lineage(repo, commit) for commit in commits}
    for branch in nearby:
        tip = repo.resolve(f"refs/heads/{branch}") or repo.resolve(branch)
        landings = list(_landings(repo, names, tip, onto)) if tip else []
        if {source for landing in landings for source in landing.sources} != set(commits):
            continue
        if steps := _replay(repo, landings, onto):
            theirs = tuple(commit.sha for landing in landings for commit in landing.commits)
            paths = repo.changed_paths(onto, steps[-1][1])
            resolutions = tuple(Resolution(printable(path), "reuse") for path in paths)
            return Reusable(branch, theirs, steps, resolutions)
    return None


def _sources(
    repo: Repository, names: dict[CommitId, list[CommitId]], commit: Commit
) -> list[CommitId | None]:
    """Which source each of the commit's trailers leads to; None for some other fix."""
    found = []
    for name in picked_from(commit.message):
        passed = lineage(repo, name) if repo.resolve(name) else [name]
        matching = (
            source
            for source, own in names.items()
            if any(same_commit(left, right) for left in own for right in passed)
        )
        found.append(next(matching, None))
    return found


def _landings(
    repo: Repository, names: dict[CommitId, list[CommitId]], tip: CommitId, onto: CommitId
) -> Iterator[_Landing]:
    ids = [name[:_SHORTEST_ID] for own in names.values() for name in own]
    carriers = [
        commit
        for commit in repo.log(tip, exclude=[onto], containing=ids, oldest_first=True)
        if commit.sha not in names and any(_sources(repo, names, commit))
    ]
    used: set[str] = set()
    for carrier in carriers:
        if carrier.sha in used:
            continue
        run, inside = _with_its_resolution(repo, carrier, tip)
        used.update(commit.sha for commit in inside)
        sources = {source for commit in inside for source in _sources(repo, names, commit)}
        if None not in sources and not reverted_since(repo, [c.sha for c in inside], tip):
            yield _Landing(tuple(source for source in names if source in sources), tuple(run))


def _with_its_resolution(
    repo: Repository, carrier: Commit, tip: CommitId
) -> tuple[list[Commit], list[Commit]]:
    """The commits to take, and all commits within them. A pick may be merged with its markers."""
    later = list(repo.log(tip, exclude=[carrier.sha], first_parent=True, oldest_first=True))
    for merge in later:
        if len(merge.parents) == 2 and repo.is_ancestor(carrier.sha, merge.parents[1]):
            inside = repo.commits_between(merge.parents[0], merge.sha)
            if inside[:1] == [carrier] and len(inside) <= limits.COMMITS_PER_BACKPORT:
                return [merge], inside
            break

    run = [carrier]
    for commit in later[:_MOST_FOLLOW_UPS]:
        marked = left_markers(repo, repo.parent_tree(carrier), run[-1].tree, run)
        if not marked or commit.parents != (run[-1].sha,):
            break
        # Other work may lie between a pick and its resolution, and must not come along.
        if not picked_from(commit.message) and set(marked).isdisjoint(
            repo.changed_paths(run[-1].tree, commit.tree)
        ):
            break
        run.append(commit)
    return run, run


def _replay(
    repo: Repository, landings: Sequence[_Landing], onto: CommitId
) -> tuple[tuple[tuple[CommitId, ...], TreeId], ...]:
    """Apply the landings in turn. Empty if one conflicts, changes nothing or brings markers."""
    tree = repo.tree_of(onto)
    steps = []
    for landing in landings:
        first, last = landing.commits[0], landing.commits[-1]
        merge = repo.merge_trees(repo.parent_tree(first), tree, last.tree)
        if (
            merge.conflicts
            or merge.tree == tree
            or left_markers(
                repo,
                tree,
                merge.tree,
                also_clean=[repo.commit(sha).tree for sha in landing.sources],
            )
        ):
            return ()
        tree = merge.tree
        steps.append((landing.sources, tree))
    return tuple(steps)
