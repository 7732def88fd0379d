"""Runs a program under a time limit, and leaves nothing of it running."""

from __future__ import annotations

import os
import signal
import subprocess
import sys
import threading
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import IO, Any

GRACE_SECONDS = 3.0
CHUNK = 1 << 16
_TICK = 0.1
_SET_CHILD_SUBREAPER = 36

Sink = Callable[[bytes], None]


class Fault(Exception):
    """The runner's own failure, which says nothing about the candidate."""


class Watch:
    """Knows when a run has to stop, and why."""

    def __init__(self, seconds: float, is_cancelled: Callable[[], bool] = bool) -> None:
        self._seconds = seconds
        self._deadline = time.monotonic() + seconds
        self._is_cancelled = is_cancelled
        self._reason = ""
        for number in (signal.SIGTERM, signal.SIGINT, getattr(signal, "SIGHUP", signal.SIGINT)):
            signal.signal(number, lambda *_: self.stop("the runner was stopped"))

    def stop(self, reason: str) -> None:
        self._reason = self._reason or reason

    def check(self) -> None:
        if self._is_cancelled():
            self.stop("the run was cancelled")
        if time.monotonic() > self._deadline:
            self.stop(f"the run timed out after {self._seconds / 60:g} min")
        if self._reason:
            raise Fault(self._reason)

    def wait(self, work: Callable[[], object]) -> None:
        """Do blocking work on another thread, so that this one can give up on it."""
        errors: list[Exception] = []

        def attempt() -> None:
            try:
                work()
            except Exception as error:
                errors.append(error)

        thread = in_background(attempt)
        while thread.is_alive():
            self.check()
            thread.join(_TICK)
        if errors:
            raise errors[0]


def in_background(work: Callable[[], object]) -> threading.Thread:
    thread = threading.Thread(target=work, daemon=True)
    thread.start()
    return thread


def adopt_orphans() -> None:
    """Have Linux make us the parent of any daemon that a run starts, so that we can find it."""
    if sys.platform == "linux":
        with suppress(ImportError, OSError, AttributeError):
            import ctypes

            ctypes.CDLL(None).prctl(_SET_CHILD_SUBREAPER, 1, 0, 0, 0)


@contextmanager
def started(
    argv: Sequence[str],
    cwd: Path,
    env: Mapping[str, str],
    log: Sink,
    *,
    talk: bool = False,
    linger: float = 0,
) -> Iterator[subprocess.Popen[bytes]]:
    """Run a program while this lasts, and then end it and all that it started.

    Its output goes to `log`; with `talk` only its stderr, and the other two are the caller's.
    `linger` is the time that it gets to stop by itself, once its stdin is closed.
    """
    try:
        process = subprocess.Popen(
            argv,
            bufsize=0,
            cwd=cwd,
            env=env,
            stdin=subprocess.PIPE if talk else subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE if talk else subprocess.STDOUT,
            start_new_session=True,
        )
    except OSError as error:
        raise Fault(f"{argv[0]} could not be started: {error.strerror}") from error
    output: Any = process.stderr if talk else process.stdout
    copier = in_background(lambda: copy(output, log))
    try:
        yield process
    finally:
        if process.stdin:
            process.stdin.close()
        with suppress(subprocess.TimeoutExpired):
            process.wait(linger)
        _end(process)
        copier.join(GRACE_SECONDS)


def copy(source: IO[bytes], sink: Sink) -> None:
    while chunk := source.read(CHUNK):
        sink(chunk)


def write_all(pipe: IO[bytes], data: bytes) -> None:
    """Write all of the data, of which an unbuffered pipe may take only a part at a time."""
    rest = memoryview(data)
    while rest:
        rest = rest[pipe.write(rest) :]


def _end(process: subprocess.Popen[bytes]) -> None:
    """End the program and all that it started: first asked, then by force."""
    if sys.platform == "win32":
        if process.poll() is None:
            subprocess.run(["taskkill", "/T", "/F", "/PID", str(process.pid)], capture_output=True)
        process.wait()
        return
    if process.poll() is None:
        with suppress(OSError):
            os.killpg(process.pid, signal.SIGTERM)
        with suppress(subprocess.TimeoutExpired):
            process.wait(GRACE_SECONDS)
    with suppress(OSError):
        os.killpg(process.pid, signal.SIGKILL)
    # A process that is stuck in the GPU's driver can't be killed, and must not hold us for ever.
    deadline = time.monotonic() + GRACE_SECONDS
    with suppress(subprocess.TimeoutExpired):
        process.wait(GRACE_SECONDS)
    while _has_children() and time.monotonic() < deadline:
        for pid in _children():
            with suppress(OSError):
                os.kill(pid, signal.SIGKILL)
        time.sleep(0.005)


def _has_children() -> bool:
    try:
        while os.waitpid(-1, os.WNOHANG)[0]:
            pass
    except ChildProcessError:
        return False
    return True


def _children() -> Iterator[int]:
    for status in Path("/proc").glob("[0-9]*/stat"):
        with suppress(OSError, IndexError):
            if int(status.read_bytes().rpartition(b")")[2].split()[1]) == os.getpid():
                yield int(status.parent.name)
