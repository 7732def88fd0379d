"""The quick run of the stateful test, and proof that its oracle can object."""

from collections import Counter

import pytest

from tests.stateful import liveness
from tests.stateful.github import POLICY_PATH, GitHub
from tests.stateful.lab import Lab
from tests.stateful.oracle import Oracle
from tests.stateful.story import tell
from tests.support.people import app_client
from tests.support.world import NEW, REPO


@pytest.mark.slow
def test_only_what_was_approved_and_tested_lands_and_all_that_deserves_to_does():
    seen = sum((tell(seed, wild_steps=100) for seed in (1, 2)), Counter())
    assert seen["merges"] >= 2
    assert seen["green checks"] >= seen["merges"]


def test_the_oracle_objects_to_what_a_careless_bot_does(world):
    world.stop()
    github, lab = GitHub(world.sandbox, REPO), Lab(world.folder / "lab")
    oracle, maintainer = Oracle(github, lab), world.maintainer
    world.sandbox.webhooks.hold()
    world.sandbox.webhooks.observers.append(oracle.notice)
    validation = f'[[gate.validation]]\nname = "unit"\ncommand = {lab.command("unit", 1)}'
    policy = f'[gate]\napprovals = 1\nmerge = "squash"\n{validation}'
    maintainer.commit("main", {POLICY_PATH: policy})
    held, untested = (world.developer.propose({name: "fine\n"}, base=NEW) for name in ("c1", "c2"))
    maintainer.label(held, "hold")
    world.clock.advance(2)
    maintainer.approve(untested)
    asking = maintainer.comment(untested, "!merge")
    (complaint,) = liveness.stuck(oracle, [])
    assert f"#{untested} deserves to land" in complaint

    bot = app_client(world.sandbox, REPO, world.folder / "bot")
    bot.api("POST", f"issues/comments/{asking}/reactions", content="eyes")
    bot.comment(untested, "Noted.")
    bot.merge(held)
    bot.merge(untested)
    bot.commit(NEW, {"c3": "fine\n"})
    bot.close()
    oracle.after_a_job()
    first, second, third = oracle.violations
    assert all(words in first for words in ("approvals", "a label holds it", "nobody has asked"))
    assert "unit has not run" in second
    assert "the merge of no PR" in third
