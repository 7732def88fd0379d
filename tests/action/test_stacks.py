"""A carry and a stack of backports, with no database between the runs."""

from tests.support.world import NEW, OLD


def test_a_carry_goes_on_from_what_git_has(world):
    maintainer, issue = world.maintainer, world.maintainer.open_issue()
    maintainer.commit(OLD, {"x": "x\n"}, "Wanted")
    unwanted = maintainer.commit(OLD, {"y": "y\n"}, "Unwanted")

    assert "2 carried" in world.ask(maintainer, issue, f"!carry {OLD} --onto {NEW}")
    assert world.writes_of("issue_comment") == []
    world.ask(maintainer, issue, f"!cherry-pick {unwanted} --onto {NEW} --skip obsolete")

    (pull,) = world.backports()
    assert "1 carried, 1 skipped" in pull["body"]
    assert {"x", "y"} & maintainer.files(pull["head"]["ref"]).keys() == {"x"}


def test_a_stacked_backport_moves_to_the_target_when_the_one_below_merges(world):
    maintainer = world.maintainer
    for text in ("fix 1\n", "fix 2\n"):
        source = world.developer.land({"a.txt": text})
        reply = world.ask(maintainer, source, f"!cherry-pick --onto {NEW}")
    lower, upper = sorted(pull["number"] for pull in world.backports())
    assert f"It needs #{lower}" in reply

    maintainer.merge(lower)
    world.event("pull_request")

    pull = maintainer.pull(upper)
    assert (pull["state"], pull["base"]["ref"], pull["commits"]) == ("open", NEW, 1)
