"""Makes checks of a file's tests, since one old failure in it would excuse every new one."""

import re
from collections import Counter
from collections.abc import Iterator

from ..results import SUBTEST, Result, fingerprint
from .journal import EACH

# A report must stay small enough for the gate to read.
_MOST_RESULTS, _NAMED_OF_A_LONG_LIST, _NAME_CHARS = 5000, 100, 300
_ADDRESS = re.compile(r"0x[0-9a-fA-F]{6,}")
_QUOTE = re.compile("[`'\"]")


def subtest_name(test: str, description: str) -> str:
    """A name that is the same in every run, without the quotes that `!waive` could not take."""
    return test + SUBTEST + _QUOTE.sub("", _ADDRESS.sub("0x", description))


def split(result: Result, so_far: int) -> Iterator[Result]:
    """Take the single tests out of a result. Of too many, only those that matter are named."""
    prefix, seen = result.name.partition("/")[0], Counter[str]()
    singles = []
    for test, status, kind, reason in result.details.pop(EACH, ()):
        name = _printable(f"{prefix}/{test}")
        seen[name] += 1
        name += f" ({seen[name]})" if seen[name] > 1 else ""
        singles.append(Result(name, status, reason, kind=kind))
    for single in [single for single in singles if single.reason][_NAMED_OF_A_LONG_LIST:]:
        single.reason = single.reason.partition("\n\n")[0]
    if so_far + len(singles) > _MOST_RESULTS:
        result.unlisted = " ".join(fingerprint(s.name) for s in singles if s.status == "passed")
        missed = [s for s in singles if s.status == "not_run" and s.kind != "skipped"]
        singles = [single for single in singles if single.status == "failed"]
        if rest := sorted(map(_in_short, singles[_NAMED_OF_A_LONG_LIST:])):
            # Under this name, only the very same failures on the target are an excuse.
            name = f"{result.name} and {len(rest)} more failures {fingerprint(' '.join(rest))}"
            singles[_NAMED_OF_A_LONG_LIST:] = [Result(name, "failed", "\n".join(rest))]
        singles += missed[:_NAMED_OF_A_LONG_LIST]
    yield from singles


def _in_short(failure: Result) -> str:
    exception = re.split(r"[:\s]", failure.reason, maxsplit=1)[0]
    return f"{failure.name}: {failure.kind or exception}"


def _printable(name: str) -> str:
    words = ("".join(filter(str.isprintable, word)) for word in name.split())
    return " ".join(words)[:_NAME_CHARS]
