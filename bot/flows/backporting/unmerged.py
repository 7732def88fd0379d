"""An upstream PR that was backported while it was open: tells what has become of it since."""

from dataclasses import replace
from datetime import timedelta
from typing import Literal

from bot.flows.backporting import sources
from bot.flows.backporting.sources import SourceError
from bot.flows.comments import reply_once
from bot.flows.context import Context
from bot.flows.jobs import Job, LaneName, Next
from bot.flows.values.backports import Origin, as_columns, pick_of, source_of
from bot.flows.wording import unmerged as wording
from bot.git import Repository
from bot.git.patches import changed_lines
from bot.model import Change
from bot.policy import PolicyError
from bot.store import backports
from bot.store.tables import Backport, BackportState, now

# A tool that lands a PR itself closes it, and a closed PR may be reopened.
_CLOSED_FOR_GOOD = timedelta(days=30)


class WatchUnmerged(Job):
    """Say on a backport when its unmerged source has moved on, landed, or been closed."""

    lane = LaneName.COMMANDS
    kind: Literal["watch_unmerged"] = "watch_unmerged"

    def run(self, ctx: Context) -> list[Next]:
        rows = _watched(ctx)
        try:
            place = sources.fetch_upstream(ctx) if rows else None
        except (SourceError, PolicyError):
            return []
        if place is None:
            return []
        for row in rows:
            source = source_of(row)
            origins = tuple(
                _look(ctx, place, row, one) if one.is_watched else one for one in source.origins
            )
            if origins != source.origins:
                columns = as_columns(replace(source, origins=origins), pick_of(row))
                backports.update(ctx.db, row, source=columns["source"])
        return []


def due(ctx: Context) -> list[Next]:
    return [WatchUnmerged(repo=ctx.repo)] if _watched(ctx) else []


def _watched(ctx: Context) -> list[Backport]:
    stands = Backport.state.in_([BackportState.OPEN, BackportState.MERGED])
    is_watched = backports.source_has('"is_watched": true')
    return list(backports.where(ctx.db, Backport.repo == ctx.repo, stands, is_watched))


def _look(ctx: Context, place: sources.Place, row: Backport, origin: Origin) -> Origin:
    """Tell the news of one source, and return it as no longer watched if that is the last."""
    change, number = origin.change, row.number or 0
    pull = place.api.pull(change.number or 0) if place.upstream == change.upstream else None
    if pull is None:
        return replace(origin, is_watched=False)
    key, word = f"unmerged:{pull.number}", ctx.policy.backport.command
    if pull.state == "open":
        if pull.head_sha != origin.pinned and row.state == BackportState.OPEN:
            reply_once(ctx, number, f"{key}:moved", wording.moved_on(origin))
        return origin
    try:
        landed = sources.of_pull(ctx, place, pull).change
    except SourceError as error:
        reply_once(ctx, number, f"{key}:closed", wording.not_landed(origin, str(error)))
        return replace(origin, is_watched=now() - (pull.closed_at or now()) < _CLOSED_FOR_GOOD)
    sources.fetch_pinned(ctx, origin)
    ours, theirs = (_net_change(ctx.mirror, one) for one in (change, landed))
    paths = sorted({path for path, *_ in ours ^ theirs})
    reply_once(ctx, number, f"{key}:landed", wording.landed(origin, landed, paths, word))
    return replace(origin, is_watched=False)


def _net_change(repo: Repository, change: Change) -> set[tuple[str, bool, bytes]]:
    """Return the lines that some commits change together, or for other files what they become."""
    commits = [repo.commit(sha) for sha in change.commits]
    start = tree = repo.parent_tree(commits[0])
    for commit in commits:
        tree = repo.apply(commit, tree).tree
    lines: set[tuple[str, bool, bytes]] = {*changed_lines(repo, start, tree)}
    with_lines = {path for path, *_ in lines}
    others = (one for one in repo.changes(start, tree) if one.path not in with_lines)
    return lines | {(one.path, True, repr(one.after).encode()) for one in others}
