"""A release was killed in the middle of its work. Today's service finishes it, and does none twice.

capture.py tells the stories, and gives the PRs the names that are used here.
"""

from collections import Counter

import httpx
import pytest

from bot.cli import rehearsal
from bot.sandbox import Sandbox
from tests.support.people import People
from tests.upgrade.restoring import RELEASES, REPO, Capture

BACKPORTS = {
    **{f"release/{story}": 1 for story in ("suite", "evidence", "conflict", "waiver", "again")},
    "release/cut-off": 1,
    "release/queue": 2,
    # The requests named landed, unread and waiting.
    "release/later": 3,
    # Two fixes, and the revert of the first.
    "release/swept": 3,
}
REPLIES = {"cut_off": 1, "unread": 1, "given_up": 1, "waiver": 1, "swept": 1}
REPLIES |= {"landed": 2, "waiting": 2, "evidence": 0, "first": 0, "second": 0, "conflict": 0}


@pytest.mark.parametrize("release", RELEASES, ids=lambda path: path.name)
def test_the_work_of_a_release_is_finished_after_the_upgrade(release, database_url, tmp_path):
    capture, data = Capture(release, database_url), tmp_path / "data"
    numbers = capture.numbers
    with Sandbox(tmp_path / "github") as sandbox:
        capture.restore(sandbox, data)
        # One of the two databases also meets a rename that happened while the service was down.
        name = REPO if database_url.startswith("sqlite") else sandbox.rename(REPO, "gadgets")
        settings = rehearsal.settings_for(sandbox, data, "acme", database_url=database_url)
        with (
            People(sandbox, REPO, tmp_path) as people,
            rehearsal.attached(sandbox, settings) as service,
            httpx.Client(base_url=f"{service.url}/api", trust_env=False) as dashboard,
        ):
            maintainer = people.maintainer
            rehearsal.settle(sandbox, service, 200)
            assert not maintainer.pull(numbers["evidence"])["merged"]
            maintainer.approve(numbers["evidence"])
            maintainer.merge(numbers["waiting"])
            rehearsal.settle(sandbox, service, 200)

            assert dashboard.get("/jobs").json()["failed"] == []
            made = [pull for pull in maintainer.pulls("all") if pull["user"]["type"] == "Bot"]
            assert Counter(pull["base"]["ref"] for pull in made) == BACKPORTS
            assert {pull: len(maintainer.replies(numbers[pull])) for pull in REPLIES} == REPLIES
            assert len(maintainer.issues("all")) == 2, "the sweep keeps its tracking issue"
            merged = {pull["number"] for pull in made if pull["merged_at"]}
            approved = ("suite", "swept", "waiver", "evidence", "first", "second")
            assert merged == {numbers[name] for name in approved}
            first, second = (maintainer.pull(numbers[name]) for name in ("first", "second"))
            landed = maintainer.listing("commits", sha="release/queue")[:2]
            assert [c["sha"] for c in landed] == [p["merge_commit_sha"] for p in (second, first)]

            # The policy's command writes down each tree that it runs on.
            logs = data.glob("validations/cache/**/trees")
            validated = Counter(tree for log in logs for tree in log.read_text().split())
            asked_again = maintainer.tree(maintainer.pull(numbers["again"])["head"]["sha"])
            assert {tree: n for tree, n in validated.items() if n > 1} == {asked_again: 2}
            for story in ("queue", "evidence", "waiver"):
                assert maintainer.tree(f"release/{story}") in validated

            history = dashboard.get(f"/pulls/{name}/{numbers['suite']}")
            assert "capture/replay" in history.text, "the GPU suite's stored report opens"
            assert history.json()["repo"] == name
