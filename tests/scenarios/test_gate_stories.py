"""The faults that the stateful test has found, each in the fewest steps."""

import json

import pytest

from tests.support.world import NEW

FIX = {"a.txt": "fixed\n"}
TEST = "test/test_a.py::A::test_fix"


@pytest.mark.parametrize(
    ("command", "outcome", "merges"),
    [
        (f"!validate {TEST}", "failed", False),
        (f"!validate {TEST}", "passed", True),
        ("!cherry-pick --cancel", "passed", False),
    ],
)
def test_a_command_that_holds_a_pr_back_outlasts_a_broken_policy(world, command, outcome, merges):
    world.gpu_policy()
    (number,) = world.backport(
        {"checks.json": json.dumps({"capture/replay": "passed", TEST: outcome})}
    )
    world.policy("[gate")
    assert "policy is broken" in world.say(world.maintainer, number, command)
    world.gpu_policy()
    world.maintainer.approve(number)
    world.settle()
    assert world.merged(number) == merges
    assert len(world.maintainer.replies(number)) == 2


def test_a_pr_that_leaves_the_gate_under_a_broken_policy_is_not_looked_at_without_end(world):
    world.gpu_policy()
    number = world.developer.propose(FIX, base=NEW)
    world.settle()
    world.policy("[gate")
    world.developer.edit_pull(number, base="main")
    world.developer.push_to_pull(number, {"b.txt": "more\n"})
    world.until(lambda: world.step() is None or len(world.bot_requests()) > 200)
    assert world.step() is None
    world.gpu_policy()
    world.periodic_look()
    assert world.gate(number)[0] == "neutral"


def test_a_batch_can_be_validated_by_a_plain_command(world):
    world.policy(
        '[gate]\nbatch = 2\nvalidate = "queued"\n'
        '[[gate.validation]]\nname = "unit"\ncommand = ["true"]'
    )
    numbers = [world.backport({name: "fixed\n"})[0] for name in ("a.txt", "b.txt")]
    for number in numbers:
        world.maintainer.approve(number)
    world.settle()
    assert all(map(world.merged, numbers))


@pytest.mark.parametrize(("status", "merges"), [(134, False), (0, True)])
def test_naming_a_test_does_not_excuse_an_abort_that_the_target_has_too(world, status, merges):
    report = "<testsuite><testcase name='${1:-Core.A}'/></testsuite>"
    command = json.dumps(["sh", "-c", f'echo "{report}" > out.xml; exit {status}', "sh"])
    world.policy(
        f'[[gate.validation]]\nname = "unit"\ncommand = {command}\n'
        'junit = "out.xml"\nselect = "arguments"'
    )
    (number,) = world.backport(FIX)
    world.say(world.maintainer, number, "!validate Extra.X")
    world.maintainer.approve(number)
    world.settle()
    assert world.merged(number) == merges
