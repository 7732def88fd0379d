"""Spells out the passes that the suite's report leaves unnamed: subtests, exits and long files."""

from collections.abc import Iterable, Mapping

from bot.gate.evidence import Check
from bot.gpu.results import AT_EXIT, BETWEEN_TESTS, SUBTEST, fingerprint

Checks = Mapping[str, Check]


def spelt_out(old: Checks, new: Checks) -> tuple[dict[str, Check], dict[str, Check]]:
    """Both sides, each with those of its unnamed passes that make a difference."""
    return {**old, **_passes(old, new), **_gone(old, new)}, {**new, **_passes(new, old)}


def _passes(side: Checks, names: Iterable[str]) -> dict[str, Check]:
    unlisted = _unlisted(side)
    # A test that fails outside its subtests may not have reached them.
    by_subtests = {name.partition(SUBTEST)[0] for name in side if SUBTEST in name}

    def has_passed(name: str) -> bool:
        if name.endswith((AT_EXIT, BETWEEN_TESTS)):
            return bool(side)
        test = name.partition(SUBTEST)[0]
        if test in side:
            return side[test].status == "passed" or test in by_subtests
        return fingerprint(test) in unlisted

    return {n: Check(name=n, status="passed") for n in names if n not in side and has_passed(n)}


def _gone(old: Checks, new: Checks) -> dict[str, Check]:
    """For each long file, one check for the tests that passed and are now not heard of."""
    if not _unlisted(old):
        return {}
    heard_of = _unlisted(new) | set(map(fingerprint, new))
    counts = {name: len({*check.unlisted.split()} - heard_of) for name, check in old.items()}
    names = (f"{count} of {name[:400]}" for name, count in counts.items() if count)
    return {name: Check(name=name, status="passed") for name in names}


def _unlisted(side: Checks) -> set[str]:
    return {mark for check in side.values() for mark in check.unlisted.split()}
