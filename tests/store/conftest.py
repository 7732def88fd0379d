from contextlib import closing

import pytest

from bot.store.database import Database


@pytest.fixture
def db(database_url):
    with closing(Database(database_url)) as db:
        db.migrate()
        yield db
