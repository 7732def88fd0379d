"""What every world would work out anew, and is worked out once in each process instead."""

import functools
import sqlite3
import tempfile
from contextlib import closing
from pathlib import Path

import jwt.algorithms

from bot.store.database import Database

# Checking an RSA key takes 50 ms, and PyJWT does it for each signature.
jwt.algorithms.load_pem_private_key = functools.cache(jwt.algorithms.load_pem_private_key)

_dialects, _compiled_statements = {}, {}


def open_database(url):
    """A migrated database. A new SQLite file is a copy of one that the migrations made."""
    db = Database(url)
    if db.is_sqlite:
        with closing(sqlite3.connect(db.url.database)) as connection:
            if not connection.execute("SELECT 1 FROM sqlite_master").fetchone():
                connection.executescript(_migrated())
        # SQLAlchemy keeps compiled statements by the dialect's identity.
        db.engine.dialect = _dialects.setdefault("sqlite", db.engine.dialect)
        db.engine.update_execution_options(compiled_cache=_compiled_statements)
    db.migrate()
    return db


@functools.cache
def _migrated():
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "empty.sqlite")
        with closing(Database(f"sqlite:///{path}")) as db:
            db.migrate()
        with closing(sqlite3.connect(path)) as connection:
            return "\n".join(connection.iterdump())
