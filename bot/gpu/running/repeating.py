"""Joins the results of several rounds of the suite, as the tries of each check."""

from collections.abc import Sequence
from dataclasses import replace

from ..results import SUBTEST, Result

# Beyond this many checks, those that always passed don't list their tries.
_FEW = 500


def joined(rounds: Sequence[Sequence[Result]]) -> list[Result]:
    """Each check with its worst result. One failed try is a failure."""
    by_name = [{result.name: result for result in results} for results in rounds]
    names = dict.fromkeys(name for results in by_name for name in results)
    checks = []
    for name in names:
        tries = [one for results in by_name if (one := _try(name, results))]
        worst = min(tries, key=lambda one: ("failed", "not_run", "passed").index(one.status))
        attempts = [
            {"status": one.status, "kind": one.kind, "reason": one.reason.partition("\n\n")[0]}
            for one in tries
        ]
        is_dull = worst.status == "passed" and len(names) > _FEW
        checks.append(replace(worst, attempts=[] if is_dull else attempts))
    return checks


def _try(name: str, results: dict[str, Result]) -> Result | None:
    # A subtest is listed only when it fails.
    test = results.get(name.partition(SUBTEST)[0])
    has_passed = test and (test.status == "passed" or test.kind == "parts")
    return results.get(name) or (Result(name, "passed") if has_passed else None)
