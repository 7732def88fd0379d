"""Keeps a sweep's one tracking issue."""

from bot.flows.context import Context
from bot.flows.values.sweeps import Plan
from bot.flows.wording import sweep as wording
from bot.github import GitHubError, Issue
from bot.github.text import fit
from bot.limits import BODY_CHARS
from bot.policy import Sweep

_DELETED = 410


def keep(ctx: Context, sweep: Sweep, plan: Plan, known: int | None) -> Issue:
    """Writes only what has changed. An issue that someone closed or renamed stays so."""
    body = fit(wording.issue_body(sweep, plan, ctx.name, ctx.policy.backport.command), BODY_CHARS)
    issue = _still_there(ctx, known) or _marked(ctx, wording.marker(sweep.name))
    if issue is None:
        title = wording.issue_title(sweep.name)
        return ctx.api.create_issue(title=title, body=body, labels=[wording.LABEL])
    if issue.body.strip().splitlines() != body.strip().splitlines():
        ctx.api.edit_issue(issue.number, body=body)
    return issue


def _still_there(ctx: Context, number: int | None) -> Issue | None:
    try:
        return ctx.api.issue(number) if number else None
    except GitHubError as error:
        if error.status == _DELETED:
            return None
        raise


def _marked(ctx: Context, marker: str) -> Issue | None:
    """Anyone can copy the marker, but not the label or the author."""
    labelled = ctx.api.issues(label=wording.LABEL, state="all")
    for issues in (labelled, ctx.api.issues(creator=ctx.me.login, state="all")):
        if marked := [i for i in issues if not i.is_pull and i.body.startswith(marker)]:
            return min(marked, key=lambda issue: (issue.state != "open", issue.number))
    return None
