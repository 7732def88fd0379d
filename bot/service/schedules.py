"""Work that one of the workers does at fixed times. DBOS keeps the time, and picks the worker."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import datetime, timedelta

from dbos import DBOS, ScheduleInput


@dataclass(frozen=True)
class Schedule:
    name: str
    cron: str
    """Six fields in UTC, of which the first is the second."""
    work: Callable[[], object]

    def register(self) -> ScheduleInput:
        """Make the work known to DBOS, which has to happen before its launch."""

        @DBOS.workflow(name=self.name)
        def workflow(due: datetime, context: object) -> None:
            self.work()

        return {"schedule_name": self.name, "workflow_fn": workflow, "schedule": self.cron}


def cron_for(seconds: float, start: datetime) -> str:
    """Write a schedule that fires at least once in so many seconds, counted from `start`.

    Cron counts in one unit, so 90 seconds become a minute. It fires between once a second and once
    a day.
    """
    # A second earlier, or it could fire at once, on top of what is done at the start anyway.
    at = start - timedelta(seconds=1)
    if seconds < 60:
        return f"{_steps(at.second, seconds, 60)} * * * * *"
    if seconds < 3600:
        return f"{at.second} {_steps(at.minute, seconds / 60, 60)} * * * *"
    return f"{at.second} {at.minute} {_steps(at.hour, seconds / 3600, 24)} * * *"


def _steps(first: int, step: float, cycle: int) -> str:
    whole = min(max(int(step), 1), cycle)
    return ",".join(str((first + offset) % cycle) for offset in range(0, cycle, whole))
