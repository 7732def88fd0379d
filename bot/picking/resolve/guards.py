"""The checks that every resolution must pass, whichever rule made it."""

import re
from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from itertools import pairwise
from typing import TypeVar

from bot.picking.reading.flaws import Flaw, caching_reader, flaws
from bot.picking.reading.python_code import PythonCode
from bot.picking.resolve import imports, outline
from bot.picking.resolve.pieces import pairs
from bot.picking.resolve.pins import is_older_pin, without_version
from bot.picking.resolve.text import Edit, Hunk, Lines, Versions, encode, filled, words

_TELLING_WORDS = 3
_LAYOUT = frozenset("\"',()")
_Unit = TypeVar("_Unit")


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
    """The same for edits within lines."""
    result = hunk.after(edits)
    texts = (hunk.base, hunk.target, hunk.source, result, hunk.target)
    counts = (Counter(words("".join(text))) for text in texts)
    return not (result == hunk.source or _adds_up(*counts))


def doubles(hunk: Hunk, edits: Sequence[Edit]) -> bool:
    """Whether a telling line that each side adds here ends up in the result twice."""
    # Two functions may well share a line. One that is defined twice is found in the whole file.
    if _adds_definitions(edits):
        return False
    base, target, source, result = (
        Counter(map(str.strip, text))
        for text in (hunk.base, hunk.target, hunk.source, hunk.after(edits))
    )
    both = (line for line in target if (base[line], target[line], source[line]) == (0, 1, 1))
    return any(result[line] > 1 and len(words(line)) > _TELLING_WORDS for line in both)


def _adds_definitions(edits: Sequence[Edit]) -> bool:
    return all(edit.start == edit.end and outline.is_definition(edit.lines) for edit in edits)


def spares_a_line(hunk: Hunk, edits: Sequence[Edit]) -> bool:
    """Whether a line that the fix removes lives on, in another place of the target's file."""
    file = hunk.file
    dropped = Counter(map(str.strip, hunk.base)) - Counter(map(str.strip, hunk.source))
    taken = Counter(line.strip() for edit in edits for line in file.target[edit.start : edit.end])
    spared = {line for line in dropped - taken if len(words(line)) >= _TELLING_WORDS}
    elsewhere = (span for span in file.target_spans if span not in hunk.target_spans)
    return any(
        not spared.isdisjoint(map(str.strip, file.target[span.new_start : span.new_end]))
        for span in (elsewhere if spared else ())
    )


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
    A whole new definition has no part in the lines around it, so only the second counts there.
    """
    file = hunk.file
    if imports.entries(file.path, hunk.base + hunk.target + hunk.source):
        return False
    new = _phrases(line for edit in edits for line in edit.lines)
    new -= _phrases(line for edit in edits for line in file.target[edit.start : edit.end])
    foreign = new - _phrases(file.target) if new else new
    nearby = foreign if _adds_definitions(edits) else new
    for span in file.target_spans:
        suspect = nearby if span in hunk.target_spans else foreign
        if suspect and suspect & _phrases(file.base[span.start : span.end]):
            for old, changed in pairs(file.base, file.target, span):
                if suspect & _replaced_phrases(file.base[old], file.target[changed]):
                    return True
    return False


def _replaced_phrases(line: str, version: str) -> set[tuple[str, str]]:
    """Leave out those that only got other quotes, or more words in a list, since these abound."""
    lost = set(Counter(words(line)) - Counter(words(version))) - _LAYOUT
    return {
        pair
        for pair in _phrases([line]) - _phrases([version])
        if lost.intersection(pair) or any(_is_wrapped(word, line, version) for word in pair)
    }


def _is_wrapped(word: str, line: str, version: str) -> bool:
    """Whether the target puts brackets, a `*` or a `&` right before a name."""
    pattern = re.compile(rf"[\[*&]{re.escape(word)}\b")
    return word.isidentifier() and bool(pattern.search(version)) and not pattern.search(line)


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

    def __init__(self, file: Versions) -> None:
        self._path = file.path
        self._sides = encode(file.source), encode(file.target)
        self._read = caching_reader()

    def objections(self, result: Lines) -> set[Flaw]:
        data = encode(result)
        found = set(flaws(self._path, data, *self._sides, self._read))
        # The code that needed the import has stayed behind, or went to another place.
        unused = self._unused_imports(data)
        for side in self._sides:
            unused = unused and unused - self._unused_imports(side)
        return found | {Flaw("unused", f"Nothing uses {name}.", name) for name in unused}

    def _unused_imports(self, data: bytes) -> set[str]:
        code = self._read(self._path, data)
        return code.unused_imports if isinstance(code, PythonCode) else set()
