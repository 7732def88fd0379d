"""What running a command comes to."""

from collections.abc import Sequence
from dataclasses import dataclass

from bot.flows.jobs import Next
from bot.store.tables import CommandState


@dataclass(frozen=True)
class Answer:
    """The reply to a command, the jobs that follow it, and the state that it is left in."""

    text: str
    following: Sequence[Next] = ()
    stage: str = "done"
    """A command gets one reply for each stage."""
    state: CommandState = CommandState.DONE
    needs_requester: bool = False
    """It leaves the requester something to do, of which they may not know."""
