"""Requests under one set of credentials: pacing, retries, redirects, ETags and paging."""

import re
import time
from collections.abc import Iterator, Mapping
from datetime import UTC, datetime
from typing import Any
from urllib.parse import quote, urlencode, urljoin, urlsplit

from tenacity import (
    Retrying,
    retry_if_exception_type,
    retry_if_result,
    stop_after_attempt,
    stop_after_delay,
    wait_exponential,
)

from bot.github.credentials import Credentials
from bot.github.errors import GitHubError, MissingPermission, RateLimited, Unavailable
from bot.github.etags import KeptReplies
from bot.github.pacing import Pacer
from bot.github.refusals import may_come_from_a_new_token, refusal, stated_wait
from bot.github.transport import Reply, Transport

PAGE = 100
_ATTEMPTS = 3
_RETRY_SECONDS = 10
_REDIRECTS = 3
_NEXT_LINK = re.compile(r'<([^<>]+)>;\s*rel="next"')

Query = Mapping[str, str | int | datetime | None]


def segment(text: str, *, slashes: bool = False) -> str:
    """Make users' text a part of a URL's path, and nothing else."""
    if any(part in ("", ".", "..") for part in (text.split("/") if slashes else [text])):
        raise GitHubError(f"{text!r} is not a valid name")
    return quote(text, safe="/" if slashes else "", errors="replace")


class Api:
    """Reads from and writes to GitHub as one installation, one App or one token."""

    def __init__(
        self, transport: Transport, credentials: Credentials, pacer: Pacer, kept: KeptReplies
    ) -> None:
        self.transport = transport
        self.credentials = credentials
        self._pacer = pacer
        self._kept = kept

    def get(self, path: str, query: Query | None = None) -> Any:
        return self._read(self._url(path, query))[0].json()

    def pages(self, path: str, query: Query | None = None, *, key: str = "") -> Iterator[Any]:
        """A list's items, a page at a time. `key` names the list where it is wrapped."""
        url: str | None = self._url(path, {**(query or {}), "per_page": PAGE})
        while url:
            reply, cached = self._read(url)
            items = _items(reply, key)
            link = _NEXT_LINK.search(reply.headers.get("link", ""))
            if cached and not link and len(items) >= PAGE:
                # An ETag covers the page, not whether another has come to follow it.
                self._kept.forget(url)
                continue
            yield from items
            url = link[1] if link else None

    def write(
        self, verb: str, path: str, body: object = None, *, repeatable: bool, content: bool = True
    ) -> Any:
        """Send a write. Unless `repeatable` it is sent once: it may land without an answer."""
        return self._write(verb, self._url(path), body, repeatable, content).json()

    def mutate(self, mutation: str, variables: Mapping[str, str]) -> None:
        """Run a GraphQL mutation that is safe to repeat. Its failures come with status 200."""
        body = {"query": mutation, "variables": variables}
        reply = self._write("POST", self.transport.graphql_url, body, True, True)
        for error in (reply.json() or {}).get("errors") or ():
            message = str(error.get("message"))
            text = f"GitHub refused a GraphQL request: {message}"
            if error.get("type") == "RATE_LIMITED":
                raise RateLimited(text, retry_after=self._pacer.hold(stated_wait(reply)))
            if message.startswith("Something went wrong"):
                raise Unavailable(text)
            kind = MissingPermission if error.get("type") == "FORBIDDEN" else GitHubError
            raise kind(text, status=reply.status, message=message)

    def viewer(self) -> str:
        """The token's login. Unlike `GET /user`, this answers an App's or a workflow's too."""
        body = {"query": "{ viewer { login } }"}
        reply = self._write("POST", self.transport.graphql_url, body, True, False)
        try:
            return str(reply.json()["data"]["viewer"]["login"])
        except (KeyError, TypeError):
            raise Unavailable("GitHub did not say whose token this is") from None

    def location(self, path: str) -> str:
        """The signed URL that a download is redirected to."""
        url = self._url(path)
        reply = retrying()(self._exchange, "GET", url, None, {}, accept=302)
        if reply.status != 302 or "location" not in reply.headers:
            raise GitHubError(f"GitHub gave no address to download {path} from")
        return urljoin(url, reply.headers["location"])

    def _url(self, path: str, query: Query | None = None) -> str:
        fields = {
            name: f"{value.astimezone(UTC):%Y-%m-%dT%H:%M:%SZ}"
            if isinstance(value, datetime)
            else value
            for name, value in (query or {}).items()
            if value is not None
        }
        return self.transport.api_url + path + (f"?{urlencode(fields)}" if fields else "")

    def _read(self, url: str) -> tuple[Reply, bool]:
        # Credentials can share entries: GitHub checks access before it answers 304.
        known = self._kept.get(url)
        headers = {"If-None-Match": known.etag} if known else {}
        accept = 304 if known else 200
        reply = retrying()(self._exchange, "GET", url, None, headers, accept=accept)
        if known and reply.status == 304:
            return known.reply, True
        if "etag" in reply.headers:
            self._kept.keep(url, reply)
        return reply, False

    def _write(self, verb: str, url: str, body: object, repeatable: bool, content: bool) -> Reply:
        def attempt() -> Reply:
            self._pacer.check_hold()
            time.sleep(self._pacer.reserve_write(content=content))
            return self._exchange(verb, url, body, {}, accept=202)

        return retrying(_ATTEMPTS if repeatable else 1)(attempt)

    def _exchange(
        self, verb: str, url: str, body: object, headers: dict[str, str], *, accept: int
    ) -> Reply:
        """Follow one request to its answer. `accept` is a status that is a success only here."""
        self._pacer.check_hold()
        request = f"{verb} {urlsplit(url).path}"
        renewed = False
        for _ in range(_REDIRECTS + 2):
            if not self.transport.owns(url):
                raise GitHubError(
                    f"GitHub sent {request} on to another address, {url.partition('?')[0]}; "
                    "is the API's URL right?"
                )
            token = self.credentials.token()
            reply = self._send(verb, url, headers, body, token)
            if reply.status in (200, 201, 204, 205, accept):
                return reply
            if reply.status in (301, 302, 307, 308) and "location" in reply.headers:
                url = urljoin(url, reply.headers["location"])
            elif reply.status == 401 and self.credentials.reject(token):
                if renewed:
                    raise Unavailable(f"GitHub rejected a new token for {request}")
                renewed = True
            else:
                raise refusal(request, reply, self._pacer)
        raise GitHubError(f"GitHub redirected {request} too many times")

    def _send(
        self, verb: str, url: str, headers: dict[str, str], body: object, token: str
    ) -> Reply:
        """Send a request, and again while its token may be too new for GitHub to know."""
        headers = headers | {"Accept": "application/vnd.github+json"}
        if token:
            headers["Authorization"] = f"Bearer {token}"

        def too_early(reply: Reply) -> bool:
            new = self.credentials.if_new(token)
            if new and reply.status not in (401, 403):
                new.accepted = True
            return new is not None and may_come_from_a_new_token(reply, accepted=new.accepted)

        # This ends, since a token is new for a few seconds only. A refused write had no effect.
        waiting = Retrying(retry=retry_if_result(too_early), wait=wait_exponential(0.25, max=1))
        return waiting(self.transport.send, verb, url, headers, body)


def retrying(attempts: int = _ATTEMPTS) -> Retrying:
    """Calls a function again, briefly, when GitHub gives no usable answer."""
    return Retrying(
        retry=retry_if_exception_type(Unavailable),
        stop=stop_after_attempt(attempts) | stop_after_delay(_RETRY_SECONDS),
        wait=wait_exponential(multiplier=0.1, exp_base=4),
        reraise=True,
    )


def _items(reply: Reply, key: str) -> list[Any]:
    data = reply.json()
    items = data.get(key) if key and isinstance(data, dict) else data
    if not isinstance(items, list):
        raise GitHubError("GitHub sent something else where a list was expected")
    return items
