"""The ledger knows a fix however it came to a branch, and follows what becomes of it."""

import pytest

from bot.flows.ledger.updating import UpdateLedger
from tests.support.ledger import api, ask, landed_as, merge, row, standing
from tests.support.repos import lines
from tests.support.world import NEW, OLD, REPO, World

FIX = {"a.txt": "fixed\n"}


def test_a_revert_shows_everywhere_and_so_does_the_next_backport(world):
    maintainer, source = world.maintainer, world.developer.land(FIX, "Fix it")
    number = ask(world, source)
    assert standing(world, source, OLD) == "missing"
    commit = merge(world, number)
    assert standing(world, source) == ("merged", "by pickgate", number)

    assert "already present" in world.say(maintainer, source, f"!cherry-pick --onto {NEW}")
    assert standing(world, source) == ("merged", "by pickgate", number)
    assert [len(api(world, "/matrix", state=s)["fixes"]) for s in ("merged", "present")] == [1, 0]

    undoing = world.developer.propose(
        {"a.txt": "one\n"}, "Undo", base=NEW, message=f"Undo\n\nThis reverts commit {commit}."
    )
    merge(world, undoing)
    assert standing(world, source) == ("reverted", "picked", number)
    assert [len(api(world, "/matrix", state=s)["fixes"]) for s in ("merged", "reverted")] == [0, 1]
    assert api(world, f"/pulls/{REPO}/{number}")["backport"]["state"] == "reverted"
    note = f"Reverted on {NEW} branch via #{undoing}"
    assert note in maintainer.pull(source)["body"].splitlines()

    reply = world.say(maintainer, source, f"!cherry-pick --onto {NEW}")
    assert f"reverted that in {landed_as(world, undoing)[:12]}" in reply
    (again,) = world.backports()
    assert "Reverted on" not in again["body"]
    merge(world, again["number"])
    assert standing(world, source) == ("merged", "by pickgate", again["number"])
    assert note not in maintainer.pull(source)["body"]


@pytest.mark.parametrize("place", ["message", "description", None])
def test_a_persons_own_backport_takes_the_place_of_the_closed_one(world, place):
    maintainer = world.maintainer
    maintainer.commit(NEW, {"a.txt": "older\n"})
    source = world.developer.land(FIX, "Fix it")
    number = ask(world, source)
    maintainer.close_pull(number)
    said = f"Cherry-pick of #{source}"
    theirs = world.developer.propose(
        {"a.txt": "mended in the old way\n"},
        "Mend it here",
        base=NEW,
        message=f"Mend it here\n\n{said * (place == 'message')}",
        body=said * (place == "description"),
    )
    commit = merge(world, theirs, "squash" if place == "message" else "merge")
    state, _, through = standing(world, source)
    reply = world.say(maintainer, source, f"!cherry-pick #{source} --onto {NEW}")
    if place is None:
        assert (state, through, "has conflicts" in reply) == ("closed", number, True)
        return
    assert (state, through) == ("present", theirs)
    assert ("already present" in reply, commit[:12] in reply) == (True, True)
    assert f"Cherry-picked to {NEW} branch via #{theirs}" in maintainer.pull(source)["body"]
    assert not world.backports()


def test_each_way_to_a_branch_is_shown(world):
    maintainer, land = world.maintainer, world.developer.land
    early = land({"early": "1\n"}, "Before every cut")
    for branch in (NEW, OLD):
        maintainer.push(maintainer.fetch("main"), branch)
    cut = land({"cut": "1\n"}, "Before one cut")
    maintainer.push(maintainer.fetch("main"), NEW)
    first, second = land({"first": "1\n"}, "First"), land({"second": "1\n"}, "Second")
    needed, needing = land({"a.txt": "1\n"}, "Needed"), land({"a.txt": "2\n"}, "Needing")
    by_hand = land({"c.txt": lines(5)}, "Picked by a person")

    both = ask(world, first, f"#{first} #{second} --onto {NEW}")
    merge(world, both)
    along = ask(world, needing, f"--onto {NEW} --with-prerequisites")
    merge(world, along, "rebase")
    merge(world, ask(world, cut, f"--onto {OLD}"))
    theirs = land({"c.txt": lines(5)}, "Other words", base=NEW)
    world.settle()

    assert standing(world, first) == ("merged", "by pickgate", both)
    assert standing(world, second) == ("present", "by pickgate", both)
    assert standing(world, needed) == ("present", "as a prerequisite", along)
    assert standing(world, by_hand) == ("present", "by hand", theirs)
    assert standing(world, cut) == ("present", "before the cut", None)
    assert standing(world, early, OLD) == ("present", "before the cut", None)
    assert len(api(world, "/matrix")["fixes"]) == 6

    def lacking(branch):
        (gap,) = api(world, f"/branches/{REPO}/{branch}")["gaps"]
        return gap["is_older"], {fix["label"]: fix["command"] for fix in gap["lacking"]["fixes"]}

    assert lacking(NEW) == (True, {})
    is_older, commands = lacking(OLD)
    assert (is_older, set(commands)) == (
        False,
        {f"#{n}" for n in (first, second, needed, needing, by_hand)},
    )
    assert "Created branch" in world.say(maintainer, early, commands[f"#{by_hand}"])


def test_history_from_before_the_installation_is_read_on_both_databases(tmp_path, database_url):
    with World(tmp_path, database_url=database_url) as world:
        world.sandbox.webhooks.hold()
        source = world.developer.land(FIX, "Fix it")
        words = f"Fix it (#{source}) (#77)\n\nCherry-pick of {landed_as(world, source)}"
        commit = world.maintainer.commit(NEW, FIX, words)
        world.maintainer.create_branch("release/2.12", OLD)
        world.service.add(UpdateLedger(repo=REPO))
        assert world.step("ledger")

        assert standing(world, source) == ("present", "by hand", 77)
        for word in ("#77", commit[:9], landed_as(world, source)):
            assert row(world, word)["label"] == f"#{source}"
        for state, branch, count in (("present", NEW, 1), ("missing", OLD, 1), ("missing", NEW, 0)):
            assert len(api(world, "/matrix", state=state, branch=branch)["fixes"]) == count
        (gap, _) = api(world, f"/branches/{REPO}/{NEW}")["gaps"]
        (lost,) = api(world, f"/branches/{REPO}/release/2.12")["gaps"][0]["lacking"]["fixes"]
        assert (gap["lacking"]["total"], lost["label"]) == (0, f"#{source}")
        world.sandbox.webhooks.release()


def test_what_has_not_been_checked_is_not_called_missing(world):
    source = world.developer.land(FIX, "Fix it")
    world.settle()
    world.maintainer.comment(source, f"!cherry-pick --onto {NEW}")
    world.until(world.backports)
    assert standing(world, source, OLD) == "unchecked"
    assert api(world, f"/branches/{REPO}/{OLD}")["unchecked"] == 1
    world.settle()
    assert standing(world, source, OLD) == "missing"
    assert api(world, f"/branches/{REPO}/{OLD}")["unchecked"] == 0


def test_a_merged_backport_that_a_force_push_drops_is_not_merged_any_more(world):
    source, before = world.developer.land(FIX, "Fix it"), world.maintainer.fetch(NEW)
    number = ask(world, source)
    merge(world, number)
    world.maintainer.push(before, NEW, force=True)
    world.settle()
    assert standing(world, source) == ("reverted", "", number)
    assert "force-push" in row(world, f"#{source}")["cells"][NEW]["reason"]


def test_a_merge_that_leaves_no_trace_of_its_source_still_counts(world):
    world.maintainer.commit(NEW, {"a.txt": "older\n"})
    source = world.developer.land(FIX, "Fix it")
    number = ask(world, source)
    world.maintainer.push_to_pull(number, {"a.txt": "otherwise\n"})
    world.settle()
    world.maintainer.merge(number, commit_title="Mend", commit_message="")
    world.settle()
    world.periodic_look()
    assert standing(world, source) == ("merged", "by pickgate", number)


def test_a_commit_that_closes_a_pull_is_offered(world):
    number = world.developer.propose(FIX, "Fix it")
    commit = world.maintainer.commit("main", FIX, f"Fix it\n\nCloses #{number}")
    world.maintainer.close_pull(number)
    reply = world.say(world.maintainer, number, f"!cherry-pick --onto {NEW}")
    assert f"`!cherry-pick {commit[:12]} --onto BRANCH`" in reply
    assert ask(world, number, f"{commit[:12]} --onto {NEW}")


def test_an_unapproved_backport_waits_for_approval_until_its_target_conflicts(world):
    world.gpu_policy()
    (number,) = world.backport(FIX)
    for text in ("moved\n", "moved again\n"):
        world.maintainer.commit(NEW, {"b.txt": text})
        world.settle()
    waiting = api(world, "/waiting")
    assert ([pull["number"] for pull in waiting["approval"]], waiting["gpu"]) == ([number], [])

    world.maintainer.commit(NEW, {"a.txt": "in the way\n"})
    world.settle()
    assert [pull["number"] for pull in api(world, "/waiting")["conflict"]] == [number]
    conflicts = api(world, f"/pulls/{REPO}/{number}")["backport"]["pick"]["conflicts"]
    assert [conflict["path"] for conflict in conflicts] == ["a.txt"]
    assert "a.txt" in world.gate(number)[1]


def test_the_page_and_the_description_list_only_the_conflicts_that_are_left(world):
    maintainer = world.maintainer
    maintainer.commit(NEW, {"a.txt": "older\n", "b.txt": "older\n"})
    source = world.developer.land({"a.txt": "1\n", "b.txt": "2\n"}, "Fix it", body="Its own words.")
    number = ask(world, source)

    def listed():
        page, body = (
            api(world, f"/pulls/{REPO}/{number}")["backport"],
            maintainer.pull(number)["body"],
        )
        paths = [conflict["path"] for conflict in page["pick"]["conflicts"]]
        assert paths == [path for path in ("a.txt", "b.txt") if path in body]
        assert paths == [path for path in ("a.txt", "b.txt") if path in page["pick"]["reason"]]
        assert ("git cherry-pick" in page["recipe"]) == ("git cherry-pick" in body) == bool(paths)
        assert "> Its own words." in body
        return paths

    assert listed() == ["a.txt", "b.txt"]
    for path, left in (("a.txt", ["b.txt"]), ("b.txt", [])):
        maintainer.push_to_pull(number, {path: "resolved\n"})
        world.settle()
        assert listed() == left
    merge(world, number)
    assert listed() == []


def test_a_conflict_without_a_pull_waits_until_it_is_skipped(world):
    world.policy('[backport]\nconflicts = "refuse"')
    world.maintainer.commit(NEW, {"a.txt": "older\n"})
    source = world.developer.land(FIX, "Fix it")
    world.say(world.maintainer, source, f"!cherry-pick --onto {NEW}")
    (stuck,) = api(world, "/waiting")["conflict"]
    assert (stuck["number"], stuck["title"]) == (None, "Fix it")
    assert "git cherry-pick" in api(world, f"/backports/{stuck['backport']}")["backport"]["recipe"]
    world.say(world.maintainer, source, f"!cherry-pick --onto {NEW} --skip not worth it")
    assert api(world, "/waiting")["conflict"] == []
