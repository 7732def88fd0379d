import pytest

from bot.git import Repository
from tests.support.picks import released
from tests.support.repos import lines

FIX = {"l3": "check the first handle", "l4": "check the second handle", "l5": "then the stream"}
MORE = {"l13": "wait for the first device", "l14": "wait for the second", "l15": "free the buffer"}


@pytest.fixture
def history(tmp_path):
    return released(tmp_path)


@pytest.fixture
def repo(history):
    with Repository(history.path) as repo:
        yield repo


@pytest.fixture
def fix(history):
    return history.commit("Check the handles (#3)", {"a.txt": lines(**FIX, **MORE)})
