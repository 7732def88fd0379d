import ast
import io
import json
import os
import pty
import subprocess
import sys
import zipfile
from contextlib import suppress
from importlib.util import find_spec
from pathlib import Path
from xml.etree import ElementTree

import pytest

from bot.gpu import blas, bundle, output
from bot.gpu.checks import select
from bot.gpu.results import Problem, Report, Result

PICKGATE = [sys.executable, "-m", "bot", "gpu"]
ROOT = Path(__file__).parents[2]


def pickgate(*arguments, env=None):
    return subprocess.run(
        [*PICKGATE, *arguments], cwd=ROOT, env=env, capture_output=True, text=True
    )


@pytest.mark.skipif(bool(find_spec("torch") or find_spec("jax")), reason="there may be a GPU")
def test_without_torch_it_exits_3_with_the_reason(tmp_path):
    done = pickgate("--cache", tmp_path, "--json", "--junit", tmp_path / "junit.xml")
    assert done.returncode == 3
    assert done.stderr.startswith("No check ran: torch is not installed")
    assert json.loads(done.stdout)["problem"]["kind"] == "no_gpu"
    assert ElementTree.parse(tmp_path / "junit.xml").find("testsuite").get("errors") == "1"


def test_the_table_and_its_progress_on_a_terminal(host):
    host.commit({"test/test_a.py": "def test_a(): raise ValueError('[/bold] \\x1b[2J')"})
    options = [*host.options(["test/test_a.py"]), "--cache", host.root / "cache"]
    screen, terminal = pty.openpty()
    env = host.env | {"TERM": "xterm"}
    with subprocess.Popen(
        [*PICKGATE, *options], cwd=ROOT, env=env, stdout=subprocess.PIPE, stderr=terminal, text=True
    ) as command:
        os.close(terminal)
        shown = b""
        with suppress(OSError):
            while more := os.read(screen, 65536):
                shown += more
        table = command.stdout.read()
    os.close(screen)
    assert command.returncode == 1
    assert b"1/1" in shown
    assert "ValueError: [/bold] ?[2J" in table
    assert "0 passed, 2 failed, 0 not run" in table


def test_the_bundle_is_the_same_file_and_digest_everywhere(host):
    assert pickgate("--bundle", host.root / "written.pyz").returncode == 0
    assert (host.root / "written.pyz").read_bytes() == bundle.build()
    assert host.look()["suite"] == bundle.digest()
    host.add_checks("")
    assert host.look()["suite"] != bundle.digest()


def test_the_bundle_needs_only_python_3_10_and_torch():
    imported = set()
    with zipfile.ZipFile(io.BytesIO(bundle.build())) as archive:
        for name in archive.namelist():
            for node in ast.walk(ast.parse(archive.read(name), feature_version=(3, 10))):
                if isinstance(node, ast.Import):
                    imported |= {alias.name.partition(".")[0] for alias in node.names}
                elif isinstance(node, ast.ImportFrom) and not node.level:
                    imported.add(node.module.partition(".")[0])
    assert imported - sys.stdlib_module_names == {"torch", "jax", bundle.PACKAGE}


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["--only", "captur"], "no check or group is named 'captur'"),
        (["--tests", "a.py"], "--tests takes a JSON list"),
        (["--build", '"make"'], "--build takes a JSON list"),
        (["--tests", '["a.py"]'], "need --candidate"),
        (["--time-limit", "nan"], "more than 0"),
    ],
)
def test_bad_options_are_named(host, arguments, cause):
    report = host.run(*arguments)
    assert (report["code"], report["problem"]["kind"]) == (2, "harness")
    assert cause in report["done"].stderr


def test_pickgate_names_a_bad_option_too():
    done = pickgate("--only", "nothing")
    assert (done.returncode, done.stderr[:27]) == (2, "pickgate: no check or group")


def test_selection_by_group_and_name():
    names = [check.name for check in select(["calibration/delay", "capture"])]
    assert {"capture/one-stream", "capture/replay"} < {*names}
    assert [name for name in names if not name.startswith("capture/")] == [names[-1]]
    assert names[-1] == "calibration/delay"


def test_junit_holds_any_text():
    checks = [
        Result("a/passes", "passed"),
        Result("a/fails", "failed", "<&\x00\x1b\udc80>\nmore"),
        Result("tests/test/x.py::A", "not_run", "why"),
    ]
    suite = ElementTree.fromstring(output.as_junit(Report("digest", checks=checks)))[0]
    assert [suite.get(key) for key in ("tests", "failures", "skipped", "errors")] == [*"3110"]
    assert suite.find("testcase/failure").get("message") == "<&???>"
    assert suite.find("testcase[skipped]").get("name") == "test/x.py::A"


def test_a_long_reason_keeps_both_ends():
    reason = Problem("build_failed", "first" + "x" * 10_000 + "last").reason
    assert (reason[:5], reason[-4:], len(reason) <= 2000) == ("first", "last", True)


@pytest.mark.parametrize(
    ("file", "stem"),
    [
        ("libcublas.so.13", "cublas"),
        ("libcublasLt.so.13", None),
        ("cublas64_12.dll", "cublas"),
        ("libcudart-9335f6a2.so.12", "cudart"),
        ("libamdhip64.so.7", "amdhip"),
        ("amdhip64_7.dll", "amdhip"),
        ("libhipblas.so.3", "hipblas"),
        ("libhipblaslt.dll", "hipblaslt"),
        ("librocblas.so", "rocblas"),
    ],
)
def test_libraries_are_told_apart(file, stem):
    stems = {stem for stem, _ in blas.FUNCTIONS.values()}
    assert {one for one in stems if blas.is_library(Path(file), one)} == {stem} - {None}
