"""Shows how far a sweep's plan has come, on standard error."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from rich.console import Console
from rich.progress import BarColumn, MofNCompleteColumn, Progress, TextColumn

_LOG_EVERY = 50


@contextmanager
def shown_progress() -> Iterator[Callable[[str, int, int], None]]:
    """A bar at a terminal, and now and then a line in a log."""
    if not sys.stderr.isatty():

        def log(name: str, done: int, total: int) -> None:
            if done % _LOG_EVERY == 0 or done == total:
                print(f"{name}: {done} of {total} commits planned", file=sys.stderr, flush=True)

        yield log
        return
    columns = (TextColumn("{task.description}", markup=False), BarColumn(), MofNCompleteColumn())
    console = Console(stderr=True, soft_wrap=True)
    with Progress(
        *columns, console=console, transient=True, redirect_stdout=sys.stdout.isatty()
    ) as bar:
        task = bar.add_task("", total=None)
        yield lambda name, done, total: bar.update(
            task, description=name, completed=done, total=total
        )
