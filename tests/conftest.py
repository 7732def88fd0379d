import os
import shutil
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

from tests.support import environment, tiers
from tests.support.postgres import Cluster, find_programs

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=[*HealthCheck]
)
settings.load_profile("seeded")

environment.isolate()


@pytest.hookimpl(optionalhook=True)
def pytest_xdist_auto_num_workers():
    """One more than there are cores, since some tests wait out a time limit."""
    return min((os.cpu_count() or 1) + 1, 8)


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in filter(tiers.is_slow, items):
        item.add_marker("slow")


def pytest_collection_finish():
    environment.spare_the_collector()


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


@pytest.fixture
def cpp_tools():
    if not (shutil.which("c++") and shutil.which("ctest") and Path("/usr/include/gtest").is_dir()):
        (pytest.fail if os.environ.get("CI") else pytest.skip)("needs g++, cmake and libgtest-dev")
