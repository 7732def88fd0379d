"""Runs the tests that need pytest, in this process, so that a list still shares one."""

import ast
import os
import sys
from collections.abc import Generator, Sequence
from importlib import import_module
from pathlib import Path
from typing import Any

from ..results import Kind
from .context import current
from .journal import Journal
from .recording import end_test, failure_text, is_copy, lacking_package, matching, prepare_pytorch
from .singles import subtest_name

_HOOKS = {
    f"{when}_{scope}"
    for when in ("setup", "teardown")
    for scope in ("module", "function", "class", "method")
}
# They come after the project's own options. Captured output would be lost in a crash.
_OPTIONS = ["-q", "--capture=no", "--maxfail=0", "--tb=short", "-p", "no:cacheprovider"]
_Function = (ast.FunctionDef, ast.AsyncFunctionDef)


def is_needed(path: Path, names: Sequence[str]) -> bool:
    """Whether these tests of a file need more than unittest gives. The file is not imported."""
    try:
        module = ast.parse(path.read_bytes())
    except (SyntaxError, ValueError):
        return False
    if any(map(_imports_pytest, module.body)):
        return True
    chosen = [n for n in module.body if not names or getattr(n, "name", "") == names[0]]
    plain_classes = [n for n in chosen if isinstance(n, ast.ClassDef) and not n.bases]
    methods = [n for c in plain_classes if c.name.startswith("Test") for n in c.body]
    tests = [
        (node, node in methods)
        for node in (*chosen, *methods)
        if isinstance(node, _Function) and node.name.startswith("test")
    ]
    folders = [folder for folder in path.parents if folder.is_relative_to(current().checkout)]
    return bool(tests) and (
        any(getattr(node, "name", "") in _HOOKS for node in (*module.body, *methods))
        or any((folder / "conftest.py").is_file() for folder in folders)
        or any(
            isinstance(node, ast.AsyncFunctionDef)
            or node.decorator_list
            or len(node.args.args + node.args.kwonlyargs) > is_method
            for node, is_method in tests
        )
    )


def _imports_pytest(node: ast.stmt) -> bool:
    if isinstance(node, ast.Import):
        return any(alias.name == "pytest" for alias in node.names)
    return isinstance(node, ast.ImportFrom) and node.module == "pytest"


def run(path: Path, test: str, journal: Journal) -> None:
    """Run those tests of the id that the journal has still to see."""
    pytest = import_module("pytest")
    os.chdir(current().checkout)
    # Last, so that the checkout's sources never hide what was built from them.
    sys.path.append(current().checkout)
    sys.argv = [str(path)]
    recorder = _Recorder(test, journal)
    for wrapper in (_Recorder.pytest_cmdline_main, _Recorder.pytest_runtest_makereport):
        pytest.hookimpl(hookwrapper=True)(wrapper)
    status = pytest.main([*_OPTIONS, str(path)], plugins=[recorder])
    if not recorder.has_answered:
        log = Path(current().log).read_text(errors="replace")[-1000:]
        reason = f"pytest exited with status {int(status)} before it ran a test\n\n{log}"
        journal.nothing_to_run("failed", "import", reason)


class _Recorder:
    """A pytest plugin that chooses the id's tests and notes what becomes of them."""

    def __init__(self, test: str, journal: Journal) -> None:
        self._file, *self._names = test.split("::")
        self._journal = journal
        self.has_answered = False

    def _name(self, nodeid: str) -> str:
        return f"{self._file}::{nodeid.partition('::')[2]}"

    def pytest_cmdline_main(self, config: Any) -> Generator[None, Any, None]:
        # pytest-xdist would run the tests in other processes.
        if hasattr(config.option, "numprocesses"):
            config.option.numprocesses, config.option.dist = 0, "no"
        yield

    def pytest_collectreport(self, report: Any) -> None:
        if report.skipped and not self.has_answered:
            self.has_answered = True
            self._journal.nothing_to_run("not_run", "skipped", _skip_reason(report))

    def pytest_exception_interact(self, call: Any, report: Any) -> None:
        if report.when != "collect":
            return
        self.has_answered = True
        error = call.excinfo.value.__cause__ or call.excinfo.value
        if why := lacking_package(error):
            self._journal.nothing_to_run("not_run", "import", why)
        else:
            cause = failure_text(error, report.longreprtext)
            reason = f"{self._file} could not be imported: {cause}"
            self._journal.nothing_to_run("failed", "import", reason)

    def pytest_collection_finish(self, session: Any) -> None:
        items = session.items
        for depth, wanted in enumerate(self._names):
            parts = [_parts(item.nodeid)[depth : depth + 1] or [""] for item in items]
            kept = set(matching(wanted, [part for (part,) in parts]))
            items = [
                item
                for item, (part,) in zip(items, parts, strict=True)
                if part in kept or is_copy(getattr(item, "obj", None), part, wanted)
            ]
        pending: set[str] = set()
        if items:
            prepare_pytorch()
            pending = self._journal.found([self._name(item.nodeid) for item in items])
        elif not self.has_answered:
            reason = f"{self._file} has no {'::'.join(self._names) or 'tests'}"
            self._journal.nothing_to_run("not_run", "absent", reason)
        self.has_answered = True
        session.items[:] = [item for item in items if self._name(item.nodeid) in pending]

    def pytest_runtest_logstart(self, nodeid: str) -> None:
        self._journal.start(self._name(nodeid))

    def pytest_runtest_makereport(self, call: Any) -> Generator[None, Any, None]:
        report = (yield).get_result()
        if report.failed and call.excinfo:
            report.pickgate_reason = failure_text(call.excinfo.value, report.longreprtext)
            report.pickgate_lacks_package = bool(lacking_package(call.excinfo.value))

    def pytest_runtest_logreport(self, report: Any) -> None:
        name, note = self._name(report.nodeid), self._journal.result
        subtest = getattr(report, "context", None)
        # pytest-rerunfailures calls a failed try "rerun".
        if report.failed or report.outcome == "rerun":
            reason = getattr(report, "pickgate_reason", report.longreprtext)
            kind: Kind = "" if report.when == "call" else "error"
            if subtest:
                note(name, "failed", "parts", reason)
                name = subtest_name(name, f"{subtest.msg or ''} {dict(subtest.kwargs)}".strip())
            elif getattr(report, "pickgate_lacks_package", False):
                kind = "import"
            note(name, "failed", kind, reason)
        elif report.skipped and not subtest:
            note(name, "not_run", "skipped", _skip_reason(report))
        elif report.when == "call" and not subtest:
            note(name, "passed")

    def pytest_runtest_logfinish(self, nodeid: str) -> None:
        end_test(self._journal, self._name(nodeid))


def _parts(nodeid: str) -> list[str]:
    """The names after the file. A parameter may hold `::` too."""
    names, bracket, parameters = nodeid.partition("::")[2].partition("[")
    *classes, last = names.split("::")
    return [*classes, last + bracket + parameters]


def _skip_reason(report: Any) -> str:
    if hasattr(report, "wasxfail"):
        return "failed as expected"
    why = report.longrepr[2] if isinstance(report.longrepr, tuple) else report.longreprtext
    return f"skipped: {why.removeprefix('Skipped: ')}"
