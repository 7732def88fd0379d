"""A carry on GitHub: its two branches and its PR. All that it remembers is on the plan's branch."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import partial

from bot.flows.backporting import pushing
from bot.flows.backporting.sources import fetch_upstream
from bot.flows.context import Context
from bot.flows.wording import carries as wording
from bot.git import MissingRefError
from bot.github import Pull, PullExists
from bot.model import BRANCH_PREFIX, CommitId, TransientError
from bot.names import DECISIONS_BRANCH, PLAN_PREFIX, quoted
from bot.picking.carrying.carry import Carried, carry
from bot.picking.carrying.keeping import Record, Shelf, decisions_digest
from bot.picking.carrying.values import (
    Asked,
    CarryError,
    Order,
    carry_branch,
    plan_branch,
)
from bot.picking.ledger.decisions import Decisions

# GitHub's "rebase and merge" takes no more.
_MOST_REBASED = 100


@dataclass(frozen=True)
class Published:
    """A run of a carry, and its PR if it has anything to merge."""

    order: Order
    carried: Carried
    pull: Pull | None = None
    is_new: bool = False


def is_carry(pull: Pull) -> bool:
    return not pull.is_from_fork and pull.head_ref == carry_branch(pull.base_ref)


def under_way(branches: Mapping[str, CommitId]) -> list[str]:
    """List the targets that have both a carry's branch and its plan."""
    targets = (name.removeprefix(PLAN_PREFIX) for name in branches if name.startswith(PLAN_PREFIX))
    return [target for target in targets if {target, carry_branch(target)} <= branches.keys()]


def start(
    ctx: Context,
    old: str,
    target: str,
    upstream: Sequence[str],
    asked: Asked,
    branches: dict[str, CommitId],
    *,
    dry_run: bool,
) -> Published:
    """Carry the patches that `old` has now onto where `target` is now. Raises CarryError."""
    if old.startswith((BRANCH_PREFIX, PLAN_PREFIX)) or old == target:
        raise CarryError(f"{quoted(old)} is not a branch whose patches can go to {quoted(target)}.")
    histories = [*_upstream_tip(ctx), *(_history(ctx, name, branches) for name in upstream)]
    order = _order(ctx, old, branches[old], target, branches[target], branches, histories, asked)
    made = _run(ctx, order, branches)
    if dry_run:
        return Published(order, made)
    return _publish(ctx, order, made, branches, _open_pull(ctx, target), asked)


def update(ctx: Context, target: str, branches: dict[str, CommitId]) -> Published | None:
    """Take in a changed plan, a decision or a person's commits. Return None if nothing is new.

    Neither branch is followed unless it has to be, since each rebuild costs the PR its approvals.
    """
    mirror, tip, head = ctx.mirror, branches[target], branches[carry_branch(target)]
    plan_tip = branches[plan_branch(target)]
    shelf, pull = Shelf(mirror, target, plan_tip), _open_pull(ctx, target)
    record = shelf.record()
    if record is None or not (pull or _awaits_a_pull(ctx, target, record)):
        return None
    clashes = bool(mirror.merge(tip, head).conflicts)
    is_unshown = wording.plan_shown(pull.body) not in (None, plan_tip) if pull else True
    decisions = Decisions.read(mirror, branches.get(DECISIONS_BRANCH))
    if not (clashes or is_unshown or is_behind(ctx, shelf, record, target, tip, head, decisions)):
        return None
    old = mirror.resolve(record.old) or branches.get(record.old_name)
    if old is None:
        raise CarryError(f"The branch {quoted(record.old_name)}, which had the patches, is gone.")
    is_rewound = not (mirror.resolve(record.onto) and mirror.is_ancestor(record.onto, tip))
    onto = tip if clashes or is_rewound else mirror.merge_base(tip, head) or tip
    order = _order(ctx, record.old_name, old, target, onto, branches, _upstream_tip(ctx), None)
    return _publish(ctx, order, _run(ctx, order, branches), branches, pull, record.asked)


def is_behind(
    ctx: Context,
    shelf: Shelf,
    record: Record,
    target: str,
    tip: CommitId,
    head: CommitId,
    decisions: Decisions,
) -> bool:
    """Tell whether a carry's branch is not what its plan and the decisions make of the target."""
    return (
        record.head != head
        or shelf.is_edited(record)
        or record.decisions != decisions_digest(decisions, target)
        or not (ctx.mirror.resolve(record.onto) and ctx.mirror.is_ancestor(record.onto, tip))
    )


def merge_method(ctx: Context, commits: int) -> str | None:
    """Choose a way to merge that keeps so many commits. Return None if the repository has none."""
    wanted, info = ctx.policy.gate.merge, ctx.api.info()
    if wanted == "fast-forward":
        return wanted
    allowed = {
        "rebase": info.allow_rebase_merge is not False and commits <= _MOST_REBASED,
        "merge": info.allow_merge_commit is not False,
    }
    # A project that squashes keeps its history linear, and may have a rule that demands it.
    return next((way for way in (wanted, "rebase", "merge") if allowed.get(way)), None)


def _order(
    ctx: Context,
    old_name: str,
    old: CommitId,
    target: str,
    onto: CommitId,
    branches: Mapping[str, CommitId],
    upstream: Sequence[CommitId],
    asked: Asked | None,
) -> Order:
    return Order(
        *(old_name, old, target, onto, ctx.me.committer, tuple(upstream)),
        Decisions.read(ctx.mirror, branches.get(DECISIONS_BRANCH)),
        ctx.policy.backport.conflicts == "propose",
        asked,
    )


def _run(ctx: Context, order: Order, branches: Mapping[str, CommitId]) -> Carried:
    shelf = Shelf(ctx.mirror, order.target, branches.get(plan_branch(order.target)))
    head = branches.get(carry_branch(order.target))
    return carry(ctx.mirror, order, shelf, [head] if head else [], branches)


def _upstream_tip(ctx: Context) -> list[CommitId]:
    place = fetch_upstream(ctx)
    return [ctx.mirror.commit(place.history).sha] if place else []


def _history(ctx: Context, name: str, branches: Mapping[str, CommitId]) -> CommitId:
    """Find a branch of the policy's upstream, or without one, of this repository."""
    upstream = ctx.policy.upstream
    if upstream is None and name in branches:
        return branches[name]
    if upstream is None:
        raise CarryError(f"There is no branch {quoted(name)}.")
    remote = ctx.bot.github.upstream(upstream.repo, via=ctx.name).remote()
    try:
        ctx.mirror.fetch(remote, [f"+refs/heads/{name}:refs/upstream/{name}"])
    except MissingRefError:
        raise CarryError(f"{quoted(upstream.repo)} has no branch {quoted(name)}.") from None
    return ctx.mirror.commit(f"refs/upstream/{name}").sha


def _open_pull(ctx: Context, target: str) -> Pull | None:
    return next(filter(is_carry, ctx.api.pulls(head=carry_branch(target), base=target)), None)


def _awaits_a_pull(ctx: Context, target: str, record: Record) -> bool:
    """Tell whether a command's carry has never had a PR. One that was closed stays closed."""
    if record.asked is None:
        return False
    earlier = ctx.api.pulls(head=carry_branch(target), state="closed")
    return not any(wording.is_for(pull.body, record.asked) for pull in earlier)


def _publish(
    ctx: Context,
    order: Order,
    made: Carried,
    branches: dict[str, CommitId],
    pull: Pull | None,
    asked: Asked | None,
) -> Published:
    branch, has_commits = carry_branch(order.target), made.head != order.onto
    # The plan goes first. It keeps whatever people had pushed, which the second push replaces.
    _push(ctx, plan_branch(order.target), made.plan_tip, branches)
    if not (has_commits or made.open_rows or branch in branches):
        return Published(order, made)
    pushed = _push(ctx, branch, made.head, branches)
    can_merge = merge_method(ctx, len({row.commit for row in made.rows} - {None})) is not None
    body = wording.description(order, made, asked, ctx.api.info().html_url, can_merge=can_merge)
    if pull:
        _describe(ctx, pull, made, body)
        return Published(order, made, pull)
    if not has_commits:
        return Published(order, made)
    opening = partial(
        ctx.api.create_pull,
        title=wording.title(order),
        body=body,
        head=branch,
        base=order.target,
        draft=bool(made.open_rows),
    )
    try:
        return Published(order, made, pushed.once_known(opening), is_new=True)
    except PullExists as error:
        raise TransientError(str(error)) from None


def _push(ctx: Context, branch: str, tip: CommitId, branches: dict[str, CommitId]) -> pushing.Push:
    push = pushing.push(ctx, {branch: tip} if branches.get(branch) != tip else {}, branches)
    if push.fault:
        raise push.fault
    if refusal := push.refusals.get(branch):
        raise CarryError(f"GitHub refused the push of {quoted(branch)}: {refusal}")
    return push


def _describe(ctx: Context, pull: Pull, made: Carried, body: str) -> None:
    """Bring a PR up to date, unless a person has opened it with a description of their own."""
    if wording.plan_shown(pull.body) is None and pull.author != ctx.me.login:
        return
    # Only a change counts, so a person who makes it a draft or marks it ready has the last word.
    if wording.was_unfinished(pull.body) != bool(made.open_rows):
        if made.open_rows and not pull.draft:
            ctx.api.mark_draft(pull)
        elif pull.draft and not made.open_rows:
            ctx.api.mark_ready(pull)
    if body != pull.body:
        ctx.api.edit_pull(pull.number, body=body)
