"""HTTP on loopback: faults, authentication, routing, caching headers and the request log."""

import gzip
import hashlib
import json
import logging
import math
import socket
import socketserver
import threading
import time
from collections import Counter
from collections.abc import Callable
from contextlib import nullcontext, suppress
from dataclasses import dataclass
from http.server import BaseHTTPRequestHandler
from pathlib import Path
from typing import Any
from urllib.parse import parse_qsl

from bot.sandbox import access, api, moving, smart_http
from bot.sandbox.faults import Fault
from bot.sandbox.web import ApiError, Reply, Request, Route, find_route
from bot.sandbox.world import World

_API_VERSION = "2022-11-28"
_HOURLY_LIMIT = 5000
_log = logging.getLogger(__name__)


@dataclass(frozen=True, slots=True)
class Logged:
    method: str
    path: str
    actor: str
    status: int
    """0 when the connection was closed without an answer."""
    size: int = 0
    """The bytes of the answer's body."""

    @property
    def is_git(self) -> bool:
        return smart_http.PATH.fullmatch(self.path) is not None

    @property
    def is_write(self) -> bool:
        """A push, or an API request that changes something. Asking for a token doesn't."""
        return self.method != "GET" and not self.path.endswith(("upload-pack", "/access_tokens"))


@dataclass(frozen=True)
class Exchange:
    """An API request that reached its handler or had none, for observers."""

    request: Request
    route: Route | None
    reply: Reply


class Server(socketserver.ThreadingTCPServer):
    allow_reuse_address = True
    request_queue_size = 512
    daemon_threads = True

    def __init__(self, root: Path, port: int) -> None:
        super().__init__(("127.0.0.1", port), _Connection)
        api.register_routes()
        self.world = World(root, f"http://127.0.0.1:{self.server_address[1]}")
        self.requests: list[Logged] = []
        self.observers: list[Callable[[Exchange], None]] = []
        self.connections: set[socket.socket] = set()
        self.stopping = threading.Event()
        self._used: Counter[str] = Counter()
        self._thread = threading.Thread(target=self._accept, name="sandbox", daemon=True)

    def start(self) -> None:
        self._thread.start()

    def _accept(self) -> None:
        while not self.stopping.is_set():
            self.handle_request()

    def stop(self) -> None:
        self.stopping.set()
        with suppress(OSError):
            socket.create_connection(self.socket.getsockname()).close()
        self._thread.join()
        self.server_close()
        for connection in list(self.connections):
            with suppress(OSError):
                connection.shutdown(socket.SHUT_RDWR)

    def answer(self, request: Request) -> Reply | None:
        """None hangs up."""
        reply: Reply | None
        try:
            request.actor = access.authenticate(
                self.world, request.headers.get("authorization", "")
            )
            by_app = request.actor.app is not None
            fault = self.world.faults.for_request(request.method, request.path, by_app=by_app)
            reply = self._disturbed(request, fault) if fault else self._handle(request)
        except ApiError as error:
            reply = error.reply
        except Exception as error:
            _log.exception("The sandbox failed on %s %s", request.method, request.path)
            reply = ApiError(500, f"The sandbox failed: {error!r}").reply
        if reply and smart_http.PATH.fullmatch(request.path):
            reply = smart_http.for_git(reply)
        elif reply:
            reply = self._encode(request, reply)
        status, size = (reply.status, len(reply.data or b"")) if reply else (0, 0)
        self.requests.append(
            Logged(request.method, request.path, request.actor.login, status, size)
        )
        return reply

    def _disturbed(self, request: Request, fault: Fault) -> Reply | None:
        seconds = math.ceil(fault.seconds)
        is_git = smart_http.PATH.fullmatch(request.path)
        match fault.kind:
            case "error" | "error_after":
                if fault.kind == "error_after":
                    self._handle(request)
                raise ApiError(fault.status or 502, fault.message)
            case "rate_limit" if not is_git:
                reset = str(math.ceil(time.time()) + seconds)
                headers = {"X-RateLimit-Remaining": "0", "X-RateLimit-Reset": reset}
                raise ApiError(fault.status or 403, "API rate limit exceeded.", headers)
            case "secondary_limit" if not is_git:
                headers = {"Retry-After": str(seconds)} if seconds else {}
                message = "You have exceeded a secondary rate limit."
                raise ApiError(fault.status or 429, message, headers)
            case "expire" if request.actor.installation:
                request.actor.expires = 0
                raise ApiError(401, "Bad credentials")
            case "stall" | "slow":
                if self.stopping.wait(fault.seconds) or fault.kind == "stall":
                    return None
        if fault.callback:
            fault.callback()
        return self._handle(request)

    def _handle(self, request: Request) -> Reply:
        if smart_http.PATH.fullmatch(request.path):
            return smart_http.serve(request)
        if moved := moving.redirect(request):
            return moved
        route = None
        try:
            version = request.headers.get("x-github-api-version", _API_VERSION)
            if version not in (_API_VERSION, "2026-03-10"):
                raise ApiError(400, f"The API version {version} is not supported.")
            route, request.params = find_route(request.method, request.path)
            access.authorize(request, route)
            with request.repo.lock if "repo" in request.params else nullcontext():
                result = route.handler(request)
            reply = result if isinstance(result, Reply) else Reply(result)
            if reply.data is None and reply.status == 200:
                reply.status = 204
        except ApiError as error:
            reply = error.reply
        for observer in self.observers:
            observer(Exchange(request, route, reply))
        return reply

    def _encode(self, request: Request, reply: Reply) -> Reply:
        body, status, headers = reply.data, reply.status, {}
        if body is not None and not isinstance(body, bytes):
            body = json.dumps(body).encode()
            headers["Content-Type"] = "application/json; charset=utf-8"
        if request.method == "GET" and status == 200:
            tag = f'"{hashlib.sha256(body).hexdigest()}"'
            headers["ETag"] = f"W/{tag}"
            if tag in request.headers.get("if-none-match", ""):
                body, status = None, 304
        self._used[request.actor.login] += status != 304
        # Only a fault exhausts the limit, so the count starts again when it gets there.
        used = self._used[request.actor.login] % _HOURLY_LIMIT
        headers |= {
            "X-RateLimit-Limit": str(_HOURLY_LIMIT),
            "X-RateLimit-Remaining": str(_HOURLY_LIMIT - used),
            "X-RateLimit-Used": str(used),
            "X-RateLimit-Reset": str(int(time.time()) // 3600 * 3600 + 3600),
            "X-RateLimit-Resource": "core",
            "X-GitHub-Api-Version-Selected": _API_VERSION,
        }
        return Reply(body, status, headers | reply.headers)


class _Connection(BaseHTTPRequestHandler):
    server: Server
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def handle(self) -> None:
        self.server.connections.add(self.connection)
        try:
            with suppress(OSError):
                super().handle()
        finally:
            self.server.connections.discard(self.connection)

    def log_message(self, format: str, *args: Any) -> None:
        """The server keeps its own log."""

    def _read_body(self) -> bytes:
        if self.headers.get("Transfer-Encoding", "").lower() == "chunked":
            chunks = []
            while size := int(self.rfile.readline().partition(b";")[0], 16):
                chunks.append(self.rfile.read(size + 2)[:-2])
            self.rfile.readline()
            body = b"".join(chunks)
        else:
            length = int(self.headers.get("Content-Length", 0))
            body = self.rfile.read(max(length, 0))
            if len(body) != length:
                raise ValueError("the body is not as long as announced")
        return gzip.decompress(body) if self.headers.get("Content-Encoding") == "gzip" else body

    def _serve(self) -> None:
        try:
            body = self._read_body()
        except (ValueError, EOFError, gzip.BadGzipFile):
            self.send_error(400, "Unreadable body")
            return
        world = self.server.world
        path, _, query = self.path.partition("?")
        world.current.prefix = "/api/v3" if path.startswith("/api/v3/") else ""
        path = "/graphql" if path == "/api/graphql" else path.removeprefix(world.current.prefix)
        path = moving.path_by_name(world, path)
        headers = {name.lower(): value for name, value in self.headers.items()}
        request = Request(world, self.command, path, dict(parse_qsl(query)), headers, body)
        reply = None if self.server.stopping.is_set() else self.server.answer(request)
        if reply is None:
            self.close_connection = True
            return
        content = reply.data or b""
        more = {"Date": self.date_time_string(world.now()), "Content-Length": len(content)}
        lines = [f"HTTP/1.1 {reply.status} {self.responses.get(reply.status, ('Error',))[0]}"]
        lines += [f"{name}: {value}" for name, value in (reply.headers | more).items()]
        self.wfile.write("\r\n".join([*lines, "", ""]).encode() + content)

    do_GET = do_POST = do_PUT = do_PATCH = do_DELETE = _serve
