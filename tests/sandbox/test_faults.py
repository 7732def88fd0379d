import hashlib
import hmac
import json
import math
import time

import httpx
import pytest

from bot.sandbox.faults import Faults
from bot.sandbox.storage import SandboxError
from tests.sandbox.helpers import REPO, as_app, refused, sent


def titles(sandbox, receiver):
    assert sandbox.deliveries_idle(10)
    payloads = [json.loads(body) for _, body in receiver.received]
    return "".join(it["issue"]["title"] for it in payloads if "issue" in it)


def test_webhooks_are_signed(sandbox, people, receiver):
    people.developer.open_issue("é")
    assert titles(sandbox, receiver) == "é"
    headers, body = receiver.received[-1]
    digest = hmac.new(sandbox.webhook_secret.encode(), body, hashlib.sha256).hexdigest()
    assert (headers["X-GitHub-Event"], headers["X-Hub-Signature-256"]) == (
        "issues",
        f"sha256={digest}",
    )


def test_webhooks_are_held_reordered_doubled_and_delayed(sandbox, people, receiver):
    sandbox.webhooks.hold()
    for title in "abc":
        people.developer.open_issue(title)
    assert titles(sandbox, receiver) == ""
    sandbox.webhooks.release(reverse=True)
    sandbox.faults.double_webhook("issues.opened")
    people.developer.open_issue("d")
    assert titles(sandbox, receiver) == "cbadd"
    sandbox.faults.delay_webhook(seconds=600)
    people.developer.open_issue("e")
    assert not sandbox.deliveries_idle(0.05)


def test_a_dropped_webhook_can_be_asked_for_again(sandbox, people, receiver):
    sandbox.faults.drop_webhook("issues")
    for title in "ab":
        people.developer.open_issue(title)
    assert titles(sandbox, receiver) == "b"

    first = as_app(sandbox, "GET", "/app/hook/deliveries?per_page=1")
    people.developer.open_issue("c")
    assert titles(sandbox, receiver) == "bc"
    (lost,) = as_app(sandbox, "GET", first.links["next"]["url"]).json()
    path = f"/app/hook/deliveries/{lost['id']}"
    assert lost["status_code"] == 0
    assert as_app(sandbox, "GET", path).json()["request"]["payload"]["issue"]["title"] == "a"
    assert as_app(sandbox, "POST", f"{path}/attempts").status_code == 202
    assert titles(sandbox, receiver) == "bca"
    assert receiver.received[-1][0]["X-GitHub-Delivery"] == lost["guid"]


def test_an_error_comes_before_or_after_the_write(sandbox, app):
    for after in (False, True):
        sandbox.faults.fail("POST", "*/issues", after=after)
        with refused(502):
            app.open_issue(str(after))
    assert [it["title"] for it in app.issues()] == ["True"]
    writes = [(it.actor, it.status) for it in sandbox.requests if it.is_write]
    assert writes == [("pickgate[bot]", 502)] * 2


def test_rate_limits_and_expiry(sandbox, app):
    sandbox.faults.rate_limit(seconds=30)
    sandbox.faults.rate_limit(secondary=True, seconds=7, status=429)
    primary, secondary, fine = (app.http.get(f"/repos/{REPO}") for _ in range(3))
    assert (primary.status_code, primary.headers["X-RateLimit-Remaining"]) == (403, "0")
    assert int(primary.headers["X-RateLimit-Reset"]) > time.time()
    assert (secondary.status_code, secondary.headers["Retry-After"]) == (429, "7")
    assert fine.status_code == 200
    sandbox.expire_tokens()
    with refused(401):
        app.branches()


def test_a_stall_holds_up_nobody_else(sandbox, app):
    sandbox.faults.stall("GET", "*/branches", seconds=600)
    with pytest.raises(httpx.ReadTimeout):
        app.http.get(f"/repos/{REPO}/branches", timeout=0.05)
    assert app.branches() == ["main", "release/1"]


def test_git_fails_for_one_repository(sandbox, app):
    sandbox.faults.fail_git("acme/other", "fetch", times=math.inf)
    sandbox.faults.fail_git(REPO, "fetch")
    with pytest.raises(SandboxError, match="502"):
        app.fetch("main")
    sandbox.faults.fail_git(REPO, "push", after=True)
    with pytest.raises(SandboxError, match="502"):
        app.commit("topic", {"b": "b\n"})
    assert len(sent(sandbox, "push")) == 1


def test_a_callback_wins_a_race(sandbox, people, app):
    number = app.propose({"b": "b\n"})
    head = app.pull(number)["head"]["sha"]
    sandbox.faults.before(
        "PUT", "*/merge", lambda: people.developer.push_to_pull(number, {"c": ""})
    )
    with refused(409):
        app.merge(number, sha=head)


def test_random_faults_follow_their_seed_and_spare_people():
    def draw(seed, by_app=True):
        faults = Faults()
        faults.randomize(seed, error=0.2, stall=0.2)
        drawn = (faults.for_request("GET", "/", by_app=by_app) for _ in range(100))
        return [fault and fault.kind for fault in drawn]

    assert draw(1) == draw(1) != draw(2)
    assert set(draw(1)) == {None, "error", "stall"}
    assert set(draw(1, by_app=False)) == {None}
    with pytest.raises(SandboxError, match="eror"):
        Faults().randomize(1, eror=1)
