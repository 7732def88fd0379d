"""Real pytest, and real googletest under CTest, from a comment to the gate's verdict."""

import json
import sys

import httpx
import pytest

from tests.support.world import NEW, REPO, World

PYTEST = [sys.executable, "-m", "pytest", "-q", "-p", "no:cacheprovider", "--junitxml=out/u.xml"]
CALC = "import os\ndef add(a, b): return {}\ndef half(a): return {}\n"
TESTS = """
import os
from calc import add, half
def test_old(): assert half(3) == 7
def test_add(): assert add(1, 2) == 3
def test_half(): assert half(4) == 2
"""
# It fails every third try, counted over all trees, beginning with the first candidate's.
FLAKY = """
def test_flaky():
    with open(os.environ["TRIES"], "a") as tries:
        tries.write("x")
        assert tries.tell() % 3 != 1, "lost the race"
"""


def calc(add="a + b", half="a // 2"):
    return {"calc.py": CALC.format(add, half)}


def start(world, files, command, keys):
    world.maintainer.commit("main", files)
    world.maintainer.commit(NEW, {}, merge="main")
    world.policy(
        f'[gate]\nwaivers = ["maintainer"]\n[[gate.validation]]\nname = "unit"\n'
        f"command = {json.dumps(command)}\n{keys}"
    )


def start_pytest(world, tests=TESTS, keys=""):
    tries = world.folder / "tries"
    env = f'env = {{ PYTEST_DISABLE_PLUGIN_AUTOLOAD = "1", TRIES = "{tries}" }}'
    command = [*PYTEST, "test_calc.py"]
    start(world, calc() | {"test_calc.py": tests}, command, f'junit = "out"\n{env}\n{keys}')


def open_pull(world, files):
    branch = f"change-{len(world.maintainer.pulls('all'))}"
    world.developer.create_branch(branch, NEW)
    world.developer.commit(branch, files)
    return world.developer.open_pull(branch, NEW)


def propose(world, files):
    """Open an approved PR that asks to be merged, and return its number and its check's words."""
    number = open_pull(world, files)
    world.maintainer.approve(number)
    world.say(world.maintainer, number, "!merge")
    return number, world.gate(number)[1]


def dashboard(world, path):
    return httpx.get(f"{world.service.url}/api{path}").raise_for_status().json()


def results_on_the_dashboard(world, number):
    validations = dashboard(world, f"/pulls/{REPO}/{number}")["validations"]
    return {v["name"]: (v["result"], v["checks"][0]["change"]) for v in validations if v["latest"]}


@pytest.fixture
def live_world(tmp_path):
    with World(tmp_path, live=True, dashboard_url="https://pickgate.example/") as world:
        yield world


def test_a_backport_is_proven_while_an_old_failure_is_excused(live_world):
    world = live_world
    start_pytest(world)
    proof = TESTS + "def test_negative(): assert add(-1, -1) == -2\n"
    world.maintainer.commit("main", calc(add="abs(a + b)"))
    world.maintainer.commit(NEW, {}, merge="main")
    (number,) = world.backport(calc() | {"test_calc.py": proof})
    world.maintainer.approve(number)
    world.settle()
    state, words = world.gate(number)
    assert (state, world.merged(number)) == ("success", True)
    assert "| `test_calc.test_negative` | failed | passed | fails without the fix, passes" in words
    assert "| `test_calc.test_old` | failed | failed | fails on the target too" in words
    assert "[the PR's tests without the fix](https://pickgate.example/runs/3)" in words
    assert "[The whole log](https://pickgate.example/runs/3)" in words
    assert results_on_the_dashboard(world, number) == {"unit": ("passed", "proven")}


def test_a_failure_on_one_machine_blocks_until_it_is_waived_there(world):
    machines = ", ".join(f'{{ name = "{n}", env = {{ GPU = "{n}" }} }}' for n in ("mi", "navi"))
    start_pytest(world, keys=f"reruns = 1\nmatrix = [{machines}]")
    number, words = propose(world, calc(add="a - b if os.environ['GPU'] == 'navi' else a + b"))
    assert (world.gate(number)[0], world.merged(number)) == ("failure", False)
    row = (
        "| `test_calc.test_add` | passed | passed | passed 2 of 2 | failed 2 of 2 | **regression**"
    )
    assert f"{row} (navi): assert -1 == 3" in words
    assert "This PR breaks `test_calc.test_add`. Push a fix" in words
    world.say(world.maintainer, number, "!waive unit/mi:test_calc.test_add the wrong machine")
    assert not world.merged(number)
    world.say(world.maintainer, number, "!waive unit/navi:test_calc.test_add not supported there")
    assert (world.gate(number)[0], world.merged(number)) == ("neutral", True)


def test_a_flaky_test_is_told_from_one_that_the_pr_makes_flaky(world):
    start_pytest(world, TESTS + FLAKY)
    number, words = propose(world, {"a.txt": "harmless\n"})
    assert world.merged(number)
    assert "| `test_calc.test_flaky` | failed 1 of 4 | failed 2 of 4 | flaky on the target" in words
    assert results_on_the_dashboard(world, number) == {"unit": ("passed", "flaky")}
    (flaky,) = dashboard(world, "/flaky")["tests"]
    assert (flaky["branch"], flaky["name"], flaky["failed"]) == (NEW, "test_calc.test_flaky", 1)
    assert "test_calc.test_flaky" in httpx.get(f"{world.service.url}/flaky").text

    once = f"a + b + (os.system('mkdir {world.folder}/once 2>/dev/null') == 0)"
    number, words = propose(world, calc(add=once))
    assert not world.merged(number)
    assert (
        "| passed 4 of 4 | failed 1 of 4 | **fails now and then, and only with this PR**" in words
    )


def test_a_prs_own_tests_and_those_that_people_name_have_to_pass(world):
    start_pytest(world, keys="reruns = 0")
    changed = TESTS.replace("half(3) == 7", "(half(3) == 7) is True or half(3) == 7")
    number, words = propose(world, {"test_calc.py": changed})
    assert "| `test_calc.test_old` | failed | failed | **has to pass**" in words
    assert results_on_the_dashboard(world, number) == {"unit": ("failed", "must_pass")}

    # The command names only test_calc.py, so this file takes a run of its own.
    number = open_pull(world, calc(add="b + a") | {"test_new.py": "def test_new(): pass\n"})
    world.settle()
    assert (
        "do not show the fix. They pass without it too: `test_new.test_new`"
        in world.gate(number)[1]
    )
    world.say(world.maintainer, number, "!validate test_calc.py::test_old test_nwe.py")
    state, words = world.gate(number)
    assert state == "failure"
    assert "has to pass, whatever it does on the target: `test_calc.test_old`" in words
    assert "There is no verdict on `added/test_nwe.py`" in words


def test_a_test_that_needs_an_earlier_one_is_not_excused_by_failing_alone(world):
    tests = "from calc import add\nsums = []\ndef test_fill(): sums.append(add(1, 2))\n"
    start_pytest(world, tests + "def test_read(): sums.remove(3)\n", "reruns = 1")
    number, words = propose(world, calc(add="a - b"))
    assert (world.gate(number)[0], world.merged(number)) == ("failure", False)
    assert "| `test_calc.test_read` | passed 2 of 2 | failed | **regression**" in words


PARTLY_BROKEN = """
import pytest, unittest
from calc import add, half
def test_fine(): pass
@pytest.fixture
def checked():
    yield
    assert half(4) == 2, "a leak"
def test_old(checked): assert False
class TestAdd(unittest.TestCase):
    def test_each(self):
        for a, wanted in [(1, 9), (20, 21)]:
            with self.subTest(a=a): self.assertEqual(add(a, 1), wanted)
"""


def test_an_old_failure_hides_no_new_one_in_a_subtest_or_a_teardown(world):
    start_pytest(world, PARTLY_BROKEN, "reruns = 0")
    number, words = propose(world, calc(add="0 if a > 9 else a + b", half="a"))
    assert not world.merged(number)
    rows = {
        line.split("`")[1]: line for line in words.splitlines() if "in another way than" in line
    }
    assert "= 21" in rows["test_calc.TestAdd.test_each"]
    assert "a leak" in rows["test_calc.test_old"]
    assert world.merged(propose(world, calc(add="b + a"))[0])


def test_a_named_file_outside_the_command_is_tried_again_and_a_named_skip_is_told(world):
    more = "import pytest\nfrom calc import add\ndef test_minus(): assert add(-2, 2) == 0\n"
    start_pytest(world, keys="reruns = 1")
    world.maintainer.commit(NEW, {"test_more.py": more + "def test_gpu(): pytest.skip()\n"})
    number = open_pull(world, calc(add="abs(a) + b"))
    world.say(world.maintainer, number, "!validate test_more.py test_more.py::test_gpu")
    words = world.gate(number)[1]
    assert "| `test_more.test_minus` | passed 2 of 2 | failed 2 of 2 | **regression**" in words
    assert "not tested:** `test_more.py::test_gpu` skipped on every machine" in words


def test_a_named_file_runs_whole_although_the_command_runs_a_part_of_it(world):
    keys = 'junit = "out"\nreruns = 0\nenv = { PYTEST_DISABLE_PLUGIN_AUTOLOAD = "1" }'
    start(world, calc() | {"test_calc.py": TESTS}, [*PYTEST, "-k", "test_half"], keys)
    number = open_pull(world, calc(add="a - b"))
    world.say(world.maintainer, number, "!validate test_calc.py")
    conclusion, words = world.gate(number)
    assert conclusion == "failure"
    assert "| `test_calc.test_add` | passed | failed | **regression**" in words
    assert "| `test_calc.test_old` | failed | failed | fails on the target too" in words


LONG_MESSAGES = """
from calc import add
def test_fine(): pass
def test_close(): raise AssertionError(f"Not close!\\n\\nMismatched elements: {add(1, 2)} / 1000")
def test_names(): assert {"alpha", "beta", "gamma", "delta", "epsilon"} == set()
"""


def test_all_of_an_old_failures_message_counts_but_not_the_order_of_a_set(world):
    start_pytest(world, LONG_MESSAGES, "reruns = 0")
    number, words = propose(world, calc(add="1000"))
    assert not world.merged(number)
    assert "Mismatched elements: 1000 / 1000" in words
    assert world.merged(propose(world, calc(add="b + a"))[0])


def test_validate_renews_a_baseline_that_met_a_passing_fault(world):
    fault = world.folder / "fault"
    tests = TESTS.replace(
        "def test_add(): ", f"def test_add(): assert not os.path.exists('{fault}'); "
    )
    start_pytest(world, tests, "reruns = 0")
    fault.touch()
    number = open_pull(world, calc(add="a - b"))
    world.settle()
    assert "| `test_calc.test_add` | failed | failed | fails on the target" in world.gate(number)[1]
    fault.unlink()
    world.say(world.maintainer, number, "!validate")
    assert "| `test_calc.test_add` | passed | failed | **regression**" in world.gate(number)[1]


def test_a_candidate_that_hangs_in_two_runs_is_not_let_through_by_a_third(world):
    world.gpu_policy(validation="timeout_minutes = 0.07")
    world.backport({"b.txt": "gives the target its baseline\n"})
    world.gpu.fail_next("hang", "hang")
    number, words = propose(world, {"a.txt": "hangs\n"})
    assert (world.gate(number)[0], world.merged(number)) == ("failure", False)
    assert "| `whole-run` | passed | hung 2 of 3 |" in words


def test_the_suite_proves_a_fix_with_one_more_run_and_keeps_its_baseline(world):
    def files(status, **tests):
        return {
            "checks.json": json.dumps({"ok": "passed", "test/test_a.py::test_a": status})
        } | tests

    world.gpu_policy()
    world.maintainer.commit(NEW, files("failed: the bug"))
    number, words = propose(world, files("passed", **{"test/test_a.py": "def test_a(): pass\n"}))
    assert world.merged(number)
    assert "| `added/test/test_a.py::test_a` | failed | passed | fails without the fix" in words
    assert results_on_the_dashboard(world, number) == {"gpu": ("passed", "proven")}
    own = [["test/test_a.py::test_a"]]
    asked = [(run["added"], run["tests"]) for run in world.gpu.runs]
    assert asked == [(own, []), ([], []), ([], own)]
    assert len(set(world.gpu.trees)) == 3

    number, words = propose(world, {"a.txt": "more\n"})
    assert (world.merged(number), len(world.gpu.runs)) == (True, 4)
    assert "adds and changes no test" in words


CMAKE = """
cmake_minimum_required(VERSION 3.21)
project(calc CXX)
find_package(GTest REQUIRED)
include(GoogleTest)
enable_testing()
add_executable(calc_test calc_test.cc calc.cc)
target_link_libraries(calc_test GTest::gtest_main)
gtest_discover_tests(calc_test)
"""
GOOGLETESTS = """
#include <gtest/gtest.h>
#include <fstream>
int add(int a, int b);
TEST(Calc, Old) { EXPECT_EQ(add(1, 1), 7); }
TEST(Calc, Adds) { EXPECT_EQ(add(1, 2), 3); }
TEST(Calc, Flaky) {
  std::ofstream tries(getenv("TRIES"), std::ios::app | std::ios::ate);
  tries << 'x';
  EXPECT_TRUE(tries.tellp() % 3 != 1);
}
"""


def calc_cc(add):
    return {"calc.cc": f"int add(int a, int b) {{ return {add}; }}\n"}


@pytest.mark.usefixtures("cpp_tools")
def test_googletest_under_ctest(world):
    script = 'cmake -B build && cmake --build build && exec ctest --test-dir build "$@"'
    keys = f'junit = "build/u.xml"\nselect = "ctest"\nenv = {{ TRIES = "{world.folder}/tries" }}'
    files = calc_cc("a < 0 ? 0 : a + b") | {"CMakeLists.txt": CMAKE, "calc_test.cc": GOOGLETESTS}
    command = ["sh", "-c", script, "sh", "--output-junit", "u.xml"]
    start(world, files, command, f"{keys}\nkeep_workspace = true")
    tests = {"calc_test.cc": GOOGLETESTS + "TEST(Calc, Negative) { EXPECT_EQ(add(-1, 0), -1); }\n"}

    number, words = propose(world, calc_cc("a + b") | tests)
    assert world.merged(number), words
    assert "| `Calc.Negative` | failed | passed | fails without the fix, passes with it |" in words
    assert "| `Calc.Old` | failed | failed | fails on the target too" in words
    assert "| `Calc.Flaky` | failed 1 of 4 | failed 2 of 4 | flaky on the target too" in words

    number, words = propose(world, calc_cc("b == 2 ? 0 : a + b"))
    assert not world.merged(number)
    assert "| `Calc.Adds` | passed 4 of 4 | failed 4 of 4 | **regression**" in words
    assert "Blocking in `unit`: `Calc.Adds`." in words


@pytest.mark.parametrize("lasting", [False, True])
def test_a_failure_that_is_new_on_the_target_excuses_a_pr_only_if_it_comes_again(world, lasting):
    trouble = world.folder / "trouble"
    tests = f"""
import os
from calc import add
def test_fine(): pass
def test_add():
    spoilt = os.path.exists("{trouble}") and add(1, 2) == 3
    if spoilt and not {lasting}: os.remove("{trouble}")
    if add(1, 2) != 3 or spoilt: raise ValueError("not close")
"""
    start_pytest(world, tests, "prove = false")
    assert world.merged(propose(world, {"a.txt": "fixed\n"})[0])
    trouble.touch()
    world.maintainer.commit(NEW, {"b.txt": "moved\n"})
    number, words = propose(world, calc(add="a - b"))
    assert (world.merged(number), "This PR breaks" in words) == (lasting, not lasting)
    assert results_on_the_dashboard(world, number)["unit"][0] == ("passed" if lasting else "failed")
    if not lasting:
        reply = world.say(world.maintainer, number, "!waive test_calc.py::test_add on purpose")
        assert (reply.startswith("Waived `test_calc.test_add`"), world.merged(number)) == (
            True,
            True,
        )


def test_a_syntax_error_is_named_as_the_cause_and_a_deleted_file_is_not_asked_for(world):
    start_pytest(world)
    world.maintainer.commit(NEW, {"test_unused.py": ""})
    _, words = propose(world, calc(add="a +"))
    assert "The cause: SyntaxError" in words and "Bring the test back" not in words
    assert "test_unused" not in propose(world, {"test_unused.py": None})[1]
