"""The difference between two trees, file by file and run by run, with renames followed."""

import re
from dataclasses import dataclass

from bot.git.objects import Entry
from bot.git.process import decode
from bot.git.repository import Repository
from bot.limits import MERGED_FILE_BYTES

_OPTIONS = ("-r", "-M", "-z", "--raw", "--patch", "--full-index", "--unified=0", "--histogram")
_HEADER = re.compile(
    rb"^(?:index (\w+)\.\.(\w+)|@@ -(\d+)(?:,(\d+))? \+(\d+)(?:,(\d+))? @@)", re.MULTILINE
)

Run = tuple[int, int, int, int]
"""Changed lines: their start and end in the old file, then in the new, counted from 0."""


@dataclass(frozen=True)
class FileDiff:
    """One file that differs. An entry is None where the file does not exist."""

    old_path: str
    path: str
    before: Entry | None
    after: Entry | None
    runs: tuple[Run, ...]
    """Empty for what has no lines to compare: a binary or very large file, or a submodule."""

    @property
    def new_rows(self) -> set[int]:
        """The numbers, from 1, of the lines that the change wrote."""
        return {row + 1 for _, _, start, end in self.runs for row in range(start, end)}


def file_diffs(repo: Repository, before: str, after: str) -> list[FileDiff]:
    """Compare two commits or trees, in one process."""
    # git takes a file over this size for binary, and does not read it.
    git = repo.git.configured({"core.bigFileThreshold": str(MERGED_FILE_BYTES)})
    asked = (*_OPTIONS, "--no-ext-diff", "--ignore-submodules=none", "--end-of-options")
    listed, _, patch = git.run("diff-tree", *asked, before, after, "--").stdout.partition(b"\0\0")
    runs = _runs_by_blobs(patch)
    found = []
    fields = iter(decode(listed).split("\0"))
    for info in filter(None, fields):
        old_mode, new_mode, old, new, status = info[1:].split()
        old_path = next(fields)
        path = next(fields) if status.startswith("R") else old_path
        sides = [Entry(m, sha) if int(m) else None for m, sha in ((old_mode, old), (new_mode, new))]
        is_text = all(side.is_file for side in sides if side)
        changed = tuple(runs.get((old, new), ())) if is_text else ()
        found.append(FileDiff(old_path, path, sides[0], sides[1], changed))
    return found


def _runs_by_blobs(patch: bytes) -> dict[tuple[str, str], list[Run]]:
    found: dict[tuple[str, str], list[Run]] = {}
    current: list[Run] = []
    for header in _HEADER.finditer(patch):
        if header[1]:
            current = found[header[1].decode(), header[2].decode()] = []
        else:
            old, new = int(header[4] or 1), int(header[6] or 1)
            start, new_start = int(header[3]) - bool(old), int(header[5]) - bool(new)
            current.append((start, start + old, new_start, new_start + new))
    return found
