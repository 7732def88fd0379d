"""A branch's own tests, in the given order and in this process. They need no pytest."""

import functools
import inspect
import os
import sys
import time
import traceback
import unittest
from collections.abc import Callable, Iterator, Sequence
from importlib.util import find_spec, module_from_spec, spec_from_file_location
from pathlib import Path, PurePosixPath, PureWindowsPath
from types import ModuleType
from typing import Any

from ..results import NotRun, Result, SuiteError
from .context import current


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


def _collect(owner: Any, names: Sequence[str]) -> Iterator[unittest.TestCase]:
    """The tests of a module or a class, or those that `names` lead to."""
    is_class = isinstance(owner, type)
    for name in names[:1] or (dir(owner) if is_class else list(vars(owner))):
        value = getattr(owner, name, None)
        if isinstance(value, type):
            is_case = issubclass(value, unittest.TestCase)
            if not is_class and (is_case or name.startswith("Test")):
                yield from _collect(value, names[1:])
        elif name.startswith("test") and callable(value) and not names[1:]:
            if is_class and issubclass(owner, unittest.TestCase):
                yield owner(name)
            elif inspect.isfunction(value) and (is_class or value.__module__ == owner.__name__):
                yield _plain_test(owner if is_class else None, value)


class _Outcome(unittest.TestResult):
    passed = 0

    def addSuccess(self, test: unittest.TestCase) -> None:
        self.passed += 1


def _run(test: str, load: Callable[[str], ModuleType]) -> Result:
    file, *names = test.split("::")
    try:
        cases = list(_collect(load(file), names))
    except (NotRun, unittest.SkipTest) as reason:
        return Result(test, "not_run", str(reason))
    except Exception as error:
        cause = f"{type(error).__name__}: {error}\n\n{traceback.format_exc(-3)}"
        return Result(test, "failed", f"{file} could not be imported: {cause}")
    if not cases:
        return Result(test, "not_run", f"{file} has no {'::'.join(names) or 'tests'}")
    outcome = _Outcome()
    unittest.TestSuite(cases).run(outcome)
    bad = [*outcome.errors, *outcome.failures]
    bad += [(case, "an expected failure passed") for case in outcome.unexpectedSuccesses]
    counts = {"passed": outcome.passed, "failed": len(bad), "skipped": len(outcome.skipped)}
    if bad:
        return Result(test, "failed", _failures(bad), details=counts)
    if not outcome.passed:
        why = f"skipped: {outcome.skipped[0][1]}" if outcome.skipped else "failed as expected"
        return Result(test, "not_run", why, details=counts)
    return Result(test, "passed", details=counts)


def _failures(bad: Sequence[tuple[unittest.TestCase, str]]) -> str:
    """A line for each test, with its error, and then the first traceback."""
    lines = []
    for case, trace in bad[:20]:
        unindented = (
            line for line in trace.splitlines() if not line.startswith((" ", "Traceback"))
        )
        lines.append(f"{case.id().rpartition('.')[2]}: {next(unindented, '')[:200]}")
    return "\n".join([*lines, "", bad[0][1]])


def run_in_order(
    ids: Sequence[str], load: Callable[[str], ModuleType] = load_module
) -> Iterator[Result]:
    for test in ids:
        started = time.monotonic()
        result = _run(test, load)
        result.seconds = time.monotonic() - started
        yield result
