"""Time `pickgate --help` and `--version` beside a Python that only imports Typer.

    python -m benchmarks.start

The exit status is 1 if one of them takes more than five times as long.
"""

import statistics
import subprocess
import sys
import time

FLOOR = ("-c", "import typer")
COMMANDS = (("-m", "bot", "--help"), ("-m", "bot", "--version"))
GOAL = 5
ROUNDS = 11


def seconds(arguments: tuple[str, ...]) -> float:
    started = time.perf_counter()
    subprocess.run([sys.executable, *arguments], check=True, capture_output=True)
    return time.perf_counter() - started


def main() -> int:
    # They take turns, so that a busy moment slows all of them alike.
    rounds = [[seconds(arguments) for arguments in (FLOOR, *COMMANDS)] for _ in range(ROUNDS)]
    floor, *medians = map(statistics.median, zip(*rounds, strict=True))
    print(f"{'import typer':<22}{floor * 1000:>6.0f} ms")
    for (*_, option), median in zip(COMMANDS, medians, strict=True):
        ratio = f"{median / floor:.1f} times as long; the goal is at most {GOAL}"
        print(f"{'pickgate ' + option:<22}{median * 1000:>6.0f} ms  {ratio}")
    return int(max(medians) > GOAL * floor)


if __name__ == "__main__":
    sys.exit(main())
