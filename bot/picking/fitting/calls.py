"""Checks calls against signatures: the fix's calls on the target, and the target's on the fix.

Functions are found by name alone. So a call counts as wrong only if it fits no function of that
name, and the same call fitted one before.
"""

from collections.abc import Collection, Iterable, Iterator

from bot.git.lines import any_of
from bot.model import Misfit, TreeId
from bot.picking.fitting.trees import Changed, Trees
from bot.picking.reading.code import Call, Signature
from bot.picking.reading.syntax import HEADERS, is_python, relatives

_MOST_NAMES = 100
# A name that more files than this define is too common to tell which function is meant.
_MOST_HOMES = 4
_MOST_CALLERS = 20


def misfits(trees: Trees) -> Iterator[Misfit]:
    for in_python in (True, False):
        new_calls: list[tuple[Changed, Call]] = []
        for file in trees.changed():
            is_wanted = file.new_rows and is_python(file.path) == in_python
            if code := is_wanted and trees.code(file.path, file.result):
                new_calls += [(file, one) for one in code.calls if file.new_rows & {*one.rows}]
                yield from _callers_of_the_fix(trees, file, code.signatures)
        yield from _calls_of_the_fix(trees, new_calls, in_python)


def _homes(trees: Trees, names: Collection[str], in_python: bool) -> dict[str, set[str]]:
    """For each name, the files of the result that may declare it."""
    pattern = any_of(sorted(filter(None, names), key=len, reverse=True)[:_MOST_NAMES])
    if not in_python:
        return trees.search(trees.result, pattern, HEADERS)
    homes: dict[str, set[str]] = {}
    found = trees.search(trees.result, pattern and f"(def|class) ({pattern})", [".py", ".pyi"])
    for text, files in found.items():
        homes.setdefault(text.partition(" ")[2], set()).update(files)
    return homes


def _signatures(trees: Trees, tree: TreeId, paths: Iterable[str], name: str) -> list[Signature]:
    texts = ((path, trees.read(tree, path)) for path in paths)
    codes = (trees.code(path, text) for path, text in texts if name.encode() in text)
    return [one for code in codes if code for one in code.signatures if one.name == name]


def _fits(call: Call, signatures: Iterable[Signature]) -> bool:
    return any(signature.accepts(call) for signature in signatures)


def _calls_of_the_fix(
    trees: Trees, calls: list[tuple[Changed, Call]], in_python: bool
) -> Iterator[Misfit]:
    homes = _homes(trees, {call.name for _, call in calls}, in_python)
    for file, call in calls:
        paths = homes.get(call.name, set()) | (set() if in_python else {file.path})
        entry = trees.repo.entry
        if not call.name or len(paths) > _MOST_HOMES:
            continue
        if all(entry(trees.result, path) == entry(trees.source, path) for path in paths):
            continue
        ours = _signatures(trees, trees.result, paths, call.name)
        if ours and not _fits(call, ours):
            theirs = _signatures(trees, trees.source, paths, call.name)
            # It may also be the merge of the call's own lines that has spoilt it.
            if _fits(call, theirs) or _was_spoilt(trees, file, call, theirs):
                yield file.misfit(
                    "call",
                    f"The call of {call.name} in line {call.rows[0]} does not fit the "
                    "parameters that it has on the target.",
                )


def _calls(trees: Trees, path: str, text: bytes, name: str) -> list[Call]:
    code = trees.code(path, text)
    return [call for call in code.calls if call.name == name] if code else []


def _was_spoilt(trees: Trees, file: Changed, call: Call, signatures: list[Signature]) -> bool:
    theirs = _calls(trees, file.path, file.source, call.name)
    return bool(theirs) and all(_fits(one, signatures) for one in theirs)


def _callers_of_the_fix(trees: Trees, file: Changed, now: list[Signature]) -> Iterator[Misfit]:
    """The fix changes a function's parameters, and only the target has this caller."""
    changed = {}
    for name in {one.name for one in now if one.name and file.new_rows & {*one.rows}}:
        old = _signatures(trees, trees.target, [file.path], name)
        new = [one for one in now if one.name == name]
        if len(old) == len(new) == 1 and not new[0].accepts_all_of(old[0]):
            changed[name] = old[0]
    homes = _homes(trees, changed, is_python(file.path))
    for name, callers in trees.search(trees.result, any_of(changed), relatives(file.path)).items():
        paths = homes.get(name, set()) | {file.path}
        if len(paths) > _MOST_HOMES:
            continue
        for path in sorted(callers)[:_MOST_CALLERS]:
            ours, theirs = (trees.read(tree, path) for tree in (trees.result, trees.source))
            if ours == theirs:
                continue
            known = _signatures(trees, trees.result, {*paths, path}, name)
            broken, excused = (
                [one for one in _calls(trees, path, text, name) if changed[name].accepts(one)]
                for text in (ours, theirs)
            )
            broken, excused = (
                [one for one in c if not _fits(one, known)] for c in (broken, excused)
            )
            if broken and not excused:
                where = f"{path}, line {broken[0].rows[0]}"
                detail = f"It changes the parameters of {name}, and a call in {where} does not fit."
                yield file.misfit("call", detail)
