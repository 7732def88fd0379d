"""What the sandbox remembers."""

import threading
from collections import defaultdict
from dataclasses import dataclass, field
from fnmatch import fnmatchcase
from typing import Any

from bot.sandbox.storage import Signature, Storage

Json = dict[str, Any]
ROLES = ("none", "read", "triage", "write", "maintain", "admin")


@dataclass(eq=False)
class User:
    id: int
    login: str
    name: str
    email: str
    kind: str = "User"

    def signature(self, time: int) -> Signature:
        return Signature(self.name, self.email, time)


@dataclass(eq=False)
class App:
    id: int
    name: str
    slug: str
    owner: User
    bot: User
    private_key: str
    webhook_secret: str
    permissions: dict[str, str]
    events: list[str]
    created: int
    webhook_url: str = ""
    setup_url: str = ""
    installations: dict[str, "Installation"] = field(default_factory=dict)
    """By the account's login."""

    @property
    def client_id(self) -> str:
        return f"Iv1.{self.id:016x}"

    def installation_on(self, repo: "Repo") -> "Installation | None":
        found = self.installations.get(repo.owner.login)
        return found if found and repo in found.repos else None


@dataclass(eq=False)
class Installation:
    id: int
    app: App
    account: User
    created: int
    repos: list["Repo"] = field(default_factory=list)


@dataclass(eq=False)
class Actor:
    """Who is behind a request: nobody, a person, an App by its JWT, or an installation."""

    user: User | None = None
    app: App | None = None
    installation: Installation | None = None
    permissions: dict[str, str] = field(default_factory=dict)
    repos: list["Repo"] | None = None
    """What the token was narrowed to."""
    expires: float = float("inf")
    issued: float = 0
    """When an installation's token was made, by the machine's clock."""

    @property
    def login(self) -> str:
        if self.user:
            return self.user.login
        return f"app:{self.app.slug}" if self.app else "anonymous"

    def covers(self, repo: "Repo") -> bool:
        installed = self.installation is not None and repo in self.installation.repos
        return installed and (self.repos is None or repo in self.repos)

    def holds(self, permission: str) -> bool:
        """Whether the token has `name:level`. What the App has since lost doesn't count."""
        name, level = permission.split(":")
        grants = (self.permissions, self.app.permissions if self.app else {})
        return all(granted.get(name) in (level, "write") for granted in grants)


@dataclass(eq=False)
class Label:
    id: int
    name: str
    color: str = "ededed"
    description: str | None = None


@dataclass(eq=False)
class Reaction:
    id: int
    user: User
    content: str
    created: int


@dataclass(eq=False)
class Comment:
    id: int
    issue: "Issue"
    user: User
    body: str
    created: int
    updated: int
    reactions: list[Reaction] = field(default_factory=list)


@dataclass(eq=False)
class IssueEvent:
    id: int
    issue: "Issue"
    event: str
    actor: User
    created: int
    details: Json


@dataclass(eq=False)
class Review:
    id: int
    user: User
    state: str
    body: str
    commit: str
    submitted: int


@dataclass(eq=False)
class ReviewComment:
    id: int
    review: Review
    path: str
    body: str


@dataclass(frozen=True)
class Milestone:
    number: int
    title: str
    state: str


@dataclass(frozen=True)
class AutoMerge:
    user: User
    method: str
    title: str | None
    message: str | None


@dataclass(eq=False, kw_only=True)
class Issue:
    id: int
    repo: "Repo"
    number: int
    title: str
    body: str | None
    user: User
    created: int
    updated: int
    closed: int | None = None
    labels: list[Label] = field(default_factory=list)
    assignees: list[User] = field(default_factory=list)
    milestone: Milestone | None = None
    comments: list[Comment] = field(default_factory=list)
    events: list[IssueEvent] = field(default_factory=list)
    reactions: list[Reaction] = field(default_factory=list)

    @property
    def state(self) -> str:
        return "open" if self.closed is None else "closed"


@dataclass(eq=False, kw_only=True)
class Pull(Issue):
    head_repo: "Repo"
    head: str
    head_sha: str
    base: str
    base_sha: str
    """As on GitHub, where the base was when the PR last changed, not where it is now."""
    draft: bool = False
    merged_by: User | None = None
    merge_commit: str | None = None
    """A test merge until the PR has merged."""
    tested: tuple[str, str] | None = None
    """The base and head that the test merge was tried for."""
    reviews: list[Review] = field(default_factory=list)
    review_comments: list[ReviewComment] = field(default_factory=list)
    reviewers: list[User] = field(default_factory=list)
    auto_merge: AutoMerge | None = None


@dataclass(eq=False)
class CheckRun:
    id: int
    suite_id: int
    app: App
    sha: str
    name: str
    started_at: str
    status: str = "queued"
    conclusion: str | None = None
    completed_at: str | None = None
    external_id: str = ""
    details_url: str | None = None
    output: Json = field(default_factory=dict)
    actions: list[Json] = field(default_factory=list)


@dataclass(eq=False)
class Status:
    id: int
    user: User
    context: str
    state: str
    description: str | None
    target_url: str | None
    created: int


@dataclass(eq=False)
class Activity:
    id: int
    ref: str
    before: str
    after: str
    kind: str
    user: User
    time: int


@dataclass(frozen=True, kw_only=True)
class Protection:
    """A classic branch protection rule, or with `ruleset` a ruleset."""

    pattern: str
    ruleset: bool = False
    checks: tuple[str, ...] = ()
    strict: bool = False
    approvals: int | None = None
    """With a number, 0 included, changes must come through a PR."""
    dismiss_stale: bool = False
    signed_commits: bool = False
    linear_history: bool = False
    merge_queue: bool = False
    pushers: tuple[str, ...] | None = None
    """The only logins that may push or merge."""
    bypass: tuple[str, ...] = ()
    """Logins that a ruleset doesn't bind. A classic rule only lets them do without a PR."""
    enforce_admins: bool = True
    allow_force_pushes: bool = False
    allow_deletions: bool = False

    def matches(self, branch: str) -> bool:
        """`*` stops at a slash, and `**` doesn't."""
        depth_fits = "**" in self.pattern or self.pattern.count("/") == branch.count("/")
        return depth_fits and fnmatchcase(branch, self.pattern)


@dataclass(eq=False)
class Repo:
    id: int
    owner: User
    name: str
    storage: Storage
    default_branch: str
    private: bool
    created: int
    parent: "Repo | None" = None
    lock: threading.RLock = field(default_factory=threading.RLock)
    """Shared by a repository and its forks."""
    settings: dict[str, bool] = field(
        default_factory=lambda: {
            "allow_squash_merge": True,
            "allow_rebase_merge": True,
            "allow_merge_commit": True,
            "delete_branch_on_merge": False,
            "has_issues": True,
        }
    )
    allow_drafts: bool = True
    allow_auto_merge: bool = False
    actions_may_open_pulls: bool = True
    milestones: list[Milestone] = field(default_factory=list)
    roles: dict[User, str] = field(default_factory=dict)
    protections: list[Protection] = field(default_factory=list)
    issues: dict[int, Issue] = field(default_factory=dict)
    open_pulls: dict[int, Pull] = field(default_factory=dict)
    last_number: int = 0
    copied_refs: dict[str, str] = field(default_factory=dict)
    history: dict[int, str] | None = None
    """The commits that the copied history's PRs landed as, once they have been looked for."""
    comments: dict[int, Comment] = field(default_factory=dict)
    labels: dict[str, Label] = field(default_factory=dict)
    check_runs: dict[int, CheckRun] = field(default_factory=dict)
    checks: dict[str, list[CheckRun]] = field(default_factory=lambda: defaultdict(list))
    statuses: dict[str, list[Status]] = field(default_factory=lambda: defaultdict(list))
    activity: list[Activity] = field(default_factory=list)
    verified: set[str] = field(default_factory=set)
    """Commits that GitHub would have signed."""
    secrets: dict[str, str] = field(default_factory=dict)

    @property
    def full_name(self) -> str:
        return f"{self.owner.login}/{self.name}"

    def role(self, user: User | None) -> str:
        return (user and self.roles.get(user)) or ("none" if self.private else "read")

    def allows(self, user: User | None, role: str) -> bool:
        return ROLES.index(self.role(user)) >= ROLES.index(role)

    def rules(self, branch: str) -> list[Protection]:
        return [rule for rule in self.protections if rule.matches(branch)]

    def is_verified(self, sha: str) -> bool:
        return sha in self.verified or self.storage.commit(sha).signed

    def latest_checks(self, sha: str) -> list[CheckRun]:
        """The newest check run of each name in each suite."""
        return [*{(run.suite_id, run.name): run for run in self.checks.get(sha, ())}.values()]

    def latest_statuses(self, sha: str) -> list[Status]:
        return [*{each.context.lower(): each for each in self.statuses.get(sha, ())}.values()]
