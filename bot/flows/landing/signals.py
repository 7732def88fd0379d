"""Works out which PRs the gate should look at again, after an event that names none."""

from collections.abc import Mapping
from typing import Literal

from bot.digests import digest
from bot.flows.context import Context
from bot.flows.jobs import Job, LaneName, Next
from bot.flows.landing import observing
from bot.flows.landing import pulls as pull_jobs
from bot.flows.landing import runs as run_jobs
from bot.flows.values.landing import HeadNotes
from bot.flows.wording import history
from bot.gate.decision import Need
from bot.git import GitError
from bot.model import CommitId
from bot.policy import PolicyError
from bot.store import backports, commands, pulls, runs
from bot.store.tables import GrantKind, PullRow, PullState, now


class CheckPullsAtHead(Job):
    """Look again at the PRs whose head another system has reported on."""

    lane = LaneName.GATE
    kind: Literal["head_checked"] = "head_checked"
    head: str

    def run(self, ctx: Context) -> list[Next]:
        return [*pulls_at(ctx, self.head), *run_jobs.reported_on(ctx, self.head)]


class RequestRerun(Job):
    """Note that someone pressed the check's button to validate a head again."""

    lane = LaneName.GATE
    kind: Literal["run_again"] = "run_again"
    head: str
    actor: str
    delivery: str

    def run(self, ctx: Context) -> list[Next]:
        return _run_again(ctx, self)


def outdated(ctx: Context, tips: Mapping[str, CommitId], base: str | None = None) -> list[Next]:
    """Return a look at each PR whose check speaks of another target commit or another policy."""
    rows = pulls.open_ones(ctx.db, ctx.repo, **({"base": base} if base else {}))
    if not rows:
        return []
    try:
        policy = observing.policy_digest(ctx.policy.gate)
    except PolicyError:
        due = [row for row in rows if row.state != PullState.NO_POLICY or not row.is_shown]
    else:
        running = runs.claimants(ctx.db, ctx.repo)
        due = [
            row
            for row in rows
            if not row.is_shown
            or row.state == PullState.NO_POLICY
            or row.policy != policy
            or (row.base_commit != tips.get(row.base) and _minds_a_move(row, running))
            or _has_come_to_clash(ctx, row, tips)
            or ((blame := HeadNotes.of(row).blame) and not observing.is_still_ahead(ctx, blame))
        ]
    return [pull_jobs.CheckPull(repo=ctx.repo, number=row.number) for row in due]


def clashing(ctx: Context, tips: Mapping[str, CommitId], base: str) -> list[Next]:
    """Return a look at each PR outside the queue that conflicts with where its target is now."""
    rows = pulls.open_ones(ctx.db, ctx.repo, base=base)
    due = (row for row in rows if _has_come_to_clash(ctx, row, tips))
    return [pull_jobs.CheckPull(repo=ctx.repo, number=row.number) for row in due]


def _has_come_to_clash(ctx: Context, row: PullRow, tips: Mapping[str, CommitId]) -> bool:
    """Nobody should be asked to approve what can't merge. A merge here costs no request."""
    tip = tips.get(row.base)
    if not tip or tip == row.base_commit or row.state != PullState.WAITING:
        return False
    if Need.UPDATE in row.waits_for or not ctx.mirror.resolve(row.head):
        return False
    try:
        return bool(ctx.mirror.merge(tip, row.head).conflicts)
    except GitError:
        return True  # The PR's own look says what is wrong.


def _minds_a_move(row: PullRow, running: set[int]) -> bool:
    """A check that only waits for a run says the same wherever the target is."""
    waits = row.conclusion == "pending" and Need.VALIDATION in row.waits_for
    return not waits or (row.state != PullState.QUEUED and row.number in running)


def pulls_at(ctx: Context, head: str) -> list[Next]:
    """Return a look at each gated PR that has this head."""
    rows = pulls.open_ones(ctx.db, ctx.repo, head=head)
    return [pull_jobs.CheckPull(repo=ctx.repo, number=row.number) for row in rows]


def _run_again(ctx: Context, job: RequestRerun) -> list[Next]:
    try:
        permitted = ctx.may(job.actor, ctx.policy.gate.permission)
    except PolicyError:
        permitted = False
    for row in pulls.open_ones(ctx.db, ctx.repo, head=job.head) if permitted else ():
        commands.grant(
            ctx.db,
            key=digest(job.delivery, row.number),
            kind=GrantKind.RERUN,
            repo=ctx.repo,
            number=row.number,
            head=row.head,
            base=row.base,
            actor=job.actor,
            at=now(),
        )
        backports.note(ctx.db, ctx.repo, row.number, history.run_asked(row.head), job.actor)
    return pulls_at(ctx, job.head)
