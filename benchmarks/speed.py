"""Time a backport beside the other ways to make one.

    python -m benchmarks.speed [--clone DIR] [--action DIR]

The clone is only read. The exit status is 1 if the trees differ or a goal is missed.
"""

import argparse
import os
import statistics
import sys
import tempfile
import time
from collections import defaultdict
from pathlib import Path

from benchmarks import baselines
from benchmarks.jobs import Job
from benchmarks.projects import RELEASES, Project, git
from benchmarks.stage import REPO, Stage
from bot.git import Mirror
from bot.model import Change, Person
from bot.picking.pick import pick

TARGETS = list(RELEASES)
PICK, PULLS = "one pick", "comment to two PRs"
FLOOR, CHECKOUT = "merge-tree and commit-tree", "checkout and cherry-pick"
ACTION, PICKER = "backport-action", "cherry-picker"
# Ours, the baseline, and how many times faster ours must be.
GOALS = ((PICK, CHECKOUT, 15), (PULLS, ACTION, 10), (PULLS, PICKER, 3))


def our_pick(path: Path, commit: str, target: str) -> tuple[float, str]:
    """As a job of the service does it: with every check, and with git processes of its own."""
    started = time.perf_counter()
    with Mirror(path) as mirror:
        made = pick(mirror, [Change((commit,))], target, committer=Person("Bench", "b@localhost"))
        tree = mirror.tree_of(made.commit) if made.commit else made.reason
    return time.perf_counter() - started, tree


def require_equal(what: str, ours: object, theirs: object) -> None:
    if ours != theirs:
        raise SystemExit(f"{what} made {theirs}, and pickgate {ours}.")


def measure(project: Project, folder: Path, args: argparse.Namespace) -> dict[str, list[float]]:
    seconds: dict[str, list[float]] = defaultdict(list)
    fixes = project.fixes()
    with Stage.of(project, folder) as stage, stage.serving():
        number, _ = stage.land("cold", next(fixes))
        stage.sandbox.install(REPO)
        seconds[f"{PULLS}, no mirror"].append(stage.ask(number, TARGETS).to_pulls)
        stage.settle()
        clone = baselines.warm_clone(folder, stage.url)
        for turn in range(args.rounds):
            number, commit = stage.land(f"fix-{turn}", next(fixes))
            stage.settle()
            ours = stage.ask(number, TARGETS)
            seconds[PULLS].append(ours.to_pulls)
            seconds["comment to reply"].append(ours.to_reply)
            with stage.undisturbed():
                baselines.catch_up(clone)
                pushed = {PICKER: baselines.cherry_picker(clone, commit, TARGETS)}
                if args.action:
                    action = baselines.BackportAction(args.action.absolute(), args.node)
                    with Job.on(stage, number) as job:
                        cost, branches = action.run(job, TARGETS)
                    pushed[ACTION] = cost.wall, branches
                for name, (taken, branches) in pushed.items():
                    require_equal(name, ours.trees, list(map(stage.tree, branches)))
                    seconds[name].append(taken)
                for target, tree in zip(TARGETS, ours.trees, strict=True):
                    for name, (taken, made) in _picks(stage, project, clone, commit, target):
                        require_equal(name, tree, made)
                        seconds[name].append(taken)
    return seconds


def _picks(
    stage: Stage, project: Project, clone: Path, commit: str, target: str
) -> list[tuple[str, tuple[float, str]]]:
    """Each in a repository of its own, so that none finds another's objects written already."""
    bare = {name: stage.folder / f"{name}.git" for name in ("ours", "floor")}
    for path in bare.values():
        if not path.exists():
            git(stage.folder, "clone", "--quiet", "--bare", str(project.path), str(path))
            git(path, "commit-graph", "write", "--reachable")
        git(path, "fetch", "--quiet", str(stage.server_path), "main:main")
    baselines.catch_up(clone)
    return [
        (PICK, our_pick(bare["ours"], commit, target)),
        (FLOOR, baselines.bare_merge(bare["floor"], commit, target)),
        (CHECKOUT, baselines.checkout_and_pick(clone, commit, target)),
    ]


def report(seconds: dict[str, list[float]]) -> bool:
    """Print the figures, and return whether every goal is reached."""
    medians = {name: statistics.median(times) for name, times in seconds.items()}
    for name, times in seconds.items():
        spread = f"{min(times) * 1000:,.0f} to {max(times) * 1000:,.0f}, {len(times)} runs"
        print(f"{name:<32}{medians[name] * 1000:>8,.0f} ms  ({spread})")
    goals = [goal for goal in GOALS if goal[1] in medians]
    for ours, theirs, goal in goals:
        ratio = medians[theirs] / medians[ours]
        print(f"{ours}: {ratio:.1f} times as fast as {theirs}; the goal is {goal}")
    print(f"The trees are equal. {os.cpu_count()} processors, load {os.getloadavg()[0]:.1f}.")
    return all(medians[theirs] >= goal * medians[ours] for ours, theirs, goal in goals)


def options(parser: argparse.ArgumentParser) -> argparse.Namespace:
    parser.add_argument("--clone", type=Path, help="instead of a generated tree of 30,000 files")
    parser.add_argument("--commits", type=int, default=4000, help="how much history to take")
    parser.add_argument("--action", type=Path, help="a checkout of korthout/backport-action")
    parser.add_argument("--node", default="node", help="Node 24, to run that with")
    parser.add_argument("--rounds", type=int, default=5)
    return parser.parse_args()


def project_for(args: argparse.Namespace, folder: Path) -> Project:
    if args.clone:
        project = Project.copy(folder / "project", args.clone, args.commits)
    else:
        project = Project.generate(folder / "project", 30_000, args.commits)
    print(project.describe(), flush=True)
    return project


def main() -> int:
    args = options(argparse.ArgumentParser(description=__doc__.partition("\n")[0]))
    with tempfile.TemporaryDirectory(prefix="pickgate-bench-") as name:
        project = project_for(args, Path(name))
        return int(not report(measure(project, Path(name), args)))


if __name__ == "__main__":
    sys.exit(main())
