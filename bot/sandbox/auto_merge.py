"""GitHub's auto-merge: a PR merges by itself once its branch's protection is satisfied."""

from collections.abc import Callable

from bot.sandbox import merging
from bot.sandbox.records import AutoMerge, Json, Pull, Repo, User
from bot.sandbox.web import ApiError
from bot.sandbox.world import World


def enable(world: World, pull: Pull, wish: AutoMerge) -> str | None:
    """Turn it on, or return GitHub's reason not to."""
    state = merging.try_merge(world, pull)
    if not pull.repo.allow_auto_merge:
        return "Pull request Auto merge is not allowed for this repository"
    if state == "draft":
        return "Pull request Pull request is in draft status"
    if state in ("clean", "unstable"):
        return f"Pull request Pull request is in {state} status"
    pull.auto_merge = wish
    return None


def on_event(world: World, repo: Repo, event: str, sender: User, _: Callable[[], Json]) -> None:
    if event not in ("check_run", "status", "pull_request_review"):
        return
    for pull in list(repo.open_pulls.values()):
        if wish := pull.auto_merge:
            try:
                merging.merge(world, pull, wish.user, wish.method, wish.title, wish.message)
            except ApiError:
                continue
