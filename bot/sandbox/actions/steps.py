"""One job on one runner: its `run:` steps with bash, composite actions, and upload-artifact."""

import glob
import io
import json
import os
import secrets
import shutil
import signal
import subprocess
import threading
import zipfile
from contextlib import suppress
from pathlib import Path
from typing import Literal

import yaml

from bot.sandbox.actions.context import run_context, workflow_actor
from bot.sandbox.actions.expressions import as_text, expand, holds
from bot.sandbox.actions.records import Artifact, Job, Runner
from bot.sandbox.records import Json
from bot.sandbox.storage import SandboxError
from bot.sandbox.world import World

_GRACE_SECONDS = 7.5
_DEFAULT_MINUTES = 360


def interrupt(job: Job, how: Literal["cancelled", "killed"]) -> None:
    job.interruption = "killed" if job.interruption == "killed" else how
    if process := job.process:
        _signal(process, signal.SIGKILL if how == "killed" else signal.SIGTERM)
        insist = threading.Timer(_GRACE_SECONDS, _signal, (process, signal.SIGKILL))
        insist.daemon = True
        insist.start()


def _signal(process: subprocess.Popen[bytes], number: int) -> None:
    if process.returncode is None:
        with suppress(ProcessLookupError, PermissionError):
            os.killpg(process.pid, number)


def _assignments(file: Path) -> dict[str, str]:
    return dict(line.partition("=")[::2] for line in file.read_text().splitlines())


class Execution:
    def __init__(self, world: World, job: Job, runner: Runner) -> None:
        self._world, self._job, self._runner = world, job, runner
        self._home = world.root / "runners" / runner.name
        self._workspace = self._home / "work" / job.run.repo.name
        self._temp = self._home / "temp"
        self._log = self._home / "job.log"
        self._token = f"ghs_{secrets.token_hex(18)}"
        self._context = run_context(world, job.run) | {
            "runner": {"name": runner.name, "os": "Linux", "temp": str(self._temp)},
            "secrets": job.run.repo.secrets | {"GITHUB_TOKEN": self._token},
            "env": {},
            "steps": {},
        }
        self._context["github"]["workspace"] = str(self._workspace)

    def run(self) -> str:
        """Run the steps and return the conclusion. As on a real runner, the workspace stays."""
        job, world = self._job, self._world
        shutil.rmtree(self._temp, ignore_errors=True)
        for folder in (self._workspace, self._temp):
            folder.mkdir(parents=True, exist_ok=True)
        self._log.write_bytes(b"")
        (self._temp / "event.json").write_text(json.dumps(self._context["github"]["event"]))
        asked = job.definition.get("permissions", job.run.workflow.get("permissions"))
        world.tokens[self._token] = workflow_actor(world, job.run.repo, asked)
        try:
            conclusion = self._run_steps()
        except (SandboxError, OSError, ValueError) as error:
            self._say(str(error))
            conclusion = "failure"
        finally:
            del world.tokens[self._token]
        job.log = self._log.read_bytes()
        for secret in filter(None, self._context["secrets"].values()):
            job.log = job.log.replace(secret.encode(), b"***")
        return conclusion

    def _say(self, line: str) -> None:
        with self._log.open("a") as log:
            log.write(line + "\n")

    def _run_steps(self) -> str:
        job, state = self._job, self._context["job"]
        minutes = expand(job.definition.get("timeout-minutes", _DEFAULT_MINUTES), self._context)
        limit = threading.Timer(float(minutes) * 60, interrupt, (job, "cancelled"))
        limit.daemon = True
        limit.start()
        try:
            for number, step in enumerate(job.definition.get("steps", ()), 1):
                conclusion = "skipped"
                state["status"] = "cancelled" if job.interruption else state["status"]
                if job.interruption != "killed" and holds(step.get("if"), self._context):
                    conclusion = "success" if self._step(step) else "failure"
                if conclusion == "failure" and not step.get("continue-on-error"):
                    state["status"] = "failure"
                name = step.get("name", f"Step {number}")
                about = {"number": number, "name": name, "status": "completed"}
                job.steps.append(about | {"conclusion": conclusion})
        finally:
            limit.cancel()
        return "failure" if job.interruption == "killed" else job.interruption or state["status"]

    def _step(self, step: Json, within: Json | None = None) -> bool:
        """Run a step of the job, or of the composite action whose context is `within`."""
        outer = within or self._context
        github = outer["github"] | {"token": self._token}
        context = outer | {"github": github, "env": self._context["env"] | outer["env"]}
        for scope in (step,) if within else (self._job.run.workflow, self._job.definition, step):
            given = scope.get("env", {}).items()
            context["env"] |= {name: as_text(expand(value, context)) for name, value in given}
        if "run" in step:
            return self._shell(step, context)
        if str(step.get("uses")).startswith("actions/upload-artifact@"):
            return self._upload({k: as_text(expand(v, context)) for k, v in step["with"].items()})
        if folder := self._world.fleet.action_for(step):
            return self._composite(folder, step, context)
        self._say(f"The sandbox can't run the action {step.get('uses')}.")
        return False

    def _composite(self, folder: Path, step: Json, context: Json) -> bool:
        action = yaml.safe_load((folder / "action.yml").read_bytes())
        given = {name: about.get("default") for name, about in action.get("inputs", {}).items()}
        given |= step.get("with", {})
        inputs = {name: as_text(expand(value, context)) for name, value in given.items()}
        env = context["env"] | {"GITHUB_ACTION_PATH": str(folder)}
        within = context | {"inputs": inputs, "env": env, "steps": {}}
        steps = (each for each in action["runs"]["steps"] if holds(each.get("if"), within))
        succeeded = all(not self._job.interruption and self._step(each, within) for each in steps)
        declared = action.get("outputs", {}).items()
        outputs = {name: as_text(expand(about["value"], within)) for name, about in declared}
        context["steps"][step.get("id")] = {"outputs": outputs}
        return succeeded

    def _environment(self) -> dict[str, str]:
        env = {"PATH": os.environ.get("PATH", os.defpath), "HOME": str(self._home)}
        for scope in ("github", "runner"):
            texts = (item for item in self._context[scope].items() if isinstance(item[1], str))
            env |= {f"{scope}_{name}".upper(): value for name, value in texts}
        for name in ("ENV", "OUTPUT", "STEP_SUMMARY"):
            env[f"GITHUB_{name}"] = str(self._temp / name.lower())
        env["GITHUB_EVENT_PATH"] = str(self._temp / "event.json")
        return env | {"CI": "true", "GITHUB_ACTIONS": "true"} | self._runner.env

    def _shell(self, step: Json, context: Json) -> bool:
        job, script, exported = self._job, self._temp / "step.sh", self._temp / "env"
        scopes = (job.run.workflow, job.definition)
        options = {k: v for it in scopes for k, v in it.get("defaults", {}).get("run", {}).items()}
        options |= step
        script.write_text(as_text(expand(step["run"], context)))
        outputs = self._temp / "output"
        for file in (exported, outputs):
            file.write_text("")
        flags = ["-eo", "pipefail"] if options.get("shell") == "bash" else ["-e"]
        before = job.interruption
        with self._log.open("ab") as log:
            job.process = process = subprocess.Popen(
                ["bash", "--noprofile", "--norc", *flags, str(script)],
                cwd=self._workspace / expand(options.get("working-directory", "."), context),
                env=self._environment() | context["env"],
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
                start_new_session=True,
            )
        if job.interruption and job.interruption != before:
            interrupt(job, job.interruption)
        process.wait()
        job.process = None
        self._context["env"] |= _assignments(exported)
        context["steps"][step.get("id")] = {"outputs": _assignments(outputs)}
        return process.returncode == 0

    def _upload(self, given: dict[str, str]) -> bool:
        patterns = filter(None, map(str.strip, given["path"].splitlines()))
        found = [name for it in patterns for name in glob.glob(it, root_dir=self._workspace)]  # noqa: PTH207
        roots = [self._workspace / name for name in found]
        files = [it for root in roots for it in (root, *root.rglob("*")) if it.is_file()]
        if not files:
            self._say(f"No files were found with the provided path: {given['path']}")
            return given.get("if-no-files-found") != "error"
        top = Path(os.path.commonpath([root if root.is_dir() else root.parent for root in roots]))
        archive = io.BytesIO()
        with zipfile.ZipFile(archive, "w", zipfile.ZIP_DEFLATED, strict_timestamps=False) as zipped:
            for file in files:
                zipped.write(file, file.relative_to(top))
        world, name = self._world, given.get("name", "artifact")
        expires = world.now() + int(given.get("retention-days", 90)) * 24 * 3600
        artifact = Artifact(world.next_id(), name, archive.getvalue(), world.now(), expires)
        self._job.run.artifacts.append(artifact)
        return True
