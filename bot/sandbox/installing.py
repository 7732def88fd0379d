"""Installing an App on repositories, and taking it off them."""

from bot.sandbox.records import App, Installation, Json, Repo, User
from bot.sandbox.views import accounts
from bot.sandbox.world import World


def install(world: World, app: App, account: User, repos: list[Repo], by: User) -> Installation:
    installation = app.installations.get(account.login)
    if installation is None:
        installation = Installation(world.next_id(), app, account, world.now(), repos)
        app.installations[account.login] = installation
        listed = [accounts.brief_repository(repo) for repo in repos]
        _tell(world, installation, "installation", by, action="created", repositories=listed)
    elif added := [repo for repo in repos if repo not in installation.repos]:
        installation.repos += added
        _tell_change(world, installation, "added", added, by)
    return installation


def uninstall(world: World, app: App, repo: Repo, by: User) -> None:
    if installation := app.installation_on(repo):
        installation.repos.remove(repo)
        _tell_change(world, installation, "removed", [repo], by)


def _tell_change(world: World, it: Installation, action: str, repos: list[Repo], by: User) -> None:
    details: Json = {"repositories_added": [], "repositories_removed": []}
    details[f"repositories_{action}"] = [accounts.brief_repository(repo) for repo in repos]
    details |= {"action": action, "repository_selection": "selected"}
    _tell(world, it, "installation_repositories", by, **details)


def _tell(world: World, it: Installation, event: str, by: User, **details: object) -> None:
    if it.app.webhook_url:
        about = {
            "installation": accounts.installation(world, it),
            "requester": None,
            "sender": accounts.user(world, by),
        }
        world.webhooks.send(it.app, event, about | details)
