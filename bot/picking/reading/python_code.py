"""Reads Python with its own parser and symbol tables."""

import ast
import builtins
import re
import symtable
import sys
import warnings
from collections import Counter
from collections.abc import Collection, Iterator
from functools import cached_property

from bot.picking.reading.code import Call, Code, Signature

_Function = ast.FunctionDef | ast.AsyncFunctionDef
_ALWAYS_THERE = {*dir(builtins), "__file__", "__path__", "__class__"}
_OTHERS_MODULES = {*sys.stdlib_module_names, "mock", "pytest"}
# A function under any other decorator may take quite other arguments than it declares.
_HARMLESS = ("staticmethod", "classmethod", "overload", "abstractmethod", "contextmanager")


class PythonCode:
    errors = 0

    def __init__(self, module: ast.Module, data: bytes) -> None:
        self.module = module
        self._data = data

    @cached_property
    def _nodes(self) -> list[ast.AST]:
        return list(ast.walk(self.module))

    @cached_property
    def _bodies(self) -> list[tuple[ast.AST, list[ast.stmt]]]:
        """Every list of statements, with what holds it."""
        found: list[tuple[ast.AST, list[ast.stmt]]] = [(self.module, self.module.body)]
        for _, body in found:
            for node in body:
                for holder in (node, *getattr(node, "handlers", ()), *getattr(node, "cases", ())):
                    for field in ("body", "orelse", "finalbody"):
                        if inner := getattr(holder, field, None):
                            found.append((holder, inner))
        return found

    @cached_property
    def calls(self) -> list[Call]:
        found = []
        for node in self._nodes:
            if isinstance(node, ast.Call) and (name := _last_name(node.func)):
                # `mock.patch` and `os.remove` are not the repository's `patch` and `remove`.
                owner = node.func.value if isinstance(node.func, ast.Attribute) else None
                if isinstance(owner, ast.Name) and owner.id in _OTHERS_MODULES:
                    continue
                keywords = tuple(keyword.arg or "" for keyword in node.keywords)
                if all(keywords) and not any(isinstance(arg, ast.Starred) for arg in node.args):
                    found.append(Call(name, _rows(node), len(node.args), keywords))
        return found

    @cached_property
    def signatures(self) -> list[Signature]:
        return [
            _signature(node, holder)
            for holder, body in self._bodies
            for node in body
            if isinstance(node, _Function)
        ]

    def doubled(self) -> Counter[str]:
        found: Counter[str] = Counter()
        for _, body in self._bodies:
            names = [node.name for node in body if _stands_alone(node) and hasattr(node, "name")]
            found += Counter(names) - Counter(set(names))
        return found

    def undefined(self, source: Code) -> set[str]:
        return self._undefined

    @cached_property
    def unused_imports(self) -> set[str]:
        """The imported names that occur nowhere else in the file, not even in a string."""
        nodes = (node for _, body in self._bodies for node in body)
        aliases = [a for n in nodes if isinstance(n, ast.Import | ast.ImportFrom) for a in n.names]
        names = {(alias.asname or alias.name).partition(".")[0] for alias in aliases}
        counts = Counter(re.findall(r"\w+", self._data.decode(errors="replace")))
        return {name for name in names if counts[name] == 1}

    @cached_property
    def _undefined(self) -> set[str]:
        try:
            with warnings.catch_warnings(action="ignore"):
                tables = [symtable.symtable(self._data, "file", "exec")]  # type: ignore[arg-type]
        except (SyntaxError, RecursionError):
            return set()
        used, bound = set(), set()
        for table in tables:
            tables += table.get_children()
            for symbol in table.get_symbols():
                if table is tables[0] or not (symbol.is_local() or symbol.is_free()):
                    if symbol.is_referenced():
                        used.add(symbol.get_name())
                    if symbol.is_assigned() or symbol.is_imported():
                        bound.add(symbol.get_name())
        return used - bound - _ALWAYS_THERE

    def borrowed(self, rows: Collection[int]) -> set[str]:
        return {
            node.attr
            for node in self._nodes
            if isinstance(node, ast.Attribute)
            and isinstance(node.ctx, ast.Load)
            and node.end_lineno in rows
        } | {name for _, name in self.imports(rows) if name.isidentifier()}

    def imports(self, rows: Collection[int]) -> Iterator[tuple[str, str]]:
        for node in (node for _, body in self._bodies for node in body):
            if isinstance(node, ast.Import):
                yield from ((alias.name, "") for alias in node.names if alias.lineno in rows)
            elif isinstance(node, ast.ImportFrom):
                module = "." * node.level + (node.module or "")
                yield from ((module, alias.name) for alias in node.names if alias.lineno in rows)

    def excerpt(self, rows: set[int]) -> bytes:
        """The file with blank lines in place of the functions that have none of these rows."""
        lines = self._data.splitlines()
        for holder, body in self._bodies:
            for node in body if isinstance(holder, ast.Module | ast.ClassDef) else ():
                # A method of a class within a function may have gone with that function.
                if isinstance(node, _Function) and lines[node.lineno - 1]:
                    first = min(one.lineno for one in (node, *node.decorator_list))
                    span = range(first, _rows(node).stop)
                    if rows.isdisjoint(span):
                        margin = lines[node.lineno - 1][: node.col_offset]
                        lines[first - 1 : span[-1]] = [margin + b"pass", *[b""] * (len(span) - 1)]
        return b"\n".join(lines)

    def union_rows(self) -> set[int]:
        """The rows on which a signature has `A | B`, which is worked out when it is defined."""
        signatures = (node for node in self._nodes if isinstance(node, ast.arg | _Function))
        written = (
            one.annotation if isinstance(one, ast.arg) else one.returns for one in signatures
        )
        parts = (part for annotation in written if annotation for part in ast.walk(annotation))
        return {part.lineno for part in parts if isinstance(part, ast.BinOp)}

    def guarded_rows(self) -> set[int]:
        """The rows that run only after a look at the version, or with a way back if they fail."""
        rows: set[int] = set()
        for node in (node for _, body in self._bodies for node in body):
            if isinstance(node, ast.Try):
                asked = " ".join(ast.unparse(one.type) for one in node.handlers if one.type)
            else:
                asked = ast.unparse(node.test) if isinstance(node, ast.If) else ""
            signs = (
                "version",
                "type_checking",
                "hasattr",
                "py3",
                "py_3",
                "importerror",
                "notfound",
            )
            if any(sign in asked.lower() for sign in (*signs, "attributeerror")):
                rows.update(_rows(node))
        return rows


def _rows(node: ast.expr | ast.stmt) -> range:
    return range(node.lineno, (node.end_lineno or node.lineno) + 1)


def _last_name(node: ast.expr) -> str:
    if isinstance(node, ast.Attribute):
        return node.attr
    return node.id if isinstance(node, ast.Name) else ""


def _stands_alone(node: ast.stmt) -> bool:
    """Whether this is a definition that is not meant to share its name, as a setter is."""
    if not isinstance(node, _Function | ast.ClassDef) or node.name == "_":
        return False
    decorators = [ast.unparse(one) for one in node.decorator_list]
    return not any("overload" in one or one.startswith(f"{node.name}.") for one in decorators)


def _signature(node: _Function, holder: ast.AST) -> Signature:
    args, decorators = node.args, [_last_name(one) for one in node.decorator_list]
    positional = [arg.arg for arg in (*args.posonlyargs, *args.args)]
    required = positional[: len(positional) - len(args.defaults)]
    named = zip(args.kwonlyargs, args.kw_defaults, strict=True)
    required += [arg.arg for arg, default in named if default is None]
    name, bound = node.name, 0
    if isinstance(holder, ast.ClassDef):
        name = holder.name if name == "__init__" else name
        bound = "staticmethod" not in decorators
    rows = range(node.lineno, max(node.body[0].lineno, node.lineno + 1))
    if not all(one.endswith(_HARMLESS) for one in decorators):
        return Signature(name, rows, (), frozenset(), more_positional=True, more_keywords=True)
    return Signature(
        name,
        rows,
        tuple(positional[bound:]),
        frozenset(required) - set(positional[:bound]),
        frozenset(arg.arg for arg in (*args.args, *args.kwonlyargs)),
        more_positional=args.vararg is not None,
        more_keywords=args.kwarg is not None,
    )
