"""Reads the commands in a comment: `parse(command_lines(text), policy.backport.command)`."""

from bot.commands.ambiguity import ambiguity
from bot.commands.lines import command_lines
from bot.commands.parsing import parse
from bot.commands.values import (
    Cancel,
    Carry,
    CherryPick,
    Command,
    Decide,
    Help,
    Malformed,
    Merge,
    Revert,
    SourceRef,
    Unclear,
    Validate,
    Waive,
)

__all__ = [
    "Cancel",
    "Carry",
    "CherryPick",
    "Command",
    "Decide",
    "Help",
    "Malformed",
    "Merge",
    "Revert",
    "SourceRef",
    "Unclear",
    "Validate",
    "Waive",
    "ambiguity",
    "command_lines",
    "parse",
]
