"""Fixes by release branch. Nothing is counted, so the plain page costs the same at any size."""

import re
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta

import sqlalchemy as sa
from sqlalchemy.orm import Session, aliased

from bot.names import quoted
from bot.service.dashboard.common import PULL_OF_BACKPORT, BadQuery, in_repo, in_version_order
from bot.service.dashboard.states import AS_STORED, STATE, State, stored_as
from bot.store.tables import UNFINISHED, Backport, Fix, PullRow

PAGE = 40
UNMERGED = "unmerged"
MISSING = "missing"
STATE_FILTERS = (UNMERGED, MISSING, *(state.value for state in State))

_SEARCH_CHARS = 200
# A repository with more branches gets columns only for those that the page's fixes went to.
_ALWAYS_SHOWN = 8
# So few backports are quicker to sort than to find by a walk through the fixes.
_FEW = 1000
_EPOCH = datetime.fromtimestamp(0, UTC)
_TICK = timedelta(microseconds=1)
_CURSOR = re.compile(r"(older|newer)-([0-9]{1,17})-([0-9]{1,18})")
_LATER = aliased(Backport)
_IS_NEWEST = ~sa.exists().where(
    _LATER.fix_id == Backport.fix_id, _LATER.target == Backport.target, _LATER.id > Backport.id
)


@dataclass(frozen=True)
class Filter:
    repo: str = ""
    branch: str = ""
    state: str = ""
    search: str = ""
    page: str = ""

    def __post_init__(self) -> None:
        if self.state and self.state not in STATE_FILTERS:
            states = ", ".join(STATE_FILTERS)
            raise BadQuery(f"{quoted(self.state)} is not a state. The states are: {states}.")
        if self.state == MISSING and not self.branch:
            raise BadQuery("Choose the branch that the fixes are missing from.")
        if len(self.search) > _SEARCH_CHARS:
            raise BadQuery(f"A search has at most {_SEARCH_CHARS} characters.")
        if self.page and not _CURSOR.fullmatch(self.page):
            raise BadQuery("The page must be the `older` or `newer` value of another page.")


@dataclass(frozen=True)
class Cell:
    backport: int
    state: str
    number: int | None
    url: str
    headline: str
    reverted: bool
    alarm: bool


@dataclass(frozen=True)
class Row:
    repo: str
    label: str
    title: str
    url: str
    updated_at: datetime
    cells: dict[str, Cell]


@dataclass(frozen=True)
class Matrix:
    fixes: list[Row]
    columns: dict[str, list[str]]
    """The branches to show, for each repository on this page."""
    repos: list[str]
    branches: list[str]
    newer: str | None
    older: str | None


def matrix(session: Session, wanted: Filter) -> Matrix:
    """Give one page of the fixes that pass the filter, with their state on each branch."""
    repos = _distinct(session, Backport.repo)
    conditions = [*_narrowing(session, wanted, repos), *_searching(wanted, repos)]
    fixes, newer, older = _page(session, conditions, wanted.page)
    found = _cells(session, [fix.id for fix in fixes])
    rows = [Row(f.repo, f.label, f.title, f.url, f.updated_at, found[f.id]) for f in fixes]
    columns = {}
    for repo in sorted({row.repo for row in rows}):
        known = _distinct(session, Backport.target, Backport.repo == repo)
        used = {wanted.branch, *(name for row in rows if row.repo == repo for name in row.cells)}
        shown = known if len(known) <= _ALWAYS_SHOWN else used.intersection(known)
        columns[repo] = in_version_order(shown)
    branches = _distinct(session, Backport.target, in_repo(Backport.repo, wanted.repo))
    return Matrix(rows, columns, repos, in_version_order(branches), newer, older)


def _cells(session: Session, fixes: Collection[int]) -> dict[int, dict[str, Cell]]:
    """Find each fix's newest backport on each branch."""
    query = (
        sa.select(Backport.fix_id, Backport.target, Backport.id, STATE.label("state"))
        .add_columns(Backport.number, Backport.url, Backport.reverted_by)
        .add_columns(PullRow.headline, PullRow.alarm)
        .outerjoin(PullRow, PULL_OF_BACKPORT)
        .where(Backport.fix_id.in_(fixes))
        .order_by(Backport.id)
    )
    found: dict[int, dict[str, Cell]] = {fix: {} for fix in fixes}
    for r in session.execute(query):
        found[r.fix_id][r.target] = Cell(
            r.id, r.state, r.number, r.url, r.headline or "", bool(r.reverted_by), bool(r.alarm)
        )
    return found


def _narrowing(
    session: Session, wanted: Filter, repos: list[str]
) -> Iterator[sa.ColumnElement[bool]]:
    yield in_repo(Fix.repo, wanted.repo)
    has = sa.select(Backport.id).where(Backport.fix_id == Fix.id)
    indexed: list[sa.ColumnElement[bool]] = []
    if wanted.branch:
        indexed.append(Backport.target == wanted.branch)
    if wanted.state == MISSING:
        # A branch of one repository is not missing the fixes of another.
        other = aliased(Backport)
        yield sa.exists().where(other.repo == Fix.repo, other.target == wanted.branch)
        yield ~has.where(*indexed).exists()
    elif wanted.state == UNMERGED:
        indexed.append(Backport.state.in_(UNFINISHED))
        has = has.where(_IS_NEWEST)
    elif wanted.state:
        indexed.append(Backport.state.in_(stored_as(wanted.state)))
        has = has.where(_IS_NEWEST)
        # PostgreSQL takes any test of STATE for a rare one, and would read every merged backport.
        if wanted.state not in AS_STORED:
            has = has.outerjoin(PullRow, PULL_OF_BACKPORT).where(STATE.in_([wanted.state]))
    if wanted.state == MISSING or not indexed:
        # A fix is stored before its first backport, and may never get one.
        yield has.exists()
        return
    yield has.where(*indexed).exists()
    candidates = sa.select(Backport.fix_id).where(*indexed)
    if wanted.branch and wanted.state:
        candidates = candidates.where(Backport.repo.in_([wanted.repo] if wanted.repo else repos))
    if session.scalar(candidates.offset(_FEW).limit(1)) is None:
        yield Fix.id.in_(candidates)


def _searching(wanted: Filter, repos: list[str]) -> Iterator[sa.ColumnElement[bool]]:
    """Match each word to a title, a label, a backport's PR or the start of the original commit."""
    for word in wanted.search.split():
        found = [column.icontains(word, autoescape=True) for column in (Fix.title, Fix.label)]
        if re.fullmatch(r"#?[0-9]{1,18}", word):
            numbered = Backport.repo.in_(repos), Backport.number == int(word.lstrip("#"))
            found.append(Fix.id.in_(sa.select(Backport.fix_id).where(*numbered)))
        if re.fullmatch(r"[0-9a-fA-F]{7,64}", word):
            found.append(Fix.identity.startswith(word.lower()))
        yield sa.or_(*found)


def _page(
    session: Session, conditions: list[sa.ColumnElement[bool]], cursor: str
) -> tuple[Sequence[Fix], str | None, str | None]:
    """Fetch one page of fixes, the last changed first, with the cursors of its neighbours."""
    query = sa.select(Fix).where(*conditions).limit(PAGE + 1)
    downwards = query.order_by(Fix.updated_at.desc(), Fix.id.desc())
    if parts := _CURSOR.fullmatch(cursor):
        at, last = _EPOCH + int(parts[2]) * _TICK, int(parts[3])
        if parts[1] == "older":
            beyond = Fix.updated_at <= at, (Fix.updated_at < at) | (Fix.id < last)
            downwards = downwards.where(*beyond)
        else:
            beyond = Fix.updated_at >= at, (Fix.updated_at > at) | (Fix.id > last)
            found = session.scalars(query.where(*beyond).order_by(Fix.updated_at, Fix.id)).all()
            if len(found) <= PAGE:
                return _page(session, conditions, "")
            fixes = found[:PAGE][::-1]
            return fixes, _cursor("newer", fixes[0]), _cursor("older", fixes[-1])
    found = session.scalars(downwards).all()
    newer = _cursor("newer", found[0]) if cursor and found else None
    return found[:PAGE], newer, _cursor("older", found[PAGE - 1]) if len(found) > PAGE else None


def _cursor(direction: str, fix: Fix) -> str:
    return f"{direction}-{(fix.updated_at - _EPOCH) // _TICK}-{fix.id}"


def _distinct(
    session: Session, column: sa.SQLColumnExpression[str], *conditions: sa.ColumnElement[bool]
) -> list[str]:
    """List a column's values by hopping through an index, where DISTINCT would read every row."""
    least = sa.select(sa.func.min(column).label("value")).where(*conditions)
    hops = least.cte(recursive=True)
    following = least.where(column > hops.c.value).correlate(hops).scalar_subquery()
    hops = hops.union_all(sa.select(following).where(hops.c.value.is_not(None)))
    return [value for value in session.scalars(sa.select(hops.c.value)) if value is not None]
