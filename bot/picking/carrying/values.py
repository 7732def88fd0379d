"""What a carry is asked to do, and what becomes of each patch."""

from dataclasses import dataclass, field
from enum import StrEnum

from bot.git import Commit
from bot.model import BRANCH_PREFIX, CommitId, Person, PickgateError, Resolution
from bot.names import PLAN_PREFIX
from bot.picking.ledger.decisions import Decisions
from bot.picking.messages import landings

CLEAN = "It applies cleanly."
_SUFFIX = "_carry"


class CarryError(PickgateError):
    """The carry can't go on as it stands. Nothing has been changed, and the message says why."""


def carry_branch(target: str) -> str:
    return f"{BRANCH_PREFIX}{target}{_SUFFIX}"


def plan_branch(target: str) -> str:
    return f"{PLAN_PREFIX}{target}"


def is_of_a_carry(branch: str) -> bool:
    """Tell whether a branch holds a carry's commits or its plan."""
    is_stack = branch.startswith(BRANCH_PREFIX) and branch.endswith(_SUFFIX)
    return is_stack or branch.startswith(PLAN_PREFIX)


@dataclass(frozen=True)
class Asked:
    """The command on GitHub that asked for a carry."""

    key: str
    by: str
    number: int


@dataclass(frozen=True)
class Order:
    """Which patches are to go where."""

    old_name: str
    old: CommitId
    target: str
    onto: CommitId
    committer: Person
    upstream: tuple[CommitId, ...] = ()
    """Histories whose commits are not the fork's own."""
    decisions: Decisions = field(default_factory=Decisions)
    use_rules: bool = True
    asked: Asked | None = None


@dataclass(frozen=True)
class Patch:
    """One change that the fork has made."""

    source: Commit
    change: Commit
    """What is picked: the source, or for a merge perhaps only what the merge itself changed."""
    number: int | None = None

    @property
    def pull(self) -> str:
        """Its PR as GitHub links it, with the repository's name if the message gives one."""
        named = (one for one in landings(self.source.message) if one.number == self.number)
        home = next((one.repository for one in named if one.repository), "")
        return f"{home}#{self.number}" if self.number else ""


class State(StrEnum):
    """What became of a patch. These values are printed and stored."""

    CARRIED = "carried"
    RESOLVED = "resolved"
    PRESENT = "present"
    CANCELLED = "cancelled"
    SKIPPED = "skipped"
    CONFLICT = "conflict"
    WAITING = "waiting"

    @property
    def is_open(self) -> bool:
        """Whether a person still has to resolve or drop something."""
        return self in (State.CONFLICT, State.WAITING)


@dataclass(frozen=True)
class Row:
    """A patch, what became of it, and why."""

    patch: Patch
    state: State
    reason: str
    commit: CommitId | None = None
    """The commit of the carry's branch that has it."""
    to_pick: Commit | None = None
    """For a conflict, what a person is to pick: the patch, or its earlier resolution."""
    conflicts: tuple[str, ...] = ()
    waits_for: tuple[CommitId, ...] = ()
    resolutions: tuple[Resolution, ...] = ()
