import json
import shutil
import subprocess
import sys

import pytest

from bot.gpu.candidate.cache import Cache
from bot.gpu.candidate.checkout import Checkout
from bot.gpu.candidate.prepare import prepare
from tests.gpu.host import version_file, write

BUILD = f"""
import os, pathlib, shutil, sys, tempfile
with open(os.path.join(os.environ["SCRATCH"], "builds"), "a") as count:
    count.write("x")
kernel = pathlib.Path("aten/kernel.cpp").read_text()
if kernel == "broken":
    sys.exit("kernel.cpp:1: error: expected ';'")
out = pathlib.Path(tempfile.mkdtemp(dir=os.environ["SCRATCH"]))
if "wheel" not in sys.argv:
    out = pathlib.Path(os.environ["PICKGATE_BUILD_DIR"])
shutil.copytree("torch", out / "torch")
(out / "torch/lib").mkdir()
(out / "torch/lib/kernel.bin").write_text(kernel)
(out / "torch/version.py").write_text({version_file("built")!r})
if "wheel" in sys.argv:
    os.rename(shutil.make_archive("dist/torch", "zip", out), "dist/torch-2.11.0-py3-none-any.whl")
"""
JAX = """
import ctypes, pathlib, types
import jax_plugins
__version__ = "0"
ctypes.CDLL(str(pathlib.Path(list(jax_plugins.__path__)[0], "xla_rocm_plugin.so")))
client = types.SimpleNamespace(platform_version="rocm 7")
def devices(kind):
    return [types.SimpleNamespace(device_kind="Stand-in", client=client)]
"""


@pytest.fixture
def build(host):
    write(host.root, {"build.py": BUILD})
    host.commit({".gitignore": "dist/\n"})
    return [sys.executable, str(host.root / "build.py")]


def builds(host):
    return len((host.root / "builds").read_text()) if (host.root / "builds").exists() else 0


@pytest.mark.parametrize("output", ["folder", "wheel"])
def test_the_candidates_build_is_what_runs(host, build, output):
    host.commit({"aten/kernel.cpp": "two"})
    report = host.look("--build", json.dumps([*build, output]))
    assert (report["kernel"], report["environment"]["candidate"]["build"]) == ("two", "new")
    host.commit({"torch/graphs.py": "VALUE = 'fixed'", "torch/old/thing.py": None})
    report = host.look("--build", json.dumps([*build, output]))
    assert (report["kernel"], report["value"], builds(host)) == ("two", "fixed", 1)
    assert report["environment"]["candidate"]["deleted"] == ["torch/old/thing.py"]


def test_ten_python_changes_after_a_compiled_one_cost_one_build(host, build, monkeypatch):
    def site(command=build):
        cache = Cache(host.root / "cache")
        return prepare(Checkout(host.repo), None, command, cache, lambda: None).paths[0]

    monkeypatch.setenv("SCRATCH", str(host.root))
    host.commit({"aten/kernel.cpp": "two"})
    site()
    for number in range(10):
        monkeypatch.setenv("BUILD_NUMBER", str(number))
        host.commit({"torch/graphs.py": str(number)})
        assert (site() / "torch/graphs.py").read_text() == str(number)
    assert builds(host) == 1

    host.commit({"aten/kernel.cpp": "three"})
    assert (site() / "torch/lib/kernel.bin").read_text() == "three"
    site([*build, "--other"])
    monkeypatch.setenv("PYTORCH_ROCM_ARCH", "gfx1100")
    site()
    assert builds(host) == 4


def test_python_changes_alone_need_no_build(host, build):
    host.commit({"torch/graphs.py": "VALUE = 'fixed'"})
    assert (host.look("--build", json.dumps(build))["value"], builds(host)) == ("fixed", 0)


def test_concurrent_runs_share_one_build(host, build):
    host.commit({"aten/kernel.cpp": "two"})
    command = host.command(*host.options(["test/test_sees.py"]), "--build", json.dumps(build))
    runs = [
        subprocess.Popen([*command, "--report", f"{n}.json"], env=host.env, cwd=host.root)
        for n in "ab"
    ]
    assert ([run.wait() for run in runs], builds(host)) == ([0, 0], 1)


def test_a_failed_build_says_why_and_is_not_kept(host, build):
    host.commit({"aten/kernel.cpp": "broken"})
    for attempt in (1, 2):
        problem = host.look("--build", json.dumps(build))["problem"]
        assert (problem["kind"], builds(host)) == ("build_failed", attempt)
        assert "expected ';'" in problem["reason"]


def test_an_old_wheel_is_not_taken_for_the_builds(host, build):
    host.commit({"aten/kernel.cpp": "two"})
    subprocess.run([*build, "wheel"], cwd=host.repo, env=host.env, check=True)
    assert "left no torch" in host.look("--build", '["true"]')["problem"]["reason"]


def test_a_missing_build_tool_is_the_hosts_fault(host):
    host.commit({"aten/kernel.cpp": "two"})
    assert host.look("--build", '["./no-such-tool"]')["problem"]["kind"] == "harness"


def test_no_hours_are_spent_on_a_host_without_its_gpu(host, build):
    host.commit({"aten/kernel.cpp": "two"})
    host.env["NO_GPU"] = "1"
    assert (host.look("--build", json.dumps(build))["problem"]["kind"], builds(host)) == (
        "no_gpu",
        0,
    )


def test_a_submodule_needs_a_build_and_must_be_checked_out(host, build):
    host.git("clone", "-q", str(host.repo), str(host.root / "library"))
    host.git("submodule", "-q", "add", str(host.root / "library"), "third_party/library")
    host.commit({})
    assert "third_party/library" in host.look()["problem"]["reason"]
    host.git("submodule", "-q", "deinit", "--all")
    problem = host.look("--build", json.dumps(build))["problem"]
    assert (problem["kind"], builds(host)) == ("harness", 0)
    host.git("submodule", "-q", "update", "--init")
    assert host.look("--build", json.dumps(build))["code"] == 0


def test_the_installed_libraries_are_no_evidence_for_xla(host):
    import _ctypes

    host.git("rm", "-rq", "torch")
    host.commit({"xla/blas.cc": ""})
    write(host.site, {"jax/__init__.py": JAX, "jax_plugins/keep": ""})
    # Any shared library will do: what counts is where it was loaded from.
    shutil.copy(_ctypes.__file__, host.site / "jax_plugins/xla_rocm_plugin.so")
    only = ["--candidate", host.repo, "--only", "handles/xla-stream", "--only", "capture/replay"]
    assert host.run(*only)["problem"]["kind"] == "needs_build"

    report = host.run(*only, "--build", json.dumps(["sh", "-c", 'touch "$PICKGATE_BUILD_DIR/x"']))
    assert report["is"] == {"capture/replay": "not_run", "handles/xla-stream": "not_run"}
    assert all("not built from the candidate" in check["reason"] for check in report["checks"])

    copy = 'cp -r "$SCRATCH/site/jax_plugins" "$PICKGATE_BUILD_DIR"'
    report = host.run(*only, "--build", json.dumps(["sh", "-c", copy]))
    assert report["environment"]["xla_plugin"].startswith(str(host.root / "cache/builds"))
    # Now the check goes on to use JAX, which the stand-in can't do.
    xla = report["by"]["handles/xla-stream"]
    assert (xla["status"], xla["detects"]) == ("failed", "defect")
    assert "has no attribute 'config'" in xla["reason"]
