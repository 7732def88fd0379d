import pytest

from bot.github import App, TokenClient, credentials
from bot.sandbox import Sandbox
from tests.github.scripted import Scripted
from tests.support.people import People
from tests.support.schemas import conforming

NAME = "acme/widgets"


@pytest.fixture
def server():
    with Scripted() as server:
        yield server


@pytest.fixture
def client(server):
    with TokenClient(server.url, "a-plain-token", 0) as client:
        yield client


@pytest.fixture
def sandbox(tmp_path):
    with Sandbox(tmp_path / "github") as sandbox, conforming(sandbox):
        sandbox.add_repo(NAME, private=True)
        yield sandbox


@pytest.fixture
def people(sandbox, tmp_path):
    with People(sandbox, NAME, tmp_path) as people:
        people.maintainer.commit("main", {"a.txt": "1\n"})
        yield people


@pytest.fixture
def briefly_new(monkeypatch):
    """Shortens the wait for a new token, which a lasting refusal sits out in full."""
    monkeypatch.setattr(credentials, "NEW_SECONDS", 0.2)


@pytest.fixture
def app(sandbox):
    with App(sandbox.url, sandbox.app_id, sandbox.private_key, 0) as app:
        yield app


@pytest.fixture
def repo(app, people):
    return app.repo(NAME)
