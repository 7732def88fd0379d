"""One HTTP exchange with GitHub, over connections that all jobs share."""

import json
import threading
import time
import zlib
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from typing import IO, Any
from urllib.parse import urlsplit

import httpx
import requests
from github.Requester import HTTPRequestsConnectionClass, HTTPSRequestsConnectionClass, Requester
from requests.structures import CaseInsensitiveDict
from requests.utils import default_headers

from bot.github.cache import Cache
from bot.github.errors import GitHubError, TooLarge, Unavailable
from bot.limits import MIB

# Later versions drop merge_commit_sha.
API_VERSION = "2022-11-28"
# GitHub itself cuts a request off after 10 s.
REQUEST_SECONDS = 15
DOWNLOAD_SECONDS = 120
_USER_AGENT = "pickgate"
_IDLE_CONNECTIONS = 8
_ETAG_CACHE_BYTES = 6 * MIB
_ENTRY_BYTES = 1024

_Connection = HTTPRequestsConnectionClass | HTTPSRequestsConnectionClass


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


class Kept:
    """An answer with an ETag. It is compressed, since GitHub's JSON is mostly repetition."""

    __slots__ = ("_link", "_text", "etag")

    def __init__(self, reply: Reply) -> None:
        self.etag, self._link = reply.headers["etag"], reply.headers.get("link", "")
        self._text = zlib.compress(reply.text.encode(errors="surrogatepass"), level=1)

    @property
    def size(self) -> int:
        return len(self._text) + _ENTRY_BYTES

    @property
    def reply(self) -> Reply:
        text = zlib.decompress(self._text).decode(errors="surrogatepass")
        return Reply(200, {"etag": self.etag, "link": self._link}, text)


class Transport:
    """Thread-safe. PyGithub's requester is not, so each exchange borrows one."""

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
        self.etags: Cache[Kept] = Cache(_ETAG_CACHE_BYTES)
        self._timeout = timeout
        self._idle: list[tuple[Requester, _Connection]] = []
        self._httpx: httpx.Client | None = None
        self._lock = threading.Lock()

    def owns(self, url: str) -> bool:
        """Whether credentials may be sent there."""
        try:
            return _origin(url) == self._origin
        except ValueError:
            return False

    def rest(self, verb: str, url: str, headers: dict[str, str], body: object) -> Reply:
        with self._borrow() as (requester, connection):
            # Past the requester, whose debug log would show the token.
            connection.session.headers = CaseInsensitiveDict({**default_headers(), **headers})
            try:
                return Reply(*requester.requestJson(verb, url, None, None, body, connection))
            except _Verbatim as verbatim:
                return verbatim.reply
            except requests.RequestException as error:
                raise self._unreachable(error) from None

    def plain(self, verb: str, url: str, headers: dict[str, str], body: object) -> Reply:
        """For the App's own endpoints, which PyGithub lacks or narrows."""
        headers = headers | {"X-GitHub-Api-Version": API_VERSION}
        try:
            response = self._client().request(verb, url, headers=headers, json=body)
        except httpx.HTTPError as error:
            raise self._unreachable(error) from None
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
        with self._lock:
            while self._idle:
                self._idle.pop()[1].close()
            if self._httpx:
                self._httpx.close()
                self._httpx = None

    def _unreachable(self, error: Exception) -> Unavailable:
        return Unavailable(f"no answer from {self.api_url}: {type(error).__name__}: {error}")

    def _client(self) -> httpx.Client:
        with self._lock:
            if self._httpx is None:
                self._httpx = httpx.Client(
                    timeout=self._timeout, headers={"User-Agent": _USER_AGENT}
                )
            return self._httpx

    @contextmanager
    def _borrow(self) -> Iterator[tuple[Requester, _Connection]]:
        with self._lock:
            pair = self._idle.pop() if self._idle else self._connect()
        try:
            yield pair
        finally:
            with self._lock:
                if len(self._idle) < _IDLE_CONNECTIONS:
                    self._idle.append(pair)
                else:
                    pair[1].close()

    def _connect(self) -> tuple[Requester, _Connection]:
        scheme, host, port = self._origin
        kind = HTTPSRequestsConnectionClass if scheme == "https" else HTTPRequestsConnectionClass
        timeout: Any = self._timeout  # Annotated as whole seconds, but only handed on.
        connection = kind(f"[{host}]" if ":" in host else host, port, timeout=timeout)
        # Read once: searching the environment for proxies is a third of a request's work.
        found = connection.session.merge_environment_settings(self.api_url, {}, None, True, None)
        connection.session.proxies, connection.verify = found["proxies"], found["verify"]
        connection.session.trust_env = False
        connection.session.hooks["response"].append(_keep_from_requester)
        requester = Requester(
            auth=None,
            base_url=self.api_url,
            timeout=timeout,
            user_agent=_USER_AGENT,
            per_page=100,
            verify=True,
            retry=None,
            pool_size=1,
            api_version=API_VERSION,
        )
        return requester, connection


class _Verbatim(Exception):
    def __init__(self, reply: Reply) -> None:
        self.reply = reply


def _keep_from_requester(response: requests.Response, **_: object) -> None:
    """PyGithub would repeat a 202, and follow a ring of 301s, without end."""
    if response.status_code in (202, 301):
        headers = {name.lower(): value for name, value in response.headers.items()}
        raise _Verbatim(Reply(response.status_code, headers, response.text))


def _origin(url: str) -> tuple[str, str, int]:
    parts = urlsplit(url)
    return parts.scheme, parts.hostname or "", parts.port or (80 if parts.scheme == "http" else 443)
