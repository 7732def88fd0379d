"""One seeded story: a few hundred steps in any order, then calm, in which all must come right.

A step is one thing that happens: somebody acts, a late webhook arrives, a job runs, a validation
ends, or time passes.
"""

import random
import re
import tempfile
import time
from collections import Counter
from pathlib import Path

from tests.stateful import liveness
from tests.stateful.crowd import Crowd
from tests.stateful.github import GitHub
from tests.stateful.lab import Lab
from tests.stateful.oracle import Oracle
from tests.stateful.people import BREAKS, People
from tests.support.world import NEW, OLD, REPO, World

WILD_STEPS = 250
_MOST_STEPS_TO_REST = 600
_BUG = re.compile(r"\w+(Error|Exception|Warning)\b")


class Violation(AssertionError):
    pass


def tell(seed, wild_steps=WILD_STEPS, on_step=None):
    """Run one story, and return what it did and checked. Raises Violation with all its steps."""
    files = {"c001": "fine\n"}
    with tempfile.TemporaryDirectory() as folder, World(Path(folder), files=files) as world:
        story = _Story(world, seed, on_step)
        try:
            story.run(wild_steps)
        except Exception as error:
            replay = f"python -m tests.stateful --seed {seed} --stories 1 --verbose"
            lines = [*story.steps, f"Seed {seed}: {error}", f"Replay it with: {replay}"]
            raise Violation("\n".join(lines)) from (None if type(error) is Violation else error)
        finally:
            story.end_runs()
    return story.counts + story.oracle.counts


class _Story:
    def __init__(self, world, seed, on_step):
        self.world, self.engine, self.dice = world, world.service, random.Random(seed)
        self.steps, self.counts, self._on_step = [], Counter(stories=1), on_step
        world.clock.freeze()
        self.lab, self.github = Lab(world.folder / "lab"), GitHub(world.sandbox, REPO)
        self.oracle = Oracle(self.github, self.lab)
        self.people = People(world, self.github, self.lab, self.dice)
        self.webhooks, self.faults = world.sandbox.webhooks, world.sandbox.faults
        self.webhooks.observers.append(self.oracle.notice)
        self.webhooks.hold()
        self._late = []
        self._crowd = Crowd(self.people)
        # Each story has troubles of its own.
        choose = self.dice.choice
        self._lateness, self._loss = choose([0, 0.1, 0.4]), choose([0, 0.1, 0.4])
        self._races, self._haste = choose([0, 0.2]), choose([0.1, 0.2, 0.3])
        self._lucks = choose([["fair"], ["fair"] * 8 + ["flake", "die"]])
        self.faults.reviews_follow_force_pushes = choose([False, True, True])

    def run(self, wild_steps):
        self._step("acts", self.people.change_policy(sound=True))
        self._step("acts", self.people.age_the_target())
        self._rest()
        for _ in range(wild_steps):
            self._wild_step()
        self._lateness = self._races = 0
        self._lucks = ["fair"]
        self._calm_down()
        self._expect_none(liveness.stuck(self.oracle, self.lab.records()))
        self._put_things_right()
        harmless = liveness.harmless(self.oracle)
        self._calm_down()
        self._expect_none(liveness.left_behind(self.oracle, harmless))
        self.oracle.finish()
        self._expect_none(self.oracle.violations)

    def end_runs(self):
        for _, pipe in self.lab.waiting():
            self.lab.end(pipe, "die")

    def _wild_step(self):
        others = [self._job] * 6 + [self._end_run] * 2 + [self._late_webhook]
        if self.dice.random() > max(self._haste, 0.7 * self._crowd.has_a_plan):
            for step in self.dice.sample(others, len(others)):
                if step():
                    return
        if self.dice.random() < 0.04:
            self._pass_time(self.dice.choice([5, 30, 300]))
        else:
            self._step("acts", self._crowd.act())

    def _job(self):
        if not (lanes := sorted(self.engine.due_lanes())):
            return False
        meanwhile = self._plan_trouble() if self.dice.random() < self._races else []
        self.world.clock.advance(0.01)
        job = self.engine.step(self.dice.choice(lanes))
        self.faults.clear()
        if _BUG.match(job.cause or ""):
            self.oracle.violations.append(f"A job met a bug: {job.cause}")
        fields = (f"{value}" for key, value in job.payload.items() if key in _TELLING_FIELDS)
        self._wait_for_runs()
        self._step("jobs", " ".join(["job", *fields, *meanwhile, job.cause or ""]))
        return True

    def _plan_trouble(self):
        """Have somebody act in the middle of the next job, or GitHub fail its merge."""
        told, left = [], self.dice.randint(1, 25)

        def race():
            self.faults.clear()
            self.oracle.before_a_race()
            self.counts["acts within a job"] += 1
            told.append(f"(meanwhile: {self._crowd.act()})")

        def count_down():
            nonlocal left
            if (left := left - 1) == 0:
                race()
                told.append("(before a request)")

        trouble = self.dice.choice(["any time", "any time", "at the merge", "refusal", "no answer"])
        if trouble == "any time":
            self.faults.before("*", "*", count_down, times=left)
        elif trouble == "at the merge":
            self.faults.before("PUT", "*/merge", race)
            self.faults.before("POST", "*-receive-pack", race)
        else:
            status = {"refusal": 405, "no answer": 502}[trouble]
            self.faults.fail("PUT", "*/merge", status=status, after=status == 502)
            told.append(f"(a merge would get {status})")
        return told

    def _end_run(self):
        if not (waiting := self.lab.waiting()):
            return False
        (description, pipe), luck = self.dice.choice(waiting), self.dice.choice(self._lucks)
        self.lab.end(pipe, luck)
        self._wait_for_runs()
        name, tree, _, *tests = description.split()
        files = self.lab.listing(tree)
        self._step("runs", " ".join(["run", name, *tests, f"ends ({luck}) on", *files]))
        return True

    def _wait_for_runs(self):
        """Until every run that the service has started waits in the lab, and no other."""
        deadline = time.monotonic() + 120
        while self.engine.runs_under_way() != len(self.lab.waiting()):
            assert time.monotonic() < deadline, "a run neither started nor ended"
            time.sleep(0.015)
            self.engine.follow_runs()

    def _late_webhook(self):
        if not self._late:
            return False
        delivery = self._late.pop(self.dice.randrange(len(self._late)))
        self.webhooks.deliver(delivery)
        self._step("late webhooks", f"a late webhook: {delivery.event} {delivery.action or ''}")
        return True

    def _pass_time(self, seconds):
        self.world.clock.advance(seconds)
        if looks := seconds >= 300:
            self.engine.add_periodic_look()
        self._step("waits", f"{seconds} s pass{', and a periodic look is due' * looks}")

    def _step(self, kind, what):
        """Finish a step: decide the fate of its webhooks, and hear the oracle."""
        for delivery in self.webhooks.take_held():
            fate, name = self.dice.random(), f"{delivery.event} {delivery.action or ''}".strip()
            if fate < self._lateness:
                self._late.append(delivery)
                what += f" [late: {name}]"
            elif fate < self._lateness + self._loss:
                # GitHub lists most failures, and pickgate can ask for those again.
                if is_listed := self.dice.random() < 0.5:
                    self.webhooks.deliver(delivery, dropped=True)
                what += f" [{'failed' if is_listed else 'lost'}: {name}]"
            else:
                self.webhooks.deliver(delivery)
        assert self.webhooks.idle(120)
        merges = self.oracle.counts["merges"]
        self.oracle.after_a_job()
        what += " => MERGE" * (self.oracle.counts["merges"] - merges)
        self.counts.update(["steps", kind])
        self.steps.append(f"{len(self.steps) + 1:4} {' '.join(what.split())}")
        if self._on_step:
            self._on_step(self.steps[-1])
        self._expect_none(self.oracle.violations)

    def _rest(self):
        """Go on until nothing is due within ten seconds."""
        soon = self.world.clock.after(10)
        for _ in range(_MOST_STEPS_TO_REST):
            is_busy = self._late_webhook() or self._job() or self._end_run()
            if not (is_busy or self.engine.skip_ahead(soon)):
                return
        raise Violation("The service never comes to rest.")

    def _calm_down(self):
        """Nobody acts, and periodic looks go on for as long as they lead to anything."""
        self._rest()
        quiet = 0
        while quiet < 2:
            before = self._progress()
            self._pass_time(300)
            self._rest()
            quiet = quiet + 1 if self._progress() == before else 0
            if self.counts["waits"] > 100:
                raise Violation("The periodic looks never stop running or merging.")

    def _progress(self):
        return self.counts["runs"], self.oracle.counts["merges"]

    def _put_things_right(self):
        """Mend the policy and the targets, and do for each PR what its check could ask for."""
        people, github = self.people, self.github
        self.world.clock.advance(1)
        if {"frozen", "mode"} & {*(github.gate() or ["mode"])}:
            self._step("acts", people.change_policy(sound=True))
        for branch in (NEW, OLD):
            files = github.files_at(github.tip(branch))
            if broken := {path: None for path, text in files.items() if text.strip() in BREAKS}:
                commit = github.write_commit(github.tip(branch), broken, "Mend")
                people.move(people.maintainer, branch, commit)
                self._step("acts", f"removes {sorted(broken)} from {branch}")
        self._rest()
        for pull in [*github.repo.open_pulls.values()]:
            self.world.clock.advance(1)
            people.maintainer.comment(pull.number, "!validate")
            self._step("acts", f"says '!validate', {people.clear_the_way(pull)}")

    def _expect_none(self, problems):
        if problems := [*problems]:
            raise Violation("\n".join(problems))


_TELLING_FIELDS = ("kind", "number", "branch", "lines")
