"""Makes small mechanical changes in torch's capture, stream, pool and calibration code.

It reads torch's sources and does not import them. `gpu_mutation.py` runs what it makes.
"""

import ast
import copy
import hashlib
from collections import Counter
from dataclasses import dataclass

STREAM_CODE = {
    "_sleep",
    "StreamContext",
    "stream",
    "_set_stream_by_id",
    "set_stream",
    "synchronize",
    "current_stream",
    "default_stream",
    "get_stream_from_external",
    "current_blas_handle",
}
# The classes and functions that are changed in each file. None stands for all of them.
TARGETS = {
    "torch/cuda/graphs.py": None,
    "torch/cuda/streams.py": None,
    "torch/cuda/tunable.py": None,
    "torch/cuda/memory.py": {"MemPool", "use_mem_pool", "memory_snapshot"},
    "torch/cuda/__init__.py": STREAM_CODE,
    "torch/testing/_internal/common_utils.py": {"get_cycles_per_ms"},
}
DROPPABLE = (ast.Expr, ast.Assign, ast.AugAssign, ast.Return, ast.Raise, ast.Assert, ast.Delete)


@dataclass(frozen=True)
class Mutant:
    id: str  # it stays the same when lines move
    file: str
    line: int
    place: str  # the class or function at the top of the file
    mark: str  # the statement that must run for the change to matter
    change: str
    span: tuple[int, int]  # of the place's lines
    text: str  # the place's new source

    def applied_to(self, source):
        lines = source.splitlines(keepends=True)
        return "".join([*lines[: self.span[0]], self.text, "\n", *lines[self.span[1] :]])


def places(file, tree):
    for node in tree.body:
        if isinstance(node, ast.FunctionDef | ast.ClassDef):
            overload = any(ast.unparse(one) == "overload" for one in node.decorator_list)
            if not overload and (TARGETS[file] is None or node.name in TARGETS[file]):
                yield node


def functions(place):
    body = place.body if isinstance(place, ast.ClassDef) else [place]
    return [node for node in body if isinstance(node, ast.FunctionDef)]


def mark_of(file, place, statement):
    return f"{file}:{place.name}:{statement.lineno}"


def is_docstring(node):
    return isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)


def slots(node, statement):
    """Each child, as (parent, field, index, child, its statement). Not types and messages."""
    if isinstance(node, ast.Raise) or ast.unparse(getattr(node, "func", ast.Pass())).endswith(
        "warn"
    ):
        return
    for field, value in ast.iter_fields(node):
        if field in ("annotation", "returns", "msg"):
            continue
        for index, child in enumerate(value) if isinstance(value, list) else [(None, value)]:
            if isinstance(child, ast.AST) and not is_docstring(child):
                own = child if isinstance(child, ast.stmt) else statement
                yield node, field, index, child, own
                yield from slots(child, own)


def changed(node, **fields):
    other = copy.copy(node)
    vars(other).update(fields)
    return other


def swapped(items, at=0):
    return [*items[:at], items[at + 1], items[at], *items[at + 2 :]]


def other_constant(value):
    if isinstance(value, bool):
        return not value
    return value + "X" if isinstance(value, str) else value * 10 if value % 1 else value + 1


def variants(parent, field, node):
    """The operator's name and the new node, for each way to change this one."""
    if isinstance(node, DROPPABLE):
        yield "drop-statement", ast.Pass()
    if isinstance(node, ast.With):
        yield "drop-statement", ast.If(ast.Constant(True), node.body, [])
    if field == "test" or field == "ifs" or (isinstance(parent, ast.BoolOp) and field == "values"):
        yield "negate", ast.UnaryOp(ast.Not(), node)
    if isinstance(node, ast.Constant) and isinstance(node.value, int | float | str):
        yield "constant", ast.Constant(other_constant(node.value))
    if isinstance(node, ast.Call):
        yield from call_variants(parent, node)
    if isinstance(node, ast.BinOp) and isinstance(node.op, ast.Sub | ast.Div | ast.Mod):
        yield "order", changed(node, left=node.right, right=node.left)


def call_variants(parent, call):
    if ast.unparse(call.func).endswith("warn"):
        return
    for keyword in call.keywords:
        yield (
            "drop-argument",
            changed(call, keywords=[k for k in call.keywords if k is not keyword]),
        )
    if call.args:
        yield "drop-argument", changed(call, args=call.args[:-1])
    if len(call.args) > 1 and ast.dump(call.args[0]) != ast.dump(call.args[1]):
        yield "order", changed(call, args=swapped(call.args))
    if not isinstance(parent, ast.Expr):
        if len(call.args) == 1 and not isinstance(call.args[0], ast.Starred):
            yield "drop-call", call.args[0]
        elif not call.args and isinstance(call.func, ast.Attribute):
            yield "drop-call", call.func.value


def edits(function):
    """Each edit as (operator, statement, parent, field, new value, text before, text after)."""
    first = next((one for one in function.body if not is_docstring(one)), function)
    for parent, field, index, node, statement in slots(function, first):
        value = getattr(parent, field)
        for operator, new in variants(parent, field, node):
            whole = new if index is None else [*value[:index], new, *value[index + 1 :]]
            yield operator, statement, parent, field, whole, brief(node), brief(new)
        # Two calls in a row, which are made for their effects.
        pair = value[index : index + 2] if isinstance(node, ast.Expr) else []
        if len(pair) == 2 and isinstance(pair[1], ast.Expr):
            texts = ["; ".join(map(brief, calls)) for calls in (pair, pair[::-1])]
            yield "order", statement, parent, field, swapped(value, index), *texts


def brief(node):
    return ast.unparse(node).partition("\n")[0]


def mutants_of(file, source):
    seen = Counter()
    for place in places(file, ast.parse(source)):
        span = (min(n.lineno for n in [place, *place.decorator_list]) - 1, place.end_lineno)
        for function in functions(place):
            for operator, statement, parent, field, new, before, after in list(edits(function)):
                old = getattr(parent, field)
                setattr(parent, field, new)
                text = ast.unparse(place)
                setattr(parent, field, old)
                name = ".".join(dict.fromkeys([place.name, function.name]))
                key = (file, name, brief(statement), before, after)
                seen[key] += 1
                digest = hashlib.sha256(repr((key, seen[key])).encode()).hexdigest()[:8]
                mark, change = mark_of(file, place, statement), f"{before} -> {after}"
                id_ = f"{name}/{operator}/{digest}"
                yield Mutant(id_, file, statement.lineno, place.name, mark, change, span, text)


def half(sources, which, seed, per_file):
    """The seed deals each file's mutants into two halves. Any first part is a fair sample."""

    def rank(mutant):
        return hashlib.sha256(f"{seed} {mutant.id}".encode()).digest()

    ranked = []
    for file in TARGETS:
        dealt = sorted(mutants_of(file, sources[file]), key=rank)[which::2][:per_file]
        ranked += [(number / len(dealt), file, mutant) for number, mutant in enumerate(dealt)]
    return [mutant for *_, mutant in sorted(ranked, key=lambda entry: entry[:2])]


def with_marks(file, source):
    """The source, with a call of `marks.reach` before each statement that can be changed."""
    tree = ast.parse(source)
    for place in places(file, tree):
        for node in [node for function in functions(place) for node in ast.walk(function)]:
            for field in ("body", "orelse", "finalbody"):
                if isinstance(block := getattr(node, field, None), list):
                    setattr(node, field, [s for one in block for s in marked(file, place, one)])
    return ast.unparse(tree)


def marked(file, place, statement):
    call = f"__import__('marks').reach({mark_of(file, place, statement)!r})"
    # TorchScript compiles some of this code, and leaves out what stands under this condition.
    call = f"if not torch.jit.is_scripting(): {call}"
    return [statement] if is_docstring(statement) else [*ast.parse(call).body, statement]
