"""Runs a branch's own tests, in the given order and in this process."""

import functools
import os
import sys
import traceback
import unittest
from collections.abc import Callable, Iterator, Sequence
from importlib.util import find_spec, module_from_spec, spec_from_file_location
from pathlib import Path, PurePosixPath, PureWindowsPath
from types import ModuleType

from ..results import NotRun, Result, SuiteError
from . import under_pytest, under_unittest
from .context import current
from .journal import Journal
from .recording import lacking_package, prepare_pytorch

_MOST_NAMES = 3


def validate_id(test: str) -> None:
    """Raise SuiteError unless this names a file, a class or a test inside the repository."""
    file, *names = test.split("::")
    outside = PureWindowsPath(file).anchor or ".." in PureWindowsPath(file).parts
    if outside or not file.endswith(".py") or len(names) > _MOST_NAMES or not all(names):
        raise SuiteError(
            f"{test!r} is not a test id; write path/to/file.py or path/to/file.py::Class::test, "
            "with a path inside the repository"
        )


def excuse_missing_package(error: ModuleNotFoundError) -> None:
    """Raise NotRun if the host lacks the whole package."""
    if why := lacking_package(error):
        raise NotRun(why) from error


def _find(file: str) -> Path:
    if not current().checkout:
        raise NotRun(f"needs {file} from a checkout: give --candidate")
    path = Path(current().checkout, file)
    if not path.is_file():
        raise NotRun(f"the candidate has no {file}")
    if current().torch_root:
        # Before the test's folder, which may hold torch's sources, joins the path.
        import torch  # noqa: F401
    return path


@functools.cache
def load_module(file: str) -> ModuleType:
    """Import a test file of the candidate as `python FILE` would."""
    path = _find(file)
    os.chdir(path.parent)
    sys.path.insert(0, str(path.parent))
    sys.argv = [str(path)]
    name = path.stem
    if name in sys.modules:
        if getattr(sys.modules[name], "__file__", None) == str(path):
            return sys.modules[name]
        name = "_".join(PurePosixPath(file).with_suffix("").parts) + "_"
    spec = spec_from_file_location(name, path)
    assert spec and spec.loader
    sys.modules[name] = module = module_from_spec(spec)
    try:
        spec.loader.exec_module(module)
    except BaseException as error:
        del sys.modules[name]
        if isinstance(error, ModuleNotFoundError):
            excuse_missing_package(error)
        raise
    prepare_pytorch()
    return module


def work_through(journal: Journal) -> None:
    """Run what the journal has left to do."""
    if current().torch_root:
        import torch  # noqa: F401
    while test := journal.current:
        journal.open()
        _run(test, journal)
        journal.close()


def _run(test: str, journal: Journal) -> None:
    file, *names = test.split("::")
    try:
        path = _find(file)
    except NotRun as reason:
        journal.nothing_to_run("not_run", "absent", str(reason))
        return
    if under_pytest.is_needed(path, names) and find_spec("pytest"):
        under_pytest.run(path, test, journal)
        return
    try:
        module = load_module(file)
    except NotRun as reason:
        journal.nothing_to_run("not_run", "import", str(reason))
    except unittest.SkipTest as reason:
        journal.nothing_to_run("not_run", "skipped", f"skipped: {reason}")
    except Exception as error:
        cause = f"{type(error).__name__}: {error}\n\n{traceback.format_exc(-3)}"
        journal.nothing_to_run("failed", "import", f"{file} could not be imported: {cause}")
    else:
        under_unittest.run(module, test, journal)


def run_in_order(ids: Sequence[str], load: Callable[[str], ModuleType]) -> Iterator[Result]:
    """Run tests of modules that `load` gives, for a check that needs no second process."""
    journal = Journal(ids)
    for test in ids:
        journal.open()
        under_unittest.run(load(test.partition("::")[0]), test, journal)
        journal.close()
    return iter(journal.results(ids))
