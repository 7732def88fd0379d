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
RESULT, REPORT, LOG = "result.json", "report.json", "log.txt"
_CANNOT_EXECUTE = 127
_CUT = b"\n[... the log is too long, and its middle is left out ...]\n"
_WITHHELD = re.compile(
    r"^(ACTIONS_|GITHUB_|GIT_CONFIG_|DOCKER_|SSH_AUTH_SOCK$)"
    r"|(^|_)(TOKEN|SECRET|PASSWORD|PASSWD|CREDENTIALS?|KEY|JWT)(_|$)",
    re.IGNORECASE,
)


class Job(TypedDict):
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
    python: str
    suite_options: list[str]
    env: dict[str, str]
    seconds: float
    log_bytes: int
    report_bytes: int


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


def cache_folder(job: Job) -> Path:
    """Kept between runs, and apart for each repository."""
    root = job["env"].get("XDG_CACHE_HOME") or os.environ.get("XDG_CACHE_HOME")
    return Path(root or Path.home() / ".cache").absolute() / "pickgate" / job["repo"]


def host_environment() -> dict[str, str]:
    return {name: value for name, value in os.environ.items() if not _WITHHELD.search(name)}


def git(
    folder: Path, watch: Watch, log: Sink, *args: str, stdin: bytes = b"", **variables: str
) -> str:
    """Run git in the job's checkout, and return what it printed."""
    settings = ["core.autocrlf=false", "core.longpaths=true", f"core.hooksPath={os.devnull}"]
    argv = ["git", *(word for setting in settings for word in ("-c", setting)), *args]
    env = host_environment() | {"GIT_TERMINAL_PROMPT": "0"} | variables
    output: list[bytes] = []
    with started(argv, folder / CHECKOUT, env, log, talk=True) as process:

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


def validate(job: Job, folder: Path, watch: Watch, log: Sink) -> dict[str, Any]:
    """Run the suite or the command in the checkout."""
    tree = git(folder, watch, log, "rev-parse", "HEAD^{tree}")
    cache = cache_folder(job) / "validations" / job["name"]
    cache.mkdir(parents=True, exist_ok=True)
    (folder / OUT).mkdir(exist_ok=True)
    env = host_environment() | {"CI": "true", "PICKGATE_CACHE": str(cache)} | job["env"]
    checkout = folder / CHECKOUT
    if job["command"]:
        program, *arguments = job["command"]
        is_candidates = "/" in program and not Path(program).is_absolute()
        if is_candidates and not os.access(checkout / program, os.X_OK):
            log(f"The candidate has no executable file {program}.\n".encode())
            return {"tree": tree, "code": _CANNOT_EXECUTE}
        cwd = checkout
    else:
        program = job["python"]
        arguments = [str(folder / SUITE), "--candidate", str(checkout), "--cache", str(cache)]
        arguments += ["--report", str(folder / OUT / REPORT), *job["suite_options"]]
        cwd = folder  # Not the checkout, whose files must not stand in for the interpreter.
    if sys.platform == "win32":
        # Windows looks for a program in our folder and on our PATH, not in the child's.
        place = str(cwd / program) if "/" in program else program
        program = shutil.which(place, path=env.get("PATH")) or place
    with started([program, *arguments], cwd, env, log) as process:
        watch.wait(process.wait)
    with suppress(OSError):
        report = folder / OUT / REPORT
        if not stat.S_ISREG(report.lstat().st_mode):
            report.unlink()
        elif report.stat().st_size > job["report_bytes"]:
            os.truncate(report, job["report_bytes"] + 1)  # Still too long, but cheap to send.
    return {"tree": tree, "code": process.returncode}


def attempt(job: Job, work: Callable[[], dict[str, Any]]) -> dict[str, Any]:
    """The job's result, whatever happens to the work."""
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
    """Also what a build has made read-only, as Bazel and Go do, and git on Windows."""
    shutil.rmtree(path, ignore_errors=True)
    if not path.exists():
        return
    for parent, folders, files in os.walk(path):
        for name in folders + (files if sys.platform == "win32" else []):
            with suppress(OSError):
                if not Path(parent, name).is_symlink():
                    Path(parent, name).chmod(stat.S_IRWXU)
    shutil.rmtree(path, ignore_errors=True)
