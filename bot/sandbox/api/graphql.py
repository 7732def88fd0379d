"""The GraphQL that has no REST form: drafts, auto-merge, and who an App's token stands for."""

import re

from bot.sandbox import auto_merge, lifecycle
from bot.sandbox.access import can_see
from bot.sandbox.records import AutoMerge, Json, Pull
from bot.sandbox.web import Request, route

_MUTATION = re.compile(
    r"\b(markPullRequestReadyForReview|convertPullRequestToDraft|enablePullRequestAutoMerge)"
    r"\s*\((.*?)\)",
    re.S,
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


def _enable_auto_merge(request: Request, pull: Pull, arguments: str, variables: Json) -> str | None:
    pairs = re.findall(r"(\w+)\s*:\s*(\$?)(\w+)", arguments)
    given = {key: variables.get(word) if is_variable else word for key, is_variable, word in pairs}
    if given.get("expectedHeadOid") not in (None, pull.head_sha):
        return "Head branch was modified. Review and try the merge again."
    method = str(given.get("mergeMethod", "MERGE")).lower()
    wish = AutoMerge(request.user, method, given.get("commitHeadline"), given.get("commitBody"))
    return auto_merge.enable(request.world, pull, wish)


@route("POST /graphql")
def graphql(request: Request) -> Json:
    actor, user = request.actor, request.user
    query, variables = request.required("query", str), request.optional("variables", dict) or {}
    if re.fullmatch(r"(?:query)?\{viewer\{login\}\}", "".join(query.split())):
        return {"data": {"viewer": {"login": user.login}}}
    mutation = _MUTATION.search(query)
    if mutation is None:
        return _error("UNSUPPORTED", "The sandbox knows only drafts, auto-merge and `viewer`.")
    node_id = _node_id(mutation[2], variables)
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
        if not mutation[1].startswith("enable"):
            lifecycle.set_draft(request.world, pull, user, draft=mutation[1].startswith("convert"))
        elif refusal := _enable_auto_merge(request, pull, mutation[2], variables):
            return _error("UNPROCESSABLE", refusal)
    about = {"id": node_id, "number": pull.number, "isDraft": pull.draft}
    return {"data": {mutation[1]: {"clientMutationId": None, "pullRequest": about}}}
