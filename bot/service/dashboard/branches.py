"""A release branch as its manager sees it, and one fix on all branches."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime

import sqlalchemy as sa
from sqlalchemy.orm import Session, aliased

from bot.commands import CherryPick, Decide, SourceRef
from bot.commands.values import USUAL_WORD
from bot.flows.values.ledger import change_of
from bot.names import family_of, quoted
from bot.picking.ledger.answers import Arrival, Presence
from bot.service.dashboard import cells, waiting
from bot.service.dashboard.cells import Cell, Row
from bot.service.dashboard.common import NotFound, in_repo, in_version_order
from bot.store.tables import Fix, LedgerBranch, LedgerCell, Repository

_MOST_LISTED = 200
_LACKING = (Presence.MISSING, Presence.PARTIAL, Presence.REVERTED)


@dataclass(frozen=True)
class Branch:
    repo: str
    name: str
    tip: str | None
    """The commit that the ledger has read. None until its first reading has ended."""
    read_at: datetime | None
    is_cut_short: bool
    counts: dict[str, int]


@dataclass(frozen=True)
class Branches:
    branches: list[Branch]


@dataclass(frozen=True)
class Placed:
    """One fix on one branch."""

    repo: str
    fix: int | None
    label: str
    title: str
    url: str
    branch: str
    state: str
    reason: str
    cell: Cell | None
    command: str | None
    """The comment that brings it, or that takes back the decision to skip it."""
    elsewhere: list[str]
    """What was decided about it on other branches."""


@dataclass(frozen=True)
class Listed:
    total: int
    fixes: list[Placed]


@dataclass(frozen=True)
class Gap:
    """What a branch lacks of the fixes that a neighbouring release has."""

    neighbour: str
    is_older: bool
    lacking: Listed


@dataclass(frozen=True)
class BranchPage:
    branch: Branch
    unchecked: int
    gaps: list[Gap]
    waiting: list[waiting.OpenPull]
    reverted: Listed
    skipped: Listed


@dataclass(frozen=True)
class FixPage:
    fix: Row
    branches: list[Placed]


def branches(session: Session, repo: str) -> Branches:
    rows = session.scalars(sa.select(LedgerBranch).where(in_repo(LedgerBranch.repo, repo))).all()
    order = in_version_order({row.name for row in rows})
    newest_first = sorted(rows, key=lambda row: (row.repo, -order.index(row.name)))
    return Branches([_branch(session, row) for row in newest_first])


def branch_page(session: Session, repo: str, name: str) -> BranchPage:
    row = session.get(LedgerBranch, (repo, name)) if f"{repo}{name}".isprintable() else None
    if row is None:
        raise NotFound(
            f"The ledger does not follow {quoted(name)} there. It follows the branches that are "
            "gated, swept or picked onto."
        )
    family = [one for one in cells.followed_in(session, repo) if family_of(one) == family_of(name)]
    place, there, gaps = family.index(name), aliased(LedgerCell), []
    for other in (one for one in family[max(place - 1, 0) : place + 2] if one != name):
        has_it = sa.exists().where(
            there.fix_id == Fix.id, there.target == other, there.state == Presence.PRESENT
        )
        gaps.append(
            Gap(other, family.index(other) < place, _listed(session, row, _LACKING, has_it))
        )
    answered = sa.exists().where(LedgerCell.fix_id == Fix.id, LedgerCell.target == name)
    is_a_fix = sa.func.coalesce(sa.cast(Fix.change, sa.Text), "") != "{}"
    unchecked = sa.select(sa.func.count()).where(Fix.repo == repo, is_a_fix, ~answered)
    here = [pull for pull in waiting.waiting(session, repo).pulls() if pull.branch == name]
    return BranchPage(
        _branch(session, row),
        session.scalars(unchecked).one(),
        gaps,
        sorted(here, key=lambda pull: pull.number or 0),
        _listed(session, row, [Presence.REVERTED]),
        _listed(session, row, [Presence.SKIPPED]),
    )


def fix_page(session: Session, fix_id: int) -> FixPage:
    fix = session.get(Fix, fix_id)
    if fix is None:
        raise NotFound(f"There is no fix {fix_id}.")
    (row,) = cells.rows(session, [fix])
    names = in_version_order({*row.cells, *row.missing, *row.unchecked})
    return FixPage(row, [_placed(session, fix, row, name) for name in reversed(names)])


def _branch(session: Session, row: LedgerBranch) -> Branch:
    query = sa.select(LedgerCell.state, sa.func.count()).filter_by(repo=row.repo, target=row.name)
    found = dict(session.execute(query.group_by(LedgerCell.state)).all())
    counts = {state.value: found.get(state, 0) for state in Presence}
    return Branch(row.repo, row.name, row.tip, row.read_at, row.is_cut_short, counts)


def _listed(
    session: Session, branch: LedgerBranch, states: Sequence[str], *more: sa.ColumnElement[bool]
) -> Listed:
    here = LedgerCell.repo == branch.repo, LedgerCell.target == branch.name
    query = sa.select(Fix).join(LedgerCell).where(*here, LedgerCell.state.in_(states), *more)
    total = session.scalars(sa.select(sa.func.count()).select_from(query.subquery())).one()
    fixes = session.scalars(query.order_by(Fix.updated_at.desc(), Fix.id).limit(_MOST_LISTED)).all()
    pairs = zip(fixes, cells.rows(session, fixes), strict=True)
    return Listed(total, [_placed(session, fix, row, branch.name) for fix, row in pairs])


def _placed(session: Session, fix: Fix, row: Row, name: str) -> Placed:
    cell = row.cells.get(name)
    state = cell.state if cell else Presence.MISSING if name in row.missing else "unchecked"
    reason = (cell.reason if cell else "") or row.missing.get(name, "")
    command = None
    if fix.change and state in (*_LACKING, Presence.SKIPPED, "closed", "refused"):
        repository = session.get(Repository, fix.repo)
        word = (repository and repository.word) or USUAL_WORD
        # A commit can be picked whatever the policy's upstream is, and whoever's number it has.
        commits = change_of(fix.change).commits
        about = tuple(SourceRef(commit=sha[:12]) for sha in commits), (name,)
        is_skipped = state == Presence.SKIPPED
        command = (
            Decide(*about, takes_back=True, word=word)
            if is_skipped
            else CherryPick(*about, word=word)
        ).text
    elsewhere = [
        other.reason
        for branch, other in row.cells.items()
        if branch != name and (other.state == Presence.SKIPPED or other.how == Arrival.DECIDED)
    ]
    return Placed(
        fix.repo,
        fix.id,
        fix.label,
        fix.title,
        fix.url,
        name,
        state,
        reason,
        cell,
        command,
        elsewhere,
    )
