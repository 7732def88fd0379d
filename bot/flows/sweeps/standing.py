"""Holds a plan against the PRs on GitHub: which fixes have one, and which were declined.

GitHub alone is enough for this, so it also works after a lost database, or with none.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from bot.flows.context import Context
from bot.flows.sweeps.decided import with_the_ledger
from bot.flows.values.backports import pick_of, source_of
from bot.flows.values.sweeps import Entry, Plan, Standing, TargetPlan
from bot.flows.wording import pulls as pull_wording
from bot.flows.wording import sweep as wording
from bot.github import Pull
from bot.model import CommitId, Status
from bot.picking.identity import carried_by, lineage
from bot.picking.reverts import reverted_since
from bot.policy.templates import branch_name
from bot.store import backports
from bot.store.tables import Backport, BackportState

_WANTED = (Standing.READY, Standing.NEEDS, Standing.CONFLICTS, Standing.FAILED)
_SHORTEST = 7


@dataclass(frozen=True)
class _Carrier:
    pull: Pull
    commits: frozenset[str]
    """Those that people wrote in a trailer may be abbreviated."""

    def has(self, entry: Entry) -> bool:
        return any(
            name[:length] in self.commits
            for name in entry.names
            for length in range(_SHORTEST, len(name) + 1)
        )


def with_pulls(ctx: Context, plan: Plan) -> Plan:
    branches = ctx.fetch_branches()
    targets = (_Target(ctx, target, branches).judged() for target in plan.targets)
    targets = (with_the_ledger(ctx, target, branches) for target in targets)
    return plan.model_copy(update={"targets": tuple(targets)})


def is_backport(ctx: Context, pull: Pull) -> bool:
    """Whether pickgate made it, as an App or with someone's token, so that its text is trusted."""
    if pull.is_from_fork or not ctx.policy.backport.is_backports_branch(pull.head_ref):
        return False
    return pull.author_is_bot or ctx.may(pull.author, "write")


class _Target:
    def __init__(self, ctx: Context, plan: TargetPlan, branches: dict[str, CommitId]) -> None:
        self._ctx = ctx
        self._plan = plan
        self._branches = branches
        self._rows = backports.where(
            ctx.db, Backport.repo == ctx.repo, Backport.target == plan.name
        )

    def judged(self) -> TargetPlan:
        by_commit: dict[str, list[_Carrier]] = {}
        by_branch: dict[str, list[Pull]] = {}
        for carrier in self._carriers():
            by_branch.setdefault(carrier.pull.head_ref, []).append(carrier.pull)
            for start in {commit[:_SHORTEST] for commit in carrier.commits}:
                by_commit.setdefault(start, []).append(carrier)
        refusals = {
            source_of(row).commits[-1]: pick.reason
            for row in self._rows
            if row.state == BackportState.REFUSED and (pick := pick_of(row)).status is Status.ERROR
        }
        entries = []
        for entry in self._plan.entries:
            near = (one for name in entry.names for one in by_commit.get(name[:_SHORTEST], ()))
            pulls = [carrier.pull for carrier in near if carrier.has(entry)]
            if entry.change.upstream and entry.state in _WANTED:
                # A PR that landed again has its earlier landing's branch, and what was decided
                # there holds, unless that was to merge it.
                form = self._ctx.policy.backport.branch
                namesakes = by_branch.get(branch_name(form, entry.change, self._plan.name), ())
                pulls += [pull for pull in namesakes if not pull.merged]
            if not pulls and entry.state in _WANTED and entry.commit in refusals:
                entry = _with(entry, evidence=wording.not_opened(refusals[entry.commit]))
            entries.append(self._judge(entry, pulls) if pulls else entry)
        return self._plan.model_copy(update={"entries": tuple(entries)})

    def _carriers(self) -> Iterator[_Carrier]:
        ctx, rows = self._ctx, {row.number: row for row in self._rows}
        for pull in ctx.api.pulls(base=self._plan.name, state="all"):
            # Anyone can open a PR from a fork, and so claim to have a fix.
            if pull.is_from_fork:
                continue
            commits: set[str] = set()
            if is_backport(ctx, pull):
                row = rows.get(pull.number)
                origins = source_of(row).origins if row else ()
                stored = [commit for origin in origins for commit in origin.change.commits]
                for commit in stored or pull_wording.linked_commits(pull.body):
                    commits.update(self._names(CommitId(commit)))
            if pull.state == "open" and (head := self._branches.get(pull.head_ref)):
                onto = self._branches.get(self._plan.name, self._plan.tip)
                commits |= carried_by(ctx.mirror, onto, head)
            yield _Carrier(pull, frozenset(commits))

    def _names(self, commit: CommitId) -> list[CommitId]:
        mirror = self._ctx.mirror
        if not mirror.resolve(commit):
            return [commit]
        parents = mirror.commit(commit).parents
        # A sweep lists the commits that a merge brought, where a command picks the merge.
        merged = mirror.log(commit, exclude=parents[:1]) if len(parents) > 1 else ()
        return [*lineage(mirror, commit), *(inner.sha for inner in merged)]

    def _judge(self, entry: Entry, pulls: Sequence[Pull]) -> Entry:
        pull = max(pulls, key=lambda pull: (pull.state == "open", pull.merged, pull.number))
        is_open = pull.state == "open"
        if entry.state not in _WANTED:
            if not (is_open or pull.merged):
                return entry
            told = wording.is_open if is_open else wording.has_merged
            state, evidence = entry.state, f"{told(pull.number)} {entry.evidence}"
        elif is_open:
            state, evidence = Standing.HAS_PULL, wording.is_open(pull.number)
        elif not pull.merged:
            state, evidence = Standing.DECLINED, wording.was_closed(pull.number)
        elif self._was_undone(entry, pull):
            state, evidence = Standing.DECLINED, wording.was_undone(pull.number)
        else:
            state, evidence = Standing.PRESENT, wording.has_merged(pull.number)
        return _with(entry, state=state, evidence=evidence, pull=pull.number)

    def _was_undone(self, entry: Entry, pull: Pull) -> bool:
        """Whether the plan has seen this merge, and a target that lacks the fix all the same."""
        mirror, tip = self._ctx.mirror, self._plan.tip
        merged = mirror.resolve(pull.merge_commit_sha) if pull.merge_commit_sha else None
        if not (merged and mirror.resolve(tip) and mirror.is_ancestor(merged, tip)):
            return False
        return entry.state is Standing.READY or bool(reverted_since(mirror, [merged], tip))


def _with(entry: Entry, **changes: object) -> Entry:
    return entry.model_copy(update=changes)
