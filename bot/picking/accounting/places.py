"""Tells whether two changes are made at what is the same place in two versions of a file."""

from bot.picking.accounting.changes import Part
from bot.picking.resolve import outline
from bot.picking.resolve.text import Lines, filled, occurrences


def _neighbours(lines: Lines, start: int, end: int) -> tuple[str, str]:
    above = next((lines[at] for at in reversed(range(start)) if lines[at].strip()), "")
    return above, next((lines[at] for at in range(end, len(lines)) if lines[at].strip()), "")


def _is_same_place(lines: Lines, start: int, end: int, others: Lines, at: int, to: int) -> bool:
    """Whether two passages share the line above or below, and are in the same function."""
    pairs = zip(_neighbours(lines, start, end), _neighbours(others, at, to), strict=True)
    return any(one == other for one, other in pairs) and (
        outline.definitions(lines, start) == outline.definitions(others, at)
    )


def is_in_place(part: Part, other: Part) -> bool:
    """Whether two changes are made at what is the same place in their files."""
    mine, theirs = part.span, other.span
    if mine is None or theirs is None:
        return mine is theirs
    if mine.start < mine.end and theirs.start < theirs.end:
        old = part.file.before, mine.start, mine.end
        return _is_same_place(*old, other.file.before, theirs.start, theirs.end)
    new = part.file.after, mine.new_start, mine.new_end
    return _is_same_place(*new, other.file.after, theirs.new_start, theirs.new_end)


def stands_in_place(part: Part, lines: Lines) -> bool:
    """Whether `lines` have what the change wrote: whole, in its order, and in its place."""
    assert part.span
    after, start, end = part.file.after, part.span.new_start, part.span.new_end
    written = [at for at in range(start, end) if after[at].strip()]
    rows = [at for at, line in enumerate(lines) if line.strip()]
    return any(
        _is_same_place(
            after, written[0], written[-1] + 1, lines, rows[at], rows[at + len(written) - 1] + 1
        )
        for at in occurrences([after[at] for at in written], filled(lines))
    )
