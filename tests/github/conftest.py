import pytest

from bot.github import TokenClient
from tests.github.scripted import Scripted


@pytest.fixture
def server():
    with Scripted() as server:
        yield server


@pytest.fixture
def client(server):
    with TokenClient(server.url, "a-plain-token", 0) as client:
        yield client
