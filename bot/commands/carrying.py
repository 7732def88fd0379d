"""Reads `!carry OLD --onto NEW`."""

from collections.abc import Sequence

from bot.commands.values import Carry
from bot.commands.words import as_option, bare
from bot.names import is_branch_name, quoted

_FORM = "Write `!carry OLD --onto NEW`, with one branch for each, and a remark on another line."
_MOST_UPSTREAM = 10


def read_carry(words: Sequence[str]) -> Carry | str:
    """Return the command, or a sentence that says what is wrong with it."""
    named: dict[str, list[str]] = {"": []}
    option = ""
    for word in words:
        if as_option(word):
            typed, _, word = word.partition("=")
            option = as_option(typed) or ""
            if option not in ("--onto", "--upstream", "--dry-run"):
                return f"{quoted(typed)} is not an option of `!carry`."
            named.setdefault(option, [])
        name = bare(word).removeprefix("refs/heads/")
        is_plain = name == bare(name) and not name.startswith("refs/")
        if word and not (is_branch_name(name) and is_plain and not as_option(name)):
            return f"{quoted(word)} is not a valid branch name."
        named[option] += [name] if word else []
    upstream = named.get("--upstream")
    if len(named[""]) != 1 or len(named.get("--onto", ())) != 1 or named.get("--dry-run"):
        return _FORM
    if upstream is not None and not 0 < len(upstream) <= _MOST_UPSTREAM:
        return f"`--upstream` takes from 1 to {_MOST_UPSTREAM} branches."
    histories = tuple(sorted(set(upstream or ())))
    return Carry(named[""][0], named["--onto"][0], histories, "--dry-run" in named)
