"""How far a list of tests has got. It is kept in a file, so that it outlives a crash.

The worker notes each step. When the worker dies, the pool notes that too, and starts another,
which reads the journal and goes on with the tests that are left.
"""

import json
import os
import time
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from ..results import AT_EXIT, BETWEEN_TESTS, SUBTEST, Kind, Result, Status, shorten

EACH = "each"
"""The key, in a result's details, of the single tests that it is made of."""

_LISTED_FAILURES = 20


@dataclass
class _Entry:
    """One id of the list: a file, a class or a test."""

    id: str
    tests: dict[str, Result | None] = field(default_factory=dict)
    """None while a test is still to come."""
    whole: Result | None = None
    """The result of an id whose tests could not be found."""
    listed: bool = False
    """The present process has loaded its file."""
    running: str = ""
    has_run: bool = False
    """The present process has finished one of its tests."""
    seconds: float = 0.0

    @property
    def pending(self) -> list[str]:
        return [name for name, result in self.tests.items() if result is None]


class Journal:
    def __init__(self, ids: Sequence[str], path: Path | None = None) -> None:
        self._entries = [_Entry(test) for test in ids]
        self._done, self._since = 0, 0.0
        self._at_exit: Result | None = None
        self._path = path
        written = path.read_bytes() if path and path.exists() else b""
        whole_lines = written[: written.rfind(b"\n") + 1]
        if path and whole_lines != written:
            path.write_bytes(whole_lines)
        for line in whole_lines.splitlines():
            self._apply(*json.loads(line))

    @property
    def current(self) -> str | None:
        """The first id that is not finished."""
        return self._entries[self._done].id if self._done < len(self._entries) else None

    def open(self) -> None:
        """Work on the current id begins, or begins again."""
        self._note("open")

    def found(self, names: Sequence[str]) -> set[str]:
        """Note the current id's tests, and return those that no earlier process has tried."""
        self._note("found", list(names))
        return set(self._entries[self._done].pending)

    def start(self, name: str) -> None:
        self._note("start", name)

    def result(self, name: str, status: Status, kind: Kind = "", reason: str = "") -> None:
        """Note a test's result. Its first failure stands."""
        self._note("result", name, status, kind, shorten(reason))

    def stop(self) -> None:
        self._note("stop")

    def nothing_to_run(self, status: Status, kind: Kind, reason: str) -> None:
        """Note why the current id has no tests."""
        self._note("whole", status, kind, shorten(reason))

    def close(self) -> None:
        self._note("close")

    def died(self, kind: Kind, how: str, log: str) -> None:
        """Blame the end of a process on what it was doing."""
        self._note("died", kind, how, log)

    def results(self, names: Sequence[str], why_unfinished: str = "") -> list[Result]:
        """A result for each id, under these names, and one for a failed exit of the interpreter."""
        results = [_summary(entry, why_unfinished) for entry in self._entries]
        for name, result in zip(names, results, strict=False):
            result.name = name
        if self._at_exit:
            self._at_exit.name = names[0] + AT_EXIT
            results.append(self._at_exit)
        return results

    def _note(self, step: str, *arguments: Any) -> None:
        event: list[Any] = [time.time(), step, *arguments]
        self._apply(*event)
        if self._path:
            # Not `open`, which a test may have replaced.
            descriptor = os.open(self._path, os.O_WRONLY | os.O_APPEND | os.O_CREAT)
            os.write(descriptor, json.dumps(event).encode() + b"\n")
            os.close(descriptor)

    def _apply(self, at: float, step: str, *arguments: Any) -> None:
        if self.current is None:
            kind, how, log = arguments
            reason = f"{how.partition(' before ')[0]} as the interpreter exited\n\n{log}"
            self._at_exit = Result("", "failed", reason, kind=kind)
            return
        entry = self._entries[self._done]
        if step != "open" and self._since:
            entry.seconds += max(0.0, at - self._since)
        self._since = at
        if step == "found":
            entry.tests, entry.listed = entry.tests or dict.fromkeys(arguments[0]), True
        elif step == "start":
            entry.running = arguments[0]
        elif step == "result":
            name, status, kind, reason = arguments
            earlier = entry.tests.get(name)
            is_own_failure = status == "failed" and earlier and earlier.kind == "parts"
            if not earlier or earlier.status != "failed" or is_own_failure:
                entry.tests[name] = Result(name, status, reason, kind=kind)
        elif step == "stop":
            entry.running, entry.has_run = "", True
        elif step == "whole":
            entry.whole = Result(entry.id, arguments[0], arguments[2], kind=arguments[1])
        elif step == "close":
            self._done += 1
        elif step == "died":
            _blame(entry, *arguments)
            self._done += not (entry.listed and entry.pending)
            entry.running, entry.listed, entry.has_run = "", False, False


def _blame(entry: _Entry, kind: Kind, how: str, log: str) -> None:
    if not entry.listed:
        reason = f"{how} while its file was imported\n\n{log}"
        entry.whole = Result(entry.id, "failed", reason, kind="import")
        return
    # A process that dies before its first test has died in that test's set-up.
    first = [] if entry.has_run else entry.pending[:1]
    name = entry.running or next(iter(first), entry.id + BETWEEN_TESTS)
    entry.tests[name] = Result(name, "failed", f"{how}\n\n{log}", kind=kind)


def _summary(entry: _Entry, why_unfinished: str) -> Result:
    """An id's result, with its single tests in the details."""
    why = entry.whole.reason if entry.whole else why_unfinished or "the test was never started"
    each = [
        result or Result(name, "not_run", why, kind="unreached")
        for name, result in entry.tests.items()
    ]
    if each:
        result = _of_tests(entry.id, each)
    else:
        result = entry.whole or Result(entry.id, "not_run", why, kind="unreached")
    result.seconds = round(entry.seconds, 3)
    return result


def _of_tests(test: str, each: list[Result]) -> Result:
    failed = [one for one in each if one.status == "failed"]
    passed = [one for one in each if one.status == "passed"]
    skipped = [one for one in each if one.kind == "skipped"]
    missed = [one for one in each if one.status == "not_run" and one.kind != "skipped"]
    own = next((one for one in each if one.name == test), None)
    if own:
        result = Result(test, own.status, own.reason, kind=own.kind)
    elif failed or missed:
        reason = "\n".join(_lines(failed or missed))
        result = Result(test, "failed" if failed else "not_run", reason, kind="parts")
    elif passed:
        result = Result(test, "passed")
    else:
        result = Result(test, "not_run", skipped[0].reason, kind="skipped")
    result.details = {
        "passed": len(passed),
        "failed": sum(SUBTEST not in one.name for one in failed),
        "skipped": len(skipped),
        EACH: [(one.name, one.status, one.kind, one.reason) for one in each if one is not own],
    }
    return result


def _lines(results: Sequence[Result]) -> Iterator[str]:
    for result in results[:_LISTED_FAILURES]:
        first_line = result.reason.partition("\n")[0]
        yield f"{result.name.partition('::')[2]}: {first_line}"
