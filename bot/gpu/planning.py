"""Which processes the bundled checks run in."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

from . import selftest
from .registry import Check
from .results import Result
from .running.jobs import Job

CHECK_SECONDS = 180


@dataclass(frozen=True)
class Plan:
    self_test: bool = False
    time_limit: float | None = None

    def runs(self, check: Check) -> list[str]:
        """The names of the results that the check owes."""
        return [check.name, *(selftest.run_name(check, name) for name in self._controls(check))]

    def jobs(self, checks: Sequence[Check]) -> list[Job]:
        """Those that need the GPU to themselves come last."""
        jobs = [self._together(group) for group in self._groups(checks)]
        jobs += [self.job_of(check, name) for check in checks for name in self._controls(check)]
        return sorted(jobs, key=lambda job: job.alone)

    def job_of(self, check: Check, control: str = "") -> Job:
        """A process for this check only."""
        name = selftest.run_name(check, control) if control else check.name
        arguments: dict[str, Any] = {"name": check.name, "control": control}
        arguments["remedy"] = self.self_test
        seconds, early = self.time_limit or CHECK_SECONDS, bool(check.imports)
        return Job("check", [name], arguments, seconds, check.alone, early, env=check.env)

    def _controls(self, check: Check) -> list[str]:
        return list(check.controls) if self.self_test else []

    def _groups(self, checks: Sequence[Check]) -> list[list[Check]]:
        groups: dict[str, list[Check]] = {}
        for check in checks:
            # A time limit that was asked for is each check's own, and limits belong to processes.
            shares = "" if self.time_limit else check.shares
            groups.setdefault(shares or check.name, []).append(check)
        return list(groups.values())

    def _together(self, group: Sequence[Check]) -> Job:
        first, names = self.job_of(group[0]), [check.name for check in group]
        if len(group) == 1:
            return first
        alone = any(check.alone for check in group)
        return replace(first, task="shared", names=names, arguments={"names": names}, alone=alone)


def reached(job: Job, results: Sequence[Result]) -> Sequence[Result]:
    """The results that count: in a shared process, none after the first failure."""
    statuses = [result.status for result in results]
    if job.task == "shared" and "failed" in statuses:
        return results[: statuses.index("failed") + 1]
    return results
