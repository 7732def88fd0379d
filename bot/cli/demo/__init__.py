"""`pickgate demo`: the whole path in the sandbox, told as it happens."""

import shutil
import sys
import tempfile
from pathlib import Path
from typing import Annotated

import typer
from rich.console import Console

from bot.cli.demo import samples, story
from bot.cli.demo.torch_sample import find_torch
from bot.service import logs


def demo(
    python: Annotated[
        str | None,
        typer.Option(help="The interpreter that has torch. Default: this one, or else python3."),
    ] = None,
) -> None:
    """Backport two fixes in a local GitHub: one merges, and the gate stops the other."""
    logs.log_to(sys.stderr, quiet=True)
    console = Console(highlight=False)
    interpreters = [python] if python else [sys.executable, shutil.which("python3")]
    with tempfile.TemporaryDirectory(prefix="pickgate-demo-") as name:
        folder = Path(name)
        story.tell(console, samples.plain(), folder / "plain")
        for interpreter in dict.fromkeys(filter(None, interpreters)):
            torch = find_torch(interpreter)
            if torch and torch.gpu:
                console.rule("The same again, on the GPU")
                sample = samples.of_torch(folder / "sample", torch, interpreter)
                story.tell(console, sample, folder / "torch")
                ending = sample.about
                break
        else:
            ending = "No torch with a GPU was found. No GPU check ran."
    console.rule("Done")
    console.print(ending, style="yellow", markup=False)
