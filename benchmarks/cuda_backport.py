"""Take a fix to a CUDA kernel from comment to merge through the real service, and a broken one not.

    python -m benchmarks.cuda_backport [--cpu]

It needs an NVIDIA GPU, nvcc, ninja and pytest. With --cpu a C++ loop stands in for the kernel.
It prints each PR's check, and exits 1 if a verdict is not the one wanted.
docs/not-run.md says where it has been run.
"""

import argparse
import json
import re
import sys
import tempfile
import time
from contextlib import ExitStack, closing
from pathlib import Path

import sqlalchemy as sa

from bot.cli import rehearsal
from bot.sandbox import Sandbox
from bot.sandbox.person import Person
from bot.service import logs
from bot.store.tables import Run

REPO, TARGET = "acme/kernels", "release/1.0"
# Rounding down leaves out the last block if it is not full.
ROUNDED_DOWN, ROUNDED_UP = "count / kBlock", "(count + kBlock - 1) / kBlock"
KERNEL = """\
#include <cstdio>
constexpr int kBlock = 256;

__global__ void add_up(const int* values, int count, int* sum) {
  int index = blockIdx.x * kBlock + threadIdx.x;
  int value = index < count ? values[index] : 0;
  for (int offset = 16; offset > 0; offset /= 2) value += __shfl_down_sync(~0u, value, offset);
  if (threadIdx.x % 32 == 0) atomicAdd(sum, value);
}

extern "C" int total(const int* values, int count) {
  int blocks = count / kBlock;
  int *memory = nullptr, sum = 0;
  cudaMalloc(&memory, (count + 1) * sizeof(int));
  cudaMemset(memory, 0, sizeof(int));
  cudaMemcpy(memory + 1, values, count * sizeof(int), cudaMemcpyHostToDevice);
  add_up<<<blocks, kBlock>>>(memory + 1, count, memory);
  cudaMemcpy(&sum, memory, sizeof(int), cudaMemcpyDeviceToHost);
  cudaFree(memory);
  if (cudaError_t error = cudaGetLastError()) {
    std::puts(cudaGetErrorString(error));
    return -1;
  }
  return sum;
}
"""
LOOP = """\
constexpr int kBlock = 256;

extern "C" int total(const int* values, int count) {
  int blocks = count / kBlock;
  int sum = 0;
  for (int index = 0; index < blocks * kBlock; ++index) sum += index < count ? values[index] : 0;
  return sum;
}
"""
NINJA = """\
rule library
  command = {compiler} -shared $in -o $out
  description = Compiling $in
build libtotal.so: library {source}
"""
TESTS = """\
import ctypes


def total(count):
    values = (ctypes.c_int * count)(*range(1, count + 1))
    return ctypes.CDLL("./libtotal.so").total(values, count)


def test_whole_blocks():
    assert total(1024) == 1024 * 1025 // 2
"""
NEW_TEST = """

def test_a_last_block_that_is_not_full():
    assert total(1000) == 1000 * 1001 // 2
"""


def policy() -> str:
    script = 'ninja && exec "$0" -m pytest -q --junitxml=out/unit.xml "$@"'
    return f"""
        [[gate.validation]]
        name = "kernels"
        command = {json.dumps(["sh", "-c", script, sys.executable])}
        junit = "out/*.xml"
        select = "pytest"
        keep_workspace = true
        env = {{ PYTEST_DISABLE_PLUGIN_AUTOLOAD = "1" }}
    """


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--cpu", action="store_true", help="compile a C++ loop, not the kernel")
    source, code, compiler = (
        ("total.cc", LOOP, "c++ -fPIC")
        if parser.parse_args().cpu
        else ("total.cu", KERNEL, "nvcc -arch=native -Xcompiler -fPIC")
    )
    ninja = NINJA.format(compiler=compiler, source=source)
    fixed = code.replace(ROUNDED_DOWN, ROUNDED_UP)
    logs.log_to(sys.stderr, quiet=True)
    sys.stdout.reconfigure(line_buffering=True)
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory(prefix="pickgate-bench-")))
        sandbox = stack.enter_context(Sandbox(folder / "github"))
        sandbox.add_repo(REPO)
        maintainer, developer = (
            stack.enter_context(closing(Person(sandbox.url, sandbox.tokens[n], REPO, folder / n)))
            for n in ("maintainer", "developer")
        )
        maintainer.commit("main", {source: code, "build.ninja": ninja, "test_total.py": TESTS})
        maintainer.create_branch(TARGET)
        settings = rehearsal.settings_for(sandbox, folder / "service", "acme")
        (folder / "service/policies" / f"{REPO}.toml").write_text(policy())
        service = stack.enter_context(rehearsal.attached(sandbox, settings))

        def backport(name: str, files: dict[str, str]) -> tuple[bool, str]:
            """Whether the approved backport merges, and what its check says."""
            developer.commit(name, files, name)
            source_pull = developer.open_pull(name, title=name)
            developer.merge(source_pull)
            started = time.monotonic()
            maintainer.comment(source_pull, f"!cherry-pick --onto {TARGET}")
            rehearsal.settle(sandbox, service, 600)
            (pull,) = maintainer.pulls()
            maintainer.approve(pull["number"])
            rehearsal.settle(sandbox, service, 600)
            merged = maintainer.pull(pull["number"])["merged"]
            output = maintainer.check_run(pull["number"])["output"]
            words = "\n\n".join(output[part] or "" for part in ("title", "summary", "text"))
            seconds = time.monotonic() - started
            print(f"== {name}: {'merged' if merged else 'stopped'} in {seconds:.0f} s\n{words}\n")
            return merged, words

        old_tree = maintainer.tree(TARGET)
        good, proof = backport("round-up", {source: fixed, "test_total.py": TESTS + NEW_TEST})
        with service.db.read() as session:
            built = {r.tree for r in session.scalars(sa.select(Run)) if "Compiling" in r.log}
        bad, blame = backport("drop-a-value", {source: fixed.replace("< count", "< count - 1")})
        wanted = {
            "the fix merges": good,
            "it is compiled on both sides": built >= {old_tree, maintainer.tree(TARGET)},
            "its test fails before and passes after": re.search(
                r"not_full.*fails without the fix, passes with it", proof
            ),
            "the broken variant is stopped by a test": not bad and "test_whole_blocks" in blame,
            "the branch has the fix alone": maintainer.read(TARGET, source).decode() == fixed,
        }
    for what, holds in wanted.items():
        print(f"{'yes' if holds else 'NO '}  {what}")
    return int(not all(wanted.values()))


if __name__ == "__main__":
    sys.exit(main())
