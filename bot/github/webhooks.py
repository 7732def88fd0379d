"""Checks a webhook's signature, and reduces its payload to the few facts that are acted on."""

import hmac
import json
from datetime import datetime
from typing import Annotated, Any

from pydantic import AliasChoices, AliasPath, BeforeValidator, Field, ValidationError

from bot.github.reading import Text, Value, at, first_problem, pluck
from bot.limits import WEBHOOK_BYTES
from bot.model import CommitId, PickgateError

# The events that matter, and the fields without which each is malformed.
_REQUIRED = {
    "issue_comment": ("repo", "action", "sender", "numbers", "comment_id", "time"),
    "issues": ("repo", "action", "numbers"),
    "pull_request": ("repo", "action", "numbers", "base_ref", "head_sha"),
    "pull_request_review": ("repo", "action", "numbers", "base_ref", "head_sha"),
    "pull_request_review_comment": ("repo", "action", "numbers"),
    "push": ("repo", "ref"),
    "status": ("repo", "head_sha"),
    "check_run": ("repo", "head_sha", "check_name"),
    "check_suite": ("repo", "action", "head_sha"),
    "workflow_run": ("repo", "action", "run_id"),
    "repository": ("repo", "action"),
    "installation": ("action",),
    "installation_repositories": ("action",),
}


class MalformedEvent(PickgateError):
    """A signed payload that is not what its kind promises."""


def _first(*paths: str, default: Any) -> Any:
    choices = AliasChoices(*(AliasPath(*path.split(".")) for path in paths))
    return Field(default, validation_alias=choices)


class Event(Value):
    """What a webhook says has happened. Fields that its kind lacks are empty."""

    kind: str
    action: Text = ""
    repo: str = at("repository", "full_name", default="")
    repo_id: Annotated[int, Field(gt=0, lt=2**63)] | None = at("repository", "id", default=None)
    sender: str = at("sender", "login", default="")
    """For an edited comment, the editor."""
    numbers: Annotated[
        tuple[int, ...],
        pluck("number"),
        BeforeValidator(lambda value: [value] if isinstance(value, int) else value),
    ] = _first(
        "pull_request.number",
        "issue.number",
        "check_run.pull_requests",
        "check_suite.pull_requests",
        default=(),
    )
    """The issue or PR. A check names several, or for a fork's head none."""
    is_pull: Annotated[bool, BeforeValidator(bool)] = _first(
        "pull_request", "issue.pull_request", default=False
    )
    time: datetime | None = _first(
        "comment.updated_at", "pull_request.updated_at", "issue.updated_at", default=None
    )
    base_ref: str = at("pull_request", "base", "ref", default="")
    previous_base: str = at("changes", "base", "ref", "from", default="")
    head_ref: str = at("pull_request", "head", "ref", default="")
    head_sha: CommitId = _first(
        "pull_request.head.sha",
        "check_run.head_sha",
        "check_suite.head_sha",
        "sha",
        "after",
        default="",
    )
    ref: str = at("ref", default="")
    """What was pushed, in full: refs/heads/main."""
    merged: Annotated[bool, BeforeValidator(bool)] = _first(
        "pull_request.merged", "pull_request.merged_at", default=False
    )
    comment_id: int | None = at("comment", "id", default=None)
    comment_body: Text = at("comment", "body", default="")
    review_body: Text = at("review", "body", default="")
    description: Text = _first("pull_request.body", "issue.body", default="")
    previous_body: str | None = at("changes", "body", "from", default=None)
    changed_body: Annotated[bool, BeforeValidator(lambda change: change is not False)] = at(
        "changes", "body", default=False
    )
    """An edit was of the text, and not only of a title or a base."""
    label: str = at("label", "name", default="")
    check_name: str = _first("check_run.name", "context", default="")
    app_id: int | None = _first("check_run.app.id", "check_suite.app.id", default=None)
    external_id: Text = at("check_run", "external_id", default="")
    run_id: int | None = at("workflow_run", "id", default=None)
    repositories: Annotated[tuple[str, ...], pluck("full_name")] = _first(
        "repositories_added", "repositories", default=()
    )
    """Those that an installation event added."""

    @property
    def number(self) -> int | None:
        return self.numbers[0] if self.numbers else None

    @property
    def pushed_branch(self) -> str | None:
        return self.ref.removeprefix("refs/heads/") if self.ref.startswith("refs/heads/") else None


def verify_signature(secret: str, body: bytes, signature: str | None) -> bool:
    """Whether GitHub sent this body. `signature` is the header X-Hub-Signature-256."""
    if not secret or not signature:
        return False
    expected = "sha256=" + hmac.digest(secret.encode(), body, "sha256").hex()
    return hmac.compare_digest(expected.encode(), signature.encode(errors="replace"))


def parse_event(kind: str, body: bytes) -> Event | None:
    """Read a payload whose header X-GitHub-Event is `kind`; None if pickgate has no use for it."""
    if kind not in _REQUIRED:
        return None
    if len(body) > WEBHOOK_BYTES:
        raise MalformedEvent(f"the {kind} event is over the limit of {WEBHOOK_BYTES:,} bytes")
    try:
        payload = json.loads(body)
    except (ValueError, RecursionError):
        payload = None
    if not isinstance(payload, dict):
        raise MalformedEvent(f"the {kind} event is not a JSON object")
    payload["kind"] = kind
    if kind == "installation" and payload.get("action") in ("deleted", "suspend"):
        payload.pop("repositories", None)
    try:
        event = Event.model_validate(payload, by_alias=True, by_name=False)
    except ValidationError as error:
        raise MalformedEvent(f"the {kind} event is malformed: {first_problem(error)}") from None
    if missing := [name for name in _REQUIRED[kind] if not getattr(event, name)]:
        raise MalformedEvent(f"the {kind} event lacks: {', '.join(missing)}")
    return event
