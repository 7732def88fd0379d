"""Writes the job that a validation's host runs, and reads the files that the job leaves."""

import hashlib
import io
import json
import signal
import zipfile
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from pathlib import Path

from pydantic import StrictInt, TypeAdapter, ValidationError

from bot.gate.evidence import (
    Report,
    ReportError,
    clean_text,
    definition_digest,
    load_object,
    parse_report,
)
from bot.gate.runners.commands import ending, junit_report, plain_report
from bot.gate.runners.host.job import JOB, JUNIT, LOG, REPORT, RESULT, SUITE, Job
from bot.gate.runners.protocol import Faulted, Outcome, Reported, RunRequest
from bot.gpu import bundle
from bot.limits import JUNIT_BYTES, JUNIT_COMPRESSED_BYTES, JUNIT_FILES, LOG_BYTES, REPORT_BYTES
from bot.policy import Validation

HOST_PACKAGE = Path(__file__).with_name("host")
_RESULT_BYTES = 64 * 1024
_FAULT_CHARS = 1000
_TRIES = TypeAdapter(list[tuple[StrictInt, str]])
# A crash is the candidate's doing. These come from outside: an operator, or a lack of memory.
_SENT_FROM_OUTSIDE = (signal.SIGKILL, signal.SIGTERM, signal.SIGHUP, signal.SIGINT)

ReadFile = Callable[[str, int], bytes | None]
"""Up to that many bytes of one of the job's output files, or None if there is no such file."""


def job_files(request: RunRequest, *, url: str = "", ref: str = "") -> dict[str, bytes]:
    """Write a request as the files that its host needs.

    `url` is the repository's, and `ref` is where the candidate can be fetched from it.
    """
    validation = request.validation
    job = Job(
        id=request.id,
        repo=(request.repo_key or request.repo).lower(),
        name=validation.name,
        commit=request.commit,
        definition=definition_digest(validation, request.tests),
        url=url,
        ref=ref,
        submodules=bool(validation.build),
        command=_command(validation),
        junit=list(validation.junit),
        repeat=validation.repeat,
        python=validation.python,
        suite_options=_suite_options(request),
        env=_variables(validation),
        trusted=request.trusted,
        workspace=_workspace(request),
        own_home=validation.runner == "local" and not validation.launcher,
        seconds=validation.timeout_minutes * 60,
        log_bytes=LOG_BYTES,
        report_bytes=JUNIT_COMPRESSED_BYTES if validation.junit else REPORT_BYTES,
        junit_bytes=JUNIT_BYTES,
        junit_files=JUNIT_FILES,
        cache_bytes=request.cache_bytes,
    )
    suite = {SUITE: bundle.build()} if validation.suite else {}
    return {JOB: json.dumps(job).encode(), **suite}


@cache
def host_program() -> bytes:
    """Pack the `host` package as a zip application, for hosts that don't have pickgate."""
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        entry = "from host.workflow import main\n\nraise SystemExit(main())\n"
        archive.writestr(zipfile.ZipInfo("__main__.py"), entry)
        for path in sorted(HOST_PACKAGE.glob("*.py")):
            archive.writestr(zipfile.ZipInfo(f"host/{path.name}"), path.read_bytes())
    return buffer.getvalue()


def read_outcome(request: RunRequest, read: ReadFile, *, absent: str, url: str = "") -> Outcome:
    """Read what a job left. `absent` is the fault if that includes no result."""
    log = ""
    try:
        log = clean_text((read(LOG, LOG_BYTES) or b"").decode(errors="replace"))
        result = read(RESULT, _RESULT_BYTES)
        if result is None:
            raise ReportError(absent)
        return Reported(_report(request, result, read, log), log=log, url=url)
    except ReportError as error:
        return Faulted(clean_text(str(error))[:_FAULT_CHARS], log=log, url=url)


def _command(validation: Validation) -> list[str]:
    """The command to run. Bazel writes no new report for a pass that it remembers."""
    words = list(validation.command)
    if validation.junit and Path(words[0]).name in ("bazel", "bazelisk") and "test" in words:
        words.insert(words.index("test") + 1, "--cache_test_results=no")
    return words


def _variables(validation: Validation) -> dict[str, str]:
    seconds = {"PICKGATE_RUN_SECONDS": str(validation.timeout_minutes * 60)}
    return (seconds if validation.suite else {}) | validation.env


def _workspace(request: RunRequest) -> str:
    """What was built for another branch, or with other variables or tools, is of no use."""
    validation = request.validation
    if not validation.keep_workspace:
        return ""
    facts = [request.branch, validation.env, validation.launcher, validation.python]
    return hashlib.sha256(json.dumps(facts, sort_keys=True).encode()).hexdigest()[:8]


def _suite_options(request: RunRequest) -> list[str]:
    validation = request.validation
    options = [f"--only={name}" for name in validation.checks]
    for option, lists in (
        ("--build", [validation.build]),
        ("--tests", validation.tests),
        ("--added-tests", [request.tests]),
    ):
        options += [f"{option}={json.dumps(list(words))}" for words in lists if words]
    if validation.test_timeout_minutes:
        options.append(f"--time-limit={validation.test_timeout_minutes * 60}")
    if validation.repeat > 1:
        options.append(f"--repeat={validation.repeat}")
    return options


def _report(request: RunRequest, data: bytes, read: ReadFile, log: str) -> Report:
    result = load_object(data, "the run's result")
    if result.get("id") != request.id:
        raise ReportError("the result belongs to another request")
    if result.get("fault"):
        raise ReportError(str(result["fault"]))
    if result.get("definition") != definition_digest(request.validation, request.tests):
        raise ReportError("the result is from another version of the validation or of the suite")
    if result.get("tree") != request.tree:
        raise ReportError(f"the run did not check out the tree {request.tree[:12]}")
    code = result.get("code")
    if type(code) is not int:
        raise ReportError("the run's result has no exit status")
    tries = _tries(result.get("tries")) if request.validation.junit else [(code, "")]
    for code, _ in tries:
        if -code in _SENT_FROM_OUTSIDE:
            raise ReportError(f"the run {ending(code)}")
    if request.validation.suite:
        return _suite_report(request, code, read(REPORT, REPORT_BYTES + 1))
    if not request.validation.junit:
        return plain_report(code, log)
    archive = read(JUNIT, JUNIT_COMPRESSED_BYTES) or b""
    return junit_report(request.validation.command, tries, archive, log)


def _tries(value: object) -> list[tuple[int, str]]:
    with suppress(ValidationError):
        if tries := _TRIES.validate_python(value):
            return tries
    raise ReportError("the run's result does not list its tries")


def _suite_report(request: RunRequest, code: int, data: bytes | None) -> Report:
    if data is None:
        raise ReportError(f"the suite {ending(code)} and wrote no report")
    report = parse_report(data, tree=request.tree, suite=bundle.digest())
    if report.problem and report.problem.kind == "no_gpu":
        raise ReportError(f"the runner found no GPU: {report.problem.reason}")
    if report.problem and report.problem.kind == "harness":
        raise ReportError(f"the suite could not run: {report.problem.reason}")
    statuses = {check.status for check in report.checks}
    if code != 0 and "passed" in statuses and "failed" not in statuses:
        raise ReportError(f"the suite {ending(code)}, though its report has no failure")
    return report
