"""Cuts the source's side of a hunk into pieces, and finds each piece's place in the target."""

from collections.abc import Iterator
from dataclasses import dataclass

from bot.picking.resolve.outline import title
from bot.picking.resolve.pins import without_version
from bot.picking.resolve.text import Hunk, Lines, Span, Versions, words

_ALIKE = 0.6
_FEW = 3
_MOST_COMPARISONS = 60_000


def pairs(old: Lines, new: Lines, span: Span) -> list[tuple[int, int]]:
    """The lines of a replacement that are two versions of one line, in order."""
    rows, columns = range(span.start, span.end), range(span.new_start, span.new_end)
    if not 0 < len(rows) * len(columns) <= _MOST_COMPARISONS:
        return []
    others = [(_features(new[column]), title(new[column])) for column in columns]
    best = [[0.0] * (len(columns) + 1)]
    for row in rows:
        mine, name = _features(old[row]), title(old[row])
        above, scores = best[-1], [0.0]
        for at, (other, other_name) in enumerate(others):
            if name and other_name:
                likeness = float(name == other_name)
            else:
                likeness = 2 * len(mine & other) / (len(mine) + len(other) or 1)
            paired = above[at] + likeness if likeness >= _ALIKE else 0.0
            scores.append(max(paired, above[at + 1], scores[at]))
        best.append(scores)

    found = []
    row, column = len(rows), len(columns)
    while row and column:
        if best[row][column] == best[row - 1][column]:
            row -= 1
        elif best[row][column] == best[row][column - 1]:
            column -= 1
        else:
            row, column = row - 1, column - 1
            found.append((rows[row], columns[column]))
    return found[::-1]


def _counterparts(old: Lines, new: Lines, span: Span) -> list[tuple[int, int]]:
    """A few lines that were replaced by as many are paired in turn, however little alike."""
    rows, columns = range(span.start, span.end), range(span.new_start, span.new_end)
    in_turn = list(zip(rows, columns, strict=True)) if len(rows) == len(columns) <= _FEW else []
    alike = pairs(old, new, span)
    return in_turn if set(alike) <= set(in_turn) else alike


def _features(line: str) -> frozenset[str]:
    # Punctuation would make any two calls look alike.
    found = words(without_version(line))
    return frozenset([word for word in found if word.isalnum() or "_" in word] or found)


@dataclass(frozen=True)
class Piece:
    """One insertion, removal or replacement of the source."""

    file: Versions
    span: Span
    places: dict[int, int]
    """Where the target has each line of the base, the same or in another version."""

    @property
    def old(self) -> Lines:
        return self.file.base[self.span.start : self.span.end]

    @property
    def new(self) -> Lines:
        return self.file.source[self.span.new_start : self.span.new_end]

    @property
    def above(self) -> int:
        """The nearest line of the base above the piece that the target has."""
        return next((at for at in range(self.span.start - 1, -1, -1) if at in self.places), -1)

    @property
    def below(self) -> int:
        size = len(self.file.base)
        return next((at for at in range(self.span.end, size) if at in self.places), size)

    @property
    def window(self) -> tuple[int, int]:
        """The target's lines between those two."""
        end = self.places.get(self.below, len(self.file.target))
        return self.places.get(self.above, -1) + 1, end

    @property
    def found(self) -> Lines:
        start, end = self.window
        return self.file.target[start:end]

    @property
    def missing(self) -> tuple[Lines, Lines]:
        """The piece's neighbours, above and below, that the target lacks."""
        base = self.file.base
        return base[self.above + 1 : self.span.start], base[self.span.end : self.below]

    @property
    def intact(self) -> tuple[int, int] | None:
        """The target's lines that the piece replaces, if it has them unchanged and together."""
        start = self.file.kept.get(self.span.start)
        lines = range(self.span.start, self.span.end)
        if start is None or not lines:
            return None
        together = all(self.file.kept.get(at) == start + step for step, at in enumerate(lines))
        return (start, start + len(lines)) if together else None


def places_in(hunk: Hunk) -> dict[int, int]:
    """Where the target has each line of the base: the same, or in this hunk in another version."""
    file = hunk.file
    places = dict(file.kept)
    for span in hunk.target_spans:
        places.update(_counterparts(file.base, file.target, span))
    return places


def pieces(hunk: Hunk) -> Iterator[Piece]:
    file, places = hunk.file, places_in(hunk)
    for span in hunk.source_spans:
        whole = Piece(file, span, places)
        if whole.intact:
            yield whole
            continue
        old, new = span.start, span.new_start
        for row, column in _counterparts(file.base, file.source, span):
            if (old, new) != (row, column):
                yield Piece(file, Span(old, row, new, column), places)
            old, new = row + 1, column + 1
            yield Piece(file, Span(row, old, column, new), places)
        if (old, new) != (span.end, span.new_end):
            yield Piece(file, Span(old, span.end, new, span.new_end), places)
