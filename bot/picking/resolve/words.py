"""Rules that compare word by word."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from difflib import SequenceMatcher
from functools import cached_property
from itertools import accumulate

from bot.picking.resolve import outline
from bot.picking.resolve.pieces import Piece
from bot.picking.resolve.scope import same_definition, same_scope
from bot.picking.resolve.text import Edit, Hunk, Lines, Span, decode, encode, unchanged

# A number such as 1.2.3 is one word.
_WORD = re.compile(r"(\s*+)(\w+(?:\.\d\w*)*|[^\w\s]|\Z)")
_MOST_WORDS = 600
_APART = 3
_COMMENT_SIGNS = frozenset("#/")


@dataclass(frozen=True)
class _Text:
    words: list[str]
    """The last is empty, and stands for the line that follows."""
    gaps: list[str]
    """The white space before each, from the end of the line above."""
    rows: list[int]
    """The line that each is on."""

    @classmethod
    def of(cls, lines: Lines) -> "_Text":
        gaps, words = map(list, zip(*_WORD.findall("\n" + "".join(lines)), strict=True))
        size = words.index("") + 1
        rows = [count - 1 for count in accumulate(gap.count("\n") for gap in gaps[:size])]
        return cls(words[:size], gaps[:size], rows)

    def margin(self, at: int) -> str:
        return self.gaps[self.rows.index(self.rows[at])].rpartition("\n")[2]


@dataclass(frozen=True)
class _Comparison:
    base: _Text
    target: _Text
    source: _Text
    drift: list[Span]
    """The words in which the target differs from the base."""
    fix: list[Span]

    @cached_property
    def places(self) -> dict[int, int]:
        """Where the target has each of the base's other words."""
        return unchanged(self.drift, len(self.base.words))

    def is_clear(self, span: Span, distance: int) -> bool:
        """Whether at least so many words lie between these and any that the target has not."""
        return all(max(span.start - d.end, d.start - span.end) >= distance for d in self.drift)

    def is_shifted(self, at: int) -> bool:
        return self.base.margin(at) != self.target.margin(self.places[at])


def _changes(old: _Text, new: _Text, within: Span) -> Iterator[Span]:
    at, new_at = within.start, within.new_start
    sides = old.words[at : within.end], new.words[new_at : within.new_end]
    matcher = SequenceMatcher(None, *sides, autojunk=False)
    for kind, start, end, new_start, new_end in matcher.get_opcodes():
        if kind != "equal":
            yield Span(at + start, at + end, new_at + new_start, new_at + new_end)


def _compare(hunk: Hunk) -> _Comparison | None:
    base, target, source = texts = [_Text.of(one) for one in (hunk.base, hunk.target, hunk.source)]
    if max(len(text.words) for text in texts) > _MOST_WORDS:
        return None

    def words_of(span: Span) -> Span:
        old = (row - hunk.in_source.start for row in (span.start, span.end))
        new = (row - hunk.in_source.new_start for row in (span.new_start, span.new_end))
        return Span(
            *(sum(row < limit for row in base.rows[:-1]) for limit in old),
            *(sum(row < limit for row in source.rows[:-1]) for limit in new),
        )

    whole = Span(0, len(base.words) - 1, 0, len(target.words) - 1)
    fix = [one for span in hunk.source_spans for one in _changes(base, source, words_of(span))]
    return _Comparison(base, target, source, list(_changes(base, target, whole)), fix)


def within_line(hunk: Hunk) -> Edit | None:
    """The fix changes words that the target has too, well apart from those that it has not."""
    found = _compare(hunk)
    if found is None or not found.fix or not all(found.is_clear(s, _APART) for s in found.fix):
        return None
    # Both sides may have put one argument in, each in a place of its own.
    if _gained(found.base, found.target) & _gained(found.base, found.source):
        return None
    gaps = _spacing(found)
    if gaps is None:
        return None
    parts = [gap + word for gap, word in zip(gaps, found.target.words, strict=True)]
    for span in reversed(found.fix):
        start, end = found.places[span.start], found.places[span.end]
        row = hunk.in_target.start + found.base.rows[span.start]
        at = hunk.in_target.new_start + found.target.rows[start]
        new = _new_words(found, span, gap_after=gaps[end])
        if new is None or not same_definition(hunk.file, row, at):
            return None
        parts[start:end] = new
    return hunk.becomes(decode(encode(["".join(parts).removeprefix("\n")])))


def _gained(base: _Text, side: _Text) -> set[str]:
    return {
        word
        for word in Counter(side.words) - Counter(base.words)
        if word[:1].isalnum() or "_" in word
    }


def _spacing(found: _Comparison) -> list[str] | None:
    """The target's white space, with the fix's changes to it. None where the two are at odds."""
    base, target, source = found.base, found.target, found.source
    gaps = list(target.gaps)
    for at, in_source in unchanged(found.fix, len(base.words)).items():
        old, new = base.gaps[at], source.gaps[in_source]
        if old == new:
            continue
        if not found.is_clear(Span(at, at, 0, 0), 1) or gaps[found.places[at]] not in (old, new):
            return None
        if "\n" in new and found.is_shifted(at):
            return None
        # Lines that only the target has would stay behind when the fix indents their block.
        indents = "\n" in old and "\n" in new and base.margin(at) != source.margin(in_source)
        if indents and len(set(base.rows)) != len(set(target.rows)):
            return None
        gaps[found.places[at]] = new
    return gaps


def _new_words(found: _Comparison, span: Span, gap_after: str) -> list[str] | None:
    """What one change of the fix puts in, each word with the white space before it."""
    source, new = found.source, slice(span.new_start, span.new_end)
    gaps, words = source.gaps[new], source.words[new]
    in_place = bool(gaps) and span.start < span.end and gaps[0] == found.base.gaps[span.start]
    breaks = "\n" in "".join(gaps[in_place:])
    if breaks and (found.is_shifted(max(span.start - 1, 0)) or found.is_shifted(span.end)):
        return None
    joined = "\n" in source.gaps[span.new_end] and "\n" not in gap_after
    if joined and (breaks or not _COMMENT_SIGNS.isdisjoint(words)):
        return None
    if in_place:
        gaps[0] = found.target.gaps[found.places[span.start]]
    return [gap + word for gap, word in zip(gaps, words, strict=True)]


def superseded(hunk: Hunk) -> Edit | None:
    """The fix makes each of the target's differences too, or replaces a longer passage with it."""
    found = _compare(hunk)
    if found is None or outline.depth(hunk.base) != outline.depth(hunk.target):
        return None
    base, target, source = found.base, found.target, found.source

    def covers(fix: Span, drift: Span) -> bool:
        if (fix.start, fix.end) == (drift.start, drift.end):
            theirs = source.words[fix.new_start : fix.new_end]
            return theirs == target.words[drift.new_start : drift.new_end]
        if drift.start == drift.end:
            return fix.start < drift.start < fix.end
        return fix.start <= drift.start and drift.end <= fix.end

    if not all(any(covers(fix, drift) for fix in found.fix) for drift in found.drift):
        return None
    left_alone = unchanged(found.fix, len(base.words))
    for at in left_alone.keys() & found.places.keys():
        starts = "\n" in base.gaps[at] and "\n" in target.gaps[found.places[at]]
        # An indentation that the fix keeps must not come along with it.
        if starts and found.is_shifted(at) and base.margin(at) == source.margin(left_alone[at]):
            return None
    whole = Piece(hunk.file, hunk.in_source, hunk.file.kept)
    # The target's words are dropped, so they must be no work of its own.
    fits = same_scope(whole, hunk.in_target.new_start) and hunk.inherited
    return hunk.becomes(hunk.source) if fits else None


def reformatted(hunk: Hunk) -> Edit | None:
    """The target has the base's words, in other quotes or with other line breaks."""

    def plain(lines: Lines) -> str:
        return re.sub(r",(?=[)\]}])", "", "".join("".join(lines).split()).replace("'", '"'))

    if plain(hunk.base) != plain(hunk.target) or outline.depth(hunk.base) != outline.depth(
        hunk.target
    ):
        return None
    whole = Piece(hunk.file, hunk.in_source, hunk.file.kept)
    return hunk.becomes(hunk.source) if same_scope(whole, hunk.in_target.new_start) else None
