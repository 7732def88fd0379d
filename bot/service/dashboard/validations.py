"""A PR's validations, each with its checks before and after, and one run with its log."""

from collections import Counter, defaultdict
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Any

import sqlalchemy as sa
from sqlalchemy.orm import Session

from bot.digests import digest
from bot.gate.comparison import Evidence, Result, judge
from bot.gate.evidence import Check, Report
from bot.gate.verdicts import Comparison as TestComparison
from bot.gate.verdicts import Verdict
from bot.policy import Validation
from bot.service.dashboard.common import NotFound
from bot.store import runs
from bot.store.tables import Claim, Grant, PullRow, Run, RunState

_SHOWN = 20
_TAIL_LINES = 60
_TAIL_CHARS = 12_000
_DROPPED = (RunState.CANCELLING, RunState.CANCELLED)


@dataclass(frozen=True)
class Attempt:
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
class Comparison:
    """One validation of one candidate."""

    name: str
    latest: bool
    result: str
    reason: str
    head: str | None
    base_commit: str
    checks: list[TestComparison]
    before: list[Attempt]
    after: list[Attempt]
    log_tail: str


@dataclass(frozen=True)
class RunDetail:
    repo: str
    number: int
    name: str
    head: str | None
    base_commit: str
    run: Attempt
    checks: tuple[Check, ...]
    environment: dict[str, Any]
    log: str


def run_detail(session: Session, run_id: int) -> RunDetail:
    run = session.get(Run, run_id)
    if run is None:
        raise NotFound(f"There is no run {run_id}.")
    report = Report.model_validate(run.report or {})
    about = run.repo, run.number, run.name, run.head, run.base_commit
    return RunDetail(*about, _attempt(run), report.checks, report.environment, run.log)


def comparisons(session: Session, pull: PullRow, waivers: Sequence[Grant]) -> list[Comparison]:
    """Newest first."""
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
    shown: list[Comparison] = []
    for key in keys("after")[:_SHOWN]:
        after = by_key[key]
        run = after[-1]
        alike = [k for k in keys("before") if _asks_the_same(k, by_key[k][-1], key, run)]
        baseline = _baseline(run, {k: by_key[k] for k in alike}, bases)
        latest = all(other.name != run.name for other in shown)
        heads = {run.head, pull.head} if latest else {run.head}
        waived = {name for grant in waivers if grant.head in heads for name in grant.names}
        validation, before = Validation.model_validate(run.validation), by_key.get(baseline, [])
        judged = judge(validation, _evidence(key, after), _evidence(baseline, before), waived)
        is_going = any(each.state in runs.ACTIVE for each in (*before, *after))
        shown.append(
            Comparison(
                run.name,
                latest,
                "unfinished" if judged.result is Result.PENDING and not is_going else judged.result,
                judged.reason,
                run.head,
                run.base_commit,
                sorted(judged.comparisons, key=_urgency),
                [_attempt(each) for each in before],
                [_attempt(each) for each in after],
                _tail(run.log) if latest else "",
            )
        )
    return shown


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


def _asks_the_same(key: str, run: Run, other_key: str, other: Run) -> bool:
    tests = [each.tests if each.key == k else [] for k, each in ((key, run), (other_key, other))]
    return run.definition == other.definition and tests[0] == tests[1]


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
    last = next((run for run in reversed(attempts) if run.state not in _DROPPED), None)
    if last is None or last.report is None:
        return Evidence(fault=last.fault if last and last.state not in runs.ACTIVE else "")
    report = Report.model_validate(last.report)
    asked = (c for c in report.checks if last.key == key or not c.name.startswith("added/"))
    return Evidence(report.model_copy(update={"checks": tuple(asked)}))


def _attempt(run: Run) -> Attempt:
    report = run.report or {}
    counts = Counter(check["status"] for check in report.get("checks", ()))
    problem = run.fault or (report.get("problem") or {}).get("reason", "")
    times = run.created_at, run.finished_at
    return Attempt(run.id, run.state, run.runner, run.tree, dict(counts), problem, run.url, *times)


def _urgency(one: TestComparison) -> tuple[bool, int]:
    return not one.blocks, list(Verdict).index(one.change)


def _tail(log: str) -> str:
    return "\n".join(log[-_TAIL_CHARS:].splitlines()[-_TAIL_LINES:])
