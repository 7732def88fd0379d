"""The `pickgate` command. A subcommand's module is imported only when it is needed."""

import sys
from importlib import import_module, metadata
from typing import Annotated

import typer

from bot.cli.variadic import repeat_onto
from bot.model import PickgateError
from bot.redact import redact

# Each names a function, or a Typer group, in a module of this package.
_COMMANDS = {
    "pick": "pick:pick",
    "sweep": "sweep:sweep",
    "backport": "backport:backport",
    "resolve": "resolve:resolve",
    "finish": "resolve:finish",
    "gpu": "gpu:gpu",
    "demo": "demo:demo",
    "sandbox": "sandbox:sandbox",
    "setup": "setup:setup",
    "doctor": "doctor:doctor",
    "policy": "policy:policy",
    "serve": "serve:serve",
    "worker": "serve:worker",
    "status": "status:status",
    "retry": "serve:retry",
}


def _print_version(wanted: bool) -> None:
    if wanted:
        print("pickgate", metadata.version("pickgate"))
        raise typer.Exit


def _options(
    version: Annotated[
        bool,
        typer.Option("--version", callback=_print_version, is_eager=True, help="Show the version."),
    ] = False,
) -> None:
    """Backport fixes to release branches, and merge them after GPU validation and approval."""


def main() -> None:
    # Typer's own tracebacks can show local variables, and so secrets.
    app = typer.Typer(no_args_is_help=True, add_completion=False, pretty_exceptions_enable=False)
    app.callback()(_options)
    for name in [word for word in sys.argv[1:2] if word in _COMMANDS] or _COMMANDS:
        module, attribute = _COMMANDS[name].split(":")
        command = getattr(import_module(f"bot.cli.{module}"), attribute)
        if isinstance(command, typer.Typer):
            app.add_typer(command, name=name)
        else:
            app.command(name)(command)
    try:
        app(repeat_onto(sys.argv[1:]), prog_name="pickgate")
    except PickgateError as error:
        print(f"pickgate: {redact(str(error))}", file=sys.stderr)
        sys.exit(2)
