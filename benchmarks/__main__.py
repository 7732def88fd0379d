"""Run the speed benchmarks in turn. The exit status is 1 if one of them misses a goal."""

import argparse
import subprocess
import sys
import tempfile
from pathlib import Path

from benchmarks import cold_start, speed
from benchmarks.projects import MAIN, RELEASES

# About one subject in ten, whatever the project.
_SWEPT = r"^(?:.{10})+$|0$"


def run(name: str, *arguments: str) -> int:
    print(f"\n== {name}", flush=True)
    command = [sys.executable, "-m", f"benchmarks.{name}", *arguments]
    return subprocess.run(command, cwd=Path(__file__).parents[1]).returncode


def main() -> int:
    args = speed.options(argparse.ArgumentParser(description=__doc__))
    with tempfile.TemporaryDirectory(prefix="pickgate-bench-") as name:
        print("== speed", flush=True)
        project = speed.project_for(args, Path(name))
        failed = {"speed": not speed.report(speed.measure(project, Path(name), args))}
        if args.action:
            print("\n== cold_start", flush=True)
            failed["cold_start"] = not cold_start.compare(project, Path(name, "cold"), args)
        sweep = ("--from", MAIN, "--onto", next(iter(RELEASES)), "--subject", _SWEPT)
        failed["sweep_plan"] = bool(run("sweep_plan", str(project.path), *sweep))
    failed |= {
        name: bool(run(name))
        for name in ("start", "growth", "queue_costs", "large_report", "dashboard")
    }
    missed = [name for name in failed if failed[name]]
    print(f"\nMissed: {', '.join(missed)}." if missed else "\nEvery goal is reached.")
    return int(bool(missed))


if __name__ == "__main__":
    sys.exit(main())
