"""Works out what a push to a branch may have changed."""

from typing import Literal

from bot.flows.context import Context
from bot.flows.jobs import Job, LaneName, Next
from bot.flows.landing import signals
from bot.flows.landing.queue import AdvanceQueue
from bot.flows.ledger import updating
from bot.flows.sweeps import reverts
from bot.store import queues


class NoticePush(Job):
    """Fetch a branch that has moved, and look again at whatever depends on it."""

    lane = LaneName.GATE
    kind: Literal["branch_moved"] = "branch_moved"
    branch: str

    def run(self, ctx: Context) -> list[Next]:
        branches = ctx.fetch_branches()
        busy = queues.busy_branches(ctx.db, ctx.repo)
        if self.branch != ctx.api.info().default_branch:
            recorded = updating.after_a_push(ctx, self.branch, branches)
            if self.branch in busy:
                advance = AdvanceQueue(repo=ctx.repo, branch=self.branch)
                return [advance, *signals.clashing(ctx, branches, self.branch), *recorded]
            return [*signals.outdated(ctx, branches, self.branch), *recorded]
        # This push may change the policy, and with it any PR's gate, or revert a fix.
        advances = (AdvanceQueue(repo=ctx.repo, branch=branch) for branch in sorted(busy))
        return [
            *signals.outdated(ctx, branches),
            *advances,
            *reverts.due(ctx),
            *updating.after_a_push(ctx, self.branch, branches),
        ]
