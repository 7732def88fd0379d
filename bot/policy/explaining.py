"""Puts what the TOML parser and pydantic found in a policy author's terms."""

import re
from collections.abc import Iterable, Iterator
from difflib import get_close_matches

from pydantic import BaseModel, ValidationError
from pydantic_core import ErrorDetails

from bot.names import quoted
from bot.policy.errors import Problem
from bot.policy.schema import Backport, Gate, Policy, Selectors, Sweep, Upstream
from bot.policy.validation import Validation, ValidationKeys

_TABLES: dict[str, type[BaseModel]] = {
    "": Policy,
    "backport": Backport,
    "upstream": Upstream,
    "gate": Gate,
    "gate.validation": Validation,
    "gate.validation.matrix": ValidationKeys,
    "sweep": Sweep,
    "sweep.exclude": Selectors,
}
_KEYS = {
    table: [field.alias or name for name, field in model.model_fields.items()]
    for table, model in _TABLES.items()
}
_REPEATED_TABLES = ("gate.validation", "gate.validation.matrix", "sweep")
_EXPECTED = {
    "bool_type": "true or false, without quotes",
    "dict_type": "a table",
    "float_type": "a number, without quotes",
    "int_type": "a whole number, without quotes",
    "model_type": "a table",
    "string_type": "text in quotes",
    "tuple_type": "a list",
}
_SYNTAX_HINTS = (
    (r"[\u2018\u2019\u201c\u201d]", "use straight quotes"),
    (r"[\u00a0\u200b\u202f\ufeff]", "it has a no-break or invisible space"),
    (r"^```", "remove Markdown's code fence"),
    (r"^(?:<{7}|={7}|>{7})", "it is a conflict marker"),
    (r'"[^"]*\\', "put text with backslashes in single quotes"),
    (r"^\s*[\w-]+:", "write `key = value`"),
    (r"=\s*(?i:true|false|yes|no)\s*$", "write true or false"),
    (r"=\s*\[?\s*[A-Za-z*]", "put text in quotes"),
)
_SHOWN_CHARS = 200


def explain_syntax(error: ValueError, text: str) -> Problem:
    cause = f"is not valid TOML: {str(error)[:_SHOWN_CHARS]}"
    if place := re.search(r"\(at line (\d+), column \d+\)$", str(error)):
        line = text.split("\n")[int(place[1]) - 1].strip(" \t")[:_SHOWN_CHARS]
        hints = [hint for pattern, hint in _SYNTAX_HINTS if re.search(pattern, line)]
        cause += f" in {quoted(line)}"
        if hints and not str(error).startswith("Cannot"):
            cause += f"; {hints[0]}"
    return Problem("", cause)


def explain(error: ValidationError) -> Iterator[Problem]:
    details = error.errors(include_url=False)
    # A list whose only item is wrong is also reported as too short.
    parents = {detail["loc"][:end] for detail in details for end in range(len(detail["loc"]))}
    for detail in details:
        if detail["type"] != "too_short" or detail["loc"] not in parents:
            yield Problem(_key(detail["loc"]), _cause(detail))


def _key(location: Iterable[int | str]) -> str:
    key = ""
    for part in location:
        if isinstance(part, int):
            key += f"[{part + 1}]"
        elif part != "[key]":
            key += "." + (part if re.fullmatch(r"[\w-]{1,80}", part) else quoted(part))
    return key.removeprefix(".")


def _cause(detail: ErrorDetails) -> str:
    names = [part for part in detail["loc"] if isinstance(part, str)]
    path, kind, value = ".".join(names), detail["type"], detail["input"]
    if kind == "extra_forbidden":
        return _unknown_key(".".join(names[:-1]), names[-1])
    if kind == "missing":
        return "is missing"
    if kind in ("too_short", "string_too_short"):
        return "must not be empty"
    if kind == "too_long":
        return f"there may be at most {detail['ctx']['max_length']}"
    if kind == "value_error":
        return str(detail["ctx"]["error"])
    if kind == "literal_error":
        choices = detail["ctx"]["expected"].replace("'", '"')
        hint = _nearest(str(value), re.findall(r'"(.*?)"', choices))
        return f"expected {choices}, not {quoted(str(value))}{hint}"
    if kind in ("tuple_type", "model_type") and path in _TABLES:
        header = f"[[{path}]]" if path in _REPEATED_TABLES else f"[{path}]"
        return f"expected a table under the header {header}"
    if kind in _EXPECTED:
        return f"expected {_EXPECTED[kind]}, not {quoted(str(value))}"
    return detail["msg"].replace("Input should", "must")


def _unknown_key(table: str, key: str) -> str:
    others = [other for other in _KEYS if key in _KEYS[other] and not other.endswith(".matrix")]
    homes = [f"`{other}.{key}`" if other else f"[{key}]" for other in others]
    if hint := _nearest(key, _KEYS[table], cutoff=0.8 if homes else 0.6):
        return f"unknown key{hint}"
    if homes:
        return f"unknown key here; it belongs under another header, as {' or '.join(homes)}"
    return f"unknown key; the keys here are {', '.join(_KEYS[table])}"


def _nearest(typed: str, known: list[str], cutoff: float = 0.6) -> str:
    found = get_close_matches(typed[:_SHOWN_CHARS].lower(), known, n=1, cutoff=cutoff)
    return f"; did you mean `{found[0]}`?" if found else ""
