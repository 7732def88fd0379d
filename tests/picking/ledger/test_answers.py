from datetime import UTC, datetime

import pytest

from bot.model import Change
from bot.picking.ledger import decisions
from bot.picking.ledger.decisions import Decisions, DecisionsError, Ruling, RulingError
from bot.picking.ledger.reverting import dependents, revert
from bot.picking.ledger.where import Finder
from tests.picking.ledger.conftest import FIX, MORE
from tests.support.picks import BOT
from tests.support.repos import lines

WHOLE = FIX | MORE


def where(repo, *commits, on="rel", decided=None):
    finder = Finder(repo, ["main"], decided or Decisions())
    return finder.whereabouts("it", Change(commits), on, repo.resolve(on))


def before_the_cut(history, fix):
    history.git("branch", "--force", "rel", fix)
    history.switch("rel")
    return fix


def picked(history, fix):
    return history.cherry_pick("-x", fix, on="rel")


def retyped(history, fix):
    return history.commit("Mend", {"a.txt": lines(**WHOLE)}, on="rel")


def adapted(history, fix):
    files = {"a.txt": lines(**WHOLE | {"l15": "the old way"})}
    return history.commit("[rel] Check the handles (#3) (#9)", files, on="rel")


def combined(history, fix):
    return history.commit("Many", {"a.txt": lines(**WHOLE), "c": lines(40)}, on="rel")


WAYS = {
    before_the_cut: "before the cut",
    picked: "picked",
    retyped: "picked",
    adapted: "adapted",
    combined: "inside a combined PR",
}


@pytest.mark.parametrize("way", WAYS)
def test_a_fix_goes_from_missing_to_present_to_reverted_and_back(history, repo, fix, way):
    assert (where(repo, fix).state, where(repo, fix).commit) == ("missing", None)
    carrier = way(history, fix)
    history.commit("Later", {"b.txt": "other work\n"})
    found = where(repo, fix)
    assert (found.state, found.commit, found.how) == ("present", carrier, WAYS[way])
    undone = history.revert(carrier)
    assert (where(repo, fix).state, where(repo, fix).commit) == ("reverted", undone)
    restored = history.revert(undone)
    assert (where(repo, fix).state, where(repo, fix).commit) == ("present", restored)


@pytest.mark.parametrize("way", WAYS)
@pytest.mark.parametrize(
    ("left", "state"), [({}, "reverted"), (MORE, "partial"), (WHOLE | {"l4": "new"}, "present")]
)
def test_what_a_later_commit_takes_out_in_silence_is_noticed(history, repo, fix, way, left, state):
    way(history, fix)
    kept = {"l15": "the old way"} if way is adapted and left else {}
    later = history.commit("Tidy up", {"a.txt": lines(**left | kept)})
    found = where(repo, fix)
    assert found.state == state
    assert (found.commit == later) == (state != "present")


def test_what_the_source_itself_reworked_before_the_cut_takes_nothing_away(history, repo, fix):
    before_the_cut(history, history.commit("Simplify", {"a.txt": lines(**MORE)}))
    assert where(repo, fix).state == "present"


def test_some_of_a_fixs_lines_or_commits_are_a_part(history, repo, fix):
    second = history.commit("Second", {"c": "1"})
    half = history.commit("Half of it", {"a.txt": lines(**FIX)}, on="rel")
    assert (where(repo, fix).state, where(repo, fix).commit) == ("partial", half)
    history.commit("The rest", {"a.txt": lines(**WHOLE)})
    assert where(repo, fix).state == "present"
    assert "1 of its 2 commits" in where(repo, fix, second).reason
    assert where(repo, fix, second).state == "partial"


def test_a_merge_is_present_once_all_that_it_brought_is(history, repo):
    history.branch("topic")
    commits = [history.commit(name, {name: name}, on="topic") for name in ("p1", "p2")]
    merge = history.merge("topic", "Merge pull request #4 from a/topic", on="main")
    for commit, state in zip(commits, ("partial", "present"), strict=True):
        history.cherry_pick("-x", commit, on="rel")
        assert where(repo, merge).state == state
    history.merge("topic", "Merge", on="rel")
    history.git("reset", "--hard", "main~")
    history.revert(history.merge("topic", "Merge"), "-m", "1")
    assert where(repo, commits[0]).state == "reverted"


def test_a_file_in_another_folder_is_still_the_fixs(history, repo, fix):
    history.commit("Move", {"a.txt": None, "src/a.txt": lines()}, on="rel")
    assert where(repo, fix).state == "missing"
    history.commit("Mend", {"src/a.txt": lines(**WHOLE)})
    assert where(repo, fix).state == "present"


@pytest.mark.parametrize("way", [picked, retyped])
def test_the_first_tag_with_the_fix_is_named(history, repo, fix, way):
    history.git("tag", "v1.0", "rel")
    history.git("tag", "main-1", "main")
    way(history, fix)
    assert where(repo, fix).tag is None
    history.git("tag", "--annotate", "--message=Release", "v1.9")
    history.commit("Later", {"c": "1"})
    history.git("tag", "v1.10")
    assert where(repo, fix).tag == "v1.9"
    assert (where(repo, fix, on="v1.0").state, where(repo, fix, on="v1.0").tag) == ("missing", None)


def decide(repo, fix, *rulings, tips=(), second=0):
    tips = list(tips)
    for turn, ruling in enumerate(rulings):
        at = datetime(2026, 3, 31, 12, 0, second, tzinfo=UTC)
        new = ruling.lines(repo, [Change((fix,))], {"rel": repo.resolve("rel")}, "ann", at, turn)
        tips = [decisions.write(repo, tips, new, BOT)]
    return tips[0]


def test_the_latest_decision_holds_in_whatever_order_copies_are_read(history, repo, fix):
    skipped = decide(repo, fix, Ruling("skip", "too risky"))
    found = where(repo, fix, decided=Decisions.read(repo, skipped))
    assert (found.state, found.reason) == (
        "skipped",
        "Skipped for rel by ann on 2026-03-31: too risky.",
    )
    history.branch("other", "rel")
    elsewhere = where(repo, fix, on="other", decided=Decisions.read(repo, skipped))
    assert (elsewhere.state, found.reason in elsewhere.reason) == ("missing", True)
    taken_back = decide(repo, fix, Ruling("taken back"), second=1)
    for tips in ((skipped, taken_back), (taken_back, skipped)):
        assert where(repo, fix, decided=Decisions.read(repo, *tips)).state == "missing"
    joined = decide(repo, fix, Ruling("skip", "again"), tips=(skipped, taken_back), second=2)
    assert repo.commit(joined).parents == (skipped, taken_back)
    assert len(Decisions.read(repo, joined).lines) == 3
    picked(history, fix)
    assert where(repo, fix, decided=Decisions.read(repo, joined)).state == "present"


def test_a_decision_holds_for_every_copy_of_the_fix(history, repo, fix):
    history.branch("newer", "rel")
    copy = history.cherry_pick("-x", fix, on="newer")
    decided = Decisions.read(repo, decide(repo, copy, Ruling("skip", "no")))
    assert where(repo, fix, decided=decided).state == "skipped"


def test_present_as_names_a_commit_of_the_branch_and_ends_with_its_revert(history, repo, fix):
    rewrite = history.commit("Rewrite", {"a.txt": lines(l3="otherwise")}, on="rel")
    with pytest.raises(RulingError, match="is not a commit of"):
        decide(repo, fix, Ruling("present", present_as=fix))
    decided = Decisions.read(repo, decide(repo, fix, Ruling("present", present_as=rewrite[:8])))
    found = where(repo, fix, decided=decided)
    assert (found.state, found.commit, found.how) == ("present", rewrite, "by a decision")
    history.revert(rewrite)
    assert where(repo, fix, decided=decided).state == "reverted"


def test_a_file_of_decisions_may_be_edited_by_hand(history, repo, fix):
    line = history.read(decide(repo, fix, Ruling("skip", "no")), decisions.FILE).strip()
    saved = history.commit("Edit", {decisions.FILE: f'\ufeff{line[:-1]}, "new": 1}}\r\n\r\n'})
    assert where(repo, fix, decided=Decisions.read(repo, saved)).state == "skipped"
    for broken in ("<<<<<<< HEAD", "[]", '{"target": "rel"}', line.replace('"rel"', "3")):
        with pytest.raises(DecisionsError, match="Line 2 "):
            Decisions.read(repo, history.commit("Edit", {decisions.FILE: f"{line}\n{broken}\n"}))


def test_a_revert_names_what_builds_on_the_fix_and_nothing_else(history, repo):
    code = lines(l3="def reset_handle():", l4="    return existing_name")
    history.commit("Old", {"old.py": "existing_name = 1\n", "m.py": lines()}, on="rel")
    fix = history.commit("Add the reset", {"m.py": code})
    history.commit("Far away", {"m.py": code.replace("line 18", "print(existing_name)")})
    caller = history.commit("Call it", {"user.py": "reset_handle()\n"})
    options = {"reason": "it hangs", "committer": BOT, "target_name": "rel"}
    clean = revert(repo, [fix], caller, **options)
    assert history.read(clean.commit, "m.py") == lines(l18="print(existing_name)")
    assert where(repo, fix, on=clean.commit).state == "reverted"
    assert revert(repo, [fix], clean.commit, **options).status == "refused"
    editor = history.commit(
        "Edit it", {"m.py": history.read("rel", "m.py").replace("return", "yield")}
    )
    assert dependents(repo, [fix], editor) == {
        caller: "uses `reset_handle`, which the fix brought",
        editor: "changes the fix's lines in `m.py`",
    }
    assert [one.path for one in revert(repo, [fix], editor, **options).conflicts] == ["m.py"]


def test_lines_that_other_work_happens_to_share_are_no_part(history, repo, fix):
    history.commit("Other work", {"a.txt": lines(**FIX), "c": lines()}, on="rel")
    assert where(repo, fix).state == "missing"
    said = history.commit(f"Some\n\n(partially cherry picked from commit {fix})", {"d": "1"})
    assert (where(repo, fix).state, where(repo, fix).commit) == ("partial", said)


def test_a_fix_that_moves_a_file_is_missing_while_that_stays(history, repo, fix):
    before_the_cut(history, fix)
    move = history.commit("Move", {"a.txt": None, "src/a.txt": lines(**WHOLE)}, on="main")
    assert where(repo, move).state == "missing"
