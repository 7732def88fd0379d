"""Carries a real release's patches, and compares that with git's tools and with its maintainers.

    python -m benchmarks.carry_replay CLONE OLD NEW --upstream BRANCH [--verbose]

The patches of OLD go to where NEW left BRANCH, so NEW shows what the maintainers carried. The clone
is only read. The exit status is 1 if a tree differs from git's, or a goal is missed.
"""

import argparse
import json
import subprocess
import sys
import tempfile
import time
from collections import Counter
from contextlib import suppress
from pathlib import Path
from typing import Any

import psutil

from benchmarks.sweep_plan import check_out, git, memory
from benchmarks.where_replay import borrowing, cpu_seconds
from bot.git import Repository
from bot.model import Change, CommitId
from bot.picking.ledger.decisions import Decisions
from bot.picking.ledger.where import Finder
from bot.picking.texts import Texts, by_file_name

GOAL_SECONDS, GOAL_MEGABYTES = 20, 300
Row = dict[str, Any]


def carry(repo: Repository) -> tuple[list[Row], bool]:
    """Run the command, and return its rows, and whether it reached the goals."""
    command = [sys.executable, "-m", "bot", "carry", "old", "--onto", "new", "--json"]
    peak = 0
    with tempfile.TemporaryFile() as output:
        began, used = time.perf_counter(), cpu_seconds() - time.process_time()
        process = psutil.Popen([*command, "--repo", repo.path], stdout=output)
        while process.poll() is None:
            with suppress(psutil.NoSuchProcess):
                peak = max(peak, sum(map(memory, [process, *process.children(recursive=True)])))
            time.sleep(0.05)
        wall, cpu = time.perf_counter() - began, cpu_seconds() - time.process_time() - used
        if process.wait() > 1 or not output.tell():
            sys.exit("The carry failed.")
        output.seek(0)
        rows = [json.loads(line) for line in output]
    print(f"pickgate carry: {dict(Counter(row['state'] for row in rows))}")
    print(f"  {wall:.1f} s, {cpu:.1f} s of processor time, {peak / 1e6:.0f} MB with its gits")
    return rows, wall <= GOAL_SECONDS and peak / 1e6 <= GOAL_MEGABYTES


def plain_picks(work: Path, start: str, rows: list[Row]) -> None:
    git(work, "checkout", "--quiet", "--force", "--detach", start)
    applied = 0
    missing = [row for row in rows if row["state"] != "present"]
    for row in missing:
        if git(work, "cherry-pick", row["source"], check=False).returncode:
            git(work, "reset", "--quiet", "--hard")
        else:
            applied += 1
    print(f"git cherry-pick, in order: {applied} of the {len(missing)} missing patches apply")


def rebase(work: Path, start: str, fork_point: str, old: str, rows: list[Row]) -> None:
    """Skip each patch at which the rebase stops."""
    states = {row["source"]: row["state"] for row in rows}
    done = git(work, "rebase", "--onto", start, fork_point, old, check=False)
    stops = []
    while done.returncode:
        stops.append(git(work, "rev-parse", "REBASE_HEAD").stdout.strip())
        done = git(work, "rebase", "--skip", check=False)
    made = len(git(work, "rev-list", f"{start}..HEAD").stdout.split())
    first = list(states).index(stops[0]) + 1 if stops else None
    print(f"git rebase --onto: {made} commits, and {len(stops)} stops, the first at patch {first}")
    print(f"  pickgate calls those {dict(Counter(states[sha] for sha in stops))}")


def same_trees(work: Path, repo: Repository, rows: list[Row]) -> bool:
    """Have git pick each cleanly carried patch onto the commit below ours."""
    carried, differing = [row for row in rows if row["state"] == "carried"], 0
    with Repository(work) as scratch:
        absent = dict.fromkeys(scratch.changed_paths(repo.commit("new").sha, "start"))
        for row in carried:
            ours = scratch.commit(row["commit"])
            tree, who = scratch.edit_tree(ours.parents[0], absent), ours.committer
            below = scratch.commit_tree(tree, ours.parents, "Below\n", who, who)
            git(work, "checkout", "--quiet", "--force", "--detach", below)
            git(work, "cherry-pick", row["source"])
            theirs = git(work, "rev-parse", "HEAD^{tree}").stdout.strip()
            differing += theirs != scratch.edit_tree(ours.tree, absent)
    print(f"Trees: {len(carried) - differing} of {len(carried)} are git's own")
    return not differing


def maintainers(repo: Repository, upstream: CommitId, new: CommitId, rows: list[Row]) -> None:
    """Ask the finished release about each patch, and compare its version with ours."""
    finder, texts = Finder(repo, [repo.commit("old").sha, upstream], Decisions()), Texts(repo)
    table: Counter[tuple[str, str]] = Counter()
    for row in rows:
        answer = finder.answer(Change((row["source"],)), "the release", new)
        row["maintainers"] = theirs = answer.state.value
        if row["commit"] and answer.commit and theirs == "present":
            ours, made = (texts.lines_of(repo.commit(c)) for c in (row["commit"], answer.commit))
            theirs += (
                ", with all our lines" if by_file_name(ours) <= by_file_name(made) else ", adapted"
            )
        table[row["state"], theirs] += 1
    print("On the maintainers' branch, as `pickgate where` finds it:")
    for (state, theirs), number in sorted(table.items()):
        print(f"  {number:3} {state}: {theirs}")


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    for name in ("clone", "old", "new"):
        parser.add_argument(name)
    parser.add_argument("--upstream", required=True)
    parser.add_argument("--verbose", action="store_true", help="List every patch.")
    args = parser.parse_args()
    with Repository(args.clone) as clone:
        old, new, upstream = (
            clone.commit(name).sha for name in (args.old, args.new, args.upstream)
        )
    with borrowing(Path(args.clone)) as repo, tempfile.TemporaryDirectory() as folder:
        cut = repo.merge_base(new, upstream)
        fork_point = cut and repo.merge_base(old, cut)
        if not (cut and fork_point):
            sys.exit("The three branches share no history.")
        repo.update_ref("refs/heads/old", old)
        repo.update_ref("refs/heads/new", cut)
        rows, is_fast = carry(repo)
        maintainers(repo, upstream, new, rows)
        for row in rows:
            if args.verbose or row["state"] in ("resolved", "conflict", "waiting"):
                print(
                    f"{row['state']} {row['source'][:12]} {row['subject']} [{row['maintainers']}]"
                )
                print(f"    {row['reason']}")
        work = Path(folder)
        start = check_out(repo, cut, work)
        git(work, "tag", "start", start)
        is_gits = same_trees(work, repo, rows)
        plain_picks(work, start, rows)
        rebase(work, start, fork_point, old, rows)
    return int(not (is_fast and is_gits))


if __name__ == "__main__":
    try:
        sys.exit(main())
    except subprocess.CalledProcessError as error:
        sys.exit(f"{error}\n{error.stderr}")
