"""Opens the database, migrates it, and hands out short transactions."""

import sqlite3
import threading
from collections.abc import Iterator
from contextlib import AbstractContextManager, closing, contextmanager, nullcontext
from pathlib import Path
from typing import TYPE_CHECKING, Any

import sqlalchemy as sa
from filelock import FileLock
from sqlalchemy.dialects import sqlite
from sqlalchemy.orm import Session

from bot.model import PickgateError
from bot.store.tables import Base

# Only the service migrates, or uses PostgreSQL. The Action has no alembic, and starts sooner.
if TYPE_CHECKING:
    from alembic.config import Config
    from sqlalchemy.dialects import postgresql

_MIGRATION_LOCK = int.from_bytes(b"pickgate") >> 1
_IDLE_TRANSACTION_MS = 20_000
# Without these, a query to a server that has vanished waits for a quarter of an hour or more.
_TIME_LIMITS: dict[str, object] = {
    "connect_timeout": 10,
    "keepalives_idle": 10,
    "keepalives_interval": 5,
    "keepalives_count": 2,
    "tcp_user_timeout": 20_000,
}


class DatabaseError(PickgateError):
    pass


def parse_url(url: str) -> sa.URL:
    """Read PICKGATE_DATABASE_URL, and refuse any database but PostgreSQL or an SQLite file."""
    try:
        parsed = sa.make_url(url)
    except (sa.exc.ArgumentError, ValueError):
        raise DatabaseError("PICKGATE_DATABASE_URL is not a URL.") from None
    if parsed.get_backend_name() in ("postgres", "postgresql"):
        return parsed.set(drivername="postgresql+psycopg")
    if parsed.get_backend_name() != "sqlite" or parsed.database in (None, "", ":memory:"):
        raise DatabaseError("PICKGATE_DATABASE_URL must name PostgreSQL or an SQLite file.")
    return parsed


def sqlite_engine(path: Path) -> sa.Engine:
    """Open an SQLite file that only its owner can read, and make it if it is missing."""
    path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    with FileLock(f"{path}.lock"):
        if not path.exists():
            path.touch(mode=0o600)
        with closing(sqlite3.connect(path, timeout=30)) as connection:
            connection.execute("PRAGMA journal_mode=WAL")
    engine = sa.create_engine(
        sa.URL.create("sqlite", database=str(path)),
        connect_args={"timeout": 30},
        max_overflow=-1,
        hide_parameters=True,
    )

    @sa.event.listens_for(engine, "connect")
    def configure(connection: sqlite3.Connection, _: object) -> None:
        connection.execute("PRAGMA synchronous=NORMAL")
        connection.execute("PRAGMA foreign_keys=ON")

    return engine


def _limit_idle_transactions(connection: Any, _: object) -> None:
    """Keep a worker that freezes inside a transaction from holding its locks for long."""
    connection.execute(f"SET idle_in_transaction_session_timeout = {_IDLE_TRANSACTION_MS}")
    connection.commit()


def insert_for(table: type[Base], is_sqlite: bool) -> "sqlite.Insert | postgresql.Insert":
    if is_sqlite:
        return sqlite.insert(table)
    from sqlalchemy.dialects import postgresql

    return postgresql.insert(table)


class Database:
    """The one SQLite or PostgreSQL database that all of a service's workers share."""

    def __init__(self, url: str) -> None:
        self.url = parse_url(url)
        self.is_sqlite = self.url.get_backend_name() == "sqlite"
        # SQLite's own wait for the write lock is a sleep loop, which stalls threads for seconds.
        self._writer: AbstractContextManager[Any] = (
            threading.Lock() if self.is_sqlite else nullcontext()
        )
        if self.is_sqlite:
            with self.explaining():
                self.engine = sqlite_engine(Path(str(self.url.database)))
        else:
            self.engine = sa.create_engine(
                self.url,
                pool_pre_ping=True,
                pool_size=10,
                max_overflow=20,
                hide_parameters=True,
                connect_args=_TIME_LIMITS | dict(self.url.query),
            )
            sa.event.listen(self.engine, "connect", _limit_idle_transactions)

    @contextmanager
    def read(self) -> Iterator[Session]:
        with Session(self.engine) as session:
            yield session

    @contextmanager
    def write(self) -> Iterator[Session]:
        """Open one transaction. Do no network or git work inside it, and don't nest it."""
        with self._writer, Session(self.engine, expire_on_commit=False) as session, session.begin():
            if self.is_sqlite:
                session.connection().exec_driver_sql("BEGIN IMMEDIATE")
            yield session

    def insert(self, table: type[Base]) -> "sqlite.Insert | postgresql.Insert":
        """Begin an INSERT that can take an ON CONFLICT clause."""
        return insert_for(table, self.is_sqlite)

    def is_current(self) -> bool:
        """Say whether no migration is due. Refuses a database that a newer pickgate wrote."""
        with self.explaining(), self.engine.connect() as connection:
            return _is_current(connection)

    def migrate(self) -> None:
        """Bring the tables up to date, in one transaction and on one worker at a time."""
        from alembic import command

        with self.explaining(), self.write() as session:
            if not self.is_sqlite:
                session.execute(sa.select(sa.func.pg_advisory_xact_lock(_MIGRATION_LOCK)))
            if not _is_current(session.connection()):
                config = alembic_config()
                config.attributes["connection"] = session.connection()
                command.upgrade(config, "head")

    def make_tables(self) -> None:
        """Lay out today's tables in an empty database that will never be migrated."""
        with self.explaining(), self.write() as session:
            Base.metadata.create_all(session.connection(), checkfirst=False)

    def close(self) -> None:
        self.engine.dispose()

    @contextmanager
    def explaining(self) -> Iterator[None]:
        """Turn a driver's error into one that names the database, for the operator."""
        try:
            yield
        except (sa.exc.DBAPIError, sqlite3.Error, OSError) as error:
            raise DatabaseError(f"Cannot use the database {self.url}: {cause_of(error)}") from error


def cause_of(error: Exception) -> object:
    """Give the driver's own words for an error, without the statement."""
    return getattr(error, "orig", error)


def alembic_config() -> "Config":
    from alembic.config import Config

    config = Config()
    config.set_main_option("script_location", "bot.store:migrations")
    return config


def _is_current(connection: sa.Connection) -> bool:
    from alembic.runtime.migration import MigrationContext
    from alembic.script import ScriptDirectory

    scripts = ScriptDirectory.from_config(alembic_config())
    found = MigrationContext.configure(connection).get_current_revision()
    if found and found not in {script.revision for script in scripts.walk_revisions()}:
        raise DatabaseError(
            f"A newer pickgate wrote this database (format {found}; this one reads up to "
            f"{scripts.get_current_head()}). Upgrade pickgate, or restore a backup."
        )
    return found == scripts.get_current_head()
