"""A check of something that a release lacks is not run, and says so."""

import sys
from types import SimpleNamespace

import pytest

from bot.gpu.checks.support import needs, since
from bot.gpu.results import Failed, NotRun, require


@pytest.fixture
def torch(monkeypatch):
    cuda = SimpleNamespace(pool=lambda no_split=False: None)
    monkeypatch.setitem(sys.modules, "torch", SimpleNamespace(__version__="2.9.1+rocm7", cuda=cuda))
    return sys.modules["torch"]


def test_a_missing_name_or_parameter_is_named(torch):
    assert needs("cuda.pool", "no_split") is torch.cuda.pool
    with pytest.raises(NotRun, match=r"torch 2\.9\.1\+rocm7 has no torch\.cuda\.tunable\.enable"):
        needs("cuda.tunable.enable")
    with pytest.raises(NotRun, match="takes no `use_on_oom`"):
        needs("cuda.pool", "use_on_oom")


@pytest.mark.parametrize(
    ("version", "outcome"), [("2.9.1", NotRun), ("2.10.0a0+git1", Failed), ("3.0.0", Failed)]
)
def test_only_a_release_from_before_a_change_is_excused(torch, version, outcome):
    torch.__version__ = version
    with since((2, 10), "appending"):
        require(True, "a backport counts")
    with pytest.raises(outcome), since((2, 10), "appending"):
        require(False, "wiped")
