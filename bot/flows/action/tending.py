"""What the Action does for a backport's own PR, in place of the gate's look at it."""

from bot.flows.backporting.adopting import adopt
from bot.flows.comments import reply_once
from bot.flows.context import Context
from bot.flows.jobs import Next
from bot.flows.landing import closing, stacked
from bot.flows.landing.pulls import ready_the_draft
from bot.flows.landing.squashing import squash_message
from bot.flows.values.backports import pick_of, source_of
from bot.flows.wording import action as wording
from bot.flows.wording.pulls import opening_line
from bot.github import GitHubError, Pull
from bot.model import Status
from bot.store import backports
from bot.store.tables import Backport, BackportState


def tend(ctx: Context, number: int, *, is_new: bool) -> list[Next]:
    """Tidy up after a merge, mark a resolved draft ready, or turn on a new PR's auto-merge."""
    backport = backports.of_pull(ctx.db, ctx.repo, number, None)
    if backport is None:
        return []
    # One that this run has rebuilt may have others on top of it.
    above = [adopt(ctx, other) for other in ctx.api.pulls(base=backport.branch)]
    if is_new and backport.readied and not (above or ctx.policy.backport.auto_merge):
        return []
    pull = ctx.api.pull(number)
    if pull is None:
        return []
    # GitHub may have moved the backports that stood on a merged one to the target already.
    for other in ctx.api.pulls(base=pull.base_ref) if pull.merged else ():
        adopt(ctx, other)
    if pull.state != "open":
        # It was adopted as it is now, and so would count as wrapped up.
        backports.update(ctx.db, backport, state=BackportState.OPEN)
        return closing.wrap_up(ctx, pull, pull.merge_commit_sha if pull.merged else None)
    if not backport.readied:
        ready_the_draft(ctx, pull, backport)
    elif is_new:
        _turn_on_auto_merge(ctx, pull, backport)
    return stacked.after_a_look(ctx, pull, backport)


def _turn_on_auto_merge(ctx: Context, pull: Pull, backport: Backport) -> None:
    pick, gate = pick_of(backport), ctx.policy.gate
    # A resolution, or a person's own commits, should not merge just because the checks are green.
    if pick.status is not Status.CLEAN or pick.commit != pull.head_sha or pull.draft:
        return
    source = source_of(backport)
    # A stacked one would merge into the PR below, and nobody upstream has accepted a pinned one.
    if source.waits_for or any(origin.pinned for origin in source.origins):
        return
    if gate.is_frozen(pull.base_ref):
        return
    method, text = "merge" if gate.merge == "fast-forward" else gate.merge, None
    if method == "squash":
        # GitHub's own message may drop the trailers, by which the fix is found on the branch.
        commits = ctx.mirror.commits_between(ctx.fetch_branches()[pull.base_ref], pull.head_sha)
        text = squash_message(commits, pull, opening_line(source))
    try:
        ctx.api.enable_auto_merge(pull, method, text)
    except GitHubError as error:
        reply_once(ctx, pull.number, "auto-merge", wording.no_auto_merge(error.message))
