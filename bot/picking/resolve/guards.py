"""The checks that every resolution must pass, whichever rule made it."""

from collections import Counter
from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from typing import TypeVar

from bot.picking.resolve import imports, syntax
from bot.picking.resolve.pieces import pairs
from bot.picking.resolve.pins import is_older_pin, without_version
from bot.picking.resolve.text import Edit, Hunk, Lines, Versions, filled, words

_TELLING_WORDS = 3
_Unit = TypeVar("_Unit")

Lacking = Callable[[Collection[str]], set[str]]
"""Which of these names the source's branch has, and the target's whole tree lacks."""


@dataclass(frozen=True)
class Objection:
    reason: str
    name: str = ""

    def concerns(self, hunk: Hunk) -> bool:
        return any(self.name in line for line in (*hunk.base, *hunk.target, *hunk.source))


def loses_a_change(hunk: Hunk, edits: Sequence[Edit]) -> bool:
    """Whether the edits drop a line of the fix, undo a change of the target, or invent a line.

    Each line must occur as often as the two sides' changes add up to. In a block of imports,
    the same may hold for each imported name instead.
    """
    added = tuple(line for edit in edits for line in edit.lines)
    removed = tuple(line for edit in edits for line in hunk.file.target[edit.start : edit.end])
    texts = (hunk.base, hunk.target, hunk.source, added, removed)
    imported = [imports.entries(hunk.file.path, text) for text in texts]
    if None not in imported:
        old, *others = (names or set() for names in imported)
        # An import that the result needs counts as the addition of the side that has it.
        old = {entry for entry in old if imports.bound_name(*entry) not in hunk.file.needed}
        if _adds_up(*map(Counter, (old, *others))):
            return False
    base, target, source, more, fewer = (Counter(map(str.strip, filled(text))) for text in texts)
    dropped = base - source
    if _reappears(hunk.file, dropped & (base - target)):
        return True
    for line in (fewer - more) & (target - base):
        # An earlier version of what the fix removes is not a change of the target's.
        if any(is_older_pin(line, other) for other in dropped) or (
            dropped and not added and line in hunk.file.history().retired
        ):
            target[line] -= fewer[line] - min(base[line], fewer[line])
            fewer[line] = min(base[line], fewer[line])
    return not _adds_up(base, target, source, more, fewer)


def loses_a_word(hunk: Hunk, edits: Sequence[Edit]) -> bool:
    """The same for edits within lines, which may only be made to an earlier version of the base."""
    result = hunk.after(edits)
    texts = (hunk.base, hunk.target, hunk.source, result, hunk.target)
    counts = (Counter(words("".join(text))) for text in texts)
    return not ((result == hunk.source or _adds_up(*counts)) and hunk.inherited)


def doubles(hunk: Hunk, edits: Sequence[Edit]) -> bool:
    """Whether a telling line that each side adds here ends up in the result twice."""
    base, target, source, result = (
        Counter(map(str.strip, text))
        for text in (hunk.base, hunk.target, hunk.source, hunk.after(edits))
    )
    both = (line for line in target if (base[line], target[line], source[line]) == (0, 1, 1))
    return any(result[line] > 1 and len(words(line)) > _TELLING_WORDS for line in both)


def _reappears(file: Versions, lines: Collection[str]) -> bool:
    """Whether the fix only moves one of these lines, and so brings it back to a target without."""
    telling = {line for line in lines if len(words(line)) >= _TELLING_WORDS}
    if not telling:
        return False
    added = (
        line for span in file.source_spans for line in file.source[span.new_start : span.new_end]
    )
    back = telling.intersection(map(str.strip, added))
    return bool(back.difference(map(str.strip, file.target)))


def _phrases(lines: Iterable[str]) -> set[tuple[str, str]]:
    return {pair for line in lines for pair in pairwise(words(without_version(line)))}


def misspells(hunk: Hunk, edits: Sequence[Edit]) -> bool:
    """Whether the new lines use a phrase that the target writes another way.

    Either it does so in this very hunk, or elsewhere in the file and never uses the phrase.
    """
    file = hunk.file
    if imports.entries(file.path, hunk.base + hunk.target + hunk.source):
        return False
    new = _phrases(line for edit in edits for line in edit.lines)
    new -= _phrases(line for edit in edits for line in file.target[edit.start : edit.end])
    foreign = new - _phrases(file.target) if new else new
    for span in file.target_spans:
        suspect = new if span in hunk.target_spans else foreign
        if suspect and suspect & _phrases(file.base[span.start : span.end]):
            for old, changed in pairs(file.base, file.target, span):
                if suspect & _phrases([file.base[old]]) - _phrases([file.target[changed]]):
                    return True
    return False


def _adds_up(*counts: Counter[_Unit]) -> bool:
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

        known = target.oddities | source.oddities
        functions = {oddity.function for oddity in source.oddities}
        anywhere = {(oddity.kind, oddity.name) for oddity in known}
        found = {
            Objection(oddity.kind, oddity.name)
            for oddity in reading.oddities - known
            if oddity.function in functions or (oddity.kind, oddity.name) not in anywhere
        }
        return found or {
            Objection("lacking", name) for name in self._lacking(reading.names - target.names)
        }
