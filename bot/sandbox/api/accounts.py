"""Users, teams, repositories and who may do what in them."""

import time

from bot.sandbox import moving
from bot.sandbox.access import not_for_apps
from bot.sandbox.records import Activity, Json, Repo, User
from bot.sandbox.storage import HEADS, SandboxError
from bot.sandbox.views import accounts, stamp
from bot.sandbox.web import Reply, Request, found, invalid, route

_ROLE_OF = {"pull": "read", "triage": "triage", "push": "write"} | {
    "maintain": "maintain",
    "admin": "admin",
}


def _named_user(request: Request) -> User:
    return found(request.world.users.get(request.params["username"].lower()))


def _abilities(repo: Repo, user: User) -> Json:
    return {ability: repo.allows(user, role) for ability, role in _ROLE_OF.items()}


@route("GET /rate_limit")
def get_rate_limit(request: Request) -> Json:
    rate = {"limit": 5000, "remaining": 5000, "used": 0, "reset": int(time.time()) + 3600}
    return {"rate": rate, "resources": {"core": rate, "search": rate}}


@route("GET /user")
def get_own_user(request: Request) -> Json:
    if request.actor.installation:
        raise not_for_apps()
    return accounts.profile(request.world, request.user)


@route("GET /users/{username}")
def get_user(request: Request) -> Json:
    return accounts.profile(request.world, _named_user(request))


def _team(request: Request) -> set[User]:
    actor, organization = request.actor, request.params["org"].lower()
    found(actor.user)
    if actor.installation and not (
        actor.holds("members:read") and actor.installation.account.login.lower() == organization
    ):
        raise not_for_apps("members:read")
    return found(request.world.teams.get(f"{organization}/{request.params['team_slug'].lower()}"))


@route("GET /orgs/{org}/teams/{team_slug}")
def get_team(request: Request) -> Json:
    world, members, slug = request.world, _team(request), request.params["team_slug"]
    owner = world.account(request.params["org"], "Organization")
    url, number = world.api + request.path, 1 + list(world.teams.values()).index(members)
    dates = dict.fromkeys(("created_at", "updated_at"), stamp(0))
    links = ("hooks", "issues", "members", "public_members")
    organization = accounts.profile(world, owner) | {f"{name}_url": url for name in links}
    organization |= {"has_organization_projects": False, "has_repository_projects": False}
    organization = {key: value for key, value in organization.items() if value is not None}
    return dates | {
        "id": number,
        "node_id": f"T_{number}",
        "name": slug,
        "slug": slug,
        "type": "organization",
        "description": None,
        "permission": "pull",
        "url": url,
        "html_url": world.url + request.path,
        "members_url": f"{url}/members{{/member}}",
        "repositories_url": f"{url}/repos",
        "members_count": len(members),
        "repos_count": 0,
        "organization": organization | {"description": None, "archived_at": None},
    }


@route("GET /orgs/{org}/teams/{team_slug}/members")
def list_members(request: Request) -> Reply:
    members = sorted(_team(request), key=lambda user: user.id)
    return request.page(members, lambda user: accounts.user(request.world, user))


@route("GET /orgs/{org}/teams/{team_slug}/memberships/{username}")
def get_membership(request: Request) -> Json:
    found(_named_user(request) in _team(request) or None)
    return {"url": request.world.api + request.path, "role": "member", "state": "active"}


@route("GET ~", "metadata:read")
def get_repository(request: Request) -> Json:
    world, repo, actor = request.world, request.repo, request.actor
    data = accounts.repository(world, repo)
    if repo.parent:
        data |= dict.fromkeys(("parent", "source"), accounts.repository(world, repo.parent))
    if actor.user and not actor.installation:
        data["permissions"] = _abilities(repo, actor.user)
    return data


@route("PATCH ~", "administration:write", "admin")
def update_repository(request: Request) -> Json:
    repo = request.repo
    given = {name: request.optional(name, bool) for name in repo.settings}
    if branch := request.optional("default_branch", str):
        if not repo.storage.branch(branch):
            raise invalid("Repository", field="default_branch")
        repo.default_branch = branch
        repo.storage.point_head(branch)
    if (new_name := request.optional("name", str)) and new_name != repo.name:
        try:
            moving.rename(request.world, repo, new_name, request.user)
        except SandboxError as error:
            raise invalid("Repository", str(error), field="name") from None
    repo.settings |= {name: value for name, value in given.items() if value is not None}
    return accounts.repository(request.world, repo)


@route("GET ~/collaborators/{username}/permission", "metadata:read", "write")
def get_permission(request: Request) -> Json:
    repo, user = request.repo, _named_user(request)
    role = "none" if user.kind == "Bot" else repo.role(user)
    details = {"role_name": role, "permissions": _abilities(repo, user)}
    return {
        "permission": {"maintain": "write", "triage": "read"}.get(role, role),
        "role_name": role,
        "user": accounts.user(request.world, user) | details,
    }


@route("PUT ~/collaborators/{username}", "administration:write", "admin")
def add_collaborator(request: Request) -> None:
    role = _ROLE_OF[request.choice("permission", *_ROLE_OF) or "push"]
    request.repo.roles[_named_user(request)] = role


@route("DELETE ~/collaborators/{username}", "administration:write", "admin")
def remove_collaborator(request: Request) -> None:
    request.repo.roles.pop(_named_user(request), None)


@route("GET ~/activity", "contents:read")
def list_activity(request: Request) -> Reply:
    query, activity = request.query, request.repo.activity
    if ref := query.get("ref"):
        activity = [each for each in activity if each.ref in (ref, HEADS + ref)]
    if actor := query.get("actor"):
        activity = [each for each in activity if each.user.login == actor]
    if kind := query.get("activity_type"):
        activity = [each for each in activity if each.kind == kind]

    def view(it: Activity) -> Json:
        return {
            "id": it.id,
            "node_id": f"AC_{it.id}",
            "ref": it.ref,
            "before": it.before,
            "after": it.after,
            "timestamp": stamp(it.time),
            "activity_type": it.kind,
            "actor": accounts.user(request.world, it.user),
        }

    ordered = activity if query.get("direction") == "asc" else activity[::-1]
    return request.cursor_page(ordered, view, "after")
