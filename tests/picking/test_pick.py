import pytest

from bot import limits
from bot.git import GitError, Repository
from bot.model import Change, Person, Status
from bot.picking.messages import picked_from
from bot.picking.recipe import cherry_pick_arguments
from tests.support.picks import picked, released
from tests.support.repos import History, lines


@pytest.fixture
def history(tmp_path):
    return released(tmp_path / "repo")


@pytest.mark.parametrize("object_format", ["sha1", "sha256"])
def test_bytes_modes_links_and_submodules_arrive_as_git_would_pick_them(tmp_path, object_format):
    history = released(tmp_path, f"--object-format={object_format}")
    history.commit("Release", {"version": "1\n"}, on="rel")
    history.switch("main")
    (history.path / "link").symlink_to("a.txt")
    (history.path / "b.txt").chmod(0o755)
    history.git("add", "link", "b.txt")
    history.git("update-index", "--add", "--cacheinfo", f"160000,{history.sha('rel')},sub")
    fix = history.commit(
        "Fix",
        {"crlf": b"a\r\nb", "blob": bytes(range(256)), 'caf\udce9 "\n': b"\xff", "a.txt": None},
    )
    result = picked(history, fix)
    by_git = history.cherry_pick(fix, on="rel")
    assert result.status is Status.CLEAN
    assert history.sha(f"{result.commit}^{{tree}}") == history.sha(f"{by_git}^{{tree}}")


def test_the_author_and_the_whole_message_survive(history):
    text = "[ROCm] Fix #1\n\n# Heading\n---\nNot UTF-8: \udcff  \n\n\nEnd"
    fix = history.commit(f"{text}\n\nSigned-off-by: A <a@b>", {"c": "1"}, author="Zoë <z@b>")
    raw = history.run("cat-file", "commit", fix).stdout.replace("ÿ".encode(), b"\xff")
    fix = history.git("hash-object", "-w", "-t", "commit", "--stdin", stdin=raw)
    result = picked(history, Change((fix,), 7, coauthor=Person("Bob", "bob@example.com")))
    assert history.message(result.commit) == (
        f"{text}\n\nCherry-pick of #7\n\nSigned-off-by: A <a@b>\n"
        f"(cherry picked from commit {fix})\nCo-authored-by: Bob <bob@example.com>\n"
    )
    author = ("log", "-1", "--format=%an %ae %ad", "--date=raw")
    assert history.git(*author, result.commit) == history.git(*author, fix)
    assert history.git("log", "-1", "--format=%ce", result.commit) == "bot@example.com"


def test_a_message_in_a_declared_encoding_reads_the_same(history):
    history.git("config", "i18n.commitEncoding", "ISO-8859-1")
    fix = history.commit("Caf\udce9", {"c": "1"}, author="Ren\udce9 <r@b>")
    commit = picked(history, fix).commit
    assert history.git("log", "-1", "--encoding=UTF-8", "--format=%an: %s", commit) == "René: Café"


def test_the_same_inputs_give_the_same_tree_even_with_markers(history):
    fix = history.commit("Fix", {"a.txt": lines(l3="fix")})
    history.commit("Other", {"a.txt": lines(l3="other")}, on="rel")
    trees = {history.sha(f"{picked(history, fix).commit}^{{tree}}") for _ in range(2)}
    assert len(trees) == 1


@pytest.mark.parametrize("mode", ["markers", "propose"])
def test_the_same_line_changed_twice_is_a_conflict_with_its_base(history, mode):
    fix = history.commit("Fix it", {"a.txt": lines(l3="fix")})
    history.commit("Other", {"a.txt": lines(l3="other")}, on="rel")
    result = picked(history, fix, conflicts=mode)
    assert result.status is Status.CONFLICT
    assert [(one.path, one.commit, one.has_markers) for one in result.conflicts] == [
        ("a.txt", fix, True)
    ]
    hunk = f"<<<<<<< rel\nother\n||||||| before {fix[:12]}\nline 3\n=======\nfix\n"
    assert history.read(result.commit, "a.txt") == lines(l3=f"{hunk}>>>>>>> {fix[:12]} (Fix it)")


def test_refusing_conflicts_makes_no_commit(history):
    fix = history.commit("Fix", {"a.txt": lines(l3="fix")})
    history.commit("Other", {"a.txt": lines(l3="other")}, on="rel")
    result = picked(history, fix, conflicts="refuse")
    assert (result.status, result.commit, len(result.conflicts)) == (Status.CONFLICT, None, 1)


def test_when_the_first_of_three_conflicts_the_others_are_not_lost(history):
    commits = (
        history.commit("One", {"a.txt": lines(l3="one")}),
        history.commit("Two", {"a.txt": lines(l3="two", l15="far"), "new": "2\n"}),
        history.commit("Three", {"b.txt": "3\n"}),
    )
    history.commit("Other", {"a.txt": lines(l3="other")}, on="rel")
    result = picked(history, Change(commits, 1))
    assert history.git("log", "--format=%s", f"rel..{result.commit}").split() == [
        "Three",
        "Two",
        "One",
    ]
    assert history.read(result.commit, "new") + history.read(result.commit, "b.txt") == "2\n3\n"
    text = history.read(result.commit, "a.txt")
    assert text.count("<<<<<<<") == 1
    assert "line 3\n=======\ntwo\n" in text
    assert "far\n" in text
    assert [one.commit for one in result.conflicts] == [commits[0]]


def test_a_file_that_the_target_lacks_names_the_commit_that_added_it(history):
    added = history.commit("Add it (#4)", {"new.txt": "first\nsecond\n"})
    history.commit("Between", {"new.txt": "first\nsecond\nthird\n"})
    fix = history.commit("Fix", {"new.txt": "fixed\nsecond\nthird\n"})
    (conflict,) = picked(history, fix).conflicts
    assert not conflict.has_markers
    assert f"added by {added[:12]}" in conflict.detail


def test_a_file_that_the_target_removed_names_that_commit(history):
    fix = history.commit("Fix", {"a.txt": lines(l3="fix")})
    removed = history.commit("Remove", {"a.txt": None}, on="rel")
    assert f"removed there by {removed[:12]}" in picked(history, fix).conflicts[0].detail


def test_a_submodule_moved_on_both_sides_conflicts_even_if_git_could_fast_forward(tmp_path):
    inner = History(tmp_path / "inner")
    first, second, third = (inner.commit(str(n), {"f": str(n)}) for n in range(3))
    history = History(tmp_path / "outer")
    history.git("-c", "protocol.file.allow=always", "submodule", "add", str(inner.path), "sub")
    history.submodule("Add", "sub", first)
    history.branch("rel")
    fix = history.submodule("Bump", "sub", third)
    history.submodule("Bump a little", "sub", second, on="rel")
    result = picked(history, fix, conflicts="propose")
    assert result.status is Status.CONFLICT
    assert second in result.conflicts[0].detail
    assert third in result.conflicts[0].detail


@pytest.mark.parametrize(
    ("fix", "other", "words"),
    [
        ({"x": b"\0fix"}, {"x": b"\0other"}, "binary"),
        ({"a.txt": None}, {"a.txt": lines(l3="other")}, "deletes"),
        ({"x/y": "1"}, {"x": "2"}, "directory in the way"),
    ],
)
def test_a_conflict_without_markers_is_put_in_words(history, fix, other, words):
    sha = history.commit("Fix", fix)
    history.commit("Other", other, on="rel")
    result = picked(history, sha)
    assert result.status is Status.CONFLICT
    assert not result.conflicts[0].has_markers
    assert words in result.conflicts[0].detail
    assert result.commit != history.sha("rel")


def test_a_merge_keeps_its_commits_messages_and_its_recipe_works(history):
    history.branch("topic")
    history.commit("Inner\n\nWhy", {"c": "1"}, on="topic", author="Dan <dan@example.com>")
    history.commit("Unrelated", {"d": "1"}, on="main")
    merge = history.merge("topic", "Merge pull request #5 from dan/topic")
    after = history.commit("After", {"e": "1"})
    result = picked(history, merge, after)
    message = history.message(f"{result.commit}^")
    assert "    Inner\n\n    Why\n" in message
    assert message.endswith("Co-authored-by: Dan <dan@example.com>\n")
    with Repository(history.path) as repo:
        history.cherry_pick(*cherry_pick_arguments(repo, [merge, after]), on="rel")
    assert history.git("diff", "rel", result.commit) == ""


def test_a_root_commit_can_be_picked(history):
    history.git("switch", "--orphan", "lone")
    root = history.commit("Root", {"c": "1"})
    assert history.read(picked(history, root).commit, "c") == "1"


def test_a_shallow_clone_says_what_it_lacks(history, tmp_path):
    fix = history.commit("Fix", {"c": "1"})
    clone = History(tmp_path / "clone")
    clone.git("fetch", "--depth=1", history.path.as_uri(), "main:rel")
    with pytest.raises(GitError, match="unshallow"):
        picked(clone, fix)


def test_too_many_commits_are_refused(history):
    commits = tuple(f"{n:040x}" for n in range(limits.COMMITS_PER_BACKPORT + 1))
    assert picked(history, Change(commits)).status is Status.REFUSED


def test_a_nearby_resolution_is_reused_with_every_message(history):
    history.commit("Other", {"a.txt": lines(l3="other")}, on="rel")
    history.branch("near")
    one = history.commit("One", {"a.txt": lines(l3="fix")}, on="main")
    two = history.commit("Two", {"c": "1"})
    trailers = "".join(f"(cherry picked from commit {sha})\n" for sha in (one, two))
    files = {"a.txt": lines(l3="other, fixed"), "c": "1"}
    history.commit(f"Both (#9)\n\n* One\n\n* Two\n\n{trailers}", files, on="near")
    result = picked(
        history, Change((one, two), 7), conflicts="propose", search=True, nearby=["near"]
    )
    assert result.status is Status.RESOLVED
    assert history.git("diff", "near", result.commit) == ""
    assert picked_from(history.message(result.commit)) == [one, two]


def test_a_gap_in_the_history_costs_the_help_but_not_the_conflict(history):
    old = history.commit("Old", {"a.txt": lines(l3="old")})
    history.commit("Newer", {"a.txt": lines(l3="newer")})
    fix = history.commit("Fix", {"a.txt": lines(l3="fix")})
    blob = history.sha(f"{old}:a.txt")
    (history.path / ".git/objects" / blob[:2] / blob[2:]).unlink()
    result = picked(history, fix, conflicts="propose", search=True)
    assert (result.status, result.prerequisites) == (Status.CONFLICT, ())
