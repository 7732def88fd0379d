"""A backported fix that is reverted at its source: block its open PR, or propose the revert."""

import logging
from collections.abc import Iterator, Sequence
from dataclasses import replace

from bot.flows import backport, sources
from bot.flows.context import Context, digest
from bot.flows.jobs import Land, Next, ProposeRevert, WatchReverts
from bot.flows.replies import reply_once
from bot.flows.sources import Place, SourceError
from bot.flows.sweeps.values import Plan
from bot.flows.values import Kind, Request, Source, source_of
from bot.flows.wording import sweep as wording
from bot.model import Change
from bot.picking.identity import lineage
from bot.picking.messages import pull_number
from bot.picking.reverts import Reverts
from bot.picking.sources import RevertedError, Sources
from bot.policy import PolicyError
from bot.store import backports
from bot.store.tables import Backport, BackportState

log = logging.getLogger(__name__)


def due(ctx: Context) -> list[Next]:
    try:
        has_sources = ctx.policy.upstream or ctx.policy.sweeps
    except PolicyError:
        return []
    return [WatchReverts(repo=ctx.repo)] if has_sources else []


def watch(ctx: Context) -> list[Next]:
    """Look at every stored backport, whether a command or a sweep made it."""
    standing = Backport.state.in_([BackportState.OPEN, BackportState.MERGED])
    rows = backports.where(ctx.db, Backport.repo == ctx.repo, standing) if due(ctx) else ()
    if not rows:
        return []
    branches = ctx.fetch_branches()
    rows = [row for row in rows if row.target in branches]
    watches = _watches(ctx, rows, branches)
    following: list[Next] = []
    for row in reversed(rows):
        # What a sweep carried over from a branch is reverted there; all else, upstream.
        if one := watches.get(row.sweep) or watches.get(None):
            following += one.look(row)
    return following


def from_plan(ctx: Context, plan: Plan) -> list[ProposeRevert]:
    """The same for the backports that only GitHub knows of, as when there is no database."""
    proposals = []
    for target in plan.targets:
        for entry in target.entries:
            number, revert = entry.pull, entry.revert
            if not (number and revert) or backports.of_pull(ctx.db, ctx.repo, number, None):
                continue
            if entry.still_on_target and not entry.pull_is_open:
                proposals.append(
                    ProposeRevert(repo=ctx.repo, number=number, target=target.name, revert=revert)
                )
            elif entry.pull_is_open and (pull := ctx.api.pull(number)):
                key, text = f"reverted:{revert.commits[0]}", wording.made_draft(revert)
                # Only once, so that a maintainer who marks it ready has the last word.
                if reply_once(ctx, number, key, text) and not pull.draft:
                    ctx.api.mark_draft(pull)
    return proposals


def propose(ctx: Context, job: ProposeRevert) -> list[Next]:
    branches = ctx.fetch_branches()
    change = replace(job.revert, note=wording.undoes(ctx.repo, job.number))
    source = Source((sources.of_change(ctx, change),))
    key = _proposal_key(job.revert, job.target)
    request = Request(key, source, (job.target,), sweep=wording.REVERTS)
    (outcome,) = backport.carry_out(ctx, request, branches)
    undone = outcome.pick and outcome.kind is Kind.NO_PULL and not outcome.pick.conflicts
    if not undone and outcome.kind is not Kind.DECLINED:
        reply_once(ctx, job.number, key, wording.revert_proposed(job.revert, outcome))
    return backport.lands(ctx, [outcome])


def as_change(ctx: Context, place: Place, commit: str) -> Change:
    number = pull_number(ctx.mirror.commit(commit).message, place.api.full_name)
    return Change((commit,), number, place.upstream)


def _proposal_key(revert: Change, target: str) -> str:
    return digest("revert", revert.commits, target)


def _watches(
    ctx: Context, rows: Sequence[Backport], branches: dict[str, str]
) -> dict[str | None, "_Watch"]:
    watches: dict[str | None, _Watch] = {
        sweep.name: _Watch(ctx, sources.own_place(ctx, sweep.source))
        for sweep in ctx.policy.sweeps
        if not sweep.from_upstream and sweep.source in branches
    }
    try:
        if any(row.sweep not in watches for row in rows) and (up := sources.fetch_upstream(ctx)):
            watches[None] = _Watch(ctx, up)
    except SourceError as error:
        log.warning("upstream was not searched for reverts: %s", error)
    return watches


class _Watch:
    """One history that fixes come from."""

    def __init__(self, ctx: Context, place: Place) -> None:
        self._ctx = ctx
        self._place = place
        names = [place.api.full_name]
        self._sources = Sources(ctx.mirror, place.history, names)
        self._reverts = Reverts(ctx.mirror, place.history, names)

    def look(self, row: Backport) -> list[Next]:
        changes = list(self._originals(row))
        along = {commit for change in changes for commit in change.commits}
        reverts, relands = [], []
        for change in changes:
            try:
                last = self._sources.standing(change, along)
            except RevertedError as error:
                reverts.append(error.revert)
            else:
                if last.commits != change.commits:
                    relands.append((change, last))
        if row.state == BackportState.MERGED:
            return list(self._proposals(row, reverts))
        if reverts:
            return self._mark(row, reverts[0], wording.blocked(self._change(reverts[0])))
        for change, last in relands:
            if not self._is_same(change, last) and (revert := self._between(change, last)):
                again = self._change(last.commits[-1])
                word = self._ctx.policy.backport.command
                return self._mark(row, revert, wording.superseded(again, row.target, word))
        if row.reverted_by and relands:
            return self._mark(row, None, wording.unblocked(self._change(relands[0][1].commits[-1])))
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

    def _proposals(self, row: Backport, reverts: Sequence[str]) -> Iterator[ProposeRevert]:
        ctx = self._ctx
        for revert in map(self._change, dict.fromkeys(reverts)):
            tried = backports.where(
                ctx.db,
                Backport.repo == ctx.repo,
                Backport.target == row.target,
                Backport.request == _proposal_key(revert, row.target),
                Backport.state != BackportState.OPENING,
            )
            if row.number and not tried:
                yield ProposeRevert(
                    repo=ctx.repo, number=row.number, target=row.target, revert=revert
                )

    def _mark(self, row: Backport, revert: str | None, text: str) -> list[Next]:
        ctx = self._ctx
        if row.number is None:
            return []
        # Stored before the comment, which may fail, and the PR must not merge meanwhile.
        if row.reverted_by != revert:
            backports.update(ctx.db, row, reverted_by=revert)
        if not reply_once(ctx, row.number, digest(text), text) and row.reverted_by == revert:
            return []
        backports.note(ctx.db, ctx.repo, row.number, wording.history_line(revert))
        return [Land(repo=ctx.repo, number=row.number)]

    def _change(self, commit: str) -> Change:
        return as_change(self._ctx, self._place, commit)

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
