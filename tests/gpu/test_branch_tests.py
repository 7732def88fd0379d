import json

import pytest

from bot.gpu.results import SuiteError
from bot.gpu.running.branch_tests import validate_id

TESTS = """
import os, unittest
import helper

class Polluter(unittest.TestCase):
    def test_it(self): helper.state.append(1)

class Victim(unittest.TestCase):
    def test_it(self): self.assertEqual(helper.state, [])

class Odd(unittest.TestCase):
    def test_skips(self): self.skipTest("needs two GPUs")
    def test_crashes(self): os.abort()
    @unittest.expectedFailure
    def test_known(self): self.fail()
    @unittest.expectedFailure
    def test_mended(self): pass
    def test_part(self):
        for n in (0, 1):
            with self.subTest(n): self.assertEqual(n, 0)

class BadSetUp(unittest.TestCase):
    @classmethod
    def setUpClass(cls): raise RuntimeError("no set-up")
    def test_it(self): pass

class TestPlain:
    def test_it(self): assert False

def test_fixture(tmp_path): pass
async def test_async(): assert False
"""
POLLUTER, VICTIM = "test/test_a.py::Polluter::test_it", "test/test_a.py::Victim::test_it"


@pytest.fixture
def branch(host):
    host.commit(
        {
            "test/test_a.py": TESTS,
            "test/helper.py": "state = []",
            "test/test_needs.py": "import absent_package",
            "test/test_broken.py": "import torch.absent",
        }
    )
    return host


def test_a_list_shares_one_process_in_its_order(branch):
    added = ["--added-tests", json.dumps([VICTIM, POLLUTER])]
    assert branch.run_tests([POLLUTER, VICTIM], extra=added)["is"] == {
        f"tests/{POLLUTER}": "passed",
        f"tests/{VICTIM}": "failed",
        f"added/{VICTIM}": "passed",
        f"added/{POLLUTER}": "passed",
    }


def test_a_test_in_several_lists_keeps_its_worst_result(branch):
    report = branch.run_tests([VICTIM], [POLLUTER, VICTIM], [VICTIM])
    assert [check["status"] for check in report["checks"]] == ["failed", "passed"]


def test_only_a_test_that_ran_and_passed_is_a_pass(branch):
    wanted = {
        "test/test_a.py::Polluter": ("passed", ""),
        "test/test_a.py::Odd::test_skips": ("not_run", "needs two GPUs"),
        "test/test_a.py::Odd::test_known": ("not_run", "failed as expected"),
        "test/test_a.py::Odd::test_mended": ("failed", "expected failure passed"),
        "test/test_a.py::Odd::test_part": ("failed", "1 != 0"),
        "test/test_a.py::Odd::test_absent": ("not_run", "has no Odd::test_absent"),
        "test/test_a.py::BadSetUp": ("failed", "no set-up"),
        "test/test_a.py::TestPlain": ("failed", "AssertionError"),
        "test/test_a.py::test_fixture": ("passed", ""),
        "test/test_a.py::test_async": ("failed", "async"),
        "test/helper.py": ("not_run", "has no tests"),
        "test/test_absent.py": ("not_run", "has no test/test_absent.py"),
        "test/test_needs.py": ("not_run", "needs the package absent_package"),
        "test/test_broken.py": ("failed", "torch.absent"),
        "test/test_a.py::Odd::test_crashes": ("failed", "in test_crashes"),
        VICTIM: ("passed", ""),
    }
    report = branch.run_tests(list(wanted))
    for test, (status, reason) in wanted.items():
        assert report["is"][f"tests/{test}"] == status
        assert reason in report["by"][f"tests/{test}"]["reason"]


def test_an_old_failure_in_a_file_does_not_hide_a_new_one(host):
    def statuses(second):
        host.commit({"test/t.py": f"def test_old(): assert False\ndef test_new(): assert {second}"})
        return host.run_tests(["test/t.py"])["is"]

    same = {"tests/test/t.py": "failed", "tests/test/t.py::test_old": "failed"}
    assert statuses(True) == same | {"tests/test/t.py::test_new": "passed"}
    assert statuses(False) == same | {"tests/test/t.py::test_new": "failed"}


@pytest.mark.parametrize("module", ["os", "pytest"])
def test_a_test_is_found_under_the_names_that_pytorch_gives_it_for_each_device(host, module):
    source = f"""
        import unittest, {module}
        def test_wait(self): pass
        class TestStreamsCUDA(unittest.TestCase):
            def test_wait_cuda_float32(self): pass
            test_wait_n_1_cuda = test_wait
            def test_wait_longer_cuda(self): self.fail()
        class TestStreamsOther(TestStreamsCUDA): pass
    """
    host.commit({"test/t.py": source})
    assert host.run_tests(["test/t.py::TestStreams::test_wait"])["is"] == {
        "tests/test/t.py::TestStreams::test_wait": "passed",
        "tests/test/t.py::TestStreamsCUDA::test_wait_cuda_float32": "passed",
        "tests/test/t.py::TestStreamsCUDA::test_wait_n_1_cuda": "passed",
    }


@pytest.mark.parametrize(
    "test",
    [
        "",
        "/a.py",
        "../a.py",
        "a/../../b.py",
        "C:\\a.py",
        "a\\..\\..\\b.py",
        "a",
        "a.py::",
        "a.py::A::B::c::d",
    ],
)
def test_a_bad_id_is_refused(test):
    with pytest.raises(SuiteError, match="is not a test id"):
        validate_id(test)
