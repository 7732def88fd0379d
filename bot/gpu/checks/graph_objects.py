"""`CUDAGraph` itself: capturing by hand, resetting, and handing a graph to other libraries."""

from pathlib import Path
from typing import Any

from ..registry import check
from ..results import Failed, NotRun, require
from .graphs import Counter
from .support import disable, ignore_keyword, needs, require_refusal, wrap


@check("capture/by-hand", shares="graphs")
def by_hand() -> None:
    import torch

    counter, stream = Counter(), torch.cuda.Stream()
    require_refusal(counter.graph.replay, "a replay before any capture")
    for when in ("at first", "after reset()"):
        torch.cuda.synchronize()
        with torch.cuda.stream(stream):
            counter.graph.capture_begin()
            counter.count.add_(1)
            counter.graph.capture_end()
        counter.require_replay(f"of a capture by hand, {when},")
        counter.graph.reset()
        require_refusal(counter.graph.replay, "a replay after reset()")


@by_hand.control(shows="replay after reset")
def reset_does_nothing() -> None:
    disable(needs("cuda.CUDAGraph"), "reset")


def _kept() -> Counter:
    needs("cuda.CUDAGraph.raw_cuda_graph")
    counter = Counter(keep_graph=True)
    counter.capture()
    return counter


@check("capture/kept-graph", shares="graphs")
def kept_graph() -> None:
    kept, plain = _kept(), Counter()
    require(kept.graph.raw_cuda_graph(), "raw_cuda_graph() gave no graph")
    kept.require_replay("of a kept graph")
    plain.capture()
    require_refusal(plain.graph.raw_cuda_graph, "raw_cuda_graph() without keep_graph")


@kept_graph.control(shows="keep_graph")
def graph_is_always_kept() -> None:
    wrap(Counter, "__init__")(lambda init, counter, **_: init(counter, keep_graph=True))


@check("capture/instantiate", shares="graphs")
def instantiate() -> None:
    executable, kept = needs("cuda.CUDAGraph.raw_cuda_graph_exec"), _kept()
    require_refusal(lambda: executable(kept.graph), "raw_cuda_graph_exec() before instantiate()")
    kept.graph.instantiate()
    require(executable(kept.graph), "raw_cuda_graph_exec() gave nothing after instantiate()")
    kept.require_replay("after instantiate()")


@instantiate.control(shows="instantiate")
def nothing_is_instantiated() -> None:
    disable(needs("cuda.CUDAGraph"), "instantiate")


@check("capture/debug-dump", rocm=None, shares="graphs")
def debug_dump() -> None:
    needs("cuda.CUDAGraph.raw_cuda_graph")
    counter, file = Counter(keep_graph=True), Path("graph.dot")
    counter.graph.enable_debug_mode()
    counter.capture()
    try:
        counter.graph.debug_dump(str(file))
    except RuntimeError as error:
        if "cuda-bindings" in str(error):
            raise NotRun("this torch dumps a graph only with the package cuda-bindings") from error
        raise
    require(file.exists() and "digraph" in file.read_text(), "debug_dump() wrote no graph")


@debug_dump.control(shows="wrote no graph")
def nothing_is_dumped() -> None:
    disable(needs("cuda.CUDAGraph"), "debug_dump")


@check("capture/external-event", rocm=None, shares="graphs")
def external_event() -> dict[str, Any]:
    """An external event becomes a node of the graph, so a replay can be timed from inside."""
    needs("cuda.Event.__new__", "external")
    event = needs("cuda.Event")
    start, end = (event(enable_timing=True, external=True) for _ in range(2))
    counter = Counter()
    counter.capture(lambda: (start.record(), counter.count.add_(0), end.record()))
    counter.require_replay("with external events")
    try:
        took = start.elapsed_time(end)
    except RuntimeError as error:
        raise Failed(f"a replay did not record its external events: {error}") from error
    require(took > 0, f"external events timed a replay at {took} ms")
    return {"ms": round(took, 4)}


@external_event.control(shows="did not record its external events")
def events_stay_internal() -> None:
    ignore_keyword(needs("cuda.Event"), "__new__", "external")
