"""From what a user names, or a merged PR, to the commits that really landed."""

import re
from collections.abc import Collection, Sequence
from dataclasses import replace

from bot import limits
from bot.git import Commit, Repository
from bot.model import Change, CommitId, Person, PickgateError
from bot.names import REPOSITORY, quoted
from bot.picking.messages import NUMBER, PULL_URL, Landing, landings, pull_number
from bot.picking.references import said_to_close
from bot.picking.reverts import Reverts, later_landing
from bot.picking.texts import Texts, new_lines

_LISTED = 10
_PULLS = [
    re.compile(rf"(?P<repository>{REPOSITORY})?#(?P<number>{NUMBER})"),
    re.compile(rf"{PULL_URL}(?:[/?#].*)?"),
]


class NotFoundError(PickgateError):
    """The source names nothing that has landed."""

    def __init__(self, message: str, offered: tuple[CommitId, ...] = ()) -> None:
        super().__init__(message)
        self.offered = offered
        """Commits that say `Closes #N`, oldest first. They may be what was meant."""


class AmbiguousError(PickgateError):
    """Several commits, with others between them, say that they landed one PR."""

    def __init__(self, label: str, commits: Sequence[Commit]) -> None:
        listed = "; ".join(f"{one.sha[:12]} {quoted(one.subject)}" for one in commits[-_LISTED:])
        super().__init__(
            f"{len(commits)} commits say that they landed {label}, and one alone may not be all of "
            f"it: {listed}. Name the commits that you want."
        )


class RevertedError(PickgateError):
    """The source landed and was reverted."""

    def __init__(self, change: Change, revert: Commit) -> None:
        super().__init__(f"{change.label} was reverted by {revert.sha[:12]}.")
        self.change = change
        self.revert = revert.sha


class Sources:
    """Looks sources up in one history. `repositories` are those whose PR numbers it uses."""

    def __init__(
        self, repo: Repository, history: str | None, repositories: Collection[str] = ()
    ) -> None:
        self._repo = repo
        self._history = history or "HEAD"
        self._tip = repo.resolve(history) if history else None
        self._repositories = repositories
        self._reverts = Reverts(repo, self._tip, repositories) if self._tip else None

    def find_all(self, sources: Sequence[str], *, upstream: str | None = None) -> list[Change]:
        """Look up sources, each #N, OWNER/REPO#N, a PR's URL, a commit, or a range A..B.

        A commit that is named together with its revert is not refused.
        """
        changes = [self.as_named(source, upstream) for source in sources]
        along = {sha for change in changes for sha in change.commits}
        return [self.standing(change, along) for change in changes]

    def as_named(self, source: str, upstream: str | None = None) -> Change:
        """Look up one source, whether or not it has been reverted since."""
        for pattern in _PULLS:
            if pull := pattern.fullmatch(source):
                return self._pull(int(pull["number"]), pull["repository"], upstream)
        if ".." in source and not self._repo.resolve(source):
            return Change(self._range(source), upstream=upstream)
        return Change((self._commit(source),), upstream=upstream)

    def standing(self, change: Change, along: Collection[CommitId] = ()) -> Change:
        """The change with each commit's last landing in its place. Raises if one is reverted."""
        if self._reverts is None or self._tip is None:
            return change
        commits = [self._repo.commit(sha) for sha in change.commits]
        last = []
        for commit in commits:
            fate = self._reverts.fate(commit, ignoring={*change.commits, *along})
            if fate.revert is None:
                self._check_merged(change, commit, fate.landing)
                last.append(fate.landing)
            elif again := later_landing(self._repo, self._reverts, commit, fate.revert, self._tip):
                last.append(self._reverts.fate(again).landing)
            else:
                raise RevertedError(change, fate.revert)
        if tuple(last) == change.commits:
            return change
        new = [sha for sha in last if sha not in change.commits]
        note = _relanded(change, new[-1] if new else last[-1])
        return replace(change, commits=tuple(dict.fromkeys(last)), note=note)

    def _check_merged(self, change: Change, commit: Commit, landing: CommitId) -> None:
        """Raise if a merge was reverted through the commits that it brought."""
        if self._reverts is None or len(commit.parents) < 2 or landing != commit.sha:
            return
        merged = list(self._repo.log(commit.sha, exclude=commit.parents[:1], merges=False))
        ignoring = {*change.commits, *(inner.sha for inner in merged)}
        for inner in merged:
            if revert := self._reverts.fate(inner, ignoring=ignoring).revert:
                raise RevertedError(change, revert)

    def _pull(self, number: int, repository: str | None, upstream: str | None) -> Change:
        label = f"{repository or upstream or ''}#{number}"
        if self._tip is None or self._reverts is None:
            raise NotFoundError(
                f"{label} can't be looked up: {quoted(self._history)} is no commit."
            )
        repositories = [repository] if repository else self._repositories
        words = [f"#{number}", f"/pull/{number}", f"gh-{number}"]
        mentions = list(self._repo.log(self._tip, containing=words))
        named = [
            (commit, landing)
            for commit in mentions
            for landing in landings(commit.message)
            if landing.number == number
        ]
        found = _best_claims(named, repositories)
        if not found:
            raise self._not_landed(label, Landing(number, repository), mentions, named)
        if repository and self._repositories and not upstream:
            own = repository.lower() == next(iter(self._repositories)).lower()
            upstream = None if own else repository
        run = _last_run(found, self._reverts)
        change = Change(tuple(one.sha for one in run), number, upstream)
        earlier = [one for one in found if one not in run and not self._is_inside(one, run)]
        standing = [
            one
            for one in earlier
            if not (
                self._reverts.fate(one, ignoring=change.commits).revert or self._is_redone(one, run)
            )
        ]
        if standing:
            raise AmbiguousError(label, [*reversed(standing), *run])
        return replace(change, note=_relanded(change, change.commits[-1])) if earlier else change

    def _not_landed(
        self,
        label: str,
        pull: Landing,
        mentions: Sequence[Commit],
        named: Sequence[tuple[Commit, Landing]],
    ) -> NotFoundError:
        repositories = [pull.repository] if pull.repository else self._repositories
        text = f"No commit of {quoted(self._history)} says it landed {label}."
        closing = [
            commit
            for commit in mentions
            for one in said_to_close(commit.message)
            if one.number == pull.number and one.is_of(repositories)
        ]
        # The same words close a PR that other work has replaced, so these are only offered.
        if closing:
            offered = tuple(dict.fromkeys(one.sha for one in reversed(closing)))[-_LISTED:]
            names = " ".join(sha[:12] for sha in offered)
            return NotFoundError(
                f"{text} These say that they close it, so name them: {names}", offered
            )
        other = next((one for _, one in named if not one.is_of(repositories)), None)
        return NotFoundError(text + (f" {other.repository}#{pull.number} did." if other else ""))

    def _is_inside(self, commit: Commit, run: Sequence[Commit]) -> bool:
        """Whether a merge among the run has brought this commit, and so stands for it."""
        return any(
            self._repo.is_ancestor(commit.sha, merge.sha)
            and not self._repo.is_ancestor(commit.sha, merge.parents[0])
            for merge in run
            if len(merge.parents) > 1
        )

    def _is_redone(self, earlier: Commit, run: Sequence[Commit]) -> bool:
        """Whether the last landing adds most of the same lines, after an unnamed revert."""
        texts = Texts(self._repo)
        first = texts.lines_of(earlier)
        first = new_lines(first) or first
        again = {line for commit in run for line in texts.lines_of(commit)}
        return not first or 2 * len(first & again) > len(first)

    def _commit(self, rev: str) -> CommitId:
        sha = self._repo.resolve(rev)
        if sha is None:
            raise NotFoundError(f"{quoted(rev)} names no commit of this repository, or several.")
        return sha

    def _range(self, source: str) -> tuple[CommitId, ...]:
        if "..." in source:
            raise NotFoundError(f"{quoted(source)} is not a range to pick. Write A..B.")
        start, end = (self._commit(rev or "HEAD") for rev in source.split("..", 1))
        # A merge brings the commits of its other parents, and so stands for them.
        commits = self._repo.log(
            end, exclude=[start], first_parent=True, limit=limits.COMMITS_PER_BACKPORT + 1
        )
        found = [commit for commit in commits if not self._only_catches_up(commit, start)]
        if not found:
            raise NotFoundError(f"The range {quoted(source)} holds no commit.")
        return tuple(commit.sha for commit in reversed(found))

    def _only_catches_up(self, commit: Commit, start: CommitId) -> bool:
        """Whether this merges the range's own base, as `main` is merged into a PR."""
        others = commit.parents[1:]
        return bool(others) and all(self._repo.is_ancestor(other, start) for other in others)


def find_change(
    repo: Repository,
    source: str,
    history: str | None,
    repository: str | None = None,
    *,
    upstream: str | None = None,
) -> Change:
    """What `source` landed as in `history`, with reverts and relands followed."""
    sources = Sources(repo, history, [repository] if repository else ())
    return sources.find_all([source], upstream=upstream)[0]


def landed(
    repo: Repository,
    merge_commit: CommitId,
    pull_head: CommitId,
    number: int,
    *,
    upstream: str | None = None,
    coauthor: Person | None = None,
    history: str | None = None,
    count: int = 1,
) -> Change:
    """What a merged PR landed as: a merge commit, a squashed commit, or its rebased commits.

    `count`, the PR's number of commits, matters only if its head was pushed as it was.
    """
    last = repo.commit(merge_commit)
    if last.sha == repo.resolve(pull_head):
        line = repo.log(last.sha, first_parent=True, limit=max(count, 1))
        commits = [commit for commit in line if len(commit.parents) < 2] or [last]
    elif len(last.parents) > 1:
        commits = [last]
    else:
        commits = _rebased(repo, last, repo.commit(pull_head)) or [last]
    change = Change(tuple(one.sha for one in reversed(commits)), number, upstream, coauthor)
    return Sources(repo, history).standing(change)


def _rebased(repo: Repository, last: Commit, head: Commit) -> list[Commit]:
    """The copies of the PR's commits that end at `last`, newest first. None after a squash."""

    def stamp(commit: Commit) -> tuple[str, int, str]:
        return commit.author.email, commit.author.time, commit.message.strip()

    own = list(repo.log(head.sha, exclude=[last.sha], merges=False, oldest_first=True))
    bases = {parent for commit in own for parent in commit.parents}
    stamps = [stamp(commit) for commit in own]
    copies, commit = [], last
    # A rebase drops the commits that became empty, so some may have no copy.
    while stamp(commit) in stamps and commit.sha not in bases and len(commit.parents) == 1:
        stamps.remove(stamp(commit))
        copies.append(commit)
        commit = repo.commit(commit.parents[0])
    return copies


def _best_claims(
    named: Sequence[tuple[Commit, Landing]], repositories: Collection[str]
) -> list[Commit]:
    """Of the commits that name a PR, list those that landed it, and did not just copy its line."""
    claims = [
        (commit, one)
        for commit, one in named
        if one.is_of(repositories) and not _is_stale(commit, one)
    ]
    own = [(commit, one) for commit, one in claims if pull_number(commit.message) == one.number]
    # A bare number in a subject may be a fork's own; a URL leaves no doubt.
    sure = [(commit, one) for commit, one in own or claims if one.repository and repositories]
    return list(dict.fromkeys(commit for commit, _ in sure or own or claims))


def _is_stale(commit: Commit, landing: Landing) -> bool:
    """A message that was copied from another PR's keeps that PR's line, above its own."""
    home = (landing.repository or "").lower()
    lines = [one for one in landings(commit.message) if (one.repository or "").lower() == home]
    if not home or len(lines) < 2:
        return False
    by_subject = pull_number(commit.subject)
    own = by_subject if by_subject in [one.number for one in lines] else lines[-1].number
    return landing.number != own


def _last_run(newest_first: list[Commit], reverts: Reverts) -> list[Commit]:
    """The last landing, with the commits just before it that name the same PR."""
    by_sha = {commit.sha: commit for commit in newest_first}
    run = newest_first[:1]
    while len(run[0].parents) == 1 and (parent := by_sha.get(run[0].parents[0])):
        if reverts.fate(parent, ignoring=by_sha).revert and not reverts.fate(run[0]).revert:
            break
        run.insert(0, parent)
    return run


def _relanded(change: Change, sha: CommitId) -> str:
    return f"{change.label} was reverted and landed again as {sha[:12]}; that landing is picked."
