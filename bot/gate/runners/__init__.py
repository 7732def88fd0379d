"""The places where a validation runs."""

from pathlib import Path

from bot.gate.runners.actions import ActionsRunner
from bot.gate.runners.local import LocalRunner
from bot.gate.runners.protocol import Faulted, Outcome, Reported, Runner, RunnerError, RunRequest
from bot.gate.runners.status import StatusRunner
from bot.git import Mirror
from bot.github import GitHub

__all__ = ["Faulted", "Outcome", "Reported", "RunRequest", "Runner", "RunnerError", "runner_for"]


def runner_for(request: RunRequest, *, folder: Path, mirror: Mirror, github: GitHub) -> Runner:
    """Choose the runner that a request names. `folder` holds local runs and their caches."""
    if request.validation.runner == "status":
        return StatusRunner(github.repo(request.repo), mirror)
    if request.validation.runner == "actions":
        return ActionsRunner(github, mirror)
    return LocalRunner(folder, mirror, lambda: github.repo(request.repo).remote())
