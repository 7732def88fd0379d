"""Time and weigh a backport at ten times the commits, the targets and the open PRs.

    python -m benchmarks.growth

The exit status is 1 if time or memory grows more than the job does.
"""

import argparse
import statistics
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path

import psutil

from benchmarks.projects import MAIN, Project, commit
from benchmarks.stage import REPO, Stage
from benchmarks.sweep_plan import memory

TIMES = 10
_FILES = 3000


@dataclass(frozen=True)
class Job:
    history: int = 2000
    commits: int = 1
    targets: int = 1
    open_pulls: int = 0


SMALL = {
    "history": Job(),
    "commits": Job(commits=25),
    "targets": Job(targets=3),
    "open_pulls": Job(open_pulls=30),
}


def measure(project: Project, job: Job, folder: Path, rounds: int) -> tuple[float, float]:
    """The median seconds from the comment to the reply, and the peak megabytes."""
    targets = [f"release/1.{n}" for n in range(job.targets)]
    with Stage.of(project, folder) as stage:
        for n, target in enumerate(targets):
            _push(stage, target, f"{MAIN}~{500 + 10 * n}", 1)
        for n in range(job.open_pulls):
            _push(stage, f"other-{n}", targets[0], 1)
            stage.maintainer.open_pull(f"other-{n}", targets[0])
        stage.sandbox.install(REPO)
        with stage.serving() as service:

            def merged(name: str) -> int:
                _push(stage, name, stage.maintainer.fetch(MAIN), job.commits)
                number = stage.maintainer.open_pull(name, MAIN)
                stage.maintainer.merge(number, "rebase")
                stage.settle()
                return number

            # Sampling takes processor time, so this round is not timed.
            number, peak = merged("weighed"), 0
            with ThreadPoolExecutor() as pool:
                asked = pool.submit(stage.ask, number, targets)
                while not asked.done():
                    with suppress(psutil.NoSuchProcess):
                        family = [service, *service.children(recursive=True)]
                        peak = max(peak, sum(map(memory, family)))
                    time.sleep(0.005)
                asked.result()
            times = [stage.ask(merged(f"fix-{n}"), targets).to_reply for n in range(rounds)]
    return statistics.median(times), peak / 1e6


def _push(stage: Stage, branch: str, start: str, commits: int) -> None:
    now = int(time.time())
    Project(stage.maintainer.clone).add(
        commit(
            branch,
            f"Step {n} of {branch}",
            now,
            {f"added/{branch}.c": f"{branch}\n".encode() * (n + 1)},
            start=None if n else start,
        )
        for n in range(commits)
    )
    stage.maintainer.push(branch, branch)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("--rounds", type=int, default=3)
    rounds, worst = parser.parse_args().rounds, 0.0
    with tempfile.TemporaryDirectory(prefix="pickgate-bench-") as root:

        @cache
        def project(history: int) -> Project:
            return Project.generate(Path(root, f"project-{history}"), _FILES, history)

        for name, small in SMALL.items():
            size = getattr(small, name)
            (seconds, megabytes), (more_seconds, more_megabytes) = (
                measure(project(job.history), job, Path(tempfile.mkdtemp(dir=root)), rounds)
                for job in (small, replace(small, **{name: TIMES * size}))
            )
            worst = max(worst, more_seconds / seconds, more_megabytes / megabytes)
            print(
                f"{name}, {size:,} and {TIMES * size:,}: "
                f"{seconds:.2f} and {more_seconds:.2f} s ({more_seconds / seconds:.1f} times), "
                f"{megabytes:.0f} and {more_megabytes:.0f} MB",
                flush=True,
            )
    return int(worst > TIMES)


if __name__ == "__main__":
    sys.exit(main())
