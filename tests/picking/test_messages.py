import subprocess

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.git import Commit, Signature
from bot.model import Change, Person
from bot.picking.messages import (
    backport_message,
    landings,
    picked_from,
    pull_number,
    trailer_chains,
)
from bot.picking.reverts import claims
from tests.support.reaching import reached, reaching

SHA = "a" * 40
ALICE = Signature("Alice", "alice@example.com", 1)
BOB = Person("Bob", "bob@example.com")
LINES = ["", "", "Prose.", "Fixes: #1", "Signed-off-by: A <a@b>", "  folded", "Two words: x"]


def commit(message):
    return Commit(SHA, SHA, (), ALICE, ALICE, message)


def trailers(message):
    command = ["git", "interpret-trailers", "--parse"]
    done = subprocess.run(command, input=message, capture_output=True, text=True, check=True)
    return done.stdout.splitlines()


@reaching(trailers=20)
@settings(max_examples=80)
@given(st.lists(st.sampled_from(LINES), max_size=8), st.sampled_from([[], ["", "Fixes: #1"]]))
def test_git_parses_the_same_trailers_as_before_and_ours(lines, footer):
    original = "\n".join(["Subject", *lines[:5], *footer, *lines[5:]]) + "\n"
    message = backport_message(commit(original), Change((SHA,), 7, coauthor=BOB))
    theirs = trailers(original)
    reached("trailers", theirs)
    assert trailers(message) == [*theirs, "Co-authored-by: Bob <bob@example.com>"]
    ours = ("Cherry-pick of #7", f"(cherry picked from commit {SHA})", trailers(message)[-1])
    kept = [line for line in message.splitlines() if line and line not in ours]
    assert kept == [line for line in original.splitlines() if line]


@pytest.mark.parametrize(
    ("message", "coauthor", "count"),
    [
        ("Fix", Person("A. L.", "ALICE@example.com"), 0),
        ("Fix\n\nCo-authored-by: B <bob@example.com>", BOB, 1),
        ("Fix", Person("Eve\nCo-authored-by: X", "eve@example.com"), 1),
    ],
)
def test_nobody_is_credited_twice(message, coauthor, count):
    written = backport_message(commit(message), Change((SHA,), 7, coauthor=coauthor))
    assert written.count("\nCo-authored-by:") == count


def test_an_upstream_number_is_qualified():
    assert backport_message(commit("Fix: it"), Change((SHA,), 7, "up/stream")) == (
        f"Fix: it\n\nCherry-pick of up/stream#7\n\n(cherry picked from commit {SHA})\n"
    )


@pytest.mark.parametrize(
    ("repository", "number"), [(None, 840), ("our/fork", 840), ("up/stream", 840)]
)
def test_the_subject_decides_the_number(repository, number):
    message = "PR #41: Fix (#840)\n\nImported from GitHub PR https://github.com/up/stream/pull/41"
    assert pull_number(message, repository) == number


def test_an_upstream_commit_in_a_fork_has_no_number_there():
    message = "Fix (#41)\n\nPull Request resolved: https://github.com/up/stream/pull/41"
    assert (pull_number(message, "up/stream"), pull_number(message, "our/fork")) == (41, None)


PIECES = [
    "(cherry picked from commit ",
    SHA,
    "Reverts ",
    "#",
    "9" * 5000,
    "\n",
    "* ",
    "\udcff",
    " ",
]
CLAIMS = [
    f"\n(cherry picked from commit {SHA})",
    f"\nThis reverts commit {SHA}",
    "\nReverts up/stream#1",
    "\nPull Request resolved: https://github.com/up/stream/pull/1",
    "PR #1:",
]
PARTS = st.sampled_from(PIECES) | st.sampled_from(CLAIMS) | st.text(max_size=5)


@reaching(landings=15, claims=15, chains=15)
@settings(max_examples=300)
@given(st.lists(PARTS, max_size=20).map("".join))
def test_any_message_can_be_read_and_backported(message):
    reached("landings", list(landings(message)))
    reached("claims", list(claims(commit(message))))
    reached("chains", list(trailer_chains(message)))
    assert all(one.number > 0 for one in landings(message))
    assert all(claims(commit(message)))
    assert {sha for chain in trailer_chains(message) for sha in chain} <= set(picked_from(message))
    assert picked_from(backport_message(commit(message)))[-1] == SHA
