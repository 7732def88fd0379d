"""A PR's standing requests: its backport labels, and the commands that wait for its merge."""

from bot.commands import parse
from bot.flows import cherry_pick, intake
from bot.flows.context import Context
from bot.flows.jobs import Forecast, Next
from bot.github import Pull
from bot.store import commands
from bot.store.tables import CommandState


def revisit(ctx: Context, number: int) -> list[Next]:
    pull = ctx.api.pull(number)
    if pull is None:
        return []
    following = _run_labels(ctx, pull)
    rows = commands.of_issue(ctx.db, ctx.repo, number)
    for row in rows:
        command = cherry_pick.as_request(row)
        if not command or row.state not in (*cherry_pick.STANDING, CommandState.FAILED):
            continue
        if row.label and row.label not in pull.labels:
            commands.update(ctx.db, row, state=CommandState.DONE)
        elif pull.state != "open":
            following += intake.run(ctx, row, command)
        elif row.state == CommandState.PARKED:
            commands.update(ctx.db, row, state=CommandState.WAITING)
    if pull.state == "open" and rows:
        following.append(Forecast(repo=ctx.repo, number=number))
    return following


def _run_labels(ctx: Context, pull: Pull) -> list[Next]:
    word = intake.command_word(ctx) if pull.labels else ""
    targets = {name: t for name in pull.labels if (t := cherry_pick.label_target(name, word))}
    if not targets:
        return []
    added = {e.label: e for e in ctx.api.issue_events(pull.number) if e.kind == "labeled"}
    following: list[Next] = []
    for name, target in targets.items():
        event = added.get(name)
        if event is None or event.actor == ctx.me.login:
            continue
        for command in parse([f"!{word} --onto {target}"], word):
            row = intake.remember(
                ctx, pull.number, command, word, event.actor, event.time, label=(event.id, name)
            )
            if row.state == CommandState.NEW:
                following += intake.run(ctx, row, command)
    return following
