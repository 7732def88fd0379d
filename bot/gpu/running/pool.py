"""The process that starts, times and ends workers.

Where it can, it imports torch once and forks. It never touches the GPU: a child of a process
that has can't use it.
"""

import gc
import json
import os
import shutil
import sys
import threading
import time
from collections import deque
from contextlib import suppress
from dataclasses import dataclass
from importlib import import_module
from pathlib import Path
from typing import Any, NoReturn

from ..checks import select
from . import worker
from .journal import Journal
from .layout import GO, JOURNAL, LOG, RESULTS, SPEC, TESTS, interpreter, last_words
from .processes import Child, contain_descendants, describe_death, kill_orphans

_WIDTH = min(12, max(2, os.cpu_count() or 1))
_POLL_SECONDS = 0.01
# A process that is stuck in the driver doesn't die at once, or at all.
_DYING_SECONDS = 10


@dataclass
class _Running:
    number: int
    spec: dict[str, Any]
    child: Child
    since: float
    journal_bytes: int = 0


class _Pool:
    def __init__(self, scratch: Path) -> None:
        self.scratch = scratch
        self.forks = False
        self.running: list[_Running] = []
        self.early: dict[int, Child] = {}
        self.lock = threading.Lock()
        # Whatever torch prints or reads must stay out of the pipes.
        self.lifeline, self.events = os.dup(0), os.dup(1)
        os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
        os.dup2(2, 1)

    def say(self, line: str) -> None:
        os.write(self.events, f"{line}\n".encode())

    def preload(self) -> None:
        torch = import_module("torch")
        # The first backward pass imports this, which takes longer than most checks.
        with suppress(ImportError):
            import_module("torch.fx.experimental.symbolic_shapes")
        select(self_test=True)
        # A collection in a child would copy every page of the heap.
        gc.freeze()
        self.forks = not torch.cuda.is_initialized()

    def launch(self, number: int, spec: dict[str, Any]) -> Child:
        folder = self.scratch / str(number)
        if self.forks and not spec["env"]:
            pipes = (self.lifeline, self.events)
            return Child.fork(lambda: worker.main(str(folder)), pipes, folder / LOG)
        command = interpreter(self.scratch, "worker", str(folder))
        return Child.spawn(command, spec["env"], folder / LOG)

    def start(self, number: int, spec: dict[str, Any]) -> None:
        (self.scratch / str(number) / GO).touch()
        child = self.early.pop(number, None) or self.launch(number, spec)
        self.running.append(_Running(number, spec, child, time.monotonic()))
        self.say(json.dumps({"job": number}))

    def has_room(self, spec: dict[str, Any]) -> bool:
        if spec["alone"] or any(job.spec["alone"] for job in self.running):
            return not self.running
        return len(self.running) < _WIDTH

    def end(self, child: Child) -> None:
        child.kill()
        deadline = time.monotonic() + _DYING_SECONDS
        spare = {other.pid for other in self.children()}
        while (child.poll() is None or kill_orphans(spare)) and time.monotonic() < deadline:
            time.sleep(_POLL_SECONDS)

    def children(self) -> list[Child]:
        return [*(job.child for job in self.running), *self.early.values()]

    def collect(self) -> bool:
        """Report the jobs that are over. False if one that had to pass didn't."""
        for job in list(self.running):
            is_tests = job.spec["task"] == TESTS
            if is_tests:
                self.watch_journal(job)
            code, seconds = job.child.poll(), time.monotonic() - job.since
            late = code is None and seconds > (job.spec["seconds"] or float("inf"))
            out_of_time = is_tests and time.time() > (job.spec["deadline"] or float("inf"))
            if code is not None or late or out_of_time:
                self.end(job.child)
                if is_tests and (code is not None or late) and self.resume(job, code):
                    continue
                self.running.remove(job)
                ending = {"job": job.number, "code": code, "late": late, "seconds": seconds}
                self.say(json.dumps(ending))
                if job.spec["must_pass"] and (code != 0 or not self.passed(job)):
                    return False
        return True

    def watch_journal(self, job: _Running) -> None:
        """Start the clock again whenever a list of tests has made a step."""
        with suppress(FileNotFoundError):
            size = (self.scratch / str(job.number) / JOURNAL).stat().st_size
            if size != job.journal_bytes:
                job.journal_bytes, job.since = size, time.monotonic()

    def resume(self, job: _Running, code: int | None) -> bool:
        """After a crash or a hang, start a new process for the tests that are left, if any are."""
        folder = self.scratch / str(job.number)
        journal = Journal(job.spec["arguments"]["ids"], folder / JOURNAL)
        if journal.current or code != 0:
            journal.died(*describe_death(code, job.spec["seconds"]), last_words(folder / LOG))
        if journal.current:
            (folder / LOG).write_bytes(b"")
            job.child, job.since = self.launch(job.number, job.spec), time.monotonic()
        return journal.current is not None

    def passed(self, job: _Running) -> bool:
        results = self.scratch / str(job.number) / RESULTS
        return results.exists() and json.loads(results.read_text())["status"] == "passed"

    def work(self, count: int) -> None:
        specs = (json.loads((self.scratch / str(n) / SPEC).read_text()) for n in range(count))
        waiting = deque(enumerate(specs))
        self.say("ready")
        with self.lock:
            self.early = {n: self.launch(n, spec) for n, spec in waiting if spec["early"]}
        while waiting or self.running:
            with self.lock:
                if not self.collect():
                    break
                while waiting and self.has_room(waiting[0][1]):
                    self.start(*waiting.popleft())
            time.sleep(_POLL_SECONDS)
        self.say("done")

    def watch_lifeline(self) -> None:
        os.read(self.lifeline, 1)
        self.leave(abandoned=True)

    def leave(self, *, abandoned: bool = False) -> NoReturn:
        with self.lock:
            for child in self.children():
                self.end(child)
            if abandoned:
                shutil.rmtree(self.scratch, ignore_errors=True)
            os._exit(0)


def main(scratch: str, count: str, mode: str) -> None:
    contain_descendants(die_with_parent=False)
    pool = _Pool(Path(scratch))
    threading.Thread(target=pool.watch_lifeline, daemon=True).start()
    try:
        if mode == "preload" and hasattr(os, "fork"):
            pool.preload()
        pool.work(int(count))
    except BaseException:
        sys.excepthook(*sys.exc_info())
    pool.leave()
