"""The workflows that `pickgate init` writes, with the Action's own steps, in the sandbox."""

import os
import re
import subprocess
import sys
import time
import tomllib
from importlib import metadata
from pathlib import Path

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from bot.cli.shipped import ACTION
from bot.policy import POLICY_PATH
from tests.support.forked import run_pickgate
from tests.support.repos import History
from tests.support.world import NEW, OLD, REPO

TEST = "import pathlib\n\ndef test_it():\n    assert pathlib.Path('a.txt').read_text() != {!r}\n"
VALIDATE = ".github/workflows/pickgate-validate.yml"


def finished_runs(world):
    fleet, deadline = world.sandbox.fleet, time.monotonic() + 200
    while any(run.conclusion is None for run in list(fleet.runs.values())):
        assert time.monotonic() < deadline
        time.sleep(0.1)
    return list(fleet.runs.values())


def logs(world):
    return "".join(job.log.decode() for run in finished_runs(world) for job in run.jobs)


def initialised(folder):
    clone = History(folder)
    clone.commit("Start", {"test_a.py": ""})
    clone.branch(NEW)
    run_pickgate("init", "--action", "acme/pickgate@v1", "--runner", "gpu", cwd=folder)
    return {name: (folder / name).read_text() for name in clone.git("ls-files", "-o").split()}


def test_from_a_comment_to_two_prs_and_a_green_and_a_red_check(world):
    maintainer, sandbox = world.maintainer, world.sandbox
    files = initialised(world.folder / "clone")
    maintainer.commit("main", files)
    # A release branch's own policy, like a PR's, has no say.
    lax = {POLICY_PATH: '[[gate.validation]]\nname = "none"\ncommand = ["true"]\n'}
    for target, unwanted in ((NEW, ""), (OLD, "fixed\n")):
        maintainer.commit(target, files | lax | {"test_a.py": TEST.format(unwanted)})
    hostile = f"$(touch {world.folder}/ran) `touch {world.folder}/ran`"
    source = world.developer.land({"a.txt": "fixed\n"}, f"Fix {hostile}")
    sandbox.fleet.actions["pickgate"] = ACTION
    env = {"PICKGATE_ACTION_PYTHON": sys.executable}
    env["PATH"] = f"{Path(sys.executable).parent}:{os.environ['PATH']}"
    for label in ("ubuntu-latest", "gpu"):
        sandbox.add_runner([label], env)

    maintainer.comment(source, "Thank you.")
    maintainer.comment(source, f"!cherry-pick --onto {NEW} {OLD}\n\n{hostile}")
    runs = finished_runs(world)
    conclusions = [run.conclusion for run in runs]
    assert conclusions == ["skipped", "success", "action_required", "action_required"], logs(world)
    red, green = (pull["number"] for pull in world.backports())
    for run in runs[2:]:
        maintainer.api("POST", f"actions/runs/{run.id}/approve")
    said = logs(world)
    checks = [maintainer.check_run(number, "validate")["conclusion"] for number in (green, red)]
    assert checks == ["success", "failure"], said
    assert "test_a.test_it" in said
    assert not (world.folder / "ran").exists()

    # The merge queue tests the PR on what its target has become.
    maintainer.commit(NEW, {"test_a.py": TEST.format("fixed\n")})
    queued = sandbox.enqueue(REPO, green)
    run = finished_runs(world)[-1]
    assert (run.event, run.head, run.conclusion) == ("merge_group", queued, "failure")
    assert b"Validation failed" in run.jobs[0].log

    writing = files[VALIDATE].replace("contents: read", "contents: write")
    world.developer.propose({VALIDATE: writing}, base=NEW)
    log = finished_runs(world)[-1].jobs[0].log
    assert (b"token can push" in log, b"Running" in log) == (True, False)


def closure(names):
    found, waiting = set(), [*names]
    while waiting:
        if (name := canonicalize_name(waiting.pop())) not in found:
            found.add(name)
            needs = map(Requirement, metadata.requires(name) or ())
            waiting += [n.name for n in needs if not n.marker or n.marker.evaluate({"extra": ""})]
    return found


def test_the_action_installs_all_that_it_imports_and_nothing_of_the_servers():
    listed = re.findall(r"^[\w-]+", (ACTION / "action/requirements.txt").read_text(), re.MULTILINE)
    installed = closure(listed)
    project = tomllib.loads((ACTION / "pyproject.toml").read_text())["project"]
    assert set(listed) < {Requirement(line).name for line in project["dependencies"]}
    assert not installed & {"alembic", "dbos", "fastapi", "psycopg", "pygithub", "uvicorn"}

    program = (
        "import sys, pkgutil, importlib; before = set(sys.modules)\n"
        "import bot.cli.event, bot.cli.validate, bot.picking\n"
        "for each in pkgutil.walk_packages(bot.picking.__path__, 'bot.picking.'):\n"
        "    importlib.import_module(each.name)\n"
        "print(*{name.partition('.')[0] for name in sys.modules.keys() - before})"
    )
    imported = subprocess.check_output([sys.executable, "-c", program], text=True).split()
    owners = metadata.packages_distributions()
    needed = {canonicalize_name(owner) for name in imported for owner in owners.get(name, ())}
    # Libraries take these if they are there, and do without them.
    optional = {"click", "greenlet", "pickgate"}
    assert "sqlalchemy" in needed
    assert needed - installed - optional == set()
