"""The far side of a launcher; launch.py describes the exchange."""

from __future__ import annotations

import base64
import json
import os
import sys
from contextlib import suppress
from pathlib import Path
from typing import Any

from .history import check_out
from .job import CHECKOUT, attempt, host_environment, load, remove_tree, report_file
from .launch import MESSAGE
from .processes import Fault, Watch, adopt_orphans, in_background, started, write_all
from .validating import validate

_CUT_OFF = "the connection to pickgate was lost"


def main(folder: Path) -> None:
    job = load(folder)
    watch = Watch(job["seconds"])
    adopt_orphans()

    def wait_for_hang_up() -> None:
        sys.stdin.buffer.read(1)
        watch.stop(_CUT_OFF)

    def receive(known: list[str], store: dict[str, str]) -> None:
        _say({"have": known})
        argv, env = ["git", "index-pack", "--stdin", "--fix-thin"], host_environment() | store
        with started(argv, folder / CHECKOUT, env, _log, talk=True) as git:

            def feed() -> None:
                assert git.stdin
                with suppress(BrokenPipeError), git.stdin:
                    while line := sys.stdin.buffer.readline().strip():
                        write_all(git.stdin, base64.b64decode(line))
                git.wait()

            watch.wait(feed)
        if git.returncode:
            raise Fault("the candidate could not be stored on the runner; its log says why")
        in_background(wait_for_hang_up)

    def work() -> dict[str, Any]:
        check_out(job, folder, watch, _log, receive, {})
        return validate(job, folder, watch, _log)

    result = attempt(job, work)
    report = None
    with suppress(OSError):
        report = base64.b64encode(report_file(job, folder).read_bytes()).decode()
    remove_tree(folder)
    with suppress(OSError):
        _say({"result": result, "report": report})
    # An orderly exit would wait for the thread that holds stdin.
    os._exit(0)


def _say(message: dict[str, Any]) -> None:
    sys.stdout.buffer.write(MESSAGE + json.dumps(message).encode() + b"\n")
    sys.stdout.buffer.flush()


def _log(data: bytes) -> None:
    with suppress(OSError):
        sys.stderr.buffer.write(data)
        sys.stderr.buffer.flush()
