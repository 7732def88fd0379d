"""Pushes and deletes the refs through which a run reaches another system."""

from bot.gate.runners.protocol import RunnerError
from bot.git import Mirror, Refused, Stale, Update
from bot.github import Repo
from bot.model import TransientError


def push(mirror: Mirror, repo: Repo, update: Update) -> None:
    """Push one ref, or raise an error that says why GitHub refused it."""
    pushed = mirror.push(repo.remote(), [update])[update.ref]
    if isinstance(pushed, Stale):
        raise TransientError(f"another worker has just moved {update.ref}", retry_after=1)
    if isinstance(pushed, Refused):
        raise RunnerError(f"{repo.full_name} refused a push of {update.ref}: {pushed.reason}")
