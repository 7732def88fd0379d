"""Shuffles all that can happen to a few PRs, and audits each merge from GitHub's side."""

import json
import random
from dataclasses import dataclass, field

import pytest

from tests.support.world import NEW

STEPS = 25
GOOD, BAD = "good\n", "bad\n"
# Fails where a PR's file says "bad", and notes each tree that passed. Results are held back and
# let out at random, by the file "hold".
VALIDATION = """
while [ -e "$0/hold" ]; do sleep 0.05; done
! grep -q bad pr*.txt 2>/dev/null && git rev-parse HEAD^{tree} >> "$0/passed"
"""


@dataclass
class Proposal:
    number: int
    file: str
    reviews: list = field(default_factory=list)


class Play:
    def __init__(self, world, seed):
        self.world, self.random = world, random.Random(seed)
        self.lead, self.developer = world.maintainer, world.developer
        self.hold = world.folder / "hold"
        self.merges = []
        command = json.dumps(["sh", "-c", VALIDATION, str(world.folder)])
        world.policy(
            f'[gate]\nmerge = "{"fast-forward" if seed % 2 else "squash"}"\nchecks = ["Jenkins"]\n'
            f'[[gate.validation]]\nname = "unit"\ncommand = {command}\nconcurrency = 2'
        )
        files = [f"pr{index}.txt" for index in range(4)]
        self.proposals = [Proposal(world.backport({file: GOOD})[0], file) for file in files]
        self.start = self.lead.head(NEW)
        self.own_commits = set()

    def open_ones(self):
        return [p for p in self.proposals if self.lead.pull(p.number)["state"] == "open"]

    def push(self, proposal, text=None):
        files = {proposal.file: f"{text or self.random.choice([GOOD, GOOD, BAD])}{self.token()}"}
        self.developer.push_to_pull(proposal.number, files)

    def approve(self, proposal):
        proposal.reviews.append(self.lead.approve(proposal.number))

    def approve_as_outsider(self, proposal):
        self.world.outsider.approve(proposal.number)

    def dismiss(self, proposal):
        if proposal.reviews:
            self.lead.dismiss(proposal.number, proposal.reviews.pop())

    def report(self, proposal, state=None):
        state = state or self.random.choice(["success"] * 3 + ["failure"])
        self.developer.set_status(proposal.number, "Jenkins", state)

    def move_base(self, _):
        self.own_commits.add(self.developer.commit(NEW, {"c.txt": self.token()}))

    def hold_results(self, _):
        self.hold.unlink() if self.hold.exists() else self.hold.touch()

    def token(self):
        return f"{self.random.random()}\n"

    def step(self):
        acts = [
            self.push,
            self.dismiss,
            self.move_base,
            self.hold_results,
            self.approve_as_outsider,
        ]
        acts += [self.approve, self.report] * 3
        act, fate = self.random.choice(acts), self.random.choice(["drop", "double", "late", "", ""])
        faults, webhooks = self.world.sandbox.faults, self.world.sandbox.webhooks
        if fate == "drop":
            faults.drop_webhook("*")
        elif fate == "double":
            faults.double_webhook("*")
        elif fate == "late":
            webhooks.hold()
        if proposals := self.open_ones():
            act(self.random.choice(proposals))
        if fate != "late":
            webhooks.release(seed=self.random.randrange(1000))
            self.world.settle(with_runs=not self.hold.exists())

    def audit(self):
        """A merged PR gets no further act, so its reviews and statuses are those at the merge."""
        passed = (self.world.folder / "passed").read_text().split()
        merged = [p for p in self.proposals if self.world.merged(p.number)]
        landed, commit = [], self.lead.head(NEW)
        while commit != self.start:
            facts = self.lead.api("GET", f"git/commits/{commit}")
            landed += [] if commit in self.own_commits else [facts["tree"]["sha"]]
            commit = facts["parents"][0]["sha"]
        assert len(landed) == len(merged)
        assert set(landed) <= set(passed)
        for proposal in merged:
            head = self.lead.pull(proposal.number)["head"]["sha"]
            reviews = self.lead.listing(f"pulls/{proposal.number}/reviews")
            last = [review for review in reviews if review["user"]["login"] == "maintainer"][-1]
            assert (last["state"], last["commit_id"]) == ("APPROVED", head)
            assert self.lead.api("GET", f"commits/{head}/status")["state"] == "success"
        return len(merged)


@pytest.mark.parametrize("seed", range(3))
def test_only_what_was_tested_and_approved_merges_and_all_that_is_ready_does(world, seed):
    play = Play(world, seed)
    for _ in range(STEPS):
        play.step()
    play.hold.unlink(missing_ok=True)
    world.sandbox.webhooks.release(seed=seed)
    world.settle()
    play.audit()

    # From here on no webhook arrives at all, and the periodic look has to do.
    world.sandbox.faults.drop_webhook("*", times=10_000)
    for proposal in play.open_ones():
        play.push(proposal, GOOD)
        play.approve(proposal)
        play.report(proposal, "success")
    for _ in range(3):
        world.periodic_look()
    assert play.audit() == len(play.proposals)
