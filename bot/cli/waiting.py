"""How a command that serves waits for its end."""

import math
import signal
import time
from collections.abc import Callable


def catch_stop_signals() -> Callable[[], bool]:
    """Note SIGTERM and SIGINT from now on. The function that is returned says whether one came."""
    received: list[int] = []
    for number in (signal.SIGTERM, signal.SIGINT):
        signal.signal(number, lambda sent, _: received.append(sent))
    return lambda: bool(received)


def wait_until(is_over: Callable[[], bool], seconds: float = math.inf) -> None:
    # Any thread may receive a signal, but its handler runs only when the main thread wakes.
    deadline = time.monotonic() + seconds
    while not is_over() and time.monotonic() < deadline:
        time.sleep(0.1)
