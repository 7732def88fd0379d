"""Small histories for picks, and ways to pick in them."""

import json

from bot.git import Repository
from bot.model import Change, Person
from bot.picking.pick import pick
from tests.support.forked import run_pickgate
from tests.support.repos import History, lines

BOT = Person("pickgate", "bot@example.com")


def released(path, *init_options):
    """`main` with two files, and `rel` cut from it."""
    history = History(path, *init_options)
    history.commit("Start", {"a.txt": lines(), "b.txt": lines(10).upper()})
    history.branch("rel")
    return history


def picked(history, *sources, onto="rel", conflicts="markers", **options):
    changes = [one if isinstance(one, Change) else Change((one,)) for one in sources]
    with Repository(history.path) as repo:
        return pick(
            repo, changes, onto, committer=BOT, conflicts=conflicts, target_name=onto, **options
        )


def pickgate(history, *args, stdin=""):
    return run_pickgate(*args, "--repo", history.path, stdin=stdin)


def rows(done):
    return [json.loads(line) for line in done.stdout.splitlines()]
