"""Who may see the dashboard: whoever has the token, or without one, this machine alone."""

import hmac
import re
from datetime import timedelta
from hashlib import sha256

import jwt
from fastapi import Request
from fastapi.responses import Response

from bot.service.settings import Settings, is_loopback
from bot.store.tables import now

NEEDS_A_TOKEN = (
    "Without a token, the dashboard answers only on loopback, and not through a proxy. Set "
    "PICKGATE_DASHBOARD_TOKEN to a long random text, such as the output of `openssl rand -hex 32`, "
    "and start the service again."
)
_COOKIE = "pickgate_login"
_LOGIN_LASTS = timedelta(days=14)
_FORWARDING = re.compile(r"via|.*forwarded.*|.*(real|client|connecting)-ip|x-original-.*")
_HOST = re.compile(r"(?:\[(?P<v6>[0-9a-f:]+)\]|(?P<name>[a-z0-9.]+))(?::[0-9]+)?")


class Access:
    """Decides which requests may see the dashboard, and logs people in and out."""

    def __init__(self, settings: Settings) -> None:
        self._on_loopback = settings.on_loopback
        self._token = settings.secret("dashboard_token") if settings.dashboard_token else ""
        # With the webhook's secret in the key, a cookie is no help in guessing the token.
        salt = settings.secret("webhook_secret").encode()
        self._key = hmac.digest(salt, f"dashboard login {self._token}".encode(), "sha256")

    @property
    def has_token(self) -> bool:
        return bool(self._token)

    def admits(self, request: Request) -> bool:
        if not self.has_token:
            return self._on_loopback and _is_local(request)
        scheme, _, offered = request.headers.get("authorization", "").partition(" ")
        # A proxy in front may have a login, and so an Authorization header, of its own.
        return (scheme.lower() == "bearer" and self.is_token(offered)) or self._knows(request)

    def is_token(self, offered: str) -> bool:
        """Check an offered token, in a time that gives away not even the real one's length."""
        ours, theirs = (sha256(t.strip().encode()).digest() for t in (self._token, offered))
        return self.has_token and hmac.compare_digest(ours, theirs)

    def log_in(self, request: Request, response: Response) -> None:
        """Set a signed cookie, which every `serve` with the same settings accepts."""
        forwarded = request.headers.get("x-forwarded-proto", "")
        response.set_cookie(
            _COOKIE,
            jwt.encode({"exp": now() + _LOGIN_LASTS}, self._key, "HS256"),
            max_age=int(_LOGIN_LASTS.total_seconds()),
            secure=request.scope["scheme"] == "https" or forwarded.startswith("https"),
            httponly=True,
            # Lax, so that a link from GitHub works. No page changes anything.
            samesite="lax",
        )

    def log_out(self, response: Response) -> None:
        response.delete_cookie(_COOKIE, httponly=True)

    def _knows(self, request: Request) -> bool:
        cookie = request.cookies.get(_COOKIE, "")
        try:
            jwt.decode(cookie, self._key, ["HS256"], options={"require": ["exp"]})
        except jwt.InvalidTokenError:
            return False
        return True


def _is_local(request: Request) -> bool:
    """Say whether a request was made on this machine, and for this machine's own address.

    The peer's address is not enough: a tunnel's is loopback too, and so is that of a browser which
    DNS rebinding has sent here.
    """
    host = _HOST.fullmatch(request.headers.get("host", "").lower())
    return bool(
        request.client
        and is_loopback(request.client.host)
        and host
        and is_loopback(host["v6"] or host["name"])
        and not any(_FORWARDING.fullmatch(name) for name in request.headers)
    )
