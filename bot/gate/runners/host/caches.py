"""Folders that last from run to run: who uses one, and which go when they take too much room."""

from __future__ import annotations

import glob
import itertools
import os
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import IO

from .job import Job, cache_folder, cache_root, remove_tree
from .processes import Fault, Sink, Watch

TRUSTED, UNTRUSTED, WORKSPACES = "validations", "untrusted", "workspaces"


@contextmanager
def held(job: Job, watch: Watch, shelf: str, suffix: str = "") -> Iterator[Path]:
    """The validation's folder on a shelf, safe from pruning while this lasts.

    Runs share a cache. A workspace is for one run at a time, so others get further ones.
    """
    alone = shelf == WORKSPACES
    stem = cache_folder(job) / shelf / (job["name"].replace("/", "+") + suffix)
    stem.parent.mkdir(parents=True, exist_ok=True)
    with _turn(job, watch):
        for number in itertools.count():
            folder = stem.with_name(f"{stem.name}-{number}") if alone else stem
            lock = _try_lock(_beside(folder, f"{0 if alone else number}.lock"), needed=alone)
            if lock:
                break
    assert lock
    with lock:
        folder.mkdir(exist_ok=True)
        # A run that dies leaves no size, and the folder is then measured anew.
        _beside(folder, "size").unlink(missing_ok=True)
        yield folder


def prune(job: Job, watch: Watch, log: Sink) -> None:
    """Remove the folders that were used longest ago, until the rest fit the operator's limit."""
    with suppress(OSError, Fault), _turn(job, watch):
        folders = [
            path
            for shelf in (TRUSTED, UNTRUSTED, WORKSPACES)
            for path in cache_root(job).glob(f"*/*/{shelf}/*")
            if path.is_dir()
        ]
        idle = {folder for folder in folders if _is_idle(folder)}
        # One that is in use is counted when its run ends.
        sizes = {folder: _size(folder) for folder in idle}
        for folder in sorted(idle, key=lambda folder: _beside(folder, "size").stat().st_mtime_ns):
            if sum(sizes.values()) <= job["cache_bytes"]:
                break
            _beside(folder, "size").unlink()
            remove_tree(folder)
            log(f"pickgate: removed {sizes.pop(folder):,} bytes of old caches.\n".encode())


def walk(folder: Path) -> Iterator[tuple[str, os.stat_result]]:
    """Everything below a folder, parents first, with its relative path. No link is followed."""
    for parent, folders, files in os.walk(folder):
        folders.sort()
        prefix = os.path.relpath(parent, folder).replace(os.sep, "/")
        for name in folders + sorted(files):
            with suppress(FileNotFoundError):
                yield name if prefix == "." else f"{prefix}/{name}", os.lstat(f"{parent}/{name}")


def _size(folder: Path) -> int:
    record = _beside(folder, "size")
    with suppress(OSError, ValueError):
        return int(record.read_text())
    size = sum(status.st_size for _, status in walk(folder))
    record.write_text(str(size))
    return size


def _beside(folder: Path, what: str) -> Path:
    return folder.with_name(f"{folder.name}~{what}")


def _is_idle(folder: Path) -> bool:
    for path in folder.parent.glob(f"{glob.escape(folder.name)}~*.lock"):
        lock = _try_lock(path, needed=True)
        if not lock:
            return False
        lock.close()
    return True


@contextmanager
def _turn(job: Job, watch: Watch) -> Iterator[None]:
    """Keeps a folder from being taken while it is being removed."""
    while not (lock := _try_lock(cache_root(job) / "pruning.lock", needed=False)):
        watch.check()
        time.sleep(0.05)
    with lock:
        yield


def _try_lock(path: Path, *, needed: bool) -> IO[bytes] | None:
    """A lock that ends with its file or its holder, or None if someone else has it."""
    file = path.open("ab")
    try:
        if sys.platform == "win32":
            import msvcrt

            msvcrt.locking(file.fileno(), msvcrt.LK_NBLCK, 1)
        else:
            import fcntl

            fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except (BlockingIOError, PermissionError):
        file.close()
        return None
    except OSError as error:
        # Some clusters' file systems have no locks. A shared cache can do without.
        if needed:
            file.close()
            raise Fault(f"{path.parent} is on a file system without locks: {error}") from error
    return file
