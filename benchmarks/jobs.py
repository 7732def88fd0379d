"""A job of GitHub Actions on the sandbox: an empty folder, an event, a token and the variables."""

import json
import os
import subprocess
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from benchmarks.projects import ENVIRONMENT
from benchmarks.stage import REPO, Stage


@dataclass(frozen=True)
class Cost:
    """Seconds on the clock, and of the processors. The sandbox's own work is only in the first."""

    wall: float
    cpu: float

    def __add__(self, other: "Cost") -> "Cost":
        return Cost(self.wall + other.wall, self.cpu + other.cpu)


@dataclass(frozen=True)
class Job:
    number: int
    token: str
    workspace: Path
    variables: dict[str, str]

    @classmethod
    @contextmanager
    def on(cls, stage: Stage, number: int) -> Iterator["Job"]:
        """The job that the last comment of a person on this PR would start."""
        person, url = stage.maintainer, stage.sandbox.url
        comments = [each for each in person.comments(number) if each["user"]["type"] == "User"]
        event = {"action": "created", "comment": comments[-1], "sender": comments[-1]["user"]}
        event["issue"] = person.api("GET", f"issues/{number}")
        event["repository"] = person.pull(number)["base"]["repo"]
        writes = dict.fromkeys(("contents", "issues", "pull_requests"), "write")
        with tempfile.TemporaryDirectory(dir=stage.folder) as name:
            Path(name, "work").mkdir()
            Path(name, "event.json").write_text(json.dumps(event))
            Path(name, "output").touch()
            variables = {
                "GITHUB_API_URL": url,
                "GITHUB_SERVER_URL": url,
                "GITHUB_GRAPHQL_URL": f"{url}/graphql",
                "GITHUB_REPOSITORY": REPO,
                "GITHUB_EVENT_NAME": "issue_comment",
                "GITHUB_EVENT_PATH": f"{name}/event.json",
                "GITHUB_OUTPUT": f"{name}/output",
                "RUNNER_TEMP": name,
                "HOME": name,
            }
            token = stage.sandbox.workflow_token(REPO, **writes)
            yield cls(number, token, Path(name, "work"), variables)

    def run(self, *command: str, **variables: str) -> Cost:
        with tempfile.TemporaryFile() as log:
            started = time.perf_counter()
            step = subprocess.Popen(
                command,
                cwd=self.workspace,
                env=ENVIRONMENT | self.variables | variables,
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
            )
            _, step.returncode, usage = os.wait4(step.pid, 0)
            seconds = time.perf_counter() - started
            if step.returncode:
                log.seek(0)
                said = log.read().decode(errors="replace")[-3000:]
                raise SystemExit(f"{command[0]} failed:\n{said}")
        return Cost(seconds, usage.ru_utime + usage.ru_stime)
