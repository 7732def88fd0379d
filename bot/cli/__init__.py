"""The `pickgate` command. Only the subcommand that was asked for is imported."""

import gc
import sys
from importlib import import_module
from typing import Annotated, NamedTuple

import typer

from bot.cli.variadic import repeat_onto
from bot.model import PickgateError
from bot.redact import redact


class Subcommand(NamedTuple):
    module: str
    """The module of this package that has a function, or a Typer group, of the command's name."""
    summary: str
    """Its line in `pickgate --help`, which so needs none of the modules."""


SUBCOMMANDS = {
    "init": Subcommand("init", "Write a first policy and workflow for this clone."),
    "pick": Subcommand("pick", "Backport commits onto local branches."),
    "sweep": Subcommand("sweep", "List the fixes that branches lack, and pick the ready ones."),
    "carry": Subcommand("carry", "Carry a fork's own patches to a new release."),
    "where": Subcommand("where", "Say which branches and tags have a fix."),
    "notes": Subcommand("where", "Write the fixes between two refs as Markdown."),
    "backport": Subcommand("backport", "Backport a PR on GitHub, with a token and no server."),
    "event": Subcommand("event", "Carry out one event, in a job of GitHub Actions."),
    "resolve": Subcommand("resolve", "Take a conflicted backport into a worktree of its own."),
    "finish": Subcommand("resolve", "Put the resolution into the backport's commits."),
    "validate": Subcommand("validate", "Validate HEAD as the gate would, on this machine."),
    "score": Subcommand("score", "Try the rules, and a resolver, on your past backports."),
    "gpu": Subcommand("gpu", "Run the GPU checks on this machine."),
    "demo": Subcommand("demo", "Watch two backports go through a local GitHub."),
    "sandbox": Subcommand("sandbox", "Serve a copy of a repository on a local GitHub."),
    "setup": Subcommand("setup", "Register the GitHub App in your browser."),
    "doctor": Subcommand("doctor", "Check the set-up, and give the mend for each problem."),
    "policy": Subcommand("policy", "Work with policy files."),
    "serve": Subcommand("serve", "Run the webhook, the dashboard and a worker."),
    "worker": Subcommand("serve", "Run one more worker on the same database."),
    "status": Subcommand("status", "Show the fixes by branch, and what waits for whom."),
    "retry": Subcommand("retry", "Run failed jobs again."),
}


def _print_version(wanted: bool) -> None:
    if wanted:
        from importlib import metadata

        print("pickgate", metadata.version("pickgate"))
        raise typer.Exit


def _options(
    version: Annotated[
        bool,
        typer.Option("--version", callback=_print_version, is_eager=True, help="Show the version."),
    ] = False,
) -> None:
    """Backport fixes to release branches, and merge them after GPU validation and approval."""


def _listed_only() -> None:
    """Stands in for a subcommand that was not asked for, in the help and in "Did you mean"."""


def _imported(module: str) -> object:
    """What imports make stays for good, so the collector's visits to it only slow the command."""
    gc.disable()
    try:
        return import_module(f"bot.cli.{module}")
    finally:
        gc.freeze()
        gc.enable()


def main() -> None:
    arguments = sys.argv[1:]
    # No option of `pickgate` itself takes a value, so the first other word is the subcommand.
    asked = next((word for word in arguments if not word.startswith("-")), None)
    # Typer's own tracebacks can show local variables, and so secrets.
    app = typer.Typer(no_args_is_help=True, add_completion=False, pretty_exceptions_enable=False)
    app.callback()(_options)
    for name, (module, summary) in SUBCOMMANDS.items():
        command = _listed_only
        if name == asked:
            command = getattr(_imported(module), name)
        if isinstance(command, typer.Typer):
            app.add_typer(command, name=name, short_help=summary)
        else:
            app.command(name, short_help=summary)(command)
    try:
        app(repeat_onto(arguments), prog_name="pickgate")
    except PickgateError as error:
        print(f"pickgate: {redact(str(error))}", file=sys.stderr)
        sys.exit(2)
