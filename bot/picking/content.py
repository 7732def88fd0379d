"""Tells by content whether another commit carries a commit's change.

A wrong yes loses a fix, and a wrong no only shows a conflict, so every doubt means no.
"""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from functools import cached_property

from bot.git import Commit, Merge, Repository
from bot.git.merges import conflict_sides, our_side
from bot.git.patches import Line, changed_lines
from bot.model import CommitId, TreeId
from bot.picking.messages import landings

_MOST_PATHS = 200
# Fewer or shorter lines than these turn up in unrelated commits by chance.
_TELLING_LINES = 3
_TELLING_BYTES = 12
_NEARBY_LINES = 20
_DECORATION = re.compile(r"^(?:PR #\d+: |\[[^\]]*\] *)+|(?: \(#\d+\))+$")


class Attempt:
    """A commit, and the `merge` that picking it onto `tree` made."""

    def __init__(self, repo: Repository, commit: Commit, tree: TreeId, merge: Merge) -> None:
        self._repo = repo
        self._tree = tree
        self.commit = commit
        self.merge = merge

    @property
    def is_empty(self) -> bool:
        return not self.merge.conflicts and self.merge.tree == self._tree

    @cached_property
    def lines(self) -> set[Line]:
        lines = self._lines_of(self.commit)
        return lines if len({line.path for line in lines}) <= _MOST_PATHS else set()

    @cached_property
    def _names(self) -> list[str]:
        title = _title(self.commit)
        pulls = [one for one in landings(self.commit.message) if one.repository]
        addresses = [f"{one.repository}/pull/{one.number}\n" for one in pulls]
        return [title, *addresses] if len(title) >= _TELLING_BYTES else addresses

    def is_named_by(self, carrier: Commit) -> bool:
        """Whether the carrier's message quotes the commit's title, or its PR's address."""
        return any(name in carrier.message for name in self._names)

    def carried_how(self, carrier: Commit, its_lines: set[Line], onto: CommitId) -> str | None:
        """In what sense a commit of `onto` carries this one, if it does."""
        new = _new(self.lines)
        shared = new & _new(its_lines)
        if self.lines <= its_lines and self._is_whole_in(carrier, shared):
            return "makes the same changes"
        adapted = self.merge.conflicts and _telling(shared) and 2 * len(shared) >= len(new)
        if adapted and self.is_named_by(carrier) and not self._has_forerunner(onto):
            return f"has its title and {len(shared)} of its {len(new)} new lines"
        return None

    def undone_after(self, carrier: Commit) -> bool:
        """Whether the change, or a part, was taken out again by a commit that doesn't say so."""
        if self.is_empty:
            return False
        delivered = self.lines & self._lines_of(carrier)
        if self.merge.conflicts:
            # Lines that conflict were reworked. Those that apply again were moved, or undone.
            again = delivered & self._applied_cleanly
            return 2 * self._count_lost(again, carrier) > len(again)
        return not self._all_there(delivered) if delivered else not self.lines

    def _count_lost(self, lines: set[Line], carrier: Commit) -> int:
        """How many of the carrier's added lines have gone since, or its removed lines come back."""
        lost = 0
        for path in {line.path for line in lines}:
            now, then = self._count(self._tree, path), self._count(carrier.tree, path)
            gains = ((one, now[one.text] - then[one.text]) for one in lines if one.path == path)
            lost += sum(gain < 0 if line.added else gain > 0 for line, gain in gains)
        return lost

    @cached_property
    def _applied_cleanly(self) -> set[Line]:
        repo, edits = self._repo, {}
        for conflict in self.merge.conflicts:
            entry = repo.entry(self._tree, conflict.path)
            marked = repo.read_file(self.merge.tree, conflict.path)
            if entry and marked and conflict.kinds == {"contents"}:
                entry = replace(entry, sha=repo.write_blob(our_side(marked)))
            edits[conflict.path] = entry
        return changed_lines(repo, self._tree, repo.edit_tree(self.merge.tree, edits))

    def _is_whole_in(self, carrier: Commit, shared: set[Line]) -> bool:
        again = self._repo.apply(self.commit, carrier.tree)
        if not again.conflicts and again.tree == carrier.tree:
            return True
        # What lines don't show, such as a mode or a binary file, must not be lost.
        changed = self._repo.changed_paths(self._repo.parent_tree(self.commit), self.commit.tree)
        if set(changed) != {line.path for line in self.lines}:
            return False
        if not self.merge.conflicts:
            return self.is_named_by(carrier) and self._all_there(self.lines)
        return (_telling(shared) or self._is_in_place(shared)) and not self._lacks_an_indent()

    def _lacks_an_indent(self) -> bool:
        """Whether the target has some of the new lines, but not indented as the commit has them."""
        return any(
            ours.split() == theirs.split() and _margins(ours) == _margins(base) != _margins(theirs)
            for _, (ours, base, theirs) in self._conflicts()
        )

    def _conflicts(self) -> Iterator[tuple[str, tuple[bytes, bytes, bytes]]]:
        for path in self.merge.paths:
            for sides in conflict_sides(self._repo.read_file(self.merge.tree, path) or b""):
                yield path, sides

    def _is_in_place(self, new: set[Line]) -> bool:
        """Whether the target has the few new lines just where they conflict."""
        there = {
            Line(path, True, row.strip())
            for path, (ours, _, _) in self._conflicts()
            for row in ours.split(b"\n")
            if ours.count(b"\n") <= _NEARBY_LINES
        }
        distinct = any(len(line.text) >= _TELLING_BYTES for line in new)
        return distinct and new <= there and self._all_there(new)

    def _has_forerunner(self, onto: CommitId) -> bool:
        """The backport of an earlier landing looks alike too, and lacks what this one mended."""
        earlier = self._repo.log(
            self.commit.sha, exclude=[onto], containing=[name.strip() for name in self._names]
        )
        pulls = set(landings(self.commit.message))
        return any(
            _title(one) == _title(self.commit) or pulls.intersection(landings(one.message))
            for one in earlier
            if one.sha != self.commit.sha
        )

    def _all_there(self, lines: set[Line]) -> bool:
        """Whether the added lines are in the tree; or, if there are none, the removed are gone."""
        wanted = {line for line in lines if line.added} or lines
        for path in {line.path for line in wanted}:
            now = self._count(self._tree, path)
            before = self._count(self._repo.parent_tree(self.commit), path)
            for line in wanted:
                gain = now[line.text] - before[line.text]
                if line.path == path and (gain <= 0 if line.added else gain >= 0):
                    return False
        return True

    def _count(self, tree: TreeId, path: str) -> Counter[bytes]:
        data = self._repo.read_file(tree, path) or b""
        return Counter(line.strip() for line in data.split(b"\n"))

    def _lines_of(self, commit: Commit) -> set[Line]:
        return changed_lines(self._repo, self._repo.parent_tree(commit), commit.tree)


def _title(commit: Commit) -> str:
    return _DECORATION.sub("", commit.subject[:300])


def _margins(text: bytes) -> list[bytes]:
    return [row.removesuffix(row.lstrip()) for row in text.split(b"\n") if row.strip()]


def _new(lines: set[Line]) -> set[Line]:
    """Any two edits of the same lines remove the same; and a move or an indent adds nothing."""
    return {line for line in lines if line.added and line._replace(added=False) not in lines}


def _telling(lines: set[Line]) -> bool:
    return sum(len(line.text) >= _TELLING_BYTES for line in lines) >= _TELLING_LINES
