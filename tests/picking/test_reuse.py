import pytest

from bot.model import Status
from tests.support.picks import picked, released
from tests.support.repos import lines

RESOLVED = {"a.txt": lines(l3="fix, for the releases")}


@pytest.fixture
def history(tmp_path):
    """The tip of `main` conflicts on `rel` and on `near`. `topic` holds its markers for `near`."""
    history = released(tmp_path / "repo")
    history.commit("Release", {"a.txt": lines(l3="released")}, on="rel")
    history.branch("near")
    history.commit("Only here", {"only": "near\n"}, on="near")
    history.commit("Fix", {"a.txt": lines(l3="fix")}, on="main")
    history.branch("topic", picked(history, history.sha(), onto="near").commit)
    return history


def reused(history, *sources, conflicts="markers"):
    sources = sources or [history.sha("main")]
    return picked(history, *sources, conflicts=conflicts, search=True, nearby=["gone", "near"])


def squash(history, extra=""):
    history.commit("Resolve", RESOLVED, on="topic")
    body = f"Fix (#9)\n\n* {history.message('topic^')}\n* Resolve\n{extra}"
    return history.squash("topic", body, on="near")


def merge(history):
    history.commit("Resolve", RESOLVED, on="topic")
    return history.merge("topic", "Merge pull request #9 from bot/topic", on="near")


def rebase(history):
    history.commit("Resolve", RESOLVED, on="topic")
    history.git("branch", "--force", "near", "topic")
    return history.sha("near")


@pytest.mark.parametrize("land", [squash, merge, rebase])
def test_a_persons_resolution_is_reused_however_it_was_merged(history, land):
    landed = land(history)
    history.commit("Later", {"later": "near\n"}, on="near")
    result = reused(history)
    assert result.status is Status.RESOLVED
    assert [(one.path, one.rule) for one in result.resolutions] == [("a.txt", "reuse")]
    assert "near" in result.reason
    assert landed[:12] in result.reason
    assert history.git("diff", "--name-only", "rel", result.commit) == "a.txt"
    assert history.read(result.commit, "a.txt") == RESOLVED["a.txt"]
    assert history.message(result.commit).endswith(f"commit {history.sha('main')})\n")


def test_a_backport_that_was_merged_with_its_markers_is_not(history):
    history.squash("topic", history.message("topic"), on="near")
    assert reused(history).status is Status.CONFLICT


def test_a_reverted_backport_is_not(history):
    history.revert(squash(history))
    assert reused(history).status is Status.CONFLICT


def test_a_squash_that_carries_another_fix_too_is_not(history):
    squash(history, f"\n* Other\n\n(cherry picked from commit {'e' * 40})")
    assert reused(history).status is Status.CONFLICT


def test_a_backport_that_conflicts_here_is_not(history):
    squash(history)
    history.commit("Again", {"a.txt": lines(l3="released again")}, on="rel")
    assert reused(history).status is Status.CONFLICT


def test_a_backport_of_a_part_of_the_change_is_not(history):
    squash(history)
    first = history.sha("main")
    second = history.commit("More", {"c": "more\n"}, on="main")
    assert reused(history, first, second).status is Status.CONFLICT
    history.cherry_pick("-x", second, on="near")
    result = reused(history, first, second)
    assert history.git("log", "--format=%s", f"rel..{result.commit}") == "More\nFix"
    assert result.status is Status.RESOLVED


def test_a_policy_that_refuses_conflicts_reuses_nothing(history):
    squash(history)
    assert reused(history, conflicts="refuse").commit is None
