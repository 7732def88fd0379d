"""Says where one fix is, on any branches and tags of a repository."""

from bisect import bisect_left
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, replace

from bot.git import Repository
from bot.git.history import tags
from bot.model import Change, CommitId
from bot.picking.catalog import Catalog
from bot.picking.ledger.answers import Answer, Arrival, Branch, Presence, as_decided
from bot.picking.ledger.decisions import Decisions
from bot.picking.presence import Target
from bot.picking.sources import NotFoundError, Sources
from bot.picking.texts import Texts
from bot.policy import matching_branches


@dataclass(frozen=True)
class Whereabouts:
    """One fix on one branch or tag, as `pickgate where --json` prints it."""

    source: str
    target: str
    state: Presence
    commit: CommitId | None
    reason: str
    how: str | None
    tag: str | None
    """The first tag that has the fix."""


class Finder:
    """Fixes come from `histories`, which are tried in order. Tags are under `tag_prefix`."""

    def __init__(
        self,
        repo: Repository,
        histories: Sequence[str],
        decisions: Decisions,
        repositories: Collection[str] = (),
        tag_prefix: str = "refs/tags/",
    ) -> None:
        self._repo = repo
        self._histories = histories
        self._tips = list(dict.fromkeys(filter(None, map(repo.resolve, histories))))
        self._decisions = decisions
        self._repositories = repositories
        self._tag_prefix = tag_prefix
        self._catalog, self._texts = Catalog(), Texts(repo)

    def look_up(self, source: str, also_in: Sequence[str] = ()) -> Change:
        """Find a source's commits. A PR that no history has may have gone to one of `also_in`."""
        errors = []
        for history in (*self._histories, *also_in):
            try:
                return Sources(self._repo, history, self._repositories).as_named(source)
            except NotFoundError as error:
                errors.append(error)
        raise errors[0]

    def whereabouts(self, source: str, change: Change, name: str, tip: CommitId) -> Whereabouts:
        found = self.answer(change, name, tip)
        if found.state is not Presence.PRESENT and (more := self._elsewhere(change, name)):
            found = replace(found, reason=f"{found.reason} {more}")
        tag = self._first_tag(change, found, tip)
        reason = found.reason + (f" The first tag with it is {tag}." if tag else "")
        return Whereabouts(source, name, found.state, found.commit, reason, found.how, tag)

    def answer(self, change: Change, name: str, tip: CommitId) -> Answer:
        branch = self.branch(change, name, tip)
        found = branch.answer(change)
        if found.state is Presence.PRESENT:
            return found
        # Decisions are about branches. A tag has the fix if it has the commit that one names.
        for decision in self._decisions.about(self._repo, change).values():
            is_for_it = decision.present_as and self._repo.resolve(self._tag_prefix + name)
            if is_for_it and (decided := as_decided(branch.target, decision)):
                return decided
        return found

    def branch(self, change: Change, name: str, tip: CommitId) -> Branch:
        """Prepare a branch for a question about this fix."""
        repo, first = self._repo, self._repo.commit(change.commits[0])
        floor = repo.resolve(first.parents[0]) if first.parents else None
        # Someone who works on the release branch has that as HEAD, which is then no source.
        apart = [one for one in self._tips if not repo.is_ancestor(tip, one)]
        apart = apart or [one for one in self._tips if repo.is_ancestor(first.sha, one)]
        apart_from = next(iter(apart), first.sha)
        target = Target(repo, tip, name, apart_from, floor=floor, catalog=self._catalog)
        if not target.has(change.commits[-1]):
            target.expect(())
        return Branch(target, self._decisions, self._texts)

    def _elsewhere(self, change: Change, name: str) -> str:
        decided = self._decisions.about(self._repo, change)
        return " ".join(one.sentence for target, one in decided.items() if target != name)

    def _first_tag(self, change: Change, answer: Answer, tip: CommitId) -> str | None:
        if answer.state is not Presence.PRESENT:
            return None
        found = tags(self._repo, self._tag_prefix, within=tip, containing=answer.commit)
        names = list(found)

        def has_it(name: str) -> bool:
            return self.answer(change, name, found[name]).state is Presence.PRESENT

        # Where no one commit is known to have brought it, the tags themselves are asked.
        is_known = answer.commit and answer.how is not Arrival.CONTENT and len(answer.carriers) == 1
        place = 0 if is_known else bisect_left(names, True, key=has_it)
        return names[place] if place < len(names) else None


def matching(
    pattern: str, branches: Mapping[str, CommitId], tagged: Mapping[str, CommitId]
) -> dict[str, CommitId]:
    """Return the branches, and then the tags, that a name or a pattern stands for."""
    found = {name: branches[name] for name in matching_branches([pattern], branches)}
    return found | {
        name: tagged[name] for name in matching_branches([pattern], tagged) if name not in found
    }
