"""The gate's look at one PR: observe, decide, show the result, and tell the branch's queue."""

from collections.abc import Iterable
from datetime import timedelta
from typing import Literal

from bot.digests import digest
from bot.flows import checks
from bot.flows.backporting import publishing
from bot.flows.comments import reply_once
from bot.flows.context import Context
from bot.flows.jobs import CommandsUnread, Job, LaneName, Later, Next
from bot.flows.landing import (
    bisecting,
    carrying,
    claims,
    closing,
    conflicts,
    evidence,
    observing,
    policy_check,
    queue,
    rebuilding,
    resolving,
    showing,
    signals,
    stacked,
    states,
)
from bot.flows.values.backports import pick_of
from bot.flows.values.landing import Observation
from bot.flows.values.outcomes import Opened, Outcome, Rebuilt
from bot.flows.wording import gate as wording
from bot.flows.wording import history
from bot.flows.wording.pulls import CONFLICT_LABEL
from bot.gate.decision import Decision
from bot.github import Pull
from bot.policy import PolicyError, load_policy
from bot.store import backports, pulls, queues
from bot.store.tables import Backport, BackportState, GrantKind, PullRow, PullState, now

# GitHub's list of pushes can lag behind a PR's head, and no webhook says when it has caught up.
_LAG = timedelta(minutes=10)
_LAG_POLL_SECONDS = 20
_UNREAD_POLL_SECONDS = 2


class CheckPull(Job):
    """Look at one PR, and decide what it still needs. Its branch's queue does any merging."""

    lane = LaneName.GATE
    kind: Literal["land"] = "land"
    number: int

    def run(self, ctx: Context) -> list[Next]:
        pull = ctx.api.pull(self.number)
        if pull is None:
            return []
        row = pulls.get(ctx.db, ctx.repo, self.number)
        batch = queues.merging(ctx.db, ctx.repo, row.base) if row else None
        if batch and self.number in batch.numbers:
            return [queue.AdvanceQueue(repo=ctx.repo, branch=batch.branch)]
        before = queues.entry(ctx.db, ctx.repo, self.number)
        if pull.state == "open":
            following = _while_open(ctx, stacked.as_gated(ctx, pull), row)
            following += stacked.after_a_look(ctx, pull, observing.backport_of(ctx, pull))
        else:
            following = closing.wrap_up(ctx, pull, pull.merge_commit_sha if pull.merged else None)
        entries = filter(None, (before, queues.entry(ctx.db, ctx.repo, self.number)))
        following += (queue.AdvanceQueue(repo=ctx.repo, branch=each.branch) for each in entries)
        if row and row.open and row.head != pull.head_sha:
            sharing = signals.pulls_at(ctx, row.head)
            # A look under a broken policy may store nothing, and must not then call for itself.
            following += [] if self in sharing else sharing
        return following


def checks_after(ctx: Context, outcomes: Iterable[Outcome]) -> list[Next]:
    """Return a look at each PR that a request has opened or rebuilt."""
    changed = (outcome for outcome in outcomes if isinstance(outcome, Opened | Rebuilt))
    return [CheckPull(repo=ctx.repo, number=outcome.number) for outcome in changed]


def _while_open(ctx: Context, pull: Pull, row: PullRow | None) -> list[Next]:
    policy_check.review(ctx, pull)
    backport = observing.backport_of(ctx, pull)
    if backport and backport.state == BackportState.CLOSED:
        backports.update(ctx.db, backport, state=BackportState.OPEN)
    if backport and backport.number is None:
        backports.update(ctx.db, backport, number=pull.number, url=pull.url)
    if backport and publishing.finish_rebuild(ctx, backport, pull):
        return [CheckPull(repo=ctx.repo, number=pull.number)]
    if backport and not backport.readied and ready_the_draft(ctx, pull, backport):
        pull = pull.model_copy(update={"draft": False})
    try:
        seen = observing.observe(ctx, pull)
    except PolicyError as error:
        return _close_the_gate(ctx, pull, error)
    if seen is None:
        return _leave_the_gate(ctx, pull, row)
    if row and row.state == PullState.MERGING and _is_on_its_base(ctx, seen):
        states.pushed(ctx, row)
        return []
    decision = showing.decide_and_store(ctx, seen)
    search = bisecting.look_for_the_culprit(ctx, seen, decision)
    following = _claim_runs(ctx, seen, decision, search)
    showing.show(ctx, seen, decision, more=search.text if search else "")
    if search and search.has_culprit:
        reply_once(ctx, pull.number, f"culprit:{digest(search.text)}", search.text)
    return [*following, *_what_would_help(ctx, seen), *resolving.wanted(ctx, seen, decision)]


def _claim_runs(
    ctx: Context, seen: Observation, decision: Decision, search: bisecting.SearchState | None
) -> list[Next]:
    made, number = claims.Claims(ctx), seen.pull.number
    own = evidence.needed_runs(ctx, seen.candidate, seen.snapshot.trials)
    for run, known, side in (*own, *(search.runs if search else ())):
        run.branch = seen.snapshot.base
        run.trusted = seen.snapshot.is_trusted or run.head is None
        made.add([number], run, known, side, wanted=run.name in decision.run)
    asking = [grant.id for grant in seen.grants if grant.kind == GrantKind.RERUN and decision.run]
    # The queue replaces its PRs' claims itself, and keeps a run that it has a use for.
    return made.store(replacing=() if decision.queued else [number], spent=asking)


def _what_would_help(ctx: Context, seen: Observation) -> list[Next]:
    """Return the jobs for the obstacles that need no person."""
    snapshot, backport, pull = seen.snapshot, seen.backport, seen.pull
    again = CheckPull(repo=ctx.repo, number=pull.number)
    following: list[Next] = [CommandsUnread(repo=ctx.repo, number=n) for n in snapshot.unread]
    is_outdated = snapshot.clashes or snapshot.dropped
    if backport and is_outdated and pick_of(backport).commit == pull.head_sha:
        following.append(rebuilding.RebuildBackports(repo=ctx.repo, fix=backport.fix_id))
    if snapshot.carry and snapshot.clashes:
        following.append(carrying.UpdateCarries(repo=ctx.repo))
    # The periodic look comes back to one whose command keeps failing.
    if snapshot.unread and not snapshot.unread_is_stuck:
        following.append(Later(again, _UNREAD_POLL_SECONDS))
    if snapshot.pushers is None and now() - pull.updated_at < _LAG:
        following.append(Later(again, _LAG_POLL_SECONDS))
    return following


def _is_on_its_base(ctx: Context, seen: Observation) -> bool:
    candidate = seen.candidate
    return seen.snapshot.empty and ctx.mirror.is_ancestor(candidate.head, candidate.base_commit)


def ready_the_draft(ctx: Context, pull: Pull, backport: Backport) -> bool:
    """Mark our own draft ready once its conflicts are gone."""
    pick, head, base = pick_of(backport), pull.head_sha, ctx.api.branch_head(pull.base_ref)
    is_as_picked = bool(pick.conflicts) and pick.commit == head
    if base is None or (is_as_picked and backport.unresolved is None) or observing.lags(ctx, pull):
        return False
    ctx.fetch_missing(base, head)
    if pick.conflicts and pick.commit and not conflicts.is_resolved(ctx, base, head, pick.commit):
        publishing.follow_conflicts(ctx, backport, pull, [one.path for one in pick.conflicts])
        return False
    marked = conflicts.markers(ctx, pull, backport, ctx.mirror.merge_base(base, head) or base, head)
    publishing.follow_conflicts(ctx, backport, pull, conflicts.left(ctx, pick, head, marked))
    if marked:
        return False
    if CONFLICT_LABEL in pull.labels:
        ctx.api.remove_label(pull.number, CONFLICT_LABEL)
    if pull.draft:
        ctx.api.mark_ready(pull)
    backports.update(ctx.db, backport, readied=True)
    backports.note(ctx.db, ctx.repo, pull.number, history.resolved(head))
    return True


def _close_the_gate(ctx: Context, pull: Pull, error: PolicyError) -> list[Next]:
    """Fail the check. A broken policy names no branches, so those that were gated stay so."""
    was_gated = bool(pulls.open_ones(ctx.db, ctx.repo, base=pull.base_ref))
    backport = observing.backport_of(ctx, pull)
    if was_gated or backport or load_policy(None, "").gate.covers(pull.base_ref):
        content = wording.broken_policy(str(error))
        states.without_policy(ctx, pull)
        checks.show(ctx, checks.GATE_CHECK, pull.head_sha, content)
        states.shown(ctx, pull.number, content.title)
    return []


def _leave_the_gate(ctx: Context, pull: Pull, row: PullRow | None) -> list[Next]:
    if row is None or not row.open:
        return []
    # A neutral check would let any gated PR with the same head through.
    if all(o.number == row.number for o in pulls.open_ones(ctx.db, ctx.repo, head=pull.head_sha)):
        checks.show(ctx, checks.GATE_CHECK, pull.head_sha, wording.NOT_GATED)
    following = claims.Claims(ctx).store(replacing=[pull.number])
    states.ungated(ctx, row)
    return [*following, *signals.pulls_at(ctx, pull.head_sha)]
