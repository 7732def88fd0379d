import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.github import (
    CheckAction,
    CheckContent,
    Event,
    MalformedEvent,
    parse_event,
    verify_signature,
)
from bot.limits import WEBHOOK_BYTES
from tests.github.conftest import NAME
from tests.github.scripted import Answer
from tests.support.reaching import reached, reaching

# The example in GitHub's guide to validating deliveries.
SECRET, BODY = "It's a Secret to Everybody", b"Hello, World!"
SIGNATURE = "sha256=757107ea0eb2509fc211221cce984b8a37570b6d7586c22c46f4379c8b043e17"


def test_only_the_right_signature_is_accepted():
    assert verify_signature(SECRET, BODY, SIGNATURE)
    assert not verify_signature(SECRET, BODY + b" ", SIGNATURE)
    assert not verify_signature("", BODY, SIGNATURE)
    for wrong in (None, "", SIGNATURE[:-1], SIGNATURE[7:], "sha256=é\udc80"):
        assert not verify_signature(SECRET, BODY, wrong)


def test_the_events_of_a_pulls_life(sandbox, repo, people, server):
    people.maintainer.create_branch("release/1")
    server.will(Answer(202))
    sandbox.set_webhook_url(server.url)
    number = people.developer.propose({"a.txt": "2\n"}, branch="fix")
    head = people.developer.head("fix")
    comment = people.developer.comment(number, "!cherry-pik")
    people.maintainer.edit_comment(comment, "!cherry-pick")
    people.maintainer.label(number, "bug")
    people.developer.edit_pull(number, base="release/1")
    people.maintainer.approve(number)
    people.developer.set_status(number, "Jenkins")
    button = CheckAction(identifier="again", label="Again", description="Run again")
    content = CheckContent(
        title="t", summary="s", conclusion="failure", external_id="7", actions=(button,)
    )
    repo.create_check_run("pickgate", head, content)
    people.maintainer.press(number, "again")
    people.maintainer.rerun(number, suite=True)
    tip = people.maintainer.merge(number)
    sandbox.add_repo("acme/new")
    sandbox.add_repo("other/first")
    assert sandbox.deliveries_idle(10)

    events = {}
    for delivery in sandbox.webhooks.deliveries:
        signature = delivery.headers()["X-Hub-Signature-256"]
        assert verify_signature(sandbox.webhook_secret, delivery.body, signature)
        event = parse_event(delivery.event, delivery.body)
        assert Event.model_validate_json(event.model_dump_json()) == event
        events[f"{event.kind}.{event.action}"] = event
    on_pull = {"repo": NAME, "number": number, "is_pull": True}
    expected = {
        "pull_request.opened": on_pull | {"base_ref": "main", "head_sha": head, "merged": False},
        "issue_comment.created": on_pull | {"comment_id": comment, "previous_body": None},
        "issue_comment.edited": {
            "sender": "maintainer",
            "comment_body": "!cherry-pick",
            "previous_body": "!cherry-pik",
        },
        "pull_request.labeled": {"label": "bug"},
        "pull_request.edited": {"base_ref": "release/1", "previous_base": "main"},
        "pull_request_review.submitted": on_pull | {"head_sha": head},
        "status.": {"head_sha": head, "check_name": "Jenkins", "number": None},
        "check_run.completed": {"app_id": sandbox.app_id},
        "check_run.requested_action": {"external_id": "7"},
        "check_suite.rerequested": {"head_sha": head, "numbers": (number,)},
        "pull_request.closed": {"merged": True, "head_ref": "fix"},
        "push.": {"pushed_branch": "release/1", "head_sha": tip},
        "installation_repositories.added": {"repositories": ("acme/new",)},
        "installation.created": {"repositories": ("other/first",), "repo": ""},
    }
    found = {
        kind: {name: getattr(events[kind], name) for name in fields}
        for kind, fields in expected.items()
    }
    assert found == expected


COMMENTED = {
    "action": "created",
    "repository": {"full_name": "a/b"},
    "sender": {"login": "ann", "type": "User"},
    "issue": {"number": 1},
    "comment": {"id": 2, "body": None, "user": None, "updated_at": "2026-01-02T03:04:05Z"},
}


def commented(**changes):
    return json.dumps(COMMENTED | changes).encode()


def test_other_kinds_are_not_read():
    assert parse_event("ping", b"not even JSON") is None
    assert parse_event("issue_comment", commented()).comment_body == ""


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        (b"payload=%7B%7D", "not a JSON object"),
        (b"[]", "not a JSON object"),
        (b"[" * 100_000, "not a JSON object"),
        (commented(repository=None), "lacks: repo"),
        (commented(issue={"number": "one"}), "issue.number"),
        (commented(comment={"id": 2, "body": 3}), "comment.body"),
        (b" " * (WEBHOOK_BYTES + 1), "over the limit"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_malformed_payload_names_its_fault(body, cause):
    with pytest.raises(MalformedEvent, match=cause):
        parse_event("issue_comment", body)


KEYS = st.sampled_from([*COMMENTED, "number", "id", "body", "pull_request", "repositories", "ref"])
JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.text(st.characters(), max_size=4),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(KEYS, inner, max_size=2),
    max_leaves=4,
)


@reaching(taken=10, refused=30)
@given(st.dictionaries(KEYS, JSON, max_size=2))
def test_any_payload_gives_a_storable_event_or_a_clear_error(changes):
    try:
        event = parse_event("issue_comment", commented(**changes))
    except MalformedEvent:
        reached("refused")
        return
    reached("taken", changes)
    assert Event.model_validate_json(event.model_dump_json()) == event


def test_half_a_surrogate_pair_does_not_lose_the_command():
    comment = COMMENTED["comment"] | {"body": "!merge \ud83d"}
    event = parse_event("issue_comment", commented(comment=comment))
    assert Event.model_validate_json(event.model_dump_json()).comment_body.startswith("!merge ")
