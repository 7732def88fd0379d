"""What a validation found, and the reading of its report, which is untrusted input."""

import hashlib
import json
import math
from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, ValidationError, field_validator
from pydantic.dataclasses import dataclass

from bot.github.reading import first_problem
from bot.gpu import bundle
from bot.gpu.results import Kind, Status
from bot.limits import REPORT_BYTES
from bot.model import PickgateError
from bot.policy import Validation
from bot.redact import printable, redact

COMMAND_CHECK = "command"
"""The check that stands for a command's exit status. No failure on the target excuses it."""

MOST_CHECKS = 250_000
MOST_FURTHER = 200
_SUITE_CHECKS = 10_000
_ATTEMPTS = 200
_NAME_CHARS = 500
_REASON_CHARS = 4000
_ENVIRONMENT_CHARS = 256 * 1024
_ENVIRONMENT_DEPTH = 16
# These say when a validation runs or how it is judged, and can't change what a run finds.
_SCHEDULING_KEYS = {"branches", "paths", "required", "concurrency", "retries"}
_SCHEDULING_KEYS |= {"select", "reruns", "prove", "ignore_paths"}


class ReportError(PickgateError):
    """A report that is no evidence: malformed, too large, or about something else."""


def clean_text(text: str) -> str:
    """A run's words, fit to be stored and shown: no secret, terminal code or invalid character."""
    return redact(printable(text, terminal_codes=False))


def _one_line(name: str) -> str:
    if not name.isprintable():
        raise ValueError("has a character that can't be shown")
    return redact(name)


_Reason = Annotated[str, AfterValidator(lambda text: text and clean_text(text)[:_REASON_CHARS])]
_Further = Annotated[tuple[_Reason, ...], Field(max_length=MOST_FURTHER)]


class _Frozen(BaseModel):
    model_config = ConfigDict(frozen=True, allow_inf_nan=False)


@dataclass(frozen=True, slots=True, kw_only=True)
class Attempt:
    """One try of a test that was tried several times."""

    status: Status
    kind: Kind = ""
    reason: _Reason = ""
    further: _Further = ()


# With slots, since a report may hold a great many.
@dataclass(frozen=True, slots=True, kw_only=True, config=ConfigDict(allow_inf_nan=False))
class Check:
    """What one test, or one of the suite's checks, came to on one tree."""

    name: Annotated[str, Field(min_length=1, max_length=_NAME_CHARS), AfterValidator(_one_line)]
    status: Status
    kind: Kind = ""
    reason: _Reason = ""
    """The failure's message first; then, after an empty line, its trace or output."""
    further: _Further = ()
    """The reasons of its other failures in the same try, as of subtests or of its teardown."""
    attempts: Annotated[tuple[Attempt, ...], Field(max_length=_ATTEMPTS)] = ()
    """Every try in order, if there were several. The fields above are those of the worst."""
    seconds: float = 0.0
    detects: _Reason = ""
    """`defect` if it detects the very defect on this platform, `guard` if something like it."""
    unlisted: Annotated[str, Field(pattern="^[0-9a-f ]*$")] = ""
    """The fingerprints of its tests that passed, if they are too many to name."""

    @property
    def tries(self) -> tuple[Attempt, ...]:
        """Every try, also if there was only one."""
        return self.attempts or (
            Attempt(status=self.status, kind=self.kind, reason=self.reason, further=self.further),
        )


def merge_tries(checks: Iterable[Check]) -> tuple[Check, ...]:
    """Make one check of all that share a name, as the tries of one test."""
    by_name: dict[str, list[Check]] = {}
    for check in checks:
        by_name.setdefault(check.name, []).append(check)
    return tuple(same[0] if len(same) == 1 else _worst(same) for same in by_name.values())


def _worst(same: Sequence[Check]) -> Check:
    worst = min(same, key=lambda check: ("failed", "passed", "not_run").index(check.status))
    tries = tuple(attempt for check in same for attempt in check.tries)
    return replace(worst, attempts=tries[:_ATTEMPTS], seconds=sum(c.seconds for c in same))


class Problem(_Frozen):
    """Why no check ran."""

    kind: Literal["no_gpu", "needs_build", "build_failed", "harness", "no_report"]
    reason: _Reason = ""


class Report(_Frozen):
    checks: Annotated[tuple[Check, ...], Field(max_length=MOST_CHECKS, fail_fast=True)] = ()
    environment: dict[str, Any] = Field(default_factory=dict)
    """The suite's proof of what was loaded."""
    problem: Problem | None = None

    @field_validator("checks")
    @classmethod
    def _names_are_distinct(cls, checks: tuple[Check, ...]) -> tuple[Check, ...]:
        if len({check.name for check in checks}) < len(checks):
            raise ValueError("two have the same name")
        return checks

    @field_validator("environment")
    @classmethod
    def _is_small_and_clean(cls, environment: dict[str, Any]) -> Any:
        if len(json.dumps(environment)) > _ENVIRONMENT_CHARS:
            raise ValueError(f"is longer than {_ENVIRONMENT_CHARS:,} characters")
        return _clean_json(environment, _ENVIRONMENT_DEPTH)


def parse_report(data: bytes, *, tree: str, suite: str) -> Report:
    """Read the GPU suite's report, and make sure that it is about this tree and this suite."""
    if len(data) > REPORT_BYTES:
        raise ReportError(f"the report is over the limit of {REPORT_BYTES:,} bytes")
    fields = load_object(data, "the report")
    if type(fields.get("format")) is not int or fields["format"] != 1:
        raise ReportError("the report is not in format 1")
    if isinstance(fields.get("checks"), list) and len(fields["checks"]) > _SUITE_CHECKS:
        raise ReportError(f"the report may have at most {_SUITE_CHECKS} checks")
    try:
        report = Report.model_validate(fields)
    except ValidationError as error:
        raise ReportError(f"the report is malformed: {first_problem(error)}") from None
    except RecursionError:
        raise ReportError("the report is nested too deeply") from None
    if fields.get("suite") != suite:
        raise ReportError("the report is from another version of the suite")
    # A suite that could not start may not have got as far as the tree.
    unstarted = report.problem and report.problem.kind in ("no_gpu", "harness")
    if fields.get("tree") != tree and not (unstarted and fields.get("tree") is None):
        raise ReportError(f"the report is not about the tree {tree[:12]}")
    if report.problem and report.checks:
        raise ReportError("the report has results, but says that no check could run")
    if not report.problem and not report.checks:
        raise ReportError("the report has no checks")
    return report


def load_object(data: bytes, what: str) -> dict[str, Any]:
    try:
        fields = json.loads(data)
    except (ValueError, RecursionError):
        fields = None
    if not isinstance(fields, dict):
        raise ReportError(f"{what} is not a JSON object")
    return fields


def definition_digest(validation: Validation, tests: tuple[str, ...] = ()) -> str:
    """Names all but the tree that a result depends on. `tests` are those added for one PR."""
    definition = {
        # Without the defaults, a new key in the schema leaves old evidence valid.
        "validation": validation.model_dump(
            mode="json", exclude=_SCHEDULING_KEYS, exclude_defaults=True
        ),
        "suite": bundle.digest() if validation.suite else None,
        "tests": list(tests) if validation.suite else [],
    }
    return hashlib.sha256(json.dumps(definition, sort_keys=True).encode()).hexdigest()


def _clean_json(value: Any, depth: int) -> Any:
    if depth < 0:
        raise ValueError("is nested too deeply")
    if isinstance(value, dict):
        return {clean_text(key): _clean_json(item, depth - 1) for key, item in value.items()}
    if isinstance(value, list):
        return [_clean_json(item, depth - 1) for item in value]
    if isinstance(value, float) and not math.isfinite(value):
        return None
    return clean_text(value) if isinstance(value, str) else value
