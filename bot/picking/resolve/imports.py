"""Merges blocks of Python imports and of C includes as sets."""

import ast
import re
from collections import Counter
from collections.abc import Callable, Container, Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import takewhile
from textwrap import dedent

from bot.picking.reading.syntax import is_c, is_python, parse_python
from bot.picking.resolve.outline import indent
from bot.picking.resolve.pieces import Piece
from bot.picking.resolve.scope import same_scope
from bot.picking.resolve.text import Edit, Hunk, Lines, Versions, encode, filled

_INCLUDE = re.compile(r'\s*#\s*include\s*("[^"]+"|<[^>]+>)')
_FROM = re.compile(r"^from \S+", re.MULTILINE)
_OPENS = re.compile(r"\s*from \S+ import \([^)]*$")
_EXPORT = re.compile(r"\b(\w+) as \1\b")
_ONE_NAME = re.compile(r"^(from \S+ import |\s+)(\w+)(?: as \2)?(,?\s*)$")
_HABIT = 3
_WIDTH = 88

Order = Callable[[str], tuple[object, ...]]


@dataclass(frozen=True)
class _Statement:
    key: str
    """`from module`, or the whole of any other statement."""
    names: tuple[str, ...]
    lines: Lines
    gap: Lines
    """The blank lines above it."""


def _parse(path: str, lines: Lines) -> list[_Statement] | None:
    """Parse lines that are whole import statements and blank lines; None for any others."""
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


def wrapped(path: str, lines: Lines) -> tuple[tuple[int, int], ...]:
    """Where each import in parentheses starts and ends. One is merged whole or not at all."""
    found, start = [], None
    for at, line in enumerate(lines if is_python(path) else ()):
        if start is None and _OPENS.match(line):
            start = at
        elif start is not None and ")" in line.partition("#")[0]:
            found.append((start, at + 1))
            start = None
    return tuple(found)


def entries(path: str, lines: Lines) -> set[tuple[str, str]] | None:
    """Each thing that the lines import, and each comment on it, if they do nothing else."""
    statements = _parse(path, lines)
    if statements is None:
        return None
    names = {(one.key, _EXPORT.sub(r"\1", name)) for one in statements for name in one.names}
    comment = re.compile(r"(?://|/\*).*" if is_c(path) else "#.*")
    return names | {("", text.strip()) for line in lines for text in comment.findall(line)}


def bound_name(key: str, name: str) -> str:
    """What the code calls one of the `entries`."""
    return (name or key).rpartition(" ")[2].partition(".")[0]


def _by_key(file: Versions, lines: Lines) -> dict[str, _Statement] | None:
    statements = _parse(file.path, lines)
    if statements is None:
        return None
    sides = (file.base, file.target, file.source)
    counts = [Counter(_FROM.findall("".join(side))) for side in sides]
    found = {}
    for statement in statements:
        if len(statement.names) == 1 and any(count[statement.key] > 1 for count in counts):
            # The file gives each name a statement of its own.
            key = f"{statement.key} import {statement.names[0]}"
            statement = replace(statement, key=key, names=("",))
        found[statement.key] = statement
    return found if len(found) == len(statements) else None


def _by_kind(name: str) -> tuple[object, ...]:
    """isort's order: constants, classes, the rest."""
    word = name.partition(" ")[0]
    return (0 if word.isupper() and len(word) > 1 else 1 if word[:1].isupper() else 2), name.lower()


def _by_module(key: str) -> tuple[object, ...]:
    module = key.removeprefix("from ")
    dots = len(module) - len(module.lstrip("."))
    return dots > 0, key.startswith("from "), -dots, module.lower()


def _insert(item: str, mine: list[str], theirs: Sequence[str], *orders: Order) -> None:
    """Put an item of their list into mine: between its neighbours, and there in order."""
    at = theirs.index(item)
    start = next((mine.index(it) + 1 for it in reversed(theirs[:at]) if it in mine), 0)
    end = next((mine.index(it, start) for it in theirs[at + 1 :] if it in mine[start:]), len(mine))
    between = mine[start:end]
    for order in orders:
        if between == sorted(between, key=order):
            mine[start:end] = sorted([*between, item], key=order)
            return
    mine.insert(end, item)


def _render(names: Sequence[str], models: Sequence[_Statement]) -> Lines:
    """Write `from module import names` in the manner of the statements that it is made of."""
    for model in models:
        if tuple(names) == model.names:
            return model.lines
    first = models[0].lines[0]
    margin = first[: len(first) - len(first.lstrip())]
    end = "\r\n" if first.endswith("\r\n") else "\n"
    head = f"{margin}{models[0].key} import "
    line = head + ", ".join(names)
    single = [model.lines[0] for model in models if len(model.lines) == 1]
    unlimited = any(len(other.rstrip()) > _WIDTH for other in single)
    habit = not single and len(head + ", ".join(models[0].names)) <= _WIDTH
    if unlimited or (len(line) <= _WIDTH and not habit):
        return (line + end,)
    return (f"{head}({end}", *(f"{margin}    {name},{end}" for name in names), f"{margin}){end}")


def _merge_statement(
    base: _Statement | None,
    target: _Statement | None,
    source: _Statement | None,
    needed: Container[str],
) -> Lines:
    old, mine, theirs = (side.names if side else () for side in (base, target, source))
    old = tuple(name for name in old if base and bound_name(base.key, name) not in needed)
    names = [name for name in mine if name in theirs or name not in old]
    orders: list[Order] = [_by_kind, lambda name: (name.lower(),), lambda name: (name,)]
    orders = [order for order in orders if list(theirs) == sorted(theirs, key=order)]
    for name in theirs:
        if name not in old and name not in names:
            _insert(name, names, theirs, *orders)
    models = [side for side in (target, source) if side]
    if not names:
        return ()
    untouched = base and target and base.lines == target.lines
    return models[0].gap + _render(names, models[::-1] if untouched else models)


def _exported_alike(
    lines: list[str], base: Iterable[_Statement], target: Iterable[_Statement]
) -> list[str]:
    """Where only one branch re-exports with `name as name`, follow the target."""
    old, mine = (
        [bool(_EXPORT.search(line)) for one in side for line in one.lines if _ONE_NAME.match(line)]
        for side in (base, target)
    )
    if min(len(old), len(mine)) < _HABIT or len({*old}) + len({*mine}) > 2 or old[0] == mine[0]:
        return lines
    plain = [_EXPORT.sub(r"\1", line) for line in lines]
    return [_ONE_NAME.sub(r"\1\2 as \2\3", line) for line in plain] if mine[0] else plain


def merge_imports(hunk: Hunk) -> Edit | None:
    """The target's imports, without those that the fix removes, and with those that it adds."""
    file = hunk.file
    base, target, source = (_by_key(file, side) for side in (hunk.base, hunk.target, hunk.source))
    if base is None or target is None or source is None:
        return None
    levels = {indent(one.lines[0]) for side in (base, target, source) for one in side.values()}
    whole = Piece(file, hunk.in_source, file.kept)
    if len(levels) != 1 or not same_scope(whole, hunk.in_target.new_start):
        return None
    keys = list(target)
    for key in source:
        if key not in keys:
            _insert(key, keys, list(source), _by_module)
    lines = [
        line
        for key in keys
        for line in _merge_statement(base.get(key), target.get(key), source.get(key), file.needed)
    ]
    lines = _exported_alike(lines, base.values(), target.values())
    last = hunk.target if target else hunk.source
    return hunk.becomes([*lines, *takewhile(str.isspace, reversed(last))])
