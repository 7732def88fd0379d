"""Resolves conflicts by small rules, each of which may decline. docs/conflicts.md lists them."""

from collections.abc import Collection
from dataclasses import dataclass
from functools import cache

from bot.git import Commit, Entry, Merge, Repository, Unmerged, printable
from bot.git.lines import merge_attribute, words_in
from bot.model import Resolution
from bot.picking.resolve.files import merge_file
from bot.picking.resolve.text import encode
from bot.picking.resolve.versions import read_versions
from dataclasses import replace


@dataclass(frozen=True)
class Settled:
    tree: str
    resolutions: tuple[Resolution, ...]
    remaining: frozenset[str]


def resolve(repo: Repository, commit: Commit, tree: str, merge: Merge, onto: str) -> Settled:
    base = repo.parent_tree(commit)
    labels = (merge.ours, repo.commit(merge.ours).parents[0], merge.theirs)

    def lacking(names: Collection[str]) -> set[str]:
        return words_in(repo, base, set(names) - words_in(repo, tree, names))

    edits: dict[str, Entry | None] = {}
    resolutions = []
    remaining = set(merge.paths)
    for c in merge.conflicts:
        if not (c.ours and c.theirs and c.kinds <= {"contents"}):
            continue
        file = read_versions(repo, c.path, (c.base, c.ours, c.theirs))
        if file and (
            merged := merge_file(
                replace(file, union=merge_attribute(repo, tree, c.path) == "union"), lacking, labels
            )
        ):
            edits[c.path] = Entry(
                repo.entry(merge.tree, c.path).mode, repo.write_blob(encode(merged.lines))
            )
            resolutions += [
                Resolution(printable(c.path), ", ".join(p.rules)) for h, p in merged.resolved
            ]
            if not merged.open:
                remaining.remove(c.path)
    return Settled(repo.edit_tree(merge.tree, edits), tuple(resolutions), frozenset(remaining))
