"""Finds what a comment says in its author's own words, going by how GitHub displays it."""

import re
from collections.abc import Iterator
from functools import cache
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from markdown_it import MarkdownIt

_BACKTICKS_OR_COMMENT = re.compile(r"\\.|`+|<!--")
_HTML_COMMENT = re.compile(r"<!--.*?(?:-->|\Z)", re.DOTALL)
_QUOTING_TAG = re.compile(r"<(/?)(?:pre|code|blockquote)(?:\s[^<>]*)?>", re.IGNORECASE)
# Stands in for a `<` that is only text.
_PLAIN_BRACKET = "\0"


def own_lines(text: str) -> list[str]:
    """The lines outside quotes, code blocks and HTML comments. An empty one ends a paragraph.

    A line that GitHub shows in a quote only because it follows one directly comes with `> `.
    """
    prose = _outside_quoting_tags("\n".join(_prose_blocks(text.replace("\0", "\ufffd"))))
    return [line.strip().replace(_PLAIN_BRACKET, "<") for line in prose.split("\n")]


@cache
def _block_parser() -> "MarkdownIt":
    from markdown_it import MarkdownIt

    return MarkdownIt("commonmark").disable(["inline", "reference"])


def _prose_blocks(text: str) -> Iterator[str]:
    lines = text.split("\n")
    quote_depth = last_end = 0
    for token in _block_parser().parse(text):
        if token.tag == "blockquote":
            quote_depth += token.nesting
        elif token.map and token.type in ("inline", "html_block"):
            start, end = token.map
            if start > last_end or quote_depth:
                yield ""
            last_end = end
            block = "\n".join(lines[start:end])
            if token.type == "inline":
                block = _flatten_spans(block)
            if not quote_depth:
                yield block
            elif token.type == "inline":
                yield from (f"> {line}" for line in block.split("\n")[1:] if not _is_quoted(line))


def _is_quoted(line: str) -> bool:
    return line.lstrip().startswith(">")


def _flatten_spans(paragraph: str) -> str:
    """Drop a paragraph's HTML comments, and let no line start inside a code span."""
    pieces = []
    position = 0
    never_closed = set()
    while opening := _BACKTICKS_OR_COMMENT.search(paragraph, position):
        mark = opening[0]
        closing = None
        if mark[0] != "\\" and mark not in never_closed:
            closer = "-->" if mark == "<!--" else f"(?<!`)`{{{len(mark)}}}(?!`)"
            closing = re.compile(closer).search(paragraph, opening.end())
            if not closing:
                never_closed.add(mark)
        end = (closing or opening).end()
        pieces.append(paragraph[position : opening.start()])
        if not (closing and mark == "<!--"):
            span = paragraph[opening.start() : end]
            pieces.append(span.replace("\n", " ").replace("<", _PLAIN_BRACKET))
        position = end
    return "".join(pieces) + paragraph[position:]


def _outside_quoting_tags(text: str) -> str:
    first, *rest = _QUOTING_TAG.split(_HTML_COMMENT.sub("", text))
    kept = [first]
    depth = 0
    for slash, following in zip(rest[::2], rest[1::2], strict=True):
        depth = max(0, depth - 1) if slash else depth + 1
        if not depth:
            # What was left out stays as a word, so that it can't vanish from a command unnoticed.
            kept.append(f" ... {following}")
    return "".join(kept) + (" ..." if depth else "")
