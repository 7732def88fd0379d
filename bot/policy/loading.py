"""Reads a policy file as people save it, and lays it over the default one."""

import json
import re
import tomllib
from collections.abc import Iterator
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from typing import Any

from pydantic import TypeAdapter, ValidationError

from bot import limits
from bot.names import REPOSITORY
from bot.policy.errors import PolicyError, Problem
from bot.policy.explaining import explain, explain_syntax
from bot.policy.fields import CommandWord
from bot.policy.schema import Policy

POLICY_PATH = ".github/pickgate.toml"

_PACKAGE = Path(__file__).parent.parent
# Inside the package in a wheel, and beside it in a checkout.
SHIPPED_POLICIES = (_PACKAGE if (_PACKAGE / "policies").is_dir() else _PACKAGE.parent) / "policies"

_WORD_LINE_CHARS = 200
# tomllib needs time and memory in the square of a key's parts.
_LONG_DOTTED_KEY = re.compile(
    r"""(?:\.[ \t]*+(?:[\w-]++|"(?:[^"\\\n]|\\.)*+"|'[^'\n]*+')[ \t]*+){32}"""
)


@lru_cache(maxsize=64)
def load_policy(data: bytes | None, name: str) -> Policy:
    """The policy in `data`, or the default one for None. `name` is the file's, for errors."""
    if len(data or b"") > limits.POLICY_BYTES:
        raise PolicyError(name, Problem("", f"is larger than {limits.POLICY_BYTES // 1024} KiB"))
    text = policy_text(data or b"", name)
    try:
        return _load(text, name)
    except PolicyError as error:
        error.word = _command_word(text)
        raise


def _load(text: str, name: str) -> Policy:
    document = default_document()
    for key, value in _parse(text, name).items():
        both_tables = isinstance(value, dict) and isinstance(document.get(key), dict)
        document[key] = document[key] | value if both_tables else value
    try:
        policy = Policy.model_validate(document)
    except ValidationError as error:
        raise PolicyError(name, *explain(error)) from None
    if problems := tuple(_contradictions(policy)):
        raise PolicyError(name, *problems)
    return policy


def default_document() -> dict[str, Any]:
    return tomllib.loads((SHIPPED_POLICIES / "default.toml").read_text(encoding="utf-8"))


def read_policy_file(path: Path) -> bytes:
    """Enough of the file for `load_policy` to take it or to refuse its size."""
    try:
        with path.open("rb") as file:
            return file.read(limits.POLICY_BYTES + 1)
    except OSError as error:
        raise PolicyError(str(path), Problem("", f"can't be read: {error.strerror}")) from None


def operator_policy(folder: Path | None, repo: str) -> Policy | None:
    """Load the policy in `folder/OWNER/REPO.toml`, if there is one."""
    path = operator_policy_file(folder, repo)
    return load_policy(read_policy_file(path), f"{repo}.toml") if path else None


def operator_policy_file(folder: Path | None, repo: str) -> Path | None:
    """Find `folder/OWNER/REPO.toml`. As on GitHub, case is ignored."""
    if folder is None or not re.fullmatch(REPOSITORY, repo):
        return None
    path = folder
    for wanted in f"{repo}.toml".lower().split("/"):
        try:
            found = [entry for entry in path.iterdir() if entry.name.lower() == wanted]
        except OSError as error:
            # Going on without it could open a gate that the operator has closed.
            raise PolicyError(str(path), Problem("", f"can't be read: {error.strerror}")) from None
        if not found:
            return None
        if len(found) > 1:
            raise PolicyError(f"{repo}.toml", Problem("", "exists in two spellings; keep one"))
        path = found[0]
    return path


def _command_word(text: str) -> str | None:
    """Reads each line by itself, under its table's heading, so that no other mistake matters."""
    heading = ""
    for line in (line.strip()[:_WORD_LINE_CHARS] for line in text.split("\n")):
        if line.startswith("["):
            heading = line
        elif "command" in line:
            with suppress(ValueError, LookupError, TypeError):
                word = tomllib.loads(f"{heading}\n{line}")["backport"]["command"]
                return TypeAdapter(CommandWord).validate_python(word)
    return None


def _parse(text: str, name: str) -> dict[str, Any]:
    too_deep = PolicyError(name, Problem("", "is nested too deeply"))
    if _LONG_DOTTED_KEY.search(text):
        raise too_deep
    try:
        return tomllib.loads(text)
    except RecursionError:
        raise too_deep from None
    except ValueError as error:
        raise PolicyError(name, explain_syntax(error, text)) from None


def policy_text(data: bytes, name: str) -> str:
    """A policy file's text, with plain line ends, from UTF-8, UTF-16 or UTF-32."""
    try:
        text = data.decode(json.detect_encoding(data))
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        cause = f"line {line} is not valid {error.encoding.upper()}; save the file as UTF-8"
        raise PolicyError(name, Problem("", cause)) from None
    return re.sub(r"\r+\n?", "\n", text.lstrip("\ufeff"))


def _contradictions(policy: Policy) -> Iterator[Problem]:
    """Keys that are each valid, but together would quietly do nothing."""
    for place, validation in policy.gate.located_validations():
        for branch in _plain_names(validation.branches):
            if not policy.gate.covers(branch):
                cause = f"`{branch}` is not among gate.branches"
                yield Problem(f"{place}.branches", cause)
    for number, sweep in enumerate(policy.sweeps, 1):
        if sweep.from_upstream and policy.upstream is None:
            yield Problem(f"sweep[{number}].from", "`upstream` needs an [upstream] table")
        for branch in _plain_names(sweep.onto):
            if not policy.backport.allows(branch):
                yield Problem(f"sweep[{number}].onto", f"`{branch}` is not among backport.targets")


def _plain_names(patterns: tuple[str, ...]) -> list[str]:
    return [pattern for pattern in patterns if not re.search(r"[*?\[]", pattern)]
