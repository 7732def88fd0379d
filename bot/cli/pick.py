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
from bot.cli.local import Clone, DryRunOption, JsonOption, RepoOption, as_json, exit_status, say
from bot.git import Repository, decode
from bot.model import Change, Pick, PickgateError, Status
from bot.names import quoted
from bot.picking import pick as picking
from bot.picking.branches import save_branch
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


def pick(
    sources: Annotated[
        list[str] | None,
        typer.Argument(metavar="SOURCE...", help="Commits, ranges or '#N', picked in this order."),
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
        picker = _Picker(Clone(repository), history, conflicts, dry_run)
        for named, target in requests:
            outcome = picker.backport(named, target)
            statuses.add(outcome.result.status)
            if json:
                print(as_json(outcome.commits, target, outcome.branch, outcome.result), flush=True)
            else:
                say("\n".join(_lines(outcome, target, dry_run)))
    raise typer.Exit(exit_status(statuses))


class _Picker:
    def __init__(
        self, clone: Clone, history: str | None, conflicts: OnConflict, dry_run: bool
    ) -> None:
        if history is not None and not clone.repo.resolve(history):
            raise PickgateError(f"--from {quoted(history)} names no commit.")
        history = history or "HEAD"
        self._clone = clone
        self._sources = Sources(clone.repo, history, clone.repositories(history))
        self._conflicts = conflicts
        self._dry_run = dry_run
        self._last: tuple[Sequence[str], list[Change]] = ((), [])

    def backport(self, named: Sequence[str], target: str) -> _Outcome:
        """Make one backport. A failure becomes its outcome, and so never stops the others."""
        commits: list[str] = []
        try:
            changes = self._find(named)
            commits += dict.fromkeys(sha for change in changes for sha in change.commits)
            return _Outcome(commits, *self._pick(changes, target))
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

    def _pick(self, changes: Sequence[Change], name: str) -> tuple[Pick, str | None]:
        clone = self._clone
        target = clone.target(name, dry_run=self._dry_run)
        result = picking.pick(
            clone.repo,
            changes,
            target.commit,
            committer=clone.committer,
            conflicts=self._conflicts.value,
            search=True,
            nearby=self._siblings(target.branch) if target.branch else (),
            target_name=target.branch or "",
        )
        branch = changes[0].branch(target.branch) if target.branch else None
        if branch and not self._dry_run:
            result = save_branch(clone.repo, branch, target.commit, result)
        notes = [change.note for change in changes if change.note]
        return replace(result, reason=" ".join([*notes, result.reason]).strip()), branch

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
    if result.prerequisites:
        yield "  It applies cleanly after:"
    for needed in result.prerequisites:
        yield f"    {needed.commit[:12]} {needed.subject} ({needed.lines} lines changed)"
    if result.status is Status.CONFLICT and result.commit and outcome.branch and not dry_run:
        yield f"  To resolve it: pickgate resolve {shlex.quote(outcome.branch)}"
