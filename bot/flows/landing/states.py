"""A PR's state at the gate, and every transition between states. Nothing else writes a PullRow.

    each look   -> WAITING, BLOCKED, READY or QUEUED, as the decision has it
    QUEUED      -> MERGING, when its turn has come
    QUEUED      -> BLOCKED, when the queue blames it for a failure
    MERGING     -> REFUSED, until the next look
    any state   -> NO_POLICY, UNGATED, CLOSED or MERGED

A PR has an entry in its branch's queue from when it is QUEUED until its merge.
"""

from bot.flows.context import Context
from bot.flows.landing import observing, stacked
from bot.flows.values.landing import HeadNotes, Observation
from bot.gate import blaming
from bot.gate.comparison import Result
from bot.gate.decision import Decision, Need
from bot.gate.evidence import definition_digest
from bot.gate.queue.values import Stage
from bot.github import Pull
from bot.model import TreeId
from bot.store import pulls, queues
from bot.store.tables import GrantKind, Priority, PullRow, PullState, QueueEntry, now

_FAILURES = (Result.FAILED, Result.FAILED_EARLIER, Result.NOTHING_PASSED, Result.NOT_BUILT)
_GREEN = ("success", "neutral")


def decided(ctx: Context, seen: Observation, decision: Decision, *, may_be_refused: bool) -> None:
    """Store a look at a PR, and have it join or leave its branch's queue."""
    row = _row(ctx, seen.pull, _state_after(decision), _notes_after(seen, decision))
    row.base_commit, row.policy = seen.candidate.base_commit, seen.policy
    row.conclusion, row.approvers = decision.conclusion, list(decision.approvers)
    row.waits_for = [obstacle.need for obstacle in decision.obstacles]
    if seen.snapshot.trials and not decision.obstacles:
        row.tested_tree = seen.candidate.tree
    entry = _entry(ctx, seen, decision) if decision.queued else None
    if entry and may_be_refused:
        # A refusal in the middle of a batch would leave the branch on an untested tree.
        entry.alone = True
    pulls.save(ctx.db, row, entry)


def shown(ctx: Context, number: int, headline: str) -> None:
    """Note that the check says what is stored. Until then, the periodic look comes back to it."""
    pulls.update(ctx.db, ctx.repo, number, is_shown=True, headline=headline)


def merging(ctx: Context, number: int, tree: TreeId) -> None:
    """Note the tree that a PR is about to land as, so that what lands can be held against it."""
    pulls.update(ctx.db, ctx.repo, number, state=PullState.MERGING, tested_tree=tree)


def refused(ctx: Context, row: PullRow, reason: str) -> None:
    row.notes = HeadNotes.of(row).changed(refusal=reason).model_dump(mode="json")
    row.state, row.waits_for, row.is_shown = PullState.REFUSED, [Need.GITHUB], False
    pulls.save(ctx.db, row, None)


def pushed(ctx: Context, row: PullRow) -> None:
    """Free the queue of a PR that was merged by a push, which GitHub has yet to notice."""
    pulls.save(ctx.db, row, None)


def without_policy(ctx: Context, pull: Pull) -> None:
    row = _row(ctx, pull, PullState.NO_POLICY, observing.notes_on(ctx, pull))
    row.conclusion, row.waits_for, row.approvers = "failure", [Need.POLICY], []
    pulls.save(ctx.db, row, None)


def ungated(ctx: Context, row: PullRow) -> None:
    row.state, row.tested_tree = PullState.UNGATED, None
    pulls.save(ctx.db, row, None)


def ended(ctx: Context, row: PullRow, headline: str, *, merged: bool) -> None:
    row.state = PullState.MERGED if merged else PullState.CLOSED
    row.headline, row.waits_for = headline, []
    pulls.save(ctx.db, row, None)


def set_alarm(ctx: Context, number: int, text: str) -> None:
    """Raise the alarm for a merged PR, or clear it with an empty text."""
    pulls.update(ctx.db, ctx.repo, number, alarm=text, looked_at=now())


def _state_after(decision: Decision) -> PullState:
    if decision.queued:
        return PullState.QUEUED
    if decision.conclusion in ("failure", "action_required"):
        return PullState.BLOCKED
    return PullState.WAITING if decision.obstacles else PullState.READY


def _row(ctx: Context, pull: Pull, state: PullState, notes: HeadNotes) -> PullRow:
    row = PullRow(repo=ctx.repo, number=pull.number, head=pull.head_sha, base=pull.base_ref)
    row.title, row.url, row.author = pull.title, pull.url, pull.author
    row.state, row.notes = state, notes.model_dump(mode="json")
    row.is_shown, row.tested_tree = False, None
    return row


def _notes_after(seen: Observation, decision: Decision) -> HeadNotes:
    notes, trials = seen.notes, seen.snapshot.trials
    settled = (t.validation for t in trials if t.after.settled)
    validated = {*notes.validated, *(definition_digest(v, seen.candidate.tests) for v in settled)}
    pairs = list(zip(trials, decision.judgements, strict=True))
    failed = [pair for pair in pairs if pair[1].result in _FAILURES and not seen.batch]
    just_failed = [pair for pair in failed if not pair[0].failed]
    earlier = notes.last_failure if failed else None
    return notes.changed(
        last_failure=blaming.summary(just_failed) if just_failed else earlier,
        validated=tuple(sorted(validated)),
        failed=tuple(
            observing.failure_key(trial.validation, seen.candidate, seen.rules)
            for trial, _ in failed
        ),
        green_at=(notes.green_at or now()) if decision.conclusion in _GREEN else None,
    )


def _entry(ctx: Context, seen: Observation, decision: Decision) -> QueueEntry:
    snapshot, kinds = seen.snapshot, {grant.kind for grant in seen.grants}
    entry = queues.entry(ctx.db, ctx.repo, seen.pull.number)
    if entry is None or (entry.branch, entry.head) != (snapshot.base, snapshot.head):
        entry = QueueEntry(repo=ctx.repo, number=seen.pull.number, joined_at=now())
        entry.branch, entry.head, entry.batch = snapshot.base, snapshot.head, []
    if entry.stage in (None, Stage.UNEXAMINED):
        entry.stage = Stage.WAITING
    is_swept = seen.backport is not None and seen.backport.sweep is not None
    usual = Priority.SWEEP if is_swept else Priority.COMMAND
    entry.priority = Priority.URGENT if GrantKind.URGENT in kinds else usual
    footing = stacked.waiting_footing(seen.backport)
    if below := queues.entry(ctx.db, ctx.repo, footing.number) if footing else None:
        entry.priority = max(entry.priority, below.priority)
    entry.added_tests, entry.waived = list(seen.candidate.tests), sorted(snapshot.waived)
    entry.trusted = snapshot.is_trusted
    entry.asked = GrantKind.RERUN in kinds and any(
        judged.result is Result.PENDING and (t.asked or t.after.running or t.after.settled)
        for t, judged in zip(snapshot.trials, decision.judgements, strict=True)
    )
    has_waiver = bool(snapshot.waived - {*snapshot.gate.checks_for(snapshot.base)})
    entry.alone = has_waiver or entry.asked or GrantKind.URGENT in kinds
    # A carry is searched for a culprit by itself.
    entry.alone = entry.alone or snapshot.carry is not None
    return entry
