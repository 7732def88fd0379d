"""Time the validations of a real C++ project in a kept workspace: the first, then one-file changes.

    python -m benchmarks.kept_build [--sources /usr/src/googletest]

The project is googletest with its samples, as Debian's package `googletest` has it. It needs cmake,
ninja and a C++ compiler, and exits 1 unless each change takes a tenth of the first run's time.
"""

import argparse
import re
import shutil
import sys
import tempfile
import time
from pathlib import Path
from uuid import uuid4

from benchmarks.projects import git
from bot.gate.runners import Reported, RunRequest
from bot.gate.runners.local import LocalRunner
from bot.git import Remote, Repository
from bot.policy import Validation

GOAL = 10
SCRIPT = """
cmake -B build -G Ninja -DCMAKE_BUILD_TYPE=Release -Dgtest_build_samples=ON || exit
ninja -C build || exit
for test in build/googletest/sample[1-8]_unittest; do $test --gtest_output=xml:out/; done
"""
VALIDATION = Validation(
    name="unit", command=("sh", "-c", SCRIPT), junit=("out",), keep_workspace=True
)
# Each change must show in the report, which proves that it was compiled.
CHANGES = (
    ("samples/sample4.cc", "return counter_++;", "return counter_ += 2;", "Counter.Increment"),
    (
        "samples/sample2_unittest.cc",
        "EXPECT_EQ(0u,",
        "EXPECT_EQ(1u,",
        "MyString.DefaultConstructor",
    ),
)


def validate(project: Path, state: Path) -> tuple[float, int, set[str]]:
    """The seconds from the start to the report, ninja's steps, and the tests that failed."""
    git(project, "add", "--all")
    git(project, "-c", "user.name=a", "-c", "user.email=a@example.com", "commit", "-qm", "Change")
    with Repository(project) as repo:
        head = repo.commit("HEAD")
        request = RunRequest(uuid4().hex, "a/b", head.sha, head.tree, VALIDATION, trusted=True)
        runner = LocalRunner(state, repo, lambda: Remote(""))
        started = time.perf_counter()
        handle = runner.start(request)
        while not (outcome := runner.poll(request, handle)):
            time.sleep(0.02)
        seconds = time.perf_counter() - started
        runner.discard(request)
    if not isinstance(outcome, Reported) or outcome.report.problem:
        raise SystemExit(f"The validation gave no tests:\n{outcome.log[-3000:]}")
    steps = len(re.findall(r"^\[\d+/\d+\] ", outcome.log, re.MULTILINE))
    return seconds, steps, {c.name for c in outcome.report.checks if c.status == "failed"}


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--sources", type=Path, default=Path("/usr/src/googletest"))
    sources = parser.parse_args().sources
    with tempfile.TemporaryDirectory(prefix="pickgate-bench-") as name:
        project, state = Path(name, "project"), Path(name, "state")
        shutil.copytree(sources, project)
        git(project, "init", "--quiet")
        first, steps, failing = validate(project, state)
        print(f"the first validation: {first:.1f} s, {steps} steps of ninja")
        ratios = []
        for path, old, new, test in CHANGES:
            file = project / "googletest" / path
            file.write_text(file.read_text().replace(old, new, 1))
            time.sleep(1)  # A run waits for the second in which the last one ended to pass.
            seconds, steps, failed = validate(project, state)
            if failed - failing != {test}:
                raise SystemExit(f"{path} should make {test} fail, not {failed - failing}.")
            failing = failed
            ratios.append(first / seconds)
            print(f"{path}: {seconds:.1f} s, {steps} steps, {ratios[-1]:.0f} times as fast")
    return int(min(ratios) < GOAL)


if __name__ == "__main__":
    sys.exit(main())
