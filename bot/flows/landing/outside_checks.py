"""Reads what other systems have reported on a commit."""

from collections import Counter

from bot.flows.context import Context
from bot.model import CommitId


def results(ctx: Context, head: CommitId, wanted: tuple[str, ...]) -> dict[str, bool | None]:
    """Tell for each wanted name whether it is green, or None while it has no result."""
    if not wanted:
        return {}
    runs = [r for r in ctx.api.check_runs(head) if r.name in wanted and r.app_id != ctx.me.app_id]
    # Each run of a workflow has a check suite of its own, and jobs' names repeat across workflows.
    # Only a later run of the same workflow, for the same event, supersedes an earlier one.
    workflows: dict[int | None, object] = {}
    if max(Counter((run.app_id, run.name) for run in runs).values(), default=0) > 1:
        started = ctx.api.workflow_runs_at(head)
        workflows = {each.check_suite_id: (each.workflow_id, each.event) for each in started}
    newest = {
        (run.app_id, workflows.get(run.suite_id, run.suite_id), run.name): run
        for run in reversed(runs)
    }
    found = [
        (run.name, run.conclusion == "success" if run.status == "completed" else None)
        for run in newest.values()
    ]
    found += [
        (status.context, None if status.state == "pending" else status.state == "success")
        for status in ctx.api.statuses(head)
    ]
    # Where several share a name, the worst one counts.
    return dict(sorted(found, key=lambda pair: (True, None, False).index(pair[1])))
