"""Takes back what a command granted, once its comment no longer has that command."""

from collections.abc import Sequence

from bot.flows.comments import commands_in
from bot.flows.context import Context
from bot.flows.wording import history
from bot.store import backports, commands
from bot.store.tables import CommandRow, Grant, GrantKind


def withdraw(ctx: Context, row: CommandRow, editor: str | None) -> None:
    """Take back what a command granted. Only its author's edit takes back a test."""
    given = [g for g in commands.grants(ctx.db, ctx.repo, [row.number]) if g.key == row.key]
    if editor == row.actor or all(grant.kind != GrantKind.TESTS for grant in given):
        if given:
            backports.note(ctx.db, ctx.repo, row.number, history.withdrew(row.text), editor)
        commands.withdraw(ctx.db, row)


def drop_retracted(ctx: Context, number: int, granted: Sequence[Grant]) -> None:
    """Withdraw each `!merge` and waiver that its comment has lost, ahead of that webhook."""
    keys = {grant.key for grant in granted if grant.kind in (GrantKind.MERGE, GrantKind.WAIVER)}
    for row in commands.of_issue(ctx.db, ctx.repo, number) if keys else ():
        if row.key in keys and row.comment_id:
            written = commands_in(ctx, row.comment_id, row.word)
            if all(command.text != row.text for command in written):
                withdraw(ctx, row, None)
