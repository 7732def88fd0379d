"""The bundle's command line."""

import argparse
import io
import json
import signal
import sys
from collections.abc import Sequence
from pathlib import Path

from . import bundle, output, suite
from .candidate.cache import default_folder
from .results import Problem, Report, Result, SuiteError

HELP = {
    "candidate": "Test the HEAD of this git checkout, not the installed torch.",
    "build": "The command that builds the candidate, as a JSON list.",
    "cache": "Where builds, overlays and bytecode are kept.",
    "only": "Run this check or group. May be repeated.",
    "tests": "A JSON list of the branch's tests, run in order in one process. May be repeated.",
    "self_test": "Put each defect in, see that its check notices, and sum up for a bug report.",
    "time_limit": "Seconds for each check, and for each of the branch's tests.",
    "json": "Print the report as JSON.",
    "junit": "Write the report to this file as JUnit XML.",
}


def strings(option: str, text: str | None) -> list[str]:
    """The value of an option that takes a JSON list."""
    try:
        value = [] if text is None else json.loads(text)
    except ValueError:
        value = None
    if not isinstance(value, list) or not all(isinstance(item, str) for item in value):
        raise SuiteError(f'{option} takes a JSON list of strings, such as ["a", "b"], not {text!r}')
    return value


class Lines:
    """Progress for a log."""

    def __init__(self) -> None:
        self._total = 0
        self._done: set[str] = set()

    def note(self, text: str) -> None:
        print(text, file=sys.stderr, flush=True)

    def planned(self, names: Sequence[str]) -> None:
        self._total = len(names)

    def started(self, name: str) -> None:
        """A line for each ending is enough."""

    def finished(self, result: Result) -> None:
        self._done.add(result.name)
        name, status, *_ = output.row(result)
        self.note(f"[{len(self._done)}/{self._total}] {name}: {status}")


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(description="pickgate's GPU checks.", allow_abbrev=False)
    add = parser.add_argument
    add("--candidate", type=Path, metavar="DIR", help=HELP["candidate"])
    add("--build", metavar="JSON", help=HELP["build"])
    add("--cache", type=Path, metavar="DIR", help=HELP["cache"])
    add("--only", action="append", default=[], metavar="NAME", help=HELP["only"])
    add("--tests", action="append", default=[], metavar="JSON", help=HELP["tests"])
    add("--added-tests", metavar="JSON", help="Like --tests, for those that a PR added.")
    add("--self-test", action="store_true", help=HELP["self_test"])
    add("--time-limit", type=float, metavar="SECONDS", help=HELP["time_limit"])
    add("--repeat", type=int, default=1, metavar="N", help="Try everything this many times.")
    add("--json", action="store_true", help=HELP["json"])
    add("--junit", type=Path, metavar="FILE", help=HELP["junit"])
    add("--report", type=Path, metavar="FILE", help="Write the report to this file as JSON.")
    return parser


def main() -> int:
    given = _parser().parse_args()
    signal.signal(signal.SIGTERM, lambda number, _: sys.exit(128 + number))
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        options = suite.Options(
            candidate=given.candidate,
            build=strings("--build", given.build),
            cache=given.cache or default_folder(),
            only=given.only,
            tests=[strings("--tests", text) for text in given.tests],
            added_tests=strings("--added-tests", given.added_tests),
            self_test=given.self_test,
            time_limit=given.time_limit,
            repeat=given.repeat,
        )
        report = suite.run(options, Lines())
        code = report.exit_code
    except SuiteError as error:
        report, code = Report(bundle.digest(), problem=Problem("harness", str(error))), 2
    except KeyboardInterrupt:
        return 130
    if given.json:
        print(output.as_json(report))
    elif report.checks:
        print(output.table(report), end="\n\n")
    ending = output.for_bug_report if given.self_test and code != 2 else output.summary
    print(ending(report), file=sys.stderr if given.json or report.problem else sys.stdout)
    for path, render in [(given.report, output.as_json), (given.junit, output.as_junit)]:
        try:
            if path:
                output.save(path, render(report).encode())
        except OSError as error:
            print(f"Can't write {path}: {error}", file=sys.stderr)
            code = 2
    return code
