"""The files through which the suite, its pool and its workers talk."""

import os
import sys
from pathlib import Path

from ..bundle import PACKAGE

SPEC, GO, RESULTS, LOG = "job.json", "go", "results.jsonl", "output.log"
JOURNAL = "tests.jsonl"
TESTS = "tests"
"""The task that runs a list of the branch's tests, and keeps a journal in place of results."""


def interpreter(scratch: Path, module: str, *arguments: str) -> list[str]:
    """The command that runs a module of this package from the bundle in `scratch`."""
    code = (
        "import sys; sys.path.append(sys.argv.pop(1)); "
        f"from {PACKAGE}.running.{module} import main; main(*sys.argv[1:])"
    )
    return [sys.executable, "-c", code, str(scratch / "suite.pyz"), *arguments]


def tail(log: Path, size: int = 1500) -> str:
    if not log.exists():
        return ""
    with log.open("rb") as file:
        file.seek(max(0, file.seek(0, os.SEEK_END) - size))
        return file.read().decode(errors="replace").strip()


def last_words(log: Path) -> str:
    """The end of a dead process's output. Of a crash's long trace, the start tells most."""
    output, crash, trace = tail(log, 32 * 1024).rpartition("Fatal Python error")
    return f"{output[-700:]}{crash}{trace[:800]}" if crash else tail(log)
