"""Works out what a push to a branch may have changed."""

from typing import Literal

from bot.flows.context import Context
from bot.flows.jobs import Job, LaneName, Next
from bot.flows.landing import signals
from bot.flows.sweeps import reverts


class NoticePush(Job):
    """Fetch a branch that has moved, and look again at whatever depends on it."""

    lane = LaneName.GATE
    kind: Literal["branch_moved"] = "branch_moved"
    branch: str

    def run(self, ctx: Context) -> list[Next]:
        branches = ctx.fetch_branches()
        if self.branch != ctx.api.info().default_branch:
            return signals.outdated(ctx, branches, self.branch)
        # This push may change the policy, and with it any PR's gate, or revert a fix.
        return [*signals.outdated(ctx, branches), *reverts.due(ctx)]
