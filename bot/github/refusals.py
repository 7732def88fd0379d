"""Reads an answer that is not a success, and says what kind of failure it is."""

import time
from email.utils import parsedate_to_datetime

from bot.github.errors import GitHubError, MissingPermission, NotFound, RateLimited, Unavailable
from bot.github.pacing import Pacer
from bot.github.transport import Reply
from bot.model import PickgateError
from bot.redact import redact

_MESSAGE_CHARS = 1000
_LONGEST_WAIT = 3600.0


def refusal(request: str, reply: Reply, pacer: Pacer) -> PickgateError:
    """The error to raise for this answer. A rate limit also holds back the other requests."""
    message = _message(reply)
    text = f"GitHub answered {reply.status} to {request}: {message}"
    if _is_rate_limit(reply, message.lower()):
        return RateLimited(text, retry_after=pacer.hold(stated_wait(reply)))
    if reply.status >= 500 or reply.status in (202, 408):
        return Unavailable(text)
    kind = NotFound if reply.status in (404, 410) else GitHubError
    if reply.status == 403 and "not accessible by" in message:
        kind = MissingPermission
        if needed := reply.headers.get("x-accepted-github-permissions"):
            choices = (choice.strip().replace(",", " and ") for choice in needed.split(";"))
            text += f". It needs the permission {', or '.join(choices).replace('=', ': ')}"
    return kind(text, status=reply.status, message=message)


def may_come_from_a_new_token(reply: Reply, *, accepted: bool) -> bool:
    """Whether this is how GitHub answers a token that has not reached all its servers.

    The token itself arrives first, and its permissions later. So once it has been `accepted`,
    only a missing permission can still be down to its age.
    """
    if reply.status not in (401, 403):
        return False
    message = _message(reply).lower()
    if accepted:
        return reply.status == 403 and "not accessible by" in message
    return not _is_rate_limit(reply, message)


def stated_wait(reply: Reply) -> float | None:
    """How many seconds GitHub asks us to wait, if it says so."""
    headers = reply.headers
    try:
        if "retry-after" in headers:
            wait = float(int(headers["retry-after"]))
        elif headers.get("x-ratelimit-remaining") == "0":
            # The reset is a time on GitHub's clock.
            date = headers.get("date")
            now = parsedate_to_datetime(date).timestamp() if date else time.time()
            wait = int(float(headers["x-ratelimit-reset"])) - now
        else:
            return None
    except (KeyError, ValueError, OverflowError):
        return None
    return min(max(wait, 1.0), _LONGEST_WAIT)


def _is_rate_limit(reply: Reply, message: str) -> bool:
    if reply.status == 403:
        return (
            "retry-after" in reply.headers
            or reply.headers.get("x-ratelimit-remaining") == "0"
            or "rate limit" in message
            or "abuse detection" in message
        )
    return reply.status == 429 or (reply.status == 422 and "submitted too quickly" in message)


def _message(reply: Reply) -> str:
    try:
        data = reply.json()
    except Unavailable:
        data = None
    if not isinstance(data, dict):
        return "no reason given"
    errors = data.get("errors")
    details = [_detail(error) for error in (errors if isinstance(errors, list) else [errors])]
    parts = [str(part) for part in (data.get("message"), *details) if part]
    return redact(": ".join(parts))[:_MESSAGE_CHARS] or "no reason given"


def _detail(error: object) -> object:
    if not isinstance(error, dict):
        return error
    return error.get("message") or f"{error.get('field', '')} {error.get('code', '')}".strip()
