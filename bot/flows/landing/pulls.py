"""The gate's flow for one PR: observe, decide, then validate, wait, block or merge."""

from collections.abc import Iterable
from dataclasses import replace
from datetime import timedelta
from typing import Literal

from bot.digests import digest
from bot.flows import checks
from bot.flows.backporting import publishing
from bot.flows.comments import reply_once
from bot.flows.context import Context
from bot.flows.jobs import Job, LaneName, Later, Next
from bot.flows.landing import evidence, merging, observing, policy_check, rebuilding, signals
from bot.flows.landing import runs as run_jobs
from bot.flows.values.backports import pick_of
from bot.flows.values.landing import Observation
from bot.flows.values.outcomes import (
    Opened,
    Outcome,
    Rebuilt,
)
from bot.flows.wording import gate as wording
from bot.flows.wording import history
from bot.flows.wording.pulls import CONFLICT_LABEL
from bot.gate.comparison import Result
from bot.gate.decision import Decision, Need, decide
from bot.gate.evidence import definition_digest
from bot.github import Pull
from bot.picking.markers import left_markers
from bot.policy import PolicyError, load_policy
from bot.store import backports, pulls, runs
from bot.store.tables import Backport, BackportState, GrantKind, now

# GitHub's list of pushes can lag behind a PR's head, and no webhook says when it has caught up.
_LAG = timedelta(minutes=10)
_LAG_POLL_SECONDS = 20
_SETTLING_SECONDS = 1
_FAILURES = (Result.FAILED, Result.FAILED_EARLIER, Result.NOTHING_PASSED, Result.NOT_BUILT)


class CheckPull(Job):
    """Look at one PR, and decide what it still needs."""

    lane = LaneName.GATE
    kind: Literal["land"] = "land"
    number: int

    def run(self, ctx: Context) -> list[Next]:
        return _check(ctx, self.number)


def checks_after(ctx: Context, outcomes: Iterable[Outcome]) -> list[Next]:
    """Return a look at each PR that a request has opened or rebuilt."""
    changed = (outcome for outcome in outcomes if isinstance(outcome, Opened | Rebuilt))
    return [CheckPull(repo=ctx.repo, number=outcome.number) for outcome in changed]


def _check(ctx: Context, number: int) -> list[Next]:
    pull = ctx.api.pull(number)
    if pull is None:
        return []
    row = pulls.get(ctx.db, ctx.repo, number)
    bases = {pull.base_ref, *([row.base] if row else [])}
    before = _places(ctx, bases)
    if pull.state == "open":
        following = _while_open(ctx, pull)
    else:
        following = merging.wrap_up(ctx, pull, pull.merge_commit_sha if pull.merged else None)
    moved = _places(ctx, bases) - before
    following += [CheckPull(repo=ctx.repo, number=other) for _, other in moved if other != number]
    if row and row.open and row.head != pull.head_sha:
        following += signals.head_checked(ctx, row.head)
    return following


def _places(ctx: Context, bases: set[str]) -> set[tuple[int | None, int]]:
    """Each queued PR, after the one that is just ahead of it."""
    queues = ([row.number for row in pulls.queue(ctx.db, ctx.repo, base)] for base in bases)
    return {place for queue in queues for place in zip([None, *queue], queue, strict=False)}


def _while_open(ctx: Context, pull: Pull) -> list[Next]:
    policy_check.review(ctx, pull)
    backport = observing.backport_of(ctx, pull)
    if backport and backport.state == BackportState.CLOSED:
        backports.update(ctx.db, backport, state=BackportState.OPEN)
    if backport and backport.number is None:
        backports.update(ctx.db, backport, number=pull.number, url=pull.url)
    if backport and publishing.finish_rebuild(ctx, backport, pull):
        return [CheckPull(repo=ctx.repo, number=pull.number)]
    if backport and not backport.readied and _ready_the_draft(ctx, pull, backport):
        pull = pull.model_copy(update={"draft": False})
    try:
        seen = observing.observe(ctx, pull)
    except PolicyError as error:
        return _close_the_gate(ctx, pull, error)
    if seen is None:
        return _leave_the_gate(ctx, pull)
    if seen.row.tested_tree and merging.is_on_its_base(ctx, seen):
        # Pushed by us, and GitHub has yet to call the PR merged.
        seen.row.queued_at = None
        pulls.save(ctx.db, seen.row)
        return []
    decision = decide(seen.snapshot)
    asking = [grant.id for grant in seen.grants if grant.kind == GrantKind.RERUN]
    _remember(ctx, seen, decision)
    following = evidence.schedule(
        ctx, pull.number, seen.candidate, seen.snapshot.trials, decision.run, asking
    )
    is_news = _show(ctx, seen, decision)
    if backport and seen.snapshot.clashes and pick_of(backport).commit == pull.head_sha:
        following.append(rebuilding.RebuildBackports(repo=ctx.repo, fix=backport.fix_id))
    if decision.merge:
        following += _merge(ctx, seen, decision, just_turned_green=is_news)
    elif seen.snapshot.pushers is None and now() - pull.updated_at < _LAG:
        following.append(Later(CheckPull(repo=ctx.repo, number=pull.number), _LAG_POLL_SECONDS))
    return following


def _merge(
    ctx: Context, seen: Observation, decision: Decision, *, just_turned_green: bool
) -> list[Next]:
    row, merged = seen.row, merging.merge(ctx, seen)
    if not isinstance(merged, merging.Refusal):
        return merged
    # Branch protection can take a moment to see the check that we have just set.
    if just_turned_green:
        return [Later(CheckPull(repo=ctx.repo, number=row.number), _SETTLING_SECONDS)]
    # The queue goes on with the next PR, and any later look at this one tries again.
    reason = merged.reason
    reply_once(ctx, row.number, digest(row.head, reason), wording.merge_refused(reason))
    backports.note(ctx.db, ctx.repo, row.number, history.refused(reason))
    row.queued_at, row.waits_for, row.refusal = None, [Need.GITHUB], reason
    pulls.save(ctx.db, row)
    _show(ctx, seen, replace(decision, merge=False))
    return []


def _show(ctx: Context, seen: Observation, decision: Decision) -> bool:
    row, gate = seen.row, seen.snapshot.gate
    content = wording.check(seen, decision)
    twins = [other.number for other in pulls.open_ones(ctx.db, ctx.repo, head=row.head)]
    if len(twins) > 1 and gate.mode == "enforce" and not decision.merge:
        content = wording.shared(content, row.number, twins)
    is_news = checks.show(ctx, checks.GATE_CHECK, row.head, content)
    # Only now is the row current: had the write failed, the periodic look would come back to it.
    row.policy, row.headline = seen.policy, content.title
    pulls.save(ctx.db, row)
    return is_news


def _remember(ctx: Context, seen: Observation, decision: Decision) -> None:
    row, snapshot = seen.row, seen.snapshot
    for login in set(decision.approvers) - set(row.approvers):
        backports.note(ctx.db, ctx.repo, row.number, history.approved(row.head), login)
    settled = {
        definition_digest(trial.validation, seen.candidate.tests)
        for trial in snapshot.trials
        if trial.after.settled
    }
    row.validated = sorted({*row.validated, *settled})
    row.failed = [
        evidence.failure_key(trial.validation, seen.candidate, seen.terms)
        for trial, judgement in zip(snapshot.trials, decision.judgements, strict=True)
        if judgement.result in _FAILURES
    ]
    row.base_commit, row.policy = seen.candidate.base_commit, ""
    row.conclusion = decision.conclusion
    row.waits_for = [obstacle.need for obstacle in decision.obstacles]
    row.approvers = list(decision.approvers)
    row.queued_at = (row.queued_at or now()) if decision.queued else None
    row.tested_tree = seen.candidate.tree if snapshot.trials and not decision.obstacles else None
    pulls.save(ctx.db, row)


def _ready_the_draft(ctx: Context, pull: Pull, backport: Backport) -> bool:
    """Mark our own draft ready once its conflicts are gone."""
    pick, head, base = pick_of(backport), pull.head_sha, ctx.api.branch_head(pull.base_ref)
    if base is None or (pick.conflicts and pick.commit == head):
        return False
    if observing.lags(ctx, pull):
        return False
    ctx.fetch_missing(base, head)
    if pick.conflicts and pick.commit and not observing.is_resolved(ctx, base, head, pick.commit):
        return False
    if left_markers(ctx.mirror, ctx.mirror.merge_base(base, head) or base, head):
        return False
    if CONFLICT_LABEL in pull.labels:
        ctx.api.remove_label(pull.number, CONFLICT_LABEL)
    if pull.draft:
        ctx.api.mark_ready(pull)
    backports.update(ctx.db, backport, readied=True)
    backports.note(ctx.db, ctx.repo, pull.number, history.resolved(head))
    return True


def _close_the_gate(ctx: Context, pull: Pull, error: PolicyError) -> list[Next]:
    """A broken policy can't say which branches are gated: those that were, and the usual ones."""
    was_gated = bool(pulls.open_ones(ctx.db, ctx.repo, base=pull.base_ref))
    backport = observing.backport_of(ctx, pull)
    if not (was_gated or backport or load_policy(None, "").gate.covers(pull.base_ref)):
        return []
    content = wording.broken_policy(str(error))
    row = observing.current_row(ctx, pull, backport)
    row.conclusion, row.headline, row.waits_for = "failure", content.title, [Need.POLICY]
    row.policy, row.queued_at, row.tested_tree = "", None, None
    pulls.save(ctx.db, row)
    checks.show(ctx, checks.GATE_CHECK, pull.head_sha, content)
    row.policy = signals.BROKEN_POLICY
    pulls.save(ctx.db, row)
    return []


def _leave_the_gate(ctx: Context, pull: Pull) -> list[Next]:
    row = pulls.get(ctx.db, ctx.repo, pull.number)
    if row is None or not row.open:
        return []
    # A neutral check would let any gated PR with the same head through.
    if all(o.number == row.number for o in pulls.open_ones(ctx.db, ctx.repo, head=pull.head_sha)):
        checks.show(ctx, checks.GATE_CHECK, pull.head_sha, wording.NOT_GATED)
    runs.claim(ctx.db, ctx.repo, pull.number)
    row.open, row.queued_at, row.tested_tree = False, None, None
    pulls.save(ctx.db, row)
    return [run_jobs.UpdateRuns(repo=ctx.repo), *signals.head_checked(ctx, pull.head_sha)]
