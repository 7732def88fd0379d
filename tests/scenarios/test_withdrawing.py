"""What was asked for can be taken back: by an edit, a deletion or `!validate --reset`."""

import json
import math

import pytest

from tests.support.world import NEW, OLD

FIX = {"a.txt": "fixed\n"}
PICK = f"!cherry-pick --onto {NEW}"
TYPO, TEST = "test/tset_a.py", "test/test_a.py"


def edit_out(person, comment):
    person.edit_comment(comment, "Never mind.")


def delete(person, comment):
    person.api("DELETE", f"issues/comments/{comment}")


@pytest.fixture(params=[edit_out, delete])
def take_back(request):
    return request.param


@pytest.mark.parametrize("in_order", [True, False])
def test_a_waiting_request(world, take_back, in_order):
    source = world.developer.propose(FIX)
    world.settle()
    if not in_order:
        world.sandbox.webhooks.hold()
    comment = world.maintainer.comment(source, PICK)
    world.settle()
    take_back(world.maintainer, comment)
    world.sandbox.webhooks.release(reverse=True)
    world.settle()
    assert "Applies cleanly" not in world.gate(source, "pickgate backports")[1]
    world.maintainer.merge(source)
    world.settle()
    assert world.backports("all") == []


def test_a_merge_and_a_waiver(world, take_back):
    world.gpu_policy(gate='waivers = ["maintainer"]\nchecks = ["Jenkins"]')
    number = world.developer.propose(FIX, base=NEW)
    world.settle()
    comment = world.maintainer.comment(number, "!merge\n!waive Jenkins is down")
    world.settle()
    assert "Waived, so it need not pass" in world.gate(number)[1]
    take_back(world.maintainer, comment)
    world.settle()
    assert "Waiting for `Jenkins`" in world.gate(number)[1]

    world.maintainer.set_status(number, "Jenkins")
    world.maintainer.approve(number)
    world.settle()
    assert (world.gate(number)[0], world.merged(number)) == ("success", False)


def test_a_merge_that_is_edited_back_in_is_answered_and_holds(world):
    world.gpu_policy()
    number = world.developer.propose(FIX, base=NEW)
    world.maintainer.approve(number)
    world.gpu.hold()
    comment = world.maintainer.comment(number, "!merge")
    for text in ("Not yet.", "!merge"):
        world.settle(with_runs=False)
        world.sandbox.advance(2)
        world.maintainer.edit_comment(comment, text)
    world.gpu.release()
    world.settle()
    assert world.merged(number)
    assert len(world.maintainer.replies(number)) == 2


@pytest.fixture
def blocked(world):
    """A source PR, its maintainer's comment with a misspelt test, and two blocked backports."""
    world.gpu_policy(gate='waivers = ["maintainer"]')
    checks = {"capture/replay": "passed", TEST: "passed"}
    source = world.developer.land({"checks.json": json.dumps(checks)})
    comment = world.maintainer.comment(source, f"!validate {TYPO}")
    world.settle()
    world.say(world.maintainer, source, f"{PICK} {OLD}")
    numbers = [pull["number"] for pull in world.backports()]
    assert [world.gate(number)[0] for number in numbers] == ["failure"] * 2
    return source, comment, numbers


def test_someone_elses_edit_drops_no_test(world, blocked):
    _, comment, numbers = blocked
    edit_out(world.developer, comment)
    world.settle()
    assert world.gate(numbers[0])[0] == "failure"


def test_a_misspelt_test_is_mended_by_its_authors_edit(world, blocked):
    _, comment, numbers = blocked
    world.maintainer.edit_comment(comment, f"!validate {TEST}")
    world.settle()
    for number in numbers:
        state, words = world.gate(number)
        assert (state, f"added/{TEST}" in words, TYPO in words) == ("pending", True, False)


def test_a_reset_drops_inherited_tests_for_that_pr_and_is_shown(world, blocked):
    source, _, (first, second) = blocked
    assert "`!validate --reset`" in world.gate(first)[1]
    assert "may not drop" in world.say(world.developer, first, "!validate --reset")
    assert world.gate(first)[0] == "failure"

    assert "are dropped" in world.say(world.maintainer, first, f"!validate --reset {TEST}")
    state, words = world.gate(first)
    assert (state, world.gate(second)[0]) == ("pending", "failure")
    assert f"`maintainer` dropped: `{TYPO}`" in words
    assert f"added/{TEST}" in words

    world.say(world.maintainer, source, "!validate --reset")
    assert world.gate(second)[0] == "pending"
    assert f"added/{TEST}" in world.gate(first)[1]


@pytest.mark.parametrize("command", ["!merge", PICK])
def test_a_command_that_is_still_being_retried(world, command):
    world.gpu_policy()
    number = world.developer.propose(FIX, base=OLD)
    world.maintainer.approve(number)
    world.settle()
    world.sandbox.faults.fail("POST", "*/reactions", times=math.inf)
    comment = world.maintainer.comment(number, command)
    world.until(lambda: any(job.failures for job in world.jobs()))
    delete(world.maintainer, comment)
    world.sandbox.deliveries_idle(60)
    world.until(lambda: not any(job.payload.get("earlier_lines") for job in world.jobs()))
    world.sandbox.faults.clear()
    world.settle()
    assert (world.merged(number), world.maintainer.replies(number)) == (False, [])


@pytest.mark.parametrize("gone", ["!merge", "!waive Jenkins is down"])
def test_the_last_look_finds_a_deletion_whose_webhook_never_came(world, gone):
    world.gpu_policy(gate='waivers = ["maintainer"]\nchecks = ["Jenkins"]')
    number = world.developer.propose(FIX, base=NEW)
    world.settle()
    texts = ("!merge", "!waive Jenkins is down")
    comments = {text: world.maintainer.comment(number, text) for text in texts}
    world.settle()
    world.sandbox.faults.drop_webhook("issue_comment")
    delete(world.maintainer, comments[gone])
    world.maintainer.approve(number)
    world.settle()
    assert not world.merged(number)
    world.say(world.maintainer, number, gone)
    assert world.merged(number)


def test_a_refused_command_that_is_written_again_runs_again(world):
    world.gpu_policy(gate='mode = "report"')
    number = world.developer.propose(FIX, base=NEW)
    world.maintainer.approve(number)
    comment = world.maintainer.comment(number, "!merge")
    world.settle()
    world.gpu_policy()
    for text in ("Later.", "!merge"):
        world.sandbox.advance(2)
        world.maintainer.edit_comment(comment, text)
        world.settle()
    assert world.merged(number)


@pytest.mark.parametrize("write", ["*/pulls", "*/requested_reviewers"])
def test_a_cancel_closes_a_pr_whose_request_is_still_being_retried(world, write):
    source = world.developer.land(FIX)
    faults = world.sandbox.faults
    faults.drop_webhook("pull_request.opened")

    def cancel():
        world.maintainer.comment(source, "!cherry-pick --cancel")
        world.sandbox.deliveries_idle(60)

    faults.before("POST", "*/reactions", lambda: faults.before("POST", "*-receive-pack", cancel))
    faults.fail("POST", write, after=True, times=3)
    world.maintainer.comment(source, PICK)
    world.settle()
    assert [pull["state"] for pull in world.backports("all")] == ["closed"]


@pytest.mark.parametrize(("who", "merges"), [("maintainer", False), ("outsider", True)])
def test_the_last_look_finds_a_cancel_whose_webhook_never_came(world, who, merges):
    world.gpu_policy()
    (number,) = world.backport(FIX)
    world.sandbox.faults.drop_webhook("issue_comment")
    world.people[who].comment(number - 1, "!cherry-pick --cancel")
    world.maintainer.approve(number)
    world.until(lambda: world.maintainer.pull(number)["state"] == "closed")
    assert world.merged(number) == merges
