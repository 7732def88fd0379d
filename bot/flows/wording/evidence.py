"""One validation's results, before and after."""

from bot.flows.wording.text import code, paragraphs, plain, table
from bot.gate.comparison import Change, Finding, Judgement, Result
from bot.gate.decision import Trial

_ROWS = 150
_REASON_CHARS = 240
_RESULTS = {
    Result.PASSED: "passed",
    Result.WAIVED: "waived",
    Result.PENDING: "no result yet",
    Result.FAILED: "failed",
    Result.FAILED_EARLIER: "failed before the target moved; `!validate` tries again",
    Result.NOTHING_PASSED: "nothing passed",
    Result.NOT_BUILT: "not built",
    Result.RUNNER_FAILED: "the runner failed",
}
# In the order in which a reader wants them.
_CHANGES = {
    Change.REGRESSED: "**regression**",
    Change.STOPPED: "**no longer runs**",
    Change.FAILS: "**fails**",
    Change.REQUIRED: "**required, and has not passed**",
    Change.UNEXCUSED: "**did not run**",
    Change.FIXED: "fixed by this PR",
    Change.ALREADY_FAILING: "fails on the target too",
    Change.NOT_RUN: "",
    Change.PASSES: "",
}
_ENVIRONMENT = ("device", "driver", "torch", "torch_commit")


def validation_section(trial: Trial, judgement: Judgement) -> str:
    after, before = trial.after, trial.before
    facts = after.report.environment if after.report else {}
    findings = sorted(judgement.findings, key=lambda f: list(_CHANGES).index(f.change))
    no_baseline = trial.validation.suite and before.report and not before.checks
    return paragraphs(
        f"### {plain(judgement.name)}: {_RESULTS[judgement.result]}",
        ", ".join(f"{name} {code(str(facts[name]))}" for name in _ENVIRONMENT if facts.get(name)),
        f"[The run and its log]({after.url})" if after.url else "",
        "The suite did not run on the target, so no failure is excused." if no_baseline else "",
        table(("check", "before", "after", "note"), map(_row, findings[:_ROWS]))
        if findings
        else "",
        f"And {len(findings) - _ROWS} more checks." if len(findings) > _ROWS else "",
    )


def _row(finding: Finding) -> tuple[str, ...]:
    before, after = (
        (status or "-").replace("_", " ") for status in (finding.before, finding.after)
    )
    verdict = "waived" if finding.waived else _CHANGES[finding.change]
    reason = "" if finding.after == "passed" else plain(finding.reason[:_REASON_CHARS])
    return code(finding.check), before, after, ": ".join(filter(None, (verdict, reason)))
