"""The one job that owns a gated branch's queue."""

from typing import Literal

from bot.flows.context import Context
from bot.flows.jobs import Job, LaneName, Next
from bot.flows.landing import signals


class AdvanceQueue(Job):
    """Bring a branch's PRs up to date after the branch has moved."""

    lane = LaneName.GATE
    kind: Literal["advance_queue"] = "advance_queue"
    branch: str

    def run(self, ctx: Context) -> list[Next]:
        return signals.outdated(ctx, ctx.fetch_branches(), self.branch)
