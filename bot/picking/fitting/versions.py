"""Checks new Python against the oldest version of Python that the target supports."""

import re
import warnings
from collections.abc import Iterator
from pathlib import PurePosixPath

from bot.model import Misfit, TreeId
from bot.picking.fitting.trees import Changed, Trees
from bot.picking.reading.python_code import PythonCode
from bot.picking.reading.syntax import parse_python

_Version = tuple[int, int]

_PROJECT_FILES = ("pyproject.toml", "setup.cfg", "setup.py")
_OLDEST = re.compile(
    rb"""^[ \t]*["']?(?:requires[-_]python|python[-_]requires|python)["']?\s*[=:]\s*"""
    rb"""f?["']?[^\n]*?(?:>=|~=|\^)\s*(\d)\.(\d+)""",
    re.MULTILINE,
)
_CLASSIFIER = re.compile(rb"Programming Language :: Python :: (\d)\.(\d+)")
# vermin's time grows much faster than a file's size.
_MOST_BYTES = 100_000
_LAZY_ANNOTATIONS = b"from __future__ import annotations"
_NEEDS = re.compile(r"^[^:]*:(\d+):\d*:([^:]*):3\.(\d+):(.*)$", re.MULTILINE)


def misfits(trees: Trees) -> Iterator[Misfit]:
    for file in trees.changed():
        if not (file.path.endswith(".py") and file.new_rows):
            continue
        oldest, theirs = (_oldest(trees, tree, file.path) for tree in (trees.result, trees.source))
        # The source's own tests vouch for its code on the versions that its branch supports.
        if oldest is None or (theirs and theirs <= oldest):
            continue
        code = trees.code(file.path, file.result)
        if isinstance(code, PythonCode):
            yield from _too_new(file, code, oldest, theirs)


def _oldest(trees: Trees, tree: TreeId, path: str) -> _Version | None:
    """The oldest Python by the nearest project file that names one."""
    for folder in PurePosixPath(path).parents:
        texts = [trees.read(tree, str(folder / name)) for name in _PROJECT_FILES]
        for pattern in (_OLDEST, _CLASSIFIER):
            if named := [one for text in texts for one in pattern.findall(text)]:
                return min((int(major), int(minor)) for major, minor in named)
    return None


def _too_new(
    file: Changed, code: PythonCode, oldest: _Version, theirs: _Version | None
) -> Iterator[Misfit]:
    def is_between(version: _Version) -> bool:
        # What is too new even for the source's branch is behind some guard.
        return oldest < version and (theirs is None or version <= theirs)

    rows = file.new_rows - code.guarded_rows()
    new = {
        what: version for row, version, what in _needs(code.excerpt(rows), oldest) if row in rows
    }
    if _LAZY_ANNOTATIONS not in file.result and rows & code.union_rows():
        new["| in an annotation"] = (3, 10)
    if not any(map(is_between, new.values())):
        return
    # A file that is for newer versions alone may stay so.
    reached = max((version for _, version, _ in _needs(file.target, oldest)), default=oldest)
    for what, version in sorted(new.items()):
        if is_between(version) and (version > reached or code.guarded_rows()):
            needs, supports = ("{}.{}".format(*one) for one in (version, oldest))
            detail = f"It uses {what}, which needs Python {needs}. The target supports {supports}."
            yield file.misfit("python", detail)


def _needs(data: bytes, oldest: _Version) -> Iterator[tuple[int, _Version, str]]:
    """The row, the first version of Python 3, and the name of each feature that vermin knows."""
    # vermin prints a syntax error, which would spoil the output of `--json`.
    if len(data.replace(b"\n", b"")) > _MOST_BYTES or parse_python(data) is None:
        return
    import vermin
    from vermin.formats import ParsableFormat

    config = vermin.Config()
    config.set_verbose(4)
    config.set_format(ParsableFormat())
    config.set_eval_annotations(_LAZY_ANNOTATIONS not in data)
    try:
        with warnings.catch_warnings(action="ignore"):
            visitor = vermin.visit(data.decode(errors="replace"), config)
    except (RecursionError, RuntimeError):
        return
    said = visitor.output_text() if hasattr(visitor, "output_text") else ""
    for row, in_python_2, minor, what in _NEEDS.findall(said):
        if in_python_2 == "!2" or oldest >= (3, 0):
            yield int(row), (3, int(minor)), what.removesuffix(" member")
