"""A fix's cell on a branch: what was asked of pickgate there, and what git says the branch has."""

from collections.abc import Collection
from dataclasses import dataclass, field, replace
from datetime import datetime

import sqlalchemy as sa
from sqlalchemy.orm import Session

from bot.picking.ledger.answers import Presence
from bot.service.dashboard.common import CELL_OF_BACKPORT, PULL_OF_BACKPORT, in_version_order
from bot.service.dashboard.states import FROM_GIT, IS_SHOWN, STATE, State
from bot.store.tables import Backport, Fix, LedgerBranch, LedgerCell, PullRow


@dataclass(frozen=True)
class Cell:
    backport: int | None
    """None where nobody has asked pickgate for it."""
    state: str
    number: int | None
    url: str
    headline: str = ""
    reverted: bool = False
    alarm: bool = False
    how: str = ""
    commit: str | None = None
    reason: str = ""
    """The ledger's evidence."""


@dataclass(frozen=True)
class Row:
    repo: str
    label: str
    title: str
    url: str
    updated_at: datetime
    cells: dict[str, Cell]
    id: int | None = None
    """None for a fix that git was asked about just now."""
    missing: dict[str, str] = field(default_factory=dict)
    """The branches that git says lack it, each with the evidence."""
    unchecked: list[str] = field(default_factory=list)
    """The ledger's branches for which there is no answer yet."""


def rows(session: Session, fixes: Collection[Fix]) -> list[Row]:
    ids = [fix.id for fix in fixes]
    asked = _asked_for(session, ids)
    read: dict[int, dict[str, LedgerCell]] = {fix: {} for fix in ids}
    for cell in session.scalars(sa.select(LedgerCell).where(LedgerCell.fix_id.in_(ids))):
        read[cell.fix_id][cell.target] = cell
    followed = {repo: followed_in(session, repo) for repo in {fix.repo for fix in fixes}}
    found = []
    for fix in fixes:
        cells, missing = asked[fix.id], {}
        for name, cell in read[fix.id].items():
            if cell.state == Presence.MISSING:
                missing[name] = cell.reason
            else:
                cells[name] = _with_evidence(cells.get(name), cell)
        # The row of a revert that someone asked for is about no fix, and is never checked.
        unchecked = [n for n in followed[fix.repo] if fix.change != {} and n not in read[fix.id]]
        about = fix.repo, fix.label, fix.title, fix.url, fix.updated_at
        found.append(Row(*about, cells, fix.id, missing, unchecked))
    return found


def followed_in(session: Session, repo: str) -> list[str]:
    return in_version_order(session.scalars(sa.select(LedgerBranch.name).filter_by(repo=repo)))


def _asked_for(session: Session, fixes: Collection[int]) -> dict[int, dict[str, Cell]]:
    query = (
        sa.select(Backport.fix_id, Backport.target, Backport.id, STATE.label("state"))
        .add_columns(Backport.number, Backport.url, Backport.reverted_by)
        .add_columns(PullRow.headline, PullRow.alarm)
        .outerjoin(PullRow, PULL_OF_BACKPORT)
        .outerjoin(LedgerCell, CELL_OF_BACKPORT)
        .where(Backport.fix_id.in_(fixes), IS_SHOWN)
    )
    found: dict[int, dict[str, Cell]] = {fix: {} for fix in fixes}
    for r in session.execute(query):
        found[r.fix_id][r.target] = Cell(
            r.id, r.state, r.number, r.url, r.headline or "", bool(r.reverted_by), bool(r.alarm)
        )
    return found


def _with_evidence(asked: Cell | None, read: LedgerCell) -> Cell:
    cell = asked or Cell(None, read.state, None, "")
    cell = replace(cell, how=read.how, commit=read.commit, reason=read.reason)
    # A reverted cell keeps its backport's PR. Any other names the PR that did bring the fix.
    is_gits = cell.state in FROM_GIT and not (cell.state == State.REVERTED and cell.number)
    return replace(cell, number=read.number, url=read.url, headline="") if is_gits else cell
