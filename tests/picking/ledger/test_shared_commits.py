"""Backports that hold more, or less, than the fix that they name."""

import pytest

from bot.model import Change, Status
from bot.picking.ledger.decisions import Decisions, Ruling
from bot.picking.ledger.notes import notes
from bot.picking.messages import Landing
from bot.picking.pick import pick
from bot.picking.references import said_to_carry
from tests.picking.ledger.conftest import FIX, MORE
from tests.picking.ledger.test_answers import WHOLE, decide, where
from tests.support.picks import BOT
from tests.support.repos import lines

SECOND = {"c": "free the workspace early\n"}


@pytest.fixture
def second(history, fix):
    return history.commit("Free the workspace (#4)", SECOND)


def trailers(*commits):
    return "".join(f"\n\n* Item\n\n(cherry picked from commit {sha})" for sha in commits)


def picking(repo, fix):
    return pick(repo, [Change((fix,))], repo.resolve("rel"), committer=BOT)


def noted(history, repo, start):
    return [one.source for one in notes(repo, start, history.sha("rel"), [history.sha("main")])]


@pytest.mark.parametrize(
    ("message", "how"),
    [
        ("Backports for 1.1 (#9)", "inside a combined PR"),
        ("Backports\n\nCherry-pick of #3 and #4", "inside a combined PR"),
        ("Check the handles (#3) (#9)", "adapted"),
        ("Mend\n\nCherry-pick of #3", "adapted"),
    ],
)
def test_other_lines_are_an_adaptation_only_in_the_fixs_own_commit(
    history, repo, fix, message, how
):
    history.commit(message, {"a.txt": lines(**WHOLE)} | SECOND, on="rel")
    assert where(repo, fix).how == how


def test_reverting_one_fix_of_a_squash_leaves_the_other(history, repo, fix, second):
    start = history.sha("rel")
    files = {"a.txt": lines(**WHOLE | {"l15": "free the old buffer"})} | SECOND
    squash = history.commit(f"Backports (#9){trailers(fix, second)}", files, on="rel")
    undone = history.revert(second)
    assert [where(repo, one).state for one in (fix, second)] == ["present", "reverted"]
    assert [picking(repo, one).status for one in (fix, second)] == [Status.PRESENT, Status.CLEAN]
    assert noted(history, repo, start) == [fix]
    history.revert(undone)
    assert (where(repo, fix).commit, noted(history, repo, start)) == (squash, [fix, second])
    history.revert(squash)
    assert (where(repo, fix).state, noted(history, repo, start)) == ("reverted", [])


def test_a_trailer_without_any_of_the_fix_does_not_count(history, repo, fix, second):
    start = history.sha("rel")
    history.commit(f"Backports (#9){trailers(fix, second)}", SECOND, on="rel")
    history.git("commit", "--allow-empty", "-m", f"Empty{trailers(fix)}")
    assert [where(repo, one).state for one in (fix, second)] == ["missing", "present"]
    assert picking(repo, fix).status is Status.CLEAN
    assert noted(history, repo, start) == [second]


def test_a_commit_that_its_squash_reworks_still_counts(history, repo, second):
    later = history.commit("Do it elsewhere", {"c": None, "d": "free it at the start\n"})
    history.commit(f"Both{trailers(second, later)}", {"d": "free it at the start\n"}, on="rel")
    assert picking(repo, second).status is Status.PRESENT
    assert "left out" not in where(repo, second, later).reason


def test_what_a_backport_left_out_is_named_until_it_follows(history, repo, fix):
    history.commit(f"Half{trailers(fix)}", {"a.txt": lines(**FIX)}, on="rel")
    for found in (where(repo, fix), picking(repo, fix)):
        assert "A part of the fix was left out, in a.txt." in found.reason
    history.commit("The rest", {"a.txt": lines(**FIX, **MORE)})
    assert "left out" not in where(repo, fix).reason


@pytest.mark.parametrize(
    ("line", "state"), [("blocks = size / 256", "reverted"), ("blocks = round_up(size)", "present")]
)
def test_a_fix_that_is_put_back_beside_other_work_is_reverted(history, repo, line, state):
    history.branch("old", history.commit("Launch", {"k": lines(l3="blocks = size / 256")}))
    fix = history.commit("Round up", {"k": lines(l3="blocks = (size + 255) / 256")})
    history.cherry_pick("-x", fix, on="old")
    history.commit("Use the stream", {"k": lines(l3=line, l4="launch on the stream")})
    assert where(repo, fix, on="old").state == state


def test_the_same_line_in_another_place_is_not_noted_as_a_backport(history, repo):
    start = history.sha("rel")
    history.commit("Wait here", {"a.txt": lines(l3="line 3\nwait for the device")})
    history.commit("Wait there", {"a.txt": lines(l15="line 15\nwait for the device")}, on="rel")
    assert noted(history, repo, start) == [None]


def test_present_as_holds_for_the_tags_that_have_that_commit(history, repo, fix):
    history.git("tag", "v1.0", "rel")
    rewrite = history.commit("Rewrite", {"a.txt": lines(l3="otherwise")}, on="rel")
    history.git("tag", "v1.1")
    decided = Decisions.read(repo, decide(repo, fix, Ruling("present", present_as=rewrite)))
    states = [where(repo, fix, on=tag, decided=decided).state for tag in ("v1.0", "v1.1")]
    assert states == ["missing", "present"]


@pytest.mark.parametrize(
    ("line", "is_claim"),
    [
        ("Backport of #3 will follow once this is in.", False),
        ("Backport of #3 to release/2.1 needs this.", False),
        ("Backport of https://github.com/a/b/pull/3 broke the build", False),
        ("Backport of #3 to release/2.1", True),
        ("Backport of #3, which is needed since #2 is there.", True),
        ("Cherry-pick of #3. The test of #2 was adapted.", True),
        ("Backport of #3 because #2 is there", True),
    ],
)
def test_talk_of_a_backport_is_none(line, is_claim):
    assert said_to_carry(f"Prepare\r\n\r\n{line}\r\nMore") == [Landing(3)] * is_claim
