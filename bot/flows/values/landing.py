"""What the gate has found out about one PR."""

from collections.abc import Sequence
from dataclasses import dataclass

from bot.gate.decision import Snapshot
from bot.github import Pull
from bot.model import CommitId, Conflict, TreeId
from bot.store.tables import Backport, Grant, PullRow


@dataclass(frozen=True)
class Candidate:
    """The tree that the target would have after a merge, and what it is made from."""

    base_commit: CommitId
    base_tree: TreeId
    head: CommitId
    tree: TreeId
    tests: tuple[str, ...]


@dataclass(frozen=True)
class Observation:
    pull: Pull
    snapshot: Snapshot
    candidate: Candidate
    row: PullRow
    """As stored, but about this head and base."""
    backport: Backport | None
    conflicts: tuple[Conflict, ...]
    """Those of the pick, resolved since or not."""
    changed_paths: Sequence[str]
    grants: Sequence[Grant]
    """Those that hold for this head and base, and those that dropped added tests."""
    policy: str
    """A digest of the gate's policy."""
    terms: str
    """A digest of that and the waivers."""
