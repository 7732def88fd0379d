"""Check runs and commit statuses."""

from bot.sandbox import events
from bot.sandbox.api.commits import named_commit
from bot.sandbox.records import App, CheckRun, Json, Repo, Status, User
from bot.sandbox.views import accounts, commits, stamp
from bot.sandbox.views import checks as views
from bot.sandbox.web import ApiError, Reply, Request, found, malformed, parse_time, route
from bot.sandbox.world import World

_CONCLUSIONS = (
    *("action_required", "cancelled", "failure", "neutral"),
    *("success", "skipped", "timed_out"),
)
_LONGEST_OUTPUT = 65_535
_MOST_ANNOTATIONS = 50
_MOST_ACTIONS = 3
_ACTION_LENGTHS = {"label": 20, "identifier": 20, "description": 40}
_MOST_STATUSES = 1000


def announce_run(
    world: World, repo: Repo, run: CheckRun, action: str, sender: User, **more: Json
) -> None:
    """A request to run again goes only to the App that owns the run."""

    def details() -> Json:
        suite = views.check_suite(world, repo, run)
        return {"check_run": views.check_run(world, repo, run) | {"check_suite": suite}, **more}

    owner = None if action in ("created", "completed") else run.app
    events.emit(world, repo, f"check_run.{action}", sender, details, owner)


def announce_suite(world: World, repo: Repo, run: CheckRun, action: str, sender: User) -> None:
    events.emit(
        world,
        repo,
        f"check_suite.{action}",
        sender,
        lambda: {"check_suite": views.check_suite(world, repo, run)},
        None if action == "completed" else run.app,
    )


def _writing_app(request: Request) -> App:
    if request.actor.app is None:
        raise ApiError(403, "You must authenticate via a GitHub App.")
    return request.actor.app


def _run(request: Request) -> CheckRun:
    return found(request.repo.check_runs.get(request.number("check_run_id")))


def _output(request: Request) -> Json | None:
    output = request.optional("output", dict)
    if output is None:
        return None
    for key in ("title", "summary"):
        if not isinstance(output.get(key), str):
            raise malformed(f'"{key}" wasn\'t supplied.')
    for key in ("summary", "text"):
        if len(str(output.get(key, "")).encode()) > _LONGEST_OUTPUT:
            raise malformed(f"{key} exceeds a maximum bytesize of {_LONGEST_OUTPUT}.")
    if len(output.get("annotations", ())) > _MOST_ANNOTATIONS:
        raise malformed(f"No more than {_MOST_ANNOTATIONS} annotations are allowed.")
    return output


def _actions(request: Request) -> list[Json] | None:
    actions = request.optional("actions", list)
    if len(actions or ()) > _MOST_ACTIONS:
        raise malformed(f"No more than {_MOST_ACTIONS} actions are allowed.")
    for action in actions or ():
        for key, longest in _ACTION_LENGTHS.items():
            value = action.get(key) if isinstance(action, dict) else None
            if not isinstance(value, str) or len(value) > longest:
                raise malformed(f"An action's {key} is a string of at most {longest} characters.")
    return actions


def _apply(request: Request, run: CheckRun) -> None:
    output, actions = _output(request), _actions(request)
    status = request.choice("status", "queued", "in_progress", "completed")
    conclusion = request.choice("conclusion", *_CONCLUSIONS)
    if status == "completed" and not (conclusion or run.conclusion):
        raise malformed('"conclusion" wasn\'t supplied.')
    for name in ("name", "external_id", "details_url"):
        setattr(run, name, request.optional(name, str) or getattr(run, name))
    if started := request.optional("started_at", str):
        run.started_at = stamp(parse_time(started))
    run.output = run.output if output is None else output
    run.actions = run.actions if actions is None else actions
    if conclusion:
        run.status, run.conclusion = "completed", conclusion
        run.completed_at = stamp(request.world.now())
    elif run.status != "completed":
        # GitHub accepts a PATCH that would reopen a completed run, and leaves it completed.
        run.status = status or run.status


def _announce_completion(request: Request, run: CheckRun) -> None:
    world, repo = request.world, request.repo
    if request.json.get("conclusion"):
        announce_run(world, repo, run, "completed", request.user)
        if all(each.conclusion for each in repo.latest_checks(run.sha) if each.app is run.app):
            announce_suite(world, repo, run, "completed", request.user)


@route("POST ~/check-runs", "checks:write")
def create_run(request: Request) -> Reply:
    world, repo, app = request.world, request.repo, _writing_app(request)
    sha = named_commit(request, request.required("head_sha", str))
    suite = next((run.suite_id for run in repo.checks[sha] if run.app is app), world.next_id())
    name = request.required("name", str)
    run = CheckRun(world.next_id(), suite, app, sha, name, stamp(world.now()))
    _apply(request, run)
    repo.check_runs[run.id] = run
    repo.checks[sha].append(run)
    announce_run(world, repo, run, "created", request.user)
    _announce_completion(request, run)
    return Reply(views.check_run(world, repo, run), 201)


@route("PATCH ~/check-runs/{check_run_id}", "checks:write")
def update_run(request: Request) -> Json:
    run = _run(request)
    if run.app is not _writing_app(request):
        raise ApiError(403, f"Invalid app_id `{run.app.id}` - check run can only be modified by it")
    _apply(request, run)
    _announce_completion(request, run)
    return views.check_run(request.world, request.repo, run)


@route("GET ~/check-runs/{check_run_id}", "checks:read")
def get_run(request: Request) -> Json:
    return views.check_run(request.world, request.repo, _run(request))


@route("POST ~/check-runs/{check_run_id}/rerequest", "checks:write")
def rerequest_run(request: Request) -> Reply:
    announce_run(request.world, request.repo, _run(request), "rerequested", request.user)
    return Reply({}, 201)


@route("POST ~/check-suites/{check_suite_id}/rerequest", "checks:write")
def rerequest_suite(request: Request) -> Reply:
    by_suite = {run.suite_id: run for run in request.repo.check_runs.values()}
    run = found(by_suite.get(request.number("check_suite_id")))
    announce_suite(request.world, request.repo, run, "rerequested", request.user)
    return Reply({}, 201)


@route("GET ~/commits/{ref}/check-runs", "checks:read")
def list_runs(request: Request) -> Reply:
    repo, query, sha = request.repo, request.query, named_commit(request, request.params["ref"])
    runs = [
        run
        for run in (repo.checks[sha] if query.get("filter") == "all" else repo.latest_checks(sha))
        if query.get("check_name") in (None, run.name)
        and query.get("status") in (None, run.status)
        and query.get("app_id") in (None, str(run.app.id))
    ]
    runs.sort(key=lambda run: -run.id)
    return request.page(runs, lambda run: views.check_run(request.world, repo, run), "check_runs")


@route("GET ~/commits/{ref}/check-suites", "checks:read")
def list_suites(request: Request) -> Reply:
    world, repo = request.world, request.repo
    runs = repo.checks[named_commit(request, request.params["ref"])]
    about = {"repository": accounts.repository(world, repo)}
    return request.page(
        [*{run.suite_id: run for run in runs}.values()],
        lambda run: views.check_suite(world, repo, run) | about,
        "check_suites",
    )


@route("POST ~/statuses/{sha}", "statuses:write")
def create_status(request: Request) -> Reply:
    world, repo, sha = request.world, request.repo, named_commit(request, request.params["sha"])
    request.choice("state", "error", "failure", "pending", "success")
    status = Status(
        world.next_id(),
        request.user,
        request.optional("context", str) or "default",
        request.required("state", str),
        request.optional("description", str, longest=140),
        request.optional("target_url", str),
        world.now(),
    )
    if sum(each.context == status.context for each in repo.statuses[sha]) >= _MOST_STATUSES:
        raise ApiError(422, "This SHA and context has reached the maximum number of statuses.")
    repo.statuses[sha].append(status)
    view = views.status(world, repo, sha, status)

    def details() -> Json:
        commit = commits.commit(world, repo, sha)
        tip = {"sha": sha, "url": commit["url"]}
        branches = [
            {"name": name, "commit": tip, "protected": bool(repo.rules(name))}
            for name, head in repo.storage.branches().items()
            if head == sha
        ]
        return view | {"sha": sha, "name": repo.full_name, "commit": commit, "branches": branches}

    events.emit(world, repo, "status", request.user, details)
    return Reply(view, 201)


@route("GET ~/statuses/{ref}", "statuses:read")
@route("GET ~/commits/{ref}/statuses", "statuses:read")
def list_statuses(request: Request) -> Reply:
    repo, sha = request.repo, named_commit(request, request.params["ref"])
    newest_first = repo.statuses[sha][::-1]
    return request.page(newest_first, lambda it: views.status(request.world, repo, sha, it))


@route("GET ~/commits/{ref}/status", "statuses:read")
def get_combined_status(request: Request) -> Reply:
    world, repo, sha = request.world, request.repo, named_commit(request, request.params["ref"])
    latest = repo.latest_statuses(sha)
    states = {status.state for status in latest}
    state = "success" if states == {"success"} else "pending"
    reply = request.page(latest, lambda it: views.status(world, repo, sha, it), "statuses")
    commit_url = f"{accounts.repo_url(world, repo)}/commits/{sha}"
    reply.data |= {
        "state": "failure" if states & {"error", "failure"} else state,
        "sha": sha,
        "repository": accounts.repository(world, repo),
        "commit_url": commit_url,
        "url": f"{commit_url}/status",
    }
    return reply
