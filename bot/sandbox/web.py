"""Requests, replies, routes and paging, as the API's handlers see them."""

import json
import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import UTC, datetime
from functools import cached_property
from typing import Any, TypeVar
from urllib.parse import unquote, urlencode

from bot.sandbox.records import Actor, Json, Repo, User
from bot.sandbox.world import World

T = TypeVar("T")
LONGEST_BODY = 65_536
LONGEST_TITLE = 256


@dataclass
class Reply:
    data: Any = None
    """Bytes are sent as they are, and anything else but None as JSON."""
    status: int = 200
    headers: dict[str, str] = field(default_factory=dict)


class ApiError(Exception):
    def __init__(
        self, status: int, message: str, headers: dict[str, str] | None = None, **more: Any
    ) -> None:
        super().__init__(message)
        about = {"documentation_url": "https://docs.github.com/rest", "status": str(status)}
        self.reply = Reply({"message": message, **more, **about}, status, headers or {})


def invalid(resource: str, message: str = "", *, field: str = "", code: str = "") -> ApiError:
    error = {"resource": resource, "field": field, "message": message}
    error["code"] = code or ("custom" if message else "invalid")
    return ApiError(422, "Validation Failed", errors=[{k: v for k, v in error.items() if v}])


def malformed(problem: str) -> ApiError:
    return ApiError(422, f"Invalid request.\n\n{problem}")


def found(thing: T | None, message: str = "Not Found") -> T:
    if thing is None:
        raise ApiError(404, message)
    return thing


@dataclass
class Request:
    world: World
    method: str
    path: str
    query: dict[str, str]
    headers: Mapping[str, str]
    """With lower-case names."""
    body: bytes
    actor: Actor = field(default_factory=Actor)
    params: dict[str, str] = field(default_factory=dict)

    @cached_property
    def repo(self) -> Repo:
        name = f"{self.params['owner']}/{self.params['repo']}"
        return found(self.world.reached_by(name))

    @property
    def user(self) -> User:
        if self.actor.user is None:
            raise ApiError(401, "Requires authentication")
        return self.actor.user

    @cached_property
    def json(self) -> Any:
        try:
            data = json.loads(self.body or "{}")
            json.dumps(data, ensure_ascii=False).encode()
        except (ValueError, RecursionError):
            raise ApiError(400, "Problems parsing JSON") from None
        return {} if data is None else data

    def optional(self, name: str, kind: type[T], *, longest: int | None = None) -> T | None:
        if not isinstance(self.json, dict):
            raise malformed("The body is not an object.")
        value = self.json.get(name)
        if value is not None and not isinstance(value, kind):
            raise malformed(f"For 'properties/{name}', {value!r} is not a {kind.__name__}.")
        if longest and isinstance(value, str) and len(value) > longest:
            problem = f"{name} is too long (maximum is {longest} characters)"
            raise invalid("Request", problem, field=name)
        return value

    def required(self, name: str, kind: type[T], *, longest: int | None = None) -> T:
        value = self.optional(name, kind, longest=longest)
        if value is None:
            raise malformed(f'"{name}" wasn\'t supplied.')
        return value

    def choice(self, name: str, *choices: str) -> str | None:
        value = self.optional(name, str)
        if value is not None and value not in choices:
            raise malformed(f"{value} is not a member of {json.dumps(choices)}.")
        return value

    def strings(self, name: str) -> list[str]:
        values = self.optional(name, list) or []
        if not all(isinstance(value, str) for value in values):
            raise malformed(f"For 'properties/{name}', an item is not a string.")
        return values

    def number(self, name: str) -> int:
        return int(self.params[name])

    def count(self, name: str, default: int) -> int:
        value = self.query.get(name, "")
        return (int(value) if re.fullmatch("[0-9]{1,18}", value) else 0) or default

    @property
    def per_page(self) -> int:
        return min(self.count("per_page", 30), 100)

    @property
    def since(self) -> float:
        return parse_time(self.query["since"]) if "since" in self.query else 0

    def link(self, relation: str, **query: object) -> str:
        return f'<{self.world.api}{self.path}?{urlencode(self.query | query)}>; rel="{relation}"'

    def page(self, items: Sequence[T], view: Callable[[T], Json], key: str = "") -> Reply:
        """One page of a list; with `key`, inside an object that also counts the whole."""
        number, size = self.count("page", 1), self.per_page
        last = -(-len(items) // size)
        pages = {"prev": number - 1, "first": 1} if number > 1 else {}
        pages |= {"next": number + 1, "last": last} if number < last else {}
        links = ", ".join(self.link(relation, page=page) for relation, page in pages.items())
        shown = [view(item) for item in items[(number - 1) * size : number * size]]
        data = {"total_count": len(items), key: shown} if key else shown
        return Reply(data, headers={"Link": links} if links else {})

    def cursor_page(self, items: Sequence[Any], view: Callable[[Any], Json], name: str) -> Reply:
        """One page of things with an `id`, which stays put while new ones are added."""
        ids = [item.id for item in items]
        after = self.count(name, 0)
        if name in self.query and after not in ids:
            raise ApiError(400, "Invalid cursor")
        start = ids.index(after) + 1 if after else 0
        shown = items[start : start + self.per_page]
        more = start + len(shown) < len(items)
        headers = {"Link": self.link("next", **{name: shown[-1].id})} if more else {}
        return Reply([view(item) for item in shown], headers=headers)


def parse_time(text: str) -> float:
    try:
        moment = datetime.fromisoformat(re.sub(r" (\d\d:\d\d)$", r"+\1", text))
    except ValueError:
        raise malformed(f"{text} is not a timestamp in ISO 8601 format.") from None
    return moment.replace(tzinfo=moment.tzinfo or UTC).timestamp()


Handler = Callable[[Request], Any]


@dataclass(frozen=True)
class Route:
    method: str
    template: str
    pattern: re.Pattern[str]
    handler: Handler
    permissions: tuple[str, ...]
    role: str


_ROUTES: dict[str, list[Route]] = {}


def _parameter(match: re.Match[str]) -> str:
    name = match[1]
    if name in ("ref", "branch", "path", "basehead", "name", "tree_sha"):
        return f"(?P<{name}>.+)"
    numeric = name.endswith(("_id", "_number")) and name != "workflow_id"
    return f"(?P<{name}>{'[0-9]{1,18}' if numeric else '[^/]+'})"


def route(line: str, permissions: str = "", role: str = "") -> Callable[[Handler], Handler]:
    """Serve "METHOD /path", where `~` stands for a repository's path.

    An App needs one of the `permissions`, and a person the `role`: read for a GET, else write.
    """
    method, template = line.replace("~", "/repos/{owner}/{repo}").split()
    pattern = re.compile(re.sub(r"\{(\w+)\}", _parameter, template) + "/?")
    role = role or ("read" if method == "GET" else "write")

    def register(handler: Handler) -> Handler:
        routes = _ROUTES.setdefault(method, [])
        routes.append(Route(method, template, pattern, handler, tuple(permissions.split()), role))
        # A branch name may hold slashes, so the longer template has to be tried first.
        routes.sort(key=lambda each: -each.template.count("/"))
        return handler

    return register


def find_route(method: str, path: str) -> tuple[Route, dict[str, str]]:
    for each in _ROUTES.get(method, ()):
        if match := each.pattern.fullmatch(path):
            return each, {name: unquote(value) for name, value in match.groupdict().items()}
    raise ApiError(404, "Not Found")
