"""Shows workflows' jobs as check runs."""

from bot.sandbox.actions.records import Run
from bot.sandbox.api.checks import announce_run
from bot.sandbox.records import App, CheckRun, Repo
from bot.sandbox.views import stamp
from bot.sandbox.world import World

_APP = "GitHub Actions"


def report(
    world: World, repo: Repo, sha: str, workflow: str, event: str, jobs: dict[str, str]
) -> None:
    """Add a finished run. As on GitHub, it has its own suite, with a check for each job."""
    app = _app(world)
    now, path = world.now(), f".github/workflows/{workflow}"
    run = Run(world.next_id(), repo, path, {}, "", sha, app.bot, {}, now, now, event=event)
    run.status = "completed"
    run.conclusion = "failure" if "failure" in jobs.values() else "success"
    world.fleet.runs[run.id] = run
    for name, conclusion in jobs.items():
        complete(world, repo, add_check(world, run, sha, name), conclusion)


def add_check(world: World, run: Run, sha: str, name: str) -> CheckRun:
    check = CheckRun(world.next_id(), run.id, _app(world), sha, name, stamp(world.now()))
    run.repo.check_runs[check.id] = check
    run.repo.checks[sha].append(check)
    return check


def complete(world: World, repo: Repo, check: CheckRun, conclusion: str) -> None:
    check.status, check.conclusion, check.completed_at = "completed", conclusion, stamp(world.now())
    announce_run(world, repo, check, "completed", check.app.bot)


def _app(world: World) -> App:
    known = (app for app in world.apps if app.name == _APP)
    return next(known, None) or world.add_app(_APP, world.account("github"), {}, [])
