"""The rules, in the order in which they are asked."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from difflib import SequenceMatcher

from bot.picking.resolve import inserting, placing
from bot.picking.resolve.imports import merge_imports
from bot.picking.resolve.pieces import Piece, pieces
from bot.picking.resolve.text import Edit, Hunk
from bot.picking.resolve.words import reformatted, superseded, within_line


@dataclass(frozen=True)
class Proposal:
    rules: tuple[str, ...]
    edits: tuple[Edit, ...]
    by_words: bool = False


def union(hunk: Hunk) -> Edit | None:
    """With the attribute merge=union, the target's lines and then the source's."""
    if not hunk.file.union:
        return None
    # Like git, keep once the lines on which both sides agree.
    matcher = SequenceMatcher(None, hunk.target, hunk.source, autojunk=False)
    lines: list[str] = []
    for kind, start, end, new_start, new_end in matcher.get_opcodes():
        lines += hunk.target[start:end]
        lines += () if kind == "equal" else hunk.source[new_start:new_end]
    return hunk.becomes([*(line.removesuffix("\n") + "\n" for line in lines[:-1]), *lines[-1:]])


HUNK_RULES: dict[str, Callable[[Hunk], Edit | None]] = {
    "union": union,
    "imports": merge_imports,
    "shared-block": inserting.shared_block,
}
PIECE_RULES: dict[str, Callable[[Piece], Edit | None]] = {
    "touching": placing.touching,
    "already-there": placing.already_there,
    "removal": placing.removal,
    "sorted-list": placing.sorted_list,
    "changelog": placing.changelog,
    "drifted": placing.drifted,
    "version-pin": placing.version_pin,
    "relocated": placing.relocated,
}
WORD_RULES: dict[str, Callable[[Hunk], Edit | None]] = {
    "within-line": within_line,
    "superseded": superseded,
    "reformatted": reformatted,
}
# These know less about where an insertion belongs, so they are asked when all else has failed.
INSERTING_RULES: dict[str, Callable[[Piece], Edit | None]] = {
    "definition": inserting.definition,
    "list-entry": inserting.list_entry,
    "unrelated": inserting.unrelated,
}


def proposals(hunk: Hunk) -> Iterator[Proposal]:
    """First from the rules that take a whole hunk; then piece by piece; then word by word."""
    for name, whole in HUNK_RULES.items():
        if edit := whole(hunk):
            yield Proposal((name,), (edit,))
    yield from _by_pieces(hunk, PIECE_RULES)
    for name, whole in WORD_RULES.items():
        if edit := whole(hunk):
            yield Proposal((name,), (edit,), by_words=True)
    yield from _by_pieces(hunk, PIECE_RULES | INSERTING_RULES)


def _by_pieces(hunk: Hunk, rules: dict[str, Callable[[Piece], Edit | None]]) -> Iterator[Proposal]:
    placed: list[tuple[str, Edit]] = []
    for piece in pieces(hunk):
        offers = ((name, edit) for name, rule in rules.items() if (edit := rule(piece)))
        if (offer := next(offers, None)) is None:
            return
        placed.append(offer)
    names, edits = zip(*placed, strict=True)
    yield Proposal(tuple(dict.fromkeys(names)), edits)
