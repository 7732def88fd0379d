"""`pickgate gpu`: run the GPU checks here, or write them to one file."""

import sys
from collections.abc import Sequence
from pathlib import Path
from typing import Annotated

import typer
from rich.console import Console, Group
from rich.live import Live
from rich.progress_bar import ProgressBar
from rich.spinner import Spinner
from rich.table import Table
from rich.text import Text

from bot.gpu import bundle, output, suite
from bot.gpu.candidate.cache import default_folder
from bot.gpu.command import HELP, Lines, strings
from bot.gpu.results import Report, Result, SuiteError
from bot.model import PickgateError

_COLOURS = {"passed": "green", "failed": "red", "not_run": "yellow"}


def _table(results: Sequence[Result]) -> Table:
    table = Table(box=None, pad_edge=False)
    for column in output.COLUMNS:
        table.add_column(column, overflow="fold", no_wrap=column in ("result", "seconds"))
    for result in results:
        cells = [Text(cell) for cell in output.row(result)]
        cells[1].stylize(_COLOURS[result.status])
        table.add_row(*cells)
    return table


class _LiveTable:
    """Progress for a terminal."""

    def __init__(self) -> None:
        self._spinner = Spinner("dots")
        self._note, self._total = "looking for a GPU", 0
        self._running: list[str] = []
        self._results: dict[str, Result] = {}

    def note(self, text: str) -> None:
        self._note = text

    def planned(self, names: Sequence[str]) -> None:
        self._note, self._total = "starting", len(names)

    def started(self, name: str) -> None:
        self._running = [*self._running, name]

    def finished(self, result: Result) -> None:
        self._running = [name for name in self._running if name != result.name]
        self._results = self._results | {result.name: result}

    def __rich__(self) -> Group:
        done = list(self._results.values())
        doing = ", ".join(self._running) or self._note
        self._spinner.update(text=Text(f"{len(done)}/{self._total} {doing}"))
        bar = ProgressBar(self._total or None, len(done), width=40)
        return Group(_table(done), self._spinner, bar)


def _run(options: suite.Options) -> Report:
    console = Console(stderr=True)
    if not console.is_terminal:
        return suite.run(options, Lines())
    progress = _LiveTable()
    with Live(progress, console=console, transient=True):
        return suite.run(options, progress)


def _save(path: Path, content: bytes) -> None:
    try:
        output.save(path, content)
    except OSError as error:
        raise PickgateError(f"can't write {path}: {error.strerror}") from error


def gpu(
    candidate: Annotated[Path | None, typer.Option(metavar="DIR", help=HELP["candidate"])] = None,
    build: Annotated[str | None, typer.Option(metavar="JSON", help=HELP["build"])] = None,
    cache: Annotated[Path | None, typer.Option(metavar="DIR", help=HELP["cache"])] = None,
    only: Annotated[list[str] | None, typer.Option(metavar="NAME", help=HELP["only"])] = None,
    tests: Annotated[list[str] | None, typer.Option(metavar="JSON", help=HELP["tests"])] = None,
    self_test: Annotated[bool, typer.Option("--self-test", help=HELP["self_test"])] = False,
    time_limit: Annotated[
        float | None, typer.Option(metavar="SECONDS", help=HELP["time_limit"])
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help=HELP["json"])] = False,
    junit: Annotated[Path | None, typer.Option(metavar="FILE", help=HELP["junit"])] = None,
    bundle_to: Annotated[
        Path | None,
        typer.Option(
            "--bundle", metavar="FILE.pyz", help="Write the suite to one file, and run nothing."
        ),
    ] = None,
) -> None:
    """Check graph capture, BLAS handles and calibration on this machine's GPU."""
    if bundle_to:
        if any([candidate, build, cache, only, tests, self_test, time_limit, as_json, junit]):
            raise PickgateError("--bundle takes no other option; give them when you run the file")
        _save(bundle_to, bundle.build())
        print(f"Wrote suite {bundle.digest()[:12]}. On the GPU host, run: python {bundle_to.name}")
        return
    try:
        options = suite.Options(
            candidate=candidate,
            build=strings("--build", build),
            cache=cache or default_folder(),
            only=only or (),
            tests=[strings("--tests", text) for text in tests or ()],
            self_test=self_test,
            time_limit=time_limit,
        )
        report = _run(options)
    except SuiteError as error:
        raise PickgateError(str(error)) from error
    if as_json:
        print(output.as_json(report))
    elif report.checks:
        Console(width=None if sys.stdout.isatty() else 200).print(_table(report.checks), "")
    ending = output.for_bug_report if self_test else output.summary
    print(ending(report), file=sys.stderr if as_json or report.problem else sys.stdout)
    if junit:
        _save(junit, output.as_junit(report).encode())
    raise typer.Exit(report.exit_code)
