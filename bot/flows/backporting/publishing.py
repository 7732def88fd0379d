"""Puts picks on GitHub. Every step here can be repeated after a crash."""

import logging
from collections.abc import Collection, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from functools import partial

import sqlalchemy as sa

from bot.flows.backporting import describing, dressing, pushing
from bot.flows.context import Context
from bot.flows.values.backports import Request, Source, as_columns, pick_of, remake_of, source_of
from bot.flows.values.outcomes import (
    AlreadyOpen,
    DryRun,
    Failed,
    NotOpened,
    Opened,
    Outcome,
    Rebuilt,
)
from bot.flows.wording import history
from bot.flows.wording import pulls as wording
from bot.github import GitHubError, Pull, PullExists
from bot.limits import BODY_CHARS
from bot.model import CommitId, Pick, Status, TransientError
from bot.picking.recipe import for_any_commits
from bot.store import backports
from bot.store.tables import Backport, BackportState

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Draft:
    """A pick that is not on GitHub yet."""

    target: str
    source: Source
    pick: Pick
    kept: bool = False
    """The branch holds a person's commits, and stays as it is."""
    replaces: tuple[Backport, Pull] | None = None
    outdated: bool = False
    """The PR that it replaces conflicts with the target as it is now."""

    @property
    def below(self) -> int | None:
        return self.source.waits_for.number if self.source.waits_for else None

    @property
    def base(self) -> str:
        return self.source.waits_for.branch if self.source.waits_for else self.target

    @property
    def branch(self) -> str:
        return self.source.branch(self.target)


def publish(
    ctx: Context, request: Request, fix: int, drafts: Sequence[Draft], branches: dict[str, CommitId]
) -> list[Outcome]:
    """Push the picks together, and open or update a PR for each one that should have a PR."""
    outcomes: list[Outcome] = []
    going: list[tuple[Draft, Backport]] = []
    taken = set(branches.values())
    for picked in drafts:
        draft = _with_a_head_of_its_own(ctx, picked, taken)
        found = _prepare(ctx, request, fix, draft)
        if isinstance(found, Outcome):
            outcomes.append(found)
        else:
            going.append((draft, found))
    heads = {d.branch: d.pick.commit for d, _ in going if d.pick.commit and not d.kept}
    push = pushing.push(ctx, heads, branches)
    opened: list[tuple[Backport, Pull]] = []
    for draft, row in going:
        refusal = push.refusals.get(draft.branch)
        if refusal is None:
            if not (draft.kept or draft.branch in push.accepted):
                continue
            try:
                if draft.replaces:
                    outcomes.append(_rewrite(ctx, draft, *draft.replaces, request.requester))
                else:
                    opened.append((row, push.once_known(partial(_open, ctx, draft, row, branches))))
                continue
            except GitHubError as error:
                refusal = str(error)
                if not (draft.replaces or draft.kept):
                    pushing.remove(ctx, draft.branch, heads[draft.branch])
        if not draft.replaces:
            failed = as_columns(draft.source, Pick(Status.ERROR, refusal))
            backports.update(ctx.db, row, state=BackportState.REFUSED, **failed)
        outcomes.append(Failed(draft.target, refusal))
    no_reviewers: set[str] = set()
    outcomes += [_complete(ctx, row, pull, no_reviewers) for row, pull in opened]
    # Only now, so that a fault with one branch keeps no other from its PR.
    if push.fault:
        raise push.fault
    return outcomes


def resume(ctx: Context, request: Request, earlier: Sequence[Backport]) -> Outcome | None:
    """Finish the PR that an interrupted try of this same request made, whatever its state now."""
    for row in earlier:
        if row.request != request.key or row.state in (
            BackportState.PRESENT,
            BackportState.REFUSED,
        ):
            continue
        for pull in ctx.api.pulls(head=row.branch, state="all"):
            if pull.number == row.number or wording.read_marker(pull.body)[0] == request.key:
                return _complete(ctx, row, pull, set())
    return None


def finish_rebuild(ctx: Context, row: Backport, pull: Pull) -> bool:
    """If a rebuild has got as far as its push, do the rest. Return whether it had."""
    remake = remake_of(row)
    if not (remake and (pushed := remake.pick.commit)):
        return False
    ctx.fetch_missing(pull.head_sha)
    if not (ctx.mirror.resolve(pushed) and ctx.mirror.is_ancestor(pushed, pull.head_sha)):
        return False
    _rewrite(ctx, Draft(row.target, remake.source, remake.pick), row, pull, row.requester)
    return True


def move(
    ctx: Context,
    row: Backport,
    pull: Pull,
    source: Source,
    pick: Pick,
    branches: dict[str, CommitId],
) -> bool:
    """Give a stacked backport another footing, and perhaps head. Return whether that worked."""
    draft = Draft(row.target, source, pick, replaces=(row, pull), outdated=True)
    if pick.commit == pick_of(row).commit:
        _rewrite(ctx, draft, row, pull, None)
        return True
    (outcome,) = publish(
        ctx, Request(row.request, source, (row.target,)), row.fix_id, [draft], branches
    )
    return isinstance(outcome, Rebuilt)


def follow_conflicts(ctx: Context, row: Backport, pull: Pull, left: Collection[str]) -> None:
    """Have a backport's row and description list only the conflicts that are still `left`."""
    pick = pick_of(row)
    conflicts = tuple(conflict for conflict in pick.conflicts if conflict.path in left)
    paths = [conflict.path for conflict in conflicts]
    if paths == (
        row.unresolved if row.unresolved is not None else [c.path for c in pick.conflicts]
    ):
        return
    pick, source = replace(pick, conflicts=conflicts), source_of(row)
    recipe = wording.recipe(source, row.target, for_any_commits(source.commits), pull.head_sha)
    with _if_allowed(pull, "its new description"):
        ctx.api.edit_pull(
            pull.number, body=wording.with_conflicts(pull.body, pick, recipe, pull.head_sha)
        )
    backports.update(ctx.db, row, unresolved=paths)


def note_in_sources(ctx: Context, source: Source, outcomes: Sequence[Outcome]) -> None:
    """Add a line for each new PR to the descriptions of its source PRs."""
    notes = [wording.note(o.target, o.number) for o in outcomes if isinstance(o, Opened)]
    for number in source.own_numbers if notes else ():
        # Read just before the write, so as not to undo someone's edit.
        pull = ctx.api.pull(number)
        if pull is None:
            continue
        missing = [note for note in notes if note not in pull.body.splitlines()]
        body = "\n\n".join(filter(None, [pull.body.rstrip(), *missing]))
        if missing and len(body) <= BODY_CHARS:
            try:
                ctx.api.edit_pull(number, body=body)
            except GitHubError as error:
                log.warning("the backports were not noted in #%s: %s", number, error)


def _with_a_head_of_its_own(ctx: Context, draft: Draft, taken: set[CommitId]) -> Draft:
    """Keep two PRs from sharing a head, and so a check run, when their targets are one commit."""
    head = draft.pick.commit
    if head is None or draft.kept:
        return draft
    while head in taken:
        old = ctx.mirror.commit(head)
        later = replace(old.committer, time=old.committer.time + 1)
        head = ctx.mirror.commit_tree(old.tree, old.parents, old.message, old.author, later)
    taken.add(head)
    return replace(draft, pick=replace(draft.pick, commit=head))


def _prepare(ctx: Context, request: Request, fix: int, draft: Draft) -> Outcome | Backport:
    """Store the backport and return its row, or return the outcome if nothing is to be pushed."""
    pick = draft.pick
    if request.dry_run:
        return DryRun(draft.target, pick, after=draft.below)
    if draft.replaces:
        row, pull = draft.replaces
        if not pick.commit or (pick.status is pick_of(row).status and not draft.outdated):
            return AlreadyOpen(draft.target, row.branch, pull.number)
        backports.update(ctx.db, row, remake=as_columns(draft.source, pick))
        return row
    wanted = draft.kept or (pick.commit and (request.open_conflicts or not pick.conflicts))
    no_pull = BackportState.PRESENT if pick.status is Status.PRESENT else BackportState.REFUSED
    # Stored before the PR exists, so the gate never sees that PR without knowing its conflicts.
    row = Backport(
        fix_id=fix,
        repo=ctx.repo,
        target=draft.target,
        branch=draft.branch,
        state=BackportState.OPENING if wanted else no_pull,
        request=request.key,
        requester=request.requester,
        sweep=request.sweep,
        readied=not pick.conflicts,
        **as_columns(draft.source, pick),
    )
    backports.record(ctx.db, row)
    if wanted:
        return row
    if pick.status is Status.ERROR:
        return Failed(draft.target, pick.reason)
    recipe = describing.recipe_for(ctx, draft.source, draft.target, replace(pick, commit=None))
    return NotOpened(draft.target, pick, recipe)


def _open(ctx: Context, draft: Draft, row: Backport, branches: dict[str, CommitId]) -> Pull:
    try:
        return ctx.api.create_pull(
            title=dressing.title(ctx, draft.source, row, list(branches)),
            body=describing.description(ctx, row, draft.source, draft.pick, kept=draft.kept),
            head=draft.branch,
            base=draft.base,
            draft=bool(draft.pick.conflicts),
        )
    except PullExists as error:
        raise TransientError(str(error)) from None


def _complete(ctx: Context, row: Backport, pull: Pull, no_reviewers: set[str]) -> Outcome:
    """Label a new PR and ask for reviews.

    `no_reviewers` gathers those whom GitHub refuses, since each refusal costs more writes.
    """
    source, pick, rules = source_of(row), pick_of(row), ctx.policy.backport
    if row.state == BackportState.OPENING:
        backports.update(ctx.db, row, number=pull.number, url=pull.url)
        people = [*(origin.author for origin in source.origins), row.requester]
        with _if_allowed(pull, "labels or reviewers"):
            ctx.api.add_labels(pull.number, describing.labels(ctx, source, pick))
            if rules.request_reviews:
                wanted = [p for p in people if p and p not in (ctx.me.login, *no_reviewers)]
                no_reviewers.update(set(wanted) - {*ctx.api.request_reviewers(pull.number, wanted)})
        with _if_allowed(pull, "assignees or a milestone"):
            dressing.assign(ctx, source, row, pull)
        opening = Backport.state == BackportState.OPENING
        backports.update(ctx.db, row, opening, state=BackportState.OPEN)
        log.info("backport opened", extra={"backport": row.branch, "pull": pull.number})
    recipe = describing.recipe_for(ctx, source, row.target, pick)
    kept = pull.head_sha != pick.commit
    below = Draft(row.target, source, pick).below
    return Opened(row.target, row.branch, pull.number, pick, recipe, kept=kept, after=below)


def _rewrite(ctx: Context, draft: Draft, row: Backport, pull: Pull, actor: str | None) -> Outcome:
    if draft.base != Draft(row.target, source_of(row), draft.pick).base:
        ctx.api.edit_pull(pull.number, base=draft.base)
    with _if_allowed(pull, "its new description"):
        ctx.api.edit_pull(
            pull.number,
            body=describing.description(ctx, row, draft.source, draft.pick, kept=draft.kept),
        )
    with _if_allowed(pull, "its new label"):
        label = wording.label(draft.pick)
        for old in wording.OWN_LABELS & set(pull.labels) - {label}:
            ctx.api.remove_label(pull.number, old)
        ctx.api.add_labels(pull.number, [label] if label else [])
    if draft.pick.conflicts and not pull.draft:
        backports.update(ctx.db, row, readied=False)
        with _if_allowed(pull, "the state of a draft"):
            ctx.api.mark_draft(pull)
    backports.note(ctx.db, ctx.repo, pull.number, history.rebuilt(draft.pick), actor)
    backports.update(
        ctx.db, row, remake=None, unresolved=sa.null(), **as_columns(draft.source, draft.pick)
    )
    log.info("backport rebuilt", extra={"backport": row.branch, "pull": pull.number})
    recipe = describing.recipe_for(ctx, draft.source, draft.target, draft.pick)
    return Rebuilt(draft.target, row.branch, pull.number, draft.pick, recipe, after=draft.below)


@contextmanager
def _if_allowed(pull: Pull, what: str) -> Iterator[None]:
    """Let GitHub refuse what the gate does not rely on. A passing fault is still tried again."""
    try:
        yield
    except GitHubError as error:
        log.warning("#%s lacks %s: %s", pull.number, what, error)
