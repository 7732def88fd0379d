"""Checks that the target has the modules, headers and names which the new lines use."""

import posixpath
import re
from collections import defaultdict
from collections.abc import Iterator
from pathlib import PurePosixPath

from bot.git import decode
from bot.git.lines import any_of
from bot.model import Misfit, TreeId
from bot.picking.fitting.trees import Changed, Trees
from bot.picking.reading.syntax import HEADERS, defined_names, is_python, relatives
from bot.picking.resolve.text import names_in

_ROOTS = ("src", "lib", "python")
_ENDINGS = (".py", "/__init__.py", ".pyx", ".pyi")
_MOST_FILES = 8
_MOST_NAMES = 200


def misfits(trees: Trees) -> Iterator[Misfit]:
    unknown: dict[bool, dict[str, Changed]] = defaultdict(dict)
    for file in trees.changed():
        code = trees.code(file.path, file.result) if file.new_rows else None
        if code is None:
            continue
        named = set()
        for module, name in code.imports(file.new_rows):
            lacks = _lacks_import if is_python(file.path) else _lacks_header
            if detail := lacks(trees, file.path, module, name):
                named.add(name)
                yield file.misfit("import", detail)
        new = code.borrowed(file.new_rows) - _words(file.target) - named
        if new and (source := trees.code(file.path, file.source)):
            # The file's own check has told of these.
            new -= {text.split()[0] for text in code.undefined(source)}
        for name in new:
            unknown[is_python(file.path)].setdefault(name, file)
    for users in unknown.values():
        for name in sorted(_lacking(trees, users)):
            yield users[name].misfit("name", f"It uses {name}, which the target does not have.")
    yield from _removed_but_used(trees)


def _words(data: bytes) -> frozenset[str]:
    return names_in([decode(data)])


def _lacks_header(trees: Trees, path: str, header: str, _: str) -> str:
    ending = "/" + posixpath.normpath(header).lstrip("./")

    def has(tree: TreeId) -> bool:
        return any(f"/{one}".endswith(ending) for one in trees.paths(tree))

    is_beside = trees.repo.entry(trees.result, posixpath.dirname(path) + ending)
    if is_beside or has(trees.result) or not has(trees.source):
        return ""
    return f"It includes {header}, which the target does not have."


def _lacks_import(trees: Trees, path: str, module: str, name: str) -> str:
    theirs, ours = (_file_of(trees, tree, path, module) for tree in (trees.source, trees.result))
    if theirs and not ours:
        return f"It imports {module}, which the target does not have."
    if not (theirs and ours and name.isidentifier()):
        return ""
    inner = f"{module.removesuffix('.') if module.strip('.') else module[:-1]}.{name}"

    def offers(tree: TreeId, file: str) -> bool:
        return name in _words(trees.read(tree, file)) or bool(_file_of(trees, tree, path, inner))

    is_open = re.search(
        rb"import \*|^def __getattr__", trees.read(trees.result, ours), re.MULTILINE
    )
    if is_open or offers(trees.result, ours) or not offers(trees.source, theirs):
        return ""
    return f"It imports {name} from {module}, which has no such name on the target."


def _file_of(trees: Trees, tree: TreeId, importer: str, module: str) -> str | None:
    """The file of a module, if the repository has it."""
    folders = [str(folder) for folder in PurePosixPath(importer).parents]
    dots = len(module) - len(module.lstrip("."))
    roots = folders[dots - 1 : dots] if dots else [".", *_ROOTS]
    for root in roots:
        stem = posixpath.normpath(posixpath.join(root, module.lstrip(".").replace(".", "/")))
        for ending in _ENDINGS:
            if trees.repo.entry(tree, stem + ending):
                return stem + ending
    return None


def _lacking(trees: Trees, users: dict[str, Changed]) -> set[str]:
    """Those names that the source's branch defines, and that neither the target nor the fix has."""
    path = next(iter(users.values())).path
    suffixes = relatives(path)
    names = set(sorted(users, key=len, reverse=True)[:_MOST_NAMES])
    for file in trees.changed():
        names -= _words(file.target)
    names -= trees.search(trees.target, any_of(names), suffixes).keys()
    related = [file for file in trees.changed() if file.path.endswith(tuple(suffixes))]
    for file in related:
        names -= defined_names(file.path, file.result, names)
    found = {name for file in related for name in defined_names(file.path, file.source, names)}
    # A name that the source's branch only uses is the system's, or a library's.
    holders = trees.search(trees.source, any_of(names - found), suffixes)
    for name, files in holders.items():
        likeliest = sorted(files, key=lambda one: (not one.endswith(HEADERS), "test" in one, one))
        texts = ((one, trees.read(trees.source, one)) for one in likeliest[:_MOST_FILES])
        if any(defined_names(one, text, {name}) for one, text in texts):
            found.add(name)
    return found


def _removed_but_used(trees: Trees) -> Iterator[Misfit]:
    """The fix removes a function that the target, unlike its own branch, still calls."""
    for file in trees.changed():
        if not (gone := _words(file.target) - _words(file.result)):
            continue
        code = trees.code(file.path, file.target)
        gone &= {signature.name for signature in code.signatures} if code else set()
        users = trees.search(trees.result, any_of(gone), relatives(file.path))
        for name in users.keys() - trees.search(trees.source, any_of(users), relatives(file.path)):
            texts = {path: trees.read(trees.result, path) for path in sorted(users[name])}
            if any(defined_names(path, text, {name}) for path, text in texts.items()):
                continue
            for path, text in texts.items():
                user = trees.code(path, text)
                if user and any(call.name == name for call in user.calls):
                    yield file.misfit("name", f"It no longer defines {name}, which {path} calls.")
                    break
