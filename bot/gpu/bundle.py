"""The suite as one file, and the digest that names its code."""

import hashlib
import io
import zipfile
from collections.abc import Iterator
from functools import cache
from importlib import resources
from typing import Any

PACKAGE = "pickgate_gpu"
_ENTRY = f"import sys\n\nfrom {PACKAGE}.command import main\n\nsys.exit(main())\n"


def _sources(folder: Any, prefix: str = "") -> Iterator[tuple[str, bytes]]:
    for entry in sorted(folder.iterdir(), key=lambda entry: entry.name):
        if entry.is_dir():
            yield from _sources(entry, f"{prefix}{entry.name}/")
        elif entry.name.endswith(".py"):
            # A checkout on Windows must give the same digest.
            yield prefix + entry.name, entry.read_bytes().replace(b"\r\n", b"\n")


@cache
def _files() -> dict[str, bytes]:
    sources = _sources(resources.files(__name__.rpartition(".")[0]), f"{PACKAGE}/")
    return {"__main__.py": _ENTRY.encode(), **dict(sources)}


@cache
def digest() -> str:
    """The same in the installed package and inside the bundle."""
    total = hashlib.sha256()
    for name, content in _files().items():
        total.update(f"{name}\0{len(content)}\0".encode() + content)
    return total.hexdigest()


def build() -> bytes:
    """A zip application. The same sources give the same bytes, so nothing is compressed."""
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name, content in _files().items():
            entry = zipfile.ZipInfo(name)
            entry.create_system = 3
            entry.external_attr = 0o644 << 16
            archive.writestr(entry, content)
    return buffer.getvalue()
