"""A backport that stands on another: when it may queue, and how it follows the one below.

Its PR's base is the other backport's branch, so that reviewers see only its own change. The gate
judges it as a PR into the real target, and it never merges before the one below has.
"""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Literal

from bot.flows.backporting import publishing, requests, stacks
from bot.flows.comments import reply_once
from bot.flows.context import Context
from bot.flows.jobs import Job, LaneName, Next
from bot.flows.landing import observing
from bot.flows.landing import pulls as pull_jobs
from bot.flows.values.backports import Footing, pick_of, source_of
from bot.flows.values.landing import Candidate, Member
from bot.flows.values.outcomes import Rebuilt
from bot.flows.wording import stacks as wording
from bot.gate.decision import Need, Review, decide
from bot.github import Pull
from bot.policy import PolicyError
from bot.store import backports, pulls, queues
from bot.store.tables import Backport, BackportState, PullState


class RestackBackports(Job):
    """Rebuild the backports that stand on a PR which has changed, merged or been closed."""

    lane = LaneName.COMMANDS
    kind: Literal["restack"] = "restack"
    below: int

    def run(self, ctx: Context) -> list[Next]:
        rows = standing_on(ctx, self.below)
        for row in rows:
            if not _move_unchanged(ctx, row):
                _rebuild(ctx, row)
        return [pull_jobs.CheckPull(repo=ctx.repo, number=r.number) for r in rows if r.number]


def footing_of(row: Backport | None) -> Footing | None:
    return source_of(row).footing if row and row.source.get("footing") else None


def waiting_footing(row: Backport | None) -> Footing | None:
    """Return what a backport stands on, unless that has merged and the backport has followed."""
    footing = footing_of(row)
    return footing if footing and not footing.has_landed else None


def footings(ctx: Context, numbers: Sequence[int]) -> dict[int, Footing]:
    """Return the footing of each of these PRs that has or had one."""
    among = Backport.repo == ctx.repo, Backport.number.in_(numbers)
    rows = backports.where(ctx.db, *among, backports.source_has('"has_landed"'))
    return {row.number: on for row in rows if row.number and (on := footing_of(row))}


def waiting_backports(ctx: Context) -> Sequence[Backport]:
    is_open = Backport.repo == ctx.repo, Backport.state == BackportState.OPEN
    return backports.where(ctx.db, *is_open, backports.source_has('"has_landed": false'))


def standing_on(ctx: Context, number: int) -> list[Backport]:
    rows = waiting_backports(ctx)
    return [row for row in rows if (on := waiting_footing(row)) and on.number == number]


def as_gated(ctx: Context, pull: Pull) -> Pull:
    """Give an open, stacked backport the base that it is going to merge into."""
    row = observing.backport_of(ctx, pull) if pull.state == "open" else None
    footing = footing_of(row)
    # GitHub's answers can lag behind a change of the base.
    if row and footing and pull.base_ref == footing.branch:
        return pull.model_copy(update={"base_ref": row.target})
    return pull


def waits_for(ctx: Context, pull: Pull, row: Backport | None) -> int | None:
    """Return the PR below, unless this one may join the queue behind it."""
    footing = waiting_footing(row)
    if not (row and footing) or pull.base_ref != row.target:
        return None
    below, gate = queues.entry(ctx.db, ctx.repo, footing.number), ctx.policy.gate
    is_ahead = below and (below.branch, below.head) == (row.target, footing.head)
    if not (is_ahead and pick_of(row).commit == pull.head_sha):
        return footing.number
    if gate.merge in ("merge", "fast-forward"):
        return None
    # A squash or a rebase below gives this PR a new head, which has to be able to merge at once.
    can_follow = not gate.checks_for(row.target) and ctx.api.keeps_approvals(row.target)
    return None if can_follow else footing.number


def is_on_trusted_code(ctx: Context, row: Backport | None) -> bool:
    """Tell whether the queue trusts what a backport stands on, which its candidate has too."""
    footing = waiting_footing(row)
    below = queues.entry(ctx.db, ctx.repo, footing.number) if footing else None
    return below is None or below.trusted


def own_change(ctx: Context, candidate: Candidate, row: Backport | None) -> Candidate:
    """Leave out of a stacked backport's candidate what the PR below brings."""
    footing, mirror = waiting_footing(row), ctx.mirror
    if not (footing and mirror.resolve(footing.head)):
        return candidate
    below, head = footing.head, candidate.head
    return Candidate(below, mirror.tree_of(below), head, mirror.tree_of(head), ())


def with_kept_approvals(
    reviews: tuple[Review, ...], pull: Pull, row: Backport | None
) -> tuple[Review, ...]:
    """Count for the head the approvals of the same change, from before pickgate moved it."""
    footing = footing_of(row)
    if not (row and footing) or pick_of(row).commit != pull.head_sha:
        return reviews
    return tuple(
        replace(review, commit=pull.head_sha, before_push=False)
        if review.approves and (review.login, review.at.isoformat()) in footing.approvals
        else review
        for review in reviews
    )


def after_a_look(ctx: Context, pull: Pull, row: Backport | None) -> list[Next]:
    """Return what a look at an open PR calls for, for itself and for those that stand on it."""
    following: list[Next] = []
    is_queued = queues.entry(ctx.db, ctx.repo, pull.number) is not None
    for above in standing_on(ctx, pull.number) if row else ():
        gated, on = pulls.get(ctx.db, ctx.repo, above.number or 0), waiting_footing(above)
        if on and on.head != pull.head_sha:
            following.append(RestackBackports(repo=ctx.repo, below=pull.number))
        if gated and is_queued == (Need.PULL_BELOW in gated.waits_for):
            # At once, so that the queue's next plan has the whole stack, and starts only one run.
            following += pull_jobs.CheckPull(repo=ctx.repo, number=gated.number).run(ctx)
    # The PR below may have changed or ended while this one was being opened.
    footing = waiting_footing(row)
    below = pulls.get(ctx.db, ctx.repo, footing.number) if footing else None
    if footing and below and below.state in (PullState.MERGED, PullState.CLOSED):
        following.append(RestackBackports(repo=ctx.repo, below=footing.number))
    return following


def after_the_end(ctx: Context, below: Pull, *, merged: bool) -> list[Next]:
    """Take backports off a PR that has ended. Deleting its branch would close them."""
    following: list[Next] = []
    for row in standing_on(ctx, below.number):
        if row.number and merged and _move_unchanged(ctx, row):
            following.append(pull_jobs.CheckPull(repo=ctx.repo, number=row.number))
            continue
        if row.number and merged and (pull := ctx.api.pull(row.number)) and pull.state == "open":
            ctx.api.edit_pull(row.number, base=row.target)
        following.append(RestackBackports(repo=ctx.repo, below=below.number))
    return following


def ready_to_merge(ctx: Context, member: Member) -> Member | None:
    """Return a batch's PR with the head that it has now, or None if the one below is not in."""
    row = backports.of_pull(ctx.db, ctx.repo, member.number, None)
    if row and waiting_footing(row):
        _move_unchanged(ctx, row)
        row = backports.of_pull(ctx.db, ctx.repo, member.number, None)
    if waiting_footing(row):
        return None
    footing, head = footing_of(row), pick_of(row).commit if row else None
    return replace(member, head=head) if footing and head and member.head in footing.was else member


def _move_unchanged(ctx: Context, row: Backport) -> bool:
    """Follow the PR below if only its commits' ids or its place have changed. Approvals stay.

    Return whether the backport now stands where it should.
    """
    footing, pull = waiting_footing(row), ctx.api.pull(row.number or 0)
    below = ctx.api.pull(footing.number) if footing else None
    if not (footing and pull and below and pull.state == "open"):
        return True
    if publishing.finish_rebuild(ctx, row, pull):
        return True
    branches, has_landed = ctx.fetch_branches(), below.merged and below.base_ref == row.target
    is_there = below.state == "open" and footing.branch in branches
    if is_there and branches[footing.branch] == footing.head:
        return True
    its_row = observing.backport_of(ctx, below)
    now_at = branches[footing.branch] if is_there else below.head_sha
    its_footing = footing_of(its_row) if its_row and pick_of(its_row).commit == now_at else None
    is_same = footing.head in (now_at, *(its_footing.was if its_footing else ()))
    base, pick = branches.get(row.target) if has_landed else now_at, pick_of(row)
    is_untouched = pull.head_sha == pick.commit == branches.get(row.branch)
    if not (base and is_same and is_untouched and (has_landed or is_there)) or pick.conflicts:
        return False
    head = stacks.replay(ctx.mirror, footing.head, pull.head_sha, base, ctx.me.committer)
    if head is None:
        return False
    moved = replace(
        footing,
        head=now_at,
        has_landed=has_landed,
        was=(*footing.was, pull.head_sha),
        approvals=_approvals(ctx, pull),
    )
    source = replace(source_of(row), footing=moved)
    return publishing.move(ctx, row, pull, source, replace(pick, commit=head), branches)


def _approvals(ctx: Context, pull: Pull) -> tuple[tuple[str, str], ...]:
    with suppress(PolicyError):
        if not ctx.bot.is_action and (seen := observing.observe(ctx, as_gated(ctx, pull))):
            counted = decide(seen.snapshot).approvers
            reviews = (one for one in seen.snapshot.reviews if one.login in counted)
            return tuple((review.login, review.at.isoformat()) for review in reviews)
    return ()


def _rebuild(ctx: Context, row: Backport) -> None:
    """Pick a backport anew. One that a person has pushed to is left to them, with advice."""
    footing = waiting_footing(row)
    if not footing or isinstance(requests.rebuild(ctx, row, restacking=True), Rebuilt):
        return
    pull, below = ctx.api.pull(row.number or 0), ctx.api.pull(footing.number)
    if not (pull and below and pull.state == "open"):
        return
    is_there = below.state == "open"
    if pull.head_sha != pick_of(row).commit:
        base = footing.branch if is_there else row.target
        text = wording.rebase_it(footing, row.branch, base, has_ended=not is_there)
        reply_once(ctx, pull.number, f"restack:{below.head_sha}:{below.state}", text)
    if not is_there:
        source = replace(source_of(row), footing=None)
        publishing.move(ctx, row, pull, source, pick_of(row), {})
