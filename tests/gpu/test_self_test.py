from bot.gpu.checks import select

CHECKS = """
from ..registry import check
from ..results import NotRun, require

state = {"broken": False, "cured": False}

@check("own/sharp")
def sharp(): require(not state["broken"], "saw the defect")
@check("own/blind")
def blind(): pass
@check("own/always")
def always(): require(False, "saw the defect")
@check("own/cured")
def cured(): require(state["cured"], "saw the defect")
@check("own/absent")
def absent(): raise NotRun("no such device")
@check("own/bare")
def bare(): pass

@cured.remedy
def cure(): state["cured"] = True

def defect(): state["broken"] = True
for each in (sharp, blind, always, cured, absent):
    each.control(shows="saw the defect")(defect)

@sharp.control(shows="something else")
def misses(): state["broken"] = True
@sharp.control(shows="saw the defect")
def faulty(): raise RuntimeError("saw the defect")
"""


def test_a_control_counts_only_if_it_turns_a_pass_into_the_right_failure(host):
    host.add_checks(CHECKS)
    report = host.run("--self-test", "--only", "own")
    assert report["is"] == {
        "own/sharp[defect]": "passed",
        "own/sharp[misses]": "failed",
        "own/sharp[faulty]": "failed",
        "own/blind[defect]": "failed",
        "own/always[defect]": "failed",
        "own/cured[defect]": "passed",
        "own/absent[defect]": "not_run",
        "own/bare": "failed",
    }
    assert report["code"] == 1
    progress = [line.partition("/8] ")[2] for line in report["done"].stderr.splitlines()]
    assert sorted(progress) == sorted(
        f"{name}: {status.replace('_', ' ')}" for name, status in report["is"].items()
    )


def test_a_remedy_never_helps_a_real_run(host):
    host.add_checks(CHECKS)
    assert host.run("--only", "own/cured")["is"] == {"own/cured": "failed"}


def test_every_bundled_check_has_a_control():
    checks = select(self_test=True)
    assert len(checks) > 10
    assert [check.name for check in checks if not check.controls] == []
