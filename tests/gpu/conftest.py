import pytest

from tests.gpu.host import Host


@pytest.fixture(scope="session")
def bytecode(tmp_path_factory):
    return tmp_path_factory.mktemp("bytecode")


@pytest.fixture
def host(tmp_path, bytecode):
    # Each test would otherwise compile the standard library again.
    (tmp_path / "cache").mkdir()
    (tmp_path / "cache/bytecode").symlink_to(bytecode)
    return Host(tmp_path)


@pytest.fixture(params=["posix", "like windows"])
def any_host(request, host):
    host.forks = request.param == "posix"
    if not host.forks:
        host.like_windows()
    return host
