"""Compare what merge queues cost, on a simulated clock. pickgate's row drives the real `plan`.

All PRs are approved at the start. A bad PR fails a test of its own in every tree that has it.
Any run may also fail by chance, and a good PR that is thrown out is put back at the end.
The exit status is 1 if another queue needs fewer runner hours than pickgate's batches.
"""

import argparse
import random
import statistics
import sys
from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import partial

from bot.gate.queue.planning import plan
from bot.gate.queue.values import Entry, Failed, Passed, Queue, Stack, StackResult, Untried

FLAKE = -1
"""Stands for the test that fails by chance."""
_ZUUL_WINDOW, _ZUUL_FLOOR = 20, 3


class Farm:
    """The PRs, the runners and the clock. The runs of one round start together."""

    def __init__(self, args: argparse.Namespace, seed: int) -> None:
        self.args, self.chance = args, random.Random(seed)
        self.queue = list(range(args.pulls))
        self.bad = set(self.chance.sample(self.queue, round(args.pulls * args.bad)))
        self.touching = {
            test: {n for n in self.queue if self.chance.random() < self._touch_rate(n, test)}
            for test in (FLAKE, *sorted(self.bad))
        }
        self.now = self.runner_hours = 0.0
        self.runs = 0
        self.merged: dict[int, float] = {}

    def _touch_rate(self, number: int, test: int) -> float:
        return float(self.args.culprit_touches if number == test else self.args.others_touch)

    def run(self, trees: list[Iterable[int]], *, narrow: bool = False) -> list[set[int]]:
        """Run a round, and return the tests that failed on each tree."""
        assert len(trees) <= self.args.runners
        hours = self.args.build_hours + (0 if narrow else self.args.test_hours)
        self.now += hours
        self.runner_hours += hours * len(trees)
        self.runs += len(trees)
        return [
            self.bad.intersection(tree)
            | ({FLAKE} if self.chance.random() < self.args.flaky else set())
            for tree in trees
        ]

    def merge(self, numbers: Iterable[int]) -> None:
        for number in list(numbers):
            assert number not in self.bad
            self.queue.remove(number)
            self.merged[number] = self.now

    def throw_out(self, number: int) -> None:
        self.queue.remove(number)
        if number not in self.bad:
            self.queue.append(number)


def one_at_a_time(farm: Farm) -> None:
    while farm.queue:
        (failed,) = farm.run([farm.queue[:1]])
        farm.throw_out(farm.queue[0]) if failed else farm.merge(farm.queue[:1])


def first_release(farm: Farm) -> None:
    """Each PR ran once by itself, and once more when it was first in the queue."""
    pulls, runners = list(farm.queue), farm.args.runners
    for start in range(0, len(pulls), runners):
        farm.run([[number] for number in pulls[start : start + runners]])
    farm.queue = [number for number in pulls if number not in farm.bad]
    one_at_a_time(farm)


def zuul(farm: Farm) -> None:
    """Test each change on top of those ahead. A failure restarts the rest, in a smaller window."""
    window = _ZUUL_WINDOW
    while farm.queue:
        active = farm.queue[: min(window, farm.args.runners)]
        results = farm.run([active[: index + 1] for index in range(len(active))])
        for number, failed in zip(active, results, strict=True):
            if failed:
                farm.throw_out(number)
                window = max(window // 2, _ZUUL_FLOOR)
                break
            farm.merge([number])
            window += 1


def halving(farm: Farm) -> None:
    """Split a failed batch in two, as Mergify does. A half that passes merges at once."""
    while farm.queue:
        part = farm.queue[: farm.args.batch]
        if not farm.run([part])[0]:
            farm.merge(part)
            continue
        while len(part) > 1:
            first, second = part[: len(part) // 2], part[len(part) // 2 :]
            if farm.run([first])[0]:
                part = first
            else:
                farm.merge(first)
                part = second
        farm.throw_out(part[0])


def pickgate(farm: Farm, batch: int) -> None:
    results: dict[object, list[set[int]]] = {}
    batches: dict[int, tuple[int, ...]] = {}

    def key(stack: Stack) -> object:
        # Merged PRs stay in the key, as they stay in the tree.
        tree = frozenset((*farm.merged, *stack.ahead, *stack.members))
        return tree, stack.failures_of if stack.narrow else ()

    def evidence(stack: Stack) -> StackResult:
        known = results.get(key(stack))
        if not known or not known[-1]:
            return Passed() if known else Untried()
        touching = set().union(*(farm.touching[test] for test in known[-1]))
        suspects = tuple(number for number in stack.members if number in touching)
        return Failed(suspects, frozenset(map(str, known[-1])), repeated=len(known) > 1)

    farm.run([[]])  # The target's own results, which the other queues do without.
    while farm.queue:
        entries = tuple(Entry(number, batch=batches.get(number, ())) for number in farm.queue)
        made = plan(Queue(entries, batch, farm.args.runners), evidence)
        batches = {number: place.batch for number, place in made.places.items()}
        for culprit in made.culprits:
            if culprit.number not in farm.bad:
                results.pop(key(Stack((culprit.number,))), None)  # Someone comments `!validate`.
            farm.throw_out(culprit.number)
        farm.merge(made.merge)
        if made.validate and not made.merge:
            trees: list[Iterable[int]] = [(*each.ahead, *each.members) for each in made.validate]
            failures = farm.run(trees, narrow=made.validate[0].narrow)
            for stack, failed in zip(made.validate, failures, strict=True):
                if stack.narrow:
                    failed &= results[key(replace(stack, members=stack.failures_of, narrow=False))][
                        -1
                    ]
                results.setdefault(key(stack), []).append(failed)


def measure(args: argparse.Namespace, queue: Callable[[Farm], None]) -> list[float]:
    """Return the mean, over the seeds, of runs, runner hours, the mean wait and the longest."""
    rows = []
    for seed in range(args.seeds):
        queue(farm := Farm(args, seed))
        assert len(farm.merged) == args.pulls - len(farm.bad)
        waits = farm.merged.values()
        rows.append((farm.runs, farm.runner_hours, statistics.mean(waits), max(waits)))
    return [statistics.mean(column) for column in zip(*rows, strict=True)]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    for name, default, meaning in (
        ("pulls", 200, "PRs in the queue"),
        ("runners", 8, "runs at once"),
        ("batch", 8, "the size of a batch"),
        ("seeds", 100, "simulations of each queue"),
        ("build-hours", 3.0, "what every run takes"),
        ("test-hours", 0.0, "what a run of all tests takes on top of that"),
        ("bad", 0.05, "the share of bad PRs"),
        ("flaky", 0.02, "the share of runs that fail by chance"),
        ("culprit-touches", 0.5, "the chance that a bad PR is seen to touch what it breaks"),
        ("others-touch", 0.05, "the same chance for any other PR"),
    ):
        parser.add_argument(f"--{name}", type=type(default), default=default, help=meaning)
    args = parser.parse_args()
    ours = f"pickgate, batch = {args.batch}"
    queues: dict[str, Callable[[Farm], None]] = {
        "pickgate 0.1": first_release,
        "one at a time": one_at_a_time,
        "Zuul": zuul,
        "plain halving": halving,
        "pickgate, batch = 1": partial(pickgate, batch=1),
        ours: partial(pickgate, batch=args.batch),
    }
    rows = {name: measure(args, queue) for name, queue in queues.items()}
    print("| queue | runs | runner hours | mean wait, hours | longest wait, hours |")
    print("| --- " * 5 + "|")
    for name, row in rows.items():
        print(f"| {name} | " + " | ".join(f"{value:,.0f}" for value in row) + " |")
    hours = {name: row[1] for name, row in rows.items()}
    print(f"\npickgate 0.1 needs {hours['pickgate 0.1'] / hours[ours]:.1f} times the runner hours.")
    return int(hours[ours] > min(hours.values()))


if __name__ == "__main__":
    sys.exit(main())
