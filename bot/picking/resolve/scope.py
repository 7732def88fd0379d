"""Whether a place in the target means what the piece's place in the base means."""

import re

from bot.picking.reading.syntax import is_c, is_python
from bot.picking.resolve import outline
from bot.picking.resolve.kinds import is_changelog
from bot.picking.resolve.pieces import Piece
from bot.picking.resolve.text import Versions, filled

_LEADS_IN = re.compile(r"\s*(?:@|template\s*<)|.*\\$")
_ENDS_AN_ENTRY = re.compile(r"""\s*(?!#|//|/\*).*[\w)\]}"']""")


def same_scope(piece: Piece, at: int) -> bool:
    """Whether the same blocks and preprocessor conditions enclose both places."""
    file, start = piece.file, piece.span.start
    level = outline.depth(piece.old or piece.new)
    wanted, found = (
        outline.parents(file.base, start, level),
        outline.parents(file.target, at, level),
    )

    def same(row: int, other: int) -> bool:
        one, its = file.base[row], file.target[other]
        # Two versions of a statement, around lines that are the same on both sides.
        reworded = piece.intact and piece.places.get(row) == other and not outline.title(one)
        return bool(reworded) or outline.same_parent(one, its)

    if len(wanted) != len(found) or not all(map(same, wanted, found)):
        return False
    if not is_c(file.path):
        return True
    return outline.conditions(file.base[:start]) == outline.conditions(file.target[:at])


def same_definition(file: Versions, row: int, at: int) -> bool:
    """Whether a line of the base and one of the target are in the same function."""
    return outline.definitions(file.base, row) == outline.definitions(file.target, at)


def lacks_its_section(piece: Piece) -> bool:
    """Whether an entry of a changelog would end up under another release, or under none."""
    return is_changelog(piece.file.path) and bool(outline.headings(piece.missing[0]))


def fits(piece: Piece, at: int) -> bool:
    """Whether an insertion here keeps its scope, and parts no line from what it belongs to."""
    file, span = piece.file, piece.span
    if not filled(piece.new):
        return True
    follows = max(outline.depth(piece.new), outline.first_indent(file.base[span.end :]))
    if outline.first_indent(file.target[at:]) > follows:
        return False
    above = (
        "".join(lines[max(place - 1, 0) : place]).rstrip()
        for lines, place in ((file.source, span.new_start), (file.target, at))
    )
    if _lacks_a_comma(file.path, *above):
        return False
    # A decorator, a template's head and a backslash each bind the next line.
    bound = (
        bool(place and _LEADS_IN.match(lines[place - 1]))
        for lines, place in ((file.target, at), (file.source, span.new_start))
    )
    return len(set(bound)) == 1 and same_scope(piece, at)


def _lacks_a_comma(path: str, in_source: str, in_target: str) -> bool:
    """Whether new entries would follow a list's last one, which has no comma on the target."""
    is_code = is_c(path) or is_python(path)
    return is_code and in_source.endswith(",") and bool(_ENDS_AN_ENTRY.fullmatch(in_target))
