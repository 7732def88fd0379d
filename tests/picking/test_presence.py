import pytest

from bot.model import Change, Status
from tests.support.picks import picked, released
from tests.support.repos import START, lines

FIX = {"l3": "check the first handle", "l4": "check the second handle", "l5": "then the stream"}


@pytest.fixture
def history(tmp_path):
    return released(tmp_path)


@pytest.fixture
def fix(history):
    return history.commit("Check the handles", {"a.txt": lines(**FIX)})


def by_ancestry(history, fix):
    history.switch("rel")
    history.git("merge", "--ff-only", fix)
    return fix


def with_a_trailer(history, fix):
    return history.cherry_pick("-x", fix, on="rel")


def by_hand(history, fix):
    return history.commit("Mend", {"a.txt": lines(**FIX)}, on="rel")


def combined(history, fix):
    return history.commit("Many", {"a.txt": lines(**FIX, l15="more"), "c": "1"}, on="rel")


WAYS = [by_ancestry, with_a_trailer, by_hand, combined]


@pytest.mark.parametrize("way", WAYS)
def test_a_fix_is_present_and_stays_so_when_its_lines_change_again(history, fix, way):
    carrier = way(history, fix)
    result = picked(history, fix)
    assert (result.status, result.commit) == (Status.PRESENT, None)
    history.commit("Later", {"a.txt": lines(**FIX | {"l4": "reworked"})})
    result = picked(history, fix)
    assert result.status is Status.PRESENT
    assert carrier[:12] in result.reason


@pytest.mark.parametrize("way", WAYS)
@pytest.mark.parametrize("says_so", [True, False])
def test_a_backport_that_was_reverted_is_not_present(history, fix, way, says_so):
    carrier = way(history, fix)
    if says_so:
        history.revert(carrier)
    else:
        history.commit("Back to how it was", {"a.txt": lines()})
    assert picked(history, fix).status is Status.CLEAN


@pytest.mark.parametrize("way", WAYS)
def test_a_reverted_backport_whose_lines_changed_since_conflicts(history, fix, way):
    history.revert(way(history, fix))
    history.commit("Later", {"a.txt": lines(l4="reworked")})
    assert picked(history, fix).status is Status.CONFLICT


@pytest.mark.parametrize("way", [by_ancestry, with_a_trailer, by_hand])
def test_a_fix_of_which_a_part_was_undone_is_not_present(history, way):
    change = FIX | {"l10": "and wait for the device"}
    fix = history.commit("Check the handles", {"a.txt": lines(**change)})
    if way is by_hand:
        history.commit("Mend", {"a.txt": lines(**change), "c": "1"}, on="rel")
    else:
        way(history, fix)
    history.commit("Rework", {"a.txt": lines(**change | {"l4": "reworked"})})
    assert picked(history, fix).status is Status.PRESENT
    history.commit("Overwrite", {"a.txt": lines(**FIX | {"l4": "reworked"})})
    assert picked(history, fix).status is Status.CONFLICT


def test_a_part_that_the_backport_left_out_was_not_undone(history):
    fix = history.commit("Fix", {"a.txt": lines(**FIX, l10="only for main")})
    message = f"Port\n\n(cherry picked from commit {fix})"
    history.commit(message, {"a.txt": lines(**FIX | {"l4": "adapted"})}, on="rel")
    assert picked(history, fix).status is Status.PRESENT


def test_the_same_lines_without_the_fixes_indentation_are_no_evidence(history):
    fix = history.commit("Fix", {"a.txt": lines(**FIX, l10="    and wait")})
    history.commit("Mend", {"a.txt": lines(**FIX, l10="and wait")}, on="rel")
    assert picked(history, fix).status is Status.CONFLICT


def test_the_backport_of_an_upstream_revert_undoes_the_backport(history, fix):
    revert = history.revert(fix)
    with_a_trailer(history, fix)
    history.cherry_pick("-x", revert)
    history.commit("Later", {"a.txt": lines(l4="reworked")})
    assert picked(history, fix).status is Status.CONFLICT


def test_a_backport_that_was_reverted_and_restored_is_present(history, fix):
    history.revert(history.revert(with_a_trailer(history, fix)))
    history.commit("Later", {"a.txt": lines(**FIX | {"l4": "reworked"})})
    assert picked(history, fix).status is Status.PRESENT


@pytest.mark.parametrize("message", ["Port\n\n(cherry picked from commit {})", "Check the handles"])
def test_a_fix_that_was_put_elsewhere_in_the_file_is_not_added_twice(history, message):
    fix = history.commit("Check the handles", {"a.txt": lines(l3="line 3\ncheck()")})
    history.commit(message.format(fix[:10]), {"a.txt": lines(l15="line 15\ncheck()")}, on="rel")
    assert picked(history, fix).status is Status.PRESENT


def test_the_same_line_added_elsewhere_by_other_work_is_no_evidence(history):
    fix = history.commit("Check the handles", {"a.txt": lines(l3="line 3\ncheck()")})
    history.commit("Other", {"a.txt": lines(l15="line 15\ncheck()")}, on="rel")
    assert picked(history, fix).status is Status.CLEAN


@pytest.mark.parametrize(("where", "status"), [("l3", Status.PRESENT), ("l15", Status.CONFLICT)])
def test_one_line_is_evidence_only_in_its_place(history, where, status):
    fix = history.commit("Fix", {"a.txt": lines(l3="line 3\nsynchronize(device)")})
    change = {"l3": "line 3\nother()", "l15": "line 15"}
    change[where] += "\nsynchronize(device)"
    history.commit("Many", {"a.txt": lines(**change)}, on="rel")
    assert picked(history, fix).status is status


def test_the_same_title_is_no_evidence(history, fix):
    history.commit("Check the handles", {"a.txt": lines(l3="something else")}, on="rel")
    assert picked(history, fix).status is Status.CONFLICT


@pytest.mark.parametrize(
    ("ours", "theirs"), [("{} here", "{} there"), ("{} here", ""), ("  {}", "\t{}")]
)
def test_other_edits_of_the_same_lines_are_no_evidence(history, fix, ours, theirs):
    def edited(form):
        return {"a.txt": lines(**{key: form.format(text) for key, text in FIX.items()})}

    history.git("branch", "--force", "rel")
    second = history.commit("Rework the checks", edited(theirs))
    history.commit("Rework the checks", edited(ours), on="rel")
    assert picked(history, second).status is Status.CONFLICT


def test_a_reland_picked_after_its_revert_is_not_skipped(history, fix):
    revert = history.revert(fix)
    reland = history.commit("Check the handles", {"a.txt": lines(**FIX)})
    other = history.commit("Other", {"c": "1"})
    with_a_trailer(history, fix)
    result = picked(history, revert, reland, other)
    assert history.read(result.commit, "a.txt") == lines(**FIX)


def test_an_adapted_backport_with_the_title_and_most_lines_is_present(history):
    change = FIX | {"l6": "and the workspace"}
    fix = history.commit("[ROCm] Check the handles (#3)", {"a.txt": lines(**change)})
    history.commit("Check the handles (#9)", {"a.txt": lines(**change | {"l6": "old"})}, on="rel")
    assert picked(history, fix).status is Status.PRESENT


@pytest.mark.parametrize("options", [["-x"], []])
def test_the_backport_of_a_first_landing_does_not_stand_for_the_reland(history, fix, options):
    history.revert(fix)
    reland = history.commit("Check the handles", {"a.txt": lines(**FIX, l6="the mend")})
    history.cherry_pick(*options, fix, on="rel")
    assert picked(history, reland).status is Status.CONFLICT


def test_a_backport_of_a_backport_is_traced_to_the_original(history, fix):
    history.branch("older", "rel")
    history.commit(
        f"Port\n\n(cherry picked from commit {fix})", {"a.txt": lines(l3="x")}, on="older"
    )
    backport = with_a_trailer(history, fix)
    assert picked(history, backport, onto="older").status is Status.PRESENT


def test_commits_that_rework_each_other_are_present_in_their_squash(history):
    commits = tuple(history.commit(word, {"a.txt": lines(l3=word)}) for word in ("one", "two"))
    history.commit("Both", {"a.txt": lines(l3="two")}, on="rel")
    assert picked(history, Change(commits, 1)).status is Status.PRESENT


def test_only_the_missing_commits_of_a_change_are_picked(history, fix):
    second = history.commit("Second", {"c": "1"})
    with_a_trailer(history, fix)
    result = picked(history, Change((fix, second), 1))
    assert result.status is Status.CLEAN
    assert history.git("log", "--format=%s", f"rel..{result.commit}") == "Second"
    assert fix[:12] in result.reason


LANDING = "PR #7: Skip the test\n\nImported from GitHub PR https://github.com/up/stream/pull/{}"
METHOD = "bool IsRocm() {\n  return capability().IsRocm();\n}"


@pytest.mark.parametrize(("number", "status"), [(7, Status.PRESENT), (8, Status.CLEAN)])
def test_a_copy_of_a_pull_is_present_where_that_pull_landed_in_another_form(
    history, number, status
):
    """The copy applies cleanly, and would define the method a second time."""
    history.branch("older", "rel")
    message = LANDING.format(number).replace("#7", f"#{number}")
    history.commit(message, {"a.txt": lines(l15=f"line 15\n{METHOD}")}, on="rel")
    history.step = 30 * 24 * 3600
    adapted = METHOD.replace("capability()", "backend().capability()")
    copy = history.commit(LANDING.format(7), {"a.txt": lines(l3=f"line 3\n{adapted}")}, on="older")
    if status is Status.PRESENT:
        history.git("commit", "--amend", "--no-edit", f"--date={START + 120} +0100")
        copy = history.sha()
    assert picked(history, copy).status is status


def test_an_earlier_landing_in_the_targets_history_does_not_stand_for_the_next(history):
    first = history.commit(LANDING.format(7), {"a.txt": lines(**FIX)})
    by_ancestry(history, first)
    history.commit("Back to how it was", {"a.txt": lines()}, on="main")
    second = history.commit(LANDING.format(7), {"a.txt": lines(**FIX, l6="the mend")})
    assert picked(history, second).status is Status.CONFLICT


@pytest.mark.parametrize(
    ("words", "path", "status"),
    [
        ("Cherry-pick of #3", "a.txt", Status.PRESENT),
        ("**This is a backport of PR #3 as merged into main.**", "a.txt", Status.PRESENT),
        ("Cherry-pick of {}", "a.txt", Status.PRESENT),
        ("Cherry-pick of #31", "a.txt", Status.CONFLICT),
        ("Backport of #3, in part", "a.txt", Status.CONFLICT),
        ("Needed before the cherry-pick of #3", "a.txt", Status.CONFLICT),
        ("Cherry-pick of #3", "other.txt", Status.CLEAN),
    ],
)
def test_a_person_may_say_what_their_commit_is_a_backport_of(history, words, path, status):
    fix = history.commit("Check the handles (#3)", {"a.txt": lines(**FIX)})
    history.commit(f"Mend\n\n{words.format(fix)}", {path: lines(l3="in other words")}, on="rel")
    assert picked(history, fix).status is status


TITLE = "Reset the stream in the BLAS handle"
BOB = "Bob <bob@example.com>"


@pytest.mark.parametrize(
    ("text", "author", "status"),
    [
        ("if (on_rocm) { reset_stream(handle); }", "alice <Alice@Example.com>", Status.PRESENT),
        ("if (on_rocm) { reset_stream(handle); }", BOB, Status.CONFLICT),
        ("destroy(handle)", "alice <Alice@Example.com>", Status.CONFLICT),
    ],
)
def test_a_patch_that_its_author_took_upstream_in_other_lines_is_present(
    history, text, author, status
):
    patch = history.commit(TITLE, {"a.txt": lines(l3="if(on_rocm) reset_stream(handle);")})
    history.commit(f"PR #9: [ROCm] {TITLE}", {"a.txt": lines(l3=text)}, on="rel", author=author)
    assert picked(history, patch).status is status


@pytest.mark.parametrize(
    ("old", "status"), [("", Status.PRESENT), ("skip_every_test()", Status.CONFLICT)]
)
def test_a_namesake_with_one_line_must_also_remove_what_the_fix_does(history, old, status):
    history.commit("Skip", {"a.txt": lines(l10="skip_every_test()")})
    history.git("branch", "--force", "rel")
    fix = history.commit(TITLE, {"a.txt": lines(l3="skip_the_large_test()", l10="")})
    draft = lines(l3="skip_the_large_test()", l4="and more", l10=old)
    history.commit(TITLE, {"a.txt": draft}, on="rel", author=BOB)
    assert picked(history, fix).status is status
