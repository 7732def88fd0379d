"""Reads the ledger as a script does: from the dashboard's JSON."""

import re

import httpx

from tests.support.world import NEW


def api(world, path, **params):
    answer = httpx.get(f"{world.service.url}/api{path}", params=params, trust_env=False)
    return answer.raise_for_status().json()


def row(world, search):
    """The first fix that a search finds."""
    return api(world, "/matrix", search=search)["fixes"][0]


def standing(world, source, branch=NEW):
    """A PR's state on a branch, how it came there, and the PR that brought it."""
    fix = row(world, f"#{source}")
    assert fix["label"] == f"#{source}"
    if cell := fix["cells"].get(branch):
        return cell["state"], cell["how"], cell["number"]
    return "missing" if branch in fix["missing"] else "unchecked"


def opened(reply):
    return [int(number) for number in re.findall(r"^Created branch \S+ and #(\d+)", reply, re.M)]


def ask(world, source, words=f"--onto {NEW}"):
    """Ask for a backport on its source, and return the new PR."""
    return opened(world.say(world.maintainer, source, f"!cherry-pick {words}"))[0]


def merge(world, number, method="squash"):
    """Merge a PR by hand, as people do where no validation applies. Return its commit."""
    commit = world.maintainer.merge(number, method)
    world.settle()
    return commit


def landed_as(world, number):
    return world.maintainer.pull(number)["merge_commit_sha"]
