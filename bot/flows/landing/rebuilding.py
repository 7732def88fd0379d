"""Has backports picked again when that may end their conflicts."""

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
        outcomes = [requests.rebuild(ctx, row) for row in rows if _may_go_better(ctx, row)]
        return pulls.checks_after(ctx, filter(None, outcomes))


def _may_go_better(ctx: Context, row: Backport) -> bool:
    gated = stored_pulls.get(ctx.db, ctx.repo, row.number) if row.number else None
    clashes = gated is not None and Need.UPDATE in gated.waits_for
    return bool(row.number and (clashes or pick_of(row).conflicts))
