"""Turns the matrix's filters into conditions on fixes."""

from collections.abc import Iterator

import sqlalchemy as sa
from sqlalchemy.orm import Session, aliased

from bot.picking.ledger.answers import Arrival, Presence
from bot.service.dashboard.common import CELL_OF_BACKPORT, PULL_OF_BACKPORT, in_repo
from bot.service.dashboard.states import (
    FROM_GIT,
    GIT_KNOWS_BETTER,
    IS_SHOWN,
    STATE,
    State,
    stored_as,
)
from bot.store.tables import UNFINISHED, Backport, Fix, LedgerCell, PullRow

UNMERGED = "unmerged"
MISSING = "missing"

# So few rows are quicker to sort than to find by a walk through the fixes.
_FEW = 1000


def narrowing(
    session: Session, repo: str, branch: str, state: str, repos: list[str], *, is_a_search: bool
) -> Iterator[sa.ColumnElement[bool]]:
    yield in_repo(Fix.repo, repo)
    asked: list[sa.ColumnElement[bool]] = [Backport.target == branch] if branch else []
    read: list[sa.ColumnElement[bool]] = [LedgerCell.target == branch] if branch else []
    backports = sa.select(Backport.id).where(Backport.fix_id == Fix.id)
    cells = sa.select(LedgerCell.fix_id).where(LedgerCell.fix_id == Fix.id)
    if state == MISSING:
        yield ~backports.where(*asked).exists()
        # Where git has not been asked yet, the page says so. Another repository lacks nothing.
        other = aliased(Backport)
        has_the_branch = sa.exists().where(other.repo == Fix.repo, other.target == branch)
        unread = ~cells.where(*read).exists() & has_the_branch & backports.exists()
        yield cells.where(*read, LedgerCell.state == Presence.MISSING).exists() | unread
        return
    if state == UNMERGED:
        asked.append(Backport.state.in_(UNFINISHED))
        backports = backports.where(IS_SHOWN)
    elif state in (State.MERGED, State.CLOSED):
        # PostgreSQL takes any test of STATE for a rare one, and would read every merged backport.
        asked.append(Backport.state == state)
        overruled = sa.exists().where(CELL_OF_BACKPORT, GIT_KNOWS_BETTER).correlate(Backport)
        backports = backports.where(IS_SHOWN, ~overruled)
    elif state:
        asked.append(Backport.state.in_(stored_as(state)))
        joined = backports.outerjoin(PullRow, PULL_OF_BACKPORT).outerjoin(
            LedgerCell, CELL_OF_BACKPORT
        )
        backports = joined.where(IS_SHOWN, STATE.in_([state])).correlate(Fix)
        cells = cells.where(~sa.exists().where(CELL_OF_BACKPORT).correlate(LedgerCell))
    read.append(LedgerCell.state == state if state else LedgerCell.state != Presence.MISSING)
    if not (branch or state or is_a_search):
        # What never left its branch, such as a version's bump, is on that branch's own pages.
        read.append(LedgerCell.how != Arrival.MADE_HERE)
    asks_git = not state or state in FROM_GIT
    has = backports.where(*asked).exists()
    yield has | cells.where(*read).exists() if asks_git else has
    if not (branch or state):
        return
    keys = [repo] if repo else repos
    candidates = sa.select(Backport.fix_id).where(*asked)
    candidates = candidates.where(Backport.repo.in_(keys)) if branch and state else candidates
    few = [candidates]
    if asks_git:
        few.append(sa.select(LedgerCell.fix_id).where(LedgerCell.repo.in_(keys), *read))
        # Git's word overrules a backport's only where the ledger has that very word.
        few[0] = candidates.where(Backport.state == state) if state else candidates
    if all(session.scalar(query.offset(_FEW).limit(1)) is None for query in few):
        yield Fix.id.in_(sa.union_all(*few))
