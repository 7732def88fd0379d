"""Which commits a history has reverted, and which of them it has landed again."""

import re
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass

from bot.git import Commit, Repository
from bot.model import CommitId
from bot.picking.catalog import Catalog
from bot.picking.identity import same_commit
from bot.picking.messages import Landing, landings, picked_from
from bot.picking.references import references_after

CLOCK_SKEW = 24 * 3600
REVERT_WORDS = ("revert", "rollback", "roll back", "rolls back", "rolling back", "back out")
_FLAGS = re.MULTILINE | re.IGNORECASE | re.ASCII
# A claim starts its line or sentence. "Failed after abc1234 was reverted" is none.
_CLAIM = re.compile(
    r"(?:^[ \t*-]{0,8}(?:PR #\d{1,9}: )?(?:\[[^\]\n]{0,40}\] ?){0,4}"
    r"(?:This (?:(?:commit|change|PR) )?|Automated (?:g4 )?)?|(?<=\. )This )"
    r"(?:revert(?:s|ed|ing)?|roll(?:s|ing)? ?back|back out)\b:?"
    r"(?: (?:of|the|Copybara|import|upstream|commits?|change|PR|pull request)\b:?){0,4}\s{1,4}",
    _FLAGS,
)
_QUOTED_SUBJECT = re.compile(r'(?:\[[^\]]{0,40}\] ?){0,4}(?:Revert|Back out) "(.+)"(?: \(#\d+\))?$')
_CHANGELIST = re.compile(r"^PiperOrigin-RevId: (\d+)", re.MULTILINE)
_SHORT = 7


@dataclass(frozen=True)
class Fate:
    """What became of a commit."""

    landing: CommitId
    """Its last landing: the commit itself, or the one that undid its revert."""
    revert: Commit | None = None
    """The revert of that landing, if it stands."""


class Reverts:
    """The reverts in the history of `tip`. It reads only as far back as it is asked about."""

    def __init__(self, repo: Repository, tip: str, repositories: Collection[str] = ()) -> None:
        self._repo = repo
        self._tip = repo.commit(tip)
        self._repositories = repositories
        self._read_since = self._tip.committer.time + 1
        self._seen: set[str] = set()
        self._claims: dict[str, list[tuple[str, Commit]]] = defaultdict(list)

    def fate(
        self, commit: Commit, *, ignoring: Collection[CommitId] = (), others: Collection[str] = ()
    ) -> Fate:
        """Follow a commit's reverts and relands, `ignoring` some, such as those picked with it.

        `others` are the commit's trailers for other fixes, whose reverts leave this one standing.
        """
        seen = {commit.sha, *ignoring}
        first = commit
        while revert := self._revert_of(commit, seen, others) or self._again(
            first, commit, seen, others
        ):
            seen.add(revert.sha)
            reland = self._revert_of(revert, seen)
            if reland is None:
                return Fate(commit.sha, revert)
            seen.add(reland.sha)
            commit = reland
        return Fate(commit.sha)

    def undoings(self, commit: Commit, others: Collection[str] = ()) -> list[Commit]:
        """List a commit's revert, the revert of that, and so on."""
        chain = [commit]
        while revert := self._revert_of(chain[-1], {one.sha for one in chain}, others):
            chain.append(revert)
        return chain[1:]

    def _again(
        self, first: Commit, reland: Commit, seen: Collection[CommitId], others: Collection[str]
    ) -> Commit | None:
        """A revert of the reland may name the first landing."""
        revert = self._revert_of(first, seen, others) if reland is not first else None
        return revert if revert and self._repo.is_ancestor(reland.sha, revert.sha) else None

    def _revert_of(
        self, commit: Commit, seen: Collection[CommitId], others: Collection[str] = ()
    ) -> Commit | None:
        self._read_about(commit)
        found = [
            revert
            for name, revert in self._claims.get(commit.sha[:_SHORT], ())
            if commit.sha.startswith(name) and revert.sha not in seen
        ]
        # The backport of a revert names the original, not the backport that it undoes. Such names,
        # like a PR's number, may fit several landings, and mean one that came before.
        indirect = [
            revert
            for name in self._other_names(commit)
            if name not in others
            for claimed, revert in self._claims.get(_key(name), ())
            if same_commit(name, claimed) and revert.sha not in seen
            if not (name.startswith("subject:") and self._names_its_ancestor(revert))
        ]
        found = found or [one for one in indirect if self._repo.is_ancestor(commit.sha, one.sha)]
        return min(found, key=lambda revert: revert.committer.time, default=None)

    def _names_its_ancestor(self, revert: Commit) -> bool:
        """After a rebase, the id in a revert is of no commit here, and its subject has to tell."""
        named = (self._repo.resolve(name) for name in claims(revert) if ":" not in name)
        return any(sha and self._repo.is_ancestor(sha, revert.sha) for sha in named)

    def _other_names(self, commit: Commit) -> Iterator[str]:
        yield f"subject:{commit.subject}"
        yield from picked_from(commit.message)
        yield from (f"changelist:{number}" for number in _CHANGELIST.findall(commit.message))
        for landing in landings(commit.message):
            yield from _pull_names(landing, self._repositories)

    def _read_about(self, commit: Commit) -> None:
        time = commit.committer.time - CLOCK_SKEW
        if time >= self._read_since:
            return
        if self._seen:  # Doubling the span keeps many questions from costing many walks.
            time = min(time, 2 * self._read_since - self._tip.committer.time)
        self._read_since = time
        for revert in self._repo.log(self._tip.sha, containing=REVERT_WORDS, since=time):
            self._take_in(revert)

    def _take_in(self, revert: Commit) -> None:
        if revert.sha not in self._seen:
            self._seen.add(revert.sha)
            names = claims(revert, self._repositories)
            quoted = _QUOTED_SUBJECT.match(revert.subject)
            if quoted and any(":" not in name for name in names):
                names.append(f"subject:{quoted[1]}")
            for name in self._with_merged(names):
                self._claims[_key(name)].append((name, revert))

    def _with_merged(self, names: Iterable[str]) -> Iterator[str]:
        """Reverting a merge reverts the commits that it brought."""
        for name in names:
            yield name
            sha = self._repo.resolve(name) if ":" not in name else None
            if sha and len(parents := self._repo.commit(sha).parents) > 1:
                yield from (one.sha for one in self._repo.log(sha, exclude=parents[:1]))


class CataloguedReverts(Reverts):
    """The reverts among the newest commits of `tip`, whose messages a catalog has read."""

    def __init__(
        self, repo: Repository, tip: str, catalog: Catalog, commits: Collection[CommitId]
    ) -> None:
        super().__init__(repo, tip)
        self._catalog = catalog
        self._suspects = set(catalog.containing(REVERT_WORDS, commits))

    def _read_about(self, commit: Commit) -> None:
        """Only the few messages that also name this commit are worth parsing."""
        words = [commit.sha[:_SHORT], f'"{commit.subject}"', *_CHANGELIST.findall(commit.message)]
        words += [sha[:_SHORT] for sha in picked_from(commit.message)]
        words += [f"{mark}{one.number}" for one in landings(commit.message) for mark in "#/"]
        # A commit is also reverted with the merge that brought it, and git's message says that.
        words.append("changes made to ")
        for sha in self._catalog.containing(words, self._suspects):
            if sha not in self._seen:
                self._take_in(self._repo.commit(sha))


def claims(commit: Commit, repositories: Collection[str] = ()) -> list[str]:
    """What a commit says it reverts: commit ids, "pull:...", "changelist:N" or "subject:TEXT"."""
    message = commit.message
    names: list[str] = []
    # A fork has upstream's commits too, and a bare number in one of those is upstream's.
    homes = dict.fromkeys(landing.repository for landing in landings(message)) or [None]
    for named in references_after(_CLAIM, message):
        if isinstance(named, Landing):
            for home in [named.repository] if named.repository else homes:
                names += _pull_names(Landing(named.number, home), repositories)
        else:
            names.append(named if isinstance(named, str) else f"changelist:{named}")
    only_foreign = all("#" in name for name in names)
    if only_foreign and (quoted := _QUOTED_SUBJECT.match(commit.subject)):
        names.append(f"subject:{quoted[1]}")
    return list(dict.fromkeys(names))


def reverted_since(
    repo: Repository, commits: Iterable[CommitId], history: str
) -> dict[CommitId, Commit]:
    """Of commits that were backported, those that `history` has reverted, each with its revert.

    One that has landed again, as the same PR or by a revert of the revert, is left out.
    """
    reverts = Reverts(repo, history)
    found = {}
    for sha in filter(repo.resolve, commits):
        commit = repo.commit(sha)
        revert = reverts.fate(commit).revert
        if revert and not later_landing(repo, reverts, commit, revert, history):
            found[sha] = revert
    return found


def later_landing(
    repo: Repository, reverts: Reverts, commit: Commit, revert: Commit, history: str
) -> Commit | None:
    """A standing landing of the same PR, after its revert."""
    own = set(landings(commit.message))
    if not own:
        return None
    words = [form.format(one.number) for one in own for form in ("#{}", "/pull/{}")]
    for later in repo.log(history, exclude=[revert.sha], containing=words):
        if own <= set(landings(later.message)) and not reverts.fate(later).revert:
            return later
    return None


def _pull_names(pull: Landing, repositories: Collection[str]) -> Iterator[str]:
    if pull.repository:
        yield f"pull:{pull.repository.lower()}#{pull.number}"
    if pull.is_of(repositories):
        yield f"pull:{pull.number}"


def _key(name: str) -> str:
    return name if ":" in name else name[:_SHORT]
