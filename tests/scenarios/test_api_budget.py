"""What a backport costs at GitHub: requests, content writes, and bytes fetched."""

import random
import re
from collections import Counter
from datetime import timedelta

from bot.github.pacing import BURST
from bot.store import workers
from tests.support.people import People
from tests.support.world import NEW, OLD, REPO

BULK = random.Random(1).randbytes(500_000)
# Lists of refs and a few small objects.
LITTLE = len(BULK) // 20


def requests(world):
    """The bot's API requests since the last call, each as "METHOD /path" without its numbers."""
    made = [each for each in world.bot_requests() if not each.is_git]
    world.sandbox.requests.clear()
    paths = (re.sub(r"/(?:[0-9a-f]{40}|\d+)(?=/|$)", "/N", it.path) for it in made)
    return [
        (f"{each.method} {path.removeprefix(f'/repos/{REPO}')}", each.status)
        for each, path in zip(made, paths, strict=True)
        # The repository's own facts are read once a minute, whatever else happens.
        if path != f"/repos/{REPO}"
    ]


def content_writes(made):
    return Counter(name for name, _ in made if not re.match(r"GET |\w+ /check-runs", name))


def fetched_bytes(world):
    size = sum(each.size for each in world.bot_requests() if each.path.endswith("upload-pack"))
    world.sandbox.requests.clear()
    return size


def merged_fix(world, labels=()):
    number = world.developer.land({"a.txt": "fixed\n"}, "Fix a")
    if labels:
        world.maintainer.label(number, *labels)
    world.settle()
    requests(world)
    return number


def test_a_command_for_two_targets(world):
    number = merged_fix(world, ["bug"])
    # Without the webhooks of the new PRs, each job runs exactly once.
    world.sandbox.faults.drop_webhook("pull_request*", times=100)
    world.say(world.maintainer, number, f"!cherry-pick --onto {NEW} {OLD}")

    pushes = [each for each in world.bot_requests() if each.path.endswith("receive-pack")]
    assert len(pushes) == 1
    made = requests(world)
    assert content_writes(made) == {
        "POST /issues/comments/N/reactions": 1,
        "POST /pulls": 2,
        "POST /issues/N/labels": 2,
        "POST /pulls/N/requested_reviewers": 2,
        "PATCH /pulls/N": 1,
        "POST /issues/N/comments": 1,
    }
    assert len([name for name, _ in made if not name.startswith("GET")]) == 11 <= BURST
    assert len(made) <= 30, made


def test_a_backport_from_its_comment_to_its_merge(world):
    world.gpu_policy()
    number = merged_fix(world)
    world.say(world.maintainer, number, f"!cherry-pick --onto {NEW}")
    world.maintainer.approve(number + 1)
    world.settle()
    assert world.merged(number + 1)

    made = requests(world)
    assert content_writes(made).total() == 6, content_writes(made)
    # How many looks the gate takes depends on which events fold into one.
    assert len([name for name, _ in made if "/check-runs" in name and "GET" not in name]) <= 5
    # GitHub does not count an answer of 304.
    assert len([name for name, status in made if status != 304]) <= 35, made


def test_an_author_who_cannot_review_is_tried_once_and_not_for_each_target(world, tmp_path):
    fork = "outsider/widgets"
    world.sandbox.add_repo(fork, fork_of=REPO, installed=False)
    with People(world.sandbox, fork, tmp_path / "fork") as theirs:
        theirs.outsider.commit("fix", {"a.txt": "fixed\n"})
    number = world.outsider.open_pull("outsider:fix", "main")
    world.maintainer.merge(number)
    world.settle()
    requests(world)
    world.say(world.maintainer, number, f"!cherry-pick --onto {NEW} {OLD}")

    # Together, then each alone to learn who was refused, then once for the second PR.
    assert content_writes(requests(world))["POST /pulls/N/requested_reviewers"] == 4
    asked = [[user["login"] for user in pull["requested_reviewers"]] for pull in world.backports()]
    assert asked == [["maintainer"], ["maintainer"]]


def test_the_periodic_look_at_a_quiet_repository_writes_nothing_and_costs_little(world):
    world.policy("")
    world.backport({"a.txt": "fixed\n"}, NEW, OLD)
    world.periodic_look()
    requests(world)
    # Two looks within one second would ask the same question, and the second would get a 304.
    db, timer = world.service.db, workers.look_timer(REPO)
    workers.set_time(db, timer, workers.last_time(db, timer) + timedelta(seconds=1))
    world.periodic_look()

    counted = [name for name, status in requests(world) if status != 304 and "/app/" not in name]
    assert counted == ["GET /issues/comments"]


def test_the_mirror_is_made_at_installation_and_then_only_new_objects_move(world, tmp_path):
    name = "acme/heavy"
    world.sandbox.add_repo(name, installed=False)
    with People(world.sandbox, name, tmp_path / "heavy") as people:
        people.maintainer.commit("main", {"bulk": BULK, "a.txt": "one\n"})
        people.maintainer.create_branch(NEW)
        world.settle()
        fetched_bytes(world)

        world.sandbox.install(name)
        world.settle()
        assert fetched_bytes(world) > len(BULK)

        number = people.developer.land({"a.txt": "fixed\n"})
        assert "Created branch" in world.say(
            people.maintainer, number, f"!cherry-pick --onto {NEW}"
        )
        assert 0 < fetched_bytes(world) < LITTLE
