"""The order of merges, and the moment of the merge."""

import json

import httpx
import pytest

from bot.flows.reconciling.pushes import NoticePush
from tests.support.world import NEW, REPO

FIX = {"a.txt": "fixed\n"}
MERGE = "*/pulls/*/merge"


@pytest.mark.live
def test_when_the_target_moves_only_the_prs_in_the_queue_are_validated_again(world):
    world.gpu_policy(validation="concurrency = 4")
    numbers = [world.backport({name: "fixed\n"})[0] for name in ("a.txt", "b.txt")]
    bystander = world.developer.propose({"d.txt": "new\n"}, base=NEW)
    world.maintainer.approve(bystander)
    world.settle()
    assert world.gate(bystander)[0] == "success"
    earlier = len(world.gpu.trees)

    world.gpu.hold()
    moved = world.maintainer.commit(NEW, {"c.txt": "moved\n"})
    for number in numbers:
        world.maintainer.approve(number)
        world.settle(with_runs=False)
    world.until(lambda: len(world.gpu.trees) == earlier + 3)
    assert world.maintainer.tree(moved) in world.gpu.trees
    assert f"first in the queue for `{NEW}`" in world.gate(numbers[0])[1]
    assert f"behind #{numbers[0]} in the queue" in world.gate(numbers[1])[1]
    assert world.gate(bystander)[0] == "pending"

    world.gpu.release()
    world.settle()
    assert all(map(world.merged, numbers))
    # The first one's evidence was the second one's baseline.
    assert len(world.gpu.trees) == len(set(world.gpu.trees)) == earlier + 3
    assert world.maintainer.tree(NEW) in world.gpu.trees[earlier:]

    world.say(world.maintainer, bystander, "!validate")
    assert world.gate(bystander)[0] == "success"


def test_of_two_prs_that_fail_together_the_second_does_not_merge(world):
    world.gpu_policy()
    checks = {"capture/replay": "passed", "conflicting": ["x.txt", "y.txt"]}
    world.maintainer.commit(NEW, {"checks.json": json.dumps(checks)})
    first, second = (world.backport({name: "new\n"})[0] for name in ("x.txt", "y.txt"))
    world.maintainer.approve(first)
    world.maintainer.approve(second)
    world.settle()
    assert (world.merged(first), world.merged(second)) == (True, False)
    assert world.gate(second)[1].startswith("Validation failed: together")

    spent = len(world.gpu.trees)
    world.maintainer.commit(NEW, {"x.txt": None, "c.txt": "moved\n"})
    world.settle()
    assert (world.gate(second)[0], len(world.gpu.trees)) == ("failure", spent)
    world.say(world.maintainer, second, "!validate")
    assert world.merged(second)


def test_a_green_check_that_could_not_be_taken_back_is_mended_by_the_periodic_look(world):
    world.gpu_policy()
    number = world.developer.propose(FIX, base=NEW)
    world.maintainer.approve(number)
    world.settle()
    world.sandbox.faults.fail("POST", "*/check-runs", status=422, times=1000)
    world.maintainer.commit(NEW, {"c.txt": "moved\n"})
    world.settle(failures=1)
    world.sandbox.faults.clear()
    world.run(NoticePush(repo=REPO, branch=NEW))
    assert world.gate(number)[0] == "pending"


def test_a_refused_merge_is_said_once_and_lets_the_next_pr_through(world):
    world.gpu_policy()
    first, second = (world.backport({name: "fixed\n"})[0] for name in ("a.txt", "b.txt"))
    path = f"*/pulls/{first}/merge"
    world.sandbox.faults.fail("PUT", path, status=405, message="A rule forbids it.", times=1000)
    world.maintainer.approve(first)
    world.maintainer.approve(second)
    world.until(lambda: world.merged(second))
    world.periodic_look()
    world.until(lambda: world.maintainer.replies(first))
    (reply,) = world.maintainer.replies(first)
    assert "A rule forbids it." in reply
    world.until(lambda: world.gate(first)[1].startswith("GitHub refused the merge"))

    world.sandbox.faults.clear()
    world.periodic_look()
    assert world.merged(first)


@pytest.mark.parametrize("method", ["squash", "rebase", "merge", "fast-forward"])
def test_each_method_lands_the_tested_tree_under_branch_protection(world, method):
    world.gpu_policy(gate=f'merge = "{method}"')
    world.maintainer.commit(NEW, {"c.txt": "older work\n"})
    (number,) = world.backport(FIX)
    target = world.maintainer.commit(NEW, {"c.txt": "newer work\n"})
    world.sandbox.protect(REPO, "release/*", checks=["pickgate"], approvals=1)
    head = world.maintainer.pull(number)["head"]
    world.maintainer.approve(number)
    world.until(lambda: world.merged(number))
    world.settle()

    assert world.maintainer.tree(NEW) in world.gpu.trees
    assert world.maintainer.replies(number) == []
    assert head["ref"] not in world.maintainer.branches()
    tip = world.maintainer.api("GET", f"git/commits/{world.maintainer.head(NEW)}")
    keeps_head = method in ("merge", "fast-forward")
    assert [parent["sha"] for parent in tip["parents"]] == [target, *[head["sha"]] * keeps_head]


def test_a_push_at_the_last_moment_is_not_merged(world):
    world.gpu_policy()
    (number,) = world.backport(FIX)
    late = {"b.txt": "late\n"}
    world.sandbox.faults.before("PUT", MERGE, lambda: world.developer.push_to_pull(number, late))
    world.maintainer.approve(number)
    world.settle()
    assert (world.gate(number)[0], world.merged(number)) == ("pending", False)


@pytest.mark.parametrize("change", ["dismissal", "freeze", "move"])
def test_the_last_look_sees_what_changed_after_the_decision(world, change):
    world.gpu_policy(gate='checks = ["Jenkins"]')
    maintainer = world.maintainer
    (number,) = world.backport(FIX)
    review = maintainer.approve(number)
    world.settle()
    changes = {
        "dismissal": lambda: maintainer.dismiss(number, review),
        "freeze": lambda: world.gpu_policy(gate='frozen = ["release/*"]'),
        "move": lambda: maintainer.commit(NEW, {"checks.json": '{"problem": "needs_build"}'}),
    }
    world.sandbox.faults.before("PATCH", "*/check-runs/*", changes[change])
    maintainer.set_status(number, "Jenkins")
    world.settle()
    assert not world.merged(number)
    assert world.gate(number)[0] != "success"


@pytest.mark.parametrize(
    ("gate", "refused"), [("", "outsider"), ('waivers = ["maintainer"]', "developer")]
)
def test_a_target_that_moves_during_the_merge_raises_an_alarm_until_it_is_cleared(
    world, gate, refused
):
    world.gpu_policy(gate=gate)
    (number,) = world.backport(FIX)
    world.sandbox.faults.before("PUT", MERGE, lambda: world.developer.commit(NEW, {"c.txt": "x\n"}))
    world.maintainer.approve(number)
    world.settle()
    (reply,) = world.maintainer.replies(number)
    assert "is not what was tested" in reply

    def get(path):
        return httpx.get(world.service.url + path, trust_env=False).text

    clear = "!waive alarm validated by hand"
    assert "cleared" not in world.say(world.people[refused], number, clear)
    assert "pickgate_alarms 1.0" in get("/metrics")
    assert "is cleared" in world.say(world.maintainer, number, clear)
    world.periodic_look()
    assert "pickgate_alarms 0.0" in get("/metrics")
    assert "untested tree" not in get("/api/waiting")
    history = get(f"/api/pulls/{REPO}/{number}")
    assert "untested tree" in history
    assert "Cleared the alarm: validated by hand" in history
    assert "No alarm" in world.say(world.maintainer, number, clear)


def test_fast_forward_closes_that_window(world):
    world.gpu_policy(gate='merge = "fast-forward"')
    (number,) = world.backport(FIX)
    world.sandbox.faults.before(
        "POST", "*/git-receive-pack", lambda: world.developer.commit(NEW, {"c.txt": "x\n"})
    )
    world.maintainer.approve(number)
    world.settle()
    assert world.merged(number)
    assert world.maintainer.read(NEW, "c.txt") == b"x\n"
    assert world.maintainer.tree(NEW) in world.gpu.trees
    assert world.maintainer.replies(number) == []
