import stat
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from datetime import timedelta

import pytest
import sqlalchemy as sa
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext

from bot.store import backports, pruning
from bot.store.database import Database, DatabaseError
from bot.store.tables import Base, CommandRow, Delivery, Event, JobRow, Run, Worker, now
from tests.support.ports import free_port


def test_the_migrations_make_exactly_the_tables(db):
    with db.engine.connect() as connection:
        assert compare_metadata(MigrationContext.configure(connection), Base.metadata) == []


def test_workers_that_start_together_migrate_once(database_url):
    def start(_):
        with closing(Database(database_url)) as db:
            db.migrate()
            return db.is_current()

    with ThreadPoolExecutor(3) as pool:
        assert all(pool.map(start, range(3)))


def test_a_newer_database_is_refused_and_left_alone(db):
    with db.write() as session:
        session.execute(sa.text("UPDATE alembic_version SET version_num = '9999'"))
    for use in (db.migrate, db.is_current):
        with pytest.raises(DatabaseError, match=r"A newer pickgate .*\(format 9999"):
            use()


@pytest.mark.parametrize("url", ["nonsense", "mysql://u@127.0.0.1/db", "sqlite://"])
def test_a_url_of_another_kind_is_refused(url):
    with pytest.raises(DatabaseError, match="PICKGATE_DATABASE_URL"):
        Database(url)


def test_a_server_that_is_away_is_named_without_its_password():
    db = Database(f"postgresql://user:hunter2hunter2@127.0.0.1:{free_port()}/db")
    with pytest.raises(DatabaseError, match=r"Cannot use the database .*127\.0\.0\.1") as refusal:
        db.migrate()
    assert "hunter2" not in str(refusal.value)


def test_a_file_that_is_no_database_is_named(tmp_path):
    (tmp_path / "db").write_text("Not a database. " * 100)
    with pytest.raises(DatabaseError, match="file is not a database"):
        Database(f"sqlite:///{tmp_path}/db")


def test_only_its_owner_can_read_an_sqlite_file(tmp_path):
    with closing(Database(f"sqlite:///{tmp_path}/db")) as db:
        db.migrate()
        modes = {stat.S_IMODE((tmp_path / name).stat().st_mode) for name in ("db", "db-wal")}
    assert modes == {0o600}


def test_any_text_can_be_stored(db):
    backports.note(db, "o/r", 2**40, "nul \0, half \ud800, '); DROP TABLE events; --")
    with db.read() as session:
        assert (
            session.scalar(sa.select(Event.text))
            == "nul \ufffd, half \ufffd, '); DROP TABLE events; --"
        )


def test_pruning_drops_what_is_old_and_keeps_evidence_commands_and_work_to_do(db):
    texts = dict.fromkeys(
        ("repo", "key", "name", "runner", "definition", "tree", "base_commit"), ""
    )
    with db.write() as session:
        for age, at in (("old", now() - timedelta(days=31)), ("new", now())):
            session.add(Delivery(id=age, event="push", repo="o/r", received_at=at))
            session.add(Worker(id=age, node=age, seen_at=at))
            for state in ("failed", "waiting"):
                job = {"repo": "o/r", "lane": "gate", "payload": {}, "state": state, "run_at": at}
                session.add(JobRow(digest=f"{age} {state}", **job))
            run = {"validation": {}, "tests": [], "number": 1, "report": {"checks": []}}
            session.add(Run(token=age, log=age, finished_at=at, **run, **texts))
            session.add(CommandRow(key=age, repo="", number=1, text="", word="", actor="", at=at))

    pruning.prune(db, now() - timedelta(days=30))

    def left(column):
        with db.read() as session:
            return sorted(session.scalars(sa.select(column)), key=str)

    assert left(Delivery.id) == left(Worker.id) == ["new"]
    assert left(JobRow.digest) == ["new failed", "new waiting", "old waiting"]
    assert left(Run.log) == ["", "new"]
    assert left(Run.report) == [{"checks": []}] * 2
    assert left(CommandRow.key) == ["new", "old"]


def test_a_transaction_that_stands_still_loses_its_locks(postgres, monkeypatch):
    monkeypatch.setattr("bot.store.database._IDLE_TRANSACTION_MS", 500)
    with closing(Database(postgres.new_database())) as db, db.engine.connect() as frozen:
        lock = sa.text("SELECT 'taken' FROM pg_advisory_xact_lock(1)")
        frozen.execute(lock)
        with db.read() as session:
            assert session.scalar(lock) == "taken"
        with pytest.raises(sa.exc.DBAPIError):
            frozen.execute(lock)
