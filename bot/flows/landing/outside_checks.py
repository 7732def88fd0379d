"""Reads what other systems have reported on a commit."""

from collections import Counter

from bot.flows.checks import GATE_CHECK
from bot.flows.context import Context
from bot.flows.values.landing import Observation
from bot.model import CommitId

# The gate takes only a success for green, and GitHub's own rules these too.
_ENOUGH_FOR_GITHUB = ("success", "neutral", "skipped")


def may_be_refused(ctx: Context, seen: Observation) -> bool:
    """Tell whether GitHub is likely to refuse a PR, where that matters because of batches."""
    gate, pull = seen.snapshot.gate, seen.pull
    if gate.batch == 1 or seen.notes.refusal:
        return bool(seen.notes.refusal)
    required = tuple(sorted(ctx.api.required_checks(pull.base_ref) - {GATE_CHECK}))
    found = results(ctx, pull.head_sha, required, _ENOUGH_FOR_GITHUB)
    return not all(map(found.get, required))


def results(
    ctx: Context, head: CommitId, wanted: tuple[str, ...], green: tuple[str, ...] = ("success",)
) -> dict[str, bool | None]:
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
        (run.name, run.conclusion in green if run.status == "completed" else None)
        for run in newest.values()
    ]
    found += [
        (status.context, None if status.state == "pending" else status.state == "success")
        for status in ctx.api.statuses(head)
    ]
    # Where several share a name, the worst one counts.
    return dict(sorted(found, key=lambda pair: (True, None, False).index(pair[1])))
