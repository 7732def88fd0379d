"""What the checks look at: the target, the result, and the source's own branch."""

import time
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from functools import cached_property

from bot import limits
from bot.git import Commit, Entry, GitTimeoutError, Repository
from bot.git.diffs import file_diffs
from bot.git.lines import all_paths, matches_in
from bot.model import Misfit, TreeId
from bot.picking.reading.code import Code
from bot.picking.reading.flaws import caching_reader
from bot.redact import printable


@dataclass(frozen=True)
class Changed:
    """A text file that the backport changes. A version that does not exist is empty."""

    path: str
    target: bytes
    result: bytes
    source: bytes
    new_rows: set[int]

    def misfit(self, kind: str, detail: str) -> Misfit:
        return Misfit(printable(self.path), kind, printable(detail))


class Trees:
    """Reads the three trees, and raises GitTimeoutError when the checks' time is up."""

    def __init__(
        self, repo: Repository, source: Commit, before: TreeId, after: TreeId, seconds: float
    ) -> None:
        self.repo = repo
        self.source = source.tree
        self.target = before
        self.result = after
        self.diffs = file_diffs(repo, before, after)
        self._commit = source
        self._seconds = seconds
        self._deadline = time.monotonic() + seconds
        self._paths: dict[TreeId, list[str]] = {}
        self._changed: dict[str, Changed] = {}
        self._read_code = caching_reader()

    def seconds_left(self) -> float:
        left = self._deadline - time.monotonic()
        if left <= 0:
            raise GitTimeoutError(f"They took more than {self._seconds:g} s.")
        return left

    def changed(self) -> Iterator[Changed]:
        for diff in self.diffs:
            self.seconds_left()
            if diff.runs and diff.path not in self._changed:
                source = self.repo.entry(self.source, diff.path) or self._namesake(diff.path)
                old, new, theirs = map(self._text, (diff.before, diff.after, diff.after and source))
                self._changed[diff.path] = Changed(diff.path, old, new, theirs, diff.new_rows)
            if diff.runs:
                yield self._changed[diff.path]

    def read(self, tree: TreeId, path: str) -> bytes:
        return self._text(self.repo.entry(tree, path))

    def paths(self, tree: TreeId) -> list[str]:
        if tree not in self._paths:
            self._paths[tree] = all_paths(self.repo, tree)
        return self._paths[tree]

    def code(self, path: str, data: bytes) -> Code | None:
        """Parse a file once. None unless it is Python that parses, or of the C family."""
        self.seconds_left()
        return self._read_code(path, data)

    def search(self, tree: TreeId, pattern: str, suffixes: Collection[str]) -> dict[str, set[str]]:
        """For each run of whole words that a pattern matches, the files that hold it."""
        return matches_in(self.repo, tree, pattern, suffixes, self.seconds_left())

    def _namesake(self, path: str) -> Entry | None:
        """The source's version of a file that its branch keeps under another path."""
        moved = self._only_in_source
        named = (entry for other, entry in moved if other.endswith("/" + path.rpartition("/")[2]))
        return next(named, moved[0][1] if moved else None)

    @cached_property
    def _only_in_source(self) -> list[tuple[str, Entry]]:
        changes = self.repo.changes(self.repo.parent_tree(self._commit), self.source)
        lost = (one for one in changes if self.repo.entry(self.result, one.path) is None)
        return [(f"/{one.path}", one.after) for one in lost if one.after]

    def _text(self, entry: Entry | None) -> bytes:
        if entry and entry.is_file and self.repo.size_of(entry.sha) <= limits.MERGED_FILE_BYTES:
            return self.repo.read_blob(entry.sha)
        return b""
