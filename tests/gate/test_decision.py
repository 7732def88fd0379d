"""The decision follows the table, and no condition can be taken out of it unnoticed."""

import ast
import copy
import inspect
import sys
import types
from dataclasses import replace

import pytest

from bot.gate import comparison, decision
from tests.gate.cases import DECISIONS, GREEN, JUDGEMENTS


def decided(module, name):
    changes, *expected = DECISIONS[name]
    result = module.decide(replace(GREEN, **changes))
    needs = " ".join(obstacle.need for obstacle in result.obstacles)
    flags = " ".join(flag for flag in ("run", "queued", "merge") if getattr(result, flag))
    return [result.conclusion, needs, flags], expected


def judged(module, name):
    validation, *sides, waived, result, change = JUDGEMENTS[name]
    judgement = module.judge(validation, *(module.Evidence(**vars(s)) for s in sides), waived)
    changes = {finding.check: finding.change for finding in judgement.findings}
    return [judgement.result, changes.get("b")], [result, change]


@pytest.mark.parametrize("name", DECISIONS)
def test_the_decision(name):
    found, expected = decided(decision, name)
    assert found == expected


@pytest.mark.parametrize("name", JUDGEMENTS)
def test_the_judgement_of_one_validation(name):
    found, expected = judged(comparison, name)
    assert found == expected


def mutants(module):
    """The module without one operand of and/or, one entry of a table or set, or one branch."""
    tree = ast.parse(inspect.getsource(module))
    for index, original in enumerate(ast.walk(tree)):
        field = {ast.BoolOp: "values", ast.Dict: "values", ast.Set: "elts"}.get(type(original))
        parts = getattr(original, field) if field else [original.test] if is_if(original) else []
        for place, part in enumerate(parts):
            mutant = copy.deepcopy(tree)
            node = list(ast.walk(mutant))[index]
            if field:
                getattr(node, field)[place] = ast.Constant(
                    isinstance(getattr(node, "op", 0), ast.And)
                )
            else:
                node.test = ast.Constant(False)
            yield f"line {part.lineno}: {ast.unparse(part)}", ast.fix_missing_locations(mutant)


def is_if(node):
    return isinstance(node, ast.If)


@pytest.mark.parametrize(
    ("module", "table", "run"), [(decision, DECISIONS, decided), (comparison, JUDGEMENTS, judged)]
)
def test_taking_out_any_one_condition_fails_a_case(module, table, run, monkeypatch):
    def is_noticed(tree):
        mutant = types.ModuleType("mutant")
        monkeypatch.setitem(sys.modules, "mutant", mutant)
        exec(compile(tree, "mutant", "exec"), vars(mutant))
        try:
            return any(found != expected for found, expected in (run(mutant, n) for n in table))
        except (AttributeError, TypeError):
            return True

    assert not is_noticed(ast.parse(inspect.getsource(module)))
    results = {
        f"{number} {what}": is_noticed(t) for number, (what, t) in enumerate(mutants(module))
    }
    assert len(results) > 20
    assert [what for what, noticed in results.items() if not noticed] == []
