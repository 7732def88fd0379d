"""Makes text from outside fit to be logged, stored, posted or shown: valid, and without secrets."""

import re

_MASK = "[redacted]"
_SHAPES = re.compile(
    r"gh[pousr]_[A-Za-z0-9._-]{36,}"
    r"|github_pat_[A-Za-z0-9_]{22,}"
    r"|(?<![\w-])eyJ[\w-]{8,}\.eyJ[\w-]{8,}\.[\w-]{8,}"
    r"|(?<=://)[^/\s:@]{0,256}:[^/\s@]{1,2048}(?=@)"
    r"|(?i:(?<=authorization: )(?:basic|bearer|token) \S+)"
    r"|-----BEGIN [A-Z ]{0,20}PRIVATE KEY(?: BLOCK)?-----(?s:.*?)"
    r"(?:-----END [A-Z ]{0,20}PRIVATE KEY(?: BLOCK)?-----|\Z)"
)
# Each shape has one of these in it or before it, and they are much quicker to look for.
_HINTS = re.compile(r"gh[pousr]_|github_pat_|eyJ|: |://|-----BEGIN")
_INVALID = re.compile(r"[\x00\ud800-\udfff]")
_TERMINAL_CODES = re.compile(
    r"\x1b\[[0-9;?]{0,32}[A-Za-z]|[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]"
)
# Masking a shorter value would shred ordinary words.
_SHORTEST_SECRET = 8
_known: set[str] = set()


def keep_secret(value: str) -> None:
    """Mask a long-lived secret that has no recognisable shape, for the rest of this process."""
    if len(value) >= _SHORTEST_SECRET:
        _known.add(value)


def printable(text: str, *, terminal_codes: bool = True) -> str:
    """Replace what JSON, UTF-8 or a database would refuse: NUL, and bytes that were not UTF-8.

    With `terminal_codes=False` it also drops whatever could drive a terminal, such as colours.
    """
    return _INVALID.sub("\ufffd", text if terminal_codes else _TERMINAL_CODES.sub("", text))


def redact(text: str) -> str:
    """Mask every secret that is known, or that has the shape of one."""
    for secret in tuple(_known):
        text = text.replace(secret, _MASK)
    return _SHAPES.sub(_MASK, text) if _HINTS.search(text) else text
