"""Whether a target has a commit's change already, and by which of its commits."""

from collections import defaultdict
from collections.abc import Container, Iterator, Sequence
from functools import cached_property

from bot.git import Commit, Repository
from bot.git.patches import lines_of_commits, paths_of_commits
from bot.model import CommitId
from bot.picking.content import Attempt
from bot.picking.identity import lineage, origins, same_commit
from bot.picking.messages import picked_from
from bot.picking.reverts import CLOCK_SKEW, Reverts

# How far back a clean pick looks. Past this, only the content can show that a fix is there.
_RECENT_COMMITS = 2000
_OWN_COMMITS = 20_000
_SHORT = 7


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
        onto: CommitId,
        name: str = "",
        apart_from: CommitId | None = None,
        lacking: Container[CommitId] = (),
    ) -> None:
        self.repo = repo
        self.tip = repo.commit(onto)
        self.name = name or "the target"
        self._apart_from = apart_from
        self._lacking = lacking
        self._reverts = Reverts(repo, self.tip.sha)
        self._recent_since = self.tip.committer.time + 1
        self._recent_index = _Index(iter(()))
        self.paths: dict[CommitId, set[str]] = {}

    def expect(self, commits: Sequence[CommitId]) -> None:
        """Read the paths of the commits that will be asked about, which spares most a diff."""
        found = paths_of_commits(self.repo, [*commits, *self._shared_index.commits])
        self.paths = {sha: set(paths) for sha, paths in found}

    def evidence(self, attempt: Attempt) -> str | None:
        """Why the commit counts as present. None if it is not."""
        if why := self.carrier(attempt):
            return why
        if not attempt.is_empty:
            return None
        short = attempt.commit.sha[:12]
        if attempt.commit.tree == self.repo.parent_tree(attempt.commit):
            return f"{short} changes nothing."
        return f"Picking {short} changes nothing: {self.name} has what it would make."

    def carrier(self, attempt: Attempt) -> str | None:
        """A sentence that names the standing commit by which the target got the change."""
        commit = attempt.commit
        thorough = bool(attempt.merge.conflicts or self._apart_from)
        names = lineage(self.repo, commit.sha)
        index = self._own(commit) if thorough else self._recent(commit, names)
        for carrier in self._carriers(names, index, thorough):
            if self._stands(carrier) and not attempt.undone_after(carrier):
                return self._describe(commit, names, carrier)
        parts = origins(self.repo, commit.message)
        if len(parts) > 1 and all(
            any(map(self._stands, self._carriers(chain, index, thorough))) for chain in parts
        ):
            return f"{self.name} has the {len(parts)} picks that {commit.sha[:12]} combines."
        return self._by_content(attempt, index, thorough)

    def namesake(self, attempt: Attempt) -> Commit | None:
        """A standing commit of the target that names this one, which a reviewer should see."""
        named = filter(attempt.is_named_by, self._own(attempt.commit).commits.values())
        return next(filter(self._stands, named), None)

    def _recent(self, commit: Commit, names: list[CommitId]) -> _Index:
        # A backport is younger than what it names, so most picks have nothing to read.
        born = commit.committer.time if len(names) == 1 else commit.author.time
        since = min(born, commit.committer.time) - CLOCK_SKEW
        if since < self._recent_since:
            self._recent_since = since
            commits = self.repo.log(self.tip.sha, since=since, limit=_RECENT_COMMITS)
            self._recent_index = _Index(commits)
        return self._recent_index

    def _own(self, commit: Commit) -> _Index:
        return self._shared_index if self._apart_from else self._beyond(commit.sha)

    @cached_property
    def _shared_index(self) -> _Index:
        return self._beyond(self._apart_from or self.tip.sha)

    def _beyond(self, other: CommitId) -> _Index:
        return _Index(self.repo.log(self.tip.sha, exclude=[other], limit=_OWN_COMMITS))

    def _carriers(self, names: list[CommitId], index: _Index, thorough: bool) -> Iterator[Commit]:
        for name in names:
            yield from index.naming(name)
        for sha in map(self.repo.resolve, names if thorough else ()):
            if sha and sha not in self._lacking and self.repo.is_ancestor(sha, self.tip.sha):
                yield self.repo.commit(sha)

    def _stands(self, carrier: Commit) -> bool:
        return self._reverts.fate(carrier).revert is None

    def _describe(self, commit: Commit, names: list[CommitId], carrier: Commit) -> str:
        short = commit.sha[:12]
        if carrier.sha == commit.sha:
            return f"{short} is in the history of {self.name}."
        if carrier.sha in names:
            return f"{short} was picked from {carrier.sha[:12]}, which is in {self.name}."
        return f"{self.name} has {short} as {carrier.sha[:12]}, by its trailer."

    def _by_content(self, attempt: Attempt, index: _Index, thorough: bool) -> str | None:
        commit = attempt.commit
        touched = self.paths.get(commit.sha, set())
        candidates = [
            sha
            for sha, one in index.commits.items()
            if (thorough and touched.issubset(self.paths.get(sha, ()))) or attempt.is_named_by(one)
        ]
        if not candidates or not attempt.lines:
            return None
        paths = sorted({line.path for line in attempt.lines})
        for sha, lines in lines_of_commits(self.repo, candidates, paths):
            carrier = index.commits[sha]
            how = sha != commit.sha and attempt.carried_how(carrier, lines, self.tip.sha)
            if how and self._stands(carrier) and not attempt.undone_after(carrier):
                return f"{self.name} has {commit.sha[:12]} as {sha[:12]}, which {how}."
        return None
