"""What pickgate remembers. A change here needs a migration in migrations/versions."""

from datetime import UTC, datetime
from enum import IntEnum, StrEnum
from typing import Any, ClassVar

from sqlalchemy import (
    JSON,
    BigInteger,
    ColumnElement,
    DateTime,
    Dialect,
    ForeignKey,
    Index,
    Integer,
    MetaData,
    Text,
    TypeDecorator,
    UniqueConstraint,
)
from sqlalchemy.ext.hybrid import hybrid_property
from sqlalchemy.orm import DeclarativeBase, Mapped, mapped_column, relationship

from bot.model import CommitId, Digest, TreeId
from bot.redact import printable


def now() -> datetime:
    return datetime.now(UTC)


class _Moment(TypeDecorator[datetime]):
    """Stores a time as UTC on both databases, since SQLite keeps no time zone."""

    impl = DateTime
    cache_ok = True

    def process_bind_param(self, value: datetime | None, dialect: Dialect) -> datetime | None:
        return value and value.astimezone(UTC).replace(tzinfo=None)

    def process_result_value(self, value: datetime | None, dialect: Dialect) -> datetime | None:
        return value and value.replace(tzinfo=UTC)


class _Prose(TypeDecorator[str]):
    """Text from outside. PostgreSQL refuses NUL, and neither database takes bytes beyond UTF-8."""

    impl = Text
    cache_ok = True

    def process_bind_param(self, value: str | None, dialect: Dialect) -> str | None:
        return value and printable(value)


class Base(DeclarativeBase):
    metadata = MetaData(
        naming_convention={
            "ix": "ix_%(table_name)s_%(column_0_N_name)s",
            "uq": "uq_%(table_name)s_%(column_0_N_name)s",
            "fk": "fk_%(table_name)s_%(column_0_name)s",
            "pk": "pk_%(table_name)s",
        }
    )
    type_annotation_map: ClassVar[dict[Any, Any]] = {
        **dict.fromkeys((str, CommitId, TreeId, Digest), _Prose),
        # SQLite numbers rows only in a column that is spelled INTEGER.
        int: BigInteger().with_variant(Integer, "sqlite"),
        datetime: _Moment,
        dict[str, Any]: JSON(none_as_null=True),
        list[str]: JSON,
        list[int]: JSON,
        list[CommitId]: JSON,
    }


class PolicySource(StrEnum):
    OPERATOR = "operator"
    REPOSITORY = "repository"
    UNKNOWN = "unknown"
    """The first release saw a policy, and did not store where."""


class Repository(Base):
    """A repository on GitHub, followed through renames and transfers."""

    __tablename__ = "repositories"
    key: Mapped[str] = mapped_column(primary_key=True)
    """What `repo` holds in the other tables, in jobs and in digests. It never changes."""
    github_id: Mapped[int | None] = mapped_column(unique=True)
    """None for a row of the first release, until GitHub has been asked."""
    name: Mapped[str]
    """OWNER/REPO, as GitHub last gave it."""
    former_names: Mapped[list[str]] = mapped_column(default=list)
    unidentified_since: Mapped[datetime | None]
    """When the first release stopped. A repository that was made later is another one."""
    policy_source: Mapped[str | None]
    """Where its last policy came from, or None if it has never had one."""
    policy_digest: Mapped[Digest] = mapped_column(default="")
    word: Mapped[str] = mapped_column(default="")
    """That policy's command word, so that commands are still answered when it has vanished."""


class Delivery(Base):
    """A webhook that was acknowledged, or a request to deliver one again."""

    __tablename__ = "deliveries"
    id: Mapped[str] = mapped_column(primary_key=True)
    event: Mapped[str]
    repo: Mapped[str]
    received_at: Mapped[datetime] = mapped_column(default=now, index=True)


class JobState(StrEnum):
    WAITING = "waiting"
    RUNNING = "running"
    FAILED = "failed"


class JobRow(Base):
    """Work that is not done yet. The queue itself carries only the names of lanes."""

    __tablename__ = "jobs"
    __table_args__ = (Index(None, "state", "run_at"), {"sqlite_autoincrement": True})
    id: Mapped[int] = mapped_column(primary_key=True)
    repo: Mapped[str]
    lane: Mapped[str]
    payload: Mapped[dict[str, Any]]
    digest: Mapped[Digest] = mapped_column(index=True)
    twin_key: Mapped[Digest | None] = mapped_column(unique=True)
    """The digest until the job starts, so that equal jobs fold into one and no wake-up is lost."""
    state: Mapped[str] = mapped_column(default=JobState.WAITING)
    run_at: Mapped[datetime]
    starts: Mapped[int] = mapped_column(default=0)
    failures: Mapped[int] = mapped_column(default=0)
    """Tries that failed, or that were cut off."""
    errors: Mapped[int] = mapped_column(default=0)
    """Those of the failures that waiting is not likely to mend."""
    delivery: Mapped[str] = mapped_column(default="")
    cause: Mapped[str] = mapped_column(default="")


class Worker(Base):
    """A process that runs jobs, and its last heartbeat."""

    __tablename__ = "workers"
    id: Mapped[str] = mapped_column(primary_key=True)
    node: Mapped[str]
    """The data folder that it shares with other processes of its host."""
    seen_at: Mapped[datetime]


class Timer(Base):
    """When a recurring piece of work last ran, on any worker."""

    __tablename__ = "timers"
    name: Mapped[str] = mapped_column(primary_key=True)
    at: Mapped[datetime]


class CommandState(StrEnum):
    NEW = "new"
    WAITING = "waiting"
    PARKED = "parked"
    """Its PR was closed without landing, and may be reopened."""
    WITHDRAWN = "withdrawn"
    """Edited out of its comment, or deleted with it, while that could still be heeded."""
    UNATTRIBUTED = "unattributed"
    """Edited into its comment by someone whom GitHub has not named, and so not run."""
    DONE = "done"
    FAILED = "failed"


class CommandRow(Base):
    """A command that someone wrote or labelled, kept so that it runs once."""

    __tablename__ = "commands"
    __table_args__ = (Index(None, "repo", "number"), Index(None, "repo", "state"))
    key: Mapped[Digest] = mapped_column(primary_key=True)
    """A digest of the comment or label event and the parsed text."""
    repo: Mapped[str]
    number: Mapped[int]
    comment_id: Mapped[int | None]
    label: Mapped[str | None]
    text: Mapped[str]
    word: Mapped[str]
    """The policy's command word when this was written."""
    actor: Mapped[str]
    at: Mapped[datetime]
    """When it was written, by GitHub's clock."""
    state: Mapped[str] = mapped_column(default=CommandState.NEW)
    acknowledged: Mapped[bool] = mapped_column(default=False)
    """Whether its comment has had our reaction."""
    cancels: Mapped[list[str] | None]
    """For an accepted --cancel, its targets; an empty list means all."""


class GrantKind(StrEnum):
    MERGE = "merge"
    WAIVER = "waiver"
    TESTS = "tests"
    RESET = "reset"
    """Drops added tests, which the grant's `names` list."""
    RERUN = "rerun"
    URGENT = "urgent"


class Grant(Base):
    """What someone asked of one PR's gate."""

    __tablename__ = "grants"
    __table_args__ = (Index(None, "repo", "number"), UniqueConstraint("key", "kind"))
    id: Mapped[int] = mapped_column(primary_key=True)
    key: Mapped[Digest]
    """The key of the command that asked for it, or a digest of a button's press."""
    kind: Mapped[str]
    repo: Mapped[str]
    number: Mapped[int]
    head: Mapped[CommitId]
    base: Mapped[str]
    actor: Mapped[str]
    at: Mapped[datetime]
    names: Mapped[list[str]] = mapped_column(default=list)
    reason: Mapped[str] = mapped_column(default="")
    spent: Mapped[bool] = mapped_column(default=False)


class Fix(Base):
    """A change that has been asked for on a branch, or that the ledger has found on one."""

    __tablename__ = "fixes"
    __table_args__ = (
        UniqueConstraint("repo", "identity"),
        Index(None, "updated_at"),
        Index(None, "repo", "updated_at"),
    )
    id: Mapped[int] = mapped_column(primary_key=True)
    repo: Mapped[str]
    identity: Mapped[str]
    label: Mapped[str]
    title: Mapped[str]
    url: Mapped[str]
    updated_at: Mapped[datetime] = mapped_column(default=now)
    change: Mapped[dict[str, Any] | None]
    """What the ledger asks git about. None until it has taken the fix in; empty for a revert."""


class LedgerBranch(Base):
    """A branch that the ledger follows, and how far it has read."""

    __tablename__ = "ledger_branches"
    repo: Mapped[str] = mapped_column(primary_key=True)
    name: Mapped[str] = mapped_column(primary_key=True)
    history: Mapped[str]
    """The branch that fixes come from."""
    url: Mapped[str]
    """The repository's page."""
    tip: Mapped[CommitId | None]
    decisions: Mapped[CommitId | None]
    """Where the branch of decisions was at that reading."""
    read_at: Mapped[datetime | None]
    is_cut_short: Mapped[bool] = mapped_column(default=False)


class LedgerCell(Base):
    """What git last said about one fix on one branch. It can always be read again."""

    __tablename__ = "ledger_cells"
    __table_args__ = (Index(None, "repo", "target", "state"), Index(None, "repo", "number"))
    fix_id: Mapped[int] = mapped_column(ForeignKey("fixes.id"), primary_key=True)
    target: Mapped[str] = mapped_column(primary_key=True)
    repo: Mapped[str]
    state: Mapped[str]
    how: Mapped[str]
    reason: Mapped[str]
    commit: Mapped[CommitId | None]
    carriers: Mapped[list[CommitId]]
    number: Mapped[int | None]
    """The PR that brought the fix, or took it out."""
    url: Mapped[str]


class BackportState(StrEnum):
    OPENING = "opening"
    OPEN = "open"
    MERGED = "merged"
    CLOSED = "closed"
    PRESENT = "present"
    REFUSED = "refused"


UNFINISHED = (BackportState.OPENING, BackportState.OPEN)


class Backport(Base):
    """One fix on one target. Asked for again after its PR closed, it gets a new row."""

    __tablename__ = "backports"
    __table_args__ = (
        Index(None, "fix_id", "target"),
        Index(None, "repo", "number"),
        Index(None, "repo", "branch"),
        Index(None, "repo", "target", "state"),
        Index(None, "state", "fix_id"),
        Index(None, "target", "fix_id"),
    )
    id: Mapped[int] = mapped_column(primary_key=True)
    fix_id: Mapped[int] = mapped_column(ForeignKey("fixes.id"))
    fix: Mapped[Fix] = relationship(lazy="joined", innerjoin=True)
    repo: Mapped[str]
    target: Mapped[str]
    branch: Mapped[str]
    state: Mapped[str]
    number: Mapped[int | None]
    url: Mapped[str] = mapped_column(default="")
    request: Mapped[str]
    """The key of the command or sweep that asked for it."""
    requester: Mapped[str | None]
    sweep: Mapped[str | None]
    source: Mapped[dict[str, Any]]
    pick: Mapped[dict[str, Any]]
    remake: Mapped[dict[str, Any] | None]
    """A rebuild's source and pick, from before its push until its PR tells of it."""
    readied: Mapped[bool] = mapped_column(default=False)
    """False while the PR is a draft of our making. One of a person's making stays a draft."""
    unresolved: Mapped[list[str] | None]
    """Of the pick's conflicts, the paths that people have not resolved yet. None stands for all."""
    reverted_by: Mapped[CommitId | None]
    """The commit that reverted the fix where it came from."""
    created_at: Mapped[datetime] = mapped_column(default=now)


class PullState(StrEnum):
    """Where a PR stands with the gate. `flows.landing.states` has the transitions."""

    WAITING = "waiting"
    """It waits for people, for other checks or for a run of its own."""
    BLOCKED = "blocked"
    """Something has to change before it can merge."""
    READY = "ready"
    """Nothing is missing, and pickgate is not the one to merge it."""
    QUEUED = "queued"
    MERGING = "merging"
    REFUSED = "refused"
    """The gate let it through, and GitHub did not."""
    NO_POLICY = "no_policy"
    """The policy is broken or gone, so nothing could be decided."""
    UNGATED = "ungated"
    MERGED = "merged"
    CLOSED = "closed"


_PAST_THE_GATE = (PullState.UNGATED, PullState.MERGED, PullState.CLOSED)
_AT_THE_GATE = tuple(state for state in PullState if state not in _PAST_THE_GATE)


class PullRow(Base):
    """The gate's last look at a PR. Only `flows.landing.states` writes it."""

    __tablename__ = "pulls"
    __table_args__ = (Index(None, "state", "repo", "base"), Index(None, "repo", "head"))
    repo: Mapped[str] = mapped_column(primary_key=True)
    number: Mapped[int] = mapped_column(primary_key=True)
    title: Mapped[str]
    url: Mapped[str]
    author: Mapped[str]
    base: Mapped[str]
    head: Mapped[CommitId]
    state: Mapped[str] = mapped_column(default=PullState.WAITING)
    base_commit: Mapped[str] = mapped_column(default="")
    policy: Mapped[str] = mapped_column(default="")
    """A digest of the gate's policy at that look."""
    is_shown: Mapped[bool] = mapped_column(default=False)
    """Whether the check run is known to say what this row does."""
    conclusion: Mapped[str] = mapped_column(default="pending")
    waits_for: Mapped[list[str]] = mapped_column(default=list)
    """Values of bot.gate.decision.Need."""
    headline: Mapped[str] = mapped_column(default="")
    approvers: Mapped[list[str]] = mapped_column(default=list)
    notes: Mapped[dict[str, Any]] = mapped_column(default=dict)
    """A flows.values.landing.HeadNotes."""
    tested_tree: Mapped[TreeId | None]
    """The tree that the gate last let this PR land as."""
    alarm: Mapped[str] = mapped_column(default="", index=True)
    looked_at: Mapped[datetime] = mapped_column(default=now)

    @hybrid_property
    def open(self) -> bool:
        """Whether the PR is open against a gated branch."""
        return self.state in _AT_THE_GATE

    @open.inplace.expression
    @classmethod
    def _open_in_sql(cls) -> ColumnElement[bool]:
        return cls.state.in_(_AT_THE_GATE)


class Priority(IntEnum):
    """The lower one merges first."""

    URGENT = 0
    COMMAND = 1
    SWEEP = 2


class QueueEntry(Base):
    """A PR in its branch's queue: what a plan needs to know of it, and what the last one said."""

    __tablename__ = "queue_entries"
    repo: Mapped[str] = mapped_column(primary_key=True)
    number: Mapped[int] = mapped_column(primary_key=True)
    branch: Mapped[str]
    head: Mapped[CommitId]
    priority: Mapped[int]
    joined_at: Mapped[datetime] = mapped_column(default=now)
    added_tests: Mapped[list[str]] = mapped_column(default=list)
    waived: Mapped[list[str]] = mapped_column(default=list)
    trusted: Mapped[bool] = mapped_column(default=False)
    alone: Mapped[bool] = mapped_column(default=False)
    asked: Mapped[bool] = mapped_column(default=False)
    """A run of its own, which someone asked for, is under way."""
    stage: Mapped[str] = mapped_column(default="waiting")
    """A value of bot.gate.queue.values.Stage."""
    batch: Mapped[list[int]] = mapped_column(default=list)
    expected_at: Mapped[datetime | None]
    shown_place: Mapped[int] = mapped_column(default=0)
    shown_behind: Mapped[int | None]
    """Its place and the PR just ahead, as its check last gave them."""


class MergingBatch(Base):
    """A batch whose merges have begun. Until they end, the branch may be on an untested tree."""

    __tablename__ = "merging_batches"
    repo: Mapped[str] = mapped_column(primary_key=True)
    branch: Mapped[str] = mapped_column(primary_key=True)
    base_commit: Mapped[CommitId]
    numbers: Mapped[list[int]]
    heads: Mapped[list[CommitId]]
    added_tests: Mapped[list[str]]
    began_at: Mapped[datetime] = mapped_column(default=now)


class RunState(StrEnum):
    QUEUED = "queued"
    RUNNING = "running"
    CANCELLING = "cancelling"
    CANCELLED = "cancelled"
    FAULTED = "faulted"
    FINISHED = "finished"


class Run(Base):
    """One attempt of one validation on one tree."""

    __tablename__ = "runs"
    __table_args__ = (Index(None, "repo", "content"), Index(None, "state", "repo"))
    id: Mapped[int] = mapped_column(primary_key=True)
    token: Mapped[str] = mapped_column(unique=True)
    """Names the run to its runner."""
    repo: Mapped[str]
    key: Mapped[str] = mapped_column(index=True)
    """A digest of the repository, the tree, the definition and the added tests."""
    name: Mapped[str]
    runner: Mapped[str]
    definition: Mapped[str]
    validation: Mapped[dict[str, Any]]
    tests: Mapped[list[str]]
    pull_tests: Mapped[dict[str, Any]] = mapped_column(default=dict)
    """For a candidate's first run: the PR's named and own tests, so that it can be judged later."""
    tree: Mapped[TreeId]
    content: Mapped[str] = mapped_column(default="")
    """The tree, or a digest of what is left of it without the validation's `ignore_paths`."""
    branch: Mapped[str] = mapped_column(default="")
    stack: Mapped[list[CommitId]] = mapped_column(default=list)
    """For a run of a queue: the target's commit, and the heads that were put on it in turn."""
    trusted: Mapped[bool] = mapped_column(default=True)
    """All of its code is from people who may write, so it may use the kept workspaces."""
    base_commit: Mapped[CommitId]
    head: Mapped[CommitId | None]
    """None for a run on the target alone."""
    number: Mapped[int]
    state: Mapped[str] = mapped_column(default=RunState.QUEUED)
    attempt: Mapped[int] = mapped_column(default=0)
    node: Mapped[str | None]
    handle: Mapped[str | None]
    report: Mapped[dict[str, Any] | None]
    fault: Mapped[str] = mapped_column(default="")
    log: Mapped[str] = mapped_column(default="", deferred=True)
    url: Mapped[str] = mapped_column(default="")
    created_at: Mapped[datetime] = mapped_column(default=now)
    started_at: Mapped[datetime | None]
    finished_at: Mapped[datetime | None] = mapped_column(index=True)
    seconds: Mapped[int] = mapped_column(default=0)
    """How long it held a runner."""


class Claim(Base):
    """A PR's claim on the evidence with this key. A run that nobody claims is superseded."""

    __tablename__ = "interests"
    repo: Mapped[str] = mapped_column(primary_key=True)
    number: Mapped[int] = mapped_column(primary_key=True)
    key: Mapped[str] = mapped_column(primary_key=True, index=True)
    side: Mapped[str] = mapped_column(primary_key=True)
    """`before`, `after`, or a follow-up's purpose."""
    current: Mapped[bool]
    """False once the PR has moved on or closed; the row then only serves its history."""


class Event(Base):
    """A line in a PR's history."""

    __tablename__ = "events"
    __table_args__ = (Index(None, "repo", "number"),)
    id: Mapped[int] = mapped_column(primary_key=True)
    repo: Mapped[str]
    number: Mapped[int]
    at: Mapped[datetime] = mapped_column(default=now)
    actor: Mapped[str | None]
    text: Mapped[str]


class SweepRow(Base):
    """One sweep of a repository's policy, with its schedule and its last results."""

    __tablename__ = "sweeps"
    repo: Mapped[str] = mapped_column(primary_key=True)
    name: Mapped[str] = mapped_column(primary_key=True)
    schedule: Mapped[str] = mapped_column(default="")
    next_at: Mapped[datetime | None]
    ran_at: Mapped[datetime | None]
    issue: Mapped[int | None]
    url: Mapped[str] = mapped_column(default="")
    counts: Mapped[dict[str, Any]] = mapped_column(default=dict)
    """Fixes by target, then by state."""
    plan: Mapped[dict[str, Any] | None] = mapped_column(deferred=True)
    report: Mapped[dict[str, Any] | None] = mapped_column(deferred=True)
    """The plan, held against the PRs and the decisions."""
    reported_at: Mapped[datetime | None]
    """When the counts and the issue last took in the state of the PRs."""
    problem: Mapped[str] = mapped_column(default="")
