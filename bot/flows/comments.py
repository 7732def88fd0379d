"""Reads the commands that people write, and posts a reply once however often its job runs."""

import re
import time
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime

from bot.commands import Cancel, Command, Unclear, Validate, command_lines, parse
from bot.commands.values import UNCLEAR, USUAL_WORD
from bot.digests import digest
from bot.flows.context import Context
from bot.github import Comment, Issue, Pull
from bot.github.text import fit
from bot.limits import BODY_CHARS
from bot.policy import PolicyError
from bot.redact import redact
from bot.store import commands
from bot.store.tables import CommandState

# A look that is older than this by the time of the write may have missed another worker's reply.
_FRESH_SECONDS = 3
_MARKER = re.compile(r"^<!-- pickgate:reply:(\S+) -->\s*\Z", re.MULTILINE)


@dataclass(frozen=True)
class Unread:
    """A command that stands in a comment, and has been neither carried out nor refused."""

    comment: Comment
    command: Command
    has_job: bool
    """Its webhook did arrive. Its job is under way, or has given up."""


@dataclass(frozen=True)
class Aside:
    """A text on an issue or a PR that is no comment in its conversation, such as a review's."""

    place: str
    """Where it is, in words for a reply. They are part of its commands' keys."""
    id: int
    author: str
    at: datetime
    lines: tuple[str, ...]

    def key(self, ctx: Context, command: Command) -> str:
        return digest(self.place, self.id, ctx.repo.lower(), command.text)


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
        if not lines or is_ours(ctx, comment) or comment.updated_at < since:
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


def unread_asides(
    ctx: Context, number: int, added: Sequence[str] = ()
) -> Iterator[tuple[Aside, Command]]:
    """Yield what is still to be run or answered in a description, its reviews and their comments.

    GitHub does not say who last edited these. So a review's command is run only if all it can do
    is to hold a merge back, and the rest of each text becomes one hint. `added` are lines that a
    person is known to have edited into the description.
    """
    subject = ctx.api.pull(number) or ctx.api.issue(number)
    if subject is None:
        return
    since = commands.listening_since(ctx.db, ctx.repo)
    reviews = _review_texts(ctx, subject) if isinstance(subject, Pull) else ()
    description = description_of(subject, since, added)
    for aside in (description, *(each for each in reviews if each.at >= since)):
        if not aside.lines:
            continue
        written = parse(aside.lines, command_word(ctx))
        runs = [each for each in written if holds_back(each) and aside is not description]
        hinted = tuple(text for each in written if each not in runs for text in _texts(each))
        hint = [Unclear(hinted)] if hinted and not aside.author.endswith("[bot]") else []
        for command in (*runs, *hint):
            row = commands.get(ctx.db, aside.key(ctx, command))
            if row is None or row.state in (CommandState.NEW, CommandState.FAILED):
                yield aside, command


def description_of(subject: Issue | Pull, since: datetime, added: Sequence[str] = ()) -> Aside:
    """Take from a description the commands that a person has written there for pickgate."""
    is_written_for_us = not (
        subject.author_is_bot or "<!-- pickgate:" in subject.body or subject.created_at < since
    )
    # A template may well list the commands, so lines that could be examples are left alone.
    plain = (line for line in storable_lines(subject.body) if not line.startswith(UNCLEAR))
    lines = tuple(line for line in plain if is_written_for_us or line in added)
    return Aside("the description", subject.number, "", subject.updated_at, lines)


def _review_texts(ctx: Context, pull: Pull) -> Iterator[Aside]:
    for review in ctx.api.reviews(pull.number):
        if review.submitted_at:
            lines = storable_lines(review.body)
            yield Aside("a review", review.id, review.login, review.submitted_at, lines)
    for comment in ctx.api.review_comments(pull.number) if pull.review_comments != 0 else ():
        lines = storable_lines(comment.body)
        yield Aside("a comment on the code", comment.id, comment.author, comment.created_at, lines)


def _texts(command: Command) -> Sequence[str]:
    return command.commands if isinstance(command, Unclear) else [command.text]


def command_word(ctx: Context) -> str:
    """Return the word that asks for a backport, also while the policy is broken."""
    try:
        return ctx.policy.backport.command
    except PolicyError as error:
        return error.word or USUAL_WORD


def holds_back(command: Command) -> bool:
    """Tell whether all that a command can do is to keep a PR from merging."""
    return isinstance(command, Cancel) or (isinstance(command, Validate) and not command.reset)


def reply_marker(body: str) -> str | None:
    """Return the key that `reply_once` has hidden in a comment."""
    found = _MARKER.search(body)
    return found[1] if found else None


def is_ours(ctx: Context, comment: Comment) -> bool:
    """Tell whether a comment is pickgate's. Only the marker shows that, with a person's token."""
    return ctx.is_me(comment.author) or reply_marker(comment.body) is not None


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
