"""`--onto a b`, which Typer would read as one target and one argument."""

from collections.abc import Sequence


def repeat_onto(arguments: Sequence[str]) -> list[str]:
    """Rewrite `--onto a b` as `--onto a --onto b`, and `--on` likewise."""
    rewritten: list[str] = []
    collecting = ""
    for index, word in enumerate(arguments):
        if word == "--":
            return [*rewritten, *arguments[index:]]
        if word.startswith("-"):
            option = word.partition("=")[0]
            collecting = option if option in ("--onto", "--on") else ""
        elif collecting and rewritten[-1] != collecting:
            rewritten.append(collecting)
        rewritten.append(word)
    return rewritten
