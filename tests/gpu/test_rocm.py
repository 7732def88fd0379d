"""The ROCm calls, against small C libraries with AMD's names. No AMD code runs here."""

import shutil
import subprocess

import pytest

from bot.gpu.candidate.installed import BUILT_FROM
from bot.gpu.checks.calibration import allowed_factor
from tests.gpu.host import version_file, write

LIBRARIES = {
    "libamdhip64.so.6.3.42134-9a63ab0": """
        int hipDriverGetVersion(int *version) { *version = 70100000; return 0; }
        int hipStreamCreate(void **stream) { *stream = (void *)0x7f0000000001; return 0; }
        int hipStreamDestroy(void *stream) { return stream == (void *)0x7f0000000001 ? 0 : 400; }
    """,
    "libhipblas.so.3": """
        int hipblasGetStream(void *h, void **stream) { *stream = (char *)h + 1; return 0; }
        int hipblasSgemm(void *handle, int a, int b, int m, int n, int k, const float *alpha,
                float *A, int lda, float *B, int ldb, const float *beta, float *C, int ldc) {
            if (a != 111 || b != 111) return 3;
            for (int i = 0; i < m; i++) for (int j = 0; j < n; j++) {
                C[i + j * ldc] *= *beta;
                for (int l = 0; l < k; l++)
                    C[i + j * ldc] += *alpha * A[i + l * lda] * B[l + j * ldb];
            }
            return 0;
        }
    """,
    "libhipblaslt.so.1": "int hipblasLtCreate(void **handle) { *handle = (void *)7; return 0; }",
    "librocblas.so.5": "int rocblas_get_stream(void *h, void **stream) { *stream = h; return 0; }",
}
CHECKS = """
import ctypes, os
from .. import blas
from ..registry import check

class Matrix:
    def __init__(self, *values): self.values = (ctypes.c_float * 4)(*values)
    def __len__(self): return 2
    def data_ptr(self): return ctypes.addressof(self.values)

@check("own/calls", cuda=None, rocm="defect")
def calls():
    blas.destroy_stream(blas.create_stream())
    result = Matrix(9, 9, 9, 9)
    blas.multiply(1, left := Matrix(1, 2, 3, 4), right := Matrix(5, 6, 7, 8), result)
    streams = sorted(blas.streams_of(1 << 40))
    return {"handle": blas.create_handle(), "streams": streams, "product": list(result.values)}

@check("own/error")
def error(): blas.destroy_stream(5)

@check("own/second-copy")
def second_copy():
    ctypes.CDLL(os.path.join(os.environ["SCRATCH"], "libamdhip64.so.6"))
    blas.create_stream()
"""


@pytest.mark.skipif(not shutil.which("cc"), reason="needs a C compiler")
def test_rocm_is_detected_and_the_libraries_that_torch_loaded_are_called(host):
    loads = "import ctypes\n"
    for name, source in LIBRARIES.items():
        path = host.site / "torch/lib" / name
        command = ["cc", "-shared", "-fPIC", "-x", "c", "-", "-o", path]
        subprocess.run(command, input=source, text=True, check=True)
        loads += f"ctypes.CDLL({str(path)!r})\n"
    shutil.copy(
        host.site / "torch/lib/libamdhip64.so.6.3.42134-9a63ab0", host.root / "libamdhip64.so.6"
    )
    init = (host.site / "torch/__init__.py").read_text() + loads
    write(host.site, {"torch/__init__.py": init, "torch/version.py": version_file("x", hip="7.1")})
    host.add_checks(CHECKS)
    report = host.run("--only", "own")
    facts, calls = report["environment"], report["by"]["own/calls"]
    assert (facts["platform"], facts["driver_api"], len(facts["libraries"])) == (
        "rocm",
        70100000,
        4,
    )
    assert calls["detects"] == "defect"
    assert calls["details"] == {
        "handle": 7,
        "streams": [1 << 40, (1 << 40) + 1],
        "product": [19, 22, 43, 50],
    }
    assert "hipStreamDestroy returned status 400" in report["by"]["own/error"]["reason"]
    assert report["is"]["own/second-copy"] == "not_run"


def test_a_delay_may_vary_more_where_the_counter_does():
    fixed = allowed_factor("rocm", "gfx1100", shared=False)
    assert fixed == allowed_factor("cuda", "", shared=False) < 0.4 / 0.3
    for architecture in ("gfx1200", "gfx942:sramecc+:xnack-"):
        assert 0.4 / 0.3 < allowed_factor("rocm", architecture, shared=False) < 2


LATE_HANDLE = """
import torch
from .. import blas
from . import capture

def graph_a_layer(visit):
    for stream, capturing in [(1, False), (2, True)]:
        capture.current_stream = lambda: stream
        torch.cuda.is_current_stream_capturing = lambda: capturing
        visit("forward")

def create_handle():
    if torch.cuda.is_current_stream_capturing():
        raise SystemExit(1)

capture._graph_a_layer, blas.create_handle = graph_a_layer, create_handle
"""


def test_on_rocm_a_late_handle_is_reported_but_not_made(host):
    """Inside a capture, hipblasLtCreate would end the process."""
    write(host.site, {"torch/version.py": version_file(host.base, hip="7.1")})
    host.add_checks(LATE_HANDLE)
    (check,) = host.run("--only", "capture/no-new-handle")["checks"]
    assert check["reason"].startswith("a handle was first created during the forward capture")


def test_the_operator_can_name_the_commit_behind_an_unpushed_one(host):
    write(host.site, {"torch/version.py": version_file("1" * 40, hip="7.1")})
    later = host.commit({"torch/graphs.py": "VALUE = 'fixed'\n"})
    problem = host.look()["problem"]
    assert (problem["kind"], BUILT_FROM in problem["reason"]) == ("needs_build", True)
    for wrong, words in [(later, "torch/graphs.py differs"), ("main", "must be the full id")]:
        host.env[BUILT_FROM] = wrong
        assert words in host.look()["problem"]["reason"]
    host.env[BUILT_FROM] = f" {host.base.upper()}\n"
    assert host.look()["value"] == "fixed"
    host.commit({"aten/kernel.cpp": "two"})
    assert host.look()["problem"]["kind"] == "needs_build"
