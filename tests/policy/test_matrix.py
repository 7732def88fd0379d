import pytest

from bot.gate.evidence import definition_digest
from bot.policy import PolicyError, Validation, load_policy

UNIT = """
[[gate.validation]]
name = "unit"
command = ["pytest"]
junit = "out/*.xml"
env = { SHARED = "1", ARCH = "none" }
"""


def gate(matrix):
    return load_policy(f"{UNIT}matrix = [{matrix}]".encode(), "p.toml").gate


def test_each_entry_is_a_validation_with_its_keys_laid_over_the_shared_ones():
    found = gate(
        '{ name = "a", env = { ARCH = "a" } }, { name = "b", branches = "release/2", retries = 0 }'
    )
    first, second = found.validations_for("release/2", ["x"])
    assert (first.name, first.env, first.retries) == ("unit/a", {"SHARED": "1", "ARCH": "a"}, 2)
    assert (second.name, second.junit, second.retries) == ("unit/b", ("out/*.xml",), 0)
    assert found.validations_for("release/1", ["x"]) == (first,)
    assert [first.is_among({name}) for name in ("unit", "unit/a", "unit/b")] == [True, True, False]
    assert Validation.model_validate(first.model_dump(mode="json", exclude_defaults=True)) == first


def test_adding_a_machine_keeps_the_evidence_of_the_others():
    one, two = gate('{ name = "a" }'), gate('{ name = "a" }, { name = "b" }')
    digests = [definition_digest(each) for each in (*one.validations, *two.validations)]
    assert digests[0] == digests[1] != digests[2]


@pytest.mark.parametrize(
    ("matrix", "message"),
    [
        ('{ name = "a" }, { name = "A" }', "two have the name `unit/A`"),
        ("{ retries = 1 }", r"validation\[1\].matrix\[1\].name: is missing"),
        ('{ name = "a", lables = "x" }', r"matrix\[1\].lables: unknown key; did you mean `labels`"),
        ('{ name = "a", labels = "x" }', "in the matrix entry `a`: `labels` works only with"),
        ('{ name = "a", matrix = [] }', r"matrix\[1\].matrix: unknown key"),
        (f'{{ name = "{"a" * 60}" }}', "up to 64"),
    ],
)
def test_a_bad_entry_is_named(matrix, message):
    with pytest.raises(PolicyError, match=message):
        gate(matrix)
