"""The sandbox as its owner sees it: what GitHub's settings pages and buttons would do."""

import secrets
import shutil
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any, Self

from bot.sandbox import auto_merge, installing, moving, smart_http
from bot.sandbox.actions import reporting, scheduling, steps, triggers
from bot.sandbox.actions.context import workflow_actor
from bot.sandbox.actions.records import Runner
from bot.sandbox.api import checks
from bot.sandbox.copying import copy_repository
from bot.sandbox.records import ROLES, Actor, Json, Protection, Pull, Repo
from bot.sandbox.server import Exchange, Server
from bot.sandbox.storage import HEADS, SandboxError, Storage

_PEOPLE = {"maintainer": "admin", "developer": "write", "outsider": "read"}
_APP_PERMISSIONS = {
    **dict.fromkeys(("actions", "checks", "contents", "issues", "pull_requests"), "write"),
    **dict.fromkeys(("administration", "members", "statuses"), "read"),
    "workflows": "write",
}
_APP_EVENTS = (
    *("check_run", "check_suite", "issue_comment", "issues", "pull_request"),
    *(
        "pull_request_review",
        "pull_request_review_comment",
        "push",
        "repository",
        "status",
        "workflow_run",
    ),
)


class Sandbox:
    """A local GitHub with one App and three people. Its repositories are kept under `root`."""

    def __init__(self, root: Path, *, port: int = 0) -> None:
        root = root.resolve()
        smart_http.install_hook(root)
        self._server = Server(root, port)
        self._world = world = self._server.world
        world.listeners += [triggers.on_event, auto_merge.on_event]
        self._default_roles: dict[str, str] = {}
        self.url = world.url
        self.faults = world.faults
        self.fleet = world.fleet
        self.webhooks = world.webhooks
        self.requests = self._server.requests
        self.now = world.now
        self.tokens: dict[str, str] = {}
        for login, role in _PEOPLE.items():
            self.add_user(login, role)
        owner = world.user("maintainer")
        self.app = world.add_app("pickgate", owner, _APP_PERMISSIONS, list(_APP_EVENTS))
        self.app_id = self.app.id
        self.private_key = self.app.private_key
        self.webhook_secret = self.app.webhook_secret
        self.bot_login = self.app.bot.login

    def start(self) -> Self:
        self.webhooks.start()
        self._server.start()
        return self

    def stop(self) -> None:
        self._server.stop()
        scheduling.shut_down(self._world)
        self.webhooks.stop()
        for repo in self._world.repos.values():
            with repo.lock:
                repo.storage.close()

    __enter__ = start

    def __exit__(self, *_: object) -> None:
        self.stop()

    def advance(self, seconds: float) -> None:
        """Move the clock forward. Tokens expire by it; JWTs are checked against real time."""
        self._world.offset += seconds

    def observe(
        self, on_exchange: Callable[[Exchange], None], on_event: Callable[[str, Json], None]
    ) -> None:
        self._server.observers.append(on_exchange)
        self.webhooks.observers.append(on_event)

    def add_user(self, login: str, permission: str = "read", *, email: str | None = None) -> str:
        """Add a person with this permission on every repository, and return their token."""
        user = self._world.account(login)
        user.email = email or user.email
        self._default_roles[login] = permission
        for repo in self._world.repos.values():
            self._grant_default(repo, login)
        self.tokens[login] = f"ghp_{secrets.token_hex(18)}"
        self._world.tokens[self.tokens[login]] = Actor(user)
        return self.tokens[login]

    def _grant_default(self, repo: Repo, login: str) -> None:
        role = "admin" if repo.owner.login == login else self._default_roles[login]
        # Anybody can read a public repository, which doesn't make them a collaborator.
        outside = role == "read" and not repo.private
        self.set_permission(repo.full_name, login, "none" if outside else role)

    def set_permission(self, repo: str, login: str, permission: str) -> None:
        if permission not in ROLES:
            raise SandboxError(f"a permission is one of {', '.join(ROLES)}, not {permission!r}")
        roles, user = self.repo(repo).roles, self._world.user(login)
        roles[user] = permission
        if permission == "none":
            del roles[user]

    def add_team(self, name: str, members: Iterable[str]) -> None:
        """`name` is "organization/team"."""
        self._world.teams[name.lower()] = {self._world.user(login) for login in members}

    def add_repo(
        self,
        name: str,
        copy_of: Path | None = None,
        *,
        installed: bool = True,
        private: bool = False,
        fork_of: str | None = None,
    ) -> Repo:
        """An empty repository, a copy of a local one, or a fork of another in the sandbox."""
        world = self._world
        moving.check_name_is_free(world, name)
        number = world.next_id()
        # A repository that moved has kept its folder.
        suffix = f".{number}" if name.lower() in world.old_names else ""
        path = world.root / "repositories" / f"{name}.git{suffix}"
        if path.exists():
            raise SandboxError(f"{name} exists already, in {path}")
        login, short_name = name.split("/")
        owner, storage = world.account(login, "Organization"), Storage(path, "main")
        repo = Repo(number, owner, short_name, storage, "main", private, world.now())
        if fork_of:
            repo.parent = parent = self.repo(fork_of)
            repo.lock, repo.default_branch = parent.lock, parent.default_branch
            storage.share_objects(parent.storage)
            storage.load_refs(
                {HEADS + name: sha for name, sha in parent.storage.branches().items()}
            )
        elif copy_of:
            try:
                repo.default_branch = copy_repository(copy_of, storage)
            except SandboxError:
                shutil.rmtree(path)
                raise
            repo.copied_refs = dict(storage.refs)
        storage.point_head(repo.default_branch)
        world.repos[name.lower()] = repo
        for login in self._default_roles:
            self._grant_default(repo, login)
        if installed:
            self.install(name)
        return repo

    def repo(self, name: str) -> Repo:
        return self._world.repo(name)

    def rename(self, name: str, short_name: str) -> str:
        """Give a repository another name under the same owner, and return the new OWNER/REPO."""
        repo = self.repo(name)
        moving.rename(self._world, repo, short_name, self.app.owner)
        return repo.full_name

    def transfer(self, name: str, owner: str, *, installed: bool = True) -> str:
        """Give a repository to another owner, and return the new OWNER/REPO."""
        repo, account = self.repo(name), self._world.account(owner, "Organization")
        moving.transfer(self._world, repo, account, self.app.owner, installed=installed)
        return repo.full_name

    def clone_url(self, name: str) -> str:
        return f"{self.url}/{self.repo(name).full_name}.git"

    def protect(self, repo: str, pattern: str, **rules: Any) -> None:
        """Protect the matching branches. `rules` are the fields of `Protection`."""
        rules = {key: tuple(it) if isinstance(it, list) else it for key, it in rules.items()}
        rules.setdefault("ruleset", rules.get("merge_queue", False))
        self.repo(repo).protections.append(Protection(pattern=pattern, **rules))

    def install(self, name: str) -> None:
        repo = self.repo(name)
        installing.install(self._world, self.app, repo.owner, [repo], self.app.owner)

    def uninstall(self, name: str) -> None:
        installing.uninstall(self._world, self.app, self.repo(name), self.app.owner)

    def set_webhook_url(self, url: str) -> None:
        self.app.webhook_url = url

    def deliveries_idle(self, timeout: float = 0) -> bool:
        return self.webhooks.idle(timeout)

    def expire_tokens(self) -> None:
        """Expire every installation token that has been issued."""
        for actor in list(self._world.tokens.values()):
            if actor.installation:
                actor.expires = 0

    def press_button(self, repo: str, check_run: int, identifier: str, login: str) -> None:
        """Press one of a check run's buttons, for which GitHub has no API."""
        found, user = self.repo(repo), self._world.user(login)
        with found.lock:
            run = found.check_runs[check_run]
            if identifier not in [action["identifier"] for action in run.actions]:
                raise SandboxError(f"the check run {run.name} has no button {identifier!r}")
            if run.status != "completed":
                raise SandboxError(f"the check run {run.name} shows no button until it completes")
            if not found.allows(user, "write"):
                raise SandboxError(f"{login} needs write permission to press a button")
            pressed = {"requested_action": {"identifier": identifier}}
            checks.announce_run(self._world, found, run, "requested_action", user, **pressed)

    def report_workflow(
        self, repo: str, sha: str, workflow: str, jobs: dict[str, str], event: str = "pull_request"
    ) -> None:
        """Show a finished run of a workflow on a commit, with each job's conclusion."""
        found = self.repo(repo)
        with found.lock:
            reporting.report(self._world, found, sha, workflow, event, jobs)

    def add_runner(self, labels: Iterable[str], env: dict[str, str] | None = None) -> Runner:
        """A self-hosted runner for every repository. Its jobs run here, as the current user."""
        number = self._world.next_id()
        runner = Runner(number, f"runner-{number}", ("self-hosted", *labels), env or {})
        self.fleet.runners.append(runner)
        scheduling.assign_jobs(self._world)
        return runner

    def workflow_token(self, repo: str, **permissions: str) -> str:
        """A token such as a job gets, for a step that runs outside the sandbox's runners."""
        token = f"ghs_{secrets.token_hex(18)}"
        self._world.tokens[token] = workflow_actor(self._world, self.repo(repo), permissions)
        return token

    def enqueue(self, repo: str, number: int) -> str:
        """Have the merge queue test a PR, and return that commit. The queue merges nothing."""
        found = self.repo(repo)
        with found.lock:
            pull: Pull = found.open_pulls[number]
            return triggers.enqueue(self._world, pull, self.app.owner)

    def kill_job(self, runner: Runner) -> None:
        """End the runner's job as a crash of its machine would, with no step run afterwards."""
        if job := runner.job:
            steps.interrupt(job, "killed")
