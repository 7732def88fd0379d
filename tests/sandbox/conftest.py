import threading
from http.server import BaseHTTPRequestHandler
from socketserver import TCPServer

import pytest

from bot.sandbox import Sandbox
from tests.sandbox.helpers import REPO
from tests.support.people import People, app_client
from tests.support.schemas import conforming


@pytest.fixture(scope="session")
def receiver():
    """A webhook receiver that keeps what it gets."""

    class Handler(BaseHTTPRequestHandler):
        def do_POST(self):
            body = self.rfile.read(int(self.headers["Content-Length"]))
            server.received.append((self.headers, body))
            self.send_response_only(202)
            self.end_headers()

    with TCPServer(("127.0.0.1", 0), Handler) as server:
        server.received = []
        server.url = f"http://127.0.0.1:{server.server_address[1]}/webhook"
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield server
        server.shutdown()


@pytest.fixture(scope="session")
def seed(tmp_path_factory):
    """A repository whose `main` and `release/1` hold one file."""
    root = tmp_path_factory.mktemp("seed")
    with Sandbox(root) as sandbox:
        repo = sandbox.add_repo(REPO)
        with People(sandbox, REPO, root) as people:
            people.maintainer.commit("main", {"a.txt": "one\n"}, "Start")
            people.maintainer.create_branch("release/1")
    return repo.storage.path


@pytest.fixture
def checking():
    """Modules whose tests send what GitHub's schemas forbid override this."""
    return conforming


@pytest.fixture
def sandbox(tmp_path, receiver, seed, checking):
    with Sandbox(tmp_path / "github") as sandbox, checking(sandbox):
        receiver.received.clear()
        sandbox.set_webhook_url(receiver.url)
        sandbox.add_repo(REPO, seed)
        yield sandbox


@pytest.fixture
def people(sandbox, tmp_path):
    with People(sandbox, REPO, tmp_path) as people:
        yield people


@pytest.fixture
def app(sandbox, tmp_path):
    app = app_client(sandbox, REPO, tmp_path / "app.git")
    yield app
    app.close()
