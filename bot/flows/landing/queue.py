"""The one job that owns a gated branch's queue. It carries out what `gate.queue` plans."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from datetime import datetime, timedelta
from typing import Literal

from bot.flows.context import Context
from bot.flows.jobs import Job, LaneName, Next
from bot.flows.landing import claims, merging, observing, showing, signals, stacked
from bot.flows.landing import pulls as pull_jobs
from bot.flows.landing.stacks import Stacks
from bot.flows.values.landing import Observation
from bot.flows.wording import queue as wording
from bot.gate.decision import decide
from bot.gate.evidence import definition_digest
from bot.gate.queue.planning import plan
from bot.gate.queue.values import Culprit, Entry, Passed, Plan, Queue, Running, Stack, Stage
from bot.policy import Gate, PolicyError
from bot.store import queues, runs
from bot.store.tables import MergingBatch, QueueEntry, Run, now

# A long queue would otherwise rewrite every check at every merge.
_STALE_PLACE = 0.75


class AdvanceQueue(Job):
    """Validate, blame and merge what is due on one branch, after anything there has changed."""

    lane = LaneName.GATE
    kind: Literal["advance_queue"] = "advance_queue"
    branch: str

    def run(self, ctx: Context) -> list[Next]:
        if record := queues.merging(ctx.db, ctx.repo, self.branch):
            return _resume(ctx, record)
        tip = ctx.api.branch_head(self.branch)
        entries = queues.entries(ctx.db, ctx.repo, self.branch)
        outdated = signals.outdated(ctx, {self.branch: tip} if tip else {}, self.branch)
        try:
            gate = ctx.policy.gate
        except PolicyError:
            return outdated
        is_unexamined = any(entry.stage == Stage.UNEXAMINED for entry in entries)
        is_enforced = gate.covers(self.branch) and gate.mode == "enforce"
        if not (tip and entries and is_enforced) or is_unexamined:
            return outdated
        ctx.fetch_missing(tip, *(entry.head for entry in entries))
        stacks = Stacks(ctx, self.branch, tip, entries)
        made = plan(_queue(gate, self.branch, entries), stacks.result)
        following = _claim_runs(ctx, stacks, entries, made)
        moved = _note_places(ctx, gate, entries, made)
        for culprit in made.culprits:
            following += _blame(ctx, stacks, culprit)
        if made.merge:
            # The others are told their places once these merges have moved them up.
            return [*following, *merging.begin(ctx, stacks.batch(made.merge))]
        return [*following, *outdated, *moved]


def _queue(gate: Gate, branch: str, entries: Sequence[QueueEntry]) -> Queue:
    limits = (each.concurrency for each in gate.validations if each.covers(branch))
    return Queue(
        tuple(Entry(e.number, e.alone, tuple(e.added_tests), tuple(e.batch)) for e in entries),
        gate.batch,
        max(limits, default=1),
    )


def _claim_runs(
    ctx: Context, stacks: Stacks, entries: Sequence[QueueEntry], made: Plan
) -> list[Next]:
    """Start the plan's runs, and cancel every other run of a queued PR that nobody asked for."""
    asked = (Stack((entry.number,)) for entry in entries if entry.asked)
    kept = [stack for stack in asked if isinstance(stacks.result(stack), Running)]
    made_claims = claims.Claims(ctx)
    # The runs of a batch that merges have ended, and are claimed for its PRs' history.
    for stack in (*made.validate, *kept, *([Stack(made.merge)] if made.merge else [])):
        for run, known, side in stacks.needed_runs(stack):
            made_claims.add(stack.members, run, known, side)
    return made_claims.store(replacing=[entry.number for entry in entries])


def _note_places(ctx: Context, gate: Gate, entries: Sequence[QueueEntry], made: Plan) -> list[Next]:
    """Store what the plan says of each PR, and return a look at those whose check is behind."""
    staying = [entry for entry in entries if entry.number in made.places]
    start, length = _timing(ctx, gate, entries[0].branch)
    moved = []
    for index, entry in enumerate(staying):
        place, behind = made.places[entry.number], staying[index - 1].number if index else None
        said = (entry.stage, tuple(entry.batch), entry.shown_behind)
        is_news = said != (place.stage, place.batch, behind)
        if is_news or not _STALE_PLACE * entry.shown_place < index + 1 <= entry.shown_place:
            # Until a look has rewritten its check, every plan finds this place out of date.
            entry.shown_place = 0
            moved.append(entry.number)
        entry.stage, entry.batch = place.stage, list(place.batch)
        entry.expected_at = None if length is None else start + length * (place.rounds + 1)
    queues.save(ctx.db, staying)
    return [pull_jobs.CheckPull(repo=ctx.repo, number=n) for n in moved]


def _timing(ctx: Context, gate: Gate, branch: str) -> tuple[datetime, timedelta | None]:
    """Return when the present round of runs began, and how long one usually takes."""
    definitions = (definition_digest(each) for each in gate.validations if each.covers(branch))
    lengths = [runs.usual_seconds(ctx.db, ctx.repo, definition) for definition in definitions]
    known = [timedelta(seconds=seconds) for seconds in lengths if seconds is not None]
    if not known:
        return now(), None
    going = runs.active(ctx.db, Run.repo == ctx.repo, Run.branch == branch)
    began = min((run.started_at for run in going if run.started_at), default=now())
    return max(began, now() - max(known)), max(known)


def _blame(ctx: Context, stacks: Stacks, culprit: Culprit) -> list[Next]:
    """Take a culprit out of the queue, and have its check say what it failed."""
    pull, again = (
        ctx.api.pull(culprit.number),
        pull_jobs.CheckPull(repo=ctx.repo, number=culprit.number),
    )
    pull = stacked.as_gated(ctx, pull) if pull else None
    entry = queues.entry(ctx.db, ctx.repo, culprit.number)
    is_same = (
        pull
        and entry
        and (pull.state, pull.head_sha, pull.base_ref) == ("open", entry.head, entry.branch)
    )
    seen = observing.observe(ctx, pull) if pull and is_same else None
    if seen and entry and decide(seen.snapshot).queued and _is_as_planned(seen, entry):
        # Its own candidate has not failed, so only this note keeps it from joining again.
        blame = stacks.blame(culprit)
        basis = observing.blame_basis(ctx, blame, seen.candidate, seen.rules)
        notes = seen.notes.changed(blame=blame, blamed_under=basis)
        seen = replace(seen, notes=notes, snapshot=replace(seen.snapshot, blame=blame))
        showing.decide_and_store(ctx, seen)
    return [again]


def _is_as_planned(seen: Observation, entry: QueueEntry) -> bool:
    """Tell whether a PR has had no waiver, test or request for a run since the plan read it."""
    planned = (frozenset(entry.waived), tuple(entry.added_tests))
    is_asked = any(trial.asked for trial in seen.snapshot.trials)
    return not is_asked and planned == (seen.snapshot.waived, seen.candidate.tests)


def _resume(ctx: Context, record: MergingBatch) -> list[Next]:
    """Go on with a batch whose merges were cut off, on the evidence that it began with."""
    entries = [
        QueueEntry(number=number, head=head, added_tests=record.added_tests, waived=[])
        for number, head in zip(record.numbers, record.heads, strict=True)
    ]
    ctx.fetch_missing(record.base_commit, *record.heads)
    stacks, numbers = Stacks(ctx, record.branch, record.base_commit, entries), tuple(record.numbers)
    with suppress(PolicyError):
        if isinstance(stacks.result(Stack(numbers)), Passed):
            return merging.go_on(ctx, stacks.batch(numbers))
    following = merging.break_off(ctx, record.branch, numbers, wording.POLICY_CHANGED)
    return [*following, *(pull_jobs.CheckPull(repo=ctx.repo, number=n) for n in numbers)]
