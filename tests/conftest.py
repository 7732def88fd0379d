import os

import pytest
from hypothesis import HealthCheck, settings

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
