"""Send many backports through `pickgate serve` and its queue. Count the runs, and take the time.

To measure an earlier release, run this file with that release's checkout on PYTHONPATH.
The exit status is 1 if the wrong PRs merge, or if the branch ends on a tree that never ran.
"""

import argparse
import json
import sys
import tempfile
import time
from pathlib import Path

from bot.sandbox import Sandbox
from tests.support.people import People
from tests.support.processes import Process

REPO, BRANCH = "acme/widgets", "release/1"
# "bad-N" fails the test "case-N", and so do "left-N" and "right-N" together. Nothing in a file's
# name leads to that test, so the search gets no hint.
VALIDATION = """
import os, subprocess, sys, time
log, seconds, *chosen = sys.argv[1:]
tree = subprocess.check_output(["git", "rev-parse", "HEAD^{tree}"], text=True).strip()
print(tree, *chosen, file=open(log, "a"))
time.sleep(float(seconds))
has = os.path.exists
tests = {f"case-{n}": has(f"bad-{n}") or has(f"left-{n}") and has(f"right-{n}") for n in range(99)}
tests = {name: failed for name, failed in tests.items() if name in chosen or not chosen}
cases = (f'<testcase name="{name}">{"<failure/>" * tests[name]}</testcase>' for name in tests)
open("out.xml", "w").write(f"<testsuite>{''.join(cases)}</testsuite>")
sys.exit(any(tests.values()))
"""


def policy(args: argparse.Namespace, log: Path) -> str:
    gate = f'batch = {args.batch}\nvalidate = "queued"' if args.batch > 1 else ""
    command = json.dumps([sys.executable, "-ISc", VALIDATION, str(log), str(args.seconds)])
    junit = 'junit = "out.xml"\nselect = "arguments"' if args.junit else ""
    return (
        f'[gate]\n{gate}\n[[gate.validation]]\nname = "unit"\ncommand = {command}\n'
        f"concurrency = {args.concurrency}\n{junit}"
    )


def file_names(args: argparse.Namespace) -> list[str]:
    names = [f"good-{index}" for index in range(args.pulls)]
    for index in args.bad:
        names[index] = f"bad-{index}"
    for left, right in args.pair:
        names[left], names[right] = f"left-{left}", f"right-{left}"
    return names


def measure(args: argparse.Namespace, folder: Path, people: People, service: Process) -> bool:
    maintainer, log, names = people.maintainer, folder / "runs", file_names(args)
    (service.settings.policy_dir / f"{REPO}.toml").write_text(policy(args, log))
    sources = [people.developer.land({name: "new\n"}, f"Add {name}") for name in names]
    started, backports = time.monotonic(), []
    for source in sources:
        maintainer.comment(source, f"!cherry-pick --onto {BRANCH}")
    for source in sources:
        while not (replies := maintainer.replies(source)):
            time.sleep(0.2)
        backports.append(int(replies[0].split("#")[1].split()[0]))
        if args.batch == 1:
            maintainer.approve(backports[-1])
    for number in backports if args.batch > 1 else ():
        maintainer.approve(number)

    def is_decided(number: int) -> bool:
        check = maintainer.check_run(number, "pickgate")
        return maintainer.pull(number)["merged"] or bool(check and check["conclusion"] == "failure")

    for number in backports:
        while not is_decided(number):
            if not service.is_running or time.monotonic() - started > args.patience:
                raise SystemExit(f"#{number} is stuck:\n{service.log.read_text()[-2000:]}")
            time.sleep(0.5)
    seconds, runs = time.monotonic() - started, log.read_text().splitlines()
    left_out = sorted(set(names) - set(maintainer.files(BRANCH)))
    # A run of the failed tests tries them several times, with one checkout and one build.
    whole, narrow = sum(" " not in run for run in runs), len({run for run in runs if " " in run})
    print(f"{len(names) - len(left_out)} of {len(names)} merged in {seconds:.0f} s.")
    print(f"{whole} runs in full, and {narrow} of the failed tests alone. Left out: {left_out}")
    faults = {name.partition("-")[2] for name in left_out if not name.startswith("good")}
    is_right = len(left_out) == len(faults) == len(args.bad) + len(args.pair)
    return is_right and maintainer.tree(BRANCH) in runs


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--pulls", type=int, default=40)
    parser.add_argument("--batch", type=int, default=8, help='over 1, with validate = "queued"')
    parser.add_argument("--concurrency", type=int, default=1)
    parser.add_argument("--seconds", type=float, default=10, help="the length of a run")
    parser.add_argument("--junit", action="store_true", help="name the tests that fail")
    parser.add_argument("--bad", type=int, nargs="*", default=[], help="the places of bad PRs")
    parser.add_argument("--pair", type=int, nargs=2, action="append", default=[])
    parser.add_argument("--patience", type=float, default=3600, help="seconds")
    args = parser.parse_args()
    with tempfile.TemporaryDirectory(prefix="pickgate-queue-") as name:
        folder = Path(name)
        with Sandbox(folder / "github") as sandbox:
            sandbox.add_repo(REPO)
            with People(sandbox, REPO, folder) as people:
                people.maintainer.commit("main", {"start": "\n"})
                people.maintainer.create_branch(BRANCH)
                with Process(sandbox, folder / "service") as service:
                    service.wait_for_first_look()
                    return int(not measure(args, folder, people, service))


if __name__ == "__main__":
    sys.exit(main())
