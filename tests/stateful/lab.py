"""Where the validations run. Each waits until it is told to end, and keeps its own record."""

import json
import os
from dataclasses import dataclass
from pathlib import Path

_SCRIPT = Path(__file__).with_name("validation.sh")


@dataclass(frozen=True)
class Record:
    name: str
    revision: str
    tree: str
    status: int
    results: dict
    """For each test "pass", or the kind of failure and the file that caused it: "crash:c007"."""


class Lab:
    def __init__(self, folder):
        self._folder = folder
        folder.mkdir()
        for name in ("started", "records"):
            (folder / name).touch()
        self._gone = set()

    def command(self, name, revision):
        return json.dumps(["sh", str(_SCRIPT), str(self._folder), name, str(revision)])

    def waiting(self):
        """The runs that wait, as (description, pipe), in an order that the seed alone decides."""
        found = []
        for line in (self._folder / "started").read_text().splitlines():
            pipe, _, description = line.partition(" ")
            if pipe not in self._gone and self._write(pipe, b""):
                found.append((description.strip(), pipe))
        return sorted(found, key=lambda run: run[0])

    def end(self, pipe, luck):
        """`luck` is "fair", "flake" for a failure by chance, or "die"."""
        self._write(pipe, f"{luck}\n".encode())
        self._gone.add(pipe)

    def records(self):
        rows = map(str.split, (self._folder / "records").read_text().splitlines())
        return [
            Record(name, revision, tree, int(status), dict(each.split("=") for each in results))
            for name, revision, tree, status, *results in rows
        ]

    def listing(self, tree):
        """The object of each name in a tree that a run had. GitHub may never have seen it."""
        rows = map(str.split, (self._folder / tree).read_text().splitlines())
        return {name: sha for _, _, sha, name in rows}

    def _write(self, pipe, data):
        """Return whether the run is still there to read it."""
        try:
            with os.fdopen(os.open(self._folder / pipe, os.O_WRONLY | os.O_NONBLOCK), "wb") as file:
                file.write(data)
        except OSError:
            self._gone.add(pipe)
        return pipe not in self._gone
