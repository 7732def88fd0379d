from contextlib import nullcontext

import pytest

from tests.sandbox.helpers import REPO, refused
from tests.support.schemas import conforming, event_problems, reply_problems


@pytest.fixture
def checking():
    return nullcontext


def test_a_malformed_body_gets_githubs_answer(app):
    for content, status in ((b"{", 400), (b"[]", 422), (b'{"title": 1}', 422), (b"{}", 422)):
        assert app.http.post(f"/repos/{REPO}/issues", content=content).status_code == status
    for ref in ("refs/heads/../../config", "refs/heads/a b", "refs/heads/main/x", "main"):
        with refused(422):
            app.api("POST", "git/refs", ref=ref, sha=app.head("main"))
    for name in ("--all", "main%0Amain", "main^{tree}"):
        with refused(422, "No commit found"):
            app.api("GET", f"commits/{name}")


def test_a_check_run_has_limits(app):
    button = {"label": "a", "identifier": "b", "description": "c"}
    for fields in (
        {"output": {"title": "t", "summary": "é" * 40_000}},
        {"output": {"summary": "no title"}},
        {"actions": [button] * 4},
        {"actions": [button | {"label": "x" * 21}]},
        {"status": "completed"},
    ):
        with refused(422):
            app.api("POST", "check-runs", name="pickgate", head_sha=app.head("main"), **fields)
    assert app.listing("commits/main/check-runs", "check_runs") == []


def test_the_schemas_catch_a_clients_mistakes(sandbox, app):
    with pytest.raises(AssertionError) as caught, conforming(sandbox):
        app.api("POST", "issues", title="Hello", lables=["bug"])
        app.api("GET", "pulls", state="merged", author="me")
        app.http.get("/nothing")
    for mistake in ("lables: no such field", "?state=merged", "?author", "no such endpoint"):
        assert mistake in str(caught.value)


def test_the_schemas_catch_the_sandboxs_mistakes(app):
    repo, template = app.api("GET", ""), "/repos/{owner}/{repo}"
    assert reply_problems("GET", template, repo) == []
    assert reply_problems("GET", template, repo | {"id": "1"}) != []
    assert "ref: Field required" in event_problems(
        "push",
        {
            "repository": repo,
            **dict.fromkeys(("after", "before", "compare"), ""),
            "base_ref": None,
            "commits": [],
            "created": True,
        },
    )
