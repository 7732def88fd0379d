import pytest

from tests.support.picks import pickgate, released, rows
from tests.support.repos import History, lines


@pytest.fixture
def history(tmp_path):
    history = released(tmp_path / "origin")
    history.branch("release/1", "rel")
    history.branch("release/2", "rel")
    history.git("tag", "v1.0")
    history.fix = history.commit("Fix it (#3)", {"a.txt": lines(l3="fixed")})
    history.commit("Other (#4)", {"b.txt": "other\n"})
    history.backport = history.cherry_pick("-x", history.fix, on="release/1")
    history.git("tag", "--annotate", "--message=Release", "v1.1")
    history.switch("main")
    return history


def cloned(history, path):
    history.git("clone", "--quiet", ".", str(path))
    return History(path)


def states(done):
    assert done.returncode == 0, done.stderr
    return {row["target"]: row["state"] for row in rows(done)}


def test_where_and_notes_answer_in_a_plain_clone_on_any_branch(history, tmp_path):
    clone = cloned(history, tmp_path / "clone")
    clone.switch("release/2")
    done = pickgate(clone, "where", "#3", "--on", "release/*", "v1.*", "--json")
    assert states(done) == {
        "release/1": "present",
        "release/2": "missing",
        "v1.0": "missing",
        "v1.1": "present",
    }
    first = rows(done)[0]
    assert (first["source"], first["commit"], first["tag"]) == ("#3", history.backport, "v1.1")
    assert "first tag with it is v1.1" in pickgate(clone, "where", "#3", "--on", "release/1").stdout

    (note,) = rows(pickgate(clone, "notes", "v1.0..release/1", "--json"))
    assert {name: note[name] for name in ("commit", "subject", "source", "authors", "adapted")} == {
        "commit": history.backport,
        "subject": "Fix it (#3)",
        "source": history.fix,
        "authors": ["Alice"],
        "adapted": False,
    }
    assert "- Fix it (" in pickgate(clone, "notes", "v1.0..v1.1").stdout


@pytest.mark.parametrize(("strategy", "is_listed"), [("ours", False), ("ort", True)])
def test_notes_list_what_a_merge_brought_only_if_it_took_that(history, strategy, is_listed):
    history.switch("release/2")
    history.git("tag", "v2.0")
    history.git("merge", "--no-ff", "--strategy", strategy, "--message", "Merge", history.fix)
    history.commit("Later", {"later": "1\n"})
    listed = [note["subject"] for note in rows(pickgate(history, "notes", "v2.0..HEAD", "--json"))]
    assert listed == ["Fix it (#3)"] * is_listed + ["Later"]


@pytest.mark.parametrize(
    ("words", "said"),
    [
        (["where", "#9", "--on", "rel"], "says it landed #9"),
        (["where", "#3", "--on", "releas/1"], "nearest are: release/1"),
        (["where", "#3", "--on", "x*"], "No branch or tag matches"),
        (["where", "#3", "--on", "rel", "--from", "nope"], "names no commit"),
        (["notes", "v1.0"], "is not a range"),
        (["pick", "#3", "--onto", "rel", "--skip", " "], "needs a reason"),
        (["pick", "#3", "--onto", "rel", "--skip", "no", "--take-back"], "only one of"),
        (["pick", "#3", "--onto", "rel", "--present-as", "v1.1"], "is not a commit of"),
    ],
)
def test_a_mistake_is_named(history, words, said):
    done = pickgate(history, *words)
    assert (done.returncode, done.stdout) == (2, "")
    assert said in done.stderr


def test_a_decision_holds_for_sweeps_in_every_clone_until_it_is_taken_back(history, tmp_path):
    def swept(clone, target="release/2"):
        asked = "sweep", "--from", "main", "--onto", target, "--dry-run", "--json"
        return [(row["state"], row["reason"]) for row in rows(pickgate(clone, *asked))]

    mine = cloned(history, tmp_path / "mine")
    done = pickgate(mine, "pick", "#3", "#4", "--onto", "release/2", "--skip", "too risky")
    assert "git push origin pickgate/decisions" in done.stderr
    mine.git("push", "--quiet", "origin", "pickgate/decisions")

    yours = cloned(history, tmp_path / "yours")
    assert [(state, "too risky" in why) for state, why in swept(yours)] == [("skipped", True)] * 2
    assert [(state, "too risky" in why) for state, why in swept(yours, "rel")] == [
        ("ready", True)
    ] * 2
    assert "pickgate/decisions" not in states(pickgate(yours, "where", "#3", "--on", "*", "--json"))
    pickgate(yours, "pick", "#4", "--onto", "release/2", "--take-back")
    yours.git("push", "--quiet", "origin", "pickgate/decisions")
    mine.git("fetch", "--quiet")
    assert [state for state, _ in swept(mine)] == ["skipped", "ready"]


def test_no_sweep_brings_back_what_a_branch_has_reverted(history):
    history.revert(history.backport, on="release/1")
    done = pickgate(history, "sweep", "--from", "main", "--onto", "release/1", "--json")
    assert [(row["state"], bool(row["branch"])) for row in rows(done)] == [
        ("declined", False),
        ("ready", True),
    ]
