"""Starts git: with a time limit, and out of reach of the user's hooks and configuration."""

import os
import re
import select
import signal
import subprocess
import threading
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import IO, cast

from bot import limits
from bot.model import PickgateError, TransientError
from bot.redact import redact

_CHUNK = 1 << 16
_ERROR_CHARS = 2000
_EXHAUSTED = re.compile(
    "no space left|out of (?:memory|diskspace)|quota exceeded|too many open files", re.IGNORECASE
)
_KEPT_FROM_GIT = ("GIT_", "PICKGATE_", "GH_TOKEN", "GITHUB_TOKEN")
_HARMLESS_VARIABLES = ("GIT_SSL_", "GIT_PROXY_SSL_", "GIT_EXEC_PATH")
# git's messages are read to tell one failure from another.
_IN_ENGLISH = {"LANGUAGE": "C", "LC_ALL": "C"}
_ISOLATION = {
    "GIT_CONFIG_GLOBAL": os.devnull,
    "GIT_CONFIG_NOSYSTEM": "1",
    "GIT_ATTR_NOSYSTEM": "1",
    "GIT_NO_REPLACE_OBJECTS": "1",
    "GIT_LITERAL_PATHSPECS": "1",
    "GIT_OPTIONAL_LOCKS": "0",
    "GIT_TERMINAL_PROMPT": "0",
    "GIT_ASKPASS": "",
}
_SETTINGS = {
    "core.hooksPath": os.devnull,
    "core.attributesFile": os.devnull,
    "core.fsmonitor": "false",
    "core.quotePath": "false",
    "core.warnAmbiguousRefs": "false",
    "gc.auto": "0",
    "maintenance.auto": "false",
    "i18n.logOutputEncoding": "UTF-8",
    "log.showSignature": "false",
    "color.ui": "false",
}


class GitError(PickgateError):
    """git failed."""


class GitInterruptedError(GitError, TransientError):
    """git was killed, or the machine ran out of something."""


class GitTimeoutError(GitInterruptedError):
    """git ran past its time limit and was stopped."""


def decode(data: bytes) -> str:
    """Text from which `encode` gives back the same bytes, whatever they are."""
    return data.decode("utf-8", "surrogateescape")


def encode(text: str) -> bytes:
    return text.encode("utf-8", "surrogateescape")


def failure(command: str, stderr: bytes) -> GitError:
    said = redact(stderr.decode(errors="replace")).strip()[-_ERROR_CHARS:]
    if "usage: git merge-tree" in stderr.decode(errors="replace"):
        return GitError("This git is too old. Install git 2.39 or later.")
    # git always says why it fails, unless it is killed.
    kind = GitInterruptedError if not said or _EXHAUSTED.search(said) else GitError
    return kind(f"git {command} failed: {said or 'it gave no reason'}")


def _overdue(command: str, seconds: float) -> GitTimeoutError:
    return GitTimeoutError(f"git {command} took more than {seconds:g} s and was stopped.")


@dataclass(frozen=True)
class Git:
    """One way to run git: where, and with which variables and settings."""

    directory: Path
    variables: Mapping[str, str] = field(default_factory=dict)
    settings: Mapping[str, str] = field(default_factory=dict, repr=False)
    """These outrank every file, and travel in the environment, so they may hold a token."""
    inherited_files: tuple[int, ...] = ()
    isolated: bool = True
    before: Callable[[Sequence[str]], None] | None = field(default=None, repr=False)
    """Is given each command's arguments first, so that it can fetch what the command needs."""

    def configured(self, settings: Mapping[str, str]) -> "Git":
        return replace(self, settings={**self.settings, **settings})

    def run(
        self,
        *args: str,
        stdin: bytes = b"",
        ok: Sequence[int] | None = (0,),
        seconds: float | None = None,
    ) -> subprocess.CompletedProcess[bytes]:
        """Run to the end. An exit status outside `ok` raises; with None, none does."""
        seconds = limits.GIT_SECONDS if seconds is None else seconds
        with self.start(*args) as process, _deadline(process, args[0], seconds):
            stdout, stderr = process.communicate(stdin)
        if ok is not None and process.returncode not in ok:
            raise failure(args[0], stderr)
        return subprocess.CompletedProcess(args, process.returncode, stdout, stderr)

    def text(self, *args: str, stdin: bytes = b"") -> str:
        return decode(self.run(*args, stdin=stdin).stdout).removesuffix("\n")

    def records(self, *args: str, end: bytes = b"\n") -> Iterator[bytes]:
        """Stream the output. Time that the reader spends doesn't count against the limit."""
        with self.start(*args) as process:
            pipe = Pipe(process, args[0])
            while (record := pipe.read_until(end)) is not None:
                yield record
            if process.wait():
                raise pipe.failure()

    @contextmanager
    def start(self, *args: str) -> Iterator[subprocess.Popen[bytes]]:
        if any("\0" in arg for arg in args):
            raise GitError(f"git {args[0]} can't be given a name with a NUL character.")
        if self.before:
            self.before(args)
        try:
            process = subprocess.Popen(
                ["git", *args],
                cwd=self.directory,
                env=self._environment(),
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=subprocess.PIPE,
                start_new_session=True,
                pass_fds=self.inherited_files,
            )
        except FileNotFoundError as error:
            if error.filename == "git":
                raise GitError("git was not found. Install git 2.39 or later.") from None
            raise GitInterruptedError(f"git {args[0]} failed: {self.directory} is gone.") from None
        try:
            yield process
        finally:
            _kill(process)
            for stream in (process.stdin, process.stdout, process.stderr):
                with suppress(OSError):
                    cast(IO[bytes], stream).close()
            process.wait()

    def _environment(self) -> dict[str, str]:
        inherited = {name: value for name, value in os.environ.items() if self._inherits(name)}
        if not self.isolated:
            return {**inherited, **_IN_ENGLISH, **self.variables}
        settings = {**_SETTINGS, **self.settings}
        environment = {**inherited, **_IN_ENGLISH, **_ISOLATION, **self.variables}
        environment["GIT_CONFIG_COUNT"] = str(len(settings))
        for index, (key, value) in enumerate(settings.items()):
            environment[f"GIT_CONFIG_KEY_{index}"] = key
            environment[f"GIT_CONFIG_VALUE_{index}"] = value
        return environment

    def _inherits(self, variable: str) -> bool:
        if not self.isolated:
            return variable not in ("GIT_DIR", "GIT_WORK_TREE")
        return variable.startswith(_HARMLESS_VARIABLES) or not variable.startswith(_KEPT_FROM_GIT)


class Pipe:
    """Talks to a running git, and gives up when it stays silent for the time limit."""

    def __init__(self, process: subprocess.Popen[bytes], command: str) -> None:
        self._command = command
        self._stdin = cast(IO[bytes], process.stdin)
        self._stdout = cast(IO[bytes], process.stdout).fileno()
        self._buffer = bytearray()
        self._errors = b""
        self._poll = select.poll()
        self._poll.register(self._stdout, select.POLLIN)
        self._poll.register(cast(IO[bytes], process.stderr), select.POLLIN)

    def ask(self, line: bytes) -> bytes:
        with suppress(BrokenPipeError):  # The missing answer reports it, with git's own words.
            self._stdin.write(line + b"\n")
            self._stdin.flush()
        answer = self.read_until(b"\n")
        if answer is None:
            raise self.failure()
        return answer

    def read_until(self, end: bytes) -> bytes | None:
        searched = 0
        while (index := self._buffer.find(end, searched)) < 0:
            searched = max(0, len(self._buffer) - len(end))
            if not self._fill():
                return self.read(len(self._buffer)) or None
        return self.read(index + len(end))[:index]

    def read(self, size: int) -> bytes:
        while len(self._buffer) < size:
            if not self._fill():
                raise self.failure()
        data = bytes(self._buffer[:size])
        del self._buffer[:size]
        return data

    def failure(self) -> GitError:
        return failure(self._command, self._errors)

    def _fill(self) -> bool:
        while ready := [file for file, _ in self._poll.poll(limits.GIT_SECONDS * 1000)]:
            for file in ready:
                if file != self._stdout:
                    said = os.read(file, _CHUNK)
                    self._errors = (self._errors + said)[-_CHUNK:]
                    if not said:
                        self._poll.unregister(file)
            if self._stdout in ready:
                data = os.read(self._stdout, _CHUNK)
                self._buffer += data
                return bool(data)
        raise _overdue(self._command, limits.GIT_SECONDS)


@contextmanager
def _deadline(process: subprocess.Popen[bytes], command: str, seconds: float) -> Iterator[None]:
    # Popen's own timeout waits for the exit in sleeps, which adds milliseconds to every call.
    expired = threading.Event()

    def stop() -> None:
        expired.set()
        _kill(process)

    timer = threading.Timer(seconds, stop)
    timer.daemon = True
    timer.start()
    try:
        yield
    finally:
        timer.cancel()
    if expired.is_set():
        raise _overdue(command, seconds)


def _kill(process: subprocess.Popen[bytes]) -> None:
    """Stop git with its helpers, such as the one that holds a stalled connection."""
    if process.returncode is None:
        with suppress(ProcessLookupError, PermissionError):
            os.killpg(process.pid, signal.SIGKILL)
