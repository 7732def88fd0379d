"""Measure how many small defects in torch the GPU suite catches. It needs a GPU and torch.

    python benchmarks/gpu_mutation.py working            # the half to improve the checks on
    python benchmarks/gpu_mutation.py held-out           # the half to measure them on
    python benchmarks/gpu_mutation.py held-out --checks OLD_CHECKOUT/bot/gpu/checks
    python benchmarks/gpu_mutation.py held-out --pytorch-tests PYTORCH/test
    python benchmarks/gpu_mutation.py defects            # those of gpu_defects.py

Each mutant is laid over the installed torch, and run by the suite's own overlay, pool and workers
until its first failure.
"""

import argparse
import json
import os
import sys
import tempfile
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from itertools import islice
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
sys.path.insert(0, str(ROOT))

from benchmarks import gpu_defects, gpu_judges, gpu_mutants  # noqa: E402

HALVES = ["working", "held-out"]
HARMLESS = Path(__file__).with_name("gpu_mutants_harmless.txt")
# A broken suite has 60 s, of which the checks that a mutant does not reach may take 15.
LONGEST_SECONDS = 45


def harmless():
    """The ids of the mutants that change no behaviour. A reason stands above those it is for."""
    lines = HARMLESS.read_text().splitlines()
    return {line.split()[0] for line in lines if line.startswith("    ")}


def judged(judge, file, text, place, mark):
    started = time.monotonic()
    with closing(judge.failures({file: text}, place, mark)) as failures:
        found = list(islice(failures, None if judge.options.to_the_end else 1))
    by, reason = found[0] if found else (None, "")
    seconds = round(time.monotonic() - started, 1)
    return {"by": by, "reason": reason[:300], "file": file, "seconds": seconds}


def try_mutant(judge, mutant):
    text, place = mutant.applied_to(judge.sources[mutant.file]), f"{mutant.file}:{mutant.place}:"
    outcome = judged(judge, mutant.file, text, place, mutant.mark.__eq__)
    return {"id": mutant.id, "line": mutant.line, "change": mutant.change} | outcome


def try_defect(judge, defect):
    name, file, sound, broken = defect
    assert sound in judge.sources[file], f"this torch has no `{sound}`, for {name}"
    text = judge.sources[file].replace(sound, broken)
    outcome = judged(judge, file, text, file, lambda mark: mark.startswith(file))
    return {"id": name, "change": f"{sound} -> {broken}"} | outcome


def summarize(outcomes):
    """Print the survivors and the score, and return the share that was caught."""
    excused = harmless()
    counted = [one for one in outcomes if one["id"] not in excused]
    for one in outcomes:
        if not one["by"] and one["id"] not in excused:
            print(f"survived: {one['id']}  {one['change'][:110]}")
        elif one["by"] and one["id"] in excused:
            print(f"listed as harmless, but {one['by']} failed: {one['id']}")
    caught = Counter(one["file"] for one in counted if one["by"])
    for file, count in sorted(Counter(one["file"] for one in counted).items()):
        print(f"{caught[file]:4} of {count:3}  {file}")
    share = caught.total() / max(1, len(counted))
    print(f"caught {caught.total()} of {len(counted)} ({share:.1%})")
    return share


def main():
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    add = parser.add_argument
    add("which", choices=[*HALVES, "defects"], nargs="+")
    add("--seed", type=int, default=1)
    add("--per-file", type=int, default=50, help="the most mutants of one file in a half")
    add("--only", nargs="+", metavar="ID", help="run only these mutants of the half")
    add("--checks", type=Path, default=ROOT / "bot/gpu/checks")
    add("--pytorch-tests", type=Path, help="score the tests in PyTorch's test folder instead")
    add("--to-the-end", action="store_true", help="go on after a failure, as the gate does")
    add("--jobs", type=int, default=os.cpu_count(), help="how many mutants run at once")
    add("--seconds", type=float, default=float("inf"), help="start no mutant after this time")
    add("--with-harmless", action="store_true", help="run those too, to test their labels")
    add("--cache", type=Path, help="as for the suite")
    add("--outcomes", type=Path, default=os.devnull, help="append a JSON line for each mutant")
    options, started = parser.parse_args(), time.monotonic()

    def attempt(which, function, item):
        if time.monotonic() - started > options.seconds:
            return None
        outcome = function(judge, item) | {"set": which, "judge": judge.name}
        with options.outcomes.open("a") as file:
            file.write(json.dumps(outcome) + "\n")
        return outcome

    def items(which):
        if which == "defects":
            return [(try_defect, one) for one in gpu_defects.REAL + gpu_defects.INVENTED]
        half = gpu_mutants.half(judge.sources, HALVES.index(which), options.seed, options.per_file)
        skipped = set() if options.with_harmless else harmless()
        wanted = {*(options.only or (mutant.id for mutant in half))} - skipped
        return [(try_mutant, mutant) for mutant in half if mutant.id in wanted]

    with tempfile.TemporaryDirectory() as folder, ThreadPoolExecutor(options.jobs) as pool:
        kind = gpu_judges.PytorchTests if options.pytorch_tests else gpu_judges.Suite
        judge = kind(Path(folder), options)
        print(f"{judge.name} on torch {judge.torch.version}")
        planned = {which: pool.submit(items, which) for which in options.which}
        short = not judge.survey()
        futures = {
            which: [pool.submit(attempt, which, *item) for item in plan.result()]
            for which, plan in planned.items()
        }
        for which, pending in futures.items():
            outcomes = [outcome for future in pending if (outcome := future.result())]
            slowest = max((one["seconds"] for one in outcomes), default=0)
            print(f"\n{which}: ran {len(outcomes)} of {len(pending)}, the slowest in {slowest} s")
            short |= summarize(outcomes) < (1 if which == "defects" else 0.9)
            short |= options.to_the_end and slowest > LONGEST_SECONDS
    return int(short)


if __name__ == "__main__":
    sys.exit(main())
