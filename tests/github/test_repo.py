"""The repository client against the sandbox, with every request held to GitHub's schemas."""

from datetime import UTC, datetime

import pytest

from bot.github import (
    CheckAction,
    CheckContent,
    GitHubError,
    HeadMoved,
    MergeRefused,
    MissingPermission,
    Permission,
    PullExists,
    TooLarge,
    Unavailable,
)
from bot.limits import BODY_CHARS, TITLE_CHARS
from tests.github.conftest import NAME
from tests.support.people import People


def test_files_and_branches(repo, people):
    sha = people.developer.commit("odd/näme#1", {"a b/c.toml": b"\xff\xfe1", "empty": ""})
    assert (repo.info().default_branch, repo.info().private) == ("main", True)
    assert repo.file("a.txt") == b"1\n"
    assert repo.file("a b/c.toml") is None
    assert repo.file("a b/c.toml", "odd/näme#1") == b"\xff\xfe1"
    assert repo.file("empty", sha) == b""
    with pytest.raises(TooLarge, match="limit is 1"):
        repo.file("a.txt", limit=1)
    with pytest.raises(GitHubError, match="not a file"):
        repo.file("a b", sha)
    assert [repo.branch_head(name) for name in ("odd/näme#1", "odd", "no")] == [sha, None, None]


def test_permissions_teams_and_users(sandbox, repo):
    for permission in Permission:
        sandbox.set_permission(NAME, "developer", str(permission))
        assert repo.permission("developer") is permission
    assert repo.permission("nobody") is Permission.NONE
    sandbox.add_team("acme/release", ["developer"])
    assert repo.in_team("acme/release", "developer")
    assert not repo.in_team("acme/release", "maintainer")
    assert not repo.in_team("acme/absent", "developer")
    assert repo.person("developer", 7).email == "7+developer@users.noreply.github.com"


def test_a_pull_from_draft_to_merge(sandbox, repo, people):
    head = people.developer.commit("fix", {"a.txt": "2\n"}, "Fix\n\nWhy")
    pull = repo.create_pull(title="t" * 300, body="b" * 70_000, head="fix", base="main", draft=True)
    assert (len(pull.title), len(pull.body), pull.draft) == (TITLE_CHARS, BODY_CHARS, True)
    assert (pull.author, pull.author_is_bot, pull.commits) == (sandbox.bot_login, True, 1)
    assert (pull.head_sha, pull.head_repo, pull.base_ref) == (head, NAME, "main")
    with pytest.raises(MergeRefused):
        repo.merge(pull.number, sha=head, method="squash")
    repo.mark_ready(pull)
    assert not repo.pull(pull.number).draft
    assert repo.mark_draft(pull) and repo.pull(pull.number).draft
    repo.mark_ready(pull)
    assert repo.edit_pull(pull.number, title="Fix", body="").body == ""

    asked = ["maintainer", "nobody", "Maintainer"]
    assert [name.lower() for name in repo.request_reviewers(pull.number, asked)] == ["maintainer"]
    asked = people.developer.pull(pull.number)["requested_reviewers"]
    assert [user["login"] for user in asked] == ["maintainer"]
    people.maintainer.approve(pull.number)
    (review,) = repo.reviews(pull.number)
    assert (review.login, review.state, review.commit) == ("maintainer", "APPROVED", head)

    newer = people.developer.commit("fix", {"a.txt": "3\n"})
    with pytest.raises(HeadMoved):
        repo.merge(pull.number, sha=head, method="squash")
    tip = repo.merge(pull.number, sha=newer, method="squash", title="Fix", message="Trailer: 1")
    assert people.developer.log("main")[0] == "Fix\n\nTrailer: 1"
    merged = repo.pull(pull.number)
    assert (merged.merged, merged.merge_commit_sha) == (True, tip)
    assert repo.branch_head("main") == tip


def test_a_pull_that_cant_be_made_says_why(sandbox, repo, people):
    people.developer.create_branch("same")
    with pytest.raises(GitHubError, match="No commits between"):
        repo.create_pull(title="t", body="", head="same", base="main")
    people.developer.commit("fix", {"a.txt": "2\n"})
    sandbox.repo(NAME).allow_drafts = False
    assert not repo.create_pull(title="t", body="", head="fix", base="main", draft=True).draft
    with pytest.raises(PullExists):
        repo.create_pull(title="t", body="", head="fix", base="main")


def test_a_pull_whose_answer_was_lost_is_found_by_its_head(sandbox, repo, people):
    other = people.developer.propose({"b.txt": "1\n"})
    people.developer.commit("fix+1", {"a.txt": "2\n"})
    sandbox.faults.fail("POST", "*/pulls", after=True)
    with pytest.raises(Unavailable):
        repo.create_pull(title="t", body="", head="fix+1", base="main")
    (pull,) = repo.pulls(head="fix+1")
    sandbox.advance(5)
    repo.edit_pull(other, state="closed")
    assert [each.number for each in repo.pulls(base="main")] == [pull.number]
    assert [each.number for each in repo.pulls(state="all")] == [other, pull.number]


def test_issues_comments_and_labels(sandbox, repo, people):
    theirs = people.developer.open_issue()
    issue = repo.create_issue(title="Sweep", body="table", labels=["sweep"])
    assert repo.pull(issue.number) is None and repo.issue(99) is None
    assert list(repo.issues(label="sweep", creator=sandbox.bot_login)) == [issue]
    assert repo.edit_issue(issue.number, body="new", state="closed").title == "Sweep"

    label = "cherry-pick release/2.11"
    people.maintainer.label(theirs, label)
    repo.add_labels(theirs, ["bug"])
    for _ in range(2):
        repo.remove_label(theirs, label)
    assert repo.issue(theirs).labels == ("bug",)
    assert [(e.kind, e.actor, e.label) for e in repo.issue_events(theirs)] == [
        ("labeled", "maintainer", label),
        ("labeled", sandbox.bot_login, "bug"),
        ("unlabeled", sandbox.bot_login, label),
    ]

    old, reply = people.developer.comment(theirs, "old"), repo.create_comment(theirs, "draft")
    sandbox.advance(100)
    people.maintainer.edit_comment(reply.id, "final")
    for comment in (old, old, 404_404):
        repo.react(comment)
    assert people.developer.reactions(old) == ["eyes"]
    assert [comment.body for comment in repo.comments(theirs)] == ["old", "final"]
    (recent,) = repo.recent_comments(datetime.fromtimestamp(sandbox.now() - 50, UTC))
    assert (recent.id, recent.issue) == (reply.id, theirs)
    assert recent == repo.comment(reply.id) and recent.updated_at > recent.created_at


def test_an_unchanged_answer_is_free_and_a_changed_one_is_seen(sandbox, repo, people):
    number = people.developer.open_issue("Before")
    assert repo.issue(number) == repo.issue(number)
    assert sandbox.requests[-1].status == 304
    people.developer.api("PATCH", f"issues/{number}", title="After")
    assert repo.issue(number).title == "After"


def test_checks_and_statuses(sandbox, repo, people):
    number = people.developer.propose({"a.txt": "2\n"})
    sha = repo.pull(number).head_sha
    assert repo.statuses(sha) == []
    for state in ("failure", "success"):
        people.developer.set_status(number, "Jenkins", state)
    assert [(s.context, s.state) for s in repo.statuses(sha)] == [("Jenkins", "success")]

    run = repo.create_check_run("pickgate", sha, CheckContent(title="Waiting", summary="GPU"))
    assert (run.status, run.app_id) == ("in_progress", repo.identity().app_id)
    button = CheckAction(identifier="rerun", label="l" * 30, description="d" * 50)
    long = {"summary": "é" * 40_000, "text": "x" * 70_000, "actions": (button,) * 4}
    content = CheckContent(title="Failed", conclusion="failure", external_id="7", **long)
    repo.update_check_run(run.id, content)
    (run,) = repo.check_runs(sha, name="pickgate")
    assert (run.status, run.conclusion, run.external_id) == ("completed", "failure", "7")
    assert BODY_CHARS - 2 < len(run.summary.encode()) <= BODY_CHARS
    assert repo.check_runs(sha, name="other") == []
    again = repo.create_check_run("pickgate", sha, CheckContent(title="Waiting", summary="GPU"))
    assert repo.check_runs(sha, name="pickgate") == [again, run]
    assert repo.check_runs(sha) == [again]


def test_pushes_name_who_made_them_also_in_a_fork(sandbox, app, tmp_path):
    sandbox.add_repo("acme/open")
    with People(sandbox, "acme/open", tmp_path) as people:
        first = people.developer.commit("main", {"a": "1"})
        second = people.maintainer.commit("main", {"a": "2"})
    sandbox.add_repo("outsider/open", fork_of="acme/open", installed=False)
    sandbox.add_repo("outsider/hidden", installed=False, private=True)
    with People(sandbox, "outsider/open", tmp_path) as people:
        forked = people.outsider.commit("fix", {"a": "3"})
    repo = app.repo("acme/open")
    pushes = [(push.actor, push.before, push.after) for push in repo.pushes("main")]
    assert pushes == [("maintainer", first, second), ("developer", "0" * 40, first)]
    assert [push.after for push in repo.pushes("fix", repo="outsider/open")] == [forked]
    assert repo.pushes("fix", repo="outsider/hidden") is None


def test_a_missing_permission_is_named(sandbox, app, people, briefly_new):
    del sandbox.app.permissions["checks"]
    with pytest.raises(MissingPermission, match="checks: read"):
        app.repo(NAME).check_runs(people.developer.head("main"))
