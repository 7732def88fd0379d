"""What encloses a line, read from indentation, so that it works in any language."""

import re
from collections.abc import Iterable

from bot.picking.resolve.text import Lines, filled, words

_TITLE = re.compile(r"\s*(?:async\s+)?(?:def|class|struct|namespace|enum|fn|func)\s+(\w+)")
_CALLED = re.compile(r"(\w+)\s*\(")
_CONTINUES = re.compile(r"\s*(?:[)\]]|\{\s*$)")
_ASIDE = re.compile(r"\s*(?:#|//)")
_CONDITION = re.compile(r"\s*#\s*(if|ifdef|ifndef|elif|else|endif)\b(.*)")
_UNDERLINE = re.compile(r"([=~^*#+-])\1{2,}\s*$")
_PREAMBLE = re.compile(r"\s*(?:@|#|//|/?\*|template\s*<)")
_C_FUNCTION = re.compile(r"\w[^;=(){}]*\([^;]*\)[^;{}]*\{.*\}", re.DOTALL)


def title(line: str) -> str:
    """The name that the line defines, where a keyword says so."""
    match = _TITLE.match(line)
    return match[1] if match else ""


def indent(line: str) -> int:
    line = line.expandtabs()
    return len(line) - len(line.lstrip())


def first_indent(lines: Iterable[str]) -> int:
    """The indentation of the first line that shows the structure."""
    return next((indent(line) for line in lines if line.strip() and not _ASIDE.match(line)), 0)


def depth(lines: Lines) -> int:
    """The indentation at which these lines begin."""
    code = [line for line in filled(lines) if not _ASIDE.match(line)]
    return indent((code or filled(lines) or [""])[0])


def parents(lines: Lines, at: int, level: int) -> list[int]:
    """The lines that would enclose one with this indentation at this place, innermost first."""
    found = []
    for row in reversed(range(at)):
        line = lines[row]
        if not level:
            break
        if (
            line.strip()
            and indent(line) < level
            and not (_ASIDE.match(line) or _CONTINUES.match(line))
        ):
            found.append(row)
            level = indent(line)
    return found


def same_parent(one: str, other: str) -> bool:
    """Whether two enclosing lines open the same thing, though its details may differ."""
    if words(one) == words(other):
        return True
    if title(one) or title(other):
        return title(one) == title(other)
    mine, theirs = _CALLED.search(one), _CALLED.search(other)
    if mine and theirs and mine[1] not in ("if", "for", "while", "switch"):
        return mine[1] == theirs[1]
    first, second = set(words(one)), set(words(other))
    return 2 * len(first & second) >= 0.7 * (len(first) + len(second))


def definitions(lines: Lines, at: int) -> list[str]:
    """The names of the functions and classes that hold this line, innermost first."""
    rows = [*range(len(lines))[at : at + 1], *parents(lines, at, first_indent(lines[at:]))]
    return [name for row in rows if (name := _defined(lines[row]))]


def _defined(line: str) -> str:
    called = None if indent(line) else _CALLED.search(line)
    return title(line) or (called[1] if called else "")


def conditions(lines: Lines) -> list[str]:
    """The preprocessor's conditions that hold after these lines."""
    stack: list[str] = []
    for line in lines:
        if match := _CONDITION.match(line):
            if match[1].startswith("if"):
                stack.append(match[2].strip())
            elif stack and match[1] == "endif":
                stack.pop()
            elif stack:
                stack[-1] += " else"
    return stack


def headings(lines: Lines) -> list[str]:
    """The headings of Markdown or reStructuredText."""
    return [
        line.strip()
        for line, following in zip(lines, (*lines[1:], ""), strict=False)
        if re.match(r"#+ ", line) or (line.strip() and _UNDERLINE.match(following))
    ]


def is_definition(lines: Lines) -> bool:
    """Whether the lines are whole functions or classes, with their decorators and comments."""
    code = [line for line in filled(lines) if not _PREAMBLE.match(line)]
    if len(code) < 2:
        return False
    level = depth(lines)
    if min(map(indent, code)) < level:
        return False
    text = "".join(code).strip()
    if text.endswith("}") and not level:
        return bool(_C_FUNCTION.fullmatch(text)) and text.count("{") == text.count("}")
    outer = [line for line in code if indent(line) == level and not _CONTINUES.match(line)]
    return bool(outer) and all(map(title, outer))
