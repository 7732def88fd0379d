"""Searches the target's whole tree for a passage that is not where the fix expects it."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from pathlib import PurePosixPath

from bot import limits
from bot.git import Entry, Repository, decode
from bot.git.lines import files_with
from bot.model import TreeId
from bot.picking.resolve.absent import telling
from bot.picking.resolve.text import Lines, Versions, stripped

_FEWEST_TELLING = 3
_PROBES = 8


@dataclass(frozen=True)
class Found:
    is_somewhere: bool = False
    """Some other file holds most of the passage, on the target alone."""
    home: str = ""
    """That file, if there is only one, and the passage is long enough to be sure of it."""


class Search:
    def __init__(
        self, repo: Repository, base: TreeId, target: TreeId, seconds_left: Callable[[], float]
    ) -> None:
        self._repo = repo
        self._base = base
        self._target = target
        self._seconds_left = seconds_left

    def look_for(self, file: Versions, passage: Lines, *, everywhere: bool) -> Found:
        """Search the files with the same suffix, or with `everywhere` those of every kind."""
        wanted, suffix = telling(passage), PurePosixPath(file.path).suffix
        probes = sorted(wanted, key=lambda line: (-len(line), line))[:_PROBES]
        suffixes = ["" if everywhere else suffix]
        paths = files_with(self._repo, self._target, probes, suffixes, self._seconds_left())

        def holds_most(entry: Entry | None) -> bool:
            if not (entry and entry.is_file):
                return False
            if self._repo.size_of(entry.sha) > limits.MERGED_FILE_BYTES:
                return False
            lines = stripped(decode(self._repo.read_blob(entry.sha)).split("\n"))
            return 2 * len(wanted & lines) > len(wanted)

        # A file that has the passage on the source's branch too is a sibling, not an earlier home.
        others = {one: self._sides[one] for one in paths if one != file.path and one in self._sides}
        homes = [one for one, (old, new) in others.items() if holds_most(new) > holds_most(old)]
        is_sure = len(homes) == 1 and len(wanted) >= _FEWEST_TELLING
        return Found(bool(homes), homes[0] if is_sure else "")

    def has_namesake(self, path: str) -> bool:
        """Whether the target alone has a file of this name, in another folder."""
        name = PurePosixPath(path).name
        return any(
            old is None and PurePosixPath(other).name == name
            for other, (old, _) in self._sides.items()
        )

    @cached_property
    def _sides(self) -> dict[str, tuple[Entry | None, Entry | None]]:
        """The base's and the target's entry for each path in which the two differ."""
        changes = self._repo.changes(self._base, self._target)
        return {change.path: (change.before, change.after) for change in changes}
