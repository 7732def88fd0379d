"""A command is never read as something else, and never gets silence."""

import pytest

from tests.support.schemas import conforming
from tests.support.world import NEW, OLD, REPO

PICK = f"!cherry-pick --onto {NEW}"
HINT = f"in a new comment on this page:\n\n```\n{PICK}\n```"
TEST = "test/test_a.py"


@pytest.fixture
def source(world):
    number = world.developer.land({"a.txt": "fixed\n"}, "Fix a")
    world.settle()
    return number


def review(person, number, text, event="COMMENT"):
    return person.api("POST", f"pulls/{number}/reviews", event=event, body=text)["id"]


def comment_on_code(person, number, text):
    head = person.pull(number)["head"]["sha"]
    fields = {"body": text, "commit_id": head, "path": "a.txt", "line": 1}
    person.http.post(f"/repos/{REPO}/pulls/{number}/comments", json=fields).raise_for_status()


def test_a_remark_after_the_branch_is_not_taken_for_a_source(world, source):
    other = world.developer.land({"b.txt": "fixed\n"}, "Fix b")
    assert "ambiguous: `for`" in world.say(world.maintainer, other, f"{PICK} needed for #{source}")
    assert "ambiguous: `but`" in world.say(world.maintainer, other, f"{PICK} but not {OLD}")
    assert world.backports("all") == []

    world.say(world.maintainer, other, f"{PICK} {OLD} #{source}")
    assert [pull["title"].endswith("Fix a") for pull in world.backports()] == [True, True]


def test_an_option_on_the_next_line_counts(world, source):
    dry_run = world.say(world.maintainer, source, f"{PICK} --dry-run").partition("<!--")[0]
    assert world.say(world.maintainer, source, f"{PICK}\r\n--dry-run").startswith(dry_run)
    assert "a part of this command?" in world.say(world.maintainer, source, f"{PICK}\n(dry run)")
    assert world.backports("all") == []


def test_a_line_that_is_only_a_command_runs_or_gets_a_hint(world, source):
    assert HINT in world.say(world.maintainer, source, f"`{PICK}`")
    assert HINT in world.say(world.maintainer, source, f"To do:\n- {PICK}")
    for quoted in (f"Use `{PICK}` for that.", f"> {PICK}", f"```\n{PICK}\n```"):
        world.maintainer.comment(source, quoted)
    world.periodic_look()
    assert (len(world.maintainer.replies(source)), world.backports("all")) == (2, [])

    assert "Created branch" in world.say(world.maintainer, source, f"@pickgate {PICK}")
    assert "Created branch" in world.say(
        world.maintainer, source, f"\uff01cherry-pick --onto {OLD}"
    )
    world.say(world.maintainer, source, "**!cherry-pick --cancel**")
    assert world.backports() == []


@pytest.mark.parametrize("lost", [False, True], ids=["by webhook", "by the periodic look"])
def test_a_command_outside_the_conversation_gets_one_hint(world, lost):
    if lost:
        world.sandbox.webhooks.hold()
    with conforming(world.sandbox):
        described = world.developer.propose({"a.txt": "fixed\n"}, body=f"Fixes a.\n\n{PICK}")
        issue = world.developer.open_issue(body=PICK)
        reviewed, commented, quiet = (world.developer.propose({name: "1"}) for name in "xyz")
        edited = review(world.maintainer, reviewed, "Nice.")
        world.maintainer.api("PUT", f"pulls/{reviewed}/reviews/{edited}", body=PICK)
        comment_on_code(world.maintainer, commented, PICK)
        world.developer.edit_pull(quiet, body=f"<!--\n{PICK}\n-->\n- [ ] `{PICK}`\n\n> {PICK}")
        review(world.maintainer, quiet, f"Remember `{PICK}` later.")
        world.periodic_look() if lost else world.settle()
    places = {
        described: "the description",
        issue: "the description",
        reviewed: "a review",
        commented: "a comment on the code",
    }
    for number, place in places.items():
        (hint,) = world.maintainer.replies(number)
        assert f"it is in {place}." in hint and HINT in hint

    world.sandbox.webhooks.release()
    world.maintainer.merge(described)
    world.periodic_look()
    assert [len(world.maintainer.replies(number)) for number in (*places, quiet)] == [1, 1, 1, 1, 0]
    assert world.backports("all") == []


def test_a_copied_description_is_not_read_but_a_persons_edit_of_it_is(world):
    source = world.developer.land({"a.txt": "fixed\n"}, body=f"!merge\n{PICK}\n- !validate")
    world.settle()
    world.say(world.maintainer, source, PICK)
    world.periodic_look()
    (pull,) = world.backports()
    assert PICK in pull["body"] and world.maintainer.replies(pull["number"]) == []

    world.maintainer.edit_pull(pull["number"], body=f"!cherry-pick --cancel\n\n{pull['body']}")
    world.periodic_look()
    (hint,) = world.maintainer.replies(pull["number"])
    assert "```\n!cherry-pick --cancel\n```" in hint


@pytest.mark.parametrize("where", [review, comment_on_code])
def test_a_cancel_in_a_review_stops_the_merge_even_without_its_webhook(world, where):
    world.gpu_policy()
    (number,) = world.backport({"a.txt": "fixed\n"})
    world.sandbox.faults.drop_webhook("pull_request_review*", times=1 if where is review else 2)
    where(world.maintainer, number, "!cherry-pick --cancel")
    world.settle()
    assert world.maintainer.replies(number) == []
    world.maintainer.approve(number)
    world.settle()
    assert (world.maintainer.pull(number)["state"], world.merged(number)) == ("closed", False)


def test_tests_that_an_approval_asks_for_are_added_with_the_reviewers_permission(world):
    world.gpu_policy()
    (number,) = world.backport({"a.txt": "fixed\n"})
    review(world.outsider, number, f"!validate {TEST}")
    review(world.maintainer, number, f"Looks good.\n!validate {TEST}", "APPROVE")
    world.settle()
    refusal, answer = world.maintainer.replies(number)
    assert "needs write permission" in refusal and TEST in answer
    # No such test exists, so without it the PR would have merged.
    assert not world.merged(number) and TEST in world.gate(number)[1]
