"""One word for where a backport stands, worked out in SQL so that a filter can use it too."""

from collections.abc import Iterable
from enum import StrEnum

import sqlalchemy as sa

from bot.gate.decision import Need
from bot.store.tables import Backport, BackportState, PullRow, PullState


class State(StrEnum):
    OPENING = "opening"
    CONFLICT = "conflict"
    FAILED = "failed"
    BLOCKED = "blocked"
    APPROVAL = "approval"
    VALIDATING = "validating"
    QUEUED = "queued"
    OPEN = "open"
    MERGED = "merged"
    PRESENT = "present"
    CLOSED = "closed"
    REFUSED = "refused"


AS_STORED = (State.OPENING, State.MERGED, State.PRESENT, State.CLOSED)
CONFLICTS = (Need.RESOLUTION, Need.NO_MARKERS, Need.UPDATE)
FAILURES = (Need.PASSING_VALIDATION, Need.PASSING_CHECK)
APPROVALS = (Need.APPROVAL, Need.TRUST)
RESULTS = (Need.VALIDATION, Need.CHECK, Need.COMMAND)
BLOCKS = tuple(need for need in Need if need not in (*CONFLICTS, *FAILURES, *APPROVALS, *RESULTS))


def _waits_for(needs: Iterable[Need]) -> sa.ColumnElement[bool]:
    # The two databases have no JSON operator in common, and these values are plain words.
    return sa.or_(*(sa.cast(PullRow.waits_for, sa.Text).like(f'%"{need}"%') for need in needs))


_IS_GATED = PullRow.open.is_(True)
# For a query of Backport with an outer join to its PullRow. The first line that holds counts.
STATE = sa.case(
    ((Backport.state == BackportState.REFUSED) & ~Backport.readied, State.CONFLICT.value),
    (Backport.state != BackportState.OPEN, Backport.state),
    (~_IS_GATED & ~Backport.readied, State.CONFLICT.value),
    (~_IS_GATED, State.OPEN.value),
    (_waits_for(CONFLICTS), State.CONFLICT.value),
    (_waits_for(FAILURES), State.FAILED.value),
    (_waits_for(BLOCKS), State.BLOCKED.value),
    (_waits_for(APPROVALS), State.APPROVAL.value),
    (PullRow.state.in_([PullState.QUEUED, PullState.MERGING]), State.QUEUED.value),
    (_waits_for(RESULTS), State.VALIDATING.value),
    else_=State.OPEN.value,
)


def stored_as(state: str) -> tuple[str, ...]:
    """The values of the indexed column that can come out as this state."""
    if state == State.CONFLICT:
        return BackportState.OPEN, BackportState.REFUSED
    return (state,) if state in list(BackportState) else (BackportState.OPEN,)
