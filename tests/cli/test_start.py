"""A command starts quickly because it imports only what it needs."""

import subprocess
import sys
from importlib import import_module

import pytest

from bot.cli import SUBCOMMANDS

SERVICE = {"dbos", "fastapi", "uvicorn"}
DATABASE = {"sqlalchemy", "alembic"}
CLIENTS = {"httpx", "github", "git"}


def started(*arguments):
    """What `pickgate` printed, and the modules that it had imported by its end."""
    program = (
        "import atexit, sys; from bot.cli import main;"
        "atexit.register(lambda: print('MODULES', *sys.modules)); main()"
    )
    done = subprocess.run(
        [sys.executable, "-c", program, *arguments], capture_output=True, text=True, check=False
    )
    said, _, modules = done.stdout.partition("MODULES")
    assert "typer" in modules.split()
    return said + done.stderr, set(modules.split())


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["--help"], SUBCOMMANDS),
        ([], SUBCOMMANDS),
        (["--version"], ["pickgate 0."]),
        (["pik"], ["No such command", "'pick'"]),
    ],
)
def test_help_and_version_import_no_subcommand(arguments, words):
    said, modules = started(*arguments)
    assert [word for word in words if word not in said] == []
    own = {name for name in modules if name.startswith("bot.")}
    assert own == {"bot.cli", "bot.cli.variadic", "bot.model", "bot.redact"}
    assert not modules & (SERVICE | DATABASE | CLIENTS)


@pytest.mark.parametrize(
    ("command", "needless"),
    [
        ("pick", SERVICE | DATABASE | CLIENTS),
        ("sweep", SERVICE | DATABASE | CLIENTS),
        ("policy", SERVICE | DATABASE | CLIENTS),
        ("retry", SERVICE | CLIENTS),
    ],
)
def test_a_subcommand_imports_only_what_it_needs(command, needless):
    said, modules = started(command, "--help")
    assert f"pickgate {command}" in said
    assert not modules & needless


def test_every_listed_subcommand_exists():
    for name, (module, _) in SUBCOMMANDS.items():
        assert callable(getattr(import_module(f"bot.cli.{module}"), name))
