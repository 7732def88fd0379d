"""The last step for any text on its way to GitHub."""

from bot.limits import BODY_CHARS, TITLE_CHARS
from bot.redact import printable, redact

_ELLIPSIS = "…"


def fit(text: str, limit: int, *, in_bytes: bool = False) -> str:
    """Take secrets out of a text and cut it to a cap, which for a check run is in bytes."""
    text = printable(redact(text))
    data = text.encode()
    if (len(data) if in_bytes else len(text)) <= limit:
        return text
    if in_bytes:
        return data[: limit - len(_ELLIPSIS.encode())].decode(errors="ignore") + _ELLIPSIS
    return text[: limit - 1] + _ELLIPSIS


def edits(title: str | None, body: str | None, state: str | None = None) -> dict[str, object]:
    """The fields of an issue or a PR that are to be set."""
    fields = {
        "title": title and fit(title, TITLE_CHARS),
        "body": body and fit(body, BODY_CHARS),
        "state": state,
    }
    return {name: value for name, value in fields.items() if value is not None}
