"""One job, in a process that ends with it."""

import faulthandler
import gc
import json
import os
import subprocess
import sys
import time
import traceback
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import asdict
from pathlib import Path
from typing import Any, NoReturn

from ..checks import select
from ..registry import CLEANUPS, Body
from ..results import Failed, NotRun, Result, require
from . import branch_tests, probe
from .context import current
from .journal import Journal
from .layout import GO, JOURNAL, RESULTS, SPEC, TESTS
from .processes import contain_descendants, exit_like_a_program


def _attempt(body: Body) -> Result:
    started, result = time.monotonic(), Result("", "passed")
    try:
        result.details = dict(body() or {})
    except NotRun as reason:
        result = Result("", "not_run", str(reason))
    except Failed as reason:
        result = Result("", "failed", str(reason))
    except Exception as error:
        reason_and_trace = f"{type(error).__name__}: {error}\n\n{traceback.format_exc(-4)}"
        result = Result("", "failed", reason_and_trace)
    result.seconds = time.monotonic() - started
    return result


def _check(name: str, control: str = "", remedy: bool = False) -> Iterator[Result]:
    (check,) = select([name], self_test=True)
    if check.imports:
        # An import may change the current folder.
        go = Path(GO).absolute()
        # An error will come again, inside the check.
        with suppress(Exception):
            check.imports()
        while not go.exists():
            time.sleep(0.01)

    def body() -> Mapping[str, Any] | None:
        if check.library == "torch":
            import torch

            torch.default_generator.manual_seed(0)
        if control:
            try:
                check.controls[control].apply()
            except NotRun:
                raise
            except Exception as error:
                raise Failed(f"the control could not be applied: {type(error).__name__}") from error
        elif remedy and check.cure:
            check.cure()
        # To collect an old graph during a capture kills that capture.
        gc.disable()
        details = check.body()
        if check.library == "torch":
            torch.cuda.synchronize()
        return details

    yield _attempt(body)


def _shared(names: Sequence[str]) -> Iterator[Result]:
    """A failure may have poisoned the process, so the checks after it are left for another."""
    for done, name in enumerate(names, start=1):
        (result,) = _check(name)
        yield result
        if result.status == "failed":
            yield from (Result("", "not_run", f"{name} ended the process") for _ in names[done:])
            return
        if names[done:]:
            CLEANUPS.close()
            gc.collect()


def _probe(library: str) -> Iterator[Result]:
    yield _attempt(probe.torch_gpu if library == "torch" else probe.jax_gpu)


def _command(argv: Sequence[str], log: str) -> Iterator[Result]:
    def body() -> None:
        with Path(log).open("wb") as output:
            try:
                done = subprocess.run(argv, cwd=current().checkout, stdout=output, stderr=output)
            except OSError as error:
                raise NotRun(f"could not be started: {error}") from error
        require(done.returncode == 0, f"exited with status {done.returncode}")

    yield _attempt(body)


TASKS: dict[str, Callable[..., Iterator[Result]]] = {
    "check": _check,
    "shared": _shared,
    "probe": _probe,
    "command": _command,
}


def main(job_folder: str) -> NoReturn:
    try:
        contain_descendants(die_with_parent=True)
        faulthandler.enable()
        folder = Path(job_folder)
        os.chdir(folder)
        spec = json.loads((folder / SPEC).read_text())
        vars(current()).update(spec["context"])
        if spec["task"] == TESTS:
            branch_tests.work_through(Journal(spec["arguments"]["ids"], folder / JOURNAL))
            exit_like_a_program()
        results = TASKS[spec["task"]](**spec["arguments"])
        for name, result in zip(spec["names"], results, strict=True):
            result.name = name
            if stranger := probe.foreign_module():
                reason = f"{stranger} was loaded in place of the candidate's code"
                result.status, result.reason, result.details = "not_run", reason, {"foreign": True}
                result.kind = "unreached"
            with (folder / RESULTS).open("a") as file:
                file.write(json.dumps(asdict(result), default=str) + "\n")
    except BaseException:
        traceback.print_exc()
        sys.stderr.flush()
        os._exit(1)
    # After a failed capture, the libraries' own shutdown may hang.
    os._exit(0)
