"""`make_graphed_callables`: what it returns is a drop-in replacement for what it was given."""

from typing import Any

from ..registry import check
from ..results import Failed, require
from .support import (
    ignore_keyword,
    matrix,
    needs,
    replace,
    require_equal,
    require_refusal,
    since,
    wrap,
)


def sample(size: int = 4) -> Any:
    return matrix(size).requires_grad_()


def graphed(*args: Any, **kwargs: Any) -> Any:
    return needs("cuda.make_graphed_callables")(*args, **kwargs)


def scaler(size: int = 4) -> Any:
    """A module that multiplies by its weight, and counts the runs of its Python."""
    import torch

    def forward(inputs: Any, extra: int = 0) -> Any:
        module.runs += 1
        return inputs * module.weight + (extra + module.training)

    module = torch.nn.Module()
    module.weight, module.runs, module.forward = torch.nn.Parameter(matrix(size)), 0, forward
    return module


def require_same(got: Any, wanted: Any, what: str) -> None:
    same = got is None if wanted is None else got is not None and got.tolist() == wanted.tolist()
    require(same, f"{what} differs from eager's")


def require_drop_in(replayed: Any, eager: Any, leaves: list[Any], what: str) -> None:
    """Both are called with nothing, and return one tensor that depends on the leaves."""
    import torch

    upstream, outcomes = None, []
    for function in (replayed, eager):
        output = function()
        upstream = matrix(len(output)) if upstream is None else upstream
        gradients = torch.autograd.grad(output, leaves, upstream, allow_unused=True)
        outcomes.append([None if t is None else t.detach().clone() for t in (output, *gradients)])
    for number, (got, wanted) in enumerate(zip(*outcomes, strict=True)):
        require_same(got, wanted, f"{f'gradient {number}' if number else 'the output'} of {what}")


@check("capture/module", shares="callables")
def whole_module() -> None:
    import torch

    layer = scaler()
    layer.register_buffer("constant", matrix(4))
    eager = layer.forward
    require(graphed(layer, (sample(),)) is layer, "another module was returned than was given")
    for _ in range(2):
        inputs, runs = sample(), layer.runs
        layer(inputs)
        require_equal(layer.runs - runs, 0, "the number of Python runs in a graphed call")
        leaves = [inputs, layer.weight]
        require_drop_in(lambda x=inputs: layer(x), lambda x=inputs: eager(x), leaves, "a module")
        outputs = [layer(inputs), layer(inputs)]
        require(outputs[0] is not outputs[1], "two calls share one output, and so its history")
        first, second = (torch.autograd.grad(out, inputs, inputs)[0] for out in outputs)
        require(first is not second, "two backward passes share one gradient")
        # As an optimizer does.
        layer.weight.data.add_(1)


@whole_module.control(shows="gradient 2 of a module")
def parameters_get_no_gradient() -> None:
    replace(needs("nn.Module"), "parameters", lambda _: iter(()))


@check("capture/structures", shares="callables")
def structures() -> None:
    """Arguments and results may be nested, and only some of either need gradients."""

    def function(mask: Any, pair: dict[str, Any], last: Any) -> dict[str, Any]:
        first, second = pair["first"], pair["rest"][0]
        return {"plain": mask + 1, "learned": [first * mask, second * last + first]}

    def arguments() -> tuple[Any, ...]:
        return matrix(4), {"first": sample(), "rest": [sample()]}, sample()

    def total(which: Any) -> Any:
        result = which(*given)
        require_equal(list(result), ["plain", "learned"], "the keys of a nested result")
        return result["learned"][0] * 3 + result["learned"][1] + result["plain"].detach()

    replayed, given = graphed(function, arguments()), arguments()
    leaves = [given[1]["first"], given[1]["rest"][0], given[2]]
    require_drop_in(lambda: total(replayed), lambda: total(function), leaves, "a nested call")


@structures.control(shows="of a nested call")
def arguments_in_reverse() -> None:
    calls = iter([1, -1])

    @wrap(needs("utils._pytree"), "arg_tree_leaves")
    def _(flatten: Any, *args: Any) -> Any:
        return flatten(*args)[:: next(calls, 1)]


@check("capture/eval-mode", shares="callables")
def eval_mode() -> None:
    """The graph serves only the mode that it was captured in."""
    for captured in (True, False):
        layer = graphed(scaler().train(captured), (sample(),))
        for training in (not captured, captured):
            inputs, runs = sample(), layer.runs
            output = layer.train(training)(inputs)
            what = f"a module, graphed with training={captured} and run with training={training},"
            require_same(output, inputs * layer.weight + training, f"the output of {what}")
            require_equal(layer.runs == runs, training == captured, f"replaying {what}")


@eval_mode.control(shows="run with training=False")
def training_graph_in_eval_mode() -> None:
    @wrap(needs("cuda"), "make_graphed_callables")
    def _(make: Any, layer: Any, *args: Any) -> Any:
        make(layer, *args).train = lambda _: layer
        return layer


@check("capture/eval-keywords", shares="callables")
def eval_keywords() -> None:
    layer, inputs = graphed(scaler(), (sample(),)), sample()
    with since((2, 9), "keyword arguments for a graphed module in its other mode"):
        try:
            output = layer.eval()(inputs, extra=5)
        except TypeError as error:
            raise Failed(f"a graphed module in eval mode refused a keyword: {error}") from error
    require_same(output, inputs * layer.weight + 5, "the output for a keyword argument")
    try:
        layer.train()(inputs, extra=5)
    except TypeError:
        return
    raise Failed("a replay ignored a keyword argument, which its graph can't take")


@eval_keywords.control(shows="for a keyword argument")
def keywords_are_lost() -> None:
    ignore_keyword(needs("nn.Module"), "__call__", "extra")


@check("capture/no-gradients", shares="callables")
def no_gradients() -> None:
    try:
        replayed = graphed(lambda inputs: inputs + 1, (matrix(4),))
    except (RuntimeError, ValueError) as error:
        raise Failed(f"a function without gradients can't be graphed: {error}") from error
    inputs = matrix(4)
    require_same(replayed(inputs), inputs + 1, "the output of a function without gradients")
    # Its input asks for a gradient, and its output has none to give.
    replayed, inputs = graphed(lambda inputs: inputs.detach() + 1, (sample(),)), sample()
    require_same(replayed(inputs), inputs + 1, "the output of a function that detaches")


@no_gradients.control(shows="without gradients can't be graphed")
def backward_is_always_run() -> None:
    @wrap(needs("cuda"), "make_graphed_callables")
    def _(make: Any, function: Any, samples: Any) -> Any:
        needs("autograd.grad")(function(*samples).sum(), samples)
        return make(function, samples)


@check("capture/unused-input", shares="callables")
def unused_input() -> None:
    def function(unused: Any, used: Any) -> Any:
        return used * 2

    try:
        replayed = graphed(function, (sample(), sample()), allow_unused_input=True)
    except RuntimeError as error:
        raise Failed(f"allow_unused_input did not allow an unused input: {error}") from error
    given = [sample(), sample()]
    require_drop_in(lambda: replayed(*given), lambda: function(*given), given, "an unused input")
    require_refusal(lambda: graphed(function, (sample(), sample())), "an unused input")


@unused_input.control(shows="did not allow")
def allowance_is_lost() -> None:
    ignore_keyword(needs("cuda"), "make_graphed_callables", "allow_unused_input")
