"""Check runs, check suites and statuses."""

from bot.sandbox.records import CheckRun, Json, Repo, Status
from bot.sandbox.views import stamp
from bot.sandbox.views.accounts import app, repo_page, repo_url, user
from bot.sandbox.views.commits import simple_commit
from bot.sandbox.world import World


def _pulls(world: World, repo: Repo, sha: str) -> list[Json]:
    """As on GitHub, PRs from forks are left out."""
    about = {"id": repo.id, "url": repo_url(world, repo), "name": repo.name}
    return [
        {
            "id": pull.id,
            "number": pull.number,
            "url": f"{about['url']}/pulls/{pull.number}",
            "head": {"ref": pull.head, "sha": sha, "repo": about},
            "base": {"ref": pull.base, "sha": pull.base_sha, "repo": about},
        }
        for pull in repo.open_pulls.values()
        if pull.head_sha == sha and pull.head_repo is repo
    ]


def check_run(world: World, repo: Repo, it: CheckRun) -> Json:
    url = f"{repo_url(world, repo)}/check-runs/{it.id}"
    return {
        "id": it.id,
        "node_id": f"CR_{it.id}",
        "url": url,
        "html_url": f"{repo_page(world, repo)}/runs/{it.id}",
        "details_url": it.details_url or world.url,
        "external_id": it.external_id,
        "name": it.name,
        "head_sha": it.sha,
        "status": it.status,
        "conclusion": it.conclusion,
        "started_at": it.started_at,
        "completed_at": it.completed_at,
        "output": {
            **{key: it.output.get(key) for key in ("title", "summary", "text")},
            "annotations_count": len(it.output.get("annotations", ())),
            "annotations_url": f"{url}/annotations",
        },
        "check_suite": {"id": it.suite_id},
        "app": app(world, it.app),
        "pull_requests": _pulls(world, repo, it.sha),
    }


def check_suite(world: World, repo: Repo, member: CheckRun) -> Json:
    runs = [run for run in repo.latest_checks(member.sha) if run.app is member.app]
    conclusions = {run.conclusion for run in runs}
    done = None not in conclusions
    worst = ("action_required", "cancelled", "timed_out", "failure", "success")
    pulls = _pulls(world, repo, member.sha)
    url = f"{repo_url(world, repo)}/check-suites/{member.suite_id}"
    return {
        "id": member.suite_id,
        "node_id": f"CS_{member.suite_id}",
        "url": url,
        "check_runs_url": f"{url}/check-runs",
        "head_branch": pulls[0]["head"]["ref"] if pulls else None,
        "head_sha": member.sha,
        "head_commit": simple_commit(repo, member.sha),
        "status": "completed" if done else "in_progress",
        "conclusion": next((x for x in worst if x in conclusions), "neutral") if done else None,
        "before": None,
        "after": member.sha,
        "pull_requests": pulls,
        "app": app(world, member.app),
        "created_at": runs[0].started_at,
        "updated_at": runs[-1].started_at,
        "latest_check_runs_count": len(runs),
    }


def status(world: World, repo: Repo, sha: str, it: Status) -> Json:
    return {
        "id": it.id,
        "node_id": f"SC_{it.id}",
        "url": f"{repo_url(world, repo)}/statuses/{sha}",
        "avatar_url": None,
        "context": it.context,
        "state": it.state,
        "description": it.description,
        "target_url": it.target_url,
        "created_at": stamp(it.created),
        "updated_at": stamp(it.created),
        "creator": user(world, it.user),
    }
