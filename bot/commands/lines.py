"""Finds the lines of a comment that are, or look like, commands.

The result is stored with a job before the policy's command word is known, so it is plain text:

    !merge                          a command
    ? !merge                        it looks like one, but may be an example: it gets a hint
    !cherry-pick --onto a ⏎ #12     the line after it may be part of it: it gets a question
"""

import re
from collections.abc import Sequence

from bot.commands.prose import own_lines
from bot.commands.sources import parse_source
from bot.commands.values import UNCLEAR
from bot.commands.words import DASHES, INVISIBLE, QUOTES, nearest_option, split_words
from bot.limits import BODY_CHARS
from bot.names import is_test_id

NEXT_LINE = " \u23ce "

_COMMAND = re.compile(r"[!\uff01\ufe57](\s*[A-Za-z].*)")
_MENTION = re.compile(r"@([\w/-]{1,80})(?:\[bot\])?[\s,:]*")
_EMPHASIS = re.compile(r"([*_]{1,3})(?=\S)(.*[^\s*_])\1\.?")
_LIST_OR_HEADING = re.compile(r"(?:(?:[-*+>\u2022]|\d{1,9}[.)]|#{1,6}|\[[ xX]\])\s+){1,6}")
_MARKS = f"{QUOTES}*_"
_MARKED_UP = re.compile(
    rf"[{_MARKS}]{{1,5}} ?([^{_MARKS}].*?)[{_MARKS}]{{1,5}}(\.?| [{DASHES}]+[a-z].*)"
)
_WITHOUT_ITS_MARK = re.compile(rf"/?([A-Za-z][\w-]*\s+[{DASHES}]{{1,2}}(?:onto|cancel)\b.*)")
_ONTO = re.compile(rf"[{DASHES}]onto\b", re.IGNORECASE)
_DRY_RUN = re.compile(r"\W{0,9}dry.?run\W{0,9}", re.IGNORECASE)
_VALIDATE = re.compile(r"!\s*validate\b", re.IGNORECASE)
_VERSIONED_BRANCH = re.compile(r"[\w.-]{1,100}/[\w./-]{0,100}\d[\w.-]{0,100}")
_LONGEST_EXAMPLE = 2000


def command_lines(text: str) -> list[str]:
    """The commands in a comment, each with the lines that continue it."""
    if len(text) > BODY_CHARS + 1:
        # GitHub accepts no such comment. A line that is cut in two could mean something else.
        text = text[: text.rfind("\n", 0, BODY_CHARS) + 1]
    text = INVISIBLE.sub("", text).replace("\r\n", "\n").replace("\r", "\n")
    # Most comments end here, without the Markdown parser.
    if not any(_as_command(line.strip()) for line in text.split("\n")):
        return []
    found: list[tuple[str, list[str]]] = []
    for line in own_lines(text):
        if command := _as_command(line):
            found.append((command, []))
        elif found:
            found[-1][1].append(line)
    return [_continued(command, following) for command, following in found]


def _as_command(line: str) -> str | None:
    if plain := _plainly_meant(line):
        return plain
    example = _as_example(line) if len(line) <= _LONGEST_EXAMPLE else None
    return example and UNCLEAR + example


def _plainly_meant(line: str) -> str | None:
    """The command in a line that has nothing else, but for emphasis or a call to pickgate."""
    if (mention := _MENTION.match(line)) and _is_pickgate(mention):
        line = line[mention.end() :]
    if emphasised := _EMPHASIS.fullmatch(line):
        line = emphasised[2]
    command = _COMMAND.fullmatch(line)
    return f"!{command[1]}" if command else None


def _as_example(line: str) -> str | None:
    """The command in a line that has nothing else, but is set like an example or lacks its `!`."""
    line = _without_list_marks(line)
    if mention := _MENTION.match(line):
        line = line[mention.end() :]
    if marked := _MARKED_UP.fullmatch(line):
        line = marked[1].strip() + marked[2].removeprefix(".")
    if command := _plainly_meant(line):
        return command
    if unmarked := _WITHOUT_ITS_MARK.fullmatch(line):
        return f"!{unmarked[1]}"
    if (
        mention
        and _is_pickgate(mention)
        and re.fullmatch(r"/?[A-Za-z][\w-]*(?: \S*[#./].*)?", line)
    ):
        return f"!{line.removeprefix('/')}"
    return None


def _is_pickgate(mention: re.Match[str]) -> bool:
    # An App's name is unique on GitHub, so each installation adds something to this one.
    return "pickgate" in mention[1].lower()


def _without_list_marks(line: str) -> str:
    marks = _LIST_OR_HEADING.match(line)
    return line[marks.end() :] if marks else line


def _continued(command: str, following: Sequence[str]) -> str:
    """Add the lines that plainly go on with a command, and the first one that might."""
    parts = [command]
    takes_tests = bool(_VALIDATE.match(command.removeprefix(UNCLEAR)))
    takes_sources = bool(_ONTO.search(command))
    is_next = same_paragraph = True
    for line in map(_without_list_marks, following):
        words = split_words(" ".join(line.split()))
        if not words:
            same_paragraph = False
        elif is_next and same_paragraph and parts[-1].endswith(" \\"):
            parts[-1:] = parts[-1].removesuffix(" \\"), line
        elif is_next and (nearest_option(words[0]) or (takes_tests and all(map(_is_test, words)))):
            parts.append(line)
        elif (
            _DRY_RUN.fullmatch(line)
            or all(map(nearest_option, words))
            or (is_next and same_paragraph and takes_sources and all(map(_is_argument, words)))
        ):
            return " ".join(parts) + NEXT_LINE + line
        else:
            is_next = False
    return " ".join(parts)


def _is_test(word: str) -> bool:
    return (".py" in word or "::" in word) and is_test_id(word.removeprefix("./"))


def _is_argument(word: str) -> bool:
    return bool(parse_source(word) or _VERSIONED_BRANCH.fullmatch(word))
