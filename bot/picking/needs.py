"""Tells whether a change needs another one that its target lacks."""

import re
from collections.abc import Collection, Iterable
from dataclasses import dataclass

from bot.git import Merge, Repository
from bot.git.merges import conflict_sides
from bot.git.patches import Line

_DEFINITION = re.compile(
    rb"(?:(?:async|pub|static|typedef|export) )*"
    rb"(?:def|class|struct|enum(?: class)?|fn|func|function|# ?define) (\w{4,})"
    rb"|(?!return|else)[\w:<>*& ]{1,200}[ *&](\w{4,})\([^;]{0,400}\)(?: const)? \{$"
)
_NAME = re.compile(rb"\w{4,}")
_COMMENTS = (b"//", b"/*", b"* ", b"# ")


@dataclass(frozen=True)
class Gap:
    """Where a pick conflicts, how its target differs from what the change was written on."""

    paths: frozenset[str]
    """The change's files that conflict."""
    expected: frozenset[bytes]
    """The lines that the change expects, and the target lacks."""
    unexpected: frozenset[bytes]
    whole_files: frozenset[str]
    """The files whose conflict is not one of lines, such as a file that the target lacks."""

    @classmethod
    def of(cls, repo: Repository, merge: Merge, own_paths: Collection[str]) -> "Gap":
        paths: set[str] = set()
        whole: set[str] = set()
        expected: set[bytes] = set()
        unexpected: set[bytes] = set()
        for path in merge.paths:
            # A file that the target has under another name could be any of the change's.
            names = {path} if path in own_paths else {path, *own_paths}
            hunks = conflict_sides(repo.read_file(merge.tree, path) or b"")
            paths |= names
            whole |= set() if hunks else names
            for ours, base, _ in hunks:
                expected |= _lines(base) - _lines(ours)
                unexpected |= _lines(ours) - _lines(base)
        return cls(frozenset(paths), frozenset(expected), frozenset(unexpected), frozenset(whole))

    def is_closed_by(self, paths: Collection[str], lines: Iterable[Line]) -> bool:
        """Tell whether another change, which the target lacks, makes up some of the difference."""
        return not self.whole_files.isdisjoint(paths) or any(
            line.text in (self.expected if line.added else self.unexpected)
            for line in lines
            if line.path in self.paths
        )

    def caused_by(self, lines: Iterable[Line]) -> int:
        """Count the lines of the difference that a change on the target has made."""
        return sum(
            line.path in self.whole_files
            or line.text in (self.unexpected if line.added else self.expected)
            for line in lines
        )


def defined_names(lines: Iterable[Line]) -> set[bytes]:
    """Find the functions, classes and macros that a change's new lines define."""
    found = (_DEFINITION.match(line.text) for line in lines if line.added)
    return {match[1] or match[2] for match in found if match}


def used_names(lines: Collection[Line]) -> set[bytes]:
    """Find the names that a change's new code uses, and does not define itself."""
    code = (line.text for line in lines if line.added and not line.text.startswith(_COMMENTS))
    return {name for text in code for name in _NAME.findall(text)} - defined_names(lines)


def _lines(text: bytes) -> set[bytes]:
    return {line.strip() for line in text.split(b"\n")} - {b""}
