"""How `make_graphed_callables` goes to work: its refusals, its warm-up, its order and its pool."""

import warnings
from typing import Any

from ..registry import check
from ..results import require
from .callables import graphed, require_drop_in, sample, scaler
from .delays import hold, is_idle
from .support import (
    current_stream,
    ignore_keyword,
    matrix,
    needs,
    replace,
    require_equal,
    require_refusal,
    wrap,
)


@check("capture/refusals", shares="callables")
def refusals() -> None:
    """Each of these would be graphed into something that is silently wrong."""
    import torch

    def refuse(layer: Any, what: str) -> None:
        require_refusal(lambda: graphed(layer, (sample(),)), what)
        require_equal(layer.runs, 0, f"the number of runs before the refusal of {what}")

    for kind in ("forward_hook", "forward_pre_hook", "full_backward_hook"):
        layer = scaler()
        getattr(layer, f"register_{kind}")(lambda *_: None)
        refuse(layer, f"a module with a {kind}")
    layer = scaler()
    layer.register_buffer("trainable", sample())
    refuse(layer, "a module with a trainable buffer")
    require_refusal(lambda: graphed(lambda x, _: x + 1, (matrix(4), 1)), "a number as a sample")
    with torch.autocast("cuda", cache_enabled=True):
        refuse(scaler(), "autocast with its cache")
    with torch.autocast("cuda", cache_enabled=False):
        graphed(scaler(), (sample(),))


@refusals.control(shows="autocast with its cache was accepted")
def autocast_cache_goes_unnoticed() -> None:
    import torch

    replace(torch, "is_autocast_cache_enabled", lambda: False)


@check("capture/double-backward", shares="callables")
def double_backward() -> None:
    """A second derivative isn't supported, and must not come out as zero."""
    import torch

    inputs = sample()
    output = graphed(lambda x: x * x, (sample(),))(inputs)
    (gradient,) = torch.autograd.grad(output, inputs, sample(), create_graph=True)
    require_refusal((gradient + inputs).sum().backward, "a second derivative through a graph")


@double_backward.control(shows="second derivative")
def differentiable_twice() -> None:
    replace(needs("autograd.function"), "once_differentiable", lambda backward: backward)


def _traced(name: str, steps: list[tuple[str, bool]]) -> Any:
    """A function that notes each of its passes, and whether it was captured."""
    import torch

    def note(step: str) -> None:
        steps.append((f"{step} {name}", torch.cuda.is_current_stream_capturing()))

    def function(inputs: Any) -> Any:
        note("forward")
        outputs = inputs * inputs
        outputs.register_hook(lambda _: note("backward"))
        return outputs

    return function


@check("capture/warm-up", shares="callables")
def warm_up() -> None:
    import torch

    for options, rounds in [({}, 3), ({"num_warmup_iters": 1}, 1)]:
        steps: list[tuple[str, bool]] = []
        with warnings.catch_warnings():
            warnings.filterwarnings("error", category=FutureWarning, module=r"torch\.cuda\.")
            graphed(_traced("f", steps), (sample(),), **options)
        eager = [step for step, captured in steps if not captured]
        require_equal(eager, ["forward f", "backward f"] * rounds, "the warm-up")

    busy, inputs = torch.cuda.Stream(), sample()
    seen: list[int] = []

    def look(tensor: Any) -> Any:
        if not seen:
            seen.extend([is_idle(busy), current_stream()])
        return tensor * tensor

    hold(busy, 50)
    graphed(look, (inputs,))
    require(seen[0], "the warm-up began before earlier work was done")
    require(seen[1], "the warm-up ran on the default stream")
    require_equal(current_stream(), 0, "the current stream after make_graphed_callables")


@warm_up.control(shows="the warm-up is")
def warm_up_count_is_lost() -> None:
    ignore_keyword(needs("cuda"), "make_graphed_callables", "num_warmup_iters")


@check("capture/several", shares="callables")
def several() -> None:
    """Graphs in one pool are safe only if they are captured in the order in which they run."""
    steps: list[tuple[str, bool]] = []
    layer, inputs = scaler(), sample()
    eager = (_traced("f", steps), layer.forward, _traced("g", steps), lambda a, b: a * 2 + b)
    samples = ((sample(),), (sample(),), (sample(),), (sample(), matrix(4)))
    replayed = graphed((eager[0], layer, *eager[2:]), samples)
    require(isinstance(replayed, tuple) and len(replayed) == 4, "four callables gave no four")
    order = [step for step, captured in steps if captured]
    wanted = ["forward f", "forward g", "backward g", "backward f"]
    require_equal(order, wanted, "the order of the captures")

    def chain(functions: Any) -> Any:
        return functions[3](functions[2](functions[1](functions[0](inputs))), offset)

    offset, leaves = matrix(4), [inputs, layer.weight]
    require_drop_in(lambda: chain(replayed), lambda: chain(eager), leaves, "a chain of callables")
    alone = graphed((scaler(),), ((sample(),),))
    require(isinstance(alone, tuple), "a tuple of one callable gave no tuple")


@several.control(shows="order of the captures")
def captured_one_by_one() -> None:
    @wrap(needs("cuda"), "make_graphed_callables")
    def _(make: Any, functions: Any, samples: Any) -> Any:
        return tuple(map(make, functions, samples))


@check("capture/shared-pool", shares="callables")
def shared_pool() -> None:
    import torch

    captured: list[Any] = []

    @wrap(torch.cuda.CUDAGraph, "capture_end")
    def _(end: Any, graph: Any) -> None:
        end(graph)
        captured.append(graph)

    def pools(**options: Any) -> set[tuple[int, int]]:
        before = len(captured)
        graphed((scaler(), scaler()), ((sample(),), (sample(),)), **options)
        return {graph.pool() for graph in captured[before:]}

    first, token = pools(), torch.cuda.graph_pool_handle()
    require_equal(len(first), 1, "the number of pools for callables that were graphed together")
    require(pools() != first, "callables that were graphed apart share a pool")
    require_equal(pools(pool=token), {token}, "the pool of callables that were given one")


@shared_pool.control(shows="that were given one")
def given_pool_is_lost() -> None:
    ignore_keyword(needs("cuda"), "make_graphed_callables", "pool")
