"""A carry and a stack of backports, with no database between the runs."""

from tests.support.world import NEW, OLD


def test_a_carry_goes_on_from_what_git_has(world):
    maintainer, issue = world.maintainer, world.maintainer.open_issue()
    maintainer.commit(OLD, {"x": "x\n"}, "Wanted")
    unwanted = maintainer.commit(OLD, {"y": "y\n"}, "Unwanted")

    reply = world.ask(maintainer, issue, f"!carry {OLD} --onto {NEW}")
    assert ("2 carried" in reply, "repeat the `!carry` command" in reply) == (True, True)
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


def stack_of_three(world):
    sources = [world.developer.land({"a.txt": f"fix {n}\n"}) for n in range(3)]
    for source in sources:
        world.ask(world.maintainer, source, f"!cherry-pick --onto {NEW}")
    return sources, sorted(pull["number"] for pull in world.backports())


def test_a_whole_stack_follows_a_push_and_is_found_by_later_commands(world):
    maintainer, (sources, (lower, middle, top)) = world.maintainer, stack_of_three(world)

    maintainer.push_to_pull(lower, {"extra": "x\n"})
    world.event("pull_request")
    assert "extra" in maintainer.files(maintainer.pull(top)["head"]["ref"])

    again = f"!cherry-pick #{sources[2]} --onto {NEW}"
    assert f"already has #{top}" in world.ask(maintainer, maintainer.open_issue(), again)
    assert f"Closed #{middle}" in world.ask(maintainer, sources[1], "!cherry-pick --cancel")
    assert maintainer.pull(top)["base"]["ref"] != maintainer.pull(middle)["head"]["ref"]


def test_the_lost_run_of_a_merge_below_is_made_up_for(world):
    maintainer, (sources, (lower, middle, top)) = world.maintainer, stack_of_three(world)
    maintainer.merge(lower)

    reply = world.ask(maintainer, sources[1], f"!cherry-pick --onto {NEW}")

    assert (f"already has #{middle}" in reply, len(world.backports())) == (True, 2)
    assert maintainer.pull(middle)["base"]["ref"] == NEW
    assert maintainer.log(maintainer.pull(top)["head"]["ref"])[2:] == maintainer.log(NEW)
    assert world.writes_of("issue_comment") == []
