"""Several PRs at once: side by side, as one tree, and when something goes wrong half way."""

import json
import sys

import httpx
import pytest

from tests.support.world import NEW, REPO

# The file "bad*" fails the test of its name, and "x" and "y" fail "together". Each run is noted.
RUNNER = """
import os, subprocess, sys, time
folder, *chosen = sys.argv[1:]
files = set(os.listdir())
tree = subprocess.check_output(["git", "rev-parse", "HEAD^{tree}"], text=True).strip()
print(tree, *chosen, file=open(f"{folder}/runs", "a"))
while os.path.exists(f"{folder}/hold"):
    time.sleep(0.02)
fails = {"bad1": bool({"bad1", "quiet"} & files), "bad2": "bad2" in files, "other": "sly" in files}
fails |= {"together": {"x", "y"} <= files, "fine": False}
if os.path.exists(f"{folder}/flake") and len(files) > 6:
    os.remove(f"{folder}/flake")
    fails["fine"] = True
fails["other"] |= os.path.exists(f"{folder}/outage")
if "racy" in files or os.path.exists(f"{folder}/jitter"):
    print(file=open(f"{folder}/tries", "a"))
    fails["fine"] = len(open(f"{folder}/tries").read()) % 3 != 0
why = {name: "it broke" for name in fails}
if "bad1.py" in files and "helper" not in files:
    fails["bad1"], why["bad1"] = True, "no module named helper"
cases = "".join(
    f'<testcase name="{name}">{"<failure message=%r/>" % why[name] * failed}</testcase>'
    for name, failed in fails.items()
    if name in chosen or not chosen
)
open("out.xml", "w").write(f"<testsuite>{cases}</testsuite>")
"""


class Line:
    """A release branch with a queue, and the runs that it has had."""

    def __init__(self, world, gate="batch = 8", validation=""):
        self.world, self.hold = world, world.folder / "hold"
        command = json.dumps([sys.executable, "-ISc", RUNNER, str(world.folder)])
        world.policy(
            f'[gate]\nvalidate = "queued"\nwaivers = ["maintainer"]\n{gate}\n[[gate.validation]]\n'
            f'name = "unit"\ncommand = {command}\njunit = "out.xml"\n'
            f'select = "arguments"\n{validation}'
        )

    def propose(self, *names):
        numbers = [self.world.developer.propose({name: "new\n"}, base=NEW) for name in names]
        for number in numbers:
            self.world.maintainer.comment(number, "!merge")
        self.world.settle(with_runs=False)
        return numbers

    def queue(self, *names, held=False):
        """Have PRs join the queue together."""
        numbers = self.propose(*names)
        if held:
            self.hold.touch()
        for number in numbers:
            self.world.maintainer.approve(number)
        if held:
            self.world.settle(with_runs=False)
        return numbers

    def finish(self):
        self.hold.unlink(missing_ok=True)
        self.world.settle()

    @property
    def runs(self):
        log = self.world.folder / "runs"
        return [line.split() for line in log.read_text().splitlines()] if log.exists() else []

    def merged(self, numbers):
        return [self.world.merged(number) for number in numbers]

    def assert_ends_on_a_tested_tree(self):
        assert [self.world.maintainer.tree(NEW)] in self.runs

    def get(self, path):
        return httpx.get(self.world.service.url + path, trust_env=False)


@pytest.mark.parametrize("method", ["squash", "fast-forward"])
def test_a_batch_is_tested_once_and_merges_in_order(world, method):
    line = Line(world, f'batch = 3\nmerge = "{method}"')
    numbers = line.queue("p", "q", "r", "s", held=True)
    first, second, third, fourth = numbers
    assert f"in one batch with #{first}, #{third}" in world.gate(second)[1]
    assert f"behind #{third} in the queue for `{NEW}`, in place 4." in world.gate(fourth)[1]
    (queue,) = line.get("/api/waiting").json()["queues"]
    assert [(pull["place"], pull["batch"]) for pull in queue["pulls"][2:]] == [
        (3, numbers[:3]),
        (4, []),
    ]

    line.finish()
    assert all(line.merged(numbers))
    assert len(line.runs) == 1 + 2
    line.assert_ends_on_a_tested_tree()
    landed = [world.maintainer.pull(number)["merge_commit_sha"] for number in numbers]
    history = [commit["sha"] for commit in world.maintainer.listing("commits", sha=NEW)]
    assert [commit for commit in history if commit in landed] == landed[::-1]
    state, words = world.gate(second)
    assert (state, "in between were not tested singly" in words) == ("success", True)
    metrics = line.get("/metrics").text
    assert "pickgate_runs_per_merge 0.75" in metrics and "pickgate_alarms 0.0" in metrics

    (later,) = line.queue("t", held=True)
    assert "It should merge at about 20" in world.gate(later)[1]
    line.finish()


def test_the_culprits_are_found_with_the_failed_tests_alone_and_the_rest_merges(world):
    line = Line(world)
    numbers = line.queue("p", "q", "bad1", "x", "y", "r")
    line.finish()
    assert line.merged(numbers) == [True, True, False, True, False, True]
    line.assert_ends_on_a_tested_tree()
    whole = [run for run in line.runs if len(run) == 1]
    assert len(whole) == 3, "the target, the batch, and the batch without its culprits"
    assert {tuple(run[1:]) for run in line.runs} == {(), ("bad1", "together")}
    assert world.gate(numbers[2])[1].startswith("Validation failed: bad1")
    state, words = world.gate(numbers[4])
    assert (state, "it broke" in words) == ("failure", True)
    assert "this PR on top of " + ", ".join(f"#{numbers[at]}" for at in (0, 1, 3)) in words

    spent = len(line.runs)
    world.periodic_look()
    assert len(line.runs) == spent
    world.say(world.maintainer, numbers[4], "!waive together accepted for now")
    assert world.merged(numbers[4])


def test_a_pr_that_failed_only_with_one_that_is_withdrawn_gets_another_go(world):
    line = Line(world)
    first, second, third = line.queue("x", "y", "p")
    world.until(lambda: world.gate(second)[0] == "failure")
    world.maintainer.close_pull(first)
    line.finish()
    assert line.merged([first, second, third]) == [False, True, True]


def test_a_flaky_failure_of_a_batch_blames_nobody(world):
    line = Line(world)
    (world.folder / "flake").touch()
    numbers = line.queue("p", "q", "r")
    line.finish()
    assert all(line.merged(numbers))
    assert line.runs.count([world.maintainer.tree(NEW)]) == 2


@pytest.mark.parametrize("on_target_too", [False, True])
def test_a_test_that_fails_now_and_then_blocks_only_if_a_pr_brings_that(world, on_target_too):
    line = Line(world)
    line.queue("o")
    line.finish()
    if on_target_too:
        (world.folder / "jitter").touch()
    numbers = line.queue("p", "q" if on_target_too else "racy")
    line.finish()
    assert line.merged(numbers) == [True, on_target_too]


def test_an_outage_is_not_blamed_on_the_prs_of_a_batch(world):
    line = Line(world)
    line.queue("o")
    line.finish()
    (world.folder / "outage").touch()
    numbers = line.queue("p", "q", "r")
    line.finish()
    assert all(line.merged(numbers))


def test_a_suspect_is_not_blamed_for_lacking_a_pr_that_the_search_took_it_ahead_of(world):
    line = Line(world)
    numbers = line.queue("helper", "bad1.py", "p", "quiet")
    line.finish()
    assert line.merged(numbers) == [True, True, True, False]


def test_a_pr_that_lacks_a_check_which_github_requires_is_kept_out_of_a_batch(world):
    line = Line(world)
    world.sandbox.protect(REPO, "release/*", checks=["pickgate", "lint"])
    numbers = line.propose("p", "q", "r")
    for number in numbers:
        if number != numbers[2]:
            world.developer.set_status(number, "lint")
        world.maintainer.approve(number)
    line.finish()
    assert line.merged(numbers) == [True, True, False]
    assert "pickgate_alarms 0.0" in line.get("/metrics").text
    line.assert_ends_on_a_tested_tree()


def test_one_prs_waiver_excuses_nothing_of_another_and_an_urgent_pr_goes_first(world):
    line = Line(world)
    waived, bad, good, urgent = numbers = line.propose("p", "bad1", "q", "r")
    world.say(world.maintainer, waived, "!waive unit no runner today")
    assert "ahead of the other PRs" in world.say(world.maintainer, urgent, "!merge --urgent")
    for number in numbers:
        world.maintainer.approve(number)
    line.finish()
    assert line.merged([waived, bad, good, urgent]) == [True, False, True, True]
    assert f"(#{urgent})" in world.maintainer.log(NEW)[-2]


def test_in_parallel_each_tree_is_tested_and_only_the_cause_of_a_failure_is_blamed(world):
    line = Line(world, gate="", validation="concurrency = 8\nreruns = 0")
    numbers = line.queue("p", "sly", "q", "r", held=True)
    world.until(lambda: len(line.runs) == 1 + 4)
    assert "being tested on top of the PRs ahead" in world.gate(numbers[3])[1]
    line.finish()
    assert line.merged(numbers) == [True, False, True, True]
    # The check's form depends on whether the PRs behind this one merged before its last look.
    state, words = world.gate(numbers[1])
    assert (state, "`other`" in words, "it broke" in words) == ("failure", True, True)
    for commit in world.maintainer.listing("commits", sha=NEW):
        assert [commit["commit"]["tree"]["sha"]] in line.runs
    assert len(line.runs) == 1 + 4 + 2

    world.maintainer.commit(NEW, {"moved": "on\n"})
    world.settle()
    words = world.gate(numbers[1])[1]
    assert "failed before the target moved" in words and "`other`:\n\n```\nit broke" in words


def test_prs_that_overlap_are_not_stacked_and_hold_up_nobody(world):
    line = Line(world)
    first, second, third = line.propose("p", "q", "r")
    world.developer.push_to_pull(second, {"p": "another\n"})
    world.say(world.maintainer, second, "!merge")
    line.hold.touch()
    for number in (first, second, third):
        world.maintainer.approve(number)
    world.settle(with_runs=False)
    assert "overlaps with a PR ahead" in world.gate(second)[1]
    line.finish()
    assert line.merged([first, second, third]) == [True, False, True]
    assert world.gate(second)[1].startswith("Conflicts with the target")


def test_a_withdrawal_whose_webhook_is_lost_stops_a_batch_before_its_first_merge(world):
    line = Line(world)
    numbers = line.queue("p", "q", "r", held=True)
    world.sandbox.faults.drop_webhook("pull_request*", times=1)
    line.hold.unlink()
    world.until(lambda: len(line.runs) == 2 and not world.service.has_runs())
    while (job := world.step("gate")) and any(j.payload["kind"] == "land" for j in world.jobs()):
        assert job.payload["kind"] == "land"
    world.maintainer.label(numbers[2], "hold")
    line.finish()
    assert line.merged(numbers) == [True, True, False]
    line.assert_ends_on_a_tested_tree()
    assert "pickgate_alarms 0.0" in line.get("/metrics").text


@pytest.mark.parametrize("mishap", ["refusal", "withdrawal", "push"])
def test_a_batch_that_stops_half_way_raises_the_alarm(world, mishap):
    line, faults = Line(world), world.sandbox.faults
    first, second, third = numbers = line.queue("p", "q", "r", held=True)
    if mishap == "refusal":
        faults.fail("PUT", f"*/pulls/{second}/merge", status=405, message="A rule.", times=1000)
    elif mishap == "withdrawal":
        faults.before("PUT", f"*/pulls/{first}/merge", lambda: world.maintainer.close_pull(second))
    else:
        faults.before(
            "PUT", f"*/pulls/{first}/merge", lambda: world.developer.commit(NEW, {"z": ""})
        )
    line.finish()
    assert line.merged(numbers) == [True, mishap == "push", True]
    alarm = world.maintainer.replies(first)[-1]
    assert f"#{second}, #{third} did not merge" in alarm or mishap == "push"
    assert ("A rule." in alarm) == (mishap == "refusal")
    assert "pickgate_alarms 1.0" in line.get("/metrics").text
    line.assert_ends_on_a_tested_tree()


def test_a_batch_that_is_cut_off_goes_on_after_a_restart_with_no_further_run(world):
    line = Line(world)
    numbers = line.queue("p", "q", "r", held=True)
    world.sandbox.faults.fail("PUT", f"*/pulls/{numbers[1]}/merge", after=True)
    world.sandbox.faults.fail("PUT", f"*/pulls/{numbers[2]}/merge", times=3)
    line.hold.unlink()
    world.until(lambda: world.merged(numbers[0]))
    assert not world.merged(numbers[2])
    world.stop()
    world.start()
    line.finish()
    assert (all(line.merged(numbers)), len(line.runs)) == (True, 2)
    assert "pickgate_alarms 0.0" in line.get("/metrics").text


def test_a_change_to_ignored_paths_keeps_the_runs_and_any_other_does_not(world):
    line = Line(world, gate="", validation='ignore_paths = ["docs", "*.md"]\nconcurrency = 2')
    (number,) = line.queue("p", held=True)
    world.until(lambda: len(line.runs) == 2)
    world.maintainer.commit(NEW, {"docs/page.rst": "new\n", "README.md": "new\n"})
    world.settle(with_runs=False)
    line.finish()
    assert (world.merged(number), len(line.runs)) == (True, 2)
    assert "pickgate_alarms 0.0" in line.get("/metrics").text

    (number,) = line.queue("q", held=True)
    world.until(lambda: len(line.runs) == 3)
    world.maintainer.commit(NEW, {"docs.py": "new\n"})
    world.settle(with_runs=False)
    line.finish()
    assert (world.merged(number), len(line.runs)) == (True, 5)
