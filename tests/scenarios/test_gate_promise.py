"""What people do in ordinary use must not get anything unapproved or unread merged."""

import json

import pytest

from tests.support.world import NEW, OLD, REPO

FIX = {"a.txt": "fixed\n"}
TEST = "test/test_a.py::A::test_fix"
# Without its check the gate stays closed, which leaves time for things to happen.
JENKINS = 'checks = ["Jenkins"]'


def move(world, branch, commit):
    world.maintainer.api("PATCH", f"git/refs/heads/{branch}", sha=commit, force=True)


@pytest.mark.parametrize("watched", [True, False])
def test_a_commit_that_was_forced_off_the_target_does_not_return_in_a_backport(world, watched):
    world.gpu_policy(gate=JENKINS)
    maintainer, good = world.maintainer, world.maintainer.head(NEW)
    maintainer.commit(NEW, {"bad.txt": "bad\n"})
    source = world.developer.land(FIX)
    world.settle()
    maintainer.comment(source, f"!cherry-pick --onto {NEW}")
    world.step("commands")
    number = source + 1
    maintainer.approve(number)
    maintainer.set_status(number, "Jenkins", "pending")
    if watched:
        world.settle()
    move(world, NEW, good)
    maintainer.set_status(number, "Jenkins")
    world.settle()
    assert not world.merged(number)

    # It was picked again, and waits for an approval of that.
    maintainer.set_status(number, "Jenkins")
    maintainer.approve(number)
    world.settle()
    assert world.merged(number)
    assert "bad.txt" not in maintainer.files(NEW)


def test_a_branch_that_is_cut_again_voids_an_approval_only_if_the_change_has_grown(world):
    world.gpu_policy(gate=JENKINS)
    maintainer, good = world.maintainer, world.maintainer.head(NEW)
    unaffected = world.developer.propose({"b.txt": "fixed\n"}, base=NEW)
    maintainer.commit(NEW, {"bad.txt": "bad\n"})
    grown = world.developer.propose(FIX, base=NEW)
    world.sandbox.faults.drop_webhook("*", times=1000)
    for number in (unaffected, grown):
        maintainer.approve(number)
        maintainer.set_status(number, "Jenkins")
    maintainer.api("DELETE", f"git/refs/heads/{NEW}")
    maintainer.api("POST", "git/refs", ref=f"refs/heads/{NEW}", sha=good)
    world.sandbox.faults.clear()
    for number in (unaffected, grown):
        maintainer.reopen_pull(number)
    world.settle()
    assert (world.gate(unaffected)[0], world.gate(grown)[0]) == ("success", "pending")
    assert "has since lost commits that this PR would bring back" in world.gate(grown)[1]

    world.clock.advance(2)
    maintainer.approve(grown)
    world.settle()
    assert world.gate(grown)[0] == "success"


def test_a_backport_that_someone_pushed_to_is_blocked_until_it_is_rebased(world):
    world.gpu_policy()
    good = world.maintainer.head(NEW)
    bad = world.maintainer.commit(NEW, {"bad.txt": "bad\n"})
    (number,) = world.backport(FIX)
    world.developer.push_to_pull(number, {"b.txt": "more\n"})
    move(world, NEW, good)
    world.clock.advance(2)
    world.maintainer.approve(number)
    world.settle()
    state, words = world.gate(number)
    assert (state, f"made on top of `{bad}`" in words) == ("failure", True)


@pytest.mark.parametrize("seconds", [0, 5])
def test_an_approval_that_github_moves_to_a_forced_head_does_not_count(world, seconds):
    world.gpu_policy(gate=JENKINS)
    world.sandbox.faults.reviews_follow_force_pushes = True
    (number,) = world.backport(FIX)
    world.maintainer.approve(number)
    world.settle()
    world.clock.advance(seconds)
    other = world.developer.commit("other", {"a.txt": "something else\n"}, start=NEW)
    branch = world.maintainer.pull(number)["head"]["ref"]
    world.developer.api("PATCH", f"git/refs/heads/{branch}", sha=other, force=True)
    world.developer.set_status(number, "Jenkins")
    world.settle()
    assert not world.merged(number)
    assert "it is of an earlier head" in world.gate(number)[1]

    world.maintainer.approve(number)
    world.settle()
    assert world.merged(number)


@pytest.mark.parametrize("how", ["lost", "behind another", "edited in", "on the source"])
def test_nothing_merges_past_a_validate_that_is_unread(world, how):
    world.gpu_policy()
    failing = {"checks.json": json.dumps({"good": "passed", TEST: "failed"})}
    world.maintainer.commit(NEW, failing)
    (number,) = world.backport(FIX)
    maintainer, command = world.maintainer, f"!validate {TEST}"
    if how != "behind another":
        world.sandbox.faults.drop_webhook("issue_comment*", times=2)
    if how == "edited in":
        comment = maintainer.comment(number, "Let me look at this.")
        world.clock.advance(2)
        maintainer.edit_comment(comment, command)
    else:
        maintainer.comment(number - (how == "on the source"), command)
    world.clock.advance(3)
    maintainer.approve(number)
    while world.step("gate"):
        pass
    assert world.gate(number)[1].startswith("Reading a command")
    world.settle()
    assert (world.gate(number)[0], world.merged(number)) == ("failure", False)


def test_an_unread_command_that_changes_nothing_is_answered_and_the_pr_merges(world):
    world.gpu_policy()
    (number,) = world.backport(FIX)
    world.sandbox.faults.drop_webhook("issue_comment*", times=3)
    world.outsider.comment(number, "!validate")
    comment = world.maintainer.comment(number, "Later.")
    world.clock.advance(2)
    world.maintainer.edit_comment(comment, f"!cherry-pick --onto {OLD}")
    world.maintainer.approve(number)
    world.settle()
    replies = "\n".join(world.maintainer.replies(number))
    assert "needs write permission" in replies and "has not told me by whom" in replies
    assert (world.merged(number), len(world.backports("all"))) == (True, 1)


def test_only_a_rerun_of_the_same_workflow_supersedes_a_failed_job(world):
    world.gpu_policy(gate='checks = ["test"]')
    (number,) = world.backport(FIX)
    head = world.maintainer.pull(number)["head"]["sha"]
    world.maintainer.approve(number)
    for workflow, event, conclusion in [
        ("linux.yml", "pull_request", "failure"),
        ("windows.yml", "pull_request", "success"),
        ("linux.yml", "push", "success"),
    ]:
        world.sandbox.report_workflow(REPO, head, workflow, {"test": conclusion}, event)
        world.settle()
        assert world.gate(number)[0] == "failure"
    world.sandbox.report_workflow(REPO, head, "linux.yml", {"test": "success"})
    world.settle()
    assert world.merged(number)


def test_without_a_validation_the_check_is_neutral_only_once_the_policy_is_met(world):
    (number,) = world.backport(FIX)
    assert world.gate(number)[0] == "neutral", "a repository with no policy asks for nothing"
    world.policy(f"[gate]\n{JENKINS}")
    world.periodic_look()
    assert world.gate(number)[0] == "pending"
    world.maintainer.approve(number)
    world.settle()
    assert world.gate(number)[1].startswith("Waiting for other checks")
    world.maintainer.set_status(number, "Jenkins")
    world.settle()
    assert (world.gate(number)[0], world.merged(number)) == ("neutral", False)


def test_a_label_or_the_title_holds_a_pr_also_if_its_webhook_is_lost(world):
    world.gpu_policy()
    maintainer = world.maintainer
    (number,) = world.backport(FIX)
    world.sandbox.faults.drop_webhook("pull_request.labeled")
    maintainer.label(number, "Do Not Merge")
    maintainer.approve(number)
    world.settle()
    assert "held by `Do Not Merge`" in world.gate(number)[1]
    maintainer.edit_pull(number, title="[DO NOT MERGE] Fix it")
    maintainer.unlabel(number, "Do Not Merge")
    world.settle()
    assert (world.gate(number)[0], world.merged(number)) == ("pending", False)
    maintainer.edit_pull(number, title="Hold the lock while merging")
    world.settle()
    assert world.merged(number)


def test_a_page_that_shows_markers_merges_and_a_divider_that_was_left_does_not(world):
    world.gpu_policy()
    world.maintainer.commit(OLD, {"a.txt": "different\n"})
    page = {"page.md": "<<<<<<< ours\na\n=======\nb\n>>>>>>> theirs\n"}
    conflicted, clean = world.backport(FIX | page, OLD, NEW)
    world.developer.push_to_pull(conflicted, {"a.txt": "different\n=======\nfixed\n"})
    for number in (clean, conflicted):
        world.maintainer.approve(number)
    world.settle()
    assert world.merged(clean)
    assert "Conflict markers are left in `a.txt`." in world.gate(conflicted)[1]
    world.developer.push_to_pull(conflicted, {"a.txt": "different, fixed\n"})
    world.maintainer.approve(conflicted)
    world.settle()
    assert world.merged(conflicted)
