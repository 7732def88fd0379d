"""File systems for tests: a quick one, and a small one that can really be filled."""

import errno
import os
import shutil
import subprocess
import tempfile
from contextlib import contextmanager

_MEMORY = "/dev/shm"
_ROOM_NEEDED = 4 << 30


def prefer_memory():
    """Keep temporary files in memory, unless TMPDIR is set or there is too little room."""
    if "TMPDIR" in os.environ or not os.access(_MEMORY, os.W_OK):
        return
    found = os.statvfs(_MEMORY)
    if found.f_bavail * found.f_frsize > _ROOM_NEEDED and not found.f_flag & os.ST_NOEXEC:
        os.environ["TMPDIR"] = tempfile.tempdir = _MEMORY


class CannotMount(Exception):
    pass


@contextmanager
def small_disk(folder, mebibytes):
    folder.mkdir()
    mount = ["mount", "-t", "tmpfs", "-o", f"size={mebibytes}m,mode=755", "tmpfs", folder]
    if not shutil.which("mount") or subprocess.run(mount, capture_output=True).returncode:
        raise CannotMount("mounting a tmpfs takes root on Linux")
    try:
        yield folder
    finally:
        subprocess.run(["umount", "--lazy", folder], check=True)


@contextmanager
def filled(folder):
    """Gives a function that takes up whatever has come free since."""
    path = folder / "ballast"
    with path.open("wb") as ballast:

        def top_up():
            while free := shutil.disk_usage(folder).free:
                try:
                    os.posix_fallocate(ballast.fileno(), path.stat().st_size, -(-free // 2))
                except OSError as error:
                    if error.errno != errno.ENOSPC:
                        raise

        try:
            top_up()
            yield top_up
        finally:
            path.unlink()
