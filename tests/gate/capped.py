"""Runs a function in a process that can't grow by more than a given amount."""

import pickle
import resource
import subprocess
import sys
from pathlib import Path

import psutil

from bot.limits import MIB


def under_memory_cap(mebibytes, function, *args):
    done = subprocess.run(
        [sys.executable, "-m", __name__, str(mebibytes)],
        input=pickle.dumps((function, args)),
        capture_output=True,
        cwd=Path(__file__).parents[2],
    )
    assert done.returncode == 0, done.stderr.decode()[-3000:]
    return pickle.loads(done.stdout)


if __name__ == "__main__":
    function, args = pickle.load(sys.stdin.buffer)
    cap = psutil.Process().memory_info().vms + int(sys.argv[1]) * MIB
    resource.setrlimit(resource.RLIMIT_AS, (cap, cap))
    pickle.dump(function(*args), sys.stdout.buffer)
