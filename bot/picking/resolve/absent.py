"""Finds the changes of a fix whose passage the target's file lacks, and looks for it elsewhere."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from itertools import chain

from bot.picking.resolve import outline
from bot.picking.resolve.pieces import Piece, places_in
from bot.picking.resolve.text import Lines, Span, Versions, filled, stripped

_TELLING_CHARS = 20
_AROUND = 12


@dataclass(frozen=True)
class Absent:
    """One change of the fix, in a passage that the target does not have in this place."""

    span: Span
    passage: Lines
    """The base's lines in and around the change that the target lacks."""
    depends: bool
    """The change edits those lines or goes into their block, and does not just stand among them."""


def telling(lines: Iterable[str]) -> set[str]:
    """The lines that are long enough to be searched for, without their margins."""
    return {line for line in stripped(lines) if len(line) >= _TELLING_CHARS}


def surroundings(file: Versions) -> Lines:
    """The base's lines in and around the changes of the fix."""
    spans = file.source_spans
    return tuple(chain(*(file.base[max(s.start - _AROUND, 0) : s.end + _AROUND] for s in spans)))


def absent_changes(file: Versions) -> Iterator[Absent]:
    for hunk in file.hunks():
        places = places_in(hunk) if hunk.conflicts else None
        for span in hunk.source_spans if places is not None else ():
            piece = Piece(file, span, places or {})
            rows = range(span.start, span.end)
            if any(at in piece.places and _says_something(file.base[at]) for at in rows):
                continue
            above, below = piece.missing
            enclosing = outline.parents(file.base, span.start, outline.depth(piece.new))
            depends = bool(filled(piece.old)) or any(piece.above < row for row in enclosing)
            is_amid = filled(above) and filled(below) and not outline.is_definition(piece.new)
            if depends or is_amid:
                yield Absent(span, (*above[-_AROUND:], *piece.old, *below[:_AROUND]), depends)


def _says_something(line: str) -> bool:
    return any(map(str.isalnum, line))


def only(file: Versions, spans: Iterable[Span]) -> Versions:
    """The same file, as if the fix made these of its changes and no others."""
    source: list[str] = []
    kept, done = [], 0
    for span in sorted(spans, key=lambda span: span.start):
        source += file.base[done : span.start]
        new = file.source[span.new_start : span.new_end]
        kept.append(Span(span.start, span.end, len(source), len(source) + len(new)))
        source += new
        done = span.end
    return replace(file, source=(*source, *file.base[done:]), source_spans=tuple(kept))
