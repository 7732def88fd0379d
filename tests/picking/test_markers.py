"""A marker is a line that a conflict left, and that neither side had."""

import pytest

from bot.git import Repository
from bot.picking.markers import left_markers
from tests.support.repos import History

EXAMPLE = "<<<<<<< ours\na\n=======\nb\n>>>>>>> theirs\n"
REAL = "<<<<<<< release/1\na\n=======\nb\n>>>>>>> 0123abc (Fix)\n"


@pytest.fixture
def history(tmp_path):
    history = History(tmp_path)
    history.commit("Start", {"doc": EXAMPLE, "code": "x\n"})
    history.branch("release")
    return history


def marked(history, **options):
    with Repository(history.path) as repo:
        return left_markers(
            repo, "release", "HEAD", repo.commits_between("release", "HEAD"), **options
        )


def pick(history, fix, result):
    source = history.commit("Fix", fix)
    history.git("switch", "--quiet", "--create", "backport", "release")
    history.commit(f"Fix\n\n(cherry picked from commit {source})", result)


@pytest.mark.parametrize(
    ("fix", "result", "expected"),
    [
        ({"page": EXAMPLE}, {"page": EXAMPLE}, []),
        ({"doc": EXAMPLE * 2}, {"doc": EXAMPLE * 2}, []),
        ({"page": EXAMPLE}, {"older-name": EXAMPLE}, []),
        ({"doc": None, "moved": EXAMPLE}, {"doc": None, "moved": EXAMPLE}, []),
        ({"page": EXAMPLE}, {"page": EXAMPLE + REAL}, ["page"]),
        ({"page": EXAMPLE, "code": "y\n"}, {"page": EXAMPLE, "code": REAL}, ["code"]),
        ({"page": EXAMPLE, "code": "y\n"}, {"page": EXAMPLE, "code": EXAMPLE}, ["code"]),
        ({"doc": "b\n"}, {"doc": REAL}, ["doc"]),
        ({"code": "y\n"}, {"code": "y\r\n>>>>>>> theirs\r\n"}, ["code"]),
        ({"code": "y\n"}, {"code": "Heading\n=======\n", "binary": b"\0\n<<<<<<< x\n"}, []),
    ],
)
def test_what_a_pick_may_bring(history, fix, result, expected):
    pick(history, fix, result)
    assert marked(history) == expected


@pytest.mark.parametrize(("fix", "expected"), [("y\n", ["code"]), ("y\n=======\n", [])])
def test_a_divider_that_was_left_in_a_conflicted_file_counts(history, fix, expected):
    pick(history, {"code": fix}, {"code": "x\n=======\ny\n"})
    assert marked(history, conflicted=["code"]) == expected


def test_a_persons_new_page_may_show_markers_and_an_old_file_only_those_known_elsewhere(history):
    elsewhere = history.commit("On the default branch", {"code": EXAMPLE})
    history.commit("A page", {"page": EXAMPLE})
    assert marked(history) == ["code"]
    assert marked(history, also_clean=[elsewhere]) == []
