"""Each sweep's schedule, and what its last run found."""

from dataclasses import dataclass
from datetime import datetime

import sqlalchemy as sa
from sqlalchemy.orm import Session

from bot.redact import redact
from bot.service.dashboard.common import in_repo, in_version_order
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


def sweeps(session: Session, repo: str) -> Sweeps:
    """List a repository's sweeps, or for an empty key everyone's."""
    query = sa.select(SweepRow).where(in_repo(SweepRow.repo, repo))
    return Sweeps([_sweep(row) for row in session.scalars(query.order_by("repo", "name"))])


def _sweep(row: SweepRow) -> Sweep:
    counts = {target: row.counts[target] for target in in_version_order(row.counts)}
    times = row.schedule, row.ran_at, row.next_at
    return Sweep(row.repo, row.name, *times, row.issue, row.url, counts, redact(row.problem))
