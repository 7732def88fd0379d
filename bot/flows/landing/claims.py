"""Says which runs PRs wait for. A run starts for its first claim, and ends with its last."""

from collections.abc import Collection, Sequence

from bot.flows.context import Context
from bot.flows.jobs import Next
from bot.flows.landing import pulls as pull_jobs
from bot.flows.landing import runs as run_jobs
from bot.gate.comparison import Evidence
from bot.store import runs
from bot.store.tables import Claim, Run


class Claims:
    """Gathers claims, to be stored together so that no run is cancelled in between."""

    def __init__(self, ctx: Context) -> None:
        self._ctx = ctx
        self._claims: list[Claim] = []
        self._new: dict[str, Run] = {}
        self._awaited: dict[str, int] = {}

    def add(
        self, numbers: Sequence[int], run: Run, known: Evidence, side: str, *, wanted: bool = True
    ) -> None:
        """Claim a run for these PRs. One that has ended is noted for their history."""
        waits = wanted and not known.settled
        if waits or known.settled:
            self._claims += (
                Claim(repo=self._ctx.repo, number=number, key=run.key, side=side, current=waits)
                for number in numbers
            )
        if waits and known.running:
            self._awaited[run.key] = numbers[-1]
        elif waits:
            run.number = numbers[-1]
            self._new.setdefault(run.key, run)

    def store(self, replacing: Collection[int], spent: Collection[int] = ()) -> list[Next]:
        """Put these claims in place of some PRs' earlier ones, and spend the grants they fulfil."""
        db, repo, awaited = self._ctx.db, self._ctx.repo, self._awaited
        changed = runs.claim(db, repo, replacing, self._claims, [*self._new.values()], spent)
        following: list[Next] = [run_jobs.UpdateRuns(repo=repo)] if changed else []
        # A run that ended just before its claim was stored has told nobody.
        going = {run.key for run in runs.active(db, Run.key.in_(awaited))} if awaited else set()
        missed = {number for key, number in awaited.items() if key not in going}
        return [*following, *(pull_jobs.CheckPull(repo=repo, number=n) for n in sorted(missed))]
