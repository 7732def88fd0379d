"""Merges blocks of Python imports and of C includes as sets."""

import ast
import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from textwrap import dedent

from bot.picking.resolve.syntax import is_c, is_python, parse_python
from bot.picking.resolve.text import Edit, Hunk, Lines, encode, filled

_INCLUDE = re.compile(r'\s*#\s*include\s*("[^"]+"|<[^>]+>)')
_WIDTH = 88


@dataclass(frozen=True)
class _Statement:
    key: str
    """`from module`, or the whole of any other statement."""
    names: tuple[str, ...]
    lines: Lines
    gap: Lines
    """The blank lines above it."""


def _parse(path: str, lines: Lines) -> list[_Statement] | None:
    """None unless the lines are whole import statements and blank lines."""
    found: list[tuple[str, tuple[str, ...], int, int]] = []
    if is_c(path):
        matches = ((at, _INCLUDE.match(line)) for at, line in enumerate(lines))
        found = [(match[1], ("",), at, at + 1) for at, match in matches if match]
    elif is_python(path) and (module := parse_python(encode([dedent("".join(lines))]))):
        for node in module.body:
            place = (node.lineno - 1, node.end_lineno or node.lineno)
            if isinstance(node, ast.ImportFrom):
                key = f"from {'.' * node.level}{node.module or ''}"
                found.append((key, tuple(map(ast.unparse, node.names)), *place))
            elif isinstance(node, ast.Import):
                found.append((ast.unparse(node), ("",), *place))
    statements, done = [], 0
    for key, names, start, end in found:
        if start < done or filled(lines[done:start]):
            return None
        statements.append(_Statement(key, names, lines[start:end], lines[done:start]))
        done = end
    return None if filled(lines[done:]) else statements


def _entries(statements: Sequence[_Statement]) -> set[tuple[str, str]]:
    return {(statement.key, name) for statement in statements for name in statement.names}


def entries(path: str, lines: Lines) -> set[tuple[str, str]] | None:
    """Each thing that the lines import, if they do nothing else."""
    statements = _parse(path, lines)
    return None if statements is None else _entries(statements)


def _by_kind(name: str) -> tuple[int, str]:
    """isort's order: constants, classes, the rest."""
    word = name.split()[0] if name else ""
    return (0 if word.isupper() and len(word) > 1 else 1 if word[:1].isupper() else 2), name.lower()


def _by_module(key: str) -> tuple[bool, bool, int, str]:
    module = key.split()[-1] if key.startswith("from ") else key
    dots = len(module) - len(module.lstrip("."))
    return dots > 0, key.startswith("from "), -dots, module.lower()


def place(
    item: str, mine: Sequence[str], theirs: Sequence[str], *orders: Callable[[str], object]
) -> int:
    """Where an item of their list goes in mine: between its neighbours, and there in order."""
    at = theirs.index(item)
    start = next((mine.index(it) + 1 for it in reversed(theirs[:at]) if it in mine), 0)
    end = next((mine.index(it) for it in theirs[at + 1 :] if it in mine[start:]), len(mine))
    for order in orders:
        if all(list(items) == sorted(items, key=order) for items in (mine[start:end], theirs)):
            return start + sorted([*mine[start:end], item], key=order).index(item)
    return end


def _render(names: Sequence[str], *models: _Statement) -> Lines | None:
    """Write `from module import names` in the manner of the statements that it is made of."""
    for model in models:
        if tuple(names) == model.names:
            return model.lines
    if any("#" in line for model in models for line in model.lines):
        return None
    first = models[0].lines[0]
    margin = first[: len(first) - len(first.lstrip())]
    end = "\r\n" if first.endswith("\r\n") else "\n"
    head = f"{margin}{models[0].key} import "
    line = head + ", ".join(names)
    wrapped = [model for model in models if len(model.lines) > 1]
    width = max(_WIDTH, *(len(line.rstrip()) for model in models for line in model.lines))
    always = len(wrapped) == len(models) and len(head + ", ".join(models[0].names)) < 79
    if len(line) <= width and not always or not wrapped and width > _WIDTH:
        return (line + end,)
    return (f"{head}({end}", *(f"{margin}    {name},{end}" for name in names), f"{margin}){end}")


def merge_imports(hunk: Hunk) -> list[Edit] | None:
    path = hunk.file.path
    base, target, source = (_parse(path, side) for side in (hunk.base, hunk.target, hunk.source))
    if base is None or target is None or source is None:
        return None
    if len(
        {s.lines[0][: -len(s.lines[0].lstrip())] for s in (*base, *target, *source)}
    ) > 1 and is_python(path):
        return None
    if any(len({s.key for s in side}) < len(side) for side in (base, target, source)):
        return None
    removed = _entries(base) - _entries(source)
    added = _entries(source) - _entries(base) - _entries(target)
    theirs = {statement.key: statement for statement in source}
    before = {statement.key: statement for statement in base}

    result: dict[str, _Statement] = {}
    keys = [statement.key for statement in target]
    mine = dict(zip(keys, target, strict=True))
    for key in theirs:
        if key not in mine and any(entry[0] == key for entry in added):
            keys.insert(place(key, keys, list(theirs), _by_module), key)
    lines: list[str] = []
    for key in keys:
        models = [side[key] for side in (mine, theirs) if key in side]
        names = [
            name for name in (mine[key].names if key in mine else ()) if (key, name) not in removed
        ]
        for name in theirs[key].names if key in theirs else ():
            if (key, name) in added:
                names.insert(place(name, names, theirs[key].names, _by_kind, str.lower, str), name)
        if not names:
            continue
        if key in mine and key in before and key in theirs and mine[key].lines == before[key].lines:
            models.reverse()
        written = _render(names, *models)
        if written is None:
            return None
        lines += models[0].gap + written
    tail = hunk.target if target or not source else hunk.source
    while tail and not tail[-1].strip():
        lines.append(tail[-1])
        tail = tail[:-1]
    return [hunk.becomes(lines)]
