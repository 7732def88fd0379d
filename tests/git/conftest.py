import base64
import os
import subprocess
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from bot.git import Remote
from tests.support.repos import History

TOKEN = "planted-token-1234"


class Handler(BaseHTTPRequestHandler):
    """`git http-backend` behind a token. The server's `fault` is a status to answer, or "stall"."""

    def do_GET(self):
        fault = self.server.fault
        if fault == "stall":
            self.server.stalled.set()
            self.server.released.wait()
            return
        basic = base64.b64encode(f"x-access-token:{TOKEN}".encode()).decode()
        if fault or self.headers.get("Authorization") != f"Basic {basic}":
            self.send_error(fault or 401)
            return
        path, _, query = self.path.partition("?")
        env = {
            "PATH": os.environ["PATH"],
            "GIT_PROJECT_ROOT": str(self.server.root),
            "GIT_HTTP_EXPORT_ALL": "1",
            "REMOTE_USER": "bot",
            "REQUEST_METHOD": self.command,
            "PATH_INFO": path,
            "QUERY_STRING": query,
            "CONTENT_TYPE": self.headers.get("Content-Type", ""),
            "HTTP_GIT_PROTOCOL": self.headers.get("Git-Protocol", ""),
        }
        body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        done = subprocess.run(["git", "http-backend"], env=env, input=body, capture_output=True)
        self.wfile.write(b"HTTP/1.0 200 OK\r\n" + done.stdout)

    do_POST = do_GET

    def log_message(self, *_):
        pass


@pytest.fixture
def server(tmp_path):
    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        server.root, server.fault = tmp_path, None
        server.stalled, server.released = threading.Event(), threading.Event()
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield server
        server.released.set()
        server.shutdown()


@pytest.fixture
def origin(tmp_path):
    origin = History(tmp_path / "origin")
    origin.commit("Start", {"a": "1"})
    origin.branch("rel")
    origin.commit("Fix", {"a": "2"})
    return origin


@pytest.fixture
def remote(server, origin):
    return Remote(f"http://127.0.0.1:{server.server_port}/origin/.git", TOKEN)
