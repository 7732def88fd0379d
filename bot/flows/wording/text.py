"""Puts other people's text into Markdown so that it stays text."""

import re
from collections.abc import Iterable

from bot.redact import printable

# Invisible, and enough to stop GitHub from seeing a mention, a keyword or a comment.
_BREAK = "\u200b"
_MENTION = re.compile(r"(?<![A-Za-z0-9])(@|&#0*64;|&#[xX]0*40;|&commat;)(?=[^\s])")
_CLOSING = re.compile(
    r"(?<![a-z])(c|f|r)(?=(?:lose[sd]?|ix(?:e[sd])?|esolve[sd]?)[\s:*_\[<]{1,20}"
    r"(?:#\d|gh-\d|https?://|[\w.-]{1,100}/[\w.-]{1,100}#\d))",
    re.IGNORECASE,
)
_BARE_NUMBER = re.compile(r"(?<![\w/&])(?:#|GH-)(\d+)\b")
_COMMENT = re.compile(r"<!--.*?(?:-->|\Z)", re.DOTALL)
_MARKUP = re.compile(r"([\\`*_\[\]<>|~!&$])")
_SHOWN = 20


def inert(text: str, upstream: str | None = None) -> str:
    """Copied text that pings nobody, closes nothing, and whose #N still means what it did."""
    text = _CLOSING.sub(rf"\1{_BREAK}", _MENTION.sub(rf"\1{_BREAK}", printable(text)))
    return _BARE_NUMBER.sub(rf"{upstream}#\1", text) if upstream else text


def plain(text: str, upstream: str | None = None) -> str:
    """Copied text on one line, or in a table's cell, with no markup of its own."""
    return _MARKUP.sub(r"\\\1", inert(" ".join(text.split()), upstream))


def sentence(text: str, upstream: str | None = None) -> str:
    """One of our own messages that may hold others' words, on one line. Its code spans stay."""
    parts = re.split(r"(`[^`]+`)", " ".join(printable(text).split()))
    return "".join(
        part if index % 2 else _MARKUP.sub(r"\\\1", inert(part, upstream))
        for index, part in enumerate(parts)
    )


def quotation(text: str, upstream: str | None = None) -> str:
    """Copied Markdown as a block quote, which also ends any fence that it leaves open."""
    visible = without_markers(_COMMENT.sub("", text)).strip()
    return "\n".join(f"> {line}" for line in inert(visible, upstream).splitlines())


def without_markers(text: str) -> str:
    """Copied text that can't pass for one of our hidden markers."""
    return text.replace("<!--", f"<{_BREAK}!--")


def code(text: str) -> str:
    text = " ".join(printable(text).splitlines())
    fence = "`" * (_longest_run(text) + 1)
    return f"{fence} {text} {fence}" if "`" in text else f"`{text}`"


def codes(texts: Iterable[str]) -> str:
    return ", ".join(some([code(text) for text in texts]))


def some(items: list[str], prefix: str = "") -> list[str]:
    """The first items of a list that may be long, and a count of the rest."""
    rest = len(items) - _SHOWN
    return items if rest <= 0 else [*items[:_SHOWN], f"{prefix}and {rest} more"]


def block(text: str, language: str = "") -> str:
    fence = "`" * max(3, _longest_run(text) + 1)
    return f"{fence}{language}\n{printable(text).rstrip()}\n{fence}"


def table(header: Iterable[str], rows: Iterable[Iterable[str]]) -> str:
    names = list(header)
    lines = [names, ["---"] * len(names), *rows]
    return "\n".join(
        "| " + " | ".join(re.sub(r"(?<!\\)\|", r"\\|", cell) for cell in line) + " |"
        for line in lines
    )


def paragraphs(*parts: str) -> str:
    return "\n\n".join(part for part in parts if part)


def count(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def _longest_run(text: str) -> int:
    return max(map(len, re.findall("`+", text)), default=0)
