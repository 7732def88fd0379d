import time
from contextlib import suppress

import psutil

from bot.gate.runners import Reported


def wait_until(condition, seconds=60):
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.03)
    return result


def finish(runner, request, handle=None):
    handle = handle or runner.start(request)
    return wait_until(lambda: runner.poll(request, handle))


def statuses(outcome):
    assert isinstance(outcome, Reported), outcome
    return {check.name: check.status for check in outcome.report.checks}


def is_running(pid):
    with suppress(psutil.NoSuchProcess):
        return psutil.Process(pid).status() != psutil.STATUS_ZOMBIE
    return False
