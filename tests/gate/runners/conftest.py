import os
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
