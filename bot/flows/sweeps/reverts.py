"""A backported fix that is reverted at its source: block its open PR, or propose the revert."""

from dataclasses import replace
from typing import Literal

from bot.flows.backporting import requests, sources
from bot.flows.comments import reply_once
from bot.flows.context import Context
from bot.flows.jobs import Job, LaneName, Next
from bot.flows.landing.pulls import CheckPull, checks_after
from bot.flows.ledger.history import BlockChanged, News, proposal_key
from bot.flows.ledger.reverts import Histories
from bot.flows.sweeps.standing import is_backport
from bot.flows.values.backports import Request, Source
from bot.flows.values.outcomes import Declined, NotOpened, Outcome
from bot.flows.values.sweeps import Plan
from bot.flows.wording import sweep as wording
from bot.model import Change
from bot.policy import PolicyError, Sweep
from bot.store import backports
from bot.store.tables import UNFINISHED, Backport, BackportState


class WatchReverts(Job):
    """Find the backported fixes that their source has reverted, or landed again."""

    lane = LaneName.REVERTS
    kind: Literal["watch_reverts"] = "watch_reverts"

    def run(self, ctx: Context) -> list[Next]:
        return _watch(ctx)


class ProposeRevert(Job):
    """Backport the revert of the fix that a PR has merged."""

    lane = LaneName.COMMANDS
    kind: Literal["propose_revert"] = "propose_revert"
    number: int
    target: str
    revert: Change

    def run(self, ctx: Context) -> list[Next]:
        return checks_after(ctx, [open_proposal(ctx, self)])


def due(ctx: Context) -> list[Next]:
    """Return a search for reverts, if the repository has any backport to search for."""
    try:
        states = _watched_states(ctx)
    except PolicyError:
        return []
    return [WatchReverts(repo=ctx.repo)] if backports.any_in(ctx.db, ctx.repo, states) else []


def _watch(ctx: Context) -> list[Next]:
    """Look at every stored backport, whether a command or a sweep made it."""
    if not due(ctx):
        return []
    branches = ctx.fetch_branches()
    standing = Backport.state.in_(_watched_states(ctx))
    histories = Histories(ctx, branches)
    following: list[Next] = []
    for row in reversed(backports.where(ctx.db, Backport.repo == ctx.repo, standing)):
        is_history = row.state == BackportState.MERGED and row.target not in branches
        if not is_history and (one := histories.of(row)):
            following += (_job_for(ctx, news) for news in one.follow(row))
    return following


def from_plan(ctx: Context, sweep: Sweep, plan: Plan) -> list[ProposeRevert]:
    """Act on reverts of the backports that only GitHub knows of, as when there is no database."""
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


def open_proposal(ctx: Context, job: ProposeRevert) -> Outcome:
    branches = ctx.fetch_branches()
    change = replace(job.revert, note=wording.undoes(ctx.name, job.number))
    source = Source((sources.of_change(ctx, change),))
    key = proposal_key(job.revert, job.target)
    request = Request(key, source, (job.target,), sweep=wording.REVERTS)
    (outcome,) = requests.carry_out(ctx, request, branches)
    undone = isinstance(outcome, NotOpened) and not outcome.pick.conflicts
    if not undone and not isinstance(outcome, Declined):
        reply_once(ctx, job.number, key, wording.revert_proposed(job.revert, outcome))
    return outcome


def _job_for(ctx: Context, news: News) -> Job:
    if isinstance(news, BlockChanged):
        return CheckPull(repo=ctx.repo, number=news.number)
    return ProposeRevert(repo=ctx.repo, number=news.number, target=news.target, revert=news.revert)


def _watched_states(ctx: Context) -> tuple[BackportState, ...]:
    has_sources = ctx.policy.upstream or ctx.policy.sweeps
    return (*UNFINISHED, BackportState.MERGED) if has_sources else UNFINISHED
