"""A PR's standing requests: its backport labels, and the commands that wait for its merge."""

from bot.commands import parse
from bot.flows import backport, checks, cherry_pick, intake, sources
from bot.flows.context import Context, digest
from bot.flows.jobs import Next
from bot.flows.values import Request
from bot.flows.wording import replies
from bot.github import Pull
from bot.policy import PolicyError
from bot.store import commands
from bot.store.tables import CommandState


def revisit(ctx: Context, number: int) -> list[Next]:
    pull = ctx.api.pull(number)
    if pull is None:
        return []
    following = _run_labels(ctx, pull)
    rows = commands.of_issue(ctx.db, ctx.repo, number)
    targets: list[str] = []
    for row in rows:
        command = cherry_pick.as_request(row)
        if not command or row.state not in (CommandState.WAITING, CommandState.FAILED):
            continue
        if row.label and row.label not in pull.labels:
            commands.update(ctx.db, row, state=CommandState.DONE)
        elif pull.state != "open":
            following += intake.run(ctx, row, command)
        elif row.state == CommandState.WAITING:
            targets += cherry_pick.standing_targets(row, rows)
    if pull.state == "open" and rows:
        try:
            _forecast(ctx, pull, tuple(sorted(set(targets))))
        except PolicyError:
            # The gate's check and the reply to any command already say so.
            return following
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


def _forecast(ctx: Context, pull: Pull, targets: tuple[str, ...]) -> None:
    """Say before the merge whether each target will take the change."""
    outcomes = []
    if targets:
        branches = ctx.fetch_branches()
        source = sources.of_open_pull(ctx, pull, branches)
        request = Request(digest(pull.head_sha), source, targets, dry_run=True)
        outcomes = backport.carry_out(ctx, request, branches)
    if targets or checks.own_run(ctx, checks.PREVIEW_CHECK, pull.head_sha):
        checks.show(ctx, checks.PREVIEW_CHECK, pull.head_sha, replies.preview(outcomes))
