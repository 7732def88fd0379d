"""Backports that need each other: in one request, and as PRs on top of each other."""

import re

import pytest

from tests.scenarios.test_gate_batches import Line
from tests.support.world import NEW, REPO


def ask(world, source, target=NEW):
    reply = world.say(world.maintainer, source, f"!cherry-pick --onto {target}")
    return int(re.match(r"Created branch \S+ and #(\d+)", reply)[1]), reply


def stack(world, height=2):
    """Backport fixes of which each changes the line that the one before it wrote."""
    files = ({"a.txt": f"fix {n}\n", f"own{n}": "new\n"} for n in range(1, height + 1))
    return [world.backport(each, title=f"Fix {n}")[0] for n, each in enumerate(files, 1)]


def shown(world, number):
    return sorted(file["filename"] for file in world.maintainer.listing(f"pulls/{number}/files"))


def base(world, number):
    return world.maintainer.pull(number)["base"]["ref"]


def approve(world, *numbers):
    world.clock.advance(2)
    for number in numbers:
        world.maintainer.approve(number)
    world.settle()


def test_sources_that_build_on_each_other_are_picked_in_the_order_of_landing(world):
    first, second, third = (world.developer.land({"a.txt": f"{n}\n"}, f"Write {n}") for n in "123")
    command = f"!cherry-pick #{third} #{first} #{second} --onto {NEW}"

    reply = world.say(world.maintainer, world.maintainer.open_issue(), command)

    (pull,) = world.backports()
    assert f"in the order of landing: #{first}, #{second}, #{third}." in reply
    assert (pull["draft"], world.maintainer.read(pull["head"]["ref"], "a.txt")) == (False, b"3\n")
    assert re.findall(r"Write \d", pull["body"].partition("Requested")[0]) == [
        *("Write 1", "Write 2", "Write 3")
    ]


def test_a_request_that_needs_an_open_backport_waits_for_it_and_shows_only_its_own_change(world):
    world.gpu_policy()
    (lower,) = world.backport({"a.txt": "fix 1\n", "own1": "new\n"})
    source = world.developer.land({"a.txt": "fix 2\n"})
    upper, reply = ask(world, source)
    (apart,) = world.backport({"b.txt": "apart\n"})

    assert f"It needs #{lower}, which is still open, and waits" in reply
    assert (shown(world, upper), world.maintainer.pull(upper)["draft"]) == (["a.txt"], False)
    assert base(world, apart) == NEW
    again = world.say(world.maintainer, source, f"!cherry-pick --onto {NEW}")
    assert f"already has #{upper}" in again
    approve(world, upper)
    assert f"needs #{lower}" in world.gate(upper)[1]
    assert (world.merged(upper), world.gate(upper)[0]) == (False, "pending")

    approve(world, lower)

    assert [world.merged(number) for number in (lower, upper)] == [True, True]
    assert (base(world, upper), world.maintainer.read(NEW, "a.txt")) == (NEW, b"fix 2\n")
    assert world.maintainer.tree(NEW) in world.gpu.trees


@pytest.mark.parametrize("method", ["squash", "merge", "fast-forward"])
def test_a_stack_goes_through_the_queue_in_one_run(world, method):
    line = Line(world, f'batch = 8\nmerge = "{method}"')
    numbers = stack(world, 3)

    approve(world, *reversed(numbers))

    assert line.merged(numbers) == [True] * 3
    assert [base(world, number) for number in numbers] == [NEW] * 3
    assert (len(line.runs), world.maintainer.tree(NEW)) in [(2, run[0]) for run in line.runs]
    assert not any("Alarm" in text for n in numbers for text in world.maintainer.replies(n))


def test_where_github_would_end_the_approval_a_stack_merges_one_by_one(world):
    line = Line(world)
    world.sandbox.protect(REPO, NEW, approvals=1, dismiss_stale=True)
    lower, upper = stack(world)

    approve(world, upper, lower)

    assert world.merged(lower)
    assert not any("Alarm" in text for text in world.maintainer.replies(lower))
    assert len(line.runs) >= 2
    if not world.merged(upper):
        approve(world, upper)
    assert world.merged(upper)


def test_a_failure_below_takes_nothing_above_it_to_the_branch(world):
    line = Line(world)
    (lower,) = world.backport({"a.txt": "fix 1\n", "bad1": "new\n"})
    (upper,) = world.backport({"a.txt": "fix 2\n"})

    approve(world, upper, lower)

    assert line.merged([lower, upper]) == [False, False]
    assert (world.gate(lower)[0], world.gate(upper)[0]) == ("failure", "pending")


def test_a_change_below_rebuilds_it_and_ends_its_approval(world):
    world.gpu_policy()
    lower, upper = stack(world)
    approve(world, upper)

    world.developer.push_to_pull(lower, {"own1": "mended\n"})
    world.settle()

    assert world.maintainer.read(world.maintainer.pull(upper)["head"]["ref"], "own1") == b"mended\n"
    assert shown(world, upper) == ["a.txt", "own2"]
    approve(world, lower)
    assert (world.merged(lower), world.merged(upper), base(world, upper)) == (True, False, NEW)
    approve(world, upper)
    assert world.merged(upper)


def test_when_the_pr_below_is_closed_it_is_a_conflict_on_the_target(world):
    world.gpu_policy()
    lower, upper = stack(world)

    world.maintainer.close_pull(lower)
    world.settle()

    assert (base(world, upper), world.maintainer.pull(upper)["draft"]) == (NEW, True)
    assert shown(world, upper) == ["a.txt", "own2"]


def test_a_persons_commits_are_never_rewritten_and_their_approval_does_not_follow(world):
    world.gpu_policy('merge = "merge"')
    lower, upper = stack(world)
    head = world.developer.push_to_pull(upper, {"own2": "by hand\n"})
    world.settle()

    approve(world, upper, lower)

    pull = world.maintainer.pull(upper)
    assert (pull["state"], pull["base"]["ref"], pull["head"]["sha"]) == ("open", NEW, head)
    assert "git rebase --onto" in world.maintainer.replies(upper)[0]
    assert "the base has changed since" in world.gate(upper)[1]


def test_a_request_also_waits_for_a_backport_that_has_a_conflict_itself(world):
    world.gpu_policy()
    world.maintainer.commit(NEW, {"a.txt": "the release's own\n"})
    lower, upper = stack(world)
    assert f"needs #{lower}" in world.maintainer.pull(upper)["body"]

    world.developer.push_to_pull(lower, {"a.txt": "fix 1\n"})
    world.settle()

    assert (world.maintainer.pull(upper)["draft"], shown(world, upper)) == (
        False,
        ["a.txt", "own2"],
    )
