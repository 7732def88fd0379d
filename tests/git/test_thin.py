"""A thin mirror answers as the whole one does, and fetches little for it."""

import random
from dataclasses import replace

import pytest

from bot.git import Accepted, Mirror, Remote, Update, thin
from bot.git.thin import ThinMirror
from bot.model import Change, Person, PickgateError, Status
from bot.picking.pick import pick
from bot.picking.sources import find_change, landed
from tests.support.repos import History, lines

BOT = Person("Bot", "bot@example.com")
DAY = 24 * 3600


@pytest.fixture(autouse=True)
def short_steps(monkeypatch):
    monkeypatch.setattr(thin, "_DEPTHS", (3, 6, 2**31 - 1))


def served(origin, *, filters=True):
    origin.git("config", "uploadpack.allowFilter", str(filters))
    origin.git("config", "uploadpack.allowAnySHA1InWant", "true")
    origin.git("config", "receive.denyCurrentBranch", "ignore")
    return Remote(origin.path.as_uri())


@pytest.fixture
def origin(tmp_path):
    """Both branches are longer than the first fetch, and a commit takes two days."""
    origin = History(tmp_path / "origin")
    origin.step = 2 * DAY
    origin.commit("Start", {"src/a": lines(), "src/b": lines(30), "big": "unrelated\n"})
    origin.branch("rel")
    filler(origin, "rel", "main")
    return origin


def filler(origin, *branches, count=7):
    for branch in branches:
        for n in range(count):
            origin.commit(f"Note {n}", {f"notes/{branch}": f"{origin.time}\n"}, on=branch)


def backport(mirror, fix):
    try:
        change = landed(mirror, fix, fix, 1, history="refs/heads/main")
    except PickgateError as error:
        return str(error)
    made = pick(mirror, [change], mirror.branches()["rel"], committer=BOT, search=True)
    # Only the time of the commit may differ.
    return replace(made, commit=made.commit and mirror.tree_of(made.commit))


def both(tmp_path, remote, ask):
    """Return the answer, which both must give, and whether the thin mirror fetched everything."""
    with Mirror(tmp_path / "whole.git") as whole, ThinMirror(tmp_path / "home.git") as stand_in:
        whole.fetch(remote)
        stand_in.fetch(remote)
        answer = ask(stand_in)
        assert answer == ask(whole)
        return answer, Mirror.is_filled(tmp_path / "home.git")


@pytest.mark.parametrize("filters", [True, False])
def test_a_clean_pick_is_pushed_without_old_commits_or_other_files(origin, tmp_path, filters):
    fix = origin.commit("Fix", {"src/a": lines(l2="fixed"), "src/new": "new\n"}, on="main")
    origin.commit("Own change", {"src/a": lines(l18="own")}, on="rel")
    remote = served(origin, filters=filters)
    with ThinMirror(tmp_path / "home.git") as mirror:
        mirror.fetch(remote)
        made = pick(mirror, [Change((fix,))], mirror.branches()["rel"], committer=BOT)
        mirror.push(remote, [Update("refs/heads/picked", made.commit, "")])
        origin.git("fsck", "--full")
        assert origin.read("picked", "src/a") == lines(l2="fixed", l18="own")
        assert not mirror.holds(origin.sha("main~5"))
        assert bool(mirror._missing([origin.sha("main:big")])) == filters
    assert not mirror.path.exists()
    assert not (tmp_path / "home.git").exists()


def test_a_push_after_the_target_has_moved_still_goes_through(origin, tmp_path):
    fix = origin.commit("Fix", {"src/a": lines(l2="fixed")}, on="main")
    remote = served(origin)
    with ThinMirror(tmp_path / "home.git") as mirror:
        mirror.fetch(remote)
        made = pick(mirror, [Change((fix,))], mirror.branches()["rel"], committer=BOT)
        filler(origin, "rel", count=1)
        pushed = mirror.push(remote, [Update("refs/heads/picked", made.commit, "")])
    assert pushed == {"refs/heads/picked": Accepted()}
    origin.git("fsck", "--full")


def reverted_long_ago(origin, fix):
    origin.revert(fix, on="main")


def picked_long_ago(origin, fix):
    origin.cherry_pick("-x", fix, on="rel")


def picked_and_reverted(origin, fix):
    origin.revert(origin.cherry_pick("-x", fix, on="rel"))


def renamed(origin, fix):
    origin.commit("Move", {"src/a": None, "lib/moved": lines(l20="moved")}, on="rel")


def conflicting(origin, fix):
    origin.commit("Clash", {"src/a": lines(l2="other")}, on="rel")


@pytest.mark.parametrize(
    ("story", "status", "needs_everything"),
    [
        (reverted_long_ago, None, False),
        (picked_long_ago, Status.PRESENT, False),
        (picked_and_reverted, Status.CLEAN, False),
        (renamed, Status.CLEAN, False),
        (conflicting, Status.CONFLICT, True),
    ],
)
def test_what_lies_beyond_the_first_fetch_still_counts(
    origin, tmp_path, story, status, needs_everything
):
    fix = origin.commit("Fix the second line", {"src/a": lines(l2="fixed")}, on="main")
    story(origin, fix)
    filler(origin, "rel", "main")
    made, fetched_everything = both(tmp_path, served(origin), lambda it: backport(it, fix))
    assert made.status is status if status else "was reverted" in made
    assert fetched_everything == needs_everything


def test_old_commits_are_found_by_number_or_short_id_without_any_file(origin, tmp_path):
    fix = origin.commit("Fix (#7)", {"src/a": lines(l2="fixed")}, on="main")
    filler(origin, "main")

    def ask(mirror):
        found = find_change(mirror, "#7", "refs/heads/main").commits
        return found, mirror.resolve(fix[:8]), mirror.resolve("f" * 40)

    assert both(tmp_path, served(origin), ask) == (((fix,), fix, None), False)


def test_an_unknown_question_is_asked_of_the_whole_mirror_even_after_a_force_push(origin, tmp_path):
    remote, expected = served(origin), origin.git("log", "--format=%s", "--stat", "main")
    with ThinMirror(tmp_path / "home.git") as mirror:
        mirror.fetch(remote)
        origin.git("reset", "--hard", "main~2")
        assert mirror.git.text("log", "--format=%s", "--stat", "main").strip() == expected


@pytest.mark.parametrize("seed", range(3))
def test_walks_through_a_history_with_merges_are_whole(tmp_path, seed):
    chance, origin = random.Random(seed), History(tmp_path / "origin")
    tree, commits = origin.git("mktree"), []
    for n in range(40):
        origin.time += chance.choice([0, 60, DAY])
        recent = commits[-chance.choice([2, 12]) :]
        parents = chance.sample(recent, min(len(recent), chance.choice([1, 1, 2])))
        options = [word for parent in parents for word in ("-p", parent)]
        commits.append(origin.git("commit-tree", tree, *options, "-m", f"Change {n}"))
    tips = commits[-4:]
    for n, tip in enumerate(tips):
        origin.branch(f"b{n}", tip)
    remote = served(origin)
    for one, other in zip(tips, [*tips[1:], tips[0]], strict=True):
        for options in ({"exclude": [other]}, {"since": origin.time - 2 * DAY}, {"limit": 4}):
            both(tmp_path, remote, lambda it: list(it.log(one, **options)))  # noqa: B023
