import os
import shutil
import sys
from pathlib import Path

import pytest

from tests.gate.runners.bench import Bench


@pytest.fixture
def bench(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", f"{Path(sys.executable).parent}:{os.environ['PATH']}")
    bench = Bench(tmp_path)
    yield bench
    for request in bench.requests:
        bench.runner.discard(request)
    bench.repo.close()
    assert not list(tmp_path.glob("state/runs/*"))


@pytest.fixture(params=["here", "behind a launcher"])
def anywhere(request, bench):
    if request.param != "here":
        bench.use_ssh()
    return bench


@pytest.fixture
def cpp_tools():
    if not (shutil.which("c++") and shutil.which("ctest") and Path("/usr/include/gtest").is_dir()):
        (pytest.fail if os.environ.get("CI") else pytest.skip)("needs g++, cmake and libgtest-dev")
