"""A stand-in for the interpreter of a GPU host, for a policy's `python` key.

It answers the suite's command line from `checks.json` in the candidate's tree:

    {"capture/one-stream": "failed", "capture/replay": "passed", "test/a.py::T::t": "passed"}

A status may be followed by a reason ("failed: two streams"). A key with `.py` in it is a test,
which is reported only when asked for; one that is asked for and absent is not run. Further keys:
"problem" is a kind of problem to report in place of checks; "wait_for" is a file to wait for; and
"conflicting" is a list of paths, which fail the check "together" when the tree has them all.
Without the file, "capture/replay" passes.
"""

import argparse
import json
import os
import shlex
import signal
import subprocess
import sys
import time
from pathlib import Path

MISHAPS = ("die", "hang", "no_gpu", "silent", "empty", "garbage", "foreign_tree", "foreign_suite")


class GpuHost:
    def __init__(self, folder):
        from bot.gpu import bundle

        self.folder = Path(folder)
        self.folder.mkdir(parents=True, exist_ok=True)
        script = self.folder / "python"
        command = shlex.join([sys.executable, "-IS", __file__, str(self.folder), bundle.digest()])
        script.write_text(f'#!/bin/sh\nexec {command} "$@"\n')
        script.chmod(0o755)
        self.python = str(script)

    @property
    def runs(self):
        """The runs that have begun, oldest first: tree, pid, only, tests, added, build, env."""
        log = self.folder / "runs.jsonl"
        return [json.loads(line) for line in log.read_text().splitlines()] if log.exists() else []

    @property
    def trees(self):
        return [run["tree"] for run in self.runs]

    def fail_next(self, *mishaps):
        """Each of the next runs meets one of MISHAPS, whatever its tree says."""
        assert set(mishaps) <= set(MISHAPS)
        for mishap in mishaps:
            (self.folder / f"mishap-{time.monotonic_ns():020}-{mishap}").touch()

    def hold(self):
        """Runs wait, after they are logged, until `release`."""
        (self.folder / "hold").touch()

    def release(self):
        (self.folder / "hold").unlink(missing_ok=True)


def _take_mishap(folder):
    for path in sorted(folder.glob("mishap-*")):
        try:
            path.unlink()
        except FileNotFoundError:
            continue
        return path.name.rpartition("-")[2]
    return None


def _checks(table, candidate, options):
    def check(name, entry):
        status, _, reason = entry.partition(": ")
        return {"name": name, "status": status, "reason": reason, "seconds": 0.01}

    conflicting = table.pop("conflicting", None)
    if conflicting:
        together = all((candidate / path).exists() for path in conflicting)
        table["together"] = "failed: they don't work together" if together else "passed"
    checks = [
        check(name, entry)
        for name, entry in table.items()
        if ".py" not in name and (not options.only or {name, name.split("/")[0]} & {*options.only})
    ]
    for prefix, lists in (("tests", options.tests), ("added", options.added_tests)):
        for test in dict.fromkeys(test for tests in lists for test in tests):
            checks.append(check(f"{prefix}/{test}", table.get(test, "not_run: no such test")))
    return checks


def _parse(arguments):
    parser = argparse.ArgumentParser()
    for name in ("folder", "digest", "suite", "--candidate", "--report", "--cache", "--build"):
        parser.add_argument(name)
    parser.add_argument("--only", action="append", default=[])
    for name in ("--tests", "--added-tests"):
        parser.add_argument(name, action="append", default=[], type=json.loads)
    return parser.parse_args(arguments)


def main():
    options = _parse(sys.argv[1:])
    folder, candidate = Path(options.folder), Path(options.candidate)
    assert Path(options.suite).is_file()
    asked = ["git", "-C", candidate, "rev-parse", "HEAD^{tree}"]
    tree = subprocess.check_output(asked, text=True).strip()
    mishap = _take_mishap(folder)
    run = {"tree": tree, "pid": os.getpid(), "only": options.only, "tests": options.tests}
    run |= {"added": options.added_tests, "build": options.build, "cache": options.cache}
    with (folder / "runs.jsonl").open("a") as log:
        log.write(json.dumps(run | {"env": dict(os.environ)}) + "\n")
    print(f"validating {tree}", flush=True)

    source = candidate / "checks.json"
    table = json.loads(source.read_text()) if source.exists() else {"capture/replay": "passed"}
    awaited, problem = Path(table.pop("wait_for", folder)), table.pop("problem", None)
    while mishap == "hang" or (folder / "hold").exists() or not awaited.exists():
        time.sleep(0.03)
    if mishap == "die":
        os.kill(os.getpid(), signal.SIGKILL)
    if mishap == "silent":
        return 0
    problem = "no_gpu" if mishap == "no_gpu" else problem
    checks = [] if problem or mishap == "empty" else _checks(table, candidate, options)
    report = {
        "format": 1,
        "suite": "0" * 64 if mishap == "foreign_suite" else options.digest,
        "tree": "0" * 40 if mishap == "foreign_tree" else tree,
        "problem": problem and {"kind": problem, "reason": f"the stand-in says {problem}"},
        "environment": {"platform": "cuda", "device": "a stand-in", "torch": "0"},
        "checks": checks,
    }
    Path(options.report).write_text("{" if mishap == "garbage" else json.dumps(report))
    statuses = {check["status"] for check in checks}
    return 1 if "failed" in statuses else 0 if "passed" in statuses else 3


if __name__ == "__main__":
    sys.exit(main())
