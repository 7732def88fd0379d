"""Where repository clients come from: a GitHub App, or a plain token. Both are thread-safe."""

import threading
import time
from abc import ABC, abstractmethod
from collections.abc import Iterator
from dataclasses import replace
from datetime import datetime
from functools import partial
from typing import Self

from cachetools import LRUCache, TTLCache, cached

from bot.github.api import Api
from bot.github.credentials import AppToken, FixedToken, InstallationToken
from bot.github.errors import GitHubError, NotFound, NotInstalled
from bot.github.etags import KeptReplies
from bot.github.pacing import Pacer
from bot.github.reading import Value
from bot.github.repo import Repo, find_user, noreply_person
from bot.github.scope import if_present, repo_path
from bot.github.transport import REQUEST_SECONDS, Transport
from bot.github.values import AppInfo, Delivery, Identity, Installation, RepoInfo, User

_REPOSITORIES = 4096
_BRIEFLY = 60
# An installation that is suspended, is gone, or no longer has the repository.
_NO_ACCESS = (403, 404, 422)


class GitHub(ABC):
    """Hands out a client for each repository. Make one for the process, and share it."""

    def __init__(self, api_url: str, timeout: float) -> None:
        self._transport = Transport(api_url, timeout)
        self._kept = KeptReplies()
        self._read_info = cached(
            TTLCache(_REPOSITORIES, _BRIEFLY),
            key=lambda api, full_name: (api, full_name.lower()),
            lock=threading.Lock(),
        )(_read_info)
        self._identity: Identity | None = None

    @abstractmethod
    def repo(self, full_name: str) -> Repo: ...

    def upstream(self, full_name: str, *, via: str) -> Repo:
        """A client that reads a repository which may be public, with the credentials for `via`."""
        return self.repo(via).neighbour(full_name)

    def forget(self, full_name: str) -> None:  # noqa: B027
        """Drop what is kept for a name, which may have passed to another repository."""

    def close(self) -> None:
        self._transport.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    @abstractmethod
    def _look_up_identity(self, api: Api) -> Identity: ...

    def _client(self, api: Api, full_name: str) -> Repo:
        return Repo(api, full_name, self._read_info, self._identify)

    def _identify(self, api: Api) -> Identity:
        self._identity = self._identity or self._look_up_identity(api)
        return self._identity


class TokenClient(GitHub):
    """Acts as the person, or the workflow, whose token it has."""

    def __init__(
        self,
        api_url: str,
        token: str,
        write_interval: float = 1.0,
        *,
        timeout: float = REQUEST_SECONDS,
    ) -> None:
        super().__init__(api_url, timeout)
        self._api = Api(self._transport, FixedToken(token), Pacer(write_interval), self._kept)

    def repo(self, full_name: str) -> Repo:
        return self._client(self._api, full_name)

    def _look_up_identity(self, api: Api) -> Identity:
        try:
            user = User.from_github(api.get("/user"))
        except GitHubError as error:
            if error.status != 403:
                raise
            return _bot_identity(api, api.viewer().removesuffix("[bot]") + "[bot]", None)
        # Under the person's own name, a commit that they amended would pass for ours to replace.
        person = noreply_person(api, user.login, user.id)
        committer = replace(person, name=f"pickgate for {user.login}")
        return Identity(login=user.login, committer=committer)


class _Grant(Value):
    token: str
    expires_at: datetime


class App(GitHub):
    """Acts as the GitHub App, with a token of its own for each repository."""

    def __init__(
        self,
        api_url: str,
        app_id: int | str,
        private_key: str,
        write_interval: float = 1.0,
        *,
        timeout: float = REQUEST_SECONDS,
    ) -> None:
        credentials = AppToken(app_id, private_key)
        super().__init__(api_url, timeout)
        self._api = Api(self._transport, credentials, Pacer(0), self._kept)
        self._write_interval = write_interval
        self._pacers: dict[int, Pacer] = {}
        self._apis: LRUCache[str, Api] = LRUCache(_REPOSITORIES)
        self._not_installed: TTLCache[str, bool] = TTLCache(_REPOSITORIES, _BRIEFLY)
        self._info: AppInfo | None = None
        self._lock = threading.Lock()

    def info(self) -> AppInfo:
        """The App's registration, as it was when first asked for."""
        self._info = self._info or AppInfo.from_github(self._api.get("/app"))
        return self._info

    @property
    def login(self) -> str:
        return f"{self.info().slug}[bot]"

    def repo(self, full_name: str) -> Repo:
        """A client whose token is good for this repository alone. Raises NotInstalled."""
        key = full_name.lower()
        with self._lock:
            api = self._apis.get(key)
        if api is None:
            installation = self.installation(full_name).id
            mint = partial(self._mint_for_repo, full_name, installation)
            api = self._installation_api(installation, InstallationToken(mint))
            with self._lock:
                api = self._apis.setdefault(key, api)
        return self._client(api, full_name)

    def upstream(self, full_name: str, *, via: str) -> Repo:
        with self._lock:
            may_be_installed = full_name.lower() not in self._not_installed
        if may_be_installed:
            try:
                return self.repo(full_name)
            except NotInstalled:
                with self._lock:
                    self._not_installed[full_name.lower()] = True
        return super().upstream(full_name, via=via)

    def forget(self, full_name: str) -> None:
        with self._lock:
            self._apis.pop(full_name.lower(), None)

    def look_up(self, full_name: str, installation: int) -> RepoInfo | None:
        """Find the repository that a name leads to, also by a redirect from its former name."""
        return if_present(lambda: _read_info(self._metadata_api(installation), full_name))

    def installation(self, full_name: str) -> Installation:
        try:
            found = Installation.from_github(self._api.get(f"{repo_path(full_name)}/installation"))
        except NotFound as error:
            if "integration not found" in error.message.lower():
                raise GitHubError(f"{error}; is the App's id right?", status=401) from None
            raise NotInstalled(f"the App is not installed on {full_name}") from None
        # A redirect must not lead to the token of an owner whom the caller has not named.
        if found.account.lower() != full_name.partition("/")[0].lower():
            raise NotInstalled(f"the App is not installed on {full_name}, which has a new owner")
        return found

    def installations(self) -> list[Installation]:
        return [Installation.from_github(item) for item in self._api.pages("/app/installations")]

    def repositories(self, installation: int) -> list[RepoInfo]:
        api = self._metadata_api(installation)
        items = api.pages("/installation/repositories", key="repositories")
        return [RepoInfo.from_github(item) for item in items]

    def deliveries(self) -> Iterator[Delivery]:
        """The attempts to deliver a webhook, newest first, read a page at a time."""
        return map(Delivery.from_github, self._api.pages("/app/hook/deliveries"))

    def redeliver(self, delivery_id: int) -> None:
        self._api.write("POST", f"/app/hook/deliveries/{delivery_id}/attempts", repeatable=True)

    def _look_up_identity(self, api: Api) -> Identity:
        return _bot_identity(api, self.login, self.info().id)

    def _metadata_api(self, installation: int) -> Api:
        mint = partial(self._mint, installation, {"permissions": {"metadata": "read"}})
        return self._installation_api(installation, InstallationToken(mint))

    def _installation_api(self, installation: int, credentials: InstallationToken) -> Api:
        with self._lock:
            pacer = self._pacers.setdefault(installation, Pacer(self._write_interval))
        return Api(self._transport, credentials, pacer, self._kept)

    def _mint_for_repo(self, full_name: str, installation: int) -> tuple[str, float]:
        scope = {"repositories": [full_name.partition("/")[2]]}
        try:
            return self._mint(installation, scope)
        except GitHubError as error:
            if error.status not in _NO_ACCESS:
                raise
        # The App was removed, and perhaps installed anew under another id.
        self.forget(full_name)
        try:
            return self._mint(self.installation(full_name).id, scope)
        except GitHubError as error:
            if error.status not in _NO_ACCESS:
                raise
            raise NotInstalled(f"the App has no access to {full_name}: {error.message}") from None

    def _mint(self, installation: int, scope: object) -> tuple[str, float]:
        path = f"/app/installations/{installation}/access_tokens"
        grant = _Grant.from_github(self._api.write("POST", path, scope, repeatable=True))
        return grant.token, grant.expires_at.timestamp() - time.time()


def _read_info(api: Api, full_name: str) -> RepoInfo:
    return RepoInfo.from_github(api.get(repo_path(full_name)))


def _bot_identity(api: Api, login: str, app_id: int | None) -> Identity:
    user = find_user(api, login)
    committer = noreply_person(api, login, user.id if user else 0)
    return Identity(login=login, committer=committer, app_id=app_id)
