"""A policy's templates: text with names such as `${target}`, which are replaced and never run."""

import re
from collections.abc import Mapping
from string import Template
from typing import Annotated

from pydantic import AfterValidator, Field

from bot.model import BRANCH_PREFIX, Change
from bot.names import OWNER, is_branch_name, quoted
from bot.policy.fields import Text

USUAL_BRANCH = BRANCH_PREFIX + "${target}_cherry-pick_${id}"

_OF_A_TITLE = ("target", "version", "title", "source", "number", "author", "requester")
_PEOPLE = ("${author}", "${requester}", "${assignees}")
_SHAPES = {
    "target": r"\S+",
    "id": r"(?:(?:upstream-)?pr-\d+|[0-9a-f]{12})",
    "number": r"(?:(?:upstream-)?\d+|[0-9a-f]{12})",
}


def fill(template: str, values: Mapping[str, str]) -> str:
    return Template(template).substitute(values)


def branch_name(template: str, change: Change, target: str) -> str:
    name = change.short_name
    return fill(template, {"target": target, "id": name, "number": name.replace("pr-", "")})


def read(template: str, text: str, flags: int = 0) -> dict[str, str] | None:
    """Find the values that make `text` of a branch's or a label's template, if any do."""
    names = Template(template).get_identifiers()
    parts = fill(template, {name: f"\0{name}\0" for name in names}).split("\0")
    pattern = "".join(
        f"(?P<{part}>{_SHAPES[part]})" if index % 2 else re.escape(part)
        for index, part in enumerate(parts)
    )
    found = re.fullmatch(pattern, text, flags)
    return found.groupdict() if found else None


def _knowing(*known: str) -> AfterValidator:
    def check(text: str) -> str:
        if not Template(text).is_valid():
            raise ValueError("a `$` has to begin a name, as in `${target}`; write `$$` for a `$`")
        if unknown := [name for name in Template(text).get_identifiers() if name not in known]:
            names = ", ".join(f"${{{name}}}" for name in known)
            raise ValueError(f"{quoted(unknown[0])} is not known here; these are: {names}")
        return text

    return AfterValidator(check)


def _names_a_target(text: str) -> str:
    marked = fill(text, {name: f"\0{name}\0" for name in _SHAPES})
    names = marked.split("\0")[1::2]
    if "target" not in names or len(set(names)) < len(names):
        raise ValueError("it has to have `${target}`, and no name twice")
    if marked == "\0target\0":
        raise ValueError("it needs words of its own, as in `backport ${target}`")
    return text


def _names_a_branch(text: str) -> str:
    if len(Template(text).get_identifiers()) < 2:
        raise ValueError("it needs `${number}` or `${id}`, or two fixes would share a branch")
    if text.startswith("$"):
        raise ValueError("it has to begin with a word, which tells it from a release branch")
    if not is_branch_name(example := fill(text, {"target": "v1", "id": "pr-1", "number": "1"})):
        raise ValueError(f"{quoted(example)} is not a branch name")
    return text


def _is_a_person(text: str) -> str:
    if text not in _PEOPLE and not re.fullmatch(rf"@?{OWNER}", text):
        raise ValueError(f"{quoted(text)} is neither a login nor one of {', '.join(_PEOPLE)}")
    return text.removeprefix("@")


Title = Annotated[Text, Field(max_length=256), _knowing(*_OF_A_TITLE)]
Description = Annotated[str, Field(max_length=5000), _knowing(*_OF_A_TITLE, "description")]
Milestone = Annotated[str, Field(max_length=256), _knowing("target", "version", "milestone")]
Label = Annotated[Text, Field(max_length=100), _knowing("target"), AfterValidator(_names_a_target)]
Branch = Annotated[
    Text, _knowing(*_SHAPES), AfterValidator(_names_a_target), AfterValidator(_names_a_branch)
]
Assignee = Annotated[str, AfterValidator(_is_a_person)]
