"""Finds the tests that an id stands for in a module, and runs them with unittest."""

import inspect
import unittest
from collections.abc import Iterator, Mapping, Sequence
from types import ModuleType
from typing import Any
from unittest.util import strclass

from ..results import Kind
from .journal import Journal
from .recording import end_test, failure_text, is_copy, lacking_package, matching
from .singles import subtest_name

_NEEDS_PYTEST = "needs pytest, which is not installed"


def run(module: ModuleType, test: str, journal: Journal) -> None:
    """Run those tests of the id that the journal has still to see."""
    file, *names = test.split("::")
    cases = {f"{file}::{name}": case for name, case in _collect(module, names)}
    if not cases:
        journal.nothing_to_run("not_run", "absent", f"{file} has no {'::'.join(names) or 'tests'}")
        return
    pending = journal.found(list(cases))
    cases = {name: case for name, case in cases.items() if name in pending}
    unittest.TestSuite(cases.values()).run(_Recorder(journal, cases))


def _plain_test(owner: type | None, function: Any) -> unittest.TestCase:
    """Wrap a test in pytest's style. One that needs more of pytest says so."""

    def call() -> None:
        bound = getattr(owner(), function.__name__) if owner else function
        lazy = inspect.iscoroutinefunction(bound) or inspect.isgeneratorfunction(bound)
        hooks = any(hasattr(owner, hook) for hook in ("setup_method", "setup_class", "pytestmark"))
        if lazy or hooks or inspect.signature(bound).parameters or hasattr(bound, "pytestmark"):
            raise unittest.SkipTest(_NEEDS_PYTEST)
        bound()

    call.__name__ = function.__name__
    return unittest.FunctionTestCase(call)


def _collect(owner: Any, names: Sequence[str]) -> Iterator[tuple[str, unittest.TestCase]]:
    """The tests of a module or a class, or those that `names` lead to, each with its name."""
    is_class = isinstance(owner, type)
    members = dir(owner) if is_class else list(vars(owner))
    if names:
        copies = [n for n in members if is_copy(getattr(owner, n, None), n, names[0])]
        members = list(dict.fromkeys([*matching(names[0], members), *copies]))
    for name in members:
        value = getattr(owner, name, None)
        if isinstance(value, type):
            is_case = issubclass(value, unittest.TestCase)
            if not is_class and (is_case or name.startswith("Test")):
                yield from ((f"{name}::{test}", case) for test, case in _collect(value, names[1:]))
        elif name.startswith("test") and callable(value) and not names[1:]:
            if is_class and issubclass(owner, unittest.TestCase):
                yield name, owner(name)
            elif inspect.isfunction(value) and (is_class or value.__module__ == owner.__name__):
                yield name, _plain_test(owner if is_class else None, value)


class _Recorder(unittest.TestResult):
    def __init__(self, journal: Journal, cases: Mapping[str, unittest.TestCase]) -> None:
        super().__init__()
        self._journal, self._cases = journal, cases
        self._names = {id(case): name for name, case in cases.items()}

    def startTest(self, test: unittest.TestCase) -> None:
        super().startTest(test)
        self._journal.start(self._names[id(test)])

    def stopTest(self, test: unittest.TestCase) -> None:
        super().stopTest(test)
        end_test(self._journal, self._names[id(test)])

    def addSuccess(self, test: unittest.TestCase) -> None:
        self._journal.result(self._names[id(test)], "passed")

    def addSkip(self, test: unittest.TestCase, reason: str) -> None:
        lacks_pytest = reason == _NEEDS_PYTEST
        kind: Kind = "import" if lacks_pytest else "skipped"
        # A subtest that skips itself stands for its test, which unittest then calls no success.
        for name in self._concerned(getattr(test, "test_case", test)):
            why = reason if lacks_pytest else f"skipped: {reason}"
            self._journal.result(name, "not_run", kind, why)

    def addExpectedFailure(self, test: unittest.TestCase, err: Any) -> None:
        self._journal.result(self._names[id(test)], "not_run", "skipped", "failed as expected")

    def addUnexpectedSuccess(self, test: unittest.TestCase) -> None:
        self._journal.result(self._names[id(test)], "failed", "", "an expected failure passed")

    def addError(self, test: unittest.TestCase, err: Any) -> None:
        kind: Kind = "" if id(test) in self._names else "error"
        kind, text = "import" if lacking_package(err[1]) else kind, self._text(test, err)
        for name in self._concerned(test):
            self._journal.result(name, "failed", kind, text)

    addFailure = addError

    def addSubTest(self, test: unittest.TestCase, subtest: unittest.TestCase, err: Any) -> None:
        if err is not None:
            name, text = self._names[id(test)], self._text(test, err)
            description = subtest.id().removeprefix(test.id()).strip()
            self._journal.result(name, "failed", "parts", text)
            self._journal.result(subtest_name(name, description), "failed", "", text)

    def _text(self, test: unittest.TestCase, err: Any) -> str:
        super().addError(test, err)
        return failure_text(err[1], self.errors.pop()[1])

    def _concerned(self, test: unittest.TestCase) -> list[str]:
        """The test itself, or all those of the class or module whose set-up or tear-down it is."""
        if id(test) in self._names:
            return [self._names[id(test)]]
        scope = test.id().partition(" (")[2].removesuffix(")")
        kinds = {name: type(case) for name, case in self._cases.items()}
        inside = [
            name for name, kind in kinds.items() if scope in (kind.__module__, strclass(kind))
        ]
        return inside or list(kinds)
