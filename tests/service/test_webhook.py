"""What `pickgate serve` answers to whatever is posted to it."""

import resource
import socket
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing, suppress

import httpx
import psutil
import pytest

from bot.limits import MIB, WEBHOOK_BYTES
from bot.sandbox import Sandbox
from bot.store import jobs
from bot.store.database import Database
from tests.support.deliveries import comment_event, signed
from tests.support.processes import Process, wait_for

_ROOM_TO_GROW = 300 * MIB


@pytest.fixture(scope="module")
def service(tmp_path_factory):
    """Under a cap on memory, which the bodies that are sent at once exceed several times."""
    folder = tmp_path_factory.mktemp("webhook")
    with Sandbox(folder / "github") as sandbox, Process(sandbox, folder / "service") as service:
        process = psutil.Process(service.popen.pid)
        cap = process.memory_info().data + _ROOM_TO_GROW
        process.rlimit(resource.RLIMIT_DATA, (cap, cap))
        service.secret = sandbox.webhook_secret
        yield service
        assert service.get("/healthz").status_code == 200
        assert not [line for line in service.records() if line["level"] == "error"]


def post(service, body, headers):
    url = f"{service.url}/webhook"
    return httpx.post(url, content=body, headers=headers, trust_env=False, verify=False, timeout=60)


def is_stored(service, headers):
    with closing(Database(service.settings.database)) as db:
        return bool(jobs.known_deliveries(db, [headers["X-GitHub-Delivery"]]))


def begin_post(service, framing):
    connection = socket.create_connection(("127.0.0.1", service.settings.port), timeout=60)
    lines = ["POST /webhook HTTP/1.1", "Host: here", "X-Hub-Signature-256: sha256=0", framing]
    connection.sendall("\r\n".join([*lines, "", ""]).encode())
    return connection


def status_of(connection):
    return int(connection.recv(100).split()[1])


BODY = comment_event("acme/widgets", 1, 1, "Thanks.")


@pytest.mark.parametrize(
    "signature",
    [
        None,
        "",
        "sha256=",
        b"sha256=\xff\xfe",
        signed("another secret", BODY)["X-Hub-Signature-256"],
        signed("", BODY)["X-Hub-Signature-256"],
    ],
)
def test_a_missing_or_wrong_signature_gets_401_and_stores_nothing(service, signature):
    headers = signed(service.secret, BODY) | {"X-Hub-Signature-256": signature}
    headers = {name: value for name, value in headers.items() if value is not None}
    assert post(service, BODY, headers).status_code == 401
    assert not is_stored(service, headers)


def test_a_signature_holds_for_its_own_body_alone(service):
    headers = signed(service.secret, BODY)
    assert post(service, BODY + b" ", headers).status_code == 401
    assert post(service, BODY, headers).status_code == 202
    assert is_stored(service, headers)


@pytest.mark.parametrize(
    ("kind", "body", "status", "words"),
    [
        ("ping", b"{}", 202, "Stored"),
        ("issue_comment", b"payload=%7B%7D", 400, "JSON"),
        ("issue_comment", b"{}", 400, "issue_comment"),
        ("push", b"[" * 100_000, 400, "JSON"),
        ("issue_comment", comment_event("other/x", 1, 1, "!merge"), 202, "PICKGATE_OWNERS"),
    ],
    ids=["ping", "form", "empty", "deep", "foreign"],
)
def test_a_signed_body_is_taken_or_told_why_not(service, kind, body, status, words):
    answer = post(service, body, signed(service.secret, body, kind))
    assert (answer.status_code, words in answer.text) == (status, True), answer.text


def test_the_largest_body_is_taken(service):
    body = comment_event("acme/widgets", 1, 1, "Thanks.", padding="x" * (WEBHOOK_BYTES - 1000))
    body = body.ljust(WEBHOOK_BYTES)
    assert post(service, body, signed(service.secret, body)).status_code == 202


def test_a_larger_body_is_refused_before_it_is_sent(service):
    with begin_post(service, f"Content-Length: {WEBHOOK_BYTES + 1}") as connection:
        assert status_of(connection) == 413


def test_a_body_of_unknown_length_is_refused_at_the_limit(service):
    with begin_post(service, "Transfer-Encoding: chunked") as connection:
        for _ in range(WEBHOOK_BYTES // MIB + 1):
            connection.sendall(b"%x\r\n%s\r\n" % (MIB, bytes(MIB)))
        assert status_of(connection) == 413


def test_many_large_bodies_neither_use_up_memory_nor_keep_usual_ones_out(service):
    all_but_a_byte = bytes(WEBHOOK_BYTES - 1)
    with ExitStack() as stack:
        framing = f"Content-Length: {WEBHOOK_BYTES}"
        connections = [stack.enter_context(begin_post(service, framing)) for _ in range(16)]

        def send(connection, data):
            with suppress(ConnectionError):
                connection.sendall(data)

        with ThreadPoolExecutor(len(connections)) as pool:
            list(pool.map(lambda connection: send(connection, all_but_a_byte), connections))
        assert post(service, BODY, signed(service.secret, BODY)).status_code == 202
        for connection in connections:
            send(connection, b"0")
        assert {status_of(connection) for connection in connections} == {401, 503}


def test_a_sender_that_hangs_up_is_counted_and_forgotten(service):
    begin_post(service, "Content-Length: 100").close()
    wait_for(lambda: 'pickgate_webhooks_total{status="408"} 1' in service.get("/metrics").text)
