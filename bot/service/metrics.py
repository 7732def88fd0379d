"""Prometheus metrics. Counters are this process's; gauges come from the shared database."""

from collections.abc import Iterator

import sqlalchemy as sa
from prometheus_client import CollectorRegistry, Counter, Histogram, ProcessCollector
from prometheus_client.core import GaugeMetricFamily
from prometheus_client.registry import Collector

from bot.store.database import Database
from bot.store.tables import Backport, JobRow, PullRow, Run


class Metrics:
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
        with self._db.read() as session:
            for name, table in (("jobs", JobRow), ("backports", Backport), ("runs", Run)):
                gauge = GaugeMetricFamily(f"pickgate_{name}", f"Stored {name}", labels=["state"])
                counts = sa.select(table.state, sa.func.count()).group_by(table.state)
                for state, count in session.execute(counts):
                    gauge.add_metric([state], count)
                yield gauge
            alarms = session.scalars(sa.select(sa.func.count()).where(PullRow.alarm != "")).one()
        yield GaugeMetricFamily("pickgate_alarms", "Merges that landed another tree", alarms)
