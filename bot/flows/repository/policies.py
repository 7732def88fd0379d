"""Finds the policy that holds in a repository, and notices when one has vanished.

Without a policy the gate asks for nothing, and GitHub takes its neutral check for a pass. So once a
repository has had a policy, a missing or empty file is an error, and never the default policy.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from bot import limits
from bot.digests import digest
from bot.gate.suite_names import check_suite_names
from bot.github import Repo, TooLarge
from bot.model import Digest
from bot.policy import POLICY_PATH, Policy, PolicyError, load_policy
from bot.policy.errors import Problem
from bot.policy.loading import operator_policy_file, policy_text, read_policy_file
from bot.store import repositories
from bot.store.database import Database
from bot.store.tables import PolicySource, Repository

_SWITCHING_OFF = 'To switch the gate off, write a policy with `mode = "report"` under `[gate]`.'


class PolicyVanished(PolicyError):
    """The repository has had a policy, and now its file is missing or empty."""


@dataclass(frozen=True)
class PolicyFile:
    source: PolicySource
    name: str
    data: bytes | None
    """None if there is no such file."""

    @property
    def is_blank(self) -> bool:
        """Say whether it is missing, or has nothing but comments."""
        return not re.sub(r"#.*", "", policy_text(self.data or b"", self.name)).strip()

    @property
    def digest(self) -> Digest:
        return digest(policy_text(self.data or b"", self.name))

    def load(self) -> Policy:
        policy = load_policy(self.data, self.name)
        check_suite_names(policy, self.name)
        return policy


def operators_file(folder: Path | None, names: Sequence[str]) -> PolicyFile | None:
    """Read the operator's file for the first of a repository's names that has one."""
    for name in names:
        if path := operator_policy_file(folder, name):
            return PolicyFile(PolicySource.OPERATOR, f"{name}.toml", read_policy_file(path))
    return None


def unchanged_former_file(folder: Path | None, row: Repository) -> PolicyFile | None:
    """Read the operator's file under a name that has passed to another repository.

    It holds for the old repository only until it is edited, which may be meant for the new one.
    """
    files = (operators_file(folder, [name]) for name in row.former_names)
    return next((file for file in files if file and file.digest == row.policy_digest), None)


def repositorys_file(api: Repo, ref: str | None) -> PolicyFile:
    """Read the repository's own file at a commit, or on the default branch."""
    try:
        data = api.file(POLICY_PATH, ref, limit=limits.POLICY_BYTES)
    except TooLarge as error:
        raise PolicyError(POLICY_PATH, Problem("", str(error))) from None
    return PolicyFile(PolicySource.REPOSITORY, POLICY_PATH, data)


def load_and_remember(db: Database, row: Repository, file: PolicyFile) -> Policy:
    """Load the policy that holds now, and remember that the repository has had it."""
    content = file.digest
    was_operators = row.policy_source == PolicySource.OPERATOR
    # The repository's own file may ask for less, so it takes over only from an equal one.
    if was_operators and file.source is PolicySource.REPOSITORY and content != row.policy_digest:
        raise _operators_is_missing(row, has_own=not file.is_blank)
    if file.is_blank:
        if row.policy_source:
            raise blank(row, file)
        return file.load()
    word = row.word
    try:
        policy = file.load()
        word = policy.backport.command
        return policy
    finally:
        # A broken policy counts too: deleting it must not open the gate that it has closed.
        if (file.source, content, word) != (row.policy_source, row.policy_digest, row.word):
            repositories.note_policy(db, row.key, file.source, content, word)


def blank(row: Repository, file: PolicyFile) -> PolicyVanished:
    """Explain that a missing or empty file does not replace the policy that there was."""
    state = "is missing" if file.data is None else "is empty"
    name = file.name
    if file.data is None and row.policy_source == PolicySource.UNKNOWN:
        name = f"{row.name}.toml"
        state = f"is not in the operator's policy folder, and there is no {POLICY_PATH}"
    cause = f"{state}, but this repository has had a policy. Put the policy back."
    return _vanished(row, name, f"{cause} {_SWITCHING_OFF}")


def _operators_is_missing(row: Repository, *, has_own: bool) -> PolicyVanished:
    cause = "is missing from the operator's policy folder. Ask pickgate's operator to put it back."
    if row.former_names:
        cause += f" The repository was called {row.former_names[-1]}: the file needs the new name."
    if has_own:
        cause += f" {POLICY_PATH} takes over only if it has the same text as the operator's had."
    return _vanished(row, f"{row.name}.toml", f"{cause} {_SWITCHING_OFF}")


def _vanished(row: Repository, name: str, cause: str) -> PolicyVanished:
    error = PolicyVanished(name, Problem("", cause))
    error.word = row.word or None
    return error
