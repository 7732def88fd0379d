"""Clients that were written for GitHub, not for the sandbox."""

import github
import githubkit
import pytest

from tests.sandbox.helpers import REPO


@pytest.mark.parametrize("prefix", ["", "/api/v3"])
def test_pygithub_carries_a_change_from_branch_to_merge(sandbox, prefix):
    options = {"seconds_between_requests": 0, "seconds_between_writes": 0, "retry": None}
    auth = github.Auth.Token(sandbox.tokens["developer"])
    with github.Github(base_url=sandbox.url + prefix, auth=auth, per_page=1, **options) as client:
        repo = client.get_repo(REPO)
        start = repo.get_branch("main").commit
        ref = repo.create_git_ref("refs/heads/fix/a", start.sha)
        old = repo.get_contents("a.txt")
        repo.update_file("a.txt", "Edit a", "two\n", old.sha, branch="fix/a")
        made = repo.create_file("dir/b.txt", "Add b", "b\n", branch="fix/a")
        tip = repo.get_git_commit(made["commit"].sha)
        blob = repo.create_git_blob("c\n", "utf-8")
        element = github.InputGitTreeElement("dir.txt", "100755", "blob", sha=blob.sha)
        ref.edit(
            repo.create_git_commit("Add c", repo.create_git_tree([element], tip.tree), [tip]).sha
        )

        pull = repo.create_pull("main", "fix/a", title="Fix", draft=True)
        pull.mark_ready_for_review()
        pull.add_to_labels(repo.create_label("bug", "ff0000"))
        pull.create_issue_comment("Hello").create_reaction("rocket")
        assert [file.filename for file in pull.get_files()] == ["a.txt", "dir.txt", "dir/b.txt"]
        head = pull.get_commits().reversed[0]
        head.create_status("success", context="Jenkins")
        assert [status.context for status in head.get_statuses()] == ["Jenkins"]
        assert head.get_check_runs().totalCount == 0
        assert pull.merge(merge_method="rebase", sha=head.sha).merged and pull.is_merged()
        repo.get_git_ref("heads/fix/a").delete()

        comparison = repo.compare("release/1", "main")
        assert (comparison.status, comparison.ahead_by) == ("ahead", 3)
        assert [it.commit.message for it in repo.get_commits(path="dir")] == ["Add b"]
        assert repo.get_contents("dir/b.txt").decoded_content == b"b\n"
        assert [it.ref for it in repo.get_git_refs()][:2] == [
            "refs/heads/main",
            "refs/heads/release/1",
        ]
        assert client.get_user().login == "developer"
    assert sandbox.repo(REPO).storage.git("fsck", "--strict", "--no-dangling") == ""


def test_githubkit_acts_as_the_app(sandbox):
    auth = githubkit.AppAuthStrategy(sandbox.app_id, sandbox.private_key)
    app = githubkit.GitHub(auth, base_url=sandbox.url, trust_env=False)
    names = REPO.split("/")
    installation = app.rest("2022-11-28").apps.get_repo_installation(*names).parsed_data
    client = app.with_auth(auth.as_installation(installation.id))
    issue = client.rest("2022-11-28").issues.create(*names, title="Hello").parsed_data
    assert (issue.number, issue.user.login) == (1, "pickgate[bot]")
