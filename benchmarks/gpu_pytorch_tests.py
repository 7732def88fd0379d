"""Runs PyTorch's own graph, stream, pool and TunableOp tests for `gpu_judges.py`.

    python gpu_pytorch_tests.py PYTORCH/test NOTES [TEST...]

It runs the tests until one fails, and appends a JSON line to NOTES before and after each. With no
test, it lists them all.
"""

import functools
import hashlib
import json
import os
import re
import shutil
import sys
import time
import unittest
from importlib import import_module
from pathlib import Path

CHOSEN = {
    "test_cuda": "graph|stream|event|mempool",
    "test_cuda_multigpu": "stream|event",
    "test_linalg": "tunableop.*_cuda",
}


@functools.cache
def tests_of(module):
    suites = unittest.TestSuite()
    for value in vars(import_module(module)).values():
        if isinstance(value, type) and issubclass(value, unittest.TestCase):
            suites.addTests(unittest.defaultTestLoader.loadTestsFromTestCase(value))
    return {
        f"{module}.{type(test).__name__}.{test._testMethodName}": test
        for test in suites
        if re.search(CHOSEN[module], test._testMethodName)
    }


def compile_only_once(folder):
    """Some tests compile an allocator, which is slow and the same for each mutant."""
    extensions = import_module("torch.utils.cpp_extension")
    compile_library = extensions.load_inline

    def load_inline(name, cpp_sources, **options):
        library = folder / f"{hashlib.sha256(cpp_sources.encode()).hexdigest()}.so"
        if not library.exists():
            built = compile_library(name, cpp_sources, **options)
            Path(shutil.copy(built, folder / f"{os.getpid()}.so")).replace(library)
        return str(library)

    extensions.load_inline = load_inline


def run(name):
    test, result = tests_of(name.partition(".")[0])[name], unittest.TestResult()
    common = import_module("torch.testing._internal.common_utils")
    seen = import_module("marks").seen
    getattr(common, "parse_cmd_line_args", lambda: None)()
    # Each test must be seen to reach what it would reach alone.
    common.get_cycles_per_ms.cache_clear()
    seen.clear()
    started = time.monotonic()
    unittest.TestSuite([test]).run(result)
    reason = "".join(trace for _, trace in result.errors + result.failures)
    status = "failed" if reason else "skipped" if result.skipped else "passed"
    seconds = time.monotonic() - started
    return {"status": status, "reason": reason, "seconds": seconds, "marks": sorted(seen)}


def main(folder, notes, *names):
    def note(**facts):
        with Path(notes).open("a") as file:
            print(json.dumps(facts), file=file)

    sys.path[0], sys.argv = folder, sys.argv[:1]
    compile_only_once(Path(folder))
    for name in () if names else (name for module in CHOSEN for name in tests_of(module)):
        note(test=name, status="listed")
    for name in names:
        note(test=name, status="failed", reason="the process died or hung")
        note(test=name, **(outcome := run(name)))
        if outcome["status"] == "failed":
            break


if __name__ == "__main__":
    main(*sys.argv[1:])
    # After a failed capture, the libraries' own shutdown may hang.
    os._exit(0)
