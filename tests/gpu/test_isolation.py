import json
import os
import signal
import subprocess

import pytest

from tests.gpu.host import is_alive, wait_until

CHECKS = """
import ctypes, os, subprocess, sys, time
from pathlib import Path
from ..registry import check
from ..results import NotRun, require

def leave_daemon(name):
    code = "import subprocess as s, sys; print(s.Popen(sys.argv[1:], start_new_session=True, "
    code += "stdout=s.DEVNULL).pid)"
    daemon = subprocess.check_output([sys.executable, "-c", code, "sleep", "600"], text=True)
    Path(os.environ["SCRATCH"], name + ".new").write_text(f"{os.getpid()} {daemon}")
    Path(os.environ["SCRATCH"], name + ".new").rename(Path(os.environ["SCRATCH"], name))

def span():
    start = time.time()
    time.sleep(0.2)
    return {"span": [start, time.time()], "pid": os.getpid()}

@check("ends/passes")
def _(): leave_daemon("passes")
@check("ends/fails")
def _(): require(False, "as asked")
@check("ends/raises")
def _(): return {}["key"]
@check("ends/declines")
def _(): raise NotRun("not today")
@check("ends/crashes")
def _(): ctypes.string_at(0)
@check("ends/exits")
def _(): print("last words"); sys.exit(0)
@check("ends/vanishes")
def _(): os._exit(0)
@check("ends/elsewhere", cuda=None, rocm="defect")
def _(): pass
@check("stuck/hangs")
def _(): leave_daemon("hangs"); time.sleep(600)
@check("turns/early", alone=True, imports=lambda: os.chdir(".."))
def _(): return span()
@check("turns/alone", alone=True, env={"MARK": "set"})
def _(): return span() | {"mark": os.environ["MARK"]}
check("turns/one")(span)
check("turns/two")(span)
"""


def pids(host, name):
    return [int(pid) for pid in (host.root / name).read_text().split()]


def test_every_ending_is_a_result_and_nothing_outlives_it(any_host):
    any_host.add_checks(CHECKS)
    report = any_host.run("--only", "ends")
    wanted = {
        "passes": ("passed", ""),
        "fails": ("failed", "as asked"),
        "raises": ("failed", "KeyError: 'key'"),
        "declines": ("not_run", "not today"),
        "crashes": ("failed", "crashed with signal 11"),
        "exits": ("failed", "last words"),
        "vanishes": ("failed", "exited with status 0 before it gave a result"),
        "elsewhere": ("not_run", "no effect on CUDA"),
    }
    assert report["is"] == {f"ends/{name}": status for name, (status, _) in wanted.items()}
    for name, (_, reason) in wanted.items():
        assert reason in report["by"][f"ends/{name}"]["reason"]
    assert report["code"] == 1
    assert not any(map(is_alive, pids(any_host, "passes")))


def test_a_hang_is_a_failure(any_host):
    any_host.add_checks(CHECKS)
    report = any_host.run("--only", "stuck", "--time-limit", "10")
    assert report["is"] == {"stuck/hangs": "failed"}
    assert report["checks"][0]["reason"].startswith("timed out after 10 s")
    assert not any(map(is_alive, pids(any_host, "hangs")))


@pytest.mark.parametrize("how", [signal.SIGKILL, signal.SIGTERM, signal.SIGINT])
def test_killing_the_suite_ends_its_checks(host, how):
    host.add_checks(CHECKS)
    env = host.env | {"TMPDIR": str(host.root)}
    with subprocess.Popen(
        host.command("--only", "stuck"),
        env=env,
        process_group=0,
        # A test run in a shell's background ignores SIGINT, and its children would too.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as suite:
        wait_until((host.root / "hangs").exists)
        assert all(map(is_alive, pids(host, "hangs")))
        os.killpg(suite.pid, how)
    wait_until(lambda: not any(map(is_alive, pids(host, "hangs"))))
    wait_until(lambda: not any(host.root.glob("pickgate-gpu-*")))
    assert not (host.root / "report.json").exists()


def test_a_timing_check_has_the_gpu_to_itself(any_host):
    any_host.add_checks(CHECKS)
    details = {c["name"]: c["details"] for c in any_host.run("--only", "turns")["checks"]}
    assert len({one["pid"] for one in details.values()}) == 4
    assert details["turns/alone"]["mark"] == "set"
    for name in ("turns/alone", "turns/early"):
        start, end = details[name]["span"]
        others = [one["span"] for other, one in details.items() if other != name]
        assert all(until <= start or since >= end for since, until in others)


def test_only_checks_that_did_not_run_is_no_pass(host):
    host.add_checks(CHECKS)
    assert host.run("--only", "ends/declines")["code"] == 3


def test_a_torch_that_starts_the_gpu_on_import_is_not_forked(host):
    host.env["INITIALIZED"] = "1"
    assert host.look()["forked"] is False


@pytest.mark.parametrize("code", ["raise ImportError('boom')", "import os; os.abort()"])
def test_a_candidate_that_breaks_the_import_is_to_blame(host, code):
    host.commit({"torch/__init__.py": code})
    report = host.look("--only", "capture/replay")
    assert (report["problem"]["kind"], report["code"]) == ("build_failed", 3)
    assert "the candidate doesn't start" in report["problem"]["reason"]
    # As a baseline, a failed check would excuse the same failure in a PR.
    assert "failed" not in report["is"].values()


def test_without_a_gpu_nothing_runs(host):
    host.env["NO_GPU"] = "1"
    report = host.look("--only", "calibration")
    assert report["problem"] == {"kind": "no_gpu", "reason": "torch 2.11.0 finds no GPU"}
    assert (report["code"], report["checks"], "value" in report) == (3, [], False)


def test_noise_on_import_spoils_neither_events_nor_json(host):
    init = (host.repo / "torch/__init__.py").read_text()
    host.commit({"torch/__init__.py": f"print('done')\n{init}"})
    done = host.run_tests(["test/test_sees.py"], extra=["--json"])["done"]
    assert {check["status"] for check in json.loads(done.stdout)["checks"]} == {"passed"}
