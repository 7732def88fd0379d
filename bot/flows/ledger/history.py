"""What has become of a stored backport's fix in the history that it came from."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from bot.digests import digest
from bot.flows.backporting.sources import Place
from bot.flows.comments import reply_once
from bot.flows.context import Context
from bot.flows.values.backports import source_of
from bot.flows.values.sweeps import SWEPT
from bot.flows.wording import sweep as wording
from bot.model import Change, CommitId
from bot.picking.identity import lineage
from bot.picking.messages import pull_number
from bot.picking.reverts import Reverts
from bot.picking.sources import RevertedError, Sources
from bot.store import backports
from bot.store.tables import Backport, BackportState


def as_change(ctx: Context, place: Place, commit: CommitId) -> Change:
    number = pull_number(ctx.mirror.commit(commit).message, place.api.full_name)
    return Change((commit,), number, place.upstream)


def proposal_key(revert: Change, target: str) -> str:
    return f"{SWEPT}_{digest(revert.commits, target)}"


@dataclass(frozen=True)
class BlockChanged:
    """An open backport was blocked by a revert of its fix, or let go again."""

    number: int


@dataclass(frozen=True)
class RevertDue:
    """A merged backport's fix was reverted at its source, and no PR takes it out yet."""

    number: int
    target: str
    revert: Change


News = BlockChanged | RevertDue


@dataclass(frozen=True)
class _Reland:
    revert: Change
    again: Change
    is_same: bool


class SourceHistory:
    """One history that fixes come from."""

    def __init__(self, ctx: Context, place: Place) -> None:
        self._ctx = ctx
        self._place = place
        self._word = ctx.policy.backport.command
        names = [place.api.full_name]
        self._sources = Sources(ctx.mirror, place.history, names)
        self._reverts = Reverts(ctx.mirror, place.history, names)

    def would_block(self, row: Backport) -> bool:
        reverts, relands = self._fates(row)
        return bool(reverts) or not all(reland.is_same for reland in relands)

    def _fates(self, row: Backport) -> tuple[list[str], list[_Reland]]:
        changes = list(self._originals(row))
        along = {commit for change in changes for commit in change.commits}
        reverts: list[str] = []
        relands: list[_Reland] = []
        for change in changes:
            try:
                last = self._sources.standing(change, along)
            except RevertedError as error:
                reverts.append(error.revert)
            else:
                if last.commits != change.commits and (revert := self._between(change, last)):
                    again = self._change(last.commits[-1])
                    relands.append(
                        _Reland(self._change(revert), again, self._is_same(change, last))
                    )
        return reverts, relands

    def follow(self, row: Backport) -> list[News]:
        """Tell a backport's PR if its fix was reverted or has landed again. Block or free it."""
        reverts, relands = self._fates(row)
        if row.state == BackportState.MERGED:
            told = (job for reland in relands for job in self._after_merge(row, reland))
            return [*self._proposals(row, reverts), *told]
        if reverts:
            return self._mark(row, reverts[0], wording.blocked(self._change(reverts[0])))
        for reland in relands:
            if not reland.is_same:
                text = wording.superseded(reland.again, row.target, self._word)
                return self._mark(row, reland.revert.commits[0], text)
        if row.reverted_by and relands:
            return self._mark(row, None, wording.unblocked(relands[0].again))
        return []

    def _originals(self, row: Backport) -> Iterator[Change]:
        """The backport's changes, by the commits that this history would name."""
        mirror = self._ctx.mirror
        for change in source_of(row).changes:
            commits = [commit for commit in change.commits if mirror.resolve(commit)]
            if self._place.upstream and not change.upstream:
                known = (list(filter(mirror.resolve, lineage(mirror, one))) for one in commits)
                commits = [names[-1] for names in known]
            if commits:
                yield Change(tuple(dict.fromkeys(commits)))

    def _proposals(self, row: Backport, reverts: Sequence[str]) -> Iterator[RevertDue]:
        for revert in map(self._change, dict.fromkeys(reverts)):
            if row.number and not self._proposed(row, revert):
                yield RevertDue(row.number, row.target, revert)

    def _proposed(self, row: Backport, revert: Change) -> Sequence[Backport]:
        return backports.where(
            self._ctx.db,
            Backport.repo == self._ctx.repo,
            Backport.target == row.target,
            Backport.request == proposal_key(revert, row.target),
            Backport.state != BackportState.OPENING,
        )

    def _after_merge(self, row: Backport, reland: _Reland) -> Iterator[News]:
        """The fix is back at its source, and the target has its first landing, or had."""
        proposals = self._proposed(row, reland.revert)
        waiting = [one for one in proposals if one.state == BackportState.OPEN]
        revert = self._ctx.mirror.commit(reland.revert.commits[0])
        # A reland that reverts the revert blocks the proposal like any other reverted fix.
        if reland.is_same and not self._reverts.fate(revert).revert:
            for proposal in waiting:
                text = wording.revert_not_needed(reland.again)
                yield from self._mark(proposal, reland.again.commits[0], text)
        is_undone = any(one.state == BackportState.MERGED for one in proposals)
        if row.number and (is_undone or not reland.is_same):
            picks = [reland.again] if waiting or is_undone else [reland.revert, reland.again]
            text = wording.landed_again(picks, row.target, self._word, after_revert=bool(waiting))
            reply_once(self._ctx, row.number, f"relanded:{reland.again.commits[0]}", text)

    def _mark(self, row: Backport, revert: str | None, text: str) -> list[News]:
        ctx = self._ctx
        if row.number is None:
            return []
        is_news = row.reverted_by != revert
        # The comment may fail, so a block is set before it and lifted after it.
        if is_news and revert:
            backports.update(ctx.db, row, reverted_by=revert)
        if not (reply_once(ctx, row.number, digest(text), text) or is_news):
            return []
        if not revert:
            backports.update(ctx.db, row, reverted_by=None)
        backports.note(ctx.db, ctx.repo, row.number, wording.history_line(revert))
        return [BlockChanged(row.number)]

    def _change(self, commit: str) -> Change:
        return as_change(self._ctx, self._place, CommitId(commit))

    def _between(self, change: Change, last: Change) -> str | None:
        """The revert that came before a reland."""
        commits = map(self._ctx.mirror.commit, change.commits)
        fates = (self._reverts.fate(commit, ignoring=last.commits) for commit in commits)
        return next((fate.revert.sha for fate in fates if fate.revert), None)

    def _is_same(self, change: Change, last: Change) -> bool:
        """Whether a reland makes just what the first landing would have made in its place."""
        mirror = self._ctx.mirror
        if len(change.commits) != len(last.commits):
            return False
        for first, again in zip(change.commits, map(mirror.commit, last.commits), strict=True):
            merge = mirror.apply(mirror.commit(first), mirror.parent_tree(again))
            if merge.conflicts or merge.tree != again.tree:
                return False
        return True
