"""Reads the ledger of several branches: which fixes they have of their own, and where each is.

Whoever keeps a ledger hands back what it knew, and only what a push may have changed is read anew.
"""

from array import array
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from itertools import islice

from bot.git import Commit, GitError, Repository
from bot.git.history import common_ancestor
from bot.model import Change, CommitId, TransientError
from bot.picking.catalog import Catalog
from bot.picking.identity import identity, lineage, same_commit
from bot.picking.ledger.answers import Answer, Arrival, Branch, Presence
from bot.picking.ledger.decisions import Decisions
from bot.picking.ledger.originals import Original, Originals
from bot.picking.messages import landings, pull_number
from bot.picking.presence import Target
from bot.picking.references import bare_title
from bot.picking.reverts import claims
from bot.picking.texts import TELLING_BYTES, Texts, by_file_name

MOST_OWN_COMMITS = 2000
"""Of a branch's own commits, so many of the newest become rows."""
_SHORT = 7


@dataclass(frozen=True)
class Row:
    """A fix that was found on a branch, and where it stands on each."""

    identity: CommitId
    change: Change
    found_as: Commit
    answers: dict[str, Answer]
    """A branch for which git failed has none."""


class Reader:
    """Answers for `tips`, the branches by name. Fixes come from `histories`, the main one first."""

    def __init__(
        self,
        repo: Repository,
        histories: Sequence[CommitId],
        tips: Mapping[str, CommitId],
        decisions: Decisions,
        catalog: Catalog | None = None,
    ) -> None:
        self._repo = repo
        self._histories = histories
        self._tips = tips
        self._decisions = decisions
        self._catalog = catalog or Catalog()
        self._texts = Texts(repo)
        self._branches: dict[str, Branch] = {}

    def branch(self, name: str) -> Branch:
        if name not in self._branches:
            catalog, main = self._catalog, self._histories[0]
            target = Target(
                *(self._repo, self._tips[name], name, main),
                is_catalogued=True,
                floor=self._floor,
                catalog=catalog,
            )
            target.expect(())
            self._branches[name] = Branch(target, self._decisions, self._texts)
        return self._branches[name]

    def answers(self, change: Change, names: Iterable[str] | None = None) -> dict[str, Answer]:
        """Ask branches about one fix. One that git fails on, as in a partial clone, is left out."""
        found = {}
        for name in self._tips if names is None else names:
            try:
                if (change.commits, name) not in self._catalog.unanswered:
                    found[name] = self.branch(name).answer(change)
            except GitError as error:
                if isinstance(error, TransientError):
                    raise
                self._catalog.unanswered.add((change.commits, name))
        if found:
            # While its lines are at hand. Every later push will be held against them.
            with suppress(GitError):
                self._prints(change.commits)
        return found

    def news(self, name: str, before: CommitId | None) -> list[Commit] | None:
        """List a branch's commits since it was at `before`. None means that all of it is new."""
        tip = self._tips[name]
        if not (before and self._repo.resolve(before) and self._repo.is_ancestor(before, tip)):
            return None
        commits = list(self._repo.log(tip, exclude=[before], limit=MOST_OWN_COMMITS))
        return commits if len(commits) < MOST_OWN_COMMITS else None

    def own_commits(self, name: str) -> list[Commit]:
        own = islice(self.branch(name).target.own, MOST_OWN_COMMITS)
        return [self._repo.commit(sha) for sha in own]

    def read_ahead(self) -> None:
        """Read now what would otherwise slow down the update after each push."""
        for history in self._histories:
            self._catalog.read_paths(
                self._repo, self._catalog.between(self._repo, history, self._floor)
            )

    def may_change(self, news: Sequence[Commit], change: Change, known: Answer) -> bool:
        """Tell whether new commits touch a fix's lines, or name it or what brought it."""
        commits = [self._repo.commit(sha) for sha in change.commits]
        self._catalog.read_paths(self._repo, [one.sha for one in (*news, *commits)])
        if any(len(one.parents) > 1 for one in (*news, *commits)):
            return True
        theirs, ours = (
            {path.rpartition("/")[2] for one in side for path in self._catalog.paths[one.sha]}
            for side in (news, commits)
        )
        words = [sha[:_SHORT] for sha in (*change.commits, *known.carriers, known.commit) if sha]
        for commit in commits:
            words += [sha[:_SHORT] for sha in lineage(self._repo, commit.sha)]
            words += [
                bare_title(commit.subject),
                *(str(o.number) for o in landings(commit.message)),
            ]
        if any(word in one.message for one in news for word in words):
            return True
        try:
            new = [one.sha for one in news]
            return bool(ours & theirs and self._prints(new) & self._prints(change.commits))
        except GitError:
            return True

    def _prints(self, commits: Sequence[CommitId]) -> set[int]:
        """Hash each changed line with its file, and each file whose change is not in lines."""
        prints = self._catalog.prints
        for sha in (sha for sha in commits if sha not in prints):
            self._catalog.read_paths(self._repo, [sha])
            lines = self._texts.lines_of(self._repo.commit(sha))
            # A line that is long enough is also known in a file that has moved.
            moved = (one for one in by_file_name(lines) if len(one.text) >= TELLING_BYTES)
            keys = [(one.path, one.text) for one in (*lines, *moved)]
            keys += [(path, b"") for path in self._catalog.paths[sha] - {one.path for one in lines}]
            prints[sha] = array("q", map(hash, keys))
        return {key for sha in commits for key in prints[sha]}

    def new_rows(
        self, commits: Iterable[Commit], identities: Collection[str], answers: Iterable[Answer]
    ) -> Iterator[Row]:
        """Yield a row for each fix among the commits that the ledger lacks.

        The ledger has the fixes with these `identities`. `answers` are what it knows of them.
        """
        known = set(identities)
        explained: set[CommitId] = set()

        def take_in(found: Iterable[Answer]) -> None:
            explained.update(sha for one in found for sha in self._explained_by(one))

        take_in(answers)

        def rows(originals: Iterable[Original], found_as: Commit) -> Iterator[Row]:
            for original in originals:
                if original.identity not in known:
                    known.add(original.identity)
                    number = pull_number(self._repo.commit(original.commit).message)
                    change = Change((original.commit,), number)
                    row = Row(original.identity, change, found_as, self.answers(change))
                    take_in(row.answers.values())
                    yield row

        nameless = []
        for commit in self._in_order(commits):
            if reverted := self._reverted_by(commit):
                for one in (one for one in reverted if one.sha not in explained):
                    is_copy = any(one.sha in self.branch(name).target.own for name in self._tips)
                    yield from rows([] if is_copy else [self._itself(one)], commit)
            elif originals := self._originals.by_message(commit):
                yield from rows(originals, commit)
                if self._has_more_than(commit, originals):
                    nameless.append(commit)
            else:
                nameless.append(commit)
        nameless = [one for one in nameless if one.sha not in explained]
        twins = self._originals.by_lines(nameless)
        for commit in nameless:
            if commit.sha not in explained:
                yield from rows([twins.get(commit.sha) or self._itself(commit)], commit)

    @cached_property
    def _floor(self) -> CommitId | None:
        """The last commit that every branch has. All that came after it is in the catalog."""
        floor = common_ancestor(self._repo, [self._histories[0], *self._tips.values()])
        for tip in (self._histories[0], *self._tips.values()):
            self._catalog.read_messages(self._repo, self._catalog.between(self._repo, tip, floor))
        return floor

    @cached_property
    def _originals(self) -> Originals:
        return Originals(self._repo, self._histories, self._floor, self._catalog, self._texts)

    def _in_order(self, commits: Iterable[Commit]) -> list[Commit]:
        """Oldest first, so that the first of several copies stands for a fix. A merge is none."""
        distinct = {one.sha: one for one in commits if len(one.parents) == 1}
        self._catalog.read_paths(self._repo, distinct)
        changing = [one for one in reversed(distinct.values()) if self._catalog.paths[one.sha]]
        return sorted(changing, key=lambda one: one.committer.time)

    def _itself(self, commit: Commit) -> Original:
        return Original(identity(self._repo, commit.sha), commit.sha)

    def _reverted_by(self, commit: Commit) -> list[Commit]:
        """List the commits of its own history that a commit takes out."""
        named = [self._repo.resolve(name) for name in claims(commit) if ":" not in name]
        found = [sha for sha in named if sha and self._repo.is_ancestor(sha, commit.sha)]
        return [self._repo.commit(sha) for sha in found]

    def _has_more_than(self, commit: Commit, originals: Sequence[Original]) -> bool:
        """Whether a commit is mostly work of its own, besides the fixes that it names."""
        if len(originals) == 1 and same_commit(
            identity(self._repo, commit.sha), originals[0].identity
        ):
            return False
        sizes = (len(self._texts.lines_of(self._repo.commit(one.commit))) for one in originals)
        return len(self._texts.lines_of(commit)) > 2 * sum(sizes) + 20

    def _explained_by(self, answer: Answer) -> list[CommitId]:
        """List the commits that are nothing but a fix or its revert, and so need no row."""
        is_more = answer.how in (Arrival.COMBINED, Arrival.CONTENT, None)
        found = [] if is_more else list(answer.carriers)
        undoer = answer.commit if answer.state is Presence.REVERTED else None
        if undoer and self._repo.resolve(undoer) and claims(self._repo.commit(undoer)):
            found.append(undoer)
        return found
