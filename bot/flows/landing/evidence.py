"""Finds the evidence for a candidate, and queues the runs that would complete it."""

from collections.abc import Iterator, Sequence

from bot.digests import digest
from bot.flows.context import Context
from bot.flows.jobs import Next
from bot.flows.landing import pulls as pull_jobs
from bot.flows.landing import runs as run_jobs
from bot.flows.values.landing import Candidate
from bot.gate.comparison import ADDED, Evidence
from bot.gate.decision import Trial
from bot.gate.evidence import Report, definition_digest
from bot.policy import Validation
from bot.store import runs
from bot.store.tables import Interest, PullRow, Run, RunState


def gather(
    ctx: Context,
    validations: Sequence[Validation],
    candidate: Candidate,
    row: PullRow,
    *,
    terms: str,
    asked: bool,
) -> tuple[Trial, ...]:
    """`terms` is a digest of the policy and the waivers, by which results are judged."""
    known = runs.on_trees(ctx.db, ctx.repo, {candidate.tree, candidate.base_tree})
    trees = (candidate.tree, candidate.base_tree)
    found = [
        [_evidence(ctx, known, v, tree, candidate.tests) for tree in trees] for v in validations
    ]
    # After a runner's failure, a request for another run is for the missing results alone.
    is_retry = any(
        after.fault or (validation.suite and before.fault)
        for validation, (after, before) in zip(validations, found, strict=True)
    )
    trials = []
    for validation, (after, before) in zip(validations, found, strict=True):
        # Once someone asks for another run, the old result no longer lets anything through.
        if asked and (after.fault or (after.report and not is_retry)):
            after = Evidence()
        if asked and not before.checks and before.settled:
            before = Evidence()
        stale = definition_digest(validation, candidate.tests) in row.validated
        untried = not (asked or after.settled or after.running)
        failed = untried and failure_key(validation, candidate, terms) in row.failed
        trials.append(Trial(validation, after, before, stale=stale, failed=failed, asked=asked))
    return tuple(trials)


def failure_key(validation: Validation, candidate: Candidate, terms: str) -> str:
    return digest(definition_digest(validation, candidate.tests), terms)


def schedule(
    ctx: Context,
    number: int,
    candidate: Candidate,
    trials: Sequence[Trial],
    wanted: Sequence[str],
    asking: Sequence[int],
) -> list[Next]:
    """`asking` are the grants that this fulfils, if anything is to run."""
    interests, new, awaited = [], [], []
    for trial in trials:
        validation = trial.validation
        for side, tree, evidence in _sides(trial, candidate):
            key, is_wanted = _key(ctx, validation, tree, candidate.tests), validation.name in wanted
            if is_wanted or evidence.settled:
                current = is_wanted and not evidence.settled
                interests.append(
                    Interest(repo=ctx.repo, number=number, key=key, side=side, current=current)
                )
            if is_wanted and evidence.running:
                awaited.append(key)
            elif is_wanted and not evidence.settled:
                new.append(
                    Run(
                        repo=ctx.repo,
                        key=key,
                        name=validation.name,
                        runner=validation.runner,
                        definition=definition_digest(validation),
                        validation=validation.model_dump(mode="json", exclude_defaults=True),
                        tests=list(candidate.tests) if validation.suite else [],
                        tree=tree,
                        base_commit=candidate.base_commit,
                        head=candidate.head if side == "after" else None,
                        number=number,
                    )
                )
    changed = runs.claim(ctx.db, ctx.repo, number, interests, new, asking if wanted else ())
    following: list[Next] = [run_jobs.UpdateRuns(repo=ctx.repo)] if changed else []
    # A run that ended just before this claim was stored has told nobody.
    going = {run.key for run in runs.active(ctx.db, Run.key.in_(awaited))} if awaited else set()
    return (
        following
        if going == set(awaited)
        else [*following, pull_jobs.CheckPull(repo=ctx.repo, number=number)]
    )


def _sides(trial: Trial, candidate: Candidate) -> Iterator[tuple[str, str, Evidence]]:
    yield "after", candidate.tree, trial.after
    if trial.validation.suite:
        yield "before", candidate.base_tree, trial.before


def _key(ctx: Context, validation: Validation, tree: str, tests: tuple[str, ...]) -> str:
    return digest(ctx.repo, tree, definition_digest(validation, tests))


def _evidence(
    ctx: Context, known: Sequence[Run], validation: Validation, tree: str, tests: tuple[str, ...]
) -> Evidence:
    definition, key = definition_digest(validation), _key(ctx, validation, tree, tests)
    alike = [run for run in known if run.tree == tree and run.definition == definition]
    # Added tests have a process of their own, so a run with some also answers for none.
    usable = [run for run in alike if run.key == key or (run.report and not tests)]
    if not usable:
        return Evidence()
    last = usable[-1]
    if last.report is None:
        is_final = last.state == RunState.FAULTED and last.attempt >= validation.retries
        running = last.state in runs.ACTIVE
        return Evidence(fault=last.fault if is_final else "", running=running, url=last.url)
    report = Report.model_validate(last.report)
    if last.key != key:
        own = tuple(check for check in report.checks if not check.name.startswith(ADDED))
        report = report.model_copy(update={"checks": own})
    earlier = (Report.model_validate(run.report) for run in alike if run.report and run is not last)
    failed = {check.name for old in earlier for check in old.checks if check.status == "failed"}
    passing = [c.name for c in report.checks if c.status == "passed" and c.name in failed]
    return Evidence(report, url=last.url, failed_earlier=tuple(passing))
