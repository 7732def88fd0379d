"""`--onto a b`, which Typer would read as one target and one argument."""

from collections.abc import Sequence


def repeat_onto(arguments: Sequence[str]) -> list[str]:
    """Rewrite `--onto a b` as `--onto a --onto b`."""
    rewritten: list[str] = []
    collecting = False
    for index, word in enumerate(arguments):
        if word == "--":
            return [*rewritten, *arguments[index:]]
        if word.startswith("-"):
            collecting = word.partition("=")[0] == "--onto"
        elif collecting and rewritten[-1] != "--onto":
            rewritten.append("--onto")
        rewritten.append(word)
    return rewritten
