"""Time the dashboard's matrix over HTTP, with 500 stored backports and with 50,000.

    python benchmarks/dashboard.py [--postgresql postgresql://USER@127.0.0.1:PORT/postgres]

On PostgreSQL it makes two databases and drops them again. The exit status is 1 if the matrix takes
more than twice as long with 50,000.
"""

import argparse
import hashlib
import random
import statistics
import sys
import tempfile
import time
import uuid
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from datetime import timedelta
from pathlib import Path
from typing import Any

import httpx
import sqlalchemy as sa
from fastapi import FastAPI

from bot.flows.values.backports import Origin, Source, as_columns
from bot.model import Change, Pick, Status
from bot.service.dashboard.routes import dashboard
from bot.service.listening import listen, serving
from bot.service.settings import Settings
from bot.store.database import Database, parse_url
from bot.store.tables import Backport, Fix, PullRow, now

SIZES = (500, 50_000)
MOST_TIMES_SLOWER = 2
BRANCHES_PER_FIX = 4
RELEASES = 20
OPEN_FIXES = 50
REPO = "acme/pytorch"
SUBJECTS = ("the BLAS handle", "graph capture", "the allocator", "TunableOp", "sparse addmm")


def views(size: int, middle: str) -> dict[str, dict[str, str]]:
    return {
        "matrix": {},
        "a page in the middle": {"page": middle},
        "one repository": {"repo": REPO},
        "the newest branch": {"branch": f"release/2.{newest_release(size - 1)}"},
        "an old branch": {"branch": f"release/2.{newest_release(0)}"},
        "state merged": {"state": "merged"},
        "state approval": {"state": "approval"},
        "a common word": {"search": "the"},
        "a word in no title": {"search": "nowhere"},
    }


def newest_release(index: int) -> int:
    """A release is cut after every 2,500 backports, and fixes go to the last four."""
    return index // (max(SIZES) // RELEASES) + BRANCHES_PER_FIX - 1


def fill(db: Database, size: int) -> str:
    """Returns the cursor of a page in the middle. As many PRs are open at either size."""
    chance, count = random.Random(size), size // BRANCHES_PER_FIX
    rows: dict[Any, list[dict[str, Any]]] = {Fix: [], Backport: [], PullRow: []}
    for fix in range(1, count + 1):
        commit = hashlib.sha1(str(fix).encode()).hexdigest()
        change = Change((commit,), fix * 10)
        origin = Origin(change, f"Fix {chance.choice(SUBJECTS)}", f"https://github.example/{REPO}")
        named = {"repo": REPO, "title": origin.title, "url": origin.url}
        at = now() - timedelta(hours=count - fix)
        fields = {"id": fix, "identity": commit, "label": change.label, "updated_at": at}
        rows[Fix].append(named | fields)
        picked = as_columns(Source((origin,)), Pick(Status.CLEAN, commit=commit))
        for place in range(BRANCHES_PER_FIX):
            target = f"release/2.{newest_release((fix - 1) * BRANCHES_PER_FIX) - place}"
            is_open = fix > count - OPEN_FIXES and place < 2
            state = "open" if is_open else chance.choices(("merged", "closed"), (19, 1))[0]
            pull = {"repo": REPO, "number": fix * 10 + place + 1, "url": origin.url}
            fields = {"fix_id": fix, "target": target, "branch": change.branch(target)}
            fields |= {"state": state, "request": commit, "readied": True}
            rows[Backport].append(pull | picked | fields)
            fields = {
                "author": "pickgate[bot]",
                "base": target,
                "head": commit,
                "state": "waiting" if is_open else state,
            }
            rows[PullRow].append(named | pull | fields | {"waits_for": ["approval"] * is_open})
    with db.write() as session:
        for table, values in rows.items():
            session.execute(sa.insert(table), values)
        if not db.is_sqlite:
            # Autovacuum would have done this as the rows came in. SQLite gets no such help.
            session.execute(sa.text("ANALYZE"))
    middle = rows[Fix][count // 2]
    return f"older-{int(middle['updated_at'].timestamp() * 1e6)}-{middle['id']}"


@contextmanager
def scratch_database(server: str | None, folder: Path) -> Iterator[str]:
    name = f"pickgate_benchmark_{uuid.uuid4().hex}"
    if server is None:
        yield f"sqlite:///{folder / name}"
        return
    engine = sa.create_engine(
        parse_url(server), isolation_level="AUTOCOMMIT", poolclass=sa.NullPool
    )
    with engine.connect() as connection:
        connection.execute(sa.text(f"CREATE DATABASE {name}"))
        try:
            yield engine.url.set(database=name).render_as_string(hide_password=False)
        finally:
            connection.execute(sa.text(f"DROP DATABASE {name}"))


@contextmanager
def served(db: Database, folder: Path) -> Iterator[httpx.Client]:
    token, app = uuid.uuid4().hex, FastAPI()
    secrets: dict[str, Any] = {"webhook_secret": token, "dashboard_token": token}
    settings = Settings(data_dir=folder, host="127.0.0.1", port=0, **secrets)
    app.include_router(dashboard(settings, db))
    with listen(settings) as listener, serving(app, listener) as url:
        headers = {"Authorization": f"Bearer {token}"}
        with httpx.Client(base_url=url, headers=headers, trust_env=False) as client:
            yield client


def measure(client: httpx.Client, query: dict[str, str]) -> tuple[float, float, int]:
    """Elapsed and CPU milliseconds, and the rows. CPU time takes in SQLite, but not PostgreSQL."""
    started, used = time.perf_counter(), time.process_time()
    page = client.get("/", params=query).raise_for_status()
    elapsed, cpu = time.perf_counter() - started, time.process_time() - used
    return elapsed * 1000, cpu * 1000, page.text.count('scope="row"')


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--postgresql", metavar="URL", help="a server; the default is SQLite")
    parser.add_argument("--repeats", type=int, default=60)
    options = parser.parse_args()
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        sites = []
        for size in SIZES:
            url = stack.enter_context(scratch_database(options.postgresql, folder))
            db = stack.enter_context(closing(Database(url)))
            db.migrate()
            sites.append((views(size, fill(db, size)), stack.enter_context(served(db, folder))))
        heading = f"{SIZES[0]:>8,}{SIZES[1]:>8,}   ratio"
        print(f"{'median ms':22}{'elapsed':>24}{'CPU of this process':>24}")
        print(f"{'':22}{heading}{heading}  fixes shown")
        ratios = {}
        for name in sites[0][0]:
            # In turns, so that other load on the machine falls on both alike.
            rounds = [
                [measure(client, queries[name]) for queries, client in sites]
                for _ in range(options.repeats)
            ]
            few, many = (
                [statistics.median(values) for values in zip(*samples, strict=True)]
                for samples in zip(*rounds, strict=True)
            )
            ratios[name] = [many[clock] / few[clock] for clock in (0, 1)]
            times = "".join(f"{few[c]:8.1f}{many[c]:8.1f}{ratios[name][c]:8.2f}" for c in (0, 1))
            print(f"{name:22}{times}  {few[2]:.0f}, {many[2]:.0f}")
    return int(max(ratios["matrix"]) > MOST_TIMES_SLOWER)


if __name__ == "__main__":
    sys.exit(main())
