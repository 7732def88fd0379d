"""Does each check notice its defect? It must pass without the control, and fail with it."""

import re
from collections.abc import Iterator, Mapping

from .registry import Check
from .results import Result, Status


def run_name(check: Check, control: str) -> str:
    return f"{check.name}[{control}]"


def verdicts(check: Check, results: Mapping[str, Result]) -> Iterator[Result]:
    clean = results[check.name]
    if not check.controls:
        yield Result(check.name, "failed", "this check has no control")
    for name, control in check.controls.items():
        spoiled = results[run_name(check, name)]
        status, reason = _judge(clean, spoiled, control.shows)
        yield Result(spoiled.name, status, reason, spoiled.seconds, clean.detects)


def _judge(clean: Result, spoiled: Result, shows: str) -> tuple[Status, str]:
    if clean.status == "not_run":
        return "not_run", clean.reason
    if clean.status == "failed":
        return "failed", f"the check fails without its control too: {clean.reason}"
    if spoiled.status == "not_run":
        return "not_run", spoiled.reason
    if spoiled.status == "passed":
        return "failed", "the check did not notice"
    # Not the traceback, whose file and function names could match by chance.
    message = spoiled.reason.partition("Traceback (most recent")[0].strip()
    if not re.search(shows, message):
        return "failed", f"the check failed for another reason: {spoiled.reason}"
    return "passed", f"caught: {message.splitlines()[0]}"
