"""Shows a check run, and writes only when what it says has changed."""

from bot.digests import digest
from bot.flows.context import Context
from bot.github import CheckContent, CheckRun

GATE_CHECK = "pickgate"
PREVIEW_CHECK = "pickgate backports"
POLICY_CHECK = "pickgate policy"


def own_run(ctx: Context, name: str, head: str) -> CheckRun | None:
    runs = ctx.api.check_runs(head, name=name)
    return next((run for run in runs if run.app_id == ctx.me.app_id), None)


def show(ctx: Context, name: str, head: str, content: CheckContent) -> bool:
    """Return whether anything was written."""
    stamp = digest(content.model_dump())
    shown = own_run(ctx, name, head)
    if shown and shown.external_id == stamp and shown.conclusion == content.conclusion:
        return False
    content = content.model_copy(update={"external_id": stamp})
    # GitHub keeps a completed run's conclusion, so going back to pending takes a new run.
    if shown and (content.conclusion or not shown.conclusion):
        ctx.api.update_check_run(shown.id, content)
    else:
        ctx.api.create_check_run(name, head, content)
    return True
