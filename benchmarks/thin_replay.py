"""Pick a clone's real commits through a thin mirror and a whole one, and compare the results.

    python -m benchmarks.thin_replay CLONE --from BRANCH --onto BRANCH [--fixes N] [--among N]

The clone is only read. The exit status is 1 if a result differs.
"""

import argparse
import random
import sys
import tempfile
from collections import Counter
from dataclasses import replace
from pathlib import Path

from benchmarks.projects import git
from bot.git import Mirror, Remote
from bot.git.thin import ThinMirror
from bot.model import Person, Pick, PickgateError, Status
from bot.picking.pick import pick
from bot.picking.sources import landed


def backport(mirror: Mirror, fix: str, source: str, target: str) -> Pick:
    try:
        change = landed(mirror, fix, fix, 1, history=f"refs/heads/{source}")
    except PickgateError as error:
        return Pick(Status.REFUSED, str(error))
    onto, me = mirror.branches()[target], Person("Bench", "bench@localhost")
    made = pick(mirror, [change], onto, committer=me, conflicts="markers")
    return replace(made, commit=made.commit and mirror.tree_of(made.commit))


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("clone", type=Path)
    parser.add_argument("--from", dest="source", required=True)
    parser.add_argument("--onto", required=True)
    parser.add_argument("--fixes", type=int, default=30)
    parser.add_argument("--among", type=int, default=300, help="so many of the last commits")
    args = parser.parse_args()
    counts: Counter[tuple[str, str]] = Counter()
    with tempfile.TemporaryDirectory(prefix="pickgate-bench-") as name:
        server, home = Path(name, "server.git"), Path(name, "home.git")
        for path in (server, home):
            git(Path(), "clone", "--quiet", "--bare", "--shared", str(args.clone), str(path))
        for key in ("allowFilter", "allowAnySHA1InWant"):
            git(server, "config", f"uploadpack.{key}", "true")
        recent = git(server, "rev-list", "--no-merges", f"-{args.among}", args.source).split()
        for fix in random.Random(1).sample(recent, args.fixes):
            with ThinMirror(home) as thin, Mirror(server) as whole:
                thin.fetch(Remote(server.as_uri()))
                ours, theirs = (backport(m, fix, args.source, args.onto) for m in (thin, whole))
                if ours != theirs:
                    print(f"{fix}: the thin mirror made {ours}, and the whole one {theirs}.")
                    return 1
                counts[ours.status, "the whole mirror" if thin.is_whole else "a part"] += 1
    for (status, fetched), count in sorted(counts.items()):
        print(f"{count:>4} {status}, with {fetched}")
    print("All results are equal.")
    return 0


if __name__ == "__main__":
    sys.exit(main())
