"""Reads C, C++, CUDA and HIP with tree-sitter, which needs neither headers nor a build."""

import re
from collections import Counter, defaultdict
from collections.abc import Collection, Iterator
from functools import cache, cached_property

from tree_sitter import Language, Node, Parser, Query, QueryCursor

from bot.picking.reading.code import Call, Code, Signature
from bot.picking.reading.syntax import declared_name, language_of, text_of

_CALLS = "(call_expression) @found"
_DECLARATORS = "(function_declarator) @found"
_FUNCTIONS = "(function_definition) @found"
_RETURNS = "(return_statement) @found"
_ERRORS = "[(ERROR) (MISSING)] @found"
_INCLUDES = "(preproc_include path: (_) @found)"
_NAMES = "[(identifier) (field_identifier) (type_identifier)] @found"
_DEFINITIONS = """[
  (function_definition) (declaration) (field_declaration) (enumerator) (case_statement)
  (labeled_statement) (struct_specifier body: (_)) (enum_specifier body: (_))
] @found"""
_LOCALS = "[(declaration) (parameter_declaration) (labeled_statement)] @found"
_USES = "[(identifier) @found (goto_statement label: (_) @found)]"


@cache
def _query(language: Language, text: str) -> Query:
    return Query(language, text)


class CCode:
    def __init__(self, path: str, data: bytes) -> None:
        self._language = language_of(path)
        self._root = Parser(self._language).parse(data).root_node

    def _find(self, query: str, within: Node | None = None) -> list[Node]:
        cursor = QueryCursor(_query(self._language, query))
        return cursor.captures(within or self._root).get("found", [])

    @cached_property
    def errors(self) -> int:
        return len(self._find(_ERRORS)) if self._root.has_error else 0

    @cached_property
    def calls(self) -> list[Call]:
        found = []
        for node in self._find(_CALLS):
            function, arguments = map(node.child_by_field_name, ("function", "arguments"))
            if function and arguments and not node.has_error:
                found.append(Call(_last_name(function), _rows(node), len(_listed(arguments))))
        return found

    @cached_property
    def signatures(self) -> list[Signature]:
        found = []
        for node in self._find(_DECLARATORS):
            name, listed = map(node.child_by_field_name, ("declarator", "parameters"))
            if name is None or listed is None or node.has_error:
                continue
            taken = [one for one in _listed(listed) if text_of(one) != "void"]
            fixed = [one for one in taken if not one.type.startswith("variadic")]
            places = tuple(map(str, range(len(fixed))))
            needed = sum(not one.type.startswith("optional") for one in fixed)
            found.append(
                Signature(
                    _last_name(name),
                    _rows(node),
                    places,
                    frozenset(places[:needed]),
                    more_positional="..." in text_of(listed),
                )
            )
        return found

    def doubled(self) -> Counter[str]:
        scopes: dict[Node | None, list[str]] = defaultdict(list)
        for node in self._find(_DEFINITIONS):
            if not node.has_error:
                scopes[node.parent] += _defines(node)
        return sum((Counter(names) - Counter(set(names)) for names in scopes.values()), Counter())

    @cached_property
    def _functions(self) -> dict[str, Node]:
        """The function definitions by name, less those that share one."""
        named = [(text_of(declared_name(node)), node) for node in self._find(_FUNCTIONS)]
        counts = Counter(name for name, _ in named)
        return {name: node for name, node in named if counts[name] == 1}

    def result_type(self, function: str) -> str:
        """The type that a function returns, or nothing if that is not clear."""
        node = self._functions.get(function)
        kind, inner = (node and node.child_by_field_name(one) for one in ("type", "declarator"))
        if not (node and kind and inner) or node.has_error:
            return ""
        signs = re.match(r"[*&]*", "".join(text_of(inner).split()))
        return " ".join(text_of(kind).split()) + (signs[0] if signs else "")

    def returned(self, rows: Collection[int] | None = None) -> dict[str, set[str]]:
        """The `return` statements of each function, in these rows or in all, lambdas aside."""
        names = {node.id: name for name, node in self._functions.items()}
        found: dict[str, set[str]] = defaultdict(set)
        for node in self._find(_RETURNS):
            owner = node.parent if rows is None or node.start_point.row + 1 in rows else None
            while owner and owner.type not in ("function_definition", "lambda_expression"):
                owner = owner.parent
            if owner and owner.id in names:
                found[names[owner.id]].add(" ".join(text_of(node).split()))
        return found

    def _free_and_local(self, function: Node) -> tuple[set[str], set[str]]:
        local = {name for node in self._find(_LOCALS, function) for name in _declares(node)}
        return set(map(text_of, self._find(_USES, function))) - local, local

    def undefined(self, source: Code) -> set[str]:
        """The names that a function uses, and that only the source's version of it declares."""
        found: set[str] = set()
        for name, theirs in source._functions.items() if isinstance(source, CCode) else ():
            mine = self._functions.get(name)
            if mine and mine.text != theirs.text:
                free, local = self._free_and_local(theirs)
                suspects = self._free_and_local(mine)[0] & (local - free)
                # A macro may declare it, as in FOREACH(item, list): so it must not be used first.
                found |= {f"{one} in {name}" for one in suspects if not self._is_bound(one, mine)}
        return found

    def _is_bound(self, name: str, function: Node) -> bool:
        """Whether the name first occurs in what is no declaration to the parser, but may be one."""
        uses = (node for node in self._find(_USES, function) if text_of(node) == name)
        parent = min(uses, key=lambda node: node.start_byte).parent
        if parent is None or parent.has_error or (parent.parent and parent.parent.has_error):
            return True
        if parent.type == "argument_list" and parent.prev_named_sibling:
            return text_of(parent.prev_named_sibling).isupper()
        return "declarator" in parent.type or parent.type.startswith(("for_range", "optional"))

    def borrowed(self, rows: Collection[int]) -> set[str]:
        return {text_of(node) for node in self._find(_NAMES) if node.start_point.row + 1 in rows}

    def imports(self, rows: Collection[int]) -> Iterator[tuple[str, str]]:
        for node in self._find(_INCLUDES):
            if node.start_point.row + 1 in rows:
                yield text_of(node).strip('"<>'), ""


def _rows(node: Node) -> range:
    return range(node.start_point.row + 1, node.end_point.row + 2)


def _listed(node: Node) -> list[Node]:
    return [child for child in node.named_children if child.type != "comment"]


def _last_name(node: Node) -> str:
    """`name` of `a::b::name`, `a.name` and `a->name`."""
    while inner := node.child_by_field_name("name") or node.child_by_field_name("field"):
        node = inner
    return text_of(node) if node.type.endswith("identifier") else ""


def _declares(node: Node) -> list[str]:
    inner = node.children_by_field_name("declarator") or node.children_by_field_name("label")
    return [text_of(declared_name(one)) for one in inner]


def _defines(node: Node) -> list[str]:
    """What may stand only once in a scope. Overloads differ in their parameters."""
    if node.type == "function_definition":
        head = node.child_by_field_name("declarator")
        return [" ".join(text_of(head).split())] if head else []
    if node.type == "case_statement":
        return [f"case {text_of(value)}" for value in node.children_by_field_name("value")]
    if node.type == "declaration" and "extern" in text_of(node).split():
        return []
    if node.type.endswith("declaration"):
        inner = node.children_by_field_name("declarator")
        # A prototype may be repeated.
        variables = (one for one in inner if "(" not in text_of(one).partition("=")[0])
        return [text_of(declared_name(one)) for one in variables]
    named = node.children_by_field_name("name") or node.children_by_field_name("label")
    return list(map(text_of, named))
