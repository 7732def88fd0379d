"""Reads the lines of commits and of files, once however many branches ask for them."""

import sys
from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from pathlib import PurePosixPath

from cachetools import LRUCache

from bot.git import Commit, Entry, Repository
from bot.git.history import file_paths
from bot.git.patches import Line, changed_lines, lines_of_commits
from bot.model import CommitId, TreeId

_KEPT_LINES, _COUNTED_LINES = 150_000, 100_000
# Fewer or shorter lines than these turn up in unrelated commits by chance.
_TELLING_LINES = 3
TELLING_BYTES = 12


class Texts:
    """A cache of limited size, for one piece of work on one repository."""

    def __init__(self, repo: Repository) -> None:
        self._repo = repo
        self._lines: LRUCache[CommitId, set[Line]] = LRUCache(_KEPT_LINES, _size)
        self._counts: LRUCache[str, Counter[bytes]] = LRUCache(_COUNTED_LINES, _size)
        self._entries: LRUCache[tuple[TreeId, str], Entry | None] = LRUCache(20_000)
        self._by_name: LRUCache[TreeId, dict[str, str | None]] = LRUCache(16)

    def lines_of(self, commit: Commit) -> set[Line]:
        """Return the lines that a commit adds and removes."""
        lines = self._lines.get(commit.sha)
        if lines is None:
            lines = changed_lines(self._repo, self._repo.parent_tree(commit), commit.tree)
            if _size(lines) <= _KEPT_LINES:
                self._lines[commit.sha] = lines
        return lines

    def lines_in(
        self, commits: Sequence[CommitId], paths: Collection[str]
    ) -> Iterator[tuple[CommitId, set[Line]]]:
        """Yield what each commit changes in these paths, if anything. A merge changes nothing."""
        unread = [sha for sha in commits if sha not in self._lines]
        read = dict(lines_of_commits(self._repo, unread, sorted(paths)))
        for sha in commits:
            lines = read.get(sha) or {one for one in self._lines.get(sha, ()) if one.path in paths}
            if lines and len(self._repo.commit(sha).parents) < 2:
                yield sha, lines

    def entry(self, tree: TreeId, path: str) -> Entry | None:
        if (tree, path) not in self._entries:
            self._entries[tree, path] = self._repo.entry(tree, path)
        return self._entries[tree, path]

    def count(self, tree: TreeId, path: str, homes: Sequence[TreeId] = ()) -> Counter[bytes]:
        """Count a file's lines. It may have moved to a folder where none of `homes` has it."""
        entry = self.entry(tree, path)
        if entry is None and homes and (moved := self._only_file_named(tree, path)):
            entry = (
                None if any(self.entry(one, moved) for one in homes) else self.entry(tree, moved)
            )
        if entry is None or not entry.is_file:
            return Counter()
        counts = self._counts.get(entry.sha)
        if counts is None:
            counts = Counter(map(bytes.strip, self._repo.read_blob(entry.sha).split(b"\n")))
            if _size(counts) <= _COUNTED_LINES:
                self._counts[entry.sha] = counts
        return counts

    def _only_file_named(self, tree: TreeId, path: str) -> str | None:
        if tree not in self._by_name:
            names: dict[str, str | None] = {}
            for each in file_paths(self._repo, tree):
                name = each.rpartition("/")[2]
                names[sys.intern(name)] = None if name in names else sys.intern(each)
            self._by_name[tree] = names
        return self._by_name[tree].get(PurePosixPath(path).name)


def new_lines(lines: set[Line]) -> set[Line]:
    """Any two edits of the same lines remove the same; and a move or an indent adds nothing."""
    return {line for line in lines if line.added and (line.path, False, line.text) not in lines}


def by_file_name(lines: set[Line]) -> set[Line]:
    """Drop the folders from the lines' paths, since branches may keep a file in different ones."""
    return {Line(path.rpartition("/")[2], added, text) for path, added, text in lines}


def are_telling(lines: set[Line]) -> bool:
    return sum(len(line.text) >= TELLING_BYTES for line in lines) >= _TELLING_LINES


def _size(lines: set[Line] | Counter[bytes]) -> int:
    return len(lines) + 1
