"""A report as text, JSON and JUnit XML."""

import json
import os
import re
from collections import Counter
from pathlib import Path
from xml.etree import ElementTree

from .results import Report, Result

COLUMNS = ("check", "result", "seconds", "detects", "reason")
# What XML 1.0 can't hold includes the escape that a terminal would obey.
_UNPRINTABLE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")

# The variables that change what a GPU's libraries do. A list, so that no secret is printed.
_STEERING = re.compile(
    r"((CUDA|HIP|ROCR)_(VISIBLE_DEVICES|LAUNCH_BLOCKING)|HSA_OVERRIDE_GFX_VERSION|GPU_MAX_HW_QUEUES"
    r"|AMD_SERIALIZE_KERNEL|PYTORCH_TUNABLEOP_\w+|PYTORCH_(CUDA_|HIP_)?ALLOC_CONF"
    r"|TORCH_BLAS_PREFER_\w+|(CU|HIP)BLAS(LT)?_WORKSPACE_(CONFIG|SIZE))$"
)


def _printable(text: str) -> str:
    return _UNPRINTABLE.sub("?", text.replace("\r\n", "\n"))


def row(result: Result) -> tuple[str, ...]:
    name, reason = _printable(result.name), _printable(result.reason).partition("\n")[0]
    return name, result.status.replace("_", " "), f"{result.seconds:.1f}", result.detects, reason


def table(report: Report) -> str:
    rows = [COLUMNS, *map(row, report.checks)]
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return "\n".join("  ".join(map(str.ljust, cells, widths)).rstrip() for cells in rows)


def summary(report: Report) -> str:
    if report.problem:
        return f"No check ran: {_printable(report.problem.reason)}"
    counts = Counter(check.status for check in report.checks)
    facts = report.environment
    lines = [
        f"{counts['passed']} passed, {counts['failed']} failed, {counts['not_run']} not run "
        f"in {report.seconds:.1f} s (suite {report.suite[:12]})"
    ]
    if "device" in facts:
        lines.append(f"{facts['device']}, driver {facts['driver']}")
    if "torch" in facts:
        lines.append(
            f"torch {facts['torch']} ({facts['torch_commit'][:12]}), {facts['torch_file']}"
        )
    if "laid_over" in (proof := facts.get("candidate", {})):
        lines.append(
            f"tree {report.tree}, over the {proof['build']} build of {proof['base'][:12]}: "
            f"{proof['laid_over_count']} laid over, {len(proof['deleted'])} deleted"
        )
    return "\n".join(lines)


def for_bug_report(report: Report) -> str:
    """What ends a self-test: all that a maintainer needs to know about this host, as Markdown."""
    facts = report.environment | {"suite": report.suite}
    facts |= {name: value for name, value in sorted(os.environ.items()) if _STEERING.match(name)}
    lines = [summary(report).partition("\n")[0], ""]
    for name, value in facts.items():
        if name != "candidate":
            lines += [f"{name}: {one}" for one in (value if isinstance(value, list) else [value])]
    if report.problem:
        lines += ["", report.problem.reason]
    for check in report.checks:
        if check.status == "failed":
            lines += ["", f"FAILED {check.name}", check.reason]
    lines += [
        "",
        *(f"not run {c.name}: {row(c)[-1]}" for c in report.checks if c.status == "not_run"),
    ]
    text = _printable("\n".join(lines)).replace(os.path.expanduser("~/"), "~/")  # noqa: PTH111
    return f"To report a problem with the self-test, paste this:\n\n````text\n{text.strip()}\n````"


def as_json(report: Report) -> str:
    return json.dumps(report.as_json(), indent=2)


def as_junit(report: Report) -> str:
    counts = Counter(check.status for check in report.checks)
    errors = int(report.problem is not None)
    root = ElementTree.Element("testsuites")
    totals = {
        "tests": len(report.checks) + errors,
        "failures": counts["failed"],
        "errors": errors,
        "skipped": counts["not_run"],
        "time": round(report.seconds, 3),
    }
    attributes = {"name": "pickgate gpu"} | {key: str(value) for key, value in totals.items()}
    suite = ElementTree.SubElement(root, "testsuite", attributes)
    properties = ElementTree.SubElement(suite, "properties")
    for name, value in {"suite": report.suite, "tree": report.tree, **report.environment}.items():
        text = _printable(value) if isinstance(value, str) else json.dumps(value)
        ElementTree.SubElement(properties, "property", name=name, value=text)

    def add_case(name: str, seconds: float, ending: str | None, reason: str) -> None:
        group, _, name = _printable(name).partition("/")
        case = ElementTree.SubElement(suite, "testcase", classname=group, name=name)
        case.set("time", str(seconds))
        if ending:
            reason = _printable(reason)
            ElementTree.SubElement(case, ending, message=reason.partition("\n")[0]).text = reason

    endings = {"failed": "failure", "not_run": "skipped"}
    for check in report.checks:
        add_case(check.name, check.seconds, endings.get(check.status), check.reason)
    if report.problem:
        add_case(f"suite/{report.problem.kind}", report.seconds, "error", report.problem.reason)
    return ElementTree.tostring(root, encoding="unicode")


def save(path: Path, content: bytes) -> None:
    """A reader sees the whole file or none."""
    path.parent.mkdir(parents=True, exist_ok=True)
    if path.is_symlink() or (path.exists() and not path.is_file()):
        # Such as /dev/stdout, which must not be replaced.
        path.write_bytes(content)
        return
    partial = path.with_name(f"{path.name}.partial")
    partial.write_bytes(content)
    partial.replace(path)
