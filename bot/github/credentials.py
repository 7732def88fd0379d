"""The three ways to prove who is asking: a fixed token, an App's JWT, an installation's token."""

import threading
import time
from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import dataclass

from bot.github.errors import GitHubError
from bot.redact import keep_secret

NEW_SECONDS = 5.0
"""How long after it was issued GitHub may still refuse an installation's token."""
_JWT_SECONDS = 540
_RENEW_SECONDS = 600


@dataclass
class NewToken:
    """What is known of a token in its first seconds."""

    issued: float
    accepted: bool = False


class Credentials(ABC):
    """Gives the token for the next request."""

    @abstractmethod
    def token(self) -> str: ...

    def reject(self, token: str) -> bool:
        """Take note that GitHub answered 401 to this token, and say if another can be had."""
        return False

    def if_new(self, token: str) -> NewToken | None:
        """What is known of this token, if it is so new that GitHub may still refuse it."""
        return None


class FixedToken(Credentials):
    """A person's or a workflow's token."""

    def __init__(self, token: str) -> None:
        self._token = token.strip()
        keep_secret(self._token)
        if not (self._token.isascii() and self._token.isprintable()):
            raise GitHubError("the token has characters that no GitHub token has")

    def token(self) -> str:
        return self._token


class ExpiringToken(Credentials):
    """Keeps a token until shortly before it expires. `mint` returns one, and its seconds."""

    def __init__(self, mint: Callable[[], tuple[str, float]]) -> None:
        self._mint = mint
        self._token = ""
        self._renew_at = 0.0
        self._new = NewToken(issued=float("-inf"))
        self._lock = threading.Lock()

    def token(self) -> str:
        with self._lock:
            # The wall clock, because the monotonic one stops while a machine is suspended.
            if time.time() >= self._renew_at:
                self._token, seconds = self._mint()
                self._renew_at = time.time() + max(seconds - _RENEW_SECONDS, seconds / 2)
                self._new = NewToken(issued=time.time())
            return self._token

    def reject(self, token: str) -> bool:
        with self._lock:
            if token == self._token:
                self._renew_at = 0.0
        return True


class InstallationToken(ExpiringToken):
    """A token that GitHub issues for an hour, and that takes a moment to reach its servers."""

    def if_new(self, token: str) -> NewToken | None:
        with self._lock:
            is_new = token == self._token and 0 <= time.time() - self._new.issued < NEW_SECONDS
            return self._new if is_new else None


class AppToken(ExpiringToken):
    """The App's own proof, which PyGithub signs with the App's private key."""

    def __init__(self, app_id: int | str, private_key: str) -> None:
        # Imported here, since it is slow to load and most commands act as no App.
        from github.Auth import AppAuth
        from jwt import PyJWTError

        try:
            auth = AppAuth(app_id, private_key, jwt_expiry=_JWT_SECONDS)
            super().__init__(lambda: (auth.token, _JWT_SECONDS))
            self.token()
        except (PyJWTError, AssertionError, AttributeError, TypeError, ValueError):
            raise GitHubError(
                "the App's private key is not an unencrypted RSA key in PEM form"
            ) from None

    def reject(self, token: str) -> bool:
        """No other signature would help: the key, the App's id or the clock is wrong."""
        super().reject(token)
        return False
