import pytest

from bot.git import Repository
from bot.model import Change
from bot.picking.identity import carriers, identity
from bot.picking.reverts import Reverts, reverted_since
from bot.picking.sources import (
    AmbiguousError,
    NotFoundError,
    RevertedError,
    Sources,
    find_change,
    landed,
)
from tests.support.picks import picked, released

RESOLVED = "Pull Request resolved: https://github.com/up/stream/pull/12"
IMPORTED = "Imported from GitHub PR https://github.com/up/stream/pull/12"
IMPORTED_UNDO = "Imported from GitHub PR https://github.com/up/stream/pull/20"


@pytest.fixture
def history(tmp_path):
    return released(tmp_path)


@pytest.fixture
def repo(history):
    with Repository(history.path) as repo:
        yield repo


@pytest.fixture
def pull(history):
    """Three commits with equal dates on `topic`, and two other PRs on `main`."""
    history.step = 0
    history.branch("topic")
    commits = [history.commit(name, {name: name}, on="topic") for name in ("p1", "p2", "p3")]
    for name in ("other1", "other2"):
        history.commit(f"{name} (#1)", {name: name}, on="main")
    return commits


def arrived(history, change):
    return history.git("diff", "--name-only", "rel", picked(history, change).commit).split()


def test_a_rebased_pull_arrives_whole_and_in_order(history, repo, pull):
    change = landed(repo, history.cherry_pick(*pull), pull[-1], 12)
    assert [repo.commit(sha).subject for sha in change.commits] == ["p1", "p2", "p3"]
    assert arrived(history, change) == ["p1", "p2", "p3"]


def test_a_rebase_that_dropped_a_commit_takes_nothing_else(history, repo, pull):
    change = landed(repo, history.cherry_pick(pull[0], pull[2]), pull[-1], 12)
    assert arrived(history, change) == ["p1", "p3"]


@pytest.mark.parametrize("message", ["Topic (#12)", "p3"])
def test_a_squash_is_picked_alone(history, repo, pull, message):
    squash = history.squash("topic", message)
    assert landed(repo, squash, pull[-1], 12).commits == (squash,)


def test_a_head_that_was_pushed_as_it_is(history, repo, pull):
    head = history.merge("main", "Merge main", on="topic")
    assert landed(repo, head, head, 12, count=4).commits == tuple(pull)


@pytest.mark.parametrize("method", ["merge", "squash", "rebase"])
def test_main_merged_into_the_pull_does_not_come_along(history, repo, pull, method):
    history.merge("main", "Merge main", on="topic")
    head = history.commit("p4", {"p4": "p4"})
    history.commit("other3", {"other3": ""}, on="main")
    if method == "rebase":
        last = history.cherry_pick(*pull, head)
    else:
        last = getattr(history, method)("topic", "Topic (#12)")
    assert arrived(history, landed(repo, last, head, 12)) == ["p1", "p2", "p3", "p4"]


def test_a_range_leaves_out_the_merge_of_its_base(history, repo, pull):
    history.merge("main", "Merge main", on="topic")
    assert find_change(repo, "main..topic", "main").commits == tuple(pull)


@pytest.mark.parametrize(
    "message",
    [f"Fix\n\n{RESOLVED}", f"Fix\n\n{IMPORTED}", "Fix (#12)", "Merge pull request #12 from a/b"],
)
def test_a_number_finds_its_landing_and_no_mention(history, repo, message):
    fix = history.commit(message, {"c": "1"})
    history.commit(f"Longer (#123)\n\n{RESOLVED}3", {"d": "1"})
    history.commit("After #12\n\nSee https://github.com/up/stream/pull/12", {"e": "1"})
    for source in ("#12", "up/stream#12", "https://github.com/up/stream/pull/12/files"):
        assert find_change(repo, source, "main", "Up/Stream") == Change((fix,), 12)
    assert find_change(repo, "#12", "main").commits == (fix,)


def test_another_repositorys_pull_is_not_taken_for_ours(history, repo):
    fix = history.commit(f"Fix (#12)\n\n{RESOLVED}", {"c": "1"})
    with pytest.raises(NotFoundError, match="up/stream#12"):
        find_change(repo, "#12", "main", "our/fork")
    assert find_change(repo, "up/stream#12", "main", "our/fork") == Change((fix,), 12, "up/stream")


@pytest.mark.parametrize(
    "message",
    [
        "Undo\n\nThis reverts commit {sha}.",
        "Undo\n\nIt broke the build. This reverts commit {short}",
        "Undo\n\nThis reverts commits 1234567 and {short}.",
        "Reverts {sha}",
        "PR #20: Undo\n\nRevert Copybara import commit `{sha}`,",
        "[XLA] Rollback https://github.com/up/stream/commit/{sha} because it broke CI",
        "Undo (#20)\n\nReverts up/stream#12",
        "PR #20: Revert PR #12",
        "Undo\n\nReverted https://github.com/up/stream/pull/12 on behalf of someone",
        "Automated rollback of changelist 777.",
        'Revert "Fix (#12)" (#20)',
    ],
)
def test_a_reverted_landing_is_refused_and_the_revert_named(history, repo, message):
    fix = history.commit(f"Fix (#12)\n\n{RESOLVED}\nPiperOrigin-RevId: 777", {"c": "1"})
    revert = history.commit(message.format(sha=fix, short=fix[:9]), {"c": None})
    for source in ("#12", fix):
        with pytest.raises(RevertedError, match=revert[:12]):
            find_change(repo, source, "main", "up/stream")
    assert reverted_since(repo, [fix, history.sha("rel")], "main") == {fix: repo.commit(revert)}


@pytest.mark.parametrize(
    "message",
    [
        "Other\n\nA test failed after {sha} was reverted downstream.",
        "Other\n\nThis partially reverts commit {sha}.",
        "Other\n\nThis reverts commit {sha} in part.",
        "Other\n\nReverts else/where#12",
        "Revert PR #123",
    ],
)
def test_talk_of_a_revert_is_none(history, repo, message):
    fix = history.commit(f"Fix\n\n{RESOLVED}", {"c": "1"})
    history.commit(message.format(sha=fix), {"d": "1"})
    assert find_change(repo, "#12", "main", "up/stream").commits == (fix,)


@pytest.mark.parametrize(
    ("message", "undone"),
    [
        (f"PR #20: Undo\n\n{IMPORTED_UNDO}\n\nThis reverts PR #12.", {"upstream's"}),
        ("Undo\n\nReverts Up/Stream#12", {"upstream's"}),
        ("Undo\n\nReverted https://github.com/up/stream/pull/12", {"upstream's"}),
        ("Undo (#20)\n\nThis reverts PR #12.", {"own"}),
        ("Undo\n\nThis reverts PR #12.", {"own"}),
        ("Undo\n\nReverts our/fork#12", {"own"}),
        ('Revert "Own fix (#12)"\n\nReverts old/name#12', {"own"}),
        ("Undo\n\nReverts else/where#12", set()),
    ],
)
def test_in_a_fork_a_reverted_number_is_of_the_repository_that_wrote_it(
    history, repo, message, undone
):
    fixes = {
        "upstream's": history.commit(f"PR #12: Fix\n\n{IMPORTED}", {"c": "1"}),
        "own": history.commit("Own fix (#12)", {"d": "1"}),
    }
    history.commit(message, {"e": "1"})
    reverts = Reverts(repo, "main", ["our/fork"])
    assert {name for name, sha in fixes.items() if reverts.fate(repo.commit(sha)).revert} == undone


@pytest.mark.parametrize("step", [0, 60, 40 * 86400])
@pytest.mark.parametrize("message", [f"Fix (#12)\n\n{RESOLVED}", "Reverts {}"])
def test_a_reland_is_picked_and_said_so(history, repo, message, step):
    history.step = step
    fix = history.commit(f"Fix (#12)\n\n{RESOLVED}", {"c": "1"})
    revert = history.commit("Undo\n\nReverts up/stream#12", {"c": None})
    reland = history.commit(message.format(revert), {"c": "2"})
    for source in ("#12", fix):
        change = find_change(repo, source, "main")
        assert change.commits == (reland,)
        assert "landed again" in change.note
    assert reverted_since(repo, [fix], "main") == {}
    again = history.revert(reland)
    with pytest.raises(RevertedError, match=again[:12]):
        find_change(repo, "#12", "main")


def test_a_merge_and_its_commits_are_reverted_through_each_other(history, repo, pull):
    merge = history.merge("topic", "Merge pull request #12 from a/topic")
    history.branch("other")
    history.revert(merge, "-m", "1")
    history.revert(pull[1], on="other")
    for source, branch in ((pull[0], "main"), ("#12", "other")):
        with pytest.raises(RevertedError):
            find_change(repo, source, branch)


def test_a_commit_may_be_named_together_with_its_revert(history, repo):
    fix = history.commit("Fix", {"c": "1"})
    revert = history.revert(fix)
    assert find_change(repo, "rel..main", "main").commits == (fix, revert)
    assert len(Sources(repo, "main").find_all([fix, revert])) == 2


@pytest.mark.parametrize("source", ["#9", "nope", "--all", "main..main", "rel...main", "a\nb", ""])
def test_a_source_that_names_nothing(repo, source):
    with pytest.raises(NotFoundError):
        find_change(repo, source, "main")


def test_identity_follows_trailers_to_the_original(history, repo):
    fix = history.commit("Fix", {"c": "1"})
    history.branch("older", "rel")
    first = picked(history, Change((fix,), 3)).commit
    second = picked(history, Change((first,), 4), onto="older").commit
    assert identity(repo, second) == identity(repo, first) == identity(repo, fix) == fix
    unrelated = history.commit("Other", {"d": "1"}, on="rel")
    heads = {1: second, 2: unrelated, 3: "0" * 40}
    assert carriers(repo, Change((fix,)), "older", {2: unrelated, 4: "older"}) == []
    assert carriers(repo, Change((fix,)), "older", heads) == [1]
    assert carriers(repo, Change((first,)), "older", heads) == [1]
    assert carriers(repo, Change((fix, unrelated)), "older", heads) == []


def test_the_pick_of_a_squash_is_traced_to_it(history, repo):
    squash = history.commit("Topic (#3)\n\n* One\n\n* Two", {"c": "1"})
    first = picked(history, Change((squash,), 3)).commit
    assert identity(repo, picked(history, first).commit) == squash
    absent = history.commit(f"Topic\n\n* One\n\n* Two\n\n(cherry picked from commit {'a' * 40})")
    assert identity(repo, absent) == "a" * 40


@pytest.mark.parametrize(
    "body",
    [
        "* One\n\n{0}\n\n* Two\n\n{1}",
        "* One\n\n* Two\n\n{0}\n{1}",
        "One\n\n{0}\n\nTwo\n\n{1}",
        "* One\n\n{0}\n\n* Own work",
        "* Own work\n\n* Two\n\n{1}",
    ],
)
def test_a_commit_that_combines_work_is_its_own_original(history, repo, body):
    trailers = [f"(cherry picked from commit {history.commit(name)})" for name in ("One", "Two")]
    both = history.commit("Both\n\n" + body.format(*trailers), {"c": "1"})
    assert identity(repo, both) == identity(repo, picked(history, both).commit) == both


def test_a_reland_can_be_reverted_by_its_first_number(history, repo):
    history.revert(history.revert(history.commit("Fix (#12)", {"c": "1"})))
    again = history.commit("Revert PR #12", {"c": None})
    with pytest.raises(RevertedError, match=again[:12]):
        find_change(repo, "#12", "main")


def resolving(*numbers):
    return "\n".join(RESOLVED.replace("12", str(number)) for number in numbers)


@pytest.mark.parametrize("subject", ["Second", "Second (#21)"])
@pytest.mark.parametrize("between", [0, 1])
def test_a_line_copied_from_another_pull_does_not_claim_it(history, repo, subject, between):
    first = history.commit(f"First\n\n{resolving(20)}", {"c": "1"})
    for _ in range(between):
        history.commit("Other", {"e": "1"})
    second = history.commit(f"{subject}\n\n{resolving(20, 21)}", {"d": "1"})
    assert find_change(repo, "#20", "main", "up/stream") == Change((first,), 20)
    assert find_change(repo, "#21", "main", "up/stream") == Change((second,), 21)


def test_a_copied_line_alone_is_no_landing(history, repo):
    history.commit(f"Second\n\n{resolving(20, 21)}", {"d": "1"})
    with pytest.raises(NotFoundError):
        find_change(repo, "#20", "main", "up/stream")


def test_a_subjects_own_number_outranks_a_copied_line(history, repo):
    first = history.commit("First (#20)", {"c": "1"})
    history.commit(f"Second (#21)\n\n{resolving(20)}", {"d": "1"})
    assert find_change(repo, "#20", "main", "up/stream").commits == (first,)


def test_landings_apart_from_each_other_are_refused_and_listed(history, repo):
    first = history.commit(f"First\n\n{RESOLVED}", {"c": "1"})
    history.commit("Other", {"e": "1"})
    second = history.commit(f"Second\n\n{RESOLVED}", {"d": "1"})
    with pytest.raises(AmbiguousError, match=f"{first[:12]}.*{second[:12]}"):
        find_change(repo, "#12", "main", "up/stream")


def test_a_landing_that_was_undone_in_silence_and_made_again_is_the_last(history, repo):
    history.commit(f"First\n\n{RESOLVED}", {"c": "1\n2\n"})
    history.commit("Mend the build", {"c": None})
    again = history.commit(f"First\n\n{RESOLVED}", {"c": "1\n2\n3\n"})
    assert find_change(repo, "#12", "main", "up/stream").commits == (again,)


@pytest.mark.parametrize(
    ("words", "is_offered"),
    [
        ("Closes #12", True),
        ("It was wrong. Fixes: up/stream#12.", True),
        ("closes gh-12", True),
        ("Closes https://github.com/up/stream/pull/12", True),
        ("Closes else/where#12", False),
        ("Closes #123, see #12", False),
    ],
)
def test_a_commit_that_closes_a_pull_is_offered(history, repo, words, is_offered):
    pushed = history.commit(f"Mend it\n\n{words}", {"c": "1"})
    with pytest.raises(NotFoundError) as raised:
        find_change(repo, "#12", "main", "up/stream")
    assert raised.value.offered == (pushed,) * is_offered
    assert (pushed[:12] in str(raised.value)) == is_offered
