"""What every runner is asked, and what it answers."""

import re
from dataclasses import dataclass
from typing import Protocol

from bot.gate.evidence import Report
from bot.limits import CACHE_GIB, GIB
from bot.model import CommitId, PickgateError, TreeId
from bot.policy import Validation


class RunnerError(PickgateError):
    """A run can't be started until someone mends the set-up."""


@dataclass(frozen=True)
class RunRequest:
    """Asks for one run of one validation on one tree."""

    id: str
    """Names one attempt for ever, also among other installations: a retry needs a new one."""
    repo: str
    commit: CommitId
    """A commit in the repository's mirror, whose tree is `tree`."""
    tree: TreeId
    validation: Validation
    tests: tuple[str, ...] = ()
    """Added for this PR. Only the suite runs them."""
    repo_key: str = ""
    """Names the repository in cache folders, whatever it is called now."""
    branch: str = ""
    """The target. Each has kept workspaces of its own."""
    trusted: bool = False
    """The code may write to kept workspaces and shared caches, or go to an outside CI."""
    cache_bytes: int = CACHE_GIB * GIB
    """How much the run's host may keep in caches and workspaces."""

    def __post_init__(self) -> None:
        if not re.fullmatch(r"[A-Za-z0-9][A-Za-z0-9_-]{0,99}", self.id):
            raise RunnerError(f"{self.id!r} can't name a run: it becomes a folder and a ref")


@dataclass(frozen=True)
class Reported:
    """The run came to a result about the candidate, good or bad."""

    report: Report
    log: str = ""
    url: str = ""


@dataclass(frozen=True)
class Faulted:
    """The runner itself failed, which says nothing about the candidate."""

    fault: str
    log: str = ""
    url: str = ""


Outcome = Reported | Faulted


class Runner(Protocol):
    """Starts and follows runs in one kind of place.

    No method waits for a run, and each can be repeated. Each may raise TransientError.
    """

    def start(self, request: RunRequest) -> str:
        """Start the run, unless that has been done already, and return its handle."""

    def poll(self, request: RunRequest, handle: str) -> Outcome | None:
        """Say how the run ended, or return None while it goes on."""

    def cancel(self, request: RunRequest, handle: str) -> None:
        """Stop the run. The handle is empty if `start` was cut off before it returned one."""

    def discard(self, request: RunRequest) -> None:
        """Remove what a run that has ended, or was cancelled, left behind."""
