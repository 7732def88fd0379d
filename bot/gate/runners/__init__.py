"""The places where a validation runs."""

from pathlib import Path

from bot.gate.runners.actions import ActionsRunner
from bot.gate.runners.local import LocalRunner
from bot.gate.runners.protocol import Outcome, Runner, RunnerError, RunRequest
from bot.git import Mirror
from bot.github import GitHub

__all__ = ["Outcome", "RunRequest", "Runner", "RunnerError", "runner_for"]


def runner_for(request: RunRequest, *, folder: Path, mirror: Mirror, github: GitHub) -> Runner:
    """`folder` holds local runs and their caches. A runner itself keeps no state."""
    if request.validation.runner == "actions":
        return ActionsRunner(github, mirror)
    return LocalRunner(folder, mirror, lambda: github.repo(request.repo).remote())
