"""Keeps secrets out of text that is logged, stored or posted."""

import re

_MASK = "[redacted]"
_SHAPES = re.compile(
    r"gh[pousr]_[A-Za-z0-9._-]{36,}"
    r"|github_pat_[A-Za-z0-9_]{22,}"
    r"|(?<![\w-])eyJ[\w-]{8,}\.eyJ[\w-]{8,}\.[\w-]{8,}"
    r"|(?<=://)[^/\s:@]{0,256}:[^/\s@]{1,2048}(?=@)"
    r"|(?i:(?<=authorization: )(?:basic|bearer|token) \S+)"
    r"|-----BEGIN [A-Z ]{0,20}PRIVATE KEY-----(?s:.*?)(?:-----END [A-Z ]{0,20}PRIVATE KEY-----|\Z)"
)
# Masking a shorter value would shred ordinary words.
_SHORTEST_SECRET = 8
_known: set[str] = set()


def keep_secret(value: str) -> None:
    """Mask a long-lived secret that has no recognisable shape, for the rest of this process."""
    if len(value) >= _SHORTEST_SECRET:
        _known.add(value)


def redact(text: str) -> str:
    for secret in tuple(_known):
        text = text.replace(secret, _MASK)
    return _SHAPES.sub(_MASK, text)
