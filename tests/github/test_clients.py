import math
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import psutil
import pytest

from bot.git import Mirror, RemoteRefusedError
from bot.github import (
    App,
    GitHubError,
    MissingPermission,
    NotInstalled,
    RateLimited,
    TokenClient,
    Unavailable,
)
from bot.github.credentials import ExpiringToken
from bot.model import TransientError
from tests.github.conftest import NAME
from tests.github.scripted import Answer
from tests.support.people import People


def tokens_issued(sandbox):
    return sum(request.path.endswith("/access_tokens") for request in sandbox.requests)


def test_the_app_knows_itself_and_where_it_is_installed(sandbox, app, repo):
    sandbox.add_repo("acme/other")
    (installation,) = app.installations()
    assert installation.account == "acme"
    assert {info.full_name for info in app.repositories(installation.id)} == {NAME, "acme/other"}
    identity = repo.identity()
    assert identity.login == app.login == sandbox.bot_login
    assert identity.committer.email.startswith(f"{sandbox.app.bot.id}+{sandbox.bot_login}@")


def test_a_token_that_only_git_has_seen_refused_is_replaced(sandbox, repo, tmp_path, monkeypatch):
    monkeypatch.setattr("bot.github.credentials.NEW_SECONDS", 0)
    repo.remote()
    sandbox.expire_tokens()
    with Mirror(tmp_path / "mirror.git") as mirror:
        with pytest.raises(TransientError):
            mirror.fetch(repo.remote())
        mirror.fetch(repo.remote())
    assert tokens_issued(sandbox) == 2


def test_a_later_job_asks_for_nothing_again(sandbox, app):
    def job(_):
        repo = app.repo(NAME)
        return repo.identity(), repo.remote()

    first = job(0)
    sandbox.requests.clear()
    with ThreadPoolExecutor(4) as pool:
        assert set(pool.map(job, range(8))) == {first}
    assert sandbox.requests == []


def test_no_token_reaches_a_debug_log(app, caplog):
    for name in (None, "github", "github.Requester"):
        caplog.set_level("DEBUG", name)
    token = app.repo(NAME).remote().token
    assert f"/repos/{NAME}" in caplog.text
    assert token not in caplog.text and "Bearer" not in caplog.text


def test_a_token_opens_one_repository(sandbox, app, repo):
    sandbox.add_repo("acme/secret", private=True)
    with pytest.raises(GitHubError, match="404"):
        repo.neighbour("acme/secret").info()
    assert app.upstream("acme/secret", via=NAME).info().private


def test_an_expired_token_is_replaced_and_the_write_lands_once(sandbox, repo, people):
    number = people.developer.open_issue()
    repo.info()
    sandbox.expire_tokens()
    repo.create_comment(number, "hi")
    assert people.developer.replies(number) == ["hi"]
    assert tokens_issued(sandbox) == 2


@pytest.mark.parametrize(("status", "error"), [(401, Unavailable), (403, MissingPermission)])
def test_a_token_that_never_works_is_given_up(sandbox, app, briefly_new, status, error):
    sandbox.faults.lag_behind_tokens(math.inf, status=status)
    with pytest.raises(error):
        app.repo(NAME).create_issue(title="t", body="")
    assert tokens_issued(sandbox) <= 2


def test_git_is_refused_for_good_only_once_the_token_is_not_new(sandbox, repo, tmp_path):
    remote = repo.remote()
    sandbox.faults.lag_behind_tokens(math.inf, status=403)
    with Mirror(tmp_path / "mirror") as mirror:
        with pytest.raises(TransientError, match="403"):
            mirror.fetch(remote)
        with pytest.raises(RemoteRefusedError):
            mirror.fetch(replace(remote, token_is_new=False))


def test_a_token_is_renewed_before_it_expires(monkeypatch):
    names = iter("ab")
    token = ExpiringToken(lambda: (next(names), 3600))
    seen = []
    for minutes in (0, 45, 51):
        monkeypatch.setattr("time.time", lambda minutes=minutes: minutes * 60)
        seen.append(token.token())
    assert seen == ["a", "a", "b"]


def test_removal_of_the_app_is_noticed_and_so_is_its_return(sandbox, app, repo):
    repo.info()
    sandbox.uninstall(NAME)
    sandbox.expire_tokens()
    for _ in range(2):
        with pytest.raises(NotInstalled, match=NAME):
            app.repo(NAME).pull(1)
    sandbox.install(NAME)
    assert repo.file("a.txt") == app.repo(NAME).file("a.txt") == b"1\n"


def test_a_public_upstream_is_read_without_an_installation(sandbox, app, tmp_path):
    sandbox.add_repo("pytorch/pytorch", installed=False)
    with People(sandbox, "pytorch/pytorch", tmp_path) as people:
        people.maintainer.commit("main", {"a": "1"})
        number = people.maintainer.land({"a": "2"}, "Fix")
    upstream = app.upstream("pytorch/pytorch", via=NAME)
    with Mirror(tmp_path / "mirror") as mirror:
        mirror.fetch(upstream.remote())
        assert mirror.resolve("main") == upstream.pull(number).merge_commit_sha


def test_repositories_of_one_installation_share_its_pace(sandbox):
    for name in ("acme/other", "else/where"):
        sandbox.add_repo(name)
    with App(sandbox.url, sandbox.app_id, sandbox.private_key, 1000) as app:
        for _ in range(20):
            app.repo(NAME).create_issue(title="t", body="")
        with pytest.raises(RateLimited):
            app.repo("acme/other").create_issue(title="t", body="")
        assert app.repo("else/where").create_issue(title="t", body="").number == 1


def test_a_failed_delivery_is_listed_and_sent_again(sandbox, app, people, server):
    server.will(Answer(202))
    sandbox.set_webhook_url(server.url)
    sandbox.faults.drop_webhook("issues")
    people.developer.open_issue()
    assert sandbox.deliveries_idle(10)
    (failed,) = app.deliveries()
    app.redeliver(failed.id)
    assert sandbox.deliveries_idle(10)
    attempts = [(each.guid, each.succeeded) for each in app.deliveries()]
    assert attempts == [(failed.guid, True), (failed.guid, False)]


def test_wrong_credentials_are_named_and_not_retried(sandbox):
    with pytest.raises(GitHubError, match="RSA key"):
        App(sandbox.url, 1, "not a key")
    stranger = App(sandbox.url, 999_999, sandbox.private_key)
    with stranger, pytest.raises(GitHubError, match="is the App's id right"):
        stranger.repo(NAME)
    with TokenClient(sandbox.url, "ghp_wrong") as client, pytest.raises(GitHubError, match="401"):
        client.repo(NAME).identity()


def test_a_plain_token_acts_as_its_user(sandbox):
    with TokenClient(sandbox.url, sandbox.tokens["developer"] + "\n") as client:
        assert client.repo(NAME).identity().login == "developer"
        assert client.repo(NAME).create_issue(title="t", body="").author == "developer"


def test_closing_leaves_no_connection(sandbox):
    def connections():
        ends = [connection.raddr for connection in psutil.Process().net_connections()]
        return sum(bool(end) and sandbox.url.endswith(f":{end.port}") for end in ends)

    before = connections()
    with App(sandbox.url, sandbox.app_id, sandbox.private_key) as app:
        for _ in range(10):
            app.repo(NAME).pull(1)
        assert connections() == before + 1
    assert connections() == before
