"""`pickgate serve` and `pickgate worker` as an operator runs them: processes that can be killed."""

import json
import os
import signal
import subprocess
import sys
import time
from pathlib import Path

import httpx

from bot.cli import rehearsal
from tests.support.forked import Forked, run_pickgate
from tests.support.ports import free_port

_START_SECONDS = 180


def wait_for(condition, seconds=120):
    deadline = time.monotonic() + seconds
    while not (found := condition()):
        assert time.monotonic() < deadline, "the condition never came to hold"
        time.sleep(0.05)
    return found


class Process:
    """The service for the sandbox's owner "acme". `settings` are named as in Settings.

    With `fresh`, it starts in a new interpreter, so that its time and memory can be measured.
    """

    def __init__(self, sandbox, folder, command="serve", *, log=None, fresh=False, **settings):
        self.folder, self.command, self._fresh = folder, command, fresh
        self.log = log or folder.with_name(f"{folder.name}.log")
        self.popen = None
        port = free_port()
        self.url = f"http://127.0.0.1:{port}"
        self.settings = rehearsal.settings_for(sandbox, folder, "acme", port=port, **settings)
        self.environment = {
            name: value for name, value in os.environ.items() if not name.startswith("PICKGATE_")
        }
        for name, value in self.settings:
            if value is not None:
                text = value.get_secret_value() if hasattr(value, "get_secret_value") else value
                text = ",".join(text) if isinstance(text, tuple) else str(text)
                self.environment[f"PICKGATE_{name.upper()}"] = text
        if command == "serve":
            sandbox.set_webhook_url(f"{self.url}/webhook")

    def __enter__(self):
        try:
            self.start()
        except BaseException:
            self.kill()
            raise
        return self

    def __exit__(self, *_):
        self.kill()

    @property
    def is_running(self):
        return self.popen is not None and self.popen.poll() is None

    def start(self):
        """Returns once the process says that it has started."""
        with self.log.open("ab") as log:
            offset = log.tell()
            self.popen = self._spawn(log)

        def has_started():
            with self.log.open("rb") as log:
                log.seek(offset)
                said = log.read().decode()
            assert self.is_running, said
            return '"bot.service.running", "message": "worker ' in said

        wait_for(has_started, _START_SECONDS)

    def wait_for_first_look(self):
        """Until then, a comment may be found by the look as well as by its webhook."""
        self.wait_for_job("survey")

    def wait_for_job(self, kind):
        wait_for(lambda: any(r.get("kind") == kind and "seconds" in r for r in self.records()))

    def kill(self):
        if self.popen:
            self.popen.kill()
            self.popen.wait()

    def terminate(self):
        self.popen.send_signal(signal.SIGTERM)
        return self.popen.wait(60)

    def run(self, *arguments):
        """Another command with the same settings: its exit status, and all that it printed."""
        done = run_pickgate(*arguments, env=self.environment, merge_output=True)
        return done.returncode, done.stdout

    def get(self, path):
        return httpx.get(self.url + path, trust_env=False, verify=False, timeout=60)

    def records(self):
        """Every whole line of the log, parsed."""
        return [json.loads(line) for line in self.log.read_text().split("\n")[:-1]]

    def _spawn(self, log):
        options = {"env": self.environment, "cwd": Path(__file__).parents[2]}
        if not self._fresh:
            return Forked([self.command], stdout=self.log, stderr=self.log, **options)
        command = [sys.executable, "-m", "bot", self.command]
        return subprocess.Popen(
            command, stdin=subprocess.DEVNULL, stdout=log, stderr=log, **options
        )
