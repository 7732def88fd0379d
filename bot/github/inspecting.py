"""Reads a repository's settings for `doctor`, through PyGithub: branches, rules and runners."""

import json
import math
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Annotated, Any, TypeVar

import requests
from github import Auth, Github, GithubException
from github.Repository import Repository
from github.SelfHostedActionsRunner import SelfHostedActionsRunner

from bot.github.api import PAGE, retrying, segment
from bot.github.errors import GitHubError
from bot.github.pacing import Pacer
from bot.github.reading import Value, at, pluck
from bot.github.refusals import refusal
from bot.github.repo import Repo
from bot.github.scope import RepoScope, if_present
from bot.github.transport import API_VERSION, USER_AGENT, Reply
from bot.github.values import RulesetRule

T = TypeVar("T")


@dataclass(frozen=True)
class Runner:
    """A self-hosted runner of GitHub Actions."""

    status: str
    labels: tuple[str, ...]


@dataclass(frozen=True)
class Rule:
    """Something that a branch demands of the App. `kind` is a type of rule in a ruleset."""

    kind: str
    origin: str
    checks: tuple[str, ...] = ()
    up_to_date: bool = False
    approvals: int = 0
    methods: tuple[str, ...] = ()


class _Protection(Value):
    checks: tuple[str, ...] = at("required_status_checks", "contexts", default=())
    strict: bool = at("required_status_checks", "strict", default=False)
    required_pull_request_reviews: dict[str, Any] | None = None
    approvals: int = at(
        "required_pull_request_reviews", "required_approving_review_count", default=0
    )
    need_no_pull: Annotated[tuple[str, ...], pluck("slug")] = at(
        "required_pull_request_reviews", "bypass_pull_request_allowances", "apps", default=()
    )
    restrictions: dict[str, Any] | None = None
    may_push: Annotated[tuple[str, ...], pluck("slug")] = at("restrictions", "apps", default=())
    signatures: bool = at("required_signatures", "enabled", default=False)
    linear: bool = at("required_linear_history", "enabled", default=False)
    locked: bool = at("lock_branch", "enabled", default=False)


class Inspector(RepoScope):
    """Looks at one repository with the credentials of `repo`. Some answers need an admin's."""

    def __init__(self, repo: Repo) -> None:
        super().__init__(repo._api, repo.full_name)
        # This waits until GitHub knows a new token, which PyGithub would not.
        repo.info()

    def branches(self) -> dict[str, bool]:
        """Each branch, and whether anything protects it."""
        return self._ask(
            "branches", lambda _, repo: {one.name: one.protected for one in repo.get_branches()}
        )

    def ruleset_rules(self, branch: str) -> list[Rule]:
        """The rules that these credentials can't bypass. The branch need not exist."""
        path = f"/rules/branches/{segment(branch)}"
        # PyGithub reads the rules only of a branch that exists.
        rules = _if_visible(lambda: list(self._list(RulesetRule, path))) or []
        binding = {
            ruleset: f"ruleset {ruleset}"
            for ruleset in {rule.ruleset_id for rule in rules}
            if not self._bypasses(ruleset)
        }
        return [
            Rule(rule.type, origin, rule.checks, rule.strict, rule.approvals, rule.methods)
            for rule in rules
            if (origin := binding.get(rule.ruleset_id))
        ]

    def protection_rules(self, branch: str, app_slug: str) -> list[Rule] | None:
        """Classic branch protection as it binds the App; None unless an admin asks."""
        try:
            data = self._ask(
                "branch protection",
                lambda _, repo: repo.get_branch(branch).get_protection().raw_data,
            )
        except GitHubError as error:
            if error.status not in (403, 404):
                raise
            return [] if "not protected" in error.message.lower() else None
        found = _Protection.from_github(data)
        origin = "branch protection"
        reviewed = found.required_pull_request_reviews is not None
        shut_out = found.restrictions is not None and app_slug not in found.may_push
        rules = {
            Rule("required_status_checks", origin, found.checks, found.strict): bool(
                found.checks or found.strict
            ),
            Rule("pull_request", origin, approvals=found.approvals): (
                reviewed and app_slug not in found.need_no_pull
            ),
            Rule("update", origin): found.locked or shut_out,
            Rule("required_signatures", origin): found.signatures,
            Rule("required_linear_history", origin): found.linear,
        }
        return [rule for rule, applies in rules.items() if applies]

    def workflow_state(self, file: str) -> str | None:
        """Whether a workflow is "active" or disabled; None if there is no such workflow."""
        return if_present(
            lambda: self._ask("workflow", lambda _, repo: repo.get_workflow(file).state)
        )

    def runners(self) -> list[Runner] | None:
        """The repository's own self-hosted runners; None unless an admin asks."""
        return self._runners(lambda _, repo: repo.get_self_hosted_runners())

    def organisation_runners(self) -> list[Runner] | None:
        """The self-hosted runners of the repository's owner; None unless its admin asks."""
        owner = self.full_name.partition("/")[0]
        return self._runners(
            lambda github, _: github.get_organization(owner).get_self_hosted_runners()
        )

    def _runners(
        self, listing: Callable[[Github, Repository], Iterable[SelfHostedActionsRunner]]
    ) -> list[Runner] | None:
        def read(github: Github, repo: Repository) -> list[Runner]:
            return [
                Runner(one.status, tuple(str(label["name"]) for label in one.labels))
                for one in listing(github, repo)
            ]

        return _if_visible(lambda: self._ask("runners", read))

    def _bypasses(self, ruleset: int) -> bool:
        allowed = if_present(
            lambda: self._ask(
                "ruleset", lambda _, repo: repo.get_ruleset(ruleset).current_user_can_bypass
            )
        )
        return allowed in ("always", "exempt")

    def _ask(self, subject: str, question: Callable[[Github, Repository], T]) -> T:
        """Put a question to PyGithub, and turn its failures into this package's."""
        transport = self._api.transport
        request = f"a request for the {subject} of {self.full_name}"

        def attempt() -> T:
            try:
                with self._connect() as github:
                    return question(github, github.get_repo(self.full_name))
            except GithubException as error:
                reply = Reply(error.status, error.headers or {}, json.dumps(error.data))
                raise refusal(request, reply, Pacer(0)) from None
            except requests.RequestException as error:
                raise transport.unreachable(error) from None
            except (AssertionError, RuntimeError) as error:
                # This is how PyGithub keeps the token from going to another address.
                text = f"GitHub sent {request} on to another address ({error})"
                raise GitHubError(f"{text}; is the API's URL right?") from None

        return retrying()(attempt)

    def _connect(self) -> Github:
        return Github(
            auth=Auth.Token(self._api.credentials.token()),
            base_url=self._api.transport.api_url,
            timeout=math.ceil(self._api.transport.timeout),
            user_agent=USER_AGENT,
            api_version=API_VERSION,
            per_page=PAGE,
            lazy=True,
            # Its own retries sleep through a rate limit, and its own pacing slows every read.
            retry=None,
            seconds_between_requests=None,
        )


def _if_visible(read: Callable[[], T]) -> T | None:
    try:
        return read()
    except GitHubError as error:
        if error.status not in (403, 404):
            raise
        return None
