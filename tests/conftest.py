import gc
import os
import sys

import pytest
from hypothesis import HealthCheck, settings

from tests.support import tiers
from tests.support.disk import prefer_memory
from tests.support.postgres import Cluster, find_programs

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=[*HealthCheck]
)
settings.load_profile("seeded")

for name in [name for name in os.environ if name.startswith(("PICKGATE_", "GIT_", "GH_"))]:
    del os.environ[name]
os.environ.pop("GITHUB_TOKEN", None)
os.environ |= {
    "GIT_CONFIG_GLOBAL": os.devnull,
    "GIT_CONFIG_NOSYSTEM": "1",
    "GIT_TERMINAL_PROMPT": "0",
    # A test that forgets to name its sandbox must not reach GitHub.
    "PICKGATE_API_URL": "http://127.0.0.1:9",
}
# The tests start Python hundreds of times.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
sys.dont_write_bytecode = False
prefer_memory()


@pytest.hookimpl(optionalhook=True)
def pytest_xdist_auto_num_workers():
    """One more than there are cores, since some tests wait out a time limit."""
    return min((os.cpu_count() or 1) + 1, 8)


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in filter(tiers.is_slow, items):
        item.add_marker("slow")


def pytest_collection_finish():
    """The libraries and the collected tests stay, so the garbage collector need not visit them."""
    gc.freeze()
    gc.set_threshold(20_000)


@pytest.fixture(scope="session")
def postgres():
    if not find_programs():
        (pytest.fail if os.environ.get("CI") else pytest.skip)("PostgreSQL is not installed")
    with Cluster() as cluster:
        yield cluster


@pytest.fixture(params=["sqlite", "postgresql"])
def database_url(request, tmp_path):
    if request.param == "sqlite":
        return f"sqlite:///{tmp_path}/pickgate.sqlite"
    return request.getfixturevalue("postgres").new_database()


@pytest.fixture
def world(tmp_path, request):
    """Its jobs run in turn, or on the real service in a test that is marked `live`."""
    from tests.support.world import World

    with World(tmp_path, live=bool(request.node.get_closest_marker("live"))) as world:
        yield world
