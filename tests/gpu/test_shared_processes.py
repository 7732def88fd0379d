import pytest

CHECKS = """
import os, sys
from ..registry import CLEANUPS, check
from ..results import require

state = []

def declare(name, then=lambda: None):
    @check("own/" + name, shares="own")
    def _():
        require(not state, "the last check's leavings are still here")
        state.append(name)
        CLEANUPS.callback(state.clear)
        then()
        return {"pid": os.getpid()}

endings = {"fails": lambda: require(False, "broken"), "crashes": lambda: os._exit(7)}
declare("first")
declare("second")
declare("third", endings.get(os.environ["THIRD"], lambda: None))
declare("fourth")
declare("fifth", lambda: require(os.environ["THIRD"] == "passes", "broken as well"))
"""


def run(host, third, *options):
    host.add_checks(CHECKS)
    host.env["THIRD"] = third
    report = host.run("--only", "own", *options)
    return report, [check["details"].get("pid") for check in report["checks"]]


@pytest.mark.parametrize(("options", "processes"), [((), 1), (("--time-limit", "60"), 5)])
def test_checks_share_a_process_unless_each_has_a_time_limit(host, options, processes):
    report, pids = run(host, "passes", *options)
    assert (report["code"], len(set(pids))) == (0, processes)


@pytest.mark.parametrize("third", ["fails", "crashes"])
def test_a_failure_hides_nothing_that_comes_after_it(host, third):
    report, pids = run(host, third)
    assert list(report["is"].values()) == ["passed", "passed", "failed", "passed", "failed"]
    assert report["by"]["own/fifth"]["reason"] == "broken as well"
    assert pids[0] == pids[1] != pids[3]
