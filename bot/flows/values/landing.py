"""What the gate has found out about one PR."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from pydantic import BaseModel, ConfigDict, Field

from bot.gate.decision import Blame, Snapshot, Trial
from bot.github import Pull
from bot.model import Account, CommitId, Conflict, Digest, Misfit, TreeId
from bot.store.tables import Backport, Grant, PullRow, now


@dataclass(frozen=True)
class Candidate:
    """The tree that the target would have after a merge, and what it is made from."""

    base_commit: CommitId
    base_tree: TreeId
    head: CommitId
    tree: TreeId
    tests: tuple[str, ...]


class Compared(BaseModel):
    """How one head compares with the source that it backports, and fits its target."""

    model_config = ConfigDict(frozen=True)
    account: Account | None = None
    """None for a PR that is no backport."""
    misfits: tuple[Misfit, ...] = ()
    claimed: tuple[CommitId, ...] = ()
    """The sources, if they are known only because the PR names them."""
    by_program: bool = False


class HeadNotes(BaseModel):
    """What the gate remembers of one head on one base. It is stored, so its fields only grow."""

    model_config = ConfigDict(frozen=True)
    seen_at: datetime = Field(default_factory=now)
    last_review: int | None = None
    """The newest review's id when this head was first seen. Any later one is of this head."""
    retargeted_at: datetime | None = None
    rewound_at: datetime | None = None
    """When such a change of the target was noticed, if GitHub's records did not show it."""
    fork_point: CommitId | None = None
    """The newest commit of the PR's history that the target has been seen to have."""
    validated: tuple[str, ...] = ()
    """The definitions under which this head has had a result, on any commit of the target."""
    failed: tuple[str, ...] = ()
    """Those whose last result was a failure, each with the rules of the time."""
    last_failure: Blame | None = None
    """What failed then, to be shown once the target has moved."""
    blame: Blame | None = None
    blamed_under: str = ""
    """A digest of what the blame rests on. It lapses when that changes."""
    green_at: datetime | None = None
    refusal: str = ""
    """Why GitHub last refused to merge this head."""
    compared: Compared | None = None
    """None until the head is free of conflicts."""

    @classmethod
    def of(cls, row: PullRow) -> "HeadNotes":
        return cls.model_validate(row.notes)

    def changed(self, **fields: Any) -> "HeadNotes":
        return self.model_copy(update=fields)


@dataclass(frozen=True)
class Member:
    """A PR of a batch, with the trees that the branch has before and after its merge."""

    number: int
    head: CommitId
    before: TreeId
    after: TreeId


@dataclass(frozen=True)
class Batch:
    """PRs that have passed as one tree, and are to merge in this order."""

    branch: str
    base_commit: CommitId
    members: tuple[Member, ...]
    tests: tuple[str, ...]
    trials: tuple[Trial, ...]

    @property
    def numbers(self) -> list[int]:
        return [member.number for member in self.members]


@dataclass(frozen=True)
class Observation:
    """One look at a PR: the snapshot for the decision, and what is needed to act on that."""

    pull: Pull
    snapshot: Snapshot
    candidate: Candidate
    notes: HeadNotes
    backport: Backport | None
    conflicts: tuple[Conflict, ...]
    """Those of the pick, resolved since or not."""
    changed_paths: Sequence[str]
    """Without the files that it deletes."""
    grants: Sequence[Grant]
    """Those that hold for this head and base, and those that dropped added tests."""
    policy: Digest
    rules: Digest
    """A digest of the policy and the waivers, by which results are judged."""
    batch: Batch | None = None
    """The batch whose evidence the snapshot has, in place of the candidate's own."""
