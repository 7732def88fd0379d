"""Run jobs through a pool, and turn each ending, a crash or a hang too, into results."""

import json
import os
import subprocess
import tempfile
import threading
from collections.abc import Generator, Mapping, Sequence
from contextlib import closing
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Any

from .. import bundle
from ..results import Problem, Result
from . import time_limits
from .context import Context
from .journal import Journal
from .layout import JOURNAL, LOG, RESULTS, SPEC, TESTS, interpreter, tail
from .processes import describe_death

# A first import of torch, from a network disk and without bytecode, is slow.
START_SECONDS = 300


@dataclass(frozen=True)
class Job:
    task: str  # a key of `worker.TASKS`, or `layout.TESTS`
    names: Sequence[str]  # of the results that it owes, in order
    arguments: Mapping[str, Any] = field(default_factory=dict)
    seconds: float | None = START_SECONDS  # in a list of tests, for each test
    alone: bool = False
    early: bool = False  # its process may start before its turn, and then waits for it
    must_pass: bool = False  # or no later job starts
    env: Mapping[str, str] = field(default_factory=dict)


@dataclass(frozen=True)
class Event:
    job: Job
    results: list[Result] | None  # None when the job starts


class _NoPool(Exception):
    """The pool ended before it took a job."""


def run(
    jobs: Sequence[Job], context: Context, env: Mapping[str, str], *, preload: bool
) -> Generator[Event, None, None]:
    """Jobs start in order. Closing the generator ends every process."""
    with tempfile.TemporaryDirectory(prefix="pickgate-gpu-", ignore_cleanup_errors=True) as name:
        scratch = Path(name)
        # Workers always run the bundle, so a digest names the very code that ran.
        (scratch / "suite.pyz").write_bytes(bundle.build())
        for number, job in enumerate(jobs):
            folder = scratch / str(number)
            folder.mkdir()
            spec = asdict(job) | {"context": asdict(context) | {"log": str(folder / LOG)}}
            spec["deadline"] = time_limits.deadline()
            (folder / SPEC).write_text(json.dumps(spec))
        # If torch breaks the pool, new interpreters will show how.
        for mode in ["preload", "plain"] if preload else ["plain"]:
            try:
                with closing(_events(jobs, scratch, env, mode)) as events:
                    yield from events
                return
            except _NoPool:
                continue
        raise Problem("harness", f"no worker could be started: {tail(scratch / LOG)}")


def _events(
    jobs: Sequence[Job], scratch: Path, env: Mapping[str, str], mode: str
) -> Generator[Event, None, None]:
    # The pool has a session of its own, and cleans up when its input closes. That
    # happens even if this process, or its whole group, is killed.
    with (
        (scratch / LOG).open("wb") as log,
        subprocess.Popen(
            interpreter(scratch, "pool", str(scratch), str(len(jobs)), mode),
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=log,
            cwd=scratch,
            env=env,
            start_new_session=True,
        ) as pool,
    ):
        assert pool.stdout
        patience = threading.Timer(START_SECONDS, pool.kill)
        patience.start()
        try:
            # A site's start-up files may print first.
            if not any(line.strip() == b"ready" for line in pool.stdout):
                raise _NoPool
        finally:
            patience.cancel()
        for line in pool.stdout:
            if line.strip() == b"done":
                return
            event = json.loads(line)
            job, folder = jobs[event["job"]], scratch / str(event["job"])
            yield Event(job, _results(job, folder, event) if "code" in event else None)
        raise Problem("harness", f"the pool of workers died: {tail(scratch / LOG)}")


def _results(job: Job, folder: Path, ending: Mapping[str, Any]) -> list[Result]:
    if job.task == TESTS:
        journal = Journal(job.arguments["ids"], folder / JOURNAL)
        return journal.results(job.names, time_limits.OUT_OF_TIME if journal.current else "")
    written = (folder / RESULTS).read_text() if (folder / RESULTS).exists() else ""
    # A line without its end was cut off.
    results = [Result(**json.loads(line)) for line in written.split("\n")[:-1]]
    if owed := job.names[len(results) :]:
        kind, how = describe_death(None if ending["late"] else ending["code"], job.seconds)
        seconds = max(0, ending["seconds"] - sum(result.seconds for result in results))
        reason = f"{how}\n\n{tail(folder / LOG)}"
        results.append(Result(owed[0], "failed", reason, seconds, kind=kind))
        why = f"{owed[0]} ended the process"
        results += [Result(name, "not_run", why, kind="unreached") for name in owed[1:]]
    return results


def environment(paths: Sequence[Path], bytecode: Path) -> dict[str, str]:
    """PYTHONPATH, unlike an import hook, also reaches the subprocesses of a test."""
    env = dict(os.environ)
    env.pop("PYTHONDONTWRITEBYTECODE", None)
    inherited = [Path(part) for part in env.get("PYTHONPATH", "").split(os.pathsep) if part]
    env["PYTHONPATH"] = os.pathsep.join(str(path.absolute()) for path in [*paths, *inherited])
    return env | {"PYTHONPYCACHEPREFIX": str(bytecode), "PYTHONUNBUFFERED": "1"}
