"""Rules that carry one piece of the fix over to the target."""

import re
from collections.abc import Callable
from difflib import SequenceMatcher

from bot.picking.resolve import outline
from bot.picking.resolve.pieces import Piece
from bot.picking.resolve.syntax import is_c
from bot.picking.resolve.text import Edit, Lines, filled, occurrences, words

TAG = []
_LEADS_IN = re.compile(r"\s*(?:@|template\s*<)")


def same_scope(piece: Piece, at: int) -> bool:
    """Whether the same things enclose this place in the target and the piece in the base."""
    file, span = piece.file, piece.span
    level = outline.depth(piece.old or piece.new)
    wanted = outline.parents(file.base, span.start, level)
    found = outline.parents(file.target, at, level)
    if len(wanted) != len(found) or not all(map(outline.same_parent, wanted, found)):
        return False
    return not is_c(file.path) or outline.conditions(file.base, span.start) == outline.conditions(
        file.target, at
    )


def fits(piece: Piece, at: int) -> bool:
    """Whether an insertion here keeps its scope, and parts no line from what it belongs to."""
    file, span = piece.file, piece.span
    if not filled(piece.new):
        return True
    level = min(map(outline.indent, filled(piece.new)))
    follows = outline.first_indent(file.base[span.end :])
    if outline.first_indent(file.target[at:]) > max(level, follows):
        return False
    if at and _LEADS_IN.match(file.target[at - 1]):
        return span.start > 0 and bool(_LEADS_IN.match(file.base[span.start - 1]))
    return same_scope(piece, at)


def touching(piece: Piece) -> Edit | None:
    """The target changed lines beside the piece, but not the piece's own."""
    if place := piece.intact:
        return Edit(*place, piece.new) if same_scope(piece, place[0]) else None
    if piece.old:
        return None
    start, end = piece.window
    above, below = piece.missing
    if start == end and not (above or below):
        return Edit(start, start, piece.new) if fits(piece, start) else None
    return None


def already_there(piece: Piece) -> Edit | None:
    """The target made this part of the change too."""
    start, end = piece.window
    if filled(piece.new):
        if filled(piece.found) == filled(piece.new):
            return Edit(start, start, ())
        if len(piece.old) == 1 and piece.span.start in piece.places:
            at = piece.places[piece.span.start]
            return Edit(at, at, ()) if piece.file.target[at : at + 1] == piece.new else None
        if not piece.old and occurrences(filled(piece.new), filled(piece.found)):
            TAG.append("within")
            return Edit(start, start, ())
    return None


def removed(piece: Piece) -> Edit | None:
    """The fix removes lines, and the target has only some of them."""
    if not piece.old or filled(piece.new):
        return None
    start, end = piece.window
    if not filled(piece.old):
        return Edit(start, start, ())
    lines = range(piece.span.start, piece.span.end)
    kept = [piece.file.kept[at] for at in lines if at in piece.file.kept]
    if all(at in kept or not piece.file.target[at].strip() for at in range(start, end)):
        TAG.append("some" if kept else "none")
        return Edit(kept[0], kept[-1] + 1, piece.new) if kept else Edit(start, start, ())
    return None


def drifted(piece: Piece) -> Edit | None:
    """An insertion whose neighbours the target lacks, or has rewritten."""
    above, below = piece.missing
    if piece.old or not (above or below):
        return None
    start, end = piece.window
    if filled(piece.found):
        if filled(above) and filled(below):
            return None
        if not filled(above) and not filled(below):
            return None
        at = end if filled(above) else start
        TAG.append("rewr")
    else:
        at = start if not above else end
        TAG.append("both" if filled(above) and filled(below) else "one")
    return Edit(at, at, piece.new) if fits(piece, at) else None


def side_by_side(piece: Piece) -> Edit | None:
    """Both sides add lines at one place."""
    start, end = piece.window
    if piece.old or start == end:
        return None
    if not filled(piece.new):
        return Edit(start, start, ())
    places = [at for at in (end, start) if fits(piece, at)]
    if not places:
        return None
    if not filled(piece.found):
        TAG.append("blank")
    elif len(places) == 1:
        TAG.append("only")
    elif set(filled(piece.new)) & set(piece.found) and 0:
        return None
    else:
        TAG.append("def" if any(outline.title(l) for l in piece.new[:4]) else "amb")
    return Edit(places[0], places[0], piece.new)


_TOKEN = re.compile(r"\w+(?:\.\d\w*)*|\s+|.", re.S)


def within_line(piece: Piece) -> Edit | None:
    at = piece.places.get(piece.span.start)
    if at is None or len(piece.old) != 1 or len(piece.new) != 1:
        return None
    base, target, source = (
        _TOKEN.findall(l) for l in (piece.old[0], piece.file.target[at], piece.new[0])
    )
    changes = sorted(
        {
            (a, b, "".join(side[c:d]))
            for side in (target, source)
            for op, a, b, c, d in SequenceMatcher(None, base, side, autojunk=False).get_opcodes()
            if op != "equal"
        }
    )
    out, done = "", 0
    for n, (a, b, text) in enumerate(changes):
        if n and (a <= done or not "".join(base[done:a]).strip()):
            return None
        out += "".join(base[done:a]) + text
        done = b
    out += "".join(base[done:])
    return Edit(at, at + 1, (out,)) if same_scope(piece, at) else None


def moved(piece: Piece) -> Edit | None:
    """The piece's surroundings are elsewhere in the target."""
    file, span = piece.file, piece.span
    for up, down in ((3, 3), (2, 2), (3, 0), (0, 3)):
        start = max(span.start - up, 0)
        needle = file.base[start : span.end + down]
        if len([w for w in words("".join(needle)) if w.isalnum() or "_" in w]) < 8:
            continue
        found = occurrences(needle, file.target)
        if len(found) == 1 and len(occurrences(needle, file.base)) == 1:
            at = found[0] + span.start - start
            lo, hi = piece.window
            if lo <= at <= hi:
                continue
            if same_scope(piece, at) if piece.old else fits(piece, at):
                TAG.append(f"{up}{down}")
                return Edit(at, at + len(piece.old), piece.new)
    return None


RULES = [
    ("touching", touching),
    ("already", already_there),
    ("moved", moved),
    ("removed", removed),
    ("drifted", drifted),
    ("side", side_by_side),
    ("words", within_line),
]
