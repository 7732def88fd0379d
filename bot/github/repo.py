"""The client for one repository. It owns no connection, so it is free to make and to drop."""

import base64
from collections.abc import Callable
from datetime import datetime
from itertools import islice, takewhile

from bot.git import Remote
from bot.github.actions import Actions
from bot.github.api import PAGE, Api, segment
from bot.github.checks import Checks
from bot.github.errors import GitHubError, TooLarge
from bot.github.issues import Issues
from bot.github.pulls import Pulls
from bot.github.scope import RepoScope, if_present
from bot.github.values import (
    Identity,
    Permission,
    ProtectedBranch,
    Push,
    RepoInfo,
    RulesetRule,
    User,
)
from bot.limits import MIB
from bot.model import CommitId, Person

# Beyond this, GitHub leaves a file's content out of its answer.
_ENDS_APPROVALS = (
    "dismiss_stale_reviews",
    "dismiss_stale_reviews_on_push",
    "require_last_push_approval",
)
_FILE_BYTES = 1 * MIB


class Repo(Pulls, Issues, Checks, Actions):
    """Everything that pickgate asks of GitHub about one repository."""

    def __init__(
        self,
        api: Api,
        full_name: str,
        read_info: Callable[[Api, str], RepoInfo],
        identify: Callable[[Api], Identity],
    ) -> None:
        super().__init__(api, full_name)
        self._read_info = read_info
        self._identify = identify

    def identity(self) -> Identity:
        """Who this client acts as."""
        return self._identify(self._api)

    def neighbour(self, full_name: str) -> "Repo":
        """Another repository, with these credentials: enough to read one that is public."""
        return Repo(self._api, full_name, self._read_info, self._identify)

    def info(self) -> RepoInfo:
        """The repository's own facts, such as its default branch, at most a minute old."""
        return self._read_info(self._api, self.full_name)

    def remote(self) -> Remote:
        """Where git fetches and pushes. Ask anew for each transfer, since the token expires."""
        credentials = self._api.credentials
        url, token = self.info().clone_url, credentials.token()
        is_new = credentials.if_new(token) is not None
        return Remote(url, token, token_is_new=is_new, reject=credentials.reject)

    def file(self, path: str, ref: str | None = None, *, limit: int = _FILE_BYTES) -> bytes | None:
        """A file's content at `ref`, or on the default branch."""
        url = f"{self._root}/contents/{segment(path, slashes=True)}"
        data = if_present(lambda: self._api.get(url, {"ref": ref}))
        if data is None:
            return None
        if not isinstance(data, dict) or data.get("type") != "file":
            raise GitHubError(f"{path} in {self.full_name} is not a file")
        limit = min(limit, _FILE_BYTES)
        if data["size"] > limit or (data["size"] and not data.get("content")):
            raise TooLarge(f"{path} has {data['size']:,} bytes, and the limit is {limit:,}")
        return base64.b64decode(data["content"])

    def branch_head(self, branch: str) -> CommitId | None:
        return self.ref(f"refs/heads/{branch}")

    def ref(self, name: str) -> CommitId | None:
        """Where a ref, named in full, points."""
        url = f"{self._root}/git/ref/{segment(name.removeprefix('refs/'), slashes=True)}"
        data = if_present(lambda: self._api.get(url))
        return CommitId(data["object"]["sha"]) if data else None

    def pushes(self, branch: str, *, repo: str | None = None) -> list[Push] | None:
        """A branch's latest updates, newest first; None if `repo`, a fork, can't be seen."""
        scope: RepoScope = self.neighbour(repo or self.full_name)
        try:
            return list(
                islice(scope._list(Push, "/activity", {"ref": f"refs/heads/{branch}"}), PAGE)
            )
        except GitHubError as error:
            if error.status in (403, 404):
                return None
            raise

    def keeps_approvals(self, branch: str) -> bool:
        """Tell whether GitHub's rules for a branch are known to let approvals outlive a push."""
        name = segment(branch, slashes=True)
        try:
            rules = self._api.pages(f"{self._root}/rules/branches/{name}", None, key="")
            settings = [rule.get("parameters") or {} for rule in rules]
            summary = self._api.get(f"{self._root}/branches/{name}").get("protection") or {}
            if summary.get("enabled"):
                classic = self._api.get(f"{self._root}/branches/{name}/protection")
                settings.append(classic.get("required_pull_request_reviews") or {})
        except GitHubError as error:
            # Classic protection can be read only with the permission `administration`.
            if error.status in (403, 404):
                return False
            raise
        return not any(each.get(switch) for each in settings for switch in _ENDS_APPROVALS)

    def required_checks(self, branch: str) -> set[str]:
        """Return the checks that a branch's protection and rulesets ask for."""
        found = self._find(ProtectedBranch, f"/branches/{segment(branch)}")
        try:
            rules = list(self._list(RulesetRule, f"/rules/branches/{segment(branch)}"))
        except GitHubError as error:
            # Older servers have no rulesets, and some plans have none for private repositories.
            if error.status not in (403, 404):
                raise
            rules = []
        return {*(found.checks if found else ()), *(name for rule in rules for name in rule.checks)}

    def rewrites(self, branch: str, since: datetime) -> list[Push]:
        """List the force-pushes and deletions of a branch since a time, newest first."""
        found: list[Push] = []
        # Asked for by kind, the lists stay the same while the branch only moves on, and are free.
        for kind in ("force_push", "branch_deletion"):
            query = {"ref": f"refs/heads/{branch}", "activity_type": kind}
            found += takewhile(
                lambda push: push.time >= since, self._list(Push, "/activity", query)
            )
        return sorted(found, key=lambda push: push.time, reverse=True)

    def permission(self, login: str) -> Permission:
        url = f"{self._root}/collaborators/{segment(login)}/permission"
        data = if_present(lambda: self._api.get(url)) or {}
        base = Permission.__members__.get(str(data.get("permission")).upper(), Permission.NONE)
        # Only role_name tells maintain from write, and triage from read. A custom role has its
        # organisation's name for it there, and counts as its base.
        finer = {("maintain", Permission.WRITE), ("triage", Permission.READ)}
        role = data.get("role_name")
        return Permission.named(str(role)) if (role, base) in finer else base

    def in_team(self, team: str, login: str) -> bool:
        """Whether `login` is an active member of ORG/TEAM."""
        org, _, slug = team.removeprefix("@").partition("/")
        url = f"/orgs/{segment(org)}/teams/{segment(slug)}/memberships/{segment(login)}"
        data = if_present(lambda: self._api.get(url)) or {}
        return bool(data.get("state") == "active")

    def person(self, login: str, user_id: int) -> Person:
        """A name and a noreply address that GitHub links to the account. Costs no request."""
        return noreply_person(self._api, login, user_id)


def find_user(api: Api, login: str) -> User | None:
    return if_present(lambda: User.from_github(api.get(f"/users/{segment(login)}")))


def noreply_person(api: Api, login: str, user_id: int) -> Person:
    mailbox = f"{user_id}+{login}" if user_id else login
    return Person(login, f"{mailbox}@{api.transport.noreply_domain}")
