"""An old failure in a test file excuses no new one there, and holds up no fix."""

import pytest

from bot.commands import Waive, parse
from bot.gate.comparison import Evidence, judge
from bot.gate.evidence import Report
from bot.policy import Validation

PLAIN = "import os\ndef test_new(): assert {}\n"
MANY = "for n in range(5000): exec('def test_%%d(): assert %%d > %d' %% (n, n))\n"
SET_UP = """
import unittest
def test_old(): assert False
class A(unittest.TestCase):
    @classmethod
    def {}(cls): assert {{}}
    def test_it(self): pass
"""
FILES = {
    "a failure": PLAIN + "def test_old(): assert False\n",
    "a later crash": PLAIN + "def test_old(): os.abort()\n",
    "two crashes": "import os\ndef test_new(): {} or os.abort()\ndef test_old(): os.abort()\n",
    "a subtest": """
        import unittest
        class A(unittest.TestCase):
            def test_it(self):
                for n, holds in enumerate([False, {}]):
                    with self.subTest(n=str(n), of=object()): self.assertTrue(holds)
    """,
    "a class's set-up": SET_UP.format("setUpClass"),
    "a class's tear-down": SET_UP.format("tearDownClass"),
    "a set-up among too many": MANY % 0 + SET_UP.format("setUpClass"),
    "a skip among too many": MANY % 0
    + "import unittest\n@unittest.skipUnless({}, 'no')\ndef test_new(): pass\n",
    "too many to list": MANY % 0 + PLAIN,
    "too many failures": MANY % 200 + PLAIN,
}


@pytest.mark.parametrize("old", FILES)
def test_the_gate_tells_the_new_failure_from_the_old(host, old):
    def evidence(holds):
        host.commit({"test/ok.py": "def test_ok(): pass", "test/t.py": FILES[old].format(holds)})
        report = host.run_tests(["test/ok.py"], ["test/t.py"])
        assert report["is"]["tests/test/t.py"] == "failed"
        return Evidence(Report(checks=report["checks"]))

    def result(after, before):
        return judge(Validation(name="gpu", suite="gpu"), after, before, ()).result

    good, bad = evidence(True), evidence(False)
    assert (result(bad, good), result(good, good), result(bad, bad)) == (
        "failed",
        "passed",
        "passed",
    )
    for name in bad.checks:
        assert parse([f"!waive `{name}` why"]) == [Waive(name, "why")]
    # Here the fix brings a failure to light that the target's report does not name.
    is_unknown = old == "too many failures"
    assert result(good, bad) == ("failed" if is_unknown else "passed")
