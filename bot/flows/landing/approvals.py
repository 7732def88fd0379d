"""Who approved a PR, who pushed to it, and when it last changed."""

from collections.abc import Sequence
from datetime import datetime, timedelta

from bot.flows.context import Context
from bot.flows.values.backports import source_of
from bot.flows.values.landing import HeadNotes
from bot.flows.values.sweeps import SWEPT, key_prefix
from bot.flows.wording import unmerged
from bot.flows.wording.pulls import read_marker
from bot.gate.decision import Review
from bot.github import Pull, Push
from bot.github import Review as GitHubReview
from bot.github.api import PAGE
from bot.store.tables import Backport, PullRow, now

_BY_HAND = "base_ref_changed"
_BASE_CHANGES = (_BY_HAND, "automatic_base_change_succeeded")
_FORCE_PUSH = "head_ref_force_pushed"
_CLOCK_SKEW = timedelta(seconds=5)


def standing_reviews(
    ctx: Context, pull: Pull, reviews: Sequence[GitHubReview], notes: HeadNotes
) -> tuple[Review, ...]:
    """Return each person's latest approval or request for changes."""
    gate = ctx.policy.gate
    # A later comment leaves a verdict standing. A dismissal does not bring back the one before.
    verdicts = ("APPROVED", "CHANGES_REQUESTED", "DISMISSED")
    latest = {r.login: r for r in reviews if r.state in verdicts}
    return tuple(
        Review(
            login,
            approves=review.state == "APPROVED",
            commit=review.commit,
            at=review.submitted_at,
            has_permission=ctx.may(login, gate.permission),
            is_approver=not gate.approvers or ctx.is_listed(login, gate.approvers),
            before_push=_may_predate_the_head(ctx, pull, review, notes),
        )
        for login, review in latest.items()
        if review.state != "DISMISSED" and review.submitted_at and login != pull.author
    )


def _may_predate_the_head(ctx: Context, pull: Pull, review: GitHubReview, notes: HeadNotes) -> bool:
    """Hold an approval against the push, since GitHub may refile it under a force-pushed head."""
    at = review.submitted_at
    if review.state != "APPROVED" or review.commit != pull.head_sha or at is None:
        return False
    if pushes := _pushes_up_to_head(ctx, pull):
        pushed_at, is_forced = pushes[0].time, pushes[0].kind == "force_push"
    else:
        times = [e.time for e in ctx.api.issue_events(pull.number) if e.kind == _FORCE_PUSH]
        if not times:
            return False
        pushed_at, is_forced = max(times), True
    # GitHub's times are whole seconds. Within one, only our own first look at the head can tell.
    came_later = notes.last_review is not None and review.id > notes.last_review
    return at < pushed_at or (at == pushed_at and is_forced and not came_later)


def base_changed_at(
    ctx: Context, pull: Pull, notes: HeadNotes, *, is_stacked: bool = False
) -> datetime | None:
    """Return when the PR was last moved to another base.

    When we move an untouched stacked backport, it shows the same change, or has a new head.
    """
    events = (e for e in ctx.api.issue_events(pull.number) if e.kind in _BASE_CHANGES)
    times = [
        e.time for e in events if not is_stacked or (e.kind == _BY_HAND and e.actor != ctx.me.login)
    ]
    return max(filter(None, [*times, notes.retargeted_at]), default=None)


def unreported_retarget(ctx: Context, pull: Pull, old: PullRow) -> datetime | None:
    """Time a change of the base that GitHub's events, which can lag, do not show yet."""
    notes = HeadNotes.of(old)
    if old.base == pull.base_ref:
        return notes.retargeted_at
    reported = base_changed_at(ctx, pull, notes)
    return notes.retargeted_at if reported and reported >= old.looked_at - _CLOCK_SKEW else now()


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


def changed_after(ctx: Context, pull: Pull, notes: HeadNotes, moment: datetime) -> bool:
    """Whether the head or the base may be another than it was at that moment."""
    pushes = _pushes_up_to_head(ctx, pull)
    pushed_at = pushes[0].time if pushes else min(pull.updated_at, notes.seen_at)
    return max(pushed_at, base_changed_at(ctx, pull, notes) or pushed_at) > moment


def is_from_writers(ctx: Context, pull: Pull, backport: Backport | None) -> bool:
    """Tell whether all of a PR's code comes from people with write permission."""
    if not _is_vouched_for(ctx, pull, backport):
        return False
    if not (backport or pull.author == ctx.me.login or ctx.may(pull.author, "write")):
        return False
    if not pull.is_from_fork:
        return True
    # A fork's owner decides who may push to it.
    people = pushers(ctx, pull)
    return people is not None and all(ctx.may(login, "write") for login in people)


def _is_vouched_for(ctx: Context, pull: Pull, backport: Backport | None) -> bool:
    """Upstream's authors are no writers here, so a writer's command or the policy must stand in."""
    policy = ctx.policy
    origins = source_of(backport).origins if backport else ()
    if any(origin.pinned for origin in origins) or unmerged.is_marked(pull.body):
        return False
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
