"""Which tests a diff changes, how reports name them, and how a command is told to run them."""

import subprocess
from textwrap import dedent

import pytest

from bot.gate import changed_tests, selecting
from bot.gate.pull_tests import PullTests, Wanted, find
from bot.git import Repository
from bot.names import is_named_test
from bot.policy import Validation

PYTHON = """
class Mixin:
    def test_shared(self): assert 1
class TestA(Mixin):
    @mark(1)
    def test_a(self): assert 2
    def test_a_more(self): assert 3
    def helper(self): return 4
if GPU:
    async def test_b(): assert 5
"""
CPP = """
namespace {
TEST(Math, Adds) { if (x) { EXPECT_EQ(add(1, 2), 3) << "}"; } }
TEST_F(Gpu,
       Copies) { TF_ASSERT_OK_AND_ASSIGN(auto x, copy(4)); }
/*
TEST(Math, Old) { 5; }
*/
TYPED_TEST(Typed, Works) { kernel<<<6, 1>>>(); }
int helper() { return 7; }
}
"""


@pytest.mark.parametrize(
    ("source", "old", "new", "expected"),
    [
        (PYTHON, "assert 1", "assert 0", ["TestA::test_shared"]),
        (PYTHON, "mark(1)", "mark(9)", ["TestA::test_a"]),
        (PYTHON, "assert 5", "assert 0", ["test_b"]),
        (PYTHON, "if GPU", "def test_new(): pass\nif GPU", ["test_new"]),
        (PYTHON, "assert 3", "assert (3)  # why", []),
        (PYTHON, "\n", "\r\n\r\n", []),
        (PYTHON, "return 4", "return 0", []),
        (PYTHON, "assert 2", "assert (", []),
        (CPP, "add(1, 2)", "add(2, 1)", ["Math.Adds"]),
        (CPP, "copy(4)", "copy(0)", ["Gpu.Copies"]),
        (CPP, "<<<6", "<<<0", ["Typed.Works"]),
        (CPP, "int helper", "TEST_P(Many, New) {}\nint helper", ["Many.New"]),
        (CPP, "{ if", "{  // why\n if", []),
        (CPP, "5;", "0;", []),
        (CPP, "return 7", "return 0", []),
    ],
)
def test_only_a_test_whose_code_differs_is_changed(source, old, new, expected):
    path = "test_t.py" if source is PYTHON else "t_test.cu"
    found = changed_tests.in_file(path, source.encode(), source.replace(old, new).encode())
    assert [test.id.removeprefix("test_t.py::") for test in found] == expected


def test_the_tree_without_the_fix_has_the_tests_and_what_builds_them(tmp_path):
    def commit(files):
        for name, text in files.items():
            (tmp_path / name).parent.mkdir(exist_ok=True)
            (tmp_path / name).write_text(text) if text else (tmp_path / name).unlink()
        script = "git init -q; git add -A; git write-tree"
        return subprocess.check_output(script, shell=True, cwd=tmp_path, text=True).strip()

    fix = {"src/add.cc": "new", "src/CMakeLists.txt": "add -O2"}
    tests = {
        "src/add_test.cc": CPP,
        "CMakeLists.txt": "add add_test",
        "tests/data.json": "new",
        "tests/test_moved.py": PYTHON,
    }
    target = commit(dict.fromkeys([*fix, "CMakeLists.txt"], "add") | {"tests/test_t.py": PYTHON})
    expected = commit(tests | {"tests/test_t.py": ""})
    candidate = commit(fix)
    with Repository(tmp_path) as repository:
        assert changed_tests.tree_without_fix(repository, target, candidate) == expected
        found = changed_tests.read(repository, target, candidate)
        assert [test.id for test in found.own] == ["Math.Adds", "Gpu.Copies", "Typed.Works"]
        only_tests = changed_tests.read(repository, target, expected)
        assert (found.has_fix, only_tests.has_fix) == (True, False)


@pytest.mark.parametrize(
    ("test", "its", "others"),
    [
        (
            Wanted("tests/test_t.py::TestA::test_a"),
            """tests.test_t.TestA.test_a[x.y] test_t.TestACUDA.test_a_cuda_float32 tests.test_t
            added/tests/test_t.py::TestA::test_a""",
            """tests.test_t.TestA.test_a_more other.test_t.TestA.test_a tests.test_t.test_a
            tests.test_t.TestAB.test_a tests/tests/test_t.py""",
        ),
        (
            Wanted("test_t.py::test_a", lookalikes=("test_a_more",)),
            "test_t.test_a_dim_1_cuda",
            "test_t.test_a_more test_t.test_a_more_cuda test_t.test_ab",
        ),
        (Wanted("test_t.py::test_a[1]"), "test_t.test_a[1]", "test_t.test_a[11]"),
        (Wanted("a/test_t.py"), "a.test_t.test_a tests/a/test_t.py", "a.test_u.test_t2"),
        (Wanted("Math.Adds"), "Math.Adds Big/Math.Adds/0 Math/1.Adds Math.Adds<int>", "Math.Adds2"),
        (Wanted("ctest:smoke-1"), "smoke-1", "smoke-10"),
    ],
    ids=lambda value: getattr(value, "id", ""),
)
def test_a_test_is_found_under_each_name_that_a_report_gives_it(test, its, others):
    assert find([test], dedent(f"{its} {others}").split()) == {test: its.split()}


def command(*words, **keys):
    return Validation(name="unit", command=words, junit="out", **keys)


@pytest.mark.parametrize(
    ("validation", "checks", "expected"),
    [
        (command("pytest"), ["t.A.test_a[; x] (2)"], "pytest ... -k (A and test_a)"),
        (
            command("ctest", "--output-junit", "x"),
            ["M.A", "-(b)"],
            r"ctest --output-junit x -R ^(-\(b\)|M\.A)(/.*|<.*)?$",
        ),
        (command("./t", "--gtest_output=xml"), ["M.B", "M.A"], "... --gtest_filter=M.A:M.B"),
        (command("bazel", "test", "--", "//a"), ["M.A"], "bazel test --test_filter=M.A -- //a"),
        (command("./run", select="arguments"), ["a b"], "./run a b"),
        # Where a name could be misread, or the command is unknown, all of it runs again.
        (command("./run", select="arguments"), ["--delete"], "./run"),
        (command("./t", select="googletest"), ["M.A:-*"], "./t"),
        (command("sh", "-c", "pytest"), ["t.test_a"], "sh -c pytest"),
    ],
)
def test_a_command_is_told_which_checks_to_run(validation, checks, expected):
    start, _, end = expected.rpartition("...")
    found = " ".join(selecting.only(validation, checks).command)
    assert (found.startswith(start) and found.endswith(end)) if "..." in expected else found == end


@pytest.mark.parametrize(
    "typed", ["-k", "--rootdir=/", "M.A;id", "$(id).py", "M.*", "M.A:-M.B", "ctest:-V", "@a.py"]
)
def test_what_a_shell_or_a_test_runner_could_misread_is_no_test(typed):
    assert not is_named_test(typed)


def test_a_named_test_goes_to_the_validations_that_can_run_it_and_is_never_dropped():
    def shares(*validations):
        tests = PullTests((Wanted("t.py"), Wanted("M.A")))
        return [[t.id for t in share.named] for share in selecting.share_out(tests, validations)]

    suite, lint = Validation(name="gpu", suite="gpu"), Validation(name="lint", command=["true"])
    assert shares(lint, suite, command("./t", select="googletest")) == [[], ["t.py"], ["M.A"]]
    assert shares(lint, command("make")) == [[], ["t.py", "M.A"]]
    assert shares(lint) == [["t.py", "M.A"]]
