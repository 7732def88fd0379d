"""The two GraphQL mutations that have no REST form: into and out of draft."""

import re

from bot.sandbox import lifecycle
from bot.sandbox.access import can_see
from bot.sandbox.records import Json, Pull
from bot.sandbox.web import Request, route

_MUTATION = re.compile(
    r"\b(markPullRequestReadyForReview|convertPullRequestToDraft)\s*\((.*?)\)", re.S
)


def _error(kind: str, message: str) -> Json:
    """GraphQL reports its errors with status 200."""
    return {"data": None, "errors": [{"type": kind, "message": message}]}


def _node_id(arguments: str, variables: Json) -> object:
    if match := re.search(r'pullRequestId\s*:\s*(?:\$(\w+)|"(.*?)")', arguments):
        return match[2] or variables.get(match[1])
    match = re.search(r"input\s*:\s*\$(\w+)", arguments)
    given = variables.get(match[1]) if match else None
    return given.get("pullRequestId") if isinstance(given, dict) else None


def _pull(request: Request, node_id: object) -> Pull | None:
    if match := re.fullmatch(r"PR_(\d+)_(\d+)", str(node_id)):
        for repo in list(request.world.repos.values()):
            issue = repo.issues.get(int(match[2]))
            if repo.id == int(match[1]) and isinstance(issue, Pull):
                return issue if can_see(request.actor, repo) else None
    return None


@route("POST /graphql")
def graphql(request: Request) -> Json:
    actor, user = request.actor, request.user
    mutation = _MUTATION.search(request.required("query", str))
    if mutation is None:
        return _error("UNSUPPORTED", "The sandbox knows only the mutations for drafts.")
    node_id = _node_id(mutation[2], request.optional("variables", dict) or {})
    pull = _pull(request, node_id)
    if pull is None:
        return _error("NOT_FOUND", f"Could not resolve to a node with the global id of '{node_id}'")
    if actor.installation:
        if not (actor.covers(pull.repo) and actor.holds("pull_requests:write")):
            return _error("FORBIDDEN", "Resource not accessible by integration")
    elif user is not pull.user and not pull.repo.allows(user, "write"):
        return _error("FORBIDDEN", f"{user.login} may not execute `{mutation[1]}`")
    with pull.repo.lock:
        if pull.closed is not None:
            return _error("UNPROCESSABLE", "The pull request is closed.")
        lifecycle.set_draft(request.world, pull, user, draft=mutation[1].startswith("convert"))
    about = {"id": node_id, "number": pull.number, "isDraft": pull.draft}
    return {"data": {mutation[1]: {"clientMutationId": None, "pullRequest": about}}}
