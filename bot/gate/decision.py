"""The gate: one pure function from what is true of a PR to what may happen to it."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from datetime import datetime
from enum import StrEnum

from bot.gate.comparison import Evidence, Followup, Judgement, Result, judge
from bot.gate.pull_tests import PullTests
from bot.model import CommitId
from bot.policy import Gate, Validation


@dataclass(frozen=True)
class Review:
    """A person's latest approval or request for changes."""

    login: str
    approves: bool
    commit: str | None
    at: datetime
    has_permission: bool
    is_approver: bool = True
    """The policy names this person, or names nobody."""
    before_push: bool = False
    """It was given before the head was pushed, whatever commit GitHub files it under."""


@dataclass(frozen=True)
class Trial:
    """A validation that applies, with the evidence for the candidate and for the target."""

    validation: Validation
    after: Evidence = field(default_factory=Evidence)
    before: Evidence = field(default_factory=Evidence)
    stale: bool = False
    """This head had a result before the target moved."""
    failed: bool = False
    """That result was a failure. It stands until a push, a waiver or a request for a run."""
    asked: bool = False
    """Someone asked for another run."""
    tests: PullTests = field(default_factory=PullTests)
    """The PR's named and own tests that this validation answers for."""
    followups: tuple[Followup, ...] = ()
    """The runs of single tests that the first results call for."""


@dataclass(frozen=True)
class Blame:
    """The queue found that this PR breaks a tree which passes without it."""

    validations: tuple[str, ...]
    failures: tuple[tuple[str, str], ...] = ()
    """Each failed test's name and message."""
    on_top_of: tuple[tuple[int, str], ...] = ()
    """The other PRs in that tree, each with its head."""
    url: str = ""
    is_fault: bool = False
    """The runner gave no result for that tree, so the PR may not be the cause."""


@dataclass(frozen=True)
class CarryState:
    """How far a carry has got."""

    open_patches: tuple[str, ...]
    is_behind: bool
    """The branch is not what the plan and the decisions say now."""
    merge_method: str | None
    """A way to merge that keeps its commits, or None if the repository allows none."""


@dataclass(frozen=True)
class Snapshot:
    """All that is true of one PR at one moment, as far as the gate cares."""

    gate: Gate
    head: CommitId
    base: str
    trials: tuple[Trial, ...] = ()
    draft: bool = False
    reviews: tuple[Review, ...] = ()
    base_changed_at: datetime | None = None
    rewound_at: datetime | None = None
    """When the target last lost commits that this PR contains, and so now brings back."""
    dropped: CommitId | None = None
    """For a backport, the newest of those commits."""
    holds: tuple[str, ...] = ()
    unread: tuple[int, ...] = ()
    """The PRs and issues that have a command for this PR which has not been carried out."""
    unread_is_stuck: bool = False
    pushers: frozenset[str] | None = frozenset()
    """Who pushed the commits that the head contains; None while GitHub has not said."""
    requester: str | None = None
    from_writers: bool = True
    """All of the PR's code comes from people with write permission."""
    by_program: bool = False
    """A resolver wrote a part of it."""
    ci_files: tuple[str, ...] = ()
    """Changed files that an outside CI would run with the repository's secrets."""
    markers: tuple[str, ...] = ()
    unresolved: tuple[str, ...] = ()
    """Paths that conflicted in the pick, while nobody has pushed a resolution."""
    clashes: tuple[str, ...] = ()
    """Paths in which the head conflicts with the target as it is now."""
    empty: bool = False
    reverted_by: str | None = None
    checks: Mapping[str, bool | None] = field(default_factory=dict)
    """Other systems' results for the head; None or absent while there is none."""
    waived: frozenset[str] = frozenset()
    merge_wanted: bool = False
    blame: Blame | None = None
    carry: CarryState | None = None
    below: int | None = None
    """The backport that this one stands on, until this one may join the queue behind it."""
    has_policy: bool = True
    """False for a repository that has never had one, and so asks for nothing."""

    @property
    def is_trusted(self) -> bool:
        """Whether its runs may share caches and workspaces with the target's."""
        return self.from_writers and not self.by_program


class Need(StrEnum):
    """What a PR waits for. These values are stored."""

    NOT_REVERTED = "not_reverted"
    REBASE = "rebase"
    PULL_BELOW = "pull_below"
    RESOLUTION = "resolution"
    NO_MARKERS = "no_markers"
    UPDATE = "update"
    CONTENT = "content"
    THAW = "thaw"
    KEPT_COMMITS = "kept_commits"
    PASSING_VALIDATION = "passing_validation"
    PASSING_CHECK = "passing_check"
    CHANGES = "changes"
    RUNNER = "runner"
    TRUST = "trust"
    PLAN = "plan"
    PATCHES = "patches"
    RELEASE = "release"
    """Someone has put it on hold."""
    READY = "ready"
    APPROVAL = "approval"
    CHECK = "check"
    COMMAND = "command"
    VALIDATION = "validation"
    POLICY = "policy"
    """The policy is broken, so there was no decision."""
    GITHUB = "github"
    """The decision was to merge, and GitHub refused."""


_RED = {Need.NOT_REVERTED, Need.RESOLUTION, Need.NO_MARKERS, Need.UPDATE, Need.CONTENT, Need.THAW}
_RED |= {Need.PASSING_VALIDATION, Need.PASSING_CHECK, Need.CHANGES, Need.REBASE, Need.KEPT_COMMITS}
# Until these are met there is no candidate that is worth a runner's time, or safe on one.
_BEFORE_ANY_RUN = {Need.NOT_REVERTED, Need.RESOLUTION, Need.NO_MARKERS, Need.UPDATE, Need.CONTENT}
_BEFORE_ANY_RUN |= {Need.TRUST, Need.REBASE, Need.PULL_BELOW, Need.PLAN}
_NEED_OF = {
    Result.PENDING: Need.VALIDATION,
    Result.FAILED: Need.PASSING_VALIDATION,
    Result.FAILED_EARLIER: Need.PASSING_VALIDATION,
    Result.NOTHING_PASSED: Need.PASSING_VALIDATION,
    Result.NOT_BUILT: Need.PASSING_VALIDATION,
    Result.RUNNER_FAILED: Need.RUNNER,
}


@dataclass(frozen=True)
class Obstacle:
    """A need, and the files, people or checks that it is about."""

    need: Need
    names: tuple[str, ...] = ()


@dataclass(frozen=True)
class Decision:
    """What a PR still needs, and what may be done for it now."""

    conclusion: str
    """success, neutral, pending, action_required or failure."""
    obstacles: tuple[Obstacle, ...]
    judgements: tuple[Judgement, ...]
    approvers: tuple[str, ...]
    discounted: Mapping[str, str]
    """Approvals that don't count, each with a word for why."""
    run: tuple[str, ...]
    """The validations to run on this PR's own candidate. Those of a queued PR are its queue's."""
    queued: bool
    merge: bool
    """It may merge as soon as its turn has come."""


def decide(pull: Snapshot) -> Decision:
    """Judge one PR by itself. The order of merges is left to `gate.queue`."""
    approvals = {r.login: _discount(pull, r) for r in pull.reviews if r.approves}
    approvers = tuple(login for login, why in approvals.items() if not why)
    judgements = tuple(_judge(trial, pull.waived) for trial in pull.trials)
    obstacles = tuple(_obstacles(pull, approvers, judgements))
    needs = {obstacle.need for obstacle in obstacles}
    enforced = pull.gate.mode == "enforce"
    goes_to_queue = enforced and pull.merge_wanted
    # A command is usually read within moments, and the PR keeps its place meanwhile.
    is_ready = needs <= {Need.VALIDATION, Need.COMMAND} and not pull.unread_is_stuck
    queued = goes_to_queue and bool(pull.trials) and is_ready
    # A PR that is to be merged by hand joins no queue, and gets its run once it is approved.
    is_due = pull.gate.validate_when == "early" or not (goes_to_queue or Need.APPROVAL in needs)
    is_due = is_due and Need.PATCHES not in needs
    run = tuple(
        trial.validation.name
        for trial in pull.trials
        if not needs & _BEFORE_ANY_RUN
        and (trial.asked or (not queued and _is_worth_a_run(pull, trial, is_due=is_due)))
    )
    return Decision(
        conclusion=_conclusion(pull, needs, judgements) if enforced else "neutral",
        obstacles=obstacles,
        judgements=judgements,
        approvers=approvers,
        discounted={login: why for login, why in approvals.items() if why},
        run=run,
        queued=queued,
        merge=queued and not needs,
    )


def _is_worth_a_run(pull: Snapshot, trial: Trial, *, is_due: bool) -> bool:
    if pull.blame or trial.validation.is_among(pull.waived):
        return False
    return trial.after.running or trial.after.settled or (is_due and not trial.stale)


def _judge(trial: Trial, waived: frozenset[str]) -> Judgement:
    if trial.failed:
        return Judgement(trial.validation.name, Result.FAILED_EARLIER)
    return judge(trial.validation, trial.after, trial.before, waived, trial.tests, trial.followups)


def _discount(pull: Snapshot, review: Review) -> str:
    gate = pull.gate
    reasons = {
        "permission": not review.has_permission,
        "unlisted": not review.is_approver,
        "no_person": pull.by_program and review.login.endswith("[bot]"),
        "old_head": review.commit != pull.head or review.before_push,
        # GitHub's times are whole seconds, so a tie may be an approval of the old base.
        "old_base": pull.base_changed_at is not None and review.at <= pull.base_changed_at,
        "old_target": pull.rewound_at is not None and review.at <= pull.rewound_at,
        "requester": gate.exclude_requester and review.login == pull.requester,
        "own_push": not gate.allow_self_approval and review.login in (pull.pushers or ()),
        "unknown_pusher": not gate.allow_self_approval and pull.pushers is None,
    }
    return next((why for why, holds in reasons.items() if holds), "")


def _obstacles(
    pull: Snapshot, approvers: tuple[str, ...], judgements: tuple[Judgement, ...]
) -> Iterator[Obstacle]:
    gate = pull.gate
    checks = [name for name in gate.checks_for(pull.base) if name not in pull.waived]
    found: dict[Need, bool | list[str] | tuple[str, ...]] = {
        Need.NOT_REVERTED: [pull.reverted_by] if pull.reverted_by else [],
        Need.REBASE: [pull.dropped] if pull.dropped else [],
        Need.RESOLUTION: pull.unresolved,
        Need.NO_MARKERS: pull.markers,
        Need.UPDATE: pull.clashes,
        Need.CONTENT: pull.empty,
        Need.THAW: gate.is_frozen(pull.base),
        Need.PASSING_CHECK: [name for name in checks if pull.checks.get(name) is False],
        Need.CHANGES: [r.login for r in pull.reviews if not r.approves and r.has_permission],
        Need.TRUST: not approvers
        and (pull.ci_files or (bool(pull.trials) and not pull.from_writers)),
        Need.RELEASE: pull.holds,
        Need.READY: pull.draft,
        Need.APPROVAL: len(approvers) < gate.approvals,
        Need.CHECK: [name for name in checks if pull.checks.get(name) is None],
        Need.COMMAND: [f"#{number}" for number in pull.unread],
    }
    if pull.below:
        found[Need.PULL_BELOW] = [f"#{pull.below}"]
    if pull.carry:
        found[Need.PLAN], found[Need.PATCHES] = pull.carry.is_behind, pull.carry.open_patches
        found[Need.KEPT_COMMITS] = pull.carry.merge_method is None
    if pull.blame:
        found[Need.RUNNER if pull.blame.is_fault else Need.PASSING_VALIDATION] = (
            pull.blame.validations
        )
    for need in Need:
        names = found.get(need) or [j.name for j in judgements if _NEED_OF.get(j.result) is need]
        if names:
            yield Obstacle(need, () if isinstance(names, bool) else tuple(names))


def _conclusion(pull: Snapshot, needs: set[Need], judgements: tuple[Judgement, ...]) -> str:
    if needs & _RED:
        return "failure"
    if not pull.has_policy and Need.RELEASE not in needs:
        return "neutral"
    if Need.RUNNER in needs:
        return "action_required"
    if needs:
        return "pending"
    # GitHub lets a neutral check through, and does not show it as a pass.
    excused = any(j.result is Result.WAIVED for j in judgements) or any(
        not pull.checks.get(name) for name in pull.gate.checks_for(pull.base)
    )
    return "neutral" if excused or not pull.trials else "success"
