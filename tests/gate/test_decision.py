"""The decision follows the table, and no condition can be taken out of it unnoticed."""

from dataclasses import replace

import pytest

from bot.gate import decision
from tests.gate.cases import DECISIONS, GREEN
from tests.gate.mutants import unnoticed_mutants


def decided(module, name):
    changes, *expected = DECISIONS[name]
    result = module.decide(replace(GREEN, **changes))
    needs = " ".join(obstacle.need for obstacle in result.obstacles)
    flags = " ".join(flag for flag in ("run", "queued", "merge") if getattr(result, flag))
    # Only code that writers wrote, with no program's help, may use the kept workspaces.
    is_trusted = module.Snapshot.is_trusted.fget(replace(GREEN, **changes))
    expected.append(changes.get("from_writers", True) and "by_program" not in changes)
    return [result.conclusion, needs, flags, is_trusted], expected


@pytest.mark.parametrize("name", DECISIONS)
def test_the_decision(name):
    found, expected = decided(decision, name)
    assert found == expected


def test_taking_out_any_one_condition_fails_a_case(monkeypatch):
    assert unnoticed_mutants(decision, DECISIONS, decided, monkeypatch) == []
