"""Notices a remark after `--onto`, whose words would be taken for branches and sources.

In `--onto rel needed for #1` only the repository can tell that `needed` is no branch, so this is
asked when the command runs. A misspelt branch is no remark: the other branches still get the fix.
"""

import re
from collections.abc import Callable

from bot.commands.values import Cancel, CherryPick
from bot.commands.words import PLAIN_DASHES
from bot.names import quoted

# After one of these, a branch's name may mean the opposite, or a time that has not come.
_CHANGES_THE_MEANING = re.compile(
    r"not?|never|don.?t|but|except|excluding|without|skip|instead|rather|or|from|like|unlike"
    r"|if|unless|once|when|after|before|until|later"
    r"|dry(?:[-_]?run)?|cancel|with-prerequisites|![a-z-]+"
)
_LIKE_A_SOURCE = re.compile(r"[0-9]{1,9}|[0-9a-f]{7,39}|.*[#\uff03][0-9].*")


def ambiguity(command: CherryPick | Cancel, is_branch: Callable[[str], bool]) -> str | None:
    """Say why a command could mean two things, or return None if it can't."""
    if len(command.targets) < 2:
        return None
    picks = isinstance(command, CherryPick)
    has_stray_source = isinstance(command, CherryPick) and command.source_after_onto
    for target in command.targets:
        word = target.lower().translate(PLAIN_DASHES).strip("(),;")
        is_source = picks and _LIKE_A_SOURCE.fullmatch(word)
        suspect = has_stray_source or is_source or _CHANGES_THE_MEANING.fullmatch(word)
        if suspect and not is_branch(target):
            return (
                f"It is ambiguous: {quoted(target)} stands after `--onto`, but is not a branch. "
                "Name any PRs or commits before `--onto` and only branches after it, and put a "
                "remark on another line."
            )
    return None
