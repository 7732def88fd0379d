"""The policy's tables. The defaults of [backport] and [gate] are in policies/default.toml."""

from collections.abc import Iterable
from typing import Annotated, Literal, Self, TypeVar

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, Strict, model_validator

from bot.model import BRANCH_PREFIX
from bot.policy import fields
from bot.policy.fields import BranchPattern, Count, Flag, Many, PathPattern, Text, UserOrTeam
from bot.policy.matching import branch_matches, path_matches

_MOST_SWEEPS = 50


class Table(BaseModel):
    model_config = ConfigDict(
        frozen=True,
        extra="forbid",
        use_attribute_docstrings=True,
        serialize_by_alias=True,
        defer_build=True,
    )


class Backport(Table):
    """Who may ask for a backport, and where it may go."""

    command: fields.CommandWord
    """The word after `!`, and the first word of a backport label."""
    targets: Many[BranchPattern]
    """The branches that may receive a backport."""
    permission: Literal["read", "triage", "write", "maintain", "admin"]
    """The least role that may ask for a backport."""
    conflicts: Literal["propose", "markers", "refuse"]
    """On a conflict: propose a resolution where a rule finds one, leave markers, or open no PR."""
    skip_labels: Many[Text]
    """Labels that are not copied to a backport. Backport labels never are."""
    request_reviews: Flag
    """Ask the source's author and the requester for review."""

    def allows(self, target: str) -> bool:
        return branch_matches(self.targets, target) and not target.startswith(BRANCH_PREFIX)


class Upstream(Table):
    """The one other repository that fixes may come from."""

    repo: fields.Repository
    """OWNER/REPO, on the same GitHub."""
    branch: fields.Branch = "main"
    """The branch on which its fixes land."""
    trusted: Flag = False
    """Validate its fixes before an approval even if no writer asked for them, as in a sweep."""


class Validation(Table):
    """One suite or command, on one kind of runner."""

    name: fields.Name
    """Its name in the check run and in `!waive`."""
    suite: Literal["gpu"] | None = None
    """Run pickgate's GPU suite. Give this or `command`."""
    command: fields.Arguments = ()
    """A program and its arguments, run in a checkout of the candidate. It must exit 0."""
    junit: Many[PathPattern] = ()
    """command: the JUnit files that it writes. With these it runs on the target too."""
    select: Literal["pytest", "ctest", "googletest", "bazel", "arguments", "none"] | None = None
    """command: whose options choose single tests. Default: the program that it names."""
    runner: Literal["local", "actions"] = "local"
    """Where it runs: on pickgate's own host, or in a GitHub Actions workflow."""
    branches: Many[BranchPattern] = ()
    """Only for PRs into these branches. Default: every gated branch."""
    paths: Many[PathPattern] = ()
    """Only for PRs that change one of these paths. Default: every PR."""
    labels: Many[Text] = ()
    """actions: the labels that the runner must have."""
    workflow_repo: fields.Repository | None = None
    """actions: the repository that holds the workflow. Default: the PR's."""
    launcher: fields.Arguments = ()
    """local: a command to run it behind, such as `docker run`, `srun` or `ssh`."""
    python: Text = "python3"
    """suite: the interpreter that has torch installed."""
    build: fields.Arguments = ()
    """suite: the command that builds the candidate."""
    checks: Many[Text] = ()
    """suite: the groups or checks to run. Default: all."""
    tests: Many[Annotated[Many[fields.TestId], Field(min_length=1)]] = ()
    """suite: the branch's own tests. An inner list runs in order, in one process."""
    required: Many[Text] = ()
    """suite: checks that must pass, even if they fail on the target too."""
    env: dict[fields.VariableName, fields.VariableValue] = Field(default_factory=dict)
    """Variables for the run. They are not secret."""
    timeout_minutes: Annotated[float, Strict(), Field(gt=0, le=7200)] = 60.0
    """The time limit of one run."""
    concurrency: Count = 1
    """How many runs may go on at once."""
    retries: Annotated[int, Strict(), Field(ge=0, le=10)] = 2
    """How often a runner's own failure is retried. A failed check never is."""
    repeat: Annotated[int, Strict(), Field(ge=1, le=20)] = 1
    """suite, junit: how many times a run tries each test. One failed try is a failure."""
    reruns: Annotated[int, Strict(), Field(ge=0, le=20)] | None = None
    """suite, junit: how often a newly failing test is tried again on both sides, to tell a
    flaky test from a broken one. Default: 3 with `junit`, 0 for the suite."""
    prove: Flag = True
    """suite, junit: run the tests that a PR adds or changes, with its fix and without."""

    @model_validator(mode="after")
    def _is_coherent(self) -> Self:
        if bool(self.suite) == bool(self.command):
            raise ValueError('give either suite = "gpu" or a `command`')
        for met, condition, keys in (
            (self.suite, 'suite = "gpu"', ("python", "build", "checks", "tests", "required")),
            (self.command, "a `command`", ("junit", "select")),
            (self.compares, 'suite = "gpu" or `junit`', ("repeat", "reruns", "prove")),
            (self.runner == "actions", 'runner = "actions"', ("labels", "workflow_repo")),
            (self.runner == "local", 'runner = "local"', ("launcher",)),
        ):
            for key in keys:
                if not met and getattr(self, key) != Validation.model_fields[key].default:
                    raise ValueError(f"`{key}` works only with {condition}")
        return self

    @property
    def compares(self) -> bool:
        """Whether it runs on the target too, so that its tests are compared one by one."""
        return bool(self.suite or self.junit)

    def covers(self, branch: str) -> bool:
        return not self.branches or branch_matches(self.branches, branch)


class Selectors(Table):
    """Alternatives: a commit matches when any one of them does."""

    subject: fields.RegularExpression | None = None
    """A regular expression to find in the subject."""
    body: fields.RegularExpression | None = None
    """A regular expression to find in the rest of the message."""
    paths: Many[PathPattern] = ()
    """Paths that the commit changes."""
    authors: Many[Text] = ()
    """The author's name or e-mail address, with wildcards, such as `*@amd.com`."""
    labels: Many[Text] = ()
    """Labels of the PR that the commit came from."""


class Sweep(Selectors):
    """A search of a branch for fixes that the targets lack. With no selector it takes all."""

    name: fields.Name
    """Its name in the tracking issue."""
    schedule: fields.Schedule | None = None
    """A cron schedule, in UTC. Without one it runs only by hand."""
    source: fields.Branch = Field(alias="from")
    """`upstream`, or a branch of this repository."""
    onto: Annotated[Many[BranchPattern], Field(min_length=1)]
    """The targets, as names or patterns."""
    newest: Count | None = None
    """Only this many of the targets: the last in version order."""
    since: fields.Start | None = None
    """Leave out commits from before this day."""
    until: fields.End | None = None
    """Leave out commits from after this day."""
    exclude: Selectors = Field(default_factory=Selectors)
    """Leave out commits that match one of these."""
    limit: Annotated[int, Strict(), Field(ge=0, le=1000)] = 10
    """The most PRs that it keeps open. With 0 it only keeps its tracking issue."""
    open_conflicts: Flag = False
    """Open draft PRs for fixes that conflict, too."""

    @model_validator(mode="after")
    def _dates_are_in_order(self) -> Self:
        if self.since and self.until and self.since > self.until:
            raise ValueError("`since` is after `until`")
        return self

    @property
    def from_upstream(self) -> bool:
        return self.source == "upstream"


_Named = TypeVar("_Named", Validation, Sweep)


def _distinct(tables: tuple[_Named, ...]) -> tuple[_Named, ...]:
    seen = set()
    for table in tables:
        if table.name.lower() in seen:
            raise ValueError(f"two have the name `{table.name}`")
        seen.add(table.name.lower())
    return tables


class Gate(Table):
    """What a PR needs before it merges."""

    branches: Many[BranchPattern]
    """The gated branches."""
    approvals: Count
    """How many people must approve the head."""
    permission: Literal["write", "maintain", "admin"]
    """The least role whose approval counts."""
    approvers: Many[UserOrTeam]
    """If not empty, only these logins and ORG/TEAM members' approvals count."""
    exclude_requester: Flag
    """The approval of whoever asked for the backport doesn't count."""
    allow_self_approval: Flag
    """The approval of one's own push counts."""
    checks: fields.CheckNames
    """Other checks or statuses that must be green: a list, or a list for each branch pattern."""
    merge: Literal["squash", "rebase", "merge", "fast-forward"]
    """How a PR is merged."""
    frozen: Many[BranchPattern]
    """Nothing merges into these branches."""
    waivers: Many[UserOrTeam]
    """The logins and ORG/TEAM members who may `!waive`."""
    mode: Literal["enforce", "report"]
    """With `report`, the check says what is missing but blocks nothing."""
    validations: Annotated[tuple[Validation, ...], AfterValidator(_distinct)] = Field(
        default=(), alias="validation"
    )
    """Each one that applies to a PR must pass."""

    @model_validator(mode="after")
    def _can_open(self) -> Self:
        if any("pickgate" in names for names in self.checks_by_pattern.values()):
            raise ValueError("`checks` names `pickgate`, so the gate would wait for itself")
        people = set(self.approvers)
        if 0 < len(people) < self.approvals and not any("/" in name for name in people):
            raise ValueError("`approvals` is more than the number of `approvers`")
        return self

    def covers(self, branch: str) -> bool:
        return branch_matches(self.branches, branch)

    @property
    def checks_by_pattern(self) -> dict[str, tuple[str, ...]]:
        return self.checks if isinstance(self.checks, dict) else {"*": self.checks}

    def checks_for(self, branch: str) -> tuple[str, ...]:
        """The other checks that a PR into `branch` needs: those of every pattern that matches."""
        lists = self.checks_by_pattern.items()
        needed = (name for key, names in lists if branch_matches([key], branch) for name in names)
        return tuple(dict.fromkeys(needed))

    def is_frozen(self, branch: str) -> bool:
        return branch_matches(self.frozen, branch)

    def validations_for(self, branch: str, paths: Iterable[str]) -> tuple[Validation, ...]:
        """Those that a PR into `branch` which changes `paths` must pass."""
        paths = tuple(paths)
        return tuple(
            validation
            for validation in self.validations
            if self.covers(branch)
            and validation.covers(branch)
            and (not validation.paths or path_matches(validation.paths, paths))
        )


class Policy(Table):
    """How pickgate backports to, gates and sweeps one repository."""

    backport: Backport
    upstream: Upstream | None = None
    gate: Gate
    sweeps: Annotated[
        tuple[Sweep, ...], Field(max_length=_MOST_SWEEPS), AfterValidator(_distinct)
    ] = Field(default=(), alias="sweep")
