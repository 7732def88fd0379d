"""Reads from a PR's diff which tests it adds or changes, and which files belong to its tests."""

import ast
import re
from collections.abc import Iterator, Mapping, Sequence
from pathlib import PurePosixPath
from threading import Lock

import tree_sitter_cpp
from cachetools import LRUCache, cached
from tree_sitter import Language, Node, Parser

from bot.gate.pull_tests import PullTests, Wanted
from bot.git import Entry, FileChange, Repository
from bot.limits import MIB
from bot.model import TreeId
from bot.names import is_test_id
from bot.picking.reading.syntax import parse_python

_FILE_BYTES, _MOST_FILES = 4 * MIB, 300
_PYTHON_TESTS = re.compile(r"(?:^|/)(?:test_[^/]*|[^/]*_test)\.py$")
_CPP = re.compile(r"\.(?:cc|cpp|cxx|cu|hip)$")
_TEST_FILES = re.compile(
    r"(?:^|/)(?:tests?|test[_-]?data|fixtures|unittests?)/"
    r"|(?:^|/)(?:conftest\.py|test_[^/]*|tests?\.\w+)$"
    r"|(?:_tests?|_unittest|[a-z]Tests?)(?:\.\w+)+$"
)
_BUILD_FILES = ("CMakeLists.txt", "BUILD", "BUILD.bazel")
_MACRO = re.compile(
    rb"^[ \t]*(?:XLA_)?(?:TYPED_)?TEST(?:_F|_P)?\s*\(\s*(\w+)\s*,\s*(\w+)\s*\)", re.MULTILINE
)
_Function = ast.FunctionDef | ast.AsyncFunctionDef


def read(repository: Repository, target: str, candidate: str) -> PullTests:
    """The tests that differ between two trees, other than in comments and layout."""
    changes = repository.changes(target, candidate)
    files = [c for c in changes if c.after and c.after.is_file and _TEST_FILES.search(c.path)]
    # A file that was only moved brings no new test.
    gone = {change.before.sha for change in changes if change.before and not change.after}
    own: list[Wanted] = []
    sources = [c for c in files if _PYTHON_TESTS.search(c.path) or _CPP.search(c.path)]
    for change in sources[:_MOST_FILES]:
        if change.after and change.after.sha not in gone:
            own += _in_change(repository, change)
    has_fix = len(_of_tests(repository, changes)) < len(changes)
    return PullTests(own=tuple(dict.fromkeys(own)), has_fix=has_fix)


def tree_without_fix(repository: Repository, target: str, candidate: str) -> TreeId:
    """The target's code with the candidate's tests."""
    edits = _of_tests(repository, repository.changes(target, candidate))
    return repository.edit_tree(target, edits)


def _of_tests(repository: Repository, changes: Sequence[FileChange]) -> dict[str, Entry | None]:
    """The changes that belong to tests, each as a path and what the candidate has there."""
    edits = {change.path: change.after for change in changes if _TEST_FILES.search(change.path)}
    come_or_go = [
        PurePosixPath(change.path).stem.encode()
        for change in changes
        if change.path in edits
        and _CPP.search(change.path)
        and not (change.before and change.after)
    ]
    # A new test program exists only through the build file that names it.
    for change in changes:
        if PurePosixPath(change.path).name in _BUILD_FILES:
            old, new = (_content(repository, side) for side in (change.before, change.after))
            if any((stem in old) != (stem in new) for stem in come_or_go):
                edits[change.path] = change.after
    return edits


def _content(repository: Repository, entry: Entry | None) -> bytes:
    content = repository.read_blob(entry.sha) if entry and entry.is_file else b""
    return content if len(content) <= _FILE_BYTES else b""


# The gate looks at a PR again and again, and a test file can have many thousands of lines.
@cached(LRUCache(2 * _MOST_FILES), key=lambda _, change: change, lock=Lock())
def _in_change(repository: Repository, change: FileChange) -> tuple[Wanted, ...]:
    old, new = (_content(repository, side) for side in (change.before, change.after))
    return in_file(change.path, old, new)


def in_file(path: str, old: bytes, new: bytes) -> tuple[Wanted, ...]:
    """The tests that one file's new version adds or changes."""
    before, after = (
        dict(_python_tests(path, source) if path.endswith(".py") else _googletests(source))
        for source in (old, new)
    )
    known = {test.id: code for test, code in before.items()}
    return tuple(test for test, code in after.items() if known.get(test.id) != code)


def _python_tests(path: str, source: bytes) -> Iterator[tuple[Wanted, str]]:
    module = parse_python(source)
    body = list(_statements(module.body)) if module else []
    classes = {node.name: node for node in body if isinstance(node, ast.ClassDef)}
    scopes = {path: _functions(body)}
    for name, node in classes.items():
        # A mixin's tests run only in the classes that inherit them.
        if name.startswith("Test") or node.bases:
            scopes[f"{path}::{name}"] = _methods(node, classes, {name})
    for scope, functions in scopes.items():
        for name, function in functions.items():
            if is_test_id(f"{scope}::{name}"):
                similar = (other for other in functions if other.startswith(f"{name}_"))
                lookalikes = tuple(similar) if function.decorator_list else None
                yield Wanted(f"{scope}::{name}", lookalikes), _dump(function)


def _dump(function: _Function) -> str:
    try:
        return ast.dump(function)
    except RecursionError:
        return f"{function.lineno} to {function.end_lineno}"


def _statements(body: list[ast.stmt]) -> Iterator[ast.stmt]:
    """Also those under `if`, where files define tests for one platform."""
    waiting = body[::-1]
    while waiting:
        node = waiting.pop()
        if isinstance(node, ast.If):
            waiting += [*node.body, *node.orelse][::-1]
        else:
            yield node


def _functions(body: list[ast.stmt]) -> dict[str, _Function]:
    functions = (node for node in _statements(body) if isinstance(node, _Function))
    return {node.name: node for node in functions if node.name.startswith("test")}


def _methods(
    node: ast.ClassDef, classes: Mapping[str, ast.ClassDef], seen: set[str]
) -> dict[str, _Function]:
    methods: dict[str, _Function] = {}
    for base in reversed(node.bases):
        if isinstance(base, ast.Name) and base.id in classes and base.id not in seen:
            seen.add(base.id)
            methods |= _methods(classes[base.id], classes, seen)
    return methods | _functions(node.body)


def _googletests(source: bytes) -> Iterator[tuple[Wanted, str]]:
    if not _MACRO.search(source):
        return
    # Tokens and not the tree's shape, since macros often keep a parser from finding that.
    root = Parser(Language(tree_sitter_cpp.language())).parse(source).root_node
    tokens = list(_tokens(root))
    places = {token.start_byte: place for place, token in enumerate(tokens)}
    for macro in _MACRO.finditer(source):
        start = places.get(macro.end() - len(macro[0].lstrip()))
        if start is not None:
            yield Wanted(f"{macro[1].decode()}.{macro[2].decode()}"), _through_body(tokens, start)


def _tokens(root: Node) -> Iterator[Node]:
    waiting = [root]
    while waiting:
        node = waiting.pop()
        if node.children:
            waiting += node.children[::-1]
        elif node.type != "comment" and not node.is_missing:
            yield node


def _through_body(tokens: list[Node], start: int) -> str:
    depth, texts = 0, []
    for place in range(start, len(tokens)):
        texts.append(tokens[place].text)
        depth += {"{": 1, "}": -1}.get(tokens[place].type, 0)
        if tokens[place].type == "}" and not depth:
            break
    return repr(texts)
