"""Who approved a PR, who pushed to it, and when it last changed."""

from datetime import datetime, timedelta

from bot.flows.context import Context
from bot.flows.values.backports import source_of
from bot.flows.values.sweeps import SWEPT, key_prefix
from bot.flows.wording.pulls import read_marker
from bot.gate.decision import Review
from bot.github import Pull, Push
from bot.github.api import PAGE
from bot.store.tables import Backport, PullRow, now

_BASE_CHANGES = ("base_ref_changed", "automatic_base_change_succeeded")
_CLOCK_SKEW = timedelta(seconds=5)


def standing_reviews(ctx: Context, pull: Pull) -> tuple[Review, ...]:
    gate = ctx.policy.gate
    # A later comment leaves a verdict standing. A dismissal does not bring back the one before.
    verdicts = ("APPROVED", "CHANGES_REQUESTED", "DISMISSED")
    latest = {r.login: r for r in ctx.api.reviews(pull.number) if r.state in verdicts}
    return tuple(
        Review(
            login,
            approves=review.state == "APPROVED",
            commit=review.commit,
            at=review.submitted_at,
            has_permission=ctx.may(login, gate.permission),
            is_approver=not gate.approvers or ctx.is_listed(login, gate.approvers),
        )
        for login, review in latest.items()
        if review.state != "DISMISSED" and review.submitted_at and login != pull.author
    )


def base_changed_at(ctx: Context, pull: Pull, row: PullRow) -> datetime | None:
    times = [e.time for e in ctx.api.issue_events(pull.number) if e.kind in _BASE_CHANGES]
    return max(filter(None, [*times, row.retargeted_at]), default=None)


def unreported_retarget(ctx: Context, pull: Pull, old: PullRow) -> datetime | None:
    """GitHub's events can lag behind the PR itself, and the old base's approvals must not count."""
    if old.base == pull.base_ref:
        return old.retargeted_at
    reported = base_changed_at(ctx, pull, old)
    return old.retargeted_at if reported and reported >= old.looked_at - _CLOCK_SKEW else now()


def pushers(ctx: Context, pull: Pull) -> frozenset[str] | None:
    """Everyone who has pushed since the branch was made, or remade by us. None if unknown.

    Commits can name anyone as their author, so this asks GitHub who pushed.
    """
    pushes = _pushes_up_to_head(ctx, pull)
    if not pushes:
        return None
    found = set()
    for push in pushes:
        if push.actor == ctx.me.login:
            break
        found.add(push.actor)
        if push.kind == "branch_creation":
            break
    else:
        # Only so many are listed, and an earlier pusher may be among the rest.
        if len(pushes) >= PAGE:
            return None
    return frozenset(found)


def changed_after(ctx: Context, pull: Pull, row: PullRow, moment: datetime) -> bool:
    """Whether the head or the base may be another than it was at that moment."""
    pushes = _pushes_up_to_head(ctx, pull)
    pushed_at = pushes[0].time if pushes else min(pull.updated_at, row.head_seen_at)
    return max(pushed_at, base_changed_at(ctx, pull, row) or pushed_at) > moment


def is_from_writers(ctx: Context, pull: Pull, backport: Backport | None) -> bool:
    if not _is_vouched_for(ctx, pull, backport):
        return False
    if pull.author != ctx.me.login and not ctx.may(pull.author, "write"):
        return False
    if not pull.is_from_fork:
        return True
    # A fork's owner decides who may push to it.
    people = pushers(ctx, pull)
    return people is not None and all(ctx.may(login, "write") for login in people)


def _is_vouched_for(ctx: Context, pull: Pull, backport: Backport | None) -> bool:
    """Upstream's authors are no writers here, so a writer's command or the policy must stand in."""
    policy = ctx.policy
    if policy.upstream and policy.upstream.trusted:
        return True
    if backport is None:
        # A sweep that was run with someone's token.
        key = read_marker(pull.body)[0]
        own = tuple(key_prefix(sweep.name) for sweep in policy.sweeps if not sweep.from_upstream)
        return not key.startswith(SWEPT) or key.startswith(own)
    if not any(change.upstream for change in source_of(backport).changes):
        return True
    return bool(backport.requester and ctx.may(backport.requester, "write"))


def _pushes_up_to_head(ctx: Context, pull: Pull) -> list[Push]:
    """Newest first, and empty unless the newest is that of the head."""
    pushes = ctx.api.pushes(pull.head_ref, repo=pull.head_repo) if pull.head_repo else None
    return pushes if pushes and pushes[0].after == pull.head_sha else []
