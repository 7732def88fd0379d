"""`pickgate sweep`: find the fixes that branches lack, and pick the ready ones."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import UTC, datetime, time
from functools import partial
from pathlib import Path
from typing import Annotated

import typer

from bot.cli.local import Clone, DryRunOption, JsonOption, RepoOption, as_json, say
from bot.cli.progress import shown_progress
from bot.git import Repository
from bot.model import CommitId, Pick, PickgateError, Status
from bot.names import quoted
from bot.picking.branches import save_branch
from bot.picking.pick import write_backport
from bot.picking.selection import Selection
from bot.picking.standing import Conflicting, Ready, State
from bot.picking.sweep import PlannedFix, plan_sweep
from bot.policy import Selectors, matching_branches
from bot.policy import search as search_pattern

_STATUS = {
    State.PRESENT: Status.PRESENT,
    State.READY: Status.CLEAN,
    State.NEEDS: Status.CONFLICT,
    State.CONFLICTS: Status.CONFLICT,
    State.REVERTED: Status.REFUSED,
    State.DECLINED: Status.REFUSED,
    State.SKIPPED: Status.REFUSED,
    State.FAILED: Status.ERROR,
}
_SELECT = "Selectors (any one is enough)"
_EXCLUDE = "Exclusions"


def _option(name: str, metavar: str, text: str, panel: str | None = None) -> object:
    return typer.Option(name, metavar=metavar, help=text, rich_help_panel=panel)


def sweep(
    github: Annotated[
        str | None,
        typer.Argument(metavar="[OWNER/REPO]", help="Run its policy's sweeps on GitHub."),
    ] = None,
    names: Annotated[
        list[str] | None, typer.Argument(metavar="[NAME]...", help="Only these of its sweeps.")
    ] = None,
    source: Annotated[
        str | None, _option("--from", "REF", "The history that has the fixes.")
    ] = None,
    onto: Annotated[
        list[str] | None, _option("--onto", "TARGET...", "Branches, or patterns with *.")
    ] = None,
    newest: Annotated[
        int | None, typer.Option(min=1, metavar="N", help="Only a pattern's newest N versions.")
    ] = None,
    subject: Annotated[
        str | None, _option("--subject", "REGEX", "In the subject.", _SELECT)
    ] = None,
    body: Annotated[str | None, _option("--body", "REGEX", "In the rest.", _SELECT)] = None,
    path: Annotated[list[str] | None, _option("--path", "GLOB", "Changed.", _SELECT)] = None,
    author: Annotated[
        list[str] | None, _option("--author", "GLOB", "A name or address.", _SELECT)
    ] = None,
    not_subject: Annotated[str | None, _option("--exclude-subject", "REGEX", "", _EXCLUDE)] = None,
    not_body: Annotated[str | None, _option("--exclude-body", "REGEX", "", _EXCLUDE)] = None,
    not_path: Annotated[list[str] | None, _option("--exclude-path", "GLOB", "", _EXCLUDE)] = None,
    not_author: Annotated[
        list[str] | None, _option("--exclude-author", "GLOB", "", _EXCLUDE)
    ] = None,
    since: Annotated[str | None, _option("--since", "DATE", "Landed on or after it.")] = None,
    until: Annotated[str | None, _option("--until", "DATE", "Landed on or before it.")] = None,
    prerequisites: Annotated[
        bool, typer.Option("--prerequisites", help="Search all commits for what a conflict needs.")
    ] = False,
    repo: RepoOption = Path(),
    dry_run: DryRunOption = False,
    json: JsonOption = False,
) -> None:
    """List the fixes that branches lack, and make a local branch for each that is ready.

    With OWNER/REPO it opens PRs and keeps a tracking issue, with the token in PICKGATE_TOKEN.
    """
    if github is not None:
        selectors = (subject, body, path, author, not_subject, not_body, not_path, not_author)
        if any((source, onto, newest, since, until, *selectors)) or repo != Path():
            raise PickgateError(
                "With OWNER/REPO the policy says what to sweep, so the only options are "
                "--prerequisites, --dry-run and --json."
            )
        # A local sweep needs no database and no GitHub client, which are slow to import.
        from bot.cli.sweep_github import sweep_on_github

        fine = sweep_on_github(
            github, names or (), search=prerequisites, dry_run=dry_run, as_json=json
        )
        raise typer.Exit(0 if fine else 2)
    if source is None or not onto:
        raise PickgateError("Give --from and --onto for a local sweep, or OWNER/REPO for GitHub.")
    selection = Selection(
        _selectors(subject, body, path, author),
        _selectors(not_subject, not_body, not_path, not_author),
        _date("--since", since, time.min),
        _date("--until", until, time.max),
    )
    failed = False
    with Repository(repo) as repository:
        clone = Clone(repository)
        if not repository.resolve(source):
            raise PickgateError(f"--from {quoted(source)} names no commit.")
        run = _LocalSweep(clone, source, selection, prerequisites, dry_run, json)
        for name in _targets(clone, onto, newest):
            try:
                failed |= not run.onto(name)
            except PickgateError as error:
                failed = True
                if json:
                    print(as_json((), name, None, Pick(Status.ERROR, str(error))), flush=True)
                else:
                    say(f"{name}: error\n  {error}")
    raise typer.Exit(2 if failed else 0)


@dataclass(frozen=True)
class _LocalSweep:
    clone: Clone
    source: str
    selection: Selection
    search: bool
    dry_run: bool
    json: bool

    def onto(self, name: str) -> bool:
        """Sweep one target, and say whether every commit could be tried."""
        target = self.clone.target(name, dry_run=self.dry_run)
        counts: Counter[State] = Counter()
        with shown_progress() as progress:
            for fix in plan_sweep(
                self.clone.repo,
                self.source,
                target.commit,
                self.selection,
                target_name=target.branch or "",
                search=self.search,
                decisions=self.clone.decisions,
                progress=partial(progress, name),
            ):
                counts[fix.state] += 1
                branch = fix.change.branch(target.branch) if target.branch else None
                self._show(fix, name, branch, self._carry_out(fix, target.commit, branch))
        if not self.json:
            states = "".join(f", {counts[state]} {state}" for state in State if counts[state])
            say(f"{name}: {counts.total()} selected{states}")
        return not counts[State.FAILED]

    def _carry_out(self, fix: PlannedFix, onto: CommitId, branch: str | None) -> Pick:
        repo, result = self.clone.repo, Pick(_STATUS[fix.state], fix.evidence)
        match fix.standing:
            case Ready(tree):
                commit = repo.commit(fix.change.commits[0])
                tip = write_backport(repo, commit, fix.change, tree, onto, self.clone.committer)
                result = replace(result, commit=tip)
            case Conflicting(conflicts, prerequisites):
                result = replace(result, conflicts=conflicts, prerequisites=prerequisites)
        return save_branch(repo, branch, onto, result) if branch and not self.dry_run else result

    def _show(self, fix: PlannedFix, name: str, branch: str | None, result: Pick) -> None:
        if self.json:
            more = {"state": fix.state.value, "subject": fix.commit.subject}
            print(as_json(fix.change.commits, name, branch, result, **more), flush=True)
            return
        made = f" Its branch is {branch}." if result.commit and not self.dry_run else ""
        say(f"{fix.commit.sha[:12]} {fix.state}: {fix.commit.subject}")
        say(f"    {result.reason}{made}")


def _selectors(
    subject: str | None, body: str | None, paths: list[str] | None, authors: list[str] | None
) -> Selectors:
    for pattern in filter(None, (subject, body)):
        search_pattern(pattern, "")  # Says what is wrong with a bad one.
    return Selectors.model_construct(
        subject=subject, body=body, paths=tuple(paths or ()), authors=tuple(authors or ())
    )


def _date(option: str, text: str | None, time_of_day: time) -> datetime | None:
    if text is None:
        return None
    try:
        moment = datetime.fromisoformat(text)
    except ValueError:
        raise PickgateError(f"{option} {quoted(text)} is not a date like 2026-03-31.") from None
    if len(text) <= len("2026-03-31"):
        moment = datetime.combine(moment, time_of_day)
    return moment if moment.tzinfo else moment.replace(tzinfo=UTC)


def _targets(clone: Clone, onto: Sequence[str], newest: int | None) -> list[str]:
    names = []
    for word in onto:
        # A pattern that matches nothing is reported like any other unknown branch.
        is_pattern = any(wildcard in word for wildcard in "*?[")
        names += (is_pattern and matching_branches([word], clone.branches, newest)) or [word]
    return list(dict.fromkeys(names))
