"""A PR's standing requests: its backport labels, and the commands that wait for its merge."""

from typing import Literal

from bot.commands import CherryPick, Command
from bot.flows.comments import command_word, commands_in
from bot.flows.context import Context
from bot.flows.intake import cherry_pick, forecast, recalling, running
from bot.flows.intake import commands as comment_commands
from bot.flows.jobs import Job, LaneName, Next
from bot.github import Pull
from bot.store import commands
from bot.store.tables import CommandRow, CommandState


class ResumeRequests(Job):
    """Carry out a PR's backport labels, and the commands that wait for its merge."""

    lane = LaneName.COMMANDS
    kind: Literal["revisit"] = "revisit"
    number: int

    def run(self, ctx: Context) -> list[Next]:
        return _resume(ctx, self.number)

    def give_up(self, cause: str) -> list[Next]:
        return [comment_commands.ReportFailure(repo=self.repo, number=self.number, cause=cause)]


def _resume(ctx: Context, number: int) -> list[Next]:
    pull = ctx.api.pull(number)
    if pull is None:
        return []
    has_work = pull.state != "open" or pull.labels
    if has_work and pull.created_at < commands.listening_since(ctx.db, ctx.repo):
        # The Action may have been here first.
        recalling.recall(ctx, number, pull)
    following = _run_labels(ctx, pull)
    rows = commands.of_issue(ctx.db, ctx.repo, number)
    for row in rows:
        command = cherry_pick.as_request(row)
        if not command or row.state not in (*cherry_pick.STANDING, CommandState.FAILED):
            continue
        if row.label and row.label not in pull.labels:
            commands.update(ctx.db, row, state=CommandState.DONE)
        elif pull.state != "open":
            following += running.run(ctx, row, _as_written(ctx, row, command))
        elif row.state == CommandState.PARKED:
            commands.update(ctx.db, row, state=CommandState.WAITING)
    if pull.state == "open" and rows:
        following.append(forecast.PreviewBackports(repo=ctx.repo, number=number))
    return following


def _as_written(ctx: Context, row: CommandRow, command: CherryPick) -> Command:
    """Read a command from its comment again, since its stored text hides an ambiguous order."""
    if not (command.sources and row.comment_id):
        return command
    written = commands_in(ctx, row.comment_id, row.word)
    return next((each for each in written if each == command), command)


def _run_labels(ctx: Context, pull: Pull) -> list[Next]:
    following: list[Next] = []
    for event, command in cherry_pick.label_commands(ctx, pull):
        word, label = command_word(ctx), (event.id, event.label or "")
        row = running.remember(
            ctx, pull.number, command, word, event.actor, event.time, label=label
        )
        if row.state == CommandState.NEW:
            following += running.run(ctx, row, command)
    return following
