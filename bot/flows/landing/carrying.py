"""Keeps the open carries up to date, and tells the gate how far each has got."""

from dataclasses import dataclass
from typing import Literal

from bot.digests import digest
from bot.flows.backporting import carries
from bot.flows.backporting.sources import SourceError
from bot.flows.comments import reply_once
from bot.flows.context import Context
from bot.flows.jobs import Job, LaneName, Next
from bot.flows.landing import pulls as pull_jobs
from bot.flows.wording import carries as wording
from bot.gate.decision import CarryState
from bot.github import Pull
from bot.github.api import PAGE
from bot.model import CommitId
from bot.names import DECISIONS_BRANCH
from bot.picking.carrying.keeping import Shelf
from bot.picking.carrying.values import CarryError, carry_branch, plan_branch
from bot.picking.ledger.decisions import Decisions, DecisionsError
from bot.policy import PolicyError


class UpdateCarries(Job):
    """Rebuild each carry whose plan or branch a person has changed, or that no longer fits."""

    lane = LaneName.COMMANDS
    kind: Literal["update_carries"] = "update_carries"

    def run(self, ctx: Context) -> list[Next]:
        branches = ctx.fetch_branches()
        return [job for name in carries.under_way(branches) for job in _update(ctx, name, branches)]


@dataclass(frozen=True)
class Standing:
    """What the gate needs to know of a carry's PR."""

    state: CarryState
    requester: str | None = None
    has_peoples_commits: bool = True


def standing(ctx: Context, pull: Pull, tip: CommitId) -> Standing | None:
    """Hold a carry's PR against its plan as that is now. Return None for any other PR."""
    if not carries.is_carry(pull):
        return None
    target, head = pull.base_ref, pull.head_sha
    tips = [ctx.api.branch_head(name) for name in (plan_branch(target), DECISIONS_BRANCH)]
    ctx.fetch_missing(*filter(None, tips))
    method = carries.merge_method(ctx, len(ctx.mirror.commits_between(tip, head)))
    try:
        shelf, decisions = Shelf(ctx.mirror, target, tips[0]), Decisions.read(ctx.mirror, tips[1])
        record = shelf.record()
    except (CarryError, DecisionsError):
        record = None
    if record is None:
        return Standing(CarryState((), is_behind=True, merge_method=method))
    is_behind = carries.is_behind(ctx, shelf, record, target, tip, head, decisions)
    return Standing(
        CarryState(tuple(sha[:12] for sha in record.open_patches), is_behind, method),
        record.asked.by if record.asked else None,
        any(one.commit and (one.change or not one.is_own) for one in record.patches),
    )


def pushers(ctx: Context, pull: Pull, carry: Standing) -> frozenset[str] | None:
    """Return everyone whose code a carry may have. Our rebuilds keep it, so all pushes count."""
    names = [pull.head_ref, *[plan_branch(pull.base_ref)] * carry.has_peoples_commits]
    lists = [ctx.api.pushes(name) or [] for name in names]
    # Only so many are listed, and a list can lag behind the head.
    if any(not 0 < len(pushes) < PAGE for pushes in lists) or lists[0][0].after != pull.head_sha:
        return None
    pushes = (push for pushes in lists for push in pushes if push.kind != "branch_deletion")
    return frozenset(push.actor for push in pushes) - {ctx.me.login}


def _update(ctx: Context, target: str, branches: dict[str, CommitId]) -> list[Next]:
    try:
        done = carries.update(ctx, target, branches)
    except PolicyError:
        return []
    except (CarryError, DecisionsError, SourceError) as error:
        return _report(ctx, target, branches, str(error))
    if done and done.pull and not done.is_new:
        return [pull_jobs.CheckPull(repo=ctx.repo, number=done.pull.number)]
    record = done and Shelf(ctx.mirror, target, done.carried.plan_tip).record()
    if done and record and record.asked:
        order, made, url = done.order, done.carried, ctx.api.info().html_url
        if done.pull:
            text = wording.opened(order, made, done.pull.number, is_new=True)
            reply_once(ctx, record.asked.number, f"carry:{made.plan_tip}", text)
        elif made.plan_tip != branches[plan_branch(target)]:
            text = wording.without_a_pull(order, made, url, dry_run=False)
            reply_once(ctx, record.asked.number, f"carry:{made.plan_tip}", text)
    return (
        [pull_jobs.CheckPull(repo=ctx.repo, number=done.pull.number)] if done and done.pull else []
    )


def _report(ctx: Context, target: str, branches: dict[str, CommitId], problem: str) -> list[Next]:
    """Say once what stops a carry: on its PR, or else where it was asked for."""
    pull = next(ctx.api.pulls(head=carry_branch(target)), None)
    last = next(Shelf(ctx.mirror, target, branches[plan_branch(target)]).records(), None)
    number = pull.number if pull else last.asked.number if last and last.asked else None
    key, text = f"carry:{digest(problem)}", wording.not_updated(target, problem)
    is_news = number is not None and reply_once(ctx, number, key, text)
    return [pull_jobs.CheckPull(repo=ctx.repo, number=pull.number)] if pull and is_news else []
