"""Whose word counts, and for which head."""

from tests.support.people import People
from tests.support.world import NEW, OLD, REPO

FIX = {"a.txt": "fixed\n"}


def test_a_new_head_is_pending_and_the_old_approval_does_not_count_however_late_it_comes(world):
    world.gpu_policy(gate='checks = ["Jenkins"]')
    (number,) = world.backport(FIX)
    world.sandbox.webhooks.hold()
    world.maintainer.approve(number)
    world.developer.push_to_pull(number, {"b.txt": "more\n"})
    world.developer.set_status(number, "Jenkins")
    world.sandbox.webhooks.release(reverse=True)
    world.settle()
    state, words = world.gate(number)
    assert (state, world.merged(number)) == ("pending", False)
    assert "it is of an earlier head" in words


def test_green_at_one_head_is_pending_at_the_next(world):
    world.gpu_policy()
    number = world.developer.propose(FIX, base=NEW)
    world.maintainer.approve(number)
    world.settle()
    assert (world.gate(number)[0], world.merged(number)) == ("success", False)

    world.gpu.hold()
    world.developer.push_to_pull(number, {"b.txt": "more\n"})
    world.maintainer.approve(number)
    world.say(world.maintainer, number, "!merge", with_runs=False)
    assert (world.gate(number)[0], world.merged(number)) == ("pending", False)
    world.gpu.release()
    world.settle()
    assert world.merged(number)


def test_approving_ones_own_push_counts_only_if_the_policy_allows_it(world):
    world.gpu_policy()
    (number,) = world.backport(FIX)
    disguise = ("pickgate[bot]", "bot@example.com")
    world.maintainer.push_to_pull(number, {"b.txt": "mine\n"}, author=disguise)
    world.maintainer.approve(number)
    world.settle()
    assert "they pushed to this branch" in world.gate(number)[1]
    assert not world.merged(number)

    world.gpu_policy(gate="allow_self_approval = true")
    world.periodic_look()
    assert world.merged(number)


def test_an_approval_and_a_merge_request_do_not_follow_a_pr_to_another_base(world):
    world.gpu_policy(gate='checks = ["Jenkins"]')
    number = world.developer.propose(FIX, base=NEW)
    world.maintainer.approve(number)
    world.say(world.maintainer, number, "!merge")
    world.developer.edit_pull(number, base=OLD)
    world.developer.set_status(number, "Jenkins")
    world.settle()
    assert "the base has changed since" in world.gate(number)[1]

    world.sandbox.advance(2)
    world.maintainer.approve(number)
    world.settle()
    assert (world.gate(number)[0], world.merged(number)) == ("success", False)
    world.developer.edit_pull(number, base="main")
    world.settle()
    assert world.gate(number)[1].startswith("Not gated")


def test_two_prs_with_one_head_do_not_lend_each_other_a_green_check(world):
    world.gpu_policy()
    first = world.developer.propose(FIX, base=NEW, branch="both")
    second = world.developer.open_pull("both", OLD)
    world.settle()
    world.maintainer.approve(first)
    world.settle()
    assert world.gate(second)[0] == "pending"
    world.say(world.maintainer, first, "!merge")
    assert (world.merged(first), world.merged(second)) == (True, False)
    assert world.gate(second)[0] == "pending"


def test_retargeting_a_twin_does_not_turn_a_red_check_neutral(world):
    world.policy('[[gate.validation]]\nname = "unit"\ncommand = ["false"]')
    first = world.developer.propose(FIX, base=NEW, branch="both")
    second = world.developer.open_pull("both", OLD)
    world.settle()
    world.developer.edit_pull(second, base="main")
    world.settle()
    assert world.gate(first)[0] == "failure"


def test_a_merge_request_that_is_read_late_is_not_for_the_new_head(world):
    world.gpu_policy()
    number = world.developer.propose(FIX, base=NEW)
    world.settle()
    world.sandbox.webhooks.hold()
    world.maintainer.comment(number, "!merge")
    world.sandbox.advance(2)
    world.developer.push_to_pull(number, {"b.txt": "more\n"})
    world.maintainer.approve(number)
    world.sandbox.webhooks.release()
    world.settle()
    assert "changed after that comment" in world.maintainer.replies(number)[0]
    assert not world.merged(number)


def test_the_policy_names_how_many_must_approve_and_who(world):
    for login in ("releaser", "lead"):
        world.sandbox.add_user(login, "write")
    world.sandbox.add_team("acme/release", ["releaser", "maintainer", "outsider"])
    world.gpu_policy(
        gate='approvals = 2\napprovers = ["acme/release", "Lead"]\nexclude_requester = true'
    )
    (number,) = world.backport(FIX)
    for login in ("maintainer", "developer", "outsider", "releaser"):
        world.people[login].approve(number)
    world.settle()
    words = world.gate(number)[1]
    assert "1 of the 2 needed" in words
    assert "`maintainer` does not count: they asked for this backport" in words
    assert "`developer` does not count: the policy does not name them" in words
    assert "`outsider` does not count: they lack the permission" in words
    world.people["lead"].approve(number)
    world.settle()
    assert world.merged(number)


def test_each_thing_that_is_missing_is_named_and_holds_the_merge(world):
    world.gpu_policy(gate=f'checks = ["Jenkins"]\nfrozen = ["{NEW}"]')
    maintainer, developer = world.maintainer, world.developer
    (number,) = world.backport(FIX)
    objection = developer.request_changes(number)
    developer.api("POST", f"pulls/{number}/reviews", event="COMMENT", body="Still.")
    world.outsider.request_changes(number)
    developer.set_status(number, "Jenkins", "failure")
    maintainer.set_draft(number, True)
    maintainer.approve(number)
    steps = [
        ("has frozen this branch", lambda: world.gpu_policy(gate='checks = ["Jenkins"]')),
        ("requested by `developer`.", lambda: maintainer.dismiss(number, objection)),
        ("is a draft", lambda: maintainer.set_draft(number, False)),
        ("have to pass: `Jenkins`", lambda: developer.set_status(number, "Jenkins", "pending")),
        ("Waiting for `Jenkins`", lambda: developer.set_status(number, "Jenkins")),
    ]
    for missing, mend in steps:
        world.settle()
        assert missing in world.gate(number)[1]
        assert not world.merged(number)
        mend()
        if "frozen" in missing:
            world.periodic_look()
    world.settle()
    assert world.merged(number)


def test_an_outsiders_code_runs_only_once_that_head_is_approved(world):
    world.gpu_policy()
    world.sandbox.add_repo("outsider/widgets", fork_of=REPO, installed=False)
    with People(world.sandbox, "outsider/widgets", world.folder) as fork:
        fork.outsider.commit("idea", FIX, start=NEW)
        number = world.outsider.open_pull("outsider:idea", NEW)
        world.say(world.maintainer, number, "!validate")
        assert "runs only once this head is approved" in world.gate(number)[1]
        assert world.gpu.trees == []

        world.maintainer.approve(number)
        world.settle()
        assert world.gate(number)[0] == "success"
        fork.outsider.commit("idea", {"b.txt": "sneaked in\n"})
        world.settle()
        assert len(world.gpu.trees) == 2
        assert "needs write permission" in world.say(world.outsider, number, "!merge")


def test_a_pr_cannot_loosen_its_own_gate_and_a_broken_policy_closes_it(world):
    path, maintainer = ".github/pickgate.toml", world.maintainer
    strict = '[[gate.validation]]\nname = "unit"\ncommand = ["test", "-e", "wanted"]\n'
    maintainer.commit("main", {path: strict})
    loose = world.developer.propose({path: strict.replace("-e", "-n")}, base=NEW)
    good = world.developer.propose({"wanted": ""}, base=NEW)
    typo = world.developer.propose({path: "[gate]\naprovals = 2\n"})
    unrelated = world.developer.propose(FIX)
    maintainer.approve(good)
    world.settle()
    assert (world.gate(loose)[0], world.gate(good)[0]) == ("failure", "success")
    state, words = world.gate(typo, "pickgate policy")
    assert state == "failure" and "approvals" in words
    assert world.gate(unrelated, "pickgate policy")[0] is None

    maintainer.merge(typo)
    world.settle()
    state, words = world.gate(good)
    assert state == "failure"
    assert f"{path}: gate.aprovals" in words
    maintainer.commit("main", {path: strict})
    world.settle()
    assert world.gate(good)[0] == "success"
