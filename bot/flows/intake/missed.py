"""Finds the commands whose webhooks are late or lost, and has them run."""

from collections.abc import Iterable, Iterator

from bot.commands import Command, Unclear
from bot.flows import comments
from bot.flows.context import Context
from bot.flows.intake import asides, running
from bot.flows.intake.commands import RunCommands
from bot.flows.jobs import CommandsUnread, Job, Later, Next
from bot.flows.wording import replies
from bot.github import Comment
from bot.store import commands
from bot.store.tables import CommandState

# An edit's webhook that was lost has been asked for again, and gets this long to arrive.
_REDELIVERY_SECONDS = 120


class ReadMissedCommands(CommandsUnread, Job):
    """Run the commands on an issue or a PR that have not been carried out yet."""

    def run(self, ctx: Context) -> list[Next]:
        word = comments.command_word(ctx)
        found = list(comments.unread(ctx, ctx.api.comments(self.number), word))
        following: list[Next] = list(_unedited(ctx, (each.comment for each in found)))
        for each in found:
            if _was_edited(each.comment):
                following += _take_edit(ctx, each.comment, each.command, word)
        return following + asides.read(ctx, self.number)


def jobs_for(ctx: Context, recent: Iterable[Comment]) -> Iterator[Next]:
    """Yield the jobs that these comments' webhooks would have stored."""
    with_commands = [comment for comment in recent if comments.storable_lines(comment.body)]
    found = comments.unread(ctx, with_commands, comments.command_word(ctx)) if with_commands else ()
    unread = [each.comment for each in found if not each.has_job]
    yield from _unedited(ctx, unread)
    for number in {comment.issue for comment in unread if _was_edited(comment)}:
        yield Later(CommandsUnread(repo=ctx.repo, number=number), _REDELIVERY_SECONDS)


def _unedited(ctx: Context, unread: Iterable[Comment]) -> Iterator[RunCommands]:
    for comment in {each.id: each for each in unread if not _was_edited(each)}.values():
        yield _as_authors(ctx, comment, comments.storable_lines(comment.body))


def _take_edit(ctx: Context, comment: Comment, command: Command, word: str) -> list[Next]:
    """Deal with an edited comment's command without its webhook, which alone names the editor.

    The editor is the author or someone who may write. That is enough for a command that can only
    hold a merge back, and for a hint. Any other has to be written again.
    """
    if comments.holds_back(command) or isinstance(command, Unclear):
        return [_as_authors(ctx, comment, tuple(command.text.split("\n")))]
    row = running.remember(
        ctx,
        comment.issue,
        command,
        word,
        comment.author,
        comment.created_at,
        comment_id=comment.id,
        state=CommandState.WITHDRAWN,
    )
    if row.state != CommandState.WITHDRAWN:
        # A webhook named the editor after all, and its job was cut off.
        return running.run(ctx, row, command)
    text = replies.unknown_editor(command.text)
    comments.reply_once(ctx, comment.issue, f"{row.key}:editor", text)
    commands.update(ctx.db, row, state=CommandState.UNATTRIBUTED)
    return []


def _as_authors(ctx: Context, comment: Comment, lines: tuple[str, ...]) -> RunCommands:
    return RunCommands(
        repo=ctx.repo,
        number=comment.issue,
        comment_id=comment.id,
        actor=comment.author,
        at=comment.updated_at,
        lines=lines,
    )


def _was_edited(comment: Comment) -> bool:
    return comment.created_at != comment.updated_at
