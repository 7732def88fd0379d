"""Has the policy's resolver try what the rules left open, and puts its result on the PR."""

import logging
from dataclasses import replace
from pathlib import Path
from typing import Literal

from bot.digests import digest
from bot.flows.backporting import publishing
from bot.flows.backporting.publishing import Draft
from bot.flows.backporting.sources import fetch_upstream
from bot.flows.comments import reply_once
from bot.flows.context import Context
from bot.flows.jobs import Job, LaneName, Later, Next, store_now
from bot.flows.landing import pulls
from bot.flows.values.backports import Request, as_columns, pick_of, source_of
from bot.flows.values.landing import Observation
from bot.flows.values.outcomes import Failed
from bot.flows.wording import pulls as wording
from bot.gate.decision import Decision, Need
from bot.gate.evidence import Report
from bot.gate.resolver import ResolverRun, others_at_work
from bot.gate.runners import RunnerError
from bot.model import CommitId
from bot.picking.program import Accepted, Result, Task, protected
from bot.store import backports, runs
from bot.store.tables import Backport, BackportState, now

log = logging.getLogger(__name__)

_MOST_TRIES = 2
_POLL_SECONDS = 5
# How long past its limit another host's try is waited for, before that host counts as gone.
_GRACE_MINUTES = 10
_LOG_CHARS = 12_000
_FAILED_TESTS = 10


def wanted(ctx: Context, seen: Observation, decision: Decision) -> list[Next]:
    """Return the resolver's job, if it has a try left at a backport that nobody has touched."""
    row, rules, snapshot = seen.backport, ctx.policy.backport, seen.snapshot
    # It acts on what the fix and its message say, so these must be as trusted as code that runs.
    if not (row and rules.resolver and rules.conflicts == "propose" and snapshot.from_writers):
        return []
    # A stacked backport is picked again when the PR below changes, which would undo the work.
    if source_of(row).waits_for:
        return []
    pick = pick_of(row)
    failed = [o.names for o in decision.obstacles if o.need is Need.PASSING_VALIDATION]
    is_first = pick.conflicts and not pick.program_tries
    is_second = pick.program and failed and pick.program_tries < _MOST_TRIES
    is_outdated = snapshot.clashes or snapshot.dropped or snapshot.reverted_by
    if pick.commit != snapshot.head or is_outdated or not (is_first or is_second):
        return []
    if source_of(row).undoing or protected([conflict.path for conflict in pick.conflicts]):
        return []
    return [
        StartResolver(
            repo=ctx.repo,
            backport=row.id,
            head=snapshot.head,
            tip=seen.candidate.base_commit,
            tries=pick.program_tries,
            failed=failed[0] if failed else (),
        )
    ]


class StartResolver(Job):
    """Start the resolver on a backport, once the repository's earlier one has ended."""

    lane = LaneName.RESOLVER
    kind: Literal["start_resolver"] = "start_resolver"
    backport: int
    head: CommitId
    tip: CommitId
    tries: int
    failed: tuple[str, ...] = ()
    """The validations that the resolver's first try has failed."""

    def run(self, ctx: Context) -> list[Next]:
        row, rules = _untouched(ctx, self.backport, self.head), ctx.policy.backport
        if row is None or not rules.resolver or pick_of(row).program_tries != self.tries:
            return []
        if others_at_work(_folder(ctx), _name(row.id, self.head), rules.resolver_minutes):
            return [Later(self, 2 * _POLL_SECONDS)]
        source, pick = source_of(row), pick_of(row)
        if any(change.upstream for change in source.changes):
            fetch_upstream(ctx)
        ctx.fetch_missing(self.head, self.tip, *source.commits)
        following = FollowResolver(
            repo=ctx.repo,
            backport=row.id,
            head=self.head,
            onto=ctx.mirror.merge_base(self.tip, self.head) or self.tip,
            command=rules.resolver,
            minutes=rules.resolver_minutes,
            node=ctx.bot.node,
            started=now().timestamp(),
        )
        attempt = following.attempt(ctx, row, _failure(ctx, row, self.failed))
        try:
            attempt.start()
        except RunnerError as error:
            attempt.discard()
            _give_up(ctx, row, rules.resolver[0], f"It could not be started: {error}.")
        else:
            # Stored before the try is counted, so that a crash in between can't strand the run.
            store_now(ctx.db, [Later(following, 1)])
        counted = as_columns(source, replace(pick, program_tries=self.tries + 1))
        backports.update(ctx.db, row, Backport.pick["commit"].as_string() == self.head, **counted)
        return []


class FollowResolver(Job):
    """Look whether a resolver has ended. If it has, publish its work, or say why not."""

    lane = LaneName.RESOLVER
    kind: Literal["follow_resolver"] = "follow_resolver"
    backport: int
    head: CommitId
    onto: CommitId
    command: tuple[str, ...]
    minutes: float
    node: str
    started: float

    def attempt(self, ctx: Context, row: Backport, failure: str = "") -> ResolverRun:
        pick = replace(pick_of(row), commit=self.head)
        task = Task(pick, source_of(row).commits, self.onto, row.target, failure)
        name = _name(self.backport, self.head)
        return ResolverRun(ctx.mirror, _folder(ctx), name, task, self.command, self.minutes)

    def run(self, ctx: Context) -> list[Next]:
        row = _untouched(ctx, self.backport, self.head)
        if self.node != ctx.bot.node:
            # Only the host that started the program can see it.
            if now().timestamp() < self.started + 60 * (self.minutes + _GRACE_MINUTES):
                return [Later(self, _POLL_SECONDS)]
            if row:
                _give_up(ctx, row, self.command[0], "The host that ran it stopped answering.")
            return []
        (stored,) = backports.where(ctx.db, Backport.id == self.backport)
        attempt, following = self.attempt(ctx, stored), []
        if row and attempt.is_running():
            return [Later(self, _POLL_SECONDS)]
        if row and attempt.was_started() and (result := attempt.poll(ctx.me.committer)):
            following = self._publish(ctx, row, result)
        attempt.discard()
        return following

    def _publish(self, ctx: Context, row: Backport, result: Result) -> list[Next]:
        pull = ctx.api.pull(row.number or 0)
        if pull is None or pull.state != "open":
            return []
        branches = ctx.fetch_branches()
        # A person who has pushed meanwhile has taken over. The gate finishes a push of our own.
        if branches.get(row.branch) != self.head:
            return [pulls.CheckPull(repo=ctx.repo, number=pull.number)]
        if not isinstance(result, Accepted):
            _give_up(ctx, row, self.command[0], result.reason)
            return []
        source = source_of(row)
        request = Request(row.request, source, (row.target,), row.requester, row.sweep)
        draft = Draft(row.target, source, result.pick, replaces=(row, pull), outdated=True)
        outcomes = publishing.publish(ctx, request, row.fix_id, [draft], branches)
        for refusal in (outcome for outcome in outcomes if isinstance(outcome, Failed)):
            _give_up(ctx, row, self.command[0], f"Its result was not pushed: {refusal.cause}")
        return pulls.checks_after(ctx, outcomes)


def _folder(ctx: Context) -> Path:
    return ctx.bot.data_dir / "resolver" / digest(ctx.repo)[:12]


def _name(backport: int, head: CommitId) -> str:
    return f"{backport}-{head[:12]}"


def _untouched(ctx: Context, backport: int, head: CommitId) -> Backport | None:
    rows = backports.where(ctx.db, Backport.id == backport, Backport.state == BackportState.OPEN)
    return next((row for row in rows if pick_of(row).commit == head), None)


def _failure(ctx: Context, row: Backport, failed: tuple[str, ...]) -> str:
    """The end of the log, and the failed tests, of the newest failed run of a backport."""
    if not failed:
        return ""
    claimed = runs.claimed_by(ctx.db, ctx.repo, row.number or 0)
    for run in sorted(claimed, key=lambda run: run.id, reverse=True):
        if run.name in failed and run.head and run.report:
            report = Report.model_validate(run.report)
            tests = [f"{c.name}: {c.reason[:500]}" for c in report.checks if c.status == "failed"]
            if told := tests[:_FAILED_TESTS] or ([report.problem.reason] if report.problem else []):
                end = runs.log_of(ctx.db, run)[-_LOG_CHARS:]
                return "\n\n".join([end, f"{run.name} failed:", *told])
    return f"{', '.join(failed)} failed, and left no log."


def _give_up(ctx: Context, row: Backport, program: str, reason: str) -> None:
    pick = pick_of(row)
    text = wording.resolver_failed(Path(program).name, reason, is_second_try=bool(pick.program))
    reply_once(ctx, row.number or 0, f"resolver:{pick.commit}", text)
    log.info("the resolver did not help", extra={"backport": row.branch, "pull": row.number})
