"""Merges a batch, one PR after another, so that the branch ends on the tree that was tested."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import timedelta

from bot.digests import digest
from bot.flows.comments import reply_once
from bot.flows.context import Context
from bot.flows.jobs import CommandsUnread, Later, Next
from bot.flows.landing import (
    closing,
    final_check,
    observing,
    outside_checks,
    queue,
    showing,
    stacked,
    states,
)
from bot.flows.landing import pulls as pull_jobs
from bot.flows.landing.squashing import squash_message
from bot.flows.values.backports import source_of
from bot.flows.values.landing import Batch, HeadNotes, Member, Observation
from bot.flows.wording import gate as wording
from bot.flows.wording import history
from bot.flows.wording import queue as queue_wording
from bot.flows.wording.pulls import opening_line
from bot.gate.decision import Need, decide
from bot.git import Accepted, Refused, Update
from bot.github import HeadMoved, MergeRefused, MissingPermission
from bot.model import CommitId
from bot.store import backports, pulls, queues
from bot.store.tables import MergingBatch, PullState, now

_PAUSE_SECONDS = 2
# Branch protection can take a moment to see a check that has just turned green.
_SETTLING = timedelta(seconds=2)
_LONGEST_INTERRUPTION = timedelta(minutes=10)


@dataclass(frozen=True)
class _Changed:
    """The PR, the branch or the policy is no longer what passed."""

    number: int


@dataclass(frozen=True)
class _NotYet:
    """What stands in the way will be gone in a moment."""

    number: int
    unread: Sequence[int] = ()


@dataclass(frozen=True)
class _Refused:
    """GitHub would not merge what the gate had let through."""

    number: int
    reason: str


_Hindrance = _Changed | _NotYet | _Refused


def begin(ctx: Context, batch: Batch) -> list[Next]:
    """Merge the PRs at the front of a queue. None of several merges unless all of them may."""
    if ctx.policy.gate.merge == "fast-forward":
        return _after(ctx, batch, _push_at_once(ctx, batch))
    if len(batch.members) > 1:
        for member in batch.members:
            if not isinstance(found := _clear(ctx, batch, member, batch.members[0]), Observation):
                return _after(ctx, batch, found)
            if outside_checks.may_be_refused(ctx, found):
                return _after(ctx, batch, _Changed(member.number))
        heads = [member.head for member in batch.members]
        record = MergingBatch(repo=ctx.repo, branch=batch.branch, base_commit=batch.base_commit)
        record.numbers, record.heads, record.added_tests = batch.numbers, heads, list(batch.tests)
        queues.save(ctx.db, [record])
    return go_on(ctx, batch)


def go_on(ctx: Context, batch: Batch) -> list[Next]:
    """Merge those of a batch that have not merged yet, also after a crash."""
    following: list[Next] = []
    for member in batch.members:
        pull = ctx.api.pull(member.number)
        if pull and pull.merged:
            following += closing.wrap_up(ctx, pull, pull.merge_commit_sha)
        elif isinstance(found := _merge(ctx, batch, member), list):
            following += found
        else:
            return [*following, *_after(ctx, batch, found)]
    return [*following, *_after(ctx, batch, None)]


def break_off(ctx: Context, branch: str, numbers: Sequence[int], why: str) -> list[Next]:
    """Give up on the rest of a batch. Raise the alarm if a part of it is on the branch."""
    found = [pull for number in numbers if (pull := ctx.api.pull(number))]
    merged, following = [pull for pull in found if pull.merged], []
    for pull in merged:
        following += closing.wrap_up(ctx, pull, pull.merge_commit_sha)
    if 0 < len(merged) < len(numbers) and (landed := merged[-1].merge_commit_sha):
        content = queue_wording.broken_off(branch, [pull.number for pull in merged], numbers, why)
        closing.raise_alarm(ctx, merged[-1].number, landed, content)
    queues.end_merging(ctx.db, ctx.repo, branch)
    return following


def _after(ctx: Context, batch: Batch, hindrance: _Hindrance | None) -> list[Next]:
    """Return what follows the end of a batch's merges, or their interruption."""
    record = queues.merging(ctx.db, ctx.repo, batch.branch)
    advance = queue.AdvanceQueue(repo=ctx.repo, branch=batch.branch)
    looks = {number: pull_jobs.CheckPull(repo=ctx.repo, number=number) for number in batch.numbers}
    match hindrance:
        case None:
            queues.end_merging(ctx.db, ctx.repo, batch.branch)
            return [*(looks[number] for number in looks if _is_merging(ctx, number)), advance]
        case _NotYet(number, unread) if unread and not record:
            # That look has the check say why the PR waits, and comes back to the queue.
            return [Later(looks[number], _PAUSE_SECONDS), *_reading(ctx, unread)]
        case _NotYet(_, unread) if not record or now() - record.began_at < _LONGEST_INTERRUPTION:
            return [*_reading(ctx, unread), Later(advance, _PAUSE_SECONDS)]
        case _Refused(number, reason):
            why = queue_wording.refused(number, reason)
            # A look at it would queue it again at once. The periodic one does that.
            del looks[number]
        case _:
            why = queue_wording.changed(hindrance.number)
    following = break_off(ctx, batch.branch, batch.numbers, why) if record else []
    return [*following, *looks.values(), advance]


def _reading(ctx: Context, numbers: Sequence[int]) -> list[Next]:
    return [CommandsUnread(repo=ctx.repo, number=number) for number in numbers]


def _clear(
    ctx: Context, batch: Batch, member: Member, next_up: Member, *, show: bool = False
) -> Observation | _Changed | _NotYet:
    """Make sure that a PR may merge, and that the branch is where the batch's next PR needs it."""
    seen = final_check.look(ctx, batch, member)
    if seen is None or seen.candidate.base_tree != next_up.before:
        return _Changed(member.number)
    if member is next_up and seen.candidate.tree != member.after:
        return _Changed(member.number)
    decision = decide(seen.snapshot)
    if [obstacle.need for obstacle in decision.obstacles] == [Need.COMMAND]:
        return _NotYet(member.number, seen.snapshot.unread)
    if not decision.merge:
        return _Changed(member.number)
    if show:
        showing.show(ctx, seen, showing.decide_and_store(ctx, seen), its_turn=True)
    return seen if final_check.still_holds(ctx, seen, batch, member) else _Changed(member.number)


def _merge(ctx: Context, batch: Batch, member: Member) -> list[Next] | _Hindrance:
    moved = stacked.ready_to_merge(ctx, member)
    if moved is None:
        return _Changed(member.number)
    if moved != member and (pull := ctx.api.pull(member.number)) and observing.lags(ctx, pull):
        return _NotYet(member.number)
    member = moved
    seen = _clear(ctx, batch, member, member, show=True)
    if not isinstance(seen, Observation):
        return seen
    states.merging(ctx, member.number, member.after)
    try:
        return closing.wrap_up(ctx, seen.pull, _through_github(ctx, seen))
    except HeadMoved:
        return _Changed(member.number)
    except MissingPermission as error:
        return _refusal(ctx, seen, str(error))
    except MergeRefused as error:
        return _refusal(ctx, seen, error.message)


def _through_github(ctx: Context, seen: Observation) -> CommitId:
    pull, carry = seen.pull, seen.snapshot.carry
    method = carry.merge_method if carry and carry.merge_method else seen.snapshot.gate.merge
    title = message = None
    if method == "squash":
        commits = ctx.mirror.commits_between(seen.candidate.base_commit, pull.head_sha)
        origin = opening_line(source_of(seen.backport)) if seen.backport else ""
        title, message = squash_message(commits, pull, origin)
    return ctx.api.merge(
        pull.number, sha=pull.head_sha, method=method, title=title, message=message
    )


def _push_at_once(ctx: Context, batch: Batch) -> _Hindrance | None:
    """Push a merge commit for each PR. The lease fails if the target has moved at all."""
    commit, me, cleared = batch.base_commit, ctx.me.committer, []
    for member in batch.members:
        seen = _clear(ctx, batch, member, batch.members[0], show=True)
        if not isinstance(seen, Observation):
            return seen
        # GitHub's own merge checks the head, and a push does not.
        if observing.lags(ctx, seen.pull):
            return _NotYet(member.number)
        message = wording.merge_message(seen.pull)
        commit = ctx.mirror.commit_tree(member.after, (commit, member.head), message, me, me)
        cleared.append(seen)
    for member, seen in zip(batch.members, cleared, strict=True):
        # GitHub takes a PR for merged once its base has its head.
        if stacked.waiting_footing(seen.backport):
            ctx.api.edit_pull(member.number, base=batch.branch)
        states.merging(ctx, member.number, member.after)
    update = Update(f"refs/heads/{batch.branch}", commit, batch.base_commit)
    match ctx.mirror.push(ctx.api.remote(), [update])[update.ref]:
        case Accepted():
            return None
        case Refused(reason=reason):
            return _refusal(ctx, cleared[0], reason)
    return _Changed(batch.members[0].number)


def _refusal(ctx: Context, seen: Observation, reason: str) -> _NotYet | _Refused:
    """Try again if the check has only just turned green. Otherwise, let the next PR go first."""
    number = seen.pull.number
    row = pulls.get(ctx.db, ctx.repo, number)
    if row is None or now() - (HeadNotes.of(row).green_at or now()) < _SETTLING:
        return _NotYet(number)
    reply_once(ctx, number, digest(row.head, reason), wording.merge_refused(reason))
    backports.note(ctx.db, ctx.repo, number, history.refused(reason))
    states.refused(ctx, row, reason)
    seen = replace(seen, notes=HeadNotes.of(row))
    showing.show(ctx, seen, decide(seen.snapshot))
    return _Refused(number, reason)


def _is_merging(ctx: Context, number: int) -> bool:
    row = pulls.get(ctx.db, ctx.repo, number)
    return row is not None and row.state == PullState.MERGING
