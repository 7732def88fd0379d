"""JUnit files as their writers make them, and as they should not be."""

import gzip
import io
import json
import re
import sys
import tarfile

import pytest

from bot.gate.evidence import MOST_CHECKS, ReportError
from bot.gate.runners.commands import junit_report
from bot.gate.runners.jobs import job_files
from bot.limits import JUNIT_BYTES, MIB
from tests.gate.capped import under_memory_cap
from tests.gate.runners.helpers import statuses

PASS = '<testcase classname="M" name="Ok"/>'
FAIL = '<testcase classname="M" name="Bad"><failure message="1 != 2">trace</failure></testcase>'


def suite(*cases, name="M"):
    return f'<testsuite name="{name}">{"".join(cases)}</testsuite>'


def case(name, body="", **attributes):
    words = " ".join(f'{key}="{value}"' for key, value in attributes.items())
    return f'<testcase name="{name}" {words}>{body}</testcase>'


def packed(files):
    buffer = io.BytesIO()
    with tarfile.open(fileobj=buffer, mode="w:gz", compresslevel=1) as archive:
        for name, content in files.items():
            data = content.encode() if isinstance(content, str) else content
            member = tarfile.TarInfo(f"0/{name}")
            member.size = len(data)
            archive.addfile(member, io.BytesIO(data))
    return buffer.getvalue()


def read(files, code=0, command=("make",)):
    files = files if isinstance(files, dict) else {"a.xml": files}
    return junit_report(command, [(code, "")], packed(files), "the log's end\n")


def tries(report):
    assert not report.problem, report.problem
    return {
        check.name: " ".join(each.kind or each.status for each in check.tries)
        for check in report.checks
    }


PYTEST_FILES = {
    "tests/test_broken.py": "import nothing",
    "tests/test_a.py": """
import pytest
@pytest.fixture
def leaky():
    yield
    raise OSError("in the teardown")
@pytest.mark.parametrize("x", ["a.b", "<&>"])
def test_each(x): pass
def test_bad(): assert 1 == 2, "boom"
def test_twice(leaky): assert False
def test_leak(leaky): pass
class TestGpu:
    def test_skipped(self): pytest.skip("no GPU")
""",
}


def test_real_pytest(anywhere):
    anywhere.history.commit("Tests", PYTEST_FILES)
    options = ["--continue-on-collection-errors", "--junitxml=out/unit.xml"]
    env = {"PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1"}
    command = [sys.executable, "-m", "pytest", *options]
    report = anywhere.run(command=command, junit="out/*.xml", env=env).report
    assert tries(report) == {
        "tests.test_broken": "import",
        "tests.test_a.test_each[a.b]": "passed",
        "tests.test_a.test_each[<&>]": "passed",
        "tests.test_a.test_bad": "failed",
        "tests.test_a.test_twice": "failed",
        "tests.test_a.test_leak": "error",
        "tests.test_a.TestGpu.test_skipped": "skipped",
    }
    message, _, trace = report.checks[3].reason.partition("\n\n")
    assert message == "AssertionError: boom\nassert 1 == 2"
    assert trace.endswith("tests/test_a.py:9: AssertionError")


GOOGLETEST = """
#include <gtest/gtest.h>
TEST(M, Ok) {}
TEST(M, Bad) { FAIL() << "off by one"; }
TEST(M, Skip) { GTEST_SKIP() << "no GPU"; }
TEST(M, DISABLED_Off) {}
"""
CTEST = """
add_test(M.Good ../t --gtest_filter=M.Ok)
add_test(M.Wrong ../t --gtest_filter=M.Bad)
add_test(missing ./no-such-program)
add_test(off true)
set_tests_properties(off PROPERTIES DISABLED 1)
"""


def test_real_googletest_alone_and_under_ctest(bench, cpp_tools):
    bench.history.commit("Tests", {"t.cc": GOOGLETEST, "b/CTestTestfile.cmake": CTEST})
    script = "c++ t.cc -o t -lgtest -lgtest_main -pthread; ./t --gtest_output=xml:out/t.xml;"
    script += "ctest --test-dir b --output-junit ../out/ctest.xml"
    report = bench.run(script, junit="out").report
    assert tries(report) == {
        "M.Ok": "passed",
        "M.Bad": "failed",
        "M.Skip": "skipped",
        "M.DISABLED_Off": "skipped",
        "M.Good": "passed",
        "M.Wrong": "failed",
        "missing": "unreached",
        "off": "skipped",
    }
    assert all("off by one" in check.reason for check in report.checks if check.status == "failed")


def writes(text, path="out/a.xml"):
    return f"mkdir -p out; echo {json.dumps(text)} > {path}"


def test_each_try_of_a_repeated_command_has_its_own_files_and_status(anywhere):
    flaky = suite(case("Bad", classname="M"), PASS)
    script = f"""echo >> n; case $(wc -l < n) in
        1) {writes(suite(FAIL, PASS))}; exit 1;; 2) {writes(flaky)};; 3) echo gave up;; esac"""
    report = anywhere.run(script, junit="out/*.xml", repeat=3).report
    assert tries(report) == {"M.Bad": "failed passed", "M.Ok": "passed passed", "command": "failed"}
    assert re.search(r"(?s)no report that matches out/.*gave up$", report.checks[-1].reason)


@pytest.mark.parametrize(
    ("script", "cause"),
    [
        ("true", "what is there is from before the run"),
        ("rm -r out; ln -s {earlier} out", "what is there is from before the run"),
        ("rm -r out; echo it did not compile; exit 2", "status 2, and it wrote no report"),
        ("rm out/a.xml; mkfifo out/a.xml", "wrote no report"),
        (": > out/a.xml", "`out/a.xml` is empty"),
        ("truncate -s 8G out/a.xml", f"over the limit of {JUNIT_BYTES:,} bytes"),
        (writes(suite(PASS)), None),
    ],
)
def test_only_a_report_that_the_run_wrote_counts(bench, script, cause):
    bench.history.commit("A report in the tree", {"out/a.xml": suite(PASS) + "\n"})
    outcome = bench.run(script.format(earlier=bench.history.path / "out"), junit="out/*.xml")
    if cause is None:
        assert statuses(outcome) == {"M.Ok": "passed"}
    else:
        assert (outcome.report.checks, outcome.report.problem.kind) == ((), "no_report")
        assert cause in outcome.report.problem.reason
        assert outcome.report.problem.reason.endswith(outcome.log.strip())


def test_each_pattern_needs_a_report(bench):
    report = bench.run(writes(suite(PASS)), junit=["out/a.xml", "out/b.xml"]).report
    assert "no report that matches out/b.xml" in report.problem.reason


def test_bazels_files():
    def generated(name, code):
        error = f'<error message="exited with error code {code}"></error>' if code else ""
        body = f"{case(name, error, status='run')}<system-out><![CDATA[its log]]></system-out>"
        return f'<testsuites><testsuite name="{name}" tests="1">{body}</testsuite></testsuites>'

    files = {
        "logs/p/flaky/test_attempts/attempt_1.xml": generated("p/flaky", 1),
        "logs/p/flaky/test.xml": generated("p/flaky", 0),
        "logs/p/slow/test.xml": generated("p/slow", 142),
        "logs/p/segv/test.xml": generated("p/segv", 139),
        "logs/p/two/run_1_of_2/test.xml": suite(case("Ok", "<failure/>", classname="M")),
        "logs/p/two/run_2_of_2/test.xml": suite(PASS),
        "logs/p/one/shard_1_of_2/test.xml": suite(PASS),
    }
    report = read(files, 3, ["bazel", "test"])
    assert tries(report) == {
        "p/flaky": "failed passed",
        "p/slow": "hang",
        "p/segv": "crash",
        "M.Ok": "passed",
        "M.Ok (2)": "failed passed",
    }
    assert report.checks[0].reason == "exited with error code 1\n\nits log"


def test_bazel_is_told_to_run_the_tests_that_it_remembers(bench):
    request = bench.request(command=["bazel", "--batch", "test", "--", "//..."], junit="logs")
    command = json.loads(job_files(request)["job.json"])["command"]
    assert command[2:] == ["test", "--cache_test_results=no", "--", "//..."]


def test_pytorchs_files():
    def file(module, body=""):
        return suite(case("test_x", body, classname="TestCommon", file=module), name="pytest")

    files = {
        "r/test_ops/test_ops-0123456789abcdef.xml": file("test_ops.py", "<rerun/><failure/>"),
        "r/test_ops/test_ops-fedcba9876543210.xml": file("test_ops.py"),
        "r/nn.test_a/nn.test_a-0123456789abcdef.xml": file("nn/test_a.py"),
    }
    assert tries(read(files)) == {
        "test_ops.TestCommon.test_x": "failed failed passed",
        "nn.test_a.TestCommon.test_x": "passed",
    }


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (b"\xef\xbb\xbf" + suite(PASS).encode(), {"M.Ok": "passed"}),
        (suite(PASS).encode("utf-16"), {"M.Ok": "passed"}),
        (suite(suite(suite(FAIL)), PASS), {"M.Bad": "failed", "M.Ok": "passed"}),
        (suite(case("a"), case("a", "<failure/>")), {"a": "passed", "a (2)": "failed"}),
        # pytest-rerunfailures leaves an empty entry for each try that failed.
        (suite(case("a"), case("a", "<failure/>"), name="pytest"), {"a": "failed"}),
        (suite(case("a", "<flakyFailure/>")), {"a": "failed passed"}),
        (suite(case("a", "<skipped/><failure/>")), {"a": "failed"}),
        (suite(case("a", status="fail")), {"a": "failed"}),
        (suite(case("a", '<failure message="Timeout"/>')), {"a": "hang"}),
        (suite(PASS, '<error message="in setup"/>'), {"M.Ok": "passed", "M": "error"}),
        (suite(case("", "<failure/>", classname="")), {"M": "failed"}),
        (suite(case("command", time="NaN")), {"command (2)": "passed"}),
        (suite(case("a&#10;b", time="1,5")), {"a\\nb": "passed"}),
    ],
)
def test_the_forms_of_a_report(text, expected):
    assert tries(read(text)) == expected


def test_long_names_stay_apart_and_secrets_stay_out():
    token = "ghs_" + "a" * 36
    failure = f'<failure message="{token}">{token}</failure>'
    report = read(suite(case("x" * 900 + "1"), case("x" * 900 + "2"), case(token, failure)))
    assert len(report.checks) == 3
    assert "ghs_" not in report.model_dump_json()


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (suite(PASS)[:-3], "is cut short"),
        ("{}", "is not XML"),
        ('<?xml version="1.0" encoding="no"?>' + suite(PASS), "is not XML"),
        (f"<html>{PASS}</html>", "is not a JUnit report"),
        (f'<testsuite failures="1">{PASS}</testsuite>', "names no test that failed"),
        ('<!DOCTYPE a [<!ENTITY e "x">]>' + suite(case("&e;")), "has a DOCTYPE"),
        ("<testsuite>" * 200, "nested too deeply"),
        (suite(case("x" * 10 * MIB)), "has a tag of more than"),
        (suite("<testcase/>" * (MOST_CHECKS + 1), name="pytest"), "past 250,000 results"),
    ],
    ids=lambda value: value[:30],
)
def test_one_bad_file_among_good_ones_is_no_report(text, cause):
    report = read({"good.xml": suite(PASS), "bad.xml": text})
    assert not report.checks
    assert "its report `bad.xml` " in report.problem.reason and cause in report.problem.reason


def test_a_report_without_tests_is_no_report():
    assert "has no test" in read(suite()).problem.reason


@pytest.mark.parametrize(
    ("command", "code", "cases", "explained"),
    [
        (["make"], 2, FAIL, True),
        (["make"], 2, PASS, False),
        (["make"], 139, FAIL, False),
        (["make"], -11, FAIL, False),
        (["python", "-m", "pytest"], 1, FAIL, True),
        (["python", "-m", "pytest"], 2, FAIL, False),
        (["pytest"], 2, case("a", '<error message="collection failure"/>'), True),
        (["/usr/bin/bazel", "test"], 3, FAIL, True),
        (["/usr/bin/bazel", "test"], 1, FAIL, False),
    ],
)
def test_an_exit_status_that_no_test_explains_is_a_failure(command, code, cases, explained):
    last = read(suite(cases), code, command).checks[-1]
    assert (last.name != "command") == explained
    assert explained or last.reason.endswith("no failed test explains\n\nthe log's end")


def test_an_archive_that_is_damaged_or_boundless_is_the_runners_fault():
    boundless = tarfile.TarInfo("0/a.xml")
    boundless.type, boundless.size = tarfile.GNUTYPE_LONGNAME, 2**32
    for archive in (b"", packed({"a.xml": suite(PASS)})[:-30], gzip.compress(boundless.tobuf())):
        with pytest.raises(ReportError, match="damaged on their way"):
            junit_report(["make"], [(0, "")], archive, "")


def count_checks(archive):
    return len(junit_report(["make"], [(0, "")], archive, "").checks)


def test_a_hundred_thousand_tests_are_read_in_bounded_memory():
    output = f"<system-out>{'.' * 200}</system-out>"
    cases = (case(f"test_{n}", output, classname="test.test_ops.TestCommon") for n in range(10**5))
    assert under_memory_cap(150, count_checks, packed({"a.xml": suite(*cases)})) == 10**5


def test_a_tests_failures_are_all_kept_or_counted():
    failures = "".join(f'<failure message="at {number}"/>' for number in range(130))
    (check,) = read(suite(case("a", failures))).checks
    assert (check.reason, check.further[0], check.further[-1]) == (
        "at 0",
        "at 1",
        "30 more failures",
    )


def test_a_long_message_is_one_paragraph_that_ends_with_no_short_stump():
    def message(*lines):
        (check,) = read(suite(case("a", f'<failure message="{"&#10;".join(lines)}"/>'))).checks
        return check.reason

    assert message("Not close!", "", " ", "3 of them") == "Not close!\n3 of them"
    assert message("x" * 980, "y" * 50) == "x" * 980
    assert message("x", "y" * 2000) == "x\n" + "y" * 998
