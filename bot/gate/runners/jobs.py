"""A request as the job that a validation's host runs, and that job's files as an outcome."""

import io
import json
import signal
import zipfile
from collections.abc import Callable
from functools import cache
from pathlib import Path

from bot.gate.evidence import (
    COMMAND_CHECK,
    Check,
    Report,
    ReportError,
    clean_text,
    definition_digest,
    load_object,
    parse_report,
)
from bot.gate.runners.host.job import JOB, LOG, REPORT, RESULT, SUITE, Job
from bot.gate.runners.protocol import Outcome, RunRequest
from bot.gpu import bundle
from bot.limits import LOG_BYTES, REPORT_BYTES

HOST_PACKAGE = Path(__file__).with_name("host")
_RESULT_BYTES = 64 * 1024
_FAULT_CHARS = 1000
# A crash is the candidate's doing. These come from outside: an operator, or a lack of memory.
_SENT_FROM_OUTSIDE = (signal.SIGKILL, signal.SIGTERM, signal.SIGHUP, signal.SIGINT)

ReadFile = Callable[[str, int], bytes | None]
"""Up to that many bytes of one of the job's output files, or None if there is no such file."""


def job_files(request: RunRequest, *, url: str = "", ref: str = "") -> dict[str, bytes]:
    """`url` is the repository's, and `ref` is where the candidate can be fetched from it."""
    validation = request.validation
    job = Job(
        id=request.id,
        repo=request.repo.lower(),
        name=validation.name,
        commit=request.commit,
        definition=definition_digest(validation, request.tests),
        url=url,
        ref=ref,
        submodules=bool(validation.build),
        command=list(validation.command),
        python=validation.python,
        suite_options=_suite_options(request),
        env=dict(validation.env),
        seconds=validation.timeout_minutes * 60,
        log_bytes=LOG_BYTES,
        report_bytes=REPORT_BYTES,
    )
    suite = {SUITE: bundle.build()} if validation.suite else {}
    return {JOB: json.dumps(job).encode(), **suite}


@cache
def host_program() -> bytes:
    """The `host` package as a zip application, for hosts that don't have pickgate."""
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        entry = "from host.workflow import main\n\nraise SystemExit(main())\n"
        archive.writestr(zipfile.ZipInfo("__main__.py"), entry)
        for path in sorted(HOST_PACKAGE.glob("*.py")):
            archive.writestr(zipfile.ZipInfo(f"host/{path.name}"), path.read_bytes())
    return buffer.getvalue()


def read_outcome(request: RunRequest, read: ReadFile, *, absent: str, url: str = "") -> Outcome:
    """`absent` is the fault if the job left no result."""
    log = ""
    try:
        log = clean_text((read(LOG, LOG_BYTES) or b"").decode(errors="replace"))
        result = read(RESULT, _RESULT_BYTES)
        if result is None:
            raise ReportError(absent)
        return Outcome(_report(request, result, read), log=log, url=url)
    except ReportError as error:
        return Outcome(fault=clean_text(str(error))[:_FAULT_CHARS], log=log, url=url)


def _suite_options(request: RunRequest) -> list[str]:
    validation = request.validation
    options = [f"--only={name}" for name in validation.checks]
    for option, lists in (
        ("--build", [validation.build]),
        ("--tests", validation.tests),
        ("--added-tests", [request.tests]),
    ):
        options += [f"{option}={json.dumps(list(words))}" for words in lists if words]
    return options


def _report(request: RunRequest, data: bytes, read: ReadFile) -> Report:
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
    if -code in _SENT_FROM_OUTSIDE:
        raise ReportError(f"the run {_ending(code)}")
    if request.validation.suite:
        return _suite_report(request, code, read(REPORT, REPORT_BYTES + 1))
    if code == 0:
        return Report(checks=(Check(name=COMMAND_CHECK, status="passed"),))
    reason = f"the command {_ending(code)}"
    return Report(checks=(Check(name=COMMAND_CHECK, status="failed", reason=reason),))


def _suite_report(request: RunRequest, code: int, data: bytes | None) -> Report:
    if data is None:
        raise ReportError(f"the suite {_ending(code)} and wrote no report")
    report = parse_report(data, tree=request.tree, suite=bundle.digest())
    if report.problem and report.problem.kind == "no_gpu":
        raise ReportError(f"the runner found no GPU: {report.problem.reason}")
    if report.problem and report.problem.kind == "harness":
        raise ReportError(f"the suite could not run: {report.problem.reason}")
    statuses = {check.status for check in report.checks}
    if code != 0 and "passed" in statuses and "failed" not in statuses:
        raise ReportError(f"the suite {_ending(code)}, though its report has no failure")
    return report


def _ending(code: int) -> str:
    if code >= 0:
        return f"exited with status {code}"
    names = {number.value: number.name for number in signal.Signals}
    return f"was killed by {names.get(-code, f'signal {-code}')}"
