import pytest

from bot.model import Change
from bot.picking.ledger.decisions import Decisions
from bot.picking.ledger.notes import as_markdown, notes
from bot.picking.ledger.reading import Reader
from tests.picking.ledger.conftest import FIX, MORE
from tests.support.repos import lines

IMPORTED = "Imported from GitHub PR https://github.com/up/stream/pull/77"


def ledger(repo, *names):
    tips = {name: repo.resolve(name) for name in names}
    reader = Reader(repo, [repo.resolve("main")], tips, Decisions())
    commits = [commit for name in names for commit in reader.own_commits(name)]
    return {
        row.identity: [row.answers[name].state for name in names]
        for row in reader.new_rows(commits, (), ())
    }


def test_every_copy_of_a_fix_makes_one_row(history, repo, fix):
    for name in ("old", "older", "oldest"):
        history.branch(name, "rel")
    history.branch("new", "main")
    history.cherry_pick("-x", fix, on="rel")
    history.commit("Cherry-picked commit (#8)", {"a.txt": lines(**FIX, **MORE)}, on="old")
    adapted = lines(**FIX, **MORE | {"l15": "the old way"})
    history.commit("Check the handles (#3) (#9)", {"a.txt": adapted}, on="older")
    expected = {fix: ["present", "present", "present", "present", "missing"]}
    assert ledger(repo, "new", "rel", "old", "older", "oldest") == expected
    for name in ("old", "older"):
        assert ledger(repo, name) == {fix: ["present"]}


def test_a_branchs_own_patch_is_a_row_and_its_revert_is_none(history, repo):
    history.branch("next", "rel")
    patch = history.commit("Only for releases", {"c": "1\n"}, on="rel")
    undone = history.commit("A mistake", {"d": "1\n"})
    history.revert(undone)
    history.cherry_pick(patch, on="next")
    rows = {patch: ["present", "present"], undone: ["reverted", "missing"]}
    assert ledger(repo, "rel", "next") == rows


def test_a_fix_from_before_the_cut_gets_a_row_when_a_branch_reverts_it(history, repo, fix):
    history.branch("one")
    history.branch("two")
    history.revert(fix, on="two")
    assert ledger(repo, "one", "two") == {fix: ["present", "reverted"]}


def test_a_combined_pull_makes_a_row_for_each_fix(history, repo, fix):
    second = history.commit("Free the workspace early (#4)", {"c": lines(5)})
    message = "Backports (#9)\n\n* Check the handles (#3)\n\n* Free the workspace early (#4)"
    history.commit(message, {"a.txt": lines(**FIX, **MORE), "c": lines(5)}, on="rel")
    assert ledger(repo, "rel") == {fix: ["present"], second: ["present"]}


def test_notes_name_each_fix_once_and_leave_out_what_cancels(history, repo, fix):
    imported = history.commit(f"PR #77: Wait for *all* @devices\n\n{IMPORTED}", {"c": lines(5)})
    start = history.sha("rel")
    message = f"Check the handles (#3) (#9)\n\n(cherry picked from commit {fix})\n"
    message += (
        "Backport-note: there is no second device here\nCo-authored-by: Bob <bob@example.com>"
    )
    adapted = history.commit(message, {"a.txt": lines(**FIX)}, on="rel")
    history.revert(history.commit("Reverted", {"d": "1"}))
    history.commit("Undone in silence", {"e": "1"})
    history.commit("Oops", {"e": None})
    restored = history.commit("Restored (#11)", {"f": "1"})
    history.revert(history.revert(restored))
    copy = history.cherry_pick(imported)

    listed = notes(repo, start, copy, [history.sha("main")])
    assert [(one.commit, one.source, one.adapted) for one in listed] == [
        (adapted, fix, True),
        (restored, None, False),
        (copy, imported, False),
    ]
    assert as_markdown("v1..v2", listed).splitlines()[2:] == [
        "- Check the handles (#9, adapted from #3) by Alice, Bob",
        "  - there is no second device here",
        "- Restored (#11) by Alice",
        f"- Wait for \\*all\\* \\@devices ({copy[:12]}, from up/stream#77) by Alice",
    ]


def test_notes_keep_the_revert_of_an_earlier_release_and_drop_its_backports(history, repo, fix):
    new = history.commit("New work", {"c": "1"})
    released = history.cherry_pick("-x", fix, on="rel")
    assert [one.commit for one in notes(repo, released, new, [new])] == [new]
    undone = history.revert(released)
    assert [one.commit for one in notes(repo, released, undone, [new])] == [undone]


def test_a_revert_whose_id_a_rebase_has_outdated_counts_by_its_subject(history, repo):
    first = history.commit("Update the list", {"c": "1\n"}, on="rel")
    second = history.commit("Update the list", {"d": "1\n"})
    history.revert(second)
    assert ledger(repo, "rel") == {first: ["present"], second: ["reverted"]}
    patch = history.commit("Wait for the device", {"e": "1\n"})
    history.commit(f'Revert "Wait for the device"\n\nThis reverts commit {"f" * 40}.', {"e": None})
    assert ledger(repo, "rel") == {first: ["present"], second: ["reverted"], patch: ["reverted"]}


@pytest.mark.parametrize(
    ("files", "message", "matters"),
    [
        ({"a.txt": lines(**FIX)}, "Take a part out", True),
        ({"a.txt": None, "src/a.txt": lines(**FIX, **MORE)}, "Move it", True),
        ({"c": "1"}, "Reverts #3", True),
        ({"a.txt": lines(**FIX, **MORE, l10="other work")}, "Beside it", False),
        ({"c": "1"}, "Elsewhere", False),
    ],
)
def test_a_push_renews_only_the_answers_that_it_may_change(
    history, repo, fix, files, message, matters
):
    before = history.cherry_pick("-x", fix, on="rel")
    known = Reader(repo, [fix], {"rel": before}, Decisions()).answers(Change((fix,)))["rel"]
    reader = Reader(repo, [fix], {"rel": history.commit(message, files)}, Decisions())
    assert reader.may_change(reader.news("rel", before), Change((fix,)), known) == matters
