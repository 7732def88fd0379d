"""Finds out whether a PR still has a conflict in it: unresolved, or left as markers."""

from collections.abc import Sequence

from bot.flows.context import Context
from bot.flows.values.backports import pick_of
from bot.flows.wording.pulls import read_marker
from bot.git import MissingRefError
from bot.github import Pull
from bot.model import CommitId, Conflict, Pick
from bot.picking.markers import left_markers
from bot.redact import printable
from bot.store.tables import Backport

_UNLISTED = Conflict("the files that the description lists", CommitId(""), has_markers=False)


def of_the_pick(pull: Pull, backport: Backport | None) -> tuple[tuple[Conflict, ...], str | None]:
    """Return the conflicts that a backport's pick had, and the commit that had them."""
    if backport:
        pick = pick_of(backport)
        return pick.conflicts, pick.commit if pick.conflicts else None
    # `pickgate backport` has no database, and leaves word of a conflict in the description.
    conflicted = read_marker(pull.body)[1]
    return (_UNLISTED,) if conflicted else (), conflicted


def markers(
    ctx: Context, pull: Pull, backport: Backport | None, before: CommitId, after: str
) -> Sequence[str]:
    """List the paths in which a PR would leave conflict markers."""
    mirror, pick = ctx.mirror, pick_of(backport) if backport else None
    commits = mirror.commits_between(before, pull.head_sha)
    # Upstream's commits may be in another worker's mirror only. A clean pick has their lines too.
    clean = [f"refs/heads/{ctx.api.info().default_branch}"] if not pick else []
    clean += [pick.commit] if pick and pick.commit and not pick.conflicts else []
    return left_markers(
        mirror,
        before,
        after,
        commits,
        conflicted=[conflict.path for conflict in of_the_pick(pull, backport)[0]],
        also_clean=[mirror.tree_of(name) for name in clean if mirror.resolve(name)],
    )


def left(ctx: Context, pick: Pick, head: str, marked: Sequence[str]) -> list[str]:
    """List the conflicts that remain. One without markers does until its file has changed."""
    mirror, picked = ctx.mirror, pick.commit
    if not (marked and picked and mirror.resolve(picked)):
        return list(marked)
    unmarked = (conflict.path for conflict in pick.conflicts if not conflict.has_markers)
    untouched = (
        path for path in unmarked if mirror.entry(picked, path) == mirror.entry(head, path)
    )
    return [*map(printable, marked), *untouched]


def is_resolved(ctx: Context, base: str, head: str, conflicted: str) -> bool:
    """Tell whether a person has worked on a conflicted pick. Merging or rebasing it is no work."""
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
