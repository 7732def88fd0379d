"""Reads the commands in a comment, and posts a reply once however often its job runs."""

import time
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from bot.commands import Cancel, Command, Validate, command_lines, parse
from bot.flows.context import Context
from bot.github import Comment
from bot.github.text import fit
from bot.limits import BODY_CHARS
from bot.redact import redact
from bot.store import commands
from bot.store.tables import CommandState

# A look that is older than this by the time of the write may have missed another worker's reply.
_FRESH_SECONDS = 3


@dataclass(frozen=True)
class Unread:
    """A command that stands in a comment, and has been neither carried out nor refused."""

    comment: Comment
    command: Command
    has_job: bool
    """Its webhook did arrive. Its job is under way, or has given up."""


def storable_lines(body: str) -> tuple[str, ...]:
    """Return a comment's command lines without any secret, so that a job can hold them."""
    return tuple(redact(line) for line in command_lines(body))


def commands_in(ctx: Context, comment_id: int, word: str) -> list[Command]:
    """Return the commands that a comment has now, after any edit."""
    comment = ctx.api.comment(comment_id)
    return parse(storable_lines(comment.body), word) if comment else []


def unread(ctx: Context, comments: Iterable[Comment], word: str) -> Iterator[Unread]:
    """Yield the unread commands of these comments, oldest first."""
    # What was said before pickgate came is not addressed to it.
    since = commands.listening_since(ctx.db, ctx.repo)
    for comment in sorted(comments, key=lambda comment: comment.id):
        lines = storable_lines(comment.body)
        if not lines or comment.author == ctx.me.login or comment.updated_at < since:
            continue
        rows = commands.of_issue(ctx.db, ctx.repo, comment.issue)
        known = {row.text: row for row in rows if row.comment_id == comment.id}
        for command in parse(lines, word):
            state = known[command.text].state if command.text in known else None
            if state in (None, CommandState.WITHDRAWN):
                yield Unread(comment, command, has_job=False)
            elif state == CommandState.NEW or (
                state == CommandState.FAILED and holds_back(command)
            ):
                yield Unread(comment, command, has_job=True)


def holds_back(command: Command) -> bool:
    """Tell whether all that a command can do is to keep a PR from merging."""
    return isinstance(command, Cancel) or (isinstance(command, Validate) and not command.reset)


def reply_once(ctx: Context, number: int, key: str, text: str) -> bool:
    """Post a comment, unless one with this key is there. Return whether it is new."""
    marker = f"\n\n<!-- pickgate:reply:{key} -->"
    # The wall clock, as the monotonic one stops while a machine is suspended.
    looked_at = time.time()
    if _marked(ctx, number, marker):
        return False
    try:
        ctx.api.create_comment(number, fit(text, BODY_CHARS - len(marker)) + marker)
    finally:
        # Also a write that got no answer may have landed.
        if time.time() - looked_at > _FRESH_SECONDS:
            _delete_twins(ctx, number, marker)
    return True


def _delete_twins(ctx: Context, number: int, marker: str) -> None:
    for twin in _marked(ctx, number, marker)[1:]:
        ctx.api.delete_comment(twin.id)


def _marked(ctx: Context, number: int, marker: str) -> list[Comment]:
    ours = (comment for comment in ctx.api.comments(number) if comment.author == ctx.me.login)
    return [comment for comment in ours if comment.body.rstrip().endswith(marker.strip())]
