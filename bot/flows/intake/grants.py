"""`!validate`, `!waive` and `!merge`: what people ask of one PR's gate."""

import difflib
from collections.abc import Sequence
from dataclasses import replace

from bot import limits
from bot.commands import Merge, Validate, Waive
from bot.flows.context import Context
from bot.flows.jobs import Next
from bot.flows.landing import added_tests, approvals, observing, stacked, states
from bot.flows.landing.pulls import CheckPull
from bot.flows.wording import history, replies
from bot.gate.comparison import WHOLE_RUN, judge
from bot.gate.decision import Trial
from bot.gate.evidence import COMMAND_CHECK
from bot.gate.pull_tests import Wanted
from bot.gate.selecting import can_run
from bot.gate.sides import wholes_of
from bot.github import Pull
from bot.names import as_test_id
from bot.store import backports, commands, pulls, runs
from bot.store.tables import Backport, BackportState, CommandRow, GrantKind

_ALARM = "alarm"


def grant(ctx: Context, row: CommandRow, command: Validate | Waive | Merge) -> str:
    """Record the command, and return the reply."""
    pull = ctx.api.pull(row.number)
    if pull is None:
        return replies.NOT_A_PULL
    pull = stacked.as_gated(ctx, pull)
    seen = observing.observe(ctx, pull) if pull.state == "open" else None
    trials = seen.snapshot.trials if seen else ()
    if isinstance(command, Validate):
        return _validate(ctx, row, pull, command, trials)
    if pull.state != "open":
        if isinstance(command, Waive) and command.name == _ALARM:
            return _clear_alarm(ctx, row, command.reason)
        return replies.NOT_OPEN
    # The comment may be read long after it was written, and speaks of the PR as it was then.
    if seen and approvals.changed_after(ctx, pull, seen.notes, row.at):
        return replies.PUSHED_SINCE
    if isinstance(command, Waive):
        return _waive(ctx, row, pull, command, trials)
    if not trials:
        return replies.NEVER_MERGES
    if ctx.policy.gate.mode != "enforce":
        return replies.REPORT_ONLY
    _record(ctx, row, pull, GrantKind.MERGE, history.merge_asked(pull.head_sha))
    if command.urgent:
        _record(ctx, row, pull, GrantKind.URGENT, history.URGENT)
    return replies.merge_noted(pull.head_sha, urgent=command.urgent)


def affected(ctx: Context, number: int, command: Validate | Waive | Merge) -> list[Next]:
    """The PR itself, and the open backports that inherit a change of its tests."""
    numbers = [number]
    if isinstance(command, Validate) and (command.tests or command.reset):
        rows = backports.where(
            ctx.db, Backport.repo == ctx.repo, Backport.state == BackportState.OPEN
        )
        others = (row.number for row in rows if row.number and row.number != number)
        numbers += [each for each in others if number in added_tests.of_pull(ctx, each).numbers]
    return [CheckPull(repo=ctx.repo, number=each) for each in numbers]


def _validate(
    ctx: Context, row: CommandRow, pull: Pull, command: Validate, trials: Sequence[Trial]
) -> str:
    if not (command.tests or command.reset or trials):
        return replies.NOTHING_TO_VALIDATE if pull.state == "open" else replies.NOT_OPEN
    added = added_tests.of_pull(ctx, pull.number)
    if len({*(() if command.reset else added.names), *command.tests}) > limits.TESTS_PER_PULL:
        return replies.too_many_tests(limits.TESTS_PER_PULL)
    if command.reset:
        if any(g.actor != row.actor for g in added.grants) and not _may_excuse(ctx, row.actor):
            return replies.may_not_reset(row.actor)
        dropped = [name for name in added.names if name not in command.tests]
        _record(ctx, row, pull, GrantKind.RESET, history.TESTS_DROPPED, dropped)
    if command.tests:
        _record(ctx, row, pull, GrantKind.TESTS, history.tests_added(command.tests), command.tests)
    if trials:
        _record(ctx, row, pull, GrantKind.RERUN, history.run_asked(pull.head_sha))
    runnable = [
        test
        for test in command.tests
        if any(t.validation.junit or can_run(t.validation, Wanted(test)) for t in trials)
    ]
    return replies.validating(command, runnable, applies=bool(trials))


def _waive(
    ctx: Context, row: CommandRow, pull: Pull, command: Waive, trials: Sequence[Trial]
) -> str:
    gate = ctx.policy.gate
    if not ctx.is_listed(row.actor, gate.waivers):
        return replies.may_not_waive(row.actor)
    known = set(gate.checks_for(pull.base_ref)) | _waivable(ctx, pull, trials, command.name)
    # A report has its own name for a test that a person knows by pytest's.
    alike = (name for name in sorted(known) if as_test_id(name) == command.name)
    command = replace(
        command, name=command.name if command.name in known else next(alike, command.name)
    )
    if command.name not in known:
        return replies.unknown_check(command.name, difflib.get_close_matches(command.name, known))
    line = history.waived(command.name, pull.head_sha, command.reason)
    _record(ctx, row, pull, GrantKind.WAIVER, line, [command.name], command.reason)
    return replies.waived(command.name, pull.head_sha)


def _waivable(ctx: Context, pull: Pull, trials: Sequence[Trial], asked: str) -> set[str]:
    """The names that a waiver can have. With `VALIDATION:` before it, a test's holds only there."""
    tests = {WHOLE_RUN}
    for trial in trials:
        judged = judge(
            trial.validation, trial.after, trial.before, (), trial.tests, trial.followups
        )
        tests |= {*trial.validation.required, *trial.before.checks, *trial.after.checks}
        tests |= {one.check for one in judged.comparisons}
    for run in runs.claimed_by(ctx.db, ctx.repo, pull.number):
        tests |= {check["name"] for check in (run.report or {}).get("checks", ())}
    # A command goes by its validation's name.
    tests = (tests | set(wholes_of(tests))) - {COMMAND_CHECK}
    names = {trial.validation.name for trial in trials}
    if (scope := asked.partition(":")[0]) in names and ":" in asked:
        tests |= {f"{scope}:{test}" for test in tests}
    return tests | names | {name.partition("/")[0] for name in names}


def _clear_alarm(ctx: Context, row: CommandRow, reason: str) -> str:
    if not _may_excuse(ctx, row.actor):
        return replies.may_not_waive(row.actor)
    merged = pulls.get(ctx.db, ctx.repo, row.number)
    if merged and merged.alarm:
        backports.note(ctx.db, ctx.repo, row.number, history.alarm_cleared(reason), row.actor)
        states.set_alarm(ctx, row.number, "")
        return replies.ALARM_CLEARED
    return replies.NO_ALARM


def _may_excuse(ctx: Context, login: str) -> bool:
    """For what would be a dead end if nobody could: an alarm, and a test that someone added."""
    waivers = ctx.policy.gate.waivers
    return not waivers or ctx.is_listed(login, waivers)


def _record(
    ctx: Context,
    row: CommandRow,
    pull: Pull,
    kind: GrantKind,
    line: str,
    names: Sequence[str] = (),
    reason: str = "",
) -> None:
    commands.grant(
        ctx.db,
        key=row.key,
        kind=kind,
        repo=ctx.repo,
        number=pull.number,
        head=pull.head_sha,
        base=pull.base_ref,
        actor=row.actor,
        at=row.at,
        names=list(names),
        reason=reason,
    )
    backports.note(ctx.db, ctx.repo, pull.number, line, row.actor)
