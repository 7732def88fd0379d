"""Tell the Apps what happened, and keep each issue's timeline."""

from collections.abc import Callable
from typing import Any

from bot.sandbox.records import App, Issue, IssueEvent, Json, Pull, Repo, User
from bot.sandbox.views import accounts, issues
from bot.sandbox.world import World


def emit(
    world: World,
    repo: Repo,
    name: str,
    sender: User,
    details: Callable[[], Json],
    to: App | None = None,
) -> None:
    """`name` is "event" or "event.action". `details` is called only if somebody listens."""
    event, _, action = name.partition(".")

    def payload() -> Json:
        common = {
            "repository": accounts.repository(world, repo),
            "sender": accounts.user(world, sender),
        }
        return ({"action": action} if action else {}) | common | details()

    world.announce(repo, event, payload, to)
    for listener in world.listeners:
        listener(world, repo, event, sender, payload)


def changed(world: World, issue: Issue, action: str, sender: User, **more: Any) -> None:
    """Announce a change to an issue or a PR."""
    issue.updated = world.now()

    def details() -> Json:
        if isinstance(issue, Pull):
            return {"number": issue.number, "pull_request": issues.full_pull(world, issue), **more}
        return {"issue": issues.issue(world, issue), **more}

    event = "pull_request" if isinstance(issue, Pull) else "issues"
    emit(world, issue.repo, f"{event}.{action}", sender, details)


def note(world: World, issue: Issue, event: str, actor: User, **details: Any) -> None:
    """Add to the timeline."""
    issue.events.append(IssueEvent(world.next_id(), issue, event, actor, world.now(), details))
