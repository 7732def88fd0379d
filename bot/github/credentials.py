"""The three ways to prove who is asking: a fixed token, an App's JWT, an installation's token."""

import threading
import time
from collections.abc import Callable

import jwt
from cryptography.exceptions import UnsupportedAlgorithm
from cryptography.hazmat.primitives.asymmetric.rsa import RSAPrivateKey
from cryptography.hazmat.primitives.serialization import load_pem_private_key

from bot.github.errors import GitHubError
from bot.redact import keep_secret

_JWT_SECONDS = 540
_CLOCK_DRIFT = 60
_RENEW_SECONDS = 600


class FixedToken:
    def __init__(self, token: str) -> None:
        self._token = token.strip()
        keep_secret(self._token)
        if not (self._token.isascii() and self._token.isprintable()):
            raise GitHubError("the token has characters that no GitHub token has")

    def token(self) -> str:
        return self._token

    def reject(self, token: str) -> bool:
        return False


class ExpiringToken:
    """Keeps a token until shortly before it expires. `mint` returns one, and its seconds."""

    def __init__(self, mint: Callable[[], tuple[str, float]]) -> None:
        self._mint = mint
        self._token = ""
        self._renew_at = 0.0
        self._lock = threading.Lock()

    def token(self) -> str:
        with self._lock:
            # The wall clock, because the monotonic one stops while a machine is suspended.
            if time.time() >= self._renew_at:
                self._token, seconds = self._mint()
                self._renew_at = time.time() + max(seconds - _RENEW_SECONDS, seconds / 2)
            return self._token

    def reject(self, token: str) -> bool:
        with self._lock:
            if token == self._token:
                self._renew_at = 0.0
        return True


class AppToken(ExpiringToken):
    def __init__(self, app_id: int | str, private_key: str) -> None:
        try:
            key = load_pem_private_key(private_key.encode(), password=None)
        except (ValueError, TypeError, UnsupportedAlgorithm):
            key = None
        if not isinstance(key, RSAPrivateKey):
            raise GitHubError("the App's private key is not an unencrypted RSA key in PEM form")

        def sign() -> tuple[str, float]:
            now = int(time.time())
            claims = {"iat": now - _CLOCK_DRIFT, "exp": now + _JWT_SECONDS, "iss": str(app_id)}
            return jwt.encode(claims, key, algorithm="RS256"), _JWT_SECONDS

        super().__init__(sign)

    def reject(self, token: str) -> bool:
        """The key, the App's id or the clock is wrong, and another signature won't mend that."""
        super().reject(token)
        return False
