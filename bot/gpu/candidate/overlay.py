"""A view of a build with some files replaced or deleted. The build itself is never written to."""

import os
import shutil
import sys
from collections.abc import Mapping
from pathlib import Path

# Path -> its new content, or None if it is deleted.
Changes = Mapping[str, bytes | None]

# Torch's libraries find these by a relative path. Without them they load the system's copies.
_LIBRARY_FOLDERS = ("nvidia", "cusparselt", "_rocm_sdk*", "torch.libs")


def lay(site: Path, changes: Changes, view: Path) -> None:
    """Fill `view` with torch, and with any other package of `site` that `changes` touch."""
    for package in {"torch", *(path.partition("/")[0] for path in changes)}:
        _mirror(site / package, _under(package, changes), view / package)
    for neighbour in {path for pattern in _LIBRARY_FOLDERS for path in site.glob(pattern)}:
        _link(neighbour, view / neighbour.name)


def share_bytecode(view: Path, bytecode: Path) -> None:
    """Let what `view` only links to use the bytecode of the originals.

    Python keeps it under a file's path, so each new view would compile all of torch again.
    """

    def cached(path: Path) -> Path:
        place = bytecode / path.relative_to(path.anchor)
        return place if path.is_dir() else place.with_suffix(f".{sys.implementation.cache_tag}.pyc")

    for child in view.iterdir():
        if not child.is_symlink():
            if child.is_dir():
                share_bytecode(child, bytecode)
        elif child.is_dir() or child.suffix == ".py":
            original = cached(child.readlink())
            (original if child.is_dir() else original.parent).mkdir(parents=True, exist_ok=True)
            cached(view).mkdir(parents=True, exist_ok=True)
            cached(child).symlink_to(original, child.is_dir())


def _under(folder: str, changes: Changes) -> Changes:
    prefix = f"{folder}/"
    return {path[len(prefix) :]: new for path, new in changes.items() if path.startswith(prefix)}


def _mirror(source: Path, changes: Changes, target: Path) -> None:
    # Only real, new folders are written to, so no write can go through a link.
    target.mkdir()
    touched = {path.partition("/")[0] for path in changes}
    for child in source.iterdir() if source.is_dir() else ():
        if child.name not in touched and child.name != "__pycache__":
            _link(child, target / child.name)
    for name in touched:
        if (content := changes.get(name)) is not None:
            with (target / name).open("xb") as file:
                file.write(content)
        elif inner := _under(name, changes):
            _mirror(source / name, inner, target / name)
    # An empty folder could still be imported, as a namespace package.
    if not any(target.iterdir()):
        target.rmdir()


def _link(source: Path, target: Path) -> None:
    try:
        os.symlink(source, target, source.is_dir())  # noqa: PTH211
    except (OSError, NotImplementedError):
        # Windows allows symbolic links only to administrators and in developer mode.
        if source.is_dir():
            _mirror(source, {}, target)
            return
        try:
            target.hardlink_to(source)
        except OSError:
            shutil.copy2(source, target)
