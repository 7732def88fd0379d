"""An App's own endpoints: installations, tokens and webhook deliveries."""

import secrets
import time

from bot.sandbox.records import Actor, App, Installation, Json, Repo
from bot.sandbox.views import accounts, stamp
from bot.sandbox.web import ApiError, Reply, Request, found, route
from bot.sandbox.webhooks import Delivery

_TOKEN_SECONDS = 3600
_DELIVERY_SECONDS = 3 * 24 * 3600


def _app(request: Request) -> App:
    return found(request.actor.app)


def _installation(request: Request) -> Installation:
    by_id = {each.id: each for each in _app(request).installations.values()}
    return found(by_id.get(request.number("installation_id")))


@route("GET /app", role="app")
def get_app(request: Request) -> Json:
    app = _app(request)
    return accounts.app(request.world, app) | {"installations_count": len(app.installations)}


@route("GET /apps/{app_slug}")
def get_app_by_slug(request: Request) -> Json:
    by_slug = {app.slug: app for app in request.world.apps}
    return accounts.app(request.world, found(by_slug.get(request.params["app_slug"])))


@route("GET /app/installations", role="app")
def list_installations(request: Request) -> Reply:
    installations = list(_app(request).installations.values())
    return request.page(installations, lambda each: accounts.installation(request.world, each))


@route("GET /app/installations/{installation_id}", role="app")
def get_installation(request: Request) -> Json:
    return accounts.installation(request.world, _installation(request))


@route("GET ~/installation", role="app")
def get_repo_installation(request: Request) -> Json:
    return accounts.installation(request.world, found(_app(request).installation_on(request.repo)))


def _narrowed(request: Request, installation: Installation) -> list[Repo] | None:
    known: dict[str, Repo] = {repo.name.lower(): repo for repo in installation.repos}
    known |= {f"#{repo.id}": repo for repo in installation.repos}
    wanted = [name.lower() for name in request.strings("repositories")]
    wanted += [f"#{number}" for number in request.optional("repository_ids", list) or ()]
    if not known.keys() >= set(wanted):
        raise ApiError(
            422,
            "There is at least one repository that does not exist or is not accessible "
            "to the parent installation.",
        )
    return [known[name] for name in wanted] or None


@route("POST /app/installations/{installation_id}/access_tokens", role="app")
def create_token(request: Request) -> Reply:
    world, app, installation = request.world, _app(request), _installation(request)
    permissions = {"metadata": "read"} | (request.optional("permissions", dict) or app.permissions)
    repos = _narrowed(request, installation)
    actor = Actor(app.bot, app, installation, permissions, repos, world.now() + _TOKEN_SECONDS)
    actor.issued = time.time()
    if not all(actor.holds(f"{name}:{level}") for name, level in permissions.items()):
        raise ApiError(422, "The permissions requested are not granted to this installation.")
    # As long as GitHub's, and with the same punctuation, for whatever has to redact one.
    token = f"ghs_{app.id}_" + ".".join(secrets.token_urlsafe(size) for size in (27, 290, 64))
    world.tokens[token] = actor
    data: Json = {"token": token, "expires_at": stamp(actor.expires), "permissions": permissions}
    if repos:
        data["repositories"] = [accounts.repository(world, repo) for repo in repos]
    return Reply(data | {"repository_selection": "selected"}, 201)


@route("GET /installation/repositories")
def list_repositories(request: Request) -> Reply:
    if request.actor.installation is None:
        raise ApiError(403, "You must authenticate with an installation access token.")
    repos = [repo for repo in request.actor.installation.repos if request.actor.covers(repo)]
    return request.page(
        repos, lambda repo: accounts.repository(request.world, repo), "repositories"
    )


@route("GET /app/hook/config", role="app")
def get_hook(request: Request) -> Json:
    url = _app(request).webhook_url or None
    return {"url": found(url), "content_type": "json", "secret": "********", "insecure_ssl": "0"}


@route("PATCH /app/hook/config", role="app")
def update_hook(request: Request) -> Json:
    app = _app(request)
    app.webhook_url = request.optional("url", str) or app.webhook_url
    app.webhook_secret = request.optional("secret", str) or app.webhook_secret
    return dict(get_hook(request))


def _deliveries(request: Request) -> list[Delivery]:
    app, oldest = _app(request), request.world.now() - _DELIVERY_SECONDS
    newest_first = request.world.webhooks.deliveries[::-1]
    return [each for each in newest_first if each.app is app and each.time >= oldest]


def _delivery(request: Request) -> Delivery:
    wanted = request.number("delivery_id")
    return found(next((each for each in _deliveries(request) if each.id == wanted), None))


def _succeeded(it: Delivery) -> bool:
    return 200 <= it.status_code < 300


def _delivery_view(it: Delivery) -> Json:
    failure = f"Invalid HTTP Response: {it.status_code}" if it.status_code else "failed to connect"
    return {
        "id": it.id,
        "guid": it.guid,
        "delivered_at": stamp(it.time),
        "redelivery": it.redelivery,
        "duration": round(it.seconds, 2),
        "status": "OK" if _succeeded(it) else failure,
        "status_code": it.status_code,
        "event": it.event,
        "action": it.action,
        "installation_id": it.installation_id,
        "repository_id": it.repository_id,
    }


@route("GET /app/hook/deliveries", role="app")
def list_deliveries(request: Request) -> Reply:
    deliveries = _deliveries(request)
    if status := request.query.get("status"):
        deliveries = [each for each in deliveries if _succeeded(each) == (status == "success")]
    return request.cursor_page(deliveries, _delivery_view, "cursor")


@route("GET /app/hook/deliveries/{delivery_id}", role="app")
def get_delivery(request: Request) -> Json:
    it = _delivery(request)
    return _delivery_view(it) | {
        "request": {"headers": it.headers(), "payload": it.payload},
        "response": {"headers": None, "payload": None},
    }


@route("POST /app/hook/deliveries/{delivery_id}/attempts", role="app")
def redeliver(request: Request) -> Reply:
    request.world.webhooks.redeliver(_delivery(request))
    return Reply({}, 202)
