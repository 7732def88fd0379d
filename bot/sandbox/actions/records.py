"""What the sandbox remembers of GitHub Actions."""

import subprocess
import threading
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal

from bot.sandbox.records import CheckRun, Json, Repo, User

BOT = "github-actions[bot]"
"""Whom a workflow's own token stands for."""


@dataclass(eq=False)
class Runner:
    id: int
    name: str
    labels: tuple[str, ...]
    env: dict[str, str]
    online: bool = True
    job: "Job | None" = None
    thread: threading.Thread | None = None


@dataclass(eq=False)
class Artifact:
    id: int
    name: str
    archive: bytes
    created: int
    expires: int


@dataclass(eq=False)
class Job:
    id: int
    run: "Run"
    name: str
    definition: Json
    labels: list[str]
    container: Json | str | None = None
    """What the job asked for. Its steps run on this machine all the same."""
    status: str = "queued"
    conclusion: str | None = None
    runner: Runner | None = None
    steps: list[Json] = field(default_factory=list)
    log: bytes = b""
    process: subprocess.Popen[bytes] | None = None
    check: CheckRun | None = None
    interruption: Literal["cancelled", "killed"] | None = None


@dataclass(eq=False)
class Run:
    id: int
    repo: Repo
    path: str
    workflow: Json
    branch: str
    sha: str
    user: User
    inputs: Json
    created: int
    updated: int
    title: str = ""
    event: str = "workflow_dispatch"
    payload: Json = field(default_factory=dict)
    head: str | None = None
    """The commit on which its jobs show as checks, if it is a PR's or the merge queue's run."""
    status: str = "queued"
    conclusion: str | None = None
    jobs: list[Job] = field(default_factory=list)
    artifacts: list[Artifact] = field(default_factory=list)


@dataclass
class Fleet:
    runners: list[Runner] = field(default_factory=list)
    runs: dict[int, Run] = field(default_factory=dict)
    actions: dict[str, Path] = field(default_factory=dict)
    """The folder of each composite action, by its repository's name under any owner."""
    runs_only_its_actions: bool = False
    """Events start only workflows whose every step uses one of those, and so no `run:` step."""
    waiting: list[Job] = field(default_factory=list)
    lock: threading.Lock = field(default_factory=threading.Lock)
    """Guards the matching of waiting jobs with runners. Taken after a repository's lock."""
    returns_run_details: bool = True
    """False for an older GitHub Enterprise Server, whose dispatch always answers 204."""

    def action_for(self, step: Json) -> Path | None:
        return self.actions.get(str(step.get("uses")).partition("@")[0].partition("/")[2])
