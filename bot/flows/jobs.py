"""What a job is: a stored piece of work that runs once, and returns the jobs that follow it.

Each kind of job is a class beside the code that does it, and `routing` lists them all. Jobs are
stored as JSON, so a job's `kind` never changes, and its fields can only be added to.
"""

from abc import ABC, abstractmethod
from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum
from typing import ClassVar, Literal

from pydantic import BaseModel, ConfigDict

from bot.flows.context import Context
from bot.store import jobs as stored
from bot.store.database import Database


class LaneName(StrEnum):
    """A repository's jobs run one at a time within a lane. These values are stored."""

    COMMANDS = "commands"
    GATE = "gate"
    RUNS = "runs"
    SWEEPS = "sweeps"
    REVERTS = "reverts"
    LEDGER = "ledger"
    RESOLVER = "resolver"
    BACKGROUND = "survey"


class JobRequest(BaseModel):
    """The stored part of a job."""

    model_config = ConfigDict(frozen=True)
    lane: ClassVar[LaneName]
    repo: str
    """The repository's key, which stays the same when it is renamed."""


@dataclass(frozen=True)
class Later:
    """A job that is to wait for so many seconds before it runs."""

    job: JobRequest
    seconds: float


Next = JobRequest | Later


class Job(JobRequest, ABC):
    @abstractmethod
    def run(self, ctx: Context) -> list[Next]:
        """Do the work. A crash may cut it off anywhere, so each step has to be repeatable."""

    def give_up(self, cause: str) -> list[Next]:
        """Return the jobs that follow once this one has failed for good."""
        return []


class CommandsUnread(JobRequest):
    """Asks `intake` to read an issue's commands. The gate needs this, and can't import `intake`."""

    lane = LaneName.COMMANDS
    kind: Literal["commands_unread"] = "commands_unread"
    number: int


def storable(following: Next) -> stored.NewJob:
    later = following if isinstance(following, Later) else Later(following, 0)
    job = later.job
    return stored.NewJob(job.repo, job.lane.value, job.model_dump(mode="json"), later.seconds)


def store_now(db: Database, following: Iterable[Next]) -> None:
    """Store jobs at once, for when a crash before the current job's end must not lose them."""
    stored.add(db, [storable(item) for item in following])
