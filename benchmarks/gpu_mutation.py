"""Measure how many small defects in torch the GPU suite catches. It needs a GPU and torch.

    python benchmarks/gpu_mutation.py working            # the half to improve the checks on
    python benchmarks/gpu_mutation.py held-out           # the half to measure them on
    python benchmarks/gpu_mutation.py held-out --checks OLD_CHECKOUT/bot/gpu/checks
    python benchmarks/gpu_mutation.py defects            # those of gpu_defects.py

Each mutant is laid over the installed torch, and run by the suite's own overlay, pool and workers
until its first failure. A first run on healthy torch notes which processes reach which statements,
and a mutant is given only those that reach it.
"""

import argparse
import json
import os
import runpy
import shutil
import sys
import tempfile
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from dataclasses import replace
from importlib import import_module
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
sys.path.insert(0, str(ROOT))

from benchmarks import gpu_defects, gpu_mutants  # noqa: E402

HALVES = ["working", "held-out"]
HARMLESS = Path(__file__).with_name("gpu_mutants_harmless.txt")
# A job's process works in a folder that is named by the job's number.
MARKS = """
import os
seen = set()
def reach(mark):
    if mark not in seen:
        seen.add(mark)
        with open(os.path.join(os.environ["MARKS"], os.path.basename(os.getcwd())), "a") as file:
            print(mark, file=file)
"""


def harmless():
    """The ids of the mutants that change no behaviour. A reason stands above those it is for."""
    lines = HARMLESS.read_text().splitlines()
    return {line.split()[0] for line in lines if line.startswith("    ")}


def healthy_sources(site):
    """Torch's files, with the one-stream fix if they lack it."""
    sources = {file: (site / file).read_text() for file in gpu_mutants.TARGETS}
    sample = runpy.run_path(str(ROOT / "bot/cli/demo/torch_sample.py"))
    with suppress(sample["PickgateError"]):
        sources[sample["GRAPHS"]] = sample["fix_one_stream"](sources[sample["GRAPHS"]])
    return sources


class Bench:
    def __init__(self, folder, options):
        self.folder = folder
        # A copy of the suite, so that another version's checks can take the place of today's.
        shutil.copytree(ROOT / "bot/gpu", folder / "suite", ignore=lambda *_: ["checks"])
        shutil.copytree(options.checks, folder / "suite/checks")
        sys.path.insert(0, str(folder))
        self.jobs, self.overlay, self.planning = map(
            import_module, ["suite.running.jobs", "suite.candidate.overlay", "suite.planning"]
        )
        cache = import_module("suite.candidate.cache")
        self.bytecode = cache.Cache(options.cache or cache.default_folder()).bytecode
        installed = import_module("suite.candidate.installed").find()
        self.site, self.sources = installed.site, healthy_sources(installed.site)
        platform = "rocm" if installed.hip else "cuda"
        checks = import_module("suite.checks").select()
        self.checks = [c for c in checks if c.library == "torch" and c.detects(platform)]
        self.reach = []  # each job, and the marks that it reaches
        self.digest = import_module("suite.bundle").digest()
        print(f"suite {self.digest[:12]} on torch {installed.version}")

    def results(self, changes, work, **variables):
        """Each job that ends, and its results. Closing this ends every process."""
        view = Path(tempfile.mkdtemp(dir=self.folder))
        files = {file: text.encode() for file, text in (self.sources | changes).items()}
        files = {file: new for file, new in files.items() if new != (self.site / file).read_bytes()}
        self.overlay.lay(self.site, files, view)
        self.overlay.share_bytecode(view, self.bytecode)
        (view / "marks.py").write_text(MARKS)
        context = import_module("suite.running.context").Context(torch_root=str(view))
        env = self.jobs.environment([view], self.bytecode) | variables
        try:
            with closing(self.jobs.run(work, context, env, preload=True)) as events:
                for event in events:
                    if event.results:
                        yield event.job, self.planning.reached(event.job, event.results)
        finally:
            shutil.rmtree(self.bytecode / view.relative_to(view.anchor))

    def survey(self):
        """Run healthy torch, and return the checks that fail on it. No mutant is given those."""
        marked = {file: gpu_mutants.with_marks(file, text) for file, text in self.sources.items()}
        checks, wrong = self.checks, []
        while checks:
            work, again = self.planning.Plan().jobs(checks), set()
            marks = Path(tempfile.mkdtemp(dir=self.folder))
            for job, results in self.results(marked, work, MARKS=str(marks)):
                if results[-1].status == "failed":
                    wrong.append(results[-1].name)
                    print(f"WRONG: {wrong[-1]} fails on healthy torch: {results[-1].reason}")
                    again |= {*job.names} - {wrong[-1]}
                elif (file := marks / str(work.index(job))).exists():
                    self.reach.append((job, set(file.read_text().split())))
            checks = [check for check in checks if check.name in again]
        return wrong

    def first_failure(self, file, text, place, mark):
        """Only the jobs that reach `mark` run, first the one that reaches most of `place`."""

        def promise(entry):
            return sum(one.startswith(place) for one in entry[1]), len(entry[0].names)

        reaching = [entry for entry in self.reach if any(map(mark, entry[1]))]
        ordered = [job for job, _ in sorted(reaching, key=promise, reverse=True)]
        work = [replace(job, alone=not n, early=False) for n, job in enumerate(ordered)]
        started, outcome = time.monotonic(), {"by": None, "reached": bool(work)}
        with closing(self.results({file: text}, work)) as ended:
            for _, results in ended if work else ():
                if results[-1].status == "failed":
                    outcome |= {"by": results[-1].name, "reason": results[-1].reason[:300]}
                    break
        return outcome | {"file": file, "seconds": round(time.monotonic() - started, 1)}

    def try_mutant(self, mutant):
        text, place = mutant.applied_to(self.sources[mutant.file]), f"{mutant.file}:{mutant.place}:"
        outcome = self.first_failure(mutant.file, text, place, mutant.mark.__eq__)
        return {"id": mutant.id, "line": mutant.line, "change": mutant.change} | outcome

    def try_defect(self, defect):
        name, file, sound, broken = defect
        assert sound in self.sources[file], f"this torch has no `{sound}`, for {name}"
        text = self.sources[file].replace(sound, broken)
        outcome = self.first_failure(file, text, file, lambda mark: mark.startswith(file))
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
    print(f"caught {caught.total()} of {len(counted)} ({share:.1%}),", end=" ")
    print(f"the slowest in {max((one['seconds'] for one in outcomes), default=0)} s")
    return share


def main():
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    add = parser.add_argument
    add("which", choices=[*HALVES, "defects"], nargs="+")
    add("--seed", type=int, default=1)
    add("--per-file", type=int, default=50, help="the most mutants of one file in a half")
    add("--checks", type=Path, default=ROOT / "bot/gpu/checks")
    add("--jobs", type=int, default=os.cpu_count(), help="how many mutants run at once")
    add("--seconds", type=float, default=float("inf"), help="start no mutant after this time")
    add("--with-harmless", action="store_true", help="run those too, to test their labels")
    add("--cache", type=Path, help="as for the suite")
    add("--outcomes", type=Path, default=os.devnull, help="append a JSON line for each mutant")
    options, started = parser.parse_args(), time.monotonic()

    def attempt(which, function, item):
        if time.monotonic() - started > options.seconds:
            return None
        outcome = function(item) | {"set": which, "suite": bench.digest}
        with options.outcomes.open("a") as file:
            file.write(json.dumps(outcome) + "\n")
        return outcome

    def items(which):
        if which == "defects":
            return [(bench.try_defect, one) for one in gpu_defects.REAL + gpu_defects.INVENTED]
        half = gpu_mutants.half(bench.sources, HALVES.index(which), options.seed, options.per_file)
        skipped = set() if options.with_harmless else harmless()
        return [(bench.try_mutant, mutant) for mutant in half if mutant.id not in skipped]

    with tempfile.TemporaryDirectory() as folder, ThreadPoolExecutor(options.jobs) as pool:
        bench = Bench(Path(folder), options)
        planned = {which: pool.submit(items, which) for which in options.which}
        short = bool(bench.survey())
        futures = {
            which: [pool.submit(attempt, which, *item) for item in plan.result()]
            for which, plan in planned.items()
        }
        for which, pending in futures.items():
            outcomes = [outcome for future in pending if (outcome := future.result())]
            print(f"\n{which}: ran {len(outcomes)} of {len(pending)}")
            short |= summarize(outcomes) < (1 if which == "defects" else 0.9)
    return int(short)


if __name__ == "__main__":
    sys.exit(main())
