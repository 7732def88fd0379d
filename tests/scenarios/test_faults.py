"""Whatever goes wrong on the way, a command ends in one PR and one reply."""

import math
import threading

import pytest

from tests.support.people import People
from tests.support.processes import Process
from tests.support.world import NEW, OLD, REPO, World

PICK = f"!cherry-pick --onto {NEW}"


@pytest.fixture
def source(world):
    number = world.developer.land({"a.txt": "fixed\n"})
    world.settle()
    return number


def assert_backported_once(world, source):
    world.settle()
    (pull,) = (p for p in world.backports("all") if p["head"]["ref"].endswith(f"pr-{source}"))
    (reply,) = world.maintainer.replies(source)
    assert reply.startswith(f"Created branch {pull['head']['ref']} and #{pull['number']}\n")
    assert world.maintainer.pull(source)["body"].count("Cherry-picked to") == 1
    assert world.maintainer.check_run(pull["number"])


@pytest.mark.parametrize(
    ("method", "path"),
    [
        pytest.param("POST", "*/reactions", id="after the acknowledgement"),
        pytest.param("POST", "*/pulls", id="after the push"),
        pytest.param("POST", "*/requested_reviewers", id="after the PR"),
    ],
)
@pytest.mark.live
def test_the_service_is_killed(world, source, method, path):
    world.stop()
    with Process(world.sandbox, world.settings.data_dir) as process:
        process.wait_for_first_look()
        world.sandbox.faults.before(method, path, process.kill)
        world.maintainer.comment(source, PICK)
        assert process.popen.wait(120) == -9
    world.start()
    assert_backported_once(world, source)


def test_a_webhook_that_failed_is_asked_for_again_which_alone_saves_an_edit(world, source):
    comment = world.maintainer.comment(source, "Soon.")
    world.settle()
    world.sandbox.faults.drop_webhook("issue_comment")
    world.sandbox.advance(5)
    world.maintainer.edit_comment(comment, PICK)
    world.settle()
    assert world.backports("all") == []
    world.periodic_look()
    assert_backported_once(world, source)


def test_the_periodic_look_alone_takes_a_command_to_its_merge(world, source):
    world.gpu_policy()
    world.sandbox.webhooks.hold()
    world.maintainer.comment(source, PICK)
    world.periodic_look()
    assert_backported_once(world, source)
    (pull,) = world.backports()
    world.maintainer.approve(pull["number"])
    world.periodic_look()
    assert world.merged(pull["number"])

    world.sandbox.webhooks.release(reverse=True)
    world.settle()
    assert len(world.backports("all")) == len(world.maintainer.replies(source)) == 1


def test_a_redelivery_that_is_slow_in_coming_is_asked_for_once(world, source):
    world.sandbox.faults.drop_webhook("issue_comment")
    world.maintainer.comment(source, "Thanks.")
    world.settle()
    world.sandbox.webhooks.hold()
    world.periodic_look()
    world.periodic_look()
    assert sum(request.path.endswith("/attempts") for request in world.sandbox.requests) == 1


def test_the_look_goes_on_when_github_refuses_a_redelivery(world, source):
    world.sandbox.faults.drop_webhook("issue_comment")
    world.sandbox.faults.fail("POST", "/app/hook/*", status=422, times=math.inf)
    world.maintainer.comment(source, PICK)
    world.settle()
    world.periodic_look()
    assert world.sandbox.faults.fired["error"]
    assert_backported_once(world, source)


FAULTS = {
    "a doubled webhook": lambda faults: faults.double_webhook("issue_comment"),
    "502 for a PR that was created": lambda faults: faults.fail("POST", "*/pulls", after=True),
    "502 for a note that was written": lambda faults: faults.fail("PATCH", "*/pulls/*", after=True),
    "502 for a push that landed": lambda faults: faults.fail_git(REPO, "push", after=True),
    "a failed fetch": lambda faults: faults.fail_git(REPO, "fetch"),
    "a rate limit": lambda faults: faults.rate_limit("POST", "*/pulls"),
    "a secondary limit": lambda faults: faults.rate_limit("POST", "*/pulls", secondary=True),
    "a stalled connection": lambda faults: faults.stall("POST", "*/pulls", seconds=0.2),
}


@pytest.mark.parametrize("fault", FAULTS)
def test_github_fails_once(world, source, fault):
    FAULTS[fault](world.sandbox.faults)
    world.maintainer.comment(source, PICK)
    assert_backported_once(world, source)
    assert world.sandbox.faults.fired.total() == 1


def test_a_reply_that_was_posted_behind_a_502_is_not_posted_again(world, source):
    faults = world.sandbox.faults
    faults.before("POST", "*/pulls", lambda: faults.fail("POST", "*/comments", after=True))
    world.maintainer.comment(source, PICK)
    assert_backported_once(world, source)
    assert faults.fired["error_after"] == 1


def test_a_command_that_is_tried_again_reacts_once(world, source):
    world.sandbox.faults.fail_git(REPO, "push", times=2)
    world.maintainer.comment(source, PICK)
    assert_backported_once(world, source)
    assert sum(request.path.endswith("/reactions") for request in world.bot_requests()) == 1


def test_a_token_expires_between_the_fetch_and_the_push(world, source):
    world.sandbox.faults.before("GET", "*/pulls", world.sandbox.expire_tokens)
    world.maintainer.comment(source, PICK)
    assert_backported_once(world, source)
    assert 401 in [request.status for request in world.sandbox.requests]


def test_a_merge_that_landed_behind_a_502_is_recorded_and_cleaned_up(world):
    world.gpu_policy()
    (number,) = world.backport({"a.txt": "fixed\n"})
    world.sandbox.faults.fail("PUT", "*/merge", after=True)
    world.maintainer.approve(number)
    world.settle()
    assert world.sandbox.faults.fired["error_after"] == 1
    assert len(world.maintainer.log(NEW)) == 2
    assert world.maintainer.replies(number) == []
    assert world.maintainer.pull(number)["head"]["ref"] not in world.maintainer.branches()


def overwrite(paths, content):
    paths = [path for path in paths if path.is_file()]
    assert paths
    for path in paths:
        path.unlink()
        if content is not None:
            path.write_bytes(content)


DAMAGE = {
    "objects garbled": lambda mirror: overwrite(mirror.glob("objects/*/*"), b"garbage"),
    "objects emptied": lambda mirror: overwrite(mirror.glob("objects/*/*"), b""),
    "objects gone": lambda mirror: overwrite(mirror.glob("objects/*/*"), None),
    "refs garbled": lambda mirror: overwrite(
        [*mirror.glob("refs/**/*"), *mirror.glob("packed-*")], b"x"
    ),
    "configuration garbled": lambda mirror: overwrite([mirror / "config"], b"[\0"),
    "HEAD emptied": lambda mirror: overwrite([mirror / "HEAD"], b""),
}


@pytest.mark.parametrize("damage", DAMAGE)
def test_a_damaged_mirror_is_rebuilt(world, source, damage):
    DAMAGE[damage](world.settings.data_dir / "mirrors" / f"{REPO}.git")
    world.maintainer.comment(source, PICK)
    assert_backported_once(world, source)


def test_a_repository_that_hangs_holds_up_no_other(tmp_path):
    slow, released = "acme/slow", threading.Event()
    with World(tmp_path, live=True, workers=2) as world:
        world.gpu_policy()
        world.sandbox.add_repo(slow)
        with People(world.sandbox, slow, tmp_path) as people:
            people.maintainer.commit("main", {"a.txt": "one\n"})
            people.maintainer.create_branch(NEW)
            stuck = people.developer.land({"a.txt": "two\n"})
            world.settle()
            world.sandbox.faults.before("*", f"/{slow}.git/*", released.wait, times=math.inf)
            try:
                for target in (NEW, OLD, "main"):
                    people.maintainer.comment(stuck, f"!cherry-pick --onto {target}")
                    people.maintainer.create_branch(f"x/{target}")
                world.until(lambda: world.sandbox.faults.fired["callback"])

                source = world.developer.land({"a.txt": "fixed\n"})
                world.maintainer.comment(source, PICK)
                (pull,) = world.until(world.backports)
                world.maintainer.approve(pull["number"])
                world.until(lambda: world.merged(pull["number"]))
                assert people.maintainer.replies(stuck) == []
            finally:
                released.set()
            world.settle()
            assert len(people.maintainer.replies(stuck)) == 3
