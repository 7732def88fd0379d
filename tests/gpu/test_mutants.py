"""The mutation benchmark's figures mean something only if its mutants and halves are sound."""

import ast
import sys
from types import SimpleNamespace

from benchmarks import gpu_mutants

FILE = "torch/cuda/graphs.py"
SOURCE = '''
BEFORE = 1

def scale(value: int, factor=2):
    """Not to be changed."""
    if value < 0:
        raise ValueError("nor this")
    log.append(value)
    log.append(factor)
    return pow(abs(value), factor)

AFTER = 2
'''


def test_each_mutant_makes_one_change_and_keeps_its_id_when_lines_move():
    mutants = list(gpu_mutants.mutants_of(FILE, SOURCE))
    assert {mutant.change for mutant in mutants} >= {
        "2 -> 3",
        "value < 0 -> not value < 0",
        "log.append(value) -> pass",
        "log.append(value); log.append(factor) -> log.append(factor); log.append(value)",
        "abs(value) -> value",
        "pow(abs(value), factor) -> pow(abs(value))",
        "pow(abs(value), factor) -> pow(factor, abs(value))",
    }
    texts = [ast.unparse(ast.parse(mutant.applied_to(SOURCE))) for mutant in mutants]
    assert len({*texts, ast.unparse(ast.parse(SOURCE))}) == len(mutants) + 1
    assert all("BEFORE" in text and "AFTER" in text and "X" not in text for text in texts)
    moved = gpu_mutants.mutants_of(FILE, f"\n\n{SOURCE}")
    assert [mutant.id for mutant in moved] == [mutant.id for mutant in mutants]


def test_the_seed_deals_every_mutant_into_one_half():
    sources = dict.fromkeys(gpu_mutants.TARGETS, "") | {FILE: SOURCE}

    def ids(which, seed):
        return {mutant.id for mutant in gpu_mutants.half(sources, which, seed, 100)}

    assert ids(0, 1) ^ ids(1, 1) == {mutant.id for mutant in gpu_mutants.mutants_of(FILE, SOURCE)}
    assert ids(0, 1) != ids(0, 2)


def test_marks_tell_which_mutants_a_run_reaches(monkeypatch):
    reached = set()
    monkeypatch.setitem(sys.modules, "marks", SimpleNamespace(reach=reached.add))
    names = {"log": [], "torch": SimpleNamespace(jit=SimpleNamespace(is_scripting=lambda: False))}
    exec(gpu_mutants.with_marks(FILE, SOURCE), names)
    assert names["scale"](3) == 9
    missed = [m.change for m in gpu_mutants.mutants_of(FILE, SOURCE) if m.mark not in reached]
    assert missed == ["raise ValueError('nor this') -> pass"]
