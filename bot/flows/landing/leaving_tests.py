"""Finds the tests that may go with a fix that `!revert` takes out."""

from bot.flows.context import Context
from bot.flows.values.backports import pick_of, source_of
from bot.flows.values.landing import Candidate
from bot.gate import changed_tests
from bot.gate.pull_tests import Wanted
from bot.store import backports
from bot.store.tables import UNFINISHED, Backport


def of_candidate(ctx: Context, candidate: Candidate) -> tuple[Wanted, ...]:
    """List the tests that the reverted commits brought.

    Only pickgate's own reverts count: any PR could say `This reverts` and drop just the tests.
    """
    mirror = ctx.mirror
    leaving: list[Wanted] = []
    unfinished = Backport.repo == ctx.repo, Backport.state.in_(UNFINISHED)
    for row in backports.where(ctx.db, *unfinished, Backport.branch.contains("_revert_pr-")):
        undoing, made = source_of(row).undoing, pick_of(row).commit
        if undoing and made and mirror.resolve(made) and mirror.is_ancestor(made, candidate.head):
            for commit in map(mirror.commit, filter(mirror.resolve, undoing.commits)):
                leaving += changed_tests.read(mirror, mirror.parent_tree(commit), commit.tree).own
    return tuple(dict.fromkeys(leaving))
