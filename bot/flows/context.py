"""What a flow works with."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Self

from bot import limits
from bot.gate.suite_names import check_suite_names
from bot.git import Mirror
from bot.git.mirror import BRANCHES
from bot.github import GitHub, Identity, Permission, Repo, TooLarge
from bot.model import CommitId
from bot.policy import POLICY_PATH, Policy, PolicyError, load_policy, operator_policy
from bot.policy.errors import Problem
from bot.store.database import Database


@dataclass(frozen=True)
class Bot:
    """What lasts as long as the process."""

    db: Database
    github: GitHub
    data_dir: Path
    policy_dir: Path | None = None
    node: str = ""
    serves: Callable[[str], bool] = lambda repo: True

    def mirror_path(self, repo: str) -> Path:
        return self.data_dir / "mirrors" / f"{repo.lower()}.git"


class Context:
    """One job's view of one repository. Nothing in it outlives the job."""

    def __init__(self, bot: Bot, repo: str) -> None:
        self.bot = bot
        self.db = bot.db
        self.repo = repo
        self._policy: Policy | None = None
        self._permissions: dict[str, Permission] = {}

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        if "mirror" in vars(self):
            self.mirror.close()

    @cached_property
    def api(self) -> Repo:
        return self.bot.github.repo(self.repo)

    @cached_property
    def mirror(self) -> Mirror:
        return Mirror(self.bot.mirror_path(self.repo))

    @property
    def me(self) -> Identity:
        return self.api.identity()

    @property
    def policy(self) -> Policy:
        """The operator's, or else the default branch's: never a PR's. Raises PolicyError."""
        if self._policy is None:
            if operators := operator_policy(self.bot.policy_dir, self.repo):
                check_suite_names(operators, f"{self.repo}.toml")
            self._policy = operators or self.policy_at(None)
        return self._policy

    def policy_at(self, ref: str | None) -> Policy:
        try:
            data = self.api.file(POLICY_PATH, ref, limit=limits.POLICY_BYTES)
        except TooLarge as error:
            raise PolicyError(POLICY_PATH, Problem("", str(error))) from None
        policy = load_policy(data, POLICY_PATH)
        check_suite_names(policy, POLICY_PATH)
        return policy

    def forget(self) -> None:
        """Read the policy and permissions anew when they are next needed."""
        self._policy = None
        self._permissions.clear()

    def may(self, login: str, permission: str) -> bool:
        if login not in self._permissions:
            self._permissions[login] = self.api.permission(login)
        return self._permissions[login] >= Permission.named(permission)

    def is_listed(self, login: str, people: Iterable[str]) -> bool:
        """Whether a policy's list names this user, or a team of theirs."""
        return any(
            self.api.in_team(name, login) if "/" in name else name == login.lower()
            for name in people
        )

    def fetch_branches(self, *also: str) -> dict[str, CommitId]:
        self.mirror.fetch(self.api.remote(), (BRANCHES, *also), prune=True)
        return self.mirror.branches()

    def fetch_missing(self, *commits: str) -> None:
        missing = [commit for commit in commits if not self.mirror.resolve(commit)]
        if missing:
            # With the branches as starting points, only new objects move.
            self.mirror.fetch(self.api.remote(), (BRANCHES, *missing), prune=True)
