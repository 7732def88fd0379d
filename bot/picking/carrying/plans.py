"""A carry's plan: the text that people edit, and how two edits of it are put together."""

import codecs
import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from difflib import get_close_matches
from enum import StrEnum

from bot import limits
from bot.model import CommitId
from bot.names import quoted
from bot.picking.carrying.values import CarryError
from bot.redact import printable

_OURS = "#:"
_HELP = """\
This is the plan for carrying a fork's patches. They are applied from top to bottom.
Change the first word of a line, or move the line. A comment stays with the line below it.

pick COMMIT             carry it, unless the target has it or a later patch reverts it
force COMMIT            carry it even then
fixup COMMIT            fold it into the patch above
drop COMMIT REASON      leave it out; so does removing the line
pick COMMIT=RESOLUTION  carry the commit RESOLUTION in its place
"""
_COMMITS = re.compile(r"([0-9a-f]{7,64})(?:=([0-9a-f]{7,64}))?")
_SHOWN_ID = 12


class Verb(StrEnum):
    PICK = "pick"
    FORCE = "force"
    FIXUP = "fixup"
    DROP = "drop"


# What the hands of someone who knows `git rebase -i` will type.
_VERBS = {verb.value: verb for verb in Verb}
_VERBS |= {"p": Verb.PICK, "f": Verb.FIXUP, "d": Verb.DROP, "skip": Verb.DROP}


@dataclass(frozen=True)
class Step:
    """One line of a plan."""

    verb: Verb
    patch: CommitId
    words: str = ""
    """The patch's subject, or whatever a person has written in its place."""
    resolution: CommitId | None = None
    comments: tuple[str, ...] = ()


@dataclass(frozen=True)
class Plan:
    steps: tuple[Step, ...] = ()
    last_comments: tuple[str, ...] = ()


class PlanError(CarryError):
    """A line of a plan can't be read."""

    def __init__(self, name: str, number: int, line: str, problem: str) -> None:
        super().__init__(f"Line {number} of {name}, {quoted(line)}, can't be read. {problem}")


def render(plan: Plan) -> bytes:
    lines = [*(f"{_OURS} {line}".rstrip() for line in _HELP.splitlines()), ""]
    for step in plan.steps:
        commits = "=".join(sha[:_SHOWN_ID] for sha in (step.patch, step.resolution) if sha)
        words = " ".join(printable(step.words, terminal_codes=False).split())
        lines += [*step.comments, f"{step.verb} {commits} {words}".rstrip()]
    return "".join(f"{line}\n" for line in (*lines, *plan.last_comments)).encode()


def parse(data: bytes, name: str, find: Callable[[str], CommitId | None]) -> Plan:
    """Read a plan. `find` gives the commit that an id stands for, and `name` is for errors."""
    if len(data) > limits.PLAN_BYTES:
        raise CarryError(f"{name} is larger than {limits.PLAN_BYTES // limits.MIB} MiB.")
    # Windows PowerShell writes UTF-16 where a command's output is sent to a file.
    is_wide = data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    text = data.decode("utf-16" if is_wide else "utf-8-sig", "replace")
    steps: list[Step] = []
    comments: list[str] = []
    lines_of: dict[CommitId, int] = {}
    for number, line in enumerate(map(str.strip, re.split(r"\r\n?|\n", text)), start=1):
        if not line or line.startswith("#"):
            comments += [printable(line)] if line and not line.startswith(_OURS) else []
            continue
        try:
            step = _step(line, find)
            if step.patch in lines_of:
                raise ValueError(f"Line {lines_of[step.patch]} has that commit already.")
            if step.verb is Verb.FIXUP and not steps:
                raise ValueError("There is no patch above it to fold it into.")
        except ValueError as problem:
            raise PlanError(name, number, line, str(problem)) from None
        lines_of[step.patch] = number
        steps.append(replace(step, comments=tuple(comments)))
        comments.clear()
    return Plan(tuple(steps), tuple(comments))


def _step(line: str, find: Callable[[str], CommitId | None]) -> Step:
    word, names, words = (*line.split(None, 2), "", "")[:3]
    verb = _VERBS.get(word.lower())
    if verb is None:
        nearest = get_close_matches(word.lower()[:20], list(map(str, Verb)), n=1)
        hint = f" Did you mean `{nearest[0]}`?" if nearest else ""
        raise ValueError(f"A line starts with `pick`, `force`, `fixup`, `drop` or `#`.{hint}")
    named = _COMMITS.fullmatch(names.lower().rstrip(":,"))
    if not named or words.startswith("="):
        raise ValueError(
            f"After `{verb}` comes a commit's id, or COMMIT=RESOLUTION without spaces."
        )
    commits = []
    for name in filter(None, named.groups()):
        if (sha := find(name)) is None:
            raise ValueError(f"{name} names no commit of this repository, or several.")
        commits.append(sha)
    return Step(verb, commits[0], words, commits[1] if commits[1:] else None)


def combine(base: Plan, ours: Plan, theirs: Plan) -> Plan:
    """Put together what two people made of one plan. Raises if they disagree about a patch."""
    before, left, right = ({s.patch: s for s in plan.steps} for plan in (base, ours, theirs))
    orders = [[sha for sha in side if sha in left and sha in right] for side in (left, right)]
    moved = [
        [sha for sha in order if sha in before] != [sha for sha in before if sha in order]
        for order in orders
    ]
    if all(moved) and orders[0] != orders[1]:
        raise CarryError("The two copies have put the patches in different orders.")
    first, second = (right, left) if moved[1] else (left, right)
    steps = []
    for sha in interleave(list(first), list(second)):
        old, one, other = before.get(sha), left.get(sha), right.get(sha)
        if one and other:
            steps.append(_combine_step(old or Step(Verb.PICK, sha, one.words), one, other))
        elif (only := one or other) and only != old:
            steps.append(only)
    return Plan(tuple(steps), tuple(dict.fromkeys((*ours.last_comments, *theirs.last_comments))))


def _combine_step(old: Step, one: Step, other: Step) -> Step:
    for part in ("verb", "resolution"):
        if len({getattr(step, part) for step in (old, one, other)}) == 3:
            raise CarryError(f"The two copies disagree about {old.patch[:_SHOWN_ID]}.")
    return Step(
        other.verb if one.verb is old.verb else one.verb,
        old.patch,
        other.words if one.words == old.words else one.words,
        other.resolution if one.resolution == old.resolution else one.resolution,
        tuple(dict.fromkeys((*one.comments, *other.comments))),
    )


def interleave(order: Sequence[CommitId], other: Sequence[CommitId]) -> list[CommitId]:
    """Add to an order what only the other has, each after all that comes before it there."""
    places = {sha: place for place, sha in enumerate(order)}
    ranked = [(place, 0, sha) for sha, place in places.items()]
    latest = -1
    for turn, sha in enumerate(other, start=1):
        if sha in places:
            latest = max(latest, places[sha])
        else:
            ranked.append((latest, turn, sha))
    return [sha for _, _, sha in sorted(ranked)]
