"""A burst of webhooks at `pickgate serve`: are all stored, and how soon are they answered?

The webhooks are the sandbox's own, of the kinds and sizes that a backport causes, each with a new
delivery id. One in ten is a new command, which the service works on meanwhile. Each has its own
connection, and its time counts from when it was due, so a slow answer hides no later one.
"""

import argparse
import asyncio
import itertools
import json
import os
import sys
import tempfile
import time
from collections import Counter
from contextlib import ExitStack, closing
from pathlib import Path

from bot.sandbox import Sandbox
from bot.store import jobs
from bot.store.database import Database
from tests.support.deliveries import signed
from tests.support.people import People
from tests.support.postgres import Cluster
from tests.support.processes import Process, wait_for

REPO = "acme/widgets"
_LIMIT_SECONDS = 0.25
_COMMAND_EVERY = 10


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--count", type=int, default=2000)
    parser.add_argument("--rate", type=float, default=200)
    parser.add_argument("--postgresql", action="store_true")
    options = parser.parse_args()
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        url = stack.enter_context(Cluster()).new_database() if options.postgresql else None
        sandbox = stack.enter_context(Sandbox(folder / "github"))
        sandbox.add_repo(REPO)
        people = stack.enter_context(People(sandbox, REPO, folder))
        service = stack.enter_context(
            Process(sandbox, folder / "service", fresh=True, database_url=url)
        )
        db = stack.enter_context(closing(Database(service.settings.database)))
        _one_backport(people)
        wait_for(lambda: sandbox.deliveries_idle() and not jobs.count_unfinished(db))
        webhooks = list(itertools.islice(_webhooks(sandbox), options.count))
        answers = asyncio.run(_send_all(service.settings.port, webhooks, options.rate))
        stored = len(jobs.known_deliveries(db, [h["X-GitHub-Delivery"] for h, _ in webhooks]))
        service.terminate()
    statuses = Counter(status for status, _ in answers)
    times = sorted(seconds for _, seconds in answers)
    p50, p99 = (times[int(len(times) * share) - 1] for share in (0.5, 0.99))
    size = sum(len(body) for _, body in webhooks) // len(webhooks)
    print(
        f"{options.count} webhooks of {size} bytes on average, {options.rate:g} a second, "
        f"on {'PostgreSQL' if url else 'SQLite'}, load {os.getloadavg()[0]:.1f}: "
        f"answers {dict(statuses)}, stored {stored}; "
        f"median {p50 * 1000:.0f} ms, 99% {p99 * 1000:.0f} ms, slowest {times[-1] * 1000:.0f} ms"
    )
    sys.exit(not (statuses[202] == stored == options.count and p99 <= _LIMIT_SECONDS))


def _one_backport(people):
    people.maintainer.commit("main", {"a.txt": "one\n"})
    people.maintainer.create_branch("release/1")
    source = people.developer.land({"a.txt": "two\n"})
    people.maintainer.comment(source, "!cherry-pick --onto release/1")
    wait_for(lambda: people.maintainer.replies(source))


def _webhooks(sandbox):
    seen = list(sandbox.webhooks.deliveries)
    command = next(each for each in seen if each.event == "issue_comment")
    for index, delivery in enumerate(itertools.cycle(seen)):
        kind, body = delivery.event, delivery.body
        if index % _COMMAND_EVERY == 0:
            payload = command.payload
            payload["comment"]["id"] += 1_000_000 + index
            kind, body = command.event, json.dumps(payload).encode()
        yield signed(sandbox.webhook_secret, body, kind), body


async def _send_all(port, webhooks, rate):
    start, sending = time.monotonic(), []
    for index, (headers, body) in enumerate(webhooks):
        due = start + index / rate
        await asyncio.sleep(due - time.monotonic())
        sending.append(asyncio.create_task(_send(port, headers, body, due)))
    return await asyncio.gather(*sending)


async def _send(port, headers, body, due):
    headers = headers | {"Host": "127.0.0.1", "Content-Length": len(body), "Connection": "close"}
    lines = ["POST /webhook HTTP/1.1", *(f"{name}: {value}" for name, value in headers.items())]
    reader, writer = await asyncio.open_connection("127.0.0.1", port)
    with closing(writer):
        writer.write("\r\n".join([*lines, "", ""]).encode() + body)
        answer = await reader.read()
    return int(answer.split()[1]) if answer else 0, time.monotonic() - due


if __name__ == "__main__":
    main()
