"""Hold the sandbox and its clients against GitHub's published description of its API.

githubkit is generated from that description. Its models check the shapes, and the source of its
methods says which endpoints, query parameters and bodies exist.
"""

import ast
import importlib
import json
import re
import typing
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import date, datetime
from functools import cache
from importlib.util import find_spec
from pathlib import Path

from pydantic import BaseModel, TypeAdapter, ValidationError

_PACKAGE = "githubkit_schemas.v2022_11_28"
_GROUPS = [
    "actions",
    "apps",
    "checks",
    "git",
    "issues",
    "pulls",
    "rate_limit",
    "reactions",
    "repos",
    "teams",
    "users",
]
# Pages and services of GitHub's that its REST description doesn't cover.
_UNDESCRIBED = re.compile(r"/graphql|/_downloads/.*|.*/(settings/apps|installations)/new")
# Older addresses, which PyGithub uses and GitHub still serves.
_ALIASES = {
    "GET /repos/{}/{}/statuses/{}": "GET /repos/{}/{}/commits/{}/statuses",
    "GET /repos/{}/{}/contents": "GET /repos/{}/{}/contents/{}",
    "GET /repos/{}/{}/git/refs": "GET /repos/{}/{}/git/matching-refs/{}",
    "GET /repos/{}/{}/git/refs/{}": "GET /repos/{}/{}/git/ref/{}",
}


@dataclass(frozen=True)
class _Endpoint:
    query: dict[str, str]
    body: str | None
    reply: str | None


def _key(method, template):
    return f"{method} {re.sub(r'{.*?}', '{}', template)}"


@cache
def _sources():
    """The source of each synchronous method, by endpoint. Parsing them all would take seconds."""
    folder = Path(find_spec("githubkit_schemas").submodule_search_locations[0]) / "v2022_11_28"
    sources = {}
    for group in _GROUPS:
        text = (folder / "rest" / f"{group}.py").read_text(encoding="utf-8")
        for source in re.split(r"\n(?=    (?:def |async def |@))", text):
            line = re.search(r"^        (GET|POST|PUT|PATCH|DELETE) (/\S*)$", source, re.M)
            if line and source.startswith("    def "):
                sources[_key(*line.groups())] = source
    return sources


@cache
def _endpoint(key):
    source = _sources().get(_ALIASES.get(key, key))
    if source is None:
        return None
    method = ast.parse("class Client:\n" + source).body[0].body[0]
    types = {arg.arg: arg.annotation for arg in method.args.kwonlyargs}
    query, body, reply = {}, None, None
    for node in ast.walk(method):
        match node:
            case ast.Assign(targets=[ast.Name("params")], value=ast.Dict(keys, values)):
                pairs = zip(keys, values, strict=True)
                query = {name.value: ast.unparse(types[value.id]) for name, value in pairs}
            case ast.Call(func=ast.Name("type_validate_python"), args=[model, _]):
                body = ast.unparse(model)
            case ast.keyword("response_model", model):
                reply = ast.unparse(model)
    return _Endpoint(query, body, reply)


class _Names(dict):
    def __missing__(self, name):
        for module in ("typing", "builtins", "pydantic", "githubkit.typing", f"{_PACKAGE}.models"):
            if hasattr(loaded := importlib.import_module(module), name):
                return getattr(loaded, name)
        raise KeyError(name)


@cache
def _type(annotation):
    dates = {"datetime": datetime, "date": date, "_dt": importlib.import_module("datetime")}
    return eval(annotation, {}, _Names(dates))


@cache
def _adapter(annotation):
    return TypeAdapter(_type(annotation))


def _errors(annotation, data, *, strict=True):
    try:
        if strict:
            _adapter(annotation).validate_json(json.dumps(data), strict=True)
        else:
            _adapter(annotation).validate_python(data)
    except ValidationError as error:
        return [f"{'.'.join(map(str, it['loc']))}: {it['msg']}" for it in error.errors()[:6]]
    return []


def _unknown_fields(annotation, data):
    """The models ignore a misspelt field, as GitHub does."""
    choices = typing.get_args(_type(annotation)) or [_type(annotation)]
    models = [each for each in choices if isinstance(each, type) and issubclass(each, BaseModel)]
    known = {field.alias or name for it in models for name, field in it.model_fields.items()}
    return [f"{name}: no such field" for name in data if name not in known] if models else []


def request_problems(method, template, query, body):
    endpoint = _endpoint(_key(method, template))
    if endpoint is None:
        return ["GitHub has no such endpoint"]
    problems = []
    for name, value in query.items():
        if name in endpoint.query:
            free_form = name == "created"  # A search range, which the description calls a date.
            wrong = [] if free_form else _errors(endpoint.query[name], value, strict=False)
            problems += [f"?{name}={value}: {error}" for error in wrong]
        elif name not in ("page", "per_page"):
            problems.append(f"?{name}: no such parameter")
    if endpoint.body and body:
        problems += _errors(endpoint.body, body)
        problems += _unknown_fields(endpoint.body, body) if isinstance(body, dict) else []
    return problems


def reply_problems(method, template, data):
    endpoint = _endpoint(_key(method, template))
    if endpoint is None or endpoint.reply is None or not isinstance(data, dict | list):
        return []
    if template.endswith("/git/refs/{ref}") and isinstance(data, list):
        return _errors(f"list[{endpoint.reply}]", data)
    if template.endswith("{issue_number}/events"):
        # The description's union for this list lacks kinds that GitHub documents, such as closed.
        return _errors("list[IssueEvent]", data)
    return _errors(endpoint.reply, data)


def event_problems(event, payload):
    # Naming the one model avoids loading those of the event's other actions.
    words = f"webhook_{event}_{payload.get('action', '')}".split("_")
    name = "".join(word.capitalize() for word in words)
    if name == "WebhookPullRequestReviewRequested":
        name += "Oneof0"
    return _errors(name, payload)


def _exchange_problems(exchange):
    request, route, reply = exchange.request, exchange.route, exchange.reply
    if _UNDESCRIBED.fullmatch(request.path):
        return []
    if route is None:
        return ["the sandbox has no such endpoint"]
    try:
        body = json.loads(request.body or "null")
    except ValueError:
        return ["request: the body is not JSON"]
    sent = request_problems(route.method, route.template, request.query, body)
    data = reply.data if reply.status < 300 else None
    answered = reply_problems(route.method, route.template, data)
    return [f"request: {each}" for each in sent] + [f"reply: {each}" for each in answered]


@contextmanager
def conforming(sandbox):
    """Fail if a request, reply or event in the block breaks GitHub's schemas.

    They are checked when the block ends, so that loading a model doesn't change a test's timing.
    """
    exchanges, events = [], []
    sandbox.observe(exchanges.append, lambda *event: events.append(event))
    yield
    problems = [
        f"{exchange.request.method} {exchange.request.path}: {problem}"
        for exchange in list(exchanges)
        for problem in _exchange_problems(exchange)
    ]
    problems += [
        f"event {event}.{payload.get('action')}: {problem}"
        for event, payload in list(events)
        for problem in event_problems(event, payload)
    ]
    assert not problems, "\n".join(["Not as GitHub describes it:", *dict.fromkeys(problems)])
