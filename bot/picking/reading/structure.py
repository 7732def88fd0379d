"""Finds what is wrong with the form of a file of data, or of Python, without running any of it."""

import json
import tomllib
import warnings
from collections.abc import Callable, Iterator
from itertools import pairwise
from pathlib import PurePosixPath
from xml.parsers import expat

import yaml

_UNLOADABLE = "it no longer loads"


def faults(path: str, data: bytes) -> set[str]:
    """Describe a file's faults, in words that are the same for the same fault in another version.

    Some are no faults by themselves, such as one XML element in another. They count only where
    neither the target's version nor the source's has them.
    """
    read = _READERS.get(PurePosixPath(path).suffix.lower())
    try:
        return set(read(data)) if read and data else set()
    except (ValueError, LookupError, SyntaxError, RecursionError, yaml.YAMLError, expat.ExpatError):
        return {_UNLOADABLE}


def new_faults(path: str, result: bytes, *sides: bytes) -> set[str]:
    """The faults of `result` that none of the sides has. A side that does not load excuses all."""
    found = faults(path, result)
    for side in sides:
        if found:
            known = faults(path, side)
            found = set() if _UNLOADABLE in known else found - known
    return found


def _python(data: bytes) -> Iterator[str]:
    # Only the compiler objects to an argument that is given twice, or to a misplaced `await`.
    with warnings.catch_warnings(action="ignore"):
        compile(data, "file", "exec", dont_inherit=True)
    return iter(())


def _toml(data: bytes) -> Iterator[str]:
    tomllib.loads(data.decode())
    return iter(())


def _json(data: bytes) -> Iterator[str]:
    doubled: list[str] = []

    def note(pairs: list[tuple[str, object]]) -> None:
        keys = sorted(key for key, _ in pairs)
        doubled.extend(key for key, other in pairwise(keys) if key == other)

    json.loads(data, object_pairs_hook=note)
    return (f"it has the key {key} twice" for key in doubled)


def _yaml(data: bytes) -> Iterator[str]:
    """Read events and build nothing, so that unknown tags and nested aliases do no harm."""
    anchors: set[str | None] = set()
    # The keys and values, in turn, of each open mapping; None for a sequence.
    levels: list[list[str | None] | None] = [None]
    for event in yaml.parse(data, Loader=getattr(yaml, "CSafeLoader", yaml.SafeLoader)):
        if isinstance(event, yaml.AliasEvent) and event.anchor not in anchors:
            yield f"it lacks the anchor {event.anchor}"
        elif isinstance(event, yaml.NodeEvent):
            anchors.add(event.anchor)
        if isinstance(event, yaml.NodeEvent) and (items := levels[-1]) is not None:
            items.append(event.value if isinstance(event, yaml.ScalarEvent) else None)
        if isinstance(event, yaml.CollectionStartEvent):
            levels.append([] if isinstance(event, yaml.MappingStartEvent) else None)
        elif isinstance(event, yaml.CollectionEndEvent):
            keys = sorted(filter(None, (levels.pop() or [])[::2]))
            pairs = pairwise(keys)
            yield from (f"it has the key {key} twice" for key, other in pairs if key == other)


def _xml(data: bytes) -> Iterator[str]:
    parser = expat.ParserCreate()
    # Entities of a DTD that is not read, as DocBook's, are then passed over.
    parser.UseForeignDTD(True)
    open_elements, nestings = ["the document"], set()

    def start(name: str, _: object) -> None:
        nestings.add(f"it has <{name}> directly in {open_elements[-1]}")
        open_elements.append(f"<{name}>")

    parser.StartElementHandler = start
    parser.EndElementHandler = lambda _: open_elements.pop()
    parser.Parse(data, True)
    return iter(nestings)


_READERS: dict[str, Callable[[bytes], Iterator[str]]] = {
    ".py": _python,
    ".pyi": _python,
    ".toml": _toml,
    ".json": _json,
    ".yml": _yaml,
    ".yaml": _yaml,
    ".xml": _xml,
    ".svg": _xml,
    ".xsl": _xml,
}
