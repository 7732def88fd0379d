"""Times `pickgate carry` on 50 and on 500 generated patches. The goal is at most 12 times as long.

One patch in 25 conflicts and holds back the next, one in 25 is upstream's by now, and one in 25 is
reverted. Upstream has moved by 500 commits in both cases.
"""

import json
import sys
import tempfile
import time
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from subprocess import run

from benchmarks.projects import git
from benchmarks.where_replay import cpu_seconds

FILES, LINES, UPSTREAM_COMMITS, GOAL = 2000, 60, 500, 12


def history(patches: int) -> Iterator[str]:
    """Yield the commits of `main`, `old` and `new`, for `git fast-import`."""
    start = {
        f"src/{n % 40}/file{n}.txt": [f"line {i} of {n}" for i in range(LINES)]
        for n in range(FILES)
    }
    paths, clock = list(start), iter(range(1_700_000_000, 1_800_000_000, 60))
    changed: dict[tuple[str, str], list[str]] = {}

    def commit(branch: str, subject: str, files: dict[str, list[str]]) -> str:
        parts = [f"commit refs/heads/{branch}\ncommitter A <a@example.com> {next(clock)} +0000"]
        parts.append(f"data <<END\n{subject}\nEND")
        parts += (
            f"M 100644 inline {p}\ndata <<END\n" + "\n".join(t) + "\nEND" for p, t in files.items()
        )
        return "\n".join(parts) + "\n"

    def edit(branch: str, subject: str, file: int, line: int, text: str) -> str:
        lines = changed.setdefault((branch, paths[file]), list(start[paths[file]]))
        lines[line] = text
        return commit(branch, subject, {paths[file]: lines})

    yield commit("main", "Start", start)
    yield from (f"reset refs/heads/{name}\nfrom refs/heads/main\n" for name in ("old", "new"))
    for n in range(UPSTREAM_COMMITS):
        yield edit("new", f"Upstream's change {n}", n, 50, f"upstream wrote {n}")
    for n in range(patches):
        file, line, text = n, 10, f"the fork wrote {n}"
        match n % 25:
            case 5:
                line = 50
            case 6:
                file, line = n - 1, 50
            case 10:
                yield edit("new", f"Take the fork's patch {n}", file, line, text)
            case 16:
                file, text = n - 1, start[paths[n - 1]][line]
        yield edit("old", f"The fork's patch {n}", file, line, text)


def measure(patches: int) -> tuple[float, float]:
    with tempfile.TemporaryDirectory(prefix="pickgate-bench-") as name:
        git(Path(name), "init", "--quiet", "--bare")
        git(Path(name), "fast-import", "--quiet", stdin="".join(history(patches)).encode())
        command = [sys.executable, "-m", "bot", "carry", "old", "--onto", "new", "--json"]
        began, used = time.perf_counter(), cpu_seconds()
        done = run([*command, "--repo", name], capture_output=True, check=False)
        wall, cpu = time.perf_counter() - began, cpu_seconds() - used
    states = Counter(json.loads(line)["state"] for line in done.stdout.splitlines())
    share = patches // 25
    expected = {"conflict": share, "waiting": share, "present": share, "cancelled": 2 * share}
    if states != expected | {"carried": 20 * share}:
        sys.exit(f"Wrong states: {dict(states)} {done.stderr.decode()}")
    print(f"{patches} patches: {wall:.1f} s, {cpu:.1f} s of processor time")
    return wall, cpu


def main() -> int:
    (few_wall, few_cpu), (many_wall, many_cpu) = measure(50), measure(500)
    print(f"Ratio: {many_wall / few_wall:.1f} by the clock, {many_cpu / few_cpu:.1f} by processor")
    return int(many_wall / few_wall > GOAL)


if __name__ == "__main__":
    sys.exit(main())
