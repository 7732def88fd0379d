"""A policy's [[gate.validation]], and the matrix that makes several of one."""

from collections.abc import Collection
from typing import Annotated, Literal, Self

from pydantic import Field, Strict, ValidationError, model_validator

from bot.policy import fields
from bot.policy.fields import BranchPattern, Count, Flag, Many, PathPattern, Text
from bot.policy.matching import branch_matches
from bot.policy.table import Table

_MOST_ENTRIES = 50


class ValidationKeys(Table):
    """The keys of a validation. Each entry of its matrix may override any of them."""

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
    runner: Literal["local", "actions", "status"] = "local"
    """Where it runs: on pickgate's own host, in a GitHub Actions workflow, or in an outside CI."""
    statuses: Many[Annotated[Text, Field(max_length=255)]] = ()
    """status: the statuses or check runs that the outside CI must report as green."""
    branches: Many[BranchPattern] = ()
    """Only for PRs into these branches. Default: every gated branch."""
    paths: Many[PathPattern] = ()
    """Only for PRs that change one of these paths. Default: every PR."""
    ignore_paths: Many[PathPattern] = ()
    """Paths that can't affect its result. A change to these alone keeps the evidence."""
    labels: Many[Text] = ()
    """actions: the labels that the runner must have."""
    workflow_repo: fields.Repository | None = None
    """actions: the repository that holds the workflow. Default: the PR's."""
    container: Text | None = None
    """actions: the image that the workflow's job runs in. Default: none."""
    container_options: Text | None = None
    """container: options for `docker create`, such as the GPU's devices."""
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
    """suite, junit: checks that must pass, even if they fail on the target too."""
    env: dict[fields.VariableName, fields.VariableValue] = Field(default_factory=dict)
    """Variables for the run. They are not secret."""
    keep_workspace: Flag = False
    """Run in a checkout that is kept with what was built in it, so that little is built again."""
    timeout_minutes: Annotated[float, Strict(), Field(gt=0, le=7200)] = 60.0
    """The time limit of one run."""
    test_timeout_minutes: Annotated[float, Strict(), Field(gt=0, le=7200)] | None = None
    """suite: the time limit of one test. Default: a quarter of `timeout_minutes`."""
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


class Validation(ValidationKeys):
    """One suite or command, on one kind of runner or on each entry of a matrix."""

    name: fields.ValidationName
    """Its name in the check run and in `!waive`."""
    matrix: Annotated[tuple[ValidationKeys, ...], Field(max_length=_MOST_ENTRIES)] = ()
    """Machines or branches to fan out over. Each entry has a name, and overrides keys."""

    def fanned_out(self) -> tuple["Validation", ...]:
        """One plain validation for each entry of the matrix, named like `unit/gfx942`."""
        return tuple(map(self._with_entry, self.matrix)) or (self,)

    def _with_entry(self, entry: ValidationKeys) -> "Validation":
        keys = self.model_dump(exclude_unset=True, exclude={"matrix"})
        keys |= entry.model_dump(exclude_unset=True)
        keys |= {"name": f"{self.name}/{entry.name}", "env": self.env | entry.env}
        try:
            return Validation.model_validate(keys)
        except ValidationError as error:
            cause = error.errors()[0]["msg"].removeprefix("Value error, ")
            raise ValueError(f"in the matrix entry `{entry.name}`: {cause}") from None

    def is_among(self, names: Collection[str]) -> bool:
        """Whether one of the names is its own, or that of the matrix which it comes from."""
        return self.name in names or self.name.partition("/")[0] in names

    @model_validator(mode="after")
    def _is_coherent(self) -> Self:
        if self.matrix:
            # Only an entry's keys, laid over these, have to make sense together.
            self.fanned_out()
            return self
        is_outside = self.runner == "status"
        if is_outside and not self.statuses:
            raise ValueError('runner = "status" needs `statuses`: the names that the CI reports')
        if "pickgate" in self.statuses:
            raise ValueError("`statuses` names `pickgate`, so the gate would wait for itself")
        if not is_outside and bool(self.suite) == bool(self.command):
            raise ValueError('give either suite = "gpu" or a `command`')
        for met, condition, keys in (
            (self.suite, 'suite = "gpu"', ("python", "build", "checks", "tests")),
            (self.suite, 'suite = "gpu"', ("test_timeout_minutes",)),
            (self.command, "a `command`", ("junit", "select")),
            (self.compares, 'suite = "gpu" or `junit`', ("required", "repeat", "reruns", "prove")),
            (self.runner == "actions", 'runner = "actions"', ("labels", "workflow_repo")),
            (self.runner == "actions", 'runner = "actions"', ("container",)),
            (self.container, "a `container`", ("container_options",)),
            (self.runner == "local", 'runner = "local"', ("launcher",)),
            (is_outside, 'runner = "status"', ("statuses",)),
            (not is_outside, "another runner", ("suite", "command", "env", "keep_workspace")),
        ):
            for key in keys:
                default = Validation.model_fields[key].get_default(call_default_factory=True)
                if not met and getattr(self, key) != default:
                    raise ValueError(f"`{key}` works only with {condition}")
        return self

    @property
    def compares(self) -> bool:
        """Whether it runs on the target too, so that its tests are compared one by one."""
        return bool(self.suite or self.junit)

    def covers(self, branch: str) -> bool:
        return not self.branches or branch_matches(self.branches, branch)
