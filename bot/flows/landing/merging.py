"""The merge itself, and a comparison of trees after it."""

import logging
from dataclasses import dataclass

from bot.flows import checks
from bot.flows.comments import reply_once
from bot.flows.context import Context
from bot.flows.jobs import Next
from bot.flows.landing import final_check, observing, queue, rebuilding, signals
from bot.flows.landing import pulls as pull_jobs
from bot.flows.landing import runs as run_jobs
from bot.flows.landing.squashing import squash_message
from bot.flows.values.backports import source_of
from bot.flows.values.landing import Observation
from bot.flows.wording import gate as wording
from bot.flows.wording import history
from bot.flows.wording.pulls import opening_line
from bot.git import Accepted, Refused, Update
from bot.github import HeadMoved, MergeRefused, MissingPermission, Pull
from bot.model import BRANCH_PREFIX
from bot.store import backports, pulls, runs
from bot.store.tables import BackportState

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Refusal:
    """GitHub would not merge a PR that the gate had let through."""

    reason: str


def merge(ctx: Context, seen: Observation) -> list[Next] | Refusal:
    pull = seen.pull
    again = pull_jobs.CheckPull(repo=ctx.repo, number=pull.number)
    if instead := final_check.instead_of_merging(ctx, seen):
        return instead
    try:
        if seen.snapshot.gate.merge == "fast-forward":
            pushed = _fast_forward(ctx, seen)
            return (
                [again, queue.AdvanceQueue(repo=ctx.repo, branch=pull.base_ref)]
                if pushed
                else [again]
            )
        landed = _through_github(ctx, seen)
    except HeadMoved:
        return [again]
    except MissingPermission as error:
        return Refusal(str(error))
    except MergeRefused as error:
        return Refusal(error.message)
    return wrap_up(ctx, pull, landed)


def is_on_its_base(ctx: Context, seen: Observation) -> bool:
    candidate = seen.candidate
    return seen.snapshot.empty and ctx.mirror.is_ancestor(candidate.head, candidate.base_commit)


def wrap_up(ctx: Context, pull: Pull, landed: str | None) -> list[Next]:
    """After a PR has closed, whoever closed it. `landed` is the commit that it merged as."""
    row, backport = pulls.get(ctx.db, ctx.repo, pull.number), observing.backport_of(ctx, pull)
    following: list[Next] = []
    if row and row.open:
        if landed:
            row.alarm = _compare(ctx, pull, landed, row.tested_tree)
            following.append(queue.AdvanceQueue(repo=ctx.repo, branch=pull.base_ref))
        if runs.claim(ctx.db, ctx.repo, pull.number):
            following.append(run_jobs.UpdateRuns(repo=ctx.repo))
        line = history.ended(landed, was_tested=bool(row.tested_tree))
        backports.note(ctx.db, ctx.repo, pull.number, line)
        row.open, row.queued_at, row.waits_for, row.headline = False, None, [], line
        pulls.save(ctx.db, row)
        following += signals.head_checked(ctx, pull.head_sha)
    state = BackportState.MERGED if landed else BackportState.CLOSED
    if backport and backport.state != state:
        if landed and pull.head_ref.startswith(BRANCH_PREFIX):
            # The lease keeps a commit that someone pushed after the merge.
            deletion = Update(f"refs/heads/{pull.head_ref}", None, pull.head_sha)
            ctx.mirror.push(ctx.api.remote(), [deletion])
        backports.update(ctx.db, backport, state=state, number=pull.number, url=pull.url)
        log.info("backport %s", state, extra={"backport": backport.branch})
    if backport and landed:
        following.append(rebuilding.RebuildBackports(repo=ctx.repo, fix=backport.fix_id))
    return following


def _through_github(ctx: Context, seen: Observation) -> str:
    pull, method = seen.pull, seen.snapshot.gate.merge
    title = message = None
    if method == "squash":
        commits = ctx.mirror.commits_between(seen.candidate.base_commit, pull.head_sha)
        origin = opening_line(source_of(seen.backport)) if seen.backport else ""
        title, message = squash_message(commits, pull, origin)
    return ctx.api.merge(
        pull.number, sha=pull.head_sha, method=method, title=title, message=message
    )


def _fast_forward(ctx: Context, seen: Observation) -> bool:
    """Push the tested tree itself. The lease fails if the target has moved at all."""
    candidate, me = seen.candidate, ctx.me.committer
    parents = (candidate.base_commit, candidate.head)
    commit = ctx.mirror.commit_tree(
        candidate.tree, parents, wording.merge_message(seen.pull), me, me
    )
    update = Update(f"refs/heads/{seen.pull.base_ref}", commit, candidate.base_commit)
    pushed = ctx.mirror.push(ctx.api.remote(), [update])[update.ref]
    if isinstance(pushed, Refused):
        raise MergeRefused(pushed.reason)
    return isinstance(pushed, Accepted)


def _compare(ctx: Context, pull: Pull, landed: str, tested: str | None) -> str:
    """Raise the alarm if what landed is not what was tested, and return its text."""
    if tested is None or landed == pull.head_sha:
        return ""
    ctx.fetch_missing(landed)
    tree = ctx.mirror.tree_of(landed)
    if tree == tested:
        return ""
    content = wording.alarm(pull, landed, tree, tested)
    log.error("%s", content.title, extra={"pull": pull.number})
    reply_once(ctx, pull.number, f"alarm:{landed}", content.summary)
    checks.show(ctx, checks.GATE_CHECK, landed, content)
    backports.note(ctx.db, ctx.repo, pull.number, content.title)
    return content.title
