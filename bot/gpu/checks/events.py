"""Events and waits: what waits for what, on the GPU and on the host."""

import multiprocessing
import time
from collections.abc import Callable
from typing import Any

from ..registry import check
from ..results import Failed, NotRun, require
from .delays import hold, is_idle, while_busy
from .support import (
    current_stream,
    disable,
    ignore_keyword,
    needs,
    require_equal,
    require_refusal,
    wrap,
)

Wait = Callable[[Any, Any], object]
_CHILD_SECONDS = 30


def _require_order(wait: Wait, what: str) -> None:
    """A consumer that waited must read what a slow producer wrote."""
    import torch

    producer, consumer = torch.cuda.Stream(), torch.cuda.Stream()
    value, seen = torch.zeros(1, device="cuda"), torch.zeros(1, device="cuda")
    # The first launch of a kernel loads it, which waits for the device and hides the race.
    seen.copy_(value.fill_(0))
    torch._C._cuda_synchronize()
    written = 0

    def race() -> None:
        nonlocal written
        written += 1
        with torch.cuda.stream(producer):
            value.fill_(written)
        wait(producer, consumer)
        with torch.cuda.stream(consumer):
            seen.copy_(value)

    while_busy(producer, race, what)
    require(seen.item() == written, f"reads were stale although the consumer waited by {what}")


@check("calibration/stream-order", shares="streams")
def stream_order() -> dict[str, Any]:
    # Two streams may share a hardware queue, which orders them by chance.
    rounds = 3
    for _ in range(rounds):
        _require_order(lambda producer, consumer: consumer.wait_stream(producer), "wait_stream")
    return {"reads": rounds}


@stream_order.control(shows="reads were stale")
def no_wait() -> None:
    disable(needs("cuda.Stream"), "wait_stream")


@check("streams/event-order", shares="streams")
def event_order() -> None:
    import torch

    def by_streams(producer: Any, consumer: Any) -> None:
        event = torch.cuda.Event()
        require(producer.record_event(event) is event, "record_event returned another event")
        consumer.wait_event(event)

    def by_arguments(producer: Any, consumer: Any) -> None:
        event = torch.cuda.Event()
        event.record(producer)
        event.wait(consumer)

    def by_current_streams(producer: Any, consumer: Any) -> None:
        event = torch.cuda.Event()
        with torch.cuda.stream(producer):
            event.record()
        with torch.cuda.stream(consumer):
            event.wait()

    _require_order(by_streams, "Stream.record_event and wait_event")
    _require_order(by_arguments, "Event.record and wait, given their streams")
    _require_order(by_current_streams, "Event.record and wait on the current streams")


@event_order.control(shows="reads were stale")
def recorded_on_the_wrong_stream() -> None:
    wrap(needs("cuda.Event"), "record")(lambda record, event, *_: record(event))


@check("streams/queries", shares="streams")
def queries() -> None:
    import torch

    stream, event = torch.cuda.Stream(), torch.cuda.Event()
    require_equal(event.query(), True, "query() of an event that was never recorded")
    require("uninitialized" in repr(event), f"an event that was never recorded prints as {event!r}")

    def ask() -> tuple[bool, bool]:
        event.record(stream)
        return stream.query(), event.query()

    busy = while_busy(stream, ask, "query()")
    require_equal(busy, (False, False), "query() of a busy stream and of its event")
    require_equal((stream.query(), event.query()), (True, True), "query() of both, when done,")
    require_equal(event._as_parameter_.value, event.cuda_event, "an event's value for ctypes")
    require(hex(event.cuda_event) in repr(event), f"{event!r} lacks the event's address")


@queries.control(shows="of a busy stream")
def event_is_always_done() -> None:
    wrap(needs("cuda.Event"), "query")(lambda *_: True)


@check("streams/synchronize", shares="streams")
def synchronize() -> None:
    import torch

    stream = torch.cuda.Stream()
    waits: dict[str, Callable[[], object]] = {
        "Stream.synchronize()": stream.synchronize,
        "Event.synchronize()": lambda: stream.record_event().synchronize(),
        "torch.cuda.synchronize()": torch.cuda.synchronize,
        "torch.cuda.synchronize(0)": lambda: torch.cuda.synchronize(0),
    }
    for what, wait in waits.items():
        hold(stream)
        wait()
        require(is_idle(stream), f"{what} returned before the work was done")
    require_equal(current_stream(), 0, "the current stream after these waits")


@synchronize.control(shows="returned before the work was done")
def only_the_current_stream_is_awaited() -> None:
    cuda = needs("cuda")
    wrap(cuda, "synchronize")(lambda *_: cuda.current_stream().synchronize())


@check("calibration/event-clock", shares="streams")
def event_clock() -> dict[str, Any]:
    """The host brackets each event, so the true time has bounds that no load can break."""
    import torch

    def record() -> tuple[Any, float, float]:
        event, before = torch.cuda.Event(enable_timing=True), time.perf_counter()
        event.record()
        torch._C._cuda_synchronize()
        return event, before * 1000, time.perf_counter() * 1000

    record()
    start, before_start, after_start = record()
    time.sleep(0.03)
    end, before_end, after_end = record()
    told, least, most = start.elapsed_time(end), before_end - after_start, after_end - before_start
    require(
        least * 0.95 <= told <= most * 1.05,
        f"elapsed_time gave {told:g} ms where the host's clock saw {least:.1f} to {most:.1f} ms",
    )
    untimed = torch.cuda.current_stream().record_event()
    untimed.synchronize()
    require_refusal(lambda: start.elapsed_time(untimed), "timing without enable_timing")
    return {"event_ms": round(told, 2), "host_ms": round(least, 2)}


@event_clock.control(shows="where the host's clock saw")
def seconds_for_milliseconds() -> None:
    wrap(needs("cuda.Event"), "elapsed_time")(lambda elapsed, *events: elapsed(*events) / 1000)


@check("streams/blocking-event", rocm=None, shares="streams")
def blocking_event() -> None:
    import torch

    stream = torch.cuda.Stream()
    for _ in range(3):
        hold(stream, 50)
        event = stream.record_event(torch.cuda.Event(blocking=True))
        started, used = time.perf_counter(), time.thread_time()
        event.synchronize()
        if time.thread_time() - used < 0.001 + (time.perf_counter() - started) / 2:
            return
    raise Failed("the wait for a blocking event kept a CPU core busy")


@blocking_event.control(shows="kept a CPU core busy")
def blocking_is_lost() -> None:
    ignore_keyword(needs("cuda"), "Event", "blocking")


def _watch_from_another_process(pipe: Any) -> None:
    import torch

    try:
        torch.cuda.init()
        event = torch.cuda.Event.from_ipc_handle(0, pipe.recv())
        event.synchronize()
        pipe.send("" if event.query() else "it is not done after synchronize()")
    except Exception as error:
        pipe.send(f"{type(error).__name__}: {error}")


@check("streams/shared-event", rocm=None)
def shared_event() -> None:
    import torch

    if "fork" not in multiprocessing.get_all_start_methods():
        raise NotRun("this system can't share events between processes")
    # The child must be forked before this process starts the GPU.
    forking = multiprocessing.get_context("fork")
    ours, theirs = forking.Pipe()
    forking.Process(target=_watch_from_another_process, args=(theirs,), daemon=True).start()
    torch.cuda.init()
    try:
        torch._C._CudaEventBase(interprocess=True).ipc_handle()
    except RuntimeError as error:
        raise NotRun(f"the driver can't share events here: {error}") from error
    event = torch.cuda.Event(interprocess=True)
    event.record()
    ours.send(event.ipc_handle())
    require(ours.poll(_CHILD_SECONDS), "another process got no answer from a shared event")
    complaint = ours.recv()
    require(not complaint, f"another process can't use a shared event: {complaint}")


@shared_event.control(shows="can't use a shared event")
def handle_is_cut_short() -> None:
    wrap(needs("cuda.Event"), "ipc_handle")(lambda handle, event: handle(event)[:-1])
