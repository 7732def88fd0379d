"""Turns command lines into commands, forgiving what keyboards and phones do to them."""

import re
from collections.abc import Iterable
from difflib import SequenceMatcher, get_close_matches

from bot import limits
from bot.commands.lines import INVISIBLE
from bot.commands.sources import parse_source
from bot.commands.values import (
    USUAL_WORD,
    Cancel,
    CherryPick,
    Command,
    Help,
    Malformed,
    Merge,
    SourceRef,
    Validate,
    Waive,
)
from bot.names import TEST_ID_FORMS, is_branch_name, is_test_id, quoted

_GATE_WORDS = ("validate", "waive", "merge")
_OPTIONS = ("--onto", "--dry-run", "--with-prerequisites", "--cancel", "--help")
_DASHES = "-\u2010\u2011\u2012\u2013\u2014\u2015\u2212"
_PLAIN_DASHES = str.maketrans(dict.fromkeys(_DASHES, "-"))
_QUOTES = "`'\"\u2018\u2019\u201c\u201d\u201e"
# Commas separate words, except among a test's parameters.
_WORD = re.compile(r"(?:\[[^\[\] ]*\]|[^ ,])+")
_WAIVER = re.compile(rf"(?:[{_QUOTES}]([^{_QUOTES}]+)[{_QUOTES}][:,]?|(\S+))(?: (.*))?")
_FULL_COMMIT = 40
_NAME_CHARS = 400
_REASON_CHARS = 1000
_LONGEST_WORD = 60
_ALIKE = 0.85


class _Problem(Exception):
    pass


def parse(lines: Iterable[str], word: str = USUAL_WORD) -> list[Command]:
    """Our commands among `lines`, in order and each once. `word` is the policy's."""
    commands: dict[Command, None] = {}
    for line in dict.fromkeys(lines):
        if command := _parse_line(" ".join(INVISIBLE.sub("", line).split()), word):
            commands[command] = None
        if len(commands) > limits.COMMANDS_PER_COMMENT:
            problem = f"A comment holds at most {limits.COMMANDS_PER_COMMENT} commands; none ran."
            return [Malformed("\n".join(command.text for command in commands), problem)]
    return list(commands)


def _parse_line(line: str, word: str) -> Command | None:
    if not line.startswith("!"):
        return None
    line = "!" + line[1:].lstrip()
    typed, _, rest = line[1:].partition(" ")
    name = typed.lower().translate(_PLAIN_DASHES).rstrip(".,:")
    try:
        if name not in (word, *_GATE_WORDS):
            if meant := _near_miss(name, rest, word):
                raise _Problem(f"{quoted('!' + typed)} is not a command. Did you mean `!{meant}`?")
            return None
        words = _words(rest)
        if len(words) == 1 and (words[0].lower() == "help" or _option(words[0]) == "--help"):
            return Help(word)
        if name == word:
            return _cherry_pick(words, word)
        if name == "validate":
            return _validate(words)
        if name == "waive":
            return _waive(rest)
        if words:
            raise _Problem("`!merge` takes nothing after it. Put other text on another line.")
        return Merge()
    except _Problem as problem:
        return Malformed(line, str(problem))


def _near_miss(name: str, rest: str, word: str) -> str | None:
    """Which of our words was meant, unless the line looks meant for another bot."""
    name = name[:_LONGEST_WORD]
    following = rest[:_LONGEST_WORD].partition(" ")[0].lower()
    spellings = {name, name.partition("--")[0], name + following}

    def likeness(known: str) -> float:
        return max(_likeness(spelling, known) for spelling in spellings)

    if word != USUAL_WORD and name == USUAL_WORD:
        return None
    # On a tie the usual word wins, and once ours is changed, that one is the other bot's.
    nearest = max((USUAL_WORD, word, *_GATE_WORDS), key=likeness)
    return nearest if nearest in (word, *_GATE_WORDS) and likeness(nearest) >= _ALIKE else None


def _likeness(typed: str, known: str) -> float:
    typed, known = (re.sub(r"[\W_]", "", text) for text in (typed, known))
    if abs(len(typed) - len(known)) > (2 if len(known) > len("validate") else 1):
        return 0
    swapped = typed[:1] == known[:1] and sorted(typed) == sorted(known)
    return max(SequenceMatcher(None, typed, known).ratio(), _ALIKE if swapped else 0)


def _words(text: str) -> list[str]:
    return [word for found in _WORD.findall(text) if (word := _bare(found))]


def _bare(word: str) -> str:
    """Without quotes and a sentence's full stop."""
    bare = word.strip(_QUOTES)
    return bare[:-1].rstrip(_QUOTES) if bare.endswith(".") and bare[-2:] != ".." else bare


def _option(word: str) -> str | None:
    if word[0] not in _DASHES:
        return None
    name = word.lower().translate(_PLAIN_DASHES).lstrip("-").replace("_", "-")
    return "--help" if name == "h" else f"--{name}"


def _cherry_pick(words: list[str], word: str) -> Command:
    options, sources, targets = _arguments(words)
    if "--help" in options:
        return Help(word)
    if "--onto" in options and not targets:
        raise _Problem("`--onto` needs at least one branch after it.")
    _within(len(targets), limits.TARGETS_PER_COMMAND, "branches")
    _within(len(sources), limits.SOURCES_PER_COMMAND, "PRs or commits")
    if "--cancel" in options:
        if sources or options - {"--cancel", "--onto"}:
            raise _Problem("`--cancel` takes only `--onto` and branches.")
        return Cancel(targets, word)
    if not targets:
        raise _Problem("Name the branches to pick onto, after `--onto`.")
    return CherryPick(
        sources, targets, "--dry-run" in options, "--with-prerequisites" in options, word
    )


def _arguments(words: list[str]) -> tuple[set[str], tuple[SourceRef, ...], tuple[str, ...]]:
    options = set()
    sources = []
    targets = set()
    option = None
    for word in words:
        if word[0] in _DASHES:
            typed, equals, word = word.partition("=")
            option = _known_option(typed)
            options.add(option)
            if equals and option != "--onto":
                raise _Problem(f"`{option}` takes no value.")
            if not (word := _bare(word)):
                continue
        source = parse_source(word)
        # After --onto, a short run of hex digits is more likely a branch than a commit.
        if option == "--onto" and not (source and (source.repo or _stands_out(source))):
            targets.add(_branch(word))
        elif source:
            sources.append(source)
        elif word.isascii() and word.isdigit():
            raise _Problem(f"Write a PR's number as {quoted('#' + word)}.")
        else:
            raise _Problem(f"{quoted(word)} is not a PR or a commit. Branches go after `--onto`.")
    return options, tuple(dict.fromkeys(sources)), tuple(sorted(targets))


def _stands_out(source: SourceRef) -> bool:
    return source.commit is None or len(source.commit) == _FULL_COMMIT


def _known_option(typed: str) -> str:
    option = _option(typed[:_LONGEST_WORD]) or ""
    if option in _OPTIONS:
        return option
    nearest = get_close_matches(option, _OPTIONS, n=1, cutoff=0.7)
    hint = f" Did you mean `{nearest[0]}`?" if nearest else ""
    raise _Problem(f"{quoted(typed)} is not an option.{hint}")


def _branch(word: str) -> str:
    name = word.removeprefix("refs/heads/")
    plain = name == _bare(name) and not name.startswith(("refs/", *_DASHES))
    if not (plain and is_branch_name(name)) or (name != word and parse_source(name)):
        raise _Problem(f"{quoted(word)} is not a valid branch name.")
    return name


def _validate(words: list[str]) -> Validate:
    named = [word for word in words if _option(word) != "--reset"]
    tests = tuple(dict.fromkeys(word.removeprefix("./") for word in named))
    _within(len(tests), limits.TESTS_PER_PULL, "tests")
    for test in tests:
        if not is_test_id(test):
            raise _Problem(f"{quoted(test)} is not a test. Write {TEST_ID_FORMS}.")
    return Validate(tests, reset=named != words)


def _waive(rest: str) -> Waive:
    found = _WAIVER.fullmatch(rest)
    if not found or not found[3]:
        raise _Problem("`!waive` needs the name of a check or a validation, and then a reason.")
    name = (found[1] or found[2]).lstrip().rstrip(" :,")
    plain = name.isprintable() and not set(name) & set(_QUOTES)
    if not (plain and 0 < len(name) <= _NAME_CHARS) or name[0] in _DASHES:
        raise _Problem(f"{quoted(name)} is not the name of a check or a validation.")
    if len(found[3]) > _REASON_CHARS:
        raise _Problem(f"A reason has at most {_REASON_CHARS} characters.")
    return Waive(name, found[3])


def _within(count: int, limit: int, things: str) -> None:
    if count > limit:
        raise _Problem(f"A command takes at most {limit} {things}; this one has {count}.")
