"""Says on an open PR, for each target that a request waits for, whether the change will apply."""

from typing import Literal

from bot.digests import digest
from bot.flows import checks
from bot.flows.backporting import requests, sources
from bot.flows.context import Context
from bot.flows.intake import cherry_pick
from bot.flows.jobs import Job, LaneName, Next
from bot.flows.values.backports import Request
from bot.flows.wording import replies
from bot.policy import PolicyError
from bot.store import commands
from bot.store.tables import CommandState


class PreviewBackports(Job):
    """Try an open PR on the targets that wait for it. Its search holds up no command."""

    lane = LaneName.BACKGROUND
    kind: Literal["forecast"] = "forecast"
    number: int

    def run(self, ctx: Context) -> list[Next]:
        return _preview(ctx, self.number)


def _preview(ctx: Context, number: int) -> list[Next]:
    pull = ctx.api.pull(number)
    if pull is None or pull.state != "open":
        return []
    rows = commands.of_issue(ctx.db, ctx.repo, number)
    waiting = (row for row in rows if row.state == CommandState.WAITING)
    targets = sorted({t for row in waiting for t in cherry_pick.standing_targets(row, rows)})
    outcomes = []
    if targets:
        branches = ctx.fetch_branches()
        source = sources.of_open_pull(ctx, pull, branches)
        request = Request(digest(pull.head_sha), source, tuple(targets), dry_run=True)
        try:
            outcomes = requests.carry_out(ctx, request, branches)
        except PolicyError:
            # The gate's check and the reply to any command already say so.
            return []
    if targets or checks.own_run(ctx, checks.PREVIEW_CHECK, pull.head_sha):
        checks.show(ctx, checks.PREVIEW_CHECK, pull.head_sha, replies.preview(outcomes))
    return []
