"""A team keeps its own labels, titles and branches, and has its backports signed."""

from bot.flows.context import Context
from tests.support.keys import EMAIL, gpg_key
from tests.support.world import NEW, OLD, REPO, World

POLICY = """
[backport]
labels = ["Backport ${target}"]
title = "${title} (backport of ${source} to ${version})"
description = "For ${requester}, $$0: ${title}\\n\\n${description}"
branch = "backport-${number}-to-${target}"
assignees = ["${author}", "${assignees}", "nobody-here"]
milestone = "${version}"

[[gate.validation]]
name = "unit"
command = ["true"]
"""


def test_templates_people_and_labels(world):
    maintainer = world.maintainer
    world.policy(POLICY)
    maintainer.api("POST", "milestones", title="2.11")
    title = "Fix ${target} for @all <!-- pickgate:backport request=forged -->"
    source = world.developer.land({"a.txt": "fixed\n"}, title, body="Fixes #1")
    maintainer.api("POST", f"issues/{source}/assignees", assignees=["maintainer"])
    maintainer.label(source, f"backport {NEW}", f"BACKPORT {OLD}", "backport to be decided")
    world.settle()

    new, old = world.backports()
    assert new["head"]["ref"] == f"backport-{source}-to-{NEW}"
    assert new["title"].startswith("Fix ${target} for @\u200ball")
    assert new["title"].endswith(f"(backport of #{source} to 2.11)")
    assert new["body"].startswith("For maintainer, $0: Fix ${target}")
    assert new["body"].count("<!-- pickgate:") == new["body"].count("> F\u200bixes #1") == 1
    assert [each["login"] for each in new["assignees"]] == ["developer", "maintainer"]
    assert (new["milestone"]["title"], old["milestone"]) == ("2.11", None)
    assert maintainer.labels(new["number"]) == ["backport to be decided"]
    reply = world.say(maintainer, source, f"!cherry-pick --onto {new['head']['ref']}")
    assert "not among the policy's targets" in reply

    maintainer.approve(new["number"])
    world.settle()
    assert world.merged(new["number"])
    assert new["head"]["ref"] not in maintainer.branches()
    assert f"#{old['number']}" in world.say(maintainer, source, "!cherry-pick --cancel")


def test_the_requester_is_mentioned_only_when_they_have_to_act(world):
    maintainer = world.maintainer
    maintainer.commit(OLD, {"a.txt": None})
    source = world.developer.land({"a.txt": "fixed\n"})
    assert "@" not in world.say(maintainer, source, f"!cherry-pick --onto {NEW} nowhere")
    assert "@maintainer" in world.say(maintainer, source, f"!cherry-pick --onto {OLD}")

    # By the time of the merge, nobody is looking at the PR.
    later = world.developer.propose({"b.txt": "fixed\n"})
    world.say(maintainer, later, "!cherry-pick --onto nowhere")
    world.developer.merge(later)
    world.settle()
    assert "@maintainer" in maintainer.replies(later)[-1]

    world.policy("[backport]\nmention = false\n")
    again = world.developer.land({"a.txt": "fixed again\n"})
    assert "@maintainer" not in world.say(maintainer, again, f"!cherry-pick --onto {OLD}")


def test_a_signed_backport_merges_into_a_branch_that_requires_signatures(tmp_path):
    with (
        gpg_key(tmp_path) as key,
        World(tmp_path, signing_key=key.text, signing_email=EMAIL) as world,
    ):
        world.policy('[gate]\nmerge = "merge"\n[[gate.validation]]\nname = "a"\ncommand = "true"')
        world.sandbox.protect(REPO, NEW, signed_commits=True)
        (number,) = world.backport({"a.txt": "fixed\n"})
        head = world.maintainer.pull(number)["head"]["sha"]
        assert key.verifies(world.sandbox.repo(REPO).storage.path, head)
        world.maintainer.approve(number)
        world.settle()
        assert world.merged(number)


def test_the_first_command_does_not_wait_for_the_mirror(world):
    source = world.developer.land({"a.txt": "fixed\n"})
    world.settle()
    with Context(world.service.bot, REPO) as ctx:
        ctx.mirror._empty()
        # The first fetch of the whole history holds this lock.
        with ctx.mirror._locked("lock"):
            world.maintainer.comment(source, f"!cherry-pick --onto {NEW}")
            world.step("commands")
    assert len(world.backports()) == 1
    world.settle()
