"""The Actions runner against the sandbox, which runs the shipped workflow's own steps."""

import io
import json
import os
import subprocess
import sys
import zipfile
from contextlib import ExitStack
from dataclasses import replace
from pathlib import Path
from uuid import uuid4

import pytest
import yaml

from bot.gate.runners import RunnerError, RunRequest, runner_for
from bot.gate.runners.actions import ActionsRunner
from bot.git import Mirror
from bot.github import App, RateLimited, Unavailable
from bot.limits import ARTIFACT_BYTES, REPORT_BYTES
from bot.model import Person, TransientError
from bot.policy import Validation
from bot.sandbox import Sandbox
from tests.gate.capped import under_memory_cap
from tests.gate.runners.helpers import finish, is_running, statuses, wait_until
from tests.support.gpu_host import GpuHost
from tests.support.people import People, Special
from tests.support.schemas import conforming

NAME = "amd/torch"
PATH = ".github/workflows/gpu-gate.yml"
WORKFLOW = Path(__file__).parents[3] / PATH
FIRST_WORKFLOW = Path(__file__).with_name("gpu-gate-0.1.yml")  # Users have copies of it.


class Fleet:
    def __init__(self, folder, stack):
        self.folder, self.stack = folder, stack
        self.sandbox = sandbox = stack.enter_context(Sandbox(folder / "github"))
        stack.enter_context(conforming(sandbox))
        self.maintainer = self.add_repo(NAME, {"a.txt": "1\n", PATH: WORKFLOW.read_text()})
        self.app = stack.enter_context(App(sandbox.url, sandbox.app_id, sandbox.private_key, 0))
        self.mirror = stack.enter_context(Mirror(folder / "mirror"))
        self.runner = ActionsRunner(self.app, self.mirror)
        self.gpu = GpuHost(folder / "gpu")
        path = f"{Path(sys.executable).parent}:{os.environ['PATH']}"
        self.machine = sandbox.add_runner(["gfx942"], {"PATH": path, "HF_TOKEN": "planted"})

    def add_repo(self, name, files):
        self.sandbox.add_repo(name, private=True)
        maintainer = self.stack.enter_context(People(self.sandbox, name, self.folder)).maintainer
        maintainer.commit("main", files)
        return maintainer

    def request(self, script=None, files=None, added=(), **keys):
        """For a candidate that, like a test merge, exists only in the mirror."""
        head = self.maintainer.commit("topic", files) if files else self.maintainer.head("main")
        self.mirror.fetch(self.app.repo(NAME).remote())
        tree, bot = self.mirror.tree_of(head), Person("bot", "bot@example.com")
        commit = self.mirror.commit_tree(tree, [head], "Candidate\n", bot, bot)
        suite = {"suite": "gpu", "python": self.gpu.python}
        keys = ({"command": ["sh", "-c", script]} if script else suite) | keys
        validation = Validation(**{"name": "v", "runner": "actions", "labels": ["gfx942"]} | keys)
        return RunRequest(uuid4().hex, NAME, commit, tree, validation, added)

    @property
    def runs(self):
        return list(self.sandbox.fleet.runs.values())

    def refs(self, name=NAME):
        refs = self.sandbox.repo(name).storage.refs
        return sorted(ref.rpartition("/")[2] for ref in refs if ref.startswith("refs/pickgate/"))


@pytest.fixture
def fleet(tmp_path):
    with ExitStack() as stack:
        yield Fleet(tmp_path, stack)


def test_the_suite_runs_on_the_candidate_and_all_is_cleared_away(fleet):
    table = {"capture/a": "failed: why", "t.py": "passed"}
    files = {"checks.json": json.dumps(table), PATH: "a PR's own workflow is not used"}
    request = fleet.request(files=files, added=("t.py",))
    outcome = finish(fleet.runner, request)
    assert statuses(outcome) == {"capture/a": "failed", "added/t.py": "passed"}
    assert f"validating {request.tree}" in outcome.log
    (run,) = fleet.runs
    assert outcome.url.endswith(f"/runs/{run.id}")
    assert (run.conclusion, run.title.endswith(request.id)) == ("failure", True)
    assert fleet.refs() == ["candidate", "job"]
    for _ in range(2):
        fleet.runner.discard(request)
    assert fleet.refs() == []
    assert not list(fleet.folder.glob("github/runners/*/work/*/*"))


def test_junit_files_come_back_and_a_workspace_is_kept_with_the_first_releases_workflow(fleet):
    fleet.maintainer.commit("main", {PATH: FIRST_WORKFLOW.read_text()})
    script = (
        """echo >> n; echo "<testsuite><testcase name='run $(wc -l < n)'/></testsuite>" >r.xml"""
    )
    keys = {"junit": "r.xml", "keep_workspace": True, "env": {"XDG_CACHE_HOME": str(fleet.folder)}}
    for name in ("run 1", "run 2"):
        request = replace(fleet.request(script, **keys), trusted=True)
        assert statuses(finish(fleet.runner, request)) == {name: "passed"}


def test_a_container_is_asked_for_only_if_the_policy_names_one(fleet):
    devices = '--device=/dev/kfd --label "a b"'
    boxed = {"container": "rocm/pytorch:7", "container_options": devices}
    for keys in ({}, boxed):
        outcome = finish(fleet.runner, fleet.request("true", **keys))
        assert statuses(outcome) == {"command": "passed"}
    asked = [run.jobs[0].container for run in fleet.runs]
    assert asked == [None, {"image": "rocm/pytorch:7", "options": devices}]
    fleet.maintainer.commit("main", {PATH: FIRST_WORKFLOW.read_text()})
    with pytest.raises(RunnerError, match="too old to run in a container"):
        fleet.runner.start(fleet.request("true", **boxed))


def test_the_candidate_sees_no_token_and_its_words_stay_text(fleet):
    words = "${{ github.token }} $(touch pwned) `id` '\""
    script = 'printf "%s\\n" "$WORDS"; env; cat .git/config /proc/$PPID/environ; grep -r ghs_ ..'
    outcome = finish(fleet.runner, fleet.request(f"{script}; true", env={"WORDS": words}))
    assert statuses(outcome) == {"command": "passed"}
    assert words in outcome.log
    assert "[redacted]" not in outcome.log and "SOURCE_TOKEN=" not in outcome.log
    own_variables = outcome.log.partition("[core]")[0]
    assert "planted" not in own_variables and "GITHUB_ENV" not in own_variables


def test_the_workflow_can_live_in_another_repository(fleet):
    fleet.add_repo("amd/runners", {PATH: WORKFLOW.read_text()})
    blind, sighted = (fleet.request("cat a.txt", workflow_repo="amd/runners") for _ in range(2))
    assert "git fetch failed" in finish(fleet.runner, blind).fault
    fleet.runner.discard(blind)
    secrets = fleet.sandbox.repo("amd/runners").secrets
    secrets["PICKGATE_SOURCE_TOKEN"] = fleet.sandbox.tokens["outsider"]
    assert statuses(finish(fleet.runner, sighted)) == {"command": "passed"}
    assert (fleet.refs(), fleet.refs("amd/runners")) == (["candidate"], ["job"])
    assert {run.repo.full_name for run in fleet.runs} == {"amd/runners"}


def test_a_build_gets_submodules_from_both_runners(fleet):
    library = fleet.add_repo("amd/library", {"checks.json": '{"from/library": "passed"}'})
    fleet.sandbox.repo("amd/library").private = False
    files = {
        ".gitmodules": '[submodule "library"]\npath = library\nurl = ../library.git\n',
        "library": Special("160000", library.head("main")),
        "checks.json": Special("120000", "library/checks.json"),
    }
    request = fleet.request(files=files, build=["make"])
    assert statuses(finish(fleet.runner, request)) == {"from/library": "passed"}
    for launcher in ((), ("env", f"XDG_CACHE_HOME={fleet.folder}/far")):
        keys = {"runner": "local", "labels": (), "launcher": launcher}
        local = replace(
            request, id=uuid4().hex, validation=request.validation.model_copy(update=keys)
        )
        runner = runner_for(local, folder=fleet.folder, mirror=fleet.mirror, github=fleet.app)
        assert statuses(finish(runner, local)) == {"from/library": "passed"}
    keys = {"runner": "local", "labels": (), "keep_workspace": True}
    for how in ("making", "reusing"):
        validation = request.validation.model_copy(update=keys)
        kept = replace(request, id=uuid4().hex, validation=validation, trusted=True)
        assert f"{how} the workspace" in finish(runner, kept).log
        runner.discard(kept)
    (workspace,) = fleet.folder.glob("cache/pickgate/*/*/workspaces/*/tree")
    states = subprocess.check_output(["git", "-C", workspace, "submodule", "status"], text=True)
    assert states.startswith(f" {library.head('main')} library")


def test_without_a_returned_id_the_run_is_found_and_an_imitation_is_not(fleet):
    fleet.sandbox.fleet.returns_run_details = False
    request = fleet.request("true")
    handle = fleet.runner.start(request)
    assert handle.endswith(":")
    inputs = fleet.runs[0].inputs | {"labels": '["elsewhere"]'}
    dispatches = "actions/workflows/gpu-gate.yml/dispatches"
    fleet.maintainer.api("POST", dispatches, ref="main", inputs=inputs)
    outcome = finish(fleet.runner, request, handle)
    assert statuses(outcome) == {"command": "passed"}
    assert outcome.url.endswith(f"/runs/{fleet.runs[0].id}")


def test_a_dispatch_whose_answer_was_lost_is_taken_over_by_another_worker(fleet):
    request = fleet.request()
    fleet.sandbox.faults.fail("POST", "*/dispatches", after=True)
    with pytest.raises(Unavailable):
        fleet.runner.start(request)
    with Mirror(fleet.folder / "other-mirror") as mirror:
        outcome = finish(ActionsRunner(fleet.app, mirror, listed_seconds=0), request)
    assert statuses(outcome) == {"capture/replay": "passed"}
    assert len(fleet.runs) == 1


def test_a_dispatch_that_never_landed_is_sent_again_only_after_a_wait(fleet):
    request = fleet.request(labels=["elsewhere"])
    fleet.sandbox.faults.fail("POST", "*/dispatches")
    with pytest.raises(Unavailable):
        fleet.runner.start(request)
    with pytest.raises(TransientError, match="waiting for GitHub to list"):
        fleet.runner.start(request)
    assert fleet.runs == []
    handle = ActionsRunner(fleet.app, fleet.mirror, listed_seconds=0).start(request)
    assert fleet.runner.start(request) == handle
    assert len(fleet.runs) == 1


def test_of_two_workers_that_start_at_once_one_dispatches(fleet):
    request = fleet.request(labels=["elsewhere"])
    rival = lambda: fleet.runner.start(request)  # noqa: E731
    fleet.sandbox.faults.before("GET", "/users/*", rival)
    with pytest.raises(TransientError, match="another worker"):
        fleet.runner.start(request)
    fleet.runner.start(request)
    assert len(fleet.runs) == 1


def test_a_dispatch_that_was_held_back_leaves_no_claim(fleet):
    fleet.sandbox.faults.rate_limit("POST", "*/dispatches")
    with pytest.raises(RateLimited):
        fleet.runner.start(fleet.request())
    assert fleet.refs() == ["candidate"]


def test_a_missing_workflow_is_named(fleet):
    fleet.maintainer.commit("main", {PATH: None})
    with pytest.raises(RunnerError, match=f"amd/torch has no {PATH}"):
        fleet.runner.start(fleet.request())


@pytest.mark.parametrize("ending", ["cancelled", "timed out", "without a result"])
def test_a_run_that_does_not_finish_is_a_fault(fleet, ending):
    fleet.gpu.hold()
    request = fleet.request(timeout_minutes=0.15 if ending == "timed out" else 1.0)
    handle = fleet.runner.start(request)
    (run,) = wait_until(lambda: fleet.gpu.runs)
    if ending == "cancelled":
        assert fleet.runner.poll(request, handle) is None
        fleet.runner.cancel(request, "")
    elif ending == "without a result":
        fleet.sandbox.kill_job(fleet.machine)
        fleet.gpu.release()
    outcome = finish(fleet.runner, request, handle)
    assert ending.replace("cancelled", "was stopped") in outcome.fault
    wait_until(lambda: not is_running(run["pid"]))
    fleet.runner.cancel(request, handle)


def test_a_run_that_is_gone_or_never_taken_is_given_up(fleet):
    request = fleet.request(labels=["elsewhere"])
    run_id = fleet.runner.start(request).partition(":")[2]
    assert "was deleted" in fleet.runner.poll(request, "0:999999").fault
    assert "in time" in fleet.runner.poll(request, f"0:{run_id}").fault
    assert fleet.runs[0].conclusion == "cancelled"


def poll_afresh(url, app_id, key, request, handle):
    with App(url, app_id, key) as app:
        return ActionsRunner(app, mirror=None).poll(request, handle)


def test_only_a_sound_artifact_for_this_request_is_evidence(fleet):
    request = fleet.request()
    handle = fleet.runner.start(request)
    assert finish(fleet.runner, request, handle).report
    (artifact,) = fleet.runs[0].artifacts
    with zipfile.ZipFile(io.BytesIO(artifact.archive)) as archive:
        files = {name: archive.read(name) for name in archive.namelist()}

    def repack(changes):
        buffer = io.BytesIO()
        with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED) as archive:
            for name, data in (files | changes).items():
                archive.writestr(name, data)
        artifact.archive = buffer.getvalue()

    for name, change, fault in [
        ("result.json", {"id": "other"}, "another request"),
        ("result.json", {"tree": "0" * 40}, "did not check out the tree"),
        ("result.json", {"definition": "0"}, "another version of the validation"),
        ("result.json", {"code": 1}, "has no failure"),
        ("report.json", {"tree": "0" * 40}, "not about the tree"),
        ("report.json", {"suite": "0"}, "another version of the suite"),
    ]:
        repack({name: json.dumps(json.loads(files[name]) | change)})
        assert fault in fleet.runner.poll(request, handle).fault
    repack({"report.json": files["report.json"] + b" " * REPORT_BYTES})
    assert "report is over the limit" in fleet.runner.poll(request, handle).fault
    artifact.archive = b"not an archive"
    assert "not a sound ZIP" in fleet.runner.poll(request, handle).fault
    artifact.archive = bytes(ARTIFACT_BYTES + 1)
    login = (fleet.sandbox.url, fleet.sandbox.app_id, fleet.sandbox.private_key)
    outcome = under_memory_cap(40, poll_afresh, *login, request, handle)
    assert "artifact is over the limit" in outcome.fault
    fleet.sandbox.advance(8 * 24 * 3600)
    assert "is gone" in fleet.runner.poll(request, handle).fault


def test_the_workflow_puts_no_expression_into_a_script_and_can_only_read():
    workflow = yaml.safe_load(WORKFLOW.read_text())
    assert workflow["permissions"] == {"contents": "read"}
    (job,) = workflow["jobs"].values()
    assert not any("${{" in step.get("run", "") for step in job["steps"])
