"""The frozen values that GitHub's JSON becomes. An alias says where GitHub keeps a field."""

from datetime import datetime
from enum import IntEnum
from typing import Annotated

from pydantic import (
    BeforeValidator,
    Field,
)

from bot.github.reading import IsBot, Labels, Text, Value, at, pluck
from bot.model import CommitId, Person

GHOST = "ghost"
"""The login that stands for a deleted account."""


class Permission(IntEnum):
    """What a person may do in a repository. A greater one includes the lesser."""

    NONE = 0
    READ = 1
    TRIAGE = 2
    WRITE = 3
    MAINTAIN = 4
    ADMIN = 5

    @classmethod
    def named(cls, name: str) -> "Permission":
        return cls[name.upper()]

    def __str__(self) -> str:
        return self.name.lower()


class Identity(Value):
    """Who the credentials act as."""

    login: str
    committer: Person
    app_id: int | None = None


class AppInfo(Value):
    id: int
    slug: str
    html_url: str = ""
    permissions: dict[str, str] = Field(default_factory=dict)
    events: tuple[str, ...] = ()


class Installation(Value):
    id: int
    account: str = at("account", "login", default="")
    permissions: dict[str, str] = Field(default_factory=dict)
    events: tuple[str, ...] = ()
    suspended_at: datetime | None = None


class Delivery(Value):
    """One attempt to deliver a webhook. Attempts of one event share the guid."""

    id: int
    guid: str
    event: str
    action: Text = ""
    delivered_at: datetime
    redelivery: bool = False
    status: str = ""
    status_code: int = 0

    @property
    def succeeded(self) -> bool:
        return 200 <= self.status_code < 300


class RepoInfo(Value):
    id: int
    full_name: str
    default_branch: str
    clone_url: str
    html_url: str
    private: bool
    created_at: datetime | None = None
    archived: bool = False
    has_issues: bool = True
    allow_squash_merge: bool | None = None
    allow_rebase_merge: bool | None = None
    allow_merge_commit: bool | None = None


class User(Value):
    id: int
    login: str
    name: Text = ""


class Authored(Value):
    """What PRs, issues and comments have in common: a text that someone wrote."""

    author: str = at("user", "login", default=GHOST)
    author_id: int = at("user", "id", default=0)
    author_is_bot: IsBot = at("user", "type", default=False)
    body: Text = ""
    url: str = at("html_url", default="")
    created_at: datetime
    updated_at: datetime


class Pull(Authored):
    number: int
    node_id: str
    title: str
    state: str
    draft: bool = False
    closed_at: datetime | None = None
    merged_at: datetime | None = None
    merge_commit_sha: CommitId | None = None
    """What the PR landed as. Until it has merged, this is only a test merge."""
    labels: Labels = ()
    assignees: Annotated[tuple[str, ...], pluck("login")] = ()
    milestone: str = at("milestone", "title", default="")
    head_sha: CommitId = at("head", "sha")
    head_ref: str = at("head", "ref")
    head_repo: str | None = at("head", "repo", "full_name", default=None)
    """The repository that has the head; None once that fork is deleted."""
    base_repo: str = at("base", "repo", "full_name")
    base_ref: str = at("base", "ref")
    commits: int | None = None
    """How many commits it has; None when the PR was read from a list."""
    review_comments: int | None = None
    """How many comments its files have; None in a list too."""

    @property
    def merged(self) -> bool:
        return self.merged_at is not None

    @property
    def is_from_fork(self) -> bool:
        return self.head_repo != self.base_repo


class Review(Value):
    id: int
    login: str = at("user", "login", default=GHOST)
    state: str
    """APPROVED, CHANGES_REQUESTED, DISMISSED, COMMENTED or PENDING."""
    commit: CommitId | None = at("commit_id", default=None)
    submitted_at: datetime | None = None
    body: Text = ""


class ReviewComment(Authored):
    """A comment on a line or a file of a PR."""

    id: int


class Issue(Authored):
    number: int
    title: str
    state: str
    labels: Labels = ()
    is_pull: Annotated[bool, BeforeValidator(bool)] = at("pull_request", default=False)


class Milestone(Value):
    number: int
    title: str


class IssueEvent(Value):
    """One entry in the history of an issue or a PR, such as a label that was added."""

    id: int
    kind: str = at("event")
    actor: str = at("actor", "login", default=GHOST)
    label: str | None = at("label", "name", default=None)
    time: datetime = at("created_at")


class Comment(Authored):
    id: int
    issue: Annotated[int, BeforeValidator(lambda url: str(url).rpartition("/")[2])] = at(
        "issue_url"
    )


class RulesetRule(Value):
    type: str
    ruleset_id: int = 0
    checks: Annotated[tuple[str, ...], pluck("context")] = at(
        "parameters", "required_status_checks", default=()
    )
    strict: bool = at("parameters", "strict_required_status_checks_policy", default=False)
    approvals: int = at("parameters", "required_approving_review_count", default=0)
    methods: tuple[str, ...] = at("parameters", "allowed_merge_methods", default=())


class ProtectedBranch(Value):
    """What anyone who can read a branch sees of its classic protection."""

    checks: tuple[str, ...] = at("protection", "required_status_checks", "contexts", default=())


class Push(Value):
    """One update of a branch, from the repository's activity."""

    kind: str = at("activity_type")
    """push, force_push, branch_creation, branch_deletion, pr_merge or merge_queue_merge."""
    actor: str = at("actor", "login", default=GHOST)
    before: CommitId
    after: CommitId
    time: datetime = at("timestamp")


class CheckRun(Value):
    id: int
    name: str
    head_sha: CommitId
    app_id: int | None = at("app", "id", default=None)
    suite_id: int | None = at("check_suite", "id", default=None)
    status: str
    conclusion: str | None = None
    external_id: Text = ""
    title: Text = at("output", "title", default="")
    summary: Text = at("output", "summary", default="")
    text: Text = at("output", "text", default="")
    url: Text = at("html_url", default="")


class CheckAction(Value):
    """A button on a check run."""

    identifier: str
    label: str
    description: str


class CheckContent(Value):
    """What a check run shows. A conclusion completes it."""

    title: str
    summary: str
    text: str = ""
    status: str = "in_progress"
    conclusion: str | None = None
    actions: tuple[CheckAction, ...] = ()
    external_id: str = ""
    details_url: str = ""


class CommitStatus(Value):
    context: str
    state: str
    """success, pending, failure or error."""
    description: Text = ""
    url: Text = at("target_url", default="")


class WorkflowRun(Value):
    id: int
    workflow_id: int | None = None
    check_suite_id: int | None = None
    event: Text = ""
    title: Text = at("display_title", default="")
    status: Text = ""
    conclusion: str | None = None
    attempt: int = at("run_attempt", default=1)
    branch: Text = at("head_branch", default="")
    actor: str = at("actor", "login", default=GHOST)
    url: str = at("html_url")
    created_at: datetime


class Artifact(Value):
    id: int
    name: str
