"""`--skip`, `--present-as` and `!revert`, and what sweeps make of them."""

import json
import os
import sys

import pytest

from tests.support.fork import UPSTREAM, fork_of_upstream
from tests.support.forked import run_pickgate
from tests.support.ledger import api, ask, merge, opened, standing
from tests.support.world import NEW, OLD, REPO

FIX = {"a.txt": "fixed\n"}


@pytest.fixture
def fork(world):
    with fork_of_upstream(world) as fork:
        yield fork


def without_the_service(world, *arguments, token="maintainer"):
    env = os.environ | {
        "PICKGATE_API_URL": world.sandbox.url,
        "PICKGATE_DATA_DIR": str(world.folder / "cli"),
        "PICKGATE_POLICY_DIR": str(world.settings.policy_dir),
        "PICKGATE_WRITE_INTERVAL": "0",
        "GH_TOKEN": world.sandbox.tokens[token],
    }
    return run_pickgate(*arguments, env=env)


def swept(world, branch=NEW):
    return api(world, f"/sweeps/{REPO}/fixes", branch=branch)["fixes"]


def test_skipped_fixes_stay_out_of_every_sweep_until_that_is_taken_back(world, fork):
    numbers = [fork.land({name: "1\n"}, f"Fix {name}")[0] for name in ("x", "y", "z")]
    fork.sweep_policy("limit = 0", onto="release/*", before='[gate]\npermission = "maintain"')
    fork.sweep()
    assert [fix["state"] for fix in swept(world)] == ["ready"] * 3
    issue, named = fork.issue()["number"], " ".join(f"{UPSTREAM}#{n}" for n in numbers[:2])
    command = f"!cherry-pick {named} --onto {NEW} --skip needs ROCm 7, says @ann"

    assert "needs maintain permission" in world.say(world.developer, issue, command)
    assert "There is no branch" in world.say(
        world.maintainer, issue, command.replace(NEW, f"{NEW} x")
    )
    assert "pickgate/decisions" not in world.maintainer.branches()
    reply = world.say(world.maintainer, issue, command)
    assert ("Skipped for" in reply, "@ann" in reply) == (True, False)

    assert [fix["state"] for fix in swept(world)] == ["ready", "skipped", "skipped"]
    assert "by maintainer on 20" in swept(world)[1]["evidence"]
    assert ["needs ROCm 7" in fix["evidence"] for fix in swept(world, OLD)] == [True, True, False]
    assert fork.issue()["body"].count("needs ROCm 7") == 4
    skipped = api(world, f"/branches/{REPO}/{NEW}")["skipped"]["fixes"]
    assert sorted(fix["label"] for fix in skipped) == named.split()

    fork.sweep_policy(before='[gate]\npermission = "maintain"')
    done = without_the_service(world, "sweep", REPO, "--json")
    assert [json.loads(line)["state"] for line in done.stdout.splitlines()] == [
        *("skipped", "skipped", "already has a PR")
    ]
    fork.sweep()
    assert len(world.maintainer.pulls()) == 1

    assert "Taken back" in world.say(world.maintainer, issue, swept(world)[-1]["command"])
    fork.sweep()
    assert len(world.maintainer.pulls()) == 2
    assert api(world, f"/branches/{REPO}/{NEW}")["skipped"]["total"] == 1


def test_a_command_overrules_a_skip_and_is_told_of_it(world):
    world.policy('[gate]\npermission = "maintain"')
    source = world.developer.land(FIX, "Fix it")
    words = "backport", f"{REPO}#{source}", "--onto", NEW, "--skip", "too risky"
    assert "needs maintain" in without_the_service(world, *words, token="developer").stderr
    assert without_the_service(world, *words).returncode == 0
    world.settle()
    assert standing(world, source) == ("skipped", "", None)

    reply = world.say(world.developer, source, f"!cherry-pick --onto {NEW}")
    (number,) = opened(reply)
    assert "too risky" in reply
    reply = world.say(world.maintainer, number, f"!cherry-pick --onto {NEW} --skip still")
    assert (f"- #{source}:" in reply, f"Still open: #{number}." in reply) == (True, True)


def test_present_as_ends_a_conflict(world):
    maintainer = world.maintainer
    rewrite = maintainer.commit(NEW, {"a.txt": "rewritten\n"}, "Rewrite")
    source = world.developer.land(FIX, "Fix it")
    command = f"!cherry-pick --onto {{}} --present-as {rewrite[:10]}"
    assert "is not a commit of" in world.say(maintainer, source, command.format(OLD))
    assert "Recorded" in world.say(maintainer, source, command.format(NEW))
    assert standing(world, source) == ("present", "by a decision", None)
    reply = world.say(maintainer, source, f"!cherry-pick --onto {NEW}")
    assert f"already present. {NEW} has it as {rewrite[:12]}, as said by maintainer" in reply


CODE = "def add(a, b):\n    return a + b\n"
OLD_TEST = "import lib\n\n\ndef test_add():\n    assert lib.add(1, 2) == 3\n"
FIXED = {
    "lib.py": f"{CODE}\n\ndef double_it(a):\n    return 2 * a\n",
    "test_lib.py": f"{OLD_TEST}\n\ndef test_double():\n    assert lib.double_it(2) == 4\n",
}


def test_a_revert_passes_the_gate_without_the_fixs_tests_and_no_sweep_undoes_it(world, fork):
    maintainer, start = world.maintainer, {"lib.py": CODE, "test_lib.py": OLD_TEST}
    for branch in ("main", NEW):
        maintainer.commit(branch, start, "Add the library")
    source = world.developer.land(FIXED, "Double it")
    commit = merge(world, number := ask(world, source))
    user = world.developer.land({"user.py": "import lib\nlib.double_it(1)\n"}, "Use it", base=NEW)
    command = [sys.executable, "-m", "pytest", "-p", "no:cacheprovider", "--junitxml=unit.xml"]
    unit = f'name = "unit"\njunit = "unit.xml"\ncommand = {json.dumps(command)}\n'
    unit += 'env = { PYTEST_DISABLE_PLUGIN_AUTOLOAD = "1" }'
    fork.sweep_policy("subject = 'Double'", source="main", before=f"[[gate.validation]]\n{unit}")

    # The same words in a person's PR excuse nothing.
    claim = f"Undo\n\nThis reverts commit {commit}."
    theirs = world.developer.propose({"test_lib.py": OLD_TEST}, "Undo", base=NEW, message=claim)
    assert "say which branch" in world.say(maintainer, source, "!revert it hangs")
    assert "has not merged" in world.say(maintainer, theirs, "!revert it hangs")
    assert "nothing to revert" in world.say(maintainer, source, f"!revert it hangs --onto {OLD}")
    reply = world.say(maintainer, number, "!revert it hangs")
    (undoing,) = opened(reply)
    assert f"#{user} (Use it) uses `double_it`" in reply
    assert f"#{user} (Use it)" in maintainer.pull(undoing)["body"]
    assert f"already has #{undoing}" in world.say(maintainer, source, f"!revert again --onto {NEW}")
    assert (world.gate(theirs)[0], "test_double" in world.gate(theirs)[1]) == ("failure", True)
    assert not world.merged(undoing)

    maintainer.approve(undoing)
    world.settle()
    assert world.merged(undoing)
    assert {path: maintainer.files(NEW)[path] for path in start} == start
    assert standing(world, source)[0] == "reverted"
    assert f"Reverted on {NEW} branch via #{undoing}" in maintainer.pull(source)["body"]
    fork.sweep()
    assert ([fix["state"] for fix in swept(world)], world.backports()) == (["declined"], [])


def test_one_fix_of_a_combined_backport_can_be_reverted_alone(world, fork):
    maintainer, land = world.maintainer, world.developer.land
    first, second = land(FIX, "First"), land({"b.txt": "fixed\n"}, "Second")
    merge(world, ask(world, first, f"#{first} #{second} --onto {NEW}"))
    merge(world, opened(world.say(maintainer, second, f"!revert --onto {NEW} it hangs"))[0])
    assert [maintainer.files(NEW)[path] for path in ("a.txt", "b.txt")] == ["fixed\n", "two\n"]
    assert (standing(world, first)[0], standing(world, second)[0]) == ("merged", "reverted")
    fork.sweep_policy(source="main")
    fork.sweep()
    assert [fix["state"] for fix in swept(world)] == ["declined", "present"]


def test_a_revert_takes_out_no_other_work_in_silence(world):
    maintainer, second = world.maintainer, {"b.txt": "fixed\n"}
    source = world.developer.land(FIX, "First")
    maintainer.commit(NEW, FIX | second, "Backports for 2.11.1")
    maintainer.commit(OLD, FIX | second, f"First\n\nCherry-pick of #{source}")
    reply = world.say(maintainer, source, f"!revert --onto {NEW} {OLD} it hangs")
    pulls = {pull["base"]["ref"]: pull for pull in world.backports()}
    left = maintainer.files(pulls[NEW]["head"]["ref"])
    assert (left["a.txt"], left["b.txt"]) == ("one\n", "fixed\n")
    assert "`b.txt`" not in pulls[NEW]["body"]
    assert "- `b.txt`" in pulls[OLD]["body"]
    assert reply.count("also changed these files") == 1


def test_a_revert_that_conflicts_is_a_draft_that_names_what_is_in_the_way(world):
    number = ask(world, world.developer.land(FIX, "Fix it"))
    merge(world, number)
    later = ask(world, world.developer.land({"a.txt": "fixed better\n"}, "Fix it better"))
    merge(world, later)
    reply = world.say(world.maintainer, number, "!revert it hangs")
    assert f"#{later} (Fix it better" in reply
    (undoing,) = opened(reply)
    assert (world.maintainer.pull(undoing)["draft"], world.gate(undoing)[0]) == (
        True,
        "failure",
    )
    world.maintainer.push_to_pull(undoing, {"a.txt": "one, but better\n"})
    world.settle()
    assert not world.maintainer.pull(undoing)["draft"]
