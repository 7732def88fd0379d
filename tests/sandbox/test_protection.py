import pytest

from bot.sandbox.storage import SandboxError
from tests.sandbox.helpers import REPO, refused

RELEASE = "release/1"


def rejected(text):
    return pytest.raises(SandboxError, match=text)


@pytest.fixture
def number(people):
    return people.developer.propose({"b": "b\n"}, base=RELEASE, branch="topic")


@pytest.mark.parametrize("ruleset", [False, True])
def test_a_merge_needs_its_reviews_and_checks(sandbox, people, app, number, ruleset):
    rules = {"approvals": 1, "checks": ["Jenkins"], "strict": True, "dismiss_stale": True}
    people.maintainer.commit(RELEASE, {"c": "c\n"})
    sandbox.protect(REPO, "release/*", ruleset=ruleset, **rules)
    people.outsider.approve(number)
    with refused(405, "At least 1 approving review"):
        app.merge(number)
    people.maintainer.approve(number)
    people.maintainer.set_status(number, "Jenkins")
    assert app.pull(number)["mergeable_state"] == "behind"
    with refused(405, "not up to date"):
        app.merge(number)
    people.developer.commit("topic", {}, merge=RELEASE)
    with refused(405, "At least 1 approving review"):
        app.merge(number)
    people.maintainer.approve(number)
    with refused(405, "is expected"):
        app.merge(number)
    people.maintainer.set_status(number, "Jenkins")
    assert app.merge(number) == app.head(RELEASE)


def test_a_push_may_merge_only_an_approved_green_pull(sandbox, people, app, number):
    sandbox.protect(REPO, "release/*", approvals=1, checks=["Jenkins"])
    with rejected("(?s)GH006.*through a pull request.*protected branch hook declined"):
        app.commit(RELEASE, {"c": "c\n"})
    with rejected("approving review"):
        app.commit(RELEASE, {}, merge="topic")
    people.maintainer.approve(number)
    with rejected('"Jenkins" is expected'):
        app.commit(RELEASE, {}, merge="topic")
    people.maintainer.set_status(number, "Jenkins")
    with rejected("through a pull request"):
        app.commit(RELEASE, {"smuggled": "x\n"}, merge="topic")
    merge = app.commit(RELEASE, {}, merge="topic")
    assert app.pull(number)["merge_commit_sha"] == merge


@pytest.mark.parametrize(
    ("rules", "reason"),
    [
        ({"linear_history": True}, "merge commits"),
        ({"signed_commits": True}, "verified signatures"),
        ({"merge_queue": True}, "merge queue"),
        ({"pushers": ["developer"]}, "not authorized"),
    ],
)
def test_a_rule_binds_merges_and_pushes(sandbox, app, number, rules, reason):
    sandbox.protect(REPO, "release/*", **rules)
    with refused(405, reason):
        app.merge(number, "merge")
    with rejected(reason):
        app.commit(RELEASE, {}, merge="topic")
    assert not app.pull(number)["merged"]


def test_github_signs_the_squash_of_ones_own_pull(sandbox, app):
    sandbox.protect(REPO, "release/*", signed_commits=True)
    landed = app.merge(app.propose({"b": "b\n"}, base=RELEASE))
    assert app.api("GET", f"commits/{landed}")["commit"]["verification"]["verified"]


def test_an_app_may_bypass_a_ruleset(sandbox, people, app):
    rules = {"approvals": 2, "checks": ["x"], "merge_queue": True, "bypass": [sandbox.bot_login]}
    sandbox.protect(REPO, "release/*", **rules)
    with rejected("GH013"):
        people.maintainer.commit(RELEASE, {"c": "c\n"})
    app.commit(RELEASE, {"c": "c\n"})
    listed = app.listing(f"rules/branches/{RELEASE}")
    assert {"merge_queue", "pull_request", "required_status_checks"} < {it["type"] for it in listed}
    assert (
        app.api("GET", f"rulesets/{listed[0]['ruleset_id']}")["current_user_can_bypass"] == "always"
    )
    assert app.listing("rules/branches/main") == []


def test_protection_set_through_the_api_holds(people, app):
    maintainer, path = people.maintainer, f"branches/{RELEASE}/protection"
    maintainer.commit(RELEASE, {"c": "c\n"})
    with refused(404, "not protected"):
        app.api("GET", path)
    maintainer.api(
        "PUT",
        path,
        required_status_checks={"strict": True, "contexts": ["pickgate"]},
        required_pull_request_reviews={"required_approving_review_count": 2},
        restrictions={"users": ["developer"], "teams": [], "apps": ["pickgate"]},
        enforce_admins=True,
    )
    assert app.api("GET", path)["required_status_checks"]["contexts"] == ["pickgate"]
    assert app.api("GET", f"branches/{RELEASE}")["protected"]
    with rejected("force-push"):
        maintainer.commit(RELEASE, {"d": "d\n"}, start="main", force=True)
    with refused(422, "Cannot delete"):
        maintainer.delete_branch(RELEASE)


def test_changing_a_workflow_needs_the_permission(sandbox, people, app):
    people.maintainer.commit("main", {".github/workflows/ci.yml": "name: ci\n"})
    del sandbox.app.permissions["workflows"]
    app.commit("harmless", {"b": "b\n"})
    with rejected(
        "refusing to allow a GitHub App to create or update workflow `.github/workflows/ci"
    ):
        app.commit("harmless", {".github/workflows/ci.yml": "name: other\n"})
