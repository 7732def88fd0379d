"""Runs each command once, with its author's permission, and answers it."""

from datetime import datetime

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
from bot.flows.events import storable_lines
from bot.flows.jobs import Apologise, Intake, Next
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
    written = parse(list(job.lines), word)
    # An edit runs only what it added: the editor does not vouch for the rest.
    earlier = parse(list(job.earlier_lines), word)
    if earlier:
        # Edits may arrive in any order, so the comment itself says what still stands.
        comment = ctx.api.comment(job.comment_id)
        standing = parse(list(storable_lines(comment.body)), word) if comment else []
        cherry_pick.withdraw(ctx, job.number, job.comment_id, {each.text for each in standing})
        written = [command for command in written if command in standing]
    rows = [
        (
            remember(ctx, job.number, command, word, job.actor, job.at, comment_id=job.comment_id),
            command,
        )
        for command in written
        if command not in earlier
    ]
    if fresh := [row for row, _ in rows if not row.acknowledged]:
        _acknowledge(ctx, job.comment_id)
        for row in fresh:
            commands.update(ctx.db, row, acknowledged=True)
    following: list[Next] = []
    for row, command in rows:
        if row.state == CommandState.WITHDRAWN and job.at >= row.at:
            row.state, row.actor, row.at = CommandState.NEW, job.actor, job.at
            commands.update(ctx.db, row, state=row.state, actor=row.actor, at=row.at)
        if row.state in (CommandState.NEW, CommandState.FAILED):
            following += run(ctx, row, command)
        # Also for one that has run: a crash may have come before its grant was looked at.
        if isinstance(command, Validate | Waive | Merge):
            following += grants.affected(ctx, job.number)
    return following


def command_word(ctx: Context) -> str:
    try:
        return ctx.policy.backport.command
    except PolicyError:
        return USUAL_WORD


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
            return Answer(grants.grant(ctx, row, command))
