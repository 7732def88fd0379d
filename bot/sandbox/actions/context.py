"""What a run's expressions can read, and what its token may do."""

from bot.sandbox.actions.records import BOT, Run
from bot.sandbox.records import Actor, App, Installation, Json, Repo
from bot.sandbox.storage import HEADS
from bot.sandbox.views import accounts
from bot.sandbox.world import World


def run_context(world: World, run: Run) -> Json:
    github = {
        "actor": run.user.login,
        "api_url": world.url,
        "server_url": world.url,
        "event_name": run.event,
        "base_ref": run.payload.get("pull_request", {}).get("base", {}).get("ref", ""),
        "ref": run.branch if run.branch.startswith("refs/") else HEADS + run.branch,
        "ref_name": run.branch,
        "repository": run.repo.full_name,
        "repository_owner": run.repo.owner.login,
        "run_attempt": "1",
        "run_id": str(run.id),
        "sha": run.sha,
        "workflow": run.workflow.get("name", run.path),
        "event": run.payload
        or {"inputs": run.inputs, "repository": accounts.repository(world, run.repo)},
    }
    return {"github": github, "inputs": run.inputs, "vars": {}, "job": {"status": "success"}}


def workflow_actor(world: World, repo: Repo, permissions: object) -> Actor:
    """Whom a job's own token stands for."""
    bot = world.account(BOT, "Bot")
    asked = permissions if isinstance(permissions, dict) else {"contents": "read"}
    granted = {"metadata": "read"} | {name.replace("-", "_"): it for name, it in asked.items()}
    app = App(bot.id, "GitHub Actions", "github-actions", bot, bot, "", "", granted, [], 0)
    return Actor(bot, app, Installation(bot.id, app, repo.owner, 0, [repo]), granted)
