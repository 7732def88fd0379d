"""What people write on a PR, and what comes of it."""

import pytest

from tests.support.people import People, Special
from tests.support.repos import lines
from tests.support.world import NEW, OLD, REPO

FIX = {"a.txt": "fixed\n"}
PICK = f"!cherry-pick --onto {NEW}"


def targets(world, state="open"):
    return sorted(pull["base"]["ref"] for pull in world.backports(state))


def test_every_command_that_cannot_run_is_told_why(world):
    world.policy('[backport]\ntargets = ["release/*"]')
    source, issue = world.developer.land(FIX), world.developer.open_issue()
    closed = world.developer.propose({"b.txt": "never\n"})
    world.developer.close_pull(closed)
    maintainer = world.maintainer

    assert "Usage:" in world.say(world.outsider, source, "!cherry-pick --help")
    assert "Usage:" in world.say(maintainer, source, "!cherry-pick --otno release/2.11")
    assert "needs write permission" in world.say(world.outsider, source, PICK)
    assert "name what to pick" in world.say(maintainer, issue, PICK)
    assert "closed without merging" in world.say(maintainer, closed, PICK)
    assert "only on a pull request" in world.say(maintainer, issue, "!merge")
    reply = world.say(maintainer, source, "!cherry-pick --onto 2.11 main")
    assert f"There is no branch `2.11`. Did you mean `{NEW}`" in reply
    assert "`main` is not among the policy's targets: `release/*`" in reply
    world.policy("[backport]\ntarget = 1")
    assert "backport.target" in world.say(maintainer, source, PICK)
    assert world.backports("all") == []


def test_commands_as_people_type_them_and_text_that_is_no_command(world):
    source = world.developer.land(FIX)
    for text in (f"> {PICK}", f"```\n{PICK}\n```", f"<!--\n{PICK}\n-->", "!otherbot go"):
        world.maintainer.comment(source, text)
    world.settle()
    assert world.maintainer.replies(source) == []

    typed = f"Thanks!\r\n! Cherry-Pick \u2014onto\u00a0{NEW},{OLD}\r\nBye"
    world.say(world.maintainer, source, typed)
    assert targets(world) == [OLD, NEW]


def test_the_word_can_be_changed_to_run_beside_another_bot(world):
    world.policy('[backport]\ncommand = "pickgate"')
    source = world.developer.land(FIX)
    world.maintainer.comment(source, PICK)
    world.maintainer.label(source, f"cherry-pick {NEW}")
    world.say(world.maintainer, source, f"!pickgate --onto {OLD}")
    (pull,) = world.backports()
    assert (pull["base"]["ref"], pull["labels"]) == (OLD, [])


def test_an_edit_runs_what_it_adds_with_the_editors_permission(world):
    source = world.developer.land(FIX)
    comment = world.outsider.comment(source, "!cherry-pick --onto relase/2.11")
    world.settle()
    world.maintainer.edit_comment(comment, "!cherry-pick --onto relase/2.11\nPlease.")
    world.settle()
    assert len(world.maintainer.replies(source)) == 1

    world.maintainer.edit_comment(comment, PICK)
    world.settle()
    (pull,) = world.backports()
    world.maintainer.close_pull(pull["number"])
    world.maintainer.edit_comment(comment, f"{PICK}\n!otherbot thanks")
    world.periodic_look()
    assert world.backports() == []
    assert len(world.maintainer.replies(source)) == 2


def test_a_request_on_an_open_pr_is_forecast_and_carried_out_at_the_merge(world):
    world.maintainer.commit(OLD, {"a.txt": "different\n"})
    source = world.developer.propose(FIX)
    assert "Queued" in world.say(world.maintainer, source, f"{PICK} {OLD}")
    state, words = world.gate(source, "pickgate backports")
    assert state == "neutral"
    assert f"`{NEW}`: would apply cleanly" in words
    assert f"`{OLD}`: would conflict" in words

    world.developer.push_to_pull(source, {"a.txt": "one\n", "b.txt": "fixed\n"})
    world.settle()
    assert world.gate(source, "pickgate backports")[0] == "success"
    assert world.backports() == []

    world.developer.merge(source)
    world.settle()
    assert targets(world) == [OLD, NEW]
    assert len(world.maintainer.replies(source)) == 2


def test_a_waiting_request_ends_with_an_edit_a_cancel_or_a_lost_permission(world):
    world.maintainer.create_branch("release/2.9")
    source = world.developer.propose(FIX)
    comment = world.maintainer.comment(source, PICK)
    world.settle()
    world.maintainer.edit_comment(comment, f"!cherry-pick --onto {OLD} release/2.9")
    world.settle()
    world.say(world.developer, source, PICK)
    assert "Cancelled" in world.say(world.maintainer, source, f"!cherry-pick --cancel --onto {OLD}")
    world.sandbox.set_permission(REPO, "developer", "read")

    world.maintainer.merge(source)
    world.settle()
    assert targets(world) == ["release/2.9"]


def test_a_waiting_request_outlasts_an_edit_that_is_undone_and_a_reopening(world):
    source = world.developer.propose(FIX)
    comment = world.maintainer.comment(source, PICK)
    for step in (
        lambda: world.maintainer.edit_comment(comment, f"!cherry-pick --onto {OLD}"),
        lambda: world.maintainer.edit_comment(comment, PICK),
        lambda: world.developer.close_pull(source),
        lambda: world.developer.reopen_pull(source),
        lambda: world.developer.merge(source),
    ):
        world.settle()
        step()
    world.settle()
    assert targets(world) == [NEW]


def test_an_open_pr_for_one_of_several_sources_is_not_taken_for_all_and_can_be_cancelled(world):
    first, second = world.developer.land(FIX), world.developer.land({"b.txt": "fixed\n"})
    issue = world.developer.open_issue()
    world.say(world.maintainer, issue, f"!cherry-pick #{first} --onto {NEW}")
    reply = world.say(world.maintainer, issue, f"!cherry-pick #{first} #{second} --onto {NEW}")
    assert f"It lacks #{second}:" in reply
    assert "Closed #" in world.say(world.maintainer, first, "!cherry-pick --cancel")
    assert world.backports() == []


def test_a_commit_on_the_branch_of_a_merged_backport_is_not_overwritten(world):
    maintainer = world.maintainer
    source = world.developer.land(FIX)
    world.say(maintainer, source, PICK)
    (pull,) = world.backports()
    world.sandbox.webhooks.hold()
    landed = maintainer.merge(pull["number"])
    theirs = world.developer.commit(pull["head"]["ref"], {"b.txt": "an afterthought\n"})
    maintainer.commit(NEW, {"a.txt": "one\n"}, f"Revert\n\nThis reverts commit {landed}.")
    world.sandbox.webhooks.release()
    world.settle()
    assert "holds someone's work" in world.say(maintainer, source, PICK)
    assert maintainer.head(pull["head"]["ref"]) == theirs


def test_a_waiting_request_outlasts_a_broken_policy(world):
    source = world.developer.propose(FIX)
    world.say(world.maintainer, source, PICK)
    world.policy("[backport")
    world.developer.merge(source)
    world.settle()
    assert "policy is broken" in world.maintainer.replies(source)[-1]
    world.policy("[gate]")
    world.periodic_look()
    assert targets(world) == [NEW]


def test_a_cancel_that_is_delivered_first_still_cancels(world):
    source = world.developer.land(FIX)
    world.settle()
    world.sandbox.webhooks.hold()
    world.maintainer.label(source, f"cherry-pick {OLD}")
    world.maintainer.comment(source, PICK)
    world.maintainer.comment(source, "!cherry-pick --cancel")
    world.sandbox.webhooks.release(reverse=True)
    world.settle()
    assert world.backports("all") == []
    assert world.maintainer.labels(source) == []

    world.say(world.maintainer, source, PICK)
    assert targets(world) == [NEW]
    assert "Closed #" in world.say(world.maintainer, source, "!cherry-pick --cancel")
    assert world.backports() == []


def test_a_label_does_what_the_comment_does_and_is_not_copied(world):
    source = world.developer.propose(FIX)
    world.maintainer.label(source, "bug", f"cherry-pick {NEW}", f"cherry-pick {OLD}")
    world.settle()
    world.maintainer.unlabel(source, f"cherry-pick {OLD}")
    world.developer.merge(source)
    world.settle()
    world.periodic_look()
    (pull,) = world.backports("all")
    assert pull["base"]["ref"] == NEW
    assert world.maintainer.labels(pull["number"]) == ["bug"]


def test_a_dry_run_writes_only_its_reply(world):
    world.maintainer.commit(OLD, FIX)
    source, branches = world.developer.land(FIX), world.maintainer.branches()
    reply = world.say(world.maintainer, source, f"{PICK} {OLD} --dry-run")
    assert f"`{NEW}`: would apply cleanly" in reply
    assert f"`{OLD}`: already present" in reply
    assert (world.backports(), world.maintainer.branches()) == ([], branches)


def test_repeating_a_command_never_costs_a_persons_commit(world):
    maintainer = world.maintainer
    source = world.developer.land(FIX)
    world.say(maintainer, source, PICK)
    (first,) = world.backports()
    theirs = world.developer.push_to_pull(first["number"], {"b.txt": "adapted\n"})

    assert f"already has #{first['number']}" in world.say(maintainer, source, PICK)
    by_commit = f"!cherry-pick {maintainer.pull(source)['merge_commit_sha']} --onto {NEW}"
    assert f"already has #{first['number']}" in world.say(maintainer, source, by_commit)
    maintainer.close_pull(first["number"])
    world.settle()
    maintainer.reopen_pull(first["number"])
    maintainer.close_pull(first["number"])
    world.say(maintainer, source, PICK)

    (second,) = world.backports()
    assert second["head"]["sha"] == theirs


def test_a_persons_own_backport_is_linked_while_open_and_present_once_merged(world):
    source = world.developer.land(FIX)
    landed = world.maintainer.pull(source)["merge_commit_sha"]
    message = f"Fix it\n\n(cherry picked from commit {landed})"
    own = world.developer.propose(FIX, base=NEW, message=message)
    assert f"already has #{own}" in world.say(world.maintainer, source, PICK)
    world.maintainer.merge(own)
    assert "already present" in world.say(world.maintainer, source, PICK)
    assert not [name for name in world.maintainer.branches() if name.startswith("autogenerated")]


def test_bytes_modes_submodules_and_authorship_survive(world):
    files = {
        "blob.bin": bytes(range(256)),
        "dos.txt": b"a\r\nb",
        "run.sh": Special("100755", "#!/bin/sh\n"),
        "link": Special("120000", "a.txt"),
        "vendor": Special("160000", "1" * 40),
        "b.txt": None,
    }
    author = ("Zoë Writer", "zoe@example.com")
    world.developer.commit("topic", files, "[ROCm] Odd files\n\n# kept", author=author)
    source = world.developer.open_pull("topic", title=f"[AUTOGENERATED] [{OLD}] [ROCm] Odd files")
    world.developer.merge(source, "rebase")
    world.say(world.maintainer, source, PICK)

    (pull,) = world.backports()
    assert pull["title"] == f"[AUTOGENERATED] [{NEW}] [ROCm] Odd files"
    assert world.maintainer.tree(pull["head"]["sha"]) == world.maintainer.tree("main")
    commit = world.maintainer.api("GET", f"git/commits/{pull['head']['sha']}")
    assert (commit["author"]["name"], commit["author"]["email"]) == author
    assert commit["message"].startswith("[ROCm] Odd files\n\n# kept\n")
    assert "\nCo-authored-by: developer <" in commit["message"]


def test_a_push_refused_for_a_permission_names_it(world):
    del world.sandbox.app.permissions["workflows"]
    world.sandbox.expire_tokens()
    # GitHub lets a workflow file through that some branch already has, so this one is merged.
    path = ".github/workflows/x.yml"
    world.maintainer.commit("main", {path: lines(20)})
    world.maintainer.commit(NEW, {path: lines(20, l1="release")})
    source = world.developer.land({path: lines(20, l18="fixed")})
    reply = world.say(world.maintainer, source, PICK)
    assert "Grant the `workflows` write permission" in reply
    assert world.backports("all") == []


def test_only_the_operators_owners_are_served(world):
    world.sandbox.add_repo("stranger/widgets")
    with People(world.sandbox, "stranger/widgets", world.folder) as people:
        people.maintainer.commit("main", FIX)
        issue = people.maintainer.open_issue()
        people.maintainer.comment(issue, "!cherry-pick --help")
        world.periodic_look()
        assert people.maintainer.replies(issue) == []


@pytest.mark.parametrize(
    ("mistake", "named"),
    [
        ("[gate]\naprovals = 1", "gate.aprovals"),
        ("[gate\n", "line 4"),
        ('[[gate.validation]]\nname = "g"\nsuite = "gpu"\nchecks = "captur"', "`capture`"),
    ],
)
def test_a_broken_policy_still_knows_its_own_word_from_the_other_bots(world, mistake, named):
    world.policy(f'[backport]\ntargets = ["*"]\ncommand = "pickgate"\n{mistake}')
    source = world.developer.land({"a.txt": "fixed\n"})
    reply = world.say(
        world.maintainer, source, f"!cherry-pick --onto {NEW}\n!pickgate --onto {OLD}"
    )
    assert "the policy is broken" in reply
    assert named in reply
    world.maintainer.comment(source, f"!cherry-pick --onto {NEW}")
    world.settle()
    assert len(world.maintainer.replies(source)) == 1


def test_a_pr_that_is_closed_before_its_commit_lands_is_still_backported(world):
    maintainer, fix = world.maintainer, {"a.txt": "fixed\n"}
    source = world.developer.propose(fix)
    world.say(maintainer, source, f"!cherry-pick --onto {NEW}")
    maintainer.close_pull(source)
    world.settle()
    assert "The request stands" in maintainer.replies(source)[-1]
    url = maintainer.pull(source)["html_url"]
    maintainer.commit("main", fix, f"Fix\n\nPull Request resolved: {url}")
    world.periodic_look()
    assert maintainer.replies(source)[-1].startswith("Created branch")
