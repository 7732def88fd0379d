"""Comment text -> commands: `parse(command_lines(text), policy.backport.command)`."""

from bot.commands.lines import command_lines
from bot.commands.parsing import parse
from bot.commands.values import (
    Cancel,
    CherryPick,
    Command,
    Help,
    Malformed,
    Merge,
    SourceRef,
    Validate,
    Waive,
)

__all__ = [
    "Cancel",
    "CherryPick",
    "Command",
    "Help",
    "Malformed",
    "Merge",
    "SourceRef",
    "Validate",
    "Waive",
    "command_lines",
    "parse",
]
