"""What every runner is asked, and what it answers."""

import re
from dataclasses import dataclass
from typing import Protocol

from bot.gate.evidence import Report
from bot.model import PickgateError
from bot.policy import Validation


class RunnerError(PickgateError):
    """A run can't be started until someone mends the set-up."""


@dataclass(frozen=True)
class RunRequest:
    id: str
    """Names one attempt for ever, also among other installations: a retry needs a new one."""
    repo: str
    commit: str
    """A commit in the repository's mirror, whose tree is `tree`."""
    tree: str
    validation: Validation
    tests: tuple[str, ...] = ()
    """Added for this PR. Only the suite runs them."""

    def __post_init__(self) -> None:
        if not re.fullmatch(r"[A-Za-z0-9][A-Za-z0-9_-]{0,99}", self.id):
            raise RunnerError(f"{self.id!r} can't name a run: it becomes a folder and a ref")


@dataclass(frozen=True)
class Outcome:
    """Either a report or a fault."""

    report: Report | None = None
    fault: str = ""
    """The runner's own failure, which says nothing about the candidate."""
    log: str = ""
    url: str = ""


class Runner(Protocol):
    """No method waits for a run, and each can be repeated. Each may raise TransientError."""

    def start(self, request: RunRequest) -> str:
        """Start the run, unless that has been done already, and return its handle."""

    def poll(self, request: RunRequest, handle: str) -> Outcome | None:
        """None while the run goes on."""

    def cancel(self, request: RunRequest, handle: str) -> None:
        """The handle may be empty, if `start` was cut off before it returned one."""

    def discard(self, request: RunRequest) -> None:
        """Remove what a run that has ended, or was cancelled, left behind."""
