"""Time `pickgate sweep --dry-run` against trying each commit with `git cherry-pick` in a checkout.

    python benchmarks/sweep_plan.py CLONE --from main --onto release/2.12 --subject '(?i)\\[rocm'

The clone is only read. The exit status is 1 if the plan disagrees with git or misses a goal.
"""

import argparse
import json
import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections import Counter
from contextlib import suppress
from pathlib import Path

import psutil

from bot.git import Repository

TIMES_FASTER = 3
MOST_MEGABYTES = 300
# What the plan may say of a commit, by what git made of it. git doesn't know of reverts.
AGREES = {
    "clean": {"ready", "present", "reverted"},
    "empty": {"present", "reverted"},
    "conflict": {"conflicts", "needs another fix first", "present", "reverted"},
}
ENVIRONMENT = os.environ | {"GIT_CONFIG_GLOBAL": os.devnull, "GIT_CONFIG_NOSYSTEM": "1"}


def git(work: Path, *args: str, check: bool = True) -> subprocess.CompletedProcess[str]:
    settings = ("-c", "user.name=bench", "-c", "user.email=bench@localhost", "-c", "gc.auto=0")
    return subprocess.run(
        ["git", *settings, *args],
        cwd=work,
        env=ENVIRONMENT,
        check=check,
        capture_output=True,
        text=True,
        errors="replace",
    )


def check_out(repo: Repository, commit: str, work: Path) -> str:
    """Check out the commit, less the files that a clone without large blobs lacks."""
    git(work, "init", "--quiet")
    (work / ".git/objects/info/alternates").write_text(f"{repo.common_dir}/objects\n")
    objects = git(work, "rev-list", "--objects", "--missing=print", f"{commit}^{{tree}}").stdout
    missing = {line[1:] for line in objects.splitlines() if line.startswith("?")}
    with Repository(work) as scratch:
        files = scratch.changes(scratch.empty_tree, commit)
        if absent := [file.path for file in files if file.after.sha in missing]:
            tree = scratch.edit_tree(commit, dict.fromkeys(absent))
            who = scratch.commit(commit).committer
            commit = scratch.commit_tree(tree, [commit], "Drop absent files\n", who, who)
    git(work, "checkout", "--quiet", "--detach", commit)
    return commit


def try_each(work: Path, commits: list[str], onto: str) -> tuple[float, dict[str, tuple[str, str]]]:
    """The seconds spent in cherry-pick and the reset after it, and each commit's result."""
    seconds, results = 0.0, {}
    for commit in commits:
        started = time.perf_counter()
        picked = git(work, "cherry-pick", commit, check=False)
        seconds += time.perf_counter() - started
        if picked.returncode:
            results[commit] = ("conflict" if "CONFLICT" in picked.stdout else "empty", "")
        else:
            results[commit] = ("clean", git(work, "rev-parse", "HEAD^{tree}").stdout.strip())
        started = time.perf_counter()
        git(work, "reset", "--quiet", "--hard", onto)
        seconds += time.perf_counter() - started
    return seconds, results


def plan(command: list[str], *, weigh: bool) -> tuple[float, float, list[dict]]:
    """Seconds, the peak megabytes of the command and its children, and its rows.

    Memory is the proportional set size, so a pack that several gits map counts once.
    """
    peak = 0
    with tempfile.TemporaryFile() as output:
        started = time.perf_counter()
        process = psutil.Popen(command, stdout=output)
        while weigh and process.poll() is None:
            with suppress(psutil.NoSuchProcess):
                peak = max(peak, sum(map(memory, [process, *process.children(recursive=True)])))
            time.sleep(0.01)
        if process.wait():
            sys.exit("The sweep failed.")
        seconds = time.perf_counter() - started
        output.seek(0)
        return seconds, peak / 1e6, [json.loads(line) for line in output]


def processor_seconds() -> float:
    """What the finished child processes have used. A busy machine bends this less than a clock."""
    times = os.times()
    return times.children_user + times.children_system


def memory(process: psutil.Process) -> int:
    with suppress(psutil.NoSuchProcess):
        info = process.memory_full_info()
        return getattr(info, "pss", info.rss)
    return 0


def disagrees(work: Path, row: dict, outcome: str, tree: str) -> bool:
    if row["state"] not in AGREES[outcome]:
        return True
    if row["state"] != "ready":
        return False
    return git(work, "rev-parse", f"{row['commit']}^{{tree}}").stdout.strip() != tree


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("clone", type=Path)
    parser.add_argument("--from", dest="source", required=True)
    parser.add_argument("--onto", required=True)
    parser.add_argument("--subject", default=".")
    parser.add_argument("--rounds", type=int, default=3)
    args = parser.parse_args()

    with tempfile.TemporaryDirectory() as folder, Repository(args.clone) as repo:
        work = Path(folder)
        source = repo.commit(args.source).sha
        onto = check_out(repo, repo.commit(args.onto).sha, work)
        command = [sys.executable, "-m", "bot", "sweep", "--repo", folder, "--from", source]
        command += ["--onto", onto, "--subject", args.subject, "--dry-run", "--json"]
        # Sampling memory takes processor time, so this run is not timed. It also warms the caches.
        _, megabytes, rows = plan(command, weigh=True)
        if not rows:
            sys.exit("The subject selects no commit.")
        commits = [row["source"][0] for row in rows]
        ours, theirs = [], []
        our_cpu = their_cpu = 0.0
        for _ in range(args.rounds):
            started = processor_seconds()
            ours.append(plan(command, weigh=False)[0])
            planned = processor_seconds()
            seconds, by_git = try_each(work, commits, onto)
            theirs.append(seconds)
            our_cpu += planned - started
            their_cpu += processor_seconds() - planned
        wrong = [
            row["source"][0] for row in rows if disagrees(work, row, *by_git[row["source"][0]])
        ]

    ratio = statistics.median(theirs) / statistics.median(ours)
    pairs = Counter(f"{by_git[row['source'][0]][0]}: {row['state']}" for row in rows)
    report = {
        "selected": len(rows),
        "git_and_plan": dict(sorted(pairs.items())),
        "disagreements": wrong,
        "plan_seconds": [round(seconds, 2) for seconds in ours],
        "cherry_pick_seconds": [round(seconds, 2) for seconds in theirs],
        "times_faster": round(ratio, 1),
        "times_less_processor_time": round(their_cpu / our_cpu, 1),
        "peak_megabytes": round(megabytes),
    }
    print(json.dumps(report, indent=2))
    return int(bool(wrong) or ratio < TIMES_FASTER or megabytes >= MOST_MEGABYTES)


if __name__ == "__main__":
    sys.exit(main())
