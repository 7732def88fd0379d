"""A backported fix that is reverted at its source: block its open PR, or propose the revert."""

import logging
from collections.abc import Sequence
from dataclasses import replace

from bot.flows import backport, sources
from bot.flows.context import Context
from bot.flows.jobs import Next, ProposeRevert, WatchReverts
from bot.flows.replies import reply_once
from bot.flows.sources import SourceError
from bot.flows.sweeps.standing import is_backport
from bot.flows.sweeps.values import Plan
from bot.flows.sweeps.watching import Watch, proposal_key
from bot.flows.values import Kind, Outcome, Request, Source
from bot.flows.wording import sweep as wording
from bot.policy import PolicyError, Sweep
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


def _watches(
    ctx: Context, rows: Sequence[Backport], branches: dict[str, str]
) -> dict[str | None, Watch]:
    watches: dict[str | None, Watch] = {
        sweep.name: Watch(ctx, sources.own_place(ctx, sweep.source))
        for sweep in ctx.policy.sweeps
        if not sweep.from_upstream and sweep.source in branches
    }
    try:
        if any(row.sweep not in watches for row in rows) and (up := sources.fetch_upstream(ctx)):
            watches[None] = Watch(ctx, up)
    except SourceError as error:
        log.warning("upstream was not searched for reverts: %s", error)
    return watches
