"""Which flow does which job."""

from bot.flows import backport, forecast, intake, land, runs, signals, survey, waiting
from bot.flows.context import Bot, Context
from bot.flows.jobs import (
    Apologise,
    BranchMoved,
    Discover,
    Forecast,
    HeadChecked,
    Intake,
    Job,
    KeepSchedules,
    Land,
    Next,
    OpenSwept,
    PlanSweep,
    ProposeRevert,
    Rebuild,
    ReportSweep,
    Revisit,
    RunAgain,
    Survey,
    TendRuns,
    WatchReverts,
)
from bot.flows.sweeps import opening, reverts, running, schedules


def run(bot: Bot, job: Job) -> list[Next]:
    if isinstance(job, Discover):
        return survey.discover(bot)
    if not bot.serves(job.repo):
        return []
    with Context(bot, job.repo) as ctx:
        match job:
            case Intake():
                return intake.take(ctx, job)
            case Revisit():
                return waiting.revisit(ctx, job.number)
            case Forecast():
                return forecast.forecast(ctx, job.number)
            case Rebuild():
                return backport.rebuild(ctx, job.fix)
            case Apologise():
                return intake.apologise(ctx, job)
            case Land():
                return land.land(ctx, job.number)
            case BranchMoved():
                return signals.branch_moved(ctx, job.branch)
            case HeadChecked():
                return signals.head_checked(ctx, job.head)
            case RunAgain():
                return signals.run_again(ctx, job)
            case TendRuns():
                return runs.tend(ctx)
            case Survey():
                return survey.survey(ctx)
            case KeepSchedules():
                return schedules.keep(ctx)
            case PlanSweep() | OpenSwept() | ReportSweep():
                return running.run(ctx, job)
            case WatchReverts():
                return reverts.watch(ctx)
            case ProposeRevert():
                return reverts.propose(ctx, job)


def give_up(job: Job, cause: str) -> list[Next]:
    """What follows a job that has failed for good: no command fails silently."""
    match job:
        case Intake(repo=repo, number=number, comment_id=comment, lines=lines):
            return [
                Apologise(repo=repo, number=number, cause=cause, comment_id=comment, lines=lines)
            ]
        case Revisit(repo=repo, number=number):
            return [Apologise(repo=repo, number=number, cause=cause)]
        case OpenSwept():
            return [opening.after(job)]
    return []
