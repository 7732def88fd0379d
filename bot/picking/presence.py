"""Whether a target has a commit's change already, although picking it again is not a no-op."""

import re
from collections import Counter, defaultdict
from collections.abc import Container, Iterator, Sequence
from functools import cached_property

from bot.git import Commit, Merge, Repository
from bot.git.merges import conflict_sides
from bot.git.patches import Line, changed_lines, lines_of_commits, paths_of_commits
from bot.picking.identity import lineage, origins, same_commit
from bot.picking.messages import landings, picked_from
from bot.picking.reverts import CLOCK_SKEW, Reverts

# How far back a clean pick looks. Past this, only the content can show that a fix is there.
RECENT_COMMITS = 2000
_OWN_COMMITS = 20_000
_MOST_PATHS = 200
# Fewer or shorter lines than these turn up in unrelated commits by chance.
_TELLING_LINES = 3
_TELLING_BYTES = 12
_NEARBY_LINES = 20
_SHORT = 7
_DECORATION = re.compile(r"^(?:PR #\d+: |\[[^\]]*\] *)+|(?: \(#\d+\))+$")


class _Index:
    """Some of the target's commits, by what their messages say they carry."""

    def __init__(self, commits: Iterator[Commit]) -> None:
        self.commits = {commit.sha: commit for commit in commits}
        self._named: dict[str, list[tuple[str, Commit]]] = defaultdict(list)
        for commit in self.commits.values():
            for name in (commit.sha, *picked_from(commit.message)):
                self._named[name[:_SHORT]].append((name, commit))

    def naming(self, sha: str) -> list[Commit]:
        return [one for name, one in self._named.get(sha[:_SHORT], ()) if same_commit(name, sha)]


class Target:
    """One commit of a target branch, and what is known of its history.

    `apart_from` is the history that all sources come from. Giving it makes every question a
    thorough one, at the price of one walk for them all. `lacking` are commits known not to be
    in the target's history.
    """

    def __init__(
        self,
        repo: Repository,
        onto: str,
        name: str = "",
        apart_from: str | None = None,
        lacking: Container[str] = (),
    ) -> None:
        self.repo = repo
        self.tip = repo.commit(onto)
        self.name = name or "the target"
        self._apart_from = apart_from
        self._lacking = lacking
        self._reverts = Reverts(repo, self.tip.sha)
        self.paths: dict[str, set[str]] = {}

    def expect(self, commits: Sequence[str]) -> None:
        """Read the paths of the commits that will be asked about, which spares most a diff."""
        found = paths_of_commits(self.repo, [*commits, *self._shared_index.commits])
        self.paths = {sha: set(paths) for sha, paths in found}

    def evidence(self, commit: Commit, merge: Merge) -> str | None:
        """Why the commit counts as present, given what picking it makes. None if it is not."""
        thorough = bool(merge.conflicts or self._apart_from)
        names = lineage(self.repo, commit.sha)
        index = self._own(commit) if thorough else self._recent(commit, names)
        question = _Question(self.repo, self.tip, commit, merge)
        for carrier in self._carriers(names, index, thorough):
            if self._stands(carrier) and not question.undone_after(carrier):
                return self._describe(commit, names, carrier)
        parts = origins(self.repo, commit.message)
        if len(parts) > 1 and all(
            any(map(self._stands, self._carriers(chain, index, thorough))) for chain in parts
        ):
            return (
                f"{self.name} has each of the {len(parts)} picks that {commit.sha[:12]} combines."
            )
        return self._by_content(question, index, thorough)

    def why_empty(self, commit: Commit, merge: Merge) -> str:
        """The evidence for a commit whose pick changes nothing."""
        if commit.tree == self.repo.parent_tree(commit):
            return f"{commit.sha[:12]} changes nothing."
        names = lineage(self.repo, commit.sha)
        index = self._own(commit) if self._apart_from else self._recent(commit, names)
        for carrier in self._carriers(names, index, thorough=False):
            return self._describe(commit, names, carrier)
        if why := self._by_content(
            _Question(self.repo, self.tip, commit, merge), index, thorough=bool(self._apart_from)
        ):
            return why
        return f"Picking {commit.sha[:12]} changes nothing: {self.name} has what it would make."

    def namesake(self, commit: Commit, merge: Merge) -> Commit | None:
        """A standing commit of the target that names this one, which a reviewer should see."""
        question = _Question(self.repo, self.tip, commit, merge)
        named = filter(question.is_named_by, self._own(commit).commits.values())
        return next(filter(self._stands, named), None)

    def _recent(self, commit: Commit, names: list[str]) -> _Index:
        # A backport is younger than what it names, so most picks have nothing to read.
        born = commit.committer.time if len(names) == 1 else commit.author.time
        since = min(born, commit.committer.time) - CLOCK_SKEW
        if self.tip.committer.time < since:
            return _Index(iter(()))
        return _Index(self.repo.log(self.tip.sha, since=since, limit=RECENT_COMMITS))

    def _own(self, commit: Commit) -> _Index:
        return self._shared_index if self._apart_from else self._beyond(commit.sha)

    @cached_property
    def _shared_index(self) -> _Index:
        return self._beyond(self._apart_from or self.tip.sha)

    def _beyond(self, other: str) -> _Index:
        return _Index(self.repo.log(self.tip.sha, exclude=[other], limit=_OWN_COMMITS))

    def _carriers(self, names: list[str], index: _Index, thorough: bool) -> Iterator[Commit]:
        for name in names:
            yield from index.naming(name)
        for sha in map(self.repo.resolve, names if thorough else ()):
            if sha and sha not in self._lacking and self.repo.is_ancestor(sha, self.tip.sha):
                yield self.repo.commit(sha)

    def _stands(self, carrier: Commit) -> bool:
        return self._reverts.fate(carrier).revert is None

    def _describe(self, commit: Commit, names: list[str], carrier: Commit) -> str:
        short = commit.sha[:12]
        if carrier.sha == commit.sha:
            return f"{short} is in the history of {self.name}."
        if carrier.sha in names:
            return f"{short} was picked from {carrier.sha[:12]}, which is in {self.name}."
        return f"{self.name} has {short} as {carrier.sha[:12]}, by its trailer."

    def _by_content(self, question: "_Question", index: _Index, thorough: bool) -> str | None:
        commit = question.commit
        alike = {one.sha for one in index.commits.values() if question.is_named_by(one)}
        candidates = [sha for sha in index.commits if thorough or sha in alike]
        if touched := self.paths.get(commit.sha):
            candidates = [
                sha for sha in candidates if sha in alike or touched <= self.paths.get(sha, set())
            ]
        if not candidates or not question.lines:
            return None
        paths = sorted({line.path for line in question.lines})
        for sha, lines in lines_of_commits(self.repo, candidates, paths):
            carrier, shared = index.commits[sha], question.lines & lines
            if shared == question.lines and question.is_telling(carrier):
                how = "which makes the same changes"
            elif sha in alike and question.is_adapted_by(carrier, shared):
                how = f"which has its title and {len(shared)} of its {len(question.lines)} lines"
            else:
                continue
            if sha != commit.sha and self._stands(carrier) and not question.undone_after(carrier):
                return f"{self.name} has {commit.sha[:12]} as {sha[:12]}, {how}."
        return None


class _Question:
    """One commit's lines, held against those of commits that may carry it."""

    def __init__(self, repo: Repository, tip: Commit, commit: Commit, merge: Merge) -> None:
        self._repo = repo
        self._tip = tip
        self._merge = merge
        self.commit = commit

    @cached_property
    def lines(self) -> set[Line]:
        lines = self._lines_of(self.commit)
        return lines if len({line.path for line in lines}) <= _MOST_PATHS else set()

    @cached_property
    def _names(self) -> list[str]:
        title = _DECORATION.sub("", self.commit.subject[:300])
        pulls = [one for one in landings(self.commit.message) if one.repository]
        addresses = [f"{one.repository}/pull/{one.number}\n" for one in pulls]
        return [title, *addresses] if len(title) >= _TELLING_BYTES else addresses

    def is_named_by(self, carrier: Commit) -> bool:
        """Whether the carrier's message quotes the commit's title, or its PR's address."""
        return any(name in carrier.message for name in self._names)

    def is_telling(self, carrier: Commit) -> bool:
        """Whether it means anything that `carrier` has all the lines."""
        again = self._repo.apply(self.commit, carrier.tree)
        if not again.conflicts and again.tree == carrier.tree:
            return True
        # What lines don't show, such as a mode or a binary file, must not be lost.
        changed = self._repo.changed_paths(self._repo.parent_tree(self.commit), self.commit.tree)
        if set(changed) != {line.path for line in self.lines}:
            return False
        if not self._merge.conflicts:
            return self.is_named_by(carrier) and self._all_there(self.lines)
        return _telling(self.lines) or self._is_in_place()

    def _is_in_place(self) -> bool:
        """Whether the target has the few added lines just where they conflict."""
        there = {
            Line(path, True, row.strip())
            for path in self._merge.paths
            for ours, _ in conflict_sides(self._repo.read_file(self._merge.tree, path) or b"")
            for row in ours.split(b"\n")
            if ours.count(b"\n") <= _NEARBY_LINES
        }
        added = {line for line in self.lines if line.added}
        distinct = any(len(line.text) >= _TELLING_BYTES for line in added)
        return distinct and added <= there and self._all_there(added)

    def is_adapted_by(self, carrier: Commit, shared: set[Line]) -> bool:
        if not self._merge.conflicts or not _telling(shared) or 2 * len(shared) < len(self.lines):
            return False
        # The backport of an earlier landing looks alike too, and lacks what the reland mended.
        named = filter(None, map(self._repo.resolve, picked_from(carrier.message)))
        return not any(self._repo.is_ancestor(sha, self.commit.sha) for sha in named)

    def undone_after(self, carrier: Commit) -> bool:
        """Whether the target took the change out again, in a commit that doesn't say so."""
        if self._merge.conflicts:
            return False
        delivered = self.lines & self._lines_of(carrier)
        if not delivered:
            return not self.lines
        return not self._all_there(delivered)

    def _all_there(self, lines: set[Line]) -> bool:
        """Whether the added lines are in the target now; or, if none are, the removed are gone."""
        wanted = {line for line in lines if line.added} or lines
        for path in {line.path for line in wanted}:
            now = self._count(self._tip.tree, path)
            before = self._count(self._repo.parent_tree(self.commit), path)
            for line in wanted:
                gain = now[line.text] - before[line.text]
                if line.path == path and (gain <= 0 if line.added else gain >= 0):
                    return False
        return True

    def _count(self, tree: str, path: str) -> Counter[bytes]:
        data = self._repo.read_file(tree, path) or b""
        return Counter(line.strip() for line in data.split(b"\n"))

    def _lines_of(self, commit: Commit) -> set[Line]:
        return changed_lines(self._repo, self._repo.parent_tree(commit), commit.tree)


def _telling(lines: set[Line]) -> bool:
    return sum(len(line.text) >= _TELLING_BYTES for line in lines) >= _TELLING_LINES
