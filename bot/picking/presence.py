"""Whether a target has a commit's change already, and by which of its commits."""

from collections.abc import Collection, Container, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

from bot.git import Commit, Repository
from bot.git.history import commit_ids
from bot.git.patches import Line
from bot.model import CommitId, TreeId
from bot.picking.catalog import MOST_COMMITS, Catalog
from bot.picking.content import Attempt
from bot.picking.identity import lineage, origins, other_picks, same_commit
from bot.picking.likeness import share_a_file
from bot.picking.messages import Landing, picked_from
from bot.picking.omissions import brings_nothing, left_out, with_omissions
from bot.picking.references import bare_title, said_to_carry, same_pull
from bot.picking.reverts import CLOCK_SKEW, CataloguedReverts, Fate, Reverts, claims

# How far back a clean pick reads every message. Past this, git searches them for the fix's names.
_RECENT_COMMITS = 2000
_MOST_PATHS_READ = 5000
_MOST_NAMESAKES = 10
_SHORT = 7


@dataclass(frozen=True)
class Sighting:
    """A commit by which the target got a change. It may have been reverted since."""

    carrier: Commit
    reason: str


@dataclass(frozen=True)
class _Scope:
    """The commits of the target that may carry a fix, newest first."""

    named: Collection[CommitId]
    """Those whose messages are searched."""
    compared: Collection[CommitId] = ()
    """Those whose lines are compared too, whatever their messages say."""


class Target:
    """One commit of a target branch, and what is known of its history.

    `apart_from` is the history that all sources come from. Giving it makes every question a
    thorough one, at the price of one walk for them all. Messages are searched back to that
    history, or else to `floor`. `lacking` are commits known not to be in the target's history.
    With `is_catalogued`, the target has the floor, and the catalog all that came after it.
    """

    def __init__(
        self,
        repo: Repository,
        onto: CommitId,
        name: str = "",
        apart_from: CommitId | None = None,
        lacking: Container[CommitId] = (),
        *,
        floor: CommitId | None = None,
        catalog: Catalog | None = None,
        is_catalogued: bool = False,
    ) -> None:
        self.repo = repo
        self.tip = repo.commit(onto)
        self.name = name or "the target"
        self.catalog = catalog or Catalog()
        self._apart_from = apart_from
        self._floor = floor or apart_from
        self._lacking = lacking
        self._is_catalogued = is_catalogued
        self._walked_reverts = Reverts(repo, self.tip.sha)
        self._recent_since = self.tip.committer.time + 1
        self._recent_commits: list[CommitId] = []

    @cached_property
    def searched(self) -> Collection[CommitId]:
        """The commits since the floor."""
        return self.catalog.between(self.repo, self.tip.sha, self._floor)

    @cached_property
    def own(self) -> Collection[CommitId]:
        """The commits that the sources' history does not have."""
        return self.catalog.between(self.repo, self.tip.sha, self._apart_from)

    def expect(self, commits: Sequence[CommitId]) -> None:
        """Read the paths of the commits that will be asked about, which spares most a diff."""
        self.catalog.read_paths(self.repo, [*commits, *list(self.own)[:_MOST_PATHS_READ]])

    def has(self, sha: CommitId) -> bool:
        """Whether this very commit is in the target's history."""
        if self._floor and sha in self.searched:
            return True
        if self._is_catalogued and self._floor and len(self.searched) < MOST_COMMITS:
            return self._is_ancestor(sha, self._floor)
        return sha not in self._lacking and self._is_ancestor(sha, self.tip.sha)

    @cached_property
    def sources_tree(self) -> TreeId:
        """What the history that fixes come from has today."""
        return self.repo.tree_of(self._apart_from or self.tip.sha)

    def _is_ancestor(self, older: CommitId, newer: CommitId) -> bool:
        if self._is_catalogued and newer == self._floor and older in self._since_the_floor:
            return False
        return self.catalog.is_ancestor(self.repo, older, newer)

    @cached_property
    def _since_the_floor(self) -> Collection[CommitId]:
        return self.catalog.between(self.repo, self._apart_from or self.tip.sha, self._floor)

    def fate(self, carrier: Commit, fix: Commit | None = None) -> Fate:
        """Say whether the target has reverted one of its commits, or this fix out of it."""
        is_searched = self._floor and carrier.sha in self.searched
        reverts = self.searched_reverts if is_searched else self._walked_reverts
        return reverts.fate(carrier, others=other_picks(self.repo, carrier, fix) if fix else ())

    def evidence(self, attempt: Attempt) -> str | None:
        """Why the commit counts as present. None if it is not."""
        return self.carrier(attempt) or self.by_content_alone(attempt)

    def by_content_alone(self, attempt: Attempt) -> str | None:
        """Why the target's files have the change, though no commit is known to have brought it."""
        short = attempt.commit.sha[:12]
        if attempt.commit.tree == self.repo.parent_tree(attempt.commit):
            return f"{short} changes nothing."
        if attempt.is_empty:
            return f"Picking {short} changes nothing: {self.name} has what it would make."
        if not attempt.is_known_to_be_clean and attempt.is_there_line_by_line():
            return f"{self.name} has every line that {short} adds, and none that it removes."
        return None

    def carrier(self, attempt: Attempt) -> str | None:
        """A sentence that names the standing commit by which the target got the change."""
        for seen in self.sightings(attempt):
            if self._stands(seen.carrier, attempt.commit) and not attempt.undone_after(
                seen.carrier
            ):
                return with_omissions(seen.reason, left_out(self.repo, attempt, seen.carrier))
        parts = origins(self.repo, attempt.commit.message)
        if len(parts) > 1 and all(self._has_part(attempt, chain) for chain in parts):
            return (
                f"{self.name} has the {len(parts)} picks that {attempt.commit.sha[:12]} combines."
            )
        return None

    def sightings(self, attempt: Attempt) -> Iterator[Sighting]:
        """Yield each commit that has brought the change to the target, the surest first."""
        short, names = attempt.commit.sha[:12], lineage(self.repo, attempt.commit.sha)
        for carrier in self._ancestors(attempt, names):
            if carrier.sha == attempt.commit.sha:
                yield Sighting(carrier, f"{short} is in the history of {self.name}.")
            else:
                picked = f"{short} was picked from {carrier.sha[:12]}"
                yield Sighting(carrier, f"{picked}, which is in {self.name}.")
        scope = self._scope(attempt)
        for carrier, why in self._copies(attempt, names, scope):
            if not brings_nothing(self.repo, attempt, carrier):
                yield Sighting(carrier, f"{self.name} has {short} as {carrier.sha[:12]}, {why}.")

    def namesake(self, attempt: Attempt) -> Commit | None:
        """A standing commit of the target that names this one, which a reviewer should see."""
        return next(filter(self._stands, self._naming(attempt, self._scope(attempt))), None)

    def mentioning(self, attempt: Attempt) -> Iterator[Commit]:
        return self._containing([attempt.commit.sha[:_SHORT]], self._scope(attempt))

    def touching(self, paths: Collection[str]) -> list[CommitId]:
        """List the target's own commits that may have changed one of the paths, newest first."""
        known = self.catalog.paths
        return [sha for sha in self.own if sha not in known or not known[sha].isdisjoint(paths)]

    @cached_property
    def searched_reverts(self) -> Reverts:
        return CataloguedReverts(self.repo, self.tip.sha, self.catalog, self._shared_scope.named)

    @cached_property
    def _shared_scope(self) -> _Scope:
        self.catalog.read_messages(self.repo, self.searched)
        return _Scope(self.searched, [sha for sha in self.own if sha in self.searched])

    def _scope(self, attempt: Attempt) -> _Scope:
        if self._apart_from:
            return self._shared_scope
        if attempt.is_known_to_be_clean:
            scope = _Scope(self._recent(attempt))
        else:
            beyond = self.catalog.between(self.repo, self.tip.sha, attempt.commit.sha)
            scope = _Scope(beyond, beyond)
        self.catalog.read_messages(self.repo, scope.named)
        return scope

    def _recent(self, attempt: Attempt) -> Collection[CommitId]:
        # No copy of a fix is older than the fix, so most picks have little to read.
        commit, tip = attempt.commit, self.tip.sha
        since = min(commit.author.time, commit.committer.time) - CLOCK_SKEW
        if since < self._recent_since:
            self._recent_since = since
            self._recent_commits = commit_ids(self.repo, tip, limit=_RECENT_COMMITS, since=since)
        found = dict.fromkeys(self._recent_commits)
        if len(found) == _RECENT_COMMITS:
            words = [*(sha[:_SHORT] for sha in lineage(self.repo, commit.sha)), *attempt.names]
            older = self.repo.log(tip, containing=words, since=since, limit=_RECENT_COMMITS)
            found |= dict.fromkeys(one.sha for one in older)
        return found

    def _stands(self, carrier: Commit, fix: Commit | None = None) -> bool:
        return self.fate(carrier, fix).revert is None

    def _has_part(self, attempt: Attempt, names: list[CommitId]) -> bool:
        carriers = (*self._ancestors(attempt, names), *self._picks_of(names, self._scope(attempt)))
        return any(map(self._stands, carriers))

    def _ancestors(self, attempt: Attempt, names: list[CommitId]) -> Iterator[Commit]:
        is_quick = attempt.is_known_to_be_clean and not self._apart_from
        for sha in filter(None, map(self.repo.resolve, names)):
            if sha in self._recent(attempt) if is_quick else self.has(sha):
                yield self.repo.commit(sha)

    def _picks_of(self, names: list[CommitId], scope: _Scope) -> Iterator[Commit]:
        for one in self._containing([name[:_SHORT] for name in names], scope):
            if any(same_commit(a, b) for a in picked_from(one.message) for b in names):
                yield one

    def _copies(
        self, attempt: Attempt, names: list[CommitId], scope: _Scope
    ) -> Iterator[tuple[Commit, str]]:
        yield from ((one, "by its trailer") for one in self._picks_of(names, scope))
        numbers = [f"{mark}{pull.number}" for pull in attempt.pulls for mark in "#/"]
        for one in self._containing([*(name[:_SHORT] for name in names), *numbers], scope):
            if self._says_it_carries(one, attempt, names):
                yield one, "which says that it is a backport of it"
        for one, lines in self._with_lines(attempt, scope):
            if why := self._likeness(attempt, one, lines):
                yield one, why

    def _containing(self, words: Sequence[str], scope: _Scope) -> Iterator[Commit]:
        return map(self.repo.commit, self.catalog.containing(words, scope.named))

    def _naming(self, attempt: Attempt, scope: _Scope) -> list[Commit]:
        words = [*attempt.names, *(f"(#{pull.number}) (#" for pull in attempt.pulls)]
        found = (one for one in self._containing(words, scope) if one.sha != attempt.commit.sha)
        return [one for one in found if attempt.is_named_by(one)]

    def _says_it_carries(self, carrier: Commit, attempt: Attempt, names: list[CommitId]) -> bool:
        said = said_to_carry(carrier.message)
        if any(isinstance(one, str) and same_commit(one, name) for one in said for name in names):
            return True
        pulls = [one for one in said if isinstance(one, Landing)]
        if not any(same_pull(one, own) for one in pulls for own in attempt.pulls):
            return False
        # Trailers say which of a PR's commits were picked; and a fork's #12 is not upstream's.
        if picked_from(carrier.message) or (claims(carrier) and not claims(attempt.commit)):
            return False
        lines = map(attempt.texts.lines_of, (attempt.commit, carrier))
        return share_a_file(*lines) and not self._may_be_an_earlier_landing(carrier, attempt)

    def _with_lines(self, attempt: Attempt, scope: _Scope) -> Iterator[tuple[Commit, set[Line]]]:
        """Yield the commits that may have the change, each with the lines that it changes."""
        naming = self._naming(attempt, scope)
        if not ((naming or scope.compared) and attempt.lines):
            return
        # A copy has the fix's date, and a title such as "Update README.md" has many namesakes.
        naming.sort(key=lambda one: abs(one.author.time - attempt.commit.author.time))
        nearest = {one.sha: one for one in naming[:_MOST_NAMESAKES]}
        yield from ((one, attempt.texts.lines_of(one)) for one in nearest.values())
        paths, known = {line.path for line in attempt.lines}, self.catalog.paths
        others = [
            sha
            for sha in dict.fromkeys([*(one.sha for one in naming), *scope.compared])
            if paths <= known.get(sha, paths) and sha not in nearest and sha != attempt.commit.sha
        ]
        for sha, lines in attempt.texts.lines_in(others, paths):
            yield self.repo.commit(sha), lines

    def _likeness(self, attempt: Attempt, carrier: Commit, lines: set[Line]) -> str | None:
        is_copy = attempt.is_copied_as(carrier, lines)
        if (is_copy and attempt.lines <= lines) or attempt.is_made_by(carrier, lines):
            # What the fix was written on top of is no copy of it.
            is_earlier = self._is_ancestor(carrier.sha, attempt.commit.sha)
            return None if is_earlier else "which makes the same changes"
        if not (is_copy or attempt.is_adapted_as(carrier, lines)):
            return None
        if self._may_be_an_earlier_landing(carrier, attempt):
            return None
        sign = "its author, its date" if is_copy else "its title"
        sign = "the same PR" if attempt.is_same_pull(carrier) else sign
        shared = len(attempt.shared_with(lines))
        if not is_copy and 2 * shared < len(attempt.new):
            return "which its author wrote under the same title, with the same new words"
        return f"which has {sign} and {shared} of its {len(attempt.new)} new lines"

    def _may_be_an_earlier_landing(self, carrier: Commit, attempt: Attempt) -> bool:
        """An earlier landing, or its backport, looks alike too, and lacks what this one mended."""
        commit = attempt.commit
        named: Iterable[Commit] = ()
        if self._is_catalogued and commit.sha in self.catalog.known:
            found = self.catalog.containing(attempt.names, self.catalog.known)
            named = (self.repo.commit(sha) for sha in found if not self.has(sha))
        elif attempt.names:
            named = self.repo.log(commit.sha, exclude=[self.tip.sha], containing=attempt.names)
        alike = (
            one
            for one in named
            if one.sha != commit.sha
            and (bare_title(one.subject) == attempt.title or attempt.is_same_pull(one))
        )
        return any(self._is_ancestor(one.sha, commit.sha) for one in (carrier, *alike))
