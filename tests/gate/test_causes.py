import pytest

from bot.gate.causes import is_same_failure, summary
from bot.gate.evidence import Attempt, Check
from bot.gate.verdicts import Duty, verdict


def googletest(*failures, passing="A"):
    blocks = [f"[ RUN      ] M.{passing}\n[       OK ] M.{passing} (0 ms)\n"]
    blocks += [
        f"[ RUN      ] M.{name}\n/w/t.cc:{len(passing)}: Failure\nWhich is: {value}\n"
        f"\n[  FAILED  ] M.{name} ({len(passing)} ms)\n"
        for name, value in failures
    ]
    return f"Running main() from gtest_main.cc\n{''.join(blocks)}{len(blocks)} tests ran."


def pytest_failure(line, number=3):
    return f"assert False\n\n    def test():\n>       {line}\nE       assert False\n\nt.py:{number}"


SAME = [
    ("<Foo at 0x7f3a2c>", "<Foo at 0x7f99ff>"),
    ("took 1.25 s, at 2026-01-02 03:04:05", "took 31 ms, at 2026-05-06T07:08:09Z"),
    ("no file '/tmp/pytest-3/a/out.bin'", "no file '/runs/b2/checkout/out.bin'"),
    (r"C:\runs\1\t.cc:12: no", r"C:\runs\22\t.cc:14: no"),
    ("src/t.cc:12\nExpected equality", "src/t.cc:40\nExpected equality"),
    ("out of memory: 20.00 MiB free. Process 12", "out of memory: 1.5 GiB free. Process 977"),
    ("no block at 139657771745280", "no block at 140211330351104"),
    ("cache.3fa9c2d1e4b7 is stale", "cache.00c1d2e3f4a5 is stale"),
    ("Extra items in the left set:\n'a'\n'b'", "Extra items in the left set:\n'b'\n'a'"),
    ("3 of 20 reads were stale", "5 of 20 reads were stale"),
    (pytest_failure("assert a()"), pytest_failure("assert a()", 9)),
    (googletest(("B", 1)), googletest(("B", 1), passing="Longer")),
    (googletest(("B", 1), ("C", 2)), googletest(("B", 1))),
]
DIFFERENT = [
    ("assert 3 == 4", "assert -1 == 4"),
    ("assert 0.5 == 1/2", "assert 0.5 == 1/3"),
    ("assert 0.30000000000000004 == 0.3", "assert 0.9123456789012345 == 0.3"),
    ("off by 1.2345678901234e-05", "off by 1.9999999999999e-05"),
    ("assert 123456789012 == 3", "assert 987654321098 == 3"),
    ("Extra items in the left set:\n'a'\n'b'", "Extra items in the left set:\n'c'\n'a'"),
    ("out of memory", "assert 3 == 4"),
    ("KeyError: 'a'", "KeyError: 'b'"),
    (pytest_failure("assert a()"), pytest_failure("assert b()")),
    (googletest(("B", 1)), googletest(("B", 2))),
    (googletest(("B", 1)), googletest(("B", 1), ("C", 2))),
    ("exited with error code 1\n\nstart\nno GPU", "exited with error code 1\n\nstart\nwrong sum"),
]


def failure(reason, kind=""):
    return Attempt(status="failed", kind=kind, reason=reason)


@pytest.mark.parametrize(("old", "new"), SAME)
def test_addresses_times_and_paths_are_set_aside(old, new):
    assert is_same_failure(failure(new), failure(old))


@pytest.mark.parametrize(("old", "new"), DIFFERENT)
def test_another_cause_is_another_failure(old, new):
    assert not is_same_failure(failure(new), failure(old))


@pytest.mark.parametrize(
    ("on_the_target", "new", "is_excused"),
    [
        (["off by 0.25", "off by -1e-3"], "off by 0.5", True),
        (["off by 0.25", "off by 0.25"], "off by 0.5", False),
        (["off by 0.25", "the disk is full"], "off by 0.5", False),
        (["float16 is off by 1", "float16 is off by 2"], "float16 is off by 3", True),
        (["float16 is off by 1", "float16 is off by 2"], "float32 is off by 1", False),
    ],
)
def test_values_are_set_aside_only_where_the_targets_own_vary(on_the_target, new, is_excused):
    before = Check(name="t", status="failed", attempts=tuple(map(failure, on_the_target)))
    after = Check(name="t", status="failed", reason=new)
    assert verdict(before, after, Duty.NONE).blocks != is_excused


def test_a_crash_is_known_by_its_signal_and_not_by_its_output():
    def crash(signal, output):
        return failure(f"crashed with signal {signal}\n\n{output}", "crash")

    assert is_same_failure(crash(6, "one"), crash(6, "two"))
    assert not is_same_failure(crash(6, "one"), crash(11, "one"))
    assert not is_same_failure(failure("x", "crash"), failure("x"))


def test_a_summary_leaves_out_the_trace_and_the_tests_that_passed():
    assert summary(googletest(("B", 1))) == "t.cc:1: Failure\nWhich is: 1"
    assert summary("assert 1 == 2\n +  where 1 = f()\n\nthe trace") == "assert 1 == 2"


@pytest.mark.parametrize(
    ("old", "new", "is_excused"),
    [("ab", "ab", True), ("ab", "b", True), ("ab", "ac", False), ("a", "aa", False)],
)
def test_each_failure_of_one_try_needs_its_like_on_the_target(old, new, is_excused):
    def failing(words):
        first, *further = (f"{word} is wrong at {id(words):#x}" for word in words)
        return Attempt(status="failed", reason=first, further=further)

    assert is_same_failure(failing(new), failing(old)) == is_excused
