"""Does each check notice its defect? It must pass without the control, and fail with it."""

import re
from collections.abc import Iterator, Mapping, Sequence

from .registry import Check
from .results import Progress, Result, Status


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


class Verdicts:
    """Progress that shows verdicts. A run that fails under its control is good news."""

    def __init__(self, checks: Sequence[Check], progress: Progress) -> None:
        self._waiting, self._progress = list(checks), progress
        self._controls = [run_name(check, name) for check in checks for name in check.controls]
        self._results: dict[str, Result] = {}

    def note(self, text: str) -> None:
        self._progress.note(text)

    def planned(self, names: Sequence[str]) -> None:
        bare = [check.name for check in self._waiting if not check.controls]
        self._progress.planned([*self._controls, *bare])

    def started(self, name: str) -> None:
        if name in self._controls:
            self._progress.started(name)

    def finished(self, result: Result) -> None:
        self._results[result.name] = result
        for check in list(self._waiting):
            runs = {check.name, *(run_name(check, name) for name in check.controls)}
            if runs <= self._results.keys():
                self._waiting.remove(check)
                for verdict in verdicts(check, self._results):
                    self._progress.finished(verdict)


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
