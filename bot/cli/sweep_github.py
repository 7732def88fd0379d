"""`pickgate sweep OWNER/REPO`: a policy's sweeps on GitHub, with a token and no server."""

import re
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import partial

import typer

from bot.cli import local
from bot.cli.local import say
from bot.cli.progress import shown_progress
from bot.cli.standalone import patiently, token_context
from bot.flows.context import Context
from bot.flows.sweeps import opening, planning, reverts, running, standing
from bot.flows.values.outcomes import (
    Failed,
    Opened,
    Outcome,
)
from bot.flows.values.sweeps import Entry, Plan, Standing
from bot.flows.wording import replies
from bot.flows.wording import sweep as wording
from bot.model import Pick, PickgateError, Status
from bot.names import REPOSITORY, quoted
from bot.policy import Sweep
from bot.redact import redact
from bot.store import sweeps as stored

_STATUS = {
    Standing.READY: Status.CLEAN,
    Standing.NEEDS: Status.CONFLICT,
    Standing.CONFLICTS: Status.CONFLICT,
    Standing.FAILED: Status.ERROR,
    Standing.REVERTED: Status.REFUSED,
    Standing.DECLINED: Status.REFUSED,
    Standing.SKIPPED: Status.REFUSED,
    # As `pickgate backport` has it: there is nothing left to pick.
    Standing.HAS_PULL: Status.PRESENT,
    Standing.PRESENT: Status.PRESENT,
}


def sweep_on_github(
    repo: str, names: Sequence[str], *, search: bool, dry_run: bool, as_json: bool
) -> bool:
    """Run the named sweeps, or all, and say whether nothing went wrong."""
    if not re.fullmatch(REPOSITORY, repo):
        raise PickgateError(f"{quoted(repo)} is not a repository in the form OWNER/REPO.")
    fine = True
    with token_context(repo) as ctx:
        for sweep in _chosen(patiently(lambda: ctx.policy.sweeps), names, ctx.repo):
            run = _Run(ctx, sweep)
            try:
                plan = run.plan(search=search)
                run.show(run.judged(plan) if dry_run else run.carry_out(plan), as_json=as_json)
            except PickgateError as error:
                run.problems.append(str(error))
            for problem in run.problems:
                typer.echo(f"pickgate: {sweep.name}: {redact(problem)}", err=True)
            fine &= not run.problems
    return fine


def _chosen(sweeps: Sequence[Sweep], names: Sequence[str], repo: str) -> list[Sweep]:
    known = {sweep.name.lower(): sweep for sweep in sweeps}
    if not known:
        raise PickgateError(f"The policy of {repo} has no [[sweep]].")
    for name in names:
        if name.lower() not in known:
            have = ", ".join(sweep.name for sweep in sweeps)
            raise PickgateError(f"The policy of {repo} has no sweep {quoted(name)}, only {have}.")
    return [known[name] for name in dict.fromkeys(map(str.lower, names or known))]


@dataclass
class _Run:
    ctx: Context
    sweep: Sweep
    problems: list[str] = field(default_factory=list)
    opened: dict[int | None, Opened] = field(default_factory=dict)

    def plan(self, *, search: bool) -> Plan:
        with shown_progress() as progress:
            plan = patiently(lambda: planning.plan(self.ctx, self.sweep, progress))
            return planning.with_prerequisites(self.ctx, plan, None, progress) if search else plan

    def judged(self, plan: Plan) -> Plan:
        return patiently(lambda: standing.with_pulls(self.ctx, plan))

    def carry_out(self, plan: Plan) -> Plan:
        ctx, sweep, judged = self.ctx, self.sweep, self.judged(plan)
        for job in patiently(lambda: reverts.from_plan(ctx, sweep, judged)):
            self._open(partial(reverts.open_proposal, ctx, job))
        for fix in opening.wanted(sweep, judged):
            if not self._open(partial(opening.open_one, ctx, sweep, fix)):
                break
        return patiently(lambda: running.report(ctx, sweep, plan))

    def _open(self, step: Callable[[], Outcome | None]) -> bool:
        """Open one fix's PR, and say whether to go on: only the limit stops the others."""
        try:
            outcome = patiently(step)
        except PickgateError as error:
            self.problems.append(str(error))
            return True
        if isinstance(outcome, Opened):
            self.opened[outcome.number] = outcome
            typer.echo(replies.outcomes(None, [outcome]).partition("\n")[0], err=True)
        elif isinstance(outcome, Failed):
            self.problems.append(replies.outcomes(None, [outcome]))
        return outcome is not None

    def show(self, plan: Plan, *, as_json: bool) -> None:
        self.problems += plan.problems
        for target in plan.targets:
            for entry in target.entries:
                if entry.state is Standing.FAILED:
                    self.problems.append(entry.evidence)
                if as_json:
                    print(self._line(entry, target.name))
                else:
                    say(f"{entry.commit[:12]} {entry.state}: {entry.subject}\n    {entry.evidence}")
            counts = Counter(entry.state for entry in target.entries)
            states = "".join(f", {counts[state]} {state}" for state in Standing if counts[state])
            if not as_json:
                say(f"{self.sweep.name}, {target.name}: {counts.total()} selected{states}")
        if row := stored.of_repo(self.ctx.db, self.ctx.repo).get(self.sweep.name):
            typer.echo(f"Tracking issue: {row.url or 'none'}", err=True)

    def _line(self, entry: Entry, target: str) -> str:
        made = self.opened.get(entry.pull)
        return local.as_json(
            entry.change.commits,
            target,
            None,
            (made and made.pick) or Pick(_STATUS[entry.state]),
            branch=made and made.branch,
            conflicts=entry.conflicts,
            prerequisites=entry.prerequisites,
            reason=entry.evidence,
            state=entry.state,
            subject=entry.subject,
            sweep=self.sweep.name,
            pull=entry.pull,
            command=wording.command(entry, target, self.ctx.policy.backport.command),
        )
