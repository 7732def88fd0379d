"""Has backports picked again when they no longer fit their targets."""

from typing import Literal

from bot.flows.backporting import requests
from bot.flows.context import Context
from bot.flows.jobs import Job, LaneName, Next
from bot.flows.landing import pulls
from bot.flows.values.backports import pick_of
from bot.gate.decision import Need
from bot.store import backports
from bot.store import pulls as stored_pulls
from bot.store.tables import Backport, BackportState


class RebuildBackports(Job):
    """Pick a fix's untouched backports again, after one has merged or a target has moved."""

    lane = LaneName.COMMANDS
    kind: Literal["rebuild"] = "rebuild"
    fix: int

    def run(self, ctx: Context) -> list[Next]:
        is_open = Backport.state == BackportState.OPEN
        rows = backports.where(ctx.db, Backport.fix_id == self.fix, is_open)
        outcomes = []
        for row in rows:
            gated = stored_pulls.get(ctx.db, ctx.repo, row.number) if row.number else None
            needs = gated.waits_for if gated else []
            if row.number and (pick_of(row).conflicts or {Need.UPDATE, Need.REBASE} & {*needs}):
                outcomes.append(requests.rebuild(ctx, row, outdated=Need.REBASE in needs))
        return pulls.checks_after(ctx, filter(None, outcomes))
