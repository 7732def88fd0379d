"""`torch.cuda.graph`: what happens before, inside and after a capture."""

import gc
import weakref
from collections.abc import Callable
from typing import Any

from ..registry import check
from ..results import Failed, require
from .delays import hold, is_idle
from .support import (
    current_stream,
    disable,
    escape_from,
    ignore_keyword,
    megabytes,
    need_native_allocator,
    needs,
    on_new_thread,
    pool_of,
    replace,
    require_equal,
    require_refusal,
    since,
    wrap,
)

_NEVER_DESTROYED: list[Any] = []


class Counter:
    """A graph that adds one, so that its replays can be counted."""

    def __init__(self, **options: Any) -> None:
        import torch

        self.graph = torch.cuda.CUDAGraph(**options)
        self.count = torch.zeros(1, device="cuda").add_(0)

    def capture(self, inside: Callable[[], Any] = lambda: None, **options: Any) -> Any:
        import torch

        with torch.cuda.graph(self.graph, **options):
            self.count.add_(1)
            return inside()

    def require_replay(self, what: str) -> None:
        before = self.count.item()
        self.graph.replay()
        require_equal(self.count.item() - before, 1, f"the work done by a replay {what}")


def _at_capture_begin(look: Callable[[], Any]) -> Callable[[], Any]:
    """A function that captures something, and returns what `look` saw just before it began."""
    counter, seen = Counter(), []
    begin = counter.graph.capture_begin

    def look_and_begin(*args: Any, **kwargs: Any) -> None:
        del counter.graph.capture_begin
        seen.append(look())
        begin(*args, **kwargs)

    counter.graph.capture_begin = look_and_begin
    return lambda: (counter.capture(), seen[0])[1]


@check("capture/context", shares="graphs")
def context() -> None:
    import torch

    def state() -> tuple[int, bool]:
        return current_stream(), torch.cuda.is_current_stream_capturing()

    outer, given = torch.cuda.Stream(), torch.cuda.Stream()
    counter = Counter()
    own, capturing = counter.capture(state)
    require_equal(capturing, True, "is_current_stream_capturing() in a capture")
    require_equal(state(), (0, False), "the stream and its capturing after torch.cuda.graph")
    require_equal(counter.count.item(), 0, "the work done by a capture")
    counter.require_replay("of torch.cuda.graph")
    with torch.cuda.stream(outer):
        inside = Counter().capture(state, stream=given)
        require(inside == (given.cuda_stream, True), "the capture ignored its stream")
        require(state() == (outer.cuda_stream, False), "a capture left another stream current")
        # Captures can share a pool's memory only if they share a stream.
        require(Counter().capture(state)[0] == own, "two captures had different default streams")
    counter = Counter()
    escape_from(torch.cuda.graph(counter.graph), "torch.cuda.graph", lambda: counter.count.add_(1))
    require_equal(state(), (0, False), "the stream and its capturing after an exception")


@context.control(shows="after torch.cuda.graph")
def capture_stream_stays_current() -> None:
    wrap(needs("cuda.graph"), "__exit__")(lambda _, graph, *__: graph.cuda_graph.capture_end())


@check("capture/waits-first", shares="graphs")
def waits_first() -> None:
    import torch

    busy = torch.cuda.Stream()
    capture = _at_capture_begin(lambda: is_idle(busy))
    # To release memory waits too, so leave none to release.
    torch.cuda.empty_cache()
    hold(busy, 50)
    require(capture(), "a capture began before earlier work was done")


@waits_first.control(shows="before earlier work was done")
def nothing_is_awaited() -> None:
    disable(needs("cuda"), "synchronize")


@check("capture/frees-memory", shares="graphs")
def frees_memory() -> None:
    import torch

    need_native_allocator()
    capture = _at_capture_begin(torch.cuda.memory_reserved)
    megabytes(64)
    before = torch.cuda.memory_reserved()
    require(capture() <= before - (64 << 20), "cached memory was not freed for a capture")


@frees_memory.control(shows="was not freed")
def cache_is_kept() -> None:
    disable(needs("cuda"), "empty_cache")


@check("capture/frees-pinned-memory", shares="graphs")
def frees_pinned_memory() -> None:
    import torch

    statistics = needs("cuda.host_memory_stats")
    capture = _at_capture_begin(lambda: statistics()["num_host_free"])
    torch.empty(1 << 20, pin_memory=True)
    before = statistics()["num_host_free"]
    with since((2, 11), "the freeing of pinned memory before a capture"):
        require(capture() > before, "cached pinned memory was not freed for a capture")


@frees_pinned_memory.control(shows="was not freed")
def pinned_cache_is_kept() -> None:
    needs("_C._host_emptyCache")
    disable(needs("_C"), "_host_emptyCache")


@check("capture/garbage", shares="graphs")
def garbage() -> None:
    """A collection before each capture is slow, so it happens only on request."""
    import torch

    needs("compiler.config.force_cudagraph_gc")
    for asked in (False, True):
        replace(torch.compiler.config, "force_cudagraph_gc", asked)
        cycle: Any = Counter()
        cycle.itself, cycle = cycle, weakref.ref(cycle)
        collected = _at_capture_begin(cycle)() is None
        require_equal(collected, asked, f"with force_cudagraph_gc={asked}, collecting garbage")


@garbage.control(shows="force_cudagraph_gc=True")
def garbage_is_kept() -> None:
    disable(gc, "collect")


@check("capture/pools", shares="graphs")
def pools() -> None:
    import torch

    def allocate(**options: Any) -> tuple[Any, tuple[int, ...]]:
        counter = Counter()
        pool = pool_of(counter.capture(lambda: megabytes(1), **options))
        require_equal(counter.graph.pool(), pool, "a graph's pool()")
        return counter, pool

    need_native_allocator()
    (first, first_pool), (_, second_pool) = allocate(), allocate()
    require((0, 0) != first_pool != second_pool, "a graph has no private pool")
    token = torch.cuda.graph_pool_handle()
    require(token != torch.cuda.graph_pool_handle(), "graph_pool_handle() repeats itself")
    for given in (token, first.graph.pool()):
        require_equal(allocate(pool=given)[1], given, "the pool of a capture that was given one")


@pools.control(shows="that was given one")
def pool_is_ignored() -> None:
    ignore_keyword(needs("cuda.graph"), "__init__", "pool")


@check("capture/side-stream", shares="graphs")
def side_stream() -> None:
    """A stream that waits for a capturing one joins its capture."""
    import torch

    counter, side = Counter(), torch.cuda.Stream()
    doubled = counter.count * 2

    def branch() -> None:
        side.wait_stream(torch.cuda.current_stream())
        with torch.cuda.stream(side):
            torch.mul(counter.count, 2, out=doubled)
        torch.cuda.current_stream().wait_stream(side)

    counter.capture(branch)
    counter.require_replay("with a side stream")
    require_equal(doubled.item(), 2, "what a side stream computed in a replay")


@side_stream.control(shows="side stream computed")
def side_stream_does_not_join() -> None:
    disable(needs("cuda.Stream"), "wait_stream")


@check("capture/random", shares="graphs")
def random_numbers() -> None:
    import torch

    counter = Counter()
    torch.rand(8, device="cuda")
    drawn = counter.capture(lambda: torch.rand(8, device="cuda"))
    torch.cuda.manual_seed(1)
    eager = [torch.rand(8, device="cuda").tolist() for _ in range(2)]
    torch.cuda.manual_seed(1)
    for wanted in eager:
        counter.graph.replay()
        require(drawn.tolist() == wanted, "a replay drew other random numbers than eager code")


@random_numbers.control(shows="other random numbers")
def generator_stands_still() -> None:
    cuda = needs("cuda")
    wrap(cuda.CUDAGraph, "replay")(lambda replay, graph: (replay(graph), cuda.manual_seed(1)))


def _finished_event() -> Any:
    """To query it is one of the calls that a strict capture forbids."""
    event = needs("cuda.current_stream")().record_event()
    event.synchronize()
    return event


@check("capture/lenient-modes", rocm=None, shares="graphs")
def lenient_modes() -> None:
    event = _finished_event()
    for mode, query in [
        ("thread_local", lambda: on_new_thread(event.query)),
        ("relaxed", event.query),
    ]:
        counter = Counter()
        _NEVER_DESTROYED.append(counter)
        try:
            counter.capture(query, capture_error_mode=mode)
        except RuntimeError as error:
            raise Failed(
                f"a {mode} capture died of a call that it should allow: {error}"
            ) from error
        counter.require_replay(f"of a {mode} capture")


@lenient_modes.control(shows="a call that it should allow")
def mode_is_ignored() -> None:
    ignore_keyword(needs("cuda.CUDAGraph"), "capture_begin", "capture_error_mode")


@check("capture/strict-by-default", rocm=None)
def strict_by_default() -> None:
    """It kills a capture on purpose, so it has its own process."""
    counter, event = Counter(), _finished_event()
    _NEVER_DESTROYED.append(counter)
    require_refusal(
        lambda: counter.capture(lambda: on_new_thread(event.query)),
        "an unsafe call on another thread during a capture",
    )


@strict_by_default.control(shows="was accepted")
def lenient_by_default() -> None:
    @wrap(needs("cuda.graph"), "__init__")
    def _(init: Any, *args: Any) -> None:
        init(*args, capture_error_mode="thread_local")
