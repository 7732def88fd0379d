"""Splits a command into words, forgiving what keyboards and phones do to them."""

import re
from difflib import get_close_matches

DECISIONS = ("--skip", "--present-as", "--take-back")
OPTIONS = ("--onto", "--dry-run", "--with-prerequisites", "--cancel", "--help", *DECISIONS)
"""Those of the backport command."""
DASHES = "-\u2010\u2011\u2012\u2013\u2014\u2015\u2212"
PLAIN_DASHES = str.maketrans(dict.fromkeys(DASHES, "-"))
QUOTES = "`'\"\u2018\u2019\u201c\u201d\u201e"
LONGEST_WORD = 60
# Spaces of no width and marks of direction, which come along with copied text.
INVISIBLE = re.compile("[\u00ad\u200b\u200e\u200f\u2060\ufeff]")

# Commas separate words, except among a test's parameters.
_WORD = re.compile(r"(?:\[[^\[\] ]*\]|[^ ,])+")
_OF_ANY_COMMAND = [option.lstrip("-") for option in (*OPTIONS, "--reset", "--urgent", "--upstream")]


def split_words(text: str) -> list[str]:
    return [word for found in _WORD.findall(text) if (word := bare(found))]


def bare(word: str) -> str:
    """A word without its quotes, and without a sentence's full stop."""
    word = word.strip(QUOTES)
    return word[:-1].rstrip(QUOTES) if word.endswith(".") and word[-2:] != ".." else word


def as_option(word: str) -> str | None:
    """A word in the form `--name`, if it starts with any kind of dash."""
    if word[0] not in DASHES:
        return None
    name = word.lower().translate(PLAIN_DASHES).lstrip("-").replace("_", "-")
    return "--help" if name == "h" else f"--{name}"


def nearest_option(word: str) -> str | None:
    """The option of any command that a word is, or is a slip for. A signature, `-Ann`, is none."""
    typed = (as_option(word[:LONGEST_WORD]) or "").partition("=")[0].lstrip("-")
    nearest = get_close_matches(typed, _OF_ANY_COMMAND, n=1, cutoff=0.8) if typed else []
    return f"--{nearest[0]}" if nearest else None
