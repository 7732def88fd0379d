"""What parsers make of a file: its syntax errors, and the names that it leaves undefined."""

import ast
import json
import tomllib
import warnings
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from pathlib import PurePosixPath
from types import ModuleType

import tree_sitter_c
import tree_sitter_cpp
import tree_sitter_cuda
import tree_sitter_python
from pyflakes.checker import Checker
from tree_sitter import Language, Node, Parser

from bot.picking.resolve.text import Lines, encode

_GRAMMARS = {
    suffix: grammar
    for grammar, suffixes in (
        (tree_sitter_python, ".py .pyi"),
        (tree_sitter_c, ".c"),
        (tree_sitter_cpp, ".h .cc .cpp .cxx .hh .hpp .hxx .inl"),
        (tree_sitter_cuda, ".cu .cuh .hip"),
    )
    for suffix in suffixes.split()
}
_DATA = {".json": json.loads, ".toml": tomllib.loads}


@dataclass(frozen=True)
class Oddity:
    """Something about a name that is worth a look only when neither side's file has it."""

    kind: str
    name: str
    function: str = ""


@dataclass(frozen=True)
class Reading:
    errors: int = 0
    oddities: frozenset[Oddity] = frozenset()
    names: frozenset[str] = frozenset()
    """What the code refers to and does not define itself. Comments and strings don't count."""


def _suffix(path: str) -> str:
    return PurePosixPath(path).suffix.lower()


def is_python(path: str) -> bool:
    return _GRAMMARS.get(_suffix(path)) is tree_sitter_python


def is_c(path: str) -> bool:
    """C, C++, CUDA or HIP."""
    return _suffix(path) in _GRAMMARS and not is_python(path)


def relatives(path: str) -> list[str]:
    """The suffixes of the files that may define a name which this one uses."""
    if is_python(path):
        return [".py", ".pyi", ".pyx"]
    return [suffix for suffix in _GRAMMARS if is_c(f"file{suffix}")]


def parse_python(source: bytes) -> ast.Module | None:
    try:
        with warnings.catch_warnings(action="ignore"):
            return ast.parse(source)
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return None


def read(path: str, lines: Lines) -> Reading:
    data = encode(lines)
    if load := _DATA.get(_suffix(path)):
        try:
            load(data.decode())
        except (ValueError, RecursionError):
            return Reading(errors=1)
    grammar = _GRAMMARS.get(_suffix(path))
    if grammar is None:
        return Reading()
    nodes = list(_walk(Parser(_language(grammar)).parse(data).root_node))
    errors = sum(node.is_error or node.is_missing for node in nodes)
    defined = {_name(name) for node in nodes for name in _defines(node)}
    names = frozenset(filter(None, map(_name, nodes))) - defined
    if grammar is not tree_sitter_python:
        return Reading(errors, frozenset(_c_oddities(nodes)), names)
    # tree-sitter forgives bad indentation, and Python's own parser knows only its own version.
    module = parse_python(data)
    if module is None:
        return Reading(errors + 1, names=names)
    return Reading(0, frozenset(_python_oddities(module, path)), names)


@cache
def _language(grammar: ModuleType) -> Language:
    return Language(grammar.language())


def _walk(root: Node) -> Iterator[Node]:
    waiting = [root]
    while waiting:
        yield (node := waiting.pop())
        waiting += node.children


def _text(node: Node) -> str:
    return (node.text or b"").decode(errors="replace")


def _name(node: Node) -> str:
    if node.type == "preproc_include" and (header := node.child_by_field_name("path")):
        # A system's header is in no tree.
        return _text(header).strip('"') if header.type == "string_literal" else ""
    return _text(node) if node.type.endswith("identifier") and not node.child_count else ""


def _defines(node: Node) -> list[Node]:
    """The names that this node introduces, in any of the grammars."""
    if node.type in ("parameters", "typed_parameter", "pattern_list", "as_pattern_target"):
        return node.named_children
    if node.type in ("assignment", "for_statement", "for_in_clause"):
        left = node.children_by_field_name("left")
        return [name.child_by_field_name("attribute") or name for name in left]
    if node.type.endswith(("_definition", "_def", "default_parameter", "enumerator")):
        return node.children_by_field_name("name")
    if node.type.endswith(("declarator", "declaration")):
        return node.children_by_field_name("declarator")
    return []


def _python_oddities(module: ast.Module, path: str) -> Iterator[Oddity]:
    try:
        messages = Checker(module, filename=path).messages
    except RecursionError:
        return
    for message in messages:
        yield Oddity(type(message).__name__, str((*message.message_args, "")[0]))


def _declared(node: Node) -> Node:
    """The name inside a declarator's pointers, arrays and parameters."""
    while True:
        inner = node.child_by_field_name("declarator")
        if inner is None and node.type.endswith("declarator") and node.named_children:
            inner = node.named_children[0]
        if inner is None:
            return node
        node = inner


def _c_oddities(nodes: list[Node]) -> Iterator[Oddity]:
    """The names that each function takes from outside, and what is defined twice."""
    includes = Counter(
        (node.parent, _text(node).strip()) for node in nodes if node.type == "preproc_include"
    )
    yield from (Oddity("Redefined", line) for (_, line), count in includes.items() if count > 1)
    signatures = set()
    for function in nodes:
        if function.type != "function_definition":
            continue
        name = _text(_declared(function))
        head = function.child_by_field_name("declarator")
        signature = (function.parent, head and _text(head))
        if signature in signatures:
            yield Oddity("Redefined", name)
        signatures.add(signature)

        used, declared = set(), set()
        for node in _walk(function):
            if node.type == "identifier":
                used.add(_text(node))
            elif node.type.endswith("declaration") or node.type == "for_range_loop":
                declared |= {_text(_declared(d)) for d in node.children_by_field_name("declarator")}
        yield from (Oddity("Undeclared", free, name) for free in used - declared)
