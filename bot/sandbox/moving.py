"""Renaming and transferring a repository, and the redirects that its old name leaves behind."""

import re
from urllib.parse import urlencode

from bot.sandbox import events, installing
from bot.sandbox.records import Json, Repo, User
from bot.sandbox.storage import SandboxError
from bot.sandbox.views import accounts
from bot.sandbox.web import Reply, Request
from bot.sandbox.world import World

_BY_NAME = re.compile(r"/repos/([^/]+/[^/]+)(/.*)?")
_BY_ID = re.compile(r"/repositories/([0-9]{1,18})(/.*)?")


def check_name_is_free(world: World, name: str, asker: Repo | None = None) -> None:
    if not re.fullmatch(r"[A-Za-z0-9][\w-]*/(?!\.+$)[\w.-]+", name, re.ASCII):
        raise SandboxError(f"a repository's name is OWNER/REPO, not {name!r}")
    if world.repos.get(name.lower(), asker) is not asker:
        raise SandboxError(f"{name} exists already")


def rename(world: World, repo: Repo, short_name: str, by: User) -> None:
    changes = {"repository": {"name": {"from": repo.name}}}
    _move(world, repo, repo.owner, short_name)
    events.emit(world, repo, "repository.renamed", by, lambda: {"changes": changes})


def transfer(world: World, repo: Repo, owner: User, by: User, *, installed: bool) -> None:
    """The old owner's installations lose the repository. With `installed`, the new one's get it."""
    check_name_is_free(world, f"{owner.login}/{repo.name}")
    changes: Json = {"owner": {"from": {"user": accounts.user(world, repo.owner)}}}
    apps = [app for app in world.apps if app.installation_on(repo)]
    for app in apps:
        installing.uninstall(world, app, repo, by)
    _move(world, repo, owner, repo.name)
    for app in apps if installed else ():
        installing.install(world, app, owner, [repo], by)
    events.emit(world, repo, "repository.transferred", by, lambda: {"changes": changes})


def redirect(request: Request) -> Reply | None:
    """Send an API request for an old name on to the repository's id, as GitHub does."""
    world, named = request.world, _BY_NAME.fullmatch(request.path)
    if not named or named[1].lower() in world.repos or named[1].lower() not in world.old_names:
        return None
    url = f"{world.api}/repositories/{world.old_names[named[1].lower()].id}{named[2] or ''}"
    url += f"?{urlencode(request.query)}" if request.query else ""
    status = 301 if request.method == "GET" else 307
    return Reply({"message": "Moved Permanently", "url": url}, status, {"Location": url})


def path_by_name(world: World, path: str) -> str:
    """Turn /repositories/ID/..., where a redirect leads, into the path under today's name."""
    if numbered := _BY_ID.fullmatch(path):
        for repo in list(world.repos.values()):
            if repo.id == int(numbered[1]):
                return f"/repos/{repo.full_name}{numbered[2] or ''}"
    return path


def _move(world: World, repo: Repo, owner: User, short_name: str) -> None:
    old, new = repo.full_name.lower(), f"{owner.login}/{short_name}"
    check_name_is_free(world, new, repo)
    with repo.lock:
        repo.owner, repo.name = owner, short_name
        world.old_names[old] = world.repos[new.lower()] = repo
        if old != new.lower():
            del world.repos[old]
