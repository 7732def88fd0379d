"""Finds the history in which a revert of a backport's fix would show."""

import logging
from functools import cached_property

from bot.flows.backporting import sources
from bot.flows.backporting.sources import SourceError
from bot.flows.context import Context
from bot.flows.ledger.history import SourceHistory
from bot.flows.values.backports import source_of
from bot.model import CommitId
from bot.picking.identity import identity
from bot.store.tables import Backport, BackportState

log = logging.getLogger(__name__)


def block_if_reverted(ctx: Context, row: Backport) -> bool:
    """Block an open backport if its fix has been reverted, and return whether it has."""
    history = Histories(ctx, ctx.fetch_branches()).of(row)
    if history is None or not history.would_block(row):
        return False
    history.follow(row)
    return True


class Histories:
    """Chooses one history for each backport, since two could block it and let it go in turn."""

    def __init__(self, ctx: Context, branches: dict[str, CommitId]) -> None:
        self._ctx = ctx
        self._branches = branches
        self._swept = {
            sweep.name: SourceHistory(ctx, sources.own_place(ctx, sweep.source))
            for sweep in ctx.policy.sweeps
            if not sweep.from_upstream and sweep.source in branches
        }

    def of(self, row: Backport) -> SourceHistory | None:
        if row.sweep in self._swept:
            return self._swept[row.sweep]
        if self._ctx.policy.upstream and self._may_be_upstreams(row):
            return self._upstream
        # The default branch often reverts for reasons of its own, so what has merged stays.
        return None if row.state == BackportState.MERGED else self._default_branch

    def _may_be_upstreams(self, row: Backport) -> bool:
        mirror, source = self._ctx.mirror, source_of(row)
        if any(change.upstream for change in source.changes):
            return True
        commits = list(filter(mirror.resolve, source.commits))
        return any(identity(mirror, commit) != commit for commit in commits)

    @cached_property
    def _upstream(self) -> SourceHistory | None:
        try:
            place = sources.fetch_upstream(self._ctx)
        except SourceError as error:
            log.warning("upstream was not searched for reverts: %s", error)
            return None
        return SourceHistory(self._ctx, place) if place else None

    @cached_property
    def _default_branch(self) -> SourceHistory | None:
        name = self._ctx.api.info().default_branch
        return (
            SourceHistory(self._ctx, sources.own_place(self._ctx))
            if name in self._branches
            else None
        )
