"""Runs a job's suite or command, once its checkout is there."""

from __future__ import annotations

import os
import shutil
import stat
import sys
import tarfile
from collections.abc import Callable
from contextlib import ExitStack, suppress
from functools import partial
from pathlib import Path
from typing import Any

from . import caches, workspace
from .job import CHECKOUT, JUNIT, OUT, REPORT, SUITE, Job, git, host_environment
from .processes import Sink, Watch, started
from .reports import JunitFiles

_CANNOT_EXECUTE = 127


def validate(job: Job, folder: Path, watch: Watch, log: Sink) -> dict[str, Any]:
    """Run the job, leave its report in the folder's `out`, and return its result."""
    checkout = place = folder / CHECKOUT
    tree = git(checkout, watch, log, "rev-parse", "HEAD^{tree}")
    (folder / OUT).mkdir(exist_ok=True)
    with ExitStack() as stack:
        stack.callback(caches.prune, job, watch, log)
        shelf = caches.TRUSTED if job["trusted"] else caches.UNTRUSTED
        cache = stack.enter_context(caches.held(job, watch, shelf))
        kept = None
        if job["workspace"] and job["trusted"]:
            kept = stack.enter_context(workspace.kept(job, checkout, tree, watch, log))
            place = kept.path
        env = _environment(job, cache)
        result: dict[str, Any]
        if not job["command"]:
            result = {"code": _run_suite(job, folder, place, cache, env, watch, log)}
        elif job["junit"]:
            run = partial(_run_command, job, place, env, watch, log)
            result = _run_with_junit(job, folder, place, run)
        else:
            result = {"code": _run_command(job, place, env, watch, log)}
        if kept:
            # The suite exits with status 1 only if it names a check that failed.
            names_no_test = bool(job["command"]) or result["code"] != 1
            tries = result.get("tries", [(result["code"], names_no_test)])
            kept.killed = any(code < 0 for code, _ in tries)
            kept.failed = all(code and lacking for code, lacking in tries)
    return {"tree": tree, **result}


def _environment(job: Job, cache: Path) -> dict[str, str]:
    ours = {"CI": "true", "PICKGATE_CACHE": str(cache)}
    if job["own_home"]:
        ours["XDG_CACHE_HOME"] = str(cache / "xdg")
    return host_environment() | ours | job["env"]


def _run_suite(
    job: Job, folder: Path, place: Path, cache: Path, env: dict[str, str], watch: Watch, log: Sink
) -> int:
    report = folder / OUT / REPORT
    argv = [job["python"], str(folder / SUITE), "--candidate", str(place), "--cache", str(cache)]
    argv += ["--report", str(report), *job["suite_options"]]
    # Not in the checkout, whose files must not stand in for the interpreter.
    code = _run(argv, folder, env, watch, log)
    with suppress(OSError):
        if not stat.S_ISREG(report.lstat().st_mode):
            report.unlink()
        elif report.stat().st_size > job["report_bytes"]:
            os.truncate(report, job["report_bytes"] + 1)  # Still too long, but cheap to send.
    return code


def _run_with_junit(job: Job, folder: Path, place: Path, run: Callable[[], int]) -> dict[str, Any]:
    path, tries = folder / OUT / JUNIT, []
    with tarfile.open(path, "w:gz", compresslevel=3) as archive:
        files = JunitFiles(job, folder / CHECKOUT, place, archive)
        for number in range(job["repeat"]):
            files.forget_earlier()
            code = run()
            tries.append((code, files.gather(number)))
    if path.stat().st_size > job["report_bytes"]:
        tarfile.open(path, "w:gz").close()
        lacking = f"its reports are over the limit of {job['report_bytes']:,} bytes when compressed"
        tries = [(code, lacking) for code, _ in tries]
    return {"code": next((code for code, _ in tries if code), 0), "tries": tries}


def _run_command(job: Job, place: Path, env: dict[str, str], watch: Watch, log: Sink) -> int:
    program = job["command"][0]
    is_candidates = "/" in program and not Path(program).is_absolute()
    if is_candidates and not os.access(place / program, os.X_OK):
        log(f"The candidate has no executable file {program}.\n".encode())
        return _CANNOT_EXECUTE
    return _run(job["command"], place, env, watch, log)


def _run(argv: list[str], cwd: Path, env: dict[str, str], watch: Watch, log: Sink) -> int:
    program, *arguments = argv
    if sys.platform == "win32":
        # Windows looks for a program in our folder and on our PATH, not in the child's.
        place = str(cwd / program) if "/" in program else program
        program = shutil.which(place, path=env.get("PATH")) or place
    with started([program, *arguments], cwd, env, log) as process:
        watch.wait(process.wait)
    return process.returncode
