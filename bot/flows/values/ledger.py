"""How the ledger stores and names a fix."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from typing import Any

from bot.digests import digest
from bot.flows.values.backports import Origin
from bot.git import Commit, Repository
from bot.model import Change, CommitId
from bot.picking.identity import identity
from bot.picking.messages import landings, pull_number

TAGS = "refs/pickgate/tags/"
"""Where a mirror keeps the repository's tags, so that none can be taken for a branch."""


def identity_of(repo: Repository, commits: Sequence[CommitId]) -> str:
    """Name a fix by its original commit, or by a digest if it has several."""
    originals = [identity(repo, commit) for commit in commits]
    return originals[0] if len(originals) == 1 else digest(*originals)


def as_stored(change: Change) -> dict[str, Any]:
    return {"commits": list(change.commits), "number": change.number, "upstream": change.upstream}


def change_of(stored: dict[str, Any]) -> Change:
    return Change(tuple(stored["commits"]), stored["number"], stored["upstream"])


def described(
    change: Change, last: Commit, names: Collection[str], repo_url: str
) -> tuple[Change, Origin]:
    """Give a fix the PR and the title that its last commit names. `names` are the repository's."""
    number = change.number or pull_number(last.message)
    named = [one for one in landings(last.message) if one.number == number and one.repository]
    foreign = [one.repository for one in named if not one.is_of(names)]
    upstream = change.upstream or next(iter(foreign), None)
    change = replace(change, number=number, upstream=upstream)
    title = last.subject.removesuffix(f" (#{number})").removeprefix(f"PR #{number}: ")
    url = f"{repo_url.rsplit('/', 2)[0]}/{upstream}" if upstream else repo_url
    return change, Origin(change, title[:300], url)
