"""What the parts of the repository client have in common."""

import re
from collections.abc import Callable, Iterator
from typing import TypeVar

from bot.github.api import Api, Query
from bot.github.errors import GitHubError, NotFound
from bot.github.reading import Value

T = TypeVar("T")
V = TypeVar("V", bound=Value)
_FULL_NAME = re.compile(r"[\w.-]{1,100}/[\w.-]{1,100}", re.ASCII)


def repo_path(full_name: str) -> str:
    if not _FULL_NAME.fullmatch(full_name) or {".", ".."} & set(full_name.split("/")):
        raise GitHubError(f"{full_name!r} is not a repository's name in the form OWNER/REPO")
    return f"/repos/{full_name}"


def if_present(call: Callable[[], T]) -> T | None:
    try:
        return call()
    except NotFound:
        return None


class RepoScope:
    def __init__(self, api: Api, full_name: str) -> None:
        self.full_name = full_name
        self._api = api
        self._root = repo_path(full_name)

    def _find(self, kind: type[V], path: str) -> V | None:
        return if_present(lambda: kind.from_github(self._api.get(self._root + path)))

    def _list(
        self, kind: type[V], path: str, query: Query | None = None, *, key: str = ""
    ) -> Iterator[V]:
        return map(kind.from_github, self._api.pages(self._root + path, query, key=key))
