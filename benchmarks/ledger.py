"""Times the service's first ledger of a real repository, a command beside it, and later pushes.

    python -m benchmarks.ledger CLONE MAIN BRANCH...

The service runs as a process of its own against the sandbox. Its mirror starts with the clone's
objects, so the first download is left out. The exit status is 1 if the CPU times miss a goal.
"""

import argparse
import statistics
import sys
import tempfile
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

import psutil
import sqlalchemy as sa

from benchmarks.projects import Project, git
from benchmarks.stage import REPO, Stage
from bot.git import Mirror, Repository
from bot.picking.ledger.answers import Presence
from bot.store import ledger, workers
from bot.store.database import Database
from bot.store.tables import Worker, now

FIRST_SECONDS, FIRST_MEGABYTES, PUSH_SECONDS = 60, 300, 1
PUSHES = 3


@dataclass
class Cost:
    wall: float = 0
    cpu: float = 0
    """The service's, with that of its gits."""
    megabytes: float = 0
    """The peak of their memory together, without the pack files that git maps."""

    def __str__(self) -> str:
        return f"{self.wall:6.2f} s, {self.cpu:6.2f} s of CPU, {self.megabytes:4.0f} MB"


@contextmanager
def measured(service: psutil.Process) -> Iterator[Cost]:
    cost, done = Cost(), threading.Event()

    def watch() -> None:
        while not done.wait(0.2):
            with suppress(psutil.Error):
                # Until a child has become git, it shows the service's own memory a second time.
                children = service.children(recursive=True)
                gits = [one.memory_info() for one in children if one.name().startswith("git")]
                total = service.memory_info().rss + sum(one.rss - one.shared for one in gits)
                cost.megabytes = max(cost.megabytes, total / 1e6)

    watcher = threading.Thread(target=watch)
    started, used = time.monotonic(), sum(service.cpu_times()[:4])
    watcher.start()
    try:
        yield cost
    finally:
        cost.wall, cost.cpu = time.monotonic() - started, sum(service.cpu_times()[:4]) - used
        done.set()
        watcher.join()


def until(condition: Callable[[], object], pause: float) -> None:
    deadline = time.monotonic() + 900
    while not condition():
        if time.monotonic() > deadline:
            raise SystemExit("The service is stuck.")
        time.sleep(pause)


def borrow(clone: Repository, path: Path, names: list[str]) -> None:
    """Make a repository with only these branches, and with the index that a first fetch writes."""
    Mirror(path).close()
    (path / "objects/info/alternates").write_text(f"{clone.common_dir}/objects\n")
    for name in names:
        git(path, "update-ref", f"refs/heads/{name}", clone.commit(name).sha)
    git(path, "commit-graph", "write", "--reachable")


def answered(stage: Stage, issue: int, command: str) -> float:
    before, started = len(stage.maintainer.comments(issue)), time.monotonic()
    stage.maintainer.comment(issue, command)
    until(lambda: len(stage.maintainer.comments(issue)) > before + 1, 0.1)
    return time.monotonic() - started


def clean_picks(
    clone: Repository, main: str, branch: str
) -> Iterator[tuple[str, dict[str, bytes]]]:
    """Yield fixes of main whose files are on the branch just as the fix found them."""
    used: set[str] = set()
    for commit in clone.log(main, exclude=[branch], merges=False, oldest_first=True):
        changes = clone.changes(clone.parent_tree(commit), commit.tree)
        paths = {one.path for one in changes}
        fits = all(one.after and one.before == clone.entry(branch, one.path) for one in changes)
        if fits and 0 < len(paths) < 6 and not paths & used:
            used |= paths
            files = {path: clone.read_file(commit.tree, path) or b"" for path in paths}
            yield f"{commit.subject}\n\n(cherry picked from commit {commit.sha})", files


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("clone", type=Path)
    parser.add_argument("main")
    parser.add_argument("branches", nargs="+")
    options = parser.parse_args()
    names, pushed = [options.main, *options.branches], options.branches[len(options.branches) // 2]
    with tempfile.TemporaryDirectory() as temporary, Repository(options.clone) as clone:
        folder = Path(temporary)
        for path in (folder / "project.git", folder / f"service/mirrors/{REPO}.git"):
            borrow(clone, path, names)
        git(folder / "project.git", "symbolic-ref", "HEAD", f"refs/heads/{options.main}")
        picks = clean_picks(clone, options.main, pushed)
        with (
            Stage.of(Project(folder / "project.git"), folder) as stage,
            stage.serving() as service,
            closing(Database(f"sqlite:///{folder}/service/bench.sqlite")) as db,
        ):
            # The mirror's packing is no part of the ledger, and runs only four times a day.
            with db.read() as session:
                node = session.scalars(sa.select(Worker.node)).one()
            workers.set_time(db, f"maintain {node} {REPO}", now())
            gated = f"[gate]\nbranches = {options.branches}\n"
            stage.maintainer.commit(options.main, {".github/pickgate.toml": gated})
            issue = stage.maintainer.api("POST", "issues", title="Commands")["number"]
            fix = next(picks)[0].rpartition(" ")[2].rstrip(")")
            command = f"!cherry-pick {fix} --onto {pushed} --dry-run"

            def tips() -> dict[str, str | None]:
                return {name: row.tip for name, row in ledger.branches(db, REPO).items()}

            with measured(service) as first:
                stage.sandbox.install(REPO)
                until(lambda: ledger.tracked(db, REPO), 0.1)
                beside = answered(stage, issue, command)
                was_reading = not all(tips().values())
                until(lambda: all(tips().values()), 0.2)
            stage.settle()
            cells = ledger.cells(db)
            states = {state.value: sum(one.state == state for one in cells) for state in Presence}
            print(f"{len(ledger.tracked(db, REPO))} fixes on {len(tips())} branches: {states}")
            print(f"the first ledger         {first}")
            alone = answered(stage, issue, command)
            print(f"a command's reply        {beside:.2f} s meanwhile, {alone:.2f} s afterwards")
            costs = []
            for kind in ("a backport", "a commit of its own"):
                for number in range(PUSHES):
                    message, files = next(picks)
                    if kind != "a backport":
                        message = f"Mend the release, part {number}"
                        files = {path: data + b"\n// Mended.\n" for path, data in files.items()}
                    with stage.undisturbed():
                        tip = stage.maintainer.commit(pushed, files, message)
                        with measured(service) as cost:
                            stage.sandbox.webhooks.release()
                            until(lambda tip=tip: tips()[pushed] == tip, 0.03)
                    print(f"{kind:<25}{cost}", flush=True)
                    costs.append(cost.cpu)
    is_fine = was_reading and first.cpu <= FIRST_SECONDS and first.megabytes <= FIRST_MEGABYTES
    return int(not (is_fine and statistics.median(costs) <= PUSH_SECONDS))


if __name__ == "__main__":
    sys.exit(main())
