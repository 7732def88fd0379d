"""Queue a run's jobs, give them to runners by label, and announce how the run goes."""

import threading

from bot.sandbox import events
from bot.sandbox.actions import reporting
from bot.sandbox.actions.context import run_context
from bot.sandbox.actions.expressions import as_text, expand, holds
from bot.sandbox.actions.records import Job, Run, Runner
from bot.sandbox.actions.steps import Execution, interrupt
from bot.sandbox.storage import SandboxError
from bot.sandbox.views import actions as views
from bot.sandbox.world import World


def _announce(world: World, run: Run, action: str) -> None:
    run.updated = world.now()
    events.emit(
        world,
        run.repo,
        f"workflow_run.{action}",
        run.user,
        lambda: {
            "workflow_run": views.run(world, run),
            "workflow": views.workflow(world, run.repo, run.path, run.workflow),
        },
    )


def start(world: World, run: Run) -> None:
    context = run_context(world, run)
    run.title = as_text(
        expand(run.workflow.get("run-name", context["github"]["workflow"]), context)
    )
    for name, definition in run.workflow.get("jobs", {}).items():
        if unsupported := definition.keys() & {"needs", "strategy", "uses"}:
            raise SandboxError(f"The sandbox can't run a job with {', '.join(sorted(unsupported))}")
        if holds(definition.get("if"), context):
            wanted = expand(definition.get("runs-on"), context)
            labels = [as_text(it) for it in (wanted if isinstance(wanted, list) else [wanted])]
            container = expand(definition.get("container"), context) or None
            run.jobs.append(Job(world.next_id(), run, name, definition, labels, container))
    world.fleet.runs[run.id] = run
    for job in run.jobs:
        name = job.definition.get("name", job.name)
        job.check = reporting.add_check(world, run, run.head, name) if run.head else None
    _announce(world, run, "requested")
    _conclude(world, run)
    with world.fleet.lock:
        world.fleet.waiting += run.jobs
    assign_jobs(world)


def assign_jobs(world: World) -> None:
    fleet = world.fleet
    with fleet.lock:
        for runner in fleet.runners:
            offered = {label.lower() for label in runner.labels}
            fitting = (job for job in fleet.waiting if offered >= {x.lower() for x in job.labels})
            if runner.online and not runner.job and (job := next(fitting, None)):
                fleet.waiting.remove(job)
                runner.job, job.runner = job, runner
                runner.thread = threading.Thread(
                    target=_work, args=(world, job, runner), name=runner.name, daemon=True
                )
                runner.thread.start()


def _work(world: World, job: Job, runner: Runner) -> None:
    run, conclusion = job.run, "failure"
    with run.repo.lock:
        job.status = "in_progress"
        if run.status == "queued":
            run.status = "in_progress"
            _announce(world, run, "in_progress")
    try:
        conclusion = Execution(world, job, runner).run()
    finally:
        with run.repo.lock:
            job.status, job.conclusion = "completed", conclusion
            runner.job = None
            _conclude(world, run)
        assign_jobs(world)


def _conclude(world: World, run: Run) -> None:
    for job in run.jobs:
        if job.conclusion and job.check and not job.check.conclusion:
            reporting.complete(world, run.repo, job.check, job.conclusion)
    conclusions = {job.conclusion for job in run.jobs}
    if None not in conclusions:
        worst = (each for each in ("cancelled", "failure", "success") if each in conclusions)
        run.status, run.conclusion = "completed", next(worst, "skipped")
        _announce(world, run, "completed")


def cancel(world: World, run: Run) -> None:
    with world.fleet.lock:
        for job in run.jobs:
            if job in world.fleet.waiting:
                world.fleet.waiting.remove(job)
                job.status, job.conclusion = "completed", "cancelled"
            else:
                interrupt(job, "cancelled")
    _conclude(world, run)


def shut_down(world: World) -> None:
    with world.fleet.lock:
        world.fleet.waiting.clear()
    for runner in world.fleet.runners:
        if job := runner.job:
            interrupt(job, "killed")
        if runner.thread:
            runner.thread.join()
