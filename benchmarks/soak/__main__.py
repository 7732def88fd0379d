"""python -m benchmarks.soak: exits with 1 if anything was lost, doubled or wrongly merged."""

import argparse
import shutil
import signal
import sys
import tempfile
from pathlib import Path

from benchmarks.soak import plan
from benchmarks.soak.run import Soak

_RUNS = ("sqlite", "postgresql", "steady-sqlite", "steady-postgresql")
_IDLE_MEBIBYTES = 190  # 200 MB
_GROWTH = {"MiB": 20, "processes": 8, "threads": 8, "files": 40}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--only", choices=_RUNS, help="steady has no faults, and watches one process's footprint"
    )
    parser.add_argument("--commands", type=int, default=1000, help="for steady: backports")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--minutes", type=float, default=45, help="the limit for each run")
    options = parser.parse_args()
    # Lets the processes be ended and the disk be unmounted.
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(1))
    passed = [_run(name, options) for name in ([options.only] if options.only else _RUNS)]
    sys.exit(not all(passed))


def _run(name, options):
    folder = Path(tempfile.mkdtemp(prefix="pickgate-soak-"))
    # PostgreSQL may run as another user.
    folder.chmod(0o711)
    print(f"{name}: working in {folder}", flush=True)
    steady, postgres = name.startswith("steady"), name.endswith("postgresql")
    if steady:
        soak = Soak(folder, plan.steady(options.commands), postgres=postgres)
    else:
        commands = plan.mixed(options.commands, options.seed)
        soak = Soak(folder, commands, postgres=postgres, seed=options.seed)
    with soak:
        result = soak.run(options.minutes * 60)
    print(f"{name}: {result.seconds:.0f} s; {_listed(result.counts)}")
    if steady:
        print(*map(_listed, result.footprints), sep="\n")
        result.problems += _growth(result.footprints)
    else:
        print(f"faults: {_listed(result.faults)}")
    print(*result.notes, *result.problems, f"{name}: {len(result.problems)} problems", sep="\n")
    if not result.problems:
        shutil.rmtree(folder)
    return not result.problems


def _growth(footprints):
    """The first half fills the caches and the pools, so the end is held against the middle."""
    idle, middle, end = footprints[0], footprints[len(footprints) // 2], footprints[-1]
    problems = [
        f"{name} grew from {middle[name]} to {end[name]}"
        for name, slack in _GROWTH.items()
        if end[name] > middle[name] + slack
    ]
    heavy = [each["MiB"] for each in (idle, end) if each["MiB"] > _IDLE_MEBIBYTES]
    return problems + [f"the idle service takes {size} MiB" for size in heavy]


def _listed(counts):
    return ", ".join(f"{name} {count:d}" for name, count in counts.items())


main()
