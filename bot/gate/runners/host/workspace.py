"""A checkout that is kept with all that was built in it, so that the next build is small.

Each run still gets a fresh checkout. The workspace is made equal to that one, byte for byte, so
nothing that an earlier candidate did to git's state can change what is tested.
"""

from __future__ import annotations

import filecmp
import hashlib
import json
import shutil
import stat
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TypedDict

from . import caches
from .job import Job, git, remove_tree
from .processes import Sink, Watch

_TREE, _RECORD = "tree", "record.json"


class _Record(TypedDict):
    """Written only when a run has ended by itself and left the candidate's files alone."""

    files: list[str]
    fingerprint: str
    time: float
    failed: str
    """The tree and definition of the last run, if it failed without naming a test."""


class Workspace:
    def __init__(self, folder: Path, checkout: Path, run: str) -> None:
        self.path = folder / _TREE
        self.failed = self.killed = False
        self._folder, self._checkout, self._run = folder, checkout, run
        self._files = [name for name, _ in caches.walk(checkout) if name.split("/")[0] != ".git"]

    def open(self, watch: Watch) -> str:
        """Bring it to the candidate, and say for the log how that went."""
        record, why_afresh = self._take_record()
        if record:
            # Python's bytecode and some file systems tell times apart only by the second.
            time.sleep(min(max(int(record["time"]) + 1.02 - time.time(), 0), 1.02))
            for name in set(record["files"]).difference(self._files):
                _remove(self.path / name)
        else:
            _remove(self.path)
            self.path.mkdir()
        changed = 0
        for name in self._files:
            watch.check()
            if not self._is_current(name):
                changed += 1
                _remove(self.path / name)
                _copy(self._checkout / name, self.path / name)
        self._replace_repository()
        if record:
            return f"reusing the workspace; changed files and folders: {changed}"
        return f"making the workspace afresh, since {why_afresh}"

    def close(self) -> None:
        """Record that it can be used again, unless the run was killed or changed its sources."""
        filecmp.clear_cache()
        if not self.killed and all(map(self._is_current, self._files)):
            failed = self._run if self.failed else ""
            record = _Record(
                files=self._files, fingerprint=self._fingerprint(), time=time.time(), failed=failed
            )
            (self._folder / _RECORD).write_text(json.dumps(record))

    def _take_record(self) -> tuple[_Record | None, str]:
        if not self.path.exists():
            (self._folder / _RECORD).unlink(missing_ok=True)
            return None, "there is none yet"
        try:
            record: _Record = json.loads((self._folder / _RECORD).read_bytes())
        except (OSError, ValueError):
            return None, "its last run was cut off, or changed the candidate's own files"
        (self._folder / _RECORD).unlink()
        if record["fingerprint"] != self._fingerprint():
            return None, "something has changed it since its last run"
        if record["failed"] == self._run:
            return None, "this very run failed in it before"
        return record, ""

    def _fingerprint(self) -> str:
        digest = hashlib.sha256()
        for name, status in caches.walk(self.path):
            digest.update(
                ascii((name, status.st_mode, status.st_size, status.st_mtime_ns)).encode()
            )
        return digest.hexdigest()

    def _is_current(self, name: str) -> bool:
        fresh, kept = self._checkout / name, self.path / name
        try:
            wanted, found = fresh.lstat().st_mode, kept.lstat().st_mode
        except OSError:
            return False
        if stat.S_IFMT(wanted) != stat.S_IFMT(found) or (wanted ^ found) & stat.S_IXUSR:
            return False
        if stat.S_ISLNK(wanted):
            return fresh.readlink() == kept.readlink()
        return stat.S_ISDIR(wanted) or filecmp.cmp(fresh, kept, shallow=False)

    def _replace_repository(self) -> None:
        fresh, kept = self._checkout / ".git", self.path / ".git"
        aside = self._folder / "modules"
        _remove(aside)
        # Submodules that the command fetches itself need their repositories.
        if (kept / "modules").is_dir() and not (fresh / "modules").exists():
            (kept / "modules").rename(aside)
        _remove(kept)
        shutil.move(str(fresh), kept)
        if aside.exists():
            aside.rename(kept / "modules")


@contextmanager
def kept(job: Job, checkout: Path, tree: str, watch: Watch, log: Sink) -> Iterator[Workspace]:
    """A workspace that holds the checkout's files, locked while this lasts."""
    with caches.held(job, watch, caches.WORKSPACES, f"-{job['workspace']}") as folder:
        workspace = Workspace(folder, checkout, f"{tree} {job['definition']}")
        log(f"pickgate: {workspace.open(watch)}.\n".encode())
        git(workspace.path, watch, log, "update-index", "-q", "--refresh")
        yield workspace
        with suppress(OSError):
            workspace.close()


def _copy(source: Path, target: Path) -> None:
    """The copy has the present time, so it is newer than all that was built."""
    if source.is_dir() and not source.is_symlink():
        target.mkdir()
    else:
        shutil.copy(source, target, follow_symlinks=False)


def _remove(path: Path) -> None:
    if path.is_dir() and not path.is_symlink():
        remove_tree(path)
    else:
        path.unlink(missing_ok=True)
