"""Chooses what people do next, so that they often get in the way of a merge that is near."""

import inspect

from tests.stateful.people import ACTS
from tests.support.people import Refused

_SECOND_THOUGHTS = (
    *("push", "force_push", "rewind_head", "push_to_target", "rewind_target", "retarget", "close"),
    *("request_changes", "dismiss", "hold", "comment", "name_a_test", "change_comment"),
    "change_policy",
)


class Crowd:
    def __init__(self, people):
        self._people, self._dice = people, people.dice
        self._open = people.github.repo.open_pulls
        # Each story leaves out some acts, so that the others meet more often.
        kept = ("propose", "clear_the_way")
        self._acts = {n: w for n, w in ACTS.items() if n in kept or self._dice.random() < 0.6}
        self._planned = None
        self._seen = set()

    @property
    def has_a_plan(self):
        return self._planned is not None

    def act(self):
        """Have somebody do something that GitHub lets them, and say what."""
        while True:
            name, pull = self._planned or self._choose()
            self._planned, method = None, getattr(self._people, name)
            arguments = [pull] if "pull" in inspect.signature(method).parameters else []
            if arguments and not (pull and pull.closed is None):
                continue
            self._people.world.clock.advance(self._dice.choice([1, 1, 3, 20]))
            try:
                if done := method(*arguments):
                    self._plan(name, pull)
                    return done
            except Refused as refusal:
                if refusal.status >= 500:
                    raise
                return f"tries to {name}, and GitHub answers {refusal.status}"

    def _choose(self):
        (name,) = self._dice.choices([*self._acts], self._acts.values())
        return name, self._dice.choice([*self._open.values()] or [None])

    def _plan(self, name, pull):
        """A new PR is often approved at once, and an approval often meets second thoughts."""
        new = sorted(self._open.keys() - self._seen)
        if name == "clear_the_way":
            self._seen.add(pull.number)
            thoughts = [each for each in _SECOND_THOUGHTS if each in self._acts]
            if thoughts and self._dice.random() < 0.7:
                self._planned = self._dice.choice(thoughts), pull
        elif new:
            self._seen.add(new[0])
            if self._dice.random() < 0.7:
                self._planned = "clear_the_way", self._open[new[0]]
