"""Where a commit that a sweep has selected can stand on a target."""

from dataclasses import dataclass
from enum import StrEnum

from bot.model import CommitId, Conflict, Prerequisite, TreeId


class State(StrEnum):
    """The words for a standing, as `pickgate sweep` prints them."""

    PRESENT = "present"
    READY = "ready"
    NEEDS = "needs another fix first"
    CONFLICTS = "conflicts"
    REVERTED = "reverted"
    DECLINED = "declined"
    SKIPPED = "skipped"
    FAILED = "could not be tried"


@dataclass(frozen=True)
class Present:
    """The target has it."""

    state = State.PRESENT


@dataclass(frozen=True)
class Ready:
    """It applies cleanly."""

    state = State.READY
    tree: TreeId
    """What the target would be with it."""


@dataclass(frozen=True)
class Conflicting:
    """It conflicts, unless its prerequisites, if any are known, go first."""

    conflicts: tuple[Conflict, ...]
    prerequisites: tuple[Prerequisite, ...]

    @property
    def state(self) -> State:
        return State.NEEDS if self.prerequisites else State.CONFLICTS


@dataclass(frozen=True)
class Reverted:
    """It was reverted."""

    state = State.REVERTED
    revert: CommitId
    still_on_target: bool
    """The target has a backport of it that stands."""


@dataclass(frozen=True)
class Superseded:
    """A later landing takes its place, or undoes it."""

    state = State.REVERTED


@dataclass(frozen=True)
class TakenOut:
    """The target had it, and has reverted it."""

    state = State.DECLINED


@dataclass(frozen=True)
class Skipped:
    """Someone has decided that the target does not want it."""

    state = State.SKIPPED


@dataclass(frozen=True)
class Untried:
    """git could not try it."""

    state = State.FAILED


Standing = Present | Ready | Conflicting | Reverted | Superseded | TakenOut | Skipped | Untried
