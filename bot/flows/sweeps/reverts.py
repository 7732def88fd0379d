"""A backported fix that is reverted at its source: block its open PR, or propose the revert."""

import logging
from dataclasses import replace
from functools import cached_property

from bot.flows import backport, sources
from bot.flows.context import Context
from bot.flows.jobs import Next, ProposeRevert, WatchReverts
from bot.flows.replies import reply_once
from bot.flows.sources import SourceError
from bot.flows.sweeps.standing import is_backport
from bot.flows.sweeps.values import Plan
from bot.flows.sweeps.watching import Watch, proposal_key
from bot.flows.values import Kind, Outcome, Request, Source, source_of
from bot.flows.wording import sweep as wording
from bot.picking.identity import identity
from bot.policy import PolicyError, Sweep
from bot.store import backports
from bot.store.tables import UNFINISHED, Backport, BackportState

log = logging.getLogger(__name__)


def due(ctx: Context) -> list[Next]:
    try:
        states = _watched_states(ctx)
    except PolicyError:
        return []
    return [WatchReverts(repo=ctx.repo)] if backports.any_in(ctx.db, ctx.repo, states) else []


def watch(ctx: Context) -> list[Next]:
    """Look at every stored backport, whether a command or a sweep made it."""
    if not due(ctx):
        return []
    branches = ctx.fetch_branches()
    standing = Backport.state.in_(_watched_states(ctx))
    watches = _Watches(ctx, branches)
    following: list[Next] = []
    for row in reversed(backports.where(ctx.db, Backport.repo == ctx.repo, standing)):
        is_history = row.state == BackportState.MERGED and row.target not in branches
        if not is_history and (one := watches.of(row)):
            following += one.look(row)
    return following


def is_reverted(ctx: Context, row: Backport) -> bool:
    """Whether `watch` would block this open backport. It writes nothing."""
    one = _Watches(ctx, ctx.fetch_branches()).of(row)
    return one is not None and one.would_block(row)


def from_plan(ctx: Context, sweep: Sweep, plan: Plan) -> list[ProposeRevert]:
    """The same for the backports that only GitHub knows of, as when there is no database."""
    proposals = []
    for target in plan.targets if sweep.limit else ():
        for entry in target.entries:
            number, revert = entry.pull, entry.revert
            if not (number and revert) or backports.of_pull(ctx.db, ctx.repo, number, None):
                continue
            pull = ctx.api.pull(number)
            if not (pull and is_backport(ctx, pull)):
                continue
            if pull.merged and entry.still_on_target:
                proposals.append(
                    ProposeRevert(repo=ctx.repo, number=number, target=target.name, revert=revert)
                )
            elif pull.state == "open":
                key, text = f"reverted:{revert.commits[0]}", wording.made_draft(revert)
                # Only once, so that a maintainer who marks it ready has the last word.
                if reply_once(ctx, number, key, text) and not pull.draft:
                    ctx.api.mark_draft(pull)
    return proposals


def propose(ctx: Context, job: ProposeRevert) -> list[Next]:
    return backport.lands(ctx, [open_proposal(ctx, job)])


def open_proposal(ctx: Context, job: ProposeRevert) -> Outcome:
    branches = ctx.fetch_branches()
    change = replace(job.revert, note=wording.undoes(ctx.repo, job.number))
    source = Source((sources.of_change(ctx, change),))
    key = proposal_key(job.revert, job.target)
    request = Request(key, source, (job.target,), sweep=wording.REVERTS)
    (outcome,) = backport.carry_out(ctx, request, branches)
    undone = outcome.pick and outcome.kind is Kind.NO_PULL and not outcome.pick.conflicts
    if not undone and outcome.kind is not Kind.DECLINED:
        reply_once(ctx, job.number, key, wording.revert_proposed(job.revert, outcome))
    return outcome


def _watched_states(ctx: Context) -> tuple[BackportState, ...]:
    has_sources = ctx.policy.upstream or ctx.policy.sweeps
    return (*UNFINISHED, BackportState.MERGED) if has_sources else UNFINISHED


class _Watches:
    """One history speaks for each backport: two could block it and let it go in turn."""

    def __init__(self, ctx: Context, branches: dict[str, str]) -> None:
        self._ctx = ctx
        self._branches = branches
        self._swept = {
            sweep.name: Watch(ctx, sources.own_place(ctx, sweep.source))
            for sweep in ctx.policy.sweeps
            if not sweep.from_upstream and sweep.source in branches
        }

    def of(self, row: Backport) -> Watch | None:
        if row.sweep in self._swept:
            return self._swept[row.sweep]
        if self._ctx.policy.upstream and self._may_be_upstreams(row):
            return self._upstream
        # The default branch often reverts for reasons of its own, so what has merged stays.
        return None if row.state == BackportState.MERGED else self._default_branch

    def _may_be_upstreams(self, row: Backport) -> bool:
        mirror, source = self._ctx.mirror, source_of(row)
        if any(change.upstream for change in source.changes):
            return True
        commits = list(filter(mirror.resolve, source.commits))
        return any(identity(mirror, commit) != commit for commit in commits)

    @cached_property
    def _upstream(self) -> Watch | None:
        try:
            place = sources.fetch_upstream(self._ctx)
        except SourceError as error:
            log.warning("upstream was not searched for reverts: %s", error)
            return None
        return Watch(self._ctx, place) if place else None

    @cached_property
    def _default_branch(self) -> Watch | None:
        name = self._ctx.api.info().default_branch
        return Watch(self._ctx, sources.own_place(self._ctx)) if name in self._branches else None
