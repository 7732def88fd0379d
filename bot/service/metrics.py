"""Prometheus metrics. Counters are this process's; gauges come from the shared database."""

import math
from collections.abc import Iterator
from contextlib import suppress

import sqlalchemy as sa
from prometheus_client import CollectorRegistry, Counter, Histogram, ProcessCollector
from prometheus_client.core import GaugeMetricFamily
from prometheus_client.registry import Collector

from bot.store.database import Database
from bot.store.tables import (
    Backport,
    BackportState,
    JobRow,
    JobState,
    PullRow,
    PullState,
    Run,
    RunState,
)

_COUNTED = (
    ("jobs", JobRow, JobState),
    ("backports", Backport, BackportState),
    ("runs", Run, RunState),
)


class Metrics:
    """Everything that `/metrics` shows."""

    def __init__(self, db: Database) -> None:
        self.registry = CollectorRegistry()
        self.webhooks = Counter(
            "pickgate_webhooks", "Webhooks by HTTP status", ["status"], registry=self.registry
        )
        self.job_seconds = Histogram(
            "pickgate_job_seconds",
            "Jobs by kind and by how they ended",
            ["kind", "outcome"],
            registry=self.registry,
        )
        ProcessCollector(registry=self.registry)
        self.registry.register(_Stored(db))


class _Stored(Collector):
    def __init__(self, db: Database) -> None:
        self._db = db

    def collect(self) -> Iterator[GaugeMetricFamily]:
        # The counters matter most while the database is away.
        with suppress(sa.exc.SQLAlchemyError):
            yield from self._gauges()

    def _gauges(self) -> Iterator[GaugeMetricFamily]:
        with self._db.read() as session:
            for name, table, states in _COUNTED:
                gauge = GaugeMetricFamily(f"pickgate_{name}", f"Stored {name}", labels=["state"])
                query = sa.select(table.state, sa.func.count()).group_by(table.state)
                counts = dict(session.execute(query).all())
                for state in states:
                    gauge.add_metric([state], counts.get(state, 0))
                yield gauge
            alarms = session.scalars(sa.select(sa.func.count()).where(PullRow.alarm != "")).one()
            tested = (PullRow.state == PullState.MERGED) & PullRow.tested_tree.is_not(None)
            merges = session.scalars(sa.select(sa.func.count()).where(tested)).one()
            spent = sa.select(sa.func.count(Run.started_at), sa.func.sum(Run.seconds))
            runs, seconds = session.execute(spent).one()
        yield GaugeMetricFamily("pickgate_alarms", "Alarms that nobody has cleared", alarms)
        yield GaugeMetricFamily("pickgate_merges", "PRs that merged after validation", merges)
        totals = (
            ("runs_started", "runs", runs),
            ("runner_seconds", "runner_seconds", seconds or 0),
        )
        for name, short, total in totals:
            what = name.replace("_", " ").capitalize()
            yield GaugeMetricFamily(f"pickgate_{name}", f"{what}, in all", float(total))
            each = float(total) / merges if merges else math.nan
            yield GaugeMetricFamily(f"pickgate_{short}_per_merge", f"{what}, for each merge", each)
