"""What a check, and a whole run, can come to."""

import hashlib
from collections.abc import Sequence
from dataclasses import asdict, dataclass, field
from typing import Any, Literal, Protocol

Status = Literal["passed", "failed", "not_run"]
Kind = Literal["", "error", "crash", "hang", "import", "parts", "skipped", "absent", "unreached"]
"""How a test failed, or why it did not run.

A failure is an ordinary one (no kind), an `error` around the test, a `crash`, a `hang`, or an
`import` of its file that failed. A test that did not run has `skipped` itself, is `absent` from
the tree, was `unreached` when its process ended, or its `import` needs what the host lacks.
A file, a class or a test whose trouble lies in `parts` that are listed too says only that.
"""
ProblemKind = Literal["no_gpu", "needs_build", "build_failed", "harness"]

SUBTEST = " subtest "
"""In a name, between a test and one of its subtests, which is listed only if it fails."""
AT_EXIT, BETWEEN_TESTS = " at exit", " between tests"
"""The ends of the names of two more checks that are listed only if they fail."""

_REASON_CHARS = 2000


class SuiteError(Exception):
    """The suite was asked for something that makes no sense."""


class Problem(Exception):
    """No check can run."""

    def __init__(self, kind: ProblemKind, reason: str) -> None:
        super().__init__(reason)
        self.kind = kind
        self.reason = shorten(reason)


class Failed(Exception):
    """A check saw what it looks for."""


class NotRun(Exception):
    """A check can say nothing here."""


def require(condition: object, otherwise: str) -> None:
    """Like `assert`, but `python -O` can't remove it."""
    if not condition:
        raise Failed(otherwise)


def fingerprint(name: str) -> str:
    return hashlib.sha256(name.encode()).hexdigest()[:10]


def shorten(text: str) -> str:
    """Keep both ends: a message starts with its cause, and a log ends with it."""
    text = text.encode(errors="replace").decode().strip()
    if len(text) <= _REASON_CHARS:
        return text
    half = _REASON_CHARS // 2 - 3
    return f"{text[:half]}\n...\n{text[-half:]}"


@dataclass
class Result:
    name: str
    status: Status
    reason: str = ""
    seconds: float = 0.0
    detects: str = ""
    details: dict[str, Any] = field(default_factory=dict)
    unlisted: str = ""  # the fingerprints of its tests that passed, if they are too many to name
    kind: Kind = ""
    attempts: list[dict[str, str]] = field(default_factory=list)  # with --repeat, every try

    def __post_init__(self) -> None:
        self.reason = shorten(self.reason)
        self.seconds = round(self.seconds, 3)


class Progress(Protocol):
    def note(self, text: str) -> None: ...
    def planned(self, names: Sequence[str]) -> None: ...
    def started(self, name: str) -> None: ...
    def finished(self, result: Result) -> None: ...


@dataclass
class Report:
    suite: str
    tree: str | None = None
    problem: Problem | None = None
    environment: dict[str, Any] = field(default_factory=dict)
    checks: list[Result] = field(default_factory=list)
    seconds: float = 0.0

    @property
    def exit_code(self) -> int:
        statuses = {check.status for check in self.checks}
        if "failed" in statuses:
            return 1
        return 0 if "passed" in statuses else 3

    def as_json(self) -> dict[str, Any]:
        problem = self.problem and {"kind": self.problem.kind, "reason": self.problem.reason}
        return {
            "format": 1,
            "suite": self.suite,
            "tree": self.tree,
            "problem": problem,
            "environment": self.environment,
            "checks": [asdict(check) for check in self.checks],
            "seconds": round(self.seconds, 3),
        }
