"""What can become of a request on one target."""

from dataclasses import dataclass, field

from bot.model import Pick


@dataclass(frozen=True)
class _OnTarget:
    target: str
    after: int | None = field(default=None, kw_only=True)
    """The open backport that it needs, and stands on."""


@dataclass(frozen=True)
class WithPull(_OnTarget):
    """The outcomes that name a PR."""

    branch: str
    number: int


@dataclass(frozen=True)
class Opened(WithPull):
    pick: Pick
    recipe: str
    kept: bool
    """The PR is of a person's commits, and not of the pick."""


@dataclass(frozen=True)
class Rebuilt(WithPull):
    pick: Pick
    recipe: str


@dataclass(frozen=True)
class AlreadyOpen(WithPull):
    lacking: tuple[str, ...] = ()
    """The sources that the open PR does not have."""


@dataclass(frozen=True)
class Declined(WithPull):
    """Someone closed the earlier PR, so a sweep opens no other."""


@dataclass(frozen=True)
class NotOpened(_OnTarget):
    """The pick says why: the fix is present, was refused, or has a conflict that gets no PR."""

    pick: Pick
    recipe: str = ""


@dataclass(frozen=True)
class DryRun(_OnTarget):
    pick: Pick


@dataclass(frozen=True)
class UnknownBranch(_OnTarget):
    nearest: tuple[str, ...]


@dataclass(frozen=True)
class NotAllowed(_OnTarget):
    allowed: tuple[str, ...]


@dataclass(frozen=True)
class Cancelled(_OnTarget):
    """A later command withdrew the request."""


@dataclass(frozen=True)
class Failed(_OnTarget):
    cause: str


Picked = Opened | Rebuilt | NotOpened | DryRun
Outcome = Picked | AlreadyOpen | Declined | UnknownBranch | NotAllowed | Cancelled | Failed
