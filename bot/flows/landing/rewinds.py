"""Notices when a target loses commits that a PR contains, so that merging would bring them back."""

from dataclasses import dataclass
from datetime import datetime, timedelta

from bot.flows.context import Context
from bot.flows.values.landing import HeadNotes
from bot.git import MissingRefError
from bot.github import Pull
from bot.model import CommitId
from bot.store.tables import now

# A backport is picked before its PR is opened.
_BEFORE_THE_PULL = timedelta(hours=1)


@dataclass(frozen=True)
class Rewind:
    at: datetime
    dropped: CommitId | None
    """The newest lost commit that the PR has, or None if GitHub no longer has the old history."""


def find(
    ctx: Context, pull: Pull, tip: CommitId, notes: HeadNotes, *, approved: bool
) -> tuple[Rewind | None, HeadNotes]:
    """Return the last rewind that concerns a PR, and the notes with what was learnt.

    Our own notes show a rewind that GitHub has yet to list, and its list shows one that came
    between two of our looks. The list is read only where an approval depends on it.
    """
    mirror, head, known = ctx.mirror, pull.head_sha, notes.fork_point
    fork_point = mirror.merge_base(tip, head)
    is_lost = (
        known is not None
        and known != fork_point
        and bool(mirror.resolve(known))
        and mirror.is_ancestor(known, head)
        and not mirror.is_ancestor(known, tip)
    )
    listed = _listed(ctx, pull, tip) if approved or is_lost else None
    if not is_lost:
        return listed, notes.changed(fork_point=fork_point, rewound_at=None)
    if listed and not notes.rewound_at:
        return Rewind(listed.at, known), notes
    noticed = notes.rewound_at or now()
    at = max(noticed, listed.at) if listed else noticed
    return Rewind(at, known), notes.changed(rewound_at=noticed)


def _listed(ctx: Context, pull: Pull, tip: CommitId) -> Rewind | None:
    for push in ctx.api.rewrites(pull.base_ref, pull.created_at - _BEFORE_THE_PULL):
        try:
            ctx.fetch_missing(push.before)
        except MissingRefError:
            return Rewind(push.time, None)
        shared = ctx.mirror.merge_base(push.before, pull.head_sha)
        if shared and not ctx.mirror.is_ancestor(shared, tip):
            return Rewind(push.time, shared)
    return None
