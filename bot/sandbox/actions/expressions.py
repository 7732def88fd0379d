"""The part of the workflow expression language that ordinary workflows use."""

import json
import re
from collections.abc import Callable
from typing import Any

from bot.sandbox.records import Json
from bot.sandbox.storage import SandboxError

_TEMPLATE = re.compile(r"\$\{\{((?:'[^']*'|[^'])*?)\}\}")
_TOKEN = re.compile(r"'(?:[^']|'')*'|[\w.-]+|\|\||&&|[=!]=|\S")
_CONSTANTS = {"true": True, "false": False, "null": None}
_STATUS_FUNCTION = re.compile(r"\b(always|success|failure|cancelled)\(")
# Loosest first.
_OPERATORS: tuple[dict[str, Callable[[Any, Any], Any]], ...] = (
    {"||": lambda left, right: left or right},
    {"&&": lambda left, right: left and right},
    {
        "==": lambda left, right: as_text(left).lower() == as_text(right).lower(),
        "!=": lambda left, right: as_text(left).lower() != as_text(right).lower(),
    },
)


def as_text(value: Any) -> str:
    return value if isinstance(value, str) else "" if value is None else json.dumps(value)


def expand(value: Any, context: Json) -> Any:
    """Fill in each `${{ }}`. A value that is one expression and nothing else keeps its type."""
    if isinstance(value, list):
        return [expand(item, context) for item in value]
    if not isinstance(value, str):
        return value
    first = _TEMPLATE.match(value)
    if first and first.end() == len(value):
        return _evaluate(first[1], context)
    return _TEMPLATE.sub(lambda match: as_text(_evaluate(match[1], context)), value)


def holds(condition: Any, context: Json) -> bool:
    """An `if:`, which implies `success()` unless it asks about the status itself."""
    text = _TEMPLATE.sub(r"\1", as_text(True if condition is None else condition))
    implied = _STATUS_FUNCTION.search(text) or context["job"]["status"] == "success"
    return bool(implied and _evaluate(text, context))


def _evaluate(text: str, context: Json) -> Any:
    tokens = _TOKEN.findall(text)[::-1]
    try:
        value = _binary(tokens, context)
        if tokens:
            raise ValueError(f"unexpected {tokens[-1]}")
    except (IndexError, KeyError, TypeError, ValueError) as error:
        raise SandboxError(f"The expression {text.strip()} is not valid: {error}") from error
    return value


def _binary(tokens: list[str], context: Json, level: int = 0) -> Any:
    if level == len(_OPERATORS):
        return _operand(tokens, context)
    value = _binary(tokens, context, level + 1)
    while tokens and tokens[-1] in _OPERATORS[level]:
        value = _OPERATORS[level][tokens.pop()](value, _binary(tokens, context, level + 1))
    return value


def _arguments(tokens: list[str], context: Json) -> list[Any]:
    values = []
    while tokens[-1] != ")":
        values.append(_binary(tokens, context))
        if tokens[-1] == ",":
            tokens.pop()
    tokens.pop()
    return values


def _call(name: str, arguments: list[Any], status: str) -> Any:
    match name.lower(), arguments:
        case "always", []:
            return True
        case "success" | "failure" | "cancelled", []:
            return status == name.lower()
        case "contains", [list() as items, item]:
            return as_text(item).lower() in (as_text(each).lower() for each in items)
        case "contains", [text, part]:
            return as_text(part).lower() in as_text(text).lower()
        case "startswith", [text, start]:
            return as_text(text).lower().startswith(as_text(start).lower())
        case "fromjson", [text]:
            return json.loads(text)
        case "tojson", [value]:
            return json.dumps(value, indent=2)
    raise ValueError(f"the sandbox has no function {name} of {len(arguments)} arguments")


def _operand(tokens: list[str], context: Json) -> Any:
    token = tokens.pop()
    if token == "!":
        return not _operand(tokens, context)
    if token == "(":
        return _arguments(tokens, context)[0]
    if token.startswith("'"):
        return token[1:-1].replace("''", "'")
    if token in _CONSTANTS:
        return _CONSTANTS[token]
    if token[0] in "-0123456789":
        return json.loads(token)
    if tokens and tokens[-1] == "(":
        tokens.pop()
        return _call(token, _arguments(tokens, context), context["job"]["status"])
    root, *keys = token.split(".")
    value = context[root]
    for key in keys:
        value = value.get(key) if isinstance(value, dict) else None
    return value
