"""Tidies up after a PR has closed, and raises the alarm if what landed was not tested."""

import logging

from bot.flows import checks
from bot.flows.backporting import carries
from bot.flows.comments import reply_once
from bot.flows.context import Context
from bot.flows.jobs import Next
from bot.flows.landing import claims, observing, queue, rebuilding, signals, stacked, states
from bot.flows.values.backports import source_of
from bot.flows.wording import gate as wording
from bot.flows.wording import history
from bot.git import Update
from bot.github import CheckContent, Pull
from bot.model import BRANCH_PREFIX, CommitId
from bot.store import backports, pulls
from bot.store.tables import BackportState

log = logging.getLogger(__name__)


def wrap_up(ctx: Context, pull: Pull, landed: CommitId | None) -> list[Next]:
    """Note that a PR has closed, whoever closed it. `landed` is the commit that it merged as."""
    row, backport = pulls.get(ctx.db, ctx.repo, pull.number), observing.backport_of(ctx, pull)
    footing = stacked.waiting_footing(backport)
    if footing and pull.base_ref == footing.branch:
        # Someone has merged it into the PR below, so the target does not have it.
        landed = None
    following = stacked.after_the_end(ctx, pull, merged=landed is not None) if backport else []
    if landed and carries.is_carry(pull) and pull.author == ctx.me.login:
        _delete_branch(ctx, pull)
    if row and row.open:
        if landed and row.tested_tree and landed != pull.head_sha:
            ctx.fetch_missing(landed)
            if (tree := ctx.mirror.tree_of(landed)) != row.tested_tree:
                content = wording.alarm(pull, landed, tree, row.tested_tree)
                raise_alarm(ctx, pull.number, landed, content)
                row.alarm = content.title
        following += claims.Claims(ctx).store(replacing=[pull.number])
        line = history.ended(landed, was_tested=bool(row.tested_tree))
        backports.note(ctx.db, ctx.repo, pull.number, line)
        states.ended(ctx, row, line, merged=landed is not None)
        following += signals.pulls_at(ctx, pull.head_sha)
        following += [queue.AdvanceQueue(repo=ctx.repo, branch=pull.base_ref)] if landed else []
    state = BackportState.MERGED if landed else BackportState.CLOSED
    if backport and backport.state != state:
        if landed and (
            pull.head_ref.startswith(BRANCH_PREFIX)
            or pull.head_ref == source_of(backport).branch(backport.target)
        ):
            _delete_branch(ctx, pull)
        backports.update(ctx.db, backport, state=state, number=pull.number, url=pull.url)
        log.info("backport %s", state, extra={"backport": backport.branch})
    if backport and landed:
        following.append(rebuilding.RebuildBackports(repo=ctx.repo, fix=backport.fix_id))
    return following


def _delete_branch(ctx: Context, pull: Pull) -> None:
    # The lease keeps a commit that someone pushed after the merge.
    ctx.mirror.push(ctx.api.remote(), [Update(f"refs/heads/{pull.head_ref}", None, pull.head_sha)])


def raise_alarm(ctx: Context, number: int, commit: CommitId, content: CheckContent) -> None:
    """Say on the dashboard, on a merged PR and on a commit that the branch's tree is untested."""
    log.error("%s", content.title, extra={"pull": number})
    states.set_alarm(ctx, number, content.title)
    backports.note(ctx.db, ctx.repo, number, content.title)
    reply_once(ctx, number, f"alarm:{commit}", content.summary)
    checks.show(ctx, checks.GATE_CHECK, commit, content)
