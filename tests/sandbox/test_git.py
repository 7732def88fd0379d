import random

import pytest

from bot.sandbox.storage import SandboxError, run_git
from tests.sandbox.helpers import REPO, call, refused, sent
from tests.support.people import People


def git(directory, *args):
    identity = ("-c", "user.name=Ann Author", "-c", "user.email=ann@example.com")
    return run_git(directory, *identity, *args).stdout.decode().strip()


def commit(directory, subject, **files):
    for name, text in files.items():
        (directory / name).write_text(text)
    git(directory, "add", ".")
    git(directory, "commit", "-m", subject)
    return git(directory, "rev-parse", "HEAD")


@pytest.fixture
def source(tmp_path):
    git(tmp_path, "init", "-b", "trunk", "source")
    commit(tmp_path / "source", "Start", a="a\n")
    return tmp_path / "source"


def test_who_may_fetch_and_push(sandbox, people, seed, tmp_path):
    sandbox.add_repo("acme/secret", seed, private=True)
    git(tmp_path, "clone", sandbox.clone_url(REPO), "public")
    with pytest.raises(SandboxError, match="could not read Username"):
        git(tmp_path, "clone", sandbox.clone_url("acme/secret"))
    with_token = sandbox.clone_url("acme/secret").replace(
        "//", f"//x:{sandbox.tokens['outsider']}@"
    )
    git(tmp_path, "clone", with_token)
    assert (tmp_path / "secret" / "a.txt").read_text() == "one\n"
    with pytest.raises(SandboxError, match="denied to outsider"):
        people.outsider.commit("topic", {"b": "b\n"})


def test_one_push_has_an_outcome_for_each_ref(sandbox, app):
    sha = app.commit("topic", {"b": "b\n"})
    sandbox.protect(REPO, "main", approvals=1)
    refs = [f"{sha}:refs/{name}" for name in ("heads/main", "pickgate/1/job", "pull/9/head")]
    with pytest.raises(SandboxError, match="atomic"):
        app.git("push", "--atomic", sandbox.clone_url(REPO), *refs[:2])
    assert app.api("GET", "git/matching-refs/pickgate") == []
    with pytest.raises(SandboxError, match="hidden ref"):
        app.git("push", sandbox.clone_url(REPO), *refs)
    assert app.api("GET", "git/ref/pickgate/1/job")["object"]["sha"] == sha != app.head("main")
    app.git("push", sandbox.clone_url(REPO), ":refs/pickgate/1/job")
    with refused(404):
        app.api("GET", "git/ref/pickgate/1/job")
    assert [it["ref"] for it in sent(sandbox, "push")] == ["refs/heads/topic"]


def test_a_large_push_arrives_in_chunks(people):
    content = random.Random(1).randbytes(1_200_000)
    people.developer.commit("main", {"large": content})
    assert people.developer.read("main", "large") == content
    assert people.developer.api("GET", "contents/large")["encoding"] == "none"


def test_refs_survive_being_packed(sandbox, app):
    sha = app.head("main")
    for index in range(210):
        app.api("POST", "git/refs", ref=f"refs/pickgate/{index}", sha=sha)
    app.api("DELETE", "git/refs/pickgate/0")
    assert len(app.git("ls-remote", sandbox.clone_url(REPO), "refs/pickgate/*").split("\n")) == 209


def test_a_copy_serves_remote_tracking_branches_and_leaves_its_source_alone(
    sandbox, source, tmp_path
):
    git(source, "branch", "release/2")
    git(tmp_path, "clone", "--shared", "source", "clone")
    before = git(tmp_path / "clone", "for-each-ref")
    sandbox.add_repo("acme/copy", tmp_path / "clone")
    with People(sandbox, "acme/copy", tmp_path) as people:
        assert people.developer.branches() == ["release/2", "trunk"]
        people.developer.land({"b": "b\n"})
        assert sorted(people.developer.files("trunk")) == ["a", "b"]
    assert git(tmp_path / "clone", "for-each-ref") == before


def test_pulls_in_the_copied_history_are_served_as_merged(sandbox, source, tmp_path):
    squashed = commit(source, "Fix b (#325)", b="b\n")
    git(source, "switch", "-c", "topic")
    head = commit(source, "Add c", c="c\n")
    git(source, "switch", "trunk")
    git(source, "merge", "--no-ff", "topic", "-m", "Merge pull request #7 from a/topic\n\nAdd c")
    commit(source, "Fix b (#325) (#330)", b="again\n")
    commit(source, "Fix b once more (#325)", b="and again\n")
    sandbox.add_repo("acme/copy", source)

    with People(sandbox, "acme/copy", tmp_path) as people:
        person = people.maintainer
        person.comment(325, "!cherry-pick --help")
        pull = person.pull(325)
        assert (pull["title"], pull["merged"], pull["merge_commit_sha"]) == (
            "Fix b",
            True,
            squashed,
        )
        assert (pull["base"]["ref"], pull["commits"], pull["user"]["login"]) == ("trunk", 1, "ann")
        assert person.fetch("refs/pull/325/head") == pull["head"]["sha"]
        assert (person.pull(7)["title"], person.pull(7)["head"]["sha"]) == ("Add c", head)
        with refused(404):
            person.pull(8)
        assert person.open_issue() == 331


def test_a_source_that_lacks_an_old_file_can_be_cloned(sandbox, source, tmp_path):
    commit(source, "Add data", data="x" * 5000)
    git(source, "branch", "old")
    (source / "data").unlink()
    commit(source, "Remove data")
    commit(source, "Add b", b="b\n")
    git(source, "config", "uploadpack.allowFilter", "true")
    git(tmp_path, "clone", "--bare", "--filter=blob:limit=1k", source.as_uri(), "partial")
    sandbox.add_repo("acme/copy", tmp_path / "partial")

    git(tmp_path, "clone", sandbox.clone_url("acme/copy"))
    assert git(tmp_path / "copy", "log", "--all", "--format=%s") == "Add b\nRemove data"
    with People(sandbox, "acme/copy", tmp_path) as people:
        people.developer.land({"c": "c\n"})
        assert sorted(people.developer.files("trunk")) == ["a", "b", "c"]


def test_a_public_repository_is_read_without_the_app(sandbox, seed, app):
    sandbox.add_repo("up/stream", seed, installed=False)
    sandbox.add_repo("up/secret", seed, installed=False, private=True)
    assert call(sandbox, "GET", "/repos/up/stream/branches/main").status_code == 200
    assert app.api("GET", "/repos/up/stream/pulls") == []
    with refused(403, "not accessible by integration"):
        app.api("POST", "/repos/up/stream/issues", title="Hello")
    with refused(404):
        app.api("GET", "/repos/up/secret")


def test_what_is_no_repository_is_named(sandbox, tmp_path):
    with pytest.raises(SandboxError, match="is not a git repository"):
        sandbox.add_repo("acme/copy", tmp_path / "nowhere")
    with pytest.raises(SandboxError, match="OWNER/REPO"):
        sandbox.add_repo("acme/..")
    assert sandbox.add_repo("acme/copy").default_branch == "main"
