"""A file's tests are checks too, or one old failure in it would excuse every new one."""

import json
import re
from collections.abc import Iterator
from pathlib import Path

from ..results import SUBTEST, Result, Status, fingerprint
from .context import current
from .layout import JOURNAL

Single = tuple[str, Status, str]
"""A test's id, its status and the reason."""

# The key, in a result's details, of the singles that it is made of.
EACH = "each"
# A report must stay small enough for the gate to read.
_MOST_RESULTS, _FAILURES_OF_A_LONG_LIST, _NAME_CHARS = 5000, 100, 300
_ADDRESS = re.compile(r"0x[0-9a-fA-F]{6,}")
_QUOTE = re.compile("[`'\"]")


def subtest_name(test: str, description: str) -> str:
    """The same in every run, and without the quotes that `!waive` could not take."""
    return test + SUBTEST + _QUOTE.sub("", _ADDRESS.sub("0x", description))


def note(owner: str, *singles: Single) -> None:
    """Leave word of how tests stand, in case the process ends before their id does."""
    with Path(current().log).with_name(JOURNAL).open("a") as file:
        file.writelines(json.dumps([owner, *single]) + "\n" for single in singles)


def noted(folder: Path, owner: str) -> list[Single]:
    written = (folder / JOURNAL).read_text() if (folder / JOURNAL).exists() else ""
    # A line without its end was cut off.
    lines = map(json.loads, written.split("\n")[:-1])
    last = {test: (test, status, reason) for of, test, status, reason in lines if of == owner}
    # A skipped test has no reason here, and is left out as in a run that ends well.
    return [single for single in last.values() if single[1:] != ("not_run", "")]


def split(result: Result, so_far: int) -> Iterator[Result]:
    """Take the singles out of a result. Where there are too many, only failures are named."""
    prefix = result.name.partition("/")[0]
    singles = [
        Result(_printable(f"{prefix}/{test}"), status, reason)
        for test, status, reason in result.details.pop(EACH, ())
    ]
    singles = [single for single in singles if single.name != result.name]
    if so_far + len(singles) > _MOST_RESULTS:
        result.unlisted = " ".join(fingerprint(s.name) for s in singles if s.status == "passed")
        singles = [single for single in singles if single.status == "failed"]
        if rest := sorted(single.name for single in singles[_FAILURES_OF_A_LONG_LIST:]):
            # Under this name, only the very same failures on the target are an excuse.
            name = f"{result.name} and {len(rest)} more failures {fingerprint(' '.join(rest))}"
            singles[_FAILURES_OF_A_LONG_LIST:] = [Result(name, "failed", "\n".join(rest))]
    yield from singles


def _printable(name: str) -> str:
    words = ("".join(filter(str.isprintable, word)) for word in name.split())
    return " ".join(words)[:_NAME_CHARS]
