"""A PR's validations, each with its checks before and after, and one run with its log."""

from collections import Counter, defaultdict
from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from heapq import nsmallest
from typing import Any

import sqlalchemy as sa
from sqlalchemy.orm import Session

from bot.digests import digest
from bot.flows.values.evidence import evidence_of, first_answer, pull_tests_of
from bot.gate.comparison import Evidence, Judgement, Purpose, Result, judge_with
from bot.gate.evidence import Check, Report
from bot.gate.selecting import added_to_suite
from bot.gate.verdicts import Comparison, Verdict
from bot.policy import Validation
from bot.service.dashboard.common import NotFound
from bot.store import runs
from bot.store.tables import Claim, Grant, PullRow, Run, RunState

_SHOWN, _CHECKS = 20, 10_000
_TAIL_LINES = 60
_TAIL_CHARS = 12_000
_RANK = {verdict: rank for rank, verdict in enumerate(Verdict)}
_DROPPED = (RunState.CANCELLING, RunState.CANCELLED)


@dataclass(frozen=True)
class RunSummary:
    id: int
    state: str
    runner: str
    tree: str
    counts: dict[str, int]
    """Checks by status."""
    problem: str
    url: str
    created_at: datetime
    finished_at: datetime | None


@dataclass(frozen=True)
class JudgedValidation:
    """One validation of one candidate."""

    name: str
    latest: bool
    result: str
    reason: str
    head: str | None
    base_commit: str
    checks: list[Comparison]
    before: list[RunSummary]
    after: list[RunSummary]
    log_tail: str
    check_count: int
    """`checks` has only the most telling of very many."""
    followups: dict[str, list[RunSummary]]
    """The runs of single tests, by their purpose."""


@dataclass(frozen=True)
class RunDetail:
    repo: str
    number: int
    name: str
    head: str | None
    base_commit: str
    run: RunSummary
    checks: tuple[Check, ...]
    environment: dict[str, Any]
    log: str
    check_count: int
    """Of very many, `checks` has the failures first and then as many as fit."""


def run_detail(session: Session, run_id: int) -> RunDetail:
    run = session.get(Run, run_id)
    if run is None:
        raise NotFound(f"There is no run {run_id}.")
    report = Report.model_validate(run.report or {})
    about = run.repo, run.number, run.name, run.head, run.base_commit
    checks = report.checks
    if len(checks) > _CHECKS:
        checks = tuple(nsmallest(_CHECKS, checks, key=lambda check: check.status != "failed"))
    return RunDetail(*about, _summary(run), checks, report.environment, run.log, len(report.checks))


def comparisons(
    session: Session, pull: PullRow, waivers: Sequence[Grant]
) -> list[JudgedValidation]:
    """Judge each candidate that a PR has had as the gate did, newest first."""
    claims = session.scalars(sa.select(Claim).filter_by(repo=pull.repo, number=pull.number)).all()
    by_key = _runs_by_key(session, pull.repo, {claim.key for claim in claims})

    def recency(key: str) -> tuple[bool, int]:
        # A PR that returns to an earlier candidate gets no new run.
        run = by_key[key][-1]
        is_now = (run.head, run.base_commit) == (pull.head, pull.base_commit)
        return is_now or run.tree == pull.tested_tree, run.id

    def keys(side: str) -> list[str]:
        found = (claim.key for claim in claims if claim.side == side and claim.key in by_key)
        return sorted(found, key=recency, reverse=True)

    bases = {by_key[key][-1].base_commit for key in keys("after")}
    shown: list[JudgedValidation] = []
    for key in keys("after")[:_SHOWN]:
        after = by_key[key]
        run = after[-1]
        alike = [k for k in keys("before") if _asks_the_same(k, by_key[k][-1], key, run)]
        baseline = _baseline(run, {k: by_key[k] for k in alike}, bases)
        latest = all(other.name != run.name for other in shown)
        heads = {run.head, pull.head} if latest else {run.head}
        waived = {name for grant in waivers if grant.head in heads for name in grant.names}
        before = by_key.get(baseline, [])
        offered = {
            purpose: [each for k in keys(purpose) for each in by_key[k]] for purpose in Purpose
        }
        judged, followups = _judge((key, after), (baseline, before), offered, waived)
        every_run = (*before, *after, *(each for some in followups.values() for each in some))
        is_going = any(each.state in runs.ACTIVE for each in every_run)
        shown.append(
            JudgedValidation(
                run.name,
                latest,
                "unfinished" if judged.result is Result.PENDING and not is_going else judged.result,
                judged.reason,
                run.head,
                run.base_commit,
                nsmallest(_CHECKS, judged.comparisons, key=_urgency),
                [_summary(each) for each in before],
                [_summary(each) for each in after],
                _tail(run.log) if latest else "",
                len(judged.comparisons),
                {purpose: [*map(_summary, some)] for purpose, some in followups.items()},
            )
        )
    return shown


def _judge(
    after: tuple[str, list[Run]],
    before: tuple[str, list[Run]],
    offered: dict[Purpose, list[Run]],
    waived: Collection[str],
) -> tuple[Judgement, dict[str, Sequence[Run]]]:
    """Each side is a key and its runs. Also return those of the `offered` runs that were used."""
    run, used = after[1][-1], dict[str, Sequence[Run]]()

    def followup(purpose: Purpose, derived: Validation) -> Evidence:
        fitting = [
            each
            for each in sorted(offered[purpose], key=lambda each: each.id)
            if each.id > run.id and each.state not in _DROPPED
            if Validation.model_validate(each.validation) == derived
        ]
        used[purpose.value] = first_answer(fitting)
        return _evidence(fitting[0].key if fitting else "", used[purpose.value])

    validation = Validation.model_validate(run.validation)
    # The reruns that were made show which of the target's failures the gate took for new.
    reruns = [each for each in offered[Purpose.RERUN] if each.id > run.id and each.tree == run.tree]
    doubted = frozenset(_evidence(reruns[0].key, reruns).checks if reruns else ())
    sides = _evidence(*after), replace(_evidence(*before), newly_failing=doubted)
    return judge_with(followup, validation, *sides, waived, pull_tests_of(run)), used


def _runs_by_key(session: Session, repo: str, keys: set[str]) -> dict[str, list[Run]]:
    """Oldest first. A run with added tests also answers for the key that has none."""
    found: dict[str, list[Run]] = defaultdict(list)
    for run in session.scalars(sa.select(Run).where(Run.key.in_(keys)).order_by(Run.id)):
        found[run.key].append(run)
    if unanswered := keys - set(found):
        with_tests = sa.select(Run.id, Run.content, Run.definition).where(
            Run.repo == repo, Run.report.is_not(None), sa.cast(Run.tests, sa.Text) != "[]"
        )
        for run_id, content, definition in session.execute(with_tests.order_by(Run.id)).all():
            if (key := digest(repo, content, definition)) in unanswered:
                found[key].append(session.get_one(Run, run_id))
    return dict(found)


def _asks_the_same(key: str, before: Run, after_key: str, after: Run) -> bool:
    """Whether a run on the target was given the tests that the candidate's run needs it to have."""
    validation = Validation.model_validate(after.validation)
    wanted = added_to_suite(validation, pull_tests_of(after), on_target=True)
    given = before.tests if before.key == key else []
    return before.definition == after.definition and given == list(wanted) * (
        after.key == after_key
    )


def _baseline(after: Run, alike: dict[str, list[Run]], bases: Collection[str]) -> str:
    """The key of the target's evidence, among those that the PR has claimed, newest first.

    A run made for this base says so. Otherwise the base's tree had been tested already, mostly as
    the candidate of the PR that merged before, and it is the newest that no other base explains.
    """

    def made_for(key: str, commits: Collection[str]) -> bool:
        return any(run.head is None and run.base_commit in commits for run in alike[key])

    exact = [key for key in alike if made_for(key, [after.base_commit])]
    earlier = [key for key in alike if alike[key][0].id < after.id]
    unexplained = [key for key in earlier if not made_for(key, bases)]
    return next(iter([*exact, *unexplained, *earlier]), "")


def _evidence(key: str, attempts: Sequence[Run]) -> Evidence:
    kept = [run for run in attempts if run.state not in _DROPPED]
    found = evidence_of(kept, key, kept)
    # Here a fault is final even with retries left, since none has followed it.
    return replace(found, fault=kept[-1].fault) if kept else found


def _summary(run: Run) -> RunSummary:
    report = run.report or {}
    counts = Counter(check["status"] for check in report.get("checks", ()))
    problem = run.fault or (report.get("problem") or {}).get("reason", "")
    times = run.created_at, run.finished_at
    return RunSummary(
        run.id, run.state, run.runner, run.tree, dict(counts), problem, run.url, *times
    )


def _urgency(one: Comparison) -> tuple[bool, int]:
    return not one.blocks, _RANK[one.change]


def _tail(log: str) -> str:
    return "\n".join(log[-_TAIL_CHARS:].splitlines()[-_TAIL_LINES:])
