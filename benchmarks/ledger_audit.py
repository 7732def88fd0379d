"""Holds the ledger of a real repository against `git cherry` and against trailers.

    python -m benchmarks.ledger_audit CLONE MAIN BRANCH... [--sample 30] [--seed 1] [--by-kind]

It also prints a sample of the answers about which neither has anything to say, to be read.
The exit status is 1 if the ledger calls a fix missing that one of the two finds.
"""

import argparse
import random
import sys
import time
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from benchmarks.where_replay import borrowing, cpu_seconds
from bot.git import Repository
from bot.model import Change, CommitId
from bot.picking.identity import identity
from bot.picking.ledger.decisions import Decisions
from bot.picking.ledger.reading import Reader, Row
from bot.picking.messages import picked_from


def by_cherry(repo: Repository, main: CommitId, tip: CommitId) -> Iterator[CommitId]:
    """The commits of main that `git cherry` finds on the branch. Empty ones all look alike."""
    for line in repo.git.run("cherry", tip, main, seconds=600).stdout.decode().splitlines():
        commit = repo.commit(line[2:]) if line.startswith("-") else None
        if commit and commit.tree != repo.parent_tree(commit):
            yield commit.sha


def by_trailer(repo: Repository, main: CommitId, tip: CommitId) -> Iterator[CommitId]:
    for commit in repo.log(tip, exclude=[main]):
        yield from filter(None, map(repo.resolve, picked_from(commit.message)))


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("clone", type=Path)
    parser.add_argument("main")
    parser.add_argument("branches", nargs="+")
    parser.add_argument("--sample", type=int, default=30)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--by-kind", action="store_true", help="sample each kind of answer alike")
    options = parser.parse_args()
    with Repository(options.clone) as clone:
        history = clone.commit(options.main).sha
        tips = {name: clone.commit(name).sha for name in options.branches}
    counts: Counter[tuple[str, str]] = Counter()
    with borrowing(options.clone) as repo:
        started, reader = time.monotonic(), Reader(repo, [history], tips, Decisions())
        reader.read_ahead()
        commits = [commit for name in tips for commit in reader.own_commits(name)]
        rows = {row.identity: row for row in reader.new_rows(commits, (), ())}
        took = f"{time.monotonic() - started:.1f} s, {cpu_seconds():.1f} s of CPU"
        print(f"{len(commits)} commits of the branches' own make {len(rows)} rows ({took})")
        told: set[tuple[CommitId, str]] = set()
        for name, tip in tips.items():
            for oracle in (by_cherry, by_trailer):
                for sha in dict.fromkeys(oracle(repo, history, tip)):
                    row = rows.get(identity(repo, sha))
                    answers = row.answers if row else reader.answers(Change((sha,)), [name])
                    if (answer := answers.get(name)) is None:
                        counts[oracle.__name__, "not checked: git failed"] += 1
                        continue
                    told.add((identity(repo, sha), name))
                    counts[oracle.__name__, answer.state] += 1
                    counts[oracle.__name__, "without a row of its own"] += not row
                    if answer.state != "present":
                        print(f"  {oracle.__name__} {sha[:12]}: {answer.state}. {answer.reason}")
        for (oracle_name, state), count in sorted(counts.items()):
            print(f"{oracle_name:<12}{state:<26}{count}")
        others = [
            (row, n) for row in rows.values() for n in row.answers if (row.identity, n) not in told
        ]
        show_sample(repo, others, options.sample, random.Random(options.seed), options.by_kind)
    return int(any(state == "missing" for _, state in +counts))


def show_sample(
    repo: Repository, others: list[tuple[Row, str]], size: int, chance: random.Random, by_kind: bool
) -> None:
    """With `by_kind`, take from each kind of answer in turn, which favours the hard ones."""
    shuffled, seen = chance.sample(others, len(others)), Counter[str]()
    turns = []
    for place, (row, name) in enumerate(shuffled):
        answer = row.answers[name]
        kind = f"present, {answer.how}" if answer.state == "present" else answer.state.value
        turns.append(((seen[kind], kind) if by_kind else (place, ""), kind, row, name))
        seen[kind] += 1
    print("other answers:", dict(sorted(seen.items())))
    for _, kind, row, name in sorted(turns, key=lambda turn: turn[0])[:size]:
        commit = repo.commit(row.change.commits[0])
        print(f"{commit.sha[:12]} on {name}: {kind}. {commit.subject[:80]}")
        print(f"    {row.answers[name].reason}")


if __name__ == "__main__":
    sys.exit(main())
