"""Puts changes that touch the same files into the order in which they landed."""

from collections.abc import Sequence
from graphlib import TopologicalSorter
from heapq import heappop, heappush
from itertools import combinations

from bot.git import Repository
from bot.model import Change


def landing_order(repo: Repository, changes: Sequence[Change]) -> tuple[int, ...]:
    """Return the changes' places in the order to pick them, or nothing if that is as given."""
    if len(changes) < 2:
        return ()
    paths = [_paths(repo, change) for change in changes]
    sorter: TopologicalSorter[int] = TopologicalSorter(dict.fromkeys(range(len(changes)), ()))
    for first, second in combinations(range(len(changes)), 2):
        one, other = changes[first].commits[-1], changes[second].commits[-1]
        if one != other and not paths[first].isdisjoint(paths[second]):
            if repo.is_ancestor(one, other):
                sorter.add(second, first)
            elif repo.is_ancestor(other, one):
                sorter.add(first, second)
    sorter.prepare()
    order: list[int] = []
    ready: list[int] = []
    while sorter.is_active():
        for place in sorter.get_ready():
            heappush(ready, place)
        order.append(heappop(ready))
        sorter.done(order[-1])
    return () if order == sorted(order) else tuple(order)


def order_note(changes: Sequence[Change], order: Sequence[int]) -> str:
    labels = ", ".join(changes[place].label for place in order)
    return f"They change the same files, so they are picked in the order of landing: {labels}."


def _paths(repo: Repository, change: Change) -> set[str]:
    commits = map(repo.commit, change.commits)
    return {path for one in commits for path in repo.changed_paths(repo.parent_tree(one), one.tree)}
