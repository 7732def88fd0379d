"""Keeps a stream busy for a known time.

The counter is measured with torch's compiled code and the host's clock, so a defect in the Python
under test can neither stretch a delay nor vouch for itself.
"""

import functools
import statistics
import time
from collections.abc import Callable
from typing import Any, TypeVar

from ..results import Failed, NotRun

T = TypeVar("T")

# A longer hold is tried if the host was too slow to look during a shorter one.
_HOLDS_MS = (20, 80, 320, 1000)
_MOST_CYCLES = 2_000_000_000
_FASTEST_COUNTER = 4_000_000  # cycles a ms; an event that claims more is broken
# A launch and its wait take some 0.02 ms, and a turn of another process on the GPU 1 ms or more.
_SHARED_MS = 0.4


def host_ms(work: Callable[[], object]) -> float:
    """The time until the GPU has done the work."""
    import torch

    torch._C._cuda_synchronize()
    started = time.perf_counter()
    work()
    torch._C._cuda_synchronize()
    return (time.perf_counter() - started) * 1000


def _spin_ms(cycles: int) -> float:
    import torch

    return host_ms(lambda: torch._C._cuda_sleep(cycles))


def gpu_is_shared() -> bool:
    return statistics.median(_spin_ms(1) for _ in range(5)) > _SHARED_MS


def _rate_by_host() -> float:
    overhead, cycles = min(_spin_ms(1) for _ in range(3)), 250_000
    while True:
        took = min(_spin_ms(cycles) for _ in range(2))
        if took > 3 + 3 * overhead:
            return cycles / (took - overhead)
        cycles *= 4
        if cycles > _MOST_CYCLES:
            raise Failed("the sleep kernel takes no time, whatever it is asked for")


def _rate_by_events() -> float:
    """This sleep is short enough to fit between two turns of another process."""
    import torch

    start, end = (torch._C._CudaEventBase(enable_timing=True) for _ in range(2))
    stream, cycles = torch.cuda.current_stream(), 500_000
    start.record(stream)
    torch._C._cuda_sleep(cycles)
    end.record(stream)
    end.synchronize()
    return cycles / max(float(start.elapsed_time(end)), 1e-9)


@functools.cache
def cycles_per_ms() -> float:
    """Another process on the GPU can only make the counter look slower than it is."""
    import torch

    torch.cuda.init()
    rate = _rate_by_host()
    by_events = (_rate_by_events() for _ in range(5))
    return max([rate, *(other for other in by_events if other < _FASTEST_COUNTER)])


def is_idle(stream: Any) -> bool:
    import torch

    return bool(torch._C._CudaStreamBase.query(stream))


def hold(stream: Any, ms: float = _HOLDS_MS[0]) -> None:
    import torch

    cycles = int(ms * cycles_per_ms())
    with torch.cuda.stream(stream):
        torch._C._cuda_sleep(cycles)


def while_busy(stream: Any, look: Callable[[], T], what: str) -> T:
    """What `look` returns, from a call during all of which the stream had work."""
    import torch

    for ms in _HOLDS_MS:
        hold(stream, ms)
        held = not is_idle(stream)
        seen = look()
        throughout = not is_idle(stream)
        torch._C._cuda_synchronize()
        if throughout:
            return seen
    if held:
        raise Failed(f"{what} made the host wait for the GPU")
    raise NotRun("launches block here (CUDA_LAUNCH_BLOCKING?), which hides a race")
