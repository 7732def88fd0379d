"""Pushes backports' branches, and removes those that no PR could be opened for."""

import logging
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from tenacity import Retrying, retry_if_exception_type, wait_exponential

from bot.flows.context import Context
from bot.flows.values.backports import as_columns, source_of
from bot.git import PushFaultError, Refused, Stale, Update
from bot.github import HeadUnknown, Pull
from bot.model import CommitId, Pick, Status, TransientError
from bot.picking.branches import is_untouched
from bot.store import backports
from bot.store.tables import Backport, BackportState

log = logging.getLogger(__name__)

LAG_SECONDS = 8.0
"""How long after a push GitHub's API may still not know of it."""


@dataclass(frozen=True)
class Push:
    """What became of the branches of one push."""

    accepted: frozenset[str]
    refusals: dict[str, str]
    """The server's reason, for each branch that a rule of the repository kept out."""
    fault: PushFaultError | None
    """The passing fault that kept any other branch out."""
    ended: float

    def once_known(self, open_pull: Callable[[], Pull]) -> Pull:
        """Open a PR, waiting here if need be: a later job would push again, and meet the same."""
        waiting = Retrying(
            retry=retry_if_exception_type(HeadUnknown),
            wait=wait_exponential(0.25, max=2),
            stop=lambda _: time.monotonic() - self.ended > LAG_SECONDS,
            reraise=True,
        )
        return waiting(open_pull)


def push(ctx: Context, heads: dict[str, CommitId], branches: dict[str, CommitId]) -> Push:
    """Set these branches in one push, each only if it is still where `branches` has it."""
    updates = [
        Update(f"refs/heads/{name}", head, branches.get(name, "")) for name, head in heads.items()
    ]
    fault = None
    try:
        by_ref = ctx.mirror.push(ctx.api.remote(), updates)
    except PushFaultError as error:
        fault, by_ref = error, error.settled
    results = {ref.removeprefix("refs/heads/"): result for ref, result in by_ref.items()}
    if moved := [ref for ref, result in by_ref.items() if isinstance(result, Stale)]:
        raise TransientError(f"{moved[0]} changed during the pick.")
    refusals = {name: it.reason for name, it in results.items() if isinstance(it, Refused)}
    return Push(frozenset(results.keys() - refusals), refusals, fault, time.monotonic())


def remove(ctx: Context, branch: str, head: CommitId) -> None:
    """Delete a branch that has no PR, unless someone has pushed to it since."""
    deletion = Update(f"refs/heads/{branch}", None, head)
    result = ctx.mirror.push(ctx.api.remote(), [deletion])[deletion.ref]
    if isinstance(result, Refused):
        log.warning("%s has no PR, and was not deleted: %s", branch, result.reason)


def abandon(ctx: Context, requests: Sequence[str], cause: str) -> None:
    """Clear away the backports of these requests that were given up on before they had a PR."""
    unopened = backports.where(
        ctx.db, Backport.request.in_(requests), Backport.state == BackportState.OPENING
    )
    branches = ctx.fetch_branches() if unopened else {}
    for row in unopened:
        if row.number or next(ctx.api.pulls(head=row.branch), None):
            continue
        tip, onto = branches.get(row.branch), branches.get(row.target)
        if tip and onto and is_untouched(ctx.mirror, tip, onto, ctx.me.committer):
            remove(ctx, row.branch, tip)
        failed = as_columns(source_of(row), Pick(Status.ERROR, cause))
        backports.update(ctx.db, row, state=BackportState.REFUSED, **failed)
