"""Delays on the GPU: they are accurate, they order streams, and tests ask for them in time."""

import sys
import traceback
import unittest
from collections.abc import Callable
from importlib.util import find_spec
from types import ModuleType
from typing import Any

from ..registry import check
from ..results import NotRun, require
from ..running import branch_tests
from .support import wrap

_TOLERANCE = 0.15
_WATCHDOG_MS = 2000
_LONGEST_REAL_MS = 25
_RATES_MHZ = (100, 1000)
_TEST_FILE, _TEST_CLASS = "test/test_autograd.py", "TestAutogradStreamSynchronization"


def _common_utils() -> Any:
    """The module needs expecttest for a base class; its calibration doesn't."""
    if "expecttest" not in sys.modules and not find_spec("expecttest"):
        sys.modules["expecttest"] = ModuleType("expecttest")
        vars(sys.modules["expecttest"])["TestCase"] = unittest.TestCase
    try:
        from torch.testing._internal import common_utils
    except ModuleNotFoundError as error:
        branch_tests.excuse_missing_package(error)
        raise
    return common_utils


def _sleep_ms(cycles: float) -> float:
    import torch

    start, end = (torch.cuda.Event(enable_timing=True) for _ in range(2))
    start.record()
    torch.cuda._sleep(int(cycles))
    end.record()
    end.synchronize()
    return float(start.elapsed_time(end))


def _real_cycles_per_ms() -> float:
    """Measured here, so that a broken `get_cycles_per_ms` fails one check only."""
    cycles = 1_000_000
    return cycles / min(_sleep_ms(cycles) for _ in range(4))


@check("calibration/delay", alone=True, imports=_common_utils)
def delay() -> dict[str, Any]:
    rate = _common_utils().get_cycles_per_ms()
    # A disturbance can only lengthen a delay.
    took = {asked: min(_sleep_ms(asked * rate) for _ in range(3)) for asked in (5, 50)}
    for asked, got in took.items():
        require(abs(got / asked - 1) <= _TOLERANCE, f"a delay of {asked} ms took {got:.1f} ms")
    return {"cycles_per_ms": round(rate), "ms": {str(k): round(v, 2) for k, v in took.items()}}


@delay.control(shows="a delay of 5 ms took")
def rate_of_another_gpu() -> None:
    wrap(_common_utils(), "get_cycles_per_ms")(lambda measure: measure() * 2)


@check("calibration/stream-order", alone=True)
def stream_order() -> dict[str, Any]:
    import torch

    cycles = int(10 * _real_cycles_per_ms())
    producer, consumer = torch.cuda.Stream(), torch.cuda.Stream()
    value, seen = torch.zeros(1, device="cuda"), torch.zeros(1, device="cuda")
    # The first launch of a kernel loads it, which waits for the device and hides the race.
    seen.copy_(value.fill_(0))
    torch.cuda.synchronize()
    rounds, raced, stale = 10, 0, 0
    for round_ in range(1, rounds + 1):
        with torch.cuda.stream(producer):
            torch.cuda._sleep(cycles)
            value.fill_(round_)
        consumer.wait_stream(producer)
        with torch.cuda.stream(consumer):
            seen.copy_(value)
        raced += not producer.query()
        torch.cuda.synchronize()
        stale += seen.item() != round_
    require(not stale, f"{stale} of {rounds} reads were stale although the consumer waited")
    if not raced:
        raise NotRun("launches block here (CUDA_LAUNCH_BLOCKING?), which hides a race")
    return {"reads": rounds}


@stream_order.control(shows="reads were stale")
def no_wait() -> None:
    import torch

    torch.cuda.Stream.wait_stream = lambda *_: None


def _delaying_tests() -> unittest.TestSuite:
    """The class may have been replaced by one for each device, named with a suffix."""
    module = branch_tests.load_module(_TEST_FILE)
    classes = [value for name, value in vars(module).items() if name.startswith(_TEST_CLASS)]
    if not classes:
        raise NotRun(f"{_TEST_FILE} has no {_TEST_CLASS}")
    return unittest.TestSuite(map(unittest.defaultTestLoader.loadTestsFromTestCase, classes))


@check("calibration/test-delays", cuda="defect", rocm="defect", alone=True)
def test_delays() -> dict[str, Any]:
    """Timing can't see raw cycles on a fast counter, so simulate two counter rates."""
    import torch

    _delaying_tests()
    real_rate = _real_cycles_per_ms()
    asked: dict[int, list[float]] = {}

    @wrap(torch._C, "_cuda_sleep")
    def _(sleep: Any, cycles: int) -> None:
        mhz = next(reversed(asked))
        duration = cycles / (mhz * 1000)
        callers = {frame.f_code.co_name for frame, _ in traceback.walk_stack(sys._getframe())}
        if "get_cycles_per_ms" not in callers:
            asked[mhz].append(duration)
            duration = min(duration, _LONGEST_REAL_MS)
        sleep(int(duration * real_rate))

    for mhz in _RATES_MHZ:
        asked[mhz] = []
        getattr(_common_utils().get_cycles_per_ms, "cache_clear", lambda: None)()
        # Their verdicts don't count: the delays that they rely on are cut short.
        _delaying_tests().run(unittest.TestResult())
        torch.cuda.synchronize()
    slow, fast = asked.values()
    if not slow and not fast:
        raise NotRun(f"not exercised: no test of {_TEST_CLASS} asked for a delay")
    require(len(slow) == len(fast), "the number of delays depends on the counter's rate")
    for at_slow, at_fast in zip(slow, fast, strict=True):
        require(
            abs(at_slow - at_fast) <= _TOLERANCE * max(at_slow, at_fast),
            f"a delay depends on the counter's rate: {at_slow:.0f} ms at {_RATES_MHZ[0]} MHz, "
            f"{at_fast:.0f} ms at {_RATES_MHZ[1]} MHz",
        )
    longest = max(slow + fast)
    require(longest < _WATCHDOG_MS, f"a delay of {longest:.0f} ms would trip a 2 s watchdog")
    return {"delays": len(slow), "longest_ms": {str(k): round(max(v)) for k, v in asked.items()}}


def _replace_tests(cycles: Callable[[], float]) -> None:
    import torch

    def sample(_: Any) -> unittest.TestSuite:
        _common_utils()
        test = unittest.FunctionTestCase(lambda: torch.cuda._sleep(int(cycles())))
        return unittest.TestSuite([test])

    wrap(sys.modules[__name__], "_delaying_tests")(sample)


@test_delays.remedy
def calibrated_delay() -> None:
    _replace_tests(lambda: 500 * _common_utils().get_cycles_per_ms())


@test_delays.control(shows="depends on the counter's rate")
def raw_cycles() -> None:
    _replace_tests(lambda: 1e9)


@test_delays.control(shows="watchdog")
def calibrated_but_too_long() -> None:
    _replace_tests(lambda: 3000 * _common_utils().get_cycles_per_ms())
