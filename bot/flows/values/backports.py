"""What a backport is made from, and how that is stored."""

import json
from dataclasses import dataclass, replace
from typing import Any

from pydantic import TypeAdapter

from bot.model import BRANCH_PREFIX, Change, CommitId, Pick
from bot.picking.conflicts import conflict_reason
from bot.policy import templates
from bot.redact import redact
from bot.store.tables import Backport, BackportState


@dataclass(frozen=True)
class Origin:
    """A change with what GitHub knows of it. The texts are as their authors wrote them."""

    change: Change
    title: str
    repo_url: str
    description: str = ""
    author: str | None = None
    """Who to ask for a review."""
    labels: tuple[str, ...] = ()
    assignees: tuple[str, ...] = ()
    milestone: str = ""
    subjects: tuple[str, ...] = ()
    """For a range, the subject of each commit."""
    pinned: CommitId | None = None
    """For an upstream PR that had not merged, the head that was picked. It is untrusted code."""
    is_watched: bool = False
    """Its backport has yet to be told what became of such a PR."""

    @property
    def url(self) -> str:
        if self.change.number is None:
            return self.commit_url(self.change.commits[-1])
        return f"{self.repo_url}/pull/{self.change.number}"

    def commit_url(self, commit: str) -> str:
        return f"{self.repo_url}/commit/{commit}"


@dataclass(frozen=True)
class Undoing:
    """What a PR that `!revert` asked for takes out of its target."""

    target: str
    label: str
    """The PR that the command was on, as #N."""
    commits: tuple[CommitId, ...]
    dependents: tuple[str, ...] = ()
    """A sentence for each later commit that builds on those."""
    besides: tuple[str, ...] = ()
    """The files that those commits change, and the fix itself does not."""


@dataclass(frozen=True)
class Footing:
    """The open backport that another one needs, and whose branch is that one's base."""

    number: int
    branch: str
    head: CommitId
    """The commit of that branch on which the pick was made."""
    has_landed: bool = False
    """That PR has merged, and this backport has been moved onto the target unchanged."""
    was: tuple[CommitId, ...] = ()
    """This backport's earlier heads, which made the same change."""
    approvals: tuple[tuple[str, str], ...] = ()
    """Who had approved one of those, and when."""


@dataclass(frozen=True)
class Source:
    """What one backport carries, in order. The first origin names its branch and its PR."""

    origins: tuple[Origin, ...]
    prerequisites: tuple[Change, ...] = ()
    """Those that were brought along."""
    undoing: Undoing | None = None
    """Set for a revert, whose one origin is the reverting commit itself."""
    branch_template: str = templates.USUAL_BRANCH
    """The policy's, as it was when the backport was made."""
    order: tuple[int, ...] = ()
    """The origins' places in the order of picking, if that is not the order they were named in."""
    footing: Footing | None = None

    @property
    def in_order(self) -> tuple[Origin, ...]:
        return tuple(self.origins[place] for place in self.order) or self.origins

    @property
    def changes(self) -> tuple[Change, ...]:
        return (*self.prerequisites, *(origin.change for origin in self.in_order))

    @property
    def waits_for(self) -> Footing | None:
        """What it stands on, while that is not on the target."""
        return None if self.footing and self.footing.has_landed else self.footing

    @property
    def commits(self) -> tuple[CommitId, ...]:
        return tuple(commit for change in self.changes for commit in change.commits)

    @property
    def own_numbers(self) -> list[int]:
        """The source PRs in the repository itself."""
        changes = (origin.change for origin in self.origins)
        return [change.number for change in changes if change.number and not change.upstream]

    def branch(self, target: str) -> str:
        if self.undoing:
            return f"{BRANCH_PREFIX}{target}_revert_pr-{self.undoing.label.rpartition('#')[2]}"
        return templates.branch_name(self.branch_template, self.origins[0].change, target)


@dataclass(frozen=True)
class Request:
    key: str
    """The same whenever this request is tried again."""
    source: Source
    targets: tuple[str, ...]
    requester: str | None = None
    sweep: str | None = None
    dry_run: bool = False
    with_prerequisites: bool = False
    open_conflicts: bool = True


@dataclass(frozen=True)
class Remake:
    source: Source
    pick: Pick


_REMAKE = TypeAdapter(Remake)
_SOURCE = TypeAdapter(Source)
_PICK = TypeAdapter(Pick)


def source_of(backport: Backport) -> Source:
    return _SOURCE.validate_python(backport.source)


def pick_of(backport: Backport) -> Pick:
    return _PICK.validate_python(backport.pick)


def as_it_stands(backport: Backport) -> Pick:
    """Return a backport's pick, without the conflicts that people have resolved since."""
    pick = pick_of(backport)
    is_settled = backport.readied or backport.state == BackportState.MERGED
    left = [] if is_settled else backport.unresolved
    conflicts = tuple(one for one in pick.conflicts if left is None or one.path in left)
    if conflicts == pick.conflicts:
        return pick
    reason = conflict_reason(conflicts) if conflicts else "People have resolved its conflicts."
    return replace(pick, conflicts=conflicts, reason=reason)


def remake_of(backport: Backport) -> Remake | None:
    return _REMAKE.validate_python(backport.remake) if backport.remake else None


def as_columns(source: Source, pick: Pick) -> dict[str, Any]:
    dumped = {"source": _SOURCE.dump_json(source), "pick": _PICK.dump_json(pick)}
    return {name: json.loads(data, object_hook=_redacted) for name, data in dumped.items()}


def _redacted(fields: dict[str, Any]) -> dict[str, Any]:
    return {name: redact(v) if isinstance(v, str) else v for name, v in fields.items()}
