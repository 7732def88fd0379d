"""`pickgate pick`: backports in a local repository."""

import re
import shlex
import sys
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from bot.cli import deciding
from bot.cli.local import (
    Clone,
    DryRunOption,
    JsonOption,
    RepoOption,
    account_as_json,
    account_lines,
    as_json,
    exit_status,
    say,
)
from bot.cli.resolving import MinutesOption, Resolver, ResolverOption, resolver_of
from bot.git import Repository, decode
from bot.model import Account, Change, CommitId, Misfit, Pick, PickgateError, Status
from bot.names import quoted
from bot.picking import pick as picking
from bot.picking.accounting import account_for
from bot.picking.branches import save_branch
from bot.picking.fitting import find_misfits
from bot.picking.ordering import landing_order, order_note
from bot.picking.prerequisites import worth_naming
from bot.picking.sources import AmbiguousError, RevertedError, Sources
from bot.redact import redact


class OnConflict(StrEnum):
    PROPOSE = "propose"
    MARKERS = "markers"
    REFUSE = "refuse"


@dataclass(frozen=True)
class _Outcome:
    commits: Sequence[str]
    result: Pick
    branch: str | None = None
    account: Account | None = None
    warnings: tuple[Misfit, ...] | None = None
    """None if they were not looked for."""


def pick(
    sources: Annotated[
        list[str] | None,
        typer.Argument(metavar="SOURCE...", help="Commits, ranges or '#N', as one backport."),
    ] = None,
    onto: Annotated[
        list[str] | None, typer.Option(metavar="TARGET...", help="The branches to pick onto.")
    ] = None,
    repo: RepoOption = Path(),
    history: Annotated[
        str | None,
        typer.Option(
            "--from", metavar="REF", help="Where to look up '#N' and reverts.", show_default="HEAD"
        ),
    ] = None,
    stdin: Annotated[
        bool, typer.Option("--stdin", help="Read a line 'SOURCE TARGET' for each backport.")
    ] = False,
    conflicts: Annotated[
        OnConflict, typer.Option(help="Propose a resolution, leave markers, or make no branch.")
    ] = OnConflict.PROPOSE,
    check: Annotated[
        bool | None,
        typer.Option(
            "--check/--no-check",
            help="Compare a clean pick with its source, and check it against the target.",
            show_default="yes, except with --stdin",
        ),
    ] = None,
    resolver: ResolverOption = None,
    resolver_minutes: MinutesOption = 15.0,
    dry_run: DryRunOption = False,
    json: JsonOption = False,
    skip: deciding.SkipOption = None,
    present_as: deciding.PresentAsOption = None,
    take_back: deciding.TakeBackOption = False,
) -> None:
    """Backport commits onto local branches, without touching the working tree."""
    if stdin and (sources or onto):
        raise PickgateError("With --stdin, sources and targets come from standard input alone.")
    if not stdin and not (sources and onto):
        raise PickgateError("Name what to pick and where: pickgate pick SOURCE... --onto TARGET...")
    if ruling := deciding.ruling(skip, present_as, take_back):
        if not (sources and onto):
            raise PickgateError("A decision names its sources and --onto, and reads no --stdin.")
        with Repository(repo) as repository:
            clone = Clone(repository)
            lines = deciding.decide_locally(clone, ruling, sources, onto, history or "HEAD")
            if not dry_run:
                deciding.save_locally(clone, lines)
        deciding.show(lines, as_json=json)
        return
    requests = _read_lines() if stdin else ((sources or [], t) for t in dict.fromkeys(onto or ()))
    statuses = set()
    with Repository(repo) as repository:
        picker = _Picker(
            Clone(repository),
            history,
            conflicts,
            resolver_of(resolver, resolver_minutes),
            dry_run=dry_run,
            check=not stdin if check is None else check,
        )
        for named, target in requests:
            outcome = picker.backport(named, target)
            statuses.add(outcome.result.status)
            if json:
                more = account_as_json(outcome.account, outcome.warnings)
                line = as_json(outcome.commits, target, outcome.branch, outcome.result, **more)
                print(line, flush=True)
            else:
                say("\n".join(_lines(outcome, target, dry_run)))
    raise typer.Exit(exit_status(statuses))


class _Picker:
    def __init__(
        self,
        clone: Clone,
        history: str | None,
        conflicts: OnConflict,
        resolver: Resolver | None,
        *,
        dry_run: bool,
        check: bool,
    ) -> None:
        if history is not None and not clone.repo.resolve(history):
            raise PickgateError(f"--from {quoted(history)} names no commit.")
        if resolver and conflicts is not OnConflict.PROPOSE:
            raise PickgateError("--resolver needs --conflicts propose.")
        history = history or "HEAD"
        self._resolver = resolver
        self._check = check
        self._clone = clone
        self._sources = Sources(clone.repo, history, clone.repositories(history))
        self._conflicts = conflicts
        self._dry_run = dry_run
        self._last: tuple[Sequence[str], list[Change]] = ((), [])

    def backport(self, named: Sequence[str], target: str) -> _Outcome:
        """Make one backport. A failure becomes its outcome, and so never stops the others."""
        commits: list[CommitId] = []
        try:
            changes = self._find(named)
            commits += dict.fromkeys(sha for change in changes for sha in change.commits)
            return self._pick(changes, target)
        except RevertedError as error:
            return _Outcome(error.change.commits, Pick(Status.REFUSED, str(error)))
        except AmbiguousError as error:
            return _Outcome(commits, Pick(Status.REFUSED, str(error)))
        except PickgateError as error:
            return _Outcome(commits, Pick(Status.ERROR, redact(str(error))))

    def _find(self, named: Sequence[str]) -> list[Change]:
        if not named:
            raise PickgateError("A line must have a source and a target.")
        if named != self._last[0]:
            self._last = named, self._sources.find_all(named)
        return self._last[1]

    def _pick(self, changes: Sequence[Change], name: str) -> _Outcome:
        clone = self._clone
        target = clone.target(name, dry_run=self._dry_run)
        order = landing_order(clone.repo, changes)
        in_order = [changes[place] for place in order] or changes
        commits = list(dict.fromkeys(sha for change in in_order for sha in change.commits))
        result = picking.pick(
            clone.repo,
            in_order,
            target.commit,
            committer=clone.committer,
            conflicts=self._conflicts.value,
            search=True,
            nearby=self._siblings(target.branch) if target.branch else (),
            target_name=target.branch or "",
        )
        if self._resolver and result.status is Status.CONFLICT:
            where = target.commit, target.branch or ""
            result = self._resolver(clone.repo, result, commits, *where, clone.committer)
        branch = changes[0].branch(target.branch) if target.branch else None
        if branch and not self._dry_run:
            result = save_branch(clone.repo, branch, target.commit, result)
        notes = [change.note for change in changes if change.note]
        notes += [order_note(changes, order)] if order else []
        result = replace(result, reason=" ".join([*notes, result.reason]).strip())
        is_resolved = result.status is Status.RESOLVED
        if not (result.commit and (is_resolved or (self._check and result.status is Status.CLEAN))):
            return _Outcome(commits, result, branch, warnings=result.misfits or None)
        trees = clone.repo.tree_of(target.commit), clone.repo.tree_of(result.commit)
        # A resolution has passed the checks already, or it would not be here.
        warnings = () if is_resolved else find_misfits(clone.repo, commits, *trees)
        return _Outcome(commits, result, branch, account_for(clone.repo, commits, *trees), warnings)

    def _siblings(self, branch: str) -> list[str]:
        """The branches whose names differ from this one in their numbers alone."""
        shape = _shape(branch)
        return [
            name for name in self._clone.local_branches if name != branch and _shape(name) == shape
        ]


def _shape(branch: str) -> str:
    return re.sub(r"\d+(?:\.\d+)*", "0", branch)


def _read_lines() -> Iterator[tuple[list[str], str]]:
    for line in sys.stdin.buffer:
        if words := decode(line).removeprefix("\ufeff").split():
            yield words[:-1], words[-1]


def _lines(outcome: _Outcome, target: str, dry_run: bool) -> Iterator[str]:
    result = outcome.result
    made = ""
    if result.commit:
        made = f", as {result.commit[:12]}" + ("" if dry_run else f" on {outcome.branch}")
    yield f"{target}: {result.status.value}{made}"
    if result.reason:
        yield f"  {result.reason}"
    if outcome.account:
        yield from account_lines(outcome.account, outcome.warnings or ())
    if worth_naming(result):
        yield "  It applies cleanly after:"
    for needed in worth_naming(result):
        yield f"    {needed.commit[:12]} {needed.subject} ({needed.lines} lines changed)"
    if result.status is Status.CONFLICT and result.commit and outcome.branch and not dry_run:
        yield f"  To resolve it: pickgate resolve {shlex.quote(outcome.branch)}"
