"""`pickgate sweep OWNER/REPO`: a token, and neither a server nor a database."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest
import yaml

from tests.support.fork import POLICY, UPSTREAM, fork_of_upstream
from tests.support.forked import run_pickgate
from tests.support.world import FILES, NEW, REPO

WORKFLOW = Path(__file__).parents[2] / ".github/workflows/sweep.yml"


@pytest.fixture
def fork(world):
    world.stop()
    with fork_of_upstream(world) as fork:
        yield fork


def run(world, command, **variables):
    settings = {
        "PATH": f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}",
        "PICKGATE_API_URL": world.sandbox.url,
        "PICKGATE_TOKEN": world.sandbox.tokens["developer"],
        "PICKGATE_DATA_DIR": str(world.folder / "by-hand"),
        "PICKGATE_POLICY_DIR": str(world.settings.policy_dir),
        "PICKGATE_WRITE_INTERVAL": "0",
    }
    env = os.environ | settings | variables
    world.sandbox.requests.clear()
    if command[0] == "pickgate":
        done = run_pickgate(*command[1:], env=env)
    else:
        done = subprocess.run(command, env=env, capture_output=True, text=True, check=False)
    done.writes = [(each.method, each.path) for each in world.sandbox.requests if each.is_write]
    return done


def sweep(world, *args):
    return run(world, ["pickgate", "sweep", *args])


def states(done):
    assert done.returncode == 0, done.stderr
    return [json.loads(line)["state"] for line in done.stdout.splitlines()]


def test_each_run_finds_what_the_last_one_made(world, fork):
    maintainer = world.maintainer
    commits = [fork.land({name: "fixed\n"}, f"[ROCm] Fix {name}")[1] for name in [*FILES, "d"]]
    fork.sweep_policy("subject = '^.ROCm'\nlimit = 3")

    done = sweep(world, REPO, "--dry-run", "--json")
    assert (states(done), done.writes) == (["ready"] * 4, [])
    assert f"{NEW}: 4 of 4" in done.stderr
    assert json.loads(done.stdout.splitlines()[0])["command"].startswith(
        f"!cherry-pick {UPSTREAM}#"
    )

    done = sweep(world, REPO, "fixes", "--json")
    assert states(done) == ["already has a PR"] * 3 + ["ready"]
    pulls = [fork.pull_for(commit) for commit in commits[:3]]
    line = json.loads(done.stdout.splitlines()[0])
    assert (line["status"], line["commit"]) == ("clean", pulls[0]["head"]["sha"])
    assert fork.issue()["html_url"] in done.stderr

    # The workflow's own script, as a schedule would run it.
    script = yaml.safe_load(WORKFLOW.read_text())["jobs"]["sweep"]["steps"][-1]["run"]
    done = run(world, ["bash", "-e", "-c", script], REPOSITORY=REPO)
    assert (done.returncode, done.writes) == (0, [])
    assert f"fixes, {NEW}: 4 selected, 1 ready, 3 already has a PR" in done.stdout

    merged, closed, waiting = (pull["number"] for pull in pulls)
    maintainer.merge(merged)
    maintainer.close_pull(closed)
    revert = fork.revert(commits[0], {"a.txt": FILES["a.txt"]})
    fork.revert(commits[2], {"c.txt": FILES["c.txt"]})
    done = sweep(world, REPO, "--json")
    assert states(done) == ["reverted", "declined", "reverted", "already has a PR"]
    assert maintainer.files(fork.pull_for(revert)["head"]["ref"]) == FILES
    assert maintainer.pull(waiting)["draft"]
    assert "do not merge" in maintainer.comments(waiting)[-1]["body"]
    assert sweep(world, REPO).writes == []


def test_what_cannot_be_swept_is_named(world, fork):
    def refusal(*args):
        done = sweep(world, *args)
        assert done.returncode == 2
        return done.stderr

    assert "Give --from and --onto" in refusal()
    assert "the policy says what to sweep" in refusal(REPO, "--subject", "x")
    fork.land({"a.txt": "1\n"}, "Fix")
    fork.sweep_policy()
    assert "has no sweep `nope`, only fixes" in refusal(REPO, "nope")
    # Forks have no issues until someone turns them on.
    world.sandbox.repo(REPO).settings["has_issues"] = False
    assert "Issues are turned off" in refusal(REPO)
    assert len(world.maintainer.pulls()) == 1


@pytest.mark.parametrize(("source", "runs"), [("upstream", False), ("main", True)])
def test_upstreams_code_still_waits_for_an_approval_at_the_gate(world, fork, source, runs):
    (fork.up if source == "upstream" else world.developer).commit("main", {"a.txt": "fixed\n"})
    world.gpu_policy(rest=f'{POLICY}[[sweep]]\nname = "s"\nfrom = "{source}"\nonto = "{NEW}"')
    assert states(sweep(world, REPO, "--json")) == ["already has a PR"]
    world.start()
    world.settle()
    assert bool(world.gpu.runs) == runs
