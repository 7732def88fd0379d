"""A file's tests are checks too, or one old failure in it would excuse every new one."""

import hashlib
import json
import re
from collections.abc import Iterator
from itertools import takewhile
from pathlib import Path

from ..results import SUBTEST, Result, Status
from .context import current
from .layout import JOURNAL

Single = tuple[str, Status, str]
"""A test's id, its status and the reason."""

# The key, in a result's details, of the singles that it is made of.
EACH = "each"
# A report must stay small enough for the gate to read.
_MOST_RESULTS, _FAILURES_OF_A_LONG_LIST, _NAME_CHARS = 5000, 100, 300
_ADDRESS = re.compile(r"0x[0-9a-fA-F]{6,}")


def subtest_name(test: str, description: str) -> str:
    """The same in every run, so that both sides can be compared."""
    return test + SUBTEST + _ADDRESS.sub("0x", description)


def note(owner: str, test: str, status: Status, reason: str = "") -> None:
    """Leave word of how a test stands, in case the process ends before its id does."""
    with Path(current().log).with_name(JOURNAL).open("a") as file:
        file.write(json.dumps([owner, test, status, reason]) + "\n")


def noted(folder: Path, owner: str) -> list[Single]:
    written = (folder / JOURNAL).read_text() if (folder / JOURNAL).exists() else ""
    # A line without its end was cut off.
    lines = map(json.loads, written.split("\n")[:-1])
    last = {test: (test, status, reason) for of, test, status, reason in lines if of == owner}
    return [single for single in last.values() if single[1] != "not_run"]


def split(result: Result, so_far: int) -> Iterator[Result]:
    """Take the singles out of a result. Where there are too many, only failures are listed."""
    prefix = result.name.partition("/")[0]
    singles = [
        Result(_printable(f"{prefix}/{test}"), status, reason)
        for test, status, reason in result.details.pop(EACH, ())
    ]
    singles = [single for single in singles if single.name != result.name]
    if singles and so_far + len(singles) > _MOST_RESULTS:
        result.omits = _shared_start([single.name for single in singles])
        singles = [single for single in singles if single.status == "failed"]
        if rest := sorted(single.name for single in singles[_FAILURES_OF_A_LONG_LIST:]):
            # Under this name, only the very same failures on the target are an excuse.
            mark = hashlib.sha256(json.dumps(rest).encode()).hexdigest()[:12]
            name = f"{result.omits}{len(rest)} more failures, {mark}"
            singles[_FAILURES_OF_A_LONG_LIST:] = [Result(name, "failed", "\n".join(rest))]
    yield from singles


def _shared_start(names: list[str]) -> str:
    """Their file, and their class if they have the same one."""
    places = zip(*(name.split("::")[:-1] for name in names), strict=False)
    return "".join(f"{same[0]}::" for same in takewhile(lambda parts: len(set(parts)) == 1, places))


def _printable(name: str) -> str:
    words = ("".join(filter(str.isprintable, word)) for word in name.split())
    return " ".join(words)[:_NAME_CHARS]
