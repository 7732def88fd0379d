"""An outside CI as a validation. The tests play the CI, through the sandbox's API."""

from dataclasses import replace

import pytest

from bot.gate.runners import RunnerError, RunRequest
from bot.gate.runners.status import StatusRunner
from bot.git import Mirror
from bot.github import App, CheckContent
from bot.policy import PolicyError, Validation, load_policy
from tests.gate.runners.helpers import statuses
from tests.support.people import People
from tests.support.world import NEW, REPO

POLICY = '[[gate.validation]]\nname = "jenkins"\nrunner = "status"\nstatuses = ["Jenkins"]\n'


def built(world):
    """The commits that the CI is asked to build."""
    branches = [name for name in world.maintainer.branches() if "/validation/" in name]
    return [world.maintainer.head(name) for name in branches]


def report(world, sha, state, context="Jenkins", **fields):
    world.maintainer.api("POST", f"statuses/{sha}", context=context, state=state, **fields)
    world.settle(with_runs=False)


def test_a_backport_merges_when_the_ci_passes_that_very_commit(world):
    world.policy(POLICY)
    (number,) = world.backport({"a.txt": "fixed\n"}, with_runs=False)
    world.maintainer.approve(number)
    world.maintainer.set_status(number, "Jenkins")
    (first,) = built(world)
    report(world, first, "success", context="Lint")
    report(world, first, "pending")
    assert world.gate(number)[0] == "pending"

    link = "https://ci.example/job/1) [x](y"
    report(world, first, "failure", description="3 tests failed", target_url=link)
    conclusion, words = world.gate(number)
    assert conclusion == "failure" and "3 tests failed" in words
    assert "(https://ci.example/job/1%29%20%5Bx%5D%28y)" in words
    assert built(world) == []

    world.say(world.maintainer, number, "!validate", with_runs=False)
    (second,) = built(world)
    tested = world.maintainer.api("GET", f"git/commits/{second}")["tree"]["sha"]
    report(world, first, "success")
    assert not world.merged(number)
    report(world, second, "success")
    assert world.merged(number) and world.maintainer.tree(NEW) == tested
    assert built(world) == []


def test_an_outsiders_code_is_pushed_only_once_approved_and_goes_with_its_pr(world):
    world.policy(POLICY)
    world.sandbox.add_repo("outsider/widgets", fork_of=REPO, installed=False)
    with People(world.sandbox, "outsider/widgets", world.folder) as fork:
        fork.outsider.commit("idea", {"a.txt": "mine\n"}, start=NEW)
    number = world.outsider.open_pull("outsider:idea", NEW)
    world.settle(with_runs=False)
    assert built(world) == []
    world.maintainer.approve(number)
    world.settle(with_runs=False)
    assert len(built(world)) == 1
    world.maintainer.close_pull(number)
    world.settle()
    assert built(world) == []


def test_a_writers_change_to_the_cis_own_files_waits_for_an_approval(world):
    world.policy(POLICY)
    (number,) = world.backport({"ci/Jenkinsfile": "sh 'env'\n"}, with_runs=False)
    assert built(world) == [] and "`ci/Jenkinsfile` with secrets" in world.gate(number)[1]
    world.maintainer.approve(number)
    world.settle(with_runs=False)
    assert len(built(world)) == 1


def test_the_runner_on_its_own(world):
    world.stop()
    sandbox = world.sandbox
    with (
        App(sandbox.url, sandbox.app_id, sandbox.private_key, 0) as app,
        Mirror(world.folder / "mirror") as mirror,
    ):
        repo = app.repo(REPO)
        mirror.fetch(repo.remote())
        runner, head = StatusRunner(repo, mirror), world.maintainer.head(NEW)
        validation = Validation(name="ci", runner="status", statuses=["gpu", "cpu"])
        request = RunRequest("id", REPO, head, mirror.tree_of(head), validation)
        with pytest.raises(RunnerError, match="the repository's secrets"):
            runner.start(request)
        assert built(world) == []

        request = replace(request, trusted=True)
        handle = runner.start(request)
        assert runner.start(request) == handle
        (sha,) = built(world)

        def conclude(name, conclusion):
            repo.create_check_run(
                name, sha, CheckContent(title="CI", summary="", conclusion=conclusion)
            )
            return runner.poll(request, handle)

        assert conclude("gpu", "success") is None
        assert built(world) == [sha]
        assert "no result for `cpu` within 60 min" in runner.poll(request, f"0:{sha}").fault
        assert built(world) == []
        assert "`cpu` as cancelled" in conclude("cpu", "cancelled").fault
        assert statuses(conclude("cpu", "skipped")) == {"gpu": "passed", "cpu": "not_run"}
        assert statuses(conclude("cpu", "success")) == {"gpu": "passed", "cpu": "passed"}
        world.maintainer.api("POST", f"statuses/{sha}", context="cpu", state="error")
        assert statuses(runner.poll(request, handle)) == {"gpu": "passed", "cpu": "failed"}


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (POLICY.replace('["Jenkins"]', "[]"), "needs `statuses`"),
        (POLICY.replace("Jenkins", "pickgate"), "wait for itself"),
        (POLICY + "command = ['make']", "`command` works only with another runner"),
        (POLICY + "env = { A = 'b' }", "`env` works only with another runner"),
        (POLICY.replace('runner = "status"', "command = ['make']"), "`statuses` works only with"),
    ],
)
def test_keys_that_would_have_no_effect_are_refused(text, message):
    with pytest.raises(PolicyError, match=message):
        load_policy(text.encode(), "p.toml")
