import json
import os
import signal
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path

import psutil
import pytest

from bot.gate.runners import RunnerError, RunRequest
from bot.git import Repository
from bot.limits import LOG_BYTES
from bot.policy import Validation
from tests.gate.capped import under_memory_cap
from tests.gate.runners.bench import local_runner
from tests.gate.runners.helpers import finish, is_running, statuses, wait_until


def test_a_command_runs_in_a_checkout_with_history(anywhere):
    outcome = anywhere.run("cat a.txt; git log --format=%s >&2; echo $WORDS", env={"WORDS": "a 'b"})
    assert statuses(outcome) == {"command": "passed"}
    assert outcome.log.endswith("second\nSecond\nFirst\na 'b\n")


@pytest.mark.parametrize(
    ("keys", "reason"),
    [
        ({"script": "exit 7"}, "exited with status 7"),
        ({"script": "kill -SEGV $$"}, "SIGSEGV"),
        ({"command": ["./removed.sh"]}, "status 127"),
    ],
)
def test_the_candidates_failure_is_a_failed_check(bench, keys, reason):
    outcome = bench.run(**keys)
    assert statuses(outcome) == {"command": "failed"}
    assert reason in outcome.report.checks[0].reason


def test_a_plain_commands_check_has_the_end_of_its_log(bench):
    (check,) = bench.run("seq 1000; echo ghs_$(printf %040d 0); exit 1").report.checks
    sentence, _, end = check.reason.partition("\n\n")
    assert sentence == "the command exited with status 1"
    assert end.split() == [*map(str, range(942, 1001)), "[redacted]"]


def test_the_suite_gets_the_policys_options_and_a_lasting_cache(anywhere):
    table = {"capture/a": "failed: why", "handles/b": "passed", "t.py": "passed"}
    anywhere.history.commit("Checks", {"checks.json": json.dumps(table)})
    keys = {"checks": ["capture"], "tests": [["t.py", "u.py"]], "build": ["make", "-j 2"]}
    outcome = anywhere.run(added=("t.py",), **keys)
    assert statuses(outcome) == {
        "capture/a": "failed",
        "tests/t.py": "passed",
        "tests/u.py": "not_run",
        "added/t.py": "passed",
    }
    anywhere.runner.discard(anywhere.requests[0])
    anywhere.run(**keys)
    first, second = anywhere.gpu.runs
    assert json.loads(first["build"]) == ["make", "-j 2"]
    assert first["cache"] == second["cache"]
    assert Path(first["cache"]).is_dir()


@pytest.mark.parametrize(
    ("mishap", "fault"),
    [
        ("die", "SIGKILL"),
        ("no_gpu", "no GPU"),
        ("silent", "no report"),
        ("empty", "no checks"),
        ("garbage", "not a JSON object"),
        ("foreign_tree", "not about the tree"),
        ("foreign_suite", "another version"),
    ],
)
def test_the_runners_own_failure_is_a_fault(bench, mishap, fault):
    bench.gpu.fail_next(mishap)
    outcome = bench.run()
    assert fault in outcome.fault
    assert "validating" in outcome.log


def test_needing_a_build_is_a_report(bench):
    bench.history.commit("C++", {"checks.json": '{"problem": "needs_build"}'})
    assert bench.run().report.problem.kind == "needs_build"


def test_a_missing_program_is_a_fault(anywhere):
    assert "/no/python could not be started" in anywhere.run(python="/no/python").fault


def test_the_real_suite_answers_through_the_runner(bench):
    outcome = bench.run(python=sys.executable, env={"CUDA_VISIBLE_DEVICES": ""})
    assert outcome.fault.startswith(("the runner found no GPU", "the suite could not run")), outcome
    assert "torch" in outcome.fault.lower() or "GPU" in outcome.fault


@pytest.mark.parametrize("launcher", [[], ["env"]])
def test_no_secret_reaches_a_run(bench, monkeypatch, launcher):
    for name in ("PICKGATE_WEBHOOK_SECRET", "GITHUB_TOKEN", "HARMLESS_LOOKING", "SSH_AUTH_SOCK"):
        monkeypatch.setenv(name, "planted-secret")
    monkeypatch.setenv("XDG_CACHE_HOME", str(bench.folder / "far"))
    outcome = bench.run("env; cat .git/config; ls -l /proc/$$/fd", launcher=launcher)
    assert "PATH=" in outcome.log
    assert "planted-secret" not in outcome.log
    assert ".lock" not in outcome.log


def test_starting_again_runs_nothing_twice(bench):
    bench.gpu.hold()
    request = bench.request()
    with ThreadPoolExecutor() as pool:
        (handle,) = set(pool.map(lambda _: bench.runner.start(request), range(3)))
    assert bench.runner.poll(request, handle) is None
    bench.gpu.release()
    outcome = finish(bench.runner, request, handle)
    assert finish(bench.runner, request) == outcome
    assert bench.gpu.trees == [request.tree]


def test_a_start_that_was_cut_off_in_the_checkout_is_done_over(bench):
    request = bench.request("test ! -e half && cat a.txt")
    half = bench.folder / "state/runs" / request.id / "checkout/half"
    half.parent.mkdir(parents=True)
    half.touch()
    assert statuses(finish(bench.runner, request)) == {"command": "passed"}


@pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
def test_a_run_outlives_a_killed_service(bench):
    bench.gpu.hold()
    request = bench.request()
    service = os.fork()
    if not service:
        try:
            os.setsid()
            bench.runner.start(request)
        finally:
            os.killpg(0, signal.SIGKILL)
    assert os.waitpid(service, 0)[1] == signal.SIGKILL
    bench.gpu.release()
    assert statuses(finish(bench.runner, request, request.id)) == {"capture/replay": "passed"}


@pytest.mark.parametrize("ending", ["finishes", "is cancelled", "times out"])
def test_nothing_is_left_running(anywhere, ending):
    before = set(psutil.Process().children())
    limit = {"timeout_minutes": 0.15} if ending == "times out" else {}
    request, pids = anywhere.start_daemons("true" if ending == "finishes" else "wait", **limit)
    if ending == "is cancelled":
        assert all(map(is_running, pids))
        anywhere.runner.cancel(request, request.id)
    outcome = finish(anywhere.runner, request, request.id)
    assert outcome.report if ending == "finishes" else ending.split()[-1] in outcome.fault
    assert not any(map(is_running, pids))
    assert not list(anywhere.folder.glob("far/pickgate-*"))
    anywhere.repo.close()
    assert set(psutil.Process().children()) <= before


def test_a_run_that_ignores_the_signal_is_killed(bench):
    request, pids = bench.start_daemons("trap '' TERM; echo ready; while :; do sleep 1; done")
    log = bench.folder / "state/runs" / request.id / "out/log.txt"
    wait_until(lambda: "ready" in log.read_text())
    bench.runner.cancel(request, request.id)
    assert not any(map(is_running, pids))


def test_a_killed_supervisor_is_a_fault_and_its_run_is_stopped(bench):
    request, (child, stray, shell) = bench.start_daemons("wait")
    psutil.Process(shell).parent().kill()
    try:
        assert finish(bench.runner, request, request.id).fault == "the runner died"
        wait_until(lambda: not is_running(child) and not is_running(shell))
    finally:
        with suppress(ProcessLookupError):
            os.kill(stray, signal.SIGKILL)  # With no mark and no parent, nothing leads to it.


def test_the_far_side_stops_when_the_connection_is_lost(bench):
    bench.use_ssh()
    request, pids = bench.start_daemons("wait")
    chain = psutil.Process(pids[-1]).parents()
    launcher = next(process for process in chain if bench.launcher[0] in process.cmdline())
    launcher.parent().kill()
    with suppress(psutil.NoSuchProcess):
        launcher.kill()
    wait_until(lambda: not any(map(is_running, pids)))
    assert finish(bench.runner, request, request.id).fault == "the runner died"


def test_history_crosses_a_launcher_once_and_again_after_damage(bench):
    bench.use_ssh()
    bench.history.commit("Large", {"large.bin": os.urandom(500_000)})
    assert statuses(bench.run("test -s large.bin")) == {"command": "passed"}
    bench.history.commit("Small", {"a.txt": "third\n"})
    assert bench.run("cat a.txt").log.endswith("third\n")
    packs = (bench.folder / "far").glob("**/*.pack")
    small, large = sorted(packs, key=lambda path: path.stat().st_size)
    assert small.stat().st_size < 2000
    large.unlink()
    outcomes = [bench.run("test -s large.bin") for _ in range(2)]
    assert outcomes[0].fault
    assert statuses(outcomes[1]) == {"command": "passed"}


@pytest.mark.parametrize(
    ("launcher", "fault"),
    [
        (["sh", "-c", '"$@" < /dev/null', "-"], "docker run -i"),
        (["sh", "-c", "exit 255"], "status 255"),
        (["true"], "no result"),
        (["no-such-launcher"], "could not be started"),
    ],
)
def test_a_launcher_that_runs_nothing_is_a_fault(bench, launcher, fault):
    assert fault in bench.run("true", launcher=launcher).fault


def test_a_run_that_is_not_here_is_a_fault(bench):
    assert "not on this host" in bench.runner.poll(bench.request(), "elsewhere").fault


def test_an_id_is_a_plain_word():
    with pytest.raises(RunnerError, match="can't name a run"):
        RunRequest("../up", "a/b", "c", "t", Validation(name="v", command=["true"]))


def run_afresh(folder, request):
    with Repository(folder / "repo") as repo:
        return finish(local_runner(folder / "state", repo), request)


def test_a_flood_of_output_keeps_its_start_and_end_in_bounded_memory(anywhere):
    request = anywhere.request("echo the start; yes | head -c 320000000; echo the end")
    outcome = under_memory_cap(300, run_afresh, anywhere.folder, request)
    assert statuses(outcome) == {"command": "passed"}
    assert len(outcome.log) <= LOG_BYTES
    assert "the start" in outcome.log[:100]
    assert "left out" in outcome.log
    assert outcome.log.endswith("the end\n")


@pytest.mark.parametrize(
    ("make", "fault"), [("truncate -s 8G", "over the limit"), ("mkfifo", "wrote no report")]
)
def test_a_report_that_cant_be_read_whole_is_a_fault_in_bounded_memory(anywhere, make, fault):
    python = anywhere.folder / "python"
    python.write_text(f'#!/bin/sh\nwhile [ "$1" != --report ]; do shift; done\n{make} "$2"\n')
    python.chmod(0o755)
    request = anywhere.request(python=str(python))
    assert fault in under_memory_cap(300, run_afresh, anywhere.folder, request).fault
