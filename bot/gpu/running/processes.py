"""Processes that can be ended together with all that they started."""

import ctypes
import faulthandler
import os
import signal
import subprocess
import sys
from collections.abc import Callable, Collection, Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import NoReturn

from ..results import Kind

_EXIT_SECONDS = 60
_PR_SET_PDEATHSIG, _PR_SET_CHILD_SUBREAPER = 1, 36


class Child:
    """The leader of a new session. It has called `contain_descendants`, or is about to."""

    def __init__(self, pid: int, popen: "subprocess.Popen[bytes] | None" = None) -> None:
        self.pid = pid
        self._popen = popen
        self._code: int | None = None

    @classmethod
    def spawn(cls, command: Sequence[str], env: Mapping[str, str], log: Path) -> "Child":
        with log.open("ab") as output:
            popen = subprocess.Popen(
                command,
                stdin=subprocess.DEVNULL,
                stdout=output,
                stderr=output,
                env=os.environ | dict(env),
                start_new_session=True,
            )
        return cls(popen.pid, popen)

    @classmethod
    def fork(cls, work: Callable[[], NoReturn], close: Collection[int], log: Path) -> "Child":
        if pid := os.fork():
            return cls(pid)
        try:
            os.setsid()
            for descriptor in close:
                os.close(descriptor)
            output = os.open(log, os.O_WRONLY | os.O_CREAT | os.O_APPEND)
            os.dup2(output, 1)
            os.dup2(output, 2)
            work()
        finally:
            os._exit(1)

    def poll(self) -> int | None:
        if self._popen:
            return self._popen.poll()
        if self._code is None:
            pid, status = os.waitpid(self.pid, os.WNOHANG)
            self._code = os.waitstatus_to_exitcode(status) if pid else None
        return self._code

    def kill(self) -> None:
        if sys.platform == "win32":
            assert self._popen
            self._popen.kill()
            return
        if self.poll() is None:
            os.kill(self.pid, signal.SIGKILL)
        with suppress(ProcessLookupError, PermissionError):
            os.killpg(self.pid, signal.SIGKILL)


def describe_death(code: int | None, limit: float | None) -> tuple[Kind, str]:
    """Say how a process ended. With no code, it was stopped at its time limit."""
    if code is None:
        return "hang", f"timed out after {limit:g} s"
    if code < 0 and os.name == "posix":
        return "crash", f"crashed with signal {-code} ({signal.strsignal(-code)})"
    return "crash", f"exited with status {code} before it gave a result"


def exit_like_a_program() -> None:
    """End with all of the interpreter's clean-up, so that a crash in it is seen."""
    faulthandler.dump_traceback_later(_EXIT_SECONDS, exit=True, file=2)
    # In a forked worker, SystemExit would unwind into the pool's own code.
    ctypes.pythonapi.Py_Exit(0)


def contain_descendants(*, die_with_parent: bool) -> None:
    """On Linux, adopt orphans, so that a daemon can't get away. On Windows, take them along."""
    if sys.platform == "linux":
        prctl = ctypes.CDLL(None).prctl
        prctl(_PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0)
        if die_with_parent:
            prctl(_PR_SET_PDEATHSIG, signal.SIGKILL, 0, 0, 0)
    elif sys.platform == "win32":
        kernel = ctypes.WinDLL("kernel32")
        kernel.CreateJobObjectW.restype = ctypes.c_void_p
        # The handle stays open until this process ends.
        job = ctypes.c_void_p(kernel.CreateJobObjectW(None, None))
        # A 64-bit JOBOBJECT_EXTENDED_LIMIT_INFORMATION; its LimitFlags are at byte 16.
        limits, extended_limit_information, kill_on_job_close = (ctypes.c_uint32 * 36)(), 9, 0x2000
        limits[4] = kill_on_job_close
        if not (
            kernel.SetInformationJobObject(job, extended_limit_information, limits, 144)
            and kernel.AssignProcessToJobObject(job, ctypes.c_void_p(-1))
        ):
            raise ctypes.WinError()


def kill_orphans(spare: Collection[int]) -> bool:
    """Kill the children that this process has adopted. True if there were any."""
    found = False
    for stat in Path("/proc").glob("[0-9]*/stat") if sys.platform == "linux" else ():
        with suppress(OSError, IndexError):
            pid, parent = int(stat.parent.name), stat.read_bytes().rpartition(b")")[2].split()[1]
            if int(parent) == os.getpid() and pid not in spare:
                found = True
                os.kill(pid, signal.SIGKILL)
                os.waitpid(pid, os.WNOHANG)
    return found
