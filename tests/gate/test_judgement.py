"""The rules by which results are judged, as tables. No condition can be taken out unnoticed."""

from dataclasses import replace

import pytest

from bot.gate import verdicts
from bot.gate.comparison import TIMED_OUT, Evidence, Purpose, judge, judge_with
from bot.gate.evidence import Check, Problem, Report, merge_tries
from bot.gate.pull_tests import PullTests, Wanted
from bot.gpu.results import fingerprint
from bot.policy import Validation
from tests.gate.mutants import unnoticed_mutants

SUITE = Validation(name="gpu", suite="gpu")
COMMAND = Validation(name="unit", command=["true"])
PYTEST = Validation(name="unit/a", command=["pytest"], junit="out.xml")
TRIES = {
    "P": {"status": "passed"},
    "F": {"status": "failed", "reason": "assert 1 == 2"},
    "V": {"status": "failed", "reason": "assert 0.7 == 2"},
    "X": {"status": "failed", "reason": "assert 0.3 == 2"},
    "G": {"status": "failed", "reason": "out of memory"},
    "M": {"status": "failed", "reason": "ModuleNotFoundError: No module named 'helper'"},
    "D": {"status": "failed", "reason": "FileNotFoundError: [Errno 2] 'golden/x.txt'"},
    "C": {"status": "failed", "kind": "crash", "reason": "crashed with signal 11"},
    "H": {"status": "failed", "kind": "hang", "reason": "timed out"},
    "I": {"status": "failed", "kind": "import", "reason": "no module"},
    "W": {"status": "failed", "kind": "parts"},
    "S": {"status": "not_run", "kind": "skipped"},
    "L": {"status": "not_run", "kind": "import", "reason": "needs the package"},
    "U": {"status": "not_run", "kind": "unreached"},
    "N": {"status": "not_run"},
}


def check(tries, name="b"):
    """A check from one letter of TRIES for each try."""
    return merge_tries(Check(name=name, **TRIES[one]) for one in tries)[0] if tries else None


# The target's tries, the candidate's, and what is asked of the test.
VERDICTS = {
    ("P", "P", "none"): "passes",
    ("", "P", "none"): "passes",
    ("F", "P", "none"): "fixed",
    ("H", "P", "run"): "fixed",
    ("FP", "P", "none"): "flaky",
    ("P", "F", "none"): "regressed",
    ("P", "F", "pass"): "regressed",
    ("P", "I", "run"): "regressed",
    ("F", "F", "run"): "already_failing",
    ("C", "C", "run"): "already_failing",
    ("H", "H", "run"): "already_failing",
    ("G", "F", "run"): "fails_differently",
    ("F", "C", "run"): "fails_differently",
    ("F", "FH", "run"): "fails_differently",
    ("F", "F", "pass"): "must_pass",
    ("F", "F", "required"): "required",
    ("", "", "none"): "not_run",
    ("", "F", "none"): "fails",
    ("S", "F", "none"): "fails",
    ("I", "I", "none"): "unexcused",
    ("", "I", "none"): "unexcused",
    ("L", "L", "none"): "unexcused",
    ("U", "U", "none"): "unexcused",
    ("N", "N", "run"): "unexcused",
    ("I", "N", "run"): "unexcused",
    ("N", "N", "none"): "not_run",
    ("S", "", "none"): "not_run",
    ("S", "S", "run"): "not_run",
    ("S", "S", "pass"): "not_run",
    ("S", "S", "required"): "required",
    ("", "", "required"): "required",
    ("P", "S", "none"): "stopped",
    ("F", "S", "none"): "stopped",
    ("P", "", "none"): "stopped",
    ("PPPP", "FFFF", "none"): "regressed",
    ("PPPP", "FPPP", "none"): "unstable",
    ("PPFP", "FPPP", "none"): "flaky",
    ("PPVP", "FPPP", "none"): "flaky",
    ("VXVV", "FFFF", "none"): "already_failing",
    ("VVVV", "FFFF", "none"): "fails_differently",
    ("VGVV", "FFFF", "none"): "fails_differently",
    ("PPGP", "FPPP", "none"): "fails_differently",
    ("PPFP", "FFFF", "none"): "regressed",
    ("PFFF", "FFFF", "none"): "already_failing",
    ("GFFF", "FFFF", "none"): "already_failing",
}


def decided(module, case):
    before, after, duty = case
    return module.verdict(check(before), check(after), duty), VERDICTS[case]


@pytest.mark.parametrize("case", VERDICTS, ids="-".join)
def test_the_verdict_on_one_test(case):
    found, expected = decided(verdicts, case)
    assert found == expected


def test_taking_out_any_one_condition_fails_a_case(monkeypatch):
    def with_blocking(module, case):
        if case != "blocks":
            return decided(module, case)
        rows = [
            module.Comparison("b", None, None, module.Verdict(change), "", waived)
            for change, waived in [("stopped", False), ("stopped", True), ("flaky", False)]
        ]
        return [row.blocks for row in rows], [True, False, False]

    assert unnoticed_mutants(verdicts, [*VERDICTS, "blocks"], with_blocking, monkeypatch) == []


def ran(checks=None, **more):
    """A run in which `a` passed, besides these."""
    tries = {"a": "P", **(checks or {}), **more}
    return Evidence(Report(checks=[check(each, name) for name, each in tries.items() if each]))


OK, NONE, FAULT = ran(), Evidence(), Evidence(fault="died")
UNBUILT = Evidence(Report(problem=Problem(kind="needs_build", reason="needs a build")))
HUNG = Evidence(fault=f"{TIMED_OUT} 1 min", timeouts=3)
MANY = Evidence(Report(checks=[Check(name="a", status="passed", unlisted=fingerprint("b"))]))
SUBTEST = ran({"b": "W", "b subtest [1]": "F"})
EXIT, FILE = "tests/t.py at exit", "tests/t.py"
OLD_FILE = {FILE: "F", f"{FILE}::test_a": "F"}
TWICE_HUNG = replace(ran(b="P"), earlier=(check("H"), check("H")))

# The validation, the target's run, the candidate's, the waivers, and then the result and all
# that blocks.
JUDGEMENTS = {
    "passes": (SUITE, OK, OK, "", "passed"),
    "a regression": (SUITE, ran(b="P"), ran(b="F"), "", "failed b"),
    "an old failure": (SUITE, ran(b="F"), ran(b="F"), "", "passed"),
    "nothing passed": (SUITE, ran(a="S"), ran(a="S"), "", "nothing_passed"),
    "to come": (SUITE, OK, Evidence(running=True), "", "pending"),
    "the baseline is to come": (SUITE, NONE, OK, "", "pending"),
    "a fault": (SUITE, OK, FAULT, "", "runner_failed"),
    "the baseline's fault": (SUITE, FAULT, OK, "", "runner_failed"),
    "not built": (SUITE, OK, UNBUILT, "", "not_built"),
    "no baseline, no failure": (SUITE, UNBUILT, OK, "", "passed"),
    "no baseline excuses nothing": (SUITE, UNBUILT, ran(b="F", c="N"), "", "failed b c"),
    "a bundled check can't run here": (SUITE, ran(b="N"), ran(b="N"), "", "passed"),
    "the policy's test": (SUITE, ran({FILE: "N"}), ran({FILE: "N"}), "", f"failed {FILE}"),
    "required": (SUITE.model_copy(update={"required": ("b",)}), OK, OK, "", "failed b"),
    "one of too many to list": (SUITE, ran(b="F"), MANY, "", "passed"),
    "one of too many is gone": (SUITE, MANY, OK, "", "failed 1 of a"),
    "a subtest is fixed": (SUITE, SUBTEST, ran(b="P"), "", "passed"),
    "a subtest regresses": (SUITE, ran(b="P"), SUBTEST, "", "failed b subtest [1]"),
    "fails before its subtests": (SUITE, SUBTEST, ran(b="F"), "", "failed b b subtest [1]"),
    "a crash at exit": (SUITE, OK, ran({EXIT: "C"}), "", f"failed {EXIT}"),
    "a crash at exit is mended": (SUITE, ran({EXIT: "C"}), OK, "", "passed"),
    "the first release's file": (SUITE, ran(OLD_FILE | {FILE: "G"}), ran(OLD_FILE), "", "passed"),
    "hangs twice, then passes": (SUITE, OK, replace(OK, timeouts=2), "", "failed whole-run"),
    "hangs once, then passes": (SUITE, OK, replace(OK, timeouts=1), "", "passed"),
    "both sides hang": (SUITE, replace(OK, timeouts=1), replace(OK, timeouts=2), "", "passed"),
    "always hangs": (SUITE, OK, HUNG, "", "failed whole-run"),
    "always hangs on both sides": (SUITE, HUNG, HUNG, "", "runner_failed"),
    "mends a hang": (PYTEST, HUNG, ran(b="S"), "", "passed"),
    "a test hung in two earlier runs": (SUITE, ran(b="P"), TWICE_HUNG, "", "failed b"),
    "and hangs on the target": (SUITE, ran(b="H"), TWICE_HUNG, "", "passed"),
    "a command needs no baseline": (COMMAND, FAULT, OK, "", "passed"),
    "a command has no excuse": (COMMAND, ran(b="F"), ran(b="F"), "", "failed b"),
    "an unexplained exit": (PYTEST, ran(command="F"), ran(command="F"), "", "failed command"),
    "an unexplained exit is mended": (PYTEST, ran(command="F"), OK, "", "passed"),
    "an import is mended": (PYTEST, ran(t="I"), ran({"t.test_a": "P"}), "", "passed"),
    "an import stays broken": (PYTEST, ran(t="I"), ran(t="I"), "", "failed t"),
    "a check waived": (SUITE, ran(b="P"), ran(b="F"), "b", "waived"),
    "another check waived": (SUITE, ran(b="P"), ran(b="F"), "a", "failed b"),
    "the only check waived": (SUITE, OK, ran(a="F"), "a", "nothing_passed"),
    "needless waivers": (SUITE, OK, OK, "gpu a", "passed"),
    "the validation waived": (SUITE, OK, FAULT, "gpu", "waived"),
    "the whole matrix waived": (PYTEST, OK, FAULT, "unit", "waived"),
    "another machine waived": (PYTEST, OK, FAULT, "unit/b", "runner_failed"),
    "a test's parameters waived": (PYTEST, OK, ran({"b[x]": "F"}), "b", "waived"),
    "waived on this machine": (PYTEST, OK, ran(b="F"), "unit/a:b", "waived"),
    "waived on another machine": (PYTEST, OK, ran(b="F"), "unit/b:b", "failed b"),
}


def outcome(judgement):
    return " ".join([judgement.result, *(row.check for row in judgement.comparisons if row.blocks)])


@pytest.mark.parametrize("name", JUDGEMENTS)
def test_the_judgement_of_one_validation(name):
    validation, before, after, waived, expected = JUDGEMENTS[name]
    assert outcome(judge(validation, after, before, waived.split())) == expected


def judged(validation, before, after, named=(), own=(), **followups):
    """The judgement, and what each follow-up was told to run. A missing one is still running."""
    tests = PullTests(tuple(map(Wanted, named)), tuple(map(Wanted, own)))
    found = judge_with(lambda p, _: followups.get(p, NONE), validation, after, before, (), tests)
    assert judge(validation, after, before, (), tests, found.followups) == found
    return found, {f.purpose: f.validation for f in found.followups}


ID, NAME = "tests/test_t.py::test_b", "tests.test_t.test_b"


def test_only_new_failures_are_tried_again_and_on_both_sides():
    before, after = ran({NAME: "P", "old": "F"}), ran({NAME: "F", "old": "F"})
    found, asked = judged(PYTEST, before, after)
    assert (found.result, set(asked)) == ("pending", {Purpose.RERUN, Purpose.RERUN_ON_TARGET})
    assert asked["rerun"].command[-2:] == ("-k", "(test_t and test_b)")
    assert asked["rerun"].repeat == 3
    for target, expected in [("PFP", "passed"), ("PPP", f"failed {NAME}")]:
        again = {"rerun": ran({NAME: "PPF"}), "rerun_on_target": ran({NAME: target})}
        assert outcome(judged(PYTEST, before, after, **again)[0]) == expected
    lost = {"rerun": ran({NAME: "PPP"}), "rerun_on_target": FAULT}
    assert outcome(judged(PYTEST, before, after, **lost)[0]) == f"failed {NAME}"


@pytest.mark.parametrize(
    ("first", "alone", "whole", "expected"),
    [
        ("P", "FFF", NONE, "pending"),
        ("P", "FFF", ran({NAME: "P"}), f"failed {NAME}"),
        ("P", "FFF", ran({NAME: "G"}), f"failed {NAME}"),
        ("P", "FFF", FAULT, f"failed {NAME}"),
        ("P", "FFF", ran({NAME: "F"}), "passed"),
        ("G", "FFF", ran({NAME: "G"}), f"failed {NAME}"),
        ("G", "FFF", ran({NAME: "F"}), "passed"),
        ("V", "XVX", NONE, "passed"),
    ],
)
def test_failing_alone_is_held_against_a_whole_run(first, alone, whole, expected):
    again = {"rerun": ran({NAME: "FFF"}), "rerun_on_target": ran({NAME: alone})}
    found, _ = judged(PYTEST, ran({NAME: first}), ran({NAME: "F"}), **again, whole_on_target=whole)
    assert outcome(found) == expected


def test_the_whole_target_does_not_run_again_where_that_would_change_nothing():
    again = {"rerun": ran(b="FFF", c="FFF"), "rerun_on_target": ran(b="FFF", c="PPP")}
    found, asked = judged(PYTEST, ran(b="P", c="P"), ran(b="F", c="F"), **again)
    assert (outcome(found), len(asked)) == ("failed b c", 2)
    unable_to_choose = PYTEST.model_copy(update={"select": "none"})
    found, asked = judged(unable_to_choose, ran(b="P"), ran(b="F"), **again)
    assert (outcome(found), len(asked)) == ("passed", 2)


def test_the_suite_tries_again_only_if_the_policy_asks_and_keeps_a_lists_order():
    lists = (("t.py::test_polluter", "t.py::test_victim"), ("u.py",))
    names = ["tests/t.py::test_victim", "tests/u.py::test_c", "capture/replay"]
    before, after = (ran(dict.fromkeys(names, tries)) for tries in "PF")
    suite = SUITE.model_copy(update={"tests": lists})
    assert judged(suite, before, after)[1] == {}
    rerun = judged(suite.model_copy(update={"reruns": 2}), before, after)[1]["rerun"]
    assert (rerun.checks, rerun.repeat) == (("capture/replay",), 2)
    assert rerun.tests == (lists[0], ("u.py::test_c",))


def test_a_flood_of_new_failures_is_not_tried_again():
    before, after = (ran({f"t{n}": tries for n in range(51)}) for tries in "PF")
    found, asked = judged(PYTEST, before, after)
    assert (found.result, asked) == ("failed", {})


@pytest.mark.parametrize(
    ("asking", "expected"),
    [
        ({}, "passed"),
        ({"named": ["tests/test_t.py"]}, "passed"),
        ({"named": [ID]}, f"failed {NAME}"),
        ({"own": [ID]}, f"failed {NAME}"),
        ({"own": [ID], "named": ["tests/test_t.py"]}, f"failed {NAME}"),
    ],
)
def test_an_old_failure_is_no_excuse_for_a_test_that_is_named_singly_or_changed(asking, expected):
    failing = ran({NAME: "F"})
    found, asked = judged(PYTEST, failing, failing, **asking, chosen=failing)
    assert outcome(found) == expected
    assert list(asked) == ["chosen"] * (asking.get("named") == ["tests/test_t.py"])


@pytest.mark.parametrize(
    ("named", "reported", "left_out"),
    [
        ("tests/test_t.py", NAME, "tests.test_t.test_slow"),
        (ID, f"{NAME}[cpu]", f"{NAME}[cuda]"),
        (ID, f"{NAME}_cpu", f"{NAME}_cuda"),
    ],
)
def test_a_part_of_a_named_test_does_not_stand_for_all_of_it(named, reported, left_out):
    def with_run(chosen):
        first, once = ran({reported: "P"}), PYTEST.model_copy(update={"reruns": 0})
        return outcome(judged(once, first, first, [named], chosen=chosen, chosen_on_target=OK)[0])

    assert with_run(NONE) == "pending"
    assert with_run(ran({reported: "P", left_out: "F"})) == f"failed {left_out}"
    assert with_run(ran({reported: "F", left_out: "P"})) == "passed"
    assert with_run(UNBUILT) == f"failed added/{named}"


def test_a_named_files_own_run_does_not_overrule_the_whole_run():
    once, alone = PYTEST.model_copy(update={"reruns": 0}), ran({NAME: "P"})
    found, _ = judged(once, alone, ran({NAME: "F"}), ["tests/test_t.py"], chosen=alone)
    assert outcome(found) == f"failed {NAME}"


def test_a_named_test_that_the_command_left_out_is_run_or_blocks():
    def with_run(chosen, validation=PYTEST, **more):
        return outcome(judged(validation, OK, OK, [ID], chosen=chosen, **more)[0])

    assert with_run(NONE) == "pending"
    assert with_run(ran({NAME: "P", "another": "F"})) == "passed"
    assert with_run(ran({NAME: "F"})) == f"failed {NAME}"
    assert with_run(OK) == with_run(UNBUILT) == f"failed added/{ID}"
    assert with_run(FAULT) == "runner_failed"
    assert with_run(OK, COMMAND) == f"failed added/{ID}"
    plain = Validation(name="unit", command=["pytest"])
    assert with_run(ran(command="P"), plain) == "passed"
    assert with_run(ran(command="F"), plain) == f"failed added/{ID}"


def test_an_old_failure_in_a_named_file_is_looked_up_on_the_target():
    runs = {"chosen": ran({NAME: "F"}), "chosen_on_target": ran({NAME: "F"})}
    assert outcome(judged(PYTEST, OK, OK, ["tests/test_t.py"], **runs)[0]) == "passed"


@pytest.mark.parametrize(
    ("without_fix", "part", "verdict"),
    [
        (ran({NAME: "F"}), "failing", "proven"),
        (ran({NAME: "C"}), "failing", "proven"),
        (ran({NAME: "P"}), "passing", "passes"),
        (ran({"tests.test_t": "I"}), "unknown", "passes"),
        (ran({NAME: "M"}), "unknown", "passes"),
        (ran({NAME: "D"}), "unknown", "passes"),
        (UNBUILT, "unknown", "passes"),
        (FAULT, "unknown", "passes"),
    ],
)
def test_the_proof_is_shown_and_never_blocks(without_fix, part, verdict):
    found, asked = judged(PYTEST, OK, ran({NAME: "P"}), own=[ID], without_fix=without_fix)
    assert (found.result, list(asked)) == ("passed", ["without_fix"])
    assert getattr(found.proof, part) == (NAME,)
    assert found.comparisons[-1].change == verdict


def test_no_proof_is_sought_for_a_pr_that_fails_or_if_the_policy_declines():
    assert judged(PYTEST, OK, ran({NAME: "P", "c": "F"}), own=[ID])[1] == {}
    declining = PYTEST.model_copy(update={"prove": False})
    assert judged(declining, OK, ran({NAME: "P"}), own=[ID])[1] == {}


def test_a_changed_test_may_change_its_parameters_and_no_other_may():
    before, after = ran({f"{NAME}[1]": "P"}), ran({f"{NAME}[2]": "P"})
    assert outcome(judged(PYTEST, before, after, own=[ID], without_fix=OK)[0]) == "passed"
    assert outcome(judged(PYTEST, before, after)[0]) == f"failed {NAME}[1]"


def test_an_own_test_that_takes_pytest_down_blocks_and_one_that_is_deselected_does_not():
    def ended(how):
        problem = Problem(kind="no_report", reason=f"the command {how}, and wrote no report")
        return outcome(
            judged(PYTEST, OK, OK, own=[ID], chosen=Evidence(Report(problem=problem)))[0]
        )

    assert ended("was killed by SIGSEGV") == f"failed added/{ID}"
    assert ended("exited with status 5") == "passed"
