"""Users, repositories, Apps and installations."""

from functools import lru_cache
from urllib.parse import quote

from bot.sandbox.records import App, Installation, Json, Repo, User
from bot.sandbox.views import stamp
from bot.sandbox.world import World

_USER_LINKS = ("followers", "following", "gists", "starred", "subscriptions", "repos", "events")
_REPO_LINKS = {
    "archive": "{archive_format}{/ref}",
    "assignees": "assignees{/user}",
    "blobs": "git/blobs{/sha}",
    "branches": "branches{/branch}",
    "collaborators": "collaborators{/collaborator}",
    "comments": "comments{/number}",
    "commits": "commits{/sha}",
    "compare": "compare/{base}...{head}",
    "contents": "contents/{+path}",
    "git_commits": "git/commits{/sha}",
    "git_refs": "git/refs{/sha}",
    "git_tags": "git/tags{/sha}",
    "issue_comment": "issues/comments{/number}",
    "issue_events": "issues/events{/number}",
    "issues": "issues{/number}",
    "keys": "keys{/key_id}",
    "labels": "labels{/name}",
    "milestones": "milestones{/number}",
    "pulls": "pulls{/number}",
    "releases": "releases{/id}",
    "statuses": "statuses/{sha}",
    "trees": "git/trees{/sha}",
    **{name: name for name in ("contributors", "deployments", "downloads", "events", "forks")},
    **{name: name for name in ("hooks", "languages", "merges", "notifications", "stargazers")},
    **{name: name for name in ("subscribers", "subscription", "tags", "teams")},
}
_REPO_COUNTS = ("forks", "stargazers", "watchers", "subscribers", "network", "open_issues")


def repo_url(world: World, repo: Repo) -> str:
    return f"{world.api}/repos/{repo.full_name}"


def repo_page(world: World, repo: Repo) -> str:
    return f"{world.url}/{repo.full_name}"


def user(world: World, account: User) -> Json:
    return _user(world.api, world.url, account)


@lru_cache(256)
def _user(api: str, site: str, account: User) -> Json:
    url = f"{api}/users/{quote(account.login)}"
    return {
        "login": account.login,
        "id": account.id,
        "node_id": f"U_{account.id}",
        "avatar_url": f"{site}/avatars/{account.id}",
        "gravatar_id": "",
        "url": url,
        "html_url": f"{site}/{quote(account.login)}",
        **{f"{name}_url": f"{url}/{name}" for name in (*_USER_LINKS, "received_events")},
        "organizations_url": f"{url}/orgs",
        "type": account.kind,
        "site_admin": False,
    }


def profile(world: World, account: User) -> Json:
    hidden = account.email.endswith("@users.noreply.github.com")
    return user(world, account) | {
        "name": account.name,
        "email": None if hidden else account.email,
        **dict.fromkeys(("company", "blog", "location", "hireable", "bio")),
        **dict.fromkeys(("public_repos", "public_gists", "followers", "following"), 0),
        **dict.fromkeys(("created_at", "updated_at"), stamp(0)),
    }


def association(repo: Repo, account: User) -> str:
    if account is repo.owner:
        return "OWNER"
    return "COLLABORATOR" if repo.allows(account, "triage") else "NONE"


@lru_cache(64)
def _repo_links(url: str, page: str) -> Json:
    return {
        **{f"{name}_url": f"{url}/{path}" for name, path in _REPO_LINKS.items()},
        **dict.fromkeys(("clone_url", "git_url", "ssh_url"), f"{page}.git"),
        "url": url,
        "html_url": page,
        "svn_url": page,
    }


def brief_repository(repo: Repo) -> Json:
    return {
        "id": repo.id,
        "node_id": f"R_{repo.id}",
        "name": repo.name,
        "full_name": repo.full_name,
        "private": repo.private,
    }


def repository(world: World, repo: Repo) -> Json:
    return {
        **brief_repository(repo),
        **_repo_links(repo_url(world, repo), repo_page(world, repo)),
        **repo.settings,
        "owner": user(world, repo.owner),
        "fork": repo.parent is not None,
        "default_branch": repo.default_branch,
        "visibility": "private" if repo.private else "public",
        "topics": [],
        "created_at": stamp(repo.created),
        "updated_at": stamp(repo.created),
        "pushed_at": stamp(repo.activity[-1].time if repo.activity else repo.created),
        **dict.fromkeys(("description", "mirror_url", "homepage", "language", "license")),
        **dict.fromkeys(("has_projects", "has_wiki", "has_pages", "has_discussions"), False),
        **dict.fromkeys(("has_downloads", "archived", "disabled"), False),
        **dict.fromkeys(("size", "forks", "watchers", "open_issues"), 0),
        **{f"{name}_count": 0 for name in _REPO_COUNTS},
    }


def app(world: World, it: App) -> Json:
    return {
        "id": it.id,
        "node_id": f"A_{it.id}",
        "client_id": it.client_id,
        "slug": it.slug,
        "name": it.name,
        "owner": user(world, it.owner),
        "description": None,
        "external_url": world.url,
        "html_url": f"{world.url}/apps/{it.slug}",
        "created_at": stamp(it.created),
        "updated_at": stamp(it.created),
        "permissions": dict(it.permissions),
        "events": list(it.events),
    }


def app_behind(world: World, account: User) -> Json | None:
    return next((app(world, each) for each in world.apps if each.bot is account), None)


def installation(world: World, it: Installation) -> Json:
    return {
        "id": it.id,
        "account": user(world, it.account),
        "repository_selection": "selected",
        "access_tokens_url": f"{world.api}/app/installations/{it.id}/access_tokens",
        "repositories_url": f"{world.api}/installation/repositories",
        "html_url": f"{world.url}/settings/installations/{it.id}",
        "app_id": it.app.id,
        "app_slug": it.app.slug,
        "target_id": it.account.id,
        "target_type": it.account.kind,
        "permissions": dict(it.app.permissions),
        "events": list(it.app.events),
        "created_at": stamp(it.created),
        "updated_at": stamp(it.created),
        **dict.fromkeys(("single_file_name", "suspended_by", "suspended_at")),
    }
