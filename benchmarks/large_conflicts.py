"""Times `pickgate pick` on conflicts that are at or over its limits, with 500 MB of address space.

python -m benchmarks.large_conflicts
"""

import json
import resource
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

from bot.git import Entry, Repository
from bot.git.repository import create_bare
from bot.model import Person

CAP = 500 * 1000 * 1000
_PERSON = Person("Bench", "b@localhost")

Files = Callable[[str], dict[str, bytes]]


def many(count: int) -> Files:
    return lambda side: {f"f{n}.py": f"x = {n}\ny = '{side}'\n".encode() for n in range(count)}


def large(megabytes: int) -> Files:
    half = b"".join(b"%099d\n" % n for n in range(megabytes * 5000))
    return lambda side: {"data.txt": half + f"{side}\n".encode() + half.replace(b"0", b"a")}


def _commit(repo: Repository, files: dict[str, bytes], *parents: str) -> str:
    entries = {path: Entry("100644", repo.write_blob(data)) for path, data in files.items()}
    tree = repo.edit_tree(repo.empty_tree, entries)
    return repo.commit_tree(tree, parents, "Change\n", _PERSON, _PERSON)


def measure(name: str, files: Files) -> None:
    with tempfile.TemporaryDirectory(prefix="pickgate-bench-") as folder:
        create_bare(Path(folder))
        with Repository(folder) as repo:
            base = _commit(repo, files("base"))
            fix, onto = (_commit(repo, files(side), base) for side in ("fix", "target"))
        start, used = time.monotonic(), _cpu()
        done = subprocess.run(
            [
                sys.executable,
                "-m",
                "bot",
                "pick",
                fix,
                "--onto",
                onto,
                "--repo",
                folder,
                "--dry-run",
                "--json",
            ],
            preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_AS, (CAP, CAP)),
            capture_output=True,
            check=False,
        )
        row = json.loads(done.stdout or json.dumps({"status": "died", "reason": str(done.stderr)}))
        print(
            f"{name}: {time.monotonic() - start:.1f} s, {_cpu() - used:.1f} s of CPU: "
            f"{row['status']}: {row['reason'][-150:]}",
            flush=True,
        )


def _cpu() -> float:
    return sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])


if __name__ == "__main__":
    for count in (5000, 500):
        measure(f"{count} conflicting files", many(count))
    for megabytes in (106, 33):
        measure(f"one line in {megabytes} MB", large(megabytes))
