"""Keeps the branch's tests within the time that the gate gives the whole run.

Otherwise one test that hangs would end the run, and no test would have a result.
"""

import os
import time

_STARTED = time.time()
_WITHOUT_THE_GATE = 4 * 3600
# The rest is for the checkout before the suite, and for the report after it.
_SHARE_OF_THE_SUITE = 0.9
_SHARE_OF_ONE_TEST = 0.25

OUT_OF_TIME = (
    "the run had no time left for this test: raise `timeout_minutes` in the policy, "
    "or lower `test_timeout_minutes` if other tests hang"
)


def _run_seconds() -> float:
    return float(os.environ.get("PICKGATE_RUN_SECONDS") or 0)


def for_one_test() -> float:
    """The seconds after which a test counts as hung."""
    return _run_seconds() * _SHARE_OF_ONE_TEST or _WITHOUT_THE_GATE


def deadline() -> float | None:
    """The time of day at which tests must end, if the run has a limit."""
    return _STARTED + _run_seconds() * _SHARE_OF_THE_SUITE if _run_seconds() else None
