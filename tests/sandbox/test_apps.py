import json
import time
from urllib.parse import parse_qs, urlsplit

import jwt
import pytest

from bot.sandbox.storage import SandboxError
from tests.sandbox.helpers import REPO, as_app, call, refused, sent
from tests.support.people import app_client, app_jwt


def test_a_jwt_is_checked(sandbox):
    now = int(time.time())
    assert as_app(sandbox, "GET", "/app").json()["slug"] == "pickgate"
    for claims in ({"exp": now - 1}, {"exp": now + 700}, {"iat": now + 60}):
        assert call(sandbox, "GET", "/app", app_jwt(sandbox, **claims)).status_code == 401
    for token in (app_jwt(sandbox)[:-8] + "A" * 8, sandbox.tokens["maintainer"], None):
        assert call(sandbox, "GET", "/app", token).status_code == 401
    assert as_app(sandbox, "GET", f"/repos/{REPO}").status_code == 401


def test_a_token_expires_after_an_hour(sandbox, app):
    sandbox.advance(3590)
    assert app.branches() == ["main", "release/1"]
    sandbox.advance(20)
    with refused(401, "Bad credentials"):
        app.branches()


def test_a_token_is_narrowed(sandbox, seed, tmp_path):
    sandbox.add_repo("acme/secret", seed, private=True)
    narrowing = {
        "repositories": ["widgets"],
        "permissions": {"contents": "read", "issues": "write"},
    }
    app = app_client(sandbox, REPO, tmp_path / "app", **narrowing)
    listed = app.listing("/installation/repositories", "repositories")
    assert [it["full_name"] for it in listed] == [REPO]
    with refused(404):
        app.api("GET", "/repos/acme/secret")
    with pytest.raises(SandboxError, match="403"):
        app.commit("topic", {"b": "b\n"})
    answer = app.http.post(f"/repos/{REPO}/pulls", json={"head": "a", "base": "b"})
    assert answer.headers["X-Accepted-GitHub-Permissions"] == "pull_requests=write"

    (installation,) = as_app(sandbox, "GET", "/app/installations").json()
    for wish in ({"permissions": {"statuses": "write"}}, {"repositories": ["other"]}):
        assert (
            as_app(sandbox, "POST", installation["access_tokens_url"], json=wish).status_code == 422
        )


def test_permissions_and_teams(sandbox, app):
    sandbox.add_user("carol", "maintain")
    sandbox.add_team("acme/release", ["carol"])
    logins = ("maintainer", "carol", "developer", "outsider")
    answers = [app.api("GET", f"collaborators/{login}/permission") for login in logins]
    assert [it["permission"] for it in answers] == ["admin", "write", "write", "read"]
    assert answers[1]["role_name"] == "maintain"
    team = "/orgs/acme/teams/release"
    assert app.api("GET", f"{team}/memberships/carol")["state"] == "active"
    assert app.api("GET", team)["members_count"] == len(app.listing(f"{team}/members")) == 1
    with refused(404):
        app.api("GET", f"{team}/memberships/developer")
    del sandbox.app.permissions["members"]
    with refused(403):
        app.api("GET", f"{team}/memberships/carol")


def test_installing_is_announced(sandbox):
    sandbox.add_repo("acme/more")
    sandbox.uninstall(REPO)
    assert sent(sandbox, "installation.created")[0]["repositories"][0]["full_name"] == REPO
    added, removed = sent(sandbox, "installation_repositories")
    assert added["repositories_added"][0]["name"] == "more"
    assert removed["repositories_removed"][0]["name"] == "widgets"
    assert as_app(sandbox, "GET", f"/repos/{REPO}/installation").status_code == 404


def test_an_app_made_from_a_manifest_works(sandbox, people, receiver):
    manifest = {
        "name": "Our gate",
        "url": "https://example.com",
        "redirect_url": "http://127.0.0.1:1/done",
        "hook_attributes": {"url": receiver.url},
        "default_permissions": {"issues": "write"},
        "default_events": ["issues"],
    }
    page = "/organizations/acme/settings/apps/new?state=xyz"
    unsupported = json.dumps(manifest | {"default_events": ["push"]})
    assert call(sandbox, "POST", page, data={"manifest": unsupported}).status_code == 422
    redirect = call(sandbox, "POST", page, data={"manifest": json.dumps(manifest)})
    query = parse_qs(urlsplit(redirect.headers["Location"]).query)
    assert query["state"] == ["xyz"]
    conversion = f"/api/v3/app-manifests/{query['code'][0]}/conversions"
    made = call(sandbox, "POST", conversion).json()
    assert call(sandbox, "POST", conversion).status_code == 404

    call(sandbox, "GET", f"{made['html_url']}/installations/new")
    claims = {"iss": made["client_id"], "iat": int(time.time()), "exp": int(time.time()) + 60}
    token = jwt.encode(claims, made["pem"], "RS256")
    installation = call(sandbox, "GET", f"/repos/{REPO}/installation", token).json()
    assert installation["permissions"] == {"metadata": "read", "issues": "write"}
    assert call(sandbox, "GET", "/app/hook/config", token).json()["url"] == receiver.url
    people.developer.comment(people.developer.open_issue(), "Nobody subscribed to this")
    assert sandbox.deliveries_idle(10)
    deliveries = call(sandbox, "GET", "/app/hook/deliveries", token).json()
    assert [it["event"] for it in deliveries] == ["issues", "installation"]
