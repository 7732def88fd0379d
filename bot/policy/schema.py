"""The policy's tables. The defaults of [backport] and [gate] are in policies/default.toml."""

import re
from collections.abc import Iterable, Iterator
from typing import Annotated, Literal, Self, TypeVar

from pydantic import AfterValidator, Field, Strict, model_validator

from bot.model import BRANCH_PREFIX
from bot.policy import fields, templates
from bot.policy.fields import BranchPattern, Count, Flag, Many, PathPattern, Text, UserOrTeam
from bot.policy.matching import (
    branch_matches,
    is_pickgates_branch,
    label_matches,
    path_matches,
    title_tags,
)
from bot.policy.table import Table
from bot.policy.validation import Validation

_MOST_SWEEPS = 50
_LARGEST_BATCH = 64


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
    resolver: fields.Arguments = ()
    """A program that may finish a conflict which the rules leave open. Default: none."""
    resolver_minutes: Annotated[float, Strict(), Field(gt=0, le=1440)] = 15.0
    """The time limit of each of its tries."""
    skip_labels: Many[Text]
    """Labels that are not copied to a backport. Backport labels never are."""
    request_reviews: Flag
    """Ask the source's author and the requester for review."""
    labels: Many[templates.Label]
    """More labels that ask for a backport, such as `backport ${target}`."""
    title: templates.Title
    """The template of a backport's title."""
    description: templates.Description
    """The template of the start of its description. If empty, the source's is quoted."""
    branch: templates.Branch
    """The template of its branch's name."""
    assignees: Annotated[Many[templates.Assignee], Field(max_length=10)]
    """Whom to assign: logins, `${author}`, `${requester}`, or the source's `${assignees}`."""
    milestone: templates.Milestone
    """The template of its milestone's title. `${milestone}` is the source's."""
    mention: Flag
    """Mention the requester in a reply that leaves them something to do."""
    auto_merge: Flag
    """In the Action, turn on GitHub's auto-merge for a backport that applied cleanly."""

    def is_backports_branch(self, name: str) -> bool:
        return name.startswith(BRANCH_PREFIX) or templates.read(self.branch, name) is not None

    def label_target(self, label: str) -> str | None:
        """Name the branch that a label asks for by one of the policy's own `labels`."""
        found = (templates.read(each, label, re.IGNORECASE) for each in self.labels)
        return next((values["target"] for values in found if values), None)

    def allows(self, target: str) -> bool:
        if self.is_backports_branch(target):
            return False
        return branch_matches(self.targets, target) and not is_pickgates_branch(target)


class Upstream(Table):
    """The one other repository that fixes may come from."""

    repo: fields.Repository
    """OWNER/REPO, on the same GitHub."""
    branch: fields.Branch = "main"
    """The branch on which its fixes land."""
    trusted: Flag = False
    """Validate its fixes before an approval even if no writer asked for them, as in a sweep."""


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
    combine: Flag = False
    """Put the ready fixes for a target into one PR."""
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


def _distinct_entries(validations: tuple[Validation, ...]) -> tuple[Validation, ...]:
    _distinct(tuple(entry for validation in validations for entry in validation.fanned_out()))
    return _distinct(validations)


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
    hold_labels: Many[Text]
    """A PR with one of these labels, or with such words in brackets in its title, is held."""
    batch: Annotated[int, Strict(), Field(ge=1, le=_LARGEST_BATCH)]
    """The most PRs that are tested as one tree."""
    validate_when: Literal["early", "queued"] = Field(alias="validate")
    """With `queued`, nothing runs before a PR is approved."""
    waivers: Many[UserOrTeam]
    """The logins and ORG/TEAM members who may `!waive`."""
    mode: Literal["enforce", "report"]
    """With `report`, the check says what is missing but blocks nothing."""
    declared: Annotated[tuple[Validation, ...], AfterValidator(_distinct_entries)] = Field(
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

    @property
    def validations(self) -> tuple[Validation, ...]:
        """All validations, with each entry of a matrix as one of its own."""
        return tuple(entry for _, entry in self.located_validations())

    def located_validations(self) -> Iterator[tuple[str, Validation]]:
        """Each validation with its place in the file, for an error message."""
        for number, validation in enumerate(self.declared, 1):
            for place, entry in enumerate(validation.fanned_out(), 1):
                inside = f".matrix[{place}]" if validation.matrix else ""
                yield f"gate.validation[{number}]{inside}", entry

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

    def holds(self, labels: Iterable[str], title: str) -> tuple[str, ...]:
        """Return the labels, and the parts of the title, that keep a PR from merging."""
        texts = (*labels, *title_tags(title))
        return tuple(text for text in texts if label_matches(self.hold_labels, text))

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
