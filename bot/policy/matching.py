"""A policy's patterns: wildcards for branches and paths, regular expressions for text."""

import re
from collections.abc import Iterable
from fnmatch import fnmatchcase
from functools import lru_cache

import regex

from bot import limits
from bot.model import BRANCH_PREFIX, PickgateError
from bot.names import quoted

ANY_FOLDERS = "**/"
_WRITTEN_OUT_CHARS = 200_000


def branch_matches(patterns: Iterable[str], branch: str) -> bool:
    """As in `git branch --list`, `*` matches any text, slashes too."""
    return any(fnmatchcase(branch, pattern) for pattern in patterns)


def matching_branches(
    patterns: Iterable[str], branches: Iterable[str], newest: int | None = None
) -> list[str]:
    """In version order, newest last (2.10 is after 2.9), and never one of the bot's own."""
    patterns = tuple(patterns)
    found = {
        branch
        for branch in branches
        if branch_matches(patterns, branch) and not branch.startswith(BRANCH_PREFIX)
    }
    return sorted(found, key=_version_order)[-newest if newest else 0 :]


def _version_order(branch: str) -> tuple[list[str | int], str]:
    parts = re.split(r"([0-9]+)", branch)
    return [int(part) if index % 2 else part for index, part in enumerate(parts)], branch


def path_matches(patterns: Iterable[str], paths: Iterable[str]) -> bool:
    """Whether any of the paths matches, or lies in a folder that matches."""
    globs = [glob for pattern in patterns for glob in _path_globs(pattern)]
    return any(fnmatchcase(path, glob) for path in paths for glob in globs)


@lru_cache(maxsize=1024)
def _path_globs(pattern: str) -> tuple[str, ...]:
    first, *rest = pattern.rstrip("/").split(ANY_FOLDERS)
    globs = [first]
    for part in rest:
        globs = [glob + folders + part for glob in globs for folders in ("", "*/")]
    return (*globs, *(f"{glob}/*" for glob in globs))


def search(pattern: str, text: str) -> bool:
    """Whether the regular expression occurs in the text. `^` and `$` match at each line."""
    try:
        return compile_pattern(pattern).search(text, timeout=limits.PATTERN_SECONDS) is not None
    except (TimeoutError, MemoryError):
        raise PickgateError(
            f"the pattern {quoted(pattern)} took more than {limits.PATTERN_SECONDS:g} s or too "
            "much memory on one text; simplify it"
        ) from None


@lru_cache(maxsize=256)
def compile_pattern(pattern: str) -> "regex.Pattern[str]":
    # The compiler writes counted repeats out, and no time limit covers it.
    size = len(pattern)
    for count in re.findall(r"\{\s*([0-9][0-9\s]*)[,}]", pattern):
        size *= max(1, int("".join(count.split())[:12]))
    if size > _WRITTEN_OUT_CHARS:
        raise PickgateError(f"the pattern {quoted(pattern)} is too long or repeats too often")
    try:
        return regex.compile(pattern, regex.MULTILINE)
    except (regex.error, RecursionError, OverflowError, ValueError, KeyError) as error:
        raise PickgateError(f"{quoted(pattern)} is not a regular expression: {error}") from None
