"""Turns a workflow's event into jobs, and first finds out from GitHub what earlier runs did."""

import re
from collections.abc import Collection
from datetime import UTC, datetime

from bot.commands import Cancel, parse
from bot.flows import comments, events
from bot.flows.backporting.adopting import adopt
from bot.flows.backporting.carries import is_carry
from bot.flows.context import Context
from bot.flows.intake import cherry_pick, recalling
from bot.flows.intake.asides import ReadAsides
from bot.flows.intake.commands import RunCommands
from bot.flows.intake.missed import ReadMissedCommands
from bot.flows.intake.standing import ResumeRequests
from bot.flows.jobs import Job
from bot.flows.landing.carrying import UpdateCarries
from bot.flows.landing.pulls import CheckPull
from bot.flows.landing.stacked import RestackBackports, waiting_backports, waiting_footing
from bot.flows.sweeps.running import PlanSweep
from bot.flows.values.backports import source_of
from bot.flows.wording.pulls import NOTE
from bot.github import Comment, Event, Pull
from bot.store import backports, commands

_EVER = datetime(2000, 1, 1, tzinfo=UTC)
_MOST_TARGETS = 10


def for_an_issue(ctx: Context, event: Event, number: int) -> list[Job]:
    """List the jobs for all that is still to be done on an issue or a PR.

    GitHub drops a run that waits behind another, so there may be more than the event's own.
    """
    # Any command without a reply may be one whose run was dropped.
    commands.listening_since(ctx.db, ctx.repo, _EVER)
    pull, thread = ctx.api.pull(number) if event.is_pull else None, ctx.api.comments(number)
    recalling.recall(ctx, number, pull)
    targets = _targets(ctx, pull, thread)
    for other in (other for target in targets for other in ctx.api.pulls(base=target)):
        adopt(ctx, other)
    # A stacked backport is no PR into its target.
    _adopt_noted(ctx, pull if targets else None)
    own = (_as_it_stands(ctx, job, thread) for job in events.jobs_for(event, ctx.repo, "", None))
    jobs: list[Job] = [*filter(None, own), ReadMissedCommands(repo=ctx.repo, number=number)]
    if pull:
        jobs.append(ResumeRequests(repo=ctx.repo, number=number))
    if pull and pull.state == "open" and is_carry(pull):
        jobs.append(UpdateCarries(repo=ctx.repo))
    backport = adopt(ctx, pull) if pull else None
    if pull and backport and (pull.state == "open" or event.action == "closed"):
        # Once this one has merged, its resolution may serve the fix's other backports.
        for source in source_of(backport).own_numbers if pull.merged else ():
            _adopt_noted(ctx, ctx.api.pull(source))
        jobs.append(CheckPull(repo=ctx.repo, number=number))
    return jobs


def for_sweeps(ctx: Context, schedule: str | None) -> list[Job]:
    """List the sweeps that have this schedule, or else those that have any, or else all."""
    sweeps = ctx.policy.sweeps
    scheduled = [sweep for sweep in sweeps if schedule and sweep.schedule]
    chosen = [sweep for sweep in scheduled if sweep.schedule == schedule] or scheduled or sweeps
    return [PlanSweep(repo=ctx.repo, name=sweep.name) for sweep in chosen]


def for_stacks_left_behind(ctx: Context) -> list[Job]:
    """List the jobs for stacked backports whose PR below has changed or ended without a run.

    That run may have been lost, and what the workflow's own token closes or merges starts none.
    """
    jobs: list[Job] = []
    for footing in filter(None, map(waiting_footing, waiting_backports(ctx))):
        below = ctx.api.pull(footing.number)
        if below and (below.state != "open" or below.head_sha != footing.head):
            adopt(ctx, below)
            jobs.append(RestackBackports(repo=ctx.repo, below=below.number))
    return jobs


def _as_it_stands(ctx: Context, job: Job, thread: list[Comment]) -> Job | None:
    """Keep of an event's job what still holds. A run can be repeated long after its event."""
    if not isinstance(job, RunCommands):
        return job if isinstance(job, ReadAsides) else None
    comment = next((each for each in thread if each.id == job.comment_id), None)
    if comment is None or comments.is_ours(ctx, comment):
        return None
    standing = comments.storable_lines(comment.body)
    return job.model_copy(update={"lines": tuple(line for line in job.lines if line in standing)})


def _targets(ctx: Context, pull: Pull | None, thread: list[Comment]) -> Collection[str | None]:
    """Name the branches whose open backports a command here may rebuild, build on or close."""
    texts = [each.body for each in thread if not comments.is_ours(ctx, each)]
    written = [lines for text in texts if (lines := comments.storable_lines(text))]
    found = [each for lines in written for each in parse(lines, comments.command_word(ctx))]
    found += (command for _, command in cherry_pick.label_commands(ctx, pull)) if pull else ()
    targets = {target for command in found for target in getattr(command, "targets", ())}
    if found and pull:
        targets |= {note.split()[2] for note in NOTE.findall(pull.body)}
    # Each target costs a request, and anyone can name many. None stands for all of them, and
    # also finds the stacked backports, which a cancellation has to close.
    is_wide = len(targets) > _MOST_TARGETS or any(isinstance(each, Cancel) for each in found)
    return {None} if is_wide else targets


def _adopt_noted(ctx: Context, source: Pull | None) -> None:
    for number in re.findall(r"#(\d+)", "".join(NOTE.findall(source.body if source else ""))):
        if backports.of_pull(ctx.db, ctx.repo, int(number), None):
            continue
        if (other := ctx.api.pull(int(number))) and other.state == "open":
            adopt(ctx, other)
