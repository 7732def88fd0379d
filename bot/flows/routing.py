"""Lists every kind of job, so that a stored one can be loaded and run."""

from typing import Annotated, Any

from pydantic import Field, TypeAdapter

from bot.flows.backporting.unmerged import WatchUnmerged
from bot.flows.context import Bot, Context
from bot.flows.intake.asides import ReadAsides
from bot.flows.intake.commands import ReportFailure, RunCommands
from bot.flows.intake.forecast import PreviewBackports
from bot.flows.intake.missed import ReadMissedCommands
from bot.flows.intake.standing import ResumeRequests
from bot.flows.jobs import Job, LaneName, Next
from bot.flows.landing.carrying import UpdateCarries
from bot.flows.landing.pulls import CheckPull
from bot.flows.landing.queue import AdvanceQueue
from bot.flows.landing.rebuilding import RebuildBackports
from bot.flows.landing.resolving import FollowResolver, StartResolver
from bot.flows.landing.runs import UpdateRuns
from bot.flows.landing.signals import CheckPullsAtHead, RequestRerun
from bot.flows.landing.stacked import RestackBackports
from bot.flows.ledger.updating import UpdateLedger
from bot.flows.reconciling.app import FindRepositories
from bot.flows.reconciling.pushes import NoticePush
from bot.flows.reconciling.repositories import ReconcileRepository
from bot.flows.sweeps.reverts import ProposeRevert, WatchReverts
from bot.flows.sweeps.running import OpenSweptFixes, PlanSweep, ReportSweep
from bot.flows.sweeps.schedules import StartDueSweeps

AnyJob = (
    RunCommands
    | ReadMissedCommands
    | ReadAsides
    | ResumeRequests
    | PreviewBackports
    | ReportFailure
    | CheckPull
    | CheckPullsAtHead
    | RequestRerun
    | AdvanceQueue
    | RebuildBackports
    | StartResolver
    | FollowResolver
    | UpdateRuns
    | NoticePush
    | ReconcileRepository
    | FindRepositories
    | StartDueSweeps
    | PlanSweep
    | OpenSweptFixes
    | ReportSweep
    | WatchReverts
    | ProposeRevert
    | UpdateLedger
    | UpdateCarries
    | RestackBackports
    | WatchUnmerged
)
_ANY_JOB: TypeAdapter[AnyJob] = TypeAdapter(Annotated[AnyJob, Field(discriminator="kind")])


def load(payload: dict[str, Any]) -> AnyJob:
    return _ANY_JOB.validate_python(payload)


def run(bot: Bot, job: Job) -> list[Next]:
    """Run a job, unless it is for a repository that this service does not serve."""
    key = job.repo and bot.directory.key_for(job.repo)
    if key is None:
        return []
    if key != job.repo:
        # It is stored anew, so that it takes its turn in the repository's own lane.
        return [job.model_copy(update={"repo": key})]
    with Context(bot, key, in_a_hurry=job.lane is LaneName.COMMANDS) as ctx:
        return job.run(ctx)
