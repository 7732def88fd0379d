"""What `pick` and `sweep` share: a local repository's targets, and the form of a result."""

import difflib
import json
import re
from collections.abc import Iterator, Sequence
from dataclasses import asdict, dataclass
from functools import cached_property
from pathlib import Path
from typing import Annotated

import typer

from bot.git import Repository
from bot.model import BRANCH_PREFIX, Account, CommitId, Misfit, Person, Pick, PickgateError, Status
from bot.names import DECISIONS_BRANCH, quoted
from bot.picking.accounting import heading, summary
from bot.picking.ledger.decisions import Decisions
from bot.picking.resolve.explaining import left_out
from bot.redact import printable

RepoOption = Annotated[
    Path, typer.Option("--repo", metavar="DIR", help="The repository, bare or not.")
]
DryRunOption = Annotated[
    bool, typer.Option("--dry-run", help="Create no branch. A target may then be any commit.")
]
JsonOption = Annotated[bool, typer.Option("--json", help="Print a line of JSON for each result.")]

_NOBODY = Person("pickgate", "pickgate@localhost")
_HOSTED = re.compile(r"(?:(?:https?|ssh|git)://[^/]+/|[^/:]+:)/?([\w.-]+/[\w.-]+?)(?:\.git)?/?")


@dataclass(frozen=True)
class LocalTarget:
    commit: CommitId
    branch: str | None
    """Its name without the remote's; None for a tag or a bare commit."""


class Clone:
    """A user's repository."""

    def __init__(self, repo: Repository) -> None:
        self.repo = repo

    @cached_property
    def committer(self) -> Person:
        return self.repo.user() or _NOBODY

    @cached_property
    def _remotes(self) -> dict[str, str]:
        return dict(sorted(self.repo.remote_urls().items(), key=lambda item: item[0] != "origin"))

    @cached_property
    def local_branches(self) -> dict[str, CommitId]:
        return self.repo.branches()

    @cached_property
    def branches(self) -> dict[str, CommitId]:
        """Local branches, and those of the remotes that have no local one."""
        found = self.local_branches
        for remote in self._remotes:
            found = self.repo.refs(f"refs/remotes/{remote}/") | found
        return {name: sha for name, sha in found.items() if name != "HEAD"}

    @cached_property
    def decision_tips(self) -> list[CommitId]:
        """The branch of decisions, here and on the first remote. Either may be ahead."""
        places = ["refs/heads", *(f"refs/remotes/{remote}" for remote in list(self._remotes)[:1])]
        return [tip for at in places if (tip := self.repo.resolve(f"{at}/{DECISIONS_BRANCH}"))]

    @cached_property
    def decisions(self) -> Decisions:
        return Decisions.read(self.repo, *self.decision_tips)

    def repositories(self, history: str) -> list[str]:
        """OWNER/REPO of the remote that `history` belongs to, or else of every hosted remote."""
        name = history.removeprefix("refs/remotes/")
        own = [url for remote, url in self._remotes.items() if name.startswith(f"{remote}/")]
        matches = map(_HOSTED.fullmatch, own or self._remotes.values())
        return [match[1] for match in matches if match]

    def target(self, name: str, *, dry_run: bool) -> LocalTarget:
        short = name.removeprefix("refs/heads/")
        if short in self.branches:
            return LocalTarget(self.branches[short], short)
        for remote in self._remotes:
            branch = name.removeprefix("refs/remotes/").removeprefix(f"{remote}/")
            if branch in self.branches and (sha := self.repo.resolve(name)):
                return LocalTarget(sha, branch)
        if sha := self.repo.resolve(name):
            if dry_run:
                return LocalTarget(sha, None)
            raise PickgateError(
                f"{quoted(name)} is not a branch. With --dry-run any commit will do."
            )
        known = [branch for branch in self.branches if not branch.startswith(BRANCH_PREFIX)]
        nearest = ", ".join(difflib.get_close_matches(name, known))
        hint = f" The nearest are: {nearest}." if nearest else ""
        raise PickgateError(f"There is no branch {quoted(name)}.{hint}")


def as_json(
    sources: Sequence[str], target: str, branch: str | None, result: Pick, /, **more: object
) -> str:
    line = {
        "source": list(sources),
        "target": printable(target),
        "status": result.status.value,
        "branch": printable(branch) if branch and result.commit else None,
        "commit": result.commit,
        "conflicts": [conflict.path for conflict in result.conflicts],
        "resolved": list(dict.fromkeys(printable(one.path) for one in result.resolutions)),
        "prerequisites": [needed.commit for needed in result.prerequisites],
        "left_out": left_out(result.resolutions),
        "resolver": result.program or None,
        "reason": printable(result.reason),
    }
    return json.dumps(line | more)


def account_as_json(
    account: Account | None, warnings: Sequence[Misfit] | None
) -> dict[str, object]:
    """The fields that compare a backport with its source and its target. None is not looked at."""
    return {
        "differences": account and [asdict(one) for one in account.differences],
        "warnings": None if warnings is None else [asdict(one) for one in warnings],
    }


def account_lines(account: Account, warnings: Sequence[Misfit]) -> Iterator[str]:
    yield f"  {summary(account)}"
    for one in account.differences:
        yield f"    {one.path}{f':{one.line}' if one.line else ''}: {heading(one)}"
        yield from (f"      source   {line}" for line in one.source)
        yield from (f"      backport {line}" for line in one.backport)
    yield from (f"  Warning: {misfit}" for misfit in warnings)


def say(text: str) -> None:
    """Print words from a repository, which must not be able to drive the terminal."""
    print(printable(text, terminal_codes=False), flush=True)


def exit_status(statuses: set[Status]) -> int:
    if Status.ERROR in statuses:
        return 2
    return int(bool(statuses & {Status.CONFLICT, Status.REFUSED}))
