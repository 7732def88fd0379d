"""`pickgate doctor`."""

from collections import Counter
from typing import Annotated

import typer

from bot.redact import redact
from bot.service.doctor import Level, examine

_COLOURS = {Level.OK: "green", Level.WARNING: "yellow", Level.FAILURE: "red"}
_INDENT = "\n      "


def doctor(
    repos: Annotated[
        list[str] | None,
        typer.Argument(metavar="[OWNER/REPO]...", help="Default: all that the App serves."),
    ] = None,
) -> None:
    """Check the set-up, and give the mend for each problem. Exit 1 if a check fails."""
    counts: Counter[Level] = Counter()
    for diagnosis in examine(repos or ()):
        counts[diagnosis.level] += 1
        lines = f"{diagnosis.subject}: {diagnosis.text}".splitlines()
        if diagnosis.mend:
            lines.append(f"mend: {diagnosis.mend}")
        level = typer.style(f"{diagnosis.level:4}", fg=_COLOURS[diagnosis.level])
        typer.echo(f"{level}  {redact(_INDENT.join(lines))}")
    typer.echo(f"\nFailures: {counts[Level.FAILURE]}. Warnings: {counts[Level.WARNING]}.")
    if counts[Level.FAILURE]:
        raise typer.Exit(1)
