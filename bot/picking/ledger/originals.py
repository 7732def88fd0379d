"""Finds the original fixes that a branch's own commit carries."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass

from bot.git import Commit, Repository
from bot.git.history import commit_ids
from bot.model import CommitId
from bot.picking.catalog import Catalog
from bot.picking.content import Attempt
from bot.picking.identity import lineage, origins
from bot.picking.likeness import is_rewritten_as, share_a_file
from bot.picking.messages import Landing, landings, picked_from, squashed_items
from bot.picking.references import bare_title, said_to_carry, same_pull
from bot.picking.texts import TELLING_BYTES, Texts, by_file_name

_MOST_CANDIDATES = 20
_MOST_ITEMS = 100
_MOST_PATHS_READ = 3000


@dataclass(frozen=True)
class Original:
    identity: CommitId
    """The first commit that made the fix. It may be in another repository."""
    commit: CommitId
    """The nearest to it that this repository has."""


class Originals:
    """Looks in `histories`, back to `floor`, for what other branches' commits were copied from."""

    def __init__(
        self,
        repo: Repository,
        histories: Sequence[CommitId],
        floor: CommitId | None,
        catalog: Catalog,
        texts: Texts,
    ) -> None:
        self._repo = repo
        self._histories = histories
        self._floor = floor
        self._catalog = catalog
        self._texts = texts
        self._commits: dict[CommitId, None] = {}
        for history in histories:
            self._commits |= catalog.between(repo, history, floor)
        catalog.read_messages(repo, self._commits)

    def by_message(self, commit: Commit) -> list[Original]:
        """List the fixes that a commit's trailers name, or that its words and lines point to."""
        chains = origins(self._repo, commit.message)
        named = [chain[0] for chain in chains] or picked_from(commit.message)
        named = named or [one for one in said_to_carry(commit.message) if isinstance(one, str)]
        found = [self._original(sha) for sha in named if self._repo.resolve(sha)]
        found = found or list(map(self._original, self._by_likeness(commit)))
        if not found and len(chains) == 1:
            return [Original(lineage(self._repo, commit.sha)[-1], commit.sha)]
        return list(dict.fromkeys(found))

    def by_lines(self, commits: Sequence[Commit]) -> dict[CommitId, Original]:
        """Find the twins of commits whose messages tell nothing, as `git cherry` would."""
        self._catalog.read_paths(self._repo, [one.sha for one in commits])
        paths = self._catalog.paths
        by_paths: dict[frozenset[str], list[CommitId]] = {paths[one.sha]: [] for one in commits}
        by_paths.pop(frozenset(), None)
        for sha in self._touching(by_paths):
            by_paths.get(paths[sha], []).append(sha)
        found = {}
        for commit in commits:
            alike = [sha for sha in by_paths.get(paths[commit.sha], ()) if sha != commit.sha]
            for sha, lines in self._texts.lines_in(alike, paths[commit.sha]):
                if lines == self._texts.lines_of(commit) and self._is_apart(sha, commit):
                    # The same line in another function is another fix.
                    twin = Attempt(
                        self._repo, self._repo.commit(sha), commit.tree, texts=self._texts
                    )
                    if twin.is_made_by(commit, lines):
                        found[commit.sha] = self._original(sha)
        return found

    def _touching(self, files: Collection[frozenset[str]]) -> list[CommitId]:
        """List the histories' commits that may change these sets of files, and read their paths."""
        unread = [sha for sha in self._commits if sha not in self._catalog.paths]
        if not files:
            return []
        found = list(self._commits)
        if len(unread) > _MOST_PATHS_READ:
            # The longest of a commit's paths is not likely to be one that every commit changes.
            probes = sorted({max(sorted(paths), key=len) for paths in files})
            exclude = [self._floor] if self._floor else []
            found = [
                sha
                for history in self._histories
                for sha in commit_ids(
                    self._repo, history, exclude, limit=_MOST_PATHS_READ, paths=probes
                )
            ]
        self._catalog.read_paths(self._repo, found)
        return found

    def _original(self, name: str) -> Original:
        names = lineage(self._repo, CommitId(name))
        return Original(names[-1], next(filter(None, map(self._repo.resolve, reversed(names)))))

    def _is_apart(self, other: CommitId, commit: Commit) -> bool:
        return not self._catalog.is_ancestor(self._repo, other, commit.sha)

    def _by_likeness(self, commit: Commit) -> Iterator[CommitId]:
        lines = self._texts.lines_of(commit)
        said = [one for one in said_to_carry(commit.message) if isinstance(one, Landing)]
        for candidates in self._candidates(commit, said):
            best: tuple[float, CommitId] | None = None
            for other in candidates:
                attempt = Attempt(self._repo, other, commit.tree, texts=self._texts)
                ours, theirs = by_file_name(attempt.lines), by_file_name(lines)
                share = len(attempt.shared_with(lines)) / max(len(attempt.new), 1)
                share = 2 if ours and ours == theirs else share
                is_said = any(same_pull(one, own) for one in said for own in attempt.pulls)
                is_sure = attempt.is_copied_as(commit, lines) or (
                    is_said and share_a_file(ours, theirs)
                )
                is_likely = share >= 0.5 and attempt.is_named_by(commit)
                is_likely = is_likely or is_rewritten_as(other, attempt.lines, commit, lines)
                is_better = best is None or share > best[0]
                if (is_sure or is_likely) and is_better and self._is_apart(other.sha, commit):
                    best = share, other.sha
            if best:
                yield best[1]

    def _candidates(self, commit: Commit, said: Sequence[Landing]) -> Iterator[list[Commit]]:
        """For the commit, and for each item that it squashes, yield the commits of that name."""
        items = [item.removeprefix("* ") for item in squashed_items(commit.message)[:_MOST_ITEMS]]
        for text in (commit.message, *items):
            subject = text.lstrip("\n").partition("\n")[0].strip()
            title = bare_title(subject)
            pulls = [*landings(text), *landings(subject.rpartition(" (#")[0])]
            words = [f"{mark}{one.number}" for one in pulls for mark in ("#", "/pull/")]
            words += [title] * (len(title) >= TELLING_BYTES)
            yield self._nearest(commit, words, title, pulls)
        for pull in said:
            yield self._nearest(commit, [f"#{pull.number}", f"/pull/{pull.number}"], "", [pull])

    def _nearest(
        self, commit: Commit, words: Sequence[str], title: str, pulls: Sequence[Landing]
    ) -> list[Commit]:
        found = [
            one
            for one in map(self._repo.commit, self._catalog.containing(words, self._commits))
            if bare_title(one.subject) == title
            or any(same_pull(a, b) for a in landings(one.message) for b in pulls)
        ]
        found.sort(key=lambda one: abs(one.author.time - commit.author.time))
        return [one for one in found if one.sha != commit.sha][:_MOST_CANDIDATES]
