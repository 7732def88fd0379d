"""Answers commands that stand outside the conversation: in a description or in a review."""

from collections.abc import Iterator, Sequence
from datetime import datetime
from typing import Literal

from bot.commands import Unclear, Validate
from bot.flows import comments
from bot.flows.context import Context
from bot.flows.intake import grants, running
from bot.flows.intake.commands import ReportFailure
from bot.flows.jobs import Job, LaneName, Next
from bot.flows.wording import replies
from bot.store import commands
from bot.store.tables import CommandState


class ReadAsides(Job):
    """Run or answer the commands in a description, in reviews and in comments on the code."""

    lane = LaneName.COMMANDS
    kind: Literal["read_asides"] = "read_asides"
    number: int
    added: tuple[str, ...] = ()
    """The lines that a person's edit has added to the description."""

    def run(self, ctx: Context) -> list[Next]:
        return read(ctx, self.number, self.added)

    def give_up(self, cause: str) -> list[Next]:
        return [ReportFailure(repo=self.repo, number=self.number, cause=cause)]


def read(ctx: Context, number: int, added: Sequence[str] = ()) -> list[Next]:
    """Deal once with each command in these texts, and return the jobs that follow."""
    following: list[Next] = []
    for aside, command in comments.unread_asides(ctx, number, added):
        key, state = aside.key(ctx, command), CommandState.NEW
        if isinstance(command, Unclear):
            hint = replies.not_run_there(aside.place, command.commands)
            comments.reply_once(ctx, number, key, hint)
            state = CommandState.DONE
        row = commands.remember(
            ctx.db,
            key,
            repo=ctx.repo,
            number=number,
            text=command.text,
            word=comments.command_word(ctx),
            actor=aside.author,
            at=aside.at,
            state=state,
        )
        if row.state != CommandState.DONE:
            following += running.run(ctx, row, command)
        if isinstance(command, Validate):
            following += grants.affected(ctx, number, command)
    return following


def jobs_for(ctx: Context, since: datetime) -> Iterator[ReadAsides]:
    """Yield the jobs that the webhooks of these texts would have stored since then."""
    listening = commands.listening_since(ctx.db, ctx.repo)
    for issue in ctx.api.updated_issues(since):
        may_have_some = issue.is_pull or comments.description_of(issue, listening).lines
        if may_have_some and any(comments.unread_asides(ctx, issue.number)):
            yield ReadAsides(repo=ctx.repo, number=issue.number)
