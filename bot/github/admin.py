"""Calls that only `setup` and `doctor` make: an App's registration and a repository's rules."""

from contextlib import closing
from dataclasses import dataclass
from typing import Annotated, Any

from pydantic import SecretStr

from bot.github.api import Api, segment
from bot.github.clients import App
from bot.github.credentials import FixedToken
from bot.github.errors import GitHubError
from bot.github.pacing import Pacer
from bot.github.repo import Repo
from bot.github.scope import RepoScope, V, if_present
from bot.github.transport import Transport
from bot.github.values import Labels, Text, Value, at, pluck


class NewApp(Value):
    id: int
    slug: str
    owner: str = at("owner", "login")
    html_url: str
    pem: SecretStr
    webhook_secret: SecretStr | None = None


class Hook(Value):
    url: Text = ""
    content_type: Text = ""
    secret: Text = ""
    """Asterisks, if there is one."""
    insecure_ssl: str | int = "0"


class Runner(Value):
    status: str
    labels: Labels = ()


@dataclass(frozen=True)
class Rule:
    """Something that a branch demands of the App. `kind` is a type of rule in a ruleset."""

    kind: str
    origin: str
    checks: tuple[str, ...] = ()
    up_to_date: bool = False
    approvals: int = 0
    methods: tuple[str, ...] = ()


class _RulesetRule(Value):
    type: str
    ruleset_id: int = 0
    checks: Annotated[tuple[str, ...], pluck("context")] = at(
        "parameters", "required_status_checks", default=()
    )
    strict: bool = at("parameters", "strict_required_status_checks_policy", default=False)
    approvals: int = at("parameters", "required_approving_review_count", default=0)
    methods: tuple[str, ...] = at("parameters", "allowed_merge_methods", default=())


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


def convert_manifest(api_url: str, code: str) -> NewApp:
    """Trade the code that ends the manifest flow for the App's secrets. It works once."""
    with closing(Transport(api_url)) as transport:
        api = Api(transport, FixedToken(""), Pacer(0), transport.plain)
        path = f"/app-manifests/{segment(code)}/conversions"
        return NewApp.from_github(api.write("POST", path, repeatable=False))


def app_hook(app: App) -> Hook:
    return if_present(lambda: Hook.from_github(app._api.get("/app/hook/config"))) or Hook()


class Inspector(RepoScope):
    def __init__(self, repo: Repo) -> None:
        super().__init__(repo._api, repo.full_name)

    def branches(self) -> dict[str, bool]:
        """Each branch, and whether anything protects it."""
        items = self._api.pages(f"{self._root}/branches")
        return {item["name"]: bool(item.get("protected")) for item in items}

    def ruleset_rules(self, branch: str) -> list[Rule]:
        """The rules that these credentials can't bypass. The branch need not exist."""
        path = f"{self._root}/rules/branches/{segment(branch)}"
        rules = self._if_offered(_RulesetRule, path) or []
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
            data = self._api.get(f"{self._root}/branches/{segment(branch)}/protection")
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
        path = f"{self._root}/actions/workflows/{segment(file)}"
        return if_present(lambda: str(self._api.get(path)["state"]))

    def runners(self) -> list[Runner] | None:
        """The repository's own self-hosted runners; None unless an admin asks."""
        return self._if_offered(Runner, f"{self._root}/actions/runners", key="runners")

    def organisation_runners(self) -> list[Runner] | None:
        path = f"/orgs/{self.full_name.partition('/')[0]}/actions/runners"
        return self._if_offered(Runner, path, key="runners")

    def _bypasses(self, ruleset: int) -> bool:
        data = if_present(lambda: self._api.get(f"{self._root}/rulesets/{ruleset}")) or {}
        return data.get("current_user_can_bypass") in ("always", "exempt")

    def _if_offered(self, kind: type[V], path: str, *, key: str = "") -> list[V] | None:
        try:
            return [kind.from_github(item) for item in self._api.pages(path, key=key)]
        except GitHubError as error:
            if error.status not in (403, 404):
                raise
            return None
