"""Drops what is bulky and old. Commands and evidence stay: they keep work from running twice."""

from datetime import datetime

import sqlalchemy as sa

from bot.store.database import Database
from bot.store.tables import Delivery, JobRow, JobState, Run, Worker


def prune(db: Database, before: datetime) -> None:
    """Delete old deliveries, failed jobs and workers' records, and empty old logs."""
    with db.write() as session:
        for statement in (
            sa.delete(Delivery).where(Delivery.received_at < before),
            sa.delete(JobRow).where(JobRow.state == JobState.FAILED, JobRow.run_at < before),
            sa.delete(Worker).where(Worker.seen_at < before),
            sa.update(Run).where(Run.finished_at < before, Run.log != "").values(log=""),
        ):
            session.execute(statement)
