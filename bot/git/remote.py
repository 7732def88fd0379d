"""Talking to a server: its address and token, and what its failures and answers mean."""

import base64
import re
from collections.abc import Callable
from dataclasses import dataclass, field
from urllib.parse import urlsplit

from bot.git.process import Git, GitError, failure
from bot.model import CommitId, TransientError
from bot.redact import redact

_STALL_SECONDS = 60
_MISSING = re.compile(r"couldn't find remote ref (\S+)|not our ref (\w+)|unadvertised object (\w+)")
_UNKNOWN_TOKEN = re.compile(r"could not read Username|Authentication failed|returned error: 401")
_REFUSED = re.compile(
    r"repository .*not found|returned error: 4(?:03|04|10|51)|does not appear to be a git repo"
    r"|transport '.*' not allowed|invalid refspec",
    re.IGNORECASE,
)


class MissingRefError(GitError):
    """The server answered, and has no such ref or commit."""


class RemoteRefusedError(GitError):
    """The server has no such repository, or denies access to it."""


class TransferError(GitError, TransientError):
    """A fetch or push failed on the way, or its token had expired."""


@dataclass(frozen=True)
class Remote:
    """A repository on a server, and the token that opens it."""

    url: str
    token: str | None = field(default=None, repr=False)
    token_is_new: bool = field(default=False, compare=False)
    """GitHub may refuse a token in its first seconds, so a refusal is then not final."""
    reject: Callable[[str], object] | None = field(default=None, compare=False, repr=False)
    """Is given the token if the server no longer knows it, so that the next try has another."""

    def authorize(self, git: Git) -> Git:
        """Send the token to this server alone, by a setting that is never written down."""
        settings = {
            "credential.helper": "",
            "http.lowSpeedLimit": "1",
            "http.lowSpeedTime": str(_STALL_SECONDS),
            "protocol.version": "2",
        }
        address = urlsplit(self.url)
        if self.token and address.scheme in ("http", "https"):
            basic = base64.b64encode(f"x-access-token:{self.token}".encode()).decode()
            key = f"http.{address.scheme}://{address.netloc}/.extraHeader"
            settings[key] = f"Authorization: Basic {basic}"
        return git.configured(settings)

    def error(self, command: str, stderr: bytes) -> GitError:
        said = str(failure(command, stderr))
        if self.token:
            said = said.replace(self.token, "[redacted]")
        if self.token and self.reject and _UNKNOWN_TOKEN.search(said) and not self.token_is_new:
            self.reject(self.token)
        if missing := _MISSING.search(said):
            return MissingRefError(f"{redact(self.url)} has no {missing[missing.lastindex or 0]}.")
        if _REFUSED.search(said) and "rate limit" not in said.lower() and not self.token_is_new:
            return RemoteRefusedError(said)
        return TransferError(said)


@dataclass(frozen=True)
class Update:
    """One ref to push."""

    ref: str
    """The ref's full name, such as refs/heads/main."""
    commit: CommitId | None
    """Where the ref is to point; None deletes it."""
    expected: str | None = None
    """The lease: where the ref must be now, or "" for nowhere. None allows a fast-forward only."""


@dataclass(frozen=True)
class Accepted:
    """The server made the update."""


@dataclass(frozen=True)
class Stale:
    """The ref was not where the update expected it: fetch, and decide again."""


@dataclass(frozen=True)
class Refused:
    """The server would not make the update."""

    reason: str
    """Why not, in the server's words."""


Pushed = Accepted | Stale | Refused


class PushFaultError(TransferError):
    """The server failed to update some refs, for no fault of theirs."""

    def __init__(self, message: str, settled: dict[str, Pushed]) -> None:
        super().__init__(message)
        self.settled = settled
        """What became of the push's other refs."""


_SERVER_FAULT = re.compile(
    r"cannot lock ref|failed to lock|unpacker error|unable to migrate|internal server error"
    r"|error in commit_refs|due to timeout|\A(?:failure|failed|failed to update ref|timed out)$",
    re.IGNORECASE | re.MULTILINE,
)
_STALE = re.compile(
    r"stale info|non-fast-forward|fetch first|but expected|reference already exists"
    r"|incorrect old value"
)


def is_passing_fault(refused: Refused) -> bool:
    """Whether a busy or failing server rejected an update, and not a rule of the repository."""
    return "exists; cannot create" not in refused.reason and bool(
        _SERVER_FAULT.search(refused.reason)
    )


def parse_push(stdout: bytes, stderr: bytes) -> dict[str, Pushed]:
    """Read the output of `git push --porcelain`."""
    lines = redact(stderr.decode(errors="replace")).splitlines()
    remarks = [line[7:].strip() for line in lines if line.startswith("remote:")]
    results: dict[str, Pushed] = {}
    for flag, ref, summary in re.findall(
        r"^(.)\t[^\t:]*:([^\t]+)\t(.*)$", redact(stdout.decode(errors="replace")), re.MULTILINE
    ):
        if flag != "!":
            results[ref] = Accepted()
        elif not summary.startswith("[remote failure]"):
            reason = summary.partition("(")[2].removesuffix(")") or summary
            if summary.startswith("[remote rejected]"):
                reason = "\n".join([reason, *filter(None, remarks)])
            results[ref] = Stale() if _STALE.search(reason) else Refused(reason)
    return results
