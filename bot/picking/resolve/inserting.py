"""Rules for an insertion whose place the target has filled, or lacks. Each declines with None."""

import re

from bot.picking.reading.syntax import is_c, is_python
from bot.picking.resolve import outline
from bot.picking.resolve.pieces import Piece
from bot.picking.resolve.placing import spaced
from bot.picking.resolve.scope import fits, lacks_its_section
from bot.picking.resolve.text import Edit, Hunk, Lines, filled, likeness, names_in

_REMARK = r"\s*(?:(?://|#|/\*).*)?"
# An item after a dash, one that ends in a comma or a backslash, a macro, a path or an element.
_ENTRY = re.compile(
    r"\s*(?:[-*] \S.*|[^(){}]*[,\\]|.*[)}\]],|#\s*define \w+.*[^\\]|[\w-]+[./][\w./-]+|<.*/>)"
    + _REMARK
)
_DECLARATION = re.compile(rf"\s*\w[\w:<>,*& ]*[ *&]\w+(?:\(.*\)[\w ]*)?(?: *= *[^;]+)?;{_REMARK}")
# A variable with no value, or with one that nothing can change: then its place does not matter.
_CONSTANT = r"(?:-?\d[\w.]*|None|NULL|nullptr|[Tt]rue|[Ff]alse|\{ *0? *\}|\[\]|\"\"|set\(\))"
_C_VARIABLE = re.compile(
    rf"\s*(?!return|goto|delete|throw|else|co_)[\w:][\w:<>,*& ]*[ *&](?P<name>\w+)"
    rf"(?: *= *{_CONSTANT}|\{{\}})?;{_REMARK}"
)
_PYTHON_VARIABLE = re.compile(rf"\s*self\.(?P<name>\w+)(?:: [^=]+)? = {_CONSTANT}{_REMARK}")
_HOLDS_DECLARATIONS = re.compile(r"\s*(?:$|(?:class|namespace|public|private|protected)\b)")
_LONGEST_ENTRY = 200
_RIVALS = 0.75


def _places(piece: Piece) -> tuple[int, ...]:
    """Beside the neighbour that the target has. With both or neither, after the target's lines."""
    start, end = piece.window
    above, below = piece.missing
    return (start, end) if filled(below) and not filled(above) else (end, start)


def shared_block(hunk: Hunk) -> Edit | None:
    """Both sides add the same paragraphs, and the fix adds others before or after them."""
    ours, theirs = list(hunk.target), list(hunk.source)
    rest = len(theirs) - len(ours)
    if hunk.base or len(filled(ours)) < 2 or rest <= 0:
        return None
    cuts = [len(ours)] * (theirs[: len(ours)] == ours) + [rest] * (theirs[rest:] == ours)
    # Without an empty line between them, the fix's other lines may be ones that the target removed.
    is_set_off = any(len(filled(theirs[cut - 1 : cut + 1])) < 2 for cut in cuts)
    return hunk.becomes(hunk.source) if is_set_off else None


def definition(piece: Piece) -> Edit | None:
    """The fix adds whole functions or classes where the target has others."""
    if filled(piece.old) or not outline.is_definition(piece.new):
        return None
    for at in _places(piece):
        is_set_off = len(filled(piece.file.target[max(at - 1, 0) : at + 1])) < 2
        if is_set_off and fits(piece, at):
            return Edit(at, at, spaced(piece, at))
    return None


def list_entry(piece: Piece) -> Edit | None:
    """The fix adds entries to a list whose other entries differ on the target."""
    file, level = piece.file, outline.depth(piece.new)
    if piece.old or not filled(piece.new) or _has_a_rival(piece) or lacks_its_section(piece):
        return None
    enclosing = outline.parents(file.base, piece.span.start, level)
    opener = file.base[enclosing[0]].rstrip() if enclosing else ""
    if (is_python(file.path) or is_c(file.path)) and _counts_places(opener, piece.new):
        return None
    declares = is_c(file.path) and _HOLDS_DECLARATIONS.match(opener)

    def is_entry(line: str) -> bool:
        if outline.indent(line) != level or len(line) > _LONGEST_ENTRY:
            return False
        return bool(_ENTRY.fullmatch(line) or (declares and _DECLARATION.fullmatch(line)))

    is_prose = file.path.endswith((".md", ".rst"))
    rows = (line.rstrip() for line in filled((*piece.new, *piece.found)))
    entries = [row for row in rows if is_prose or not row.lstrip().startswith(("# ", "//"))]
    if not (entries and all(map(is_entry, entries))):
        return None
    at = _places(piece)[0]
    return Edit(at, at, piece.new) if fits(piece, at) else None


def unrelated(piece: Piece) -> Edit | None:
    """The target only declares variables where the fix inserts lines that do not name them."""
    file, level = piece.file, outline.depth(piece.new)
    pattern = _PYTHON_VARIABLE if is_python(file.path) else _C_VARIABLE
    if piece.old or any(piece.missing) or not (is_python(file.path) or is_c(file.path)):
        return None
    rows = [line for line in filled(piece.found) if not line.lstrip().startswith(("# ", "//"))]
    declared = [pattern.fullmatch(line.rstrip()) for line in rows if outline.indent(line) == level]
    names = {match["name"] for match in declared if match}
    if not rows or len(names) < len(rows) or names & names_in(piece.new):
        return None
    _, end = piece.window
    return Edit(end, end, piece.new) if fits(piece, end) else None


def _has_a_rival(piece: Piece) -> bool:
    """Whether the target has its own version of an entry, or an entry for the same key."""

    def key(line: str) -> str:
        named = re.match(r"\W*(?:define )?([\w.-]+)\W? ?(?:[=<>]|: |\s+\d)", line)
        return named[1] if named else line.strip()

    return any(
        key(one) == key(other) or likeness(names_in([one]), names_in([other])) >= _RIVALS
        for one in filled(piece.new)
        for other in filled(piece.found)
    )


def _counts_places(opener: str, new: Lines) -> bool:
    """Whether an entry's place is its meaning, as in an enumeration or a call."""
    is_call = opener.count("(") > opener.count(")") and not opener.endswith(("[", "{", "= ("))
    return bool(re.search(r"\benum\b", opener)) or (is_call and "=" not in new[0])
