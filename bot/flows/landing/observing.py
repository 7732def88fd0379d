"""Gathers everything that the gate's decision depends on. It writes nothing."""

from bot.digests import digest
from bot.flows.context import Context
from bot.flows.landing import added_tests, approvals, evidence
from bot.flows.values.backports import pick_of
from bot.flows.values.landing import Candidate, Observation
from bot.flows.wording.pulls import read_marker
from bot.gate.decision import Snapshot
from bot.gate.evidence import definition_digest
from bot.git import MissingRefError
from bot.github import Pull
from bot.model import CommitId, Conflict, TransientError
from bot.picking.markers import left_markers
from bot.policy import Gate
from bot.store import backports, commands, pulls
from bot.store.tables import Backport, Grant, GrantKind, PullRow, now

_UNLISTED = Conflict("the files that the description lists", CommitId(""), has_markers=False)


def backport_of(ctx: Context, pull: Pull) -> Backport | None:
    is_ours = pull.author == ctx.me.login and not pull.is_from_fork
    return backports.of_pull(ctx.db, ctx.repo, pull.number, pull.head_ref) if is_ours else None


def observe(ctx: Context, pull: Pull) -> Observation | None:
    """None if the PR's base is not gated. Raises PolicyError."""
    gate, head, base = ctx.policy.gate, pull.head_sha, pull.base_ref
    if not gate.covers(base):
        return None
    base_commit = ctx.api.branch_head(base)
    if base_commit is None:
        raise TransientError(f"GitHub has no branch {base}, yet #{pull.number} is open against it.")
    ctx.fetch_missing(base_commit, head)
    mirror, backport = ctx.mirror, backport_of(ctx, pull)
    merge = mirror.merge(base_commit, head)
    added, base_tree = added_tests.of_pull(ctx, pull.number), mirror.tree_of(base_commit)
    candidate = Candidate(base_commit, base_tree, head, merge.tree, added.names)
    paths = mirror.changed_paths(base_commit, merge.tree)
    conflicts, conflicted_head = _conflicts(pull, backport)
    unresolved = conflicted_head and not is_resolved(ctx, base_commit, head, conflicted_head)
    row = current_row(ctx, pull, backport)
    grants = _grants(ctx, pull, gate)
    kinds = {grant.kind for grant in grants}
    waived = frozenset(g.names[0] for g in grants if g.kind == GrantKind.WAIVER)
    policy = policy_digest(gate)
    terms = digest(policy, sorted(waived))
    reviews = approvals.standing_reviews(ctx, pull)
    approved = any(review.approves and review.commit == head for review in reviews)
    as_picked = backport is not None and pick_of(backport).commit == head
    shown = [*grants, *added.resets]
    ahead = [
        other.number
        for other in pulls.queue(ctx.db, ctx.repo, base)
        if other.number != pull.number and pulls.rank(other) < pulls.rank(row)
    ]
    snapshot = Snapshot(
        gate,
        head,
        base,
        trials=evidence.gather(
            ctx,
            gate.validations_for(base, paths),
            candidate,
            row,
            terms=terms,
            waived=waived,
            asked=GrantKind.RERUN in kinds,
        ),
        draft=pull.draft,
        reviews=reviews,
        base_changed_at=approvals.base_changed_at(ctx, pull, row) if approved else None,
        pushers=approvals.pushers(ctx, pull) if approved and not as_picked else frozenset(),
        requester=backport.requester if backport else None,
        from_writers=approvals.is_from_writers(ctx, pull, backport),
        markers=() if merge.conflicts else tuple(left_markers(mirror, base_commit, merge.tree)),
        unresolved=tuple(dict.fromkeys(c.path for c in conflicts)) if unresolved else (),
        clashes=merge.paths,
        empty=not paths and not merge.conflicts and not unresolved,
        reverted_by=backport.reverted_by if backport else None,
        checks=_outside_checks(ctx, head) if gate.checks_for(base) else {},
        waived=waived,
        merge_wanted=GrantKind.MERGE in kinds or bool(backport and backport.target == base),
        behind=ahead[-1] if ahead else None,
    )
    return Observation(
        pull, snapshot, candidate, row, backport, conflicts, paths, shown, policy, terms
    )


def current_row(ctx: Context, pull: Pull, backport: Backport | None) -> PullRow:
    old = row = pulls.get(ctx.db, ctx.repo, pull.number)
    if row is None or (row.head, row.base) != (pull.head_sha, pull.base_ref):
        row = PullRow(repo=ctx.repo, number=pull.number, head=pull.head_sha, base=pull.base_ref)
        row.validated, row.approvers, row.queued_at, row.tested_tree = [], [], None, None
        row.failed, row.refusal, row.head_seen_at = [], "", now()
        row.retargeted_at = approvals.unreported_retarget(ctx, pull, old) if old else None
    row.title, row.url, row.author, row.open = pull.title, pull.url, pull.author, True
    row.from_sweep = bool(backport and backport.sweep)
    return row


def lags(ctx: Context, pull: Pull) -> bool:
    """For a moment after a push, GitHub gives a PR its earlier head."""
    is_here = not pull.is_from_fork
    return is_here and ctx.api.branch_head(pull.head_ref) not in (pull.head_sha, None)


def policy_digest(gate: Gate) -> str:
    return digest(gate.model_dump(mode="json"), *map(definition_digest, gate.validations))


def is_resolved(ctx: Context, base: str, head: str, conflicted: str) -> bool:
    """Whether a person has worked on a conflicted pick. Merging or rebasing it is no such work."""
    if head == conflicted:
        return False
    try:
        ctx.fetch_missing(conflicted)
    except MissingRefError:
        return True
    mirror = ctx.mirror
    picked = {commit.message.strip() for commit in mirror.log(conflicted, exclude=[base])}
    if any(c.message.strip() not in picked for c in mirror.log(head, exclude=[base], merges=False)):
        return True
    return mirror.merge(base, head).tree != mirror.merge(base, conflicted).tree


def _conflicts(pull: Pull, backport: Backport | None) -> tuple[tuple[Conflict, ...], str | None]:
    if backport:
        pick = pick_of(backport)
        return pick.conflicts, pick.commit if pick.conflicts else None
    # `pickgate backport` has no database, and leaves word of a conflict in the description.
    conflicted = read_marker(pull.body)[1]
    return (_UNLISTED,) if conflicted else (), conflicted


def _grants(ctx: Context, pull: Pull, gate: Gate) -> list[Grant]:
    """A grant lasts only as long as its author's right to give it."""
    return [
        grant
        for grant in commands.grants(ctx.db, ctx.repo, [pull.number])
        if (grant.head, grant.base) == (pull.head_sha, pull.base_ref)
        and grant.kind not in (GrantKind.TESTS, GrantKind.RESET)
        and not grant.spent
        and ctx.may(grant.actor, gate.permission)
        and (grant.kind != GrantKind.WAIVER or ctx.is_listed(grant.actor, gate.waivers))
    ]


def _outside_checks(ctx: Context, head: str) -> dict[str, bool | None]:
    # Each run of a workflow has a check suite of its own, and the newest one supersedes the others.
    newest = {(run.app_id, run.name): run for run in reversed(ctx.api.check_runs(head))}
    results = [
        (run.name, run.conclusion == "success" if run.status == "completed" else None)
        for run in newest.values()
        if run.app_id != ctx.me.app_id
    ]
    results += [
        (status.context, None if status.state == "pending" else status.state == "success")
        for status in ctx.api.statuses(head)
    ]
    # Where several share a name, the worst one counts.
    return dict(sorted(results, key=lambda pair: (True, None, False).index(pair[1])))
