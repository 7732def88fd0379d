"""`pickgate event`: the service's commands, with nothing kept from one run to the next."""

from bot.flows.wording.pulls import CONFLICT_LABEL
from tests.support.keys import EMAIL, ssh_key
from tests.support.repos import lines
from tests.support.world import NEW, OLD, REPO

BOTH = f"!cherry-pick --onto {NEW} {OLD}"
MERGE = "pull_request_target"


def bases(world, state="open"):
    return [pull["base"]["ref"] for pull in world.backports(state)]


def test_a_comment_opens_its_prs_once_and_needs_no_whole_mirror(world):
    maintainer = world.maintainer
    source = world.developer.propose({"a.txt": "half\n"}, "Fix it")
    world.developer.push_to_pull(source, {"a.txt": "fixed\n"})
    world.developer.merge(source)
    before = len(world.sandbox.requests)
    reply = world.ask(maintainer, source, BOTH, GITHUB_OUTPUT=str(world.folder / "output"))
    own = [each for each in world.sandbox.requests[before:] if each.actor.endswith("[bot]")]
    assert len([each for each in own if each.status != 304 and ".git/" not in each.path]) <= 35
    first, second = world.backports()
    assert reply.startswith(f"Created branch {first['head']['ref']} and #{first['number']}\n")
    assert maintainer.read(second["head"]["ref"], "a.txt") == b"fixed\n"
    assert "approves them here" in first["body"]
    assert (world.folder / "output").read_text() == f"pulls={first['number']} {second['number']}\n"
    assert not list(world.folder.glob("run-*/mirrors"))

    # Not even a closed backport comes back when the run is repeated, or its comment is gone.
    maintainer.close_pull(second["number"])
    asked = world.last()
    assert world.writes_of("issue_comment") == []
    maintainer.api("DELETE", f"issues/comments/{asked['comment']['id']}")
    assert world.writes_of("issue_comment", asked) == []


def test_requests_wait_for_the_merge_and_lost_runs_are_made_up_for(world):
    maintainer = world.maintainer
    maintainer.create_branch("release/2.9")
    source = world.developer.propose({"a.txt": "fixed\n"})
    assert world.ask(maintainer, source, BOTH).startswith("Queued")
    assert "Cancelled" in world.ask(maintainer, source, f"!cherry-pick --cancel --onto {OLD}")
    assert "needs write" in world.ask(world.outsider, source, "!cherry-pick --cancel")
    maintainer.label(source, "cherry-pick release/2.9")  # This run is lost,
    world.outsider.comment(source, f"!cherry-pick --onto {OLD}")  # and so is this one.
    world.developer.merge(source)
    world.event(MERGE)
    assert sorted(bases(world)) == [NEW, "release/2.9"]
    assert sum("needs write" in reply for reply in maintainer.replies(source)) == 2
    assert world.writes_of(MERGE) == []

    assert "Closed #" in world.ask(maintainer, source, "!cherry-pick --cancel")
    assert bases(world) == []
    maintainer.reopen_pull(world.backports("closed")[0]["number"])
    assert world.writes_of("issue_comment") == []


def test_an_edit_runs_for_its_editor_and_a_deleted_request_is_withdrawn(world):
    maintainer, source = world.maintainer, world.developer.propose({"a.txt": "fixed\n"})
    world.ask(maintainer, source, f"!cherry-pick --onto {OLD}")
    maintainer.api("DELETE", f"issues/comments/{world.last()['comment']['id']}")
    comment = maintainer.comment(source, "Later")
    world.sandbox.advance(2)
    maintainer.edit_comment(comment, f"!cherry-pick --onto {NEW}")
    world.event("issue_comment")
    world.developer.merge(source)
    world.event(MERGE)
    assert bases(world) == [NEW]


def test_a_conflict_is_a_draft_until_a_push_resolves_it_for_its_sibling_too(world):
    maintainer = world.maintainer
    for target in (NEW, OLD):
        maintainer.commit(target, {"a.txt": "the release's own line\n"})
    source = world.developer.land({"a.txt": "the line that mends it\n"}, "Fix it")
    assert "@maintainer" in world.ask(maintainer, source, BOTH)
    first, second = (pull["number"] for pull in world.backports())
    assert maintainer.pull(first)["draft"]

    maintainer.push_to_pull(first, {"a.txt": "the release's own line, mended\n"})
    world.event(MERGE)
    assert (maintainer.pull(first)["draft"], maintainer.labels(first)) == (False, [])
    maintainer.merge(first)
    world.event(MERGE)
    assert maintainer.pull(first)["head"]["ref"] not in maintainer.branches()
    assert CONFLICT_LABEL not in maintainer.labels(second)
    assert maintainer.read(maintainer.pull(second)["head"]["ref"], "a.txt").endswith(b"mended\n")
    assert not maintainer.pull(second)["draft"]


def test_each_limit_of_the_token_is_answered_with_its_mend(world):
    maintainer, repo = world.maintainer, world.sandbox.repo(REPO)
    workflow = world.developer.land({".github/workflows/ci.yml": lines()}, branch="ci")
    # GitHub lets a workflow file through that some branch has already.
    maintainer.delete_branch("ci")
    world.developer.land({".github/workflows/ci.yml": lines(l1="later")})
    reply = world.ask(maintainer, workflow, f"!cherry-pick --onto {NEW}")
    assert "can never push" in reply

    source = world.developer.land({"a.txt": "fixed\n"})
    repo.actions_may_open_pulls = False
    assert "Settings > Actions" in world.ask(maintainer, source, f"!cherry-pick --onto {NEW}")
    assert not [name for name in maintainer.branches() if name.startswith("autogenerated/")]
    assert "needs the pickgate service" in world.ask(maintainer, source, "!merge")

    repo.actions_may_open_pulls = True
    maintainer.comment(source, f"!cherry-pick --onto {NEW}")
    reading = world.sandbox.workflow_token(REPO, contents="read")
    done = world.event("issue_comment", status=1, GITHUB_TOKEN=reading)
    assert "`contents: write`" in done.stderr
    world.sandbox.faults.rate_limit(seconds=3000)
    assert "1,000 requests an hour" in world.event("issue_comment", status=1).stderr
    world.sandbox.faults.fail("POST", "*/pulls", after=True)
    world.event("issue_comment")
    assert bases(world) == [NEW]


def test_it_knows_its_own_replies_with_a_persons_token_and_with_an_apps(world):
    maintainer, source = world.maintainer, world.developer.land({"a.txt": "fixed\n"})
    world.token = world.sandbox.tokens["maintainer"]
    maintainer.comment(source, f"!cherry-pick --help\n!cherry-pick --onto {NEW}")
    world.event("issue_comment")
    assert (len(maintainer.pulls()), len(maintainer.comments(source))) == (1, 3)
    # With such a token, a reply starts a run too.
    assert world.writes_of("issue_comment") == []

    world.token = world.app_token()
    assert f"{OLD}_cherry-pick" in world.ask(maintainer, source, f"!cherry-pick --onto {OLD}")
    assert world.writes_of("issue_comment") == []
    assert "approves them here" not in world.backports()[0]["body"]


def test_auto_merge_is_turned_on_for_a_signed_clean_backport(world):
    maintainer, repo = world.maintainer, world.sandbox.repo(REPO)
    world.policy("[backport]\nauto_merge = true\n")
    world.sandbox.protect(REPO, NEW, approvals=1, signed_commits=True)
    repo.allow_auto_merge = True
    source = world.developer.land({"a.txt": "fixed\n"})
    with ssh_key(world.folder) as key:
        signing = {"PICKGATE_SIGNING_KEY": key.text, "PICKGATE_SIGNING_EMAIL": EMAIL}
        world.ask(maintainer, source, BOTH, **signing)
        bare, guarded = world.backports()
        assert key.verifies(repo.storage.path, guarded["head"]["sha"])
    assert "needs a branch rule" in maintainer.replies(bare["number"])[0]
    assert not world.merged(guarded["number"])
    maintainer.approve(guarded["number"])
    assert world.merged(guarded["number"])
    assert "(cherry picked from commit" in repo.storage.commit(maintainer.head(NEW)).message


def test_a_schedule_runs_the_sweeps(world):
    sweep = f'[[sweep]]\nname = "fixes"\nfrom = "main"\nonto = "{NEW}"\nsubject = "^Fix"\n'
    world.policy(sweep)
    world.developer.land({"a.txt": "fixed\n"}, "Fix it")
    world.event("schedule", {"schedule": "17 6 * * *"})
    assert bases(world) == [NEW]
    (issue,) = world.maintainer.issues()
    assert f"#{world.backports()[0]['number']}" in issue["body"]
    assert world.writes_of("workflow_dispatch", {}) == []
    world.policy(sweep + "limt = 1\n")
    assert "limt" in world.event("workflow_dispatch", {}, status=1).stderr


def test_decisions_and_reverts(world):
    maintainer, source = world.maintainer, world.developer.land({"a.txt": "fixed\n"}, "Fix it")
    assert "Skipped" in world.ask(maintainer, source, f"!cherry-pick --onto {OLD} --skip Too old")
    assert world.writes_of("issue_comment") == []
    assert "Too old" in world.ask(maintainer, source, BOTH)
    backport = world.backports()[0]["number"]
    maintainer.merge(backport)

    assert "Created branch" in world.ask(maintainer, backport, "!revert It broke the build")
    assert maintainer.read(world.backports()[-1]["head"]["ref"], "a.txt") == b"one\n"
    assert world.writes_of("issue_comment") == []


def test_the_service_adopts_the_actions_prs_and_its_queued_requests(world):
    maintainer, developer = world.maintainer, world.developer
    world.policy('[[gate.validation]]\nname = "unit"\ncommand = ["true"]\n')
    world.ask(maintainer, developer.land({"a.txt": "fixed\n"}), f"!cherry-pick --onto {NEW}")
    (made,) = world.backports()
    waiting = developer.propose({"b.txt": "fixed\n"})
    world.ask(maintainer, waiting, f"!cherry-pick --onto {OLD}")
    copy = developer.propose({"c.txt": "mine\n"}, base=NEW, body=made["body"])

    world.serve()
    for number in (made["number"], copy):
        maintainer.approve(number)
    developer.merge(waiting)
    world.settle()
    assert (world.merged(made["number"]), world.merged(copy)) == (True, False)
    assert bases(world) == [OLD]


def test_what_is_wrong_with_its_variables_is_named(world):
    for kind, payload, variables, words in (
        ("issue_comment", {}, {}, "event lacks"),
        ("schedule", [], {}, "not a JSON object"),
        ("schedule", {}, {"GITHUB_REPOSITORY": ""}, "GITHUB_REPOSITORY is not set"),
        ("schedule", {}, {"GITHUB_EVENT_PATH": "/none"}, "can't be read"),
        ("schedule", {}, {"GITHUB_TOKEN": ""}, "PICKGATE_TOKEN"),
        ("schedule", {}, {"PICKGATE_SIGNING_KEY": "ssh-ed25519 AAAA"}, "private key"),
    ):
        assert words in world.event(kind, payload, status=2, **variables).stderr
    assert "nothing to do" in world.event("release", {}).stdout
