"""Gathers everything that the gate's decision depends on. It writes nothing."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import timedelta

from bot.digests import digest
from bot.flows import comments
from bot.flows.backporting.adopting import adopt
from bot.flows.context import Context
from bot.flows.landing import (
    added_tests,
    approvals,
    carrying,
    comparing,
    conflicts,
    evidence,
    outside_checks,
    rewinds,
    stacked,
)
from bot.flows.values.backports import pick_of
from bot.flows.values.landing import Batch, Candidate, HeadNotes, Observation
from bot.gate.decision import Blame, Snapshot, Trial
from bot.gate.evidence import definition_digest
from bot.github import Pull
from bot.model import Digest, TransientError
from bot.policy import Gate, Validation, path_matches
from bot.store import backports, commands, pulls
from bot.store.tables import Backport, Grant, GrantKind, PullState, now

_OVERDUE = timedelta(minutes=5)
_CI_FILES = (".github/workflows", ".github/actions", "**/Jenkinsfile*")


def backport_of(ctx: Context, pull: Pull) -> Backport | None:
    """Return the backport that a PR is, if pickgate or its Action opened it."""
    is_ours = pull.author == ctx.me.login and not pull.is_from_fork
    known = backports.of_pull(ctx.db, ctx.repo, pull.number, pull.head_ref) if is_ours else None
    return known or adopt(ctx, pull)


def observe(ctx: Context, pull: Pull, batch: Batch | None = None) -> Observation | None:
    """Look at an open PR. Return None if its base is not gated, or raise PolicyError.

    With `batch`, the evidence is that of the batch which the PR has passed in.
    """
    gate, head, base = ctx.policy.gate, pull.head_sha, pull.base_ref
    if not gate.covers(base):
        return None
    tip = ctx.api.branch_head(base)
    if tip is None:
        raise TransientError(f"GitHub has no branch {base}, yet #{pull.number} is open against it.")
    ctx.fetch_missing(tip, head)
    mirror, backport = ctx.mirror, backport_of(ctx, pull)
    merge, added = mirror.merge(tip, head), added_tests.of_pull(ctx, pull.number)
    candidate = Candidate(tip, mirror.tree_of(tip), head, merge.tree, added.names)
    changes = mirror.changes(tip, merge.tree)
    paths, written = [c.path for c in changes], [c.path for c in changes if c.after]
    picked, conflicted = conflicts.of_the_pick(pull, backport)
    unresolved = conflicted and not conflicts.is_resolved(ctx, tip, head, conflicted)

    all_reviews, notes = ctx.api.reviews(pull.number), notes_on(ctx, pull)
    if notes.last_review is None:
        notes = notes.changed(last_review=max((review.id for review in all_reviews), default=0))
    reviews = approvals.standing_reviews(ctx, pull, all_reviews, notes)
    reviews = stacked.with_kept_approvals(reviews, pull, backport)
    carry, footing = carrying.standing(ctx, pull, tip), stacked.footing_of(backport)
    approved = any(review.approves and review.commit == head for review in reviews)
    rewind, notes = rewinds.find(ctx, pull, tip, notes, approved=approved)
    as_picked = backport is not None and pick_of(backport).commit == head
    unread = _unread_commands(ctx, pull, backport, added) if approved else {}

    grants = _grants(ctx, pull, gate)
    kinds = {grant.kind for grant in grants if not grant.spent}
    waived = frozenset(g.names[0] for g in grants if g.kind == GrantKind.WAIVER)
    policy, asked = policy_digest(gate), GrantKind.RERUN in kinds
    rules, validations = digest(policy, sorted(waived)), gate.validations_for(base, paths)
    if batch and len(batch.members) > 1 and not asked:
        trials = _trials_in(batch, validations, candidate)
    else:
        own = evidence.gather(ctx, validations, candidate, asked=asked, waived=waived)
        trials, batch = tuple(_with_its_past(t, candidate, notes, rules) for t in own), None
    if notes.blame and (
        asked or notes.blamed_under != blame_basis(ctx, notes.blame, candidate, rules)
    ):
        notes = notes.changed(blame=None, blamed_under="")
    markers = () if merge.conflicts else conflicts.markers(ctx, pull, backport, tip, merge.tree)
    # A carry's description has its own account of each patch.
    if notes.compared is None and paths and not (merge.conflicts or markers or unresolved or carry):
        shown_change = stacked.own_change(ctx, candidate, backport)
        notes = notes.changed(compared=comparing.compare(ctx, pull, backport, shown_change))
    pushers: frozenset[str] | None = frozenset()
    if approved and not as_picked:
        pushers = carrying.pushers(ctx, pull, carry) if carry else approvals.pushers(ctx, pull)
    is_stacked, is_our_carry = (
        bool(footing and as_picked),
        bool(carry and pull.author == ctx.me.login),
    )
    on_outside_ci = any(validation.runner == "status" for validation in validations)
    snapshot = Snapshot(
        gate,
        head,
        base,
        trials=trials,
        draft=pull.draft,
        reviews=reviews,
        base_changed_at=approvals.base_changed_at(ctx, pull, notes, is_stacked=is_stacked)
        if approved
        else None,
        rewound_at=rewind.at if rewind else None,
        dropped=rewind.dropped if rewind and backport else None,
        holds=gate.holds(pull.labels, pull.title),
        unread=tuple(unread),
        unread_is_stuck=any(unread.values()),
        pushers=pushers,
        requester=backport.requester if backport else carry.requester if carry else None,
        from_writers=approvals.is_from_writers(ctx, pull, backport)
        and stacked.is_on_trusted_code(ctx, backport),
        ci_files=tuple(p for p in paths if on_outside_ci and path_matches(_CI_FILES, [p])),
        by_program=bool(backport and pick_of(backport).program)
        or bool(notes.compared and notes.compared.by_program),
        markers=tuple(markers),
        unresolved=tuple(dict.fromkeys(c.path for c in picked)) if unresolved else (),
        clashes=merge.paths,
        empty=not paths and not merge.conflicts and not unresolved,
        reverted_by=backport.reverted_by if backport else None,
        checks=outside_checks.results(ctx, head, gate.checks_for(base)),
        waived=waived,
        merge_wanted=GrantKind.MERGE in kinds
        or is_our_carry
        or bool(backport and backport.target == base),
        blame=notes.blame,
        carry=carry.state if carry else None,
        below=stacked.waits_for(ctx, pull, backport),
        has_policy=not ctx.never_had_a_policy,
    )
    shown = [*grants, *added.resets]
    return Observation(
        pull, snapshot, candidate, notes, backport, picked, written, shown, policy, rules, batch
    )


def notes_on(ctx: Context, pull: Pull) -> HeadNotes:
    """Return what is remembered of a PR's head. A new head or base starts nearly afresh."""
    row = pulls.get(ctx.db, ctx.repo, pull.number)
    if row is None:
        return HeadNotes()
    old = HeadNotes.of(row)
    if (row.head, row.base) == (pull.head_sha, pull.base_ref):
        return old
    notes = HeadNotes(retargeted_at=approvals.unreported_retarget(ctx, pull, row))
    on_this_base = {"fork_point": old.fork_point, "rewound_at": old.rewound_at}
    return notes.changed(**on_this_base) if row.base == pull.base_ref else notes


def failure_key(validation: Validation, candidate: Candidate, rules: Digest) -> Digest:
    """Name a failure, which stands while the validation, the policy and the waivers do."""
    return digest(definition_digest(validation, candidate.tests), rules)


def blame_basis(ctx: Context, blame: Blame, candidate: Candidate, rules: Digest) -> Digest:
    """Name what a blame rests on. A runner's fault says nothing of any other tree."""
    on_target = candidate.base_commit if blame.is_fault else None
    return digest(rules, candidate.tests, on_target, is_still_ahead(ctx, blame))


def is_still_ahead(ctx: Context, blame: Blame) -> bool:
    """Tell whether the PRs that a culprit failed on top of have merged, or are still going to."""
    landing = (PullState.QUEUED, PullState.MERGING, PullState.MERGED)
    rows = ((pulls.get(ctx.db, ctx.repo, number), head) for number, head in blame.on_top_of)
    return all(row and row.head == head and row.state in landing for row, head in rows)


def _with_its_past(trial: Trial, candidate: Candidate, notes: HeadNotes, rules: Digest) -> Trial:
    untried = not (trial.asked or trial.after.settled or trial.after.running)
    return replace(
        trial,
        stale=definition_digest(trial.validation, candidate.tests) in notes.validated,
        failed=untried and failure_key(trial.validation, candidate, rules) in notes.failed,
    )


def _trials_in(
    batch: Batch, validations: Sequence[Validation], candidate: Candidate
) -> tuple[Trial, ...]:
    """Give a PR the batch's result for each of its own validations, if that ran all its tests."""
    ran = batch.trials if candidate.tests in ((), batch.tests) else ()
    results = {definition_digest(trial.validation): trial for trial in ran}
    return tuple(results.get(definition_digest(each)) or Trial(each) for each in validations)


def _unread_commands(
    ctx: Context, pull: Pull, backport: Backport | None, added: added_tests.AddedTests
) -> dict[int, bool]:
    """Find where commands for a PR are unread, on it or on its sources, and whether for long."""
    asked = commands.get(ctx.db, backport.request) if backport else None
    found = {pull.number: False} if any(comments.unread_asides(ctx, pull.number)) else {}
    for number in sorted({*added.numbers, *([asked.number] if asked else [])}):
        for each in comments.unread(ctx, ctx.api.comments(number), ctx.policy.backport.command):
            if number == pull.number or comments.holds_back(each.command):
                is_stuck = each.has_job and now() - each.comment.updated_at > _OVERDUE
                found[number] = is_stuck or found.get(number, False)
    return found


def lags(ctx: Context, pull: Pull) -> bool:
    """Tell whether GitHub still gives a PR its earlier head, as it does just after a push."""
    is_here = not pull.is_from_fork
    return is_here and ctx.api.branch_head(pull.head_ref) not in (pull.head_sha, None)


def policy_digest(gate: Gate) -> Digest:
    return digest(gate.model_dump(mode="json"), *map(definition_digest, gate.validations))


def _grants(ctx: Context, pull: Pull, gate: Gate) -> list[Grant]:
    """A grant lasts only as long as its author's right to give it."""
    return [
        grant
        for grant in commands.grants(ctx.db, ctx.repo, [pull.number])
        if (grant.head, grant.base) == (pull.head_sha, pull.base_ref)
        and grant.kind not in (GrantKind.TESTS, GrantKind.RESET)
        and ctx.may(grant.actor, gate.permission)
        and (grant.kind != GrantKind.WAIVER or ctx.is_listed(grant.actor, gate.waivers))
    ]
