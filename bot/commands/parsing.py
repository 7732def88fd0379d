"""Turns command lines into commands, or into the reason why they are none."""

import re
from collections.abc import Iterable
from difflib import SequenceMatcher, get_close_matches
from itertools import dropwhile

from bot import limits
from bot.commands.carrying import read_carry
from bot.commands.lines import NEXT_LINE
from bot.commands.sources import parse_source
from bot.commands.values import (
    UNCLEAR,
    USUAL_WORD,
    Cancel,
    CherryPick,
    Command,
    Decide,
    Help,
    Malformed,
    Merge,
    Revert,
    SourceRef,
    Unclear,
    Validate,
    Waive,
)
from bot.commands.words import (
    DASHES,
    DECISIONS,
    INVISIBLE,
    LONGEST_WORD,
    OPTIONS,
    PLAIN_DASHES,
    QUOTES,
    as_option,
    bare,
    split_words,
)
from bot.names import NAMED_TEST_FORMS, as_test_id, is_branch_name, is_named_test, quoted

_GATE_WORDS = ("validate", "waive", "merge", "revert", "carry")
_WAIVER = re.compile(rf"(?:[{QUOTES}]([^{QUOTES}]+)[{QUOTES}][:,]?|(\S+))(?: (.*))?")
_BRANCH_LIST = re.compile(r"[^ ,]+(?:, ?[^ ,]+| [\w.-]+[/-]v?\d[\w./-]*(?= |,|$))*")
_FULL_COMMIT = 40
_NAME_CHARS = 400
_REASON_CHARS = 1000
_ALIKE = 0.85


class _Problem(Exception):
    pass


def parse(lines: Iterable[str], word: str = USUAL_WORD) -> list[Command]:
    """Our commands among `lines`, in order and each once. `word` is the policy's."""
    commands: dict[Command, None] = {}
    examples: dict[Command, None] = {}
    for line in dict.fromkeys(" ".join(INVISIBLE.sub("", line).split()) for line in lines):
        kind = examples if line.startswith(UNCLEAR) else commands
        if command := _parse_line(line.removeprefix(UNCLEAR), word):
            kind[command] = None
        if len(commands) > limits.COMMANDS_PER_COMMENT:
            problem = f"A comment holds at most {limits.COMMANDS_PER_COMMENT} commands; none ran."
            return [Malformed("\n".join(command.text for command in commands), problem)]
    # One hint covers them all.
    unclear = tuple(example.text for example in examples if example not in commands)
    return [*commands, *([Unclear(unclear[: limits.COMMANDS_PER_COMMENT])] if unclear else [])]


def _parse_line(line: str, word: str) -> Command | None:
    if not line.startswith("!"):
        return None
    line = "!" + line[1:].lstrip()
    typed, _, rest = line[1:].partition(" ")
    name = typed.lower().translate(PLAIN_DASHES).rstrip(".,:")
    try:
        if name not in (word, *_GATE_WORDS):
            if meant := _near_miss(name, rest, word):
                raise _Problem(f"{quoted('!' + typed)} is not a command. Did you mean `!{meant}`?")
            return None
        if NEXT_LINE in line:
            following = quoted(line.partition(NEXT_LINE)[2])
            raise _Problem(
                f"Is {following}, further down, a part of this command? If so, write it on the "
                "same line. If not, write the command in a comment of its own."
            )
        words = split_words(rest)
        if len(words) == 1 and (words[0].lower() == "help" or as_option(words[0]) == "--help"):
            return Help(word)
        if name == word:
            return _decision(rest, word) or _cherry_pick(words, word)
        if name == "revert":
            return _revert(rest)
        if name == "carry":
            carry = read_carry(words)
            return Malformed(line, carry) if isinstance(carry, str) else carry
        if name == "validate":
            return _validate(words)
        if name == "waive":
            return _waive(rest)
        if any(as_option(word) != "--urgent" for word in words):
            raise _Problem(
                "`!merge` takes nothing but `--urgent`. Put other text on another line. "
                "An earlier `!merge` still stands: to stop it, delete its comment or label the "
                "PR `hold`."
            )
        return Merge(urgent=bool(words))
    except _Problem as problem:
        return Malformed(line, str(problem))


def _near_miss(name: str, rest: str, word: str) -> str | None:
    """Which of our words was meant, unless the line looks meant for another bot."""
    name = name[:LONGEST_WORD]
    following = rest[:LONGEST_WORD].partition(" ")[0].lower()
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


def _cherry_pick(words: list[str], word: str) -> Command:
    options, sources, targets = _arguments(words)
    if "--help" in options:
        return Help(word)
    if misplaced := options.intersection(DECISIONS):
        raise _Problem(f"Write `{min(misplaced)}` as a word of its own, after the branches.")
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
    after_onto = dropwhile(
        lambda each: as_option(each.partition("=")[0] or each) != "--onto", words
    )
    return CherryPick(
        sources,
        targets,
        "--dry-run" in options,
        "--with-prerequisites" in options,
        word,
        source_after_onto=any(parse_source(each) in sources for each in after_onto),
    )


def _split_at(rest: str, options: Iterable[str]) -> tuple[str, str, str]:
    """Cut a line at the first of these options. Free text keeps its commas and quotes."""
    words = rest.split()
    for place, word in enumerate(words):
        typed, _, value = word.partition("=")
        typed = bare(typed.rstrip(":,"))
        if typed and (option := as_option(typed) or "") in options:
            return " ".join(words[:place]), option, " ".join([value, *words[place + 1 :]]).strip()
    return rest, "", ""


def _decision(rest: str, word: str) -> Decide | None:
    before, option, reason = _split_at(rest, DECISIONS)
    if not option:
        return None
    reason, onto, branches = _split_at(reason, ["--onto"])
    options, sources, targets = _arguments(split_words(f"{before} {onto} {branches}"))
    if options - {"--onto"} or _split_at(reason, OPTIONS)[1]:
        raise _Problem(f"`{option}` takes no other option than `--onto`.")
    if not targets:
        raise _Problem(f"Name the branches that `{option}` is about, after `--onto`.")
    _within(len(targets), limits.TARGETS_PER_COMMAND, "branches")
    _within(len(sources), limits.SOURCES_PER_COMMAND, "PRs or commits")
    commit = None
    if option == "--present-as":
        first, _, reason = reason.partition(" ")
        named = parse_source(bare(first.rstrip(",:"))) if first else None
        if not (named and named.commit) or named.start or len(targets) > 1:
            raise _Problem(
                "`--present-as` takes one branch, and the commit by which it has the fix."
            )
        commit = named.commit
    elif option == "--skip" and not reason:
        raise _Problem("`--skip` needs a reason after it, for whoever wonders later.")
    elif option == "--take-back" and reason:
        raise _Problem("`--take-back` takes nothing after it. Put other text on another line.")
    return Decide(sources, targets, _reason(reason), commit, option == "--take-back", word)


def _revert(rest: str) -> Revert:
    reason, onto, after = _split_at(rest, ["--onto"])
    names = split_words(after)
    if onto and not reason:
        # With the reason last, only a comma or a version shows that a word is one more branch.
        listed = _BRANCH_LIST.match(after)
        names, reason = (
            (split_words(listed[0]), after[listed.end() :].strip()) if listed else ([], "")
        )
    if onto and not names:
        raise _Problem("`--onto` needs at least one branch after it.")
    if not reason:
        raise _Problem("`!revert` needs a reason, such as `!revert it hangs on two GPUs`.")
    if option := _split_at(f"{reason} {' '.join(names)}", OPTIONS)[1]:
        raise _Problem(f"`!revert` does not take `{option}` there.")
    _within(len(names), limits.TARGETS_PER_COMMAND, "branches")
    return Revert(_reason(reason), tuple(sorted({_branch(name) for name in names})))


def _reason(text: str) -> str:
    if len(text) > _REASON_CHARS:
        raise _Problem(f"A reason has at most {_REASON_CHARS} characters.")
    return text


def _arguments(words: list[str]) -> tuple[set[str], tuple[SourceRef, ...], tuple[str, ...]]:
    options = set()
    sources = []
    targets = set()
    option = None
    for word in words:
        if word[0] in DASHES:
            typed, equals, word = word.partition("=")
            option = _known_option(typed)
            options.add(option)
            if equals and option != "--onto":
                raise _Problem(f"`{option}` takes no value.")
            if not (word := bare(word)):
                continue
        source = parse_source(word)
        # After --onto, a short run of hex digits is more likely a branch than a commit.
        if option == "--onto" and not (source and (source.repo or _stands_out(source))):
            targets.add(_branch(word))
        elif source:
            sources.append(source)
        elif word.isascii() and word.isdigit():
            raise _Problem(f"Write a PR's number as {quoted('#' + word)}.")
        elif ".." in word and "#" not in word:
            raise _Problem(f"{quoted(word)} is not a range. Write `A..B`, with two commits' ids.")
        else:
            raise _Problem(f"{quoted(word)} is not a PR or a commit. Branches go after `--onto`.")
    return options, tuple(dict.fromkeys(sources)), tuple(sorted(targets))


def _stands_out(source: SourceRef) -> bool:
    return source.commit is None or bool(source.start) or len(source.commit) == _FULL_COMMIT


def _known_option(typed: str) -> str:
    option = as_option(typed[:LONGEST_WORD]) or ""
    if option in OPTIONS:
        return option
    nearest = get_close_matches(option, OPTIONS, n=1, cutoff=0.7)
    hint = f" Did you mean `{nearest[0]}`?" if nearest else ""
    raise _Problem(f"{quoted(typed)} is not an option.{hint}")


def _branch(word: str) -> str:
    name = word.removeprefix("refs/heads/")
    plain = name == bare(name) and not name.startswith(("refs/", *DASHES))
    if not (plain and is_branch_name(name)) or (name != word and parse_source(name)):
        raise _Problem(f"{quoted(word)} is not a valid branch name.")
    return name


def _validate(words: list[str]) -> Validate:
    named = [word for word in words if as_option(word) != "--reset"]
    tests = tuple(dict.fromkeys(as_test_id(word.removeprefix("./")) for word in named))
    _within(len(tests), limits.TESTS_PER_PULL, "tests")
    for test in tests:
        if not is_named_test(test):
            raise _Problem(f"{quoted(test)} is not a test. Write {NAMED_TEST_FORMS}.")
    return Validate(tests, reset=named != words)


def _waive(rest: str) -> Waive:
    found = _WAIVER.fullmatch(rest)
    if not found or not found[3]:
        raise _Problem("`!waive` needs the name of a check or a validation, and then a reason.")
    name = (found[1] or found[2]).lstrip().rstrip(" :,")
    plain = name.isprintable() and not set(name) & set(QUOTES)
    if not (plain and 0 < len(name) <= _NAME_CHARS) or name[0] in DASHES:
        raise _Problem(f"{quoted(name)} is not the name of a check or a validation.")
    return Waive(name, _reason(found[3]))


def _within(count: int, limit: int, things: str) -> None:
    if count > limit:
        raise _Problem(f"A command takes at most {limit} {things}; this one has {count}.")
