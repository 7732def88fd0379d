"""One request becomes branches and PRs: look, pick, push, open."""

import difflib
from collections.abc import Sequence
from dataclasses import replace

from bot.flows.backporting import publishing, stacks
from bot.flows.backporting.publishing import Draft
from bot.flows.backporting.sources import fetch_pinned, fetch_upstream
from bot.flows.comments import reply_once
from bot.flows.context import Context
from bot.flows.values.backports import Request, Source, pick_of, source_of
from bot.flows.values.ledger import identity_of
from bot.flows.values.outcomes import (
    AlreadyOpen,
    Declined,
    Failed,
    NotAllowed,
    Outcome,
    UnknownBranch,
)
from bot.flows.wording import replies
from bot.github import Pull
from bot.model import Change, CommitId, Pick, Status
from bot.names import DECISIONS_BRANCH, family_of
from bot.picking.branches import is_untouched
from bot.picking.identity import carriers
from bot.picking.ledger.answers import Presence, as_decided
from bot.picking.ledger.decisions import Decisions
from bot.picking.pick import pick
from bot.picking.presence import Target
from bot.policy import matching_branches
from bot.store import backports
from bot.store.tables import Backport, BackportState

_NEARBY = 4


def carry_out(ctx: Context, request: Request, branches: dict[str, CommitId]) -> list[Outcome]:
    """Give each target its own outcome. `branches` is what the caller has just fetched."""
    outcomes: list[Outcome] = []
    rules = ctx.policy.backport
    request = replace(request, source=replace(request.source, branch_template=rules.branch))
    tips = [branches[name] for name in request.targets if name in branches]
    ctx.mirror.expect(request.source.commits, tips)
    fix = 0 if request.dry_run else _remember_fix(ctx, request.source)
    easy: list[Draft] = []
    hard: list[Draft] = []
    for target in request.targets:
        found = check_target(ctx, target, branches) or _look(ctx, request, fix, target, branches)
        if isinstance(found, Outcome):
            outcomes.append(found)
        else:
            (hard if found.pick.conflicts and not found.kept else easy).append(found)
    # Resolving and searching take seconds, and a clean target does not wait for them.
    outcomes += publishing.publish(ctx, request, fix, easy, branches)
    hard = [_try_harder(ctx, request, draft, branches) for draft in hard]
    outcomes += publishing.publish(ctx, request, fix, hard, branches)
    publishing.note_in_sources(ctx, request.source, outcomes)
    return sorted(outcomes, key=lambda outcome: request.targets.index(outcome.target))


def check_target(ctx: Context, target: str, branches: dict[str, CommitId]) -> Outcome | None:
    """Say why a branch can't receive a backport, or return None if it can."""
    rules = ctx.policy.backport
    if target not in branches:
        names = [name for name in branches if not rules.is_backports_branch(name)]
        ends = [name for name in names if name.lower().endswith(f"/{target.lower()}")]
        nearest = dict.fromkeys([*ends, *difflib.get_close_matches(target, names)])
        return UnknownBranch(target, tuple(nearest)[:3])
    if not rules.allows(target):
        return NotAllowed(target, rules.targets)
    return None


def rebuild(
    ctx: Context, row: Backport, *, outdated: bool = False, restacking: bool = False
) -> Outcome | None:
    """Pick an open backport again, unless someone has pushed to it or that would gain nothing.

    `outdated` says that it was made on commits which its target has lost. A stacked backport is
    picked again only when `restacking`, after the PR below it has changed.
    """
    source, branches = source_of(row), ctx.fetch_branches()
    pull = ctx.api.pull(row.number or 0)
    if not pull or pull.state != "open" or row.target not in branches or source.undoing:
        return None
    if any(change.upstream for change in source.changes):
        fetch_upstream(ctx)
    for origin in source.origins:
        fetch_pinned(ctx, origin)
    ctx.fetch_missing(*source.commits)
    request = Request(row.request, source, (row.target,), row.requester, row.sweep)
    if source.waits_for and not restacking:
        return None
    draft = _redraft(ctx, request, row, pull, branches, outdated=outdated or restacking)
    if draft is None:
        return None
    draft = _try_harder(ctx, request, draft, branches)
    (outcome,) = publishing.publish(ctx, request, row.fix_id, [draft], branches)
    if isinstance(outcome, Failed):
        text = replies.not_rebuilt(outcome.cause)
        reply_once(ctx, pull.number, f"not-rebuilt:{pull.head_sha}", text)
    return outcome


def _remember_fix(ctx: Context, source: Source) -> int:
    first = source.origins[0]
    name = identity_of(ctx.mirror, source.commits)
    return backports.remember_fix(
        ctx.db, ctx.repo, name, first.change.label, first.title, first.url
    )


def _look(
    ctx: Context, request: Request, fix: int, target: str, branches: dict[str, CommitId]
) -> Outcome | Draft:
    """Find the PR that the target has for this fix already, or else make the quick pick."""
    branch = request.source.branch(target)
    earlier = backports.where(ctx.db, Backport.fix_id == fix, Backport.target == target)
    if resumed := publishing.resume(ctx, request, earlier):
        return resumed
    if pull := _open_pull(ctx, request.source, target, branches, earlier):
        row = next((row for row in earlier if row.number == pull.number), None)
        may_redo = row and not (request.sweep or source_of(row).waits_for)
        draft = _redraft(ctx, request, row, pull, branches) if row and may_redo else None
        lacking: tuple[str, ...] = ()
        if not row and len(request.source.origins) > 1:
            lacking = _lacking(ctx, request.source, pull.head_sha, branches[target])
        return draft or AlreadyOpen(target, pull.head_ref, pull.number, lacking)
    if request.sweep:
        closed = [r.number for r in earlier if r.number and r.state == BackportState.CLOSED] or [
            pull.number for pull in ctx.api.pulls(head=branch, state="closed") if not pull.merged
        ]
        if closed:
            return Declined(target, branch, closed[0])
    result = _said_to_be_there(ctx, request.source, target, branches)
    result = result or _quick_pick(ctx, request.source, target, branches)
    tip = branches.get(branch)
    if not (result.commit and tip) or is_untouched(
        ctx.mirror, tip, branches[target], ctx.me.committer
    ):
        return Draft(target, request.source, result)
    last = next((row for row in earlier if row.branch == branch and row.number), None)
    last_pull = ctx.api.pull(last.number) if last and last.number else None
    if last_pull and last_pull.merged:
        if last_pull.head_sha == tip:
            return Draft(target, request.source, result)
    elif last or not _lacking(ctx, request.source, tip, branches[target]):
        # Someone has worked on this backport, and the new PR is of their work.
        return Draft(target, request.source, pick_of(last) if last else result, kept=True)
    return Draft(target, request.source, Pick(Status.ERROR, replies.branch_in_use(branch)))


def _said_to_be_there(
    ctx: Context, source: Source, target: str, branches: dict[str, CommitId]
) -> Pick | None:
    """Heed someone's word that the target has each source, as a commit that still stands."""
    decisions, reasons = Decisions.read(ctx.mirror, branches.get(DECISIONS_BRANCH)), []
    for change in source.changes:
        decision = decisions.about(ctx.mirror, change).get(target)
        answer = decision and as_decided(Target(ctx.mirror, branches[target], target), decision)
        if not answer or answer.state is not Presence.PRESENT:
            return None
        reasons.append(answer.reason)
    return Pick(Status.PRESENT, " ".join(["Already present.", *dict.fromkeys(reasons)]))


def _lacking(ctx: Context, source: Source, head: CommitId, onto: CommitId) -> tuple[str, ...]:
    """Those of the sources that a branch does not carry."""
    ctx.fetch_missing(head)
    changes = (origin.change for origin in source.origins)
    return tuple(c.label for c in changes if not carriers(ctx.mirror, c, onto, {head: head}))


def _open_pull(
    ctx: Context,
    source: Source,
    target: str,
    branches: dict[str, CommitId],
    earlier: Sequence[Backport],
) -> Pull | None:
    """An open PR into the target that has this fix, however it was asked for."""
    numbers = {row.number for row in earlier}
    # Anyone can open a PR from a fork, and so claim to have a fix.
    own = {p.number: p for p in ctx.api.pulls(base=target) if not p.is_from_fork}
    for pull in own.values():
        if pull.number in numbers or pull.head_ref == source.branch(target):
            return pull
    # A stacked backport's base is another one's branch.
    its_branches = {source.branch(target), *(row.branch for row in earlier)} & branches.keys()
    for pull in (one for name in sorted(its_branches) for one in ctx.api.pulls(head=name)):
        if pull.number in numbers or ctx.policy.backport.is_backports_branch(pull.base_ref):
            return pull
    heads = {number: branches[p.head_ref] for number, p in own.items() if p.head_ref in branches}
    for change in source.changes if heads else ():
        others = {n: head for n, head in heads.items() if change.upstream or n != change.number}
        if found := carriers(ctx.mirror, change, branches[target], others):
            return own[min(found)]
    return None


def _redraft(
    ctx: Context,
    request: Request,
    row: Backport,
    pull: Pull,
    branches: dict[str, CommitId],
    *,
    outdated: bool = False,
) -> Draft | None:
    """Another go at an open PR that does not apply cleanly, if nobody has touched it."""
    before, tip, onto = pick_of(row), branches.get(row.branch), branches[row.target]
    if not tip or tip != before.commit:
        return None
    outdated = outdated or bool(ctx.mirror.merge(onto, tip).conflicts)
    if not (outdated or before.conflicts or (request.with_prerequisites and before.resolutions)):
        return None
    source = replace(source_of(row), footing=None)
    result = _quick_pick(ctx, source, row.target, branches)
    return Draft(row.target, source, result, replaces=(row, pull), outdated=outdated)


def _quick_pick(ctx: Context, source: Source, target: str, branches: dict[str, CommitId]) -> Pick:
    return pick(
        ctx.mirror,
        source.changes,
        source.waits_for.head if source.waits_for else branches[target],
        committer=ctx.me.committer,
        conflicts="markers",
        target_name=target,
    )


def _try_harder(
    ctx: Context, request: Request, draft: Draft, branches: dict[str, CommitId]
) -> Draft:
    if not draft.pick.conflicts:
        return draft
    onto = branches[draft.target]
    if found := stacks.find_footing(ctx, draft.source, draft.target, draft.pick, branches):
        footing, made = found
        source, onto = replace(draft.source, footing=footing), footing.head
        draft = replace(draft, source=source, pick=made, outdated=True)
        if not made.conflicts:
            return draft
    result = pick(
        ctx.mirror,
        draft.source.changes,
        onto,
        committer=ctx.me.committer,
        conflicts=ctx.policy.backport.conflicts,
        search=True,
        nearby=_nearby(draft.target, branches),
        target_name=draft.target,
    )
    if request.with_prerequisites and result.prerequisites:
        upstream = draft.source.origins[0].change.upstream
        needed = (Change((p.commit,), p.number, upstream) for p in result.prerequisites)
        source = replace(draft.source, prerequisites=tuple(needed))
        together = _quick_pick(ctx, source, draft.target, branches)
        if together.status is Status.CLEAN:
            return replace(draft, source=source, pick=together)
    return replace(draft, pick=result)


def _nearby(target: str, branches: dict[str, CommitId]) -> list[str]:
    """Branches whose names differ from the target's only in their numbers, nearest first."""
    stem = family_of(target)
    family = matching_branches(["*"], [b for b in branches if family_of(b) == stem])
    place = family.index(target)
    # Of two that are equally near, the newer one is more likely to have the fix.
    ranked = sorted(range(len(family)), key=lambda index: (abs(index - place), -index))
    return [family[index] for index in ranked[1 : _NEARBY + 1]]
