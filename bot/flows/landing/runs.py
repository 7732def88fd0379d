"""Starts, follows and cancels runs. Nothing here waits for one."""

import logging
from collections import Counter
from collections.abc import Callable, Collection
from dataclasses import replace
from datetime import timedelta
from typing import Literal

from bot.flows.context import Bot, Context
from bot.flows.jobs import Job, LaneName, Later, Next, store_now
from bot.flows.landing import pulls as pull_jobs
from bot.flows.landing.stacking import Stacker, trial_commit
from bot.flows.wording import gate as wording
from bot.gate import changed_tests
from bot.gate.runners import Faulted, Outcome, Reported, Runner, RunRequest, runner_for
from bot.model import CommitId, PickgateError, TransientError
from bot.policy import Validation
from bot.redact import redact
from bot.store import runs
from bot.store.tables import Run, RunState, now

log = logging.getLogger(__name__)
_LOCAL = "local"
# A webhook tells of a run's end elsewhere. This is for a lost one, and for the time limit.
_POLL_SECONDS = 60
_TIME_TO_START = timedelta(hours=1)


class UpdateRuns(Job):
    """Start, follow and cancel a repository's validations."""

    lane = LaneName.RUNS
    kind: Literal["tend_runs"] = "tend_runs"

    def run(self, ctx: Context) -> list[Next]:
        return _update(ctx)


def _update(ctx: Context) -> list[Next]:
    runs.cancel_unclaimed(ctx.db, ctx.repo)
    following: list[Next] = []
    for run in runs.active(ctx.db, Run.repo == ctx.repo):
        # A local run can be seen only from its own host, whose watcher follows it.
        if run.runner != _LOCAL or run.node is None:
            following += _patiently(_follow, ctx, run)
    active = runs.active(ctx.db, Run.repo == ctx.repo)
    busy = Counter(run.name for run in active if run.state != RunState.QUEUED)
    for run in active:
        interrupted = run.state == RunState.RUNNING and run.handle is None
        has_room = run.state == RunState.QUEUED and busy[run.name] < _validation(run).concurrency
        if has_room or interrupted:
            busy[run.name] += has_room
            following += _patiently(_start, ctx, run)
    if any(run.runner != _LOCAL for run in active):
        following.append(Later(UpdateRuns(repo=ctx.repo), _POLL_SECONDS))
    return following


def follow_local(bot: Bot) -> list[Next]:
    """Note the end of the local runs that this host started."""
    following: list[Next] = []
    for run in runs.active(bot.db, Run.runner == _LOCAL, Run.node == bot.node):
        with Context(bot, run.repo) as ctx:
            following += _follow(ctx, run)
    return following


def reported_on(ctx: Context, commit: str) -> list[Next]:
    """Follow the runs at once if an outside CI has reported on the commit of one."""
    awaited = runs.active(ctx.db, Run.repo == ctx.repo, Run.runner == "status")
    # A quick CI may answer before the run's handle is stored.
    is_ours = any((run.handle or commit).endswith(commit) for run in awaited)
    return [UpdateRuns(repo=ctx.repo)] if is_ours else []


def abandon(bot: Bot, live_nodes: Collection[str]) -> list[Next]:
    """Give up on the local runs of hosts that are gone."""
    following: list[Next] = []
    lost = Run.runner == _LOCAL, Run.node.is_not(None), Run.node.not_in(live_nodes)
    for run in runs.active(bot.db, *lost):
        following += _end(bot, run, Faulted(wording.HOST_IS_GONE))
    return following


def _patiently(step: Callable[[Context, Run], list[Next]], ctx: Context, run: Run) -> list[Next]:
    """One run's passing trouble does not hold up the others."""
    try:
        return step(ctx, run)
    except TransientError as error:
        log.warning("%s", error, extra={"run": run.id})
        waited = (now() - (run.started_at or now())).total_seconds()
        pause = error.retry_after or min(1 + waited / 2, _POLL_SECONDS)
        return [Later(UpdateRuns(repo=ctx.repo), pause)]


def _start(ctx: Context, run: Run) -> list[Next]:
    started = run.started_at or now()
    if not runs.advance(ctx.db, run, state=RunState.RUNNING, node=ctx.bot.node, started_at=started):
        return []
    run.state = RunState.RUNNING
    if now() - started > _TIME_TO_START:
        return _finish(ctx, run, Faulted(wording.NEVER_STARTED))
    try:
        request = replace(_request(ctx, run), repo=ctx.name, commit=_commit(ctx, run))
        runs.advance(ctx.db, run, handle=_runner(ctx, request).start(request))
    except TransientError:
        raise
    except PickgateError as error:
        return _finish(ctx, run, Faulted(redact(str(error))))
    log.info("validation %s started", run.name, extra={"run": run.id, "pull": run.number})
    return []


def _follow(ctx: Context, run: Run) -> list[Next]:
    try:
        request = _request(ctx, run)
        if run.state == RunState.CANCELLING:
            if run.node:
                _runner(ctx, request).cancel(request, run.handle or "")
            return _finish(ctx, run, None)
        outcome = _runner(ctx, request).poll(request, run.handle) if run.handle else None
    except TransientError:
        raise
    except PickgateError as error:
        outcome = Faulted(redact(str(error)))
    return _finish(ctx, run, outcome) if outcome else []


def _finish(ctx: Context, run: Run, outcome: Outcome | None) -> list[Next]:
    following = _end(ctx.bot, run, outcome)
    if run.node or run.state == RunState.RUNNING:
        try:
            request = _request(ctx, run)
            _runner(ctx, request).discard(request)
        except (PickgateError, OSError) as error:
            log.warning("a run's leftovers stay: %s", error, extra={"run": run.id})
    return following


def _end(bot: Bot, run: Run, outcome: Outcome | None) -> list[Next]:
    match None if run.state == RunState.CANCELLING else outcome:
        case Reported(report, output, url):
            state, stored = RunState.FINISHED, report.model_dump(mode="json", exclude_defaults=True)
            runs.end(bot.db, run, state, report=stored, log=output, url=url)
        case Faulted(fault, output, url):
            # Only the runner's own failure is retried, never a check's.
            state, retry = RunState.FAULTED, run.attempt < _validation(run).retries
            runs.end(bot.db, run, state, retry=retry, fault=fault, log=output, url=url)
        case None:
            state = RunState.CANCELLED
            runs.end(bot.db, run, state)
    log.info("validation %s %s", run.name, state, extra={"run": run.id, "pull": run.number})
    # Stored at once, and not after the runner's slow cleaning up.
    waiting = sorted(runs.claimants(bot.db, run.repo, run.key))
    store_now(bot.db, (pull_jobs.CheckPull(repo=run.repo, number=n) for n in waiting))
    return [UpdateRuns(repo=run.repo)]


def _commit(ctx: Context, run: Run) -> CommitId:
    """A commit of the run's tree, made anew: another worker's mirror may have had the first."""
    parts = [commit for commit in (run.base_commit, run.head) if commit]
    ctx.fetch_missing(*(run.stack or parts))
    if not all(map(ctx.mirror.resolve, parts)):
        Stacker(ctx.mirror, run.stack[0]).stack(run.stack[1:])
    if not all(map(ctx.mirror.resolve, parts)):
        raise PickgateError(wording.GITS_DISAGREE)
    if run.head is None:
        return run.base_commit
    tree = ctx.mirror.merge(run.base_commit, run.head).tree
    if tree != run.tree:
        tree = changed_tests.tree_without_fix(ctx.mirror, run.base_commit, tree)
    if tree != run.tree:
        raise PickgateError(wording.GITS_DISAGREE)
    return trial_commit(ctx.mirror, tree, run.base_commit, run.head)


def _validation(run: Run) -> Validation:
    return Validation.model_validate(run.validation)


def _request(ctx: Context, run: Run) -> RunRequest:
    return RunRequest(
        id=run.token,
        # A local run is followed without a word to GitHub, which may be away.
        repo=run.repo if run.runner == _LOCAL else ctx.name,
        commit=run.head or run.base_commit,
        tree=run.tree,
        validation=_validation(run),
        tests=tuple(run.tests),
        repo_key=run.repo,
        branch=run.branch,
        # An outside CI keeps nothing of ours, and the gate sends it only what may run there.
        trusted=run.trusted or run.runner == "status",
        cache_bytes=ctx.bot.cache_bytes,
    )


def _runner(ctx: Context, request: RunRequest) -> Runner:
    folder = ctx.bot.data_dir / "validations"
    return runner_for(request, folder=folder, mirror=ctx.mirror, github=ctx.bot.github)
