"""Tells the markers that a conflict left behind from lines that only look like them."""

import re
from collections import Counter, defaultdict
from collections.abc import Collection, Sequence
from functools import cache

from bot.git import Commit, Entry, Repository
from bot.picking.messages import picked_from

_MARKER = re.compile(rb"^(?:(?:<{7}|>{7}|\|{7})(?: [^\r\n]*)?|={7})(?=\r?$)", re.MULTILINE)
_DIVIDER = b"======="
_BINARY_SAMPLE = 8000


def left_markers(
    repo: Repository,
    before: str,
    after: str,
    commits: Sequence[Commit] = (),
    *,
    conflicted: Collection[str] = (),
    also_clean: Sequence[str] = (),
) -> list[str]:
    """List the paths in which `after` has a marker that neither side of a conflict had.

    One side is `before`. The other is what the `commits` in between were picked from, and the
    same file in each tree of `also_clean`. A line of equals signs is also a heading's underline,
    so by itself it counts only in the paths that are known to have `conflicted`.
    """
    changes = repo.changes(before, after)
    picks = [sha for commit in commits for sha in picked_from(commit.message)[-1:]]

    paths = {change.path for change in changes}

    @cache
    def brought_along() -> dict[str, Counter[bytes]]:
        """Count by path the lines that the fixes added. Those of a renamed file go under ""."""
        lines: dict[str, Counter[bytes]] = defaultdict(Counter)
        for source in map(repo.commit, filter(repo.resolve, picks)):
            for change in repo.changes(repo.parent_tree(source), source.tree):
                counts = lines[change.path if change.path in paths else ""]
                counts.update(_marker_lines(repo, change.after))
                counts.subtract(_marker_lines(repo, change.before))
        for removed in (change.before for change in changes if change.after is None):
            lines[""] += _marker_lines(repo, removed)
        return lines

    marked = []
    for change in changes:
        # A conflict needs two versions of a file, so one that a person has just written has none.
        if change.before is None and commits and not (picks or conflicted):
            continue
        lines = _marker_lines(repo, change.after)
        if change.path not in conflicted:
            del lines[_DIVIDER]
        if lines and (new := lines - _marker_lines(repo, change.before)):
            new -= +brought_along()[change.path] + +brought_along()[""]
            for tree in also_clean:
                new &= lines - _marker_lines(repo, repo.entry(tree, change.path))
            marked += [change.path] if new else []
    return marked


def _marker_lines(repo: Repository, entry: Entry | None) -> Counter[bytes]:
    data = repo.read_blob(entry.sha) if entry and entry.is_file else b""
    return Counter(() if b"\0" in data[:_BINARY_SAMPLE] else _MARKER.findall(data))
