"""Reads JUnit XML, which is untrusted input, in bounded time and memory."""

import math
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import IO, NamedTuple
from xml.parsers import expat

from bot.gate.evidence import MOST_CHECKS, ReportError, clean_text
from bot.gpu.results import Kind, Status
from bot.limits import MIB

_DEPTH = 100
_PIECES = 20 * MOST_CHECKS
_TAG_BYTES = 8 * MIB
_TEXT_CHARS = 32 * 1024
_END_LINES, _END_CHARS = 60, 2800
_MESSAGE_CHARS, _BRIEF_MESSAGE_CHARS, _STUMP_CHARS = 1000, 200, 100
# When thousands of tests fail, the later ones keep only the start of their message.
_DETAIL_CHARS = 16 * MIB

_SUITES = {"testsuites", "testsuite"}
_FAILURES = {"failure", "error"}
_EARLIER_TRIES = {"rerun", "flakyFailure", "flakyError", "rerunFailure", "rerunError"}
_OUTPUT = {"system-out", "system-err"}
_NOT_RUN = {"notrun", "disabled", "skipped", "suppressed"}
# The words of pytest, CTest and Bazel, in the order in which they are tried.
_KINDS: tuple[tuple[re.Pattern[str], Kind], ...] = (
    (re.compile(r"collection failure"), "import"),
    (re.compile(r"Timeout$|Timed out$|Failed: Timeout |exited with error code 142$"), "hang"),
    (re.compile(r"SEGFAULT|ILLEGAL|NUMERICAL|(Subprocess|Child) (aborted|killed)"), "crash"),
    (re.compile(r"exited with error code 13[2-9]$|.{0,40}worker '\w+' crashed"), "crash"),
    (re.compile(r"exited with error code"), ""),
)
_UNREACHED = re.compile(r"Unable to find|Fixture dependency failed|Required Files Missing")


class Try(NamedTuple):
    status: Status
    kind: Kind = ""
    reason: str = ""
    further: tuple[str, ...] = ()


class Case(NamedTuple):
    """One `<testcase>`."""

    name: str
    last: Try
    earlier: tuple[Try, ...]
    """Tries that failed, and that the test runner itself repeated."""
    seconds: float
    has_unique_name: bool
    """pytest's names are unique, so it repeats one only to say more about the same test."""


@dataclass
class _Element:
    tag: str
    attributes: dict[str, str]
    text: str = ""


@dataclass
class _OpenCase:
    attributes: dict[str, str]
    suite: str
    children: list[_Element] = field(default_factory=list)
    unread_failures: int = 0


class Reader:
    """Reads the files of one run, whose limits they share."""

    def __init__(self) -> None:
        self._pieces = self._results = self._details = 0

    def read(self, file: IO[bytes]) -> Iterator[Case]:
        """Yield a file's tests. If it is not a whole report, a ReportError ends them."""
        self._open: list[_Element] = []
        self._case: _OpenCase | None = None
        self._finished: list[Case] = []
        self._by_pytest = self._counts_failures = self._names_failures = False
        parser = expat.ParserCreate(intern=None)
        parser.buffer_text = True
        parser.StartDoctypeDeclHandler = _refuse_doctype
        parser.StartElementHandler = self._start
        parser.EndElementHandler = self._end
        parser.CharacterDataHandler = self._text
        fed = 0
        try:
            while chunk := file.read(MIB):
                parser.Parse(chunk)
                fed += len(chunk)
                if fed - parser.CurrentByteIndex > _TAG_BYTES:
                    raise ReportError(f"has a tag of more than {_TAG_BYTES:,} bytes")
                yield from self._finished
                self._finished.clear()
            parser.Parse(b"", True)
        except (expat.ExpatError, LookupError, ValueError) as error:
            cause = f"is cut short, or is not XML: {error}" if fed or chunk else "is empty"
            raise ReportError(cause) from None
        yield from self._finished
        if self._counts_failures and not self._names_failures:
            raise ReportError("counts failures, but names no test that failed")

    def _start(self, tag: str, attributes: dict[str, str]) -> None:
        self._pieces += 1 + len(attributes)
        if self._pieces > _PIECES:
            raise ReportError(f"takes the run past {_PIECES:,} elements and attributes")
        if len(self._open) > _DEPTH:
            raise ReportError("is nested too deeply")
        if not self._open and tag not in _SUITES:
            raise ReportError("is not a JUnit report")
        if tag in _SUITES:
            self._by_pytest |= attributes.get("name") in ("pytest", "pytest tests")
            counts = (attributes.get(key, "") for key in ("failures", "errors"))
            self._counts_failures |= any(count.strip("0") for count in counts)
        elif tag == "testcase" or (tag in _FAILURES and self._open[-1].tag in _SUITES):
            self._close_case()
            # A failure outside any test goes by its suite's name.
            own = attributes if tag == "testcase" else {}
            self._case = _OpenCase(own, self._open[-1].attributes.get("name", ""))
        self._open.append(_Element(tag, attributes))

    def _text(self, text: str) -> None:
        element = self._open[-1]
        if element.tag not in _SUITES:
            element.text = (element.text + text)[-_TEXT_CHARS:]

    def _end(self, tag: str) -> None:
        element = self._open.pop()
        if tag in _SUITES:
            self._close_case()
        elif self._case and (tag in _FAILURES or tag in _EARLIER_TRIES or tag == "skipped"):
            self._add(self._case, element)
        elif self._case and tag in _OUTPUT:
            # Bazel puts the output of a suite's only test after that test.
            parent = self._open[-1]
            if parent.tag == "testcase" or parent.attributes.get("tests") == "1":
                self._add(self._case, element)

    def _add(self, case: _OpenCase, element: _Element) -> None:
        if len(case.children) < _DEPTH or not any(c.tag == element.tag for c in case.children):
            case.children.append(element)
        else:
            case.unread_failures += element.tag in _FAILURES

    def _close_case(self) -> None:
        case, self._case = self._case, None
        if case is None:
            return
        last = self._last_try(case)
        earlier = tuple(self._failure(c, "") for c in case.children if c.tag in _EARLIER_TRIES)
        self._results += 1 + len(earlier)
        if self._results > MOST_CHECKS:
            raise ReportError(f"takes the run past {MOST_CHECKS:,} results")
        self._names_failures |= last.status == "failed" or bool(earlier)
        seconds = _seconds(case.attributes.get("time", ""))
        self._finished.append(
            Case(_name(case, self._by_pytest), last, earlier, seconds, self._by_pytest)
        )

    def _last_try(self, case: _OpenCase) -> Try:
        said = {case.attributes.get("status"), case.attributes.get("result")}
        failures = [child for child in case.children if child.tag in _FAILURES]
        if failures or said & {"fail", "failed"}:
            output = "".join(child.text for child in case.children if child.tag in _OUTPUT)
            first, *others = failures or [_Element("failure", {})]
            further = [self._failure(other, "").reason for other in others]
            further += [f"{case.unread_failures} more failures"] * bool(case.unread_failures)
            return self._failure(first, output)._replace(further=tuple(further))
        skip = next((child for child in case.children if child.tag == "skipped"), None)
        if skip or said & _NOT_RUN:
            why = (skip.attributes.get("message") or skip.text) if skip else ""
            kind: Kind = "unreached" if _UNREACHED.match(why) else "skipped"
            return Try("not_run", kind, _start_of(why, _BRIEF_MESSAGE_CHARS))
        return _PASSED

    def _failure(self, element: _Element, output: str) -> Try:
        message = element.attributes.get("message", "").strip()
        plain: Kind = "error" if element.tag.lower().endswith("error") else ""
        kind = next((kind for words, kind in _KINDS if words.match(message)), plain)
        if self._details > _DETAIL_CHARS:
            return Try("failed", kind, _start_of(message, _BRIEF_MESSAGE_CHARS))
        detail = element.text.strip() or output[-_TEXT_CHARS:]
        self._details += len(detail) + len(message)
        # CTest says no more than "Failed", and googletest says everything twice.
        parts = (
            "" if message == "Failed" else _one_paragraph(message),
            "" if detail == message else end_of(clean_text(detail)),
        )
        return Try("failed", kind, "\n\n".join(filter(None, parts)))


_PASSED = Try("passed")


def end_of(text: str) -> str:
    """The last lines of a log or a trace: as much as fits in a check's reason."""
    return "\n".join(text.strip()[-_END_CHARS:].split("\n")[-_END_LINES:])


def _refuse_doctype(*_: object) -> None:
    raise ReportError("has a DOCTYPE, which is refused since it can define entities")


def _name(case: _OpenCase, by_pytest: bool) -> str:
    name, group, file = (case.attributes.get(key, "") for key in ("name", "classname", "file"))
    # CTest gives a name twice. With pytest, that is a test which is called like its file.
    if not group or (group == name and not by_pytest):
        return name or case.suite or "unnamed"
    # PyTorch moves the module out of the class's name, though many of its files share classes.
    module = file.removesuffix(".py").replace("/", ".").replace("\\", ".")
    if file.endswith(".py") and "." not in group and module.rpartition(".")[2] != group:
        group = f"{module}.{group}"
    return f"{group}.{name}" if name else group


def _start_of(text: str, chars: int) -> str:
    # Masked before the last cut, which could otherwise leave half of a secret.
    return clean_text(text[: 2 * _MESSAGE_CHARS]).strip()[:chars]


def _one_paragraph(message: str) -> str:
    """A reason's first empty line ends its message, all of which belongs to the cause."""
    lines = _start_of(message, _MESSAGE_CHARS).split("\n")
    # Where a line is cut off varies with the length of all before it, so a short stump is dropped.
    if len(message) > _MESSAGE_CHARS and lines[1:] and len(lines[-1]) < _STUMP_CHARS:
        lines.pop()
    return "\n".join(filter(str.strip, lines))


def _seconds(text: str) -> float:
    try:
        seconds = float(text)
    except ValueError:
        return 0.0
    return min(max(seconds, 0.0), 1e9) if math.isfinite(seconds) else 0.0
