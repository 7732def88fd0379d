"""A small file system that can really be filled."""

import errno
import os
import shutil
import subprocess
from contextlib import contextmanager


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
