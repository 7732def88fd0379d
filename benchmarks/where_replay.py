"""Scores `pickgate where` on backports that maintainers really made.

    python -m benchmarks.where_replay CLONES TABLE... [--every N] [--verbose]

A table is named after its clone in CLONES, and has the columns `source`, `backport` and `git`
(clean or conflict). The clones are only read: questions go to a scratch repository that borrows
their objects and has no refs, so that no branch can give the answer away.
"""

import argparse
import csv
import re
import resource
import tempfile
import time
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from bot.git import Commit, GitError, Repository, Signature
from bot.git.repository import create_bare
from bot.model import Change, CommitId
from bot.picking.ledger.decisions import Decisions
from bot.picking.ledger.where import Finder

_TRAILER = re.compile(r"^.*cherry[- ]picked from.*\n?", re.MULTILINE | re.IGNORECASE)
QUESTIONS = {
    "backport": "present",
    "parent": "missing",
    "no trailer, clean": "present",
    "no trailer, adapted": "present",
    "lines alone, clean": "present",
    "lines alone, adapted": "present",
}


@contextmanager
def borrowing(clone: Path) -> Iterator[Repository]:
    """Open a scratch repository that has a clone's objects."""
    with Repository(clone) as original, tempfile.TemporaryDirectory() as folder:
        create_bare(Path(folder))
        Path(folder, "objects/info/alternates").write_text(f"{original.common_dir}/objects\n")
        with Repository(folder) as scratch:
            yield scratch


def cpu_seconds() -> float:
    """This process's, with those of the gits that have ended."""
    used = map(resource.getrusage, (resource.RUSAGE_SELF, resource.RUSAGE_CHILDREN))
    return sum(one.ru_utime + one.ru_stime for one in used)


def questions(repo: Repository, backport: Commit, kind: str, bare: bool) -> dict[str, CommitId]:
    def rewritten(message: str, author: Signature) -> CommitId:
        return repo.commit_tree(
            backport.tree, backport.parents, message, author, backport.committer
        )

    asked = {"backport": backport.sha, "parent": backport.parents[0]}
    asked[f"no trailer, {kind}"] = rewritten(_TRAILER.sub("", backport.message), backport.author)
    if bare:
        asked[f"lines alone, {kind}"] = rewritten("Update\n", backport.committer)
    return asked


def score(clone: Path, table: Path, options: argparse.Namespace) -> Counter[tuple[str, str]]:
    counts: Counter[tuple[str, str]] = Counter()
    with table.open() as rows, borrowing(clone) as repo:
        finder = Finder(repo, [], Decisions())
        for case in list(csv.DictReader(rows, delimiter="\t"))[:: options.every]:
            kind = "clean" if case["git"] == "clean" else "adapted"
            asked = questions(repo, repo.commit(case["backport"]), kind, options.lines_alone)
            for question, tip in asked.items():
                try:
                    found = finder.answer(Change((CommitId(case["source"]),)), "it", tip)
                    state, reason = found.state.value, found.reason
                except GitError as error:
                    state, reason = "error", str(error)
                counts[question, state] += 1
                if options.verbose and state != QUESTIONS[question]:
                    print(
                        f"  {case['source'][:12]} {case['backport'][:12]} {question}: {state}.",
                        reason,
                    )
    return counts


def report(name: str, counts: Counter[tuple[str, str]]) -> None:
    print(name)
    for question, right in QUESTIONS.items():
        states = {state: n for (asked, state), n in counts.items() if asked == question}
        if total := sum(states.values()):
            share = f"{states.get(right, 0)} of {total} ({states.get(right, 0) / total:.1%})"
            print(f"  {question:<22}{right}: {share}  {states}", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("clones", type=Path)
    parser.add_argument("tables", type=Path, nargs="+")
    parser.add_argument("--every", type=int, default=1, help="take only every Nth case")
    parser.add_argument("--lines-alone", action="store_true", help="also drop message and author")
    parser.add_argument("--verbose", action="store_true", help="list the other answers")
    options = parser.parse_args()
    total: Counter[tuple[str, str]] = Counter()
    started = time.monotonic()
    for table in options.tables:
        counts = score(options.clones / table.stem, table, options)
        report(f"{table.stem} (so far {cpu_seconds():.0f} s of CPU)", counts)
        total += counts
    report(f"all ({time.monotonic() - started:.0f} s, {cpu_seconds():.0f} s of CPU)", total)


if __name__ == "__main__":
    main()
