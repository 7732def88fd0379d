"""A policy's patterns: wildcards for branches and paths, regular expressions for text."""

import re
import unicodedata
from collections.abc import Iterable
from fnmatch import fnmatchcase
from functools import lru_cache

import regex

from bot import limits
from bot.model import BRANCH_PREFIX, PickgateError
from bot.names import DECISIONS_BRANCH, PLAN_PREFIX, quoted

ANY_FOLDERS = "**/"
_LARGEST_PATTERN = 5000
_CHARACTER_SET = re.compile(r"\[!?\]?[^\]]*\]")
# In brackets that don't follow a name, as those of a call do, or before a colon at the start.
_TAG = re.compile(r"(?<!\w)[\[({]([^\[\](){}]+)[\])}]|(?:^|(?<=\] ))([^\[\](){}:]+):")
_PIECE = re.compile(r"\\.|\[\^?\]?(?:\\.|[^\\\]])*+\]|\{(?P<least>[0-9]+)(?:,[0-9]*)?\}|\S")


def branch_matches(patterns: Iterable[str], branch: str) -> bool:
    """As in `git branch --list`, `*` matches any text, slashes too."""
    return any(fnmatchcase(branch, pattern) for pattern in patterns)


def patterns_overlap(one: str, other: str) -> bool:
    """Tell whether some branch could match both patterns. A set such as `[0-9]` counts as `?`."""
    left, right = (_CHARACTER_SET.sub("?", pattern) for pattern in (one, other))
    seen, reached = set(), [(0, 0)]
    while reached:
        i, j = place = reached.pop()
        if place in seen or i > len(left) or j > len(right):
            continue
        seen.add(place)
        pair = left[i : i + 1], right[j : j + 1]
        if "*" in pair:
            reached += [(i + 1, j), (i, j + 1)]
        elif "?" in pair or pair[0] == pair[1]:
            reached.append((i + 1, j + 1))
    return (len(left), len(right)) in seen


def label_matches(patterns: Iterable[str], label: str) -> bool:
    """Match as people write labels: in any letter case, and with spaces, `-` or `_` alike."""

    def plain(text: str) -> str:
        return " ".join(
            re.split(r"[\s_-]+", unicodedata.normalize("NFKC", text).casefold())
        ).strip()

    return any(
        plain(label) == plain(pattern) or fnmatchcase(plain(label), plain(pattern))
        for pattern in patterns
    )


def title_tags(title: str) -> list[str]:
    """Return the marks in a title such as `WIP: [ROCm, hold] Fix (do not merge)`."""
    groups = _TAG.findall(unicodedata.normalize("NFKC", title))
    tags = (tag for group in groups for tag in re.split(r"[,;:|]", "".join(group)))
    return [tag.strip(" !.") for tag in tags]


def is_pickgates_branch(branch: str) -> bool:
    return branch.startswith((BRANCH_PREFIX, PLAN_PREFIX)) or branch == DECISIONS_BRANCH


def matching_branches(
    patterns: Iterable[str], branches: Iterable[str], newest: int | None = None
) -> list[str]:
    """In version order, newest last (2.10 is after 2.9), and never one of the bot's own."""
    patterns = tuple(patterns)
    found = {
        branch
        for branch in branches
        if branch_matches(patterns, branch) and not is_pickgates_branch(branch)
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


@lru_cache(maxsize=64)
def compile_pattern(pattern: str) -> "regex.Pattern[str]":
    if len(pattern) > _LARGEST_PATTERN or _written_out_size(pattern) > _LARGEST_PATTERN:
        raise PickgateError(f"the pattern {quoted(pattern)} is too long or repeats too often")
    try:
        return regex.compile(pattern, regex.MULTILINE, cache_pattern=False)
    except (regex.error, RecursionError, OverflowError, ValueError, KeyError) as error:
        raise PickgateError(f"{quoted(pattern)} is not a regular expression: {error}") from None


def _written_out_size(pattern: str) -> int:
    """The compiler copies what is repeated, and no time limit covers it."""
    groups = [0]
    last = 0
    for piece in _PIECE.finditer(pattern):
        if piece[0] == "(":
            groups.append(0)
        elif piece[0] == ")" and len(groups) > 1:
            last = groups.pop()
            groups[-1] += last
        elif piece[0] == "+" or piece["least"]:
            groups[-1] += last * int((piece["least"] or "1")[:12])
        else:
            last = 1
            groups[-1] += 1
    return sum(groups)
