"""One validation in a folder: its description, its checkout, and the files that it leaves."""

from __future__ import annotations

import json
import os
import re
import shutil
import stat
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any, TypedDict

from .processes import CHUNK, Fault, Sink, Watch, started

JOB, SUITE, CHECKOUT, OUT = "job.json", "suite.pyz", "checkout", "out"
RESULT, REPORT, JUNIT, LOG = "result.json", "report.json", "junit.tar.gz", "log.txt"
_CUT = b"\n[... the log is too long, and its middle is left out ...]\n"
_WITHHELD = re.compile(
    r"^(ACTIONS_|GITHUB_|GIT_CONFIG_|DOCKER_|SSH_AUTH_SOCK$)"
    r"|(^|_)(TOKEN|SECRET|PASSWORD|PASSWD|CREDENTIALS?|KEY|JWT)(_|$)",
    re.IGNORECASE,
)


class Job(TypedDict):
    """All that a host needs to know for one run."""

    id: str
    repo: str
    name: str
    commit: str
    definition: str
    url: str
    ref: str
    submodules: bool
    command: list[str]
    """Empty for the suite."""
    junit: list[str]
    repeat: int
    python: str
    suite_options: list[str]
    env: dict[str, str]
    trusted: bool
    workspace: str
    """Names the kept workspace that the run may use, if any."""
    own_home: bool
    """The run's HOME is thrown away, so its tools need another place for their caches."""
    seconds: float
    log_bytes: int
    report_bytes: int
    junit_bytes: int
    junit_files: int
    cache_bytes: int


class Log:
    """A file that never grows past its limit: it keeps the start and the end."""

    def __init__(self, path: Path, limit: int) -> None:
        path.parent.mkdir(exist_ok=True)
        self._file = path.open("r+b" if path.exists() else "w+b", buffering=0)
        self._file.seek(0, os.SEEK_END)
        self._limit = limit
        self._lock = threading.Lock()

    def write(self, data: bytes) -> None:
        # On a full disk the run goes on: it must not block on its output.
        with self._lock, suppress(OSError):
            self._file.write(data)
            if self._file.tell() > self._limit - CHUNK:
                self._file.seek(-self._limit // 2, os.SEEK_END)
                end = self._file.read()
                self._file.seek(self._limit // 8)
                self._file.write(_CUT + end)
                self._file.truncate()


def load(folder: Path) -> Job:
    job: Job = json.loads((folder / JOB).read_bytes())
    return job


def report_file(job: Job, folder: Path) -> Path:
    """Where the job leaves the one file that tells its tests' results."""
    return folder / OUT / (JUNIT if job["junit"] else REPORT)


def cache_root(job: Job) -> Path:
    """Where this host keeps everything that lasts from run to run."""
    root = job["env"].get("XDG_CACHE_HOME") or os.environ.get("XDG_CACHE_HOME")
    return Path(root or Path.home() / ".cache").absolute() / "pickgate"


def cache_folder(job: Job) -> Path:
    """The part of the cache that belongs to the job's repository."""
    return cache_root(job) / job["repo"]


def host_environment() -> dict[str, str]:
    """This process's variables, without those that may hold a secret."""
    return {name: value for name, value in os.environ.items() if not _WITHHELD.search(name)}


def git(
    checkout: Path, watch: Watch, log: Sink, *args: str, stdin: bytes = b"", **variables: str
) -> str:
    """Run git in a checkout, and return what it printed."""
    settings = ["core.autocrlf=false", "core.longpaths=true", f"core.hooksPath={os.devnull}"]
    argv = ["git", *(word for setting in settings for word in ("-c", setting)), *args]
    env = host_environment() | {"GIT_TERMINAL_PROMPT": "0"} | variables
    output: list[bytes] = []
    with started(argv, checkout, env, log, talk=True) as process:

        def converse() -> None:
            assert process.stdin and process.stdout
            with suppress(BrokenPipeError), process.stdin:
                process.stdin.write(stdin)
            output.append(process.stdout.read())
            process.wait()

        watch.wait(converse)
    if process.returncode:
        raise Fault(f"git {args[0]} failed on the runner; its log says why")
    return output[0].decode(errors="replace").strip()


def attempt(job: Job, work: Callable[[], dict[str, Any]]) -> dict[str, Any]:
    """Do the work, and return the job's result whatever happens."""
    try:
        result = work()
    except Fault as fault:
        result = {"fault": str(fault)}
    except Exception as error:
        result = {"fault": f"the runner failed: {type(error).__name__}: {error}"}
    return {"id": job["id"], "definition": job["definition"], **result}


def write_result(folder: Path, result: dict[str, Any]) -> None:
    unfinished = folder / f"{RESULT}.new"
    unfinished.write_text(json.dumps(result))
    unfinished.replace(folder / OUT / RESULT)


def remove_tree(path: Path) -> None:
    """Delete a folder, with what Bazel, Go or git on Windows has made read-only in it."""
    shutil.rmtree(path, ignore_errors=True)
    if not path.exists():
        return
    for parent, folders, files in os.walk(path):
        for name in folders + (files if sys.platform == "win32" else []):
            with suppress(OSError):
                if not Path(parent, name).is_symlink():
                    Path(parent, name).chmod(stat.S_IRWXU)
    shutil.rmtree(path, ignore_errors=True)
