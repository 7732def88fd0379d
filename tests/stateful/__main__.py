"""python -m tests.stateful: tells seeded stories, and exits with 1 if the gate broke a promise."""

import argparse
import itertools
import math
import multiprocessing
import os
import sys
import time
from collections import Counter
from concurrent.futures import FIRST_COMPLETED, ProcessPoolExecutor, wait

from tests.stateful.story import Violation, tell
from tests.support.environment import isolate, spare_the_collector


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--steps", type=int, default=100_000, help="stop after so many steps")
    parser.add_argument("--stories", type=int, help="or after so many stories")
    parser.add_argument("--minutes", type=float, default=math.inf, help="or after so long")
    parser.add_argument("--seed", type=int, default=1, help="the first story's; the rest count up")
    parser.add_argument("--processes", type=int, default=os.cpu_count())
    parser.add_argument("--keep-going", action="store_true", help="go on after a violation")
    parser.add_argument("--verbose", action="store_true", help="print each step")
    options = parser.parse_args()
    isolate()
    spare_the_collector()
    seeds = itertools.islice(itertools.count(options.seed), options.stories)
    total, running, started = Counter(), set(), time.monotonic()
    with ProcessPoolExecutor(options.processes, multiprocessing.get_context("fork")) as pool:
        while True:
            has_time = time.monotonic() - started < 60 * options.minutes
            if (
                has_time
                and total["steps"] < options.steps
                and (options.keep_going or not total["violations"])
            ):
                for seed in itertools.islice(seeds, options.processes - len(running)):
                    running.add(pool.submit(_story, seed, options.verbose))
            if not running:
                break
            done, running = wait(running, return_when=FIRST_COMPLETED)
            for seed, counts, failure in (future.result() for future in done):
                total += counts
                print(
                    failure or f"Seed {seed} is clean; {total['steps']:,} steps so far.", flush=True
                )
    print(*(f"{count:9,} {name}" for name, count in total.most_common()), sep="\n")
    print(f"{total['violations']} violations in {time.monotonic() - started:.0f} s")
    sys.exit(bool(total["violations"]))


def _story(seed, verbose):
    steps = []

    def note(step):
        steps.append(step)
        if verbose:
            print(step, flush=True)

    try:
        return seed, tell(seed, on_step=note), None
    except Violation as violation:
        if violation.__cause__:
            sys.excepthook(type(violation.__cause__), violation.__cause__, None)
        told = str(violation).split("\n", len(steps) if verbose else 0)[-1]
        return seed, Counter(violations=1, steps=len(steps)), told


main()
