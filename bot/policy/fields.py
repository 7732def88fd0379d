"""The kinds of value that a policy holds, each with its check."""

import re
import shlex
from collections.abc import Callable
from datetime import UTC, date, datetime, time
from typing import Annotated, TypeVar

from pydantic import AfterValidator, BeforeValidator, Field, Strict, TypeAdapter

from bot.model import PickgateError
from bot.names import OWNER, REPOSITORY, TEST_ID_FORMS, is_branch_name, is_test_id, quoted
from bot.policy.matching import ANY_FOLDERS, compile_pattern

_T = TypeVar("_T")
_MOST_ANY_FOLDERS = 3
_CRON_FIELDS = 5


def _such_that(test: Callable[[str], object], expected: str) -> AfterValidator:
    def check(value: str) -> str:
        if not test(value):
            raise ValueError(f"{quoted(value)} is not {expected}")
        return value

    return AfterValidator(check)


def _shaped(pattern: str, expected: str) -> AfterValidator:
    return _such_that(re.compile(pattern).fullmatch, expected)


def _as_list(value: object) -> object:
    return [value] if isinstance(value, str) else value


def _as_arguments(value: object) -> object:
    if not isinstance(value, str):
        return value
    if re.search(r"[|&;<>$`*~\\\n]|^\s*\w+=", value):
        raise ValueError('no shell runs this text; write a list, such as ["sh", "-c", "..."]')
    return shlex.split(value)


def _is_branch_pattern(pattern: str) -> bool:
    # Each of these is a valid name to git, but here a mistake that would quietly match nothing.
    if pattern.startswith(("!", "refs/")) or re.search(r"[,{(|]|\.\*\$", pattern):
        return False
    return is_branch_name(re.sub(r"[*?]|\[[^\[\]]+\]", "x", pattern))


def _path_pattern(pattern: str) -> str:
    pattern = pattern.removeprefix("./").lstrip("/")
    if pattern in ("", ".") or re.search(r"^!|\\|, |\{.*,", pattern[:1000]):
        raise ValueError(f"{quoted(pattern)} is not one path pattern, such as `aten/*.hip`")
    if pattern.count(ANY_FOLDERS) > _MOST_ANY_FOLDERS:
        raise ValueError(f"a pattern has at most {_MOST_ANY_FOLDERS} of `{ANY_FOLDERS}`")
    return pattern


def _regular_expression(pattern: str) -> str:
    if "\b" in pattern:
        raise ValueError("in double quotes \\b is a backspace; put the pattern in single quotes")
    try:
        compile_pattern(pattern)
    except PickgateError as error:
        raise ValueError(str(error)) from None
    return pattern


def _is_schedule(text: str) -> bool:
    from croniter import croniter

    if not text.startswith("@") and len(text.split()) != _CRON_FIELDS:
        return False
    try:
        croniter(text, datetime.now(UTC)).get_next()
    except ValueError:
        return False
    return True


def _moment(time_of_day: time) -> BeforeValidator:
    def convert(value: object) -> datetime:
        if isinstance(value, str) and re.match(r"\d{4}-\d\d-\d\d", value):
            whole_day = len(value) == len("2026-01-31")
            value = date.fromisoformat(value) if whole_day else datetime.fromisoformat(value)
        if isinstance(value, datetime):
            return value if value.tzinfo else value.replace(tzinfo=UTC)
        if isinstance(value, date):
            return datetime.combine(value, time_of_day, UTC)
        raise ValueError("expected a date, such as 2026-01-31")

    return BeforeValidator(convert, json_schema_input_type=str)


Many = Annotated[tuple[_T, ...], BeforeValidator(_as_list)]
"""A list, where one string stands for a list of one."""

Flag = Annotated[bool, Strict()]
Count = Annotated[int, Strict(), Field(ge=1, le=1000)]
Text = Annotated[
    str,
    _such_that(lambda text: text.isprintable() and text == text.strip() != "", "one line of text"),
]
Argument = Annotated[str, _such_that(lambda text: "\0" not in text, "free of NUL characters")]
Arguments = Annotated[tuple[Argument, ...], BeforeValidator(_as_arguments)]
Name = Annotated[
    str, _shaped(r"[A-Za-z0-9][A-Za-z0-9._-]{0,63}", "a name of up to 64 of A-Z a-z 0-9 ._-")
]
ValidationName = Annotated[
    str,
    _shaped(
        r"(?=.{1,64}$)[A-Za-z0-9][A-Za-z0-9._-]*(?:/[A-Za-z0-9][A-Za-z0-9._-]*)?",
        "a name of up to 64 of A-Z a-z 0-9 ._-",
    ),
]
CommandWord = Annotated[
    str,
    AfterValidator(lambda word: word.removeprefix("!").lower()),
    _shaped(r"[a-z][a-z0-9_-]{0,39}", "one word, such as `cherry-pick`"),
    _such_that(lambda word: word not in ("validate", "waive", "merge"), "free: it is a command"),
]
Repository = Annotated[str, _shaped(rf"{REPOSITORY}(?<!\.git)", "of the form OWNER/REPO")]
UserOrTeam = Annotated[
    str,
    AfterValidator(lambda name: name.removeprefix("@").lower()),
    _shaped(rf"{OWNER}(?:\[bot\]|/[a-z0-9._-]{{1,100}})?", "a login or ORG/TEAM"),
]
Branch = Annotated[str, _such_that(is_branch_name, "a branch name")]
BranchPattern = Annotated[
    str, _such_that(_is_branch_pattern, "one branch name or pattern, such as `release/*`")
]
PathPattern = Annotated[Text, AfterValidator(_path_pattern)]
RegularExpression = Annotated[str, Field(min_length=1), AfterValidator(_regular_expression)]
TestId = Annotated[str, _such_that(is_test_id, f"a test; write {TEST_ID_FORMS}")]
VariableName = Annotated[str, _shaped(r"[A-Za-z_][A-Za-z0-9_]*", "a variable's name")]
VariableValue = Annotated[
    Argument,
    BeforeValidator(
        lambda value: str(value) if type(value) is int else value, json_schema_input_type=str | int
    ),
]
Schedule = Annotated[
    str, _such_that(_is_schedule, "a cron schedule that comes round, such as `0 6 * * 1-5`")
]
Start = Annotated[datetime, _moment(time.min)]
End = Annotated[datetime, _moment(time.max)]

_Everywhere = Many[Text]
_ByBranch = dict[BranchPattern, Many[Text]]


def _as_list_or_table(value: object) -> object:
    # Left to the union, one mistake would be reported once for each of its two forms.
    return TypeAdapter(_ByBranch if isinstance(value, dict) else _Everywhere).validate_python(value)


CheckNames = Annotated[_Everywhere | _ByBranch, BeforeValidator(_as_list_or_table)]
"""A list of names, or a table that gives a list for each branch pattern."""
