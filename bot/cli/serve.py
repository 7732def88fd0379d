"""`pickgate serve` and `pickgate worker`."""

import os
import sys
import threading
from typing import Annotated

import typer

from bot.cli.waiting import catch_stop_signals, wait_until
from bot.service import logs, memory
from bot.service.running import Service
from bot.service.settings import Settings, load_settings

# Container runtimes kill after 10 s.
_STOP_SECONDS = 9


def serve(
    host: Annotated[str | None, typer.Option(help="Overrides PICKGATE_HOST.")] = None,
    port: Annotated[int | None, typer.Option(help="Overrides PICKGATE_PORT.")] = None,
) -> None:
    """Run the webhook, the dashboard and a worker."""
    _run(load_settings(host=host, port=port), http=True)


def worker() -> None:
    """Run one more worker on the same database."""
    _run(load_settings(), http=False)


def _run(settings: Settings, *, http: bool) -> None:
    logs.log_to(sys.stderr)
    # A webhook waits for busy jobs at each of its system calls, by default for 5 ms.
    sys.setswitchinterval(0.001)
    memory.share_one_heap()
    is_stopped = catch_stop_signals()
    with Service(settings, http=http) as service:
        wait_until(is_stopped)
        # A database that does not answer must not hold up the end: every job is stored.
        last_resort = threading.Timer(_STOP_SECONDS, os._exit, [0])
        last_resort.daemon = True
        last_resort.start()
    if not service.drained:
        # Python would wait for the job's thread. The job is stored, and runs again.
        os._exit(0)
