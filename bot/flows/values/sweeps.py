"""A sweep's plan. It is stored as JSON, so its fields can grow but never change."""

from dataclasses import dataclass
from enum import StrEnum

from pydantic import BaseModel, ConfigDict

from bot.commands.values import USUAL_WORD
from bot.digests import digest
from bot.model import Change, CommitId

SWEPT = "sweep"


def key_prefix(name: str) -> str:
    """How a sweep's requests start. Their PRs say it, for where there is no database."""
    return f"{SWEPT}{digest(name.lower())[:12]}_"


class Standing(StrEnum):
    """Where a fix stands on a target, most pressing first."""

    READY = "ready"
    HAS_PULL = "already has a PR"
    NEEDS = "needs another fix first"
    CONFLICTS = "conflicts"
    FAILED = "could not be tried"
    REVERTED = "reverted"
    DECLINED = "declined"
    SKIPPED = "skipped"
    PRESENT = "present"


@dataclass(frozen=True)
class SweptFix:
    """A fix that a sweep wants a PR for."""

    target: str
    change: Change
    more: tuple[Change, ...] = ()
    """The later fixes that are to share its PR."""
    is_combined: bool = False
    """Its PR is the target's one PR for the sweep's ready fixes."""


class _Value(BaseModel):
    model_config = ConfigDict(frozen=True)


class Entry(_Value):
    change: Change
    names: tuple[str, ...]
    """Its commit, and those that it was picked from."""
    subject: str
    state: Standing
    evidence: str
    conflicts: tuple[str, ...] = ()
    prerequisites: tuple[CommitId, ...] = ()
    searched: bool = False
    """Whether all of history was searched for its prerequisites."""
    revert: Change | None = None
    still_on_target: bool = False
    pull: int | None = None
    """The PR that the evidence speaks of."""

    @property
    def commit(self) -> CommitId:
        return self.change.commits[-1]


class TargetPlan(_Value):
    name: str
    tip: CommitId
    entries: tuple[Entry, ...]
    """Oldest first."""


class Plan(_Value):
    source: str
    """The branch that was swept."""
    upstream: str | None
    targets: tuple[TargetPlan, ...]
    problems: tuple[str, ...] = ()
    """Why some targets are missing."""
    word: str = USUAL_WORD
    """The policy's command word, for the commands that the dashboard shows."""
