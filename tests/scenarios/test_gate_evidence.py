"""What counts as evidence, and how little GPU time it takes."""

import json

import psutil
import pytest

from tests.support.world import NEW, OLD

FIX = {"a.txt": "fixed\n"}
TEST = "test/test_a.py::A::test_fix"


def checks(**statuses):
    return {"checks.json": json.dumps(statuses)}


def start_from(world, files):
    world.maintainer.commit("main", files)
    for branch in (NEW, OLD):
        world.maintainer.commit(branch, {}, merge="main")


def test_a_regression_blocks_until_it_is_waived_for_that_head(world):
    world.gpu_policy(gate='waivers = ["maintainer"]\nchecks = ["Jenkins"]')
    maintainer = world.maintainer
    start_from(world, checks(old="failed", good="passed", replay="passed", gone="passed"))
    (number,) = world.backport(checks(old="failed", good="passed", replay="failed: @all <b>"))
    maintainer.approve(number)
    world.settle()
    state, words = world.gate(number)
    assert state == "failure"
    assert "Blocking in `gpu`: `replay`, `gone`." in words
    assert "| `old` | failed | failed | fails on the target too |" in words
    assert "@all" not in words and "<b>" not in words

    assert "may not waive" in world.say(world.developer, number, "!waive replay flaky")
    assert "Did you mean `replay`" in world.say(maintainer, number, "!waive repaly flaky")
    world.say(maintainer, number, "!waive gpu no time")
    world.developer.push_to_pull(number, {"b.txt": "more\n"})
    maintainer.approve(number)
    maintainer.set_status(number, "Jenkins")
    world.say(maintainer, number, "!waive replay known to be flaky")
    assert "Blocking in `gpu`: `gone`." in world.gate(number)[1]
    assert not world.merged(number)

    world.say(maintainer, number, "!waive gone removed on purpose")
    state, words = world.gate(number)
    assert (state, world.merged(number)) == ("neutral", True)
    assert "Waived, so it need not pass: `replay`, by `maintainer`: known to be flaky" in words


@pytest.mark.parametrize("mishap", ["die", "hang", "no_gpu", "silent", "empty", "foreign_tree"])
def test_a_runners_own_failure_is_no_pass_and_not_blamed_on_the_pr(world, mishap):
    limit = "timeout_minutes = 0.05" if mishap == "hang" else ""
    world.gpu_policy(validation=f"retries = 0\n{limit}")
    world.gpu.fail_next(mishap)
    (number,) = world.backport(FIX)
    world.maintainer.approve(number)
    world.settle()
    state, words = world.gate(number)
    assert (state, world.merged(number)) == ("action_required", False)
    assert "no fault of this PR" in words


def test_a_runner_is_retried_a_bounded_number_of_times_and_again_when_asked(world):
    world.gpu_policy(validation="retries = 2")
    (first,) = world.backport(FIX)
    world.gpu.fail_next(*["die"] * 4)
    (number,) = world.backport({"b.txt": "fixed\n"})
    assert len(world.gpu.trees) == 2 + 3
    assert world.gate(number)[0] == "action_required"
    world.maintainer.press(number, "run-again")
    world.maintainer.approve(number)
    world.settle()
    assert (world.merged(first), world.merged(number)) == (False, True)


def test_nothing_merges_without_a_baseline_and_only_that_is_run_again(world):
    world.gpu_policy(validation="retries = 0")
    world.gpu.hold()
    (number,) = world.backport(FIX, with_runs=False)
    world.until(lambda: world.gpu.runs)
    world.gpu.fail_next("die")
    world.gpu.release()
    world.maintainer.approve(number)
    world.settle()
    assert (world.gate(number)[0], world.merged(number)) == ("action_required", False)
    baseline = world.maintainer.tree(NEW)
    world.say(world.maintainer, number, "!validate")
    assert (world.gpu.trees[1:], world.merged(number)) == ([baseline] * 2, True)


def test_a_failed_check_is_run_again_only_when_asked_and_its_past_is_shown(world, tmp_path):
    flag = tmp_path / "flag"
    world.policy(f'[[gate.validation]]\nname = "unit"\ncommand = ["test", "-e", "{flag}"]')
    (number,) = world.backport(FIX)
    flag.touch()
    world.maintainer.approve(number)
    world.periodic_look()
    assert (world.gate(number)[0], world.merged(number)) == ("failure", False)
    world.say(world.maintainer, number, "!validate")
    assert world.merged(number)
    assert "failed in an earlier run on this same tree" in world.gate(number)[1]


@pytest.mark.live
def test_runs_are_limited_cancelled_when_superseded_and_survive_a_restart(world):
    world.gpu_policy()
    world.gpu.hold()
    (number,) = world.backport(FIX, with_runs=False)
    (first,) = world.until(lambda: world.gpu.runs)
    world.backport({"b.txt": "fixed\n"}, OLD, with_runs=False)
    assert len(world.gpu.runs) == 1

    world.developer.push_to_pull(number, {"c.txt": "more\n"})
    world.until(lambda: len(world.gpu.runs) == 2 and not psutil.pid_exists(first["pid"]))
    world.stop()
    world.gpu.release()
    world.start()
    world.maintainer.approve(number)
    world.settle()
    assert world.merged(number)
    assert len(world.gpu.trees) == len(set(world.gpu.trees)) == 4


def test_a_fixs_own_tests_run_before_and_after_and_its_backports_inherit_them(world):
    world.gpu_policy()
    start_from(world, checks(**{"good": "passed", TEST: "failed"}))
    files = {"test/test_a.py": "", "test/test_b.py": ""}
    source = world.developer.land(files | checks(**{"good": "passed", TEST: "passed"}))
    assert "for this PR's backports" in world.say(world.developer, source, f"!validate {TEST}")
    world.say(world.maintainer, source, f"!cherry-pick --onto {NEW}")
    (pull,) = world.backports()
    words = world.gate(pull["number"])[1]
    assert f"| `added/{TEST}` | failed | passed | fixed by this PR |" in words
    assert "Changed test files that were not run: `test/test_b.py`." in words
    assert [run["added"] for run in world.gpu.runs] == [[[TEST]]] * 2

    world.maintainer.approve(pull["number"])
    world.settle()
    (following,) = world.backport(FIX)
    assert len(world.gpu.runs) == 3
    assert "added/" not in world.gate(following)[1]


def test_a_test_that_is_added_late_reaches_the_backport_of_a_backport(world):
    world.gpu_policy()
    source = world.developer.land(checks(**{"good": "passed", TEST: "passed"}))
    world.say(world.maintainer, source, f"!cherry-pick --onto {NEW}")
    (first,) = world.backports()
    world.maintainer.approve(first["number"])
    world.settle()
    world.say(world.maintainer, first["number"], f"!cherry-pick --onto {OLD}")
    (second,) = world.backports()
    world.say(world.developer, source, f"!validate {TEST}")
    assert f"`added/{TEST}`" in world.gate(second["number"])[1]


def test_every_validation_that_applies_must_pass_and_with_none_nothing_merges(world):
    world.policy(
        f"""
        [[gate.validation]]
        name = "passing"
        command = ["true"]
        branches = ["{NEW}"]
        [[gate.validation]]
        name = "failing"
        command = ["false"]
        branches = ["{NEW}"]
        paths = ["b.txt"]
        """
    )
    unvalidated, passing = world.backport(FIX, OLD, NEW)
    (failing,) = world.backport({"b.txt": "fixed\n"})
    for number in (failing, unvalidated, passing):
        world.maintainer.approve(number)
    assert "no validation applies" in world.say(world.maintainer, unvalidated, "!merge")
    assert [world.merged(n) for n in (unvalidated, passing, failing)] == [False, True, False]
    assert world.gate(unvalidated)[0] == "neutral"
    assert world.gate(failing)[1].startswith("Validation failed: failing")


def test_a_gate_that_only_reports_blocks_nothing_and_merges_nothing(world):
    world.gpu_policy(gate='mode = "report"')
    (good,), (bad,) = world.backport(FIX), world.backport(checks(**{"capture/replay": "failed"}))
    world.maintainer.approve(good)
    world.settle()
    assert (world.gate(good)[0], world.merged(good)) == ("neutral", False)
    state, words = world.gate(bad)
    assert state == "neutral"
    assert words.startswith("Report only: Validation failed: capture/replay")
