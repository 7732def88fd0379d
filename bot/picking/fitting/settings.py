"""Checks for files that rely on repository settings which the target lacks."""

from collections.abc import Iterator

from bot.git import encode
from bot.git.lines import attribute_files, attributes
from bot.model import Misfit
from bot.picking.fitting.trees import Trees
from bot.redact import printable

# Without these, a checkout has other bytes than the fix's author had: an LFS pointer, for one.
_NEEDED = ("filter", "working-tree-encoding", "eol")
# A checkout on Linux has line feeds anyway.
_HARMLESS = ("unset", "lf")


def misfits(trees: Trees) -> Iterator[Misfit]:
    repo, sides = trees.repo, (trees.source, trees.result)
    for diff in trees.diffs:
        if diff.after and diff.after.is_submodule and not diff.before:
            listed = [
                encode(diff.path) in trees.read(tree, ".gitmodules").split() for tree in sides
            ]
            if listed == [True, False]:
                detail = "It is a submodule that the target's .gitmodules does not list."
                yield Misfit(printable(diff.path), "setting", detail)

    # A file that the target already had does without them as it did before.
    paths = [diff.path for diff in trees.diffs if diff.after and not (diff.before and diff.runs)]
    if attribute_files(repo, sides[0], paths) == attribute_files(repo, sides[1], paths):
        return
    theirs, ours = (attributes(repo, tree, paths, _NEEDED) for tree in sides)
    for (path, name), value in theirs.items():
        if value not in (ours.get((path, name)), *_HARMLESS):
            detail = f"It relies on {name}={value} in .gitattributes, which the target lacks."
            yield Misfit(printable(path), "setting", printable(detail))
