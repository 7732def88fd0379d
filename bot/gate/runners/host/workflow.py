"""The steps of gpu-gate.yml. Only `fetch` has a token, and it runs none of the candidate's code."""

from __future__ import annotations

import base64
import os
import sys
from contextlib import suppress
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

from .history import check_out
from .job import CHECKOUT, LOG, OUT, Job, Log, attempt, git, load, write_result
from .processes import Sink, Watch, adopt_orphans
from .validating import validate

_FETCH_SECONDS = 3000


def main() -> int:
    step, folder = sys.argv[1], Path(sys.argv[0]).resolve().parent
    job = load(folder)
    file = Log(folder / OUT / LOG, job["log_bytes"])

    def log(data: bytes) -> None:
        file.write(data)
        _show(data)

    adopt_orphans()
    # Otherwise the runner would obey lines of the candidate's output that look like its commands.
    resume = os.urandom(16).hex()
    _show(f"::stop-commands::{resume}\n".encode())
    if step == "fetch":
        result = attempt(job, lambda: _fetch(job, folder, log))
    else:
        result = attempt(job, lambda: validate(job, folder, Watch(job["seconds"]), log))
    _show(f"\n{result.get('fault', '')}\n::{resume}::\n".encode(errors="replace"))
    if step != "fetch" or "fault" in result:
        write_result(folder, result)
    return 1 if result.get("fault") or result.get("code") else 0


def _show(data: bytes) -> None:
    with suppress(OSError):
        sys.stdout.buffer.write(data)
        sys.stdout.buffer.flush()


def _fetch(job: Job, folder: Path, log: Sink) -> dict[str, Any]:
    watch = Watch(_FETCH_SECONDS)
    login = {}
    server = urlsplit(os.environ["GITHUB_SERVER_URL"])
    if token := os.environ.get("SOURCE_TOKEN"):
        basic = base64.b64encode(f"x-access-token:{token}".encode()).decode()
        login = {
            "GIT_CONFIG_COUNT": "1",
            "GIT_CONFIG_KEY_0": f"http.{server.scheme}://{server.netloc}/.extraHeader",
            "GIT_CONFIG_VALUE_0": f"Authorization: Basic {basic}",
        }

    def receive(_: list[str], store: dict[str, str]) -> None:
        options = ("--quiet", "--no-tags", "--no-auto-gc", "--no-recurse-submodules", "--")
        git(
            folder / CHECKOUT,
            watch,
            log,
            "fetch",
            *options,
            job["url"],
            job["ref"],
            stdin=b"",
            **store,
            **login,
        )

    check_out(job, folder, watch, log, receive, login)
    return {}
