"""Says whether a PR's own tests show its fix: they must fail on the target's code."""

import re
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass

from bot.gate.evidence import Check
from bot.gate.sides import Sides, comparison
from bot.gate.verdicts import Comparison, Verdict

# Such a test may only lack a helper or a file of data that came with the PR.
_LACKS_SOMETHING = re.compile(r"(?:ModuleNotFound|Import|FileNotFound)Error\b")


@dataclass(frozen=True)
class Proof:
    """What became of the PR's own passing tests without its fix. It never blocks."""

    failing: tuple[str, ...]
    passing: tuple[str, ...]
    unknown: tuple[str, ...]
    """Those that could not be built, imported or run there."""
    why_unknown: str


def read(
    sides: Sides,
    rows: Sequence[Comparison],
    own: Collection[str],
    without_fix: Mapping[str, Check],
    trouble: str,
) -> tuple[Proof, list[Comparison]]:
    """The proof, and the rows with each own test's result without the fix as its "before"."""
    found = {sides.key(name): check for name, check in without_fix.items()}
    ran = {
        name: check for name in own if (check := found.get(sides.key(name))) and _could_run(check)
    }
    failing = [name for name, check in ran.items() if check.status == "failed"]
    excuses = (check.reason for check in found.values() if not _could_run(check))
    proof = Proof(
        failing=tuple(failing),
        passing=tuple(name for name, check in ran.items() if check.status == "passed"),
        unknown=tuple(name for name in dict.fromkeys(own) if name not in ran),
        why_unknown=trouble or next(excuses, "its report does not name them"),
    )

    def with_proof(name: str) -> Comparison:
        change = Verdict.PROVEN if ran[name].status == "failed" else Verdict.PASSES
        return comparison(name, ran[name], sides.new[name], change)

    return proof, [with_proof(row.check) if row.check in ran else row for row in rows]


def _could_run(check: Check) -> bool:
    is_hindered = check.kind == "import" or _LACKS_SOMETHING.match(check.reason)
    return check.status != "not_run" and not is_hindered
