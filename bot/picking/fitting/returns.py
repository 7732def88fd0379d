"""Checks that a C function's new `return` was written for the type that it has on the target."""

from collections.abc import Iterator

from bot.model import Misfit
from bot.picking.fitting.trees import Trees
from bot.picking.reading.c_code import CCode
from bot.picking.reading.syntax import is_c


def misfits(trees: Trees) -> Iterator[Misfit]:
    for file in trees.changed():
        if not (is_c(file.path) and file.new_rows and b"return" in file.result):
            continue
        result = trees.code(file.path, file.result)
        if not (isinstance(result, CCode) and (returned := result.returned(file.new_rows))):
            continue
        source, target = (trees.code(file.path, text) for text in (file.source, file.target))
        if not (isinstance(source, CCode) and isinstance(target, CCode)):
            continue
        # What the target's version of a function returns already is known to suit it.
        known = target.returned()
        for name, values in returned.items():
            ours, theirs = result.result_type(name), source.result_type(name)
            new = values - known.get(name, set())
            if new and ours and theirs and ours != theirs:
                yield file.misfit(
                    "return",
                    f"It adds `{min(new)}` to {name}, which returns {theirs} on the fix's "
                    f"branch and {ours} on the target.",
                )
