"""An HTTP server that gives the answers it is told to, for what the sandbox would never say."""

import json
import threading
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

HANG_UP, STALL = object(), object()


@dataclass
class Answer:
    status: int = 200
    body: object = None
    headers: dict = field(default_factory=dict)


@dataclass
class Seen:
    verb: str
    path: str
    headers: object
    body: object
    port: int


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def answer(self):
        sent = self.rfile.read(int(self.headers.get("content-length", 0)))
        port = self.client_address[1]
        seen = Seen(self.command, self.path, self.headers, json.loads(sent or "null"), port)
        self.server.seen.append(seen)
        answers = self.server.answers
        answer = answers.pop(0) if len(answers) > 1 else answers[0]
        answer = answer(seen) if callable(answer) else answer
        if answer in (HANG_UP, STALL):
            if answer is STALL:
                self.rfile.read(1)
            self.close_connection = True
            return
        body = b"" if answer.body is None else answer.body
        body = body if isinstance(body, bytes) else json.dumps(body).encode()
        self.send_response_only(answer.status)
        headers = {"Content-Type": "application/json", "Content-Length": len(body)}
        for name, value in (headers | answer.headers).items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(body)

    do_GET = do_POST = do_PATCH = do_PUT = do_DELETE = answer


class Scripted(ThreadingHTTPServer):
    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.will(Answer(404))
        threading.Thread(target=self.serve_forever, args=(0.005,), daemon=True).start()

    def will(self, *answers):
        """The last answer is repeated."""
        self.answers, self.seen = list(answers), []

    def __exit__(self, *_):
        self.shutdown()
        self.server_close()
