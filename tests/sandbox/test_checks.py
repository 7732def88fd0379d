import pytest

from bot.sandbox.storage import SandboxError
from tests.sandbox.helpers import refused, sent

BUTTON = {"label": "Run again", "identifier": "again", "description": "Validate again"}


def test_a_completed_run_is_replaced_and_not_reopened(people, app):
    number = app.propose({"b": "b\n"})
    sha = app.pull(number)["head"]["sha"]
    with refused(403, "GitHub App"):
        people.maintainer.api("POST", "check-runs", name="pickgate", head_sha=sha)
    run = app.api("POST", "check-runs", name="pickgate", head_sha=sha, status="in_progress")
    path = f"check-runs/{run['id']}"
    app.api("PATCH", path, conclusion="success", output={"title": "Green", "summary": "All"})
    app.api("PATCH", path, status="in_progress")
    assert app.api("GET", path)["conclusion"] == "success"

    app.api("POST", "check-runs", name="pickgate", head_sha=sha)
    assert app.check_run(number)["status"] == "queued"
    assert len(app.listing(f"commits/{sha}/check-runs", "check_runs", filter="all")) == 2
    assert len(app.listing(f"commits/{sha}/check-suites", "check_suites")) == 1


def test_a_writer_presses_buttons(sandbox, people, app):
    number = app.propose({"b": "b\n"})
    sha = app.pull(number)["head"]["sha"]
    run = app.api("POST", "check-runs", name="pickgate", head_sha=sha, actions=[BUTTON])
    with pytest.raises(SandboxError, match="until it completes"):
        people.developer.press(number, "again")
    app.api("PATCH", f"check-runs/{run['id']}", conclusion="failure", actions=[BUTTON])
    with pytest.raises(SandboxError, match="write permission"):
        people.outsider.press(number, "again")
    people.developer.press(number, "again")
    people.developer.rerun(number)
    people.developer.rerun(number, suite=True)

    (pressed,) = sent(sandbox, "check_run.requested_action")
    assert pressed["requested_action"] == {"identifier": "again"}
    assert [it["number"] for it in pressed["check_run"]["pull_requests"]] == [number]
    assert sent(sandbox, "check_run.rerequested")[0]["sender"]["login"] == "developer"
    assert sent(sandbox, "check_suite.rerequested")[0]["check_suite"]["head_sha"] == sha


def test_the_combined_status_takes_the_latest_of_each_context(sandbox, people):
    person = people.developer
    number = person.propose({"b": "b\n"}, branch="fix/b")
    states = [person.api("GET", "commits/fix/b/status")["state"]]
    for context, state in (("Jenkins", "failure"), ("lint", "success"), ("Jenkins", "success")):
        person.set_status(number, context, state)
        states.append(person.api("GET", "commits/fix/b/status")["state"])
    assert states == ["pending", "failure", "failure", "success"]
    assert len(person.listing("commits/fix/b/statuses")) == len(sent(sandbox, "status")) == 3
