"""A fix that was backported, and that upstream reverts afterwards."""

import pytest

from tests.support.fork import UPSTREAM, fork_of_upstream
from tests.support.world import FILES, NEW, OLD


@pytest.fixture
def fork(world):
    with fork_of_upstream(world) as fork:
        yield fork


def test_a_revert_blocks_the_open_pr_and_is_proposed_where_the_fix_has_merged(world, fork):
    maintainer, undo = world.maintainer, {"a.txt": FILES["a.txt"]}
    number, commit = fork.land({"a.txt": "fixed\n"}, "Fix a")
    issue = maintainer.open_issue()
    world.say(maintainer, issue, f"!cherry-pick {UPSTREAM}#{number} --onto {NEW} {OLD}")
    pulls = {pull["base"]["ref"]: pull["number"] for pull in world.backports()}
    waiting, merged = pulls[NEW], pulls[OLD]
    maintainer.merge(merged)
    world.settle()
    revert = fork.revert(commit, undo, f"Fix a (#{number})")

    world.periodic_look()

    state, words = world.gate(waiting)
    assert state == "failure"
    assert revert[:12] in words
    assert f"{UPSTREAM}@{revert[:12]}" in maintainer.replies(waiting)[-1]
    proposal = fork.pull_for(revert)
    assert proposal["base"]["ref"] == OLD
    assert maintainer.files(proposal["head"]["ref"]) == FILES
    assert f"widgets#{merged} backported" in proposal["body"]
    assert f"and #{proposal['number']}" in maintainer.replies(merged)[-1]

    # Nothing is said or proposed twice.
    world.sandbox.requests.clear()
    world.periodic_look()
    assert fork.writes() == []

    same = fork.reland(number, {"a.txt": "fixed\n"}, "Fix a")
    world.periodic_look()
    assert world.gate(waiting)[0] == "pending"
    assert "no longer blocked" in maintainer.replies(waiting)[-1]
    assert world.gate(proposal["number"])[0] == "failure"
    maintainer.close_pull(proposal["number"])

    # Reverted and landed with changes, both between two looks.
    fork.revert(same, undo)
    fork.reland(number, {"a.txt": "fixed better\n"}, "Fix a")
    world.periodic_look()
    assert world.gate(waiting)[0] == "failure"
    advice = maintainer.replies(waiting)[-1]
    assert "landed again with changes" in advice
    maintainer.close_pull(waiting)
    for pull in (waiting, merged):
        world.say(maintainer, pull, maintainer.replies(pull)[-1].split("```")[1].strip())
    texts = {
        p["base"]["ref"]: maintainer.read(p["head"]["ref"], "a.txt") for p in world.backports()
    }
    assert texts == {NEW: b"fixed better\n", OLD: b"fixed better\n"}


def test_a_sweep_that_also_selects_the_revert_proposes_it_once(world, fork):
    _, commit = fork.land({"a.txt": "fixed\n"}, "[ROCm] Fix a")
    fork.sweep_policy("subject = 'ROCm'")
    fork.sweep()
    world.maintainer.merge(fork.pull_for(commit)["number"])
    revert = fork.revert(commit, {"a.txt": FILES["a.txt"]}, "[ROCm] Fix a")
    world.settle()

    fork.sweep()

    assert world.backports() == [fork.pull_for(revert)]
    assert fork.table()[commit][0] == "reverted"
    assert fork.table()[revert][0] == "already has a PR"
    world.maintainer.merge(fork.pull_for(revert)["number"])
    world.settle()
    fork.sweep()
    assert not world.backports()
    assert world.maintainer.files(NEW) == FILES
    assert fork.table()[revert][0] == "present"


@pytest.mark.parametrize(
    "policy", ["", f'[upstream]\nrepo = "{UPSTREAM}"'], ids=["alone", "a fork"]
)
def test_a_revert_on_the_default_branch_blocks_at_once_and_undoes_no_merge(world, fork, policy):
    maintainer, undo = world.maintainer, {"a.txt": FILES["a.txt"]}
    world.gpu_policy(rest=policy)
    waiting, merged = world.backport({"a.txt": "fixed\n"}, NEW, OLD)
    maintainer.approve(merged)
    fix = maintainer.head("main")
    world.settle()

    revert = maintainer.commit("main", undo, f"Undo\n\nThis reverts commit {fix}.")
    world.settle()
    maintainer.approve(waiting)
    world.periodic_look()
    state, words = world.gate(waiting)
    assert (state, revert[:12] in words, world.merged(merged)) == ("failure", True, True)
    assert [pull["number"] for pull in world.backports()] == [waiting]

    maintainer.commit("main", {"a.txt": "fixed\n"}, f"Redo\n\nThis reverts commit {revert}.")
    world.settle()
    assert world.merged(waiting)


@pytest.mark.parametrize("source", ["own", "upstream"])
def test_the_last_look_finds_a_revert_that_nothing_has_told_of(world, fork, source):
    world.gpu_policy(rest=f'[upstream]\nrepo = "{UPSTREAM}"')
    person = fork.up if source == "upstream" else world.maintainer
    fix = person.commit("main", {"a.txt": "fixed\n"})
    world.say(world.maintainer, world.maintainer.open_issue(), f"!cherry-pick {fix} --onto {NEW}")
    (number,) = (pull["number"] for pull in world.backports())
    world.sandbox.faults.drop_webhook("push")
    person.commit("main", {"a.txt": FILES["a.txt"]}, f"Undo\n\nThis reverts commit {fix}.")
    world.maintainer.approve(number)
    world.settle()
    assert world.gate(number)[1].startswith("Reverted at its source")


def test_a_sweep_does_not_take_back_a_fix_that_has_landed_again(world, fork):
    fix, title = {"a.txt": "fixed\n"}, "[ROCm] Fix a"
    number, commit = fork.land(fix, title)
    fork.sweep_policy("subject = 'ROCm'")
    fork.sweep()
    world.maintainer.merge(fork.pull_for(commit)["number"])
    world.settle()
    revert = fork.revert(commit, {"a.txt": FILES["a.txt"]}, title)
    again = fork.reland(number, fix, title)
    fork.sweep()
    assert world.backports() == []
    assert [fork.table()[each][0] for each in (revert, again)] == ["reverted", "present"]
