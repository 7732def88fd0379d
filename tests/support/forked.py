"""Starts `pickgate` as a process of its own, without two seconds of imports each time.

The process is forked from a server that has imported pickgate and done nothing else. A test of the
start itself, or of memory, runs `python -m bot` instead.
"""

import multiprocessing
import os
import signal
import subprocess
import sys
import tempfile
import threading
import time
from pathlib import Path

from bot import cli

_CONTEXT = multiprocessing.get_context("forkserver")
_CONTEXT.set_forkserver_preload(
    # Each child reads the parent's main script again, which imports pytest.
    ["pytest", __name__, "github", *(f"bot.cli.{each.module}" for each in cli.SUBCOMMANDS.values())]
)


class Forked:
    """It has the methods of a `Popen`. Its streams are files, and output is appended."""

    def __init__(self, arguments, *, env=None, cwd=".", stdin=os.devnull, stdout, stderr):
        words, env = [*map(os.fspath, arguments)], dict(os.environ if env is None else env)
        self._process = _CONTEXT.Process(
            target=_main, args=(words, env, cwd, stdin, stdout, stderr)
        )
        self._process.start()
        self._asking = threading.Lock()
        self.pid = self._process.pid

    def poll(self):
        with self._asking:
            return self._process.exitcode

    def wait(self, timeout=300):
        deadline = time.monotonic() + timeout
        while (status := self.poll()) is None:
            if time.monotonic() > deadline:
                raise subprocess.TimeoutExpired("pickgate", timeout)
            time.sleep(0.005)
        return status

    def send_signal(self, number):
        if self.poll() is None:
            os.kill(self.pid, number)

    def terminate(self):
        self.send_signal(signal.SIGTERM)

    def kill(self):
        self.send_signal(signal.SIGKILL)


def run_pickgate(*arguments, stdin="", merge_output=False, **options):
    """Run a command to its end, as `subprocess.run` does with captured text."""
    with tempfile.TemporaryDirectory() as folder:
        given, out, err = (Path(folder, name) for name in ("stdin", "stdout", "stderr"))
        for path, text in ((given, stdin), (out, ""), (err, "")):
            path.write_text(text)
        errors = out if merge_output else err
        process = Forked(arguments, stdin=given, stdout=out, stderr=errors, **options)
        try:
            status = process.wait()
        finally:
            process.kill()
        return subprocess.CompletedProcess(arguments, status, out.read_text(), err.read_text())


def _main(arguments, env, cwd, stdin, stdout, stderr):
    os.environ.clear()
    os.environ.update(env)
    os.chdir(cwd)
    appending = os.O_WRONLY | os.O_APPEND | os.O_CREAT
    for number, path in enumerate((stdin, stdout, stderr)):
        opened = os.open(path, appending if number else os.O_RDONLY)
        os.dup2(opened, number)
    sys.stdin = os.fdopen(0, closefd=False)
    sys.argv = ["pickgate", *arguments]
    cli.main()
