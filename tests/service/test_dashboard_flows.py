"""The dashboard over what the real flows have stored."""

import json

import httpx
import pytest

from bot.flows.sweeps.running import PlanSweep
from tests.support.world import NEW, OLD, REPO


def ask(world, path, **params):
    """The JSON, once the page with the same data has rendered."""
    with httpx.Client(base_url=world.service.url, trust_env=False, params=params) as client:
        client.get(path.replace("/matrix", "/")).raise_for_status()
        return client.get(f"/api{path}").raise_for_status().json()


def states(world):
    (fix,) = ask(world, "/matrix")["fixes"]
    return {branch: cell["state"] for branch, cell in fix["cells"].items()}


def checks(**statuses):
    return {"checks.json": json.dumps(statuses)}


def findings(validation):
    return [(c["check"], c["before"], c["after"], c["waived"]) for c in validation["checks"]]


@pytest.mark.live
def test_a_backport_from_the_comment_to_the_merge(world):
    maintainer = world.maintainer
    for branch in ("main", NEW):
        maintainer.commit(branch, checks(capture="failed", handles="passed"))
    maintainer.commit(OLD, {"a.txt": "its own\n"})
    world.gpu_policy(gate='waivers = ["maintainer"]')
    world.gpu.hold()
    fix = {"a.txt": "fixed\n", **checks(capture="passed", handles="failed: flaky")}
    # The clean one is opened first.
    clean, conflicted = sorted(world.backport(fix, NEW, OLD, with_runs=False))

    assert states(world) == {NEW: "approval", OLD: "conflict"}
    waiting = ask(world, "/waiting")
    numbers = {
        name: [p["number"] for p in waiting[name]] for name in ("approval", "gpu", "conflict")
    }
    assert numbers == {"approval": [clean], "gpu": [clean], "conflict": [conflicted]}
    assert {run["side"] for run in waiting["runs"]} == {"before", "after"}
    pick = ask(world, f"/pulls/{REPO}/{conflicted}")["backport"]["pick"]
    assert "a.txt" in [conflict["path"] for conflict in pick["conflicts"]]

    maintainer.approve(clean)
    world.settle(with_runs=False)
    (queue,) = ask(world, "/waiting")["queues"]
    assert (queue["branch"], [pull["number"] for pull in queue["pulls"]]) == (NEW, [clean])

    world.gpu.release()
    world.settle()
    assert states(world)[NEW] == "failed"

    world.say(maintainer, clean, "!waive handles it is flaky")
    assert states(world)[NEW] == "merged"
    history = ask(world, f"/pulls/{REPO}/{clean}")
    backport, (validation,) = history["backport"], history["validations"]
    assert backport["requester"] == "maintainer"
    assert backport["command"] == f"!cherry-pick --onto {OLD} {NEW}"
    assert [source["commits"] for source in backport["sources"]] == [[maintainer.head("main")]]
    assert history["gate"]["approvers"] == ["maintainer"]
    assert [(w["name"], w["reason"]) for w in history["waivers"]] == [("handles", "it is flaky")]
    assert validation["result"] == "waived"
    assert findings(validation) == [
        ("handles", "passed", "failed", True),
        ("capture", "failed", "passed", False),
    ]
    told = [event["text"].split()[0] for event in history["events"]]
    assert told == ["Asked", "Approved", "Waived", "Merged"]
    run = ask(world, f"/runs/{validation['after'][0]['id']}")
    assert f"validating {maintainer.tree(NEW)}" in run["log"]


def test_a_persons_pull_is_compared_with_the_candidate_that_merged_before_it(world):
    maintainer, developer = world.maintainer, world.developer
    maintainer.commit(NEW, checks(capture="failed", handles="passed"))
    world.gpu_policy()
    first = developer.propose(checks(capture="passed", handles="passed"), base=NEW)
    second = developer.propose({"b.txt": "changed\n"}, "Change b", base=NEW)
    world.settle()
    for number in (first, second):
        maintainer.approve(number)
        world.say(maintainer, number, "!merge")

    assert world.merged(second)
    history = ask(world, f"/pulls/{REPO}/{second}")
    assert (history["title"], history["backport"]) == ("Change b", None)
    assert history["gate"]["author"] == "developer"
    last, earlier = history["validations"]
    assert ("capture", "passed", "passed", False) in findings(last)
    assert ("capture", "failed", "failed", False) in findings(earlier)
    assert last["before"] == ask(world, f"/pulls/{REPO}/{first}")["validations"][0]["after"]


def test_a_sweep_and_the_backport_that_it_opened(world):
    world.developer.land({"a.txt": "fixed\n"}, "[ROCm] Fix a")
    world.policy(f'[[sweep]]\nname = "fixes"\nfrom = "main"\nonto = "{NEW}"\nsubject = "ROCm"\n')
    world.run(PlanSweep(repo=REPO, name="fixes"))

    (sweep,), (issue,) = ask(world, "/sweeps")["sweeps"], world.maintainer.issues()
    assert (sweep["name"], sweep["issue"], sweep["problem"]) == ("fixes", issue["number"], "")
    assert sweep["counts"] == {NEW: {"already has a PR": 1}}
    (pull,) = world.backports()
    assert ask(world, f"/pulls/{REPO}/{pull['number']}")["backport"]["sweep"] == "fixes"
