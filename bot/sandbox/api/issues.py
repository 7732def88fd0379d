"""Issues, labels and timelines. A PR is an issue too."""

from collections.abc import Iterable
from typing import TypeVar

from bot.sandbox import access, events, history, lifecycle
from bot.sandbox.records import Issue, Json, Label, Pull, User
from bot.sandbox.views import issues as views
from bot.sandbox.web import (
    LONGEST_BODY,
    LONGEST_TITLE,
    ApiError,
    Reply,
    Request,
    found,
    invalid,
    route,
)

READ = "issues:read pull_requests:read"
WRITE = "issues:write pull_requests:write"
_LONGEST_LABEL = 50
Listed = TypeVar("Listed", bound=Issue)


def require_for(request: Request, issue: Issue, role: str = "read") -> None:
    """An App needs the permission for this kind of issue, whichever endpoint it uses."""
    kind = "pull_requests" if isinstance(issue, Pull) else "issues"
    access.require(request, role, f"{kind}:{'read' if request.method == 'GET' else 'write'}")


def named_issue(request: Request) -> Issue:
    issue = found(history.find_issue(request.world, request.repo, request.number("issue_number")))
    require_for(request, issue)
    return issue


def selected(request: Request, issues: Iterable[Listed]) -> list[Listed]:
    """Filtered by state and sorted as the query asks."""
    state, sort = request.query.get("state", "open"), request.query.get("sort", "created")
    return sorted(
        (issue for issue in issues if state in ("all", issue.state)),
        key=lambda issue: (issue.updated if sort == "updated" else issue.created, issue.number),
        reverse=request.query.get("direction", "desc") == "desc",
    )


def edit_text(request: Request, issue: Issue) -> Json:
    """Apply a new title and body, and return the event's `changes`."""
    title = request.optional("title", str, longest=LONGEST_TITLE)
    body = request.optional("body", str, longest=LONGEST_BODY) or None
    changes = {}
    if title and title != issue.title:
        rename = {"from": issue.title, "to": title}
        events.note(request.world, issue, "renamed", request.user, rename=rename)
        changes["title"], issue.title = {"from": issue.title}, title
    if "body" in request.json and body != issue.body:
        changes["body"], issue.body = {"from": issue.body or ""}, body
    return changes


def set_state(request: Request, issue: Issue) -> None:
    world, state = request.world, request.choice("state", "open", "closed")
    if state in (None, issue.state):
        return
    if state == "closed":
        lifecycle.close(world, issue, request.user)
        return
    if isinstance(issue, Pull):
        _reopen_pull(issue)
    issue.closed = None
    events.note(world, issue, "reopened", request.user)
    events.changed(world, issue, "reopened", request.user)


def _reopen_pull(pull: Pull) -> None:
    repo, head = pull.repo, pull.head_repo.storage.branch(pull.head)
    twins = (each for each in repo.open_pulls.values() if each.base == pull.base)
    if pull.merged_by:
        problem = "The pull request has been merged."
    elif head is None or repo.storage.branch(pull.base) is None:
        problem = f"The {pull.base if head else pull.head} branch has been deleted."
    elif not repo.storage.is_ancestor(pull.head_sha, head):
        problem = f"The {pull.head} branch was force-pushed or recreated."
    elif any((each.head_repo, each.head) == (pull.head_repo, pull.head) for each in twins):
        problem = f"There is already an open pull request from {pull.head} to {pull.base}."
    else:
        lifecycle.set_head(pull, head)
        repo.open_pulls[pull.number] = pull
        return
    raise invalid("PullRequest", f"state cannot be changed. {problem}", field="state")


def _given_labels(request: Request) -> list[Label]:
    given = request.json if isinstance(request.json, list) else request.optional("labels", list)
    names = [each.get("name") if isinstance(each, dict) else each for each in given or ()]
    if not all(isinstance(name, str) and 0 < len(name) <= _LONGEST_LABEL for name in names):
        raise invalid("Label", field="name")
    return [lifecycle.label_named(request.world, request.repo, str(name)) for name in names]


def _given_assignees(request: Request) -> list[User]:
    users = (request.world.users.get(login.lower()) for login in request.strings("assignees"))
    return [user for user in users if user and request.repo.allows(user, "triage")]


def _may_triage(request: Request) -> bool:
    """Labels and assignees from anybody else are dropped without a word."""
    return bool(request.actor.installation) or request.repo.allows(request.user, "triage")


@route("GET ~/issues", READ)
def list_issues(request: Request) -> Reply:
    since, creator = request.since, request.query.get("creator", "").lower()
    labels = set(filter(None, request.query.get("labels", "").lower().split(",")))
    issues = [
        issue
        for issue in selected(request, request.repo.issues.values())
        if issue.updated >= since
        and creator in ("", issue.user.login.lower())
        and labels <= {label.name.lower() for label in issue.labels}
    ]
    return request.page(issues, lambda issue: views.issue(request.world, issue))


@route("POST ~/issues", "issues:write", "read")
def create_issue(request: Request) -> Reply:
    world, repo = request.world, request.repo
    if not repo.settings["has_issues"]:
        raise ApiError(410, "Issues has been disabled in this repository.")
    labels = _given_labels(request) if _may_triage(request) else []
    issue = Issue(
        title=request.required("title", str, longest=LONGEST_TITLE),
        body=request.optional("body", str, longest=LONGEST_BODY),
        assignees=_given_assignees(request) if _may_triage(request) else [],
        id=world.next_id(),
        repo=repo,
        number=lifecycle.next_number(repo),
        user=request.user,
        created=world.now(),
        updated=world.now(),
    )
    repo.issues[issue.number] = issue
    events.changed(world, issue, "opened", request.user)
    lifecycle.set_labels(world, issue, labels, request.user)
    return Reply(views.issue(world, issue), 201)


@route("GET ~/issues/{issue_number}", READ)
def get_issue(request: Request) -> Json:
    return views.issue(request.world, named_issue(request))


@route("PATCH ~/issues/{issue_number}", WRITE, "read")
def update_issue(request: Request) -> Json:
    world, issue = request.world, named_issue(request)
    require_for(request, issue, "read" if issue.user is request.user else "triage")
    if changes := edit_text(request, issue):
        events.changed(world, issue, "edited", request.user, changes=changes)
    if "labels" in request.json and _may_triage(request):
        lifecycle.set_labels(world, issue, _given_labels(request), request.user)
    if "assignees" in request.json and _may_triage(request):
        issue.assignees = _given_assignees(request)
    if "milestone" in request.json and _may_triage(request):
        number, known = request.optional("milestone", int), request.repo.milestones
        if number is not None and not 0 < number <= len(known):
            raise invalid("Issue", field="milestone")
        issue.milestone = known[number - 1] if number else None
    set_state(request, issue)
    return views.issue(world, issue)


@route("POST ~/issues/{issue_number}/assignees", WRITE, "triage")
def add_assignees(request: Request) -> Reply:
    issue = named_issue(request)
    issue.assignees = list(dict.fromkeys(issue.assignees + _given_assignees(request)))
    return Reply(views.issue(request.world, issue), 201)


@route("GET ~/issues/{issue_number}/events", READ)
def list_events(request: Request) -> Reply:
    return request.page(named_issue(request).events, lambda it: views.event(request.world, it))


@route("GET ~/issues/events", READ)
def list_all_events(request: Request) -> Reply:
    world = request.world
    timeline = [event for issue in request.repo.issues.values() for event in issue.events]
    timeline.sort(key=lambda event: -event.id)
    return request.page(
        timeline, lambda it: views.event(world, it) | {"issue": views.issue(world, it.issue)}
    )


def _label_page(request: Request, labels: list[Label]) -> Reply:
    return request.page(labels, lambda label: views.label(request.world, request.repo, label))


def _relabel(request: Request, issue: Issue, labels: list[Label]) -> list[Json]:
    lifecycle.set_labels(request.world, issue, labels, request.user)
    return [views.label(request.world, request.repo, label) for label in issue.labels]


@route("GET ~/issues/{issue_number}/labels", READ)
def list_issue_labels(request: Request) -> Reply:
    return _label_page(request, named_issue(request).labels)


@route("POST ~/issues/{issue_number}/labels", WRITE, "triage")
def add_labels(request: Request) -> list[Json]:
    issue = named_issue(request)
    return _relabel(request, issue, issue.labels + _given_labels(request))


@route("PUT ~/issues/{issue_number}/labels", WRITE, "triage")
def replace_labels(request: Request) -> list[Json]:
    return _relabel(request, named_issue(request), _given_labels(request))


@route("DELETE ~/issues/{issue_number}/labels", WRITE, "triage")
def clear_labels(request: Request) -> None:
    _relabel(request, named_issue(request), [])


@route("DELETE ~/issues/{issue_number}/labels/{name}", WRITE, "triage")
def remove_label(request: Request) -> list[Json]:
    issue, label = named_issue(request), request.repo.labels.get(request.params["name"].lower())
    if label not in issue.labels:
        raise ApiError(404, "Label does not exist")
    return _relabel(request, issue, [each for each in issue.labels if each is not label])


@route("GET ~/labels", READ)
def list_labels(request: Request) -> Reply:
    return _label_page(request, list(request.repo.labels.values()))


@route("GET ~/labels/{name}", READ)
def get_label(request: Request) -> Json:
    label = found(request.repo.labels.get(request.params["name"].lower()))
    return views.label(request.world, request.repo, label)


@route("POST ~/labels", WRITE)
def create_label(request: Request) -> Reply:
    name = request.required("name", str, longest=_LONGEST_LABEL)
    if name.lower() in request.repo.labels:
        raise invalid("Label", field="name", code="already_exists")
    color, description = request.optional("color", str), request.optional("description", str)
    label = lifecycle.label_named(request.world, request.repo, name)
    label.color, label.description = color or label.color, description
    return Reply(views.label(request.world, request.repo, label), 201)
