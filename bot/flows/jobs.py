"""The jobs. They are stored as JSON, so a kind and its fields can grow but never change.

Jobs of one repository that share a lane run one at a time.
"""

from dataclasses import dataclass
from datetime import datetime
from typing import Annotated, Any, ClassVar, Literal

from pydantic import BaseModel, ConfigDict, Field, TypeAdapter

from bot.model import Change
from bot.store.jobs import NewJob

COMMANDS = "commands"


class _Job(BaseModel):
    model_config = ConfigDict(frozen=True)
    lane: ClassVar[str]
    repo: str


class Intake(_Job):
    """Carry out a comment's commands."""

    lane = COMMANDS
    kind: Literal["intake"] = "intake"
    number: int
    comment_id: int
    actor: str
    at: datetime
    lines: tuple[str, ...]
    earlier_lines: tuple[str, ...] = ()
    """For an edit, what the comment said before."""


class Revisit(_Job):
    """Look at a PR's backport labels and at the commands that wait for its merge."""

    lane = COMMANDS
    kind: Literal["revisit"] = "revisit"
    number: int


class Forecast(_Job):
    """Try an open PR on the targets that wait for it. Its search holds up no command."""

    lane = "survey"
    kind: Literal["forecast"] = "forecast"
    number: int


class Rebuild(_Job):
    """Redo a fix's untouched backports that conflict: one has merged, or a target has moved."""

    lane = COMMANDS
    kind: Literal["rebuild"] = "rebuild"
    fix: int


class Apologise(_Job):
    """Tell the people whose commands a job gave up on."""

    lane = COMMANDS
    kind: Literal["apologise"] = "apologise"
    number: int
    cause: str
    comment_id: int | None = None
    lines: tuple[str, ...] = ()


class Land(_Job):
    """Run the gate for one PR."""

    lane = "gate"
    kind: Literal["land"] = "land"
    number: int


class BranchMoved(_Job):
    lane = "gate"
    kind: Literal["branch_moved"] = "branch_moved"
    branch: str


class HeadChecked(_Job):
    """Another system reported on a commit."""

    lane = "gate"
    kind: Literal["head_checked"] = "head_checked"
    head: str


class RunAgain(_Job):
    """Someone pressed the check run's button."""

    lane = "gate"
    kind: Literal["run_again"] = "run_again"
    head: str
    actor: str
    delivery: str


class TendRuns(_Job):
    """Start, follow and cancel validations."""

    lane = "runs"
    kind: Literal["tend_runs"] = "tend_runs"


class Survey(_Job):
    """Find what missed webhooks would have told, and keep the mirror warm."""

    lane = "survey"
    kind: Literal["survey"] = "survey"


class Discover(_Job):
    """Find the App's repositories and its failed deliveries."""

    lane = "survey"
    kind: Literal["discover"] = "discover"
    repo: str = ""


class KeepSchedules(_Job):
    """Start the sweeps that are due."""

    lane = "survey"
    kind: Literal["keep_schedules"] = "keep_schedules"


class PlanSweep(_Job):
    lane = "sweeps"
    kind: Literal["plan_sweep"] = "plan_sweep"
    name: str


@dataclass(frozen=True)
class Swept:
    target: str
    change: Change


class OpenSwept(_Job):
    """Open a PR for the first of a sweep's fixes, and leave the rest to the next job."""

    lane = COMMANDS
    kind: Literal["open_swept"] = "open_swept"
    name: str
    fixes: tuple[Swept, ...]


class ReportSweep(_Job):
    """Bring a sweep's tracking issue up to date."""

    lane = "sweeps"
    kind: Literal["report_sweep"] = "report_sweep"
    name: str


class WatchReverts(_Job):
    """Find the backported fixes that their source has reverted, or landed again."""

    lane = "reverts"
    kind: Literal["watch_reverts"] = "watch_reverts"


class ProposeRevert(_Job):
    """Backport the revert of the fix that a PR has merged."""

    lane = COMMANDS
    kind: Literal["propose_revert"] = "propose_revert"
    number: int
    target: str
    revert: Change


Job = (
    Intake
    | Revisit
    | Forecast
    | Rebuild
    | Apologise
    | Land
    | BranchMoved
    | HeadChecked
    | RunAgain
    | TendRuns
    | Survey
    | Discover
    | KeepSchedules
    | PlanSweep
    | OpenSwept
    | ReportSweep
    | WatchReverts
    | ProposeRevert
)
_JOB: TypeAdapter[Job] = TypeAdapter(Annotated[Job, Field(discriminator="kind")])


@dataclass(frozen=True)
class Later:
    job: Job
    seconds: float


Next = Job | Later


def load(payload: dict[str, Any]) -> Job:
    return _JOB.validate_python(payload)


def storable(following: Next) -> NewJob:
    later = following if isinstance(following, Later) else Later(following, 0)
    return NewJob(later.job.repo, later.job.lane, later.job.model_dump(mode="json"), later.seconds)
