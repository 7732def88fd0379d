"""What people have decided about fixes: that a branch skips one, or has it as some commit.

Decisions are lines of JSON in one file, on a branch of their own, so that every clone has them.
Lines are only ever added, and of those about one fix and one target, the latest holds.
"""

import json
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import asdict, dataclass
from datetime import UTC, datetime
from typing import Any

from bot import limits
from bot.git import Entry, Repository
from bot.model import Change, CommitId, Person, PickgateError
from bot.names import DECISIONS_BRANCH, quoted
from bot.picking.identity import identity, lineage
from bot.picking.messages import landings
from bot.redact import printable, redact

FILE = "decisions.jsonl"
SKIP, PRESENT, TAKEN_BACK = "skip", "present", "taken back"
_REASON_CHARS = 1000


class DecisionsError(PickgateError):
    """The file of decisions can't be read. Without it, a sweep would bring skipped fixes."""


class RulingError(PickgateError):
    """What someone wants to record does not agree with the repository."""


@dataclass(frozen=True)
class Decision:
    """One line of the file. Its fields are a stored format: they can be added to, not changed."""

    target: str
    fix: CommitId
    """The fix's original commit."""
    kind: str
    by: str
    at: str
    """The time in UTC, as 2026-03-31T12:00:00Z."""
    reason: str = ""
    present_as: CommitId | None = None
    source: str = ""
    """The fix as people name it, such as #12."""
    pull: str = ""
    """OWNER/REPO#N, where commits name their PR so. The decision then holds for a reland too."""
    turn: int = 0
    """Orders the decisions of one second: a comment's id, or the microseconds of a local one."""

    @property
    def sentence(self) -> str:
        who = f"{self.by} on {self.at[:10]}"
        why = f": {self.reason.rstrip('.')}" if self.reason else ""
        if self.kind == TAKEN_BACK:
            return f"Nothing is decided for {self.target} any more."
        if self.present_as:
            return f"{self.target} has it as {self.present_as[:12]}, as said by {who}{why}."
        return f"Skipped for {self.target} by {who}{why}."


class Decisions:
    """All the lines of one or more copies of the branch."""

    def __init__(self, lines: Iterable[Decision] = ()) -> None:
        self.lines = sorted(dict.fromkeys(lines), key=lambda line: (line.at, line.turn))
        self._places: dict[str, list[int]] = defaultdict(list)
        for place, line in enumerate(self.lines):
            for name in filter(None, (line.fix, line.pull)):
                self._places[name].append(place)

    @classmethod
    def read(cls, repo: Repository, *tips: CommitId | None) -> "Decisions":
        """Read the branch at these commits. None stands for a branch that does not exist yet."""
        texts = (repo.read_file(tip, FILE) or b"" for tip in tips if tip)
        return cls(line for text in texts for line in _parse(text))

    def named(self, names: Iterable[str]) -> dict[str, Decision]:
        """Return, by target, the decisions that hold for the fix with these commits or PRs."""
        places = sorted({place for name in names for place in self._places.get(name, ())})
        latest = {self.lines[place].target: self.lines[place] for place in places}
        return {target: line for target, line in latest.items() if line.kind in (SKIP, PRESENT)}

    def about(self, repo: Repository, change: Change) -> dict[str, Decision]:
        """Return, by target, the decisions that hold for every commit of a change."""
        if not self.lines:
            return {}
        each = [self.named([*lineage(repo, sha), *_pulls(repo, sha)]) for sha in change.commits]
        return {name: line for name, line in each[-1].items() if all(name in one for one in each)}

    def standing(self) -> list[Decision]:
        """List the decisions that hold, oldest first."""
        return [one for one in self.lines if self.named([one.fix]).get(one.target) is one]


@dataclass(frozen=True)
class Ruling:
    """What someone wants to record about some fixes."""

    kind: str
    reason: str = ""
    present_as: str | None = None

    def lines(
        self,
        repo: Repository,
        changes: Sequence[Change],
        targets: Mapping[str, CommitId],
        by: str,
        at: datetime,
        turn: int,
    ) -> list[Decision]:
        """Make a line for each commit and target. Raises if the ruling can't be true."""
        time = at.astimezone(UTC).strftime("%Y-%m-%dT%H:%M:%SZ")
        reason = redact(printable(" ".join(self.reason.split())))[:_REASON_CHARS]
        lines = []
        for target, tip in targets.items():
            carrier = self._carrier(repo, target, tip)
            for change in changes:
                for sha in _with_merged(repo, change):
                    pull = [one for one in _pulls(repo, sha) if one.endswith(f"#{change.number}")]
                    about = target, identity(repo, sha), self.kind, printable(by), time, reason
                    lines.append(Decision(*about, carrier, change.label, "".join(pull), turn))
        return lines

    def _carrier(self, repo: Repository, target: str, tip: CommitId) -> CommitId | None:
        if self.present_as is None:
            return None
        sha = repo.resolve(self.present_as)
        if not (sha and repo.is_ancestor(sha, tip)):
            raise RulingError(f"{quoted(self.present_as)} is not a commit of {quoted(target)}.")
        return sha


def write(
    repo: Repository, tips: Sequence[CommitId], new: Sequence[Decision], committer: Person
) -> CommitId | None:
    """Commit new lines on top of the branch's copies. Return None if it has them all already."""
    before = set(Decisions.read(repo, *tips).lines)
    added = [line for line in dict.fromkeys(new) if line not in before]
    if not added:
        return None
    parents = [
        tip
        for tip in dict.fromkeys(tips)
        if not any(other != tip and repo.is_ancestor(tip, other) for other in tips)
    ]
    # The old lines are copied as they are: a later release may have given them more fields.
    rows = [row for tip in parents for row in (repo.read_file(tip, FILE) or b"").splitlines()]
    rows += [json.dumps({k: v for k, v in asdict(line).items() if v}).encode() for line in added]
    text = b"".join(row + b"\n" for row in dict.fromkeys(rows) if row.strip())
    start = parents[0] if parents else repo.empty_tree
    tree = repo.edit_tree(start, {FILE: Entry("100644", repo.write_blob(text))})
    told = dict.fromkeys(f"{line.source} on {line.target}: {line.kind}" for line in added)
    message = f"Record a decision by {added[0].by}\n\n" + "".join(f"{row}\n" for row in told)
    return repo.commit_tree(tree, parents, message, committer, committer)


def _with_merged(repo: Repository, change: Change) -> list[CommitId]:
    """A sweep lists the commits that a merge brought, where a command names the merge."""
    commits, most = list(change.commits), limits.COMMITS_PER_BACKPORT
    for merge in (one for one in map(repo.commit, change.commits) if len(one.parents) > 1):
        inner = repo.log(merge.sha, exclude=merge.parents[:1], merges=False, limit=most)
        commits += [one.sha for one in inner]
    return commits


def _pulls(repo: Repository, sha: CommitId) -> list[str]:
    named = landings(repo.commit(sha).message)
    return [f"{one.repository.lower()}#{one.number}" for one in named if one.repository][-1:]


def _parse(text: bytes) -> Iterable[Decision]:
    for number, row in enumerate(text.decode("utf-8-sig", "replace").split("\n"), start=1):
        if not row.strip():
            continue
        try:
            fields = json.loads(row)
            known = {k: fields[k] for k in Decision.__annotations__ if fields.get(k) is not None}
            turn = int(known.pop("turn", 0))
            texts: dict[str, Any] = {name: printable(value) for name, value in known.items()}
            yield Decision(**texts, turn=turn)
        except (ValueError, TypeError, AttributeError):
            raise DecisionsError(
                f"Line {number} of {FILE} on the branch {DECISIONS_BRANCH} is not a decision. "
                "Mend or remove that line, and push the branch."
            ) from None
