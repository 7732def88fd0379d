"""Finds what is wrong with a merged file, and with neither of the versions behind it."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import lru_cache

from bot.picking.reading.c_code import CCode
from bot.picking.reading.code import Code
from bot.picking.reading.python_code import PythonCode
from bot.picking.reading.structure import new_faults
from bot.picking.reading.syntax import is_c, is_python, parse_python

Reader = Callable[[str, bytes], Code | None]


@dataclass(frozen=True)
class Flaw:
    kind: str
    detail: str
    """A whole sentence."""
    name: str = ""
    """The name that it is about, if any."""


def read_code(path: str, data: bytes) -> Code | None:
    """Parse a file. None unless it is Python that parses, or of the C family."""
    if is_c(path):
        return CCode(path, data)
    module = parse_python(data) if is_python(path) else None
    return PythonCode(module, data) if module else None


def caching_reader() -> Reader:
    """A reader that remembers the last few files. A parsed file is some fifty times its size."""
    return lru_cache(maxsize=8)(read_code)


def flaws(path: str, result: bytes, source: bytes, target: bytes, read: Reader) -> Iterator[Flaw]:
    """Check that `result` loads, defines nothing twice, and defines the names that it uses."""
    if result in (source, target, b""):
        return
    for fault in sorted(new_faults(path, result, source, target)):
        yield Flaw("syntax", f"With this change, {fault}.")
    code = read(path, result)
    if code is None or not (isinstance(code, CCode) or code.doubled() or code.undefined(code)):
        return
    theirs, ours = read(path, source), read(path, target)
    if theirs is None or ours is None:
        return
    # Macros leave errors in sound code, and each side may bring its own.
    if code.errors > theirs.errors + ours.errors:
        yield Flaw("syntax", "With this change, it has a syntax error.")
    if doubled := code.doubled():
        for name in sorted(doubled - (theirs.doubled() | ours.doubled())):
            yield Flaw("doubled", f"{name} is now defined twice.", name)
    by_theirs = code.undefined(theirs) - ours.undefined(theirs)
    by_ours = code.undefined(ours) - theirs.undefined(ours)
    is_c_code = isinstance(code, CCode)
    for name in sorted(by_theirs | by_ours if is_c_code else by_theirs & by_ours):
        yield Flaw("undefined", f"It uses {name}, which nothing defines here.", name.split()[0])
