"""Registering an App from a manifest, and installing it. The visitor agrees to everything."""

import json
import secrets
from urllib.parse import parse_qsl, urlencode

from bot.sandbox import installing
from bot.sandbox.records import Json
from bot.sandbox.views import accounts
from bot.sandbox.web import ApiError, Reply, Request, found, route

_CODE_SECONDS = 3600
_LONGEST_NAME = 34
_EVENT_NEEDS = {
    "check_run": "checks",
    "check_suite": "checks",
    "create": "contents",
    "delete": "contents",
    "issue_comment": "issues",
    "issues": "issues",
    "pull_request": "pull_requests",
    "pull_request_review": "pull_requests",
    "pull_request_review_comment": "pull_requests",
    "push": "contents",
    "repository": "metadata",
    "status": "statuses",
    "workflow_job": "actions",
    "workflow_run": "actions",
}


def _redirect(url: str, **query: object) -> Reply:
    given = urlencode({name: value for name, value in query.items() if value is not None})
    location = "".join(url.split()) + ("&" if "?" in url else "?") + given
    return Reply(b"", 302, {"Location": location})


def _manifest(form: dict[str, str]) -> Json:
    try:
        manifest = dict(json.loads(form["manifest"]))
    except (KeyError, TypeError, ValueError):
        raise ApiError(422, "The form's manifest field must hold a JSON object.") from None
    for key in ("url", "redirect_url"):
        if not manifest.get(key):
            raise ApiError(422, f'Invalid GitHub App configuration: "{key}" wasn\'t supplied.')
    granted = {"metadata", *manifest.get("default_permissions", ())}
    events = manifest.get("default_events", ())
    if unsupported := [event for event in events if _EVENT_NEEDS.get(event) not in granted]:
        names = ", ".join(unsupported)
        raise ApiError(422, f"Default events are not supported by permissions: {names}")
    return manifest


@route("POST /settings/apps/new")
@route("POST /organizations/{org}/settings/apps/new")
def register(request: Request) -> Reply:
    world, form = request.world, dict(parse_qsl(request.body.decode(errors="replace")))
    manifest = _manifest(form)
    name = str(manifest.get("name") or f"app-{world.next_id()}")
    if len(name) > _LONGEST_NAME:
        raise ApiError(422, f"Name cannot be longer than {_LONGEST_NAME} characters")
    owner = found(world.users.get(request.params.get("org", "maintainer").lower()))
    if any(app.name.lower() == name.lower() for app in world.apps):
        # On GitHub the visitor would be asked for a name that is free.
        name = f"{name}-{len(world.apps) + 1}"
    permissions = dict(manifest.get("default_permissions", {}))
    app = world.add_app(name, owner, permissions, list(manifest.get("default_events", ())))
    hook = manifest.get("hook_attributes", {})
    app.webhook_url = hook.get("url", "") if hook.get("active", True) else ""
    app.setup_url = manifest.get("setup_url", "")
    code = secrets.token_hex(20)
    world.manifest_codes[code] = app
    state = request.query.get("state", form.get("state"))
    return _redirect(manifest["redirect_url"], code=code, state=state)


@route("POST /app-manifests/{code}/conversions")
def convert(request: Request) -> Reply:
    world = request.world
    app = world.manifest_codes.pop(request.params["code"], None)
    app = found(app if app and world.now() - app.created <= _CODE_SECONDS else None)
    credentials = {
        "pem": app.private_key,
        "webhook_secret": app.webhook_secret if app.webhook_url else None,
        "client_secret": secrets.token_hex(20),
    }
    return Reply(accounts.app(world, app) | credentials, 201)


@route("GET /apps/{app_slug}/installations/new")
@route("GET /github-apps/{app_slug}/installations/new")
def install(request: Request) -> Reply:
    """On every repository of the App's owner, or on all there are if the owner has none."""
    world = request.world
    app = found({app.slug: app for app in world.apps}.get(request.params["app_slug"]))
    repos = list(world.repos.values())
    repos = [repo for repo in repos if repo.owner is app.owner] or repos
    installations = [
        installing.install(
            world, app, owner, [repo for repo in repos if repo.owner is owner], app.owner
        )
        for owner in dict.fromkeys(repo.owner for repo in repos)
    ]
    if app.setup_url and installations:
        return _redirect(app.setup_url, installation_id=installations[0].id, setup_action="install")
    text = f"{app.name} is installed on: {', '.join(repo.full_name for repo in repos)}\n"
    return Reply(text.encode(), headers={"Content-Type": "text/plain; charset=utf-8"})
