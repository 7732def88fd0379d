"""What counts as a pass: the real suite on both sides, and the gate's judgement of its reports."""

import json
import os
from textwrap import dedent

import pytest

from bot.flows.wording.verdicts import remarks
from bot.gate.comparison import Evidence, judge
from bot.gate.decision import Trial
from bot.gate.evidence import Report
from bot.gate.pull_tests import PullTests, Wanted
from bot.policy import Validation

SUITE = Validation(name="gpu", suite="gpu")
FILE = "test/test_calc.py"
GOOD, BAD = "def add(a, b): return a + b\n", "def add(a, b): return a - b\n"
HEAD = "import ctypes, os, time, unittest\nfrom calc import add\n"
ADD = "def test_add(): assert add(1, 2) == 3\n"


def run(host, tests, code=GOOD, *, listed=FILE, named=(), extra=(), **files):
    files |= {"test/test_ok.py": "def test_ok(): pass", FILE: HEAD + dedent(tests)}
    host.commit(files | {"test/calc.py": code})
    added = ["--added-tests", json.dumps(named)] if named else []
    report = host.run_tests(["test/test_ok.py", *filter(None, [listed])], extra=[*added, *extra])
    return Evidence(Report(checks=report["checks"]))


def blocking(before, after, named=(), waived=()):
    tests = PullTests(tuple(map(Wanted, named)))
    judgement = judge(SUITE, after, before, waived, tests)
    rows = {r.check.partition(".py")[2]: r.change for r in judgement.comparisons if r.blocks}
    assert (judgement.result == "failed") == bool(rows)
    blocking.words = "\n".join(remarks([Trial(SUITE, after, before, tests=tests)], [judgement]))
    return rows


CLASSES = """
class A(unittest.TestCase):
    @classmethod
    def {}(cls): os.abort()
    def test_a(self): pass
class B(unittest.TestCase):
    def test_b(self): assert add(1, 2) == 3
"""
EARLIER = {
    "aborts": ("def test_a(): os.abort()\n" + ADD, "::test_add"),
    "exits quietly": ("def test_a(): os._exit(0)\n" + ADD, "::test_add"),
    "aborts under pytest": ("def test_a(tmp_path): os.abort()\n" + ADD, "::test_add"),
    "aborts in a set-up": (CLASSES.format("setUpClass"), "::B::test_b"),
    "aborts in a tear-down": (CLASSES.format("tearDownClass"), "::B::test_b"),
}


@pytest.mark.parametrize("how", EARLIER)
def test_the_tests_behind_an_old_crash_still_run(host, how):
    tests, victim = EARLIER[how]
    good, bad = run(host, tests), run(host, tests, BAD)
    assert blocking(good, bad) == {victim: "regressed"}
    assert blocking(good, good) == {}


@pytest.mark.parametrize(
    ("tests", "listed", "cause"),
    [
        ("raise RuntimeError('no luck')\n" + ADD, FILE, "could not be imported: RuntimeError"),
        ("import pytest\n1 / 0\n" + ADD, FILE, "could not be imported: ZeroDivisionError"),
        ("os.abort()\n" + ADD, FILE, "while its file was imported"),
        ("import absent_package\n" + ADD, FILE, "needs the package absent"),
        ("import pytest, absent_package\n" + ADD, FILE, "needs the package absent"),
        ("def test_add(): import absent_package\n", FILE, "No module named"),
        ("import pytest\ndef test_a(): pytest.exit('no')\n", FILE, "never started"),
        (ADD, "test/test_clac.py", "has no test/test\\_clac.py"),
        (ADD, f"{FILE}::test_ad", "has no test\\_ad"),
    ],
)
def test_a_test_that_runs_on_neither_side_gives_no_verdict(host, tests, listed, cause):
    both = run(host, tests, listed=listed)
    assert list(blocking(both, both).values()) == ["unexcused"]
    assert "There is no verdict" in blocking.words and cause in blocking.words


def test_a_test_that_skips_itself_on_both_sides_is_shown_and_blocks_nothing(host):
    tests = """
        import pytest
        @pytest.mark.skip(reason="needs two GPUs")
        def test_a(): pass
        class B(unittest.TestCase):
            def test_b(self): self.skipTest("not on this GPU")
    """
    named = [f"{FILE}::B::test_b"]
    both = run(host, tests, named=named)
    assert blocking(both, both, named) == {}
    assert both.checks[f"tests/{FILE}::test_a"].reason == "skipped: needs two GPUs"


def test_tests_with_parameters_and_fixtures_run_under_pytest(host):
    tests = """
        import pytest
        @pytest.mark.parametrize("b", [0, 2])
        def test_add(one, b): assert add(one, b) == 1 + b
    """
    files = {
        "test/conftest.py": "import pytest\n@pytest.fixture\ndef one(): return 1\n",
        "test/pytest.ini": "[pytest]\naddopts = -x -n 2\n",
    }
    before = run(host, "", listed=None, named=[FILE], **files)
    good, bad = (run(host, tests, code, listed=None, named=[FILE]) for code in (GOOD, BAD))
    assert blocking(before, good, [FILE]) == {}
    assert blocking(before, bad, [FILE]) == {"::test_add[2]": "fails"}
    assert bad.checks[f"added/{FILE}::test_add[0]"].status == "passed"


def test_without_pytest_a_test_that_needs_it_gives_no_verdict(host):
    (host.site / "sitecustomize.py").write_text("import sys; sys.modules['pytest'] = None")
    both = run(host, "def test_a(tmp_path): pass\n" + ADD)
    assert blocking(both, both) == {"::test_a": "unexcused"}
    assert "needs pytest" in blocking.words


def test_an_old_failure_excuses_only_the_same_failure(host):
    tests = """
        def test_add():
            assert add(1, 2) == 3
            assert add(1, 1) == 3
        def test_noisy(): raise OSError(f"{object()} took {time.time() % 1} s in {os.getcwd()}")
    """
    old = run(host, tests)
    assert blocking(old, run(host, tests)) == {}
    for code in (
        BAD,
        "def add(a, b): raise MemoryError('out of memory')",
        "import ctypes\ndef add(a, b): ctypes.string_at(0)",
    ):
        assert blocking(old, run(host, tests, code)) == {"::test_add": "fails_differently"}


@pytest.mark.parametrize("runner", ["", "import pytest\n"])
def test_a_file_that_changed_but_kept_its_size_and_time_is_compiled_again(host, runner):
    def with_an_old_time(code):
        host.commit({FILE: runner + HEAD + ADD, "test/calc.py": code})
        os.utime(host.repo / "test/calc.py", (1e9, 1e9))
        return host.run_tests([FILE])["is"][f"tests/{FILE}::test_add"]

    assert [with_an_old_time(code) for code in (GOOD, BAD, GOOD)] == ["passed", "failed", "passed"]


def test_a_test_that_is_named_singly_has_to_pass_unless_it_is_waived(host):
    single = f"{FILE}::test_add"
    for named, expected in [(single, {"::test_add": "must_pass"}), (FILE, {})]:
        both = run(host, ADD, BAD, listed=None, named=[named])
        assert blocking(both, both, [named]) == expected
        assert blocking(both, both, [named], waived=[f"added/{single}"]) == {}


def test_a_crash_as_the_interpreter_exits_blocks_unless_it_is_old(any_host):
    aborting = GOOD + "import atexit, os\natexit.register(os.abort)\n"
    good, bad = run(any_host, ADD), run(any_host, ADD, aborting)
    assert blocking(good, bad) == {" at exit": "regressed"}
    assert blocking(bad, bad) == blocking(bad, good) == {}


def test_a_torch_that_crashes_at_exit_is_seen_without_any_test(host):
    init = (host.repo / "torch/__init__.py").read_text()
    host.commit({"torch/__init__.py": f"{init}import atexit\natexit.register(os.abort)\n"})
    assert host.run_tests()["is"] == {"torch at exit": "failed"}


def test_a_hang_fails_one_test_within_the_runs_time_and_a_pr_can_mend_it(host):
    tests = "def test_a(): add(0, 0)\n" + ADD
    host.env["PICKGATE_RUN_SECONDS"] = "16"
    hanging = run(host, tests, "import time\ndef add(a, b): return a + b or time.sleep(600)")
    del host.env["PICKGATE_RUN_SECONDS"]
    mended = run(host, tests)
    assert hanging.checks[f"tests/{FILE}::test_a"].reason.startswith("timed out after 4 s")
    assert blocking(hanging, mended) == {}
    assert blocking(mended, hanging) == {"::test_a": "regressed"}


def test_tests_for_which_the_run_has_no_time_left_give_no_verdict(host):
    host.env["PICKGATE_RUN_SECONDS"] = "0.001"
    both = run(host, "def test_a(): time.sleep(600)\n", extra=["--time-limit", "600"])
    # The row is the file's or the test's, by how far the process got before it was ended.
    assert set(blocking(both, both).values()) == {"unexcused"}
    assert "raise `timeout_minutes`" in blocking.words


def test_with_repeat_every_try_is_reported(host):
    tests = """
        def test_second_try_fails():
            with open(os.environ["SCRATCH"] + "/tries", "a") as tries:
                tries.write("x")
                assert tries.tell() != 2
    """
    checks = run(host, tests, extra=["--repeat", "3"]).checks
    flaky = checks[f"tests/{FILE}::test_second_try_fails"]
    assert [one.status for one in flaky.tries] == ["passed", "failed", "passed"]
    assert flaky.status == "failed"
