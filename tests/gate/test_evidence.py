import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.gate import evidence
from bot.gate.evidence import Report, ReportError, definition_digest, parse_report
from bot.limits import REPORT_BYTES
from bot.policy import Validation
from tests.gate.capped import under_memory_cap
from tests.support.reaching import reached, reaching

TREE, SUITE = "a" * 40, "b" * 64
PASSED = {"name": "capture/replay", "status": "passed", "reason": "", "details": {"more": 1}}
GOOD = {"format": 1, "suite": SUITE, "tree": TREE, "problem": None, "checks": [PASSED]}


def parse(data=None, **changes):
    data = json.dumps(GOOD | changes).encode() if data is None else data
    return parse_report(data, tree=TREE, suite=SUITE)


def test_a_report_survives_storage():
    report = parse(environment={"device": "MI300X", "libraries": ["a.so"]})
    assert [(check.name, check.status) for check in report.checks] == [("capture/replay", "passed")]
    assert report.environment["device"] == "MI300X"
    assert Report.model_validate_json(report.model_dump_json()) == report


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"format": 2}, "format 1"),
        ({"format": True}, "format 1"),
        ({"tree": "c" * 40}, "not about the tree"),
        ({"tree": None}, "not about the tree"),
        ({"tree": None, "checks": [], "problem": {"kind": "needs_build"}}, "not about the tree"),
        ({"suite": "c" * 64}, "another version"),
        ({"checks": []}, "no checks"),
        ({"checks": [PASSED, PASSED | {"status": "failed"}]}, "same name"),
        ({"checks": [PASSED | {"status": "skipped"}]}, "checks.0.status"),
        ({"checks": [PASSED | {"name": "a\nb"}]}, "checks.0.name"),
        ({"checks": [PASSED | {"seconds": float("nan")}]}, "checks.0.seconds"),
        ({"problem": {"kind": "no_gpu"}}, "no check could run"),
        ({"environment": {"a": "x" * 300_000}}, "environment"),
        ({"environment": {"a": json.loads("[" * 30 + "]" * 30)}}, "nested"),
    ],
)
def test_what_is_no_evidence_is_refused_with_its_cause(changes, cause):
    with pytest.raises(ReportError, match=cause):
        parse(**changes)


def test_a_runs_words_are_made_safe_to_store():
    words = f"\x1b[31mbad\x00 \udc80 ghs_{'x' * 40}"
    report = parse(checks=[PASSED | {"reason": words}], environment={words: [words]})
    assert report.checks[0].reason == "bad \ufffd [redacted]"
    assert report.environment == {"bad \ufffd [redacted]": ["bad \ufffd [redacted]"]}


JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(st.characters(), max_size=8),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=4), inner),
    max_leaves=6,
)
FIELDS = st.dictionaries(st.sampled_from([*GOOD, "environment"]), JSON, max_size=2)
CHECKS = st.dictionaries(st.sampled_from([*PASSED, "seconds", "detects"]), JSON, max_size=2)


def sound(reason, environment):
    changes = {"checks": [PASSED | {"reason": reason}], "environment": environment}
    return json.dumps(GOOD | changes).encode()


def spliced(at, length, noise):
    data = json.dumps(GOOD).encode()
    return data[:at] + noise + data[at + length :]


@reaching(taken=15, refused=40)
@settings(max_examples=300)
@given(
    FIELDS.map(lambda fields: json.dumps(GOOD | fields).encode())
    | CHECKS.map(lambda fields: json.dumps(GOOD | {"checks": [PASSED | fields]}).encode())
    | st.builds(sound, st.text(st.characters()), st.dictionaries(st.text(), JSON, max_size=2))
    | st.builds(spliced, st.integers(0, 260), st.integers(0, 9), st.binary(max_size=9))
)
def test_any_input_gives_a_storable_report_about_this_tree_or_a_report_error(data):
    try:
        report = parse(data)
    except ReportError:
        reached("refused")
        return
    reached("taken", json.loads(data) != GOOD)
    assert json.loads(data)["tree"] == TREE
    assert report.checks
    assert Report.model_validate_json(report.model_dump_json()) == report


def refusals_of_large_reports():
    def filled(key, opening, item, closing):
        items = ",".join([item] * ((REPORT_BYTES - 1000) // (len(item) + 1)))
        return f'{json.dumps(GOOD)[:-1]}, "{key}": {opening}{items}{closing}}}'.encode()

    causes = []
    for data in (
        b" " * (REPORT_BYTES + 1),
        b"[" * REPORT_BYTES,
        filled("checks", "[", "{}", "]"),
        filled("checks", "[", '{"name":"a","status":"passed"}', "]"),
        filled("environment", '{"a":[', "[]", "]}"),
    ):
        with pytest.raises(ReportError) as refusal:
            parse(data)
        causes.append(str(refusal.value))
    return causes


def test_large_reports_are_refused_in_bounded_memory():
    causes = under_memory_cap(160, refusals_of_large_reports)
    expected = ["over the limit", "not a JSON object", "checks", "at most 10000", "environment"]
    assert all(words in cause for words, cause in zip(expected, causes, strict=True)), causes


def digest(tests=(), **keys):
    return definition_digest(Validation(**{"name": "gpu", "suite": "gpu"} | keys), tests)


def test_the_digest_follows_all_that_can_change_a_result(monkeypatch):
    digests = [
        digest(),
        digest(("test/a.py", "test/b.py")),
        digest(("test/b.py", "test/a.py")),
        digest(python="/opt/python"),
        digest(build=["make"]),
        digest(checks=["capture"]),
        digest(env={"A": "1"}),
        digest(launcher=["srun"]),
        digest(runner="actions"),
        digest(runner="actions", labels=["gfx942"]),
        digest(runner="actions", workflow_repo="amd/runners"),
        digest(timeout_minutes=5.0),
        digest(suite=None, command=["true"]),
    ]
    monkeypatch.setattr(evidence.bundle, "digest", lambda: "a newer suite")
    assert len({*digests, digest()}) == len(digests) + 1


def test_the_digest_ignores_scheduling():
    assert digest() == digest(branches=["a"], paths=["b"], retries=0, concurrency=4)
    assert digest(env={"A": "1", "B": "2"}) == digest(env={"B": "2", "A": "1"})
