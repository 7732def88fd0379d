"""Events that name no PR: which PRs should the gate look at again?"""

from typing import Literal

from bot.digests import digest
from bot.flows.context import Context
from bot.flows.jobs import Job, LaneName, Next
from bot.flows.landing import observing
from bot.flows.landing import pulls as pull_jobs
from bot.flows.landing import runs as run_jobs
from bot.flows.wording import history
from bot.gate.decision import Need
from bot.model import CommitId
from bot.policy import PolicyError
from bot.store import backports, commands, pulls, runs
from bot.store.tables import GrantKind, now

BROKEN_POLICY = "broken"
"""Stands for a policy's digest."""


class CheckPullsAtHead(Job):
    """Look again at the PRs whose head another system has reported on."""

    lane = LaneName.GATE
    kind: Literal["head_checked"] = "head_checked"
    head: str

    def run(self, ctx: Context) -> list[Next]:
        return [*head_checked(ctx, self.head), *run_jobs.reported_on(ctx, self.head)]


class RequestRerun(Job):
    """Note that someone pressed the check's button to validate a head again."""

    lane = LaneName.GATE
    kind: Literal["run_again"] = "run_again"
    head: str
    actor: str
    delivery: str

    def run(self, ctx: Context) -> list[Next]:
        return _run_again(ctx, self)


def outdated(ctx: Context, branches: dict[str, CommitId], base: str | None = None) -> list[Next]:
    """The PRs whose check speaks of another target commit or another policy."""
    rows = pulls.open_ones(ctx.db, ctx.repo, **({"base": base} if base else {}))
    if not rows:
        return []
    try:
        policy = observing.policy_digest(ctx.policy.gate)
    except PolicyError:
        policy = BROKEN_POLICY
    queues = (pulls.queue(ctx.db, ctx.repo, name) for name in {row.base for row in rows})
    active = {queue[0].number for queue in queues if queue} | runs.claimants(ctx.db, ctx.repo)
    numbers = []
    for row in sorted(rows, key=pulls.rank):
        # A check that already waits for its turn says the same wherever the target is.
        parked = row.conclusion == "pending" and Need.VALIDATION in row.waits_for
        moved = row.base_commit != branches.get(row.base) and policy != BROKEN_POLICY
        if row.policy != policy or (moved and (row.number in active or not parked)):
            numbers.append(row.number)
    return [pull_jobs.CheckPull(repo=ctx.repo, number=number) for number in numbers]


def head_checked(ctx: Context, head: str) -> list[Next]:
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
    return head_checked(ctx, job.head)
