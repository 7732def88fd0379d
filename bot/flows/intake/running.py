"""Runs one command, with its author's permission, and answers it."""

from contextlib import suppress
from datetime import datetime

from bot.commands import (
    Cancel,
    Carry,
    CherryPick,
    Command,
    Decide,
    Help,
    Malformed,
    Merge,
    Revert,
    Unclear,
    Validate,
    Waive,
    ambiguity,
)
from bot.digests import digest
from bot.flows.comments import holds_back, reply_once
from bot.flows.context import Context
from bot.flows.intake import carrying, cherry_pick, grants, rulings
from bot.flows.intake.answers import Answer
from bot.flows.jobs import Next
from bot.flows.wording import action, replies
from bot.model import Digest, PickgateError
from bot.policy import PolicyError
from bot.store import commands
from bot.store.tables import CommandRow, CommandState


def key_of(
    ctx: Context, command: Command, *, comment_id: int | None = None, label_event: int | None = None
) -> Digest:
    """A command is known by its comment or its label's event, and by its text."""
    return digest(comment_id, label_event, ctx.repo.lower(), command.text)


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
    """Store a command, once."""
    return commands.remember(
        ctx.db,
        key_of(ctx, command, comment_id=comment_id, label_event=label[0] if label else None),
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
    """Carry out a stored command, and post its reply."""
    try:
        answer = _answer(ctx, row, command)
    except PolicyError as error:
        # A request that waited for its merge goes on waiting, now for the policy.
        state = CommandState.WAITING if row.state in cherry_pick.STANDING else CommandState.DONE
        # Such a command stays unread, so that nothing merges past it once the policy is mended.
        state = CommandState.FAILED if holds_back(command) else state
        text = replies.broken_policy(str(error), is_kept=holds_back(command))
        answer = Answer(text, stage="policy", state=state)
    # Another bot's help text lists commands too, and a hint could start an endless exchange.
    if not (isinstance(command, Unclear) and row.actor.endswith("[bot]")):
        text = completed(ctx, answer.text, row.actor if answer.needs_requester else None)
        reply_once(ctx, row.number, f"{row.key}:{answer.stage}", text)
    commands.update(ctx.db, row, state=answer.state)
    return list(answer.following)


def completed(ctx: Context, reply: str, who_has_to_act: str | None = None) -> str:
    """Add to a reply the mends for a workflow's token, and a mention of whoever has to act."""
    reply = action.with_mends(reply) if ctx.bot.is_action else reply
    if not who_has_to_act or who_has_to_act.endswith("[bot]"):
        return reply
    # The policy may be the very thing that could not be read.
    with suppress(PickgateError):
        if not ctx.policy.backport.mention:
            return reply
    return replies.with_mention(reply, who_has_to_act)


def _answer(ctx: Context, row: CommandRow, command: Command) -> Answer:
    if isinstance(command, Help):
        return Answer(replies.usage(row.word))
    if isinstance(command, Malformed):
        return Answer(replies.malformed(command.text, command.problem, row.word))
    if isinstance(command, Unclear):
        return Answer(replies.not_run_as_written(command.commands))
    if ctx.bot.is_action and isinstance(command, Validate | Waive | Merge):
        return Answer(action.needs_the_service(command.text))
    policy = ctx.policy
    picks = isinstance(command, Carry | CherryPick | Cancel)
    needed = policy.backport.permission if picks else policy.gate.permission
    if not ctx.may(row.actor, needed):
        return Answer(replies.not_permitted(row.actor, needed))
    if isinstance(command, CherryPick | Cancel) and (
        doubt := ambiguity(command, lambda name: ctx.api.branch_head(name) is not None)
    ):
        return Answer(replies.ambiguous(doubt))
    match command:
        case CherryPick():
            return cherry_pick.request(ctx, row, command)
        case Carry():
            return carrying.request(ctx, row, command)
        case Cancel():
            return cherry_pick.cancel(ctx, row, command)
        case Decide():
            return rulings.decide(ctx, row, command)
        case Revert():
            return rulings.revert(ctx, row, command)
        case Validate() | Waive() | Merge():
            # The time tells one that was withdrawn and written again from a retry.
            return Answer(grants.grant(ctx, row, command), stage=f"done:{row.at.timestamp():.0f}")
