"""Folders that are named by their content, made once, and shared by concurrent runs."""

import hashlib
import json
import os
import shutil
import sys
import time
from collections.abc import Callable, Container, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

_KEPT = 8
_IN_USE_SECONDS = 2 * 24 * 3600


def default_folder() -> Path:
    return Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "pickgate" / "gpu"


def key_of(*facts: object) -> str:
    # Short, for the sake of Windows' limit on a path.
    return hashlib.sha256(json.dumps(facts, sort_keys=True).encode()).hexdigest()[:24]


@contextmanager
def _locked(path: Path) -> Iterator[None]:
    """The system releases this lock when its holder dies."""
    with path.open("ab") as file:
        if sys.platform == "win32":
            import errno
            import msvcrt

            while True:
                try:
                    msvcrt.locking(file.fileno(), msvcrt.LK_LOCK, 1)
                    break
                except OSError as error:
                    # It gives up after ten seconds.
                    if error.errno in (errno.EBADF, errno.EINVAL):
                        raise
        else:
            import fcntl

            fcntl.flock(file, fcntl.LOCK_EX)
        yield


class Cache:
    def __init__(self, root: Path) -> None:
        self.root = root.resolve()
        self.bytecode = self.root / "bytecode"

    def folder(self, kind: str, key: str, make: Callable[[Path], None]) -> tuple[Path, bool]:
        """The folder, and whether it was there. A second run waits for the one that makes it."""
        folder = self.root / kind / key
        folder.parent.mkdir(parents=True, exist_ok=True)
        done = folder.with_suffix(".done")
        with _locked(folder.with_suffix(".lock")):
            reused = done.exists() and folder.is_dir()
            if not reused:
                self._remove(folder)
                folder.mkdir()
                try:
                    make(folder)
                except BaseException:
                    self._remove(folder)
                    raise
            done.touch()
        self._prune(folder.parent)
        return folder, reused

    def forget_bytecode(self, checkout: Path, tracked: Container[str]) -> None:
        """Python tells two versions of a file apart only by their size and their whole second."""
        place = self.bytecode / checkout.relative_to(checkout.anchor)
        for compiled in place.rglob("*.pyc"):
            stem = compiled.name.rpartition(f".{sys.implementation.cache_tag}")[0]
            source = compiled.with_name(f"{stem}.py")
            if source.relative_to(place).as_posix() in tracked:
                compiled.unlink(missing_ok=True)

    def _remove(self, folder: Path) -> None:
        folder.with_suffix(".done").unlink(missing_ok=True)
        shutil.rmtree(folder, ignore_errors=True)
        shutil.rmtree(self.bytecode / folder.relative_to(folder.anchor), ignore_errors=True)

    def _prune(self, shelf: Path) -> None:
        # Another run may be pruning too.
        with suppress(FileNotFoundError):
            for done in sorted(shelf.glob("*.done"), key=lambda done: done.stat().st_mtime)[
                :-_KEPT
            ]:
                if time.time() - done.stat().st_mtime > _IN_USE_SECONDS:
                    self._remove(done.with_suffix(""))
                    done.with_suffix(".log").unlink(missing_ok=True)
