"""What a flow works with."""

from collections.abc import Callable, Iterable
from contextlib import ExitStack
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from typing import Self

from bot.flows.repository import policies
from bot.flows.repository.identity import Directory
from bot.git import Mirror, RemoteRefusedError
from bot.git.mirror import BRANCHES
from bot.git.signing import SigningKey
from bot.git.thin import ThinMirror
from bot.github import GitHub, GitHubError, Identity, Permission, Repo
from bot.limits import CACHE_GIB, GIB
from bot.model import CommitId
from bot.policy import Policy, load_policy
from bot.store import repositories
from bot.store.database import Database
from bot.store.tables import PolicySource, Repository


@dataclass(frozen=True)
class Bot:
    """What lasts as long as the process."""

    db: Database
    github: GitHub
    data_dir: Path
    policy_dir: Path | None = None
    node: str = ""
    serves: Callable[[str], bool] = lambda repo: True
    cache_bytes: int = CACHE_GIB * GIB
    dashboard_url: str = ""
    """Where people reach the dashboard, for links to a run's log. Empty if that is not known."""
    signing_key: SigningKey | None = None
    is_action: bool = False
    """It runs in a workflow, for one event. There is no gate, and the database starts empty."""

    @property
    def directory(self) -> Directory:
        return Directory(self.db, self.github, self.serves)

    def mirror_path(self, key: str) -> Path:
        return mirror_path(self.data_dir, key)


def mirror_path(data_dir: Path, key: str) -> Path:
    return data_dir / "mirrors" / f"{key.lower()}.git"


class Context:
    """One job's view of one repository. Nothing in it outlives the job."""

    def __init__(self, bot: Bot, repo: str, *, in_a_hurry: bool = False) -> None:
        """With `in_a_hurry`, it does not wait for the first fetch of the whole repository."""
        self.bot = bot
        self.db = bot.db
        self.repo = repo
        """The key by which rows, jobs and digests name the repository. Never send it to GitHub."""
        self._in_a_hurry = in_a_hurry
        self._opened = ExitStack()
        self._policy: Policy | None = None
        self._permissions: dict[str, Permission] = {}

    def __enter__(self) -> Self:
        return self

    def __exit__(self, _: object, error: BaseException | None, __: object) -> None:
        is_refusal = isinstance(error, GitHubError) and error.status in (403, 404)
        if is_refusal or isinstance(error, RemoteRefusedError):
            # The repository may have moved within the last minute, and the next try finds out.
            self._disconnect()
        self._opened.close()

    @cached_property
    def api(self) -> Repo:
        return self.bot.directory.connect(self.repo)

    @property
    def name(self) -> str:
        """The repository's OWNER/REPO today, for whatever is said to GitHub or to people."""
        return self.api.full_name

    @property
    def names(self) -> list[str]:
        """Today's name, and then the former ones that still lead to this repository."""
        return [self.name, *repositories.free_former_names(self.db, self._row())]

    @cached_property
    def mirror(self) -> Mirror:
        path = self.bot.mirror_path(self.repo)
        kind = ThinMirror if self._in_a_hurry and not Mirror.is_filled(path) else Mirror
        return self._opened.enter_context(kind(path, self.bot.signing_key))

    @property
    def me(self) -> Identity:
        me, key = self.api.identity(), self.bot.signing_key
        if key is None:
            return me
        # GitHub holds a signature against the keys of the account that has this address.
        return me.model_copy(update={"committer": replace(me.committer, email=key.email)})

    @property
    def policy(self) -> Policy:
        """The operator's policy, or else the default branch's: never a PR's. Raises PolicyError."""
        if self._policy is None:
            try:
                self._policy = self._read_policy()
            except policies.PolicyVanished:
                # The file may have been renamed with the repository, of which no webhook has told.
                self._disconnect()
                self._policy = self._read_policy()
        return self._policy

    @property
    def never_had_a_policy(self) -> bool:
        """Whether nobody has ever asked anything of this repository's gate. Raises PolicyError."""
        return self.policy == load_policy(None, "") and self._row().policy_source is None

    def policy_at(self, ref: str) -> Policy:
        """Load the repository's own policy as a commit has it, to see if it would hold up."""
        file, row = policies.repositorys_file(self.api, ref), self._row()
        if file.is_blank and row.policy_source == PolicySource.REPOSITORY:
            raise policies.blank(row, file)
        return file.load()

    def forget(self) -> None:
        """Read the policy and permissions anew when they are next needed."""
        self._policy = None
        self._permissions.clear()

    def is_me(self, login: str) -> bool:
        """Whether all that this account does is pickgate's doing. A person's token is shared."""
        return login == self.me.login and login.endswith("[bot]")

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
        missing = [commit for commit in commits if not self.mirror.holds(commit)]
        if missing:
            # With the branches as starting points, only new objects move.
            self.mirror.fetch(self.api.remote(), (BRANCHES, *missing), prune=True)

    def _read_policy(self) -> Policy:
        names, row, folder = self.names, self._row(), self.bot.policy_dir
        file = (
            policies.operators_file(folder, names)
            or policies.unchanged_former_file(folder, row)
            or policies.repositorys_file(self.api, None)
        )
        return policies.load_and_remember(self.db, row, file)

    def _row(self) -> Repository:
        """Without a service there is no row, and nothing is remembered."""
        unstored = Repository(key=self.repo, name=self.repo, former_names=[], word="")
        return repositories.get(self.db, self.repo) or unstored

    def _disconnect(self) -> None:
        if api := vars(self).pop("api", None):
            self.bot.github.forget(api.full_name)
