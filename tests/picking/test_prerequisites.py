import pytest

from bot.git import Repository
from bot.model import Status
from bot.picking.prerequisites import find_prerequisites
from tests.support.picks import picked, released
from tests.support.repos import lines


@pytest.fixture
def history(tmp_path):
    return released(tmp_path / "repo")


def needed(history, *sources, **limits):
    with Repository(history.path) as repo:
        found = find_prerequisites(repo, sources, history.sha("rel"), **limits)
    return [one.commit for one in found]


def rewrites(history, count):
    return [history.commit(f"Step {n}", {"a.txt": lines(l3=f"step {n}")}) for n in range(count)]


def test_the_commit_that_wrote_the_lines_is_named_with_its_pull_request_and_size(history):
    history.commit("Far away", {"a.txt": lines(l15="far")})
    first = history.commit("Prepare (#5)", {"a.txt": lines(l3="ready", l15="far"), "c": "new\n"})
    history.commit("Farther", {"a.txt": lines(l3="ready", l15="farther")})
    fix = history.commit("Fix", {"a.txt": lines(l3="fixed", l15="farther")})
    (one,) = picked(history, fix, search=True).prerequisites
    assert (one.commit, one.number, one.files, one.lines) == (first, 5, 2, 3)


def test_three_are_named_oldest_first_and_plain_git_picks_them(history):
    *chain, fix = rewrites(history, 4)
    assert needed(history, fix) == chain
    history.cherry_pick(*chain, fix, on="rel")
    assert history.read("rel", "a.txt") == lines(l3="step 3")


def test_four_are_too_many(history):
    assert needed(history, rewrites(history, 5)[-1]) == []


def test_a_prerequisite_brings_its_own_from_another_file(history):
    root = history.commit("Root", {"b.txt": "one\n"})
    middle = history.commit("Middle", {"b.txt": "two\n", "a.txt": lines(l3="ready")})
    assert needed(history, history.commit("Fix", {"a.txt": lines(l3="fixed")})) == [root, middle]


def test_the_smaller_of_two_that_would_do_is_named(history):
    small = history.commit("Small", {"a.txt": lines(l3="ready")})
    history.revert(small)
    history.commit("Large", {"a.txt": lines(l3="ready"), "more": lines(99)})
    assert needed(history, history.commit("Fix", {"a.txt": lines(l3="fixed")})) == [small]


def test_a_missing_file_needs_the_commit_that_added_it(history):
    added = history.commit("Add", {"new.txt": lines(30).title()})
    fix = history.commit("Fix", {"new.txt": lines(30, l3="fixed").title()})
    assert needed(history, fix) == [added]


def test_a_file_is_followed_through_a_rename(history):
    first = history.commit("Prepare", {"a.txt": lines(l3="ready")})
    history.commit("Rename", {"a.txt": None, "z.txt": lines(l3="ready")})
    assert needed(history, history.commit("Fix", {"z.txt": lines(l3="fixed")})) == [first]


def test_a_merged_pull_request_counts_as_one(history):
    history.git("switch", "--quiet", "--create", "topic")
    rewrites(history, 5)
    merge = history.merge("topic", "Merge pull request #8 from a/topic", on="main")
    assert needed(history, history.commit("Fix", {"a.txt": lines(l3="fixed")})) == [merge]


def test_the_commits_of_the_change_are_not_their_own_prerequisites(history):
    first, *change = rewrites(history, 3)
    assert needed(history, *change) == [first]


def test_nothing_mends_a_change_that_the_target_made(history):
    *_, fix = rewrites(history, 2)
    history.commit("Own", {"a.txt": lines(l3="own")}, on="rel")
    assert needed(history, fix) == []


@pytest.mark.parametrize("limit", [{"tries": 3}, {"seconds": 0}, {"seconds": 1e-4}])
def test_the_search_stops_at_its_limit(history, limit):
    assert needed(history, rewrites(history, 4)[-1], **limit) == []


def test_they_are_offered_beside_a_resolution(history):
    first = history.commit("Next door", {"a.txt": lines(l3="other")})
    fix = history.commit("Fix", {"a.txt": lines(l3="other", l4="fixed")})
    result = picked(history, fix, conflicts="propose", search=True)
    assert (result.status, [one.commit for one in result.prerequisites]) == (
        Status.RESOLVED,
        [first],
    )
    assert history.read(result.commit, "a.txt") == lines(l4="fixed")
