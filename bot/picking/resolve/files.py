"""Runs the rules and the guards over one file."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from bot.picking.resolve.guards import (
    Inspector,
    doubles,
    loses_a_change,
    loses_a_word,
    misspells,
    spares_a_line,
)
from bot.picking.resolve.rules import Proposal, proposals
from bot.picking.resolve.text import Edit, Hunk, Lines, Versions, apply

Labels = tuple[str, str, str]
"""What the markers call the target, the base and the source."""


@dataclass(frozen=True)
class Merged:
    lines: Lines
    resolved: tuple[tuple[Hunk, Proposal], ...]
    open: int
    """How many conflicts are left between markers."""


def merge_file(file: Versions, labels: Labels) -> Merged | None:
    """Resolve each conflict that a rule takes on and the guards pass. None if that is none."""
    hunks = file.hunks()
    clean = [hunk.becomes(hunk.source) for hunk in hunks if not hunk.conflicts]
    conflicts = [hunk for hunk in hunks if hunk.conflicts]
    accepted = [
        (hunk, proposal)
        for hunk in conflicts
        if (proposal := next(_faithful(hunk), None)) is not None
    ]
    inspector = Inspector(file)
    while accepted or not conflicts:
        edits = [*clean, *(edit for _, proposal in accepted for edit in proposal.edits)]
        left = [hunk for hunk in conflicts if not any(hunk is done for done, _ in accepted)]
        # The guards read the file as if the open conflicts had gone the target's way.
        readable = apply(file.target, edits)
        marked = apply(file.target, [*edits, *(_marked(hunk, labels) for hunk in left)])
        if readable is None or marked is None:
            return None
        objections = inspector.objections(readable)
        if left and objections:
            objections -= inspector.objections(apply(file.target, clean) or file.target)
        if not objections:
            return Merged(marked, tuple(accepted), len(left))
        undefined = {one.name for one in objections if one.kind == "undefined"}
        if undefined and not file.needed:
            # One side's import may be among the lines that conflict.
            again = merge_file(replace(file, needed=frozenset(undefined)), labels)
            if again and again.open <= len(left):
                return again
        innocent = [
            (hunk, proposal)
            for hunk, proposal in accepted
            if not any(
                objection.name in "".join((*hunk.base, *hunk.target, *hunk.source))
                for objection in objections
            )
        ]
        if len(innocent) == len(accepted):
            return None
        accepted = innocent
    return None


def _faithful(hunk: Hunk) -> Iterator[Proposal]:
    if hunk.file.elsewhere.intersection(span.start for span in hunk.source_spans):
        return
    for proposal in proposals(hunk):
        loses = loses_a_word if proposal.by_words else loses_a_change
        guards = (loses, doubles, spares_a_line, misspells)
        # With merge=union the repository itself has said what the result is.
        if hunk.file.union or not any(guard(hunk, proposal.edits) for guard in guards):
            yield proposal


def _marked(hunk: Hunk, labels: Labels) -> Edit:
    end = "\r\n" if "".join(hunk.target or hunk.source).endswith("\r\n") else "\n"

    def whole(lines: Sequence[str]) -> list[str]:
        return [line if line.endswith("\n") else line + end for line in lines]

    target, base, source = labels
    return hunk.becomes(
        [
            *whole([f"{'<' * 7} {target}", *hunk.target]),
            *whole([f"{'|' * 7} {base}", *hunk.base]),
            *whole(["=" * 7, *hunk.source, f"{'>' * 7} {source}"]),
        ]
    )
