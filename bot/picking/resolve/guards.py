"""The checks that every resolution must pass, whichever rule made it."""

from collections import Counter
from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property

from bot.picking.resolve import imports, syntax
from bot.picking.resolve.text import Edit, Hunk, Lines, Versions, filled, words

Lacking = Callable[[Collection[str]], set[str]]
"""Which of these names the source's branch has, and the target's whole tree lacks."""


@dataclass(frozen=True)
class Objection:
    reason: str
    name: str = ""

    def concerns(self, hunk: Hunk) -> bool:
        return any(self.name in line for line in (*hunk.base, *hunk.target, *hunk.source))


def loses_a_change(hunk: Hunk, edits: Sequence[Edit]) -> bool:
    """Whether the edits drop a part of the fix, undo a change of the target, or invent text.

    Each line must occur as often as the two sides' changes add up to. Where a rule has merged
    within a line, the same must hold for each imported name, or each word.
    """
    added = [line for edit in edits for line in edit.lines]
    removed = [line for edit in edits for line in hunk.file.target[edit.start : edit.end]]
    texts = (hunk.base, hunk.target, hunk.source, tuple(added), tuple(removed))
    units: list[Callable[[Lines], Iterable[object] | None]] = [
        lambda lines: map(str.strip, filled(lines)),
        lambda lines: words("".join(lines)),
        lambda lines: imports.entries(hunk.file.path, lines),
    ]
    for unit in units:
        parts = [unit(text) for text in texts]
        if None not in parts and _adds_up(*map(Counter, parts)):
            return False
    return True


def _adds_up(*counts: Counter[object]) -> bool:
    base, target, source, added, removed = counts
    for unit in set().union(*counts):
        wanted, theirs = source[unit] - base[unit], target[unit] - base[unit]
        # What both sides did may be one change or two.
        shared = min(wanted, theirs, key=abs) if wanted * theirs > 0 else 0
        low, high = sorted((wanted, wanted - shared))
        if not low <= added[unit] - removed[unit] <= high:
            return False
    return True


class Inspector:
    """Finds what is wrong with a merged file, but with neither side's."""

    def __init__(self, file: Versions, lacking: Lacking) -> None:
        self._file = file
        self._lacking = lacking

    @cached_property
    def _sides(self) -> list[syntax.Reading]:
        return [
            syntax.read(self._file.path, side) for side in (self._file.target, self._file.source)
        ]

    def objections(self, result: Lines) -> set[Objection]:
        reading = syntax.read(self._file.path, result)
        target, source = self._sides
        if reading.errors > target.errors:
            # Macros leave errors in sound code, so the fix may bring some of its own.
            brought = source.errors - syntax.read(self._file.path, self._file.base).errors
            if reading.errors > target.errors + brought:
                return {Objection("syntax")}

        known = target.findings | source.findings
        functions = {finding.function for finding in source.findings}
        anywhere = {(finding.kind, finding.name) for finding in known}
        found = {
            Objection(finding.kind, finding.name)
            for finding in reading.findings - known
            if finding.function in functions or (finding.kind, finding.name) not in anywhere
        }
        return found or {
            Objection("lacking", name) for name in self._lacking(reading.names - target.names)
        }
