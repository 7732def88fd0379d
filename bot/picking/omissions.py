"""Finds what a commit that calls itself a backport has left out of its fix."""

from contextlib import suppress

from bot.git import Commit, Repository
from bot.git.merges import TooLargeError
from bot.git.patches import Line
from bot.model import Fate
from bot.picking.accounting import account_for
from bot.picking.content import Attempt
from bot.picking.identity import other_picks

_MOST_NAMED = 5


def brings_nothing(repo: Repository, attempt: Attempt, carrier: Commit) -> bool:
    """Whether a trailer is all that is left of the fix, as when a squash dropped it again.

    A commit for this fix alone may have rewritten every line, so it counts unless it is empty.
    """
    if carrier.tree != repo.parent_tree(carrier):
        if not (attempt.lines and other_picks(repo, carrier, attempt.commit)):
            return False
        ours = {(one.added, one.text) for one in attempt.lines}
        if any((one.added, one.text) in ours for one in attempt.texts.lines_of(carrier)):
            return False
        if attempt.lines & _redone(repo, attempt, carrier):
            return False
    again = repo.apply(attempt.commit, carrier.tree)
    return not again.conflicts and again.tree != carrier.tree


def left_out(repo: Repository, attempt: Attempt, carrier: Commit) -> tuple[str, ...]:
    """List the files in which the carrier left a change out, and the target still lacks it."""
    if carrier.sha == attempt.commit.sha:
        return ()
    others = attempt.lines - attempt.texts.lines_of(carrier)
    lacking = others - attempt.kept_in(attempt.tree, others)
    paths = {one.path for one in lacking and lacking - _redone(repo, attempt, carrier)}
    if paths:
        with suppress(TooLargeError):
            made = account_for(repo, [attempt.commit.sha], repo.parent_tree(carrier), carrier.tree)
            lost = {one.path for one in made.differences if one.fate is Fate.LEFT_OUT}
            return tuple(sorted(lost & paths))
    return ()


def with_omissions(reason: str, paths: tuple[str, ...]) -> str:
    """Add to the evidence for a fix that a part of it was left out."""
    if not paths:
        return reason
    more = f" and {len(paths) - _MOST_NAMED} more" * (len(paths) > _MOST_NAMED)
    return f"{reason} A part of the fix was left out, in {', '.join(paths[:_MOST_NAMED])}{more}."


def _redone(repo: Repository, attempt: Attempt, carrier: Commit) -> set[Line]:
    """The changes that the other picks of a squash take back, which so can't show in it."""
    others = map(repo.commit, other_picks(repo, carrier, attempt.commit))
    lines = (line for one in others for line in attempt.texts.lines_of(one))
    return {line._replace(added=not line.added) for line in lines}
