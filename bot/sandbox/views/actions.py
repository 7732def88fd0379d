"""Workflows, runs, jobs, artifacts and runners."""

import zlib

from bot.sandbox.actions.records import Artifact, Job, Run, Runner
from bot.sandbox.records import Json, Repo
from bot.sandbox.views import stamp
from bot.sandbox.views.accounts import repo_page, repo_url, repository, user
from bot.sandbox.views.commits import simple_commit
from bot.sandbox.world import World


def workflow_id(path: str) -> int:
    return zlib.crc32(path.encode())


def workflow(world: World, repo: Repo, path: str, definition: Json) -> Json:
    number, page = workflow_id(path), repo_page(world, repo)
    return {
        "id": number,
        "node_id": f"W_{number}",
        "name": definition.get("name", path),
        "path": path,
        "state": "active",
        "created_at": stamp(repo.created),
        "updated_at": stamp(repo.created),
        "url": f"{repo_url(world, repo)}/actions/workflows/{number}",
        "html_url": f"{page}/blob/{repo.default_branch}/{path}",
        "badge_url": f"{page}/actions/workflows/{number}/badge.svg",
    }


def _links(world: World, it: Run) -> tuple[str, str]:
    path = f"/actions/runs/{it.id}"
    return repo_url(world, it.repo) + path, repo_page(world, it.repo) + path


def run(world: World, it: Run) -> Json:
    (url, page), about = _links(world, it), workflow(world, it.repo, it.path, it.workflow)
    return {
        "id": it.id,
        "node_id": f"WFR_{it.id}",
        "name": it.title,
        "display_title": it.title,
        "path": it.path,
        "event": it.event,
        "status": it.status,
        "conclusion": it.conclusion,
        "head_branch": it.branch,
        "head_sha": it.head or it.sha,
        "head_commit": simple_commit(it.repo, it.sha),
        "run_number": it.id,
        "run_attempt": 1,
        "previous_attempt_url": None,
        "workflow_id": about["id"],
        "workflow_url": about["url"],
        "check_suite_id": it.id,
        "check_suite_node_id": f"CS_{it.id}",
        "check_suite_url": f"{repo_url(world, it.repo)}/check-suites/{it.id}",
        "url": url,
        "html_url": page,
        "pull_requests": [],
        "updated_at": stamp(it.updated),
        **dict.fromkeys(("created_at", "run_started_at"), stamp(it.created)),
        **dict.fromkeys(("actor", "triggering_actor"), user(world, it.user)),
        **dict.fromkeys(("repository", "head_repository"), repository(world, it.repo)),
        **{f"{x}_url": f"{url}/{x}" for x in ("jobs", "logs", "artifacts", "cancel", "rerun")},
    }


def job(world: World, it: Job) -> Json:
    of, (run_url, page), url = it.run, _links(world, it.run), repo_url(world, it.run.repo)
    return {
        "id": it.id,
        "node_id": f"CR_{it.id}",
        "run_id": of.id,
        "run_url": run_url,
        "url": f"{url}/actions/jobs/{it.id}",
        "html_url": f"{page}/job/{it.id}",
        "check_run_url": f"{url}/check-runs/{it.id}",
        "name": it.name,
        "workflow_name": of.title,
        "head_branch": of.branch,
        "head_sha": of.sha,
        "status": it.status,
        "conclusion": it.conclusion,
        "created_at": stamp(of.created),
        "started_at": stamp(of.created),
        "completed_at": stamp(of.updated) if it.conclusion else None,
        "steps": list(it.steps),
        "labels": it.labels,
        "runner_id": it.runner.id if it.runner else None,
        "runner_name": it.runner.name if it.runner else None,
        "runner_group_id": None,
        "runner_group_name": None,
    }


def artifact(world: World, repo: Repo, it: Artifact) -> Json:
    url = f"{repo_url(world, repo)}/actions/artifacts/{it.id}"
    return {
        "id": it.id,
        "node_id": f"AR_{it.id}",
        "name": it.name,
        "size_in_bytes": len(it.archive),
        "url": url,
        "archive_download_url": f"{url}/zip",
        "expired": it.expires <= world.now(),
        "created_at": stamp(it.created),
        "updated_at": stamp(it.created),
        "expires_at": stamp(it.expires),
    }


def runner(it: Runner) -> Json:
    return {
        "id": it.id,
        "name": it.name,
        "os": "linux",
        "status": "online" if it.online else "offline",
        "busy": it.job is not None,
        "labels": [{"name": name, "type": "custom"} for name in dict.fromkeys(it.labels)],
    }
