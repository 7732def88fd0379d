"""What became of each change of a fix. A slash stands for a line's end."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.git import Entry
from bot.model import Fate
from bot.picking.accounting import account_for, summary
from tests.picking.resolve.test_rules import text
from tests.support.picks import BOT
from tests.support.repos import lines

BASE = "def f(handle):/    lock(handle)/    work(handle, fast=True)/    return done(handle)"
FIX = BASE.replace("    return", "    flush(handle)/    unlock(handle)/    return")
TARGET = BASE.replace(", fast=True", "")
GOOD = FIX.replace(", fast=True", "")


def account(picks, base, target, source, made):
    sides = [{"f.py": text(x)} if isinstance(x, str) else x for x in (base, target, source, made)]
    fix, onto = picks.branches(*sides[:3])
    return account_for(picks.repo, [fix], picks.repo.tree_of(onto), picks.tree(sides[3]))


def told(found):
    return [(one.fate.value, *one.source, *one.backport) for one in found.differences]


@pytest.mark.parametrize(
    ("made", "wanted"),
    [
        pytest.param(GOOD, [], id="a faithful resolution"),
        pytest.param(
            GOOD.replace("    unlock(handle)/", ""),
            [("left out", "+    unlock(handle)")],
            id="a call that the fix added is left out",
        ),
        pytest.param(
            TARGET,
            [("left out", "+    flush(handle)", "+    unlock(handle)")],
            id="the target's side was chosen",
        ),
        pytest.param(
            GOOD.replace("unlock(handle)", "unlock(handle, 0)"),
            [("adapted", "+    unlock(handle)", "+    unlock(handle, 0)")],
            id="adapted",
        ),
        pytest.param(
            GOOD.replace("    unlock", "        unlock"),
            [("adapted", "+    unlock(handle)", "+        unlock(handle)")],
            id="indented",
        ),
        pytest.param(
            GOOD.replace("flush(handle)/    unlock", "unlock(handle)/    flush"),
            [("adapted", "+    flush(handle)", "+    unlock(handle)")],
            id="in another order",
        ),
        pytest.param(
            TARGET.replace("    lock", "    flush(handle)/    unlock(handle)/    lock"),
            [("adapted", "+    flush(handle)", "+    unlock(handle)")],
            id="in another place",
        ),
        pytest.param(f"import evil/{GOOD}", [("added", "+import evil")], id="an addition"),
        pytest.param(
            GOOD.replace("    lock(handle)/", ""),
            [("added", "-    lock(handle)")],
            id="a line of the target is lost",
        ),
    ],
)
def test_a_persons_resolution_is_compared_with_the_source(picks, made, wanted):
    found = account(picks, BASE, TARGET, FIX, made)
    assert told(found) == wanted
    assert (summary(found) == "Identical to the source.") == (not wanted)


def test_a_part_that_the_target_has_is_already_there(picks):
    base, target, source = ({"a": x} for x in (lines(), lines(l3="x"), lines(l3="x", l15="y")))
    found = account(picks, base, target, source, source)
    assert found.counts == {Fate.APPLIED: 1, Fate.ALREADY_THERE: 1}
    assert told(found) == [("already there", "-line 3", "+x")]


def test_the_targets_version_of_a_removed_line_does_not_pass_for_its_absence(picks):
    base, source = "a/cache.reset(self, deep=True)/z", "a/z"
    older = "a/cache.reset(self)/z"
    assert told(account(picks, base, older, source, older))[0][0] == "left out"
    assert told(account(picks, base, "a/b/z", source, "a/b/z"))[0][0] == "already there"


def test_what_has_no_lines_is_accounted_for_too(picks):
    script = Entry("100755", picks.repo.write_blob(b"run\n"))
    base = {"run": "run\n", "logo": "\0a", "sub": Entry("160000", "1" * 40), "old": "", "k": "1\n"}
    source = {"run": script, "logo": "\0b", "sub": Entry("160000", "2" * 40), "k": "2\n"}
    assert account(picks, base, base, source, source).is_identical
    found = account(picks, base, base, source, base | {"k": "2\n"})
    assert {one.path: one.fate for one in found.differences} == dict.fromkeys(
        ["run", "logo", "sub", "old"], Fate.LEFT_OUT
    )
    (other,) = account(picks, base, base, source, source | {"logo": "\0c"}).differences
    assert (other.path, other.fate) == ("logo", Fate.ADAPTED)


def test_a_change_is_followed_into_another_file(picks):
    base, source = ({"new.py": text(one)} for one in (BASE, FIX))
    target, made = ({"old.py": lines(90) + text(one)} for one in (BASE, FIX))
    (moved,) = account(picks, base, target, source, made).differences
    assert (moved.fate, moved.source, moved.remark) == (Fate.ADAPTED, (), "made in old.py")
    (lost,) = account(picks, base, target, source, target).differences
    assert (lost.fate, lost.remark) == (Fate.LEFT_OUT, "the target has no such file")


@pytest.mark.parametrize("between", [lines(l3="draft"), lines(l3="draft", l4="another's")])
def test_work_that_a_later_commit_redoes_counts_once(picks, between):
    start = picks.commit({"a": lines()})
    first = picks.commit({"a": lines(l3="draft")}, start)
    other = picks.commit({"a": between}, first)
    second = picks.commit({"a": between.replace("draft", "final")}, other)
    made = picks.tree({"a": lines(l3="final")})
    assert account_for(picks.repo, [first, second], picks.repo.tree_of(start), made).is_identical


def test_a_note_is_read_from_the_backports_own_trailers(picks):
    fix, onto = picks.branches({"a": "1\n"}, {"a": "1\n"}, {"a": "2\n"})
    message = (
        f"Fix\n\n(cherry picked from commit {'a' * 40})\nBackport-note: for another branch\n"
        f"(cherry picked from commit {fix})\nBackport-note: 2.11 has\n  no streams\n"
    )
    tree = picks.tree({"a": "3\n"})
    made = picks.repo.commit(picks.repo.commit_tree(tree, [onto], message, BOT, BOT))
    found = account_for(picks.repo, [fix], picks.repo.tree_of(onto), tree, [made])
    assert found.notes == ("2.11 has no streams",)


EDITS = st.dictionaries(st.integers(1, 12), st.sampled_from(["drop", "change", "add"]), max_size=4)


def edited(edits, tag):
    made = []
    for number in range(1, 13):
        line, new = f"statement number_{number}", f"statement {tag}_{number}"
        made += {"drop": [], "change": [new], "add": [line, new]}.get(edits.get(number), [line])
    return "/".join(["top", *made])


@settings(max_examples=60)
@given(EDITS, EDITS, EDITS)
def test_no_line_is_lost_or_smuggled_in_silence(picks, drift, fix, own):
    sides = edited({}, ""), edited(drift, "drift"), edited(fix, "fix"), edited(fix | own, "fix")
    base, target, source, made = (set(side.split("/")) for side in sides)
    shown = {line for one in told(account(picks, *sides)) for line in one[1:]}
    missing = {f"+{line}" for line in source - base - made}
    kept = {f"-{line}" for line in (base - source) & made}
    extra = {f"+{line}" for line in made - target - (source - base)}
    lost = {f"-{line}" for line in target - made - (base - source)}
    assert missing | kept | extra | lost <= shown


@pytest.mark.parametrize(
    ("body", "fate", "remark"),
    [
        ("blocks = (n + 255) / 256/if blocks == 0: return/launch(blocks)", "adapted", ""),
        ("blocks = (n + 127) / 128/if not blocks: return/launch(blocks)", "adapted", ""),
        ("blocks = (n + 127) / 128/launch(blocks)", "left out", "the rest"),
        ("launch(blocks)", "left out", "the rest"),
        ("blocks = (n + 255) / 256/launch(blocks)/if blocks == 0: return", "adapted", "the same"),
    ],
)
def test_an_adapted_line_does_not_hide_what_became_of_its_neighbour(picks, body, fate, remark):
    base, target, source, made = (
        f"start()/{one.replace(' / ', ' % ')}/finish()"
        for one in (
            "blocks = n / 256/launch(blocks)",
            "blocks = n / 128/launch(blocks)",
            "blocks = (n + 255) / 256/if blocks == 0: return/launch(blocks)",
            body,
        )
    )
    (found,) = account(picks, base, target, source, made).differences
    assert (found.fate.value, found.remark[:8]) == (fate, remark)
