"""Runs each command once, with its author's permission, and answers it."""

from collections.abc import Collection
from datetime import datetime
from functools import cache, partial

from bot.commands import (
    Cancel,
    CherryPick,
    Command,
    Help,
    Malformed,
    Merge,
    Validate,
    Waive,
    parse,
)
from bot.commands.values import USUAL_WORD
from bot.flows import cherry_pick, grants
from bot.flows.context import Context, digest
from bot.flows.jobs import Apologise, Forecast, Intake, Next
from bot.flows.replies import Answer, reply_once
from bot.flows.wording import replies
from bot.github import GitHubError
from bot.policy import PolicyError
from bot.store import commands
from bot.store.tables import CommandRow, CommandState


def take(ctx: Context, job: Intake) -> list[Next]:
    if job.actor == ctx.me.login:
        return []
    word = command_word(ctx)

    @cache
    def standing() -> list[Command]:
        """Edits may arrive in any order, so the comment itself says what still stands."""
        return grants.commands_in(ctx, job.comment_id, word)

    known = partial(
        remember, ctx, job.number, word=word, actor=job.actor, at=job.at, comment_id=job.comment_id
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
        if row.state == CommandState.WITHDRAWN and job.at >= row.at and command in standing():
            row.state, row.actor, row.at = CommandState.NEW, job.actor, job.at
            commands.update(ctx.db, row, state=row.state, actor=row.actor, at=row.at)
    if fresh := [row for row, _ in rows if row.state == CommandState.NEW and not row.acknowledged]:
        _acknowledge(ctx, job.comment_id)
        for row in fresh:
            commands.update(ctx.db, row, acknowledged=True)
    for row, command in rows:
        if row.state in (CommandState.NEW, CommandState.FAILED):
            following += run(ctx, row, command)
        # Also for one that has run: a crash may have come before its grant was looked at.
        if isinstance(command, Validate | Waive | Merge):
            following += grants.affected(ctx, job.number, command)
    return following


def command_word(ctx: Context) -> str:
    try:
        return ctx.policy.backport.command
    except PolicyError as error:
        return error.word or USUAL_WORD


def remember(
    ctx: Context,
    number: int,
    command: Command,
    word: str,
    actor: str,
    at: datetime,
    *,
    comment_id: int | None = None,
    label: tuple[int, str] | None = None,
    state: CommandState = CommandState.NEW,
) -> CommandRow:
    """A command is known by its comment, or its label's event, and its parsed text."""
    return commands.remember(
        ctx.db,
        digest(comment_id, label and label[0], ctx.repo.lower(), command.text),
        repo=ctx.repo,
        number=number,
        comment_id=comment_id,
        label=label and label[1],
        text=command.text,
        word=word,
        actor=actor,
        at=at,
        state=state,
    )


def run(ctx: Context, row: CommandRow, command: Command) -> list[Next]:
    try:
        answer = _answer(ctx, row, command)
    except PolicyError as error:
        # A request that waited for its merge goes on waiting, now for the policy.
        state = CommandState.WAITING if row.state in cherry_pick.STANDING else CommandState.DONE
        answer = Answer(replies.broken_policy(str(error)), stage="policy", state=state)
    reply_once(ctx, row.number, f"{row.key}:{answer.stage}", answer.text)
    commands.update(ctx.db, row, state=answer.state)
    return list(answer.following)


def apologise(ctx: Context, job: Apologise) -> list[Next]:
    rows = [
        row
        for row in commands.of_issue(ctx.db, ctx.repo, job.number)
        if job.comment_id in (None, row.comment_id)
    ]
    if job.comment_id and not rows:
        text = replies.gave_up("\n".join(job.lines), job.cause)
        reply_once(ctx, job.number, f"{job.comment_id}:failed", text)
    due = [CommandState.NEW]
    if any(row.state == CommandState.WAITING for row in rows) and not _is_open(ctx, job.number):
        due.append(CommandState.WAITING)
    for row in (row for row in rows if row.state in due):
        reply_once(ctx, job.number, f"{row.key}:failed", replies.gave_up(row.text, job.cause))
        commands.update(ctx.db, row, state=CommandState.FAILED)
    return []


def _withdraw(ctx: Context, job: Intake, kept: Collection[str]) -> list[Next]:
    """Take back the waiting requests and the grants that a comment no longer has."""
    following: list[Next] = []
    for row in commands.of_issue(ctx.db, ctx.repo, job.number):
        if row.comment_id != job.comment_id or row.text in kept:
            continue
        if row.state in cherry_pick.STANDING:
            following.append(Forecast(repo=ctx.repo, number=job.number))
        if row.state != CommandState.DONE:
            commands.withdraw(ctx.db, row)
        for command in parse([row.text], row.word):
            if isinstance(command, Validate | Waive | Merge):
                grants.withdraw(ctx, row, job.actor)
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


def _answer(ctx: Context, row: CommandRow, command: Command) -> Answer:
    if isinstance(command, Help):
        return Answer(replies.usage(row.word))
    if isinstance(command, Malformed):
        return Answer(replies.malformed(command.text, command.problem, row.word))
    policy = ctx.policy
    picks = isinstance(command, CherryPick | Cancel)
    needed = policy.backport.permission if picks else policy.gate.permission
    if not ctx.may(row.actor, needed):
        return Answer(replies.not_permitted(row.actor, needed))
    match command:
        case CherryPick():
            return cherry_pick.request(ctx, row, command)
        case Cancel():
            return cherry_pick.cancel(ctx, row, command)
        case Validate() | Waive() | Merge():
            # The time tells one that was withdrawn and written again from a retry.
            return Answer(grants.grant(ctx, row, command), stage=f"done:{row.at.timestamp():.0f}")
