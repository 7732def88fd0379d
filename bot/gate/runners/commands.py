"""Makes a report of what a command left: its exit statuses, its log and its JUnit files."""

import gzip
import io
import re
import signal
import tarfile
import zlib
from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import PurePosixPath
from typing import IO, cast

from bot.gate.evidence import (
    COMMAND_CHECK,
    MOST_FURTHER,
    Check,
    Problem,
    Report,
    ReportError,
    merge_tries,
)
from bot.gate.junit import Case, Reader, end_of
from bot.gpu.results import Status, fingerprint
from bot.limits import JUNIT_BYTES, JUNIT_FILES, MIB
from bot.names import quoted

_NAME_CHARS = 400
# Higher statuses are a shell's: a time-out, a missing program or a signal.
_ANY_RUNNERS_FAILURE = range(1, 124)
_TESTS_FAILED = {"pytest": (1,), "ctest": (8,), "bazel": (3,), "bazelisk": (3,)}
_PYTEST_INTERRUPTED = 2
_TAR_BYTES_PER_FILE = 4096
# What differs between the files of one test program's tries: PyTorch's random suffix, a
# timestamp, and Bazel's names for attempts, runs and shards.
_VARIES_BY_TRY = re.compile(
    r"(-[0-9a-f]{14,}|_attempts/attempt_\d+)(?=\.xml$)|/(shard_\d+_of_\d+_?)?(run_\d+_of_\d+)?(?=/)"
)

_Program = tuple[str, int]
"""Tells tests of one name apart: the file that reports one, and its place among them there."""


def ending(code: int) -> str:
    """Say how a process ended, as the rest of a sentence."""
    if code >= 0:
        return f"exited with status {code}"
    names = {number.value: number.name for number in signal.Signals}
    return f"was killed by {names.get(-code, f'signal {-code}')}"


def plain_report(code: int, log: str) -> Report:
    """The report of a command that has only its exit status."""
    reason = _with_log(f"the command {ending(code)}", log)
    status: Status = "failed" if code else "passed"
    return Report(checks=(Check(name=COMMAND_CHECK, status=status, reason=reason),))


def junit_report(
    command: Sequence[str], tries: Sequence[tuple[int, str]], archive: bytes, log: str
) -> Report:
    """The report of a command that writes JUnit files.

    `tries` has each try's exit status, and what the host found wrong with its files, if anything.
    """
    found, unreadable = _read_archive(archive)
    checks: list[Check] = []
    causes: list[str] = []
    for number, (code, lacking) in enumerate(tries):
        own = list(_checks(found.pop(number, {})))
        if (
            lacking := lacking
            or unreadable.get(number)
            or ("" if own else "its report has no test")
        ):
            causes.append(f"the command {ending(code)}, and {lacking}")
            continue
        checks += own
        if code and not _explains(own, code, command):
            causes.append(f"the command {ending(code)}, which no failed test explains")
    if not checks:
        return Report(problem=Problem(kind="no_report", reason=_with_log(causes[0], log)))
    return Report(checks=merge_tries([*checks, *(_failed_command(c, log) for c in causes[:1])]))


def _failed_command(cause: str, log: str) -> Check:
    return Check(name=COMMAND_CHECK, status="failed", reason=_with_log(cause, log))


def _with_log(sentence: str, log: str) -> str:
    return f"{sentence}\n\n{end_of(log)}".strip()


def _explains(checks: Sequence[Check], code: int, command: Sequence[str]) -> bool:
    """Whether failed tests account for this exit status. An old failure must not hide a crash."""
    kinds = {check.kind for check in checks if check.status == "failed"}
    program = command[2] if list(command[1:2]) == ["-m"] and command[2:] else command[0]
    program = PurePosixPath(program).name
    if (program, code) == ("pytest", _PYTEST_INTERRUPTED):
        return "import" in kinds
    return bool(kinds) and code in _TESTS_FAILED.get(program, _ANY_RUNNERS_FAILURE)


_Tests = dict[str, dict[_Program, list[Case]]]


def _read_archive(archive: bytes) -> tuple[dict[int, _Tests], dict[int, str]]:
    """For each try, its tests, and why its files are no report."""
    found: dict[int, _Tests] = {}
    unreadable: dict[int, str] = {}
    reader = Reader()
    unpacked = cast(IO[bytes], _Bounded(gzip.GzipFile(fileobj=io.BytesIO(archive))))
    try:
        with tarfile.open(fileobj=unpacked, mode="r:") as files:
            for count, member in enumerate(files):
                folder, _, path = member.name.partition("/")
                number, file = int(folder), member.isreg() and files.extractfile(member)
                if not file or member.issparse() or count >= JUNIT_FILES:
                    raise ValueError("they are too many, or not plain files")
                try:
                    if number not in unreadable:
                        _add_file(found.setdefault(number, {}), path, reader.read(file))
                except ReportError as error:
                    unreadable[number] = f"its report {quoted(path, 200)} {error}"
        # Only at its end does gzip check that nothing is missing.
        while unpacked.read(MIB):
            pass
    except (tarfile.TarError, zlib.error, EOFError, OSError, ValueError, RecursionError) as error:
        raise ReportError(f"the run's JUnit files were damaged on their way: {error}") from None
    return found, unreadable


def _add_file(tests: _Tests, path: str, cases: Iterator[Case]) -> None:
    program = _VARIES_BY_TRY.sub("", path)
    first = (program, 1)
    seen: Counter[str] = Counter()
    for case in cases:
        seen[case.name] += 1
        same_name = tests.setdefault(case.name, {})
        if seen[case.name] == 1:
            same_name.setdefault(first, []).append(case)
        elif case.has_unique_name:
            same_name[first][-1] = _joined(same_name[first][-1], case)
        else:
            same_name.setdefault((program, seen[case.name]), []).append(case)


def _joined(one: Case, more: Case) -> Case:
    """pytest adds an entry for a failed teardown, and an empty one for each try that it repeats."""
    last = more.last if one.last.status != "failed" and more.last.status != "passed" else one.last
    if one.last.status == more.last.status == "failed":
        further = (*last.further, more.last.reason, *more.last.further)
        last = last._replace(further=further[:MOST_FURTHER])
    earlier = (one.earlier + more.earlier)[:100]
    return one._replace(last=last, earlier=earlier, seconds=one.seconds + more.seconds)


def _checks(tests: _Tests) -> Iterator[Check]:
    """A check for each try. Different tests of one name are numbered, or one could hide another."""
    for name in list(tests):
        programs, shown = tests.pop(name), _shown(name)
        for number, program in enumerate(sorted(programs), 2 if name == COMMAND_CHECK else 1):
            numbered = shown if number == 1 else f"{shown} ({number})"
            for case in programs[program]:
                for earlier in case.earlier:
                    yield Check(name=numbered, **earlier._asdict())
                yield Check(name=numbered, seconds=case.seconds, **case.last._asdict())


def _shown(name: str) -> str:
    if not name.isprintable():
        name = "".join(c if c.isprintable() else ascii(c)[1:-1] for c in name)
    return name if len(name) <= _NAME_CHARS else f"{name[:_NAME_CHARS]}...{fingerprint(name)}"


class _Bounded:
    """The unpacked archive, which can't be read past the limit whatever its headers claim."""

    def __init__(self, file: gzip.GzipFile) -> None:
        self._file = file
        self.tell = file.tell

    def read(self, size: int) -> bytes:
        self._allow(self.tell() + size if 0 <= size <= 2 * MIB else -1)
        return self._file.read(size)

    def seek(self, position: int) -> int:
        self._allow(position if position >= self.tell() - 1 else -1)
        return self._file.seek(position)

    def _allow(self, position: int) -> None:
        if not 0 <= position <= JUNIT_BYTES + JUNIT_FILES * _TAR_BYTES_PER_FILE:
            raise tarfile.TarError("they are over the limit")
