"""Delays on the GPU: they are accurate, and tests ask for them in time, not in cycles."""

import statistics
import sys
import time
import traceback
import unittest
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from importlib.util import find_spec
from types import ModuleType, SimpleNamespace
from typing import Any
from unittest.mock import patch

from .. import blas
from ..registry import CLEANUPS, check
from ..results import Failed, NotRun, require
from ..running import branch_tests
from . import delays
from .support import needs_parameter, replace, wrap

_ASKED_MS = 50
# By the number of a sleep, how many times longer than it should it takes.
_DISTURBANCES = {0: 20.0, 3: 0.5, 4: 3.0, 6: 0.25}
_WATCHDOG_MS = 2000
_LONGEST_REAL_MS = 25
_RATES_MHZ = (100, 1000)
_TEST_FILE, _TEST_CLASS = "test/test_autograd.py", "TestAutogradStreamSynchronization"


def common_utils() -> Any:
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


def allowed_factor(platform: str, architecture: str, shared: bool) -> float:
    """By how much a delay may be longer or shorter than was asked for."""
    if shared:
        return 3
    # Of AMD's GPUs, only gfx11 counts at a fixed rate. On gfx1200 one count took 0.3 to 0.4 s.
    return 1.5 if platform == "rocm" and not architecture.startswith("gfx11") else 1.15


def _calibrate_anew(*device: str) -> float:
    calibrate = common_utils().get_cycles_per_ms
    getattr(calibrate, "cache_clear", lambda: None)()
    return float(calibrate(*device))


def _delay_ms(cycles: int) -> tuple[float, bool]:
    """How long a sleep takes, and whether another process is using the GPU."""
    import torch

    # A sleep is worked out if it is far too long to wait for, or if others would lengthen it.
    expected = cycles / delays.cycles_per_ms()
    require(expected < 10 * _ASKED_MS, f"a delay of {_ASKED_MS} ms would take {expected:.0f} ms")
    if not delays.gpu_is_shared():
        took = [delays.host_ms(lambda: torch.cuda._sleep(cycles)) for _ in range(3)]
        if not delays.gpu_is_shared():
            return statistics.median(took), False
    return expected, True


@check("calibration/delay", alone=True, imports=common_utils, shares="calibration")
def delay() -> dict[str, Any]:
    import torch

    architecture = getattr(torch.cuda.get_device_properties(0), "gcnArchName", "")
    delays.cycles_per_ms()
    ever_shared = False
    # A clock that is still speeding up spoils one calibration. A defect spoils them all.
    for _ in range(5):
        rate = _calibrate_anew()
        took, shared = _delay_ms(int(_ASKED_MS * rate))
        ever_shared |= shared
        factor = allowed_factor(blas.platform(), architecture, shared)
        if _ASKED_MS / factor <= took <= _ASKED_MS * factor:
            ms = {str(_ASKED_MS): round(took, 2)}
            return {"cycles_per_ms": round(rate), "ms": ms, "allowed_factor": factor}
    complaint = f"a delay of {_ASKED_MS} ms took {took:.3g} ms"
    # A load that comes and goes may have been missed, and can't be told from a defect.
    if ever_shared:
        raise NotRun(f"{complaint}, but another process is using the GPU")
    raise Failed(complaint)


@delay.control(shows="a delay of 50 ms took")
def rate_of_another_gpu() -> None:
    delays.cycles_per_ms()
    if delays.gpu_is_shared():
        raise NotRun("another process is using the GPU, which would hide this defect")
    wrap(common_utils(), "get_cycles_per_ms")(lambda measure: measure() * 2)


class _Simulation:
    """A counter and a clock that only sleeping moves. Some of the sleeps are disturbed."""

    def __init__(self, rate: float) -> None:
        self.rate, self.ms, self.sleeps, self.awaited_ms = rate, 0.0, 0, -1.0

    def sleep(self, cycles: int) -> None:
        self.ms += cycles / self.rate * _DISTURBANCES.get(self.sleeps, 1)
        self.sleeps += 1

    def synchronize(self, *_: Any) -> None:
        self.awaited_ms = self.ms

    def event(self, *_: Any, enable_timing: bool = False) -> Any:
        def elapsed_time(end: Any) -> float:
            require(enable_timing and end.timed, "the calibration's events can't be timed")
            require(None not in (event.at, end.at), "the calibration did not record its events")
            require(end.at <= self.awaited_ms, "the calibration did not wait for its last event")
            return float(end.at - event.at)

        event = SimpleNamespace(at=None, timed=enable_timing, elapsed_time=elapsed_time)
        event.record = lambda *_: setattr(event, "at", self.ms)
        event.synchronize = lambda: setattr(self, "awaited_ms", event.at or 0.0)
        return event

    @contextmanager
    def as_the_gpu(self) -> Iterator[None]:
        import torch

        with (
            patch.object(torch._C, "_cuda_sleep", self.sleep),
            patch.multiple(torch.cuda, synchronize=self.synchronize, Event=self.event),
            patch.object(torch, "Event", self.event),
            patch.object(time, "perf_counter", lambda: self.ms / 1000),
        ):
            yield

    def require_rate(self, *device: str) -> None:
        CLEANUPS.callback(getattr(common_utils().get_cycles_per_ms, "cache_clear", lambda: None))
        rate, sleeps = _calibrate_anew(*device), self.sleeps
        require(
            abs(rate / self.rate - 1) < 0.001,
            f"a counter of {self.rate:g} cycles a ms, disturbed now and then, was put at {rate:g}",
        )
        require(self.ms < _WATCHDOG_MS, f"the calibration took {self.ms:.0f} ms")
        common_utils().get_cycles_per_ms(*device)
        require(self.sleeps == sleeps, "the calibration is not kept, but measured again")


@check("calibration/arithmetic", imports=common_utils, shares="calibration")
def arithmetic() -> None:
    """On a simulated GPU the right answer is exact, and the disturbances are known."""
    for mhz in _RATES_MHZ:
        gpu = _Simulation(mhz * 1000)
        with gpu.as_the_gpu():
            gpu.require_rate()


@check("calibration/cpu", imports=common_utils, shares="calibration")
def on_cpu() -> None:
    needs_parameter(common_utils().get_cycles_per_ms, "device", "get_cycles_per_ms")
    cpu = _Simulation(50_000)
    replace(common_utils(), "_cpu_sleep", cpu.sleep)
    replace(time, "perf_counter", lambda: 7 + cpu.ms / 1000)
    cpu.require_rate("cpu")


@arithmetic.control(shows="disturbed now and then")
@on_cpu.control(shows="disturbed now and then")
def outliers_are_kept() -> None:
    vars(common_utils())["sorted"] = list


def _delaying_tests() -> unittest.TestSuite:
    """The class may have been replaced by one for each device, named with a suffix."""
    module = branch_tests.load_module(_TEST_FILE)
    classes = [value for name, value in vars(module).items() if name.startswith(_TEST_CLASS)]
    if not classes:
        raise NotRun(f"{_TEST_FILE} has no {_TEST_CLASS}")
    return unittest.TestSuite(map(unittest.defaultTestLoader.loadTestsFromTestCase, classes))


@check("calibration/test-delays", cuda="defect", rocm="defect", alone=True, imports=_delaying_tests)
def test_delays() -> dict[str, Any]:
    """Timing can't see raw cycles on a fast counter, so simulate two counter rates."""
    import torch

    _delaying_tests()
    real_rate = delays.cycles_per_ms()
    asked: dict[int, list[float]] = {}

    @wrap(torch._C, "_cuda_sleep")
    def _(sleep: Any, cycles: int) -> None:
        mhz = next(reversed(asked))
        duration = cycles / (mhz * 1000)
        callers = {frame.f_code.co_name for frame, _ in traceback.walk_stack(sys._getframe())}
        if "get_cycles_per_ms" not in callers:
            asked[mhz].append(duration)
        sleep(int(min(duration, _LONGEST_REAL_MS) * real_rate))

    for mhz in _RATES_MHZ:
        asked[mhz] = []
        # The tests find this rate in the cache, where no other process on the GPU can disturb it.
        with _Simulation(mhz * 1000).as_the_gpu():
            _calibrate_anew()
        # Their verdicts don't count: the delays that they rely on are cut short.
        _delaying_tests().run(unittest.TestResult())
        torch.cuda.synchronize()
    slow, fast = asked.values()
    if not slow and not fast:
        raise NotRun(f"not exercised: no test of {_TEST_CLASS} asked for a delay")
    require(len(slow) == len(fast), "the number of delays depends on the counter's rate")
    for at_slow, at_fast in zip(slow, fast, strict=True):
        # Raw cycles differ tenfold. A clock that varies, or a shared GPU, does far less.
        require(
            max(at_slow, at_fast) <= 3 * min(at_slow, at_fast),
            f"a delay depends on the counter's rate: {at_slow:.0f} ms at {_RATES_MHZ[0]} MHz, "
            f"{at_fast:.0f} ms at {_RATES_MHZ[1]} MHz",
        )
    longest = max(slow + fast)
    require(longest < _WATCHDOG_MS, f"a delay of {longest:.0f} ms would trip a 2 s watchdog")
    return {"delays": len(slow), "longest_ms": {str(k): round(max(v)) for k, v in asked.items()}}


def _replace_tests(cycles: Callable[[], float]) -> None:
    import torch

    def sample(_: Any) -> unittest.TestSuite:
        common_utils()
        test = unittest.FunctionTestCase(lambda: torch.cuda._sleep(int(cycles())))
        return unittest.TestSuite([test])

    wrap(sys.modules[__name__], "_delaying_tests")(sample)


@test_delays.remedy
def calibrated_delay() -> None:
    _replace_tests(lambda: 500 * common_utils().get_cycles_per_ms())


@test_delays.control(shows="depends on the counter's rate")
def raw_cycles() -> None:
    _replace_tests(lambda: 1e9)


@test_delays.control(shows="watchdog")
def calibrated_but_too_long() -> None:
    _replace_tests(lambda: 3000 * common_utils().get_cycles_per_ms())
