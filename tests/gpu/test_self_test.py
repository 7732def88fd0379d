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


def test_the_self_test_ends_with_a_summary_for_a_bug_report(host):
    host.add_checks(CHECKS)
    host.env |= {
        "HSA_OVERRIDE_GFX_VERSION": "10.3.0",
        "HIP_TOKEN": "planted",
        "HOME": str(host.root),
    }
    printed = host.run("--self-test", "--only=own/blind", "--only=own/absent")["done"].stdout
    _, summary, after = printed.split("````")
    assert after == "\n"
    for line in [
        "device: Stand-in",
        "torch_file: ~/site/torch/__init__.py",
        "HSA_OVERRIDE_GFX_VERSION: 10.3.0",
        "FAILED own/blind[defect]\nthe check did not notice",
        "not run own/absent[defect]: no such device",
    ]:
        assert f"\n{line}\n" in summary
    assert "planted" not in printed
    host.env["NO_GPU"] = "1"
    assert "finds no GPU" in host.run("--self-test", "--only=own")["done"].stderr.split("````")[1]
