"""Which commits of a history a sweep is about."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from fnmatch import fnmatchcase
from functools import cached_property

from bot.git import Commit, Repository
from bot.git.patches import paths_of_commits
from bot.model import CommitId
from bot.picking.messages import pull_number
from bot.policy import Selectors, path_matches, search
from bot.redact import printable

HasLabel = Callable[[int, Sequence[str]], bool]
"""Whether the PR with this number has one of these labels."""


@dataclass(frozen=True)
class Selection:
    """What a sweep takes: commits that fit any of `include`, if given, and none of `exclude`."""

    include: Selectors = field(default_factory=Selectors)
    exclude: Selectors = field(default_factory=Selectors)
    since: datetime | None = None
    until: datetime | None = None
    has_label: HasLabel | None = None


@dataclass(frozen=True)
class Selected:
    commit: Commit
    number: int | None
    matched: str
    """The selector that chose it: subject, body, author, paths, label; or "" if all are chosen."""


class Candidates:
    """The commits of `source` that are not in the history of `onto`, parents first."""

    def __init__(
        self, repo: Repository, source: CommitId, onto: CommitId, repository: str | None
    ) -> None:
        self._repo = repo
        self._repository = repository
        self.commits = {one.sha: one for one in repo.log(source, exclude=[onto], oldest_first=True)}

    def select(self, selection: Selection) -> list[Selected]:
        # A merge has no change of its own: the commits that it brings are candidates themselves.
        dated = [
            commit
            for commit in self.commits.values()
            if len(commit.parents) < 2 and _in_period(commit.committer.time, selection)
        ]
        include = selection.include
        if include.subject or include.body or include.paths or include.authors or include.labels:
            chosen = self._matching(dated, include, selection.has_label)
        else:
            chosen = {commit.sha: "" for commit in dated}
        commits = [commit for commit in dated if commit.sha in chosen]
        excluded = self._matching(commits, selection.exclude, selection.has_label)
        return [
            Selected(commit, self.number(commit), chosen[commit.sha])
            for commit in commits
            if commit.sha not in excluded
        ]

    def number(self, commit: Commit) -> int | None:
        """The PR that landed as this commit and no other, since a backport is named after it."""
        number = self.pull_of(commit)
        return number if number is not None and self._last_of_pull[number] == commit.sha else None

    def pull_of(self, commit: Commit) -> int | None:
        own = pull_number(commit.message, self._repository)
        return own if own is not None else self._merged_by.get(commit.sha)

    @cached_property
    def _last_of_pull(self) -> dict[int, CommitId | None]:
        last: dict[int, CommitId | None] = {}
        for commit in self.commits.values():
            if len(commit.parents) < 2 and (number := self.pull_of(commit)) is not None:
                # A PR's earlier landings were reverted; a merge's earlier commits were not.
                several = number in last and (
                    commit.sha in self._merged_by or last[number] in (None, *commit.parents)
                )
                last[number] = None if several else commit.sha
        return last

    @cached_property
    def _merged_by(self) -> dict[CommitId, int]:
        """For the commits that a PR's merge commit brought, that PR."""
        numbers: dict[CommitId, int] = {}
        seen: set[CommitId] = set()
        for commit in self.commits.values():
            if len(commit.parents) > 1 and (
                number := pull_number(commit.message, self._repository)
            ):
                self._reach(commit.parents[:1], seen)
                numbers |= dict.fromkeys(self._reach(commit.parents[1:], seen), number)
        return numbers

    def _reach(self, tips: Iterable[CommitId], seen: set[CommitId]) -> list[CommitId]:
        found, waiting = [], list(tips)
        while waiting:
            sha = waiting.pop()
            if sha in self.commits and sha not in seen:
                seen.add(sha)
                found.append(sha)
                waiting += self.commits[sha].parents
        return found

    def _matching(
        self, commits: Sequence[Commit], selectors: Selectors, has_label: HasLabel | None
    ) -> dict[CommitId, str]:
        """Say which selector fits each commit. The costly ones, paths and labels, go last."""
        found = {one.sha: why for one in commits if (why := _by_message(one, selectors))}
        if selectors.paths:
            rest = [commit.sha for commit in commits if commit.sha not in found]
            for sha, paths in paths_of_commits(self._repo, rest):
                if path_matches(selectors.paths, map(printable, paths)):
                    found[sha] = "paths"
        if selectors.labels and has_label:
            for commit in commits:
                number = None if commit.sha in found else self.pull_of(commit)
                if number is not None and has_label(number, selectors.labels):
                    found[commit.sha] = "label"
        return found


def _by_message(commit: Commit, selectors: Selectors) -> str | None:
    if selectors.subject and search(selectors.subject, commit.subject):
        return "subject"
    if selectors.body and search(selectors.body, commit.body):
        return "body"
    names = (commit.author.name.casefold(), commit.author.email.casefold())
    for pattern in selectors.authors:
        # Bots' names have brackets, which a wildcard would read as a set of characters.
        if any(fnmatchcase(name, pattern.casefold().replace("[", "[[]")) for name in names):
            return "author"
    return None


def _in_period(time: int, selection: Selection) -> bool:
    since, until = selection.since, selection.until
    return (not since or time >= since.timestamp()) and (not until or time <= until.timestamp())
