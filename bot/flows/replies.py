"""Posts a comment once, however often the job runs."""

import time
from collections.abc import Sequence
from dataclasses import dataclass

from bot.flows.context import Context
from bot.flows.jobs import Next
from bot.github import Comment
from bot.github.text import fit
from bot.limits import BODY_CHARS
from bot.store.tables import CommandState

# A look that is older than this by the time of the write may have missed another worker's reply.
_FRESH_SECONDS = 3


@dataclass(frozen=True)
class Answer:
    """What running a command came to."""

    text: str
    following: Sequence[Next] = ()
    stage: str = "done"
    """A command gets one reply for each stage."""
    state: CommandState = CommandState.DONE


def reply_once(ctx: Context, number: int, key: str, text: str) -> bool:
    """Return whether the comment is new."""
    marker = f"\n\n<!-- pickgate:reply:{key} -->"
    # The wall clock, as the monotonic one stops while a machine is suspended.
    looked_at = time.time()
    if _marked(ctx, number, marker):
        return False
    try:
        ctx.api.create_comment(number, fit(text, BODY_CHARS - len(marker)) + marker)
    finally:
        # Also a write that got no answer may have landed.
        if time.time() - looked_at > _FRESH_SECONDS:
            _delete_twins(ctx, number, marker)
    return True


def _delete_twins(ctx: Context, number: int, marker: str) -> None:
    for twin in _marked(ctx, number, marker)[1:]:
        ctx.api.delete_comment(twin.id)


def _marked(ctx: Context, number: int, marker: str) -> list[Comment]:
    ours = (comment for comment in ctx.api.comments(number) if comment.author == ctx.me.login)
    return [comment for comment in ours if comment.body.rstrip().endswith(marker.strip())]
