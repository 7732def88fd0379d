"""Compares a backport with its source, and checks it against its target: once for each head."""

import logging
from collections.abc import Sequence

from bot import limits
from bot.flows.backporting.sources import fetch_upstream
from bot.flows.context import Context
from bot.flows.values.backports import source_of
from bot.flows.values.landing import Candidate, Compared
from bot.flows.wording.pulls import linked_commits, named_pulls
from bot.git import Commit, GitError, GitTimeoutError
from bot.github import Pull
from bot.model import CommitId, Misfit, PickgateError, TransientError
from bot.picking.accounting import account_for
from bot.picking.fitting import find_misfits
from bot.picking.messages import trailer_chains
from bot.picking.program import PROGRAM_TRAILER
from bot.picking.sources import Sources
from bot.redact import redact
from bot.store.tables import Backport

log = logging.getLogger(__name__)


def compare(ctx: Context, pull: Pull, backport: Backport | None, candidate: Candidate) -> Compared:
    """Work out what the approver should see. It reads the mirror, and asks GitHub's API nothing."""
    mirror, trees = ctx.mirror, (candidate.base_tree, candidate.tree)
    commits = mirror.commits_between(candidate.base_commit, candidate.head)
    by_program = any(f"\n{PROGRAM_TRAILER}: " in commit.message for commit in commits)
    if backport and source_of(backport).undoing:
        # A revert takes its source out, and has nothing of it to show.
        return Compared(by_program=by_program)
    try:
        sources = _asked_for(ctx, backport) if backport else _claimed(ctx, pull, commits)
        if not sources:
            return Compared(by_program=by_program)
        account = account_for(mirror, sources, *trees, commits)
        misfits = find_misfits(mirror, sources, *trees)
    except PickgateError as error:
        if isinstance(error, TransientError) and not isinstance(error, GitTimeoutError):
            raise
        log.warning("#%s was not compared with its source: %s", pull.number, error)
        why = f"It could not be compared with its source. {redact(str(error))}"
        return Compared(misfits=(Misfit("", "unchecked", why),), by_program=by_program)
    claimed = () if backport else tuple(sources)
    return Compared(account=account, misfits=misfits, claimed=claimed, by_program=by_program)


def _asked_for(ctx: Context, backport: Backport) -> Sequence[CommitId]:
    source = source_of(backport)
    is_upstreams = any(change.upstream for change in source.changes)
    if is_upstreams and not all(map(ctx.mirror.resolve, source.commits)):
        fetch_upstream(ctx)
    ctx.fetch_missing(*source.commits)
    return source.commits


def _claimed(ctx: Context, pull: Pull, commits: Sequence[Commit]) -> list[CommitId]:
    """The sources that a PR names, if somebody else opened it. Empty if it is no backport."""
    trailers = [chain[-1] for commit in commits for chain in trailer_chains(commit.message)]
    named = [*linked_commits(pull.body)] or trailers
    if not named and (numbers := named_pulls(pull.body)):
        history = Sources(ctx.mirror, f"refs/heads/{ctx.api.info().default_branch}", ctx.names)
        named = [sha for one in history.find_all([f"#{n}" for n in numbers]) for sha in one.commits]
    if len(named) > limits.COMMITS_PER_BACKPORT:
        raise GitError(f"It names more than {limits.COMMITS_PER_BACKPORT} commits.")
    return list(dict.fromkeys(ctx.mirror.commit(sha).sha for sha in named))
