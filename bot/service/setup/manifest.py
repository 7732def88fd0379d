"""What the App asks GitHub for."""

import re
from dataclasses import dataclass
from urllib.parse import urlsplit

from bot.model import PickgateError
from bot.names import OWNER
from bot.service.settings import Settings, is_loopback

# Name: the level, and what needs it.
PERMISSIONS = {
    "contents": ("write", "fetch, push backport branches, and merge"),
    "pull_requests": ("write", "open backport PRs and ask for reviews"),
    "issues": ("write", "reply to commands, and keep sweeps' tracking issues"),
    "checks": ("write", "show the gate's check run"),
    "actions": ("write", "start and cancel validations on your runners"),
    "workflows": ("write", "backport a change to a workflow file"),
    "statuses": ("read", "see other systems' results"),
    "metadata": ("read", "look up a commenter's permission"),
    "members": ("read", "look up the teams that a policy names"),
}
EVENTS = (
    "issue_comment",
    "pull_request",
    "pull_request_review",
    "push",
    "check_run",
    "check_suite",
    "status",
    "workflow_run",
)
# Without these, a rename, or a command in an issue's description or in a comment on the code, is
# noticed only at the next periodic look.
OPTIONAL_EVENTS = ("repository", "issues", "pull_request_review_comment")
WEBHOOK_PATH = "/webhook"
_NAME_CHARS = 34


@dataclass(frozen=True)
class Registration:
    settings: Settings
    service_url: str
    organisation: str | None

    def __post_init__(self) -> None:
        if self.organisation is not None and not re.fullmatch(OWNER, self.organisation):
            raise PickgateError(f"--org: {self.organisation!r} is not an organisation's name.")
        try:
            url = urlsplit(self.service_url)
            plain = url.port != 0 and not (url.query or url.fragment or url.username)
        except ValueError:
            plain = False
        if not (plain and url.scheme in ("http", "https") and url.hostname):
            raise PickgateError("--url takes the service's address, such as https://HOST.")
        github_is_here = is_loopback(urlsplit(self.settings.api_url).hostname or "")
        if is_loopback(url.hostname) and not github_is_here:
            raise PickgateError(
                f"--url: GitHub can't reach {url.hostname}. Give the address of the proxy or "
                "tunnel in front of the service."
            )

    @property
    def form_url(self) -> str:
        account = f"/organizations/{self.organisation}" if self.organisation else ""
        return f"{self.settings.web_url}{account}/settings/apps/new"

    def manifest(self, redirect_url: str) -> dict[str, object]:
        home = self.service_url.rstrip("/").removesuffix(WEBHOOK_PATH)
        account = self.organisation or next(iter(self.settings.owners), "")
        return {
            # Names are unique on a GitHub; its form lets the user change this one.
            "name": f"pickgate-{account}"[:_NAME_CHARS].rstrip("-"),
            "description": "Backports fixes, and merges them after GPU validation and approval.",
            "url": home,
            "hook_attributes": {"url": home + WEBHOOK_PATH, "active": True},
            "redirect_url": redirect_url,
            # A private App can be installed only on the account that owns it.
            "public": bool(set(self.settings.owners) - {account.lower()}),
            "default_permissions": {name: level for name, (level, _) in PERMISSIONS.items()},
            "default_events": [*EVENTS, *OPTIONAL_EVENTS],
        }
