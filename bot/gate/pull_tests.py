"""The tests that matter to one PR in particular, and how to find them in a report.

A person or a diff names a test as `tests/test_a.py::TestA::test_b` or as `Suite.Name`. A report
has its own names for it, one for each parameter and device.
"""

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from bot.gpu.results import SUBTEST

LISTED, ADDED = "tests/", "added/"
"""How the suite's names begin for the policy's tests, and for those that run for one PR."""
CTEST = "ctest:"
"""Before the name of a CTest test that is no googletest."""

_GOOGLETEST = re.compile(r"(?:\w+/)?([A-Za-z_]\w*)(?:/\w+)?\.(\w+)(?:$|[/< ])")
_NUMBERED = re.compile(r" \(\d+\)$")
_SEPARATOR = re.compile(r"\.py\b(?:::)?|::|[./]")
_FOR_A_DEVICE = re.compile(r"|CPU|CUDA|_(?:cpu|cuda)(?:_\w+)?")


@dataclass(frozen=True)
class Wanted:
    """A test, a class or a file that a person has named or a PR has changed."""

    id: str
    lookalikes: tuple[str, ...] | None = None
    """For a test whose decorators may lengthen its name: the other tests that begin like it."""

    @property
    def is_python(self) -> bool:
        return self.id.partition("::")[0].endswith(".py")

    @property
    def is_single(self) -> bool:
        """Whether it is one test, and not a file or a class."""
        names = self.id.partition("[")[0].split("::")
        return not self.is_python or (len(names) > 1 and names[-1].startswith("test"))


@dataclass(frozen=True)
class PullTests:
    named: tuple[Wanted, ...] = ()
    """Those that people asked for with `!validate`."""
    own: tuple[Wanted, ...] = ()
    """Those that the PR adds or changes."""
    has_fix: bool = True
    """The PR changes more than tests, so they can be run without the rest."""
    leaving: tuple[Wanted, ...] = ()
    """Those that came with the fix which the PR reverts, and so may go with it."""


def test_id(check: str) -> str:
    """A check's name without what the suite or the report added to it."""
    if check.startswith((LISTED, ADDED)) and ".py" in check:
        check = check.partition("/")[2]
    return _NUMBERED.sub("", check.partition(SUBTEST)[0])


def words(name: str) -> list[str]:
    """The folders, module, classes and function of a Python test, however a report joins them."""
    return [word for word in _SEPARATOR.split(name.partition("[")[0]) if word]


def find(tests: Sequence[Wanted], checks: Iterable[str]) -> dict[Wanted, list[str]]:
    """For each test, the checks that report on it. A failed import of its file does too."""
    found: dict[Wanted, list[str]] = {test: [] for test in tests}
    by_key: dict[str, list[Wanted]] = defaultdict(list)
    for test in found:
        key = words(test.id.partition("::")[0])[-1] if test.is_python else test.id
        by_key[key.removeprefix(CTEST)].append(test)
    # Of a great many checks, few are worth taking apart.
    hint = re.compile("|".join(re.escape(key.rpartition(".")[2]) for key in by_key))
    for check in filter(hint.search, checks) if found else ():
        name = test_id(check)
        parts, googletest = words(name), _GOOGLETEST.match(name)
        for key in {name, f"{googletest[1]}.{googletest[2]}" if googletest else name}:
            for test in by_key.get(key, ()):
                if not test.is_python:
                    found[test].append(check)
        for place, part in enumerate(parts):
            for test in by_key.get(part, ()):
                if test.is_python and _is_about(test, check, parts[:place], parts[place + 1 :]):
                    found[test].append(check)
    return found


def may_have_more(test: Wanted, checks: Sequence[str]) -> bool:
    """Whether these checks of a test may be only some of its parts, parameters or devices."""
    if not test.is_python:
        return False
    is_itself = (
        words(check)[-2:] == words(test.id)[-2:] and ("[" in test.id or "[" not in check)
        for check in checks
    )
    return not (test.is_single and all(is_itself))


def _is_about(test: Wanted, check: str, folders: list[str], inside: list[str]) -> bool:
    plain, bracket, parameters = test.id.partition("[")
    file, *names = plain.split("::")
    # A report's paths begin at pytest's root folder, which need not be the repository's.
    if any(a != b for a, b in zip(reversed(words(file)[:-1]), reversed(folders), strict=False)):
        return False
    if not inside:
        # The suite has a check for a whole file; JUnit has one only if the file gave no tests.
        return not names or ".py" not in check
    if len(inside) < len(names) or (bracket and not test_id(check).endswith(bracket + parameters)):
        return False
    return all(_is_variant(test, name, of) for name, of in zip(inside, names, strict=False))


def _is_variant(test: Wanted, name: str, of: str) -> bool:
    if not name.startswith(of):
        return False
    if test.lookalikes is None or not name.startswith(f"{of}_"):
        return bool(_FOR_A_DEVICE.fullmatch(name[len(of) :]))
    return not any(f"{name}_".startswith(f"{other}_") for other in test.lookalikes)
