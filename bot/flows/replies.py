"""Posts a comment once, however often the job runs."""

from collections.abc import Sequence
from dataclasses import dataclass

from bot.flows.context import Context
from bot.flows.jobs import Next
from bot.github.text import fit
from bot.limits import BODY_CHARS
from bot.store.tables import CommandState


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
    for comment in ctx.api.comments(number):
        if comment.author == ctx.me.login and comment.body.rstrip().endswith(marker.strip()):
            return False
    ctx.api.create_comment(number, fit(text, BODY_CHARS - len(marker)) + marker)
    return True
