"""Keeps a carry on a branch of its own, so that any clone can go on with it.

The branch has the plan, which people edit, and a record of the last run, which they don't. The
commits that people made are parents of its commits, so that git keeps and sends them.
"""

from collections.abc import Iterator, Sequence
from dataclasses import asdict, dataclass, replace

from pydantic import TypeAdapter, ValidationError

from bot.digests import digest
from bot.git import Entry, Repository
from bot.model import CommitId, Person
from bot.picking.carrying import plans
from bot.picking.carrying.plans import Plan, PlanError
from bot.picking.carrying.values import Asked, CarryError, State, plan_branch
from bot.picking.ledger.decisions import Decisions

PLAN_FILE = "plan.txt"
RECORD_FILE = "record.json"


@dataclass(frozen=True)
class Noted:
    """What a run made of one patch."""

    source: CommitId
    stamp: str
    """Tells the patch after a rebase, when its id has changed."""
    is_own: bool
    """It was on the old branch, and not added to the plan from elsewhere."""
    state: State
    commit: CommitId | None = None
    change: str = ""
    """For a patch with a resolution, a digest of the patch's diff."""
    was_carried: bool = False


@dataclass(frozen=True)
class Record:
    """The last run. This is a stored format: fields can be added, with defaults."""

    old_name: str
    old: CommitId
    onto: CommitId
    head: CommitId
    plan: str
    """The id of the plan's text, as it was carried out."""
    decisions: str
    patches: tuple[Noted, ...]
    upstream: tuple[CommitId, ...] = ()
    """The newest commits of the old branch that are upstream's."""
    asked: Asked | None = None

    @property
    def open_patches(self) -> list[CommitId]:
        return [one.source for one in self.patches if one.state.is_open]


_RECORD = TypeAdapter(Record)


def decisions_digest(decisions: Decisions, target: str) -> str:
    return digest([asdict(line) for line in decisions.lines if line.target == target])


class Shelf:
    """The copies of one plan's branch that a repository has, such as a local and a remote one."""

    def __init__(self, repo: Repository, target: str, *tips: CommitId | None) -> None:
        self._repo = repo
        self._branch = plan_branch(target)
        known = list(dict.fromkeys(filter(None, tips)))
        self.tips = [
            tip
            for tip in known
            if not any(other != tip and repo.is_ancestor(tip, other) for other in known)
        ]

    def record(self) -> Record | None:
        """Return the last run, with all patches that any copy knows."""
        records = [self._record_at(tip) for tip in self.tips]
        if not records:
            return None
        patches = {one.source: one for record in reversed(records) for one in record.patches}
        asked = next((record.asked for record in records if record.asked), None)
        return replace(records[0], patches=tuple(patches.values()), asked=asked)

    def records(self) -> Iterator[Record]:
        """Yield every run that can still be read, the later ones first."""
        pending, seen = list(self.tips), set(self.tips)
        for sha in pending:
            if self._repo.entry(sha, RECORD_FILE) is None:
                continue
            parents = [parent for parent in self._repo.commit(sha).parents if parent not in seen]
            seen.update(parents)
            pending += parents
            try:
                yield self._record_at(sha)
            except CarryError:
                continue

    def text(self) -> bytes:
        """Return the plan as people see it, whether or not it can be read."""
        if len(self.tips) > 1:
            return plans.render(self.plan())
        return b"".join(self._repo.read_file(tip, PLAN_FILE) or b"" for tip in self.tips)

    def is_edited(self, record: Record) -> bool:
        """Tell whether the plan has changed since that run."""
        entries = (self._repo.entry(tip, PLAN_FILE) for tip in self.tips)
        return any(entry is None or entry.sha != record.plan for entry in entries)

    def plan(self) -> Plan:
        """Read the plan. Copies that were edited apart are put together."""
        copies = [self._plan_at(tip) for tip in self.tips]
        if len(copies) < 2:
            return copies[0] if copies else Plan()
        shared = self._repo.merge_base(*self.tips)
        try:
            has_base = shared and self._repo.entry(shared, PLAN_FILE)
            base = self._plan_at(shared) if shared and has_base else Plan()
        except PlanError:
            base = Plan()
        try:
            return plans.combine(base, *copies)
        except CarryError as error:
            raise CarryError(
                f"{self._branch} was edited both here and on the remote. {error} Look at both with "
                f"`git diff {' '.join(tip[:12] for tip in self.tips)} -- {PLAN_FILE}`, and give "
                "the plan that you want with `--plan FILE`."
            ) from None

    def read(self, text: bytes, name: str, record: Record | None) -> Plan:
        """Parse a plan. Its patches may have left the repository, if their branch was rewritten."""
        known = {one.source[:12]: one.source for one in (record.patches if record else ())}

        def find(name: str) -> CommitId | None:
            sha = known.get(name[:12]) or self._repo.resolve(name)
            return sha if sha and sha.startswith(name) else None

        return plans.parse(text, name, find)

    def write(
        self, plan: Plan, record: Record, keep: Sequence[CommitId], committer: Person
    ) -> CommitId:
        """Commit a run on top of all copies, and return the branch's new tip."""
        repo = self._repo
        text = repo.write_blob(plans.render(plan))
        stored = _RECORD.dump_json(replace(record, plan=text), indent=1, exclude_defaults=True)
        files = {PLAN_FILE: text, RECORD_FILE: repo.write_blob(stored + b"\n")}
        start = self.tips[0] if self.tips else repo.empty_tree
        tree = repo.edit_tree(start, {name: Entry("100644", sha) for name, sha in files.items()})
        kept = [
            sha
            for sha in dict.fromkeys(keep)
            if not any(repo.is_ancestor(sha, tip) for tip in self.tips)
        ]
        if len(self.tips) == 1 and not kept and tree == repo.tree_of(start):
            return self.tips[0]
        message = f"Carry {record.old_name} onto {record.onto[:12]}\n"
        return repo.commit_tree(tree, [*self.tips, *kept], message, committer, committer)

    def _plan_at(self, tip: CommitId) -> Plan:
        text = self._repo.read_file(tip, PLAN_FILE)
        if text is None:
            raise CarryError(f"The branch {self._branch} has no {PLAN_FILE}. Put it back.")
        return self.read(text, f"{PLAN_FILE} on {self._branch}", self._record_at(tip))

    def _record_at(self, tip: CommitId) -> Record:
        try:
            return _RECORD.validate_json(self._repo.read_file(tip, RECORD_FILE) or b"")
        except ValidationError:
            raise CarryError(
                f"{RECORD_FILE} on the branch {self._branch} is missing or damaged. "
                "Only pickgate writes it: restore it from that branch's history."
            ) from None
