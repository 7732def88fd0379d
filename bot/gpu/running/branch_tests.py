"""A branch's own tests, in the given order and in this process. They need no pytest."""

import functools
import inspect
import os
import re
import sys
import time
import traceback
import unittest
from collections.abc import Callable, Iterator, Mapping, Sequence
from importlib.util import find_spec, module_from_spec, spec_from_file_location
from pathlib import Path, PurePosixPath, PureWindowsPath
from types import ModuleType
from typing import Any
from unittest.util import strclass

from ..results import SUBTEST, NotRun, Result, SuiteError
from .context import current
from .probe import foreign_module
from .singles import EACH, Single, note, subtest_name


def validate_id(test: str) -> None:
    file, *names = test.split("::")
    outside = PureWindowsPath(file).anchor or ".." in PureWindowsPath(file).parts
    if outside or not file.endswith(".py") or len(names) > 2 or not all(names):
        raise SuiteError(
            f"{test!r} is not a test id; write path/to/file.py or path/to/file.py::Class::test, "
            "with a path inside the repository"
        )


def excuse_missing_package(error: ModuleNotFoundError) -> None:
    """A package that the host lacks is not the branch's fault. A missing part of one may be."""
    package = (error.name or "").partition(".")[0]
    if package and package not in sys.modules and not find_spec(package):
        raise NotRun(f"needs the package {package}, which is not installed") from error


@functools.cache
def load_module(file: str) -> ModuleType:
    if not current().checkout:
        raise NotRun(f"needs {file} from a checkout: give --candidate")
    path = Path(current().checkout, file)
    if not path.is_file():
        raise NotRun(f"the candidate has no {file}")
    if current().torch_root:
        # Before the test's folder, which may hold torch's sources, joins the path.
        import torch  # noqa: F401
    os.chdir(path.parent)
    sys.path.insert(0, str(path.parent))
    sys.argv = [str(path)]
    name = path.stem
    if name in sys.modules:
        name = "_".join(PurePosixPath(file).with_suffix("").parts) + "_"
    spec = spec_from_file_location(name, path)
    assert spec and spec.loader
    sys.modules[name] = module = module_from_spec(spec)
    try:
        spec.loader.exec_module(module)
    except ModuleNotFoundError as error:
        excuse_missing_package(error)
        raise
    # PyTorch's tests expect this of whatever runs them.
    common = sys.modules.get("torch.testing._internal.common_utils")
    getattr(common, "parse_cmd_line_args", lambda: None)()
    return module


def _plain_test(owner: type | None, function: Any) -> unittest.TestCase:
    """A test in pytest's style. One that needs more of pytest is skipped, and so not run."""

    def call() -> None:
        bound = getattr(owner(), function.__name__) if owner else function
        lazy = inspect.iscoroutinefunction(bound) or inspect.isgeneratorfunction(bound)
        hooks = any(hasattr(owner, hook) for hook in ("setup_method", "setup_class", "pytestmark"))
        if lazy or hooks or inspect.signature(bound).parameters or hasattr(bound, "pytestmark"):
            raise unittest.SkipTest(f"{function.__name__} needs pytest")
        bound()

    call.__name__ = function.__name__
    return unittest.FunctionTestCase(call)


def _members(owner: Any, names: Sequence[str]) -> list[str]:
    """All of a module's or a class's members, or those that the first name stands for."""
    members = dir(owner) if isinstance(owner, type) else list(vars(owner))
    if not names:
        return members
    # PyTorch turns TestFoo.test_bar into TestFooCUDA.test_bar_cuda and the like.
    for_device = re.compile(re.escape(names[0]) + r"(|CPU|CUDA|_(cpu|cuda)(_\w+)?)")
    exact = names[0].startswith("test") and names[0] in members
    return [names[0]] if exact else [*filter(for_device.fullmatch, members)]


def _collect(owner: Any, names: Sequence[str]) -> Iterator[tuple[str, unittest.TestCase]]:
    """The tests of a module or a class, or those that `names` lead to, each with its name."""
    is_class = isinstance(owner, type)
    for name in _members(owner, names):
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


@functools.lru_cache(maxsize=1)
def _has_foreign_module(module_count: int) -> bool:
    """Looks again only after an import, since a look can take longer than a test."""
    return foreign_module() is not None


class _Outcome(unittest.TestResult):
    def __init__(self, owner: str, cases: Mapping[str, unittest.TestCase]) -> None:
        """`cases` are the tests that the id `owner` stands for, each by its own id."""
        super().__init__()
        self._owner, self._cases = owner, cases
        self._names = {id(case): name for name, case in cases.items()}
        self.passed: dict[str, None] = {}
        self.failed: dict[str, str] = {}
        """The error's line, for each test and subtest."""
        self.first_trace = ""
        note(owner, *((name, "not_run", "the process ended before this test") for name in cases))

    def startTest(self, test: unittest.TestCase) -> None:
        super().startTest(test)
        note(self._owner, (self._names[id(test)], "failed", "the process ended during this test"))

    def stopTest(self, test: unittest.TestCase) -> None:
        super().stopTest(test)
        name = self._names[id(test)]
        if name not in self.failed:
            counts = name in self.passed and not _has_foreign_module(len(sys.modules))
            note(self._owner, (name, "passed" if counts else "not_run", ""))

    def addSuccess(self, test: unittest.TestCase) -> None:
        self.passed[self._names[id(test)]] = None

    def addError(self, test: unittest.TestCase, err: Any) -> None:
        super().addError(test, err)
        self._fail(self._concerned(test), self.errors[-1][1])

    addFailure = addError

    def addUnexpectedSuccess(self, test: unittest.TestCase) -> None:
        self._fail(self._concerned(test), "an expected failure passed")

    def addSubTest(self, test: unittest.TestCase, subtest: unittest.TestCase, err: Any) -> None:
        if err is not None:
            self.addError(test, err)
            description = subtest.id().removeprefix(test.id()).strip()
            self._fail([subtest_name(self._names[id(test)], description)], self.errors[-1][1])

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

    def _fail(self, names: Sequence[str], trace: str) -> None:
        self.first_trace = self.first_trace or trace
        for name in names:
            self.passed.pop(name, None)
            self.failed.setdefault(name, _error_line(trace))
        note(self._owner, *((name, "failed", self.failed[name]) for name in names))


def _error_line(trace: str) -> str:
    unindented = (line for line in trace.splitlines() if not line.startswith((" ", "Traceback")))
    return next(unindented, "")[:200]


def _run(test: str, load: Callable[[str], ModuleType]) -> Result:
    file, *names = test.split("::")
    try:
        cases = dict(_collect(load(file), names))
    except (NotRun, unittest.SkipTest) as reason:
        return Result(test, "not_run", str(reason))
    except Exception as error:
        cause = f"{type(error).__name__}: {error}\n\n{traceback.format_exc(-3)}"
        return Result(test, "failed", f"{file} could not be imported: {cause}")
    if not cases:
        return Result(test, "not_run", f"{file} has no {'::'.join(names) or 'tests'}")
    outcome = _Outcome(test, {f"{file}::{name}": case for name, case in cases.items()})
    unittest.TestSuite(cases.values()).run(outcome)
    passed, errors = outcome.passed, outcome.failed
    each: list[Single] = [(name, "failed", line) for name, line in errors.items()]
    details = {
        "passed": len(passed),
        "failed": sum(SUBTEST not in name for name in errors),
        "skipped": len(outcome.skipped),
        EACH: [*each, *((name, "passed", "") for name in passed)],
    }
    if errors:
        lines = [f"{name.removeprefix(f'{file}::')}: {line}" for name, line in errors.items()]
        text = "\n".join([*lines[:20], "", outcome.first_trace])
        return Result(test, "failed", text, details=details)
    if not passed:
        why = f"skipped: {outcome.skipped[0][1]}" if outcome.skipped else "failed as expected"
        return Result(test, "not_run", why, details=details)
    return Result(test, "passed", details=details)


def run_in_order(
    ids: Sequence[str], load: Callable[[str], ModuleType] = load_module
) -> Iterator[Result]:
    for test in ids:
        started = time.monotonic()
        result = _run(test, load)
        result.seconds = time.monotonic() - started
        yield result
