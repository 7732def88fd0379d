import json
import re
import tomllib
from pathlib import Path

import pytest
from jsonschema import Draft202012Validator

from bot.policy import SHIPPED_POLICIES, load_policy, search
from bot.policy.json_schema import json_schema
from tests.support.forked import run_pickgate

FILES = sorted(SHIPPED_POLICIES.glob("*.toml"))
MANUAL = (Path(__file__).parents[2] / "docs/policy.md").read_text()
SCHEMA = json.loads(json_schema())


def shipped(name):
    return load_policy((SHIPPED_POLICIES / name).read_bytes(), name)


def check(path):
    return run_pickgate("policy", "check", path)


def test_the_json_schema_is_current():
    assert (SHIPPED_POLICIES / "pickgate.schema.json").read_text() == json_schema(), (
        "run: python -m bot.policy.json_schema > policies/pickgate.schema.json"
    )
    Draft202012Validator.check_schema(SCHEMA)


@pytest.mark.parametrize("path", FILES, ids=lambda path: path.name)
def test_a_shipped_policy_passes_the_check_and_the_schema(path):
    result = check(path)
    assert result.returncode == 0, result.stderr
    assert ("FILL IN" in result.stdout) == path.name.startswith("rocm")
    Draft202012Validator(SCHEMA).validate(tomllib.loads(path.read_text()))


@pytest.mark.parametrize(
    ("text", "valid"),
    [
        ("gate.checks = 'Jenkins'", True),
        ("gate.aprovals = 1", False),
        ("gate.approvals = 0", False),
        ("gate.merge = 'octopus'", False),
        ("[[sweep]]\nname = 'a'", False),
    ],
)
def test_the_schema_tells_good_from_bad(text, valid):
    assert Draft202012Validator(SCHEMA).is_valid(tomllib.loads(text)) == valid


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("runer = 'local'", "runer: unknown key; did you mean `runner`?"),
        ("checks = 'captur'", "checks: `captur` is not in the GPU suite; did you mean `capture`?"),
        ("required = 'capture/repay'", "required: `capture/repay` is not among the checks"),
        ("checks = 'handles'\nrequired = 'capture/replay'", "required: `capture/replay` is not"),
    ],
)
def test_check_fails_on_a_broken_policy(tmp_path, line, message):
    path = tmp_path / "p.toml"
    path.write_text(f"[[gate.validation]]\nname = 'v'\nsuite = 'gpu'\n{line}\n")
    result = check(path)
    assert result.returncode == 1
    assert result.stderr.startswith(f"{path}: gate.validation[1].{message}")


def test_check_names_a_file_that_is_missing(tmp_path):
    result = check(tmp_path / "absent.toml")
    assert result.returncode == 2
    assert "absent.toml: can't be read: No such file" in result.stderr


def test_each_pytorch_release_has_its_own_interpreter():
    gate = shipped("rocm-pytorch.toml").gate
    [old], [new] = (gate.validations_for(branch, ["README.md"]) for branch in gate.branches)
    assert old.python != new.python


@pytest.mark.parametrize("name", ["rocm-pytorch.toml", "rocm-xla.toml"])
@pytest.mark.parametrize(
    ("subject", "body", "selected"),
    [
        ("[ROCm] Fix a handle", "", True),
        ("Use one stream for warm-up and capture", "hipBLASLt keeps a handle per stream.", True),
        ("Calibrate the delay", "It ran for 10 s on gfx1100.", True),
        ("Clear workspaces first", "Fails when TEST_WITH_ROCM is set.", True),
        ("Fix a typo", "cc @jeffdaily @ROCmSupport", False),
        ("Ship ownership of a chip", "Build on amd64; read /proc/meminfo and procmap.", False),
    ],
)
def test_the_sweeps_find_fixes_that_name_rocm_only_in_the_body(name, subject, body, selected):
    [sweep] = shipped(name).sweeps
    assert (search(sweep.subject, subject) or search(sweep.body, body)) == selected


def test_a_branch_in_rocms_fork_is_no_mention_of_rocm():
    [sweep] = shipped("rocm-xla.toml").sweeps
    assert not search(sweep.body, "COPYBARA_INTEGRATE_REVIEW=URL from ROCm:bump-a-tool")


def test_the_manual_has_every_key_and_valid_examples():
    keys = {key for table in SCHEMA["$defs"].values() for key in table["properties"]}
    assert {key for key in keys if f"{key}`" not in MANUAL and f"{key}]" not in MANUAL} == set()
    examples = re.findall(r"```toml\n(.*?)```", MANUAL, re.DOTALL)
    assert [load_policy(example.encode(), "docs/policy.md") for example in examples]
