"""Which language a file is in, and the parsers for it."""

import ast
import re
import warnings
from functools import cache
from pathlib import PurePosixPath
from types import ModuleType

import tree_sitter_c
import tree_sitter_cpp
import tree_sitter_cuda
import tree_sitter_python
from tree_sitter import Language, Node, Parser

HEADERS = (".h", ".hh", ".hpp", ".hxx", ".cuh", ".inl")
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


def _suffix(path: str) -> str:
    return PurePosixPath(path).suffix.lower()


def is_python(path: str) -> bool:
    return _GRAMMARS.get(_suffix(path)) is tree_sitter_python


def is_c(path: str) -> bool:
    """Whether the file is C, C++, CUDA or HIP."""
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


def language_of(path: str) -> Language:
    return _language(_GRAMMARS[_suffix(path)])


@cache
def _language(grammar: ModuleType) -> Language:
    return Language(grammar.language())


def text_of(node: Node) -> str:
    return (node.text or b"").decode(errors="replace")


def defined_names(path: str, data: bytes, names: set[str]) -> set[str]:
    """Those of the names that a file introduces, in any scope. Without a parser, that it holds."""
    if not names:
        return set()
    pattern = rb"\b(?:%s)\b" % b"|".join(re.escape(name.encode()) for name in names)
    places = list(re.finditer(pattern, data))
    if not places or _suffix(path) not in _GRAMMARS:
        return {place[0].decode() for place in places}
    root = Parser(language_of(path)).parse(data).root_node
    nodes = (root.named_descendant_for_byte_range(*place.span()) for place in places)
    return {text_of(node) for node in nodes if node and _is_introduced(node)} & names


def _is_introduced(name: Node) -> bool:
    parent = name.parent
    if parent and parent.type in ("attribute", "qualified_identifier"):
        # As in `self.name = 1` and `void Class::name() {}`.
        return name == parent.named_children[-1] and _is_introduced(parent)
    return parent is not None and name in _introduces(parent)


def _introduces(node: Node) -> list[Node]:
    """The names that this node introduces, in any of the grammars."""
    kind, field = node.type, node.children_by_field_name
    if kind in ("parameters", "typed_parameter", "pattern_list", "as_pattern_target"):
        return node.named_children
    if kind in ("reference_declarator", "structured_binding_declarator"):
        return node.named_children
    if kind in ("assignment", "for_statement", "for_in_clause"):
        return field("left")
    if kind.endswith("_specifier"):
        return field("name") if field("body") else []
    if kind.endswith(("_definition", "_def", "default_parameter", "enumerator", "declarator")):
        return field("name") or field("declarator")
    if kind.endswith(("declaration", "aliased_import", "for_range_loop")):
        return field("declarator") or field("alias") or field("name")
    return []


def declared_name(node: Node) -> Node:
    """The name inside a declarator's pointers, arrays and parameters."""
    while True:
        inner = node.child_by_field_name("declarator")
        if inner is None and node.type.endswith("declarator") and node.named_children:
            inner = node.named_children[0]
        if inner is None:
            return node
        node = inner
