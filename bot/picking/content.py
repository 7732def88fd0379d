"""Tells by content whether another commit carries a commit's change.

A wrong yes loses a fix, and a wrong no only shows a conflict, so every doubt means no.
"""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from functools import cached_property

from bot.git import Commit, Merge, Repository
from bot.git.merges import conflict_sides, our_side
from bot.git.patches import Line, changed_lines
from bot.model import TreeId
from bot.picking.likeness import has_the_stamp_of, is_rewritten_as, share_a_file
from bot.picking.messages import Landing, landings, pull_number
from bot.picking.references import bare_title
from bot.picking.texts import TELLING_BYTES, Texts, are_telling, by_file_name, new_lines

_MOST_PATHS = 200
_NEARBY_LINES = 20


class Attempt:
    """A commit, and what picking it onto `tree` makes.

    Without a `merge`, one is made only if the lines alone leave a question open. `number` is the
    commit's PR, for when its message names none.
    """

    def __init__(
        self,
        repo: Repository,
        commit: Commit,
        tree: TreeId,
        merge: Merge | None = None,
        *,
        number: int | None = None,
        texts: Texts | None = None,
    ) -> None:
        self._repo = repo
        self._merge = merge
        self._number = number
        self._now: dict[str, Counter[bytes]] = {}
        self.texts = texts or Texts(repo)
        self.tree = tree
        self.commit = commit
        self.title = bare_title(commit.subject)

    @property
    def merge(self) -> Merge:
        self._merge = self._merge or self._repo.apply(self.commit, self.tree)
        return self._merge

    @property
    def is_known_to_be_clean(self) -> bool:
        return self._merge is not None and not self._merge.conflicts

    @property
    def is_empty(self) -> bool:
        """Whether the pick changes nothing."""
        if self._merge is None and not all(self.now(one.path)[one.text] for one in self.new):
            return False
        return not self.merge.conflicts and self.merge.tree == self.tree

    @cached_property
    def lines(self) -> set[Line]:
        lines = self.texts.lines_of(self.commit)
        return lines if len({line.path for line in lines}) <= _MOST_PATHS else set()

    @cached_property
    def new(self) -> set[Line]:
        return new_lines(self.lines)

    @cached_property
    def pulls(self) -> list[Landing]:
        """The PRs that landed this commit: in a fork, its own and upstream's."""
        named = landings(self.commit.message)
        own = [
            one for one in named if one.number == pull_number(self.commit.message, one.repository)
        ]
        is_unnamed = all(one.number != self._number for one in own)
        return [*own, *([Landing(self._number)] if self._number and is_unnamed else [])]

    @cached_property
    def names(self) -> list[str]:
        """What a message would quote to name this commit: its title, or its PR's address."""
        addresses = [f"{one.repository}/pull/{one.number}" for one in self.pulls if one.repository]
        return [self.title, *addresses] if len(self.title) >= TELLING_BYTES else addresses

    def is_named_by(self, carrier: Commit) -> bool:
        """Whether the carrier quotes the commit's title, or names its PR."""
        quoted = (name if name is self.title else f"{name}\n" for name in self.names)
        # The squash of a backport keeps the number of its source: "Fix it (#12) (#15)".
        numbers = (f"(#{one.number}) (#" for one in self.pulls)
        return any(name in carrier.message for name in (*quoted, *numbers))

    def is_same_pull(self, other: Commit) -> bool:
        """Whether another commit says that it landed the very PR that this one did."""
        has_title = bare_title(other.subject) == self.title
        return any(
            one in self.pulls
            and (one.repository or has_title)
            and one.number == pull_number(other.message, one.repository)
            for one in landings(other.message)
        )

    def shared_with(self, lines: set[Line]) -> set[Line]:
        """Those of the commit's new lines that another change adds too."""
        theirs = by_file_name(new_lines(lines))
        return {
            line for line in self.new if (line.path.rpartition("/")[2], True, line.text) in theirs
        }

    def is_copied_as(self, carrier: Commit, its_lines: set[Line]) -> bool:
        """Whether the carrier has this commit's author, date and title, and some of its change."""
        if not has_the_stamp_of(carrier, self.commit):
            return False
        if self.is_same_pull(carrier) and any(pull.repository for pull in self.pulls):
            return share_a_file(self.lines, its_lines)
        if self.new:
            return bool({one.text for one in self.new} & {one.text for one in new_lines(its_lines)})
        return bool(self.lines) and self.lines == its_lines and self._is_whole_in(carrier, set())

    def is_made_by(self, carrier: Commit, its_lines: set[Line]) -> bool:
        """Whether the carrier makes all of this commit's changes, perhaps among others."""
        if self.lines == its_lines and carrier.parents:
            there = self._repo.apply(self.commit, self._repo.parent_tree(carrier))
            if not there.conflicts and there.tree == carrier.tree:
                return True
        return self.lines <= its_lines and self._is_whole_in(carrier, self.shared_with(its_lines))

    def is_adapted_as(self, carrier: Commit, its_lines: set[Line]) -> bool:
        """Whether the carrier names this commit, and has most of its new lines or words."""
        shared = self.shared_with(its_lines)
        has_most = bool(shared) and 2 * len(shared) >= len(self.new) and self.is_named_by(carrier)
        # Another form of the same PR need not even conflict.
        if has_most and self.is_same_pull(carrier):
            return True
        is_whole = shared == self.new and bare_title(carrier.subject) == self.title
        is_alike = has_most and (are_telling(shared) or is_whole)
        if not (is_alike or is_rewritten_as(self.commit, self.lines, carrier, its_lines)):
            return False
        # If the rest applies on top of the carrier, that was left out, and not adapted.
        if not self._repo.apply(self.commit, carrier.tree).conflicts and not self.merge.conflicts:
            return False
        if has_most and are_telling(shared):
            return True
        # On so little evidence, nothing that the commit removes may have stayed.
        removed = {one for one in self.lines if not one.added and len(one.text) >= TELLING_BYTES}
        stays = any(
            self.texts.count(carrier.tree, path)[text]
            > 0
            == self.texts.count(self.commit.tree, path)[text]
            for path, _, text in removed
        )
        return not (stays or self._lacks_an_indent())

    def is_there_line_by_line(self) -> bool:
        """Whether the tree has every changed line, though what is around them conflicts."""
        if not (are_telling(self.new) and self._all_there(self.new)):
            return False
        removed = {line for line in self.lines if not line.added} - {
            line._replace(added=False) for line in self.lines if line.added
        }
        after = self.commit.tree
        if any(
            self.now(path)[text] > self.texts.count(after, path)[text] for path, _, text in removed
        ):
            return False
        return bool(self.merge.conflicts) and self._is_only_lines() and not self._lacks_an_indent()

    def undone_after(self, carrier: Commit) -> bool:
        """Whether the change, or a part, was taken out again by a commit that doesn't say so."""
        if carrier.tree == self.tree or self.is_empty:
            return False
        delivered = self.delivered_by(carrier)
        if not delivered:
            return not self.lines and not self.merge.conflicts
        if not self.lost(delivered, carrier):
            return False
        if self.is_put_back(carrier):
            return True
        if self.merge.conflicts:
            # Lines that conflict were reworked. Those that apply again were moved, or undone.
            again = delivered & self._applied_cleanly
            return 2 * len(self.lost(again, carrier)) > len(again)
        return not self._all_there(delivered)

    def is_put_back(self, carrier: Commit) -> bool:
        """Whether every new line has gone, and the old ones are back, whatever is beside them."""
        delivered = self.delivered_by(carrier)
        old = {
            one for one in delivered if not one.added and one._replace(added=True) not in delivered
        }
        if not (self.new and self.new <= delivered):
            return False
        is_telling = any(len(one.text) >= TELLING_BYTES for one in old)
        return is_telling and self.lost(delivered, carrier) >= self.new | old

    def delivered_by(self, carrier: Commit) -> set[Line]:
        return self.lines & self.texts.lines_of(carrier)

    def lost(self, lines: set[Line], carrier: Commit) -> set[Line]:
        """The carrier's added lines that have gone since, and its removed lines that are back."""
        lost = set()
        for path in {line.path for line in lines}:
            now, then = self.now(path), self.texts.count(carrier.tree, path)
            gains = ((one, now[one.text] - then[one.text]) for one in lines if one.path == path)
            lost |= {line for line, gain in gains if (gain < 0 if line.added else gain > 0)}
        return lost

    def kept_in(self, tree: TreeId, lines: set[Line]) -> set[Line]:
        """Those of the commit's changes that another tree has too."""
        counts = {path: self.texts.count(tree, path, self._homes) for path, _, _ in lines}
        gains = (
            (one, counts[one.path][one.text] - self.before(one.path)[one.text]) for one in lines
        )
        return {
            one for one, gain in gains if counts[one.path] and (gain > 0 if one.added else gain < 0)
        }

    def now(self, path: str) -> Counter[bytes]:
        """Count the lines of one of the commit's files, as the tree has it."""
        if path not in self._now:
            self._now[path] = self.texts.count(self.tree, path, self._homes)
        return self._now[path]

    def before(self, path: str) -> Counter[bytes]:
        return self.texts.count(self._tree_before, path)

    @property
    def _homes(self) -> tuple[TreeId, TreeId]:
        return self._tree_before, self.commit.tree

    @cached_property
    def _tree_before(self) -> TreeId:
        return self._repo.parent_tree(self.commit)

    @cached_property
    def _applied_cleanly(self) -> set[Line]:
        repo, edits = self._repo, {}
        for conflict in self.merge.conflicts:
            entry = repo.entry(self.tree, conflict.path)
            marked = repo.read_file(self.merge.tree, conflict.path)
            if entry and marked and conflict.kinds == {"contents"}:
                entry = replace(entry, sha=repo.write_blob(our_side(marked)))
            edits[conflict.path] = entry
        return changed_lines(repo, self.tree, repo.edit_tree(self.merge.tree, edits))

    def _is_whole_in(self, carrier: Commit, shared: set[Line]) -> bool:
        again = self._repo.apply(self.commit, carrier.tree)
        if not again.conflicts and again.tree == carrier.tree:
            return True
        if not self._is_only_lines():
            return False
        if not self.merge.conflicts:
            return self.is_named_by(carrier) and self._all_there(self.lines)
        return (are_telling(shared) or self._is_in_place(shared)) and not self._lacks_an_indent()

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
        distinct = any(len(line.text) >= TELLING_BYTES for line in new)
        return distinct and new <= there and self._all_there(new)

    def _is_only_lines(self) -> bool:
        """What lines don't show, such as a mode or a binary file, must not be lost."""
        changed = self._repo.changed_paths(self._tree_before, self.commit.tree)
        return set(changed) == {line.path for line in self.lines}

    def _all_there(self, lines: set[Line]) -> bool:
        """Whether the added lines are in the tree; or, if there are none, the removed are gone."""
        for path, added, text in {line for line in lines if line.added} or lines:
            gain = self.now(path)[text] - self.before(path)[text]
            if gain <= 0 if added else gain >= 0:
                return False
        return True


def _margins(text: bytes) -> list[bytes]:
    return [row.removesuffix(row.lstrip()) for row in text.split(b"\n") if row.strip()]
