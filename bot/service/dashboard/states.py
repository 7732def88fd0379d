"""One word for where a backport stands, worked out in SQL so that a filter can use it too."""

from collections.abc import Iterable
from enum import StrEnum

import sqlalchemy as sa
from sqlalchemy.orm import aliased

from bot.gate.decision import Need
from bot.store.tables import UNFINISHED, Backport, BackportState, LedgerCell, PullRow, PullState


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
    PARTIAL = "partial"
    REVERTED = "reverted"
    SKIPPED = "skipped"


FROM_GIT = (State.PRESENT, State.PARTIAL, State.REVERTED, State.SKIPPED)
"""The states that the ledger can give a cell."""
CONFLICTS = (Need.RESOLUTION, Need.NO_MARKERS, Need.UPDATE, Need.PATCHES)
FAILURES = (Need.PASSING_VALIDATION, Need.PASSING_CHECK)
APPROVALS = (Need.APPROVAL, Need.TRUST)
RESULTS = (Need.VALIDATION, Need.CHECK, Need.COMMAND, Need.PULL_BELOW, Need.PLAN)
BLOCKS = tuple(need for need in Need if need not in (*CONFLICTS, *FAILURES, *APPROVALS, *RESULTS))


def _waits_for(needs: Iterable[Need]) -> sa.ColumnElement[bool]:
    # The two databases have no JSON operator in common, and these values are plain words.
    return sa.or_(*(sa.cast(PullRow.waits_for, sa.Text).like(f'%"{need}"%') for need in needs))


_IS_GATED = PullRow.open.is_(True)
_IS_OVER = Backport.state.not_in(UNFINISHED)
# A merged backport stays merged for as long as git finds all of it.
GIT_KNOWS_BETTER = LedgerCell.state.in_([State.PARTIAL, State.REVERTED]) | (
    LedgerCell.state.in_(FROM_GIT) & (Backport.state != BackportState.MERGED)
)
AT_THE_GATE = sa.case(
    (_waits_for(CONFLICTS), State.CONFLICT.value),
    (_waits_for(FAILURES), State.FAILED.value),
    (_waits_for(BLOCKS), State.BLOCKED.value),
    (_waits_for(APPROVALS), State.APPROVAL.value),
    (PullRow.state.in_([PullState.QUEUED, PullState.MERGING]), State.QUEUED.value),
    (_waits_for(RESULTS), State.VALIDATING.value),
    else_=State.OPEN.value,
)
# For a query of Backport with outer joins to its PullRow and its LedgerCell. The first line counts.
STATE = sa.case(
    (_IS_OVER & GIT_KNOWS_BETTER, LedgerCell.state),
    ((Backport.state == BackportState.REFUSED) & ~Backport.readied, State.CONFLICT.value),
    (Backport.state != BackportState.OPEN, Backport.state),
    (~_IS_GATED & ~Backport.readied, State.CONFLICT.value),
    (~_IS_GATED, State.OPEN.value),
    else_=AT_THE_GATE,
)

_OTHER = aliased(Backport)
_SIBLING = _OTHER.fix_id == Backport.fix_id, _OTHER.target == Backport.target
_WAS_THERE = _OTHER.state == BackportState.PRESENT, Backport.state == BackportState.MERGED
_HAD_MERGED = _OTHER.state == BackportState.MERGED, Backport.state == BackportState.PRESENT
IS_SHOWN = ~sa.exists().where(
    *_SIBLING, sa.and_(_OTHER.id > Backport.id, ~sa.and_(*_WAS_THERE)) | sa.and_(*_HAD_MERGED)
)
"""A cell is of the newest request. But one that finds a merged fix present tells nothing new."""


def stored_as(state: str) -> tuple[str, ...]:
    """List the values of the indexed column that can come out as this state."""
    if state == State.CONFLICT:
        return BackportState.OPEN, BackportState.REFUSED
    if state in FROM_GIT:
        return tuple(stored for stored in BackportState if stored not in UNFINISHED)
    return (state,) if state in list(BackportState) else (BackportState.OPEN,)
