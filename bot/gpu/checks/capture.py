"""`make_graphed_callables`: warm-up and capture on one stream, and replay equal to eager."""

import itertools
from collections.abc import Callable, Collection
from typing import Any

from .. import blas
from ..registry import check
from ..results import Failed, require
from .support import current_stream, disable, matrix, require_product, wrap


def _graph_a_layer(visit: Callable[[str], None]) -> None:
    """Graph a linear layer that calls `visit` in each forward and backward pass."""
    import torch

    weight, bias = matrix(), matrix()[0]

    def layer(inputs: Any) -> Any:
        visit("forward")
        # With a bias, ROCm goes through hipBLASLt.
        outputs = torch.nn.functional.linear(inputs, weight, bias)
        outputs.register_hook(lambda _: visit("backward"))
        return outputs

    torch.cuda.make_graphed_callables(layer, (matrix().requires_grad_(),))


@check("capture/one-stream", cuda="defect", rocm="defect")
def one_stream() -> dict[str, Any]:
    import torch

    seen: dict[str, set[int]] = {}
    captures = itertools.count(1)

    def visit(step: str) -> None:
        phase = "capture" if torch.cuda.is_current_stream_capturing() else "warm-up"
        seen.setdefault(f"{step} {phase}", set()).add(current_stream())

    # Autograd runs a backward pass on its forward's stream, so a backward capture that
    # begins on another stream shows only here.
    @wrap(torch.cuda.CUDAGraph, "capture_begin")
    def _(begin: Any, *args: Any, **kwargs: Any) -> None:
        seen[f"start of capture {next(captures)}"] = {current_stream()}
        begin(*args, **kwargs)

    _graph_a_layer(visit)
    for step in ["forward warm-up", "forward capture", "backward capture", "start of capture 2"]:
        require(step in seen, f"saw no {step}")
    warm_up = seen["forward warm-up"]
    require(len(warm_up) == 1, "the warm-up ran on several streams")
    strays = [step for step, streams in seen.items() if streams != warm_up]
    require(not strays, f"not on the warm-up's stream: {', '.join(strays)}")
    return {"steps": list(seen)}


@check("capture/no-new-handle", cuda="defect", rocm="defect")
def no_new_handle() -> dict[str, Any]:
    """Keep a real handle for each stream, as ROCm does for hipBLASLt."""
    import torch

    handles: dict[int, int] = {}
    late: list[str] = []
    rocm = blas.platform() == "rocm"

    def visit(step: str) -> None:
        if current_stream() in handles:
            return
        if torch.cuda.is_current_stream_capturing():
            late.append(step)
        # In a capture, hipblasLtCreate exits or hangs (ROCm/rocm-libraries#11838).
        handles[current_stream()] = 0 if late and rocm else blas.create_handle()

    outcome = "that ends or hangs a process on ROCm" if rocm else "the capture survived it"
    try:
        _graph_a_layer(visit)
    except RuntimeError as error:
        if not late:
            raise
        outcome = f"the capture died: {str(error).splitlines()[0]}"
    if late:
        raise Failed(f"a handle was first created during the {late[0]} capture, and {outcome}")
    return {"handles": len(handles)}


def _steer_captures(astray: Collection[int]) -> None:
    """Whatever the build does, put these captures on a new stream and the rest on the warm-up's."""
    import torch

    entered: list[Any] = []
    captures = itertools.count(1)

    @wrap(torch.cuda.StreamContext, "__enter__")
    def _(enter: Any, context: Any) -> Any:
        entered.append(context.stream)
        return enter(context)

    @wrap(torch.cuda.graph, "__init__")
    def _(init: Any, *args: Any, **kwargs: Any) -> None:
        kwargs["stream"] = torch.cuda.Stream() if next(captures) in astray else entered[0]
        init(*args, **kwargs)


@one_stream.remedy
@no_new_handle.remedy
def captures_on_the_warm_up_stream() -> None:
    _steer_captures(astray=())


@one_stream.control(shows="warm-up's stream: start of capture 1")
@no_new_handle.control(shows="first created during the forward capture")
def captures_on_other_streams() -> None:
    _steer_captures(astray={1, 2})


@one_stream.control(shows="warm-up's stream: start of capture 2")
def half_fix() -> None:
    _steer_captures(astray={2})


@check("capture/replay", shares="callables")
def replay() -> dict[str, Any]:
    import torch

    weights = [matrix().requires_grad_() for _ in range(2)]

    def model(inputs: Any, first: Any, second: Any) -> Any:
        return torch.relu(inputs @ first) @ second

    def outcome(function: Any, inputs: Any, upstream: Any) -> list[Any]:
        outputs = function(inputs, *weights)
        gradients = torch.autograd.grad(outputs, [inputs, *weights], upstream)
        return [tensor.detach().cpu() for tensor in (outputs, *gradients)]

    samples = tuple(matrix().requires_grad_() for _ in range(3))
    graphed = torch.cuda.make_graphed_callables(model, samples)
    names = ["output", "input's gradient", "first weight's gradient", "second weight's gradient"]
    rounds = 3
    for round_ in range(1, rounds + 1):
        inputs, upstream = matrix().requires_grad_(), matrix()
        replayed, eager = outcome(graphed, inputs, upstream), outcome(model, inputs, upstream)
        for name, got, wanted in zip(names, replayed, eager, strict=True):
            gap = (got - wanted).abs().max().item()
            require(gap == 0, f"the {name} differs from eager's by {gap:g} in replay {round_}")
    return {"replays": rounds}


@replay.control(shows="the output differs")
def no_input_copy() -> None:
    import torch

    torch.Tensor.copy_ = lambda tensor, *_, **__: tensor


@replay.control(shows="gradient differs")
def no_backward_replay() -> None:
    import torch

    order: list[Any] = []

    @wrap(torch.cuda.CUDAGraph, "replay")
    def _(replay_graph: Any, graph: Any) -> None:
        order.append(graph)
        if graph is order[0]:
            replay_graph(graph)


@check("capture/training-step", shares="callables")
def training_step() -> None:
    """As torch's manual does it: warm up on one stream, and capture both passes on another.

    On ROCm, autograd's thread then needs a handle for a stream that is new to it (pytorch#196397).
    """
    import torch

    inputs, weight, bias = matrix(), matrix().requires_grad_(), matrix()[0]

    def gradient() -> Any:
        outputs = torch.nn.functional.linear(inputs, weight, bias)
        return torch.autograd.grad(outputs, weight, inputs)[0]

    side, graph = torch.cuda.Stream(), torch.cuda.CUDAGraph()
    torch.cuda.synchronize()
    with torch.cuda.stream(side):
        gradient()
    with torch.cuda.graph(graph, stream=torch.cuda.Stream()):
        replayed = gradient()
    inputs.copy_(matrix())
    graph.replay()
    require_product(replayed, inputs.t(), inputs, "a replayed backward pass")


@training_step.control(shows="wrong product")
def nothing_is_replayed() -> None:
    import torch

    disable(torch.cuda.CUDAGraph, "replay")
