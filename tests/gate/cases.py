"""The gate's rules as a table, for test_decision.py to hold the code and its mutants against."""

from dataclasses import replace
from datetime import UTC, datetime, timedelta

from bot.gate.comparison import Evidence
from bot.gate.decision import Blame, CarryState, Review, Snapshot, Trial
from bot.gate.evidence import Check, Problem, Report
from bot.policy import Validation, load_policy

NOON = datetime(2026, 1, 1, 12, tzinfo=UTC)
SUITE = Validation(name="gpu", suite="gpu")
COMMAND = Validation(name="unit", command=["true"])
APPROVAL = Review("lead", approves=True, commit="H", at=NOON, has_permission=True)
OBJECTION = replace(APPROVAL, login="other", approves=False, commit="earlier")


def ran(**statuses):
    return Evidence(Report(checks=[Check(name=n, status=s) for n, s in statuses.items()]))


def gate(**changes):
    return load_policy(None, "").gate.model_copy(update=changes)


PASSED, FAILED, NONE = ran(a="passed"), ran(a="failed"), Evidence()
FAULT, RUNNING = Evidence(fault="died"), Evidence(running=True)
UNBUILT = Evidence(Report(problem=Problem(kind="needs_build")))
GREEN = Snapshot(
    gate(),
    "H",
    "release/1",
    (Trial(SUITE, PASSED, PASSED),),
    reviews=(APPROVAL,),
    merge_wanted=True,
)


def review(**changes):
    return {"reviews": (replace(APPROVAL, **changes),)}


def trial(after=NONE, before=PASSED, **more):
    return {"trials": (Trial(SUITE, after, before, **more),)}


JENKINS, WAIVED = {"gate": gate(checks=("Jenkins",))}, {"waived": frozenset({"gpu"})}
LENIENT, UNAPPROVED = {"gate": gate(allow_self_approval=True)}, {"reviews": ()}
LATE, BY_HAND = {"gate": gate(validate_when="queued")}, {"merge_wanted": False}
BLAME = Blame(("gpu",))
CARRY = CarryState(open_patches=(), is_behind=False, merge_method="merge")
BY_A_BOT = review(login="helper[bot]")

# What differs from GREEN, and then: the conclusion, what is needed, and which of "run", "queued"
# and "merge" hold.
ALL = "queued merge"
DECISIONS = {
    "green": ({}, "success", "", ALL),
    "no approval": ({"reviews": ()}, "pending", "approval", "run"),
    "one approval of two": ({"gate": gate(approvals=2)}, "pending", "approval", "run"),
    "approved without permission": (review(has_permission=False), "pending", "approval", "run"),
    "approved by someone unlisted": (review(is_approver=False), "pending", "approval", "run"),
    "an earlier head approved": (review(commit="G"), "pending", "approval", "run"),
    "an unknown head approved": (review(commit=None), "pending", "approval", "run"),
    "base changed that second": ({"base_changed_at": NOON}, "pending", "approval", "run"),
    "base changed before": ({"base_changed_at": NOON - timedelta(seconds=1)}, "success", "", ALL),
    "the requester approved": ({"requester": "lead"}, "success", "", ALL),
    "another than the requester": ({"gate": gate(exclude_requester=True)}, "success", "", ALL),
    "the requester is excluded": (
        {"requester": "lead", "gate": gate(exclude_requester=True)},
        *("pending", "approval", "run"),
    ),
    "own push approved": ({"pushers": frozenset({"lead"})}, "pending", "approval", "run"),
    "own push allowed": ({"pushers": frozenset({"lead"})} | LENIENT, "success", "", ALL),
    "pusher unknown": ({"pushers": None}, "pending", "approval", "run"),
    "pusher immaterial": ({"pushers": None} | LENIENT, "success", "", ALL),
    "changes requested": ({"reviews": (APPROVAL, OBJECTION)}, "failure", "changes", "run"),
    "an objection is no approval": (review(approves=False), "failure", "changes approval", "run"),
    "an outsider objects": (
        {"reviews": (APPROVAL, replace(OBJECTION, has_permission=False))},
        *("success", "", ALL),
    ),
    "a draft": ({"draft": True}, "pending", "ready", "run"),
    "markers": ({"markers": ("a",)}, "failure", "no_markers", ""),
    "unresolved": ({"unresolved": ("a",)}, "failure", "resolution", ""),
    "clashes with the target": ({"clashes": ("a",)}, "failure", "update", ""),
    "empty": ({"empty": True}, "failure", "content", ""),
    "reverted": ({"reverted_by": "abc"}, "failure", "not_reverted", ""),
    "frozen": ({"gate": gate(frozen=("release/*",))}, "failure", "thaw", "run"),
    "Jenkins silent": (JENKINS, "pending", "check", "run"),
    "Jenkins red": (JENKINS | {"checks": {"Jenkins": False}}, "failure", "passing_check", "run"),
    "Jenkins green": (JENKINS | {"checks": {"Jenkins": True}}, "success", "", ALL),
    "Jenkins waived": (JENKINS | {"waived": frozenset({"Jenkins"})}, "neutral", "", ALL),
    "an outsider's code": ({"from_writers": False, "reviews": ()}, "pending", "trust approval", ""),
    "an outsider's code, approved": ({"from_writers": False}, "success", "", ALL),
    "no validation": ({"trials": ()}, "neutral", "", ""),
    "no validation to trust": (
        {"trials": (), "from_writers": False, "reviews": ()},
        *("pending", "approval", ""),
    ),
    "no validation, and markers": ({"trials": (), "markers": ("a",)}, "failure", "no_markers", ""),
    "no evidence": (trial(), "pending", "validation", "queued"),
    "a regression": (trial(FAILED), "failure", "passing_validation", "run"),
    "nothing passed": (trial(FAILED, FAILED), "failure", "passing_validation", "run"),
    "not built": (trial(UNBUILT), "failure", "passing_validation", "run"),
    "the runner failed": (trial(FAULT), "action_required", "runner", "run"),
    "one of two validations": (
        {"trials": (*GREEN.trials, Trial(COMMAND))},
        *("pending", "validation", "queued"),
    ),
    "waived": (trial() | WAIVED, "neutral", "", "queued merge"),
    "waived, but asked": (trial(asked=True) | WAIVED, "neutral", "", "run queued merge"),
    "nobody asked to merge": ({"merge_wanted": False}, "success", "", "run"),
    "target moved, first": (trial(stale=True), "pending", "validation", "queued"),
    "target moved after a failure": (
        trial(stale=True, failed=True),
        "failure",
        "passing_validation",
        "",
    ),
    "target moved, unapproved": (
        trial(stale=True) | {"reviews": ()},
        *("pending", "approval validation", ""),
    ),
    "target moved, asked": (trial(stale=True, asked=True), "pending", "validation", "run queued"),
    "unapproved during its run": (
        trial(RUNNING, stale=True) | UNAPPROVED,
        *("pending", "approval validation", "run"),
    ),
    "unapproved before its baseline": (
        trial(PASSED, NONE, stale=True) | UNAPPROVED,
        *("pending", "approval validation", "run"),
    ),
    "unapproved and waived": (trial() | WAIVED | UNAPPROVED, "pending", "approval", ""),
    "an early run": (trial() | UNAPPROVED, "pending", "approval validation", "run"),
    "no early run": (trial() | UNAPPROVED | LATE, "pending", "approval validation", ""),
    "nor for a draft": (trial() | LATE | {"draft": True}, "pending", "ready validation", ""),
    "approved, to be merged by hand": (trial() | LATE | BY_HAND, "pending", "validation", "run"),
    "unapproved, to be merged by hand": (
        trial() | LATE | BY_HAND | UNAPPROVED,
        *("pending", "approval validation", ""),
    ),
    "blamed": (trial() | {"blame": BLAME}, "failure", "passing_validation validation", ""),
    "no result in the queue": (
        trial() | {"blame": replace(BLAME, is_fault=True)},
        *("action_required", "runner validation", ""),
    ),
    "approved before the push": (review(before_push=True), "pending", "approval", "run"),
    "target rewound that second": ({"rewound_at": NOON}, "pending", "approval", "run"),
    "target rewound before": ({"rewound_at": NOON - timedelta(seconds=1)}, "success", "", ALL),
    "made on a dropped commit": ({"dropped": "abc"}, "failure", "rebase", ""),
    "held": ({"holds": ("hold",)}, "pending", "release", "run"),
    "a command is unread": ({"unread": (2,)}, "pending", "command", "queued"),
    "a command is stuck": ({"unread": (2,), "unread_is_stuck": True}, "pending", "command", "run"),
    "a bot approves": (BY_A_BOT, "success", "", ALL),
    "a bot approves a program's work": (
        BY_A_BOT | {"by_program": True},
        *("pending", "approval", "run"),
    ),
    "a person approves a program's work": ({"by_program": True}, "success", "", ALL),
    "on top of another backport": ({"below": 2}, "pending", "pull_below", ""),
    "a finished carry": ({"carry": CARRY}, "success", "", ALL),
    "a carry behind its plan": ({"carry": replace(CARRY, is_behind=True)}, "pending", "plan", ""),
    "a carry with open patches": (
        trial() | {"carry": replace(CARRY, open_patches=("abc",))},
        *("pending", "patches validation", ""),
    ),
    "a carry that could only be squashed": (
        {"carry": replace(CARRY, merge_method=None)},
        *("failure", "kept_commits", "run"),
    ),
    "CI files": ({"ci_files": ("Jenkinsfile",)} | UNAPPROVED, "pending", "trust approval", ""),
    "CI files, approved": ({"ci_files": ("Jenkinsfile",)}, "success", "", ALL),
    "no validation, no approval": ({"trials": ()} | UNAPPROVED, "pending", "approval", ""),
    "no validation, Jenkins silent": ({"trials": ()} | JENKINS, "pending", "check", ""),
    "no policy": ({"trials": (), "has_policy": False} | UNAPPROVED, "neutral", "approval", ""),
    "no policy, and held": (
        {"trials": (), "has_policy": False, "holds": ("hold",)},
        *("pending", "release", ""),
    ),
    "report only": ({"gate": gate(mode="report")}, "neutral", "", "run"),
}
