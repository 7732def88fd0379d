"""One run of a carry: update its plan, take in people's work, stack the patches, keep it all."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from bot.git import Repository
from bot.git.history import independent
from bot.model import CommitId
from bot.names import PLAN_PREFIX
from bot.picking.carrying import harvesting, updating
from bot.picking.carrying.commits import Commits
from bot.picking.carrying.keeping import Noted, Record, Shelf, decisions_digest
from bot.picking.carrying.patches import find_patches
from bot.picking.carrying.plans import Plan
from bot.picking.carrying.stacking import Progress, Stacker
from bot.picking.carrying.values import CarryError, Order, Patch, Row, State
from bot.picking.messages import pull_number
from bot.picking.presence import Target
from bot.redact import printable


@dataclass(frozen=True)
class Carried:
    """What a run has made. The caller moves the two branches: the plan's first."""

    rows: tuple[Row, ...]
    plan: Plan
    head: CommitId
    plan_tip: CommitId
    remarks: tuple[str, ...] = ()

    @property
    def open_rows(self) -> list[Row]:
        return [row for row in self.rows if row.state.is_open]

    @property
    def summary(self) -> str:
        counts = Counter(row.state for row in self.rows)
        states = ", ".join(f"{counts[state]:,} {state}" for state in State if counts[state])
        noun = "patch" if len(self.rows) == 1 else "patches"
        return f"{len(self.rows):,} {noun}: {states or 'nothing to carry'}"


def carry(
    repo: Repository,
    order: Order,
    shelf: Shelf,
    heads: Sequence[CommitId],
    branches: Mapping[str, CommitId],
    *,
    edited: Plan | None = None,
    progress: Progress = lambda done, total: None,
) -> Carried:
    """Carry the patches. `heads` are the copies of the carry's branch, with anyone's work on them.

    Among `branches` are the plans of other releases, from which a new plan starts. `edited` takes
    the place of the shelf's plan.
    """
    record = shelf.record()
    if not repo.merge_base(order.old, order.onto):
        raise CarryError(
            f"{order.old_name} and {order.target} share no history. "
            "In a shallow clone, run `git fetch --unshallow`."
        )
    known = [*order.upstream, *filter(repo.resolve, record.upstream if record else ())]
    shared = (repo.merge_base(order.old, sha) for sha in known)
    upstream = independent(
        repo, [sha for sha in shared if sha and not repo.is_ancestor(sha, order.onto)]
    )
    own = find_patches(repo, order.old, [order.onto, *upstream])
    if record and not _is_same_branch(record, order, own):
        raise CarryError(
            f"{order.target} has a plan for the patches of {record.old_name}. To carry those of "
            f"{order.old_name} instead, rename or delete the branch {PLAN_PREFIX}{order.target}."
        )
    remarks: list[str] = []
    if record or edited:
        written = edited or shelf.plan()
        if not written.steps and (record.patches if record else own):
            raise CarryError(
                "The plan has no lines. To leave every patch out, write `drop` on each."
            )
        plan = updating.update(repo, written, record, own)
        remarks += updating.lost_resolutions(written, record) if record else ()
    else:
        plan, remarks = _first_plan(repo, order, own, branches)
    worked_on = [
        h for h in dict.fromkeys(heads) if not harvesting.is_taken_in(repo, shelf, h, order.onto)
    ]
    for head in worked_on:
        plan = harvesting.harvest(repo, plan, shelf, head, order.onto, _patches(repo, plan, own))

    patches = _patches(repo, plan, own)
    target = Target(
        repo, order.onto, printable(order.target), order.old, {p.source.sha for p in own}
    )
    target.expect([patch.change.sha for patch in patches.values()])
    reusable = [*heads, *filter(repo.resolve, [record.head] if record else [])]
    earlier = repo.log(*reusable, exclude=[order.onto]) if reusable else ()
    commits = Commits(repo, order.onto, order.committer, earlier)
    before = {one.source for one in record.patches if one.was_carried} if record else set()
    rows = Stacker(target, order, commits, patches, before).run(plan.steps, progress)

    is_own = {patch.source.sha for patch in own}
    noted = (
        Noted(
            step.patch,
            updating.stamp(row.patch.source),
            step.patch in is_own,
            row.state,
            row.commit,
            updating.change_digest(repo, row.patch.change) if step.resolution else "",
            was_carried=bool(row.commit) or step.patch in before,
        )
        for step, row in zip(plan.steps, rows, strict=True)
    )
    made = Record(
        *(printable(order.old_name), order.old, order.onto, commits.tip.sha, ""),
        decisions_digest(order.decisions, order.target),
        tuple(noted),
        tuple(upstream),
        order.asked or (record.asked if record else None),
    )
    keep = [*worked_on, *(step.resolution for step in plan.steps if step.resolution)]
    keep += [step.patch for step in plan.steps if step.patch not in is_own]
    tip = shelf.write(plan, made, independent(repo, keep), order.committer)
    if upstream:
        remarks.append(
            f"{order.old_name} also has commits of upstream that {order.target} lacks, up to "
            f"{', '.join(sha[:12] for sha in upstream)}. They are not carried."
        )
    return Carried(tuple(rows), plan, commits.tip.sha, tip, tuple(remarks))


def _first_plan(
    repo: Repository, order: Order, own: Sequence[Patch], branches: Mapping[str, CommitId]
) -> tuple[Plan, list[str]]:
    """Start from the plan for another target of the same patches, or from the last release's."""
    shelves = {
        name.removeprefix(PLAN_PREFIX): Shelf(repo, name.removeprefix(PLAN_PREFIX), tip)
        for name, tip in sorted(branches.items(), key=lambda pair: pair[0])
        if name.startswith(PLAN_PREFIX)
    }
    records = {
        name: record for name, one in shelves.items() if (record := next(one.records(), None))
    }
    siblings = [name for name, record in records.items() if record.old_name == order.old_name]
    if siblings:
        name = max(siblings, key=lambda name: repo.commit(shelves[name].tips[0]).committer.time)
        plan = updating.update(repo, shelves[name].plan(), records[name], own)
        return plan, [f"The plan starts from the one for {name}."]
    plan, name = updating.update(repo, Plan(), None, own), order.old_name
    if name not in records:
        return plan, []
    left = updating.inherit(repo, shelves[name].plan(), records[name], name, own)
    return replace(plan, steps=(*plan.steps, *left)), []


def _is_same_branch(record: Record, order: Order, own: Sequence[Patch]) -> bool:
    """Tell whether a plan is for these patches. Machines may have other names for their branch."""
    stamps = {one.stamp for one in record.patches if one.is_own}
    shared = sum(updating.stamp(patch.source) in stamps for patch in own)
    return record.old_name == order.old_name or 2 * shared >= len(stamps)


def _patches(repo: Repository, plan: Plan, own: Sequence[Patch]) -> dict[CommitId, Patch]:
    """Return the old branch's patches in their order, and then those that only the plan has."""
    found = {patch.source.sha: patch for patch in own}
    for commit in (repo.commit(step.patch) for step in plan.steps if step.patch not in found):
        found[commit.sha] = Patch(commit, commit, pull_number(commit.message))
    return found
