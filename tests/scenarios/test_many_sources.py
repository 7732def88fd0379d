"""Ranges and several sources, upstream's open PRs, and a sweep's one PR for each target."""

import json

import pytest

from tests.cli.test_backport import backport
from tests.scenarios.test_upstream import Asker
from tests.support.fork import POLICY, UPSTREAM, fork_of_upstream
from tests.support.world import NEW, OLD, REPO

GATE = "[[gate.validation]]\nname = 'unit'\ncommand = ['true']\n"


@pytest.fixture
def fork(world):
    with fork_of_upstream(world) as fork:
        yield fork


def test_comments_and_the_command_line_take_commits_ranges_and_several_prs(world):
    start = world.maintainer.head("main")
    one, two = (world.maintainer.commit("main", {name: "x\n"}, f"Add *{name}*") for name in "xy")
    number = world.developer.land({"z": "z\n"}, "Add z")
    ask = Asker(world)

    pull = ask.pull(f"{start[:8]}..{two[:8]} #{number}")

    assert list(pull["new"]) == ["x", "y", "z"]
    for words in (rf"/{one}) Add \*x\*", rf"/{two}) Add \*y\*", "Add z"):
        assert words in pull["body"]
    assert "holds no commit" in ask.say(f"{two}..{one}")
    assert "There is no commit `abcdef0`" in ask.say(f"abcdef0..{one}")
    done = backport(
        world, f"{REPO}@{start}..{one}", two[:10], f"#{number}", "--onto", OLD, "--json"
    )
    assert json.loads(done.stdout)["source"][:2] == [one, two]
    assert {"x", "y", "z"} < world.maintainer.files(json.loads(done.stdout)["branch"]).keys()


@pytest.mark.parametrize(
    ("lands_as", "said"),
    [
        ("2\n", "with the changes that were picked"),
        ("reworked\n", "has landed differently"),
        (None, "upstream does not have it"),
    ],
)
def test_an_open_upstream_pr_is_pinned_untrusted_and_followed(world, fork, lands_as, said):
    world.gpu_policy(rest=f"{POLICY}trusted = true\n")
    source = fork.author.propose({"a.txt": "1\n"}, "Still open")
    head = fork.author.push_to_pull(source, {"a.txt": "2\n"})

    pull = Asker(world).pull(f"{UPSTREAM}#{source}")

    number = pull["number"]
    assert f"pinned at {head[:12]}" in pull["reply"]
    assert (pull["new"], world.maintainer.labels(number)) == (
        {"a.txt": "2\n"},
        ["pickgate: unmerged upstream"],
    )
    assert world.gate(number)[1].startswith("Waiting for approval before anything runs")
    assert world.gpu.runs == []
    fork.author.push_to_pull(source, {"a.txt": "later\n"})
    world.periodic_look()
    assert "has new commits upstream" in world.maintainer.replies(number)[0]
    again = Asker(world).say(f"{UPSTREAM}#{source}")
    assert ("keeps the head that it was opened with" in again, "pinned at" in again) == (
        True,
        False,
    )
    world.maintainer.approve(number)
    world.settle()
    assert world.maintainer.read(NEW, "a.txt") == b"2\n"

    if lands_as:
        fork.reland(source, {"a.txt": lands_as}, "Still open")
    fork.up.close_pull(source)
    world.periodic_look()
    world.periodic_look()

    (_, news) = world.maintainer.replies(number)
    assert said in news


def test_an_open_upstream_pr_needs_a_writer_and_may_not_change_workflows(world, fork):
    world.policy(f'[backport]\npermission = "read"\n{POLICY}')
    plain = fork.author.propose({"x": "x\n"})
    sly = fork.author.propose({".github/workflows/ci.yml": "on: push\n"})
    ask = Asker(world)

    refusal = world.say(world.outsider, ask.issue, f"!cherry-pick {UPSTREAM}#{plain} --onto {NEW}")

    assert "Only someone with write permission" in refusal
    assert "with this repository's secrets" in ask.say(f"{UPSTREAM}#{sly}")
    assert world.backports() == []


def test_a_sweep_can_open_its_ready_fixes_as_one_pr_for_each_target(world, fork):
    _, first = fork.land({"a.txt": "1\n"}, "First")
    fork.land({"b.txt": "2\n"}, "Second")
    fork.land({"c.txt": "3\n"}, "Conflicts on the old release")
    world.maintainer.commit(OLD, {"c.txt": "its own\n"})
    fork.sweep_policy("combine = true", onto="release/*", before=GATE)

    fork.sweep()

    pulls = {pull["base"]["ref"]: pull for pull in world.backports()}
    assert {name: world.maintainer.pull(p["number"])["commits"] for name, p in pulls.items()} == {
        NEW: 3,
        OLD: 2,
    }
    assert all(subject in pulls[OLD]["body"] for subject in ("First", "Second", first))
    fork.land({"d.txt": "4\n"}, "Later")
    fork.sweep()
    assert len(world.backports()) == 2, "a target has one such PR at a time"

    world.maintainer.approve(pulls[NEW]["number"])
    world.maintainer.close_pull(pulls[OLD]["number"])
    world.settle()
    fork.sweep()

    assert [world.maintainer.pull(p["number"])["commits"] for p in world.backports()] == [1, 1]
    assert all("Later" in pull["title"] for pull in world.backports())
