"""The file beside an SQLite database in which DBOS keeps its state.

It only says which worker has which lane. The jobs are in the database, so nothing is lost with it.
"""

import logging
import sqlite3
from contextlib import closing
from pathlib import Path

from filelock import FileLock

log = logging.getLogger(__name__)
_DAMAGED = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)


def remove_if_damaged(path: Path) -> None:
    """Remove a file that is cut short or overwritten, so that DBOS makes a new one."""
    with FileLock(f"{path}.lock"):
        if path.exists() and _is_damaged(path):
            log.warning("%s is damaged, and is made again; no job is lost", path.name)
            for suffix in ("-wal", "-shm", ""):
                Path(f"{path}{suffix}").unlink(missing_ok=True)


def _is_damaged(path: Path) -> bool:
    try:
        with closing(sqlite3.connect(path, timeout=30)) as connection:
            return bool(connection.execute("PRAGMA integrity_check(1)").fetchone() != ("ok",))
    except UnicodeDecodeError:
        # SQLite's complaint quotes the damaged bytes.
        return True
    except sqlite3.DatabaseError as error:
        # A full disk or a lock is no damage. The low byte is the kind of error.
        if error.sqlite_errorcode & 0xFF not in _DAMAGED:
            raise
        return True
