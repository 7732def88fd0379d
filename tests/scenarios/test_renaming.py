"""A repository that is renamed or transferred carries on, and its old name passes nothing on."""

import json
import math

import httpx
import pytest

from tests.support.people import People
from tests.support.processes import Process
from tests.support.world import FILES, NEW, OLD, REPO, World

RENAMED, TRANSFERRED = "acme/gadgets", "umbrella/widgets"
FAILING = {"checks.json": json.dumps({"capture/replay": "failed"})}


def move(world, name, **options):
    if name == RENAMED:
        return world.sandbox.rename(REPO, "gadgets")
    return world.sandbox.transfer(REPO, "umbrella", **options)


def dashboard(world, path, **query):
    return httpx.get(f"{world.service.url}{path}", params=query, trust_env=False, verify=False)


@pytest.fixture
def world(tmp_path):
    with World(tmp_path, owners=["acme", "umbrella"]) as world:
        world.gpu_policy()
        yield world


@pytest.mark.parametrize(
    ("name", "webhooks"),
    [(RENAMED, "on time"), (RENAMED, "lost"), (TRANSFERRED, "late"), (TRANSFERRED, "lost")],
)
def test_backports_evidence_and_waiting_work_carry_on(world, name, webhooks):
    maintainer, developer = world.maintainer, world.developer
    (backport,) = world.backport({"a.txt": "fixed\n"})
    waiting = developer.propose({"b.txt": "fixed\n"})
    world.say(maintainer, waiting, f"!cherry-pick --onto {OLD}")
    unread, issue = developer.land({"c.txt": "fixed\n"}), maintainer.open_issue()
    if webhooks == "late":
        world.sandbox.webhooks.hold()
    maintainer.comment(issue, f"!cherry-pick {REPO}#{unread} --onto {OLD}")
    assert world.sandbox.deliveries_idle(60)
    validated = world.gpu.trees

    if webhooks == "lost":
        world.sandbox.faults.drop_webhook(times=math.inf)
    move(world, name)
    maintainer.approve(backport)
    maintainer.merge(waiting)
    world.sandbox.webhooks.release(reverse=True)
    world.settle()
    if webhooks == "lost":
        world.periodic_look()

    assert world.merged(backport)
    assert [world.gpu.trees.count(tree) for tree in validated] == [1, 1]
    assert [pull["base"]["ref"] for pull in world.backports()] == [OLD, OLD]
    assert [len(maintainer.replies(number)) for number in (issue, waiting)] == [1, 2]
    for asked in (name.upper(), REPO):
        matrix = dashboard(world, "/api/matrix", repo=asked)
        assert (matrix.json()["repos"], len(matrix.json()["fixes"])) == ([name], 3)
        assert REPO not in matrix.text
    for path in ("/", "/waiting", f"/pulls/{name}/{backport}", "/runs/1"):
        page = dashboard(world, path).text
        assert (name in page, REPO in page) == (True, False), path


def test_a_new_repository_under_the_old_name_inherits_nothing(world, tmp_path):
    (backport,) = world.backport({"a.txt": "fixed\n"})
    move(world, RENAMED)
    world.sandbox.add_repo(REPO)
    (tmp_path / "new").mkdir()
    with (
        People(world.sandbox, RENAMED, tmp_path) as old,
        People(world.sandbox, REPO, tmp_path / "new") as new,
    ):
        new.maintainer.commit("main", FILES, "Start again")
        new.maintainer.create_branch(NEW)
        source = new.developer.land({"a.txt": "fixed\n"})
        reply = world.say(new.maintainer, source, f"!cherry-pick --onto {NEW}")
        assert f"and #{backport}" in reply
        assert len(world.gpu.trees) == 4, "the same two trees are validated anew"

        # An edit of the operator's file is meant for the new repository.
        world.gpu_policy(gate="approvals = 2")
        old.maintainer.approve(backport)
        world.settle()
        check = old.maintainer.check_run(backport)
        assert check["conclusion"] == "failure"
        assert "the file needs the new name" in json.dumps(check["output"])
        policies = world.settings.policy_dir
        text = (policies / f"{REPO}.toml").read_text()
        (policies / f"{RENAMED}.toml").write_text(text.replace("approvals = 2", ""))
        world.periodic_look()
        merged = [people.maintainer.pull(backport)["merged"] for people in (old, new)]
        assert merged == [True, False]

    _, printed = Process(world.sandbox, world.settings.data_dir, "status").run("status", "--json")
    fixes = json.loads(printed)["matrix"]["fixes"]
    states = {fix["repo"]: fix["cells"][NEW]["state"] for fix in fixes}
    assert states == {RENAMED: "merged", REPO: "approval"}
    assert all(f"/{fix['repo']}/pull/" in fix["cells"][NEW]["url"] for fix in fixes)


def test_a_command_runs_once_the_new_owner_has_installed_the_app(world):
    source = world.developer.land({"a.txt": "fixed\n"})
    world.settle()
    world.maintainer.comment(source, f"!cherry-pick --onto {NEW}")
    assert world.sandbox.deliveries_idle(60)
    move(world, TRANSFERRED, installed=False)
    world.until(lambda: len(world.service.failed_jobs()) == 2)

    world.sandbox.install(TRANSFERRED)
    world.settle()
    assert len(world.backports()) == len(world.maintainer.replies(source)) == 1


def test_nothing_is_done_for_a_new_owner_who_is_not_served(world):
    (backport,) = world.backport({"a.txt": "fixed\n"})
    world.maintainer.approve(backport)
    assert world.sandbox.deliveries_idle(60)
    name = world.sandbox.transfer(REPO, "strangers")
    world.service.add_periodic_look()
    world.settle(failures=1)
    assert not world.merged(backport)
    assert world.sandbox.app.installations["strangers"].id not in [
        int(each.path.split("/")[3]) for each in world.sandbox.requests if "_tokens" in each.path
    ]

    world.sandbox.transfer(name, "acme")
    world.settle()
    assert world.merged(backport)


def test_a_red_check_stays_red_when_the_operators_file_follows_a_rename_that_was_not_told(world):
    (backport,) = world.backport(FAILING)
    world.sandbox.faults.drop_webhook("repository")
    world.maintainer.approve(backport)
    move(world, RENAMED)
    policies = world.settings.policy_dir
    (policies / f"{REPO}.toml").rename(policies / f"{RENAMED}.toml")
    world.settle()
    state, words = world.gate(backport)
    assert (state, "capture/replay" in words) == ("failure", True)


@pytest.mark.parametrize("private", [False, True])
def test_a_waiting_command_finds_its_repository_when_the_name_has_passed_on_unannounced(
    world, tmp_path, private
):
    source = world.developer.land({"a.txt": "fixed\n"})
    world.settle()
    world.maintainer.comment(source, f"!cherry-pick --onto {NEW}")
    world.sandbox.faults.drop_webhook(times=math.inf)
    move(world, RENAMED)
    newcomer = world.sandbox.add_repo(REPO, private=private)
    world.settle()
    with People(world.sandbox, RENAMED, tmp_path) as old:
        (reply,) = old.maintainer.replies(source)
    assert reply.startswith("Created branch")
    assert not newcomer.issues and not newcomer.storage.refs
