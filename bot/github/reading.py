"""How GitHub's JSON is checked and turned into values."""

from typing import Annotated, Any, Self

from pydantic import (
    AliasPath,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    ValidationError,
    field_validator,
)

from bot.github.errors import GitHubError
from bot.redact import printable


def at(*path: str, default: Any = ...) -> Any:
    """Declare a field that GitHub keeps under another name, or deeper in its JSON."""
    return Field(default, validation_alias=AliasPath(*path))


def pluck(key: str) -> BeforeValidator:
    """Reduce a list of objects to one field of each."""

    def values(items: object) -> object:
        if not isinstance(items, list):
            return () if items is None else items
        return [item.get(key) if isinstance(item, dict) else item for item in items if item]

    return BeforeValidator(values)


def first_problem(error: ValidationError) -> str:
    problem = error.errors(include_input=False, include_url=False)[0]
    place = ".".join(str(part) for part in problem["loc"])
    return f"{place}: {problem['msg']}" if place else problem["msg"]


Text = Annotated[str, BeforeValidator(lambda value: "" if value is None else value)]
IsBot = Annotated[bool, BeforeValidator(lambda kind: kind is True or kind == "Bot")]
Labels = Annotated[tuple[str, ...], pluck("name")]


class Value(BaseModel):
    """The base of everything that is read from GitHub: frozen, checked, and safe to store."""

    model_config = ConfigDict(frozen=True, validate_by_name=True, defer_build=True)

    @field_validator("*")
    @classmethod
    def _can_be_stored(cls, value: object) -> object:
        if isinstance(value, tuple):
            return tuple(map(cls._can_be_stored, value))
        return printable(value) if isinstance(value, str) else value

    @classmethod
    def from_github(cls, data: object) -> Self:
        try:
            return cls.model_validate(data, by_alias=True, by_name=False)
        except ValidationError as error:
            problem = first_problem(error)
            raise GitHubError(f"GitHub sent a malformed {cls.__name__}: {problem}") from None
