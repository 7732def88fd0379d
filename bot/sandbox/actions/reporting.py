"""Shows the result of a repository's own CI workflow, without running anything."""

from bot.sandbox.actions.records import Run
from bot.sandbox.api.checks import announce_run
from bot.sandbox.records import CheckRun, Repo
from bot.sandbox.views import stamp
from bot.sandbox.world import World

_APP = "GitHub Actions"


def report(
    world: World, repo: Repo, sha: str, workflow: str, event: str, jobs: dict[str, str]
) -> None:
    """Add a finished run. As on GitHub, it has its own suite, with a check for each job."""
    known = (app for app in world.apps if app.name == _APP)
    app = next(known, None) or world.add_app(_APP, world.account("github"), {}, [])
    now, path = world.now(), f".github/workflows/{workflow}"
    run = Run(world.next_id(), repo, path, {}, "", sha, app.bot, {}, now, now, event=event)
    run.status = "completed"
    run.conclusion = "failure" if "failure" in jobs.values() else "success"
    world.fleet.runs[run.id] = run
    for name, conclusion in jobs.items():
        check = CheckRun(world.next_id(), run.id, app, sha, name, stamp(now), "completed")
        check.conclusion, check.completed_at = conclusion, stamp(now)
        repo.check_runs[check.id] = check
        repo.checks[sha].append(check)
        announce_run(world, repo, check, "completed", app.bot)
