"""Reads a comment that was written, edited or deleted, and has each of its commands run once."""

import logging
from collections.abc import Collection
from datetime import datetime
from functools import cache, partial
from typing import Literal

from bot.commands import (
    Command,
    Merge,
    Unclear,
    Validate,
    Waive,
    parse,
)
from bot.flows.backporting import pushing
from bot.flows.comments import command_word, commands_in, reply_once
from bot.flows.context import Context
from bot.flows.intake import cherry_pick, forecast, grants, running
from bot.flows.jobs import Job, LaneName, Next
from bot.flows.landing import retractions
from bot.flows.wording import replies
from bot.github import GitHubError
from bot.model import PickgateError
from bot.store import commands
from bot.store.tables import CommandState

log = logging.getLogger(__name__)

_MAY_COME_BACK = (CommandState.WITHDRAWN, CommandState.UNATTRIBUTED)


class RunCommands(Job):
    """Carry out a comment's commands."""

    lane = LaneName.COMMANDS
    kind: Literal["intake"] = "intake"
    number: int
    comment_id: int
    actor: str
    at: datetime
    lines: tuple[str, ...]
    earlier_lines: tuple[str, ...] = ()
    """For an edit, what the comment said before."""

    def run(self, ctx: Context) -> list[Next]:
        return _read(ctx, self)

    def give_up(self, cause: str) -> list[Next]:
        asked = self.model_dump(include={"repo", "number", "comment_id", "lines"})
        return [ReportFailure(cause=cause, **asked)]


class ReportFailure(Job):
    """Tell the people whose commands a job gave up on."""

    lane = LaneName.COMMANDS
    kind: Literal["apologise"] = "apologise"
    number: int
    cause: str
    comment_id: int | None = None
    lines: tuple[str, ...] = ()

    def run(self, ctx: Context) -> list[Next]:
        return _apologise(ctx, self)


def _read(ctx: Context, job: RunCommands) -> list[Next]:
    if ctx.is_me(job.actor):
        return []
    word = command_word(ctx)

    @cache
    def standing() -> list[Command]:
        """Edits may arrive in any order, so the comment itself says what still stands."""
        return commands_in(ctx, job.comment_id, word)

    known = partial(
        running.remember,
        ctx,
        job.number,
        word=word,
        actor=job.actor,
        at=job.at,
        comment_id=job.comment_id,
    )
    written, earlier = parse(job.lines, word), parse(job.earlier_lines, word)
    following: list[Next] = []
    if earlier:
        # One whose own webhook is late must find itself withdrawn.
        for command in (command for command in earlier if command not in standing()):
            known(command, state=CommandState.WITHDRAWN)
        following += _withdraw(ctx, job, {command.text for command in standing()})
        # An edit runs only what it added: the editor does not vouch for the rest.
        written = [each for each in written if each in standing() and each not in earlier]
    rows = [(known(command), command) for command in written]
    for row, command in rows:
        if row.state in _MAY_COME_BACK and job.at >= row.at and command in standing():
            row.state, row.actor, row.at = CommandState.NEW, job.actor, job.at
            commands.update(ctx.db, row, state=row.state, actor=row.actor, at=row.at)
    meant = (row for row, command in rows if not isinstance(command, Unclear))
    if fresh := [row for row in meant if row.state == CommandState.NEW and not row.acknowledged]:
        _acknowledge(ctx, job.comment_id)
        for row in fresh:
            commands.update(ctx.db, row, acknowledged=True)
    for row, command in rows:
        if row.state in (CommandState.NEW, CommandState.FAILED):
            following += running.run(ctx, row, command)
        # Also for one that has run: a crash may have come before its grant was looked at.
        if isinstance(command, Validate | Waive | Merge):
            following += grants.affected(ctx, job.number, command)
    return following


def _apologise(ctx: Context, job: ReportFailure) -> list[Next]:
    rows = [
        row
        for row in commands.of_issue(ctx.db, ctx.repo, job.number)
        if job.comment_id in (None, row.comment_id)
    ]
    if job.comment_id and not rows:
        text = running.completed(ctx, replies.gave_up("\n".join(job.lines), job.cause))
        reply_once(ctx, job.number, f"{job.comment_id}:failed", text)
    due = [CommandState.NEW]
    if any(row.state == CommandState.WAITING for row in rows) and not _is_open(ctx, job.number):
        due.append(CommandState.WAITING)
    given_up = [row for row in rows if row.state in due]
    try:
        pushing.abandon(ctx, [row.key for row in given_up], job.cause)
    except PickgateError as error:
        # This may be the very failure to apologise for, and the reply matters more.
        log.warning("a branch without a PR may be left: %s", error)
    for row in given_up:
        text = running.completed(ctx, replies.gave_up(row.text, job.cause), row.actor)
        reply_once(ctx, job.number, f"{row.key}:failed", text)
        commands.update(ctx.db, row, state=CommandState.FAILED)
    return []


def _withdraw(ctx: Context, job: RunCommands, kept: Collection[str]) -> list[Next]:
    """Take back the waiting requests and the grants that a comment no longer has."""
    following: list[Next] = []
    for row in commands.of_issue(ctx.db, ctx.repo, job.number):
        if row.comment_id != job.comment_id or row.text in kept:
            continue
        if row.state in cherry_pick.STANDING:
            following.append(forecast.PreviewBackports(repo=ctx.repo, number=job.number))
        if row.state != CommandState.DONE:
            commands.withdraw(ctx.db, row)
        for command in parse([row.text], row.word):
            if isinstance(command, Validate | Waive | Merge):
                retractions.withdraw(ctx, row, job.actor)
                following += grants.affected(ctx, job.number, command)
    return following


def _is_open(ctx: Context, number: int) -> bool:
    try:
        pull = ctx.api.pull(number)
    except GitHubError:
        # This may be the very failure to apologise for.
        return False
    return pull is not None and pull.state == "open"


def _acknowledge(ctx: Context, comment_id: int) -> None:
    try:
        ctx.api.react(comment_id)
    except GitHubError:
        # A locked conversation takes no reaction, and the command still counts.
        return
