"""Measure the GPU suite on a real GPU whose torch lacks the one-stream fix, such as 2.11.

    python benchmarks/gpu_acceptance.py [--pytorch-tests PYTORCH/test] [--runs 20] [STEP...]

It needs torch and git, not pickgate's dependencies. It exits 1 if a verdict is not the one wanted.
"""

import argparse
import json
import os
import re
import runpy
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
sys.path.insert(0, str(ROOT))

from bot.gpu import bundle  # noqa: E402
from bot.gpu.checks import select  # noqa: E402

sample = argparse.Namespace(**runpy.run_path(str(ROOT / "bot/cli/demo/torch_sample.py")))
ONE_STREAM = {"capture/one-stream", "capture/no-new-handle"}
GUARD = "calibration/test-delays"
POLLUTER = "test/test_cuda.py::TestCuda::test_matmul_device_mismatch"
VICTIM = "test/test_cuda.py::TestMemPool::test_mempool_ctx_multithread"
LIKE_WINDOWS = """
import os
def refuse(*args, **kwargs):
    raise OSError("no symbolic links here")
del os.fork
os.symlink = refuse
"""


class Bench:
    def __init__(self, folder, options):
        self.folder, self.options, self.wrong = folder, options, 0
        self.repo = folder / "sample"
        (folder / "suite.pyz").write_bytes(bundle.build())
        sample.create_repository(self.repo, sample.find_torch())
        if options.pytorch_tests:
            shutil.copytree(options.pytorch_tests, self.repo / "test")
            self.git("add", "test")
            self.git("commit", "-m", "Add tests")

    def git(self, *arguments):
        who = ["-c", "user.name=Sample", "-c", "user.email=sample@example.com"]
        subprocess.run(["git", *who, *arguments], cwd=self.repo, check=True, capture_output=True)

    def candidate(self, edits):
        """Options for a commit on main with these edits: a list of (file, function)."""
        self.git("checkout", "--detach", "main")
        for file, edit in edits:
            before = (self.repo / file).read_text()
            assert edit(before) != before, f"the edit changes nothing in {file}"
            (self.repo / file).write_text(edit(before))
        self.git("commit", "--allow-empty", "-am", "Candidate")
        return ["--candidate", str(self.repo)]

    def run(self, *arguments, env=None):
        command = [sys.executable, str(self.folder / "suite.pyz"), "--json", *arguments]
        command += ["--cache", str(self.folder / "cache")]
        started = time.monotonic()
        done = subprocess.run(command, capture_output=True, text=True, env=env)
        assert done.stdout, done.stderr
        return json.loads(done.stdout) | {"wall": time.monotonic() - started}

    def expect(self, title, report, failing=(), passing=()):
        statuses = {check["name"]: check["status"] for check in report["checks"]}
        failed = {name for name, status in statuses.items() if status == "failed"}
        passed = {name for name, status in statuses.items() if status == "passed"}
        right = not report["problem"] and failed == {*failing} and passed >= {*passing}
        self.wrong += not right
        print(
            f"{'ok' if right else 'WRONG'}: {title}: {len(passed)} passed, {report['wall']:.1f} s"
        )
        for check in report["checks"]:
            if check["status"] != "passed" or check["reason"]:
                surprise = check["status"] == "failed" and check["name"] not in failing
                reason = check["reason"] if surprise else check["reason"].splitlines()[0][:150]
                print(f"    {check['status']} {check['name']}: {reason}")
        if report["problem"]:
            print("   ", report["problem"])
        if self.options.reports:
            with self.options.reports.open("a") as file:
                print(json.dumps(report | {"title": title}), file=file)


def half_fix(text):
    return "".join(sample.fix_one_stream(text).rpartition(", stream=side_stream")[::2])


def trees(bench):
    wanted = ONE_STREAM | {"capture/replay", "handles/stream-rebind"}
    fix, spoil = (sample.GRAPHS, sample.fix_one_stream), (sample.GRAPHS, sample.break_replay)
    # PyTorch's own tests ask for raw cycles, which none of these edits mends.
    always = {GUARD} if bench.options.pytorch_tests else set()
    for title, edits, failing in [
        ("stock", [], ONE_STREAM),
        ("with the fix", [fix], set()),
        ("with half of the fix", [(sample.GRAPHS, half_fix)], {"capture/one-stream"}),
        ("with the fix and broken replay", [fix, spoil], {"capture/replay"}),
        ("with broken replay", [spoil], ONE_STREAM | {"capture/replay"}),
    ]:
        report = bench.run(*bench.candidate(edits))
        bench.expect(title, report, failing | always, wanted - failing)


def controls(bench):
    bench.expect("self-test", bench.run("--self-test"), passing=["capture/one-stream[half-fix]"])


def repeats(bench):
    """Every bundled check, XLA's too."""
    reports = [bench.run() for _ in range(bench.options.runs)]
    verdicts = {tuple(check["status"] for check in report["checks"]) for report in reports}
    bench.wrong += len(verdicts) != 1
    print(f"{len(reports)} runs gave {len(verdicts)} distinct sets of verdicts")
    for report in {str([c["status"] for c in r["checks"]]): r for r in reports}.values():
        bench.expect("one of those runs", report, ONE_STREAM)
    print_times("all checks", reports)


def speed(bench):
    only = [f"--only={check.name}" for check in select() if check.library == "torch"]
    _, *reports = (bench.run(*only) for _ in range(4))
    bench.expect("the torch checks", reports[-1], ONE_STREAM)
    print_times(f"the torch checks on {reports[0]['environment'].get('device')}", reports)


def print_times(title, reports):
    times = [report["wall"] for report in reports]
    print(f"{title}: median {statistics.median(times):.1f} s, {min(times):.1f} to {max(times):.1f}")


def calibrate(text):
    imported = "from torch.testing._internal.common_utils import get_cycles_per_ms\n"
    text = text.replace("NUM_GPU_CYCLES_IN_ONE_SEC // 2", "int(500 * get_cycles_per_ms())")
    return re.sub("NUM_GPU_CYCLES_IN_ONE_SEC = .*\n", imported, text)


def clear_workspaces(text):
    start = "    def test_mempool_ctx_multithread(self):\n"
    return text.replace(start, f"{start}        torch._C._cuda_clearCublasWorkspaces()\n")


def own_tests(bench):
    if not bench.options.pytorch_tests:
        print("not run: the branch's own tests need --pytorch-tests")
        return
    victim = f"tests/{VICTIM}"
    both = [f"--only={GUARD}", "--tests", json.dumps([POLLUTER, VICTIM])]
    report = bench.run(*bench.candidate([]), *both, "--added-tests", json.dumps([VICTIM]))
    bench.expect("before", report, [GUARD, victim], [f"tests/{POLLUTER}", f"added/{VICTIM}"])
    fixes = [("test/test_autograd.py", calibrate), ("test/test_cuda.py", clear_workspaces)]
    bench.expect("after", bench.run(*bench.candidate(fixes), *both), passing=[GUARD, victim])


def portable(bench):
    """Without fork and symbolic links."""
    (site := bench.folder / "site").mkdir()
    (site / "sitecustomize.py").write_text(LIKE_WINDOWS)
    env = os.environ | {"PYTHONPATH": f"{site}{os.pathsep}{os.environ.get('PYTHONPATH', '')}"}
    candidate = bench.candidate([(sample.GRAPHS, lambda text: sample.fix_one_stream(text) + "\n")])
    report = bench.run(*candidate, "--only=capture", "--only=handles/stream-rebind", env=env)
    bench.expect(
        "without fork and symbolic links", report, passing=[*ONE_STREAM, "handles/stream-rebind"]
    )


def main():
    steps = {s.__name__: s for s in (speed, controls, trees, own_tests, portable, repeats)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("steps", nargs="*", metavar="STEP", help=", ".join(steps))
    parser.add_argument("--pytorch-tests", type=Path, help="PyTorch's test folder, without fixes")
    parser.add_argument("--runs", type=int, default=20)
    parser.add_argument("--reports", type=Path, help="append each report to this file")
    options = parser.parse_args()
    print("suite", bundle.digest())
    with tempfile.TemporaryDirectory() as folder:
        bench = Bench(Path(folder), options)
        for name in options.steps or steps:
            steps[name](bench)
    return int(bench.wrong > 0)


if __name__ == "__main__":
    sys.exit(main())
