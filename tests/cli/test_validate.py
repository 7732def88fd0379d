"""`pickgate validate`, with real pytest."""

import json
import os
import subprocess
import sys

import pytest

from tests.gate.runners.helpers import is_running, wait_until
from tests.support.forked import run_pickgate
from tests.support.repos import History
from tests.support.world import NEW

COMMAND = json.dumps([sys.executable, "-m", "pytest", "--junitxml=out/unit.xml"])
UNIT = f"""[[gate.validation]]
name = "unit"
command = {COMMAND}
junit = "out/*.xml"
reruns = 1
env = {{ PYTEST_DISABLE_PLUGIN_AUTOLOAD = "1" }}
"""
TESTS = "from m import *\ndef test_old(): assert False\ndef test_a(): assert A == 1\n"
START = {"m.py": "A = 1\nB = 1\n", "test_m.py": TESTS}
FIX = {"m.py": "A = 1\nB = 2\n", "test_m.py": TESTS + "def test_b(): assert B == 2\n"}


def plain(script, name="lint"):
    return f'[[gate.validation]]\nname = "{name}"\ncommand = ["sh", "-c", "{script}"]\n'


@pytest.fixture
def history(tmp_path):
    history = History(tmp_path / "repo")
    history.commit("Start", START | {".github/pickgate.toml": UNIT})
    history.git("branch", "release/1")
    history.git("switch", "-c", "topic")
    return history


def environment(history):
    return os.environ | {"PICKGATE_DATA_DIR": str(history.path.parent / "data")}


def validate(history, *options, policy=None, onto="release/1"):
    if policy:
        (history.path.parent / "p.toml").write_text(policy)
        options += ("--policy", "../p.toml")
    where = {"cwd": history.path, "env": environment(history)}
    return run_pickgate("validate", "--onto", onto, *options, **where)


def test_it_prints_the_table_of_the_check(history, world):
    history.commit("Fix", FIX)
    done = validate(history)
    assert done.returncode == 0, done.stderr
    assert history.git("status", "--porcelain") == ""

    for branch in ("main", NEW):
        world.maintainer.commit(branch, START)
    world.policy(UNIT)
    (number,) = world.backport(FIX)
    ours, theirs = (
        [line for line in text.splitlines() if line.startswith(("|", "The fix is"))]
        for text in (done.stdout, world.gate(number)[1])
    )
    assert sorted(ours) == sorted(theirs)
    assert "| `test_m.test_b` | failed | passed | fails without the fix, passes with it |" in ours


def test_a_regression_fails_and_the_head_cannot_loosen_the_policy(history):
    history.commit("Break", {"m.py": "A = 0\n", ".github/pickgate.toml": plain("true")})
    (history.path / "m.py").write_text("A = 1\n")
    done = validate(history, "--json")
    rows = [json.loads(line) for line in done.stdout.splitlines()]
    assert [(row["check"], row["change"], row["blocks"], row["result"]) for row in rows] == [
        ("test_m.test_old", "already_failing", False, "failed"),
        ("test_m.test_a", "regressed", True, "failed"),
    ]
    assert done.returncode == 1 and "Only HEAD is validated" in done.stderr


def test_the_candidate_is_the_merge_with_the_target(history):
    history.commit("Ours", {"ours": ""})
    history.commit("Theirs", {"theirs": ""}, on="release/1")
    history.switch("topic")
    policy = plain("test -e ours -a -e theirs") + 'runner = "actions"'
    assert validate(history, policy=policy).returncode == 0


OUTSIDE = '[[gate.validation]]\nname = "ci"\nrunner = "status"\nstatuses = "Jenkins"\n'
MARKERS = "<<<<<<< a\nA = 1\n=======\nA = 2\n>>>>>>> b\n"


@pytest.mark.parametrize(
    ("files", "policy", "options", "status", "words"),
    [
        (FIX, plain("echo no such symbol; false"), (), 1, "no such symbol"),
        (FIX, plain("true") + OUTSIDE, (), 3, "only the outside CI can run it"),
        (FIX, plain("true") + OUTSIDE, ("--only", "lint"), 0, "Validation passed: `lint`"),
        (FIX, plain("true"), ("--only", "lnit"), 2, "Those that do: `lint`"),
        (FIX, plain("true") + 'paths = "docs"', (), 3, "No validation applies"),
        (FIX, plain("true") + 'launcher = "false"', (), 3, "`lint` gave no result"),
        (FIX, "[gate]\naprovals = 1", (), 2, "did you mean `approvals`"),
        ({"m.py": MARKERS}, plain("true"), (), 1, "Conflict markers are left in `m.py`"),
        ({}, plain("true"), (), 1, "already has all of HEAD"),
    ],
)
def test_only_a_pass_of_everything_exits_0(history, files, policy, options, status, words):
    if files:
        history.commit("Change", files)
    done = validate(history, *options, policy=policy)
    assert (done.returncode, words in done.stdout + done.stderr) == (status, True), done


def test_an_ended_command_ends_its_run(history, tmp_path):
    history.commit("Fix", FIX)
    pid = tmp_path / "pid"
    (tmp_path / "p.toml").write_text(plain(f"echo $$ > {pid}; exec sleep 300"))
    command = [sys.executable, "-m", "bot", "validate", "--onto", "release/1"]
    command += ["--repo", history.path, "--policy", tmp_path / "p.toml"]
    with subprocess.Popen(command, env=environment(history)) as process:
        wait_until(lambda: pid.exists() and pid.read_text())
        process.terminate()
    assert not is_running(int(pid.read_text()))
