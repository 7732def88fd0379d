"""Takes conditions out of a module, to see that a table of cases needs each one."""

import ast
import copy
import inspect
import sys
import types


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


def unnoticed_mutants(module, table, run, monkeypatch):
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
    return [what for what, noticed in results.items() if not noticed]
