"""Tells whether two failures are the same, since an old failure excuses only itself."""

import re
from collections.abc import Iterator
from functools import cache

from bot.gate.evidence import Attempt
from bot.gpu.results import Kind

# What differs from run to run without saying anything about the failure, in the order of removal.
_INCIDENTAL = re.compile(
    r"""
      \d{4}-\d\d-\d\d[T ]\d\d:\d\d[\d:.,+Z-]* | \b\d\d?:\d\d:\d\d[\d.,]*       # dates and times
    | (?<![\w.+~/\\-]) (?:
          (?:[A-Za-z]:|\.{1,2}|~)? [/\\]+ [\w.+~-]+ (?:[/\\]+[\w.+~=@-]*)*     # absolute paths
        | [\w.+~/\\-]+ \.(?:py|c|cc|cpp|cxx|cu|hip|h|hpp|so|txt|log|json)\b    # source files
      ) (?::\d+){0,2}
    | \b0x[0-9a-f]+ | \b[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}            # addresses and ids
    | (?<!\d\.) \b (?:(?=\d*[a-f])[0-9a-f]{12,} | 1[2-4]\d{13}) \b             # digests, pointers
    | \b(?:line|pid|process|thread|port|seed|gpu|worker)[ =:'"]+\w*\d\b | \bgw\d+\b
    | (?:localhost|\d+\.\d+\.\d+\.\d+):\d+
    | (?<![\w.])\d[\d.,]*\s?(?:[nµum]?s|sec|seconds?|min|minutes?|[KMGT]i?B|bytes)\b
    | \b\d+(?=\ of\ \d)
    """,
    re.VERBOSE | re.IGNORECASE,
)
# The digits of a name, as in float16, are no value.
_NUMBER = re.compile(r"-?(?<![\w.])\d[\d.]*(?:e[+-]?\d+)?")
# googletest begins a message with the whole path of its source.
_FOLDERS = re.compile(r"^/\S*/(?=[^/\s]+:\d)", re.MULTILINE)
_GOOGLETEST_RUN = re.compile(r"^\[ RUN +\] ", re.MULTILINE)
_GOOGLETEST_END = re.compile(r"^\[ +(OK|FAILED|SKIPPED) +\]", re.MULTILINE)
_PYTHON_TRACE = re.compile(r"^(?:Traceback \(most recent|E   |> +\S)", re.MULTILINE)
# pytest marks the line that failed, and test programs name their failed parts.
_TELLING_LINE = re.compile(r"^(?:> +\S|FAIL(?:ED)?\b|ERROR: ).*", re.MULTILINE)


def is_same_failure(new: Attempt, old: Attempt, *, numbers_vary: bool = False) -> bool:
    """Whether both are of one kind, and the new one has no cause that the old one lacks."""
    if new.kind != old.kind:
        return False
    if new.kind == "hang":
        return True
    # Two subtests may fail in the very same words.
    if len(new.further) > len(old.further) and not numbers_vary:
        return False
    return next(new_reasons(new, old, numbers_vary=numbers_vary), None) is None


def new_reasons(new: Attempt, old: Attempt, *, numbers_vary: bool = False) -> Iterator[str]:
    """Those failures of one try that have a cause which no failure of another try has."""

    @cache
    def causes(reason: str) -> set[str]:
        found = _causes(reason, new.kind)
        is_loose = numbers_vary and new.kind != "crash"
        return {_NUMBER.sub("_", cause) for cause in found} if is_loose else found

    known = (old.reason, *old.further)
    for reason in (new.reason, *new.further):
        if reason not in known and not any(causes(reason) <= causes(other) for other in known):
            yield reason


def summary(reason: str) -> str:
    """The part of a failure's text that says what went wrong, for a table's cell."""
    failed_test = next(_googletest_failures(reason), "")
    message = failed_test.partition("\n")[2].strip() or reason
    # pytest goes on to explain where each value came from.
    return _FOLDERS.sub("", message.partition("\n\n")[0].partition("\n +  ")[0])


def _causes(reason: str, kind: Kind) -> set[str]:
    message, _, rest = reason.partition("\n\n")
    if kind == "crash":
        # What a process printed before it died is mostly about other things.
        return {_essence(message.partition("\n")[0])}
    if parts := set(map(_essence, _googletest_failures(reason))):
        return parts
    if "Extra items in the " in message:
        # pytest lists a set's items in the order of their hashes, which each process draws anew.
        message = "\n".join(sorted(message.split("\n")))
    if _PYTHON_TRACE.search(rest):
        return {_essence("\n".join([message, *_TELLING_LINE.findall(rest)[:1]]))}
    # The output of any other program mostly ends with what went wrong.
    last_line = rest.strip().rpartition("\n")[2]
    return set(map(_essence, [message, last_line, *_TELLING_LINE.findall(rest)]))


def _googletest_failures(output: str) -> Iterator[str]:
    """What each failed test printed, for a whole program that counts as one test."""
    for block in _GOOGLETEST_RUN.split(output)[1:]:
        end = _GOOGLETEST_END.search(block)
        if not end or end[1] == "FAILED":
            yield block[: end.start()] if end else block


def _essence(text: str) -> str:
    return " ".join(_INCIDENTAL.sub("_", text).split())
