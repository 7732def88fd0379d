"""The detached process that sees a local run to its end, whatever becomes of the service."""

from __future__ import annotations

import json
import os
import sys
from pathlib import Path
from typing import Any, TypedDict

from .job import LOG, OUT, Log, attempt, load, write_result
from .processes import Watch, adopt_orphans
from .validating import validate

ORDERS, STARTED, CANCEL = "orders.json", "started", "cancel"


class Orders(TypedDict):
    launcher: list[str]
    mirror: str
    mark: str


def main() -> None:
    folder = Path(sys.argv[2])
    job = load(folder)
    orders: Orders = json.loads((folder / ORDERS).read_bytes())
    log = Log(folder / OUT / LOG, job["log_bytes"]).write
    (folder / STARTED).touch()
    if os.fork():
        os._exit(0)
    os.dup2(sys.stdout.fileno(), sys.stderr.fileno())  # The service waits for this pipe to close.
    watch = Watch(job["seconds"], lambda: (folder / CANCEL).exists() or not folder.exists())
    adopt_orphans()

    def work() -> dict[str, Any]:
        if not orders["launcher"]:
            return validate(job, folder, watch, log)
        from .launch import launch

        return launch(job, folder, watch, log, orders["launcher"], orders["mirror"])

    try:
        write_result(folder, attempt(job, work))
    finally:
        os._exit(0)
