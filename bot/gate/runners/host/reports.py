"""Gathers the JUnit files that a command has just written, and none from before."""

from __future__ import annotations

import glob
import os
import tarfile
from contextlib import suppress
from pathlib import Path

from .job import Job


class JunitFiles:
    """Packs each try's files into one archive, in a folder named by the try's number."""

    def __init__(self, job: Job, checkout: Path, place: Path, archive: tarfile.TarFile) -> None:
        """`checkout` is untouched so far, and `place` is where the command will run."""
        self._job, self._place, self._archive = job, place, archive
        self._committed = {name for glob in job["junit"] for name in _matches(checkout, glob)}
        self._files = self._bytes = 0

    def forget_earlier(self) -> None:
        """Delete or note the files that are there already, just before a try."""
        for name in self._all() - self._committed:
            with suppress(OSError):
                (self._place / name).unlink()
        self._before = {name: _changed_at(self._place / name) for name in self._all()}
        # The file system's clock may differ from this host's.
        mark = self._place / ".git" / "pickgate-try"
        mark.parent.mkdir(exist_ok=True)
        mark.write_bytes(b"started")
        self._started = _changed_at(mark)

    def gather(self, number: int) -> str:
        """Pack a try's files. Return what is wrong with them, if anything is."""
        job = self._job
        written: dict[str, int] = {}
        for pattern in job["junit"]:
            times = {
                name: _changed_at(self._place / name) for name in _matches(self._place, pattern)
            }
            new = {n: t for n, t in times.items() if self._started <= t != self._before.get(n)}
            if not new:
                old = "; what is there is from before the run" if times else ""
                return f"it wrote no report that matches {pattern[:200]}{old}"
            written.update(new)
        self._files += len(written)
        self._bytes += sum((self._place / name).stat().st_size for name in written)
        if self._files > job["junit_files"]:
            return f"its reports are more than the limit of {job['junit_files']:,} files"
        if self._bytes > job["junit_bytes"]:
            return f"its reports are over the limit of {job['junit_bytes']:,} bytes"
        for name in sorted(written, key=lambda name: (written[name], name)):
            with (self._place / name).open("rb") as file:
                member = tarfile.TarInfo(f"{number}/{name}")
                member.size = os.fstat(file.fileno()).st_size
                self._archive.addfile(member, file)
        return ""

    def _all(self) -> set[str]:
        return {name for pattern in self._job["junit"] for name in _matches(self._place, pattern)}


def _matches(folder: Path, pattern: str) -> list[str]:
    """The plain files that match, or lie in a folder that does."""
    # Unlike pathlib's, this glob follows links on every Python, and bazel-testlogs is one.
    start = f"{glob.escape(str(folder))}/{pattern}"
    found = (
        Path(path)
        for each in (start, f"{start}/**/*.xml")
        for path in glob.iglob(each, recursive=True)  # noqa: PTH207
    )
    return [path.relative_to(folder).as_posix() for path in found if path.is_file()]


def _changed_at(path: Path) -> int:
    """A program can set back the time of a file's content, but not that of its entry."""
    status = path.stat()
    return status.st_mtime_ns if os.name == "nt" else status.st_ctime_ns
