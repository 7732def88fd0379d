"""`pickgate carry`: a fork's own patches onto a new release, in a local repository."""

import json
import shlex
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Annotated

import typer

from bot import limits
from bot.cli.local import Clone, DryRunOption, JsonOption, RepoOption, say
from bot.cli.progress import shown_progress
from bot.git import Repository
from bot.model import CommitId, PickgateError
from bot.names import quoted
from bot.picking.carrying import carry as carrying
from bot.picking.carrying import plans
from bot.picking.carrying.carry import Carried
from bot.picking.carrying.keeping import Shelf
from bot.picking.carrying.plans import Plan
from bot.picking.carrying.values import (
    CLEAN,
    CarryError,
    Order,
    Row,
    State,
    carry_branch,
    plan_branch,
)
from bot.picking.recipe import cherry_pick_arguments
from bot.redact import printable

_DRAFT = "PICKGATE_CARRY_PLAN"


def carry(
    old: Annotated[str, typer.Argument(metavar="OLD", help="The branch that has the patches.")],
    onto: Annotated[list[str], typer.Option(metavar="NEW", help="The branch that is to get them.")],
    upstream: Annotated[
        list[str] | None,
        typer.Option(metavar="REF", help="A history whose commits are not the fork's own."),
    ] = None,
    repo: RepoOption = Path(),
    edit: Annotated[bool, typer.Option("--edit", help="Edit the plan first.")] = False,
    plan: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Take the plan from this file.")
    ] = None,
    show_plan: Annotated[
        bool, typer.Option("--show-plan", help="Print the plan, and change nothing.")
    ] = False,
    push: Annotated[
        bool, typer.Option("--push", help="Also push the branch and its plan.")
    ] = False,
    dry_run: DryRunOption = False,
    json: JsonOption = False,
) -> None:
    """Carry a fork's own patches to a new release, as one ordered stack."""
    if len(onto) > 1:
        raise PickgateError("A carry has one target: pickgate carry OLD --onto NEW")
    if edit + (plan is not None) + show_plan > 1:
        raise PickgateError("Give only one of --edit, --plan and --show-plan.")
    if push and (dry_run or show_plan):
        raise PickgateError("--push can't go with --dry-run or --show-plan, which change nothing.")
    with Repository(repo) as repository:
        local = _Carry(Clone(repository), old, onto[0], upstream or [], dry_run or show_plan)
        if show_plan:
            sys.stdout.write(printable(local.text().decode(errors="replace"), terminal_codes=False))
            return
        edited = local.edit() if edit else local.read(plan) if plan else None
        made = local.run(edited)
        for row in made.rows:
            print(_as_json(row)) if json else say("\n".join(_lines(row)))
        if not dry_run:
            local.save(made)
            if edit:
                local.forget_draft()
        if push:
            local.push()
        closing = "\n".join(local.closing(made, saved=not dry_run))
        typer.echo(printable(closing, terminal_codes=False), err=json)
    raise typer.Exit(int(bool(made.open_rows)))


class _Carry:
    """One carry, and the two branches that it has in a person's clone."""

    def __init__(
        self, clone: Clone, old: str, new: str, upstream: list[str], dry_run: bool
    ) -> None:
        self._clone, self._repo = clone, clone.repo
        source, target = clone.target(old, dry_run=True), clone.target(new, dry_run=dry_run)
        if source.branch and source.branch == target.branch:
            raise PickgateError(f"{quoted(source.branch)} can't be carried onto itself.")
        self._order = Order(
            *(source.branch or old, source.commit, target.branch or new, target.commit),
            clone.committer,
            tuple(clone.target(name, dry_run=True).commit for name in upstream),
            clone.decisions,
        )
        self._branch, self._plans = (
            name(self._order.target) for name in (carry_branch, plan_branch)
        )
        remotes = self._repo.remote_urls()
        self._remote = "origin" if "origin" in remotes else next(iter(remotes), None)
        self._shelf = Shelf(self._repo, self._order.target, *self._copies(self._plans))
        self._heads = self._copies(self._branch)
        self.draft = self._repo.common_dir / f"{_DRAFT}_{self._order.target.replace('/', '+')}"
        self._start = Path(f"{self.draft}~start")

    def run(self, edited: Plan | None) -> Carried:
        heads, branches = list(filter(None, self._heads)), self._clone.branches
        with shown_progress() as show:
            return carrying.carry(
                *(self._repo, self._order, self._shelf, heads, branches),
                edited=edited,
                progress=lambda done, total: show(self._order.target, done, total),
            )

    def text(self) -> bytes:
        """Return the plan as it would be carried out now, or as it is if it can't be read."""
        try:
            return plans.render(self._up_to_date())
        except plans.PlanError:
            return self._shelf.text()

    def read(self, file: Path) -> Plan:
        try:
            with file.open("rb") as stream:
                text = stream.read(limits.PLAN_BYTES + 1)
        except OSError as error:
            raise PickgateError(f"{file} can't be read: {error.strerror}.") from None
        return self._shelf.read(text, str(file), self._shelf.record())

    def edit(self) -> Plan:
        """Let the user edit the plan. A text that can't be read is kept for the next try."""
        from bot.git.worktree import Worktree

        text = self.text()
        if self.draft.exists() and not (self._start.exists() and self._start.read_bytes() == text):
            # It lacks what the plan has gained since, and a missing line would drop that.
            aside = self.draft.replace(f"{self.draft}~old")
            typer.echo(
                "The plan has changed since your unfinished edit, so this one starts afresh. "
                f"Your earlier text is in {aside}.",
                err=True,
            )
        if not self.draft.exists():
            self.draft.write_bytes(text)
            self._start.write_bytes(text)
        Worktree(self._repo.path).edit(self.draft)
        try:
            return self.read(self.draft)
        except CarryError as error:
            raise CarryError(f"{error} Your text is kept, and --edit opens it again.") from None

    def forget_draft(self) -> None:
        self.draft.unlink()
        self._start.unlink()

    def save(self, made: Carried) -> None:
        """Move the plan's branch first: once that has moved, it keeps everyone's work."""
        for branch, sha in ((self._plans, made.plan_tip), (self._branch, made.head)):
            current = self._clone.local_branches.get(branch, "")
            if current == sha:
                continue
            if branch not in self._repo.checked_out_branches():
                self._repo.update_ref(f"refs/heads/{branch}", sha, expected=current)
                continue
            from bot.git.worktree import Worktree

            tree = Worktree(self._repo.path)
            if tree.branch() != branch or tree.has_changes():
                raise PickgateError(
                    f"{branch} is checked out elsewhere, or has changes that are not committed, so "
                    "it was left as it is. Commit them or switch away, and run this again."
                )
            tree.reset(sha)

    def push(self) -> None:
        from bot.git.worktree import Worktree

        if self._remote is None:
            raise PickgateError("This repository has no remote to push to.")
        tree = Worktree(self._repo.path)
        tips = {name: tree.remote_tip(self._remote, name) for name in (self._plans, self._branch)}
        for branch, now in tips.items():
            if now not in (None, self._copies(branch)[0]):
                raise PickgateError(
                    f"{branch} has changed on {self._remote}. Fetch it, and run this again."
                )
        tree.push(self._remote, tips)

    def closing(self, made: Carried, *, saved: bool) -> Iterator[str]:
        where = f" The branch is {self._branch}, and its plan is on {self._plans}." if saved else ""
        yield from (f"{made.summary}.{where}", *made.remarks)
        first = next((row.to_pick for row in made.rows if row.state is State.CONFLICT), None)
        if first and saved:
            pick = ["git", "cherry-pick", "--cleanup=scissors"]
            pick += cherry_pick_arguments(self._repo, [first.sha])
            yield "To resolve the first conflict, finish this pick, and run this command again:"
            yield f"  git switch {shlex.quote(self._branch)} && {shlex.join(pick)}"
            yield "To drop, move or fold a patch, run it with --edit."

    def _up_to_date(self) -> Plan:
        """Make the plan for what there is now, so that an edit is not of an older one."""
        made = self.run(None)
        self._shelf = Shelf(self._repo, self._order.target, made.plan_tip)
        return made.plan

    def _copies(self, branch: str) -> tuple[CommitId | None, CommitId | None]:
        """Return where a branch is on the remote, as last fetched, and here."""
        there = (
            self._repo.resolve(f"refs/remotes/{self._remote}/{branch}") if self._remote else None
        )
        return there, self._clone.local_branches.get(branch)


def _as_json(row: Row) -> str:
    source = row.patch.source
    return json.dumps(
        {
            "source": source.sha,
            "subject": source.subject,
            "state": row.state.value,
            "commit": row.commit,
            "reason": printable(row.reason),
            "author": printable(source.author.name),
            "pull": row.patch.number,
            "conflicts": list(map(printable, row.conflicts)),
            "waits_for": list(row.waits_for),
        }
    )


def _lines(row: Row) -> Iterator[str]:
    yield f"{row.state:<9} {row.patch.source.sha[:12]} {row.patch.source.subject}"
    if row.reason != CLEAN:
        yield f"          {row.reason}"
