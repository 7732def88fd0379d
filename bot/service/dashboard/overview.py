"""All of the dashboard's lists under one filter, for `pickgate status`."""

from dataclasses import dataclass, replace
from pathlib import Path

import sqlalchemy as sa
from sqlalchemy.orm import Session

from bot.service.dashboard import jobs, matrix, sweeps, waiting
from bot.service.dashboard.common import in_repo
from bot.service.dashboard.narrowing import UNMERGED
from bot.service.dashboard.searching import references, search
from bot.store.tables import Backport, Fix, JobRow, PullRow


@dataclass(frozen=True)
class Overview:
    matrix: matrix.Matrix
    waiting: waiting.Waiting
    sweeps: list[sweeps.Sweep]
    jobs: jobs.Jobs


def overview(session: Session, wanted: matrix.Filter, data_dir: Path) -> Overview:
    whole = Overview(
        matrix.matrix(session, wanted, data_dir),
        waiting.waiting(session, wanted.repo),
        sweeps.sweeps(session, wanted.repo).sweeps,
        jobs.jobs(session, wanted.repo),
    )
    if not (wanted.branch or wanted.state or wanted.search):
        return whole
    narrow = _Narrowing(session, wanted, whole)
    return Overview(whole.matrix, narrow.of_waiting(), narrow.of_sweeps(), narrow.of_jobs())


class _Narrowing:
    """A run, an alarm or a job passes the filter if its PR does."""

    def __init__(self, session: Session, wanted: matrix.Filter, whole: Overview) -> None:
        self._session, self._wanted, self._whole = session, wanted, whole
        self._words = wanted.search.casefold().split()
        named = search(session, wanted.search, whole.matrix.repos)
        found = sa.select(Backport.id).join(Fix).where(in_repo(Fix.repo, wanted.repo))
        exact = [Fix.id.in_(named.first)] if named.first else []
        self._backports = (
            set(session.scalars(found.where(*named.conditions, *exact))) if self._words else set()
        )
        self._open = {(pull.repo, pull.number): pull for pull in whole.waiting.pulls()}

    def of_waiting(self) -> waiting.Waiting:
        whole = self._whole.waiting
        queues = (replace(one, pulls=[*filter(self._passes, one.pulls)]) for one in whole.queues)
        return waiting.Waiting(
            [one for one in whole.alarms if self._has(one.repo, one.number)],
            conflict=[*filter(self._passes, whole.conflict)],
            approval=[*filter(self._passes, whole.approval)],
            gpu=[*filter(self._passes, whole.gpu)],
            other=[*filter(self._passes, whole.other)],
            queues=[queue for queue in queues if queue.pulls],
            runs=[run for run in whole.runs if self._has(run.repo, run.number)],
        )

    def of_sweeps(self) -> list[sweeps.Sweep]:
        """Count only those of each sweep's fixes that pass."""
        wanted, found = self._wanted, []
        state = {"conflict": "conflicts", UNMERGED: "already has a PR"}.get(
            wanted.state, wanted.state
        )
        for sweep in self._whole.sweeps:
            counts = {
                branch: {name: n for name, n in states.items() if state in ("", name)}
                for branch, states in sweep.counts.items()
                if wanted.branch in ("", branch)
            }
            if self._words:
                counts = {}
                page = sweeps.sweep_page(
                    self._session, sweep.repo, sweep.name, wanted.branch, state
                )
                for fix in page.fixes:
                    if self._names(
                        f"{fix.subject} {fix.commit}", fix.label.rpartition("#")[2], str(fix.pull)
                    ):
                        states = counts.setdefault(fix.branch, {})
                        states[fix.state] = states.get(fix.state, 0) + 1
            if counts := {branch: states for branch, states in counts.items() if states}:
                found.append(replace(sweep, counts=counts))
        return found

    def of_jobs(self) -> jobs.Jobs:
        def passes(job: jobs.Job) -> bool:
            if job.number:
                return self._has(job.repo, job.number)
            row = self._session.get(JobRow, job.id)
            is_of_the_branch = row is not None and row.payload.get("branch") == self._wanted.branch
            return is_of_the_branch and not (self._words or self._wanted.state)

        whole = self._whole.jobs
        failed = [*filter(passes, whole.failed)]
        return jobs.Jobs(len(failed), failed, [*filter(passes, whole.retrying)])

    def _passes(self, pull: waiting.OpenPull) -> bool:
        wanted = self._wanted
        has_the_state = wanted.state in ("", pull.state) or (
            wanted.state == UNMERGED and pull.number
        )
        is_named = pull.backport in self._backports or self._names(pull.title, str(pull.number))
        return bool(wanted.branch in ("", pull.branch) and has_the_state and is_named)

    def _has(self, repo: str, number: int) -> bool:
        if pull := self._open.get((repo, number)):
            return self._passes(pull)
        row, wanted = self._session.get(PullRow, (repo, number)), self._wanted
        if row is None:
            return not (wanted.branch or wanted.state) and self._names("", str(number))
        made = sa.select(Backport.id).filter_by(repo=repo, number=number)
        is_named = self._session.scalar(made) in self._backports or self._names(
            row.title, str(number)
        )
        return wanted.branch in ("", row.base) and wanted.state in ("", row.state) and is_named

    def _names(self, text: str, *numbers: str) -> bool:
        """Whether each word of the search is one of the numbers, or else is in the text."""
        for word in self._words:
            named = [str(one.number) for one in references(word) if one.number]
            if not (set(named) & set(numbers) if named else word in text.casefold()):
                return False
        return True
