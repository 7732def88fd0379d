"""Failures, limits and oddities of the API, from a server that is told to show them."""

import io
import random
from concurrent.futures import ThreadPoolExecutor
from itertools import islice

import pytest

from bot.github import (
    GitHubError,
    MergeRefused,
    MissingPermission,
    Permission,
    RateLimited,
    TokenClient,
    TooLarge,
    Unavailable,
)
from bot.limits import BODY_CHARS, MIB
from bot.model import Person, TransientError
from tests.github.scripted import HANG_UP, STALL, Answer, Scripted

WHEN = {"created_at": "2026-01-02T03:04:05Z", "updated_at": "2026-01-02T03:04:05Z"}
COMMENT = {"id": 7, "issue_url": "https://x/issues/12", "user": None, "body": "hi", **WHEN}
SIDE = {"sha": "a" * 40, "ref": "b", "repo": None}
PULL = {"number": 1, "node_id": "n", "title": "t", "state": "open", "head": SIDE}
PULL |= {"base": SIDE | {"repo": {"full_name": "amd/torch"}}}
PULL |= {"user": None, "body": None, **WHEN}


@pytest.fixture
def repo(client):
    return client.repo("amd/torch")


def test_requests_name_the_api_version_and_share_a_connection(server, client):
    server.will(Answer(200, COMMENT))
    for _ in range(3):
        comment = client.repo("amd/torch").comment(7)
    assert (comment.issue, comment.author) == (12, "ghost")
    assert len({seen.port for seen in server.seen}) == 1
    assert server.seen[0].headers["X-GitHub-Api-Version"] == "2022-11-28"
    assert server.seen[0].headers["Authorization"] == "Bearer a-plain-token"


def test_the_environment_names_the_proxy(server, monkeypatch):
    server.will(Answer(200, COMMENT))
    monkeypatch.setenv("http_proxy", server.url)
    for name in ("no_proxy", "NO_PROXY"):
        monkeypatch.delenv(name, raising=False)
    with Scripted() as api, TokenClient(api.url, "a-plain-token") as client:
        assert client.repo("amd/torch").comment(7).id == 7
    assert [seen.path for seen in server.seen] == [f"{api.url}/repos/amd/torch/issues/comments/7"]


@pytest.mark.parametrize("variable", ["REQUESTS_CA_BUNDLE", "SSL_CERT_FILE"])
def test_the_environment_names_the_certificates(server, monkeypatch, tmp_path, variable):
    monkeypatch.setenv(variable, str(tmp_path / "missing.pem"))
    with (
        pytest.raises(GitHubError, match=f"{variable}.* can't be read"),
        TokenClient(server.url.replace("http:", "https:"), "a-plain-token") as client,
    ):
        client.repo("amd/torch").comment(7)


def test_threads_get_their_own_answers(server, repo):
    server.will(lambda seen: Answer(200, COMMENT | {"id": int(seen.path.rpartition("/")[2])}))
    with ThreadPoolExecutor(4) as pool:
        assert [c.id for c in pool.map(repo.comment, range(100))] == list(range(100))


@pytest.mark.parametrize("trouble", [Answer(502, b"<html>"), HANG_UP], ids=["502", "hang-up"])
def test_reads_and_edits_are_retried_but_a_create_or_merge_is_sent_once(server, repo, trouble):
    for call in (lambda: repo.pull(1), lambda: repo.edit_pull(1, body="hi")):
        server.will(trouble, Answer(200, PULL))
        assert call().number == 1
    for call in (
        lambda: repo.create_comment(1, "hi"),
        lambda: repo.create_pull(title="t", body="b", head="h", base="b"),
        lambda: repo.create_issue(title="t", body="b"),
        lambda: repo.merge(1, sha="a" * 40, method="squash"),
        lambda: repo.dispatch("gpu-gate.yml", "main", {}),
    ):
        server.will(trouble, Answer(201, COMMENT))
        with pytest.raises(Unavailable):
            call()
        assert len(server.seen) == 1


@pytest.mark.parametrize("trouble", [Answer(202, {}), STALL], ids=["202", "stall"])
def test_an_answer_that_never_comes_is_not_taken_for_absence(server, trouble):
    server.will(trouble)
    with TokenClient(server.url, "token", timeout=0.2) as client, pytest.raises(Unavailable):
        client.repo("amd/torch").pull(1)
    assert len(server.seen) == 3


EXHAUSTED = {"x-ratelimit-remaining": 0, "x-ratelimit-reset": 900}


@pytest.mark.parametrize(
    ("answer", "seconds"),
    [
        (Answer(429, {}, {"retry-after": 17}), 17),
        (Answer(403, {"message": "slow down"}, {"retry-after": 17}), 17),
        (Answer(403, {}, EXHAUSTED | {"date": "Thu, 01 Jan 1970 00:10:00 GMT"}), 300),
        (Answer(403, {"message": "You have exceeded a secondary rate limit."}), 60),
        (Answer(429, b"", {"retry-after": "soon"}), 60),
        (Answer(422, {"errors": [{"message": "was submitted too quickly"}]}), 60),
    ],
)
def test_a_rate_limit_says_when_to_return_and_stops_other_jobs(server, client, answer, seconds):
    server.will(answer)
    with pytest.raises(RateLimited) as limited:
        client.repo("amd/torch").create_comment(1, "hi")
    assert limited.value.retry_after == seconds
    with pytest.raises(RateLimited):
        client.repo("amd/xla").pull(1)
    assert len(server.seen) == 1


def test_writes_past_the_burst_are_put_off_unsent(server):
    server.will(Answer(201, COMMENT))
    with TokenClient(server.url, "token", 1000) as client, pytest.raises(RateLimited):
        for _ in range(21):
            client.repo("amd/torch").create_comment(1, "hi")
    assert len(server.seen) == 20


def test_a_missing_permission_is_named(server, repo):
    needs = {"X-Accepted-GitHub-Permissions": "issues=write; pull_requests=write,contents=read"}
    server.will(Answer(403, {"message": "Resource not accessible by integration"}, needs))
    named = "issues: write, or pull_requests: write and contents: read"
    with pytest.raises(MissingPermission, match=named) as refusal:
        repo.merge(1, sha="a", method="merge")
    assert refusal.value.status == 403


@pytest.mark.parametrize("status", [301, 307])
def test_a_write_follows_a_renamed_repository(server, repo, status):
    moved = Answer(status, {}, {"Location": f"{server.url}/repositories/5/issues/1/comments"})
    server.will(moved, Answer(201, COMMENT))
    assert repo.create_comment(1, "hi").id == 7
    assert (server.seen[1].verb, server.seen[1].body) == ("POST", {"body": "hi"})
    server.will(moved)
    with pytest.raises(GitHubError, match="too many times"):
        repo.pull(1)


def test_the_token_goes_to_no_other_address(server, repo):
    with Scripted() as other:
        link = {"Link": f'<{other.url}/more>; rel="next"'}
        for answer in (Answer(302, {}, {"Location": other.url}), Answer(200, [], link)):
            server.will(answer)
            with pytest.raises(GitHubError, match="another address"):
                repo.comments(1)
        assert not other.seen
        server.will(Answer(302, None, {"Location": f"{other.url}/blob?signature=1"}))
        other.will(Answer(200, b"PK zip"))
        repo.download_artifact(3, file := io.BytesIO(), 6)
        assert file.getvalue() == b"PK zip"
        assert "Authorization" not in other.seen[0].headers
        with pytest.raises(TooLarge):
            repo.download_artifact(3, io.BytesIO(), 5)


def test_pages_are_fetched_as_they_are_read(server, repo):
    server.will(Answer(200, [PULL] * 100, {"Link": f'<{server.url}/more>; rel="next"'}))
    assert len(list(islice(repo.pulls(), 101))) == 101
    assert len(server.seen) == 2


def test_an_unchanged_full_page_does_not_hide_a_new_one(server, repo):
    page, tag = [COMMENT] * 100, {"ETag": '"1"'}
    server.will(Answer(200, page, tag))
    assert len(repo.comments(1)) == 100
    linked = tag | {"Link": f'<{server.url}/more>; rel="next"'}
    server.will(Answer(304), Answer(200, page, linked), Answer(200, [COMMENT]))
    assert len(repo.comments(1)) == 101
    assert [seen.headers["If-None-Match"] for seen in server.seen] == ['"1"', None, None]


def test_kept_answers_are_always_checked_and_take_bounded_room(server, repo):
    def answer(seen):
        if seen.headers["If-None-Match"] == '"1"':
            return Answer(304)
        return Answer(200, COMMENT | {"body": noise}, {"ETag": '"1"'})

    noise = random.Random(0).randbytes(2 * MIB).hex()
    server.will(answer)
    assert [repo.comment(number).body == noise for number in (1, 1, 2, 3, 3, 1)] == [True] * 6
    conditional = [bool(seen.headers["If-None-Match"]) for seen in server.seen]
    assert conditional == [False, True, False, False, True, False]
    server.will(Answer(200, COMMENT | {"body": "edited"}, {"ETag": '"2"'}))
    assert repo.comment(1).body == "edited"


def test_names_stay_inside_their_part_of_the_url(server, client, repo):
    repo.remove_label(1, "cherry-pick release/2.11?#é")
    assert server.seen[0].path.endswith("/labels/cherry-pick%20release%2F2.11%3F%23%C3%A9")
    for call in (
        lambda: repo.branch_head("a/../../../../x"),
        lambda: repo.permission(".."),
        lambda: client.repo("amd/.."),
        lambda: client.repo("amd/torch/pulls"),
    ):
        with pytest.raises(GitHubError, match="name"):
            call()
    assert len(server.seen) == 1


def test_text_leaves_without_secrets_and_within_the_cap(server, repo):
    server.will(Answer(201, COMMENT))
    repo.create_comment(1, "a-plain-token \udc80" + "é" * BODY_CHARS)
    body = server.seen[0].body["body"]
    assert body.startswith("[redacted] \ufffdé")
    assert len(body) == BODY_CHARS


@pytest.mark.parametrize(
    ("base", "role", "expected"),
    [
        ("write", "maintain", Permission.MAINTAIN),
        ("read", "triage", Permission.TRIAGE),
        ("write", "release-manager", Permission.WRITE),
        ("read", "admin", Permission.READ),
        ("none", "", Permission.NONE),
    ],
)
def test_a_role_refines_the_permission_but_cant_raise_it(server, repo, base, role, expected):
    server.will(Answer(200, {"permission": base, "role_name": role}))
    assert repo.permission("ann") is expected


def test_a_plan_without_drafts_gets_an_ordinary_pull(server, repo):
    refusal = {"errors": [{"message": "Draft pull requests are not supported in this repository."}]}
    server.will(Answer(422, refusal), Answer(201, PULL))
    pull = repo.create_pull(title="t", body="b", head="h", base="b", draft=True)
    assert [seen.body["draft"] for seen in server.seen] == [True, False]
    server.will(Answer(200, refusal))
    assert repo.mark_draft(pull) is False
    server.will(Answer(200, {"errors": [{"type": "RATE_LIMITED", "message": "later"}]}))
    with pytest.raises(RateLimited):
        repo.mark_ready(pull)


@pytest.mark.parametrize(
    ("message", "kind"),
    [("Base branch was modified. Review and try", TransientError), ("No squashing", MergeRefused)],
)
def test_a_race_at_the_merge_is_no_refusal(server, repo, message, kind):
    server.will(Answer(405, {"message": message}))
    with pytest.raises(kind, match=message):
        repo.merge(1, sha="a", method="squash")


def test_an_old_server_is_not_asked_for_the_runs_id(server, repo):
    refusal = 'Invalid request.\n\n"return_run_details" is not a permitted key.'
    server.will(Answer(422, {"message": refusal}), Answer(204))
    assert repo.dispatch("gpu-gate.yml", "main", {"id": "1"}) is None
    assert server.seen[1].body == {"ref": "main", "inputs": {"id": "1"}}


def test_an_enterprise_server_and_the_token_of_a_workflow(server):
    denied = Answer(403, {"message": "Resource not accessible by integration"})
    viewer = Answer(200, {"data": {"viewer": {"login": "github-actions[bot]"}}})
    account = Answer(200, {"id": 9, "login": "github-actions[bot]"})
    server.will(denied, viewer, account, Answer(200, PULL))
    with TokenClient(f"{server.url}/api/v3/", "token") as client:
        repo = client.repo("amd/torch")
        address = "9+github-actions[bot]@users.noreply.127.0.0.1"
        assert repo.identity().committer == Person("github-actions[bot]", address)
        repo.mark_ready(repo.pull(1))
    paths = [seen.path for seen in server.seen[3:]]
    assert paths == ["/api/v3/repos/amd/torch/pulls/1", "/api/graphql"]


@pytest.mark.parametrize(
    ("body", "cause"), [(b"<html>", "is the API's URL right"), ({"number": 1}, "malformed Pull")]
)
def test_a_strange_answer_names_its_cause(server, repo, body, cause):
    server.will(Answer(200, body))
    with pytest.raises((GitHubError, Unavailable), match=cause):
        repo.pull(1)


@pytest.mark.parametrize("url", ["", "127.0.0.1:9", "ftp://127.0.0.1", "http://127.0.0.1:port"])
def test_a_bad_address_is_refused(url):
    with pytest.raises(GitHubError, match="URL"):
        TokenClient(url, "token")
