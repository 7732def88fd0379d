"""The rules, in the order in which they are asked."""

from collections.abc import Iterator
from dataclasses import dataclass

from bot.picking.resolve import imports, placing
from bot.picking.resolve.pieces import pieces
from bot.picking.resolve.text import Edit, Hunk


@dataclass(frozen=True)
class Proposal:
    rules: tuple[str, ...]
    edits: tuple[Edit, ...]


def proposals(hunk: Hunk) -> Iterator[Proposal]:
    if hunk.file.union:
        yield Proposal(("union",), (hunk.becomes(hunk.target + hunk.source),))
    names, edits = [], []
    for piece in pieces(hunk):
        for name, rule in placing.RULES:
            placing.TAG.clear()
            if edit := rule(piece):
                names.append("/".join([name, *placing.TAG]))
                edits.append(edit)
                break
        else:
            names = []
            break
    p = Proposal(tuple(dict.fromkeys(names)), tuple(edits))
    if p.rules == ("touching",):
        yield p
    if e := imports.merge_imports(hunk):
        yield Proposal(("imports",), tuple(e))
    if names:
        yield p
