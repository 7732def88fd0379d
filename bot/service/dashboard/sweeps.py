"""Each sweep's schedule, and what its last run found."""

from dataclasses import dataclass
from datetime import datetime

import sqlalchemy as sa
from sqlalchemy.orm import Session

from bot.flows.values.sweeps import Plan, Standing
from bot.flows.wording.sweep import command
from bot.names import quoted
from bot.redact import redact
from bot.service.dashboard.common import NotFound, in_repo, in_version_order
from bot.store.tables import SweepRow


@dataclass(frozen=True)
class Sweep:
    repo: str
    name: str
    schedule: str
    ran_at: datetime | None
    next_at: datetime | None
    issue: int | None
    url: str
    counts: dict[str, dict[str, int]]
    problem: str


@dataclass(frozen=True)
class Sweeps:
    sweeps: list[Sweep]


@dataclass(frozen=True)
class SweptFix:
    branch: str
    label: str
    commit: str
    subject: str
    state: str
    evidence: str
    command: str | None
    pull: int | None


@dataclass(frozen=True)
class SweepPage:
    sweep: Sweep
    fixes: list[SweptFix]


def sweep_page(session: Session, repo: str, name: str, branch: str, state: str) -> SweepPage:
    """List what a sweep found, the most pressing first."""
    row = session.get(SweepRow, (repo, name)) if f"{repo}{name}".isprintable() else None
    if row is None:
        raise NotFound(f"That repository has no sweep {quoted(name)}.")
    stored, order = row.report or row.plan, list(Standing)
    plan = Plan.model_validate(stored) if stored else Plan(source="", upstream=None, targets=())
    fixes = [
        SweptFix(
            *(target.name, entry.change.label, entry.commit, entry.subject, entry.state),
            *(redact(entry.evidence), command(entry, target.name, plan.word), entry.pull),
        )
        for target in plan.targets
        for entry in sorted(target.entries, key=lambda entry: order.index(entry.state))
        if branch in ("", target.name) and state in ("", entry.state)
    ]
    return SweepPage(_sweep(row), fixes)


def sweeps(session: Session, repo: str) -> Sweeps:
    """List a repository's sweeps, or for an empty key everyone's."""
    query = sa.select(SweepRow).where(in_repo(SweepRow.repo, repo))
    return Sweeps([_sweep(row) for row in session.scalars(query.order_by("repo", "name"))])


def _sweep(row: SweepRow) -> Sweep:
    counts = {target: row.counts[target] for target in in_version_order(row.counts)}
    times = row.schedule, row.ran_at, row.next_at
    return Sweep(row.repo, row.name, *times, row.issue, row.url, counts, redact(row.problem))
