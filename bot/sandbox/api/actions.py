"""Dispatching workflows, and following their runs."""

import json
import math
import secrets

from bot.sandbox.access import not_for_apps
from bot.sandbox.actions import scheduling, triggers
from bot.sandbox.actions.expressions import as_text
from bot.sandbox.actions.records import Artifact, Run
from bot.sandbox.records import Json
from bot.sandbox.storage import HEADS, SandboxError
from bot.sandbox.views import actions as views
from bot.sandbox.web import ApiError, Reply, Request, found, malformed, parse_time, route

READ = "actions:read"
WRITE = "actions:write"
_MOST_INPUTS = 25
_LONGEST_INPUTS = 65_535
_DOWNLOAD_SECONDS = 60


def _paths(request: Request) -> list[str]:
    """The workflows that GitHub knows: those on the default branch."""
    repo = request.repo
    return triggers.workflow_paths(repo, repo.storage.branch(repo.default_branch))


def _path(request: Request) -> str:
    wanted = request.params["workflow_id"]
    names = {
        path: (path.rpartition("/")[2], str(views.workflow_id(path))) for path in _paths(request)
    }
    return found(next((path for path in names if wanted in names[path]), None))


def _definition(request: Request, path: str, ref: str) -> Json:
    storage = request.repo.storage
    try:
        return triggers.parse(storage.file(found(storage.resolve(ref)), path) or b"")
    except SandboxError as error:
        raise ApiError(422, str(error)) from None


def _workflow(request: Request, path: str) -> Json:
    definition = _definition(request, path, request.repo.default_branch)
    return views.workflow(request.world, request.repo, path, definition)


@route("GET ~/actions/workflows", READ)
def list_workflows(request: Request) -> Reply:
    return request.page(_paths(request), lambda path: _workflow(request, path), "workflows")


@route("GET ~/actions/workflows/{workflow_id}", READ)
def get_workflow(request: Request) -> Json:
    return _workflow(request, _path(request))


def _inputs(request: Request, workflow: Json) -> Json:
    on = triggers.triggers_of(workflow)
    if "workflow_dispatch" not in on:
        raise ApiError(422, "Workflow does not have 'workflow_dispatch' trigger")
    declared = (on["workflow_dispatch"] or {}).get("inputs") or {}
    given = request.optional("inputs", dict) or {}
    if len(given) > _MOST_INPUTS or len(json.dumps(given)) > _LONGEST_INPUTS:
        raise ApiError(422, "inputs are too large.")
    if unexpected := sorted(given.keys() - declared.keys()):
        raise ApiError(422, f"Unexpected inputs provided: {json.dumps(unexpected)}")
    inputs: Json = {}
    for name, about in declared.items():
        about = about or {}
        text = as_text(given.get(name, about.get("default")))
        if about.get("required") and not text:
            raise ApiError(422, f"Required input '{name}' not provided")
        inputs[name] = text == "true" if about.get("type") == "boolean" else text
    return inputs


@route("POST ~/actions/workflows/{workflow_id}/dispatches", WRITE)
def dispatch(request: Request) -> Json | None:
    world, repo, path = request.world, request.repo, _path(request)
    ref = request.required("ref", str).removeprefix(HEADS).removeprefix("refs/tags/")
    sha = repo.storage.branch(ref) or repo.storage.resolve(f"refs/tags/{ref}")
    if sha is None:
        raise ApiError(422, f"No ref found for: {ref}")
    workflow, now = _definition(request, path, sha), world.now()
    inputs = _inputs(request, workflow)
    run = Run(world.next_id(), repo, path, workflow, ref, sha, request.user, inputs, now, now)
    try:
        scheduling.start(world, run)
    except SandboxError as error:
        raise ApiError(422, str(error)) from None
    if not (request.optional("return_run_details", bool) and world.fleet.returns_run_details):
        return None
    view = views.run(world, run)
    return {"workflow_run_id": run.id, "run_url": view["url"], "html_url": view["html_url"]}


def _runs(request: Request) -> list[Run]:
    return [run for run in list(request.world.fleet.runs.values()) if run.repo is request.repo]


def _run(request: Request) -> Run:
    run = request.world.fleet.runs.get(request.number("run_id"))
    return found(run if run and run.repo is request.repo else None)


def _period(text: str) -> tuple[float, float]:
    """The first and last second of a range in GitHub's search syntax."""
    if ".." in text:
        first, _, last = text.partition("..")
        return parse_time(first), parse_time(last)
    for sign, shift in ((">=", 0), (">", 1), ("<=", 0), ("<", -1)):
        if text.startswith(sign):
            edge = parse_time(text.removeprefix(sign)) + shift
            return (edge, math.inf) if ">" in sign else (0, edge)
    raise malformed(f"The sandbox doesn't understand created={text}.")


@route("GET ~/actions/runs", READ)
@route("GET ~/actions/workflows/{workflow_id}/runs", READ)
def list_runs(request: Request) -> Reply:
    query = request.query
    path = _path(request) if "workflow_id" in request.params else None
    first, last = _period(query["created"]) if "created" in query else (0, math.inf)
    runs = [
        run
        for run in reversed(_runs(request))
        if path in (None, run.path)
        and first <= run.created <= last
        and query.get("event") in (None, run.event)
        and query.get("status") in (None, run.status, run.conclusion)
        and query.get("branch") in (None, run.branch)
        and query.get("head_sha") in (None, run.sha)
        and query.get("actor") in (None, run.user.login)
    ]
    return request.page(runs, lambda run: views.run(request.world, run), "workflow_runs")


@route("GET ~/actions/runs/{run_id}", READ)
def get_run(request: Request) -> Json:
    return views.run(request.world, _run(request))


@route("POST ~/actions/runs/{run_id}/cancel", WRITE)
def cancel_run(request: Request) -> Reply:
    run = _run(request)
    if run.conclusion:
        raise ApiError(409, "Cannot cancel a workflow run that is completed.")
    scheduling.cancel(request.world, run)
    return Reply({}, 202)


@route("POST ~/actions/runs/{run_id}/approve", WRITE)
def approve_run(request: Request) -> Reply:
    run = _run(request)
    if run.conclusion != "action_required":
        raise ApiError(403, "This run is not waiting for approval.")
    run.status, run.conclusion = "queued", None
    scheduling.start(request.world, run)
    return Reply({}, 201)


@route("GET ~/actions/runs/{run_id}/jobs", READ)
def list_jobs(request: Request) -> Reply:
    return request.page(_run(request).jobs, lambda job: views.job(request.world, job), "jobs")


def _download(request: Request, content: bytes) -> Reply:
    world, key = request.world, secrets.token_hex(16)
    found(request.actor.user)
    for old, (expires, _) in list(world.downloads.items()):
        if expires < world.now():
            world.downloads.pop(old, None)
    world.downloads[key] = (world.now() + _DOWNLOAD_SECONDS, content)
    return Reply(b"", 302, {"Location": f"{world.url}/_downloads/{key}"})


@route("GET /_downloads/{key}")
def download(request: Request) -> Reply:
    """Stands for GitHub's blob storage, where the address is all the permission there is."""
    expires, content = found(request.world.downloads.get(request.params["key"]))
    if expires < request.world.now():
        raise ApiError(403, "The signed address has expired.")
    return Reply(content, headers={"Content-Type": "application/octet-stream"})


@route("GET ~/actions/jobs/{job_id}/logs", READ)
def get_log(request: Request) -> Reply:
    jobs = {job.id: job for run in _runs(request) for job in run.jobs}
    return _download(request, found(jobs.get(request.number("job_id"))).log)


@route("GET ~/actions/runs/{run_id}/artifacts", READ)
def list_artifacts(request: Request) -> Reply:
    world, name = request.world, request.query.get("name")
    artifacts = [each for each in _run(request).artifacts if name in (None, each.name)]
    return request.page(artifacts, lambda it: views.artifact(world, request.repo, it), "artifacts")


def _artifact(request: Request) -> Artifact:
    artifacts = {each.id: each for run in _runs(request) for each in run.artifacts}
    return found(artifacts.get(request.number("artifact_id")))


@route("GET ~/actions/artifacts/{artifact_id}", READ)
def get_artifact(request: Request) -> Json:
    return views.artifact(request.world, request.repo, _artifact(request))


@route("GET ~/actions/artifacts/{artifact_id}/{archive_format}", READ)
def download_artifact(request: Request) -> Reply:
    artifact = found(_artifact(request) if request.params["archive_format"] == "zip" else None)
    if artifact.expires <= request.world.now():
        raise ApiError(410, "Artifact has expired")
    return _download(request, artifact.archive)


@route("GET ~/actions/runners", "administration:read", "admin")
def list_runners(request: Request) -> Reply:
    return request.page(request.world.fleet.runners, views.runner, "runners")


@route("GET /orgs/{org}/actions/runners")
def list_organization_runners(request: Request) -> Reply:
    """For an admin of one of its repositories. Every runner serves every repository."""
    world, owner = request.world, request.params["org"].lower()
    if request.actor.installation:
        raise not_for_apps("organization_self_hosted_runners:read")
    repos = [repo for repo in list(world.repos.values()) if repo.owner.login.lower() == owner]
    if not any(repo.allows(request.user, "admin") for repo in found(repos or None)):
        raise ApiError(403, "You must be an org admin to list its runners.")
    return request.page(world.fleet.runners, views.runner, "runners")
