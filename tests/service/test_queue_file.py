import sqlite3
from contextlib import closing

import pytest

from bot.service.queue_file import remove_if_damaged

PAGE = 4096
DAMAGE = {
    "cut in the header": lambda data: data[:50],
    "cut in a page": lambda data: data[: PAGE + 100],
    "cut between pages": lambda data: data[:-PAGE],
    "another kind of file": lambda data: b"not a database\n" * 100,
    "a page of zeros": lambda data: data[: 2 * PAGE] + bytes(PAGE) + data[3 * PAGE :],
    "a garbled schema": lambda data: data.replace(b"CREATE TABLE", b"CREATE \xff\xfeBLE"),
}


@pytest.fixture
def queue(tmp_path):
    path = tmp_path / "pickgate.sqlite.queue"
    with closing(sqlite3.connect(path)) as connection, connection:
        connection.execute("PRAGMA journal_mode=WAL")
        connection.execute("CREATE TABLE turns (lane TEXT)")
        connection.executemany("INSERT INTO turns VALUES (?)", [("gate" * 100,)] * 50)
    return path


@pytest.mark.parametrize("damage", DAMAGE)
def test_a_damaged_file_is_removed(queue, damage):
    queue.write_bytes(DAMAGE[damage](queue.read_bytes()))
    remove_if_damaged(queue)
    assert not queue.exists()


def test_a_sound_file_stays_while_another_worker_writes_to_it(queue):
    with closing(sqlite3.connect(queue)) as other:
        other.execute("DELETE FROM turns")
        remove_if_damaged(queue)
    assert queue.exists()
