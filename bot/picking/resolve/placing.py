"""Rules that carry one piece of the fix over to the target. Each declines with None."""

from bot.picking.resolve import outline
from bot.picking.resolve.kinds import is_changelog
from bot.picking.resolve.pieces import Piece
from bot.picking.resolve.pins import is_older_pin
from bot.picking.resolve.scope import fits, lacks_its_section, same_scope
from bot.picking.resolve.text import Edit, Lines, filled, occurrences, words

_SORTED_EVIDENCE = 3
# How many lines above and below a piece must have moved with it, the most first.
_NEIGHBOURS = ((2, 2), (1, 1), (3, 0), (0, 3), (0, 0))
_TELLING_WORDS = 12


def touching(piece: Piece) -> Edit | None:
    """The target changed lines beside the piece, but not the piece's own."""
    if place := piece.intact:
        return Edit(*place, piece.new) if same_scope(piece, place[0]) else None
    start, end = piece.window
    if piece.old or start < end or any(piece.missing) or not fits(piece, start):
        return None
    return Edit(start, start, piece.new)


def already_there(piece: Piece) -> Edit | None:
    """The target has made this part of the change too, or the part is only blank lines."""
    start, _ = piece.window
    nothing = Edit(start, start, ())
    new, found = filled(piece.new), filled(piece.found)
    if not new:
        return None if filled(piece.old) else nothing
    at = piece.places.get(piece.span.start) if len(piece.old) == 1 else None
    if at is not None:
        return nothing if piece.new == (piece.file.target[at],) else None
    return nothing if new == found or (not piece.old and occurrences(new, found)) else None


def removal(piece: Piece) -> Edit | None:
    """The fix removes lines, of which the target has only a part, or an earlier version."""
    if filled(piece.new) or not filled(piece.old):
        return None
    file, span = piece.file, piece.span
    lines = [at for at in range(span.start, span.end) if file.base[at].strip()]
    places = [piece.places[at] for at in range(span.start, span.end) if at in piece.places]
    start, end = piece.window
    if not places:
        return None if filled(piece.found) or relocated(piece) else Edit(start, start, ())
    first, last = places[0], places[-1] + 1
    # Where an end of the block has no counterpart, the target's lines there may be that end.
    if lines[0] not in piece.places and filled(file.target[start:first]):
        return None
    if lines[-1] not in piece.places and filled(file.target[last:end]):
        return None
    follows = max(outline.depth(piece.old), outline.first_indent(file.base[span.end :]))
    if outline.first_indent(file.target[last:]) > follows or not same_scope(piece, first):
        return None
    # The guards see to it that none of these lines is the target's own work.
    return Edit(first, last, piece.new)


def sorted_list(piece: Piece) -> Edit | None:
    """Both sides have lines of their own at one place of a sorted list."""
    file, span = piece.file, piece.span
    start, end = piece.window
    if piece.old or start == end:
        return None

    def around(lines: Lines, first: int, last: int) -> list[str]:
        near = (*lines[max(first - 2, 0) : first], *lines[first:last], *lines[last : last + 2])
        return [line for line in filled(near) if outline.indent(line) == level]

    entries = (*piece.found, *piece.new)
    level = outline.indent(piece.new[0])
    if any(not line.strip() or outline.indent(line) != level for line in entries):
        return None
    if len(set(entries)) < len(entries) or not fits(piece, start):
        return None
    lists = around(file.target, start, end), around(file.source, span.new_start, span.new_end)
    for order in (str.lower, str):
        if all(len(one) >= _SORTED_EVIDENCE and one == sorted(one, key=order) for one in lists):
            return Edit(start, end, tuple(sorted(entries, key=order)))
    return None


def changelog(piece: Piece) -> Edit | None:
    """The fix adds an entry to a changelog, whose other entries differ on the target."""
    file = piece.file
    if piece.old or not is_changelog(file.path) or outline.headings(piece.new):
        return None
    start, end = piece.window
    above, below = piece.missing
    wanted = outline.headings(file.base[: piece.span.start])
    # An entry that the fix put above the others stays there. Any other follows the target's.
    for at in (start, end) if filled(below) and not filled(above) else (end, start):
        found = outline.headings(file.target[:at])
        # The newest section has another version in its heading on every branch.
        if (found[-1:] == wanted[-1:] or len(found) == len(wanted)) and fits(piece, at):
            return Edit(at, at, piece.new)
    return None


def drifted(piece: Piece) -> Edit | None:
    """An insertion beside lines that the target lacks."""
    above, below = piece.missing
    if piece.old or filled(piece.found) or lacks_its_section(piece):
        return None
    # In the midst of what the target lacks, only a whole definition stands on its own.
    if filled(above) and filled(below) and not outline.is_definition(piece.new):
        return None
    start, end = piece.window
    at = end if above else start
    return Edit(at, at, spaced(piece, at)) if fits(piece, at) else None


def spaced(piece: Piece, at: int) -> Lines:
    """The new lines, with their blank ones on the side that has a neighbour to keep apart from."""
    new, target = piece.new, piece.file.target
    above, below = filled(target[max(at - 1, 0) : at]), filled(target[at : at + 1])
    body = [index for index, line in enumerate(new) if line.strip()]
    if not body or not new[-1].endswith("\n"):
        return new
    lost_above, lost_below = piece.missing
    if lost_above and above and not below and not body[0]:
        return new[body[-1] + 1 :] + new[: body[-1] + 1]
    if lost_below and below and not above and body[-1] == len(new) - 1:
        return new[body[0] :] + new[: body[0]]
    return new


def version_pin(piece: Piece) -> Edit | None:
    """The fix raises a dependency's pinned version, and the target's pin is older still."""
    at = piece.places.get(piece.span.start)
    if at is None or len(piece.old) != 1 or len(piece.new) != 1:
        return None
    target, base, source = piece.file.target[at], piece.old[0], piece.new[0]
    rises = is_older_pin(target, base) and is_older_pin(base, source)
    return Edit(at, at + 1, piece.new) if rises else None


def relocated(piece: Piece) -> Edit | None:
    """The piece's lines and their neighbours stand, together and just once, in another place."""
    file, span = piece.file, piece.span
    # New lines depend on their surroundings more than a removal does.
    for above, below in _NEIGHBOURS[:1] if filled(piece.new) else _NEIGHBOURS:
        first = max(span.start - above, 0)
        passage = file.base[first : span.end + below]
        is_telling = len(words("".join(passage))) >= _TELLING_WORDS
        if not is_telling or occurrences(passage, file.base) != [first]:
            continue
        places = [at + span.start - first for at in occurrences(passage, file.target)]
        if len(places) == 1 and same_scope(piece, places[0]):
            return Edit(places[0], places[0] + len(piece.old), piece.new)
    return None
