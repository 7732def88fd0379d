"""One HTTP exchange with GitHub, over connections that all jobs share."""

import json
import os
import ssl
import threading
import time
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import IO, Any
from urllib.parse import urlsplit

import httpx

from bot.github.errors import GitHubError, TooLarge, Unavailable

# Later versions drop merge_commit_sha.
API_VERSION = "2022-11-28"
# GitHub itself cuts a request off after 10 s.
REQUEST_SECONDS = 15
DOWNLOAD_SECONDS = 120
USER_AGENT = "pickgate"
_POOL = httpx.Limits(max_connections=None, max_keepalive_connections=8, keepalive_expiry=60)


@dataclass(frozen=True)
class Reply:
    status: int
    headers: Mapping[str, str]
    """Names are in lower case."""
    text: str

    def json(self) -> Any:
        try:
            return json.loads(self.text) if self.text else None
        except ValueError:
            raise Unavailable(
                f"GitHub's answer ({self.status}) is not JSON; is the API's URL right?"
            ) from None


class Transport:
    """Sends requests to one GitHub, and knows its addresses. Threads may share it."""

    def __init__(self, api_url: str, timeout: float = REQUEST_SECONDS) -> None:
        self.api_url = api_url.rstrip("/")
        try:
            self._address = urlsplit(self.api_url)
            self._origin = _origin(self.api_url)
        except ValueError as error:
            raise GitHubError(f"the API's URL is malformed: {error}") from None
        if self._address.scheme not in ("http", "https") or not self._address.hostname:
            raise GitHubError(f"the API's URL must start with https://, but is {api_url!r}")
        on_server = self._address.path.endswith("/api/v3")
        self.graphql_url = (self.api_url[:-3] if on_server else self.api_url) + "/graphql"
        self.noreply_domain = f"users.noreply.{self._origin[1] if on_server else 'github.com'}"
        self.timeout = timeout
        self._http: httpx.Client | None = None
        self._lock = threading.Lock()

    def owns(self, url: str) -> bool:
        """Whether credentials may be sent there."""
        try:
            return _origin(url) == self._origin
        except ValueError:
            return False

    def send(self, verb: str, url: str, headers: dict[str, str], body: object) -> Reply:
        """Make one exchange, whatever its status. No redirect is followed."""
        headers = headers | {"X-GitHub-Api-Version": API_VERSION}
        if body is not None:
            headers["Content-Type"] = "application/json"
        content = None if body is None else json.dumps(body)
        try:
            response = self._client().request(verb, url, headers=headers, content=content)
        except httpx.HTTPError as error:
            raise self.unreachable(error) from None
        return Reply(response.status_code, dict(response.headers), response.text)

    def download(self, url: str, into: IO[bytes], limit: int) -> None:
        """Fetch a signed URL, without credentials: it is usually on another host."""
        deadline = time.monotonic() + DOWNLOAD_SECONDS
        headers = {"Accept-Encoding": "identity"}
        try:
            with self._client().stream("GET", url, headers=headers) as response:
                if response.status_code != 200:
                    raise Unavailable(f"a download from GitHub answered {response.status_code}")
                for chunk in response.iter_raw():
                    if response.num_bytes_downloaded > limit:
                        raise TooLarge(f"the download is over the limit of {limit:,} bytes")
                    if time.monotonic() > deadline:
                        raise Unavailable(f"a download took more than {DOWNLOAD_SECONDS} s")
                    into.write(chunk)
        except httpx.HTTPError as error:
            raise Unavailable(f"a download from GitHub failed: {type(error).__name__}") from None

    def close(self) -> None:
        """End the connections. A job that is still running opens new ones."""
        with self._lock:
            if self._http:
                self._http.close()
                self._http = None

    def unreachable(self, error: Exception) -> Unavailable:
        return Unavailable(f"no answer from {self.api_url}: {type(error).__name__}: {error}")

    def _client(self) -> httpx.Client:
        with self._lock:
            self._http = self._http or httpx.Client(
                timeout=self.timeout,
                limits=_POOL,
                headers={"User-Agent": USER_AGENT},
                verify=_authorities(),
            )
            return self._http


def _authorities() -> ssl.SSLContext:
    """The certificates to trust: httpx reads SSL_CERT_FILE, and PyGithub REQUESTS_CA_BUNDLE."""
    try:
        context = httpx.create_ssl_context()
        if own := os.environ.get("REQUESTS_CA_BUNDLE"):
            context.load_verify_locations(**{"capath" if Path(own).is_dir() else "cafile": own})
    except OSError as error:
        raise GitHubError(
            f"the certificates in SSL_CERT_FILE or REQUESTS_CA_BUNDLE can't be read: {error}"
        ) from None
    return context


def _origin(url: str) -> tuple[str, str, int]:
    parts = urlsplit(url)
    return parts.scheme, parts.hostname or "", parts.port or (80 if parts.scheme == "http" else 443)
