"""Measure the GPU suite on a real GPU whose torch lacks the one-stream fix, such as 2.11.

    python benchmarks/gpu_acceptance.py [--pytorch-tests PYTORCH/test] [--runs 20] [STEP...]

It needs torch and git, not pickgate's dependencies. It exits 1 if a verdict is not the one wanted,
or if the suite is too slow.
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
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
sys.path.insert(0, str(ROOT))

from benchmarks import gpu_defects  # noqa: E402
from bot.gpu import bundle  # noqa: E402

sample = argparse.Namespace(**runpy.run_path(str(ROOT / "bot/cli/demo/torch_sample.py")))
ONE_STREAM = {"capture/one-stream", "capture/no-new-handle"}
STALE_INPUTS = {
    f"capture/{name}"
    for name in ("replay", "module", "structures", "eval-mode", "no-gradients", "several")
} | {"capture/unused-input"}
FIX = (sample.GRAPHS, sample.fix_one_stream)
HEALTHY_SECONDS, BROKEN_SECONDS = 15, 60
LOAD = """
import torch
operand = torch.rand(8192, 8192, device="cuda", dtype=torch.bfloat16)
print(flush=True)
while True:
    for _ in range(20):
        operand @ operand
    torch.cuda.synchronize()
"""
SAMPLE_TEST = """
import torch
def test_multiplies():
    ones = torch.ones(8, 8, device="cuda")
    assert (ones @ ones).sum().item() == 512
"""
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


def calibrate(text):
    imported = "from torch.testing._internal.common_utils import get_cycles_per_ms\n"
    text = text.replace("NUM_GPU_CYCLES_IN_ONE_SEC // 2", "int(500 * get_cycles_per_ms())")
    return re.sub("NUM_GPU_CYCLES_IN_ONE_SEC = .*\n", imported, text)


CALIBRATED = ("test/test_autograd.py", calibrate)


class Bench:
    def __init__(self, folder, options):
        self.folder, self.options, self.wrong = folder, options, 0
        self.repo = folder / "sample"
        (folder / "suite.pyz").write_bytes(bundle.build())
        sample.create_repository(self.repo, sample.find_torch())
        if options.pytorch_tests:
            shutil.copytree(options.pytorch_tests, self.repo / "test")
        (self.repo / "test").mkdir(exist_ok=True)
        (self.repo / "test/test_sample.py").write_text(SAMPLE_TEST)
        self.git("add", "test")
        self.git("commit", "-m", "Add tests")
        self.fixes = [FIX, CALIBRATED] if options.pytorch_tests else [FIX]
        self.healthy = self.candidate(self.fixes)

    def git(self, *arguments, cwd=None):
        who = ["-c", "user.name=Sample", "-c", "user.email=sample@example.com"]
        command = ["git", *who, *arguments]
        subprocess.run(command, cwd=cwd or self.repo, check=True, capture_output=True)

    def candidate(self, edits):
        """Options for a commit on main with these edits: a list of (file, function)."""
        checkout = Path(tempfile.mkdtemp(dir=self.folder))
        self.git("clone", "--shared", ".", checkout)
        for file, edit in edits:
            before = (checkout / file).read_text()
            assert edit(before) != before, f"the edit changes nothing in {file}"
            (checkout / file).write_text(edit(before))
        self.git("commit", "--allow-empty", "-am", "Candidate", cwd=checkout)
        return ["--candidate", str(checkout)]

    def run(self, *arguments, env=None):
        command = [sys.executable, str(self.folder / "suite.pyz"), "--json", *arguments]
        command += ["--cache", str(self.options.cache or self.folder / "cache")]
        started = time.monotonic()
        done = subprocess.run(command, capture_output=True, text=True, env=env)
        assert done.stdout, done.stderr
        report = json.loads(done.stdout) | {"wall": time.monotonic() - started}
        with self.options.reports.open("a") as file:
            file.write(json.dumps(report | {"arguments": arguments}) + "\n")
        return report

    def each(self, function, items):
        with ThreadPoolExecutor(self.options.jobs) as pool:
            yield from pool.map(function, items)

    def require(self, right, text):
        self.wrong += not right
        print(f"{'ok' if right else 'WRONG'}: {text}")

    def expect(self, title, report, failing=(), passing=()):
        statuses = {check["name"]: check["status"] for check in report["checks"]}
        failed = {name for name, status in statuses.items() if status == "failed"}
        passed = {name for name, status in statuses.items() if status == "passed"}
        right = not report["problem"] and failed == {*failing} and passed >= {*passing}
        self.require(right, f"{title}: {len(passed)} passed, {report['wall']:.1f} s")
        for check in report["checks"]:
            if check["status"] != "passed":
                surprise = check["status"] == "failed" and check["name"] not in failing
                reason = check["reason"] if surprise else check["reason"].partition("\n")[0][:150]
                print(f"    {check['status']} {check['name']}: {reason}")
        if report["problem"]:
            print("   ", report["problem"])


def half_fix(text):
    return "".join(sample.fix_one_stream(text).rpartition(", stream=side_stream")[::2])


def trees(bench):
    spoil, capture = (sample.GRAPHS, sample.break_replay), ["--only=capture"]
    _, file, sound, broken = gpu_defects.INVENTED[-1]
    slow_clock = (file, lambda text: text.replace(sound, broken))
    clocks = {"calibration/event-clock", "calibration/delay"}
    trials = [
        ("stock", [], capture, ONE_STREAM, {"capture/replay"}),
        ("half of the fix", [(sample.GRAPHS, half_fix)], capture, {"capture/one-stream"}, set()),
        ("the fix and broken replay", [FIX, spoil], capture, STALE_INPUTS, ONE_STREAM),
        (
            "the fix for padding",
            [(gpu_defects.TUNABLE, gpu_defects.fix_padding)],
            ["--only=tunableop/lines", "--only=tunableop/ambiguous-padding"],
            set(),
            {"tunableop/ambiguous-padding"},
        ),
        ("elapsed_time in seconds", [*bench.fixes, slow_clock], [], clocks, set()),
    ]
    reports = bench.each(lambda trial: bench.run(*bench.candidate(trial[1]), *trial[2]), trials)
    for (title, _, _, failing, passing), report in zip(trials, reports, strict=True):
        bench.expect(title, report, failing, passing)
        bench.require(report["wall"] <= BROKEN_SECONDS, f"that took at most {BROKEN_SECONDS} s")


def controls(bench):
    bench.expect("self-test", bench.run("--self-test"), passing=["capture/one-stream[half-fix]"])


def healthy_runs(bench, title, reports):
    """The runs must agree with each other, so that no check is "not run" now and then."""
    timed = {"calibration/delay", GUARD} if bench.options.pytorch_tests else {"calibration/delay"}
    kinds = {str([check["status"] for check in report["checks"]]): report for report in reports}
    for report in kinds.values():
        bench.expect(title, report, passing=ONE_STREAM | timed)
    times = [report["wall"] for report in reports]
    bench.require(
        len(kinds) == 1,
        f"{len(reports)} runs on {reports[0]['environment'].get('device')} agree: "
        f"median {statistics.median(times):.1f} s, {min(times):.1f} to {max(times):.1f}",
    )
    return max(times)


def repeats(bench):
    """The whole suite, one run after the other. A first run fills the cache of bytecode."""
    bench.expect("a first run", bench.run(*bench.healthy))
    reports = [bench.run(*bench.healthy) for _ in range(bench.options.runs)]
    seconds = healthy_runs(bench, "healthy torch", reports)
    # XLA's check runs only without a candidate.
    bench.expect("the installed libraries", installed := bench.run(), ONE_STREAM)
    seconds = max(seconds, installed["wall"])
    bench.require(seconds <= HEALTHY_SECONDS, f"each took at most {HEALTHY_SECONDS} s")


def loaded(bench):
    with subprocess.Popen([sys.executable, "-c", LOAD], stdout=subprocess.PIPE) as load:
        try:
            load.stdout.readline()
            runs = range(bench.options.loaded_runs or bench.options.runs)
            reports = list(bench.each(lambda _: bench.run(*bench.healthy), runs))
            bench.require(load.poll() is None, "another process multiplied matrices throughout")
        finally:
            load.kill()
    healthy_runs(bench, "healthy torch under load", reports)


def clear_workspaces(text):
    start = "    def test_mempool_ctx_multithread(self):\n"
    return text.replace(start, f"{start}        torch._C._cuda_clearCublasWorkspaces()\n")


def own_tests(bench):
    test = "test/test_sample.py::test_multiplies"
    report = bench.run(*bench.healthy, "--only=tests", "--tests", json.dumps([test]))
    bench.expect("a test that uses the GPU, and then exits", report, passing=[f"tests/{test}"])
    if not bench.options.pytorch_tests:
        print("not run: PyTorch's own tests need --pytorch-tests")
        return
    victim = f"tests/{VICTIM}"
    both = [f"--only={GUARD}", "--tests", json.dumps([POLLUTER, VICTIM])]
    report = bench.run(*bench.candidate([]), *both, "--added-tests", json.dumps([VICTIM]))
    bench.expect("before", report, [GUARD, victim], [f"tests/{POLLUTER}", f"added/{VICTIM}"])
    fixes = [CALIBRATED, ("test/test_cuda.py", clear_workspaces)]
    bench.expect("after", bench.run(*bench.candidate(fixes), *both), passing=[GUARD, victim])


def portable(bench):
    """Without fork and symbolic links."""
    (site := bench.folder / "site").mkdir()
    (site / "sitecustomize.py").write_text(LIKE_WINDOWS)
    env = os.environ | {"PYTHONPATH": f"{site}{os.pathsep}{os.environ.get('PYTHONPATH', '')}"}
    candidate = bench.candidate([(sample.GRAPHS, lambda text: sample.fix_one_stream(text) + "\n")])
    names = [*ONE_STREAM, "capture/context", "capture/by-hand", "handles/stream-rebind"]
    report = bench.run(*candidate, *(f"--only={name}" for name in names), env=env)
    bench.expect("without fork and symbolic links", report, passing=names)


def main():
    steps = {s.__name__: s for s in (controls, repeats, trees, own_tests, portable, loaded)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("steps", nargs="*", metavar="STEP", help=", ".join(steps))
    parser.add_argument("--pytorch-tests", type=Path, help="PyTorch's test folder, without fixes")
    parser.add_argument("--runs", type=int, default=20)
    parser.add_argument("--loaded-runs", type=int, help="runs under load, if not as many")
    parser.add_argument("--jobs", type=int, default=1, help="untimed runs at once")
    parser.add_argument("--cache", type=Path, help="as for the suite")
    parser.add_argument(
        "--reports", type=Path, default=os.devnull, help="append each report to this file"
    )
    options = parser.parse_args()
    print("suite", bundle.digest())
    with tempfile.TemporaryDirectory() as folder:
        bench = Bench(Path(folder), options)
        for name in options.steps or steps:
            steps[name](bench)
    return int(bench.wrong > 0)


if __name__ == "__main__":
    sys.exit(main())
