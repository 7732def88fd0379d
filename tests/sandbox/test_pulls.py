import pytest

from tests.sandbox.helpers import REPO, refused, sent
from tests.support.people import People, Special


def three_commits(person):
    for name in "bcd":
        person.commit(
            "topic", {name: f"{name}\n"}, f"Add {name}", author=("Ann", "ann@example.com")
        )
    return person.open_pull("topic", title="Add three")


@pytest.mark.parametrize(
    ("method", "subjects"),
    [
        ("squash", ["Add three (#1)", "Meanwhile", "Start"]),
        ("rebase", ["Add d", "Add c", "Add b", "Meanwhile", "Start"]),
        ("merge", ["Merge pull request #1 from acme/topic", "Meanwhile", "Start"]),
    ],
)
def test_each_method_lands_the_merged_tree(sandbox, people, method, subjects):
    maintainer, number = people.maintainer, three_commits(people.developer)
    maintainer.commit("main", {"a.txt": "two\n"}, "Meanwhile")
    test_merge = maintainer.pull(number)["merge_commit_sha"]

    landed = maintainer.merge(number, method)

    pull = maintainer.pull(number)
    assert (pull["merged"], pull["merge_commit_sha"], pull["commits"]) == (True, landed, 3)
    assert landed == maintainer.fetch("main") != test_merge
    assert maintainer.files("main") == {"a.txt": "two\n", "b": "b\n", "c": "c\n", "d": "d\n"}
    assert maintainer.git("log", "--first-parent", "--format=%s", landed).split("\n") == subjects
    assert maintainer.git("fsck", "--strict", "--no-dangling") == ""
    assert [it["number"] for it in maintainer.listing(f"commits/{landed}/pulls")] == [number]
    assert [it["pull_request"]["merged"] for it in sent(sandbox, "pull_request.closed")] == [True]


def test_a_rebase_rewrites_shas_keeps_authors_and_drops_empty_commits(people):
    developer = people.developer
    first = developer.commit("topic", {"b": "b\n"}, "Add b", author=("Ann", "ann@example.com"))
    developer.commit("topic", {}, "Nothing")
    landed = developer.merge(developer.open_pull("topic"), "rebase")

    assert landed != first
    assert developer.log("main") == ["Add b", "Start"]
    assert developer.api("GET", f"git/commits/{landed}")["author"]["name"] == "Ann"


def test_a_squash_takes_the_given_words(people):
    number = people.developer.propose({"b": "b\n"})
    people.maintainer.merge(number, commit_title="Title", commit_message="Why\n\nKey: value")
    assert people.maintainer.log("main")[0] == "Title\n\nWhy\n\nKey: value"


def test_merges_that_github_refuses(sandbox, people):
    maintainer, number = people.maintainer, people.developer.propose({"a.txt": "x\n"}, draft=True)
    with refused(405, "draft"):
        maintainer.merge(number)
    people.developer.set_draft(number, False)
    with refused(409, "Head branch was modified"):
        maintainer.merge(number, sha=maintainer.head("main"))
    with refused(403):
        people.outsider.merge(number)
    sandbox.repo(REPO).settings["allow_rebase_merge"] = False
    with refused(405, "Rebase merges are not allowed"):
        maintainer.merge(number, "rebase")
    assert maintainer.pull(number)["mergeable"] is True
    maintainer.commit("main", {"a.txt": "y\n"})
    assert maintainer.pull(number)["mergeable"] is False
    with refused(405, "not mergeable"):
        maintainer.merge(number)


def test_pulls_that_github_refuses_to_open(sandbox, people):
    developer = people.developer
    developer.propose({"b": "b\n"}, branch="topic")
    with refused(422, "A pull request already exists for acme:topic"):
        developer.open_pull("topic")
    with refused(422, "No commits between"):
        developer.open_pull("release/1")
    with refused(422, '"field": "base"'):
        developer.open_pull("topic", "nowhere")
    with refused(422, "too long"):
        developer.open_pull("topic", "release/1", "x" * 257)
    sandbox.repo(REPO).allow_drafts = False
    with refused(422, "Draft pull requests are not supported"):
        developer.open_pull("topic", "release/1", draft=True)
    assert developer.open_pull("topic", "release/1") == 2
    assert [it["number"] for it in developer.pulls(head="acme:topic", base="release/1")] == [2]
    assert developer.pulls(head="acme:other") == []


def test_a_pull_follows_its_branch(sandbox, people):
    developer = people.developer
    number = developer.propose({"b": "b\n"}, branch="topic")
    head = developer.commit("topic", {"c": "c\n"}, start="main", force=True)

    assert developer.head(f"pull/{number}/head") == head == developer.pull(number)["head"]["sha"]
    assert sent(sandbox, "pull_request.synchronize")[0]["after"] == head
    activity = developer.listing("activity", ref="topic")
    assert [it["activity_type"] for it in activity] == ["force_push", "branch_creation"]

    developer.edit_pull(number, base="release/1", body="Moved")
    assert sent(sandbox, "pull_request.edited")[0]["changes"]["base"]["ref"] == {"from": "main"}
    developer.set_draft(number, True)
    developer.close_pull(number)
    developer.reopen_pull(number)
    developer.delete_branch("topic")
    with refused(422, "branch has been deleted"):
        developer.reopen_pull(number)
    assert [it["event"] for it in developer.listing(f"issues/{number}/events")] == [
        *("head_ref_force_pushed", "base_ref_changed", "convert_to_draft", "closed", "reopened"),
        *("head_ref_deleted", "closed"),
    ]


def test_pushing_the_head_into_the_base_merges_the_pull(people):
    number = people.developer.propose({"b": "b\n"}, branch="topic")
    merge = people.maintainer.commit("main", {}, "Merge by hand", merge="topic")
    pull = people.maintainer.pull(number)
    assert (pull["merged_by"]["login"], pull["merge_commit_sha"]) == ("maintainer", merge)
    assert people.maintainer.read("main", "b") == b"b\n"


def test_a_branch_is_brought_up_to_date(people):
    developer = people.developer
    number = developer.propose({"b": "b\n"}, branch="topic")
    with refused(422, "no new commits"):
        developer.api("PUT", f"pulls/{number}/update-branch")
    tip = developer.commit("main", {"c": "c\n"})
    developer.api("PUT", f"pulls/{number}/update-branch")

    assert sorted(developer.files("topic")) == ["a.txt", "b", "c"]
    assert developer.pull(number)["base"]["sha"] == tip
    accept = {"Accept": "application/vnd.github.diff"}
    diff = developer.http.get(developer.pull(number)["url"], headers=accept).text
    assert diff.count("diff --git") == 1 and diff.endswith("+b\n")


def test_a_pull_from_a_fork(sandbox, people, tmp_path):
    sandbox.add_repo("outsider/widgets", fork_of=REPO, installed=False)
    with People(sandbox, "outsider/widgets", tmp_path) as fork:
        fork.outsider.commit("main", {"b": "b\n"})
        number = people.outsider.open_pull("outsider:main")
        head = fork.outsider.commit("main", {"c": "c\n"})
        assert fork.outsider.api("GET", "")["parent"]["full_name"] == REPO

    assert people.maintainer.pull(number)["head"]["repo"]["full_name"] == "outsider/widgets"
    assert people.maintainer.fetch(f"refs/pull/{number}/head") == head
    people.maintainer.merge(number)
    assert sorted(people.maintainer.files("main")) == ["a.txt", "b", "c"]


def test_files_and_commits_of_a_pull(people):
    developer = people.developer
    developer.commit("main", {"link": "text\n", "gone": "gone\n", "edit": "a\nb\n"})
    files = {"a.txt": None, "dir/é b.txt": "one\n", "gone": None, "edit": "a\n+c\nd\n"}
    files |= {"link": Special("120000", "edit"), "raw": b"\0\0\xff"}
    number = developer.propose(files | {"sub": Special("160000", "1" * 40)})

    listed = developer.listing(f"pulls/{number}/files")
    assert [(it["filename"], it["status"], it["additions"], it["deletions"]) for it in listed] == [
        ("dir/é b.txt", "renamed", 0, 0),
        ("edit", "modified", 2, 1),
        ("gone", "removed", 0, 1),
        ("link", "changed", 1, 1),
        ("raw", "added", 0, 0),
        ("sub", "added", 1, 0),
    ]
    assert len(developer.listing(f"pulls/{number}/commits")) == 1
    head = developer.pull(number)["head"]["ref"]
    kinds = {it["name"]: it["type"] for it in developer.api("GET", "contents", ref=head)}
    assert [kinds[name] for name in ("dir", "link", "sub")] == ["dir", "symlink", "submodule"]


def test_reviews(sandbox, people):
    maintainer, number = people.maintainer, people.developer.propose({"b": "b\n"})
    path = f"pulls/{number}/requested_reviewers"
    with refused(422, "pull request author"):
        maintainer.api("POST", path, reviewers=["developer"])
    with refused(422, "collaborators"):
        maintainer.api("POST", path, reviewers=["maintainer", "outsider"])
    people.developer.api("POST", path, reviewers=["maintainer"])
    assert [it["login"] for it in maintainer.api("GET", path)["users"]] == ["maintainer"]
    with refused(422, "your own pull request"):
        people.developer.approve(number)

    first = maintainer.pull(number)["head"]["sha"]
    maintainer.dismiss(number, maintainer.request_changes(number))
    maintainer.approve(number)
    people.developer.push_to_pull(number, {"c": "c\n"})

    reviews = maintainer.listing(f"pulls/{number}/reviews")
    assert [(it["state"], it["commit_id"]) for it in reviews] == [
        ("DISMISSED", first),
        ("APPROVED", first),
    ]
    states = [it["review"]["state"] for it in sent(sandbox, "pull_request_review")]
    assert states == ["changes_requested", "dismissed", "approved"]


def test_closing_keywords_act_only_on_the_default_branch(people):
    developer = people.developer
    issue = developer.open_issue()
    developer.land({"b": "b\n"}, base="release/1", body=f"Fixes #{issue}")
    assert len(developer.issues()) == 1
    developer.land({"b": "b\n"}, body=f"Fixes #{issue}")
    assert developer.issues() == []
